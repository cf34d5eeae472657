"""One shared library: loaded on first use, with each function looked up when first called."""

from __future__ import annotations

import _thread
import ctypes
import os

from . import lazy
from .conventions import VARIABLE_PREFIX
from .errors import CudaError, LoadError, UnavailableError
from .handles import is_handle
from .locks import fork_safe_lock
from .speedups import EXTENSION
from .text import decode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Collection, Mapping
    from typing import Any

    from .loading import Loaded
    from .spec import LibrarySpec

_HIGHEST_SYMBOL_VERSION = 9
_lock = fork_safe_lock()
_libraries: list[Library] = []
_per_thread = os.environ.get(f"{VARIABLE_PREFIX}_PER_THREAD_DEFAULT_STREAM", "0") not in ("", "0")


def use_per_thread_default_stream(enabled: bool = True) -> None:
    """From now on, make stream 0 mean each thread's own default stream, in every API."""
    global _per_thread
    with _lock:
        _per_thread = enabled
        for library in _libraries:
            vars(library.exports).clear()
        if EXTENSION:
            EXTENSION.rebind()


class Describer:
    """A function that puts a status into words: as its result, or through a second argument."""

    def __init__(self, name: str, returns_text: bool) -> None:
        self.name, self.returns_text = name, returns_text


class Exports:
    """A library's functions as attributes, which cost one lookup once they have been found."""

    __slots__ = ("__dict__", "_library")

    def __init__(self, library: Library) -> None:
        self._library = library

    def __getattr__(self, name: str) -> Any:
        if name.startswith("__") and name.endswith("__"):
            raise AttributeError(name)
        with _lock:
            function = vars(self)[name] = self._library.bind(name)
        return function


class Library:
    """`symbols` lists the functions whose export has another name, or None where it is unknown.

    `results` gives the result type of those that do not return a 32-bit integer.
    `per_thread_symbols` is None for bindings that were made from pages alone.
    `queries` are the schema's, as dicts. `elements` is the type that each enumerator names.
    `errno_functions` say through `errno` why they failed.
    """

    def __init__(
        self,
        spec: LibrarySpec,
        *,
        symbols: Mapping[str, str | None],
        per_thread_symbols: Mapping[str, str] | None,
        results: Mapping[str, Callable[[], object]],
        refused: Collection[str] = (),
        status: Callable[[], Any] | None = None,
        describers: tuple[Describer | None, Describer | None] = (None, None),
        queries: Mapping[str, Any] | None = None,
        elements: Mapping[str, str] | None = None,
        errno_functions: Collection[str] = (),
    ) -> None:
        self._elements, self._errno_functions = elements or {}, errno_functions
        self.spec, self.queries = spec, queries or {}
        self.exports: Any = Exports(self)
        self._symbols, self._per_thread_symbols = symbols, per_thread_symbols
        self._results, self._status, self._describers = results, status, describers
        self._refused = refused
        self._loaded: Loaded | None = None
        self._retained: dict[int, list[dict[object, object]]] = {}
        self._registered: dict[int, Callable[[], object]] = {}
        self._cleared = _thread._local()  # each thread's last error, once the library has none
        _libraries.append(self)

    def load(self) -> Loaded:
        # A module that asks as it is imported must not wait for a thread that waits for it.
        if loaded := self._loaded:
            return loaded
        with _lock:
            self._loaded = loaded = self._loaded or lazy.loading.load(self.spec)
        return loaded

    def bind(self, name: str) -> Any:
        """The C function behind a name. ctypes releases the GIL around each call to it."""
        symbol = self._symbol(name, _per_thread)
        dll: Any = self.load().dll
        if name in self._errno_functions:
            dll = ctypes.CDLL(dll._name, handle=dll._handle, use_errno=True)
        try:
            function = dll[symbol]
        except AttributeError:
            raise self._missing(name, symbol) from None
        if name in self._results:
            function.restype = self._results[name]()
        return function

    def has(self, name: str) -> bool:
        """Whether a function can be called."""
        try:
            return name not in self._refused and bool(getattr(self.exports, name))
        except (LoadError, UnavailableError):
            return False

    def _symbol(self, name: str, per_thread: bool) -> str:
        if per_thread and self._per_thread_symbols is None:
            raise self.refusal(name, "pages do not say what its per-thread-stream symbol is")
        if per_thread and self._per_thread_symbols and name in self._per_thread_symbols:
            return self._per_thread_symbols[name]
        return self._symbols.get(name, name) or self._only_export(name)

    def _only_export(self, name: str) -> str:
        versions = [name, *(f"{name}_v{n}" for n in range(2, _HIGHEST_SYMBOL_VERSION + 1))]
        exported = [symbol for symbol in versions if hasattr(self.load().dll, symbol)]
        if len(exported) > 1:
            reason = f"the library exports {' and '.join(exported)}, and pages do not say which"
            raise self.refusal(name, reason)
        return exported[0] if exported else name

    def refusal(self, name: str, reason: str) -> UnavailableError:
        """The error for a function whose ABI the bindings cannot be sure of."""
        from_pages = self._per_thread_symbols is None
        advice = " Generate the bindings again with --headers." if from_pages else ""
        return UnavailableError(f"{name} cannot be called: {reason}.{advice}")

    def _missing(self, name: str, symbol: str) -> UnavailableError:
        loaded = self.load()
        found = self.spec.dating(loaded.version)
        return UnavailableError(
            f"{name} needs the symbol {symbol}, which {loaded.path} does not export. That "
            f"{self.spec.api} library is {found}, and these bindings are for CUDA "
            f"{self.spec.release or '(unknown)'}. Update it, or generate for its release."
        )

    def element(self, enum: Any, value: int) -> str | None:
        """The type of element that an enumerator names."""
        return self._elements.get(enum(value).name)

    @staticmethod
    def code_of(status: Any) -> Any:
        """The code in a status that is a struct."""
        return getattr(status, next(iter(status._named_)))

    def error(self, status: Any, function: str, *outputs: object) -> Any:
        """The exception for a call's status, or for its count that is negative."""
        if function in self._errno_functions:
            if status == -1:
                number = ctypes.get_errno()
                return OSError(number, f"{function} failed: {os.strerror(number)}")
            status = -status
        if hasattr(status, "_named_"):  # a struct, whose later fields may hold a cause
            code, *causes = (getattr(status, name) for name in status._named_)
            named = [each.name for each in causes if each and getattr(each, "name", "")]
            error = self.error(int(code), function, *outputs)
            message = error.message or ", ".join(filter(str.isidentifier, named))
            return CudaError(code, error.name, function, message, outputs)
        if self._clear(status):
            self._cleared.status = status
        kind = self._status() if self._status else int
        member = self.code_of(kind(status)) if hasattr(kind, "_named_") else kind(status)
        name_function, message_function = self._describers
        name = getattr(member, "name", "")
        if not name.isidentifier():
            name = self._describe(name_function, status)
        name = name if name.isidentifier() else "an unknown status"
        return CudaError(member, name, function, self._describe(message_function, status), outputs)

    def _pending(self, how: str = "peek") -> int:
        functions = self.queries.get("last_error")
        try:
            return getattr(self.exports, functions[how])() if functions else 0
        except UnavailableError:
            return 0

    def _clear(self, status: int) -> bool:
        """Clear this pending error, which others who share the library would take for theirs."""
        return bool(status and self._pending() == status and self._pending("take"))

    def last_error(self, pending: int, *, take: bool = False) -> int:
        """What the library would have answered, had the bindings not cleared an error."""
        cleared = vars(self._cleared)
        status: int = cleared.pop("status", 0) if take else cleared.get("status", 0)
        return pending or status

    def ask(self, function: str, *arguments: object) -> int | None:
        """The status of a call that the bindings make for themselves; None if there is no call."""
        try:
            call = getattr(self.exports, function)
        except (LoadError, UnavailableError):
            return None
        earlier = self._pending()
        status: int = call(*arguments)
        if self._clear(status) and earlier:
            self._cleared.status = earlier
        return status

    def _describe(self, describer: Describer | None, status: int) -> str:
        if describer is None:
            return ""
        try:
            function = getattr(self.exports, describer.name)
        except UnavailableError:
            return ""
        if describer.returns_text:
            return decode(function(status))
        words = ctypes.c_char_p()
        return "" if function(status, ctypes.byref(words)) else decode(words.value)

    def retain(self, handle: Any, *arrays: object, slot: str = "", adds: bool = False) -> None:
        """Keep arrays that the library goes on using, until their handle is destroyed.

        Memory is kept once however often it is given, and a `slot` holds only the latest.
        """
        given: dict[object, object] = {slot: arrays} if slot else {_place(a): a for a in arrays}
        with _lock:
            key = self._key(handle)
            if not key and not adds:  # the library has yet to write this handle
                key, given["handle"] = -id(handle), handle
            kept = self._retained[key][0] if adds and key in self._retained else {}
            kept.update(given)
            self._retained[key] = [kept]  # a new list tells `forget` that the handle is in use

    def _key(self, handle: Any) -> int:
        return -id(handle) if -id(handle) in self._retained else _number(handle)

    def undo_at_exit(self, undo: str, handle: Any) -> None:
        """Unregister a callback while Python can still run it; the library may call it later."""
        import atexit

        value = int(handle)
        with _lock:
            self._registered[value] = lambda: getattr(self.exports, undo)(ctypes.c_void_p(value))
            atexit.register(self._registered[value])

    def kept_with(self, handle: Any) -> tuple[int, Any, Any]:
        """What to `forget` after a call that destroys or unregisters this handle."""
        key = self._key(handle)
        return key, self._retained.get(key), self._registered.get(key)

    def forget(self, kept: tuple[int, Any, Any]) -> None:
        import atexit

        key, arrays, undo = kept
        with _lock:
            if arrays and self._retained.get(key) is arrays:
                del self._retained[key]
            if undo and self._registered.get(key) is undo:
                del self._registered[key]
        if undo:
            atexit.unregister(undo)


def _place(kept: object) -> object:
    return ("address", kept.value) if type(kept) is ctypes.c_void_p else id(kept)


def _number(handle: Any) -> int:
    """A handle's value, or the address of memory that stands for one."""
    try:
        if handle is None or is_handle(handle):
            return int(handle or 0)
        return int(lazy.memory.locate(handle, "the handle").address)
    except (TypeError, ValueError, OverflowError):  # its converter says what is wrong with it
        return 0
