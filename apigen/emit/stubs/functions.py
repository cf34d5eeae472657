"""Functions in the convention of `cuda.bindings`: inputs in, and a status-first tuple out."""

import re
from dataclasses import dataclass

from apigen.emit.docstrings import deprecation
from apigen.emit.python_source import union
from apigen.plan.names import python_name
from apigen.schema import CType, Function, Named, Param, Prose, RoleKind, Shape

from .annotations import KERNEL_PARAMS, MEMORY, Annotations
from .departures import Extra
from .docs import FunctionDocs


@dataclass
class Def:
    name: str
    parameters: list[str]
    returns: str
    doc: str
    deprecation: str | None = None


@dataclass
class _Parameter:
    """A C parameter, with its annotations as an input and as an output."""

    name: str
    kind: RoleKind
    takes: str | None
    gives: str | None
    text: Prose


class Functions:
    def __init__(self, annotations: Annotations) -> None:
        self._annotations, self._shapes = annotations, annotations.shapes
        self._api, self._departures = annotations.api, annotations.departures
        self._declared = annotations.declared.keys()
        self._docs = FunctionDocs(self._api)
        status = self._api.library and self._api.library.status
        self._status = annotations.gives(Named(status)) if status else annotations.unknown

    def all(self) -> list[Def]:
        extras = [
            each
            for each in self._departures.extras
            if each.api in (None, self._api.api) and not each.owner
        ]
        replaced = {extra.name for extra in extras}
        declared = [
            self._def(function)
            for function in self._api.functions
            if self._annotations.has(function.name)
            and not (function.cpp_only or function.name in replaced)
        ]
        return [*declared, *(extra_def(each) for each in extras if self._has_classes_of(each))]

    def _has_classes_of(self, extra: Extra) -> bool:
        return set(re.findall(r"cuda\w+", extra.returns)) <= self._declared

    def _def(self, function: Function) -> Def:
        params = [self._parameter(function, param) for param in function.params]
        if function.variadic or not _are_certain(params):
            unknown = self._annotations.unknown
            anything = [f"*args: {unknown}", f"**kwargs: {unknown}"]
            doc = self._docs.hover(function, {}, {})
            return Def(function.name, anything, unknown, doc, deprecation(function))
        inputs = [each for each in params if each.takes]
        outputs = [each for each in params if each.gives]
        parameters = [f"{each.name}: {each.takes}" for each in inputs]
        if inputs and inputs[-1].kind == "fill_count":
            parameters[-1] += " = 0"
        # A failed call gives None for every output.
        returned = [f"{each.gives} | MaybeNone" for each in outputs]
        returns = f"tuple[{', '.join([self._status, *self._value(function), *returned])}]"
        doc = self._docs.hover(function, _texts(inputs), _texts(outputs))
        return Def(function.name, parameters, returns, doc, deprecation(function))

    def _parameter(self, function: Function, param: Param) -> _Parameter:
        name, kind = param.name or "", self._kind(function, param)
        ctype = param.type if kind == "value" else self._shapes.pointee(param.type) or param.type
        named = self._departures.class_of(f"{function.name}.{name}")
        ctype = Named(named) if named and named in self._declared else ctype
        takes, gives = self._annotate(ctype, kind)
        takes = takes and self._annotations.or_device(f"{function.name}.{name}", takes)
        name = python_name(self._departures.parameter_names.get(name, name))
        return _Parameter(name, kind, takes, gives, param.text)

    def _kind(self, function: Function, param: Param) -> RoleKind:
        if kind := self._departures.role(f"{function.name}.{param.name}"):
            return kind
        if self._shapes.shape(param.type) is not Shape.POINTER:
            return "value"
        if self._annotations.class_name(param.type):  # a pointer that they wrap as a handle
            return "value"
        return param.role.kind if param.role else "unsure"

    def _value(self, function: Function) -> list[str]:
        """A result that is no status follows one, which is always success."""
        is_value = function.result is not None and function.result.kind == "value"
        if not is_value or self._shapes.shape(function.returns) is Shape.VOID:
            return []
        value = self._annotations.gives(function.returns)
        return [] if value == self._status else [value]

    def _annotate(self, target: CType, kind: RoleKind) -> tuple[str | None, str | None]:  # noqa: C901
        """What a parameter takes, and what it gives. A role that is missing is a type error."""
        annotations = self._annotations
        match kind:
            case "value" | "supplied":
                return annotations.takes(target), None
            case "memory" | "image" | "elements" | "element_out" | "next_record":
                return MEMORY, None
            case "string":
                return "bytes" if self._shapes.is_const(target) else "bytes | bytearray", None
            case "kernel_arguments":
                return KERNEL_PARAMS, None
            case "in":
                return self._pointed_to(target, kind), None
            case "inout" | "fill_count":
                return self._pointed_to(target, kind), annotations.gives(target)
            case "array" | "inout_array":
                items = annotations.item(target)
                return "Sequence[int]" if items == "int" else f"Sequence[{items}] | None", None
            case "variant_in":
                is_list = self._shapes.shape(target) is Shape.POINTER
                return "Sequence[object] | None" if is_list else "object", None
            case "out":
                return None, annotations.gives(target)
            case "out_array" | "fill" | "string_buffer":
                return None, annotations.list_of(target)
            case "borrowed_array":
                return None, annotations.list_of(self._shapes.pointee(target) or target)
            case "variant_out":
                return None, "Any"
            case "variant_array":
                return None, "list[Any]"
            case "callback" | "launch_extra" | "variant_size" | "unsure":
                return None, None

    def _pointed_to(self, target: CType, kind: RoleKind) -> str:
        name = self._annotations.class_name(target)
        if name is None or self._annotations.is_enum(target):
            return self._annotations.takes(target)
        return union(name if kind == "inout" else self._annotations.takes(target), "None")


def _are_certain(params: list[_Parameter]) -> bool:
    """Whether every parameter has a name of its own and a known role."""
    names = {each.name for each in params if each.name and each.kind != "unsure"}
    return len(names) == len(params)


def _texts(params: list[_Parameter]) -> dict[str, Prose]:
    return {each.name: each.text for each in params}


def extra_def(extra: Extra) -> Def:
    parameters = [f"{name}: {takes}" for name, takes in extra.parameters.items()]
    return Def(
        extra.name, ["self", *parameters] if extra.owner else parameters, extra.returns, extra.doc
    )
