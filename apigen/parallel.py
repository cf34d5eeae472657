"""Doing the same job for several APIs at once, each on a core of its own."""

import gc
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import chain
from pathlib import Path
from typing import BinaryIO, TypeVar

import msgspec

T = TypeVar("T")
R = TypeVar("R")

# Each process takes as much memory as one alone, and beyond this the largest API sets the time.
_MOST_PROCESSES = 4
_MOST_ITEMS = 256  # an index is passed as one byte
_OBJECTS_PER_COLLECTION = 500_000
_RESULTS = msgspec.json.Decoder(dict[int, msgspec.Raw])


def usable_processes() -> int:
    """How many a command may use. Only Linux can fork safely with the system's libraries loaded."""
    return min(len(os.sched_getaffinity(0)), _MOST_PROCESSES) if sys.platform == "linux" else 1


class Workers:
    """This process, and the others that it may fork."""

    def __init__(self, count: int = 1) -> None:
        self._count = count
        # What only saves time later, such as an import. It is done if the others are waited for.
        self.while_waiting: list[Callable[[], object]] = []

    def map(self, job: Callable[[T], R], items: Sequence[T], returns: type[R]) -> list[R]:
        """`[job(item) for item in items]`, for a job whose only effect is what it `returns`.

        That comes from another process as JSON, which is quicker to read than a pickle. An item
        that fails anywhere is done again here, in its turn, so the error is the same as with one
        process.
        """
        forks = min(self._count, len(items)) > 1 and _is_only_thread()
        done = self._share_out(job, items[:_MOST_ITEMS], returns) if forks else {}
        return [done[index] if index in done else job(item) for index, item in enumerate(items)]

    def _share_out(
        self, job: Callable[[T], R], items: Sequence[T], returns: type[R]
    ) -> dict[int, R]:
        """The results by index. Each process takes the next index from a pipe when it is free."""
        with _collecting_seldom(), ExitStack() as cleanup:
            queue, filling = os.pipe()
            cleanup.callback(os.close, queue)
            os.write(filling, bytes(range(1, len(items))))
            os.close(filling)
            parent = os.getpid()

            def work(*first: int) -> dict[int, R]:
                done = {}
                try:
                    for index in chain(first, map(ord, iter(lambda: os.read(queue, 1), b""))):
                        if parent not in (os.getpid(), os.getppid()):
                            break  # it was killed, and nobody would read the results
                        done[index] = job(items[index])
                except Exception:
                    os.read(queue, len(items))  # the run will fail, so nobody need start another
                return done

            children = []
            with suppress(OSError):  # at the limit of processes, fewer do the work
                for _ in range(min(self._count, len(items)) - 1):
                    children.append(_fork(work, cleanup))
            done = work(0)
            while self.while_waiting:
                self.while_waiting.pop()()
            for child in children:
                with suppress(msgspec.DecodeError, RecursionError):  # killed, or not valid
                    for index, result in _RESULTS.decode(child.read()).items():
                        done[index] = msgspec.json.decode(result, type=returns)
            return done


def _is_only_thread() -> bool:
    """A fork copies the locks of other threads, and not the threads that would release them.

    `threading` does not know those of a compiled library, such as a download leaves behind.
    """
    return len(list(Path("/proc/self/task").glob("*"))) == 1


@contextmanager
def _collecting_seldom() -> Iterator[None]:
    """A collection writes to every object that it visits, and so copies the shared pages."""
    usual = gc.get_threshold()
    gc.freeze()
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    try:
        yield
    finally:
        gc.freeze()  # with the next line, this makes the results old without a visit to each
        gc.unfreeze()
        gc.set_threshold(*usual)


def _fork(work: Callable[[], object], cleanup: ExitStack) -> BinaryIO:
    """Start a process, which `cleanup` ends. The pipe will hold what `work` returns, as JSON."""
    reading, writing = os.pipe()
    result = cleanup.enter_context(os.fdopen(reading, "rb"))
    with os.fdopen(writing, "wb") as answer:
        if (child := os.fork()) == 0:
            try:
                result.close()
                answer.write(msgspec.json.encode(work()))
                answer.close()
            finally:
                os._exit(0)  # the parent's handlers and buffers are not this one's to run
    cleanup.callback(_end, child)
    return result


def _end(child: int) -> None:
    with suppress(ProcessLookupError, ChildProcessError):  # where SIGCHLD is ignored
        os.kill(child, signal.SIGKILL)
        os.waitpid(child, 0)
