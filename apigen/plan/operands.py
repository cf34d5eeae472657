"""Pointers to elements, whose number, type and place follow from the other arguments."""

import ast
from typing import Literal

from msgspec import Struct

from apigen import schema
from apigen.schema import BUILTINS, CType, Shape, formulas

from .hints import ARRAY_LIKE, COMPLEX, FLOAT, INT, MEMORY, NONE, Hint
from .parameters import Parameter, Planned
from .types import NUMBERS, Types

# The type and the offset of each field of a struct that is a complex number.
_COMPLEX_STRUCTS: dict[object, str] = {
    (("float", 0), ("float", 4)): "complex64",
    (("double", 0), ("double", 8)): "complex128",
}


class Formula(Struct, frozen=True):
    """`parameters` are the Python names of those that it uses, and `functions` the API's."""

    tree: ast.expr
    parameters: dict[str, str]
    functions: list[str]


class Selector(Struct, frozen=True):
    """An argument whose enumerator names an element type."""

    name: str
    enum: CType


class Elements(Struct, frozen=True):
    """At least `count` elements. A formula as the `place` says whether they are on the host."""

    element: str | list[Selector]
    count: Formula
    place: Literal["host", "device"] | Formula | None
    writable: bool
    strided: bool


class ElementOut(Struct, frozen=True):
    """One element, which goes to the caller's memory or, on the host, to the binding's own."""

    element: str | list[Selector]
    place: Literal["host", "device"] | Formula | None


Operand = Elements | ElementOut


def elements(parameter: Parameter) -> Planned[Operand]:
    role, element = parameter.role, _element(parameter)
    count = role.count or "1"
    if element is None:
        element, count = "uint8", f"({count}) * {_size_of(parameter.target, parameter.types)}"
    writable = not parameter.types.shapes.is_const(parameter.target) and not role.only_read
    strided = not formulas.SPANS.keys().isdisjoint(formulas.names_in(count))
    kind = Elements(element, _formula(count, parameter), _place(parameter), writable, strided)
    if writable or not (role.host or role.host_if):
        return Planned(kind, MEMORY)
    number = _number(element)
    return Planned(kind, (ARRAY_LIKE[number] if role.count else number) | MEMORY)


def element_out(parameter: Parameter) -> Planned[Operand]:
    if (element := _element(parameter)) is None:
        return elements(parameter)
    return Planned(ElementOut(element, _place(parameter)), MEMORY, _number(element) | NONE)


def _formula(text: str, parameter: Parameter) -> Formula:
    used = [each for each in parameter.siblings if each.param.name in formulas.names_in(text)]
    for each in used:
        if each.shape in NUMBERS:
            each.measure = each.measure or "number"
    parameters = {each.param.name or "": each.name for each in used}
    functions = [name for name in formulas.names_in(text) if name in parameter.types.functions]
    return Formula(formulas.parse(text), parameters, functions)


def _place(parameter: Parameter) -> Literal["host", "device"] | Formula | None:
    role = parameter.role
    if role.host_if:
        return _formula(role.host_if, parameter)
    return "host" if role.host else "device" if role.device else None


def _element(parameter: Parameter) -> str | list[Selector] | None:
    """A type's name as NumPy has it, or the arguments that select one. None for other structs."""
    target, shapes = parameter.target, parameter.types.shapes
    if shapes.shape(target) is Shape.VOID:
        selectors = map(parameter.sibling, parameter.role.typed_by)
        return [_selector(each) for each in selectors] or "uint8"
    if shapes.shape(target) is Shape.RECORD:
        struct = shapes.target(target)
        fields = struct.fields if isinstance(struct, schema.Struct) else []
        return _COMPLEX_STRUCTS.get(tuple((shapes.builtin(f.type), f.offset) for f in fields))
    builtin = shapes.builtin(target) or "uintptr_t"
    if builtin == "long double":
        return None
    is_unsigned = builtin.startswith(("u", "size", "bool"))
    family = "float" if shapes.shape(target) is Shape.REAL else "uint" if is_unsigned else "int"
    return f"{family}{8 * BUILTINS[builtin]}"


def _selector(parameter: Parameter) -> Selector:
    parameter.measure = parameter.measure or "number"
    return Selector(parameter.name, parameter.param.type)


def _size_of(ctype: CType, types: Types) -> int:
    record = types.packings.record_in(ctype)
    return (record.size or 0) if record else BUILTINS["long double"]


def _number(element: str | list[Selector]) -> Hint:
    if not isinstance(element, str) or element.startswith("complex"):
        return COMPLEX
    return FLOAT if element.startswith("float") else INT
