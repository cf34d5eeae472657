"""Why an overlay's entry does not suit a declaration, as one for another release may not."""

from collections.abc import Iterator, Sequence

from apigen.apis.overlay import RoleEntry, entry_for
from apigen.schema import (
    Array,
    CType,
    Field,
    Function,
    Length,
    Named,
    Param,
    Shape,
    Shapes,
    Struct,
    Typedef,
    spell,
)
from apigen.schema.declarations import parameters
from apigen.schema.formulas import fault_in

from .counts import Member
from .stated import Stated

_OF_FIELDS = ("value", "string", "memory", "in", "array", "kernel_arguments", "launch_extra")
_OF_CALLBACKS = ("out", "memory")
_NEEDS_LAYOUT = ("in", "out", "inout", "array", "out_array", "inout_array", "fill")
_NEEDS_LENGTH = ("out_array", "inout_array", "string_buffer", "borrowed_array", "next_record")
_POINTS_TO_POINTERS = ("borrowed_array", "next_record", "kernel_arguments", "launch_extra")


def wrong_type(entry: RoleEntry, ctype: CType, shapes: Shapes) -> str | None:
    """Why an entry is not about this type at all, as a glob may well not be."""
    shape, item = shapes.shape(ctype), shapes.item(ctype)
    match entry.kind:
        case "value" if entry.also:
            suits = shape is shapes.shape(Named(entry.also)) is Shape.HANDLE
        case "value":
            suits = shape is not Shape.POINTER
        case "supplied" | "fill_count" | "variant_size":
            suits = shapes.shape(item) is Shape.INTEGER
            suits &= shape is Shape.POINTER or entry.kind == "supplied"
        case "string" | "string_buffer":
            resolved = shapes.resolve(ctype)
            held = resolved.of if isinstance(resolved, Array) else shapes.pointee(ctype)
            suits = shapes.builtin(held) in ("char", "unsigned char", "signed char", "void")
        case "callback":
            suits = shape is Shape.CALLBACK
        case "memory" | "unsure":
            suits = shape in (Shape.POINTER, Shape.ADDRESS)
        case kind if kind in _POINTS_TO_POINTERS:
            suits = shape is shapes.shape(item) is Shape.POINTER
        case _:
            suits = shape is Shape.POINTER
    return None if suits else f"{entry.kind} is no role for the type {spell(ctype)}"


def field_misfit(
    entry: RoleEntry, struct: Struct, field: Field, siblings: Sequence[Field], stated: Stated
) -> str | None:
    if entry.kind not in _OF_FIELDS:
        return f"{entry.kind} is no role for a field"
    if entry.constant and stated.field_constant(entry, struct) is None:
        return f"there is no integer constant {entry.constant}"
    faults = _sibling_faults(entry, f"{struct.name} has no field", siblings, stated.shapes)
    return wrong_type(entry, field.type, stated.shapes) or next(faults, None)


def callback_misfit(entry: RoleEntry, typedef: Typedef, param: Param, shapes: Shapes) -> str | None:
    if entry.kind not in _OF_CALLBACKS:
        return f"{entry.kind} is no role for a callback's parameter"
    faults = _sibling_faults(entry, f"{typedef.name} has no parameter", parameters(typedef), shapes)
    return wrong_type(entry, param.type, shapes) or next(faults, None)


def param_misfit(entry: RoleEntry, function: Function, param: Param, stated: Stated) -> str | None:
    """For an entry that is of the right type."""
    lacks = f"{function.name} has no parameter"
    return (
        next(_sibling_faults(entry, lacks, function.params, stated.shapes), None)
        or next(_length_faults(entry, function, param, stated), None)
        or next(_selection_faults(entry, function, param, stated), None)
        or next(_other_faults(entry, function, param, stated), None)
    )


def _sibling_faults(
    entry: RoleEntry, lacks: str, siblings: Sequence[Member], shapes: Shapes
) -> Iterator[str]:
    length = entry.length or Length()
    numbers = {entry.filled, length.param, length.rows, length.pitch, length.per} - {None}
    for name in sorted(entry.refers_to - {each.name for each in siblings}):
        yield f"{lacks} {name}"
    for each in siblings:
        if each.name in numbers and shapes.shape(shapes.item(each.type)) is not Shape.INTEGER:
            yield f"{each.name} is no integer, so it cannot be a length"


def _length_faults(
    entry: RoleEntry, function: Function, param: Param, stated: Stated
) -> Iterator[str]:
    shapes, length = stated.shapes, entry.length
    item = shapes.shape(shapes.item(param.type))
    if entry.kind in _NEEDS_LAYOUT and item in (Shape.OPAQUE, Shape.UNKNOWN, Shape.ARRAY):
        yield f"the size of what {spell(param.type)} points to is not known"
    if length is None:
        if entry.kind in _NEEDS_LENGTH or (entry.kind == "fill" and item is not Shape.RECORD):
            yield f"{entry.kind} needs a length"
        return
    if entry.kind == "out":
        yield "out is one value, and takes no length; out_array does"
    if length.function and not _gives_size(stated.functions.get(length.function), function, shapes):
        yield f"{length.function} does not take the first parameters and give a size"
    counts = (each.type for each in function.params if each.name and each.name == length.param)
    if entry.kind == "fill" and not any(map(shapes.pointee, counts)):
        yield "fill needs a length that the library writes through a pointer"


def _gives_size(getter: Function | None, function: Function, shapes: Shapes) -> bool:
    if getter is None or not getter.params:
        return False
    *given, last = (each.type for each in getter.params)
    size = shapes.pointee(last)
    own = [each.type for each in function.params[: len(given)]]
    return given == own and size is not None and shapes.shape(size) is Shape.INTEGER


def _selection_faults(
    entry: RoleEntry, function: Function, param: Param, stated: Stated
) -> Iterator[str]:
    """Of the roles whose type an enumerator selects."""
    enums = {each.name for each in function.params if stated.enum_at(each.type)}
    typed_by = entry.typed_by if is_untyped(param, stated.shapes) else []
    for name in filter(None, [entry.selector, *typed_by]):
        if name not in enums:
            yield f"{function.name} has no parameter {name} that is an enum"
    if entry.kind == "next_record" and not (entry.within and stated.record_kinds(param.type)):
        yield "next_record needs `within`, and records that start with an enum"
    others = (entry_for(stated.overlay.params, function.name, p.name) for p in function.params)
    if entry.kind == "variant_size" and not any(each and each.selector for each in others):
        yield f"{function.name} has no variant that this could be the size of"


def _other_faults(
    entry: RoleEntry, function: Function, param: Param, stated: Stated
) -> Iterator[str]:
    shapes, own = stated.shapes, {each.name: each.type for each in function.params if each.name}
    for formula in entry.formulas:
        if fault := fault_in(stated.expanded(formula), own, stated.functions, stated.integers):
            yield fault
    if entry.constant and entry.constant not in stated.integers:
        yield f"there is no integer constant {entry.constant}"
    if entry.once_on and shapes.shape(own[entry.once_on]) is not Shape.HANDLE:
        yield f"{entry.once_on} is no stream"
    if entry.retained and not (entry.kept_with or _has_handle(function, shapes)):
        yield f"{function.name} has no handle to keep {param.name} with; name one as `kept_with`"


def is_untyped(param: Param, shapes: Shapes) -> bool:
    return shapes.builtin(shapes.pointee(param.type)) == "void"


def _has_handle(function: Function, shapes: Shapes) -> bool:
    """Whether it takes a handle, or a pointer to one."""
    types = (param.type for param in function.params)
    return any(Shape.HANDLE in (shapes.shape(t), shapes.shape(shapes.item(t))) for t in types)
