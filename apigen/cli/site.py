"""`apigen site`: one reference site for several releases."""

from pathlib import Path

import click

from apigen.emit import site
from apigen.output import write_part
from apigen.pipeline import load
from apigen.pipeline.assembly import AbsentApiError
from apigen.sources import is_release

from .options import api_option, no_prose_option, overlay_option
from .terminal import TerminalReporter, print_notice

# Not "site", which is the part that `generate` writes: the two may share a folder.
_PART = "site-root"


@click.command("site")
@click.argument("sources", metavar="SOURCE...", nargs=-1, required=True)
@click.option(
    "-o",
    "--output",
    metavar="DIR",
    required=True,
    type=click.Path(path_type=Path),
    help="The folder to write; the site starts at DIR/index.html.",
)
@api_option
@overlay_option
@no_prose_option
@click.option(
    "--templates",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder whose templates and assets/ replace the built-in ones of the same name.",
)
def command(
    sources: tuple[str, ...],
    output: Path,
    apis: tuple[str, ...],
    no_prose: bool,
    templates: Path | None,
) -> None:
    """Write a reference site for one or more releases.

    With several, it has a version menu, each symbol's history and a page of changes per release.

    \b
    Examples:
      apigen site 12.4 12.9 13.0 -o site
      apigen site out/schema -o site --templates my-theme
    """
    reporter = TerminalReporter()
    releases = []
    for source in sources:
        try:
            releases.append(
                (source, load(source, apis=apis, prose=not no_prose, reporter=reporter))
            )
        except AbsentApiError:
            # A release from before a library came has said so, and the others make the site.
            if not is_release(source) or (source == sources[-1] and not releases):
                raise
    reporter.progress("Writing the site")
    files = site.render([each for _, each in releases], templates=templates, reporter=reporter)
    write_part(output, _PART, files)
    for source, release in releases:
        found = (f"{name} {api.version or '(release unknown)'}" for name, api in release.items())
        print_notice(f"{source}: {', '.join(found)}")
    print_notice(f"wrote {len(files):,} files; open {output / 'index.html'}")
