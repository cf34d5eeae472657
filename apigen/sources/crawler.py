"""Downloading the pages under an address into the cache, from where a later run resumes."""

import asyncio
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import httpx
import msgspec

from apigen import limits
from apigen.diagnostics import ApigenError, Reporter, listed

from . import cache, fetcher
from .event_loop import run
from .fetcher import AbsentError, FaultError, Fetcher, NotFoundError
from .kinds import Kind, kind_of
from .links import Scope

_CONCURRENCY = 4
_NAMED_IN_WARNING = 5


class NoSuchPageError(ApigenError):
    """The start address does not exist."""


class Site(NamedTuple):
    """The files of a crawl, the start's first. It is not `complete` if a linked page was absent."""

    pages: list[Path]
    complete: bool


class _Visit(msgspec.Struct):
    """What an address gave: the page at `url`, after redirects, or the reason for none."""

    url: str
    digest: str = ""
    absent: str | None = None


def crawl(address: str, reporter: Reporter) -> Site:
    """Every page that links lead to under the address. A fault that persists is an error."""
    try:
        start = httpx.URL(address).copy_with(fragment=None)
        if not start.host or not 0 <= (start.port or 0) < 2**16:
            raise httpx.InvalidURL("its host or port is missing or out of range")
    except (httpx.InvalidURL, ValueError) as error:
        raise ApigenError(f"{address} is not a valid URL: {error}") from None
    with cache.writing():
        return run(_crawl(start, reporter))


async def _crawl(start: httpx.URL, reporter: Reporter) -> Site:
    async with fetcher.new_client(start) as client:
        return await _Crawl(start, Fetcher(client, start), reporter).run()


class _Crawl:
    def __init__(self, start: httpx.URL, source: Fetcher, reporter: Reporter) -> None:
        self.start = start
        self.source = source
        self.reporter = reporter
        self.scope = Scope(start)
        self.folder = cache.root() / cache.CRAWLS / cache.key(str(start))
        self.seen = {self.scope.local_path(start)}
        self.waiting = [start]
        self.pages: dict[Path, None] = {}
        self.absent: list[str] = []
        self.size = 0

    async def run(self) -> Site:
        (self.folder / "visits").mkdir(parents=True, exist_ok=True)
        running: set[asyncio.Task[None]] = set()
        try:
            while self.waiting or running:
                while self.waiting and len(running) < _CONCURRENCY:
                    running.add(asyncio.create_task(self._take(self.waiting.pop())))
                done, _ = await asyncio.wait(running, return_when=asyncio.FIRST_COMPLETED)
                for task in done:
                    task.result()
                running -= done
                self.reporter.progress(f"Crawling {self.start}: {len(self.pages)} pages")
        finally:
            for task in running:
                task.cancel()
            await asyncio.gather(*running, return_exceptions=True)
        self._warn_of_absent()
        first, *rest = self.pages
        return Site([first, *sorted(rest)], complete=not self.absent)

    async def _take(self, url: httpx.URL) -> None:
        visit = await self._visit(url)
        if visit.absent:
            self.absent.append(f"{url} ({visit.absent})")
            return
        page = self._page(visit)
        self.pages[page] = None
        self.size += (size := page.stat().st_size)
        if kind_of(page) is Kind.PAGE:
            fetcher.check_size(url, size, limits.PAGE_BYTES)
            for link in self.scope.new_links(page, httpx.URL(visit.url)):
                if (path := self.scope.local_path(link)) not in self.seen:
                    self.seen.add(path)
                    self.waiting.append(link)
        if len(self.seen) > limits.CRAWL_PAGES or self.size > limits.CRAWL_BYTES:
            raise ApigenError(
                f"{self.start} leads to more than {limits.CRAWL_PAGES:,} pages or "
                f"{limits.CRAWL_BYTES // limits.MIB} MiB. Start from the address of one API."
            )

    async def _visit(self, url: httpx.URL) -> _Visit:
        record = self.folder / "visits" / cache.key(str(url))
        known = self._recall(record)
        if known and not known.absent:
            return known
        try:
            visit = await self._download(url)
        except AbsentError as error:
            if url == self.start:
                kind = NoSuchPageError if isinstance(error, NotFoundError) else ApigenError
                raise kind(f"cannot fetch {url}: {error}") from None
            visit = _Visit(str(url), absent=str(error))
        except FaultError as error:
            if known and url != self.start:
                return known  # offline, a page that was absent lately still is
            resume = " Run again to resume." if self.pages else ""
            raise ApigenError(f"cannot fetch {url}: {str(error).rstrip('.')}.{resume}") from None
        record.write_bytes(msgspec.json.encode(visit))
        return visit

    def _recall(self, record: Path) -> _Visit | None:
        """Sites change, so a visit is trusted for a day."""
        with suppress(OSError, msgspec.DecodeError, ValueError, httpx.InvalidURL):
            visit = msgspec.json.decode(record.read_bytes(), type=_Visit)
            fresh = cache.age(record) < cache.DAY
            if fresh and not visit.absent and cache.is_distrusted(self._page(visit)):
                visit.absent = "it was damaged when it was last fetched"
            if fresh and (visit.absent or cache.digest(self._page(visit)) == visit.digest):
                return visit
        return None

    async def _download(self, url: httpx.URL) -> _Visit:
        # The start may be an archive, which is larger than any page.
        limit = limits.CRAWL_BYTES if url == self.start else limits.PAGE_BYTES
        with tempfile.TemporaryDirectory(dir=self.folder) as scratch:
            download = Path(scratch, "page")
            with download.open("wb") as file:
                final = await self.source.get(url, file, limit, self.scope.holds)
            if not download.stat().st_size:
                raise AbsentError("it came with an empty body")
            visit = _Visit(str(final), cache.digest(download))
            self._page(visit).parent.mkdir(parents=True, exist_ok=True)
            download.replace(self._page(visit))
        return visit

    def _page(self, visit: _Visit) -> Path:
        return self.folder / "pages" / self.scope.local_path(httpx.URL(visit.url))

    def _warn_of_absent(self) -> None:
        if self.absent:
            named = listed(sorted(self.absent), _NAMED_IN_WARNING)
            self.reporter.warn(
                f"the crawl of {self.start} is incomplete, and its schemas say so. "
                f"It lacks {len(self.absent)} of the linked pages: {named}"
            )
