"""Numbers on their way into C. ctypes would silently cut off what does not fit."""

from __future__ import annotations

import ctypes
import operator

from .errors import wrong_type
from .handles import foreign_name, is_handle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

# Passes 64 bits, and is quicker than making a c_uint64. A bare int is passed as 32 bits.
as_word: Callable[[int], object] = ctypes.c_void_p.from_param

TEXT_POINTERS = (ctypes.c_char_p, ctypes.c_wchar_p)
SIMPLE_POINTERS = (ctypes.c_void_p, *TEXT_POINTERS)


def limits(bits: int, signed: bool) -> tuple[int, int]:
    """The least and the greatest value of an integer type."""
    return (-(1 << bits - 1), (1 << bits - 1) - 1) if signed else (0, (1 << bits) - 1)


def limits_of(ctype: Any) -> tuple[int, int]:
    if ctype is ctypes.c_bool:
        return 0, 1
    return limits(8 * ctypes.sizeof(ctype), signed=ctype(-1).value < 0)


def integer(value: Any, name: str, low: int, high: int) -> int:
    """Any integer-like value as an `int`, if it lies between the limits."""
    if is_handle(value) or isinstance(value, ctypes.c_void_p):
        raise wrong_type(name, "an integer", value)
    if isinstance(value, ctypes._SimpleCData):
        value = value.value
    if high == 127 and isinstance(value, str | bytes) and len(value) == 1:
        value = ord(value)  # C's `char`, such as a job flag of LAPACK
    try:
        number = int(value) if foreign_name(value) else operator.index(value)  # pyright: ignore
    except TypeError:
        raise wrong_type(name, "an integer", value) from None
    if not low <= number <= high:
        raise OverflowError(f"{name} is {number}, outside the range {low} to {high}")
    return number


def real(value: Any, name: str) -> float:
    """Any real number as a `float`."""
    if isinstance(value, ctypes.c_float | ctypes.c_double):
        return value.value
    if is_handle(value) or not hasattr(value, "__float__"):
        raise wrong_type(name, "a real number", value)
    return float(value)


def integer_argument(ctype: type) -> Callable[[object, str], Any]:
    """The converter for arguments of one integer type."""
    low, high = limits_of(ctype)

    def narrow(value: object, name: str) -> object:
        if isinstance(value, int) and low <= value <= high:
            return value
        return integer(value, name, low, high)

    def wide(value: object, name: str) -> object:
        if isinstance(value, int) and low <= value <= high:
            return as_word(value)
        return as_word(integer(value, name, low, high))

    return wide if ctypes.sizeof(ctype) > 4 else narrow
