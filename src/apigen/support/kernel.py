"""The arguments of a kernel launch."""

from __future__ import annotations

import ctypes
from collections.abc import Iterable
from typing import Any

from .arrays import as_list
from .codecs import Pointer
from .handles import Address, foreign_name, is_handle
from .memory import CTYPES_POINTERS, locate

_BY_VALUE = (ctypes._SimpleCData, ctypes.Structure, ctypes.Union, ctypes.Array)


class KernelArguments:
    """A kernel's arguments, packed once for any number of launches.

    Each is a ctypes value or struct, a NumPy scalar, an address that the bindings returned, a
    device array, or None for a null pointer. ctypes values are not copied, so changing one
    changes the next launch.
    """

    def __init__(self, arguments: Iterable[object]) -> None:
        self._arguments = as_list(arguments, "the kernel's arguments")
        self._cells = [_cell(value, index) for index, value in enumerate(self._arguments)]
        # ctypes passes an object by this attribute.
        self._as_parameter_ = (ctypes.c_void_p * len(self._cells))(
            *map(ctypes.addressof, self._cells)
        )

    def __len__(self) -> int:
        return len(self._cells)

    def __repr__(self) -> str:
        return f"KernelArguments({self._arguments!r})"


def _cell(value: Any, index: int) -> Any:
    """A ctypes object that holds one argument's bytes."""
    name = f"kernel argument {index}"
    if isinstance(value, _BY_VALUE):
        return value
    if is_handle(value):
        return ctypes.c_void_p(int(value))
    if hasattr(type(value), "_ctype_"):  # an enum
        return value._ctype_(value)
    if (
        value is None
        or isinstance(value, (Address, *CTYPES_POINTERS))
        or foreign_name(value) == "CUdeviceptr"
        or hasattr(value, "__cuda_array_interface__")
    ):
        return ctypes.c_void_p(locate(value, name).address)
    if getattr(value, "shape", None) == () and hasattr(value, "tobytes"):
        data = value.tobytes()
        return ctypes.create_string_buffer(data, len(data))
    if isinstance(value, int | float | complex):
        raise TypeError(
            f"{name} is a bare {type(value).__name__}, whose width in the kernel is unknown; "
            "pass ctypes.c_int(n), numpy.float32(x), cuda_ctypes.Address(pointer) or the like"
        )
    raise TypeError(
        f"{name} is a {type(value).__name__}, which a kernel cannot take; "
        "pass a sized value, a struct, a device pointer or a device array"
    )


def packed(value: Any, name: str) -> Any:
    """Arguments as the `void **` that a launch takes."""
    if isinstance(value, KernelArguments):
        return value._as_parameter_
    if isinstance(value, ctypes.Array) and value._type_ is ctypes.c_void_p:
        return value
    if value is None or isinstance(value, (int, *CTYPES_POINTERS)):
        memory = locate(value, name)
        return ctypes.c_void_p(memory.address)
    arguments = KernelArguments(as_list(value, name))
    pointers = ctypes.cast(arguments._as_parameter_, ctypes.c_void_p)
    pointers.arguments = arguments  # type: ignore[attr-defined]
    return pointers


class KernelParameters(Pointer):
    """A struct's `void **` field for a kernel's arguments."""

    def point(self, value: Any, name: str) -> tuple[int, object]:
        pointers = packed(value, name)
        address = (
            pointers.value if type(pointers) is ctypes.c_void_p else ctypes.addressof(pointers)
        )
        return address or 0, (value, pointers)
