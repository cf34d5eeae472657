"""The names that users write for structs, unions and enums."""

from collections.abc import Iterable, Mapping

from apigen.schema.suffixes import unversioned

from . import libclang
from .libclang import Cursor, Kind, TypeKind

TAGGED = (Kind.STRUCT, Kind.UNION, Kind.ENUM)


def identifier(cursor: Cursor) -> str | None:
    """A declaration's name. For one without, libclang gives a description or nothing."""
    name = libclang.name(cursor)
    return name if name.isidentifier() else None


def tag(definition: Cursor) -> str | None:
    """libclang reports the typedef name of a type with no tag as its name; its spelling tells."""
    spelled = libclang.spelling(libclang.type_of(definition))
    return identifier(definition) if spelled.startswith(("struct ", "union ", "enum ")) else None


class TypeNames:
    """The typedefs of each defined struct, union and enum. `aliases` are one-word macros."""

    def __init__(self, cursors: Iterable[Cursor], aliases: Mapping[str, str]) -> None:
        self._aliases = aliases
        self._typedefs: dict[int, dict[str, Cursor]] = {}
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
        """The first typedef or else the tag; without its `_vN`, where that names the type too."""
        typedefs = self.typedefs(definition)
        first = next(iter(typedefs), None) or tag(definition)
        if first is None:
            return None
        plain = unversioned(first)
        return plain if plain in typedefs or self._aliases.get(plain) == first else first
