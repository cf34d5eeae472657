"""Writing Python source, in which a schema's names and text can never become code."""

import json
import re
from collections.abc import Sequence
from functools import lru_cache

from apigen.diagnostics import UNPRINTABLE

LINE_LENGTH = 100
_LATER_LINE = re.compile(r"\n(?=.)")


def string_literal(text: str) -> str:
    """A literal in ASCII, which is double-quoted if the text is ASCII too."""
    return json.dumps(text) if text.isascii() else ascii(text)


def harmless(text: str) -> str:
    """Text for a person to read, without control characters."""
    return text if text.replace("\n", " ").isprintable() else UNPRINTABLE.sub("\ufffd", text)


def indented(text: str, indent: int) -> str:
    """Text with a margin on each line but the first, and those that are empty."""
    return _LATER_LINE.sub("\n" + " " * indent, text) if "\n" in text else text


@lru_cache(maxsize=4096)  # a stub repeats those of its module
def docstring(text: str, indent: int = 0) -> str:
    """A docstring literal whose later lines are indented; the text survives as it is."""
    escaped = harmless(text.strip()).replace("\\", "\\\\")
    if '""' in escaped or escaped.endswith('"'):
        escaped = re.sub(r'"(?=""|"?\Z)|(?<="")"', r'\\"', escaped)
    if "\n" not in escaped:
        return f'"""{escaped}"""'
    return f'"""{indented(escaped, indent)}\n{" " * indent}"""'


def fit(items: Sequence[str], before: str, after: str, indent: int = 0) -> str:
    """Items between brackets: on one line where they fit, and otherwise one to a line."""
    line = f"{before}{', '.join(items)}{after}"
    if indent + len(line) <= LINE_LENGTH or not items:
        return line
    margin = " " * indent
    return f"{before}\n" + "".join(f"{margin}    {item},\n" for item in items) + margin + after
