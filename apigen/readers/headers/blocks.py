"""Doxygen's markup of paragraphs, lists, tables and code."""

import re
import textwrap

from apigen.schema import Block, CodeBlock, Heading, ItemList, Paragraph, Prose, Table

from .inline import parse_inline, plain

_CODE = re.compile(
    r"[\\@]code\b(?:\{[^}\n]*\})?(.*?)[\\@]endcode|[\\@]verbatim\b(.*?)[\\@]endverbatim"
    r"|```\w*(.*?)```|<pre>(.*?)</pre>",
    re.DOTALL,
)
_CODE_HINTS = ("endcode", "endverbatim", "```", "<pre>")
_INNERMOST = re.compile(
    r"<(table|ul|ol)\b[^>]*>((?:(?!<(?:table|ul|ol)\b).)*?)</\1>", re.DOTALL | re.IGNORECASE
)
_LIST_ITEM = re.compile(r"<li\b[^>]*>", re.IGNORECASE)
_ROW = re.compile(r"<(?:tr|row)\b[^>]*>", re.IGNORECASE)
_CELL = re.compile(r"<(td|th|entry)\b([^>]*)>", re.IGNORECASE)
_TABLE_MARKUP = re.compile(r"</?(?:thead|tbody|tgroup|row|entry)>", re.IGNORECASE)
_SPAN = re.compile(r"""(row|col)span=["']?(\d{1,2})""")
_HEADING = re.compile(r"[\\@](sub)?(?:sub)?section +\S+ +(.*)|[\\@]par +(\S.*)|(#{1,4}) +([A-Z].*)")
_BULLET = re.compile(r"(?:[-+*]|[\\@](?:li|arg)|(-#|[1-9]\d?\.)) +(?=\S)")
# In a wrapped sentence, as in "major * 10 + minor" and "returns 10. Note", these open no list.
_NO_BULLET = re.compile(r"\+ |\* +\d|(?!1\.)\d+\.")
_TABLE_RULE = re.compile(r"\|?(?: *:?-{3,}:? *\|)+(?: *:?-{3,}:? *)?")
_MAY_HAVE_BLOCKS = re.compile(r"\n *(?:[-+*#|.\d\n]|<p>|[\\@](?:par|li|arg|sub|section))")
_PARAGRAPH_END = re.compile(r"\n(?:[ \t]*\n)+")
_CAPITALISED = re.compile(r" *[A-Z][a-z]*[ ,]")
_BREAKS = ("", ".", "\\par", "@par", "<p>")
_HELD = "\0"


class BlockParser:
    """Parses the parts of one comment.

    Code, tables and HTML lists can hold blank lines and commands, so `hold` takes them out of the
    text first, and leaves a mark where `parse` puts them back.
    """

    def __init__(self) -> None:
        self._held: list[Block] = []

    def hold(self, text: str) -> str:
        text = text.replace(_HELD, "").expandtabs(4)
        if any(hint in text for hint in _CODE_HINTS):
            text = _CODE.sub(self._hold_code, text)
        found = text.count("</")
        while found:
            text, found = _INNERMOST.subn(self._hold_element, text)
        return text

    def parse(self, text: str) -> Prose:
        if _MAY_HAVE_BLOCKS.search("\n" + text.strip()):
            return self._parse_lines(text.split("\n"))
        return self._paragraphs([text])

    def _mark(self, block: Block) -> str:
        self._held.append(block)
        return f"{_HELD}{len(self._held) - 1}{_HELD}"

    def _hold_code(self, match: re.Match[str]) -> str:
        code = textwrap.dedent(match[match.lastindex or 0]).strip("\n").rstrip()
        return self._mark(CodeBlock(re.sub(r"(?<![\w>])::(?=\w)", "", code)))

    def _hold_element(self, match: re.Match[str]) -> str:
        tag, content = match[1].lower(), match[2]
        if tag == "table":
            return self._mark(self._table(content))
        items = [self.parse(item) for item in _LIST_ITEM.split(content)]
        return self._mark(ItemList([item for item in items if item], ordered=tag == "ol"))

    def _table(self, content: str) -> Table:
        """The schema's tables have no spans, so a spanning cell is followed by empty ones."""
        rows: list[list[Prose]] = []
        covered: set[tuple[int, int]] = set()
        sources = _ROW.split(content)[1:]
        for source in sources:
            row: list[Prose] = []
            pieces = _CELL.split(source)
            for attributes, text in zip(pieces[2::3], pieces[3::3], strict=True):
                while (len(rows), len(row)) in covered:
                    row.append([])
                spans = {axis: int(count) for axis, count in _SPAN.findall(attributes)}
                covered.update(
                    (len(rows) + down, len(row) + across)
                    for down in range(spans.get("row", 1))
                    for across in range(spans.get("col", 1))
                )
                row.append(self._paragraphs([_TABLE_MARKUP.sub("", text)]))
            rows.append(row)
        has_header = bool(sources) and ("<thead" in content or "<th" in sources[0].lower())
        return Table(rows, has_header)

    def _parse_lines(self, lines: list[str]) -> Prose:
        prose: Prose = []
        pending: list[str] = []
        index = 0
        while index < len(lines):
            line = lines[index].strip()
            block, end = self._block_at(lines, index, line) if line else (None, index + 1)
            if block or line in _BREAKS:
                prose += self._paragraphs(pending)
                prose += [block] if block else []
                pending = []
            else:
                pending.append(line)
            index = end
        return prose + self._paragraphs(pending)

    def _block_at(self, lines: list[str], index: int, line: str) -> tuple[Block | None, int]:
        """The list, heading or table that starts on a line, and the line after it."""
        if line[0].isalpha() and "|" not in line:
            return None, index + 1
        is_wrapped = index and lines[index - 1].rstrip()[-1:].isalnum() and _NO_BULLET.match(line)
        if _BULLET.match(line) and not is_wrapped:
            return self._list(lines, index)
        if heading := _HEADING.fullmatch(line):
            level = len(heading[4] or "") or (2 if heading[1] or heading[3] else 1)
            return Heading(plain(heading[2] or heading[3] or heading[5]), level), index + 1
        if "|" in line and _TABLE_RULE.fullmatch("".join(lines[index + 1 : index + 2]).strip()):
            end = next((i for i in range(index, len(lines)) if "|" not in lines[i]), len(lines))
            rows = [row.strip(" |").split("|") for row in [line, *lines[index + 2 : end]]]
            return Table([[self._paragraphs([cell]) for cell in row] for row in rows], True), end
        return None, index + 1

    def _list(self, lines: list[str], start: int) -> tuple[ItemList, int]:
        """An item runs to the next bullet or paragraph that is no deeper than its own bullet."""
        depth = _indent(lines[start])
        items: list[list[str]] = []
        ordered = False
        end = start
        for line in lines[start:]:
            text = line.strip()
            if text and _indent(line) <= depth:
                bullet = _BULLET.match(text)
                if bullet:
                    ordered = ordered if items else bool(bullet[1])
                    items.append([])
                    line = " " * (depth + 2) + text[bullet.end() :]
                elif text in _BREAKS or _follows_list(line, items[-1], depth):
                    break
            items[-1].append(line)
            end += 1
        return ItemList([self._parse_lines(item) for item in items], ordered), end

    def _paragraphs(self, lines: list[str]) -> Prose:
        prose: Prose = []
        for position, piece in enumerate(" ".join(lines).split(_HELD) if lines else ()):
            if position % 2:
                prose.append(self._held[int(piece)])
            elif content := parse_inline(piece):
                prose.append(Paragraph(content))
        return prose


def split_section(text: str) -> tuple[str, str]:
    """A section's text, and what is after it. A blank line ends it, but not between two items."""
    for gap in _PARAGRAPH_END.finditer(text):
        following = text[gap.end() :].partition("\n")[0]
        bullets = [x for x in text[: gap.start()].split("\n") if _BULLET.match(x.lstrip())]
        if not (_BULLET.match(following.lstrip()) and _indent(following) in map(_indent, bullets)):
            return text[: gap.start()], text[gap.end() :]
    return text, ""


def _follows_list(line: str, item: list[str], depth: int) -> bool:
    """Whether a line that is no deeper than a bullet is no part of that bullet's item.

    A sentence that starts left of the bullet is about the whole list. Doxygen adds it to the last
    item, and so turns a general rule into a special case.
    """
    last = item[-1].strip()
    is_left = _indent(line) < min([depth, *(_indent(each) for each in item if each.strip())])
    return not last or (is_left and (last.endswith(".") or bool(_CAPITALISED.match(line))))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())
