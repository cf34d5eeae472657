"""Pointers to what the caller supplies."""

from typing import Literal

from msgspec import Struct

from apigen.schema import CType, Shape

from . import hints
from .hints import ARRAY_LIKE, MEMORY, NONE, STR, Hint
from .parameters import Parameter, Planned, Size


class Memory(Struct, frozen=True):
    """An address of at least `size` bytes.

    C takes it as a `pointer`, or as an integer: a `device` address, or a `unified` one.
    """

    space: Literal["pointer", "device", "unified"]
    size: Size | None = None
    writable: bool = False


class Image(Struct, frozen=True):
    """A module's code, which is given a NUL if it is text."""

    size: Size | None = None


class String(Struct, frozen=True):
    pass


class KernelArguments(Struct, frozen=True):
    pass


class LaunchExtra(Struct, frozen=True):
    pass


class Reference(Struct, frozen=True):
    """One value. A struct is passed in place."""

    item: CType


class Items(Struct, frozen=True):
    """An array of at least `size` items. Without a type they are options: numbers, or memory."""

    item: CType | None
    size: Size
    optional: bool


class Strings(Struct, frozen=True):
    """An array of at least `size` strings."""

    size: Size
    optional: bool


class Blocks(Struct, frozen=True):
    """An array of pointers, each to as many bytes as its item of the argument `sizes` says."""

    item: CType
    size: Size
    sizes: str
    writable: bool


class RawPointer(Struct, frozen=True):
    """The raw layer's typed pointer. One that `is_single` must have room for an item."""

    item: CType
    is_single: bool
    writable: bool


Input = (
    Memory
    | Image
    | String
    | KernelArguments
    | LaunchExtra
    | Reference
    | Items
    | Strings
    | Blocks
    | RawPointer
)


def memory(parameter: Parameter) -> Planned[Input]:
    role, size = parameter.role, parameter.stated_size()
    if parameter.shape is not Shape.ADDRESS:
        return Planned(Memory("pointer", size, role.writable), MEMORY)
    if role.device:
        return Planned(Memory("device", size, role.writable), Hint("DeviceMemory"))
    return Planned(Memory("unified", size, role.writable), MEMORY)


def image(parameter: Parameter) -> Planned[Input]:
    return Planned(Image(parameter.stated_size()), STR | MEMORY)


def string(parameter: Parameter) -> Planned[Input]:
    return Planned(String(), hints.TEXT)


def kernel_arguments(parameter: Parameter) -> Planned[Input]:
    return Planned(KernelArguments(), hints.KERNEL_ARGUMENTS)


def launch_extra(parameter: Parameter) -> Planned[Input]:
    return Planned(LaunchExtra(), hints.LAUNCH_EXTRA)


def reference(parameter: Parameter) -> Planned[Input]:
    role, takes = parameter.role, parameter.types.takes(parameter.target)
    is_nullable = role.optional or role.default == 0
    return Planned(Reference(parameter.target), takes | NONE if is_nullable else takes)


def array(parameter: Parameter) -> Planned[Input]:
    role, item, types = parameter.role, parameter.target, parameter.types
    takes = ARRAY_LIKE[types.takes(item)] | NONE
    if role.sizes:
        sizes = parameter.sibling(role.sizes).name
        return Planned(Blocks(item, parameter.size(), sizes, role.writable), takes)
    if types.is_text(item):
        return Planned(Strings(parameter.size(), role.optional), ARRAY_LIKE[hints.TEXT] | NONE)
    is_option = types.shapes.shape(item) is Shape.POINTER
    return Planned(Items(None if is_option else item, parameter.size(), role.optional), takes)


def raw(parameter: Parameter) -> Planned[Input]:
    """Any pointer of the raw layer, which knows no lengths and returns no outputs."""
    role, target, shapes = parameter.role, parameter.target, parameter.types.shapes
    if shapes.pointee(parameter.param.type) is None:
        return Planned(Memory("unified"), MEMORY)
    if role.kind == "kernel_arguments":
        return kernel_arguments(parameter)
    is_input = role.kind in ("image", "memory") and not role.writable
    writable = not (is_input or shapes.is_const(target))
    is_text = parameter.types.is_text(parameter.param.type)
    if is_text and not writable:
        return Planned(Image(), STR | MEMORY)
    if is_text or shapes.shape(target) in (Shape.VOID, Shape.OPAQUE):
        return Planned(Memory("pointer", writable=writable), MEMORY)
    is_single = role.kind in ("in", "out", "inout", "fill_count")
    return Planned(RawPointer(target, is_single, writable), MEMORY)
