"""The options of `generate` for a package that a library ships as its own."""

import keyword
import sys

import click

from apigen.emit.parts import PARTS
from apigen.support.conventions import PACKAGE


def _check_package(context: click.Context, option: click.Parameter, name: str) -> str:
    steps = name.split(".")
    if not all(each.isascii() and each.isidentifier() for each in steps) or any(
        map(keyword.iskeyword, steps)
    ):
        raise click.BadParameter(f"Python cannot import {name!r}: use a name such as acme._cuda")
    if steps[0] in sys.stdlib_module_names:
        raise click.BadParameter(f"{steps[0]} is a module of Python's standard library")
    if steps[0] in PARTS:
        raise click.BadParameter(f"OUT/{steps[0]} is where the {steps[0]} part is written")
    return name


package_option = click.option(
    "--package",
    metavar="NAME",
    default=PACKAGE,
    show_default=True,
    callback=_check_package,
    help="The bindings' import name. A dotted one, such as acme._cuda, is written into your own "
    "package below OUT, with no pyproject.toml, and with other parts only if --only names them.",
)
