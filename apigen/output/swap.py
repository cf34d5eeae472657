"""Exchanging files and folders as nearly at once as the system allows."""

import ctypes
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_AT_FDCWD = -100
_RENAME_EXCHANGE = 2


def exchange_all(staged: Path, live: Path, names: Sequence[str], parking: Path) -> None:
    """Exchange the named entries of two folders. If one fails, the others are changed back."""
    with ExitStack() as undo:
        for name in names:
            pair = (staged / name, live / name, parking / name)
            _exchange(*pair)
            undo.callback(_exchange, *pair)
        undo.pop_all()


def restore_parked(parking: Path, live: Path) -> None:
    """Put back what an exchange that was cut short had moved aside."""
    for parked in parking.glob("*"):
        if not os.path.lexists(live / parked.name):
            parked.rename(live / parked.name)


def _exchange(staged: Path, live: Path, parked: Path) -> None:
    """Either side may be absent. Doing it twice changes nothing."""
    match os.path.lexists(staged), os.path.lexists(live):
        case True, False:
            staged.rename(live)
        case False, True:
            live.rename(staged)
        case True, True if not _exchange_atomically(staged, live):
            live.rename(parked)
            staged.rename(live)
            parked.rename(staged)


def _exchange_atomically(first: Path, second: Path) -> bool:
    """Linux can, on most file systems; Python has no call for it."""
    renameat2 = getattr(ctypes.CDLL(None), "renameat2", None) if sys.platform == "linux" else None
    if renameat2 is None:
        return False
    return not renameat2(_AT_FDCWD, bytes(first), _AT_FDCWD, bytes(second), _RENAME_EXCHANGE)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold back Ctrl-C and a plain kill until the block ends."""
    received: list[int] = []
    try:
        with ExitStack() as handlers:
            if threading.current_thread() is threading.main_thread():
                for number in (signal.SIGINT, signal.SIGTERM):
                    previous = signal.signal(number, lambda caught, _: received.append(caught))
                    handlers.callback(signal.signal, number, previous)
            yield
    finally:
        for caught in received:
            signal.raise_signal(caught)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Wait until no other run is writing to the folder."""
    from filelock import FileLock  # slow to import, and reading a manifest needs none

    lock = folder / ".apigen-lock"
    with FileLock(lock):
        try:
            yield
        finally:
            with suppress(OSError):  # Windows removes it itself, once it is closed
                lock.unlink()
