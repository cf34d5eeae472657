"""Macros: constants, and other names for types and functions.

The compiler is asked what each one means, with declarations that compile only if it is that.
"""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from apigen.schema import Constant, CType, Named, Typedef

from . import libclang
from .files import Files
from .libclang import Cursor, Kind
from .types import TypeReader

_PREFIX = "apigen_probe_"
_PRELUDE = (
    "#define APIGEN_QUOTE(...) #__VA_ARGS__\n#define APIGEN_TEXT(...) APIGEN_QUOTE(__VA_ARGS__)"
)
_PROBES = {
    "text": "static const char *const {probe} = APIGEN_TEXT({name});",
    "value": "static const __auto_type {probe} = {name};",
    "address": "static const unsigned long long {probe} = (unsigned long long)({name});",
    "type": "typedef {name} {probe};",
    "specifier": "{name} void {probe}(void);",
}
_DECORATION = re.compile(r"__attribute__|__declspec|_Pragma")
_LITERAL = re.compile(r'"(?:\\.|[^"\\])*"' + r"|'(?:\\.|[^'\\])*'")
_DEPENDS_ON_USE = re.compile(r"\b__(?:DATE|TIME|TIMESTAMP|FILE|LINE|COUNTER)__\b")


@dataclass
class Macro:
    """`probes` are those that compiled; there are none if the macro was undefined again."""

    name: str
    body: str
    takes_arguments: bool
    cursor: Cursor
    probes: dict[str, Cursor] = field(default_factory=dict)

    @property
    def can_be_probed(self) -> bool:
        """Unbalanced brackets would swallow the probes that follow."""
        code = _LITERAL.sub("", self.body)
        balanced = all(code.count(left) == code.count(right) for left, right in ("()", "[]", "{}"))
        return balanced and not (self.takes_arguments or _DEPENDS_ON_USE.search(code))

    @property
    def is_decoration(self) -> bool:
        """Whether it is an attribute or a calling convention, which no user misses."""
        return "specifier" in self.probes or bool(_DECORATION.search(self.body))

    @property
    def expansion(self) -> str:
        return str(libclang.evaluate(self.probes["text"])) if "text" in self.probes else ""


def collect(cursors: Iterable[Cursor], files: Files) -> list[Macro]:
    """The API's own macros, less the empty ones and those with a reserved name."""
    macros = {}
    for cursor in cursors:
        if cursor.kind == Kind.MACRO and files.is_own(files.header(cursor)):
            source, offset = files.locate(cursor)
            takes_arguments, body = source.macro(offset)
            name = libclang.name(cursor)
            macros[name] = Macro(name, body, takes_arguments, cursor)
    return [macro for macro in macros.values() if macro.body and not macro.name.startswith("_")]


def probes(macros: Sequence[Macro]) -> str:
    """C to compile after the headers, one probe to a line."""
    lines = [_PRELUDE]
    for index, macro in enumerate(macros):
        if macro.can_be_probed:
            lines.append(f"#ifdef {macro.name}")
            for kind, text in _PROBES.items():
                lines.append(text.format(probe=f"{_PREFIX}{kind}_{index}", name=macro.name))
            lines.append("#endif")
    return "\n".join([*lines, ""])


def take_probes(macros: Sequence[Macro], unit: libclang.Unit, files: Files) -> list[Cursor]:
    """Give each macro its probes, and return the headers' own declarations."""
    failed = {(place.file, place.line) for place, _ in unit.errors()}
    declarations = []
    for cursor in unit.cursors():
        place = libclang.place(cursor)
        if files.header_at(place):
            declarations.append(cursor)
        elif place[:2] not in failed and (name := libclang.name(cursor)).startswith(_PREFIX):
            kind, index = name.removeprefix(_PREFIX).split("_")
            macros[int(index)].probes[kind] = cursor
    return declarations


def meaning(macro: Macro, types: TypeReader) -> Constant | Typedef | None:
    """The type or the constant that a macro stands for; a constant's value may be unknown."""
    if "type" in macro.probes:
        probe = macro.probes["type"]
        ctype = types.convert(libclang.typedef_target(probe), probe)
        return Typedef(name=macro.name, type=ctype, macro=True)
    if macro.is_decoration or not macro.probes:
        return None
    if "value" not in macro.probes:
        return Constant(name=macro.name, text=macro.body)
    constant = read_constant(macro.name, macro.probes["value"], types)
    constant.text = macro.body
    if constant.value is None and constant.type and "address" in macro.probes:
        constant.value = libclang.evaluate(macro.probes["address"])
    return constant


def read_constant(name: str, variable: Cursor, types: TypeReader) -> Constant:
    """The value that a variable starts with. JSON has no infinity, so that is unknown."""
    value = libclang.evaluate(variable)
    if isinstance(value, float) and not math.isfinite(value):
        value = None
    return Constant(
        name=name, value=value, type=_stated_type(libclang.initializer(variable), types)
    )


def _stated_type(expression: Cursor, types: TypeReader) -> CType | None:
    """An expression's outermost cast, or the enum whose member it names."""
    while expression.kind in (Kind.PARENTHESES, Kind.IMPLICIT_CAST):
        inner = libclang.children(expression)
        if len(inner) != 1:
            return None
        expression = inner[0]
    if expression.kind == Kind.CAST:
        return types.convert(libclang.type_of(expression))
    if expression.kind == Kind.NAME:
        member = libclang.referenced(expression)
        enum = libclang.parent(member)
        if member.kind == Kind.ENUMERATOR and (name := types.names.name(enum)):
            types.need(enum)
            return Named(name)
    return None
