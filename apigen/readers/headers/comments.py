"""A Doxygen comment, split into the sections that the schema has keys for."""

import re
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from apigen.apis import Table, read_toml
from apigen.schema import (
    IDENTIFIER_PATTERN,
    Direction,
    Note,
    Paragraph,
    Prose,
    inline_text,
    plain_text,
)

from .blocks import BlockParser

_SECTION = re.compile(
    r"[\\@](brief|short|details|param|returns?|result|retval|notes?|remarks?|warning|attention"
    r"|sa|see|deprecated|since|pre|post|par(?=\s)|(?:sub)*section)\b"
)
_PARAGRAPH_END = re.compile(r"\n[ \t]*\n")
_ALIAS = re.compile(r"\\(note_\w+|notefnerr|link_\w+)")
_NOT_PROSE = re.compile(
    r"[\\@](?:(?:typedef|struct|union|enum|fn|def|var|defgroup|addtogroup|page|anchor)\b.*"
    r"|ingroup[ \t]+(\w+)|latexonly(?s:.*?)[\\@]endlatexonly|(?:end)?(?:html|xml)only|[{}])"
)
_PARAMETER = re.compile(
    r"\s*(?:\[([inout, ]+)\])?\s*[*&]*(\w+(?:,\w+)*)(?:\[\])?\s*(?:[-:](?!\S))?"
)
_DIRECTION = re.compile(r"\s*\[([inout, ]+)\]")
_RETURN_VALUE = re.compile(r"\s*(?:::|\\ref\s+|#)?(\S*?)[,:]?(?:\s+-)?(?:\s|$)")
_THREAD_SAFETY = re.compile(r"\s*(?:\\b\s+|<b>)?Thread[- ]safety\s*:?(?:</b>)?:?", re.IGNORECASE)
_SEE_ALSO = re.compile(
    r'\\ref\s+(?:::)?([\w:]+)(?:\([^"]*?\))?(?:\s+"[^"]*")?|([\w:]+)(?:\([^)]*\))?'
)
_SAYS_DEPRECATED = re.compile(r"\W*deprecated\b", re.IGNORECASE)


class _Aliases(Table):
    aliases: dict[str, str]


@dataclass
class Doc:
    """What one comment says. `deprecation` is None without a `\\deprecated` section."""

    summary: Prose = field(default_factory=list)
    body: Prose = field(default_factory=list)
    params: dict[str, tuple[Direction | None, Prose]] = field(default_factory=dict)
    returns: Prose = field(default_factory=list)
    return_values: list[tuple[str, Prose]] = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    thread_safety: Prose = field(default_factory=list)
    deprecation: Prose | None = None
    see_also: list[str] = field(default_factory=list)
    group: str | None = None

    @property
    def deprecated(self) -> bool:
        """Whether it has that section, or opens with that word."""
        match self.summary or self.body:
            case [Paragraph(content=content), *_] if _SAYS_DEPRECATED.match(inline_text(content)):
                return True
        return self.deprecation is not None

    def brief_and_body(self) -> tuple[str | None, Prose]:
        """Without `\\brief`, the first paragraph is the brief."""
        if self.summary:
            brief = plain_text(self.summary[:1])
            return brief, self.summary[1:] + _without_repeat(brief, self.body)
        if self.body and isinstance(self.body[0], Paragraph):
            return plain_text(self.body[:1]), self.body[1:]
        return None, self.body

    def whole(self) -> Prose:
        """All of it as running text, for a field, an enumerator or a group."""
        return [*self.summary, *self.body, *(self.deprecation or []), *self.notes]


def parse_comment(text: str) -> Doc:
    """A section runs to the next one or to a blank line; text outside any is the body."""
    doc = Doc()
    if not text:
        return doc
    parser = BlockParser()
    text = _ALIAS.sub(_expand_alias, parser.hold(text))
    pieces = _NOT_PROSE.split(text)
    doc.group = next(filter(None, pieces[1::2]), None)
    body, *sections = _SECTION.split("".join(pieces[::2]))
    for command, rest in zip(sections[::2], sections[1::2], strict=True):
        if command in ("details", "par") or command.endswith("section"):
            body += "\n\n" + ("" if command == "details" else f"\\{command}") + rest
            continue
        content, *after = _PARAGRAPH_END.split(rest, maxsplit=1)
        _add_section(doc, command, content, parser)
        if after and after[0].strip():
            body += "\n\n" + after[0]
    doc.body = parser.parse(body.strip("\n"))
    return doc


def parse_parameter_comment(text: str) -> tuple[Direction | None, Prose]:
    """A comment beside a parameter, such as `/**< [in] the size */`."""
    match = _DIRECTION.match(text)
    doc = parse_comment(text[match.end() :] if match else text)
    return _direction(match[1] if match else None), doc.whole()


def _without_repeat(brief: str, body: Prose) -> Prose:
    """Many bodies open with the brief again, which readers of the schema print already."""
    match body:
        case [Paragraph(content=[str(opening), *others]), *rest]:
            repeated, stop, left = f"{opening} ".partition(". ")
            if stop and repeated == brief.rstrip("."):
                content = [part for part in (left[:-1], *others) if part]
                return [Paragraph(content), *rest] if content else rest
    return body


def _add_section(doc: Doc, command: str, text: str, parser: BlockParser) -> None:
    match command:
        case "brief" | "short":
            doc.summary += parser.parse(text)
        case "param" if match := _PARAMETER.match(text):
            for name in match[2].split(","):
                doc.params[name] = _direction(match[1]), parser.parse(text[match.end() :])
        case "return" | "returns" | "result":
            doc.returns += parser.parse(text)
        case "retval" if match := _RETURN_VALUE.match(text):
            if re.match(IDENTIFIER_PATTERN, match[1]):
                doc.return_values.append((match[1], parser.parse(text[match.end() :])))
            else:
                doc.returns += parser.parse(text)
        case "sa" | "see":
            doc.see_also += _names(text)
        case "deprecated":
            doc.deprecation = [*(doc.deprecation or []), *parser.parse(text)]
        case "since" | "pre" | "post":
            doc.notes.append(Note(parser.parse(f"\\b {command.capitalize()}: {text}")))
        case _ if match := _THREAD_SAFETY.match(text):
            doc.thread_safety += parser.parse(text[match.end() :])
        case _ if body := parser.parse(text):
            doc.notes.append(
                Note(body, "warning" if command in ("warning", "attention") else "note")
            )


def _direction(text: str | None) -> Direction | None:
    if text and "out" in text:
        return "inout" if "in" in text else "out"
    return "in" if text else None


def _names(text: str) -> list[str]:
    """The symbols in a see-also list: marked as links, or else spelled as no word is."""
    names = []
    for target, word in _SEE_ALSO.findall(text):
        name = (target or word).strip(":")
        if name and (target or "::" in word or "_" in name or not name[1:].islower()):
            names.append(name)
    return [name for name in names if name.replace("::", "").isidentifier() and len(name) > 1]


def _expand_alias(match: re.Match[str]) -> str:
    """An alias that is newer than the table still leaves its topic behind."""
    kind, _, topic = match[1].partition("_")
    topic = topic.replace("_", " ")
    unknown = f"\\note NVIDIA's pages have a note here on: {topic}." if kind == "note" else topic
    return _aliases().get(match[1], unknown)


@cache
def _aliases() -> dict[str, str]:
    return read_toml(Path(__file__).with_name("aliases.toml"), _Aliases).aliases
