"""From each parameter's role to its kind of argument."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from apigen.schema import Function, Param, RoleKind, Shape

from . import inputs, operands, outputs, values, variants
from .hints import Hint
from .parameters import Measure, Parameter, Planned, parameters_of
from .types import NUMBERS, Types

Kind = values.Value | inputs.Input | operands.Operand | outputs.Output | variants.Variant


class Argument(Struct, frozen=True):
    """One C parameter. The caller gives it if it `takes` a type, and gets it if it `gives` one.

    One with a `measure` is checked before the arguments whose size it states. A `retained` one is
    used by the library after the call. A `counted` one is null in a first call, which sizes it.
    """

    name: str
    param: Param
    kind: Kind
    takes: Hint | None
    gives: Hint | None = None
    default: int | Literal["null"] | None = None
    measure: Measure | None = None
    retained: bool = False
    counted: bool = False


def _planner(role: RoleKind) -> Callable[[Parameter], Planned[Kind]]:  # noqa: C901
    """A role that is missing here is a type error."""
    match role:
        case "memory" | "unsure" | "value" | "callback":  # the last two, where it is a pointer
            return inputs.memory
        case "image":
            return inputs.image
        case "string":
            return inputs.string
        case "kernel_arguments":
            return inputs.kernel_arguments
        case "launch_extra":
            return inputs.launch_extra
        case "in":
            return inputs.reference
        case "array":
            return inputs.array
        case "elements":
            return operands.elements
        case "element_out":
            return operands.element_out
        case "next_record":
            return variants.next_record
        case "out":
            return outputs.out
        case "inout":
            return outputs.inout
        case "inout_array":
            return outputs.inout_array
        case "supplied":
            return outputs.supplied
        case "out_array" | "fill":
            return outputs.array
        case "fill_count":
            return outputs.fill_count
        case "string_buffer":
            return outputs.text
        case "borrowed_array":
            return outputs.borrowed
        case "variant_in" | "variant_out":
            return variants.one
        case "variant_array":
            return variants.array
        case "variant_size":
            return variants.size


def checked_arguments(function: Function, types: Types) -> list[Argument]:
    parameters = parameters_of(function, types)
    # All are planned first, since a later one can make a measure of an earlier one.
    planned = [
        values.by_value(each)
        or _planner("memory" if each.shape is Shape.ADDRESS else each.role.kind)(each)
        for each in parameters
    ]
    return [
        Argument(
            each.name,
            each.param,
            plan.kind,
            plan.takes,
            plan.gives,
            _default(each),
            each.measure,
            each.role.retained,
            counted=each.role.kind == "fill" and each.role.length is not None,
        )
        for each, plan in zip(parameters, planned, strict=True)
    ]


def raw_arguments(function: Function, types: Types) -> list[Argument]:
    return [
        Argument(each.name, each.param, plan.kind, plan.takes)
        for each in parameters_of(function, types)
        for plan in [values.by_value(each, is_raw=True) or inputs.raw(each)]
    ]


def _default(parameter: Parameter) -> int | Literal["null"] | None:
    if parameter.role.kind == "out_array" and parameter.role.optional:
        return True
    takes_zero = parameter.shape in (*NUMBERS, Shape.HANDLE)
    return "null" if parameter.role.default == 0 and not takes_zero else parameter.role.default
