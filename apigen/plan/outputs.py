"""Pointers to room that the binding makes, and whose contents it returns."""

from msgspec import Struct

from apigen.schema import CType, Shape

from .hints import ADDRESS, BYTES, LIST, NONE, STR
from .parameters import Count, Parameter, Planned, Size


class Out(Struct, frozen=True):
    """One value. An item that is `void` stands for an address."""

    item: CType


class InOut(Struct, frozen=True):
    item: CType
    optional: bool


class OutItems(Struct, frozen=True):
    """Room for `size` items, of which the first `used` are returned."""

    item: CType
    size: Size
    used: Count | None


class OutBytes(Struct, frozen=True):
    size: Size


class OutText(Struct, frozen=True):
    size: Size


class Borrowed(Struct, frozen=True):
    """The library's own array, which is copied."""

    item: CType
    size: Size


Output = Out | InOut | OutItems | OutBytes | OutText | Borrowed


def out(parameter: Parameter) -> Planned[Output]:
    item, types = parameter.target, parameter.types
    is_void = types.shapes.shape(item) is Shape.VOID
    return Planned(Out(item), gives=ADDRESS if is_void else types.returned(item))


def fill_count(parameter: Parameter) -> Planned[Output]:
    return Planned(Out(parameter.target))


def inout(parameter: Parameter) -> Planned[Output]:
    item, types = parameter.target, parameter.types
    if parameter.role.optional:
        return Planned(InOut(item, True), types.takes(item) | NONE, types.gives(item) | NONE)
    return Planned(InOut(item, False), types.takes(item), types.gives(item))


def array(parameter: Parameter) -> Planned[Output]:
    role, item, size = parameter.role, parameter.target, parameter.size("capacity")
    if parameter.types.shapes.builtin(item) == "char":
        return Planned(OutBytes(size), gives=BYTES)
    counted_by = role.length.param if role.kind == "fill" and role.length else role.filled
    used = parameter.count(counted_by) if counted_by else None
    return Planned(OutItems(item, size, used), gives=LIST[parameter.types.gives(item)])


def text(parameter: Parameter) -> Planned[Output]:
    return Planned(OutText(parameter.size("capacity")), gives=STR)


def borrowed(parameter: Parameter) -> Planned[Output]:
    item = parameter.types.shapes.pointee(parameter.target) or parameter.target
    return Planned(Borrowed(item, parameter.size()), gives=LIST[parameter.types.gives(item)])
