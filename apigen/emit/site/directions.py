"""Which way a parameter's data flows. Most sources say so for few of their parameters."""

from typing import NamedTuple

from apigen.schema import BUILTINS, Array, Direction, Named, Param, Pointer, Shapes

_BY_ROLE: dict[str, Direction] = {
    **dict.fromkeys(["value", "in", "string", "image", "array", "callback"], "in"),
    **dict.fromkeys(["kernel_arguments", "variant_in"], "in"),
    **dict.fromkeys(["out", "out_array", "string_buffer", "fill", "borrowed_array"], "out"),
    **dict.fromkeys(["variant_out", "variant_array"], "out"),
    **dict.fromkeys(["inout", "fill_count"], "inout"),
}


class Flow(NamedTuple):
    """`direction` is None if unknown. It is `inferred` if the source did not state it."""

    direction: Direction | None
    inferred: bool


def flow(param: Param, types: Shapes) -> Flow:
    if param.direction:
        return Flow(param.direction, inferred=False)
    by_role = _BY_ROLE.get(param.role.kind) if param.role else None
    direction = by_role or ("in" if _is_read_only(param, types) else None)
    return Flow(direction, inferred=direction is not None)


def _is_read_only(param: Param, types: Shapes) -> bool:
    """Whether C gives the callee no way to write to the caller's variable."""
    match types.resolve(param.type):
        case Pointer(to=inner) | Array(of=inner):
            return types.is_const(inner) or types.handle_tag(param.type) is not None
        case Named() as named:
            return named.name in BUILTINS or types.declaration(named) is not None
    return False
