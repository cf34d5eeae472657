"""One printed declarator, such as `const char *name`, to its name and type."""

import re
from functools import lru_cache

from cxxheaderparser import types as cxx
from cxxheaderparser.errors import CxxParseError
from cxxheaderparser.simple import parse_string

from apigen.schema import Array, CType, FunctionType, Named, Param, Pointer, UnknownType

from .tokens import compact

_FUNDAMENTAL = {"void", "bool", "char", "short", "int", "long", "float", "double"}
_SIGNS = {"signed", "unsigned"}
_MODIFIERS = {"const", "volatile", "struct", "union", "enum", "class", "typename"}
KEYWORDS = _FUNDAMENTAL | _SIGNS | _MODIFIERS

_TRAILING_NAME = re.compile(r"(.*[ *&>])([A-Za-z_]\w*)", re.ASCII)
_PLAUSIBLE = re.compile(r"[A-Za-z_][\w *&()\[\]<>,:.+/-]{0,2000}", re.ASCII)
_PLAIN = re.compile(r"(const )?(\w+) *(\*)?")  # most types, which need no parser
_CONVENTION = re.compile(r"\( ?(?:[A-Z_][A-Z0-9_]*|__\w+) ?(?=\* *\w* ?\) ?\()")
_NOISE = re.compile(r"\b(?:__restrict(?:__)?|restrict|__device_builtin__|register)\b")
_MOST_LEVELS = 40


class _UnsupportedError(Exception):
    """C++ that the schema has no type for."""


def parse_declarator(text: str) -> tuple[str | None, CType]:
    """The name, if there is one, and the type; a garbled type is unknown, and keeps its text."""
    text = _NOISE.sub("", _CONVENTION.sub("(", text)).strip()
    split = _TRAILING_NAME.fullmatch(text)
    # Most declarators end in their name. Without it they repeat, and are parsed only once.
    if split and split[2] not in KEYWORDS and not _MODIFIERS.issuperset(split[1].split()):
        return split[2], parse_type(split[1].strip())
    return _parse(text) or (None, UnknownType(text))


def parse_type(text: str) -> CType:
    parsed = _parse(text)
    return parsed[1] if parsed and parsed[0] is None else UnknownType(text)


@lru_cache(maxsize=4096)
def _parse(text: str) -> tuple[str | None, CType] | None:
    if not _PLAUSIBLE.fullmatch(text) or sum(map(text.count, "*[(<")) > _MOST_LEVELS:
        return None
    if (plain := _PLAIN.fullmatch(text)) and plain[2] not in KEYWORDS:
        named = Named(plain[2], const=bool(plain[1]))
        return None, Pointer(named) if plain[3] else named
    try:
        # As a parameter, a declarator may go without a name. The second keeps `void` a type.
        (function,) = parse_string(f"void f({text}, int);").namespace.functions
        parameter, _ = function.parameters
        return parameter.name, _convert(parameter.type)
    except (CxxParseError, ValueError, _UnsupportedError):
        return None


def _convert(ctype: object) -> CType:
    match ctype:
        case cxx.Type():
            return _named(ctype)
        case cxx.Pointer():
            return Pointer(_convert(ctype.ptr_to), const=ctype.const)
        case cxx.Reference(ref_to=target) | cxx.MoveReference(moveref_to=target):
            return Pointer(_convert(target), reference=True)
        case cxx.Array():
            bound = compact(ctype.size.format()) if ctype.size else None
            if bound and re.fullmatch(r"[1-9][0-9]{0,15}|0", bound):
                return Array(_convert(ctype.array_of), int(bound))
            return Array(_convert(ctype.array_of), None, bound)
        case cxx.FunctionType():
            params = [Param(_checked(each.name), _convert(each.type)) for each in ctype.parameters]
            return FunctionType(_convert(ctype.return_type), params, ctype.vararg)
    raise _UnsupportedError


def _checked(name: str | None) -> str | None:
    if name and len(name) > 200:
        raise _UnsupportedError
    return name


def _named(ctype: cxx.Type) -> Named:
    *scope, last = ctype.typename.segments
    if isinstance(last, cxx.FundamentalSpecifier):
        return Named(_builtin(last.name.split()), ctype.const)
    if not isinstance(last, cxx.NameSpecifier):
        raise _UnsupportedError
    arguments = [each.format() for each in last.specialization.args] if last.specialization else []
    # Records are filed under their last name; only the standard library's keep their scope.
    prefix = "std::" if scope and scope[0].format() == "std" else ""
    named = Named(prefix + last.name, ctype.const, arguments=arguments)
    match ctype.typename.classkey:
        case "struct" | "union" | "enum" as keyword:
            named.keyword = keyword
    return named


def _builtin(words: list[str]) -> str:
    """The one spelling that the schema has for `long unsigned int` and its like."""
    size = [word for word in words if word not in _SIGNS and word != "int"]
    if size and not (len(size) == 1 or sorted(size) in (["long", "long"], ["double", "long"])):
        raise _UnsupportedError
    base = " ".join(sorted(size, reverse=True)) or "int"
    if "unsigned" in words:
        return f"unsigned {base}"
    return "signed char" if "signed" in words and base == "char" else base
