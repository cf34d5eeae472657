"""What every schema record shares."""

from collections.abc import Callable
from typing import Annotated, Any, TypeVar

import msgspec

T = TypeVar("T")

# `$` would let a trailing newline through, and names become code and paths.
_END = r"(?![\s\S])"
IDENTIFIER_PATTERN = rf"^[A-Za-z_][A-Za-z0-9_]{{0,199}}{_END}"

Identifier = Annotated[str, msgspec.Meta(pattern=IDENTIFIER_PATTERN)]
FileName = Annotated[str, msgspec.Meta(pattern=rf"^[A-Za-z0-9][A-Za-z0-9_.+-]*{_END}")]
Slug = Annotated[str, msgspec.Meta(pattern=rf"^[A-Za-z0-9_][A-Za-z0-9_-]{{0,199}}{_END}")]
ApiName = Annotated[str, msgspec.Meta(pattern=rf"^[a-z][a-z0-9_]{{0,63}}{_END}")]
Version = Annotated[str, msgspec.Meta(pattern=rf"^[0-9]{{1,6}}(\.[0-9]{{1,6}}){{0,3}}{_END}")]
Size = Annotated[int, msgspec.Meta(ge=0)]


class Record(msgspec.Struct, omit_defaults=True, repr_omit_defaults=True):
    """A schema record. Keys at their default are left out of the file, unless `always`."""


def always(default: T) -> T:
    """A default that is written to the file all the same, for keys that users rely on."""
    factory: Callable[[], Any] = (lambda: []) if default == [] else (lambda: default)
    field: T = msgspec.field(default_factory=factory)
    return field
