"""A release's search index. It is a script, because a page on `file://` cannot fetch JSON."""

import json
from collections.abc import Iterator
from typing import NamedTuple

from apigen.schema import Constant, Enumerator, plain_text

from .badges import SiteHistory
from .catalog import Catalog, other_names
from .outline import Entry
from .usage import Usage

INDEX = "search-index.js"
_BRIEF_LENGTH = 200


class _Row(NamedTuple):
    """One result, written as an array; `search.js` reads the columns in this order."""

    name: str
    kind: str
    api: str
    url: str
    brief: str = ""
    aliases: tuple[str, ...] = ()
    value: str = ""  # as text: JavaScript's numbers lose the low bits of a 64-bit flag
    note: str = ""


def index_script(catalog: Catalog, usage: Usage, history: SiteHistory) -> str:
    rows = [*_symbols(catalog, usage), *_sections(catalog)]
    for last, entry in history.gone(catalog):
        url = f"../{last.release.folder}{entry.path}"
        rows.append(_symbol(entry)._replace(url=url, note=f"last in {last.release.label}"))
    # A string is parsed faster than a literal, and with `<` escaped it is inert anywhere.
    data = json.dumps(json.dumps(rows, separators=(",", ":"))).replace("<", "\\u003c")
    return f"window.apigenSearchIndex = JSON.parse({data});\n"


def _symbols(catalog: Catalog, usage: Usage) -> Iterator[_Row]:
    for entry in catalog.entries.values():
        yield _symbol(entry)
        is_status = usage.is_status(entry)
        for name, record in entry.members:
            brief = _short(plain_text(record.text))
            row = _Row(name, "field", entry.api, f"{entry.path}#{name}", brief, note=entry.name)
            if isinstance(record, Enumerator):
                kind = "error" if is_status else "enumerator"
                yield row._replace(kind=kind, value=_number(record.value))
            else:
                qualified = (f"{entry.name}.{name}", f"{entry.name}::{name}")
                yield row._replace(aliases=(name.rpartition(".")[2], *qualified))


def _symbol(entry: Entry) -> _Row:
    symbol = entry.symbol
    return _Row(
        entry.name,
        entry.kind,
        entry.api,
        entry.path,
        _short(symbol.brief or ""),
        tuple(other_names(entry)),
        _number(symbol.value) if isinstance(symbol, Constant) else "",
        "deprecated" if symbol.deprecated else "",
    )


def _sections(catalog: Catalog) -> Iterator[_Row]:
    for api, outline in catalog.outlines.items():
        for module in outline.modules.values():
            yield _Row(module.group.title, "module", api, module.path, aliases=(module.group.name,))
        for path, chapter in outline.chapters.items():
            yield _Row(chapter.title, "chapter", api, path)


def _number(value: object) -> str:
    return str(value) if isinstance(value, int) else ""


def _short(text: str) -> str:
    return text if len(text) <= _BRIEF_LENGTH else text[:_BRIEF_LENGTH].rsplit(" ", 1)[0] + "…"
