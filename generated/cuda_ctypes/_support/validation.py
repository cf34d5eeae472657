"""Following the pointers that Python stored in a struct, to check or to copy what they reach."""

from __future__ import annotations

import ctypes
import functools
import sys
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

from .by_type import ByType
from .keepalive import address_of, duplicate, keep, kept_in, pins, root_of, view_at

T = TypeVar("T")


def in_use(value: Any, name: str) -> Any:
    """A valid struct or array for a call: itself, or a view of it that holds its `pins`."""
    if not (held := validate(value, name)):
        return value
    view = view_at(type(value), ctypes.addressof(value), root_of(value))
    view.__dict__["_pins_"] = value, held
    return view


def validate(value: Any, name: str) -> list[object]:
    """Refuse a struct, or an array of them, that the library could not read safely.

    The caller holds the result for as long as the library may use what the struct points to.
    """
    if "_valid_" in value.__dict__:
        # It has passed before. `startswith` compares the bytes without making a copy of them.
        own, reached, roots = value._valid_
        for array, data in reached:
            if not data.startswith(array):
                break
        else:
            if own.startswith(value):
                return pins([value, *roots])
    elif is_bare(value):
        return []
    alignment = getattr(getattr(value, "_type_", value), "_alignment_", 1)
    if ctypes.addressof(value) % alignment:
        raise ValueError(f"{name} is not aligned to {alignment} bytes; pass a copy() of it")
    pending, seen, held = [value], {}, []
    while pending:
        current = pending.pop()
        if id(current) not in seen:
            seen[id(current)] = current
            held += pins([root_of(current)])
            pending += _check(current)
    # Counts depend on these bytes alone, but `_checks_` also on what was given for a pointer.
    is_own_struct = value._b_needsfree_ and not isinstance(value, ctypes.Array)
    if is_own_struct and not any(_checked_parts(_item(each)) for each in seen.values()):
        reached = [(each, bytes(each)) for each in seen.values() if each is not value]
        vars(value)["_valid_"] = bytes(value), reached, [root_of(each) for each, _ in reached]
    return held


def is_bare(value: Any) -> bool:
    """Whether this is a struct with nothing to check: no pointer from Python, and no count."""
    mask = COUNT_MASKS[type(value)]
    if mask is None or value.__dict__ or not value._b_needsfree_:
        return False
    return not (mask and int.from_bytes(value, "little") & mask)


def _count_mask(kind: Any) -> int | None:
    """The bits of a struct that hold counts; None for one that always needs checking."""
    if not hasattr(kind, "_counted_") or kind._alignment_ > 8 or _checked_parts(kind):
        return None
    mask = 0
    for field in kind._counted_:
        count = kind._named_[field._codec.count]
        mask |= (1 << 8 * count.size) - 1 << 8 * count.offset
    for nested, offset in kind._nested_:
        if (inner := COUNT_MASKS[nested]) is None:
            return None
        mask |= inner << 8 * offset
    return mask


COUNT_MASKS = ByType(_count_mask)


def _item(value: Any) -> Any:
    return value._type_ if isinstance(value, ctypes.Array) else type(value)


def _check(value: Any) -> list[object]:
    """Check one struct or array, and list the structs and arrays that it points to."""
    root, start = root_of(value), ctypes.addressof(value)
    item = _item(value)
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
    if _checked_parts(item):
        for check, record in checks_in(value):
            check.check(record)
    return reached


def checks_in(value: Any) -> Iterator[tuple[Any, Any]]:
    """Each of the `_checks_` of a struct or an array, with the part of it that it is about.

    Every arm of a union is among them, so a check looks only at what Python stored.
    """
    root, start = root_of(value), ctypes.addressof(value)
    item = _item(value)
    for kind, offset in _checked_parts(item):
        for address in range(start, start + ctypes.sizeof(value), ctypes.sizeof(item)):
            record = view_at(kind, address + offset, root)
            yield from ((check, record) for check in kind._checks_)


def _find_checked_parts(kind: Any) -> list[tuple[Any, int]]:
    parts = [(kind, 0)] if hasattr(kind, "_checks_") else []
    for field in getattr(kind, "_named_", {}).values():
        inner = _checked_parts(field._codec.ctype)
        parts += [(part, field.offset + offset) for part, offset in inner]
    return parts


_checked_parts: Callable[[Any], list[tuple[Any, int]]] = functools.cache(_find_checked_parts)


def _check_counts(kind: Any, address: int, root: object) -> None:
    for field in kind._counted_:
        field.check(view_at(kind, address, root))
    for nested, offset in kind._nested_:
        _check_counts(nested, address + offset, root)


def detach_arrays(value: T) -> T:
    """Give a fresh copy arrays of its own, in place of those it shares with its original."""
    start = address_of(value)
    for offset, entry in list(kept_in(value)):
        if hasattr(entry.target, "_codec_"):  # an array that was made from a list
            array: Any = detach_arrays(duplicate(entry.target))
            stored = ctypes.addressof(array).to_bytes(8, sys.byteorder)
            ctypes.memmove(start + offset, stored, len(stored))
            keep(value, start + offset, entry._replace(target=array, stored=stored))
    return value
