"""Values that pass through `void *`, with a type that depends on another argument."""

from __future__ import annotations

import ctypes
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from .arrays import array_of, as_list
from .codecs import Aggregate, Codec, codec_for
from .scalars import integer

# The least room given to the library, so that a flag that it writes as one byte or as four,
# which the documents leave open, reads the same.
_ROOM = 64


class Repeated(NamedTuple):
    """As many items as fit in the size that the caller gives."""

    item: object


class Cell:
    """Room for one variant."""

    def __init__(self, kind: object, size: int | None) -> None:
        self._repeated = isinstance(kind, Repeated)
        if isinstance(kind, Repeated):
            kind = array_of(kind.item, (size or 0) // ctypes.sizeof(codec_for(kind.item).ctype))
        self._codec: Codec = codec_for(kind)
        self.size = ctypes.c_size_t(ctypes.sizeof(self._codec.ctype))
        self._as_parameter_ = ctypes.create_string_buffer(max(self.size.value, size or 0, _ROOM))
        self.address = ctypes.addressof(self._as_parameter_)

    def get(self) -> Any:
        value = self._codec.read(self._as_parameter_, self.address)
        if self._repeated:
            return list(value)
        return value.copy() if isinstance(self._codec, Aggregate) else value

    def set(self, value: object, name: str) -> Cell:
        self._codec.write(self._as_parameter_, self.address, value, name)
        return self


class Cells:
    """Room for several variants, passed as an array of pointers."""

    def __init__(self, cells: Sequence[Cell]) -> None:
        self._cells = cells
        self._as_parameter_ = (ctypes.c_void_p * len(cells))(*(cell.address for cell in cells))

    def get(self) -> list[Any]:
        return [cell.get() for cell in self._cells]


class Variants:
    """One function's table from selector to type. `types` is called late, since it builds them."""

    def __init__(self, function: str, types: Callable[[], Mapping[int, object]]) -> None:
        self._function = function
        self._load = types
        self._types: Mapping[int, object] | None = None

    def cell(self, selector: object, name: str, size: int | None = None) -> Cell:
        if self._types is None:
            self._types = self._load()
        key = integer(selector, name, -(1 << 31), (1 << 32) - 1)
        if key not in self._types:
            raise ValueError(
                f"the type of {self._function}'s value for {name}={selector!r} is not known; "
                f"call raw.{self._function} with a buffer of the right type"
            )
        return Cell(self._types[key], size)

    def cells(self, selectors: object, name: str, sizes: object = None) -> Cells:
        keys = as_list(selectors, name)
        given = [] if sizes is None else as_list(sizes, "the sizes")
        room: list[int | None] = [integer(size, "a size", 0, 1 << 31) for size in given]
        room += [None] * (len(keys) - len(room))
        return Cells([self.cell(key, name, size) for key, size in zip(keys, room, strict=False)])
