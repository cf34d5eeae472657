"""HTML to prose. Only text and structure survive; no markup does."""

import re
import textwrap
from collections.abc import Iterable
from functools import lru_cache

from apigen.schema import (
    Block,
    Code,
    CodeBlock,
    Emphasis,
    Heading,
    Inline,
    ItemList,
    Link,
    Note,
    Paragraph,
    Prose,
    Reference,
    Table,
)

from .ids import slug, target_of
from .markup import HEADINGS, Element, classes, first, raw_text, select, text_of, title_of, visible

_CODE = {"code", "tt", "samp", "kbd", "var"}
_STYLED = _CODE | {"em", "i", "b", "strong"}
_BREAKS = {"p", "div", "section", "blockquote", "center", "br", "hr", "dd", "dt", "li", "figure"}
_IGNORED = {"nav", "form", "button", "address", "footer", "iframe", "noscript", "svg", "object"}
_WARNINGS = {"warning", "attention", "caution", "danger", "important"}
_NOTES = _WARNINGS | {"note", "admonition", "remark", "remarks"}
_SUBTITLES = {"apiDesc_subtitle", "rubric"}
_NOTE_TITLES = {"notetitle", "admonition-title", *(f"{kind}title" for kind in _WARNINGS)}

_SYMBOL = re.compile(r"(?:::)?((?:[A-Za-z_]\w*(?:::|\.))*[A-Za-z_]\w*) ?(?:\(.*\))?", re.ASCII)
_SCHEME = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:|//")
_CLOSERS = tuple(".,;:)]?!'")
_OPENERS = tuple("([")


def read_prose(element: Element | None) -> Prose:
    """What an element holds."""
    flow = _Flow()
    if element is not None:
        flow.add_content(element)
    return flow.finish()


def read_siblings(elements: Iterable[Element]) -> Prose:
    """A run of elements, with the loose text after each."""
    flow = _Flow()
    for element in elements:
        flow.add_element(element)
        flow.add_text(element.tail)
    return flow.finish()


class _Flow:
    """Gathers inline content until a block ends the paragraph."""

    def __init__(self) -> None:
        self._blocks: Prose = []
        self._inline: list[Inline] = []

    def finish(self) -> Prose:
        self._end_paragraph()
        return self._blocks

    def add_text(self, text: str | None) -> None:
        if text and (self._inline or not text.isspace()):
            self._inline.append(text)

    def add_content(self, element: Element) -> None:
        self.add_text(element.text)
        for child in element:
            self.add_element(child)
            self.add_text(child.tail)

    def add_element(self, element: Element) -> None:
        tag = element.tag
        if tag == "a" or tag in _STYLED:
            self._add_inline(element)
        elif tag == "img":
            self.add_text(element.get("alt") if "formula" in element.get("class", "") else None)
        elif tag == "sup":
            self.add_text(f"^{text_of(element)}")
        elif tag in _IGNORED:
            return
        elif (blocks := _blocks(element)) is not None:
            self._end_paragraph()
            self._blocks += blocks
        elif tag in _BREAKS:
            self._end_paragraph()
            self.add_content(element)
            self._end_paragraph()
        else:
            self.add_content(element)

    def _add_inline(self, element: Element) -> None:
        is_link = element.tag == "a"
        if len(element) and next(element.iterdescendants("a", "p", "pre"), None) is not None:
            self.add_content(element)
            return
        raw = raw_text(element) if len(element) else visible(element.text or "")
        text = " ".join(raw.split())
        if not text:
            self.add_text(raw)
            return
        self.add_text(" " if raw[0].isspace() else None)
        if is_link:
            marks = (element.get("class", ""), element.get("target"))
            self._inline.append(_link(text, element.get("href", "").strip(), *marks))
        elif element.tag in _CODE:
            self._inline.append(Code(text))
        else:
            self._inline.append(Emphasis(text, strong=element.tag in ("b", "strong")))
        self.add_text(" " if raw[-1].isspace() else None)

    def _end_paragraph(self) -> None:
        if self._inline:
            if content := _tidy(self._inline):
                self._blocks.append(Paragraph(content))
            self._inline = []


def _tidy(parts: list[Inline]) -> list[Inline]:
    """Join neighbouring strings, and make the spacing independent of the markup's indentation."""
    content: list[Inline] = []
    run: list[str] = []
    for part in (*parts, None):
        if isinstance(part, str):
            run.append(part)
            continue
        if run:
            text = _spaced(visible("".join(run)), after=bool(content), before=part is not None)
            content += [text] if text else []
            run = []
        if isinstance(part, Reference) and content and isinstance(content[-1], Reference):
            content.append(" ")  # DITA drops the space between two links
        if part is not None:
            content.append(part)
    return content


def _spaced(raw: str, *, after: bool, before: bool) -> str:
    """Text that may come after one styled word and before another."""
    text = " ".join(raw.split())
    if not text:
        return " " if raw and after and before else ""
    if after and raw[0].isspace() and not text.startswith(_CLOSERS):
        text = " " + text
    if before and raw[-1].isspace() and not text.endswith(_OPENERS):
        text += " "
    return text


@lru_cache(maxsize=4096)  # the same statuses and neighbours are linked over and over
def _link(text: str, href: str, class_names: str, window: str | None) -> Inline:
    if not href:
        return text
    target = target_of(href)
    if target.group and not target.member:
        return Reference(slug(target.name), text)
    symbol = _SYMBOL.fullmatch(text)
    if symbol and (target.kind or target.member or "#_CPPv" in href or "#c." in href):
        name = symbol[1].replace(".", "::")
        is_bare_field = target.is_record and target.member and "::" not in name
        return Reference(f"{target.name}::{name}" if is_bare_field else name, text)
    if _SCHEME.match(href) and not _is_internal(class_names.split(), window):
        return Link(href, text) if href.startswith(("http://", "https://", "mailto:")) else text
    if target.is_record:
        return Reference(target.name, text)
    return Reference(slug(target.name or target.page), text) if target.page else text


def _is_internal(names: list[str], window: str | None) -> bool:
    """Whether a link stays in the manual, though a browser's save made its address absolute."""
    return "el" in names or "internal" in names or ("xref" in names and not window)


def _blocks(element: Element) -> Prose | None:
    """What an element with a structure of its own becomes; None for a mere container."""
    tag = element.tag
    if tag in ("p", "div"):
        return _classed_blocks(element, set(classes(element))) if element.get("class") else None
    if tag in HEADINGS:
        return _heading(element, level=max(1, min(HEADINGS.index(tag), 3)))
    if tag == "pre":
        return _code_block(raw_text(element))
    if tag in ("ul", "ol"):
        return _list(map(read_prose, element), ordered=tag == "ol")
    if tag == "dl":
        return _definition_list(element)
    return _table(element) if tag == "table" else None


def _classed_blocks(element: Element, names: set[str]) -> Prose | None:
    if names & _SUBTITLES:
        return _heading(element, level=2)
    if "fragment" in names and first(element, "pre") is None:
        lines = (raw_text(line).strip("\n") for line in select(element, "div", "line"))
        return _code_block("\n".join(lines))
    if names & _NOTES and element.tag == "div":
        if len(element) and not _NOTE_TITLES.isdisjoint(classes(element[0])):
            element[0].clear(keep_tail=True)
        return _note(read_prose(element), names)
    return [] if names & {"ttc", "toc", "toctree-wrapper"} else None


def _heading(element: Element, level: int) -> Prose:
    title = title_of(element)
    return [Heading(title, level)] if title else []


def _note(body: Prose, names: set[str]) -> Prose:
    return [Note(body, "warning" if names & _WARNINGS else "note")] if body else []


def _code_block(text: str) -> Prose:
    lines = (line.rstrip() for line in text.replace("\xa0", " ").split("\n"))
    code = textwrap.dedent("\n".join(lines)).strip("\n")
    return [CodeBlock(code)] if code else []


def _list(items: Iterable[Prose], *, ordered: bool = False) -> Prose:
    filled = [item for item in items if item]
    return [ItemList(filled, ordered)] if filled else []


def _definition_list(element: Element) -> Prose:
    """Doxygen's notes and titled paragraphs; otherwise a list, with each term leading its item."""
    names = set(classes(element))
    if names & _NOTES or "user" in names:
        body = read_siblings(element.iterchildren("dd"))
        title = text_of(element.find("dt")).rstrip(":")
        if "user" in names:
            return [Heading(title, 2), *body] if title else body
        return _note(body, names)
    items: list[list[Block]] = []
    for child in element:
        if child.tag == "dt" or not items:
            items.append([])
        items[-1] += read_prose(child)
    return _list(items)


def table_rows(table: Element) -> list[list[Element]]:
    """A table's own cells, row by row, whether or not a browser added `tbody`."""
    rows = (
        row
        for child in table
        for row in ([child] if child.tag == "tr" else child.iterchildren("tr"))
    )
    return [cells for row in rows if (cells := list(row.iterchildren("td", "th")))]


def _table(element: Element) -> Prose:
    rows = table_rows(element)
    if not rows:
        return []
    has_header = all(cell.tag == "th" for cell in rows[0])
    return [Table([[read_prose(cell) for cell in row] for row in rows], has_header)]
