"""The plan of a whole call, in the checked layer or the raw one."""

from msgspec import Struct

from apigen.schema import CType, Function, Library, Shape, spell

from .arguments import Argument, checked_arguments, raw_arguments
from .hints import BOOL, BYTES, NONE, Hint
from .names import parameter_names, symbol_name
from .outputs import Out
from .types import NUMBERS, Types


class Status(Struct, frozen=True):
    """Anything but `success` raises. With `outputs_on_error`, the exception holds the outputs."""

    outputs_on_error: bool = False
    success: int = 0


class Query(Struct, frozen=True):
    """A status that is returned as True, or as False where it is the enumerator `not_ready`."""

    not_ready: str | None
    success: int = 0


class Returned(Struct, frozen=True):
    """A value, returned before the outputs. One that is `as_is` stays as ctypes read it."""

    type: CType
    hint: Hint
    as_is: bool = False


class Retain(Struct, frozen=True):
    """Keep these arguments alive as long as the handle that the call made."""

    handle: str
    arguments: list[str]


class Forget(Struct, frozen=True):
    """Let go of what was retained with a handle."""

    handle: str


class UndoAtExit(Struct, frozen=True):
    function: str
    handle: str


Result = Status | Query | Returned | None
Effect = Retain | Forget | UndoAtExit


class CallPlan(Struct, frozen=True):
    """`effects` follow a call that succeeded. A plan with a `refusal` only raises it."""

    function: Function
    arguments: list[Argument] = []
    result: Result = None
    effects: list[Effect] = []
    refusal: str | None = None

    @property
    def name(self) -> str:
        return symbol_name(self.function.name)

    @property
    def inputs(self) -> list[Argument]:
        return [each for each in self.arguments if each.takes]

    @property
    def outputs(self) -> list[Argument]:
        return [each for each in self.arguments if each.gives]

    @property
    def gives(self) -> list[Hint]:
        """The type of each value that the call returns."""
        if isinstance(self.result, Query):
            return [BOOL]
        first = [self.result.hint] if isinstance(self.result, Returned) else []
        return first + [each.gives for each in self.arguments if each.gives]


def plan_checked(function: Function, types: Types) -> CallPlan:
    if reason := refusal(function, types):
        return CallPlan(function, refusal=reason)
    arguments = checked_arguments(function, types)
    effects = _effects(function, arguments, types) or _forgetting(function)
    return CallPlan(function, arguments, _result(function, types), effects)


def plan_raw(function: Function, types: Types) -> CallPlan:
    if reason := refusal(function, types):
        return CallPlan(function, refusal=reason)
    result = _returned(function.returns, types)
    if types.is_text(function.returns):
        result = Returned(function.returns, BYTES | NONE, as_is=True)
    return CallPlan(function, raw_arguments(function, types), result, _forgetting(function))


def refusal(function: Function, types: Types) -> str | None:
    """Why a function cannot be called with certainty."""
    shapes, packings = types.shapes, types.packings
    if function.variadic:
        return "it takes a variable number of arguments"
    for ctype in (function.returns, *(param.type for param in function.params)):
        shape = shapes.shape(ctype)
        target = shapes.pointee(ctype) if shape is Shape.POINTER else None
        if shape in (Shape.UNKNOWN, Shape.OPAQUE, Shape.ARRAY) or (
            target and shapes.shape(target) is Shape.UNKNOWN
        ):
            return f"the type {spell(ctype)} is not fully known"
        is_argument = ctype is not function.returns
        if (shape in NUMBERS and types.builtin(ctype).converter is None) or (
            shape is Shape.RECORD
            and not packings.passes_as_is(ctype)
            and not (is_argument and packings.passes_as_integers(ctype))
        ):
            return f"ctypes cannot be trusted to pass {spell(ctype)} by value"
    return None


def _returned(ctype: CType, types: Types) -> Returned | None:
    is_void = types.shapes.shape(ctype) is Shape.VOID
    return None if is_void else Returned(ctype, types.returned(ctype))


def _result(function: Function, types: Types) -> Result:
    if function.result is None:
        return _returned(function.returns, types)
    library = types.api.library or Library()
    match function.result.kind:
        case "value":
            return _returned(function.returns, types)
        case "status":
            return Status(function.result.outputs_on_error, library.success)
        case "query":
            return Query(library.not_ready and symbol_name(library.not_ready), library.success)


def _effects(function: Function, arguments: list[Argument], types: Types) -> list[Effect]:
    """What must be remembered about the handle that a call makes."""
    for each in arguments:
        if isinstance(each.kind, Out) and types.shapes.shape(each.kind.item) is Shape.HANDLE:
            if retained := [other.name for other in arguments if other.retained]:
                return [Retain(each.name, retained)]
            if function.result and function.result.undo:
                return [UndoAtExit(function.result.undo, each.name)]
    return []


def _forgetting(function: Function) -> list[Effect]:
    destroys = function.result and function.result.destroys and len(function.params) == 1
    return [Forget(parameter_names(function)[0])] if destroys else []
