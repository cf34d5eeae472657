"""The checks, and what each found."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from enum import Enum
from pathlib import Path
from typing import Any

from apigen.apis import default_apis, profiles
from apigen.diagnostics import ApigenError, Reporter
from apigen.schema import Api, SchemaError, decode
from apigen.support.conventions import PACKAGE

from .facts import Fact, facts_of
from .package import Package, PackageError
from .probe import ask_compiler, find_compiler

# How a package made from pages alone refuses what it does not know.
_FROM_PAGES = "--headers"


class Outcome(Enum):
    PASSED = "ok"
    NOTED = "note"
    SKIPPED = "not checked"
    FAILED = "FAILED"


@dataclass(frozen=True)
class Check:
    """One check of one API; `details` are its mismatches or its missing symbols."""

    api: str
    name: str
    outcome: Outcome
    summary: str
    details: Sequence[str] = ()


@dataclass(frozen=True)
class Headers:
    """What to check one API against. `api` says which names the headers declare.

    `entry` is the one header that was named, if any was.
    """

    api: Api
    folders: Sequence[Path]
    entry: Path | None = None

    @property
    def includes(self) -> list[str]:
        name = self.api.api
        if self.entry and name not in default_apis():
            return [self.entry.name]
        known = profiles()[name].headers
        found = known.present(self.folders) or ([self.entry] if self.entry else [])
        return [*known.needs, *(path.name for path in found)]


def recorded_release(package: Package) -> str:
    """The release that a package was generated for."""
    releases = set()
    for api in package.apis():
        try:
            releases.add(package.run("release", api))
        except PackageError as error:
            raise ApigenError(
                f"{PACKAGE}.{api} in {package.out} cannot be imported: {error}"
            ) from None
    if len(releases) > 1 or None in releases:
        cause = "no release" if None in releases else "several releases"
        raise ApigenError(f"{package.out} records {cause}. Name its headers with --headers.")
    return str(releases.pop())


def verify(package: Package, headers: Mapping[str, Headers], reporter: Reporter) -> Iterator[Check]:
    """Every check of every API. Raises ApigenError if the layout probe cannot be done."""
    compiler = find_compiler()
    names = package.apis()
    for name in names:
        reporter.progress(f"Checking {name}")
        facts = list(facts_of(headers[name].api, names))
        answers = ask_compiler(compiler, facts, headers[name].includes, headers[name].folders)
        truth = dict(zip(facts, answers, strict=True))
        schema = package.out / "schema" / f"{name}.json"
        layout = _check_layout(package, name, truth, from_pages=_is_from_pages(schema))
        yield layout
        if schema.exists():
            yield _check_schema(schema, name, truth)
        try:
            symbols = _check_symbols(package, headers[name].api)
        except PackageError as error:
            symbols = Check(name, "symbols", Outcome.FAILED, str(error))
        yield symbols
        yield _smoke_run(package, name, layout, symbols)


def _is_from_pages(schema: Path) -> bool:
    """A package made from a page or two may have no opaque struct to tell it by."""
    with suppress(OSError, SchemaError):
        return not decode(schema.read_bytes()).provenance.headers
    return False


def _check_layout(
    package: Package, api: str, truth: Mapping[Fact, object], *, from_pages: bool
) -> Check:
    try:
        results = package.run("measure", api, list(truth))
    except PackageError as error:
        return Check(api, "layout", Outcome.FAILED, f"the package cannot be inspected: {error}")
    answers = list(zip(truth, truth.values(), results, strict=True))
    if from_pages or any(_FROM_PAGES in result.get("error", "") for result in results):
        answers = [answer for answer in answers if "error" not in answer[2]]
    unknown = len(truth) - len(answers)
    if unknown and not answers:
        return Check(api, "layout", Outcome.SKIPPED, "its pages gave no layout or value to compare")
    rest = f"; {unknown} more are unknown to bindings made from pages" if unknown else ""
    if mismatches := list(_mismatches(answers)):
        summary = f"the package differs from the C compiler as follows{rest}"
        return Check(api, "layout", Outcome.FAILED, summary, mismatches)
    summary = (
        f"{len(answers)} sizes, offsets, alignments and values agree with the C compiler{rest}"
    )
    return Check(api, "layout", Outcome.NOTED if unknown else Outcome.PASSED, summary)


def _mismatches(answers: Iterable[tuple[Fact, Any, Mapping[str, Any]]]) -> Iterator[str]:
    """What the package lacks is told once, and not again for each of its members."""
    told = set()
    for fact, wanted, result in answers:
        found, error = result.get("value", 0), result.get("error")
        if error is None:
            if found < wanted if fact.question == "alignment" else found != wanted:
                yield f"{fact} is {wanted!r} in C, and {found!r} in the package"
        elif (fact.name, error) not in told:
            told.add((fact.name, error))
            yield f"{fact} is {wanted!r} in C, and the package has none ({error})"


def _check_schema(path: Path, api: str, truth: Mapping[Fact, object]) -> Check:
    """The file beside the package, which stubs, sites and diffs are made from."""
    try:
        stated = facts_of(decode(path.read_bytes()), ())
    except SchemaError as error:
        return Check(api, "schema", Outcome.FAILED, f"cannot read {path}: {error}")
    known = {fact: value for fact, value in stated.items() if value is not None and fact in truth}
    mismatches = [
        f"{fact} is {truth[fact]!r} in C, and {value!r} in the schema"
        for fact, value in known.items()
        if value != truth[fact]
    ]
    if mismatches:
        return Check(api, "schema", Outcome.FAILED, f"{path} differs as follows", mismatches)
    if truth and not known:
        return Check(api, "schema", Outcome.SKIPPED, "it states no size, offset or value")
    return Check(api, "schema", Outcome.PASSED, f"{len(known)} numbers agree with the C compiler")


def _check_symbols(package: Package, api: Api) -> Check:
    """A library that is older than the headers lacks some, which fails only those calls."""
    exports = (name for each in api.functions for name in (each.symbol, each.per_thread_symbol))
    declared = sorted({name for name in exports if name})
    found = package.run("symbols", api.api, declared)
    if "unloadable" in found:
        return Check(api.api, "symbols", Outcome.SKIPPED, found["unloadable"])
    path, lacking = found["path"], found["lacking"]
    count = f"lacks {len(lacking)} of the" if lacking else "exports all"
    summary = f"{path} {count} {len(declared)} declared symbols"
    details = [*found["doubts"], *lacking]
    return Check(api.api, "symbols", Outcome.NOTED if details else Outcome.PASSED, summary, details)


def _smoke_run(package: Package, api: str, layout: Check, symbols: Check) -> Check:
    smoke = profiles()[api].smoke if api in profiles() else None
    if smoke is None:
        return Check(api, "smoke run", Outcome.SKIPPED, "apigen has no script for this API")
    if layout.outcome is Outcome.FAILED:
        return Check(api, "smoke run", Outcome.SKIPPED, "calling with wrong layouts is not safe")
    if symbols.outcome in (Outcome.SKIPPED, Outcome.FAILED):
        return Check(api, "smoke run", Outcome.SKIPPED, "the library is not available")
    try:
        no_gpu = package.run("smoke", api, smoke.script, smoke.no_gpu)
    except PackageError as error:
        if str(error).startswith("VersionWarning"):
            return Check(api, "smoke run", Outcome.SKIPPED, "the library may be of another release")
        return Check(api, "smoke run", Outcome.FAILED, str(error))
    if no_gpu:
        return Check(api, "smoke run", Outcome.SKIPPED, f"no usable GPU ({no_gpu})")
    return Check(api, "smoke run", Outcome.PASSED, smoke.does)
