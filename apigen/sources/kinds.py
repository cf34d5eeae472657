"""Telling what a file is. Its first bytes count for more than its name."""

import re
from enum import Enum, auto
from pathlib import Path, PurePath

from apigen.text import as_text

HEAD_BYTES = 4096
GROUP_PAGES = "group__*.html"  # what marks a folder as Doxygen's
HEADER_SUFFIXES = (".h", ".hpp", ".cuh")
_HTML_SUFFIXES = (".html", ".htm", ".xhtml", ".mhtml")
# Sphinx's newer theme states the release nowhere else.
_SPHINX_OPTIONS = "documentation_options.js"

# What lies beside pages, and never is one.
_ASSET = re.compile(
    r"\.(css|js|map|inv|md5|dot|pdf|png|gif|jpe?g|svg|ico|ttf|eot|woff2?|pyc?|a|dll|so[.0-9]*)$",
    re.IGNORECASE,
)
_ARCHIVE_MAGIC = {
    "zip": re.compile(rb"PK\x03\x04|PK\x05\x06"),
    "deb": re.compile(rb"!<arch>\ndebian-binary"),
    "gzip": re.compile(rb"\x1f\x8b"),
    "bzip2": re.compile(rb"BZh[1-9]"),
    "xz": re.compile(rb"\xfd7zXZ\0"),
    "zstd": re.compile(rb"\x28\xb5\x2f\xfd"),
    "tar": re.compile(rb".{257}ustar[\0 ]", re.DOTALL),
}
_JSON_OBJECT = re.compile(rb'(\xef\xbb\xbf|\xff\xfe|\xfe\xff)?\s*\{\s*("|\}|$)')
# A download tool's record of where a page came from, on a line before that page.
_RECORD_THEN_TEXT = re.compile(rb"\s*\{[^\n]*\}\s*\n\s*[\w<]")
_HTML = re.compile(rb"<(!doctype\s+html|html)[\s>]", re.IGNORECASE)


class Kind(Enum):
    EMPTY = auto()
    ARCHIVE = auto()
    SCHEMA = auto()
    HEADER = auto()
    PAGE = auto()  # or nothing of use, which the page reader will say


def kind_of(path: Path) -> Kind:
    """What to read a file as."""
    head = read_head(path)
    if not head:
        return Kind.EMPTY
    if archive_format(head):
        return Kind.ARCHIVE
    if _JSON_OBJECT.match(head.replace(b"\0", b"")) and not _RECORD_THEN_TEXT.match(head):
        return Kind.SCHEMA
    if path.suffix.lower() in HEADER_SUFFIXES and not _HTML.search(head):
        return Kind.HEADER
    return Kind.PAGE


def read_head(path: Path) -> bytes:
    """Enough of a file to tell its kind."""
    with path.open("rb") as file:
        return file.read(HEAD_BYTES)


def archive_format(head: bytes) -> str | None:
    """The container or compression that these first bytes announce."""
    return next((name for name, magic in _ARCHIVE_MAGIC.items() if magic.match(head)), None)


def is_asset(path: PurePath) -> bool:
    """Whether the name alone shows that this is no page, header or schema."""
    return bool(_ASSET.search(path.name)) and not is_documentation(path)


def is_documentation(path: PurePath) -> bool:
    """Whether the name alone shows that this is for the page reader."""
    return path.suffix.lower() in _HTML_SUFFIXES or path.name == _SPHINX_OPTIONS


def is_binary(head: bytes) -> bool:
    """Text holds no NUL. A page with a stray one is for the page reader to judge."""
    return b"\0" in head and "\0" in as_text(head) and not _HTML.search(head.replace(b"\0", b""))
