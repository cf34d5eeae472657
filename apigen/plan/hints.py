"""Python types as trees, for signatures and stubs."""

from __future__ import annotations

from functools import lru_cache

from msgspec import Struct


class Hint(Struct, frozen=True):
    """A name and its arguments. A union's name is "|", and that of a list of parameters is ""."""

    name: str
    arguments: tuple[Hint, ...] = ()
    is_declared: bool = False  # by the API, which may have a `Memory` or a `list` of its own

    def __getitem__(self, arguments: Hint | tuple[Hint, ...]) -> Hint:
        return Hint(self.name, arguments if isinstance(arguments, tuple) else (arguments,))

    def __or__(self, other: Hint) -> Hint:
        return any_of(self, other)


def declared(name: str) -> Hint:
    """One of the API's own types."""
    return Hint(name, is_declared=True)


@lru_cache(maxsize=4096)  # most parameters have one of a few types
def any_of(*hints: Hint) -> Hint:
    """A union with each alternative once, and None last."""
    flat = (each for hint in hints for each in (hint.arguments if hint.name == "|" else [hint]))
    distinct = sorted(dict.fromkeys(flat), key=lambda each: each == NONE) or [OBJECT]
    return distinct[0] if len(distinct) == 1 else Hint("|", tuple(distinct))


NONE, OBJECT, BOOL, INT = Hint("None"), Hint("object"), Hint("bool"), Hint("int")
STR, BYTES, LIST, TUPLE = Hint("str"), Hint("bytes"), Hint("list"), Hint("tuple")
ADDRESS, MEMORY, TEXT, ARRAY_LIKE = Hint("Address"), Hint("Memory"), Hint("Text"), Hint("ArrayLike")
DEVICE_MEMORY, HOST_MEMORY = Hint("DeviceMemory"), Hint("HostMemory")
FLOAT, COMPLEX = Hint("float"), Hint("complex")
FIELDS = Hint("Mapping")[STR, OBJECT]  # which stand for a struct
KERNEL_ARGUMENTS = Hint("KernelArgumentsLike")
LAUNCH_EXTRA = ARRAY_LIKE[MEMORY] | INT | NONE
