"""The plan of a whole call, in the checked layer or the raw one."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from apigen.schema import CType, Function, Library, Shape, spell
from apigen.schema.expressions import Query, Variable

from .arguments import Argument, checked_arguments, raw_arguments
from .buffers import Reached, reached_by
from .facts import DropFacts, RecordFacts, fact_effects
from .failures import Failure, Queued, failure_of
from .hints import BOOL, BYTES, INT, NONE, Hint
from .inputs import Items, Reference
from .names import parameter_names, symbol_name
from .outputs import Out, OutItems
from .parameters import Parameters
from .types import NUMBERS, Types
from .values import Handle

_NEVER_PASSED = (Shape.UNKNOWN, Shape.OPAQUE, Shape.ARRAY)


class Status(Struct, frozen=True):
    """A result that raises unless it is a success."""

    outputs_on_error: bool = False  # the exception holds the outputs
    success: int = 0
    log: Query | str | None = None  # the call, or the output, whose text the exception holds
    too_small: str | None = None  # the enumerator with which a call that only counts may end
    tolerates: str | None = None  # an enumerator that is no failure here
    struct: CType | None = None  # its type, if it is a struct with the code in its first field


class Counted(Struct, frozen=True):
    """A count, which is returned unless it is negative, and so a failure."""

    type: CType
    hint: Hint = INT


class Readiness(Struct, frozen=True):
    """A status that is returned as True for success, or as False for work that is not done."""

    not_ready: str | None  # the enumerator that gives False
    success: int = 0


class Returned(Struct, frozen=True):
    """A value, returned before the outputs."""

    type: CType
    hint: Hint
    as_is: bool = False  # it stays as ctypes read it


class Retain(Struct, frozen=True):
    """Keep some arguments alive until a handle is destroyed."""

    handle: str  # the argument that is, or receives, that handle
    arguments: list[str]
    adds: bool = False  # the handle is not new, so what it keeps already stays
    slot: str | None = None  # they replace what was last kept under this name
    selector: str | None = None  # and for the same value of this argument, such as an attribute
    parent: str | None = None  # a handle that it is made from, and may share the settings of


class Forget(Struct, frozen=True):
    """Drop the references that were kept with a handle."""

    handle: str


class Clear(Struct, frozen=True):
    """Null the caller's handle, which was destroyed through a pointer to it."""

    handle: str


class UndoAtExit(Struct, frozen=True):
    """Call a function on a new handle before Python exits."""

    function: str
    handle: str


class CopyBack(Struct, frozen=True):
    """Update the caller's structs from the array that they were copied into."""

    argument: str


class RecallError(Struct, frozen=True):
    """Where no error is pending, return the one that the bindings cleared."""

    take: bool  # and forget it


Outcome = Status | Readiness | Returned | Counted | None
Effect = Retain | Forget | Clear | UndoAtExit | CopyBack | Queued | RecallError


class CallPlan(Struct, frozen=True):
    """Everything that one binding does."""

    function: Function
    arguments: list[Argument] = []  # in C's order
    result: Outcome = None  # what becomes of C's result; None for `void`
    effects: list[Effect] = []  # what follows a call that succeeded
    refusal: str | None = None  # why it cannot be called; the binding then only raises
    failure: Failure | None = None  # what is done between a failed status and its exception
    reached: list[Reached] = []  # further memory to check before the call
    facts: list[RecordFacts | DropFacts] = []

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
        if isinstance(self.result, Readiness):
            return [BOOL]
        first = [self.result.hint] if isinstance(self.result, Returned | Counted) else []
        return first + [each.gives for each in self.arguments if each.gives]


def plan_checked(function: Function, types: Types) -> CallPlan:
    if reason := refusal(function, types):
        return CallPlan(function, refusal=reason)
    parameters = Parameters(function, types)
    reached = list(reached_by(function, parameters.formulas))
    for each in reached:
        parameters.depend_on(each.pointer)
        parameters.depend_on(each.buffer.size or each.pointer)
    facts = list(fact_effects(function, parameters))
    arguments = checked_arguments(parameters)
    result = _result(function, arguments, types)
    if isinstance(result, Status):
        arguments = [replace(a, gives=None) if a.name == result.log else a for a in arguments]
    failure = failure_of(arguments, types) if isinstance(result, Status) else None
    effects = [*_handle_effects(function, arguments, types), *_recalling(function, types)]
    effects += [failure] if isinstance(failure, Queued) else []
    effects += [CopyBack(a.name) for a in arguments if isinstance(a.kind, Items) and a.kind.updated]
    return CallPlan(function, arguments, result, effects, None, failure, reached, facts)


def plan_raw(function: Function, types: Types) -> CallPlan:
    if reason := refusal(function, types):
        return CallPlan(function, refusal=reason)
    result = _returned(function.returns, types)
    if types.is_text(function.returns):
        result = Returned(function.returns, BYTES | NONE, as_is=True)
    parameters = Parameters(function, types)
    facts = list(fact_effects(function, parameters, is_raw=True))
    return CallPlan(function, raw_arguments(parameters), result, _forgetting(function), facts=facts)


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
        if shape in _NEVER_PASSED or (target and shapes.shape(target) is Shape.UNKNOWN):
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


def _result(function: Function, arguments: list[Argument], types: Types) -> Outcome:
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
            return Readiness(library.not_ready and symbol_name(library.not_ready), library.success)


def _handles(arguments: list[Argument], types: Types) -> tuple[list[str], list[str]]:
    """The handles that a call makes, and those that it is given."""
    made = [
        each.name
        for each in arguments
        if isinstance(each.kind, Out) and types.shapes.shape(each.kind.item) is Shape.HANDLE
    ]
    return made, [each.name for each in arguments if isinstance(each.kind, Handle)]


def _log(log: str | None, arguments: list[Argument], types: Types) -> Query | str | None:
    getter = types.functions.get(log or "")
    if getter is None:
        return next((each.name for each in arguments if log and each.param.name == log), None)
    made, given = _handles(arguments, types)
    takes_handle = any(types.shapes.shape(each.type) is Shape.HANDLE for each in getter.params)
    handle = tuple(map(Variable, (given or made)[:1])) if takes_handle else ()
    return None if takes_handle and not handle else Query(getter.name, handle)


def _handle_effects(
    function: Function, arguments: list[Argument], types: Types
) -> Iterator[Effect]:
    """What must be remembered about a call's handle, or forgotten."""
    made, given = _handles(arguments, types)
    yield from _retentions(function, arguments, made, given)
    if made and function.result and function.result.undo:
        yield UndoAtExit(function.result.undo, made[0])
    if forgetting := _forgetting(function):
        yield from forgetting
        if isinstance(arguments[-1].kind, Reference):
            yield Clear(arguments[-1].name)


def _retentions(
    function: Function, arguments: list[Argument], made: list[str], given: list[str]
) -> Iterator[Retain]:
    roles = {a.name: a.param.role for a in arguments if a.param.role and a.param.role.retained}
    names = {each.param.name: each.name for each in arguments if each.param.name}
    owners = [names[role.kept_with] for role in roles.values() if role.kept_with] + made + given
    groups: dict[tuple[str, str | None, str | None], list[str]] = {}
    for name, role in roles.items() if owners else ():
        owner = names[role.kept_with] if role.kept_with else owners[0]
        slot = role.slot or (function.name if role.replaces else None)
        selector = names[role.selector] if slot and role.selector else None
        groups.setdefault((owner, slot, selector), []).append(name)
    new = set(made)
    for (owner, slot, selector), kept in groups.items():
        parent = _parent(owner, arguments) if owner in new else None
        yield Retain(owner, kept, owner not in new, slot, selector, parent)
        new.discard(owner)


def _parent(made: str, arguments: list[Argument]) -> str | None:
    """The handle that a call is given, of the type of one that it makes."""
    item = next(a.kind.item for a in arguments if a.name == made and isinstance(a.kind, Out))
    kinds = {each.name: each.kind for each in arguments}
    return next((n for n, k in kinds.items() if isinstance(k, Handle) and k.type == item), None)


def _recalling(function: Function, types: Types) -> Iterator[Effect]:
    queries = types.api.library and types.api.library.queries
    if queries and (last := queries.last_error) and function.name in (last.take, last.peek):
        yield RecallError(take=function.name == last.take)


def _forgetting(function: Function) -> list[Effect]:
    destroys = function.result and function.result.destroys and function.params
    return [Forget(parameter_names(function)[-1])] if destroys else []
