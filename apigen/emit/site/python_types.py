"""The names in Python signatures that are the bindings' own, and what each stands for."""

from functools import cache
from pathlib import Path

from apigen.apis import Table, read_toml

PYTHON = "python.html"


class _File(Table):
    types: dict[str, str]


@cache
def python_types() -> dict[str, str]:
    """Each name's explanation, in which backquotes mark code."""
    return read_toml(Path(__file__).with_suffix(".toml"), _File).types
