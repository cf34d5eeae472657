"""Handing a source's files to the reader of their kind. A reader is imported only when needed."""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from apigen import limits
from apigen.apis import Profiles, find_header
from apigen.apis.summaries import summaries
from apigen.diagnostics import ApigenError, HeldWarnings, Reporter
from apigen.parallel import Workers
from apigen.schema import Api, SchemaError, decode
from apigen.schema.manual_cells import Cells
from apigen.schema.versions import major_minor
from apigen.sources import LocatedSource, cache, toolkits
from apigen.sources.releases import add_borrowed_headers
from apigen.text import as_text

_CACHE_ENTRY = r"[/\\](?:archives.\w+|crawls.\w+.pages)[/\\]"


class _Read(NamedTuple):
    apis: dict[str, Api]
    warnings: list[str]


def read_schemas(located: LocatedSource, reporter: Reporter) -> dict[str, Api]:
    """The schema files of a source."""
    from ..roles.unapplied import idle_in_schema

    found: dict[str, Api] = {}
    for path in located.schemas:
        with _naming(located):
            api = _read_schema(path)
        if api.api in found:
            raise ApigenError(f"{located.name} holds two schemas of {api.api}. Name one file.")
        for problem in idle_in_schema(api):
            reporter.warn(f"{path}: {problem}")
        found[api.api] = api
    return found


def read_headers(
    located: LocatedSource,
    apis: Collection[str],
    profiles: Profiles,
    reporter: Reporter,
    companions: bool = False,
    workers: Workers | None = None,
) -> dict[str, Api]:
    """The APIs that a source's headers declare, with their roles; only `apis`, if any is given."""
    wanted = [api for api in located.apis if not apis or api in apis]
    if not wanted and located.entry is None:
        return {}
    from ..readers import headers
    from ..roles import assign_roles

    located = add_borrowed_headers(located, profiles, reporter)
    reporter.progress(f"Reading the headers of {located.name}")

    def read(names: list[str]) -> _Read:
        held = HeldWarnings(reporter)
        with _naming(located):
            found = headers.read_headers(
                located.include_dirs, profiles, held, apis=names, entry=located.entry
            )
        for name, api in found.items():
            if located.entry is None:
                _refuse_namesake(api, located, profiles)
            # For as long as that API's data is applied.
            api.api = _described_as(api, located.entry, profiles)
            _add_release(api, located, profiles)
            assign_roles(api, profiles)
            for function in api.functions:
                function.summary = summaries(api.api).of(function.name)
            api.api = name
            if companions and name in profiles:
                from ..readers.headers.companions import add_companions  # it brings the page reader

                with _naming(located):
                    add_companions(api, located.include_dirs, profiles, held)
        return _Read(found, held.warnings)

    batches = [wanted] if located.entry else [[name] for name in profiles if name in wanted]
    every: dict[str, Api] = {}
    for found, warnings in (workers or Workers()).map(read, batches, _Read):
        every |= found
        for warning in warnings:
            reporter.warn(warning)
    return every


def _refuse_namesake(api: Api, located: LocatedSource, profiles: Profiles) -> None:
    """Other projects have headers of the same names: Linux's cuda.h is for a Macintosh chip."""
    if not (api.functions or api.structs or api.enums or api.typedefs):
        entry = find_header(profiles[api.api].headers.entry, located.include_dirs)
        raise ApigenError(f"{located.name}: {entry} declares nothing of the {api.title}")


def _add_release(api: Api, located: LocatedSource, profiles: Profiles) -> None:
    """The header's own version comes first, then its package's, then that of the headers around."""
    api.version = api.version or located.version
    is_pin = bool(located.wheels) and not located.release  # its toolkit's headers are only lent
    wheel = None if api.provenance.library_version else located.wheels.get(api.api)
    if wheel and (profiles[api.api].library.own_version or not located.version):
        api.provenance.library_version = ".".join(wheel.version.split(".")[:3])
    if api.version is None and api.api in profiles and not is_pin:
        api.version = toolkits.header_version(located.include_dirs, profiles)
    if located.release and api.version in (None, major_minor(located.release)):
        api.version, api.provenance.release = major_minor(located.release), located.release


def _described_as(api: Api, header: Path | None, profiles: Profiles) -> str:
    """The API whose data applies. A library's header keeps its own name, as `cublas_v2` does."""
    owner = profiles.owner_of(header.name) if header else None
    if owner and all(re.match(owner.pages.symbols, each.name) for each in api.functions):
        return owner.name
    # A library's older interface may have its name, and other functions under the same names.
    namesake = profiles.get(api.api)
    is_other = header and namesake and header.name in namesake.headers.alternatives
    return f"{api.api}_alternative" if is_other else api.api


def read_pages(
    sources: Sequence[LocatedSource], profiles: Profiles, reporter: Reporter
) -> dict[str, Api]:
    """The APIs that these sources' pages describe. Each source must describe one."""
    found: dict[str, Api] = {}
    origins: dict[str, list[LocatedSource]] = {}
    for located in sources:
        for name, api in (
            read_schemas(located, reporter) or _read_pages(located, profiles, reporter)
        ).items():
            found[name] = api
            origins.setdefault(name, []).append(located)
    for name, sources in origins.items():
        if len(sources) > 1:
            found[name] = read_together(name, sources, profiles)
    return found


def _read_pages(located: LocatedSource, profiles: Profiles, reporter: Reporter) -> dict[str, Api]:
    if not located.pages:
        raise ApigenError(f"{located.name} holds no reference pages")
    from ..readers import pages

    reporter.progress(f"Reading the pages of {located.name}")
    with _naming(located):
        found = pages.read_pages(located.pages, profiles, reporter, on_damage=cache.distrust)
    for api in found.values():
        api.provenance.complete &= located.complete
    return found


def read_manual(
    located: LocatedSource, apis: Iterable[Api], profiles: Profiles, reporter: Reporter
) -> tuple[dict[str, tuple[Api, list[Cells]]], dict[str, Api]]:
    """What a hand-written manual says of each API, and any reference pages that are mixed with it.

    Both are empty if the source is no such manual.
    """
    from ..readers import manuals

    reporter.progress(f"Reading the pages of {located.name}")
    held = Reporter()
    with _naming(located):
        sections = manuals.read_sections(located.pages, held)
    described = {api.api: manuals.describe(sections, api) for api in apis}
    found = {name: each for name, each in described.items() if each[0].functions}
    if not found:
        return {}, {}
    for warning in held.warnings:
        reporter.warn(warning)
    with suppress(ApigenError):  # most manuals have no reference pages
        marked_up = [x for x in located.pages if x.suffix.lower() not in manuals.MARKDOWN_SUFFIXES]
        pages = _read_pages(replace(located, pages=marked_up), profiles, Reporter())
        covered = {each.name for api, _ in found.values() for each in api.functions}
        return found, {
            name: api
            for name, api in pages.items()
            if 2 * sum(each.name in covered for each in api.functions) <= len(api.functions)
        }
    return found, {}


def read_together(name: str, sources: Sequence[LocatedSource], profiles: Profiles) -> Api:
    """Only the reader can merge two accounts of one API. It has given its warnings already."""
    names = " and ".join(source.name for source in sources)
    if any(source.schemas for source in sources):
        raise ApigenError(f"{names} both describe {name}, and a schema cannot be merged with pages")
    pages = list(dict.fromkeys(page for source in sources for page in source.pages))
    complete = all(source.complete for source in sources)
    found = _read_pages(LocatedSource(names, pages=pages, complete=complete), profiles, Reporter())
    if name not in found:
        raise ApigenError(f"{names} do not describe the same API")
    return found[name]


def _read_schema(path: Path) -> Api:
    if path.stat().st_size > limits.SCHEMA_BYTES:
        raise ApigenError(f"{path} is over the limit of {limits.SCHEMA_BYTES // limits.MIB} MiB")
    try:
        return decode(as_text(path.read_bytes()).encode())
    except SchemaError as error:
        raise ApigenError(f"cannot read {path}: {error}") from None


@contextmanager
def _naming(located: LocatedSource) -> Iterator[None]:
    """A reader knows only files, which may be in the cache; the user knows what they typed."""
    try:
        yield
    except OSError as error:
        raise ApigenError(
            f"cannot read {error.filename or located.name}: {error.strerror}"
        ) from error
    except ApigenError as error:
        # A download that came damaged may be the cause.
        for path in filter(None, [*located.pages, *located.schemas, located.entry]):
            cache.distrust(path)
        message = str(error)
        with suppress(cache.CacheError):
            message = re.sub(re.escape(str(cache.root())) + _CACHE_ENTRY, "", message)
        is_named = located.name.removeprefix("./").rstrip("/") in message
        raise ApigenError(message if is_named else f"{located.name}: {message}") from error
