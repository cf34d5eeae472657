"""Checking that what a copy or a memset touches lies inside the memory that it was given."""

from __future__ import annotations

import ctypes
import functools
from collections.abc import Mapping, Sequence
from types import SimpleNamespace
from typing import Any, NamedTuple

from .buffers import Memory
from .codecs import stored_memory
from .errors import CudaError, UnavailableError
from .handles import Handle
from .library import Library
from .memory import as_address, locate, referent, require
from .queries import api_module


class Access(NamedTuple):
    """The fields are those of the schema's `Access`. Each path starts at a field or an argument."""

    library: Library
    pointer: str
    size: Sequence[str | int]
    when: Mapping[str, Sequence[int]] = {}
    origin: Sequence[str] = ()
    pitch: Sequence[str] = ()
    element: str | None = None
    in_elements: Sequence[str] = ()
    writable: bool = False

    def check(self, record: Any) -> None:
        if any(_get(record, path) not in values for path, values in self.when.items()):
            return
        owner = "" if type(record) is SimpleNamespace else f"{type(record).__qualname__}."
        for label, memory, index in self._blocks(record, owner + self.pointer):
            if memory and (end := self._end(record, index)):
                require(memory, label, end, self.writable)

    def check_arguments(self, arguments: Mapping[str, object]) -> None:
        found = {
            name: as_address(each) if name == self.pointer else referent(each)
            for name, each in arguments.items()
        }
        self.check(SimpleNamespace(**found))

    def _blocks(self, record: Any, name: str) -> list[tuple[str, Memory | None, int | None]]:
        """The memory that Python stored: one block, or one for each item of an array."""
        path, _, field = self.pointer.rpartition(".")
        holder = _get(record, path) if path else record
        if type(holder) is SimpleNamespace:
            return [(name, locate(getattr(holder, field), name), None)]
        if any(each.name == field for each in holder._counted_):
            items = getattr(holder, field)
            return [(f"{name}[{n}]", stored_memory(items, 8 * n), n) for n in range(len(items))]
        return [(name, stored_memory(holder, holder.offsetof(field)), None)]

    def _end(self, record: Any, index: int | None) -> int:
        """One past the last byte that is touched."""
        size: Any = [_get(record, each) if isinstance(each, str) else each for each in self.size]
        width, height, depth = [*(size if index is None else [size[0][index]]), 1, 1][:3]
        if not (width and height and depth):
            return 0
        x, y, z = [*(_get(record, each) for each in self.origin), 0, 0, 0][:3]
        pitch, rows = [*(_get(record, each) for each in self.pitch), 0, 0][:2]
        element = self._element_size(_get(record, self.element)) if self.element else 1
        x *= element if "origin" in self.in_elements else 1
        pitch = pitch * (element if "pitch" in self.in_elements else 1) or width * element
        last_row = (z + depth - 1) * (rows or height) + y + height - 1
        return int(last_row * pitch + x + width * element)

    def _element_size(self, described: Any) -> int:
        """From a number, a format or an array. One byte, which is the least, where unknown."""
        query = self.library.queries.get("element")
        if type(described) is int or not query:
            return described if type(described) is int else 1
        if isinstance(described, Handle) and described:
            describe = getattr(api_module(self.library), query["function"], None)
            try:
                described = describe and describe(described)
            except (CudaError, UnavailableError):
                return 1
            described = described[0] if isinstance(described, tuple) else described
        if not isinstance(described, ctypes.Structure):
            return 1
        bits = query["bits"].get(getattr(described, query["format"]).name, 0)
        return int(bits * sum(getattr(described, each) for each in query["channels"]) // 8) or 1


def _get(record: Any, path: str) -> Any:
    return functools.reduce(getattr, path.split("."), record)
