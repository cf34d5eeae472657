"""Following the dotted paths of an access through parameters and fields."""

from collections.abc import Container, Sequence

from .checks import Access
from .model import Function, Struct
from .shapes import Shapes
from .types import Field, InlineRecord, Param


def absent_from(
    owner: Struct | Function, access: Access, shapes: Shapes, enumerators: Container[str]
) -> list[str]:
    """The paths and the enumerators of an access that are not there."""
    members = owner.params if isinstance(owner, Function) else owner.fields
    return [
        *(path for path in access.paths if not _has_path(members, path, shapes)),
        *(name for names in access.when.values() for name in names if name not in enumerators),
    ]


def _has_path(members: Sequence[Field | Param], path: str, shapes: Shapes) -> bool:
    """A parameter may point to its struct. Only a struct with a known layout is entered."""
    name, _, rest = path.partition(".")
    member = next((each for each in members if each.name == name), None)
    if member is None or not rest:
        return member is not None
    ctype = shapes.item(member.type) if isinstance(member, Param) else member.type
    record = shapes.target(ctype) or shapes.resolve(ctype)
    if not isinstance(record, Struct | InlineRecord) or record.size is None:
        return False
    return _has_path(record.fields, rest, shapes)
