"""Elements, and the formulas that count and place them."""

import ast
import copy

from apigen.plan.names import symbol_name
from apigen.plan.operands import ElementOut, Elements, Formula, Operand, Selector
from apigen.schema.formulas import HELPERS

from ..code import Code
from .outputs import ArgumentCode


def render(kind: Operand, name: str, code: Code) -> ArgumentCode:
    element = _element(kind.element, code)
    place: str | None
    if isinstance(kind.place, Formula):
        place = f"on_host={_expression(kind.place, code)}"
    else:
        place = {"host": "on_host=True", "device": "device=True", None: None}[kind.place]
    match kind:
        case Elements(count=count, writable=writable, strided=strided):
            described = element, _expression(count, code), place
            flags = {"writable": writable, "strided": strided}
            return ArgumentCode(code.convert("_operands.elements", name, *described, **flags))
        case ElementOut():
            made = code.convert("_operands.Output", name, element, place)
            return ArgumentCode(name, made, f"{name}.get()")


def _element(element: str | list[Selector], code: Code) -> str:
    if isinstance(element, str):
        return f'"{element}"'
    found = [code.call("_library.element", code.stored(each.enum), each.name) for each in element]
    return code.call("_operands.scalar_for", *found) if found[1:] else found[0]


def _expression(formula: Formula, code: Code) -> str:
    tree = copy.deepcopy(formula.tree)
    for node in ast.walk(tree):
        if isinstance(node, ast.Name):
            home = "_operands" if node.id in HELPERS else "_api"
            node.id = formula.parameters.get(node.id) or code.use(f"{home}.{symbol_name(node.id)}")
    return ast.unparse(tree)
