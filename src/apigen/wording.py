"""Small pieces of English that messages share."""

from collections.abc import Sequence


def counted(number: int, noun: str) -> str:
    """`1 field`, `2 fields`."""
    return f"{number} {noun}" + ("" if number == 1 else "s")


def listed(names: Sequence[str], limit: int | None = None) -> str:
    """`a, b and c`; past the limit, `a, b and 7 more`."""
    if limit is not None and len(names) > limit + 1:
        names = [*names[:limit], f"{len(names) - limit} more"]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
