"""What to ask both the C compiler and the imported package."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from types import NoneType
from typing import Any, Literal, NamedTuple

from apigen.schema import (
    BUILTINS,
    Api,
    Array,
    Constant,
    CType,
    Enum,
    Field,
    FieldPath,
    InlineRecord,
    Named,
    Struct,
    Symbol,
    TypeIndex,
    walk_fields,
)
from apigen.schema.suffixes import is_version_of

# The probe has a macro of each of these names, and the inspector a function.
Question = Literal[
    "size", "alignment", "offset", "field_size", "bits", "integer_field", "real_field",
    "enumerator", "member", "integer", "real", "text", "no_value",
]  # fmt: skip

_CONSTANTS: dict[type, Question] = {
    int: "integer",
    float: "real",
    str: "text",
    NoneType: "no_value",
}
_REAL = ("float", "double")
_NOT_PLAIN_NUMBERS = ("void", "bool", "char", "long double")
_ABOUT = {
    "field_size": "size",
    "no_value": "value that Python can hold",
    "bits": "first bit and width",
    "integer_field": "value read from a fixed pattern",
    "real_field": "value read from a fixed pattern",
    **dict.fromkeys(("enumerator", "member", "integer", "real", "text"), "value"),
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


def facts_of(api: Api, siblings: Collection[str]) -> dict[Fact, object]:
    """Those of the API's own declarations, and of its copies whose owner is not a sibling.

    Each comes with the schema's answer, or None where it has none.
    """
    index = TypeIndex(api)
    symbols = (each for each in api.symbols() if each.owner not in ("external", *siblings))
    facts = (each for symbol in symbols for each in _of_symbol(symbol, index))
    macros = {each.name for each in api.constants}  # these hide an enumerator of their name
    return {
        fact: stated
        for fact, stated in facts
        if fact.c_name != fact.member or fact.member not in macros
    }


def _of_symbol(symbol: Symbol, index: TypeIndex) -> Iterator[tuple[Fact, object]]:
    name = symbol.name
    match symbol:
        case Struct():
            has_typedef = symbol.tag is None or not _is_only_tag(symbol, symbol.tag)
            c_name = name if has_typedef else f"{symbol.kind} {symbol.tag}"
            yield Fact("size", name, c_name), symbol.size
            yield Fact("alignment", name, c_name), symbol.align
            for found in _paths(symbol.fields, "", 0):
                for question, stated in _field_questions(found, index):
                    yield Fact(question, name, c_name, found.path), stated
        case Enum():
            # The members of another API's enum are no names of this module.
            asked: Question = "member" if symbol.owner else "enumerator"
            for member in symbol.members:
                yield Fact(asked, name, member.name, member.name), member.value
        case Constant(value=value) if not symbol.owner:
            stated = value.rstrip("\0") if isinstance(value, str) else value
            yield Fact(_CONSTANTS[type(value)], name, name), stated


def _is_only_tag(struct: Struct, tag: str) -> bool:
    """Whether a struct is named after its tag, or after a macro for a version of it."""
    return struct.name in (tag, f"{struct.kind}_{tag}") or is_version_of(tag, struct.name)


def _paths(fields: list[Field], prefix: str, base: int | None) -> Iterator[FieldPath]:
    """Every named field as C reaches it; in an array of nameless structs, those of the first."""
    for found in walk_fields(fields, prefix, base):
        yield found
        path, ctype = found.path, found.field.type
        while isinstance(ctype, Array) and ctype.length:
            path, ctype = f"{path}[0]", ctype.of
        if isinstance(ctype, InlineRecord) and path != found.path:
            yield from _paths(ctype.fields, f"{path}.", found.offset)


def _field_questions(found: FieldPath, index: TypeIndex) -> Iterator[tuple[Question, object]]:
    _, offset, field = found
    if field.bits is not None:
        yield "bits", None if offset is None else [8 * offset + field.bit_offset, field.bits]
    else:
        yield "offset", offset
        if field.size:
            yield "field_size", field.size
    # Reading a number tells signed from unsigned, and an integer from a float of its size.
    number = _number_type(field.type, index)
    if number and number not in _NOT_PLAIN_NUMBERS:
        yield "real_field" if number in _REAL else "integer_field", None


def _number_type(ctype: CType, index: TypeIndex) -> str | None:
    resolved = index.resolve(ctype)
    return resolved.name if isinstance(resolved, Named) and resolved.name in BUILTINS else None


def mismatches(answers: Iterable[tuple[Fact, Any, Mapping[str, Any]]]) -> Iterator[str]:
    """What the package lacks is told once, and not again for each of its members."""
    told = set()
    for fact, wanted, result in answers:
        found, error = result.get("value", 0), result.get("error")
        if error is None:
            if found < wanted if fact.question == "alignment" else found != wanted:
                yield f"{fact} is {wanted!r} in C, and {found!r} in the package"
        elif (fact.name, error) not in told:
            told.add((fact.name, error))
            yield f"{fact} is {wanted!r} in C, and the package has none ({error})"
