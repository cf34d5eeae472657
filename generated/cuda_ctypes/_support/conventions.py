"""What the generator and the bindings must agree on."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

PACKAGE = "cuda_ctypes"
VARIABLE_PREFIX = PACKAGE.upper()
SPEEDUPS_MODULE = f"_{PACKAGE}_speedups"
SPEEDUPS_VARIABLE = f"{VARIABLE_PREFIX}_SPEEDUPS"
_TOOLKIT_PLACES = (1000, 10)


def library_variable(api: str) -> str:
    """The environment variable that names an API's library file."""
    return f"{VARIABLE_PREFIX}_{api.upper()}_LIBRARY"


def split_version(number: int, places: Sequence[int] = ()) -> tuple[int, ...]:
    """(12, 4) for the toolkit's 12040; (2, 27, 3) for 22703 with places (10000, 100, 1)."""
    parts = []
    for place in places or _TOOLKIT_PLACES:
        part, number = divmod(number, place)
        parts.append(part)
    return tuple(parts)
