"""Reading the releases from an older one up to a source's, for one package that serves them all."""

from collections.abc import Callable, Collection, Mapping

from apigen.apis import profiles
from apigen.diagnostics import ApigenError, Reporter, listed
from apigen.history import History, Release
from apigen.schema import Api
from apigen.schema.versions import major_minor, numbers
from apigen.scope import Scope, cover
from apigen.sources import is_release, releases, untagged
from apigen.sources.published import published_releases

Read = Callable[[str, Collection[str]], dict[str, Api]]


def span(newest: Mapping[str, Api], oldest: str, read: Read, reporter: Reporter) -> Scope:
    """`read` gives those of the named APIs that a source has."""
    last = _release(newest, "SOURCE")
    known = [name for name in newest if name in profiles()]
    if is_release(oldest) and (strangers := [name for name in newest if name not in known]):
        raise ApigenError(
            f"CUDA {oldest} has no API named {listed(strangers)}. "
            "Give --oldest its older header, or name one of the toolkit's APIs with --api."
        )
    start = releases.resolve(untagged(oldest), reporter).release if is_release(oldest) else None
    first = None if start else _release(read(oldest, list(newest)), f"--oldest {oldest}")
    low, high = (numbers(each)[:2] for each in (first.label if first else start or "", last.label))
    if low > high:
        raise ApigenError(f"--oldest {oldest} is newer than the source, which is {last.label}")
    published = published_releases(reporter) if known else []
    sources = [each for each in published if low < numbers(each)[:2] < high]
    found = [first] if first and low < high else []
    for source in [start, *sources] if start and low < high else sources:
        reporter.progress(f"Reading CUDA {source}")
        if held := [name for name in known if _has(source, name, reporter)]:
            found.append(_release(read(source, held), f"CUDA {source}"))
    history = History([*found, last])
    ranges = {}
    for name in newest:
        reporter.progress(f"Comparing the releases of {name}")
        labels = [each.label for each in history.releases if name in each.apis]
        if numbers(labels[0])[:2] > low:
            reporter.warn(f"{name} is bound from CUDA {major_minor(labels[0])}, its first release")
        ranges[name] = cover(history, name, _own_versions(name, labels, reporter))
    return Scope([each.api for each in ranges.values()], ranges)


def _release(apis: Mapping[str, Api], called: str) -> Release:
    release = Release("", apis)
    if from_pages := [name for name, api in apis.items() if not api.provenance.headers]:
        raise ApigenError(f"--oldest needs headers, and {called} has none for {listed(from_pages)}")
    if not release.version:
        raise ApigenError(f"--oldest needs to know the release of {called}, which states none")
    return Release(release.exact_version or release.version, apis)


def _wheel_version(release: str, api: str, reporter: Reporter) -> str | None:
    wheel = releases.resolve_completely(release, reporter).library_wheel(profiles()[api])
    return wheel[1] if wheel else None


def _has(release: str, api: str, reporter: Reporter) -> bool:
    return not profiles()[api].download or _wheel_version(release, api, reporter) is not None


def _own_versions(api: str, labels: list[str], reporter: Reporter) -> dict[str, str]:
    """A further library reports the version that its wheel has, which may not be the toolkit's."""
    if api not in profiles() or not profiles()[api].download:
        return {}
    return {label: own for label in labels if (own := _wheel_version(label, api, reporter))}
