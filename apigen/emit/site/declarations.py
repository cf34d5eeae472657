"""Symbols written out as source text, broken into lines for reading."""

from collections.abc import Iterator
from itertools import pairwise

from apigen.diagnostics import counted
from apigen.schema import (
    Constant,
    Enum,
    Field,
    Function,
    FunctionType,
    InlineRecord,
    Param,
    Pointer,
    Struct,
    Symbol,
    Typedef,
    spell,
    spell_function,
)

_WIDTH = 80
_INDENT = "    "


def declaration(symbol: Symbol) -> str:
    """The C or C++ declaration of a function, typedef, constant or struct."""
    match symbol:
        case Function():
            return _function(symbol)
        case Typedef(macro=True):
            return f"#define {symbol.name} {spell(symbol.type)}"
        case Typedef():
            line = f"typedef {spell(symbol.type, symbol.name)};"
            return break_parameters(line) if callback(symbol) else line
        case Constant():
            value = "/* unknown */" if symbol.value is None else symbol.value
            return f"#define {symbol.name} {symbol.text or value}"
        case Struct():
            head = " ".join(filter(None, ["typedef", symbol.kind, symbol.tag, "{"]))
            if symbol.tag == symbol.name:
                return "\n".join([head.removeprefix("typedef "), *_fields(symbol.fields), "};"])
            return "\n".join([head, *_fields(symbol.fields), f"}} {symbol.name};"])
    return symbol.name


def gist(symbol: Symbol) -> str:
    """A few facts to list a symbol by, where it has no brief."""
    match symbol:
        case Function():
            return f"({', '.join(param.name or spell(param.type) for param in symbol.params)})"
        case Struct(size=int(size)):
            return counted(size, "byte")
        case Enum():
            return counted(len(symbol.members), "value")
        case Typedef():
            return spell(symbol.type)
        case Constant(value=value) if value is not None:
            return f"= {value}"
    return ""


def callback(typedef: Typedef) -> FunctionType | None:
    """The function type that a typedef names or points to."""
    ctype = typedef.type.to if isinstance(typedef.type, Pointer) else typedef.type
    return ctype if isinstance(ctype, FunctionType) else None


def parameters(symbol: Symbol) -> list[Param]:
    """The parameters of a function or a callback type."""
    if isinstance(symbol, Typedef) and (function := callback(symbol)):
        return function.params
    return symbol.params if isinstance(symbol, Function) else []


def field_declaration(field: Field) -> str:
    return spell(field.type, field.name) + ("" if field.bits is None else f" : {field.bits}")


def break_parameters(signature: str) -> str:
    """A C or Python signature, with one parameter to a line if it is too long for one."""
    if len(signature) <= _WIDTH:
        return signature
    cuts: list[int] = []
    longest: list[int] = []
    depth = 0
    for position, character in enumerate(signature):
        depth += character in "([{<"
        if depth == 1 and character in "(,)":
            cuts = [position] if character == "(" else [*cuts, position]
            if character == ")" and len(cuts) >= max(len(longest), 2):
                longest = cuts
        depth -= depth > 0 and character in ")]}>"
    if not longest:
        return signature
    spans = pairwise(longest)
    lines = ",\n".join(_INDENT + signature[start + 1 : end].strip() for start, end in spans)
    return f"{signature[: longest[0] + 1]}\n{lines}\n{signature[longest[-1] :]}"


def _function(function: Function) -> str:
    template = "" if function.template is None else f"template <{function.template}> "
    line = " ".join([*function.qualifiers, spell_function(function).removeprefix(template)])
    return (template and template.rstrip() + "\n") + break_parameters(line + ";")


def _fields(fields: list[Field], indent: str = _INDENT) -> Iterator[str]:
    for field in fields:
        if isinstance(field.type, InlineRecord):
            yield f"{indent}{field.type.kind} {{"
            yield from _fields(field.type.fields, indent + _INDENT)
            yield f"{indent}}} {field.name};" if field.name else f"{indent}}};"
        else:
            aligned = f"alignas({field.align}) " if field.align else ""
            yield f"{indent}{aligned}{field_declaration(field)};"
