"""Giving each parameter its role: the overlay's where it has one that fits, else the inferred."""

from collections.abc import Mapping

from apigen.schema import Function, Role, Shape

from .inference import infer
from .second_look import SecondLook
from .stated import Stated

_WELL_KNOWN = {"NULL": 0, "nullptr": 0, "UINT_MAX": 0xFFFFFFFF}


def assign_param_roles(stated: Stated) -> None:
    shapes, values = stated.shapes, _WELL_KNOWN | stated.integers
    for function in stated.functions.values():
        if function.cpp_only:
            continue
        for param in function.params:
            param.role = stated.param(function, param) or param.role
        inferred = [param for param in function.params if param.role is None]
        for param in inferred:
            param.role = infer(function, param, shapes, stated.overlay)
        _settle_lengths(function, stated)
        SecondLook(function, shapes).revise(inferred)
        for param in function.params:
            if (default := _number(param.default, values)) is not None:
                param.role = param.role or Role("value")
                param.role.default = default
    # A function that gives another's length must return it.
    for function in stated.functions.values():
        for role in (param.role for param in function.params):
            if role and role.length and role.length.function:
                stated.functions[role.length.function].params[-1].role = Role("out")


def _settle_lengths(function: Function, stated: Stated) -> None:
    """A length that is passed by pointer takes its role from the array that it measures."""
    by_name = {param.name: param for param in function.params}
    for param in function.params:
        role = param.role
        if role is None or role.length is None or role.length.param is None:
            continue
        length = by_name[role.length.param]
        is_supplied = length.role is not None and length.role.kind == "supplied"
        if is_supplied or stated.shapes.shape(length.type) is not Shape.POINTER:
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
