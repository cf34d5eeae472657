"""The plan of a whole call, in the checked layer or the raw one."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from apigen.schema import CType, Function, Library, Shape, spell
from apigen.schema.checks import Access

from .arguments import Argument, checked_arguments, raw_arguments
from .failures import Failure, Queued, failure_of
from .hints import BOOL, BYTES, INT, NONE, Hint
from .inputs import Items, Reference
from .names import parameter_names, symbol_name
from .outputs import Out, OutItems
from .parameters import OtherCall
from .types import NUMBERS, Types
from .values import Handle


class Status(Struct, frozen=True):
    """Anything but `success` raises. With `outputs_on_error`, the exception holds the outputs.

    It also holds the `log`: another call's result, or the output of that name. A call that counts
    before it fills may end in the enumerator `too_small`. The enumerator that it `tolerates` is no
    failure. A status that is a `struct` has its code in the first field.
    """

    outputs_on_error: bool = False
    success: int = 0
    log: OtherCall | str | None = None
    too_small: str | None = None
    tolerates: str | None = None
    struct: CType | None = None


class Counted(Struct, frozen=True):
    """A count of this type, which is returned unless it is negative, and so a failure."""

    type: CType
    hint: Hint = INT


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
    """Keep these arguments alive as long as the handle that the call made, or else was given.

    For one that it was given, it `adds` to what is kept already, less what the `slot` held.
    """

    handle: str
    arguments: list[str]
    adds: bool = False
    slot: str | None = None


class Forget(Struct, frozen=True):
    """Let go of what was retained with a handle."""

    handle: str


class Clear(Struct, frozen=True):
    """Null the caller's handle, which was destroyed through a pointer to it."""

    handle: str


class UndoAtExit(Struct, frozen=True):
    function: str
    handle: str


class CopyBack(Struct, frozen=True):
    """Update the caller's structs from the array that they were copied into."""

    argument: str


class RecallError(Struct, frozen=True):
    """Where no error is pending, return the one that the bindings cleared; `take` it or not."""

    take: bool


Result = Status | Query | Returned | Counted | None
Effect = Retain | Forget | Clear | UndoAtExit | CopyBack | Queued | RecallError


class CallPlan(Struct, frozen=True):
    """`effects` follow a call that succeeded. A plan with a `refusal` only raises it.

    `accesses` are checked before the call.
    """

    function: Function
    arguments: list[Argument] = []
    result: Result = None
    effects: list[Effect] = []
    refusal: str | None = None
    failure: Failure | None = None
    accesses: list[Access] = []

    @property
    def name(self) -> str:
        return symbol_name(self.function.name)

    @property
    def inputs(self) -> list[Argument]:
        taken = [each for each in self.arguments if each.takes]
        return sorted(taken, key=lambda each: isinstance(each.kind, OutItems))

    @property
    def outputs(self) -> list[Argument]:
        return [each for each in self.arguments if each.gives]

    @property
    def gives(self) -> list[Hint]:
        """The type of each value that the call returns."""
        if isinstance(self.result, Query):
            return [BOOL]
        first = [self.result.hint] if isinstance(self.result, Returned | Counted) else []
        return first + [each.gives for each in self.arguments if each.gives]


def plan_checked(function: Function, types: Types) -> CallPlan:
    if reason := refusal(function, types):
        return CallPlan(function, refusal=reason)
    arguments = checked_arguments(function, types)
    result = _result(function, arguments, types)
    if isinstance(result, Status):
        arguments = [replace(a, gives=None) if a.name == result.log else a for a in arguments]
    failure = failure_of(arguments, types) if isinstance(result, Status) else None
    effects = [*_handle_effects(function, arguments, types), *_recalling(function, types)]
    effects += [failure] if isinstance(failure, Queued) else []
    effects += [CopyBack(a.name) for a in arguments if isinstance(a.kind, Items) and a.kind.updated]
    return CallPlan(
        function, arguments, result, effects, failure=failure, accesses=function.accesses
    )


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
    if function.refusal:
        return function.refusal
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


def _result(function: Function, arguments: list[Argument], types: Types) -> Result:
    if function.result is None:
        return _returned(function.returns, types)
    library = types.api.library or Library()
    match function.result.kind:
        case "value":
            return _returned(function.returns, types)
        case "status":
            is_struct = types.shapes.shape(function.returns) is Shape.RECORD
            return Status(
                outputs_on_error=function.result.outputs_on_error,
                success=library.success,
                log=_log(function.result.log, arguments, types),
                too_small=library.too_small and symbol_name(library.too_small),
                tolerates=function.result.tolerates and symbol_name(function.result.tolerates),
                struct=function.returns if is_struct else None,
            )
        case "count":
            return Counted(function.returns)
        case "query":
            return Query(library.not_ready and symbol_name(library.not_ready), library.success)


def _handles(arguments: list[Argument], types: Types) -> tuple[list[str], list[str]]:
    """The handles that a call makes, and those that it is given."""
    made = [
        each.name
        for each in arguments
        if isinstance(each.kind, Out) and types.shapes.shape(each.kind.item) is Shape.HANDLE
    ]
    return made, [each.name for each in arguments if isinstance(each.kind, Handle)]


def _log(log: str | None, arguments: list[Argument], types: Types) -> OtherCall | str | None:
    getter = types.functions.get(log or "")
    if getter is None:
        return next((each.name for each in arguments if log and each.param.name == log), None)
    made, given = _handles(arguments, types)
    takes_handle = any(types.shapes.shape(each.type) is Shape.HANDLE for each in getter.params)
    handle = tuple((given or made)[:1]) if takes_handle else ()
    return None if takes_handle and not handle else OtherCall(getter.name, handle)


def _handle_effects(
    function: Function, arguments: list[Argument], types: Types
) -> Iterator[Effect]:
    """What must be remembered about a call's handle, or forgotten."""
    made, given = _handles(arguments, types)
    roles = {each.name: each.param.role for each in arguments if each.retained and each.param.role}
    names = {each.param.name: each.name for each in arguments if each.param.name}
    owners = [names[role.kept_with] for role in roles.values() if role.kept_with] + made + given
    if owners and roles:
        slot = function.name if any(role.replaces for role in roles.values()) else None
        yield Retain(owners[0], list(roles), adds=owners[0] not in made, slot=slot)
    if made and function.result and function.result.undo:
        yield UndoAtExit(function.result.undo, made[0])
    if forgetting := _forgetting(function):
        yield from forgetting
        if isinstance(arguments[-1].kind, Reference):
            yield Clear(arguments[-1].name)


def _recalling(function: Function, types: Types) -> Iterator[Effect]:
    queries = types.api.library and types.api.library.queries
    if queries and (last := queries.last_error) and function.name in (last.take, last.peek):
        yield RecallError(take=function.name == last.take)


def _forgetting(function: Function) -> list[Effect]:
    destroys = function.result and function.result.destroys and function.params
    return [Forget(parameter_names(function)[-1])] if destroys else []
