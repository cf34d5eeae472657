"""Giving each parameter its role: the overlay's where it has one that fits, else the inferred."""

from collections.abc import Mapping

from apigen.apis.overlay import Overlay, entry_for
from apigen.schema import (
    BUILTINS,
    Api,
    Enum,
    Function,
    Named,
    Param,
    Role,
    Shape,
    Shapes,
    Variant,
)

from .inference import infer
from .single_values import doubt_single_values

_WELL_KNOWN = {"NULL": 0, "nullptr": 0, "UINT_MAX": 0xFFFFFFFF}
_NEEDS_LAYOUT = ("in", "out", "inout", "array", "out_array", "fill")


def assign_param_roles(api: Api, shapes: Shapes, overlay: Overlay) -> None:
    stated: dict[str, object] = {macro.name: macro.value for macro in api.constants}
    stated |= {member.name: member.value for enum in api.enums for member in enum.members}
    values = _WELL_KNOWN | {name: value for name, value in stated.items() if isinstance(value, int)}
    for function in api.functions:
        if function.cpp_only:
            continue
        for param in function.params:
            param.role = _role(function, param, shapes, overlay)
        _settle_lengths(function, shapes)
        inferred = [
            param
            for param in function.params
            if entry_for(overlay.params, function.name, param.name) is None
        ]
        doubt_single_values(function, inferred, shapes)
        for param in function.params:
            if (default := _number(param.default, values)) is not None:
                param.role = param.role or Role("value")
                param.role.default = default


def _role(function: Function, param: Param, shapes: Shapes, overlay: Overlay) -> Role | None:
    role = entry_for(overlay.params, function.name, param.name)
    if role and role.also:
        handles = {shapes.shape(param.type), shapes.shape(Named(role.also))}
        return role if handles == {Shape.HANDLE} else infer(function, param, shapes, overlay)
    if role is None or shapes.shape(param.type) not in (Shape.POINTER, Shape.ADDRESS):
        return infer(function, param, shapes, overlay)
    if not _fits(role, function, param, shapes):
        return Role("unsure", writable=True)
    if role.selector is not None:
        selector = next(each.type for each in function.params if each.name == role.selector)
        role.variants = _variants(
            shapes.target(shapes.pointee(selector) or selector), shapes, overlay
        )
    return role


def _fits(role: Role, function: Function, param: Param, shapes: Shapes) -> bool:
    """An entry written for another release's signature must not be applied to this one."""
    named = [role.selector, role.filled, role.sizes]
    if role.length:
        named += [role.length.param, role.length.rows, role.length.pitch]
    if not set(named) - {None} <= {each.name for each in function.params}:
        return False
    if role.kind not in _NEEDS_LAYOUT:
        return True
    target = shapes.pointee(param.type)
    return target is not None and shapes.shape(target) not in (Shape.OPAQUE, Shape.UNKNOWN)


def _variants(enum: object, shapes: Shapes, overlay: Overlay) -> list[Variant]:
    if not isinstance(enum, Enum):
        return []
    valued = {member.name for member in enum.members if member.value is not None}
    variants = [
        Variant(when, written.removesuffix("[]"), repeated=written.endswith("[]"))
        for when, written in overlay.variants.get(enum.name, {}).items()
        if when in valued
    ]
    return [
        variant
        for variant in variants
        if variant.type in (*BUILTINS, "address", "text")
        or shapes.shape(Named(variant.type)) not in (Shape.OPAQUE, Shape.UNKNOWN)
    ]


def _settle_lengths(function: Function, shapes: Shapes) -> None:
    """A length that is passed by pointer takes its role from the array that it measures."""
    by_name = {param.name: param for param in function.params}
    for param in function.params:
        role = param.role
        if role is None or role.length is None or role.length.param is None:
            continue
        length = by_name[role.length.param]
        if shapes.shape(length.type) is not Shape.POINTER:
            continue
        if role.kind == "fill":
            length.role = Role("fill_count")
        elif role.kind == "borrowed_array":
            length.role = Role("out")
        elif role.kind in ("out_array", "string_buffer"):
            length.role = Role("inout")


def _number(text: str | None, values: Mapping[str, int]) -> int | None:
    if text is None or text in values:
        return values.get(text or "")
    try:
        return int(text.rstrip("uUlL"), 0)
    except ValueError:
        return None
