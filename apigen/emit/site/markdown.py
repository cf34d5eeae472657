"""Prose as Markdown. Every piece of a schema's text is escaped or fenced here."""

import re
from collections.abc import Iterator
from urllib.parse import quote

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
    plain_text,
)
from apigen.templating import markdown_code, markdown_words

from ..prose_text import hang, note_label
from .addresses import web_address

# What would open a list, a rule or a heading's underline at the start of a line.
_OPENS_BLOCK = re.compile(r"^(\d+(?=[.)](?: |$))|(?=[-+=]))")


def line(text: str | None) -> str:
    """Plain text, which may start a line."""
    return _unblocked(markdown_words(text or ""))


def fenced(code: str, language: str = "") -> str:
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", code))])
    return "\n".join([fence + language, *code.splitlines(), fence])


def item(prose: Prose, label: str = "") -> str:
    """An item of a list, whose text follows a label that is Markdown already."""
    text = blocks(prose)
    runs_on = prose and isinstance(prose[0], Paragraph)
    joint = "" if not (label and text) else ": " if runs_on else "\n\n"
    return hang("- ", label + joint + text)


def blocks(prose: Prose) -> str:
    return "\n\n".join(filter(None, map(_block, prose)))


def _block(block: Block) -> str:
    match block:
        case Paragraph():
            return _unblocked("".join(map(_inline, block.content)).strip())
        case Heading():  # the levels of headings are the file's own outline
            return f"**{markdown_words(block.text)}**"
        case CodeBlock():
            return fenced(block.text)
        case ItemList(ordered=True):
            return "\n".join(hang(f"{n}. ", blocks(x)) for n, x in enumerate(block.items, 1))
        case ItemList():
            return "\n".join(map(item, block.items))
        case Table():
            return "\n".join(_table(block))
        case Note():
            text = f"**{note_label(block)}:**\n{blocks(block.body)}"
            return "\n".join(f"> {each}".rstrip() for each in text.split("\n"))


def _table(table: Table) -> Iterator[str]:
    """Markdown's tables need a header, and have one line to a cell."""
    width = max(map(len, table.rows), default=0)
    rows = [[_cell(cell) for cell in row] + [""] * (width - len(row)) for row in table.rows]
    head = rows.pop(0) if table.has_header and rows else [""] * width
    return (f"| {' | '.join(row)} |" for row in (head, ["---"] * width, *rows) if width)


def _cell(prose: Prose) -> str:
    flat = (_block(x) if isinstance(x, Paragraph) else line(plain_text([x])) for x in prose)
    return re.sub(r"(?<!\\)\|", r"\\|", " ".join(flat))


def _inline(part: Inline) -> str:
    match part:
        case str():
            words = re.sub("!$", r"\\!", markdown_words(part))  # before a link, it makes an image
            before = " " if part[:1].isspace() else ""
            after = " " if words and part[-1].isspace() else ""
            return before + words + after
        case Code() if part.text.strip():
            return markdown_code(part.text)
        case Reference() if len(part.text.split()) == 1:
            return markdown_code(part.text)
        case Link() if url := web_address(part.url):
            return f"[{markdown_words(part.text)}]({quote(url, ':/?#@&=+,;%~')})"
        case Emphasis() if part.text.strip():
            mark = "**" if part.strong else "*"
            return mark + markdown_words(part.text) + mark
    return markdown_words(part.text)


def _unblocked(text: str) -> str:
    return _OPENS_BLOCK.sub(r"\1\\", text)
