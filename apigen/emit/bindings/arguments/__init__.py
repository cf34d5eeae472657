"""Each kind of argument as Python code, with one module for each family of the plan's.

Every `match` here is exhaustive, so a kind with no rendering is a type error.
"""

from apigen.plan.arguments import Argument
from apigen.plan.inputs import Input
from apigen.plan.operands import Operand
from apigen.plan.outputs import Output
from apigen.plan.values import Value

from ..code import Code
from . import inputs, operands, outputs, values, variants
from .outputs import ArgumentCode

__all__ = ["ArgumentCode", "render_argument"]


def render_argument(argument: Argument, function: str, code: Code) -> ArgumentCode:
    name, kind = argument.name, argument.kind
    if isinstance(kind, Value):
        rendered = ArgumentCode(values.render(kind, name, code))
    elif isinstance(kind, Input):
        rendered = ArgumentCode(inputs.render(kind, name, code))
    elif isinstance(kind, Operand):
        rendered = operands.render(kind, name, code)
    elif isinstance(kind, Output):
        rendered = outputs.render(kind, name, code)
    else:
        rendered = variants.render(kind, name, function, code)
    if argument.measure:
        return rendered._replace(made=code.convert(f"_in.{argument.measure}", name))
    return rendered.bound_to(name) if argument.retained else rendered
