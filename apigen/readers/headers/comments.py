"""A Doxygen comment, split into its sections."""

import re
from functools import cache
from pathlib import Path

from apigen.apis import Table, read_toml
from apigen.schema import (
    IDENTIFIER_PATTERN,
    Direction,
    Note,
    Prose,
    ReturnValue,
    plain_text,
)

from ..description import Description, direction_in, first_paragraph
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
_SEE_ALSO = re.compile(
    r'\\ref\s+(?:::)?([\w:]+)(?:\([^"]*?\))?(?:\s+"[^"]*")?|([\w:]+)(?:\([^)]*\))?'
)


class _Aliases(Table):
    aliases: dict[str, str]


def parse_comment(text: str) -> Description:
    """A section runs to the next one or to a blank line; text outside any is the body."""
    doc = Description()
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
    doc.body += parser.parse(body.strip("\n"))
    if first_paragraph(doc.body):
        doc.brief = plain_text(doc.body[:1])
    return doc


def parse_parameter_comment(text: str) -> tuple[Direction | None, Prose]:
    """A comment beside a parameter, such as `/**< [in] the size */`."""
    match = _DIRECTION.match(text)
    doc = parse_comment(text[match.end() :] if match else text)
    return direction_in(match[1] if match else None), doc.as_prose()


def _add_section(doc: Description, command: str, text: str, parser: BlockParser) -> None:
    match command:
        case "brief" | "short":
            doc.body += parser.parse(text)
        case "param" if match := _PARAMETER.match(text):
            for name in match[2].split(","):
                doc.params[name] = direction_in(match[1]), parser.parse(text[match.end() :])
        case "return" | "returns" | "result":
            doc.returns_text += parser.parse(text)
        case "retval" if match := _RETURN_VALUE.match(text):
            if re.match(IDENTIFIER_PATTERN, match[1]):
                doc.return_values.append(ReturnValue(match[1], parser.parse(text[match.end() :])))
            else:
                doc.returns_text += parser.parse(text)
        case "sa" | "see":
            doc.see_also += _names(text)
        case "deprecated":
            doc.add_deprecation(parser.parse(text))
        case "since" | "pre" | "post":
            doc.notes.append(Note(parser.parse(f"\\b {command.capitalize()}: {text}")))
        case _:
            doc.add_note(command, parser.parse(text))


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
