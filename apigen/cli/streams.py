"""Standard streams that are closed, full, or short of characters."""

import errno
import io
import os
import sys
from typing import Any, TextIO

import click

from apigen.diagnostics import ApigenError


class _Closed(io.RawIOBase):
    """Stands where Python has None, so that a result is not lost in silence."""

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        raise OSError(errno.EBADF, "the stream is closed")


class _Forgiving:
    """Standard error: a notice that cannot be written must not change how the job ends."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        try:
            return self._stream.write(text)
        except OSError:
            return len(text)

    def flush(self) -> None:
        flush_or_discard(self._stream)


def prepare_streams() -> None:
    """A character that the terminal's encoding lacks is then written as an escape."""
    output, errors = (
        stream or io.TextIOWrapper(_Closed(), encoding="utf-8", write_through=True)
        for stream in (sys.stdout, sys.stderr)
    )
    if isinstance(output, io.TextIOWrapper):
        output.reconfigure(errors="backslashreplace")
    sys.stdout, sys.stderr = output, _Forgiving(errors)


def print_result(result: str | bytes, *, color: bool | None = None) -> None:
    """Write to standard output, adding nothing."""
    try:
        click.echo(result, nl=False, color=color)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise ApigenError(f"cannot write to standard output: {error.strerror}") from None


def flush_or_discard(stream: TextIO) -> None:
    """Python flushes again as it exits, and would complain of the same fault."""
    try:
        stream.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
