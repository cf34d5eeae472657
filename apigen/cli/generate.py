"""`apigen generate`."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path

import click

from apigen.diagnostics import ApigenError, counted, listed
from apigen.emit.parts import PARTS, Options, prepare_bindings
from apigen.output import Files, outdated_file, outdated_parts, write_parts
from apigen.output.single_file import single_file_path, write_single_file
from apigen.pipeline import Loader
from apigen.schema import Api
from apigen.schema.versions import release_of

from .options import reading_options, templates_option
from .single_file import refuse_other_options, render_single_file
from .streams import print_result
from .summary import print_summary
from .terminal import print_notice, printable
from .vendoring import refuse_shadowing, regenerating_command, scope_of, vendoring_options

_DISTRIBUTION_NAME = re.compile(r"[A-Za-z0-9]([A-Za-z0-9._-]*[A-Za-z0-9])?")  # PEP 508


def _check_name(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    if name is not None and not _DISTRIBUTION_NAME.fullmatch(name):
        raise click.BadParameter(
            f"{name!r} is not a distribution name: use letters and digits, with . _ - between them"
        )
    return name


@click.command("generate", short_help="Write bindings, type stubs, schemas and a reference site.")
@reading_options
@click.option(
    "--only",
    multiple=True,
    type=click.Choice(list(PARTS)),
    help="Write only this part, and leave the others as they are. May be repeated.",
)
@click.option(
    "--check",
    is_flag=True,
    help="Write nothing. Exit 1, and name the files, if OUT is not what would be written.",
)
@click.option(
    "--single-file",
    is_flag=True,
    help="Write only one module of plain ctypes, with C's signatures and no checks of memory.",
)
@vendoring_options
@click.option(
    "--name", metavar="NAME", callback=_check_name, help="The bindings' name on a package index."
)
@click.option(
    "--stubs-name", metavar="NAME", callback=_check_name, help="The stubs' name on a package index."
)
@templates_option
def command(
    source: str,
    output: Path,
    docs: tuple[str, ...],
    headers: tuple[str, ...],
    apis: tuple[str, ...],
    no_prose: bool,
    only: tuple[str, ...],
    check: bool,
    single_file: bool,
    oldest: str | None,
    package: str,
    keep: tuple[str, ...],
    keep_used: tuple[Path, ...],
    name: str | None,
    stubs_name: str | None,
    templates: Path | None,
    loader: Loader,
) -> None:
    """Write schemas, ctypes bindings and their speedups, type stubs and a reference site.

    SOURCE is a release (12.4, latest), NAME==VERSION, a folder, a file, an archive or a URL.

    \b
    Examples:
      apigen generate 12.9 -o out
      apigen generate /usr/local/cuda -o out --only bindings --no-prose
      apigen generate 13.0 --oldest 12.0 --package acme._cuda --keep-used src -o src
      apigen generate saved-pages/ --headers 11.8 -o out
    """
    reporter = loader.reporter
    only = only or (("bindings",) if "." in package or single_file else tuple(PARTS))
    if single_file:
        refuse_other_options(click.get_current_context().params)
        no_prose = True
    elif "bindings" in only:
        refuse_shadowing(output, package)
        loader.workers.while_waiting.append(prepare_bindings)
    reading = {"prose": not no_prose, "bindings_only": {"schema", "site"}.isdisjoint(only)}
    found = loader.load(source, docs=docs, headers=headers, apis=apis, **reading)
    if "bindings" in only and not single_file:
        _catch_up(found.values(), loader)
    scope = code = None
    if keep_used and "bindings" in only:
        from .kept_names import KeptCode  # late: only this needs the parsers

        code = KeptCode(keep_used, loader)
        found = code.libraries(source, found, adds=not apis, **reading)
    if oldest or keep or keep_used:
        if "bindings" in only:
            scope = scope_of(found, oldest, keep, code, loader)
        else:
            reporter.warn("--oldest and --keep shape only the bindings, which --only leaves out")
    loader.check_overlays()  # an entry may be for an older release of the range
    rerun = regenerating_command(click.get_current_context(), found.values())
    if single_file:
        path = single_file_path(output, package)
        text, summary = render_single_file(found, scope, keep, rerun, reporter)
        if check:
            _report_check(output, outdated_file(path, text))
        else:
            write_single_file(path, text)
            print_notice("\n".join([*summary, f"wrote {path}"]))
        return
    options = Options(
        loader.profiles,
        name,
        stubs_name,
        templates,
        package,
        reporter,
        scope,
        rerun,
        loader.workers,
    )
    rendered = {}
    for part, render in PARTS.items():
        if part in only:
            reporter.progress(f"Rendering the {part}")
            rendered[part] = render(list(found.values()), options)
    if not any(rendered.values()):
        raise ApigenError(f"no part that was asked for applies to {', '.join(found)} in {source}")
    folders = list(_by_folder(output, rendered, package))
    if check:
        _report_check(output, (x for each in folders for x in outdated_parts(*each)))
        return
    reporter.progress(f"Writing to {output}")
    for folder, parts in folders:
        write_parts(folder, parts)
    outcomes = [_outcome(folder, *each) for folder, parts in folders for each in parts.items()]
    print_summary(
        found.values(), outcomes, loader.profiles, has_bindings="bindings" in rendered, scope=scope
    )


def _catch_up(apis: Iterable[Api], loader: Loader) -> None:
    """Add what checks can be added to an earlier apigen's schemas, and say how to get the rest."""
    if not (old := [api for api in apis if not api.provenance.checks]):
        return
    from apigen.roles import catch_up  # late: most schemas need none of it

    if old := [api for api in old if catch_up(api, loader.profiles)]:
        named = "".join(f" --api {api.api}" for api in old)
        loader.reporter.warn(
            f"an earlier apigen wrote the schema of {listed([api.api for api in old])}, so these "
            "bindings lack newer checks of memory, and a wrong call may crash. Generate from the "
            f"headers instead: apigen generate {release_of(old[0]) or 'SOURCE'}{named} -o OUT"
        )


def _report_check(output: Path, outdated: Iterable[tuple[Path, str]]) -> None:
    if not (lines := [printable(f"{path}: {cause}\n") for path, cause in outdated]):
        print_notice(f"{output} is up to date")
        return
    print_notice(f"{output} is out of date in {counted(len(lines), 'file')}:")
    print_result("".join(lines))
    raise click.exceptions.Exit(1)


def _by_folder(
    output: Path, parts: dict[str, Files], package: str
) -> Iterator[tuple[Path, dict[str, Files]]]:
    """Bindings with a dotted name are recorded in the folder of the user's package around them."""
    parts = dict(parts)
    if "." in package and "bindings" in parts:
        *outer, inner = package.split(".")
        files = {
            path.split("/", len(outer))[-1]: text for path, text in parts.pop("bindings").items()
        }
        yield output.joinpath(*outer), {f"bindings {inner}": files}
    if parts:
        yield output, parts


def _outcome(output: Path, part: str, files: Files) -> str:
    part = part.split()[0]  # a manifest's name for it may go on with the package's
    if not files:
        return f"skipped the {part}: that part does not apply to these APIs"
    places = sorted({path.partition("/")[0] for path in files})
    return f"wrote the {part}: {', '.join(str(output / place) for place in places)}"
