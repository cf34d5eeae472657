"""Prose as plain text, for docstrings and the terminal."""

import re
from functools import cache, lru_cache

from apigen.schema import (
    Block,
    Code,
    CodeBlock,
    Heading,
    Inline,
    ItemList,
    Link,
    Note,
    Paragraph,
    Prose,
    Table,
    plain_text,
)

from .python_source import indented

_NARROWEST = 24


@cache
def _line_pattern(width: int) -> re.Pattern[str]:
    return re.compile(rf"\S.{{0,{width - 1}}}(?= |$)|\S+")


@lru_cache(maxsize=4096)  # functions say the same of their arguments
def wrap(text: str, width: int) -> str:
    """Like `textwrap.fill`, which takes a second over one API's prose."""
    text, width = " ".join(text.split()), max(width, _NARROWEST)
    return text if len(text) <= width else "\n".join(_line_pattern(width).findall(text))


def hang(label: str, text: str, indent: int | None = None) -> str:
    """Text after a label, with its later lines indented; by default, to the label's width."""
    return label + indented(text, len(label) if indent is None else indent)


def render_text(prose: Prose, width: int = 88) -> str:
    return "\n\n".join(filter(None, (_block(block, width) for block in prose)))


def note_label(note: Note) -> str:
    return "Note, in apigen's words" if note.stock else note.kind.capitalize()


def _inline(part: Inline) -> str:
    if isinstance(part, str):  # most parts are, and `match` is slow to tell
        return part
    match part:
        case Code():
            return f"`{part.text}`"
        case Link() if part.url != part.text:
            return f"{part.text} ({part.url})"
    return part.text


def _block(block: Block, width: int) -> str:
    match block:
        case Paragraph():
            return wrap("".join(map(_inline, block.content)), width)
        case Heading():
            return wrap(block.text, width)
        case CodeBlock():
            return hang("    ", block.text.strip("\n"))
        case ItemList():
            markers = (f"{n}. " if block.ordered else "- " for n in range(1, len(block.items) + 1))
            return "\n".join(
                hang(marker, render_text(item, width - len(marker)))
                for marker, item in zip(markers, block.items, strict=True)
            )
        case Table():
            return hang("    ", "\n".join(" | ".join(map(plain_text, row)) for row in block.rows))
        case Note():
            label = f"{note_label(block)}: "
            return hang(label, render_text(block.body, width - len(label)), 0)
