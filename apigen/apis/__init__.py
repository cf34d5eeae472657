"""What is particular to each API, read from the TOML file of its name in this folder."""

import sys
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

import msgspec

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

T = TypeVar("T")


class Table(msgspec.Struct, forbid_unknown_fields=True):
    """A table of a data file; a misspelt key is an error."""


class Headers(Table):
    """`entry` tells that a folder holds the API. `extra` are read after it, where present.

    `owns` are glob patterns for the files whose declarations belong to this API, as do those of
    the files they include, except `helpers`. `needs` are third-party headers that an extra one
    uses without including them. `default_macro` wraps a C++ default argument.
    """

    entry: str
    owns: list[str]
    extra: list[str] = []
    helpers: list[str] = []
    needs: list[str] = []
    version_macro: str | None = None
    per_thread_macro: str | None = None
    default_macro: str | None = None

    def present(self, folders: Sequence[Path]) -> list[Path]:
        """The entry and extra headers that these folders hold, in the order to include them."""
        found = (find_header(name, folders) for name in (self.entry, *self.extra))
        return [path for path in found if path]


class Pages(Table):
    """Regular expressions that tell this API's pages, groups and symbols from others'.

    `url` is the documentation of one release, with `{release}` for its three-part number.
    `releases` give the toolkit's release for each version in a numbering of the pages' own.
    """

    titles: str
    groups: str
    symbols: str
    url: str | None = None
    latest_url: str | None = None
    foreign_groups: str | None = None
    conda_package: str | None = None
    releases: dict[str, str] = {}


class Smoke(Table):
    """Python that `verify` runs, with the API's module as `api`, and what it `does`, in words.

    `no_gpu` are the statuses that mean that the machine has no GPU to run it on.
    """

    does: str
    script: str
    no_gpu: list[str]


class Profile(Table):
    """One API. `wheels` are the toolkit components that hold its headers.

    `keeps_exports` says that the library goes on exporting every symbol that it ever had.
    """

    name: str
    title: str
    headers: Headers
    pages: Pages
    wheels: list[str] = []
    keeps_exports: bool = False
    smoke: Smoke | None = None


def find_header(name: str, folders: Sequence[Path]) -> Path | None:
    """The file that `#include <name>` would read."""
    return next((folder / name for folder in folders if (folder / name).is_file()), None)


def read_toml(path: Path, shape: type[T]) -> T:
    """One of apigen's own data files, checked against its shape."""
    return msgspec.convert(tomllib.loads(path.read_text(encoding="utf-8")), shape)


@cache
def profiles() -> dict[str, Profile]:
    """Every API that apigen knows, by name."""
    found = (read_toml(path, Profile) for path in sorted(Path(__file__).parent.glob("*.toml")))
    return {profile.name: profile for profile in found}
