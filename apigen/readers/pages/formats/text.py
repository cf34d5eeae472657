"""Text-only captures: a page's words as a browser showed them, or text around a C definition."""

import re
from collections.abc import Iterator
from pathlib import Path

from apigen.schema import Group, Paragraph, Prose

from ...description import Description
from ..ids import slug
from ..markup import unnumbered
from ..page import Excerpt, Page
from ..sections import add_section
from ..tokens import closing, split_top_level
from .common import part_enum_keyword, record_declaration, version_in

NAME = "text"

_DECORATION = re.compile(r"^(?:#+|[•*]) |`")
_MARKDOWN_LINK = re.compile(r"\[([^\[\]]*)\]\([^()\s]*(?: \"[^\"]*\")?\)")
_RELEASE_LINE = re.compile(r"(.{1,80}?)(?: \(PDF\))? [-\u2013\u2014] (v[0-9.]+)\b.*")
_FOOTER = re.compile(r"Privacy Policy\b|Generated (?:on|by) |(?:Copyright )?©|Copyright \(")
_FIELD_LISTS = {
    "Public Variables",
    "Variables",
    "Data Fields",
    "Public Members",
    "Field Documentation",
}
_LISTS = _FIELD_LISTS | {
    *("Functions", "Typedefs", "Defines", "Macros", "Enumerations", "Classes", "Data Structures"),
    *(f"{kind} Documentation" for kind in ("Function", "Typedef", "Define", "Enumeration Type")),
}
_SECTION = re.compile(
    r"(Parameters|Returns|Return values|Description|Deprecated|See also|Note|Values)(?:: ?(.*))?"
)
_FUNCTION = re.compile(
    r"(?:template ?<[^()]*> ?)?(?:\w+[ *&]+){1,6}(?=\w*(?:_|[a-z][A-Z]))\w+ ?\(.*"
)
_FUNCTION_END = re.compile(r"\)(?: ?\[\w+\])?;?$")
_OTHER = re.compile(r"#define \w+.*|typedef .*[\w)\]];?|(?:enum|struct|union) \w+")
_FIELD = re.compile(r"(?:[\w:@]+[ *]+){1,4}(?:\w+ ?:: ?)?\w+(?: ?\[\w+\])*")
_TYPE_WORD = re.compile(r"[*_@]|[a-z][A-Z]|\b(?:CU\w+|int|char|short|long|float|double|dim3)\b")
_ENUMERATOR = re.compile(r"(?=\w*(?:_|[a-z][A-Z]))\w+(?: = .*)?")
_NAMED_ITEM = re.compile(r"(?:\[[a-z, ]+\] )?\w+(?: [-\u2013] .*)?|\[.*")
_DEFINITION = re.compile(r"^[ \t]*(typedef )?(struct|union|enum)( \w+)?\s*\{", re.MULTILINE)
_COMMENT = re.compile(r"/\*(?s:.*?)(?:\*/|\Z)|//.*")
_PERMALINKS = "#¶\uf0c1"
_CALLBACK = re.compile(r"[\w *]+\(\w* ?\* ?\w+ ?\) ?\(.*\)")
_LONGEST_LINE = 2000
_PARAMETERS = "Parameters"


def read(text: str, path: Path) -> Page | None:
    page = Page(path, NAME)
    lines = _content(_lines(text), page)
    _read_reference(lines, page)
    if not page.excerpts:
        # On a reference page a definition is a code sample, and often an outdated one.
        page.excerpts += _definitions(text)
    described = sum(line.rstrip(":") == _PARAMETERS for line in lines)
    page.unread_functions = max(0, described - sum("(" in each.text for each in page.excerpts))
    return page if page.excerpts or page.unread_functions else None


def _lines(text: str) -> list[str]:
    """The lines that say something, with a signature that was set on several joined again."""
    lines: list[str] = []
    for line in filter(None, map(_undecorated, text.split("\n"))):
        last = lines[-1] if lines and len(lines[-1]) < _LONGEST_LINE else ""
        is_open = last.count("(") > last.count(")") and _FUNCTION.fullmatch(last)
        is_template = last.startswith("template") and last.endswith(">")
        if is_open or is_template or last in ("struct", "union"):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    return lines


def _undecorated(raw: str) -> str:
    line = " ".join(raw.split())
    if len(line) >= _LONGEST_LINE:
        return line
    line = _MARKDOWN_LINK.sub(r"\1", _DECORATION.sub("", line))
    return line.rstrip(_PERMALINKS).removesuffix(" More...")


def _content(lines: list[str], page: Page) -> list[str]:
    """The lines between the site's navigation and its footer."""
    for index, line in enumerate(lines):
        if release := _RELEASE_LINE.fullmatch(line):
            page.manual, page.version = release[1], version_in(release[2])
            lines = lines[index + 1 :]
            break
    return lines[: next((i for i, line in enumerate(lines) if _FOOTER.match(line)), None)]


def _read_reference(lines: list[str], page: Page) -> None:
    titled = next((i for i, line in enumerate(lines) if record_declaration(line)), None)
    listed = next((i for i in range(titled or 0, len(lines)) if lines[i] in _LISTS), len(lines))
    head = lines[titled or 0 : listed]
    if titled is None and not page.manual:
        head = head[-1:] if len(head) < 3 else []  # nothing tells the title from the navigation
    title, overview = unnumbered(head[0]) if head else "", head[1:]
    parent = None
    if overview and overview[0].startswith("[") and overview[0].endswith("]"):
        parent_title = overview.pop(0)[1:-1].strip()
        page.mentioned_groups.append(parent := Group(slug(parent_title), parent_title))
    parent_name = parent.name if parent else None
    excerpts = list(_excerpts(lines[listed:], of_record=titled is not None))
    if titled is not None:
        declaration = record_declaration(title) or ""
        page.excerpts.append(
            Excerpt(declaration, _describe(overview), parent_name, members=excerpts)
        )
        return
    page.excerpts += excerpts
    if title and excerpts:
        page.groups.append(Group(slug(title), title, parent_name, body=_paragraphs(overview)))
        for excerpt in excerpts:
            excerpt.group = slug(title)


def _excerpts(lines: list[str], *, of_record: bool) -> Iterator[Excerpt]:
    found: list[tuple[str, list[str]]] = []
    label = ""
    said: list[str] = []
    for line in lines:
        if line in _LISTS:
            label, said = line, []
        elif _declares(line, label, of_record):
            said = []
            found.append((part_enum_keyword(line.rstrip(";")), said))
        elif label == "Typedefs" and len(line) < _LONGEST_LINE and _CALLBACK.fullmatch(line):
            said = []
            found.append((f"typedef {line}", said))  # DITA's details leave the keyword out
        else:
            said.append(line)
    for text, said in found:
        # A second list of parameters is that of a function whose declaration was lost.
        lists = [i for i, line in enumerate(said) if line.rstrip(":") == _PARAMETERS]
        del said[lists[1] if len(lists) > 1 else len(said) :]
        values = said.index("Values") if text.startswith("enum") and "Values" in said else len(said)
        members = [
            Excerpt(name, _describe(rest)) for name, *rest in _runs(said[values + 1 :], _ENUMERATOR)
        ]
        yield Excerpt(text, _describe(said[:values]), members=members)


def _declares(line: str, label: str, of_record: bool) -> bool:
    if len(line) > _LONGEST_LINE:
        return False
    if of_record:
        kind = line.rpartition(" ")[0] if " " in line else ""
        return label in _FIELD_LISTS and bool(_FIELD.fullmatch(line) and _TYPE_WORD.search(kind))
    if label.startswith("Function"):
        opening = line.partition("(")[0].rstrip().rpartition(" ")[0]
        is_typed = "void" in opening or _TYPE_WORD.search(opening)
        return bool(is_typed and _FUNCTION_END.search(line) and _FUNCTION.fullmatch(line))
    return bool(_OTHER.fullmatch(line))


def _runs(lines: list[str], opener: re.Pattern[str]) -> list[list[str]]:
    """Each line that matches, with the lines that follow it."""
    runs: list[list[str]] = []
    for line in lines:
        if len(line) < _LONGEST_LINE and opener.fullmatch(line):
            runs.append([line])
        elif runs:
            runs[-1].append(line)
    return runs


def _describe(lines: list[str]) -> Description:
    description = Description()
    for opening, *rest in _runs(["Description", *lines], _SECTION):
        label, _, remainder = opening.partition(":")
        rest = [remainder.strip(), *rest] if remainder.strip() else rest
        if label in ("Parameters", "Return values"):
            for item in _runs(rest, _NAMED_ITEM):
                add_section(description, label, _paragraphs(item))
        else:
            add_section(description, label, _paragraphs(rest))
    return description


def _paragraphs(lines: list[str]) -> Prose:
    return [Paragraph([line]) for line in lines]


def _definitions(text: str) -> Iterator[Excerpt]:
    position = 0
    while opening := _DEFINITION.search(text, position):
        end = closing(text, opening.end() - 1)
        if end is None:
            return
        position = end + 1
        keyword, body = opening[2], " ".join(_COMMENT.sub(" ", text[opening.end() : end]).split())
        alias = re.match(r"\s*(\w+)\s*;", text[position : position + 300]) if opening[1] else None
        name = (opening[3] or "").strip() or (alias[1] if alias else "")
        if not name:
            continue
        members = split_top_level(body, angles=False) if keyword == "enum" else _fields(body)
        yield Excerpt(
            f"{keyword} {name}", members=[Excerpt(x) for x in members if x], in_order=True
        )
        if alias and alias[1] != name:
            yield Excerpt(f"typedef {keyword} {name} {alias[1]}")


def _fields(body: str) -> Iterator[str]:
    """One declaration for each field, where C may have several: `int x, *y;`."""
    for statement in re.split(r";|(?<=\{)", body):
        leader, *others = split_top_level(statement.strip())
        yield leader
        shared = (
            re.sub(r"[\s*]*\w+ ?(\[[^\]]*\] ?)*$", "", leader[:_LONGEST_LINE]) if others else ""
        )
        yield from (f"{shared} {other}" for other in others)
