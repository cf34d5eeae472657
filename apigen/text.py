"""Turning a file's bytes into text."""

import logging
from pathlib import Path

from apigen.diagnostics import ApigenError

# Otherwise bs4 writes to standard error about bytes that it had to replace.
logging.getLogger("bs4.dammit").addHandler(logging.NullHandler())


def as_text(data: bytes) -> str:
    """Whatever a byte order mark announces, UTF-8 or Windows-1252, with `\\n` for line ends."""
    from bs4 import UnicodeDammit  # slow to import

    text = UnicodeDammit(data, user_encodings=["utf-8", "windows-1252"]).unicode_markup or ""
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_text(path: Path) -> str:
    """The text of a file that a person wrote, which holds no NUL."""
    text = as_text(path.read_bytes())
    if "\0" in text:
        raise ApigenError(f"{path} is a binary file, or UTF-16 with no byte order mark.")
    return text
