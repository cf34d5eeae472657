"""Python callables as C function pointers.

A thunk lives until the user releases its callable: only they know when the last call comes, since
a host function captured into a graph fires on every replay.
"""

from __future__ import annotations

import ctypes
import enum
import sys
import threading
from collections.abc import Callable, Hashable, Mapping, Sequence
from typing import Any, NamedTuple

from .codecs import Codec, Pointer, String, codec_for
from .errors import wrong_type
from .keepalive import Loan, lend
from .memory import CTYPES_POINTERS


class _Thunk(NamedTuple):
    function: Callable[..., object]
    pointer: object
    address: int


_thunks: dict[Hashable, dict[Callback, _Thunk]] = {}
_lock = threading.RLock()
_running = threading.local()


def _key(function: Any) -> Hashable:
    """Each `obj.method` is a new object, but one callable. Equal instances are not one."""
    if hasattr(function, "__self__"):
        return id(function.__self__), getattr(function, "__func__", None) or function
    return id(function)


def release_callback(function: Callable[..., object]) -> bool:
    """Let go of a callable that no library will call again. Says whether it was being kept."""
    with _lock:
        return _thunks.pop(_key(function), None) is not None


class Domain(NamedTuple):
    """The types that go with one domain of a callback: its ids, and its data for each id."""

    ids: Callable[[int], int] | None = None
    data: Any = None
    data_by_id: Mapping[int, Any] = {}


class Dispatch(NamedTuple):
    """Which arguments are a callback's domain, id and data, and what each domain brings."""

    domain: int
    id: int
    data: int
    domains: Mapping[int, Domain]

    def apply(self, arguments: list[Any]) -> None:
        domain = self.domains.get(arguments[self.domain], Domain())
        data = domain.data_by_id.get(arguments[self.id], domain.data)
        if domain.ids is not None:
            arguments[self.id] = domain.ids(arguments[self.id])
        if data is not None and arguments[self.data]:
            arguments[self.data] = data.from_address(arguments[self.data]).copy()


class Signature(NamedTuple):
    returns: object
    params: Sequence[object]
    dispatch: Dispatch | None = None


class Callback(Pointer):
    """A C function pointer type. It takes any callable, an address, or a ctypes function."""

    def __init__(self, name: str, signature: Callable[[], Signature]) -> None:
        super().__init__()
        self._name, self._signature = name, signature

    def __repr__(self) -> str:
        return f"<callback type {self._name}>"

    def read(self, root: object, address: int) -> Any:
        pointer = self.peek(root, address)
        with _lock:
            thunks = [each[self] for each in _thunks.values() if self in each]
        return next((each.function for each in thunks if each.address == pointer), pointer or None)

    def point(self, value: Any, name: str) -> tuple[int, object]:
        if value is None or isinstance(value, int) or type(value) is ctypes.c_void_p:
            return super().point(value, name)
        if not callable(value):
            raise wrong_type(name, "callable", value)
        # Built before the lock is taken, since it may import the module of types.
        signature = self._signature()
        with _lock:
            thunks = _thunks.setdefault(_key(value), {})
            if self not in thunks:
                is_compiled = isinstance(value, CTYPES_POINTERS)
                pointer = value if is_compiled else _compile(self._name, signature, value)
                thunks[self] = _Thunk(value, pointer, super().point(pointer, name)[0])
            return thunks[self].address, thunks[self]


def _compile(name: str, signature: Signature, function: Callable[..., object]) -> object:
    params = [codec_for(param) for param in signature.params]
    returns = None if signature.returns is None else codec_for(signature.returns)
    is_status = isinstance(signature.returns, enum.EnumMeta)

    def call(*raw: object) -> object:
        # A callback may release itself, and its thunk must outlive this call.
        _running.thunks = _thunks.get(_key(function))
        loan = Loan()
        try:
            arguments = [codec.wrap(value) for codec, value in zip(params, raw, strict=True)]
            if signature.dispatch is not None:
                signature.dispatch.apply(arguments)
            for argument in arguments:
                if isinstance(argument, ctypes.Structure | ctypes.Union):
                    _borrow(argument, loan)
            result = function(*arguments)
            if returns is None:
                return None
            return returns.unwrap(0 if result is None and is_status else result, "the result")
        except BaseException:  # nothing may unwind into C
            import traceback

            print(f"Exception ignored in the {name} callback {function!r}:", file=sys.stderr)
            traceback.print_exc()
            # Where the result is a status, zero would claim success.
            return None if returns is None else int(is_status)
        finally:
            loan.is_over = True

    return ctypes.CFUNCTYPE(_plain(returns) if returns else None, *map(_plain, params))(call)


def _borrow(record: Any, loan: Loan) -> None:
    """Make a copied struct safe to keep: it owns its names, and other pointers lapse."""
    lend(record, loan)
    for name, kind in record._members_ if isinstance(record, ctypes.Structure) else ():
        if isinstance(kind, String) and not kind.optional:
            setattr(record, name, getattr(record, name))


def _plain(codec: Codec) -> Any:
    return ctypes.c_void_p if issubclass(codec.ctype, ctypes.c_void_p) else codec.ctype
