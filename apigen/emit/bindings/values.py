"""An API's enums, constants, typedefs and callback types, prepared for the templates."""

import math
from dataclasses import dataclass, field

from apigen.emit.python_source import string_literal
from apigen.schema import (
    Constant,
    CType,
    Dispatch,
    Enum,
    FunctionType,
    Named,
    Pointer,
    Shape,
    Typedef,
    plain_text,
)

from .package import symbol_name
from .types import CallbackType, Types


@dataclass
class EnumClass:
    """Members are (name, value, doc)."""

    name: str
    ctype: str
    is_flags: bool
    doc: str
    members: list[tuple[str, int, str]]


@dataclass
class Value:
    """A name with the expression that makes it, and the stub's declaration after the name."""

    name: str
    expression: str
    declaration: str
    doc: str = ""


@dataclass
class CallbackSpec:
    name: str
    returns: str
    params: list[str]
    positions: list[int] = field(default_factory=list)
    domains: dict[str, tuple[str, str, dict[str, str]]] = field(default_factory=dict)


def member_name(name: str) -> str:
    """The enum module keeps `_sunder_` names, and a few others, for itself."""
    is_kept = name in ("name", "value", "mro") or (name.startswith("_") and name.endswith("_"))
    return symbol_name(f"{name}__" if is_kept else name)


def enum_class(types: Types, enum: Enum, doc: str) -> EnumClass:
    members = {
        member_name(each.name): (each.value, plain_text(each.text))
        for each in enum.members
        if each.value is not None
    }
    ctype = f"ctypes.{types.builtin(Named(enum.name)).ctype}"
    listed = [(name, value, text) for name, (value, text) in members.items()]
    return EnumClass(symbol_name(enum.name), ctype, types.is_flags(enum), doc, listed)


def constant(types: Types, macro: Constant) -> Value | None:
    name, value, doc = symbol_name(macro.name), macro.value, macro.brief or ""
    if value is None:
        return None
    if isinstance(value, str):
        return Value(name, string_literal(value), ": Final[str]", doc)
    if isinstance(value, float):
        literal = repr(value) if math.isfinite(value) else f'float("{value}")'
        return Value(name, literal, ": Final[float]", doc)
    typed = (Shape.ENUM, Shape.HANDLE, Shape.ADDRESS, Shape.POINTER)
    if macro.type is not None and types.shapes.shape(macro.type) in typed:
        expression = f"{types.stored(macro.type)}({value})"
        return Value(name, expression, f": Final[{types.gives(macro.type)}]", doc)
    return Value(name, str(value), f": Final = {value}", doc)


def typedef_value(types: Types, typedef: Typedef) -> Value | None:
    """A typedef that is not another name for a class of the bindings."""
    name, doc = symbol_name(typedef.name), typedef.brief or ""
    ctype: CType = Named(typedef.name)
    if isinstance(types.shapes.resolve(ctype), FunctionType):
        ctype = Pointer(ctype)
    match types.shapes.shape(ctype):
        case Shape.INTEGER | Shape.REAL:
            expression = types.stored(ctype)
        case Shape.CALLBACK if callback := types.callback(ctype):
            spelled = types.callable(callback, spelled_out=True)
            return Value(name, "Callable[..., object]", f": TypeAlias = {spelled}", doc)
        case Shape.POINTER | Shape.CALLBACK:
            expression = "ctypes.c_void_p"
        case _:
            return None
    return Value(name, expression, f": TypeAlias = {expression}", doc)


def callback_spec(types: Types, callback: CallbackType) -> CallbackSpec:
    signature = callback.signature
    is_void = types.shapes.shape(signature.returns) is Shape.VOID
    returns = "None" if is_void else types.stored(signature.returns)
    params = [types.received(param.type)[0] for param in signature.params]
    spec = CallbackSpec(callback.name, returns, params)
    if callback.typedef and callback.typedef.dispatch:
        _add_dispatch(spec, callback.typedef.dispatch, [each.name for each in signature.params])
    return spec


def _add_dispatch(spec: CallbackSpec, dispatch: Dispatch, names: list[str | None]) -> None:
    wanted = (dispatch.domain, dispatch.id, dispatch.data)
    if not set(wanted) <= set(names):
        return

    def reference(name: str | None) -> str:
        return f"_api.{symbol_name(name)}" if name else "None"

    spec.positions = [names.index(name) for name in wanted]
    for case in dispatch.cases:
        by_id = {reference(each): reference(data) for each, data in case.data_by_id.items()}
        spec.domains[reference(case.domain)] = reference(case.ids), reference(case.data), by_id
