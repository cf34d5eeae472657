"""Following a dotted path through parameters and fields."""

from collections.abc import Sequence

from .model import Struct
from .shapes import Shapes
from .types import Field, InlineRecord, Param


def has_path(members: Sequence[Field | Param], path: str, shapes: Shapes) -> bool:
    """A parameter may point to its struct. Only a struct with a known layout is entered."""
    name, _, rest = path.partition(".")
    member = next((each for each in members if each.name == name), None)
    if member is None or not rest:
        return member is not None
    ctype = (isinstance(member, Param) and shapes.pointee(member.type)) or member.type
    record = shapes.target(ctype) or shapes.resolve(ctype)
    is_laid_out = isinstance(record, Struct | InlineRecord) and record.size is not None
    return is_laid_out and has_path(record.fields, rest, shapes)  # type: ignore[union-attr]
