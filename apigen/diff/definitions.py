"""A symbol's definition as C, with what the schema knows of its layout in comments."""

from collections.abc import Iterator

from apigen.schema import (
    Constant,
    Enum,
    Enumerator,
    Field,
    Function,
    InlineRecord,
    Struct,
    Symbol,
    Typedef,
    spell,
    spell_function,
    walk_fields,
)

_INDENT = "    "


def definition(symbol: Symbol, member: str | None = None) -> list[str]:
    """The lines of a definition, or of one enumerator or field in it."""
    match symbol:
        case Function():
            return [f"{spell_function(each)};" for each in (symbol, *symbol.overloads)]
        case Struct() if member:
            path = next(each for each in walk_fields(symbol.fields) if each.path == member)
            return list(_field(path.field, path.offset, ""))
        case Struct():
            fields = _fields(symbol.fields, 0, _INDENT)
            return [f"{symbol.kind} {symbol.name} {{  // {_layout(symbol)}", *fields, "};"]
        case Enum() if member:
            return [_enumerator(each) for each in symbol.members if each.name == member]
        case Enum():
            members = [f"{_INDENT}{_enumerator(each)}," for each in symbol.members]
            return [f"enum {symbol.name} {{", *members, "};"]
        case Typedef(macro=True):
            return [f"#define {symbol.name} {spell(symbol.type)}"]
        case Typedef():
            return [f"typedef {spell(symbol.type, symbol.name)};"]
    return [_macro(symbol)] if isinstance(symbol, Constant) else []


def _layout(struct: Struct) -> str:
    if struct.size is None:
        return "layout unknown: fields may be missing" + ("" if struct.ordered else " or misplaced")
    return f"{struct.size} bytes, aligned to {struct.align}"


def _fields(fields: list[Field], base: int | None, indent: str) -> Iterator[str]:
    for field in fields:
        offset = None if base is None or field.offset is None else base + field.offset
        yield from _field(field, offset, indent)


def _field(field: Field, offset: int | None, indent: str) -> Iterator[str]:
    where = "" if offset is None else f"  // offset {offset}"
    if isinstance(field.type, InlineRecord):
        yield f"{indent}{field.type.kind} {{{where}"
        yield from _fields(field.type.fields, offset, indent + _INDENT)
        yield f"{indent}}} {field.name};" if field.name else f"{indent}}};"
    else:
        bits = "" if field.bits is None else f" : {field.bits}"
        yield f"{indent}{spell(field.type, field.name)}{bits};{where}"


def _enumerator(member: Enumerator) -> str:
    return member.name if member.value is None else f"{member.name} = {member.value}"


def _macro(constant: Constant) -> str:
    value = "" if constant.value is None else str(constant.value)
    text = constant.text or value
    remark = f"  // {value}" if value and value != text else ""
    return f"#define {constant.name} {text}{remark}".rstrip()
