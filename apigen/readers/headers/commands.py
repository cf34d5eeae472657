"""Searching a comment for Doxygen's commands, which open with a backslash or with `@`."""

import re
from collections.abc import Callable


def command_pattern(command: str, flags: int = 0) -> Callable[[str], re.Pattern[str]]:
    """What gives the pattern to search a text with.

    Few texts have an `@`, and a search for one opening character is ten times as fast as for two.
    """
    either, backslash = (re.compile(f"{each}(?:{command})", flags) for each in (r"[\\@]", r"\\"))
    return lambda text: either if "@" in text else backslash
