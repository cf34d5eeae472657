"""The arguments of a kernel launch."""

from __future__ import annotations

import ctypes
from collections.abc import Iterable, Iterator
from typing import Any

from .arrays import as_array, as_list
from .codecs import Pointer
from .errors import wrong_type
from .handles import Address, foreign_name, is_handle
from .keepalive import kept_at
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
        return len(self._arguments)

    def __getitem__(self, index: int, /) -> object:
        return self._arguments[index]

    def __iter__(self) -> Iterator[object]:
        return iter(self._arguments)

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
            f"{name} is a bare {type(value).__name__}, whose width in the kernel is unknown; pass "
            "ctypes.c_int(n), numpy.float32(x), Address(pointer), CUtexObject(texture) or the like"
        )
    raise TypeError(
        f"{name} is a {type(value).__name__}, which a kernel cannot take; "
        "pass a sized value, a struct, a device pointer or a device array"
    )


def _is_ready(value: object) -> bool:
    """Whether this is a `void **` already. A `CUdeviceptr` is not: its tuple lacks a comma."""
    return value is None or type(value) in (int, Address) or isinstance(value, CTYPES_POINTERS)


def packed(value: Any, name: str) -> Any:
    """Arguments as the `void **` that a launch takes."""
    if isinstance(value, KernelArguments):
        return value._as_parameter_
    if isinstance(value, ctypes.Array) and value._type_ is ctypes.c_void_p:
        return value
    if _is_ready(value):
        return ctypes.c_void_p(locate(value, name).address)
    # An array could hold the arguments or, as in cuda-python's samples, their addresses.
    if hasattr(value, "dtype") or not isinstance(value, Iterable):
        raise wrong_type(name, "a list of arguments, or the address of their addresses", value)
    return KernelArguments(as_list(value, name))


def extra(value: Any, name: str) -> Any:
    """A launch's list of keys and pointers, with the null that ends it."""
    if value is None:
        return None
    if _is_ready(value):
        return packed(value, name)
    items = [
        ctypes.byref(item) if isinstance(item, ctypes.c_size_t) else item
        for item in as_list(value, name)
    ]
    return as_array([*items, None], name, Address)


def _address_of(pointers: Any) -> int:
    return ctypes.cast(pointers, ctypes.c_void_p).value or 0


class KernelParameters(Pointer):
    """A struct's `void **` field for a kernel's arguments."""

    def read(self, root: object, address: int) -> Any:
        entry = kept_at(root, address)
        is_ours = entry is not None and isinstance(entry.target, KernelArguments)
        return entry.target if entry and is_ours else self.peek(root, address)

    def point(self, value: Any, name: str) -> tuple[int, object]:
        if _is_ready(value):
            return super().point(value, name)
        pointers = value if isinstance(value, KernelArguments) else packed(value, name)
        return _address_of(getattr(pointers, "_as_parameter_", pointers)), pointers


class Extra(Pointer):
    """A struct's field for a launch's list of keys and pointers."""

    def point(self, value: Any, name: str) -> tuple[int, object]:
        return super().point(value if _is_ready(value) else extra(value, name), name)
