"""A Doxygen comment, split into its sections."""

import re
from functools import cache
from pathlib import Path

from apigen.apis import Table, read_toml
from apigen.schema import (
    IDENTIFIER_PATTERN,
    Direction,
    Note,
    Paragraph,
    Prose,
    ReturnValue,
    plain_text,
)

from ..description import Description, direction_in, first_paragraph
from .blocks import BlockParser, split_section
from .commands import command_pattern

# As most members' comments are: one line, and no character that could be markup.
_PLAIN_LINE = re.compile(r" *[A-Za-z][\w ,.;'\"()/=+-]*")
_SECTION = command_pattern(
    r"(brief|short|details|param|returns?|result|retval|notes?|remarks?|warning|attention"
    r"|notefnerr|note_\w+|sa|see|deprecated|since|pre|post|par(?=\s)|(?:sub)*section)\b"
)
_LINK_ALIAS = re.compile(r"\\link_(\w+)")
_NOT_PROSE = command_pattern(
    r"(?:typedef|struct|union|enum|fn|def|var|defgroup|addtogroup|page|anchor)\b.*"
    r"|ingroup[ \t]+(\w+)|latexonly(?s:.*?)[\\@]endlatexonly|(?:end)?(?:html|xml)only|[{}]"
)
_PARAMETER = re.compile(
    r"\s*(?:\[([inout, ]+)\])?\s*[*&]*(\w+(?:,\w+)*)(?:\[\])?\s*(?:[-:](?!\S))?"
)
_DIRECTION = re.compile(r"\s*\[([inout, ]+)\]")
_RETURN_VALUE = re.compile(r"\s*(?:::|\\ref\s+|#)?(\S*?)[,:]?(?:\s+-)?(?:\s|$)")


class _Aliases(Table):
    links: dict[str, str]
    notes: dict[str, str]


def parse_comment(text: str) -> Description:
    """A section runs to the next one or to a blank line; text outside any is the body."""
    if not text:
        return Description()
    if _PLAIN_LINE.fullmatch(text):
        words = " ".join(text.split())
        return Description(words, [Paragraph([words])])
    return _parse_markup(text)


def _parse_markup(text: str) -> Description:
    doc, parser = Description(), BlockParser()
    text = _LINK_ALIAS.sub(_stock_link, parser.hold(text))
    pieces = _NOT_PROSE(text).split(text)
    doc.group = next(filter(None, pieces[1::2]), None)
    body, *sections = _SECTION(text).split("".join(pieces[::2]))
    see_also: Prose = []
    for command, rest in zip(sections[::2], sections[1::2], strict=True):
        if command in ("details", "par") or command.endswith("section"):
            rest = rest if command == "details" else f"\\{command}{rest}"
        elif command.startswith(("note_", "notefnerr")):
            doc.notes.append(Note(parser.parse(_stock_note(command)), stock=True))
        else:
            content, rest = split_section(rest)
            if command in ("sa", "see"):
                see_also += parser.parse(content)
            else:
                _add_section(doc, command, content, parser)
        if rest.strip():
            body += "\n\n" + rest
    doc.body += parser.parse(body.strip("\n"))
    if first_paragraph(doc.body):
        doc.brief = plain_text(doc.body[:1])
    doc.add_see_also(see_also)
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
        case "deprecated":
            doc.add_deprecation(parser.parse(text))
        case "since" | "pre" | "post":
            doc.notes.append(Note(parser.parse(f"\\b {command.capitalize()}: {text}")))
        case _:
            doc.add_note(command, parser.parse(text))


def _stock_link(match: re.Match[str]) -> str:
    return _aliases().links.get(match[1], match[1].replace("_", " "))


def _stock_note(command: str) -> str:
    """An alias that is newer than the table still leaves its topic behind."""
    topic = command.removeprefix("note").lstrip("_")
    unknown = f"NVIDIA's pages have a note here on: {topic.replace('_', ' ')}."
    return _aliases().notes.get(topic, unknown)


@cache
def _aliases() -> _Aliases:
    return read_toml(Path(__file__).with_name("aliases.toml"), _Aliases)
