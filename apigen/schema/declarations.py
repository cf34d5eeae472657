"""Symbols written out as source text, broken into lines for reading."""

from collections.abc import Iterator
from itertools import pairwise

from .index import walk_fields
from .model import Constant, Enum, Enumerator, Function, Struct, Symbol, Typedef
from .spelling import spell, spell_function
from .types import Field, FunctionType, InlineRecord, Param, Pointer

_WIDTH = 80
_INDENT = "    "


def declaration(symbol: Symbol, *, remarks: bool = False, wrap: bool = True) -> str:
    """A symbol in C or C++. `remarks` adds sizes, offsets and values in comments."""
    wrapped = break_parameters if wrap else str
    match symbol:
        case Function():
            template = "" if symbol.template is None else f"template <{symbol.template}> "
            line = " ".join([*symbol.qualifiers, spell_function(symbol).removeprefix(template)])
            return (template and template.rstrip() + "\n") + wrapped(line + ";")
        case Typedef(macro=True):
            return f"#define {symbol.name} {spell(symbol.type)}"
        case Typedef():
            line = f"typedef {spell(symbol.type, symbol.name)};"
            return wrapped(line) if callback(symbol) else line
        case Constant(text=text, value=value):
            text = text or ("/* unknown */" if value is None else str(value))
            adds = value is not None and str(value) != text and str(value).isprintable()
            remark = f"  // {value}" if remarks and adds else ""
            return f"#define {symbol.name} {text}{remark}"
        case Struct():
            fields = _fields(symbol.fields, 0 if remarks else None, _INDENT)
            return _tagged(symbol, symbol.kind, f"  // {_size(symbol)}" if remarks else "", fields)
        case Enum():
            members = (f"{_INDENT}{_enumerator(each)}," for each in symbol.members)
            return _tagged(symbol, "enum", "", members)
    return symbol.name


def member_declaration(symbol: Symbol, member: str) -> str:
    """One enumerator, or one field by its path, with its offset."""
    if isinstance(symbol, Enum):
        return "".join(_enumerator(each) for each in symbol.members if each.name == member)
    paths = walk_fields(symbol.fields if isinstance(symbol, Struct) else [])
    path = next(each for each in paths if each.path == member)
    return "\n".join(_field(path.field, path.offset, ""))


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


def _tagged(symbol: Struct | Enum, keyword: str, remark: str, body: Iterator[str]) -> str:
    head = " ".join(filter(None, [keyword, symbol.tag, "{"])) + remark
    if symbol.tag == symbol.name:
        return "\n".join([head, *body, "};"])
    return "\n".join([f"typedef {head}", *body, f"}} {symbol.name};"])


def _size(struct: Struct) -> str:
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
        aligned = f"alignas({field.align}) " if field.align else ""
        yield f"{indent}{aligned}{field_declaration(field)};{where}"


def _enumerator(member: Enumerator) -> str:
    return member.name if member.value is None else f"{member.name} = {member.value}"
