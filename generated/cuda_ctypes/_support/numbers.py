"""The classes of a library's integer typedefs: ctypes' own, but that `int()` takes them."""

from __future__ import annotations

import ctypes
import functools
from typing import Any


@functools.cache
def integer_class(ctype: Any) -> Any:
    """ctypes unwraps an array's items only if their first base is `_SimpleCData`, so it is."""

    class Metaclass(type(ctype)):  # type: ignore[misc]
        def mro(cls) -> list[type]:
            return [cls, *ctype.__mro__] if ctypes._SimpleCData in cls.__bases__ else super().mro()

    def number(self: Any) -> int:
        return int(self.value)

    def reduce(self: Any) -> object:
        return _make, (ctype, self.value)

    namespace = {"_type_": ctype._type_, "__int__": number, "__reduce__": reduce}
    return Metaclass(ctype.__name__, (ctypes._SimpleCData, ctype), namespace)


def _make(ctype: type, value: int) -> object:
    return integer_class(ctype)(value)
