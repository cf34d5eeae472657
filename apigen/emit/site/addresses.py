"""Where pages lie, and the relative links between them."""

import re
from functools import lru_cache
from hashlib import sha256

# A hyphen keeps this apart from every API's name.
ASSETS = "site-assets"

_SAFE = re.compile(r"[A-Za-z0-9_-]{1,200}")
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)[0-9]", re.IGNORECASE)


class Addresses:
    """Gives each name a path of its own, the same in every release and on every file system."""

    def __init__(self) -> None:
        self._holders: dict[str, str] = {}

    def page(self, api: str, folder: str, name: str) -> str:
        """Of names that differ only in case, the first to ask keeps the plain address."""
        path = f"{segment(api)}/{folder}/{segment(name)}"
        if self._holders.setdefault(path.lower(), name) != name:
            path += _mark(name)
        return f"{path}.html"


def api_file(api: str, name: str = "index.html") -> str:
    """The path of a file that each API has one of."""
    return f"{segment(api)}/{name}"


def segment(name: str) -> str:
    """A name as one part of a path: itself, if that is harmless everywhere."""
    if _SAFE.fullmatch(name) and not _WINDOWS_DEVICE.fullmatch(name):
        return name
    return "_".join(_SAFE.findall(name))[:100] + "_" + _mark(name)


def relative(page: str, target: str) -> str:
    """The link from one page to a path; both count from the same folder."""
    return _from_folder(page.rpartition("/")[0], target)


def web_address(url: str | None) -> str | None:
    """The URL if it is safe to link to. Any other scheme could run code or open a local file."""
    return url if url and re.match(r"https?://|mailto:", url, re.IGNORECASE) else None


@lru_cache(maxsize=1 << 15)
def _from_folder(folder: str, target: str) -> str:
    folders = folder.split("/") if folder else []
    while folders and target.startswith(folders[0] + "/"):
        target = target[len(folders.pop(0)) + 1 :]
    return "../" * len(folders) + target


def _mark(name: str) -> str:
    return "." + sha256(name.encode(errors="replace")).hexdigest()[:8]
