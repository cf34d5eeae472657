"""The roles that an overlay states, and whether each suits the declaration at hand."""

from apigen.apis.overlay import Overlay, RoleEntry, entry_for
from apigen.schema import (
    BUILTINS,
    Api,
    Array,
    Enum,
    Field,
    Function,
    Named,
    Param,
    Role,
    Shape,
    Shapes,
    Struct,
    Variant,
    spell,
)
from apigen.schema.formulas import fault_in

from .operands import expanded, newest

_NEEDS_LAYOUT = ("in", "out", "inout", "array", "out_array", "inout_array", "fill")
_NEEDS_LENGTH = ("out_array", "inout_array", "string_buffer", "borrowed_array")
_VARIANTS = ("variant_in", "variant_out", "variant_array")


class Stated:
    """An entry that was written for another release's signature is not applied to this one."""

    def __init__(self, api: Api, shapes: Shapes, overlay: Overlay) -> None:
        self.shapes, self.overlay = shapes, overlay
        self._aliases: dict[str, list[str]] = {}
        for typedef in api.typedefs:
            if target := shapes.target(typedef.type):
                self._aliases.setdefault(target.name, []).append(typedef.name)
        self._structs = [struct.name for struct in api.structs]
        self.functions = {function.name: function for function in api.functions}
        values: dict[str, object] = {macro.name: macro.value for macro in api.constants}
        values |= {member.name: member.value for enum in api.enums for member in enum.members}
        self.integers = {name: value for name, value in values.items() if isinstance(value, int)}

    def param(self, function: Function, param: Param) -> Role | None:
        """None where inference decides."""
        entry = entry_for(self.overlay.params, function.name, param.name)
        if entry is None or self.wrong_shape(entry, param):
            return None
        if self.misfit(entry, function, param):
            return Role("unsure", writable=True)
        role = entry.role(self.integers.get(entry.constant or ""))
        role.count = expanded(role.count, self.overlay)
        role.host_if = expanded(role.host_if, self.overlay)
        if not self._is_untyped(param):
            role.typed_by = []
        if role.kind == "next_record":
            role.variants = self._variants(self._kind_enum(param))
        if role.selector is not None:
            selector = next(each.type for each in function.params if each.name == role.selector)
            role.variants = self._variants(
                self.shapes.target(self.shapes.pointee(selector) or selector)
            )
        return role

    def field(self, struct: Struct, field: Field, siblings: list[Field]) -> Role | None:
        found = (entry_for(self.overlay.fields, name, field.name) for name in self.names_of(struct))
        entry = next(filter(None, found), None)
        if entry is None or not entry.refers_to <= {each.name for each in siblings}:
            return None
        if entry.kind == "string" and not self._holds_text(field):
            return None
        macro = (entry.constant or "").replace("{struct}", struct.name)
        return entry.role(struct.size if macro == "sizeof" else self.integers.get(macro))

    def names_of(self, struct: Struct) -> list[str]:
        return [struct.name, *self._aliases.get(struct.name, ())]

    def _holds_text(self, member: Field | Param) -> bool:
        resolved = self.shapes.resolve(member.type)
        item = resolved.of if isinstance(resolved, Array) else self.shapes.pointee(resolved)
        return self.shapes.builtin(item) in ("char", "unsigned char", "signed char")

    def wrong_shape(self, entry: RoleEntry, param: Param) -> str | None:
        """Why an entry is not about this kind of parameter at all, as a glob may well not be."""
        shape = self.shapes.shape(param.type)
        if entry.also:
            suits = shape is self.shapes.shape(Named(entry.also)) is Shape.HANDLE
        elif entry.kind == "value":
            suits = shape is not Shape.POINTER
        elif entry.kind == "supplied":
            suits = (
                self.shapes.shape(self.shapes.pointee(param.type) or param.type) is Shape.INTEGER
            )
        elif entry.kind in ("string", "string_buffer"):
            suits = self._holds_text(param) or self._is_untyped(param)
        elif entry.kind == "callback":
            suits = shape is Shape.CALLBACK
        else:
            suits = shape in (Shape.POINTER, Shape.ADDRESS)
        return None if suits else f"{entry.kind} is no role for the type {spell(param.type)}"

    def misfit(self, entry: RoleEntry, function: Function, param: Param) -> str | None:
        """Why an entry cannot be applied to this parameter."""
        if absent := sorted(entry.refers_to - {each.name for each in function.params}):
            return f"{function.name} has no parameter {absent[0]}"
        for each in function.params if entry.length and entry.kind != "variant_array" else ():
            counted = self.shapes.shape(self.shapes.pointee(each.type) or each.type)
            if entry.length and each.name == entry.length.param and counted is not Shape.INTEGER:
                return f"{each.name} is no integer, so it cannot be a length"
        if fault := self._operand_fault(entry, function, param):
            return fault
        if entry.constant and entry.constant not in self.integers:
            return f"there is no integer constant {entry.constant}"
        if (entry.kind in _VARIANTS) != (entry.selector is not None):
            return "a variant needs a selector, and no other role takes one"
        if entry.kind == "variant_size" and not any(
            (other := entry_for(self.overlay.params, function.name, each.name)) and other.selector
            for each in function.params
        ):
            return f"{function.name} has no variant that this could be the size of"
        if entry.length and entry.length.function and not self._sizes(entry, function):
            return f"{entry.length.function} does not take the first parameters and give a size"
        target = self.shapes.pointee(param.type)
        item = self.shapes.shape(target) if target else Shape.UNKNOWN
        if entry.kind in _NEEDS_LAYOUT and item in (Shape.OPAQUE, Shape.UNKNOWN):
            return f"the size of what {spell(param.type)} points to is not known"
        is_list = entry.kind in _NEEDS_LENGTH or (entry.kind == "fill" and item is not Shape.RECORD)
        return f"{entry.kind} needs a length" if is_list and not entry.length else None

    def _is_untyped(self, param: Param) -> bool:
        return self.shapes.builtin(self.shapes.pointee(param.type)) == "void"

    def _kind_enum(self, param: Param) -> Struct | Enum | None:
        """The type of the first field of the struct behind a pointer to a pointer."""
        record = self.shapes.pointee(self.shapes.pointee(param.type) or param.type)
        head = record and self.shapes.target(record)
        fields = head.fields if isinstance(head, Struct) else []
        return self.shapes.target(fields[0].type) if fields else None

    def _operand_fault(self, entry: RoleEntry, function: Function, param: Param) -> str | None:
        own = {each.name: each for each in function.params if each.name}
        for name in entry.typed_by if self._is_untyped(param) else ():
            if name not in own or self.shapes.shape(own[name].type) is not Shape.ENUM:
                return f"{function.name} has no parameter {name} that is an enum"
        if entry.kind == "next_record" and not (
            entry.within and entry.length and isinstance(self._kind_enum(param), Enum)
        ):
            return "next_record needs `within`, a length, and records that start with an enum"
        known = own, self.functions, self.integers
        faults = (fault_in(expanded(each, self.overlay) or "", *known) for each in entry.formulas)
        return next(filter(None, faults), None)

    def _sizes(self, entry: RoleEntry, function: Function) -> bool:
        """Whether the function that a length names can be called with this one's arguments."""
        getter = self.functions.get((entry.length and entry.length.function) or "")
        if getter is None or not getter.params:
            return False
        *given, last = (each.type for each in getter.params)
        size = self.shapes.pointee(last)
        own = [each.type for each in function.params[: len(given)]]
        return given == own and size is not None and self.shapes.shape(size) is Shape.INTEGER

    def _variants(self, enum: object) -> list[Variant]:
        if not isinstance(enum, Enum):
            return []
        valued = {member.name for member in enum.members if member.value is not None}
        variants = [
            Variant(
                when,
                newest(written.removesuffix("[]"), self._structs),
                repeated=written.endswith("[]"),
            )
            for when, written in self.overlay.variants.get(enum.name, {}).items()
            if when in valued
        ]
        return [
            variant
            for variant in variants
            if variant.type in (*BUILTINS, "address", "text")
            or self.shapes.shape(Named(variant.type)) not in (Shape.OPAQUE, Shape.UNKNOWN)
        ]
