"""From a SOURCE to its schemas: locate the files, read them, join pages with headers, and check."""

from collections.abc import Collection, Sequence
from dataclasses import replace

from apigen.diagnostics import Reporter
from apigen.schema import Api
from apigen.sources import Material, is_release
from apigen.sources.libraries import locate_apis
from apigen.sources.releases import add_packaged_pages

from .assembly import Request, assemble
from .schema_cache import remembered


def load(
    source: str,
    *,
    docs: Sequence[str] = (),
    headers: str | None = None,
    apis: Collection[str] = (),
    prose: bool = True,
    reporter: Reporter | None = None,
) -> dict[str, Api]:
    """The APIs that a SOURCE holds, by name. Input that cannot be used raises ApigenError.

    `docs` are further sources of pages for those APIs, or "online", and `headers` is a source of
    their headers. `apis` keeps only those named, or "all".
    Without `prose`, none of the text is kept.
    """
    reporter = reporter or Reporter()
    request = Request(docs, headers, apis, prose)
    try:
        material = locate_apis(source, apis, reporter)
        if not is_release(source):
            return assemble(material, request, reporter)
        material = _with_release_pages(material, request, reporter)
        if docs or headers:
            return assemble(material, request, reporter)
        return remembered(material, request, reporter)
    finally:
        reporter.progress("")


def _with_release_pages(material: Material, request: Request, reporter: Reporter) -> Material:
    # Without prose, the result must not depend on whether a download of pages succeeded.
    if not request.prose:
        return replace(material, pages=())
    return add_packaged_pages(material, request.apis, reporter)
