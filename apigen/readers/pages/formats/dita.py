"""NVIDIA's DITA pages, on its documentation site from CUDA 5 to 12. A page may hold many topics."""

import inspect
from collections.abc import Iterator
from pathlib import Path

from apigen.schema import Group, Heading, Prose

from ...description import Description
from ..ids import slug, target_of
from ..markup import (
    HEADINGS,
    Element,
    classes,
    code_of,
    definitions,
    detach,
    first,
    raw_text,
    select,
    text_of,
    title_of,
)
from ..page import Excerpt, Page
from ..prose import read_prose
from ..sections import described
from .common import (
    brief_of,
    chapters,
    is_chapter,
    linked_group,
    part_enum_keyword,
    record_declaration,
    version_in,
)

NAME = "dita"

_LABELS = {"Parameters", "Returns", "Description", "See also:"}


def read(root: Element, path: Path) -> Page | None:
    article = root.find(".//*[@id='contents']")
    topics = list(select(root if article is None else article, "div", "topic"))
    reference = [topic for topic in topics if "apiRef" in classes(topic)]
    if not reference and (article is None or not topics):
        return None
    page = Page(path, NAME, manual=text_of(first(root, "title")).partition(" :: ")[0])
    page.version = version_in(text_of(root.find(".//div[@id='release-info']")))
    for topic in reversed(reference):
        _read_topic(topic, page)
    page.groups.reverse()
    if not reference and article is not None:
        _read_chapter(topics[0], article, page)
    return page


def _read_chapter(topic: Element, article: Element, page: Page) -> None:
    heading = next(topic.iterchildren(*HEADINGS), None)
    title = title_of(heading)
    if heading is not None and is_chapter(title, article):
        detach(heading)
        # A manual that is all on one page opens with its abstract.
        name = title if topic.get("id") == "abstract" else topic.get("id", title)
        page.chapters += chapters(name, title, read_prose(article))


def _read_topic(topic: Element, page: Page) -> None:
    for sample in list(topic.iter("pre")):
        _unindent(sample)
    headings = list(topic.iterchildren(*HEADINGS))
    title = title_of(headings[0]) if headings else ""
    links = (first(heading, "a", "apiRelation") for heading in headings)
    parent = next(filter(None, map(linked_group, links)), None)
    page.mentioned_groups += [parent] if parent else []
    parent_name = parent.name if parent else None
    overview = _describe([each for each in topic.iterchildren("div") if "section" in classes(each)])
    details = list(_details(topic))
    excerpts = [*_summary(topic, details), *details]
    page.aliases.update(_aliases(topic))
    if declaration := record_declaration(title):
        page.excerpts.append(Excerpt(declaration, overview, parent_name, members=excerpts))
    elif "cppModule" in classes(topic):
        name = slug(target_of("#" + topic.get("id", "")).name or title)
        page.groups.append(Group(name, title, parent_name, body=overview.as_prose()))
        for excerpt in excerpts:
            excerpt.group = name
        page.excerpts += excerpts


def _unindent(sample: Element) -> None:
    """NVIDIA's tools indent the markup inside code too, and break the line between two links."""
    for link in sample.iterchildren("a"):
        if link.tail and link.tail.isspace() and link.getnext() is not None:
            link.tail = " "
    code = inspect.cleandoc(raw_text(sample))
    detach(sample)
    sample.text = code


def _summary(topic: Element, details: list[Excerpt]) -> Iterator[Excerpt]:
    """The declarations that have no details. To the others, the summary adds only a brief."""
    by_anchor = {excerpt.anchor: excerpt.description for excerpt in details if excerpt.anchor}
    for listing in topic.iterchildren("dl"):
        for term, definition in definitions(listing):
            name = None if len(term) == 0 else term[-1].find("a")
            anchor = None if name is None else target_of(name.get("href", "")).member
            if anchor and (detailed := by_anchor.get(anchor)):
                detailed.brief = detailed.brief or brief_of(definition)
            elif not linked_group(first(term, "a", "link")):
                yield Excerpt(_declaration(term), Description(brief_of(definition)), anchor=anchor)


def _aliases(topic: Element) -> Iterator[tuple[str, str]]:
    """Signatures link a record's plain name to the page of the version that it stands for."""
    for link in (link for listing in topic.iterchildren("dl") for link in listing.iter("a")):
        target = target_of(link.get("href", ""))
        if target.is_record and not target.member and text_of(link) != target.name:
            yield text_of(link), target.name


def _details(topic: Element) -> Iterator[Excerpt]:
    for part in topic.iterchildren("div"):
        if "description" not in classes(part):
            continue
        are_typedefs = text_of(next(part.iterchildren(*HEADINGS), None)) == "Typedefs"
        for listing in part.iterchildren("dl"):
            for term, definition in definitions(listing):
                excerpt = _detail(term, definition)
                if are_typedefs and not excerpt.text.startswith("typedef"):
                    excerpt.text = f"typedef {excerpt.text}"
                yield excerpt


def _detail(term: Element, definition: Element | None) -> Excerpt:
    anchor = first(term, "a")
    excerpt = Excerpt(_declaration(term))
    excerpt.anchor = None if anchor is None else target_of("#" + anchor.get("name", "")).member
    if definition is None:
        return excerpt
    sections = []
    for child in definition.iterchildren("div"):
        if "enum-members" in classes(child):
            listing = first(child, "dl")
            excerpt.members = [] if listing is None else list(_enumerators(listing))
            excerpt.in_order = True
        else:
            sections.append(child)
    # A function's brief is a section of bare text, where any other text is in paragraphs.
    if sections and next(sections[0].iterchildren("p", "h6", "div", "dl"), None) is None:
        brief = brief_of(sections.pop(0))
    else:
        brief = None
    excerpt.description = _describe(sections)
    excerpt.description.brief = brief
    return excerpt


def _enumerators(listing: Element) -> Iterator[Excerpt]:
    for term, definition in definitions(listing):
        yield Excerpt(code_of(term), _describe([] if definition is None else [definition]))


def _declaration(term: Element) -> str:
    return part_enum_keyword(code_of(term))


def _describe(sections: list[Element]) -> Description:
    deprecations = [each for section in sections for each in _take_deprecations(section)]
    labelled = (each for section in sections for each in _labelled(read_prose(section)))
    return described([*labelled, *deprecations])


def _take_deprecations(section: Element) -> Iterator[tuple[str, Prose]]:
    """The paragraph after the heading is the reason only if it is marked as one."""
    for heading in list(select(section, "h6", "deprecated_header")):
        after = heading.getnext()
        reason = None if after is None else first(after, "span", "xrefsect-description")
        yield "Deprecated", read_prose(reason)
        detach(heading)
        if reason is not None:
            detach(reason)


def _labelled(prose: Prose) -> Iterator[tuple[str, Prose]]:
    """Split prose at the headings that open a section."""
    label, start = "", 0
    for index, block in enumerate(prose):
        if isinstance(block, Heading) and block.text in _LABELS:
            yield label, prose[start:index]
            label, start = block.text, index + 1
    yield label, prose[start:]
