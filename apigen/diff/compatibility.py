"""How well a new C type stands in for an old one, with typedefs resolved."""

from enum import IntEnum
from typing import Literal

from apigen.schema import (
    BUILTINS,
    Array,
    CType,
    Enum,
    Field,
    FunctionType,
    InlineRecord,
    Named,
    Pointer,
    Struct,
    UnknownType,
)
from apigen.schema.types import STANDARD_TYPEDEFS

from .change import Breaks
from .compared_api import ComparedApi

# Whether the user's code only supplies a value of the type, only receives one, or may do either.
Flow = Literal["supplied", "received", "either"]

_FLOATS = {"float", "double", "long double"}


class Compatibility(IntEnum):
    """Ordered so that a whole is as compatible as the `max` of its parts."""

    SAME = 0
    UNKNOWN = 1  # a side does not say what the type is
    HARMLESS = 2  # another type, which old code accepts as it is
    SOURCE = 3  # the same bytes, but old code may not compile
    BINARY = 4  # other bytes

    @property
    def breaks(self) -> Breaks | None:
        if self is Compatibility.BINARY:
            return "both"
        return "source" if self is Compatibility.SOURCE else None


class TypeComparer:
    """Compares a type of the old side with one of the new."""

    def __init__(self, old: ComparedApi, new: ComparedApi) -> None:
        self._old, self._new = old, new
        # DITA pages double the `*` after some type names, and drop the `const` before others.
        # Two sets of them do so alike, but text may have been copied from any.
        dita = {side for side in (old, new) if "dita" in side.layouts}
        text = {side for side in (old, new) if "text" in side.layouts}
        self._misprinters = text | dita if len(dita) == 1 else text
        self._comparing: set[tuple[int, int]] = set()

    def compare(self, old: CType, new: CType, flow: Flow = "either") -> Compatibility:
        # A name that links the two has its own entry if it changed: one cause, one entry.
        if isinstance(old, Named) and isinstance(new, Named) and old.name == new.name:
            return Compatibility.SAME
        before, after = self._old.names_of(old), self._new.names_of(new)
        if (before | self._new.names_of(old)) & after or before & self._old.names_of(new):
            return Compatibility.SAME
        return self.compare_definitions(old, new, flow)

    def compare_definitions(self, old: CType, new: CType, flow: Flow = "either") -> Compatibility:
        """As `compare`, whatever the two types are called."""
        key = id(old), id(new)
        if key in self._comparing:  # a type that refers to itself
            return Compatibility.SAME
        self._comparing.add(key)
        try:
            return self._definitions(_define(self._old, old), _define(self._new, new), flow)
        finally:
            self._comparing.remove(key)

    def compare_parameters(self, old: CType, new: CType, flow: Flow) -> Compatibility:
        """As `compare`, where an array is a pointer."""
        return self.compare(_decayed(old), _decayed(new), flow)

    def _definitions(self, old: "_Definition", new: "_Definition", flow: Flow) -> Compatibility:
        match old, new:
            case (UnknownType(), _) | (_, UnknownType()):
                return Compatibility.UNKNOWN
            case Pointer() as before, Pointer() as after:
                return self._pointers(before, after, flow)
            case Array() as before, Array() as after:
                lengths = {before.length, after.length} - {None}
                return (
                    Compatibility.BINARY if len(lengths) > 1 else self.compare(before.of, after.of)
                )
            case FunctionType() as before, FunctionType() as after:
                return self._functions(before, after)
            case (Struct() | InlineRecord()) as before, (Struct() | InlineRecord()) as after:
                return self._records(before, after)
            case (Named(keyword=str()) as opaque, Struct() as struct) | (
                Struct() as struct,
                Named(keyword=str()) as opaque,
            ) if struct.size is None or opaque.name == struct.tag:
                return Compatibility.UNKNOWN
            case (Named() | Enum()) as before, (Named() | Enum()) as after:
                return _scalars(before, after, flow)
        return Compatibility.BINARY

    def _pointers(self, old: Pointer, new: Pointer, flow: Flow) -> Compatibility:
        if old.reference != new.reference:
            return Compatibility.SOURCE
        if self._may_be_misprinted(old.to, new.to):
            return Compatibility.UNKNOWN
        before, after = self._old.index.resolve(old.to), self._new.index.resolve(new.to)
        if _is_void(before) != _is_void(after):
            target = _loosened(_is_void(after), flow)
        else:
            target = self.compare(old.to, new.to)
        was_const, is_const = self._old.index.is_const(before), self._new.index.is_const(after)
        if was_const != is_const:
            dropped = (self._new if was_const else self._old) in self._misprinters
            return max(target, Compatibility.UNKNOWN if dropped else _loosened(is_const, flow))
        return target

    def _may_be_misprinted(self, old: CType, new: CType) -> bool:
        """Whether the pages point to a pointer where the other side points to the type itself."""
        for side, printed, other in (self._old, old, new), (self._new, new, old):
            match printed, other:
                case Pointer(to=Named(name=name)), Named() if name not in BUILTINS:
                    names = self._old.names_of(other) | self._new.names_of(other)
                    return side in self._misprinters and name in names
        return False

    def _functions(self, old: FunctionType, new: FunctionType) -> Compatibility:
        if len(old.params) != len(new.params) or old.variadic != new.variadic:
            return Compatibility.BINARY
        pairs = zip(old.params, new.params, strict=True)
        params = [
            self.compare_parameters(before.type, after.type, "either") for before, after in pairs
        ]
        return max([self.compare(old.returns, new.returns), *params])

    def _records(self, old: Struct | InlineRecord, new: Struct | InlineRecord) -> Compatibility:
        both_named = isinstance(old, Struct) and isinstance(new, Struct)
        least = Compatibility.SOURCE if both_named else Compatibility.SAME
        if old.size is None or new.size is None:
            return max(least, Compatibility.UNKNOWN)
        if (old.size, len(old.fields)) != (new.size, len(new.fields)):
            return Compatibility.BINARY
        parts = [least]
        positions = {each.name: _position(each) for each in new.fields if each.name}
        for before, after in zip(old.fields, new.fields, strict=True):
            namesake = positions.get(before.name or "", _position(after))
            if not _position(before) == _position(after) == namesake:
                return Compatibility.BINARY
            parts.append(self.compare(before.type, after.type))
            parts.append(Compatibility.SAME if before.name == after.name else Compatibility.SOURCE)
        return max(parts)


_Definition = CType | Struct | Enum


def _define(side: ComparedApi, ctype: CType) -> _Definition:
    """What a type is; unknown for a name that the side uses and does not declare."""
    if target := side.index.target(ctype):
        return target
    resolved = side.index.resolve(ctype)
    if not isinstance(resolved, Named):
        return resolved
    if resolved.name in BUILTINS:
        return Named(STANDARD_TYPEDEFS.get(resolved.name, resolved.name))
    if resolved.keyword == "enum":
        return Enum(name=resolved.name)
    return resolved if resolved.keyword else UnknownType(resolved.name)


def _position(field: Field) -> tuple[int | None, int, int | None]:
    return field.offset, field.bit_offset, field.bits


def _scalars(old: Named | Enum, new: Named | Enum, flow: Flow) -> Compatibility:
    if old.name == new.name:
        return Compatibility.SAME
    before, after = _storage(old), _storage(new)
    if before not in BUILTINS or after not in BUILTINS or {before, after} & _FLOATS:
        return Compatibility.BINARY
    if BUILTINS[before] != BUILTINS[after]:
        return Compatibility.BINARY
    if isinstance(old, Enum) != isinstance(new, Enum):
        return _loosened(isinstance(old, Enum), flow)
    same_sign = before.startswith("unsigned") == after.startswith("unsigned")
    interchangeable = isinstance(old, Named) and same_sign and flow != "either"
    return Compatibility.HARMLESS if interchangeable else Compatibility.SOURCE


def _storage(scalar: Named | Enum) -> str:
    """The built-in type that holds a scalar."""
    return (scalar.underlying or "int") if isinstance(scalar, Enum) else scalar.name


def _loosened(accepts_more: bool, flow: Flow) -> Compatibility:
    """A type may accept more where code supplies it, and promise more where code receives it."""
    return (
        Compatibility.HARMLESS
        if flow == ("supplied" if accepts_more else "received")
        else Compatibility.SOURCE
    )


def _decayed(ctype: CType) -> CType:
    return Pointer(ctype.of) if isinstance(ctype, Array) else ctype


def _is_void(ctype: CType) -> bool:
    return isinstance(ctype, Named) and ctype.name == "void"
