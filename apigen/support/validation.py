"""Following the pointers that Python stored in a struct, to check or to copy what they reach."""

from __future__ import annotations

import ctypes
import sys
from typing import Any, TypeVar

from .keepalive import duplicate, keep, kept_in, root_of, view_at

T = TypeVar("T")


def validate(value: Any, name: str) -> None:
    """Refuse a struct, or an array of them, that the library could not read safely."""
    alignment = getattr(getattr(value, "_type_", value), "_alignment_", 1)
    if ctypes.addressof(value) % alignment:
        raise ValueError(f"{name} is not aligned to {alignment} bytes; pass a copy() of it")
    pending, seen = [value], set()
    while pending:
        current = pending.pop()
        if id(current) not in seen:
            seen.add(id(current))
            pending += _check(current)


def _check(value: Any) -> list[object]:
    """Check one struct or array, and list the structs and arrays that it points to."""
    root, start = root_of(value), ctypes.addressof(value)
    item = value._type_ if isinstance(value, ctypes.Array) else type(value)
    if getattr(item, "_counted_", None) or getattr(item, "_nested_", None):
        for offset in range(0, ctypes.sizeof(value), ctypes.sizeof(item)):
            _check_counts(item, start + offset, root)
    reached: list[object] = []
    for offset, entry in kept_in(value):
        if entry.record:
            declaring, field_offset = entry.record
            _check_counts(declaring, start + offset - field_offset, root)
        if isinstance(entry.target, ctypes.Array | ctypes.Structure | ctypes.Union):
            reached.append(entry.target)
    return reached


def _check_counts(kind: Any, address: int, root: object) -> None:
    for field in kind._counted_:
        field.check(view_at(kind, address, root))
    for nested, offset in kind._nested_:
        _check_counts(nested, address + offset, root)


def detach_arrays(value: T) -> T:
    """Give a fresh copy arrays of its own, in place of those it shares with its original."""
    start = ctypes.addressof(value)  # type: ignore[arg-type]
    for offset, entry in list(kept_in(value)):
        if hasattr(entry.target, "_codec_"):  # an array that was made from a list
            array: Any = detach_arrays(duplicate(entry.target))
            stored = ctypes.addressof(array).to_bytes(8, sys.byteorder)
            ctypes.memmove(start + offset, stored, len(stored))
            keep(value, start + offset, entry._replace(target=array, stored=stored))
    return value
