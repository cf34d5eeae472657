"""An API's module, which builds each of its names when that is first used."""

from __future__ import annotations

from .enums import EnumSpec
from .lazy import load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping, Sequence
    from typing import Any


class Namespace:
    """The `__getattr__` and `__dir__` of a module that imports or builds its names on first use."""

    def __init__(
        self,
        module: dict[str, Any],  # the module's globals
        package: str | None,  # the API's private package
        modules: Mapping[str, str],  # the names that each module there defines, parted by spaces
        aliases: Mapping[str, str],  # further names, perhaps for another API's (`driver.CUuuid`)
        enums: Mapping[str, EnumSpec] = {},  # the enums, by name
        unknown: Mapping[str, str] = {},  # why each of these C names cannot be given
        also: Sequence[str] = (),  # the public names that are not C's
    ) -> None:
        self._module, self._package, self._also = module, package, also
        self._enums, self._aliases, self._unknown = enums, aliases, unknown
        self._homes = {name: home for home, names in modules.items() for name in names.split()}

    def names(self) -> list[str]:
        members = [member for spec in self._enums.values() for member in spec.members]
        return sorted({*self._also, *self._homes, *self._enums, *members, *self._aliases})

    def listing(self) -> list[str]:
        return sorted({*self.names(), *(name for name in self._module if name.startswith("__"))})

    def lookup(self, name: str) -> object:
        # Two threads may both build a value; all get the one that is stored first.
        return self._module.setdefault(name, self._build(name))

    def _get(self, name: str) -> object:
        return self._module[name] if name in self._module else self.lookup(name)

    def _build(self, name: str) -> object:
        if self._homes.get(name) == "._library":  # its meaning depends on the library's release
            return load("._library", self._package).LIBRARY.lookup(name)
        if name in self._homes:
            return getattr(load(self._homes[name], self._package), name)
        if name in self._enums:
            return self._enums[name].build(name, self._module["__name__"])
        if name in self._aliases:
            home, _, original = self._aliases[name].rpartition(".")
            if home:
                return getattr(load(f"..{home}", self._package), original)
            return self._get(original)
        if name == "raw" and name in self._also:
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


def with_keywords(function: Callable[..., Any], former: Mapping[str, str]) -> Callable[..., Any]:
    """A function that also takes the `former` spellings of its parameters' names."""
    import functools

    @functools.wraps(function)
    def call(*arguments: object, **keywords: object) -> Any:
        renamed = {former[old]: keywords.pop(old) for old in former if old in keywords}
        return function(*arguments, **keywords, **renamed)

    return call
