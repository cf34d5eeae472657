"""Opaque handles and addresses, and how to tell them in other libraries' objects."""

from __future__ import annotations

import ctypes

from .errors import wrong_type

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, SupportsInt

_HANDLE_NAMES: set[str] = set()


def is_integer(value: object) -> bool:
    """Whether this is one integer, of any library, and not an array that has `__index__` too."""
    return hasattr(value, "__index__") and not hasattr(value, "__len__")


class Address(int):
    """A pointer to host or device memory. It is an `int` that a kernel knows the width of."""

    __slots__ = ()
    _is_address_ = True  # by which other generated packages know it

    def __add__(self, offset: int, /) -> Address:
        # Left to NumPy, adding one of its unsigned integers would give a float.
        return type(self)(int(self) + int(offset)) if is_integer(offset) else NotImplemented

    def __radd__(self, offset: int, /) -> Address:
        return self.__add__(offset)

    def __sub__(self, other: int, /) -> int:
        if not is_integer(other):
            return NotImplemented
        return int(self) - int(other) if is_address(other) else self + -int(other)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({int(self):#x})"

    def __str__(self) -> str:
        return int.__repr__(self)


class Handle(ctypes.c_void_p):
    """A pointer to an opaque struct. `int(handle)` is its value, and a null one is false."""

    # The C names of this type, by which cuda-python's handles are recognised.
    _names_: tuple[str, ...] = ()
    _accepted_: tuple[object, ...] = ()  # for a kernel: see launches.py

    def __init_subclass__(cls) -> None:
        _HANDLE_NAMES.update(cls._names_)

    def __init__(self, value: SupportsInt | None = None) -> None:
        """A null handle, or a cast of a number or of any other handle."""
        if value is not None:
            if not (is_integer(value) or foreign_name(value)):
                raise wrong_type(f"a {type(self).__name__}'s value", "an integer", value)
            super().__init__(checked_address(int(value), "the handle"))

    def __format__(self, format_spec: str, /) -> str:
        return format(int(self), format_spec) if format_spec else repr(self)

    def __index__(self) -> int:
        return self.value or 0

    def __int__(self) -> int:  # Cython, and so cuda-python, asks for this one
        return self.value or 0

    def __eq__(self, other: Any) -> bool:
        is_same_kind = isinstance(other, ctypes.c_void_p) and is_handle_of(other, type(self))
        return int(self) == int(other) if is_same_kind or _is_number(other) else NotImplemented

    def __hash__(self) -> int:
        return hash(int(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({int(self):#x})"

    def __reduce__(self) -> tuple[type[Handle], tuple[int]]:
        return type(self), (int(self),)


class StreamHandle(Handle):
    """A stream, which other libraries can take through the `__cuda_stream__` protocol."""

    def __cuda_stream__(self) -> tuple[int, int]:
        return 0, int(self)


class TensorPointer(ctypes.c_void_p):
    """A converted argument that keeps its tensor alive. A slot is quicker to set than a dict."""

    __slots__ = ("tensor",)
    tensor: object


class PinnedReference(ctypes.c_void_p):
    """Like `byref(struct)`, but it also holds the struct's `pins`."""

    __slots__ = ("_obj", "pins")
    _obj: object
    pins: object


def foreign_name(value: object) -> str | None:
    """The C type of one of cuda-python's handles or boxed integers; None for anything else."""
    kind = type(value)
    is_boxed = hasattr(kind, "getPtr") and hasattr(kind, "__int__")
    return kind.__name__ if is_boxed and kind.__module__.startswith("cuda.") else None


def is_foreign_address(value: object) -> bool:
    """Whether this is one of cuda-python's device pointers, in any of their versions."""
    return "deviceptr" in (foreign_name(value) or "")


def is_address(value: object) -> bool:
    """Whether this is an `Address`, of this package or of another that apigen wrote."""
    return hasattr(type(value), "_is_address_")


def is_plain_address(value: object) -> bool:
    """Whether this is an `Address` itself, and not a subclass such as `CUdeviceptr`."""
    return type(value).__name__ == "Address" and is_address(value)


def c_names(value: object) -> tuple[str, ...]:
    """The C names of a handle of any package that apigen wrote."""
    return getattr(value, "_names_", ()) if isinstance(value, ctypes.c_void_p) else ()


def is_handle(value: object) -> bool:
    """Whether this is a handle of any kind: ours, another package's or cuda-python's."""
    return isinstance(value, Handle) or bool(c_names(value)) or foreign_name(value) in _HANDLE_NAMES


def is_handle_of(value: object, kind: type[Handle]) -> bool:
    """Whether this is a handle of this C type: ours, another package's or cuda-python's."""
    if isinstance(value, kind):
        return True
    return any(name in kind._names_ for name in c_names(value) or [foreign_name(value)])


def handle_value(value: Any, name: str, kind: type[Handle]) -> int:
    """The pointer in whatever stands for a handle of this kind."""
    if value is None:
        return 0
    if is_handle_of(value, kind):
        return int(value)
    if type(value) is ctypes.c_void_p:
        return value.value or 0
    # A caller may allocate the struct behind a handle, where the header gives its size.
    struct = value.contents if isinstance(value, ctypes._Pointer) and value else value
    struct = getattr(struct, "_obj", struct)
    if isinstance(struct, ctypes.Structure) and type(struct).__name__ in kind._names_:
        return ctypes.addressof(struct)
    if issubclass(kind, StreamHandle) and hasattr(value, "__cuda_stream__"):
        value = _protocol_stream(value.__cuda_stream__, name)  # pyright: ignore
    if not (_is_number(value) or is_plain_address(value)):
        raise wrong_type(name, f"a {kind.__name__}", value)
    return checked_address(int(value), name)


def _is_number(value: object) -> bool:
    """An integer of Python or NumPy, and not an enum's member, a bool or a handle."""
    return type(value) is int or (is_integer(value) and hasattr(value, "dtype"))


def checked_address(value: int, name: str) -> int:
    """A number that fits in a pointer."""
    if not 0 <= value < 1 << 64:
        raise OverflowError(f"{name} is {int(value)}, which is not an address")
    return value


def _protocol_stream(protocol: Any, name: str) -> Any:
    # Early implementations of the protocol made it an attribute.
    described = protocol() if callable(protocol) else protocol
    if not isinstance(described, tuple) or len(described) != 2 or described[0] != 0:
        raise TypeError(f"{name}.__cuda_stream__ gave {described!r}, not (0, handle)")
    return described[1]
