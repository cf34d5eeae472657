"""The functions of a C++ header: overloads and templates, which no library exports.

Such a header needs the C++ library and nvcc's own headers to compile. So libclang only settles its
`#if`s, and each declaration is then read as it is written.
"""

import re
from collections.abc import Collection, Iterator
from pathlib import Path

from msgspec.structs import replace

from apigen.schema import Function, Group

from ..description import without_brief
from ..pages.declarations import parse_declaration
from ..pages.retyping import map_type
from . import libclang
from .comments import parse_comment
from .deep_stack import on_deep_stack
from .groups import Outline
from .returns import list_statuses
from .source import SourceFile

_INCLUDE = re.compile(rb"^[ \t]*#[ \t]*include\b.*", re.MULTILINE)
_PACK = re.compile(r"\b(?!typename|class)\w+ ?&{0,2} ?\.\.\.")
_BOUNDARY = re.compile(r"[{};]")
# What nvcc sees as it compiles host code.
_MACROS = ["-xc", "-nostdinc", "-w", "-D__cplusplus=201703L", "-D__CUDACC__"]


def read_cpp(path: Path, statuses: Collection[str]) -> tuple[list[Function], list[Group]]:
    """Its public functions, and the groups that it defines. `statuses` are the API's."""
    data = b"\n".join(path.read_bytes().splitlines())
    source = SourceFile(data, _skipped(data))
    outline = Outline()
    outline.read(source)
    functions = []
    for start, text in _top_level_statements(source.without_definitions()):
        function = _parse(" ".join(text.split()))
        if function is None or function.name.startswith("_"):
            continue
        offset = start + len(text) - len(text.lstrip())
        said = parse_comment(source.describe(offset))
        list_statuses(said, statuses)
        said.describe(function)
        function.body = without_brief(said.body, said.brief)
        function.group = outline.group_at(source, offset, said.group)
        function.header, function.cpp_only = path.name, True
        functions.append(function)
    return functions, outline.groups()


def _parse(text: str) -> Function | None:
    """The schema has no type for a pack, so `Args &&...` goes through the parser as one name."""
    packs = {f"pack{index}": pack for index, pack in enumerate(_PACK.findall(text))}
    for name, pack in packs.items():
        text = text.replace(pack, f"{name} ", 1)
    function = parse_declaration(text)
    if not isinstance(function, Function):
        return None
    for param in function.params if packs else ():
        param.type = map_type(
            param.type, lambda named: replace(named, name=packs.get(named.name, named.name))
        )
    return function


@on_deep_stack
def _skipped(data: bytes) -> list[tuple[int, int]]:
    """The byte ranges that `#if` leaves out. Includes are blanked, so that none can be missing."""
    alone = _INCLUDE.sub(lambda line: b" " * len(line[0]), data)
    text = re.sub(rb"[^\x01-\x7f]", b" ", alone).decode() + "\n#define LAST\n"
    with libclang.Unit(text, _MACROS, macros=True) as unit:
        files = (libclang.place(cursor).file for cursor in unit.cursors())
        return unit.skipped(next(filter(None, files)))


def _top_level_statements(code: str) -> Iterator[tuple[int, str]]:
    """What stands before each `;` or `{` outside all braces, and where it starts."""
    depth = start = 0
    for boundary in _BOUNDARY.finditer(code):
        if depth == 0:
            yield start, code[start : boundary.start()]
        depth = max(0, depth + {"{": 1, "}": -1, ";": 0}[boundary[0]])
        start = boundary.end()
