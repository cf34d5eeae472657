"""The value that a constant starts with, where Python can hold just that value."""

import ast
import math
import re
from contextlib import suppress

from . import libclang
from .libclang import Cursor, Kind

_WIDEST_NUMBER = 8  # bytes; libclang cuts a wider integer short
_WRAPPERS = (Kind.PARENTHESES, Kind.IMPLICIT_CAST, Kind.CAST)
_STRING = re.compile(r'(u8|[LuU]?)(".*")')


def value_of(variable: Cursor) -> int | float | str | None:
    """JSON has no infinity, and no bytes that are not text, so those are unknown."""
    expression = libclang.initializer(variable)
    while expression.kind in _WRAPPERS and (inner := libclang.children(expression)):
        expression = inner[-1]
    ctype = libclang.canonical(libclang.type_of(variable))
    if expression.kind == Kind.STRING and ctype.kind > libclang.LAST_BUILTIN:
        return _text(libclang.name(expression))
    value = libclang.evaluate(variable)
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    return value if isinstance(value, int) and libclang.size_of(ctype) <= _WIDEST_NUMBER else None


def _text(spelled: str) -> str | None:
    """libclang evaluates a string only up to a zero byte, and spells it with Python's escapes."""
    literal = _STRING.fullmatch(spelled)
    with suppress(ValueError, SyntaxError):
        if literal and literal[1] in ("", "u8"):
            return bytes(ast.literal_eval(f"b{literal[2]}")).decode()
        # C's `\x` takes any number of digits.
        if literal and "\\x" not in literal[2]:
            return str(ast.literal_eval(literal[2]))
    return None
