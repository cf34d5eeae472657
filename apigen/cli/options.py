"""The arguments that several commands share."""

from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import Any

import click

from apigen.apis import ALL, BUILT_IN
from apigen.parallel import usable_processes
from apigen.pipeline import Loader, read_profiles

from .terminal import TerminalReporter

_Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def together(*options: _Decorator) -> _Decorator:
    """One decorator that adds these options, in this order."""
    return lambda command: reduce(lambda built, add: add(built), reversed(options), command)


api_option = click.option(
    "--api",
    "apis",
    multiple=True,
    metavar="NAME",
    help=f"Only this API: {', '.join(BUILT_IN)}, {ALL}, or any other that the source holds. "
    "May be repeated.  "
    f"[default for a release or a toolkit: {', '.join(BUILT_IN.defaults)}]",
)
no_prose_option = click.option(
    "--no-prose",
    is_flag=True,
    help="Leave out NVIDIA's text, for output that you will publish or commit.",
)
templates_option = click.option(
    "--templates",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder whose templates and assets/ replace the site's own of the same name.",
)


def _loader(context: click.Context, option: click.Parameter, paths: tuple[Path, ...]) -> Loader:
    loader = Loader(read_profiles(paths), TerminalReporter(), usable_processes())
    # An entry need suit only one of several releases, which is known only at the end.
    context.call_on_close(lambda: loader.check_overlays(strict=False))
    return loader


# The command gets a `loader`, which has the overlays in its `profiles`.
overlay_option = click.option(
    "--overlay",
    "loader",
    multiple=True,
    metavar="FILE",
    type=click.Path(exists=True, path_type=Path),
    callback=_loader,
    help="Correct roles, or describe a further library, with this TOML file. May be repeated.",
)

# SOURCE, the output folder, and the options of `load`.
reading_options = together(
    click.argument("source"),
    click.option(
        "-o",
        "--output",
        metavar="OUT",
        required=True,
        type=click.Path(file_okay=False, path_type=Path),
        help="The folder to write to. Files of your own there are left alone.",
    ),
    click.option(
        "--docs",
        multiple=True,
        metavar="SOURCE|online",
        help="Take the prose from these pages, or from NVIDIA's site. May be repeated.",
    ),
    click.option(
        "--headers",
        multiple=True,
        metavar="SOURCE",
        help="Take layouts, values and exported symbols from these headers. May be repeated.",
    ),
    api_option,
    overlay_option,
    no_prose_option,
)
