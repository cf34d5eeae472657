"""Reads reference pages, in any format and however they were saved, into schemas."""

import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from apigen.diagnostics import ApigenError, Reporter, counted, listed
from apigen.schema import Api, Finding

from .assembly import assemble
from .decoding import DamagedPageError, NotAPageError, read_saved
from .detection import FOREIGN, Material, add_chapters, sort_into_apis
from .formats import read_page, sphinx
from .page import Page
from .provenance import missing_groups, set_version

__all__ = ["read_pages"]

# Among many files, any other text is source code or a script, which may quote a declaration.
_CAPTURE_SUFFIXES = {".txt", ".text", ".md", ".html", ".htm", ""}


def read_pages(files: Sequence[Path], reporter: Reporter) -> dict[str, Api]:
    """A schema for each API that the files describe; those that are no page are skipped."""
    pages = _read_files(files, reporter)
    materials = sort_into_apis(pages)
    foreign = materials.pop(FOREIGN, None)
    materials = {name: each for name, each in sorted(materials.items()) if each.accounts}
    if not materials:
        raise ApigenError(_why_nothing(files, pages, foreign))
    if foreign:
        reporter.warn(f"skipped {_skipped(foreign)}")
    add_chapters(materials, pages)
    mentioned = [group for page in pages for group in page.mentioned_groups]
    site_version = _site_version(files)
    apis = {}
    for name, material in materials.items():
        apis[name] = api = assemble(material, mentioned)
        set_version(api, material, pages, site_version)
        _report_gaps(api, material, reporter)
    return apis


def _read_files(files: Sequence[Path], reporter: Reporter) -> list[Page]:
    pages = []
    for path in sorted(files):
        is_capture = path.suffix.lower() in _CAPTURE_SUFFIXES and "_sources" not in path.parts
        try:
            pages.append(read_page(path, allow_text=is_capture or len(files) == 1))
        except NotAPageError as reason:
            if len(files) == 1:
                raise ApigenError(f"{path} {reason}; it is not a reference page.") from None
            if isinstance(reason, DamagedPageError) and path.suffix.lower() in (".html", ".htm"):
                reporter.warn(f"skipped {path}, which {reason}")
            continue
        if pages[-1].cut:
            reporter.warn(f"{path} was cut short; only what it still holds was read")
    return pages


def _site_version(files: Sequence[Path]) -> str | None:
    versions = set()
    for path in files:
        if path.name == sphinx.OPTIONS_FILE:
            with suppress(NotAPageError):
                versions.add(sphinx.version_in_options(read_saved(path).text))
    return versions.pop() if len(versions) == 1 else None


def _skipped(foreign: Material) -> str:
    count = len({page.path for page in foreign.pages})
    titles = next((f" ({group.title})" for group in foreign.groups), "")
    return f"{counted(count, 'page')} of device code{titles}, which no host library has"


def _why_nothing(files: Sequence[Path], pages: list[Page], foreign: Material | None) -> str:
    if not files:
        return "There are no files to read pages from."
    where = files[0] if len(files) == 1 else os.path.commonpath([x.absolute() for x in files])
    if foreign:
        return f"{where} holds only {_skipped(foreign)}."
    if any(page.cut for page in pages):
        return f"{where} was cut short before its first declaration."
    return (
        f"{where} declares no function, type or constant that apigen can read. Name a reference "
        "page that does, or the folder that holds them all."
    )


def _report_gaps(api: Api, material: Material, reporter: Reporter) -> None:
    paths = {page.path for page in material.pages}
    missing = missing_groups(material)
    cut = {page.path.name for page in material.pages if page.cut}
    api.provenance.complete = len(paths) > 1 and bool(material.groups) and not (missing or cut)
    if cut:
        message = f"The source has {counted(len(cut), 'page')} whose end is missing."
        api.findings.append(Finding("cut-page", None, message))
    if missing and len(paths) > 1:
        shown = listed(missing, 5)
        reporter.warn(f"the {api.title} pages link to groups whose pages are missing: {shown}")
    if unparsed := sum(finding.kind == "unparsed" for finding in api.findings):
        reporter.warn(
            f"{counted(unparsed, 'declaration')} in the {api.title} pages could not be read"
        )
