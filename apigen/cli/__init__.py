"""The `apigen` command: it finds each subcommand late, and turns failures into exit statuses."""

import atexit
import gc
import importlib
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

import click

from apigen.diagnostics import ApigenError

from .streams import flush_or_discard, prepare_streams
from .terminal import print_notice

_COMMANDS = ("generate", "extract", "diff", "needs", "audit", "site", "show", "verify")

_NOT_DONE = 2
# What a shell reports for a process that SIGINT or SIGPIPE ended.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command

    def main(self, *arguments: Any, **options: Any) -> Any:
        prepare_streams()
        return super().main(*arguments, **options)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _failures_as_statuses():  # --help and --version write from here
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _failures_as_statuses():
            return super().invoke(ctx)


@contextmanager
def _failures_as_statuses() -> Iterator[None]:
    try:
        yield
    except (click.ClickException, click.exceptions.Exit):
        raise
    except BrokenPipeError:
        _stop(_PIPE_CLOSED)
    except (KeyboardInterrupt, click.Abort):
        _stop(_INTERRUPTED, "interrupted")
    except Exception as error:
        if os.environ.get("APIGEN_DEBUG"):
            raise
        # Even for a bug: Python's own status, 1, would read as "a breaking change".
        _stop(_NOT_DONE, f"error: {_describe(error)}")


def _describe(error: Exception) -> str:
    match error:
        case ApigenError():
            return str(error)
        case OSError(filename=name, strerror=str(cause)):
            return f"{name}: {cause}" if name else cause
        case MemoryError():
            return "out of memory"
        case RecursionError():
            return "the source is nested too deeply: a type or an expression has too many levels"
    return f"a bug in apigen ({type(error).__name__}: {error}). APIGEN_DEBUG=1 shows where."


def _stop(status: int, message: str | None = None) -> NoReturn:
    if message:
        print_notice(f"apigen: {message}")
    flush_or_discard(sys.stdout)
    raise click.exceptions.Exit(status)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="cuda-apigen", message="apigen %(version)s")
def main() -> None:
    """Bindings, type stubs, a reference site and release diffs for the CUDA APIs.

    A SOURCE is a release (12.4, 12.4.1, latest); a library by its own version (cudnn==8.9); a
    toolkit, header or documentation folder; one page or header; an archive; an http(s) URL; or a
    schema file or a folder of them.

    \b
    Examples:
      apigen generate 12.9 -o out
      apigen diff 12.9 13.0 --uses src/
    """
    # A schema is a great many small objects that all stay; collecting often only rescans them.
    gc.set_threshold(50_000, 20)
    atexit.register(gc.freeze)  # nor is it worth taking them apart as the process ends
