"""Removing a source's sentences from a schema, and keeping its facts."""

from .files import checked_copy
from .index import definition, walk_type
from .model import Api, Enum, Function, Symbol
from .prose_facts import prose_facts
from .types import FunctionType, InlineRecord


def without_prose(api: Api) -> Api:
    """A copy with names, signatures, numbers, titles and links only."""
    copy = checked_copy(api)
    copy.prose_facts = prose_facts(api)
    copy.provenance.prose = None
    copy.chapters = []
    for group in copy.groups:
        group.body = []
    for symbol in (*copy.symbols(), *copy.unbound_typedefs):
        _redact(symbol)
    return copy


def _redact(symbol: Symbol) -> None:
    symbol.brief = None
    symbol.body, symbol.notes, symbol.deprecation = [], [], []
    match symbol:
        case Function():
            symbol.returns_text, symbol.thread_safety = [], []
            for value in symbol.return_values:
                value.text = []
            for overload in symbol.overloads:
                _redact(overload)
        case Enum():
            for member in symbol.members:
                member.text = []
    for part in walk_type(definition(symbol)):
        if isinstance(part, FunctionType):
            for param in part.params:
                param.text = []
        elif isinstance(part, InlineRecord):
            for field in part.fields:
                field.text = []
