"""Ten times the usual input, against the usual input."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from apigen import load, schema

from .measure import APIGEN, Command, Row, corpus, in_turn, run

TIMES = 10


def rows(scratch: Path) -> Iterator[Row]:
    for folder in corpus("driver-11.5"):
        yield from _more_pages(folder, scratch)
        yield from _longer_page(folder / "group__CUDA__MEM.html", scratch)
    yield from _more_releases(scratch)


def _compare(work: str, usual: Command, larger: Command) -> Iterator[Row]:
    one, ten = in_turn(3, partial(run, usual), partial(run, larger))
    yield Row(f"{work}: time", ten.seconds, "a tenth of it", one.seconds, "s", TIMES)
    yield Row(f"{work}: memory", ten.megabytes, "a tenth of it", one.megabytes, "MB", TIMES)


def _renamed(text: str, copy: int) -> str:
    """The same markup about other symbols, which cannot be merged away."""
    return re.sub(r"\b(cu|CU)(?=[A-Z][a-z]|[a-z]{3}|_[A-Z])", rf"\1X{copy}", text)


def _extract(source: Path, scratch: Path) -> Command:
    return [*APIGEN, "extract", source, "-o", scratch / "schema"]


def _more_pages(folder: Path, scratch: Path) -> Iterator[Row]:
    (larger := scratch / "pages").mkdir()
    for page in folder.glob("*.html"):
        for copy in range(TIMES):
            text = _renamed(page.read_text(encoding="utf-8"), copy)
            (larger / f"{page.stem}{copy}.html").write_text(text, encoding="utf-8")
    yield from _compare("Ten times the pages", _extract(folder, scratch), _extract(larger, scratch))


def _longer_page(page: Path, scratch: Path) -> Iterator[Row]:
    text = page.read_text(encoding="utf-8")
    start, end = text.index(">", text.index("<article")) + 1, text.rindex("</article>")
    body = "".join(_renamed(text[start:end], copy) for copy in range(TIMES))
    (longer := scratch / page.name).write_text(text[:start] + body + text[end:], encoding="utf-8")
    work = "One page ten times as long"
    yield from _compare(work, _extract(page, scratch), _extract(longer, scratch))


def _more_releases(scratch: Path) -> Iterator[Row]:
    apis = load("13.0")
    folders = [scratch / f"release{minor}" for minor in range(TIMES)]
    for minor, folder in enumerate(folders):
        folder.mkdir()
        for name, api in apis.items():
            provenance = replace(api.provenance, release=f"13.{minor}.0")
            dated = replace(api, version=f"13.{minor}", provenance=provenance)
            (folder / f"{name}.json").write_bytes(schema.encode(dated))
    usual = [*APIGEN, "site", folders[0], "-o", scratch / "one"]
    larger = [*APIGEN, "site", *folders, "-o", scratch / "ten"]
    yield from _compare("Ten releases in a site", usual, larger)
