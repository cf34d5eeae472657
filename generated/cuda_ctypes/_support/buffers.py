"""A block of memory, however it is laid out, and the buffer protocol's way to describe one."""

from __future__ import annotations

import ctypes
import math
import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from .errors import wrong_type


class Memory(NamedTuple):
    """`size` runs from the first byte to the last, and is None for a bare address.

    While `owner` lives, the memory stays where it is. `shape` is None where there is no array.
    """

    address: int
    size: int | None = None
    read_only: bool = False
    on_host: bool = False
    owner: object = None
    shape: Sequence[int] | None = None
    is_dense: bool = True


def span(
    shape: Sequence[int], strides: Sequence[int] | None, item_size: int, name: str
) -> tuple[int, bool]:
    """The bytes that an array spans, and whether it is C-contiguous. Strides are in bytes."""
    if not strides or 0 in shape:
        return math.prod(shape) * item_size, True
    size, is_dense = item_size, True
    for extent, stride in zip(reversed(shape), reversed(strides), strict=True):
        if extent > 1:
            if stride < 0:
                raise ValueError(f"{name} has a negative stride, so it is not contiguous")
            is_dense = is_dense and stride == size
            size += (extent - 1) * stride
    return size, is_dense


def objects_error(name: str) -> TypeError:
    return TypeError(f"{name} holds Python objects, not data")


def mask_error(name: str) -> TypeError:
    return TypeError(f"{name} is a masked array, and the library would not see its mask")


# CPython's `Py_buffer`: the address, then ten words that do not matter here.
_PyBuffer = ctypes.c_void_p * 11
_WITH_STRIDES = 0x18
_get_buffer = ctypes.PYFUNCTYPE(ctypes.c_int, ctypes.py_object, ctypes.c_void_p, ctypes.c_int)(
    ("PyObject_GetBuffer", ctypes.pythonapi)
)
_release_buffer = ctypes.PYFUNCTYPE(None, ctypes.c_void_p)(("PyBuffer_Release", ctypes.pythonapi))


def read_buffer(value: Any, name: str) -> Memory:
    try:
        view = memoryview(value)
    except TypeError:
        raise wrong_type(name, "an address or a buffer", value) from None
    # A struct's format has its fields' names between colons.
    if "O" in view.format and "O" in re.sub(":[^:]*:", "", view.format):
        raise objects_error(name)
    size, is_dense = span(view.shape or (), view.strides, view.itemsize, name)
    described = _PyBuffer()
    _get_buffer(view, ctypes.addressof(described), _WITH_STRIDES)
    address = described[0] or 0
    _release_buffer(ctypes.addressof(described))
    return Memory(address, size, view.readonly, True, view, view.shape, is_dense)
