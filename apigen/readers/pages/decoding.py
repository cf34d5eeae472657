"""From a saved file's bytes to the page's own text, whatever a browser or editor did to it."""

import codecs
import html
import re
from contextlib import suppress
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from apigen import limits
from apigen.diagnostics import ApigenError

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SNIFFED_BYTES = 4096
_CONTROL_BYTE = re.compile(rb"[\x00-\x08\x0e-\x1a]")
_WESTERN = ("utf", "ascii", "iso8859-1", "cp1252")

# Windows-1252 as browsers read it: its five unassigned bytes stand for themselves.
_WINDOWS_1252 = [bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in range(256)]
_BYTE_OF = {char: byte for byte in range(128, 256) for char in (_WINDOWS_1252[byte], chr(byte))}
_TRAIL = "[" + "".join(char for char, byte in _BYTE_OF.items() if byte < 0xC0) + "]"
_MISREAD_UTF8 = re.compile(f"[ÂÃ]{_TRAIL}|[âï]{_TRAIL}{{2}}")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")
_INVISIBLE = "\u200e\u200f\u00ad\ufeff\x00"
_ODD_SPACES = "\u00a0\u200b\u202f"  # a copy from a browser puts them inside tags too
_TERMINAL_COLOUR = re.compile(r"\x1b\[[0-9;]*m")
_LINE_NUMBER = re.compile(r"^[ \t]*([0-9]{1,7})\b[:|]?[ \t]?", re.MULTILINE)
_FEWEST_NUMBERED_LINES = 5

_START = re.compile(r"<!doctype\s+html|<html[\s>]", re.IGNORECASE)
_ESCAPED_START = re.compile(r"&lt;(<[^<>]{0,80}>)?(!DOCTYPE|!doctype|html)\b")
_FRAGMENT = re.compile(r"<(?:div|table|dl|body|article|section)[\s>]", re.IGNORECASE)
_END = re.compile(r"</(?:html|body)\s*>", re.IGNORECASE)
_FOOTER_END = re.compile(r"</address\s*>", re.IGNORECASE)
_DIV = re.compile(r"<(/?)div\b", re.IGNORECASE)
_UP_TO_LAST_ITEM = re.compile(
    r".*(?:</(?:tr|dt|dd|p|li|pre)\s*>|(?=<(?:tr|dt|dd|p|li)[\s>]))", re.IGNORECASE | re.DOTALL
)
_TAG = re.compile(r"<[^<>]*>")


class NotAPageError(Exception):
    """A file is no reference page. The message ends a sentence about it: "is empty"."""


class DamagedPageError(NotAPageError):
    """A file may have been a page once, so a user should hear that it was skipped."""


class Saved(NamedTuple):
    """A page's text, without what was saved around it. `cut` means that its end is missing."""

    text: str
    is_html: bool
    cut: bool = False


def read_saved(path: Path) -> Saved:
    """The page in a file."""
    text = _decode(_read(path))
    if text.startswith(("From:", "MIME-Version:")) and "multipart/related" in text[:_SNIFFED_BYTES]:
        text = _decode(_web_archive_page(text))
    if not text or text.isspace():
        raise DamagedPageError("is empty")
    return _unwrap(text)


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            head = file.read(_SNIFFED_BYTES)
            if 50 * len(_CONTROL_BYTE.findall(head)) > len(head) and not _wide_encoding(head):
                raise DamagedPageError("is a binary file")
            if path.stat().st_size <= limits.PAGE_BYTES:
                return head + file.read(limits.PAGE_BYTES)
    except OSError as error:
        raise ApigenError(f"Cannot read {path}: {error.strerror}.") from None
    too_large = f"is larger than the limit for a page, {limits.PAGE_BYTES // limits.MIB} MiB"
    if _START.search(_decode(head)):
        raise ApigenError(f"{path} {too_large}.")
    raise NotAPageError(too_large)


def _wide_encoding(data: bytes) -> str | None:
    """UTF-16 or UTF-32, told by a byte order mark or by a zero in every other byte."""
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:200:2], data[1:200:2]
    for zeros, letters, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if zeros.count(0) > 0.8 * len(zeros) and 0 not in letters:
            return encoding
    return None


def _decode(data: bytes) -> str:
    encoding = _wide_encoding(data)
    text = data.decode(encoding, "replace") if encoding else _decode_narrow(data)
    if not text.isascii() and any(lead in text for lead in "ÂÃâï"):
        text = _MISREAD_UTF8.sub(_read_again, text)
    for char in _INVISIBLE + _ODD_SPACES:
        text = text.replace(char, " " if char in _ODD_SPACES else "")
    text = _TERMINAL_COLOUR.sub("", text) if "\x1b" in text else text
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _decode_narrow(data: bytes) -> str:
    """Valid UTF-8 is never an accident, so it outranks the charset that a page declares."""
    with suppress(UnicodeDecodeError):
        return data.decode()
    from bs4.dammit import EncodingDetector  # slow to import, and seldom needed

    declared = EncodingDetector.find_declared_encoding(data, is_html=True)
    with suppress(LookupError, ValueError):
        if declared and not codecs.lookup(declared).name.startswith(_WESTERN):
            return _STRAY_BYTE.sub("", data.decode(declared))
    text = data.decode(errors="surrogateescape")
    return _STRAY_BYTE.sub(lambda stray: _WINDOWS_1252[ord(stray[0]) & 0xFF], text)


def _read_again(misread: re.Match[str]) -> str:
    """Undo a save that took UTF-8 for Latin-1."""
    try:
        return bytes(_BYTE_OF[char] for char in misread[0]).decode()
    except UnicodeDecodeError:
        return misread[0]


def _web_archive_page(text: str) -> bytes:
    """The page in a browser's single-file save (MHTML)."""
    import email

    for part in email.message_from_bytes(text.encode()).walk():
        if part.get_content_type() == "text/html":
            payload = part.get_payload(decode=True)
            return payload if isinstance(payload, bytes) else b""
    raise NotAPageError("is a web archive with no page in it")


def _unwrap(text: str) -> Saved:
    """Drop a package browser's text from around the markup, and undo its escaping."""
    escaped = _ESCAPED_START.search(text) if "&lt;" in text else None
    if escaped and ("&lt;/html" in text or "/html</" in text or not _FRAGMENT.search(text)):
        inner = html.unescape(_TAG.sub("", text[escaped.start() :]))
        # A page that merely quotes some HTML in a code sample is not a wrapper.
        text = inner if len(inner) > len(_TAG.sub("", text[: escaped.start()])) else text
    start = _START.search(text) or _FRAGMENT.search(text)
    if not start:
        return Saved(text, is_html=False)
    text = _without_gutter(text[start.start() :])
    tail = max(0, len(text) - _SNIFFED_BYTES)
    if end := _END.search(text, tail) or _END.search(text) or _FOOTER_END.search(text, tail):
        return Saved(text[: end.end()], is_html=True)
    # Minifiers leave out </body> and </html>, but never a </div>.
    slashes = _DIV.findall(text)
    if 0 < slashes.count("") <= slashes.count("/") and text.rstrip().endswith(">"):
        return Saved(text, is_html=True)
    # The last item may have lost the end of a name or of a number, so it goes whole.
    whole = _UP_TO_LAST_ITEM.match(text)
    return Saved(whole[0] if whole else text, is_html=True, cut=True)


def _without_gutter(markup: str) -> str:
    """Drop the line numbers that a source browser put before, or between, a page's lines."""
    opening = markup[:_SNIFFED_BYTES].rpartition("\n")[0] + "\n"
    found = [int(number) for number in _LINE_NUMBER.findall(opening)]
    is_most_lines = len(found) >= max(_FEWEST_NUMBERED_LINES, opening.count("\n") // 3)
    if is_most_lines and all(after == before + 1 for before, after in pairwise(found)):
        alone = len(found) < opening.count("\n") * 2 // 3  # each on a line of its own
        return re.sub(_LINE_NUMBER.pattern + "\n" * alone, "", markup, flags=re.MULTILINE)
    return markup
