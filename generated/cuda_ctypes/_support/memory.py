"""Finding the address of host and device memory, without ever copying it."""

from __future__ import annotations

import ctypes
import math
from typing import Any, NamedTuple

from .errors import wrong_type
from .handles import Address, checked_address, foreign_name, is_handle, is_integer

BYREF: Any = type(ctypes.byref(ctypes.c_int()))
CTYPES_POINTERS = (ctypes.c_void_p, ctypes.c_char_p, ctypes._Pointer, ctypes._CFuncPtr, BYREF)  # type: ignore[attr-defined]


class Memory(NamedTuple):
    """`size` is None for a bare address. While `owner` lives, the memory stays where it is."""

    address: int
    size: int | None = None
    read_only: bool = False
    is_buffer: bool = False
    owner: object = None


# CPython's `Py_buffer`: the address, then ten words that do not matter here.
_PyBuffer = ctypes.c_void_p * 11
_get_buffer = ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.py_object, ctypes.c_void_p, ctypes.c_int)(
    ("PyObject_GetBuffer", ctypes.pythonapi)
)
_release_buffer = ctypes.PYFUNCTYPE(None, ctypes.c_void_p)(("PyBuffer_Release", ctypes.pythonapi))


def locate(value: Any, name: str) -> Memory:
    """Where an address, a buffer, a device array or a ctypes pointer points."""
    if value is None:
        return Memory(0)
    if is_handle(value) or isinstance(value, bool) or type(value) is float:
        raise wrong_type(name, "an address or a buffer", value)
    if isinstance(value, int) or foreign_name(value):
        return Memory(checked_address(int(value), name))
    if isinstance(value, CTYPES_POINTERS):
        return _pointer(value)
    if (interface := getattr(value, "__cuda_array_interface__", None)) is not None:
        return _device_array(value, interface, name)
    if as_address(value) is not value:
        raise TypeError(
            f"{name} is a {type(value).__name__}, which could hold an address or be the memory "
            "itself; pass an int for the one, and ctypes.byref(x) or an array for the other"
        )
    return _buffer(value, name)


def as_address(value: Any) -> Any:
    """The number in a 64-bit integer of ctypes or NumPy; any other value as it is."""
    if isinstance(value, ctypes.c_uint64 | ctypes.c_int64):
        return value.value
    return int(value) if is_integer(value) and getattr(value, "itemsize", None) == 8 else value


def is_untyped_pointer(value: object) -> bool:
    return type(value) in (Address, ctypes.c_void_p)


def referent(value: Any) -> Any:
    """What `byref` or a typed ctypes pointer points to; any other value as it is."""
    if isinstance(value, ctypes._Pointer):
        return value.contents if value else None
    if isinstance(value, BYREF) and _pointer(value).address == ctypes.addressof(value._obj):
        return value._obj
    return value


def _pointer(value: Any) -> Memory:
    address = ctypes.cast(value, ctypes.c_void_p).value or 0
    if isinstance(value, BYREF):
        end = ctypes.addressof(value._obj) + ctypes.sizeof(value._obj)
        return Memory(address, end - address, owner=value)
    return Memory(address, read_only=isinstance(value, ctypes.c_char_p), owner=value)


def usable(value: object, name: str, size: int = 0, *, writable: bool = False) -> Memory:
    """Like `locate`, for memory that must hold `size` bytes and perhaps be written."""
    # A ctypes integer that the call fills exactly is the memory, as it is for cuda-python.
    is_cell = size == 8 and isinstance(value, ctypes.c_uint64 | ctypes.c_int64)
    memory = _buffer(value, name) if is_cell else locate(value, name)
    if writable and memory.read_only:
        raise TypeError(f"{name} is read-only, and the library may write to it")
    if memory.size is not None and size > memory.size:
        raise ValueError(f"{name} holds {memory.size} bytes, and the call needs {size}")
    return memory


def _buffer(value: Any, name: str) -> Memory:
    try:
        view = memoryview(value)
    except TypeError:
        raise wrong_type(name, "an address or a buffer", value) from None
    if not view.c_contiguous:
        raise _not_contiguous(name)
    if view.format == "O":
        raise TypeError(f"{name} holds Python objects, not data")
    described = _PyBuffer()
    _get_buffer(view, ctypes.addressof(described), 0)
    address = described[0] or 0
    _release_buffer(ctypes.addressof(described))
    return Memory(address, view.nbytes, view.readonly, is_buffer=True, owner=view)


def _device_array(value: object, interface: dict[str, Any], name: str) -> Memory:
    address, read_only = interface["data"]
    shape = interface["shape"]
    step = item_size = int(interface["typestr"][2:].partition("[")[0])
    count = math.prod(shape)
    for extent, stride in zip(shape[::-1], (interface.get("strides") or ())[::-1], strict=False):
        if count and extent > 1 and stride != step:
            raise _not_contiguous(name)
        step *= extent
    return Memory(checked_address(address or 0, name), count * item_size, read_only, owner=value)


def _not_contiguous(name: str) -> ValueError:
    return ValueError(f"{name} is not C-contiguous, and the bindings never copy memory")
