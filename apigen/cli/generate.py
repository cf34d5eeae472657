"""`apigen generate`."""

import re
from collections.abc import Collection
from pathlib import Path

import click

from apigen.diagnostics import ApigenError
from apigen.emit.parts import PARTS, Options
from apigen.output import Files, write_parts
from apigen.pipeline import load
from apigen.pipeline.overlays import check_overlays
from apigen.schema import Api

from .options import reading_options
from .summary import print_summary
from .terminal import TerminalReporter
from .vendoring import kept, regenerating_command, vendoring_options

_DISTRIBUTION_NAME = re.compile(r"[A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?")  # PEP 508


def _check_name(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    if name is not None and not _DISTRIBUTION_NAME.fullmatch(name):
        raise click.BadParameter(
            f"{name!r} is not a distribution name: use letters and digits, with . _ - between them"
        )
    return name


@click.command("generate")
@reading_options
@click.option(
    "--only",
    multiple=True,
    type=click.Choice(list(PARTS)),
    help="Write only this part, and leave the others as they are. May be repeated.",
)
@vendoring_options
@click.option(
    "--name", metavar="NAME", callback=_check_name, help="The bindings' name on a package index."
)
@click.option(
    "--stubs-name", metavar="NAME", callback=_check_name, help="The stubs' name on a package index."
)
@click.option(
    "--templates",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of templates that replace the site's own.",
)
def command(
    source: str,
    output: Path,
    docs: tuple[str, ...],
    headers: tuple[str, ...],
    apis: tuple[str, ...],
    no_prose: bool,
    only: tuple[str, ...],
    oldest: str | None,
    package: str,
    keep: tuple[str, ...],
    keep_used: tuple[Path, ...],
    name: str | None,
    stubs_name: str | None,
    templates: Path | None,
) -> None:
    """Write schemas, ctypes bindings and their speedups, type stubs and a reference site.

    SOURCE is a release (12.4, 12.4.1, latest), a folder, a file, an archive or a URL.

    \b
    Examples:
      apigen generate 12.9 -o out
      apigen generate /usr/local/cuda -o out --only bindings --no-prose
      apigen generate 13.0 --oldest 12.0 --package acme._cuda --keep-used src -o src
      apigen generate saved-pages/ --headers 11.8 -o out
    """
    reporter = TerminalReporter()
    only = only or (("bindings",) if "." in package else tuple(PARTS))
    found = load(
        source,
        docs=docs,
        headers=headers,
        apis=apis,
        prose=not no_prose,
        reporter=reporter,
        bindings_only={"schema", "site"}.isdisjoint(only),
    )
    scope = None
    if (oldest or keep or keep_used) and "bindings" in only:
        from ..pipeline.spanning import span
        from ..scope import Scope

        def read(older: str, names: Collection[str]) -> dict[str, Api]:
            return load(older, apis=names, prose=False, reporter=reporter)

        scope = span(found, oldest, read, reporter) if oldest else Scope(list(found.values()))
        scope = kept(scope, keep, keep_used, reporter) if keep or keep_used else scope
    elif oldest or keep or keep_used:
        reporter.warn("--oldest and --keep shape only the bindings, which --only leaves out")
    check_overlays(reporter)  # an entry may be for an older release of the range
    again = regenerating_command(click.get_current_context(), found.values())
    options = Options(name, stubs_name, templates, package, reporter, scope, again)
    rendered = {}
    for part, render in PARTS.items():
        if part in only:
            reporter.progress(f"Rendering the {part}")
            rendered[part] = render(list(found.values()), options)
    if not any(rendered.values()):
        raise ApigenError(f"no part that was asked for applies to {', '.join(found)} in {source}")
    reporter.progress(f"Writing to {output}")
    outcomes = _write(output, rendered, package)
    print_summary(found.values(), outcomes, _refused if "bindings" in rendered else None, scope)


def _refused(api: Api) -> list[str]:
    from ..emit.bindings import refused  # late, like every back end

    return refused(api)


def _write(output: Path, parts: dict[str, Files], package: str) -> list[str]:
    """Bindings inside a user's package are a part of its folder, of which there may be several."""
    parts, outcomes = dict(parts), []
    if "." in package and "bindings" in parts:
        *outer, inner = package.split(".")
        home = output.joinpath(*outer)
        files = {
            path.split("/", len(outer))[-1]: text for path, text in parts.pop("bindings").items()
        }
        write_parts(home, {f"bindings {inner}": files})
        outcomes.append(_outcome(home, "bindings", files))
    if parts:
        write_parts(output, parts)
    return outcomes + [_outcome(output, *each) for each in parts.items()]


def _outcome(output: Path, part: str, files: Files) -> str:
    if not files:
        return f"skipped the {part}: that part does not apply to these APIs"
    places = sorted({path.partition("/")[0] for path in files})
    return f"wrote the {part}: {', '.join(str(output / place) for place in places)}"
