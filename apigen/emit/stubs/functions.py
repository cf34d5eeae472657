"""Functions in the convention of `cuda.bindings`: inputs in, and a status-first tuple out."""

import re
from dataclasses import dataclass

from apigen.emit.docstrings import deprecation
from apigen.emit.python_source import python_name, union
from apigen.schema import CType, Function, Named, Param, Prose, RoleKind, Shape

from .annotations import KERNEL_PARAMS, MEMORY, UNKNOWN, Annotations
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
class _Share:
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
        self._status = annotations.gives(Named(status)) if status else UNKNOWN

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
        shares = [self._share(function, param) for param in function.params]
        if function.variadic or not _are_certain(shares):
            anything = [f"*args: {UNKNOWN}", f"**kwargs: {UNKNOWN}"]
            doc = self._docs.function(function, {}, {})
            return Def(function.name, anything, UNKNOWN, doc, deprecation(function))
        inputs = [share for share in shares if share.takes]
        outputs = [share for share in shares if share.gives]
        parameters = [f"{share.name}: {share.takes}" for share in inputs]
        if inputs and inputs[-1].kind == "fill_count":
            parameters[-1] += " = 0"
        # A failed call gives None for every output.
        returned = [f"{share.gives} | MaybeNone" for share in outputs]
        returns = f"tuple[{', '.join([self._status, *self._value(function), *returned])}]"
        doc = self._docs.function(function, _texts(inputs), _texts(outputs))
        return Def(function.name, parameters, returns, doc, deprecation(function))

    def _share(self, function: Function, param: Param) -> _Share:
        name, kind = param.name or "", self._kind(function, param)
        ctype = param.type if kind == "value" else self._shapes.pointee(param.type) or param.type
        named = self._departures.class_of(f"{function.name}.{name}")
        ctype = Named(named) if named and named in self._declared else ctype
        name = python_name(self._departures.parameter_names.get(name, name))
        return _Share(name, kind, self._takes(ctype, kind), self._gives(ctype, kind), param.text)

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

    def _takes(self, target: CType, kind: RoleKind) -> str | None:
        annotations = self._annotations
        match kind:
            case "value":
                return annotations.takes(target)
            case "memory" | "image":
                return MEMORY
            case "string":
                return "bytes"
            case "kernel_arguments":
                return KERNEL_PARAMS
            case "in" | "inout" | "fill_count":
                return self._pointed_to(target, kind)
            case "array":
                items = annotations.item(target)
                return "Sequence[int]" if items == "int" else f"Sequence[{items}] | None"
            case "variant_in":
                is_list = self._shapes.shape(target) is Shape.POINTER
                return "Sequence[object] | None" if is_list else "object"
        return None

    def _pointed_to(self, target: CType, kind: RoleKind) -> str:
        name = self._annotations.class_name(target)
        if name is None or self._annotations.is_enum(target):
            return self._annotations.takes(target)
        return union(name if kind == "inout" else self._annotations.takes(target), "None")

    def _gives(self, target: CType, kind: RoleKind) -> str | None:
        annotations = self._annotations
        match kind:
            case "out" | "inout" | "fill_count":
                return annotations.gives(target)
            case "out_array" | "fill" | "string_buffer":
                return annotations.list_of(target)
            case "borrowed_array":
                return annotations.list_of(self._shapes.pointee(target) or target)
            case "variant_out":
                return "Any"
            case "variant_array":
                return "list[Any]"
        return None


def _are_certain(shares: list[_Share]) -> bool:
    """Whether every parameter has a name of its own and a known role."""
    names = {share.name for share in shares if share.name and share.kind != "unsure"}
    return len(names) == len(shares)


def _texts(shares: list[_Share]) -> dict[str, Prose]:
    return {share.name: share.text for share in shares}


def extra_def(extra: Extra) -> Def:
    parameters = [f"{name}: {takes}" for name, takes in extra.parameters.items()]
    return Def(
        extra.name, ["self", *parameters] if extra.owner else parameters, extra.returns, extra.doc
    )
