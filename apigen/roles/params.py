"""Giving each parameter its role: the overlay's where it has one that fits, else the inferred."""

from collections.abc import Mapping

from apigen.apis.overlay import entry_for
from apigen.schema import Function, Param, Role, RoleKind, Shape, Shapes
from apigen.schema.declarations import parameters

from .inference import infer, unsure
from .misfits import callback_misfit, is_untyped, param_misfit, wrong_type
from .second_look import SecondLook
from .stated import Stated

_WELL_KNOWN = {"NULL": 0, "nullptr": 0, "UINT_MAX": 0xFFFFFFFF}
# What a pointer to a length is, by the role that it measures. For any other, it is `inout`.
_LENGTH_ROLES: dict[RoleKind, RoleKind] = {"fill": "fill_count", "borrowed_array": "out"}


def assign_param_roles(stated: Stated) -> None:
    values = _WELL_KNOWN | stated.integers
    functions = [function for function in stated.api.functions if not function.cpp_only]
    for function in functions:
        for param in function.params:
            param.role = _stated_role(function, param, stated) or param.role
        inferred = [param for param in function.params if param.role is None]
        for param in inferred:
            param.role = infer(function, param, stated.shapes, stated.overlay)
        _settle_lengths(function, stated.shapes)
        SecondLook(function, stated.shapes).revise(inferred)
        for param in function.params:
            if param.default and (default := _number(param.default, values)) is not None:
                param.role = param.role or Role("value")
                param.role.default = default
    # A function that gives another's length must return it.
    for role in (param.role for function in functions for param in function.params):
        if role and role.length and role.length.function:
            stated.functions[role.length.function].params[-1].role = Role("out")


def assign_callback_roles(stated: Stated) -> None:
    """Only an overlay gives roles to a callback's own parameters."""
    for typedef in stated.api.typedefs:
        for param in parameters(typedef):
            entry = entry_for(stated.overlay.params, typedef.name, param.name)
            if entry and not callback_misfit(entry, typedef, param, stated.shapes):
                param.role = entry.role()


def _stated_role(function: Function, param: Param, stated: Stated) -> Role | None:
    """None where inference decides."""
    entry = entry_for(stated.overlay.params, function.name, param.name)
    if entry is None or wrong_type(entry, param.type, stated.shapes):
        return None
    if param_misfit(entry, function, param, stated):
        return unsure(param, stated.shapes)
    role = entry.role(stated.integers.get(entry.constant or ""))
    role.count = role.count and stated.expanded(role.count)
    role.host_if = role.host_if and stated.expanded(role.host_if)
    if not is_untyped(param, stated.shapes):
        role.typed_by = []
    enum = stated.record_kinds(param.type) if role.kind == "next_record" else None
    if role.selector:
        enum = stated.enum_at(next(p.type for p in function.params if p.name == role.selector))
    role.variants = stated.variants(enum) if enum else []
    return role


def _settle_lengths(function: Function, shapes: Shapes) -> None:
    """A length that is passed by pointer takes its role from what it measures."""
    pointers = {
        param.name: param
        for param in function.params
        if param.name and shapes.shape(param.type) is Shape.POINTER
        if not (param.role and param.role.kind == "supplied")
    }
    for role in [param.role for param in function.params if param.role]:
        if (used := pointers.get(role.filled or "")) and used.role and used.role.kind == "unsure":
            used.role = Role("out")
        # The length of an array of variants is the array of their sizes.
        if role.length and role.length.param in pointers and role.kind != "variant_array":
            pointers[role.length.param].role = Role(_LENGTH_ROLES.get(role.kind, "inout"))


def _number(text: str, values: Mapping[str, int]) -> int | None:
    if text in values:
        return values[text]
    try:
        return int(text.rstrip("uUlL"), 0)
    except ValueError:
        return None
