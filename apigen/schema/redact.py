"""Removing a source's sentences from a schema, and keeping its facts."""

import msgspec

from .files import decode
from .index import walk_type
from .model import Api, Constant, Enum, Function, Struct, Symbol, Typedef
from .types import CType, FunctionType, InlineRecord


def without_prose(api: Api) -> Api:
    """A copy with names, signatures, numbers, titles and links only."""
    copy = decode(msgspec.json.encode(api))
    copy.provenance.prose = None
    copy.chapters = []
    for group in copy.groups:
        group.body = []
    for symbol in copy.symbols():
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
            _redact_type(FunctionType(symbol.returns, symbol.params))
        case Struct():
            _redact_type(InlineRecord(symbol.kind, symbol.fields))
        case Enum():
            for member in symbol.members:
                member.text = []
        case Typedef(type=ctype) | Constant(type=ctype) if ctype is not None:
            _redact_type(ctype)


def _redact_type(ctype: CType) -> None:
    for part in walk_type(ctype):
        if isinstance(part, FunctionType):
            for param in part.params:
                param.text = []
        elif isinstance(part, InlineRecord):
            for field in part.fields:
                field.text = []
