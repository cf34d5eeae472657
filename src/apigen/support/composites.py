"""Converters for the arguments that are structs, arrays and callbacks, and room for outputs."""

from __future__ import annotations

import ctypes
from typing import Any

from .arrays import array_of, as_array
from .codecs import Aggregate, Pointer, codec_for
from .handles import Address
from .inputs import readable
from .memory import CTYPES_POINTERS
from .scalars import as_word
from .storage import duplicate
from .validation import validate


def by_value(value: object, name: str, kind: type) -> Any:
    """A struct: an instance, or a tuple or a dict of its fields."""
    record = codec_for(kind).unwrap(value, name)
    validate(record, name)
    return record


def reference(value: Any, name: str, kind: object) -> Any:
    """A pointer to one value. A struct is passed in place, so the caller sees any change."""
    if value is None:
        return None
    if not isinstance(codec_for(kind), Aggregate):
        return cell(value, name, kind)
    if isinstance(value, (Address, *CTYPES_POINTERS)):
        return readable(value, name)
    return ctypes.byref(by_value(value, name, kind))  # type: ignore[arg-type]


def cell(value: object, name: str, kind: object) -> Any:
    """An array of one item."""
    holder = array_of(kind, 1)()
    codec_for(kind).write(holder, ctypes.addressof(holder), value, name)
    return holder


def array(
    value: object, name: str, item: object, length: int = 0, *, optional: bool = False
) -> Any:
    """An array of at least `length` items."""
    items = () if value is None else as_array(value, name, item)
    if len(items) < length and (len(items) or not optional):
        raise ValueError(f"{name} has {len(items)} items, and the call needs {length}")
    if not len(items):
        return None
    validate(items, name)
    return items


def pointers(value: object, name: str, length: int = 0) -> Any:
    """An array of pointer-sized values, which may be numbers, addresses or memory."""
    if isinstance(value, int | ctypes._Pointer) and not length:
        return readable(value, name)
    return array(value, name, _OPTION, length)


class _Option(Pointer):
    def point(self, value: Any, name: str) -> tuple[int, object]:
        return super().point(int(value) if isinstance(value, bool) else value, name)


_OPTION = _Option()


def callback(value: object, name: str, kind: Pointer) -> object:
    return as_word(kind.point(value, name)[0])


def room(item: object, length: int) -> Any:
    """A zeroed array for the library to fill; null when it would be empty."""
    return array_of(item, length)() if length > 0 else None


def filled(items: Any, length: int | None = None) -> list[Any]:
    """The items that the library filled in."""
    return [] if items is None else list(items[:length])


def borrowed(pointer: ctypes.c_void_p, item: object, length: int) -> list[Any]:
    """A copy of an array that the library owns."""
    if not pointer.value:
        return []
    return list(duplicate(array_of(item, length).from_address(pointer.value)))
