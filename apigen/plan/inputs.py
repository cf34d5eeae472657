"""Pointers to what the caller supplies."""

from typing import Literal

from msgspec import Struct

from apigen.schema import CType, Shape

from . import hints
from .hints import ARRAY_LIKE, MEMORY, NONE, STR, Hint
from .parameters import Count, Parameter, Planned, Size


class Memory(Struct, frozen=True):
    """An address of at least `size` bytes.

    C takes it as a `pointer`, or as an integer: a `device` address, or a `unified` one. A `strided`
    one may have gaps. It need not be `writable` if an argument has the bits `read_only_if`.
    """

    space: Literal["pointer", "device", "unified"]
    size: Size | None = None
    writable: bool = False
    strided: bool = False
    read_only_if: tuple[Count, int] | None = None


class Image(Struct, frozen=True):
    """A module's code, which is given a NUL if it is text."""

    size: Size | None = None


class String(Struct, frozen=True):
    pass


class KernelArguments(Struct, frozen=True):
    """They are checked against the argument `kernel`, where that is known."""

    kernel: str | None = None


class LaunchExtra(Struct, frozen=True):
    pass


class Reference(Struct, frozen=True):
    """One value. A struct is passed in place."""

    item: CType


class Items(Struct, frozen=True):
    """An array of at least `size` items. Without a type they are options: numbers, or memory.

    An empty one is null, unless it is `never_null`. The caller's structs are `updated` afterwards.
    """

    item: CType | None
    size: Size
    optional: bool
    never_null: bool = False
    updated: bool = False


class OptionValues(Struct, frozen=True):
    """Options, of which those that the argument `keys` calls `buffers` are written to.

    `buffers` maps each such key to the key of its size.
    """

    size: Size
    keys: str
    buffers: dict[int, int]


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
    | OptionValues
    | Strings
    | Blocks
    | RawPointer
)


def memory(parameter: Parameter) -> Planned[Input]:
    role, size = parameter.role, parameter.stated_size()
    strided, flag = role.is_strided, role.read_only_if
    if parameter.shape is not Shape.ADDRESS:
        read_only_if = (parameter.count(flag.param), flag.mask) if flag else None
        return Planned(Memory("pointer", size, role.writable, strided, read_only_if), MEMORY)
    if role.device:
        return Planned(Memory("device", size, role.writable, strided), Hint("DeviceMemory"))
    return Planned(Memory("unified", size, role.writable, strided), MEMORY)


def image(parameter: Parameter) -> Planned[Input]:
    return Planned(Image(parameter.stated_size()), STR | MEMORY)


def string(parameter: Parameter) -> Planned[Input]:
    return Planned(String(), hints.TEXT)


def kernel_arguments(parameter: Parameter) -> Planned[Input]:
    kernel = next(
        (p.name for p in parameter.siblings if p.param.name in parameter.role.kernels), None
    )
    return Planned(KernelArguments(kernel), hints.KERNEL_ARGUMENTS)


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
    size = parameter.size()
    if is_option and role.buffers:
        known, stated = types.enumerators, role.buffers.sizes.items()
        buffers = {
            known[key]: known[sizer] for key, sizer in stated if {key, sizer} <= known.keys()
        }
        keys = parameter.sibling(role.buffers.keys).name
        return Planned(OptionValues(size, keys, buffers), takes)
    # An array that is shorter than its count by definition can be empty and still be required.
    updated = role.writable and types.shapes.shape(item) is Shape.RECORD
    kind = Items(None if is_option else item, size, role.optional, size.plus < 0, updated)
    return Planned(kind, takes)


def raw(parameter: Parameter) -> Planned[Input]:
    """Any pointer of the raw layer, which knows no lengths and returns no outputs."""
    role, target, shapes = parameter.role, parameter.target, parameter.types.shapes
    strided = role.is_strided
    if shapes.pointee(parameter.param.type) is None:
        return Planned(Memory("unified", strided=strided), MEMORY)
    if role.kind == "kernel_arguments":
        return Planned(KernelArguments(), hints.KERNEL_ARGUMENTS)
    is_input = role.kind in ("image", "memory") and (role.read_only_if or not role.writable)
    writable = not (is_input or shapes.is_const(target))
    is_text = parameter.types.is_text(parameter.param.type)
    if is_text and not writable:
        return Planned(Image(), STR | MEMORY)
    if is_text or shapes.shape(target) in (Shape.VOID, Shape.OPAQUE):
        return Planned(Memory("pointer", writable=writable, strided=strided), MEMORY)
    is_single = role.kind in ("in", "out", "inout", "fill_count")
    return Planned(RawPointer(target, is_single, writable), MEMORY)
