"""What some pages lack of their API, and whether enough is left to be of use."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from apigen.diagnostics import ApigenError, Reporter, counted, listed
from apigen.schema import Api, Finding, Function, UnknownType

from .assembly import typed_parts
from .detection import Material
from .formats import text
from .page import Page
from .provenance import missing_groups

# A single odd declaration on a short page says nothing of the source.
_FEWEST_TO_REFUSE = 10


def report_gaps(api: Api, material: Material, lost: Sequence[Path], reporter: Reporter) -> None:
    """Text never proves that something is absent, since no markup shows what it has lost."""
    marked_up = {page.path for page in material.pages if page.format != text.NAME}
    missing = missing_groups(material)
    cut = {page.path.name for page in material.pages if page.cut}
    api.provenance.complete = (
        len(marked_up) > 1 and bool(material.groups) and not (missing or cut or lost)
    )
    if cut:
        message = f"The source has {counted(len(cut), 'page')} whose end is missing."
        api.findings.append(Finding("cut-page", None, message))
    if lost:
        names = listed([path.name for path in lost], 5)
        message = f"The source has {counted(len(lost), 'page')} that could not be read: {names}."
        api.findings.append(Finding("lost-page", None, message))
    if missing and len(material.pages) > 1:
        shown = listed(missing, 5)
        reporter.warn(f"the {api.title} pages link to groups whose pages are missing: {shown}")
    unparsed = sum(finding.kind == "unparsed" for finding in api.findings)
    if unread := unparsed + sum(page.unread_functions for page in material.pages):
        reporter.warn(
            f"{counted(unread, 'declaration')} in the {api.title} pages could not be read"
        )


def note_blank_pages(api: Api, pages: Sequence[Page]) -> None:
    """Doxygen gives a member with no comment a blank page, which still shows that it exists."""
    groups = {group.name for group in api.groups}
    blank = (page for page in pages if page.subject and not page.excerpts)
    names = {x.subject or "" for x in blank if groups & {y.name for y in x.mentioned_groups}}
    for name in sorted(names - {symbol.name for symbol in api.symbols()}):
        api.findings.append(Finding("blank-page", name, f"The page of {name} declares nothing."))


def refuse_if_mostly_unreadable(api: Api, material: Material) -> None:
    functions = sum(isinstance(account.record, Function) for account in material.accounts)
    refuse_if_functions_are_lost(material.pages, functions)
    types = [ctype for _, _, ctype in typed_parts(api)]
    garbled = sum(isinstance(ctype, UnknownType) for ctype in types)
    _refuse_most(material.pages, garbled, len(types) - garbled, "types are garbled")
    unparsed = sum(finding.kind == "unparsed" for finding in api.findings)
    _refuse_most(material.pages, unparsed, len(material.accounts), "declarations are not C")


def refuse_if_functions_are_lost(pages: Sequence[Page], read: int) -> None:
    unread = sum(page.unread_functions for page in pages)
    _refuse_most(pages, unread, read, "functions have no declaration that apigen can recognise")


def common_place(paths: Iterable[Path]) -> Path:
    """One file as it was named, or the folder above several."""
    first, *others = dict.fromkeys(paths)
    return Path(os.path.commonpath([x.absolute() for x in (first, *others)])) if others else first


def _refuse_most(pages: Sequence[Page], bad: int, good: int, fault: str) -> None:
    if bad > good and bad >= _FEWEST_TO_REFUSE:
        raise ApigenError(
            f"{common_place(page.path for page in pages)} is mostly unreadable: {bad:,} of its "
            f"{bad + good:,} {fault}, as happens to a manual that is turned into Markdown or "
            "taken from a PDF. Name the release, or the manual's HTML pages."
        )
