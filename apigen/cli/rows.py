"""Printing rows of styled text to standard output, in colour on a terminal."""

import os
import shutil
from collections.abc import Iterable
from typing import Any

import click

from apigen.diff.text import Row

from .streams import print_result
from .terminal import printable

_STYLES: dict[str, dict[str, Any]] = {
    "title": {"bold": True},
    "faint": {"dim": True},
    "old": {"fg": "red"},
    "new": {"fg": "green"},
    "place": {"fg": "cyan"},
    "breaking": {"fg": "red", "bold": True},
    "deprecation": {"fg": "yellow", "bold": True},
    "addition": {"fg": "green", "bold": True},
    "note": {"fg": "blue", "bold": True},
}
_WIDTHS = range(40, 121)


def text_width() -> int:
    columns = shutil.get_terminal_size((100, 24)).columns
    return max(_WIDTHS[0], min(columns, _WIDTHS[-1]))


def print_rows(rows: Iterable[Row]) -> None:
    """NO_COLOR and FORCE_COLOR override the test for a terminal."""
    color = False if os.environ.get("NO_COLOR") else bool(os.environ.get("FORCE_COLOR")) or None
    lines = ("".join(_styled(style, text) for style, text in row) for row in rows)
    print_result("\n".join(lines) + "\n", color=color)


def _styled(style: str, text: str) -> str:
    harmless = printable(text).replace("\n", "\\n")
    return click.style(harmless, **_STYLES[style]) if style else harmless
