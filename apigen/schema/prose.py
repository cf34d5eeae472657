"""Prose as a small tree. No page's markup survives into it; each target renders it anew."""

from __future__ import annotations

from typing import Literal

from .base import Record


class Code(Record, tag="code"):
    """Text in a code face, such as a parameter's name."""

    text: str


class Emphasis(Record, tag="emphasis"):
    """Italic text, or bold when `strong`."""

    text: str
    strong: bool = False


class Reference(Record, tag="reference"):
    """A link to a symbol, field, group or chapter by name. The target may be unknown."""

    target: str
    text: str


class Link(Record, tag="link"):
    """A link out of the reference. A renderer must check the scheme before it links."""

    url: str
    text: str


Inline = str | Code | Emphasis | Reference | Link


class Paragraph(Record, tag="paragraph"):
    """A run of text."""

    content: list[Inline]


class Heading(Record, tag="heading"):
    """The title of what follows."""

    text: str
    level: int = 1


class CodeBlock(Record, tag="code_block"):
    """Text whose lines and spaces are kept."""

    text: str


class ItemList(Record, tag="list"):
    """A list, each of whose items is prose."""

    items: list[list[Block]]
    ordered: bool = False


class Table(Record, tag="table"):
    """Rows of cells; each cell is prose."""

    rows: list[list[list[Block]]]
    has_header: bool = False


class Note(Record, tag="note"):
    """A `stock` note is one that a header only names, so its wording is apigen's."""

    body: list[Block]
    kind: Literal["note", "warning"] = "note"
    stock: bool = False


Block = Paragraph | Heading | CodeBlock | ItemList | Table | Note
Prose = list[Block]


def from_backquotes(text: str) -> Paragraph:
    """A paragraph of apigen's own words, in which backquotes mark code."""
    return Paragraph([Code(x) if n % 2 else x for n, x in enumerate(text.split("`")) if x])


def inline_text(content: list[Inline]) -> str:
    """The words of a paragraph, without their styling."""
    return "".join([part if isinstance(part, str) else part.text for part in content])


def plain_text(prose: Prose) -> str:
    """All the words of some prose, on one line."""
    return " ".join(" ".join(map(_block_text, prose)).split()) if prose else ""


def _block_text(block: Block) -> str:
    if isinstance(block, Paragraph):  # most blocks are, and `match` is slow to tell
        return inline_text(block.content)
    match block:
        case Heading() | CodeBlock():
            return block.text
        case ItemList():
            return " ".join(map(plain_text, block.items))
        case Table():
            return " ".join(plain_text(cell) for row in block.rows for cell in row)
        case Note():
            return plain_text(block.body)
