"""What every kind of argument is planned from: a C parameter among its neighbours."""

from __future__ import annotations

from typing import Generic, Literal, TypeVar

from msgspec import Struct

from apigen.schema import Function, Length, Param, Role, Shape

from .hints import Hint
from .names import parameter_names
from .types import Types

Kind_co = TypeVar("Kind_co", covariant=True)
# Any number of a formula, one that measures an input, or one that says how much room to make.
Measure = Literal["number", "count", "capacity"]
_LARGEST = 0xFFFFFFFF  # as a size's default, it means "all there is"


class Planned(Struct, Generic[Kind_co], frozen=True):
    """A kind of argument, with its type if the caller gives it, and if the call returns it."""

    kind: Kind_co
    takes: Hint | None = None
    gives: Hint | None = None


class Count(Struct, frozen=True):
    """The number in another argument: as given, or behind an in-and-out or an output pointer."""

    name: str
    held: Literal["value", "inout", "out"]


class OtherCall(Struct, frozen=True):
    """What another function of the checked layer returns for some of this call's arguments."""

    function: str
    arguments: tuple[str, ...]


class Size(Struct, frozen=True):
    """`count * times + plus`; a `block` of (rows, pitch) adds `pitch * (rows - 1)`.

    With `per`, it is `count / per`, rounded up. A count that equals `unlimited` states no size.
    """

    count: Count | OtherCall | None = None
    times: int = 1
    plus: int = 0
    block: tuple[Count, Count] | None = None
    per: Count | None = None
    unlimited: int | None = None


class Parameter:
    """`target` is what it points to. `measure` is set once another's size is found to use it."""

    def __init__(self, name: str, param: Param, types: Types, siblings: list[Parameter]) -> None:
        self.name, self.param, self.types, self.siblings = name, param, types, siblings
        self.role = param.role or Role("unsure", writable=True)
        self.shape = types.shapes.shape(param.type)
        self.target = types.shapes.item(param.type)
        self.measure: Measure | None = None

    def sibling(self, c_name: str | None) -> Parameter:
        return next(each for each in self.siblings if each.param.name == c_name)

    def count(self, c_name: str | None, measure: Measure = "count") -> Count:
        other = self.sibling(c_name)
        if other.shape is Shape.POINTER:
            return Count(other.name, "inout" if other.role.kind == "inout" else "out")
        if other.measure != "capacity" and other.role.kind != "supplied":
            other.measure = measure
        return Count(other.name, "value")

    def size(self, measure: Measure = "count") -> Size:
        """Its role's length, which is zero where there is none."""
        length = self.role.length or Length()
        if getter := self.types.functions.get(length.function or ""):
            given = tuple(each.name for each in self.siblings[: len(getter.params) - 1])
            return Size(OtherCall(getter.name, given), length.times, length.plus)
        if length.param is None:
            return Size(plus=length.plus)
        if length.per:
            return Size(self.count(length.param), per=self.count(length.per))
        unlimited = _LARGEST if self.sibling(length.param).role.default == _LARGEST else None
        block = (self.count(length.rows), self.count(length.pitch)) if length.rows else None
        count = self.count(length.param, measure)
        return Size(count, length.times, length.plus, block, unlimited=unlimited)

    def stated_size(self, measure: Measure = "count") -> Size | None:
        return self.size(measure) if self.role.length else None


def parameters_of(function: Function, types: Types) -> list[Parameter]:
    found: list[Parameter] = []
    for name, param in zip(parameter_names(function), function.params, strict=True):
        found.append(Parameter(name, param, types, found))
    return found
