"""An overlay beside the API that it is applied to."""

import re

from apigen.apis.overlay import Overlay, RoleEntry, entry_for
from apigen.schema import BUILTINS, Api, CType, Enum, Field, Named, Shape, Shapes, Struct, Variant
from apigen.schema.index import enumerator_values

# What a variant may be besides a type that the API declares.
PLAIN_VARIANTS = {*BUILTINS, "address", "text"}


class Stated:
    """What the overlay's entries mean in this release. `integers` are macros and enumerators."""

    def __init__(self, api: Api, overlay: Overlay) -> None:
        self.api, self.overlay, self.shapes = api, overlay, Shapes(api)
        self.functions = {function.name: function for function in api.functions}
        self.enumerators = enumerator_values(api)
        macros = {each.name: each.value for each in api.constants if isinstance(each.value, int)}
        self.integers = macros | self.enumerators
        self._aliases: dict[str, list[str]] = {}
        for typedef in api.typedefs:
            if target := self.shapes.target(typedef.type):
                self._aliases.setdefault(target.name, []).append(typedef.name)

    def names_of(self, struct: Struct) -> list[str]:
        return [struct.name, *self._aliases.get(struct.name, ())]

    def field_entry(self, struct: Struct, field: Field) -> RoleEntry | None:
        found = (entry_for(self.overlay.fields, name, field.name) for name in self.names_of(struct))
        return next(filter(None, found), None)

    def field_constant(self, entry: RoleEntry, struct: Struct) -> int | None:
        name = (entry.constant or "").replace("{struct}", struct.name)
        return struct.size if name == "sizeof" else self.integers.get(name)

    def expanded(self, formula: str) -> str:
        """A formula, with each `{name}` replaced by the overlay's piece of that name."""
        return re.sub(r"\{(\w+)\}", lambda m: self.overlay.formulas.get(m[1], m[0]), formula)

    def enum_at(self, ctype: CType) -> Enum | None:
        """The enum that a type is, or points to."""
        found = self.shapes.target(self.shapes.item(ctype))
        return found if isinstance(found, Enum) else None

    def record_kinds(self, ctype: CType) -> Enum | None:
        """The enum in the first field of the struct behind a pointer to a pointer."""
        head = self.shapes.target(self.shapes.item(self.shapes.item(ctype)))
        fields = head.fields if isinstance(head, Struct) else []
        return self.enum_at(fields[0].type) if fields else None

    def variants(self, enum: Enum) -> list[Variant]:
        """Those whose enumerator and type this release has."""
        valued = {member.name for member in enum.members if member.value is not None}
        variants = (
            Variant(when, self.variant_type(written), repeated=written.endswith("[]"))
            for when, written in self.overlay.variants.get(enum.name, {}).items()
            if when in valued
        )
        return [
            each
            for each in variants
            if each.type in PLAIN_VARIANTS
            or self.shapes.shape(Named(each.type)) not in (Shape.OPAQUE, Shape.UNKNOWN)
        ]

    def variant_type(self, written: str) -> str:
        """A final `#` stands for the highest number that a struct of that name has, or for none."""
        name = written.removesuffix("[]")
        if not name.endswith("#"):
            return name
        pattern = re.compile(re.escape(name[:-1]) + "[0-9]*")
        numbered = (each.name for each in self.api.structs if pattern.fullmatch(each.name))
        return max(numbered, key=lambda each: (len(each), each), default=name)
