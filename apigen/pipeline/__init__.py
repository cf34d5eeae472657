"""From a SOURCE to its schemas: locate the files, read them, join pages with headers, and check."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from os import PathLike, fspath

from apigen.apis.given import GIVEN
from apigen.diagnostics import Reporter
from apigen.schema import Api
from apigen.sources import Material, is_release
from apigen.sources.libraries import locate_apis
from apigen.sources.releases import add_packaged_pages

from .assembly import Request, assemble
from .overlays import apply_overlays, check_overlays, using_overlays
from .schema_cache import remembered

Source = str | PathLike[str]


def load(
    source: Source,
    *,
    docs: Source | Sequence[Source] = (),
    headers: Source | Sequence[Source] | None = None,
    apis: Collection[str] = (),
    prose: bool = True,
    reporter: Reporter | None = None,
    overlays: Sequence[str | PathLike[str]] = (),
    bindings_only: bool = False,
) -> dict[str, Api]:
    """The APIs that a SOURCE holds, by name. Input that cannot be used raises ApigenError.

    `docs` are further sources of pages for those APIs, or "online", and `headers` are one or more
    sources of their headers. `apis` keeps only those named, or "all". Without `prose`, none of the
    text is kept. `overlays` are files as `--overlay` takes them.
    `bindings_only` saves the time of reading what is never bound: the C++ API, and `PFN_*`.
    """
    reporter = reporter or Reporter()
    source = _as_typed(source)
    request = Request(
        _each_as_typed(docs), _each_as_typed(headers), apis, prose, companions=not bindings_only
    )
    if not overlays:
        return _load(source, request, reporter)
    with using_overlays(overlays):
        found = _load(source, request, reporter)
        check_overlays(reporter)
    return found


def _as_typed(source: Source) -> str:
    """As on the command line. A path is never a release, whatever its name."""
    text = fspath(source)
    return f"./{text}" if isinstance(source, PathLike) and is_release(text) else text


def _each_as_typed(sources: Source | Sequence[Source] | None) -> list[str]:
    sources = sources or ()
    return list(map(_as_typed, [sources] if isinstance(sources, str | PathLike) else sources))


def _load(source: str, request: Request, reporter: Reporter) -> dict[str, Api]:
    try:
        material = locate_apis(source, request.apis, reporter)
        if is_release(source):
            material = _with_release_pages(material, request, reporter)
        is_plain = is_release(source) and not (request.docs or request.headers or GIVEN.get())
        found = (remembered if is_plain else assemble)(material, request, reporter)
    finally:
        reporter.progress("")
    apply_overlays(found.values())
    return found


def _with_release_pages(material: Material, request: Request, reporter: Reporter) -> Material:
    # Without prose, the result must not depend on whether a download of pages succeeded.
    if not request.prose:
        return replace(material, pages=())
    return add_packaged_pages(material, request.apis, reporter)
