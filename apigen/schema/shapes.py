"""What a type comes down to once its typedefs are removed: the kinds that bindings tell apart."""

import enum

from .index import TypeIndex
from .model import Api, Enum, Struct
from .types import BUILTINS, Array, CType, FunctionType, InlineRecord, Named, Pointer


class Shape(enum.Enum):
    """The kinds of type that bindings tell apart."""

    VOID = enum.auto()
    INTEGER = enum.auto()
    REAL = enum.auto()
    ENUM = enum.auto()
    ADDRESS = enum.auto()  # an integer that holds a pointer
    HANDLE = enum.auto()  # a pointer to an opaque struct, which a typedef names
    CALLBACK = enum.auto()
    POINTER = enum.auto()
    ARRAY = enum.auto()
    RECORD = enum.auto()
    OPAQUE = enum.auto()  # a struct with no known layout
    UNKNOWN = enum.auto()


class Shapes(TypeIndex):
    """An API's types, each with its shape."""

    def __init__(self, api: Api) -> None:
        super().__init__(api)
        self._shapes: dict[int, tuple[Shape, CType]] = {}
        self._named_shapes: dict[tuple[str | None, str], Shape] = {}
        held = (self.target(self.item(each.type)) for each in api.typedefs if each.handle)
        self._private_structs = {each.name for each in held if each}
        self.handle_tags = {
            tag for typedef in api.typedefs if (tag := self._opaque_target(typedef.type))
        }

    def _opaque_target(self, ctype: CType) -> str | None:
        pointee = self.pointee(ctype)
        target = None if pointee is None else self.resolve(pointee)
        if isinstance(target, Named) and target.name not in BUILTINS and target.keyword != "enum":
            declared = self.declaration(target)
            if declared and declared.name in self._private_structs:
                return declared.name
            return None if declared else target.name
        return None

    def pointee(self, ctype: CType) -> CType | None:
        """What a pointer points to; None for any other type."""
        resolved = self.resolve(ctype)
        return resolved.to if isinstance(resolved, Pointer) else None

    def item(self, ctype: CType) -> CType:
        """What a pointer points to; any other type itself."""
        return self.pointee(ctype) or ctype

    def handle_tag(self, ctype: CType) -> str | None:
        tag = self._opaque_target(ctype)
        return tag if tag in self.handle_tags else None

    def builtin(self, ctype: CType | None) -> str | None:
        """The built-in type that a type is, or that holds its enum."""
        resolved = ctype and self.resolve(ctype)
        if not isinstance(resolved, Named):
            return None
        if isinstance(declared := self.declaration(resolved), Enum):
            # Pages do not say, but C gives every enumerator the width of an int.
            return declared.underlying or "int"
        return resolved.name if resolved.name in BUILTINS else None

    def size_of(self, ctype: CType) -> int:
        """The bytes of a number, a struct or a pointer. It is 1 for `void`, as in a `void *`."""
        if isinstance(struct := self.target(ctype), Struct):
            return struct.size or 0
        return BUILTINS[self.builtin(ctype) or "uintptr_t"] or 1

    def shape(self, ctype: CType) -> Shape:
        if isinstance(ctype, Named) and not ctype.arguments:
            if (key := (ctype.keyword, ctype.name)) not in self._named_shapes:
                self._named_shapes[key] = self._shape(ctype)
            return self._named_shapes[key]
        # The type is kept with its shape, so that its id cannot be used again.
        if (known := self._shapes.get(id(ctype))) is None:
            known = self._shapes[id(ctype)] = self._shape(ctype), ctype
        return known[0]

    def _shape(self, ctype: CType) -> Shape:
        if any(typedef.address for typedef in self.typedef_chain(ctype)):
            return Shape.ADDRESS
        match resolved := self.resolve(ctype):
            case Named():
                return self._named_shape(resolved)
            case Pointer(reference=False) if self.handle_tag(resolved):
                return Shape.HANDLE
            case Pointer(reference=False):
                is_function = isinstance(self.resolve(resolved.to), FunctionType)
                return Shape.CALLBACK if is_function else Shape.POINTER
            case Array():
                return Shape.ARRAY
            case InlineRecord():
                return Shape.OPAQUE if resolved.size is None else Shape.RECORD
        return Shape.UNKNOWN

    def _named_shape(self, named: Named) -> Shape:
        if named.arguments:
            return Shape.UNKNOWN
        if (declared := self.target(named)) is not None:
            if isinstance(declared, Enum):
                return Shape.ENUM
            return Shape.OPAQUE if declared.size is None else Shape.RECORD
        if named.name == "void":
            return Shape.VOID
        if named.name in ("float", "double", "long double"):
            return Shape.REAL
        if named.name in BUILTINS:
            return Shape.INTEGER
        return Shape.OPAQUE if named.keyword in ("struct", "union") else Shape.UNKNOWN
