"""`apigen verify`."""

from pathlib import Path

import click

from ..errors import ApigenError
from ..pipeline import load
from ..sources import find_headers, locate
from ..verify import Check, Headers, Outcome, Package, recorded_release, verify
from .terminal import TerminalReporter, printable

_CHECK_FAILED = 1


@click.command("verify")
@click.argument("out", type=click.Path(path_type=Path))
@click.option(
    "--headers",
    "source",
    metavar="SOURCE",
    help="The headers to check against.  [default: the release that OUT records]",
)
def command(out: Path, source: str | None) -> None:
    """Check the bindings in OUT against the C compiler, the installed libraries and a GPU.

    Exits with 1 if a check fails, and with 2 if layouts could not be checked. Checks that need a
    library or a GPU say so where there is none. CC names the compiler.

    \b
    Examples:
      apigen verify out
      apigen verify out --headers /usr/local/cuda
    """
    reporter = TerminalReporter()
    package = Package(out)
    apis = package.apis()
    advice = "" if source else " To verify against other headers, pass --headers."
    source = source or recorded_release(package)
    try:
        folders = find_headers(source, reporter)
    except ApigenError as error:
        raise ApigenError(f"{error}{advice}") from error
    declared = load(source, apis=apis, prose=False, reporter=reporter)
    headers = Headers(declared, folders, locate(source, reporter).entry)
    failed = False
    for check in verify(package, headers, reporter):
        reporter.progress("")
        click.echo(printable(_describe(check)))
        failed |= check.outcome is Outcome.FAILED
    if failed:
        raise click.exceptions.Exit(_CHECK_FAILED)


def _describe(check: Check) -> str:
    heading = f"{check.api:<10} {check.name:<10} {check.outcome.value:<12} {check.summary}"
    return "\n    ".join([heading, *check.details])
