"""Converters that generated functions call on their arguments.

Each takes the value and its parameter's name, and returns an object that ctypes passes as the
right C type with no `argtypes`, which would convert everything a second time.
"""

from __future__ import annotations

import ctypes

from . import late, scalars, text
from .handles import Handle, handle_value, is_handle, is_handle_of
from .scalars import as_word, integer, integer_argument

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

boolean = integer_argument(ctypes.c_bool)
int8 = integer_argument(ctypes.c_int8)
uint8 = integer_argument(ctypes.c_uint8)
int16 = integer_argument(ctypes.c_int16)
uint16 = integer_argument(ctypes.c_uint16)
int32 = integer_argument(ctypes.c_int32)
uint32 = integer_argument(ctypes.c_uint32)
int64 = integer_argument(ctypes.c_int64)
uint64 = integer_argument(ctypes.c_uint64)
long = integer_argument(ctypes.c_long)
ulong = integer_argument(ctypes.c_ulong)

_LARGEST = (1 << 64) - 1
_view = (ctypes.c_char * 0).from_buffer
_byref = ctypes.byref


def float32(value: object, name: str) -> object:
    return ctypes.c_float(scalars.real(value, name))


def float64(value: object, name: str) -> object:
    return ctypes.c_double(scalars.real(value, name))


def count(value: object, name: str) -> int:
    """An argument that gives another's length."""
    if type(value) is int and value >= 0:
        return value
    return integer(value, name, 0, _LARGEST)


def capacity(value: object, name: str) -> int:
    """An argument that says how much room to make for an output."""
    return integer(value, name, 0, (1 << 31) - 1)


def block(width: int, rows: int, pitch: int) -> int:
    """The bytes that a pitched block spans."""
    return pitch * (rows - 1) + width if rows and width else 0


def handle(
    value: object, name: str, kind: type[Handle], also: type[Handle] | None = None
) -> object:
    if type(value) is kind or value is None:
        return value
    if also and is_handle_of(value, also):
        kind = also
    return as_word(handle_value(value, name, kind))


def string(value: object, name: str) -> object:
    return None if value is None else text.encode(value, name)


def _pinned(memory: Any) -> object:
    """A pointer that holds its buffer's export, so that no thread resizes it during the call."""
    pointer = ctypes.c_void_p(memory.address)
    pointer.owner = memory.owner  # type: ignore[attr-defined]
    return pointer


def writable(value: Any, name: str, size: int = 0) -> object:
    """Memory of at least `size` bytes that the library may write."""
    return _memory(value, name, size, True)


def readable(value: Any, name: str, size: int = 0) -> object:
    """Memory of at least `size` bytes that the library only reads."""
    if type(value) is bytes and size <= len(value):
        return value
    return _memory(value, name, size, False)


def _memory(value: Any, name: str, size: int, is_written: bool) -> object:
    if isinstance(value, int):
        if 1 < value <= _LARGEST:  # a bool goes on, to be refused
            return as_word(value)
    elif type(value).__name__ in ("ndarray", "bytearray", "memoryview"):
        # One call that checks that the buffer is writable, contiguous and long enough.
        try:
            return _byref(_view(value, size), -size)
        except (TypeError, ValueError, OverflowError):
            pass
    return _pinned(late.memory.usable(value, name, size, writable=is_written))


def device(value: Any, name: str, size: int = 0, *, writable: bool = False) -> object:
    """Device memory of at least `size` bytes."""
    if isinstance(value, int) and 1 < value <= _LARGEST:
        return as_word(value)
    if isinstance(value, ctypes.c_uint64):
        value = value.value
    memory = late.memory.usable(value, name, size, writable=writable)
    if memory.is_buffer:
        raise TypeError(f"{name} must be device memory, not a {type(value).__name__} on the host")
    return _pinned(memory)


def unified(value: Any, name: str, size: int = 0, *, writable: bool = False) -> object:
    """Host or device memory, where C takes the address as an integer."""
    if isinstance(value, ctypes.c_uint64):
        value = value.value
    return _memory(value, name, size, writable)


def anything(value: Any, name: str) -> object:
    """A pointer that the library does not write through: memory, or a handle such as a kernel."""
    return as_word(int(value)) if is_handle(value) else readable(value, name)


def image(value: object, name: str, size: int = 0) -> object:
    """A module's code. PTX may be given as text."""
    if isinstance(value, str):
        value = text.encode(value, name)
    if isinstance(value, bytes) and size <= len(value) + 1:  # a size may count the NUL
        return value
    return readable(value, name, size)


def handles(value: Any, name: str, kind: type[Handle], *, writable: bool = True) -> object:
    """A raw pointer to handles. One handle is passed by reference, as ctypes would."""
    return _byref(value) if isinstance(value, kind) else _memory(value, name, 0, writable)
