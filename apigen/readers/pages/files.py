"""Which of a source's files are pages, and which should have been."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from apigen.diagnostics import ApigenError, Reporter

from .decoding import DamagedPageError, NotAPageError
from .formats import HTML_SUFFIXES, read_page
from .ids import target_of
from .page import Page

# Among many files, any other text is source code or a script, which may quote a declaration.
_CAPTURE_SUFFIXES = {".txt", ".text", ".md", *HTML_SUFFIXES, ""}


class Reading(NamedTuple):
    """`lost` are the files that stand in a page's place and hold none of it."""

    pages: list[Page]
    lost: list[Path]


def read_files(files: Sequence[Path], reporter: Reporter) -> Reading:
    """A lone file that is no page is refused. Among many it is skipped."""
    reading = Reading([], [])
    for path in sorted(files):
        is_capture = path.suffix.lower() in _CAPTURE_SUFFIXES and "_sources" not in path.parts
        try:
            page = read_page(path, allow_text=is_capture or len(files) == 1)
            if len(files) > 1 and _lacks_its_subject(page):
                raise DamagedPageError("does not describe what it is named for")
        except NotAPageError as reason:
            if len(files) == 1:
                raise ApigenError(f"{path} {reason}; it is not a reference page.") from None
            was_a_page = isinstance(reason, DamagedPageError) or _is_named_for_a_subject(path)
            if was_a_page and path.suffix.lower() in HTML_SUFFIXES:
                reporter.warn(f"skipped {path}, which {reason}")
                reading.lost.append(path)
            continue
        reading.pages.append(page)
        if page.cut:
            reporter.warn(f"{path} was cut short; only what it still holds was read")
    return reading


def _lacks_its_subject(page: Page) -> bool:
    """A site's own error page has the site's markup. A member's page may well be blank."""
    is_blank = page.is_blank and not (page.unread_functions or page.cut)
    return is_blank and _is_named_for_a_subject(page.path) and not target_of(page.path.name).member


def _is_named_for_a_subject(path: Path) -> bool:
    """As `structCUDA__MEMCPY2D.html` is, and neither its `-members.html` nor `structure.html`."""
    name = target_of(path.name).name
    return name.isidentifier() and not (name.isalpha() and name.islower())
