"""Which addresses a crawl may visit, and which ones a page leads to."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath
from urllib.parse import quote

import httpx
import lxml.etree
import lxml.html

from .fetcher import same_site
from .kinds import is_documentation

_LINKS = lxml.etree.XPath("//a/@href | //area/@href | //frame/@src | //iframe/@src | //script/@src")
_BASE = lxml.etree.XPath("string(//base/@href)")
_REFRESHES = lxml.etree.XPath("//meta[translate(@http-equiv, 'REFSH', 'refsh')='refresh']/@content")
_FILE_NAME = re.compile(r"\.[A-Za-z][A-Za-z0-9]*$")  # `12.4.1` is a folder


class Scope:
    """Everything under a start address; for a file's address, under the folder that it is in."""

    def __init__(self, start: httpx.URL) -> None:
        self._start = start
        self._resolved: set[tuple[tuple[str, str], str]] = set()
        names_file = _FILE_NAME.search(start.path)
        self._folder = (start.path.rpartition("/")[0] if names_file else start.path).rstrip("/")

    def holds(self, url: httpx.URL) -> bool:
        """`url.path` is decoded, so a `..` shows in it however it was written."""
        inside = f"{url.path}/".startswith(f"{self._folder}/")
        climbs = ".." in re.split(r"[/\\;]", url.path)
        return same_site(url, self._start) and inside and not climbs

    def local_path(self, url: httpx.URL) -> str:
        """A safe relative path for a page, which keeps its file name for the reader to see."""
        path = url.path.removeprefix(self._folder)
        if not _FILE_NAME.search(path):
            path += "/index.html"
        return "/".join(quote(part, safe="")[-200:] for part in path.split("/") if part.strip("."))

    def new_links(self, page: Path, url: httpx.URL) -> Iterator[httpx.URL]:
        """The pages in scope that a page leads to. Fragments and queries name no further page."""
        base, references = _references(page)
        folder = (str(url).rpartition("/")[0], base)
        for reference in references:
            # Pages repeat their navigation, and resolving a link is slow.
            if (folder, reference) in self._resolved:
                continue
            self._resolved.add((folder, reference))
            with suppress(httpx.InvalidURL, ValueError):
                target = url.join(base).join(reference).copy_with(query=None, fragment=None)
                if self.holds(target) and is_documentation(PurePosixPath(self.local_path(target))):
                    yield target


def _references(page: Path) -> tuple[str, list[str]]:
    """A page's `<base>`, if it has one, and its links as they are written."""
    try:
        root = lxml.html.document_fromstring(page.read_bytes())
    except lxml.etree.LxmlError:
        return "", []
    refreshes = (content.partition("=")[2].strip("'\" ") for content in _REFRESHES(root))
    found = {reference.partition("#")[0].strip() for reference in (*_LINKS(root), *refreshes)}
    return _BASE(root), sorted(found)
