"""What to ask both the C compiler and the imported package. The schema only supplies the names."""

from collections.abc import Collection, Iterator, Sequence
from typing import Literal, NamedTuple

from apigen.schema import (
    BUILTINS,
    Api,
    Array,
    Constant,
    CType,
    Enum,
    Field,
    InlineRecord,
    Named,
    Struct,
    Symbol,
    TypeIndex,
)

# The probe has a macro of each of these names, and the inspector a function.
Question = Literal[
    "size", "alignment", "offset", "field_size", "bits", "integer_field", "real_field",
    "enumerator", "integer", "real", "text",
]  # fmt: skip

_REAL = ("float", "double")
_NOT_PLAIN_NUMBERS = ("void", "bool", "char", "long double")
_ABOUT = {
    "field_size": "size",
    "bits": "first bit and width",
    "integer_field": "value read from a fixed pattern",
    "real_field": "value read from a fixed pattern",
    **dict.fromkeys(("enumerator", "integer", "real", "text"), "value"),
}


class Fact(NamedTuple):
    """A question about `name`, which C spells `c_name`, or about its `member`."""

    question: Question
    name: str
    c_name: str
    member: str = ""

    def __str__(self) -> str:
        subject = f"{self.name}.{self.member}" if self.member else self.name
        return f"{subject}: {_ABOUT.get(self.question, self.question)}"


def facts_of(api: Api, siblings: Collection[str]) -> list[Fact]:
    """Those of the API's own declarations, and of its copies whose owner is not a sibling."""
    index = TypeIndex(api)
    facts: list[Fact] = []
    for symbol in api.symbols():
        if symbol.owner not in ("external", *siblings):
            facts += _of_symbol(symbol, index)
    return facts


def _of_symbol(symbol: Symbol, index: TypeIndex) -> Iterator[Fact]:
    match symbol:
        case Struct():
            has_typedef = symbol.tag is None or not _is_only_tag(symbol.name, symbol.tag)
            c_name = symbol.name if has_typedef else f"{symbol.kind} {symbol.tag}"
            yield Fact("size", symbol.name, c_name)
            yield Fact("alignment", symbol.name, c_name)
            for path, field in _paths(symbol.fields, ""):
                for question in _field_questions(field, index):
                    yield Fact(question, symbol.name, c_name, path)
        case Enum():
            yield from (Fact("enumerator", symbol.name, m.name, m.name) for m in symbol.members)
        case Constant(value=int()):
            yield Fact("integer", symbol.name, symbol.name)
        case Constant(value=float()):
            yield Fact("real", symbol.name, symbol.name)
        case Constant(value=str()):
            yield Fact("text", symbol.name, symbol.name)


def _is_only_tag(name: str, tag: str) -> bool:
    """Whether a struct is named after its tag, or after a macro for a version of it."""
    return tag == name or tag.removeprefix(f"{name}_v").isdecimal()


def _paths(fields: Sequence[Field], prefix: str) -> Iterator[tuple[str, Field]]:
    """Every named field as C reaches it; in an array of nameless structs, those of the first."""
    for field in fields:
        path, ctype = prefix + (field.name or ""), field.type
        if field.name:
            yield path, field
        while isinstance(ctype, Array) and ctype.length:
            path, ctype = f"{path}[0]", ctype.of
        if isinstance(ctype, InlineRecord):
            yield from _paths(ctype.fields, f"{path}." if field.name else prefix)


def _field_questions(field: Field, index: TypeIndex) -> Iterator[Question]:
    if field.bits is not None:
        yield "bits"
    else:
        yield "offset"
        if field.size:
            yield "field_size"
    # Reading a number tells signed from unsigned, and an integer from a float of its size.
    number = _number_type(field.type, index)
    if number and number not in _NOT_PLAIN_NUMBERS:
        yield "real_field" if number in _REAL else "integer_field"


def _number_type(ctype: CType, index: TypeIndex) -> str | None:
    resolved = index.resolve(ctype)
    return resolved.name if isinstance(resolved, Named) and resolved.name in BUILTINS else None
