"""Turning the sources that were given into an ordered list of named releases."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from apigen.schema import Api
from apigen.schema.versions import numbers

Source = Mapping[str, Api]


@dataclass(frozen=True, eq=False)
class Release:
    """One entry of the version menu. `folder` ends in a slash, and is empty for a lone release."""

    label: str
    folder: str
    apis: Source

    def follows(self, earlier: "Release") -> bool:
        """Whether the numbers leave no room for a release between the two."""
        old, new = (numbers(_version(each.apis)) for each in (earlier, self))
        return len(old) == len(new) == 2 and old[0] == new[0] and new[1] - old[1] <= 1


def arrange(sources: Sequence[Source]) -> list[Release]:
    """The releases, oldest first. A source that has no version keeps its place in the list."""
    merged = _merge([source for source in sources if source])
    versioned = iter(sorted(filter(_version, merged), key=_age))
    ordered = [next(versioned) if _version(source) else source for source in merged]
    if len(ordered) == 1:
        return [Release(_version(ordered[0]), "", ordered[0])]
    return [
        Release(label, "-".join(re.findall(r"\w[\w.]*", label.lower())) + "/", source)
        for label, source in zip(_labels(ordered), ordered, strict=True)
    ]


def _merge(sources: Sequence[Source]) -> list[Source]:
    """Sources of one version are one release, unless they give two accounts of the same API."""
    merged: list[dict[str, Api]] = []
    for source in sources:
        for known in merged:
            agrees = all(known.get(api.api, api) == api for api in source.values())
            if agrees and _version(known) == _version(source):
                known.update((api.api, api) for api in source.values())
                break
        else:
            merged.append({api.api: api for api in source.values()})
    return [dict(sorted(source.items())) for source in merged]


def _labels(sources: Sequence[Source]) -> list[str]:
    """For each source, the plainest name that no other has."""
    choices = [_names(source, number) for number, source in enumerate(sources, 1)]
    uses = Counter(name for names in choices for name in set(names))
    return [next(name for name in names if uses[name] == 1) for names in choices]


def _names(source: Source, number: int) -> list[str]:
    version = _version(source)
    if not version:
        return [f"Source {number}"]
    origin = "headers" if any(api.provenance.headers for api in source.values()) else "pages"
    exact = _exact_release(source) or version
    return [version, exact, f"{version} ({origin})", f"{version} (source {number})"]


def _version(source: Source) -> str:
    return _commonest([api.version for api in source.values()])


def _exact_release(source: Source) -> str:
    return _commonest([api.provenance.release for api in source.values()])


def _commonest(versions: list[str | None]) -> str:
    counts = Counter(filter(None, versions))
    return max(counts, key=lambda version: (counts[version], numbers(version)), default="")


def _age(source: Source) -> tuple[tuple[int, ...], ...]:
    return numbers(_version(source)), numbers(_exact_release(source))
