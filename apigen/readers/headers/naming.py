"""The names that users write for structs, unions and enums."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Literal

from apigen.schema.suffixes import unversioned

from . import libclang
from .libclang import Cursor, Kind, TypeKind

TAGGED = (Kind.STRUCT, Kind.UNION, Kind.ENUM)
KEYWORDS: dict[int, Literal["struct", "union", "enum"]] = {
    Kind.STRUCT: "struct",
    Kind.UNION: "union",
    Kind.ENUM: "enum",
}


def identifier(cursor: Cursor) -> str | None:
    """A declaration's name. For one without, libclang gives a description or nothing."""
    name = libclang.name(cursor)
    return name if name.isidentifier() else None


def tag(definition: Cursor) -> str | None:
    """libclang reports the typedef name of a type with no tag as its name; its spelling tells."""
    spelled = libclang.spelling(libclang.type_of(definition))
    return identifier(definition) if spelled.startswith(("struct ", "union ", "enum ")) else None


class TypeNames:
    """The typedefs of each defined struct, union and enum.

    `aliases` are the one-word macros, and `macros` the names of all that stand for something else.
    """

    def __init__(
        self, cursors: Sequence[Cursor], aliases: Mapping[str, str], macros: Sequence[str]
    ) -> None:
        self._aliases = aliases
        self._typedefs: dict[int, dict[str, Cursor]] = {}
        self._cursors, self._macros = cursors, macros
        for cursor in cursors:
            if cursor.kind == Kind.TYPEDEF and (definition := self.named_by(cursor)):
                named = self._typedefs.setdefault(definition.node, {})
                named.setdefault(libclang.name(cursor), cursor)

    @staticmethod
    def named_by(typedef: Cursor) -> Cursor | None:
        """The definition that a typedef is just another name for."""
        target = libclang.canonical(libclang.typedef_target(typedef))
        if target.kind not in (TypeKind.RECORD, TypeKind.ENUM) or libclang.is_const(target):
            return None
        definition: Cursor = libclang.declaration(target)
        return definition if libclang.is_definition(definition) else None

    def typedefs(self, definition: Cursor) -> dict[str, Cursor]:
        return self._typedefs.get(definition.node, {})

    def name(self, definition: Cursor) -> str | None:
        """The first typedef or else the tag; without its `_vN`, where that names the type too.

        C keeps tags apart from other names. A tag that is also one of those becomes `struct_TAG`.
        """
        typedefs = self.typedefs(definition)
        first = next(iter(typedefs), None) or tag(definition)
        if first is None:
            return None
        if not typedefs and first in self._ordinary:
            name = f"{KEYWORDS[definition.kind]}_{first}"
            while name in self._ordinary:
                name += "_"
            return name
        plain = unversioned(first)
        return plain if plain in typedefs or self._aliases.get(plain) == first else first

    @cached_property
    def _ordinary(self) -> set[str]:
        """The names of functions, variables, typedefs, enumerators and macros."""
        named = []
        for cursor in self._cursors:
            if cursor.kind == Kind.ENUM:
                named += libclang.children(cursor)
            elif cursor.kind not in TAGGED:
                named.append(cursor)
        return {*map(libclang.name, named), *self._macros}
