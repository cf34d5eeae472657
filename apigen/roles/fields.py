"""The roles of struct fields: which pointers are arrays, and which characters are text."""

from collections.abc import Iterator, Sequence

from apigen.apis.overlay import Overlay
from apigen.schema import (
    Array,
    Field,
    InlineRecord,
    Length,
    Pointer,
    Role,
    Shape,
    Shapes,
    Struct,
    walk_type,
)
from apigen.schema.index import definition

from .counts import count_for, is_plural, names_agree
from .misfits import field_misfit
from .stated import Stated


def assign_field_roles(stated: Stated) -> None:
    for struct in stated.api.structs:
        for field, siblings in with_siblings(struct):
            field.role = (
                _stated_role(struct, field, siblings, stated)
                or field.role
                or _version(struct, field, stated)
                or _infer(field, siblings, stated.shapes, stated.overlay)
            )


def with_siblings(struct: Struct) -> Iterator[tuple[Field, list[Field]]]:
    """Each field of a struct whose layout is known. A union's have none beside them."""
    for record in walk_type(definition(struct)) if struct.size is not None else ():
        if isinstance(record, InlineRecord):
            siblings = record.fields if record.kind == "struct" else []
            yield from ((field, siblings) for field in record.fields)


def _stated_role(
    struct: Struct, field: Field, siblings: Sequence[Field], stated: Stated
) -> Role | None:
    entry = stated.field_entry(struct, field)
    if entry is None or field_misfit(entry, struct, field, siblings, stated):
        return None
    return entry.role(stated.field_constant(entry, struct))


def _version(struct: Struct, field: Field, stated: Stated) -> Role | None:
    """A leading version or size starts as the macro that is named after its struct."""
    if field is not struct.fields[0] or not stated.overlay.means("struct_version", field.name):
        return None
    stems = (name.removesuffix("_t") for name in stated.names_of(struct))
    named = (stem + suffix for stem in stems for suffix in ("", "_STRUCT_SIZE"))
    return next(
        (Role("value", default=stated.integers[name]) for name in named if name in stated.integers),
        None,
    )


def _infer(
    field: Field, siblings: Sequence[Field], shapes: Shapes, overlay: Overlay
) -> Role | None:
    resolved = shapes.resolve(field.type)
    if isinstance(resolved, Array) and shapes.builtin(resolved.of) == "char":
        return Role("string") if (field.name or "").lower().endswith("name") else None
    if shapes.shape(field.type) is Shape.ADDRESS and overlay.means("destination", field.name):
        return Role("memory", writable=True)
    if shapes.shape(field.type) is not Shape.POINTER or not isinstance(resolved, Pointer):
        return None
    target = shapes.shape(resolved.to)
    if shapes.builtin(resolved.to) == "char":
        is_text = (field.name or "").lower().endswith(("name", "message", "path"))
        return Role("string") if is_text else None
    if target in (Shape.VOID, Shape.OPAQUE, Shape.UNKNOWN):
        return None
    count = count_for(field, siblings, shapes) if siblings else None
    if count is not None and (is_plural(field.name) or names_agree(field, count)):
        return Role("array", Length(count.name))
    is_one = count is None and not is_plural(field.name)
    return Role("in") if is_one and target is Shape.RECORD else None
