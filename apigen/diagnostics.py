"""What apigen tells its user: errors, warnings and progress, and the English that they share."""

import re
from collections.abc import Sequence

# Control characters but tab and newline, those that reorder text, and undecodable bytes.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class ApigenError(Exception):
    """The job cannot be done. The message names the input, the cause and the way out."""


class Reporter:
    """Collects warnings and ignores progress; the command line's subclass prints both."""

    def __init__(self) -> None:
        self.warnings: list[str] = []

    def warn(self, message: str) -> None:
        """Record something that the user should know, though the job goes on."""
        self.warnings.append(message)

    def progress(self, message: str) -> None:
        """Say what the job is doing now."""

    def downloading(self, what: str, done: int, total: int) -> None:
        """Say how many bytes of a download have come. A `total` of 0 is unknown."""
        self.progress(download_line(what, done, total))


class HeldWarnings(Reporter):
    """Passes progress on, and keeps the warnings for whoever made it."""

    def __init__(self, outer: Reporter) -> None:
        super().__init__()
        self._outer = outer

    def progress(self, message: str) -> None:
        self._outer.progress(message)


def download_line(what: str, done: int, total: int) -> str:
    of_total = f" of {total / 1e6:.0f}" if total else ""
    return f"Downloading {what}: {done / 1e6:.0f}{of_total} MB"


def counted(number: int, noun: str) -> str:
    """`1 field`, `2 fields`."""
    return f"{number} {noun}" + ("" if number == 1 else "s")


def listed(names: Sequence[str], limit: int | None = None, *, last: str = "and") -> str:
    """`a, b and c`; past the limit, `a, b and 7 more`."""
    if limit is not None and len(names) > limit + 1:
        names = [*names[:limit], f"{len(names) - limit} more"]
    return f" {last} ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
