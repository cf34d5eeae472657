"""Current Doxygen (1.8 on), with its default theme."""

import re
from pathlib import Path

from ...description import Description
from ..ids import target_of
from ..markup import Element, classes, detach, first, select, text_of
from ..page import Excerpt, Page
from . import doxygen
from .common import brief_of, version_in

NAME = "doxygen"

_DEFAULT_PROJECT = "My Project"

# The newest releases give each unnamed record a page, titled like `Owner::[union].outer.field`.
_UNNAMED = re.compile(r"(?:::)?\[(?:struct|union)\]\.(?:\w+\.)*(\w+) ?")
_UNNAMED_RECORD = re.compile(rf"(struct|union) (?:\w+(?:::\w+)*)?{_UNNAMED.pattern}")


def read(root: Element, path: Path) -> Page | None:
    header, content = first(root, "div", "headertitle"), first(root, "div", "contents")
    if content is None or (header is None and first(content, "h2", "memtitle") is None):
        return None
    page = Page(path, NAME)
    _read_project(root, page)
    groups = None if header is None else first(header, "div", "ingroups")
    title = text_of(header).removesuffix(text_of(groups)).strip()
    trail = groups if header is not None else first(root, "div", "navpath")
    parent = None if trail is None else next(reversed(list(trail.iter("a"))), None)
    for generated in list(select(content, "p", "definition", "reference")):
        detach(generated)
    name = target_of(path.name)
    if title and not name.kind and first(content, "table", "memberdecls") is None:
        if first(content, "span", "lineno") is None:  # a header's listing is no chapter
            doxygen.read_chapter(page, name.page, title, content)
        return page
    if title.endswith(" Directory Reference"):
        return page
    if _UNNAMED.search(title):
        frame = doxygen.Frame(
            f"{title.partition('::[')[0]} Struct Reference", None, content, Description()
        )
    else:
        frame = doxygen.Frame(title, parent, content, _overview(content))
    doxygen.read_content(page, frame)
    page.excerpts = _flattened(page.excerpts, in_record=False)
    return page


def _read_project(root: Element, page: Page) -> None:
    number = text_of(root.find(".//*[@id='projectnumber']"))
    name = text_of(root.find(".//*[@id='projectname']")).removesuffix(number).strip()
    page.manual = "" if name == _DEFAULT_PROJECT else name
    page.version = version_in(number)


def _overview(content: Element) -> Description:
    headings = select(content, "h2", "groupheader")
    heading = next((each for each in headings if text_of(each) == "Detailed Description"), None)
    overview = Description()
    if heading is not None:
        box = content.makeelement("div")
        for each in list(heading.itersiblings()):
            if each.tag == "hr" or "groupheader" in classes(each):
                break
            box.append(each)
        overview = doxygen.describe(box)
    opening = brief_of(content.find("p"))
    if opening and opening.endswith("More..."):
        overview.brief = doxygen.without_more(opening)
    return overview


def _flattened(excerpts: list[Excerpt], *, in_record: bool) -> list[Excerpt]:
    """Give the fields of unnamed records to their owner, as the other formats do."""
    repeats = {"struct", "union"}
    for excerpt in excerpts:
        excerpt.members = _flattened(excerpt.members, in_record=True)
        if record := _UNNAMED_RECORD.match(excerpt.text):
            keyword, name = record.groups()
            repeats.add(f"{keyword} {name}")
            name = "[anonymous]" if name.startswith("__unnamed") else name
            excerpt.text = f"{keyword} {{...}} {name}" if in_record else keyword
        excerpt.text = _UNNAMED.sub("::", excerpt.text)
    return [excerpt for excerpt in excerpts if excerpt.text not in repeats]
