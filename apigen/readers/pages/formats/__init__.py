"""One module per page format. Each tells whether a page is its own, and lists what is on it."""

import re
from collections.abc import Callable
from pathlib import Path

from ..decoding import DamagedPageError, NotAPageError, read_saved
from ..ids import slug, target_of
from ..markup import Element, first, parse_html, text_of
from ..page import Page
from . import classic, dita, sphinx, stock, text

# Each returns None for a page in another format.
_HTML_FORMATS: tuple[Callable[[Element, Path], Page | None], ...] = (
    dita.read,
    sphinx.read,
    stock.read,
    classic.read,
)

# Where two formats print one declaration differently, the earlier is believed.
BY_FIDELITY = (stock.NAME, classic.NAME, sphinx.NAME, dita.NAME, text.NAME)

HTML_SUFFIXES = (".html", ".htm")

_ERROR = re.compile(
    r"\b(?:[45][0-9]{2}|error|not found|unavailable|denied|forbidden|maintenance|a moment)\b",
    re.IGNORECASE,
)
_GROUP_LINK = re.compile(r"group__\w{1,150}\.html")


def read_page(path: Path, *, allow_text: bool) -> Page:
    """What one file holds, in whichever format it has."""
    saved = read_saved(path)
    if not saved.is_html:
        if allow_text and (page := text.read(saved.text, path)):
            return page
        error = DamagedPageError if path.suffix.lower() in HTML_SUFFIXES else NotAPageError
        raise error("is text with no declaration that apigen can recognise")
    root = parse_html(saved.text, path)
    for read in _HTML_FORMATS:
        if page := read(root, path):
            page.cut = saved.cut
            links = set(_GROUP_LINK.findall(saved.text))
            page.linked_groups = {slug(target_of(link).name) for link in links}
            return page
    if saved.cut and saved.opens_as_a_page:
        raise DamagedPageError("was cut short before its first declaration")
    heading = " ".join(text_of(first(root, tag)) for tag in ("title", "h1")).strip()
    if _ERROR.search(heading):
        raise DamagedPageError(f"is a server's error page ({heading[:60]!r})")
    raise NotAPageError("is HTML, but not in a format of Doxygen, DITA or Sphinx")
