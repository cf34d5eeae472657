"""An API's module, which builds each of its names when that is first used."""

from __future__ import annotations

from .enums import EnumSpec
from .lazy import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import Any


class Namespace:
    """`modules` lists the names that each private module defines, parted by spaces.

    `aliases` are further names for a type, which may be another API's (`driver.CUuuid`), and
    `unknown` gives the reason for each name that the API has and the bindings cannot give.
    """

    def __init__(
        self,
        module: dict[str, Any],
        package: str,
        modules: Mapping[str, str],
        enums: Mapping[str, EnumSpec],
        aliases: Mapping[str, str],
        unknown: Mapping[str, str],
    ) -> None:
        self._module, self._package = module, package
        self._enums, self._aliases, self._unknown = enums, aliases, unknown
        self._homes = {name: home for home, names in modules.items() for name in names.split()}

    def names(self) -> list[str]:
        members = [member for spec in self._enums.values() for member in spec.members]
        return sorted({"RELEASE", "raw", *self._homes, *self._enums, *members, *self._aliases})

    def listing(self) -> list[str]:
        return sorted({*self.names(), *(name for name in self._module if name.startswith("__"))})

    def lookup(self, name: str) -> object:
        # Two threads may both build a value; all get the one that is stored first.
        return self._module.setdefault(name, self._build(name))

    def _get(self, name: str) -> object:
        return self._module[name] if name in self._module else self.lookup(name)

    def _build(self, name: str) -> object:
        if name in self._homes:
            return getattr(load(self._homes[name], self._package), name)
        if name in self._enums:
            return self._enums[name].build(name, self._module["__name__"])
        if name in self._aliases:
            home, _, original = self._aliases[name].rpartition(".")
            if home:
                return getattr(load(f"..{home}", self._package), original)
            return self._get(original)
        if name == "raw":
            return load(".raw", self._package)
        if name == "__all__":
            return self.names()
        for owner, spec in self._enums.items():
            if name in spec.members:
                return getattr(self._get(owner), name)
        reason = f": {self._unknown[name]}" if name in self._unknown else ""
        raise AttributeError(
            f"module {self._module['__name__']!r} has no attribute {name!r}{reason}"
        )
