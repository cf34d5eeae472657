"""Doxygen's own HTML: the summary tables and detail boxes that old and new releases share."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from apigen.schema import Group

from ...description import Description
from ..ids import slug, target_of
from ..markup import Element, classes, code_of, detach, first, select, text_of
from ..page import Excerpt, Page
from ..prose import read_prose, read_siblings, table_rows
from ..sections import described
from ..tokens import split_top_level
from .common import brief_of, chapters, is_chapter, linked_group, record_declaration

_ITEM_CELLS = {"memItemLeft", "memTemplItemLeft"}
_MORE = re.compile(r" ?More\.\.\.$")
_ENUM = re.compile(r"(enum\b[^{]*)\{(.*)\}")
_NOT_A_GROUP = re.compile(r" (File|Namespace|Struct|Union|Class|Template) Reference$")
_FLAG = re.compile(r"<<|\||0[xX]0*[1-9a-fA-F]")
_DECIMAL = re.compile(r"-?[0-9]{1,20}")
_OTHER_KINDS = re.compile(r"(file|directory|namespace)\b")


class Frame(NamedTuple):
    """What a format finds around the content. `parent` links to the page's group."""

    title: str
    parent: Element | None
    content: Element
    overview: Description


def read_content(page: Page, frame: Frame) -> None:
    """Fill a page from its tables and boxes."""
    parent = linked_group(frame.parent)
    page.mentioned_groups += [parent] if parent else []
    parent_name = parent.name if parent else None
    own_group = _own_group(page, frame) if frame.title else None
    excerpts = [*_summary(frame.content, page, own_group), *_details(frame.content)]
    if declaration := record_declaration(frame.title):
        page.excerpts.append(Excerpt(declaration, frame.overview, parent_name, members=excerpts))
        return
    excerpts = list(_without_stray_fields(excerpts))
    for excerpt in excerpts:
        excerpt.group = excerpt.group or own_group or (None if frame.title else parent_name)
    page.excerpts += excerpts
    if own_group:
        page.groups.append(
            Group(own_group, frame.title, parent_name, body=frame.overview.as_prose())
        )


def _without_stray_fields(excerpts: list[Excerpt]) -> Iterator[Excerpt]:
    """Doxygen repeats a struct's anonymous union on its group's page, as if it were a variable."""
    depth = 0
    for excerpt in excerpts:
        depth += excerpt.text.endswith("{")
        if not depth and "{ ... }" not in excerpt.text:
            yield excerpt
        depth -= depth > 0 and excerpt.text.startswith("}")


def read_chapter(page: Page, name: str, title: str, content: Element) -> None:
    """Take a page of plain prose as a chapter, if it was no reference page."""
    if not (page.excerpts or page.groups) and is_chapter(title, content):
        page.chapters += chapters(name, title, read_prose(content))


def describe(box: Element | None) -> Description:
    """The text in a box, whose sections are definition lists of one term each."""
    if box is None:
        return Description()
    sections = []
    for section in list(_sections(box)):
        sections.append((text_of(section.find("dt")), read_siblings(section.iterchildren("dd"))))
        detach(section)
    return described([("", read_prose(box)), *sections])


def without_more(brief: str | None) -> str | None:
    return _MORE.sub("", brief or "") or None


def _sections(box: Element) -> Iterator[Element]:
    for child in box:
        if child.tag in ("p", "div"):
            yield from _sections(child)
        elif child.tag == "dl" and len(child.findall("dt")) == 1:
            is_titled_paragraph = "user" in classes(child)
            if not is_titled_paragraph or text_of(child[0]).lower().startswith("thread"):
                yield child


def _own_group(page: Page, frame: Frame) -> str | None:
    """The id of a group's page. Its links outrank the file's name, which a user may change."""
    if _NOT_A_GROUP.search(frame.title):
        return None
    cells = list(select(frame.content, "td", "memItemRight", "memTemplItemRight"))
    targets = (target_of(link.get("href", "")) for cell in cells for link in cell.findall("a")[:1])
    named = Counter(target.name for target in targets if target.group and target.member)
    name = next((name for name, _ in named.most_common(1)), target_of(page.path.name).group)
    return slug(name or frame.title) if name or cells else None


def _summary(content: Element, page: Page, own_group: str | None) -> list[Excerpt]:
    excerpts: list[Excerpt] = []
    template = ""
    latest: Excerpt | None = None
    for row in content.iter("tr"):
        names = classes(row[0]) if len(row) else []
        if "inherit" in classes(row):
            continue
        if "memTemplParams" in names:
            template = code_of(row)
        elif "mdescLeft" in names and latest:
            latest.description.brief = without_more(brief_of(row[-1]))
        elif _ITEM_CELLS.intersection(names):
            link = row[-1].find("a")
            if subgroup := linked_group(link):
                page.mentioned_groups.append(Group(subgroup.name, subgroup.title, own_group))
            latest = (
                None if subgroup else _summary_excerpt(f"{template} {code_of(row)}".strip(), row)
            )
            excerpts += [latest] if latest else []
            template = ""
    return excerpts


def _summary_excerpt(text: str, row: Element) -> Excerpt | None:
    if _OTHER_KINDS.match(text):
        return None
    # In a row of one cell, or one whose name is not a link, the first link is to a type.
    name = row[-1][0] if len(row) > 1 and len(row[-1]) else None
    target = target_of("" if name is None else name.get("href", ""))
    excerpt = Excerpt(text, group=slug(target.name) if target.group else None, anchor=target.member)
    if enum := _ENUM.match(text):
        excerpt.text = enum[1].strip()
        excerpt.members = [
            Excerpt(member) for member in split_top_level(enum[2], angles=False) if member
        ]
        excerpt.in_order = not _may_hide_initialiser([member.text for member in excerpt.members])
    return excerpt


def _may_hide_initialiser(members: list[str]) -> bool:
    """Doxygen omits an initialiser of several lines, which leaves a name that seems to count on.

    It is not believed where the printed values around it do not count by one themselves.
    """
    printed = [member.partition("=")[2].strip() for member in members]
    values = [None, *(int(text) if _DECIMAL.fullmatch(text) else None for text in printed), None]
    for index in range(1, len(printed)):
        if printed[index]:
            continue
        earlier, previous, _, following = values[index - 1 : index + 3]
        if previous is None:
            is_odd = bool(_FLAG.search(printed[index - 1]))
        else:
            is_odd = earlier not in (None, previous - 1) or following not in (None, previous + 2)
        if is_odd:
            return True
    return False


def _details(content: Element) -> Iterator[Excerpt]:
    for item in list(select(content, "div", "memitem")):
        prototype, box = first(item, "div", "memproto"), first(item, "div", "memdoc")
        if prototype is None:
            continue
        for label in select(prototype, "span", "mlabel"):
            label.text = f"[{text_of(label)}]"
        members = [] if box is None else _enumerators(box)
        yield Excerpt(code_of(prototype), describe(box), anchor=_anchor(item), members=members)


def _anchor(item: Element) -> str | None:
    """The anchor stands just before the box, or before the box's heading."""
    for before, _ in zip(item.itersiblings(preceding=True), range(2), strict=False):
        for link in before.iter("a"):
            if member := target_of("#" + (link.get("name") or link.get("id") or "")).member:
                return member
    return None


def _enumerators(box: Element) -> list[Excerpt]:
    members = []
    for holder in list(box.iter("dl", "table")):
        label = next(holder.iter("dt", "th"), None) if len(holder) else None
        if not text_of(label).startswith("Enumerator") or (table := first(holder, "table")) is None:
            continue
        rows = (cells for cells in table_rows(table) if cells[0].tag == "td")
        members += [Excerpt(code_of(cells[0]), describe(cells[-1])) for cells in rows]
        detach(holder)
    return members
