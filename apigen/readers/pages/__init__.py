"""Reads reference pages, in any format and however they were saved, into schemas."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from apigen.diagnostics import ApigenError, Reporter, counted
from apigen.schema import Api

from . import gaps
from .assembly import assemble
from .decoding import NotAPageError, read_saved
from .detection import FOREIGN, Material, add_chapters, sort_into_apis
from .files import Reading, read_files
from .formats import sphinx
from .page import Page
from .provenance import set_version

__all__ = ["read_pages"]


def read_pages(
    files: Sequence[Path],
    reporter: Reporter,
    on_damage: Callable[[Path], None] = lambda path: None,
) -> dict[str, Api]:
    """A schema for each API that the files describe; those that are no page are skipped.

    `on_damage` is told of each file that a better copy might mend.
    """
    damaged = files  # if they are refused, any of them may be the cause
    try:
        reading = read_files(files, reporter)
        apis = _read_apis(files, reading, reporter)
        damaged = [*reading.lost, *(page.path for page in reading.pages if page.cut)]
        return apis
    finally:
        for path in damaged:
            on_damage(path)


def _read_apis(files: Sequence[Path], reading: Reading, reporter: Reporter) -> dict[str, Api]:
    pages = reading.pages
    materials = sort_into_apis(pages)
    foreign = materials.pop(FOREIGN, None)
    materials = {name: each for name, each in sorted(materials.items()) if each.accounts}
    gaps.refuse_if_functions_are_lost(pages, sum(len(x.accounts) for x in materials.values()))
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
        gaps.refuse_if_mostly_unreadable(api, material)
        set_version(api, material, pages, site_version)
        gaps.note_blank_pages(api, pages)
        gaps.report_gaps(api, material, _lost_among(material, reading.lost), reporter)
    return apis


def _lost_among(material: Material, lost: list[Path]) -> list[Path]:
    """A lost page no longer says whose it was, so it counts for each API that lies near it."""
    folders = {page.path.parent for page in material.pages}
    return [path for path in lost if any(x.is_relative_to(path.parent) for x in folders)]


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
    where = gaps.common_place(files)
    if foreign:
        return f"{where} holds only {_skipped(foreign)}."
    if any(page.cut for page in pages):
        return f"{where} was cut short before its first declaration."
    return (
        f"{where} declares no function, type or constant that apigen can read. Name a reference "
        "page that does, or the folder that holds them all."
    )
