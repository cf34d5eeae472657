"""The checked and the raw form of a function, prepared for the templates."""

from dataclasses import dataclass, field

from apigen.emit.python_source import python_name
from apigen.schema import Function, Param, Result, Shape, spell

from .arguments import Share, Sharer, by_value, from_c, holder, parameter_names, variants_name
from .layout import Layouts
from .package import symbol_name
from .types import NUMBERS, Types

_WORTH_ONE_TEST = 7


@dataclass
class Signature:
    """Parameters are (name, annotation, default)."""

    parameters: list[tuple[str, str, str | None]]
    returns: str

    @property
    def plain(self) -> list[str]:
        return [name + (f"={value}" if value else "") for name, _, value in self.parameters]

    @property
    def annotated(self) -> list[str]:
        return [
            f"{name}: {takes}" + (f" = {value}" if value else "")
            for name, takes, value in self.parameters
        ]

    def __str__(self) -> str:
        return f"({', '.join(self.annotated)}) -> {self.returns}"


@dataclass
class Step:
    """Statements, one call into C, and the condition under which its status is an error."""

    setup: list[str]
    arguments: list[str]
    target: str | None = None
    failed: str | None = None


@dataclass
class Call:
    """A Python function. One with a `refusal` only raises it.

    `unsigned` are 32-bit parameters that are checked in one test, before the steps.
    """

    name: str
    c_name: str
    signature: Signature
    steps: list[Step] = field(default_factory=list)
    unsigned: list[str] = field(default_factory=list)
    error_arguments: list[str] = field(default_factory=list)
    finish: list[str] = field(default_factory=list)
    outputs: list[str] = field(default_factory=list)
    overloads: list[Signature] = field(default_factory=list)
    variants: tuple[str, dict[str, str]] | None = None
    shares: list[Share] = field(default_factory=list)
    refusal: str | None = None
    doc: str = ""
    deprecation: str | None = None

    @property
    def export(self) -> str:
        """The expression for the C function."""
        is_attribute = python_name(self.c_name) == self.c_name
        return f"_c.{self.c_name}" if is_attribute else f'_library.bind("{self.c_name}")'


class Calls:
    def __init__(self, types: Types, layouts: Layouts) -> None:
        self._types, self._layouts, self._shapes = types, layouts, types.shapes
        self._refusals: dict[str, str | None] = {}

    def refusal(self, function: Function) -> str | None:
        """Why a function cannot be called with certainty."""
        if function.name not in self._refusals:
            self._refusals[function.name] = self._find_refusal(function)
        return self._refusals[function.name]

    def _find_refusal(self, function: Function) -> str | None:
        if function.variadic:
            return "it takes a variable number of arguments"
        for ctype in (function.returns, *(param.type for param in function.params)):
            target = self._shapes.pointee(ctype)
            shape = self._shapes.shape(ctype)
            is_unknown_pointer = (
                shape is Shape.POINTER
                and target is not None
                and (self._shapes.shape(target) is Shape.UNKNOWN)
            )
            if shape in (Shape.UNKNOWN, Shape.OPAQUE, Shape.ARRAY) or is_unknown_pointer:
                return f"the type {spell(ctype)} is not fully known"
            is_argument = ctype is not function.returns
            if (shape in NUMBERS and self._types.builtin(ctype).converter is None) or (
                shape is Shape.RECORD
                and not self._layouts.passes_as_is(ctype)
                and not (is_argument and self._layouts.passes_as_integers(ctype))
            ):
                return f"ctypes cannot be trusted to pass {spell(ctype)} by value"
        return None

    def restype(self, function: Function) -> str | None:
        """The ctypes result type, where it is not a status or an `int`."""
        if self.refusal(function) or (function.result and function.result.kind != "value"):
            return None
        if self._shapes.shape(function.returns) is Shape.VOID:
            return "None"
        stored = holder(self._types, function.returns)
        return None if stored == "ctypes.c_int" else stored

    def _refused(self, function: Function, reason: str) -> Call:
        signature = Signature([("*args", "object", None), ("**kwargs", "object", None)], "None")
        name = symbol_name(function.name)
        return Call(name, function.name, signature, refusal=reason)

    def checked(self, function: Function) -> Call:
        if reason := self.refusal(function):
            return self._refused(function, reason)
        shares = Sharer(self._types, self._layouts, function).shares()
        result = function.result or Result("value")
        outputs = [(each.output, each.gives) for each in shares if each.output and each.gives]
        unsigned = _check_together(shares)
        steps = self._steps(function, shares)
        if result.kind == "value":
            outputs[:0] = self._value(function, steps[-1])
        else:
            self._check_status(result, steps, python_name("status", parameter_names(function)))
        if result.kind == "query":
            outputs = [(f"not {steps[0].target}", "bool")]
        signature = Signature(_parameters(shares), _returned([gives for _, gives in outputs]))
        call = Call(
            symbol_name(function.name), function.name, signature, steps, unsigned, shares=shares
        )
        call.outputs = [output for output, _ in outputs]
        call.error_arguments = call.outputs if result.outputs_on_error else []
        call.finish = self._finish(function, shares)
        self._add_variants(call, function)
        return call

    def _steps(self, function: Function, shares: list[Share]) -> list[Step]:
        kinds = [param.role.kind if param.role else None for param in function.params]
        # A length is set up before the array that it measures.
        ordered = sorted(zip(kinds, shares, strict=True), key=lambda pair: not pair[1].is_length)
        setup = [share.setup for kind, share in ordered if share.setup and kind != "fill"]
        arguments = [share.argument for share in shares]
        if "fill" not in kinds:
            return [Step(setup, arguments)]
        counting = [
            "None" if kind == "fill" else text for kind, text in zip(kinds, arguments, strict=True)
        ]
        room = [share.setup for kind, share in ordered if share.setup and kind == "fill"]
        return [Step(setup, counting), Step(room, arguments)]

    def _value(self, function: Function, step: Step) -> list[tuple[str, str]]:
        if self._shapes.shape(function.returns) is Shape.VOID:
            return []
        step.target = python_name("result", parameter_names(function))
        return [from_c(self._types, step.target, function.returns)]

    def _check_status(self, result: Result, steps: list[Step], status: str) -> None:
        library = self._types.api.library
        for step in steps:
            step.target = step.failed = status
            if result.kind == "query" and library and library.not_ready:
                step.failed = f"{status} and {status} != _api.{symbol_name(library.not_ready)}"

    def _finish(self, function: Function, shares: list[Share]) -> list[str]:
        """What the library must remember, or may forget, once the call has succeeded."""
        pairs = list(zip(function.params, shares, strict=True))
        made = next((share.name for param, share in pairs if self._makes_handle(param)), None)
        retained = [share.name for param, share in pairs if param.role and param.role.retained]
        if made and retained:
            return [f"_library.retain({made}, {', '.join(retained)})"]
        if made and function.result and function.result.undo:
            return [f'_library.undo_at_exit("{function.result.undo}", {made})']
        return self._forget(function)

    def _forget(self, function: Function) -> list[str]:
        destroys = function.result and function.result.destroys and len(function.params) == 1
        return [f"_library.forget({parameter_names(function)[0]})"] if destroys else []

    def _makes_handle(self, param: Param) -> bool:
        target = self._shapes.pointee(param.type)
        is_output = param.role is not None and param.role.kind == "out"
        return is_output and target is not None and self._shapes.shape(target) is Shape.HANDLE

    def _add_variants(self, call: Call, function: Function) -> None:
        """The table of a variant's types and, for one that is returned, an overload for each."""
        for param, share in zip(function.params, call.shares, strict=True):
            if param.role is None or param.role.selector is None:
                continue
            table = {when: stored for when, (stored, _) in share.variants.items()}
            call.variants = variants_name(function), table
            if param.role.kind != "variant_out" or len(call.outputs) != 1:
                continue
            position = [each.name for each in function.params].index(param.role.selector)
            selector = call.shares[position].name
            enum = self._types.class_name(function.params[position].type)
            by_type: dict[str, list[str]] = {}
            for when, (_, gives) in share.variants.items():
                by_type.setdefault(gives, []).append(f"{enum}.{when}")
            for gives, members in by_type.items() if len(by_type) > 1 else ():
                literal = f"Literal[{', '.join(members)}]"
                parameters = [
                    (name, literal if name == selector else takes, default)
                    for name, takes, default in call.signature.parameters
                ]
                call.overloads.append(Signature(parameters, gives))

    def raw(self, function: Function) -> Call:
        if reason := self.refusal(function):
            return self._refused(function, reason)
        names = parameter_names(function)
        converted = [self._raw_argument(*pair) for pair in zip(names, function.params, strict=True)]
        step = Step([], [argument for argument, _ in converted])
        outputs = self._value(function, step)
        if self._types.is_text(function.returns):
            outputs = [(str(step.target), "bytes | None")]
        parameters = [
            (name, takes, None) for name, (_, takes) in zip(names, converted, strict=True)
        ]
        signature = Signature(list(parameters), _returned([gives for _, gives in outputs]))
        call = Call(symbol_name(function.name), function.name, signature, [step])
        call.outputs, call.finish = [output for output, _ in outputs], self._forget(function)
        return call

    def _raw_argument(self, name: str, param: Param) -> tuple[str, str]:
        both, role = f'{name}, "{name}"', param.role
        if (converted := by_value(self._types, self._layouts, name, param)) is not None:
            return converted
        target = self._shapes.pointee(param.type)
        if target is None:
            return f"_in.unified({both})", "Memory"
        kind = role.kind if role else None
        if kind == "kernel_arguments":
            return f"_kernel.packed({both})", "KernelArgumentsLike"
        is_input = role and kind in ("image", "memory") and not role.writable
        is_written = not (is_input or self._shapes.is_const(target))
        if self._types.is_text(param.type) and not is_written:
            return f"_in.image({both})", "str | Memory"
        if self._shapes.shape(target) in (Shape.VOID, Shape.OPAQUE) or self._types.is_text(
            param.type
        ):
            return f"_in.{'writable' if is_written else 'anything'}({both})", "Memory"
        items = ", 1" if kind in ("in", "out", "inout", "fill_count") else ""
        writable = ", writable=True" if is_written else ""
        return f"_in.pointer({both}, {holder(self._types, target)}{items}{writable})", "Memory"


def _check_together(shares: list[Share]) -> list[str]:
    """A launch has seven unsigned integers, and converting each takes a fifth of its time."""
    unsigned = [share for share in shares if share.argument.startswith("_in.uint32(")]
    if len(unsigned) < _WORTH_ONE_TEST or any(share.name == "type" for share in shares):
        return []
    for share in unsigned:
        share.argument = share.name
    return [share.name for share in unsigned]


def _parameters(shares: list[Share]) -> list[tuple[str, str, str | None]]:
    inputs = [(share.name, share.takes, share.default) for share in shares if share.takes]
    # Python allows no default before a parameter that has none.
    first = max((n + 1 for n, (_, _, default) in enumerate(inputs) if default is None), default=0)
    return [
        (name, takes, default if n >= first else None)
        for n, (name, takes, default) in enumerate(inputs)
    ]


def _returned(annotations: list[str]) -> str:
    if len(annotations) > 1:
        return f"tuple[{', '.join(annotations)}]"
    return annotations[0] if annotations else "None"
