"""Finding one name in several releases, and telling its history."""

from collections.abc import Iterator, Mapping, Sequence
from difflib import get_close_matches
from pathlib import PurePath
from typing import NamedTuple

from apigen.schema import Api, Enum, Function, Struct, Symbol, walk_fields
from apigen.schema.versions import numbers

from .change import Change
from .comparing import compare

_SUGGESTIONS = 6


class Release(NamedTuple):
    """What one source holds, and what to call it."""

    label: str
    apis: Mapping[str, Api]

    @classmethod
    def of(cls, source: str, apis: Mapping[str, Api]) -> "Release":
        """Label a source by its version and its last name; reports hold no absolute path."""
        name = PurePath(source).name or source
        version = next((api.version for api in apis.values() if api.version), None)
        return cls(f"{version} ({name})" if version and version not in name else name, apis)


class Found(NamedTuple):
    """A symbol; with `member`, one of its enumerators or fields."""

    release: str
    api: Api
    symbol: Symbol
    member: str | None = None


class Step(NamedTuple):
    """What became of a name in one release. `changes` are those since the release before."""

    release: str
    state: str
    changes: list[Change]


def in_order(releases: Sequence[Release]) -> list[Release]:
    """Oldest first; as they were given, if the version of any is unknown."""

    def version(release: Release) -> tuple[int, ...]:
        stated = (api.version for api in release.apis.values() if api.version)
        return numbers(next(stated, ""))

    return sorted(releases, key=version) if all(map(version, releases)) else list(releases)


def find(name: str, releases: Sequence[Release]) -> Found | None:
    """The name's meaning in the last release that has it."""
    for release in reversed(releases):
        matches = [found for known, found in _names(release) if known == name]
        if matches:
            return min(
                matches, key=lambda each: (bool(each.symbol.owner), each.symbol.name != name)
            )
    return None


def suggest(name: str, releases: Sequence[Release]) -> list[str]:
    """Names that were perhaps meant: in another case, misspelt, or given in part."""
    known = {each.lower(): each for release in releases for each, _ in _names(release)}
    wanted = name.lower()
    holding = sorted((each for each in known if wanted in each), key=lambda each: (len(each), each))
    ending = [each for each in holding if each.endswith(wanted)]
    close = get_close_matches(wanted, known, n=_SUGGESTIONS, cutoff=0.75)
    ranked = dict.fromkeys([*ending[:3], *close[:3], *holding, *close])
    return [known[each] for each in ranked][:_SUGGESTIONS]


def history(found: Found, releases: Sequence[Release]) -> list[Step]:
    """One step for each release. It claims nothing of the releases that were not given."""
    steps = []
    earlier: Api | None = None
    for release in releases:
        api = release.apis.get(found.api.api)
        if api is None:
            steps.append(Step(release.label, f"does not hold the {found.api.title}", []))
            continue
        since = compare(earlier, api).changes if earlier else []
        changes = [change for change in since if _concerns(change, found)]
        steps.append(Step(release.label, _state(found, earlier, api, bool(changes)), changes))
        earlier = api
    return steps


def _state(found: Found, earlier: Api | None, api: Api, changed: bool) -> str:
    was_there = earlier is not None and _holds(earlier, found)
    if not _holds(api, found):
        return "removed" if was_there and changed else "not found"
    if was_there:
        return "changed" if changed else "no change found"
    return "first appears" if changed else "present"


def _names(release: Release) -> Iterator[tuple[str, Found]]:
    for api in release.apis.values():
        for symbol in api.symbols():
            whole = Found(release.label, api, symbol)
            names: list[str | None] = [symbol.name]
            if isinstance(symbol, Function):
                names += [symbol.symbol, symbol.per_thread_symbol]
            elif isinstance(symbol, Struct | Enum):
                names.append(symbol.tag)
            yield from ((name, whole) for name in names if name)
            for member in _members(symbol):
                name = member if isinstance(symbol, Enum) else f"{symbol.name}.{member}"
                yield name, whole._replace(member=member)


def _members(symbol: Symbol) -> list[str]:
    if isinstance(symbol, Enum):
        return [member.name for member in symbol.members]
    return [each.path for each in walk_fields(symbol.fields)] if isinstance(symbol, Struct) else []


def _holds(api: Api, found: Found) -> bool:
    namesakes = (symbol for symbol in api.symbols() if symbol.name == found.symbol.name)
    return any(found.member is None or found.member in _members(each) for each in namesakes)


def _concerns(change: Change, found: Found) -> bool:
    name = found.symbol.name
    if found.member:
        return change.symbol == name and change.path in (found.member, None)
    if name in (change.symbol, change.cause):
        return True
    through_a_type = name in change.affects or name in change.aliases
    return through_a_type and change.member is None
