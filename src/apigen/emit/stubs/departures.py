"""Where `cuda.bindings` departs from the schema, as `departures.toml` records it."""

from collections.abc import Iterable
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from packaging.version import Version

from apigen.apis import Table, read_toml
from apigen.schema import RoleKind


class Extra(Table):
    """A function that no header declares for the library; without `api`, both modules have it."""

    name: str
    returns: str
    doc: str
    api: str | None = None
    parameters: dict[str, str] = {}


class Entry(Table):
    """What holds from release `first` to `last`.

    `lacks`, `read_only` and the keys of `roles` are globs for `NAME` or `OWNER.MEMBER`.
    `driver_bases` are the driver's classes that runtime handles derive from, and `stand_ins` the
    handles that CUDA takes in place of others. `plain_enums` are integers, but not `IntEnum`s.
    """

    first: str | None = None
    last: str | None = None
    lacks: list[str] = []
    read_only: list[str] = []
    parameter_names: dict[str, str] = {}
    roles: dict[str, RoleKind] = {}
    driver_bases: dict[str, str] = {}
    stand_ins: dict[str, str] = {}
    extras: list[Extra] = []
    plain_enums: bool = False

    def holds_for(self, version: str | None) -> bool:
        """An unknown release is taken for the newest."""
        if version is None:
            return self.last is None
        return Version(self.first or "0") <= Version(version) <= Version(self.last or version)


class _File(Table):
    releases: list[Entry]


@cache
def entries() -> list[Entry]:
    return read_toml(Path(__file__).with_suffix(".toml"), _File).releases


def _matches(name: str, patterns: Iterable[str]) -> bool:
    """A member's name has a dot, and matches only a pattern that has one."""
    return any(("." in each) == ("." in name) and fnmatchcase(name, each) for each in patterns)


class Departures:
    """The entries that hold for one release, together."""

    def __init__(self, version: str | None) -> None:
        held = [entry for entry in entries() if entry.holds_for(version)]
        self._lacks = [pattern for entry in held for pattern in entry.lacks]
        self._read_only = [pattern for entry in held for pattern in entry.read_only]
        self._roles = [pair for entry in reversed(held) for pair in entry.roles.items()]
        self.parameter_names = dict(pair for each in held for pair in each.parameter_names.items())
        self.driver_bases = dict(pair for entry in held for pair in entry.driver_bases.items())
        self.stand_ins = dict(pair for entry in held for pair in entry.stand_ins.items())
        self.extras = [extra for entry in held for extra in entry.extras]
        self.plain_enums = any(entry.plain_enums for entry in held)

    def lacks(self, name: str) -> bool:
        return _matches(name, self._lacks)

    def is_read_only(self, field: str) -> bool:
        return _matches(field, self._read_only)

    def role(self, param: str) -> RoleKind | None:
        return next((kind for pattern, kind in self._roles if fnmatchcase(param, pattern)), None)
