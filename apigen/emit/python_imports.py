"""Giving a generated module the imports that its code uses, and no others."""

import re
from collections.abc import Mapping

from .python_source import LINE_LENGTH, fit

_STRINGS = re.compile(r'"""(?:[^"\\]+|\\.|"(?!""))*"""|"(?:[^"\\\n]+|\\.)*"', re.DOTALL)
_NAMES = re.compile(r"(?<![\w.])[A-Za-z_]\w*")


def imports_for(body: str, available: Mapping[str, str]) -> str:
    """The import statements for the names that some code uses."""
    # Generated code repeats itself, so each distinct word is searched only once.
    words = set(_STRINGS.sub("", body).split())
    used = set(_NAMES.findall(" ".join(words)))
    # Plain `from` imports of one module share a statement; any other stands alone.
    statements: dict[str, list[str]] = {}
    for name, statement in available.items():
        if name in used and statement.startswith("from") and " as " not in statement:
            statements.setdefault(statement.removesuffix(name), []).append(name)
        elif name in used:
            statements[statement] = []
    lines = [_statement(start, names) + "\n" for start, names in statements.items()]
    standard = [line for line in lines if not line.startswith("from .")]
    relative = [line for line in lines if line.startswith("from .")]
    return "\n".join("".join(group) for group in (standard, relative) if group)


def _statement(start: str, names: list[str]) -> str:
    line = start + ", ".join(names)
    return line if len(line) <= LINE_LENGTH or not names else fit(names, f"{start}(", ")")
