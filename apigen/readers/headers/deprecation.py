"""Deprecation by an attribute, or by a macro that is one for some compiler or on request."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from apigen.schema import Enumerator, Field, Paragraph, Symbol

from . import libclang
from .libclang import Cursor, Kind
from .source import SourceFile

_MARKER = re.compile(
    rb"#[ \t]*define[ \t]+(\w+)(?:\([^)\n]*\))?(?:[ \t]|\\\r?\n)+"
    rb"(?:__attribute__ *\( *\(|__declspec *\(|\[\[) *_*deprecated"
)
# libclang prints the message with its quotes unescaped.
_MESSAGE = re.compile(r'deprecated\("(.*?)"(?:, "[^"]*")?\)(?:\)\)|\]\])', re.DOTALL)
_PARENTHESES = r"\([^()]*(?:\([^()]*\)[^()]*)*\)"
_EARLIER_DECLARATION = re.compile(r"\A.*(?:[;{}]|,(?![^(]*\)))", re.DOTALL)
_TO_ITS_END = re.compile(rf"[^;,{{}}(]*(?:{_PARENTHESES}[^;,{{}}(]*)*")
_WORD_AND_ARGUMENTS = re.compile(rf"(\w+)\s*({_PARENTHESES})?")
_LONGEST_HEAD = 400


class Deprecations:
    """`paths` are the headers of one parse."""

    def __init__(self, paths: Iterable[Path]) -> None:
        texts = (text for text in map(Path.read_bytes, paths) if b"deprecated" in text)
        self._markers = {name.decode() for text in texts for name in _MARKER.findall(text)}
        self._code = cache(SourceFile.without_definitions)

    def mark(
        self, record: Symbol | Enumerator | Field, cursor: Cursor, source: SourceFile, offset: int
    ) -> None:
        """Add what the declaration says to what its comment did. Its name is at `offset`."""
        warns = libclang.is_deprecated(cursor)
        stated = _MESSAGE.search(libclang.printed(cursor)) if warns else None
        message = (stated and stated[1]) or self._marker_text(cursor, source, offset)
        record.deprecated |= warns or message is not None
        if record.deprecated:
            record.warns = warns or bool(record.warns)
        said = record.deprecation if isinstance(record, Symbol) else record.text
        if message and Paragraph([message]) not in said:
            said.append(Paragraph([message]))

    def _marker_text(self, cursor: Cursor, source: SourceFile, offset: int) -> str | None:
        """None if the declaration has no such macro. Else what the macro is given, in words."""
        if not self._markers or cursor.kind == Kind.MACRO:
            return None
        code = self._code(source)
        head = (
            "" if cursor.kind == Kind.ENUMERATOR else code[max(0, offset - _LONGEST_HEAD) : offset]
        )
        rest = found[0] if (found := _TO_ITS_END.match(code, offset)) else ""
        if not any(map((head + rest).__contains__, self._markers)):  # which is far quicker to tell
            return None
        head = _EARLIER_DECLARATION.sub("", head, count=1)
        for word, given in _WORD_AND_ARGUMENTS.findall(head + rest):
            if word in self._markers:
                argument = given[1:-1].strip()
                quoted = "".join(re.findall(r'"([^"]*)"', argument))
                return f"Use {argument} instead." if argument.isidentifier() else quoted
        return None
