"""Looking up an API's types by name, and walking through them."""

from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from .model import Api, Constant, Enum, Function, Struct, Symbol, Typedef
from .types import Array, CType, Field, FunctionType, InlineRecord, Named, Pointer

Declaration = Struct | Enum | Typedef


class TypeIndex:
    """The types that one API declares or embeds. They must not change while it is in use."""

    def __init__(self, api: Api) -> None:
        tagged: list[Struct | Enum] = [*api.structs, *api.enums]
        self._by_tag: dict[str, Declaration] = {each.tag or each.name: each for each in tagged}
        self._by_name: dict[str, Declaration] = {each.name: each for each in api.typedefs}
        self._by_name.update((each.name, each) for each in tagged)
        self._chains: dict[str, list[Typedef]] = {}
        self._resolved: dict[tuple[str, bool], CType | None] = {}

    def declaration(self, ctype: CType) -> Declaration | None:
        """What a named type refers to; None for a built-in, an opaque struct or any other type."""
        if not isinstance(ctype, Named):
            return None
        if ctype.keyword:
            found = self._by_tag.get(ctype.name) or self._by_name.get(ctype.name)
            return None if isinstance(found, Typedef) else found
        return self._by_name.get(ctype.name) or self._by_tag.get(ctype.name)

    def typedef_chain(self, ctype: CType) -> list[Typedef]:
        """The typedefs that stand between a type's name and what it is, outermost first."""
        if not isinstance(ctype, Named) or ctype.keyword:
            return []
        if (name := ctype.name) not in self._chains:
            chain: dict[str, Typedef] = {}
            while isinstance(found := self.declaration(ctype), Typedef) and found.name not in chain:
                chain[found.name] = found
                ctype = found.type
            self._chains[name] = list(chain.values())
        return self._chains[name]

    def resolve(self, ctype: CType) -> CType:
        """The type with its outermost typedefs removed; their `const` is kept."""
        if not isinstance(ctype, Named) or ctype.keyword:
            return ctype
        if (key := (ctype.name, ctype.const)) not in self._resolved:
            self._resolved[key] = self._resolve(ctype)
        return self._resolved[key] or ctype

    def _resolve(self, named: Named) -> CType | None:
        """None if it names no typedef."""
        if not (chain := self.typedef_chain(named)):
            return None
        resolved = chain[-1].type
        if isinstance(resolved, (Named, Pointer)) and not resolved.const:
            for step in (named, *[typedef.type for typedef in chain]):
                if isinstance(step, Named) and step.const:
                    return replace(resolved, const=True)
        return resolved

    def target(self, ctype: CType) -> Struct | Enum | None:
        """The struct, union or enum that a type is, through any typedefs."""
        found = self.declaration(self.resolve(ctype))
        return None if isinstance(found, Typedef) else found

    def is_const(self, ctype: CType) -> bool:
        resolved = self.resolve(ctype)
        return isinstance(resolved, Named | Pointer) and resolved.const


class FieldPath(NamedTuple):
    """A field as C code reaches it (`res.linear.devPtr`), with its offset in the outer struct."""

    path: str
    offset: int | None
    field: Field


def walk_fields(fields: list[Field], prefix: str = "", base: int | None = 0) -> Iterator[FieldPath]:
    """Every named field, those inside inline records too, parents first."""
    for field in fields:
        offset = None if base is None or field.offset is None else base + field.offset
        if field.name:
            yield FieldPath(prefix + field.name, offset, field)
        if isinstance(field.type, InlineRecord):
            inner = f"{prefix}{field.name}." if field.name else prefix
            yield from walk_fields(field.type.fields, inner, offset)


def enumerator_values(api: Api) -> dict[str, int]:
    """The enumerators whose values are known."""
    members = (member for enum in api.enums for member in enum.members)
    return {each.name: each.value for each in members if each.value is not None}


def declared_names(api: Api) -> set[str]:
    """The name of every declaration and enumerator."""
    members = {member.name for enum in api.enums for member in enum.members}
    return members | {symbol.name for symbol in api.symbols()}


def further_names(symbol: Symbol) -> list[str]:
    """What else C calls a declaration: a function's exported symbols, or a type's tag."""
    if isinstance(symbol, Function):
        return [name for name in (symbol.symbol, symbol.per_thread_symbol) if name]
    return [symbol.tag] if isinstance(symbol, Struct | Enum) and symbol.tag else []


def definition(symbol: Symbol) -> CType:
    """A declaration as one type to walk; `void` for an enum, or a constant without a cast."""
    match symbol:
        case Function():
            return FunctionType(symbol.returns, symbol.params)
        case Struct():
            return InlineRecord(symbol.kind, symbol.fields)
        case Typedef(type=ctype) | Constant(type=ctype) if ctype is not None:
            return ctype
    return Named("void")


def walk_type(ctype: CType) -> Iterator[CType]:
    """A type and every type written inside it. Names are not followed."""
    yield ctype
    match ctype:
        case Pointer(to=inner) | Array(of=inner):
            yield from walk_type(inner)
        case FunctionType():
            yield from walk_type(ctype.returns)
            for param in ctype.params:
                yield from walk_type(param.type)
        case InlineRecord():
            for field in ctype.fields:
                yield from walk_type(field.type)
