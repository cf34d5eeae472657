"""What a source's text tells of its API apart from the words, which must outlast the words."""

import re
from collections.abc import Iterator

import msgspec

from .index import declared_names, walk_fields
from .model import Api, Enum, ProseFacts, Struct

# A word with an underscore or a second capital, which no sentence has for its own sake.
_NAME = re.compile(r"\b(?=\w+[A-Z_])[A-Za-z_]\w*")
_ESCAPE = re.compile(r"\\(?:u....|.)")


def prose_facts(api: Api) -> ProseFacts:
    """Those that were kept when the text was removed, or else those of the text itself."""
    return api.prose_facts or ProseFacts(
        sorted(set(_undocumented(api))),
        sorted({symbol.name for symbol in api.symbols() if symbol.deprecation}),
        [] if api.provenance.headers else sorted(_mentioned(api)),
    )


def _undocumented(api: Api) -> Iterator[str]:
    for symbol in api.symbols():
        if not symbol.brief:
            yield symbol.name
        if isinstance(symbol, Enum):
            yield from (member.name for member in symbol.members if not member.text)
        elif isinstance(symbol, Struct):
            paths = (each.path for each in walk_fields(symbol.fields) if not each.field.text)
            yield from (f"{symbol.name}.{path}" for path in paths)


def _mentioned(api: Api) -> set[str]:
    """In a type, a sentence, or a declaration that a finding quotes as unreadable."""
    text = _ESCAPE.sub(" ", msgspec.json.encode(api).decode())
    return set(_NAME.findall(text)) - declared_names(api)
