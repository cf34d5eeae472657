"""Everything in one release that can be linked to, by any of its names."""

import re
from collections import ChainMap
from collections.abc import Iterator
from typing import NamedTuple

from apigen.schema import Enum, Function, Named, Struct

from .addresses import Addresses
from .outline import Entry, Outline
from .releases import SiteRelease


class Target(NamedTuple):
    """A page, and a place in it."""

    path: str
    anchor: str = ""


class Catalog:
    """A name is looked up in the API that mentions it first, and then in the others."""

    def __init__(self, release: SiteRelease, addresses: Addresses) -> None:
        self.release = release
        self.apis = release.apis
        self.outlines = {name: Outline(api, addresses) for name, api in release.apis.items()}
        self.entries = {
            entry.path: entry for outline in self.outlines.values() for entry in outline.entries
        }
        own = {name: dict(_targets(outline)) for name, outline in self.outlines.items()}
        everywhere = dict(ChainMap(*own.values()))
        self._names = {name: everywhere | targets for name, targets in own.items()}
        for entry in reversed(self.entries.values()):
            # An opaque struct has no page; the first handle to it stands in, in every API.
            if (tag := entry.handle_tag) and tag not in everywhere:
                for names in self._names.values():
                    names[tag] = Target(entry.path)

    def symbol(self, name: str, api: str) -> Target | None:
        """Where a function, export, type, tag, enumerator or constant is described."""
        return self._names[api].get(name)

    def entry(self, name: str, api: str) -> Entry | None:
        """The symbol on whose page a name is described."""
        target = self.symbol(name, api)
        return self.entries.get(target.path) if target else None

    def namesake(self, entry: Entry) -> Entry | None:
        """Another API's symbol of the same name, unless that is a placeholder."""
        others = (self.entry(entry.name, api) for api in self.outlines)
        return next((x for x in others if x and x is not entry and not x.is_placeholder), None)

    def reference(self, name: str, api: str) -> Target | None:
        """Where prose points: also at `Struct::field`, a module or a chapter."""
        name = name.removeprefix("::").removesuffix("()")
        return self.symbol(name, api) or self._section(name, api) or self._member(name, api)

    def _section(self, name: str, api: str) -> Target | None:
        for outline in (self.outlines[api], *self.outlines.values()):
            if name in outline.modules:
                return Target(outline.modules[name].path)
            for path, chapter in outline.chapters.items():
                if name in (chapter.name, chapter.title):
                    return Target(path)
        return None

    def _member(self, name: str, api: str) -> Target | None:
        owner, *steps = re.split(r"::|\.", name)
        entry = self.entry(owner, api)
        if entry is None or not steps:
            return None
        if record := self.outlines[entry.api].types.target(Named(entry.name)):
            entry = self.entry(record.name, entry.api) or entry
        wanted = "." + ".".join(steps)
        anchors = (member.name for member in entry.members if f".{member.name}".endswith(wanted))
        return Target(entry.path, min(anchors, key=len, default=""))


def other_names(entry: Entry) -> list[str]:
    """A function's exported symbols or a type's tag, where they differ from its name."""
    match entry.symbol:
        case Function() as function:
            names = [function.symbol, function.per_thread_symbol]
        case Struct(tag=tag) | Enum(tag=tag):
            names = [tag]
        case _:
            names = []
    return [name for name in names if name and name != entry.name]


def _targets(outline: Outline) -> Iterator[tuple[str, Target]]:
    """Later ones win: a name's own page comes before its use as an alias."""
    for path, listing in outline.listings.items():
        yield from ((name, Target(path, name)) for name in listing.typedefs)
    for entry in outline.entries:
        yield from ((name, Target(entry.path)) for name in other_names(entry))
    for entry in outline.of_kind("enum"):
        yield from ((name, Target(entry.path, name)) for name, _ in entry.members)
    for entry in outline.entries:
        yield entry.name, Target(entry.path)
