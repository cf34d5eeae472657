"""Giving a generated module the imports that its code uses, and no others."""

import re
from collections.abc import Mapping

from .python_source import LINE_LENGTH

_STRINGS = re.compile(r'"""(?:[^"\\]+|\\.|"(?!""))*"""|"(?:[^"\\\n]+|\\.)*"', re.DOTALL)
_NAMES = re.compile(r"(?<![\w.])[A-Za-z_]\w*")


def imports_for(body: str, available: Mapping[str, str]) -> str:
    """The import statements for the names that some code uses."""
    used = set(_NAMES.findall(_STRINGS.sub("", body)))
    statements: dict[str, list[str]] = {}
    for name, statement in available.items():
        if name in used:
            start, _, imported = statement.partition("import ")
            is_mergeable = start and " as " not in imported
            statements.setdefault(f"{start}import " if is_mergeable else statement, []).append(
                imported
            )
    lines = [_statement(start, names) for start, names in statements.items()]
    standard = [line for line in lines if not line.startswith("from .")]
    relative = [line for line in lines if line.startswith("from .")]
    return "\n".join("".join(group) for group in (standard, relative) if group)


def _statement(start: str, names: list[str]) -> str:
    if not start.endswith("import "):
        return start + "\n"
    line = f"{start}{', '.join(names)}\n"
    return (
        line
        if len(line) <= LINE_LENGTH
        else start + "(\n" + "".join(f"    {n},\n" for n in names) + ")\n"
    )
