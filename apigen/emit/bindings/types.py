"""A C type in generated code: as the expression that stores it, and as annotations."""

from typing import NamedTuple

from apigen.emit.python_source import union
from apigen.schema import (
    Api,
    Array,
    CType,
    Enum,
    FunctionType,
    Named,
    Pointer,
    Shape,
    Struct,
    Typedef,
)

from .package import Package, symbol_name


class Builtin(NamedTuple):
    ctype: str
    converter: str | None
    annotation: str = "int"


BUILTIN_TYPES = {
    "bool": Builtin("c_bool", "boolean", "bool"),
    "char": Builtin("c_byte", "int8"),
    "signed char": Builtin("c_byte", "int8"),
    "unsigned char": Builtin("c_ubyte", "uint8"),
    "short": Builtin("c_short", "int16"),
    "unsigned short": Builtin("c_ushort", "uint16"),
    "int": Builtin("c_int", "int32"),
    "unsigned int": Builtin("c_uint", "uint32"),
    "long": Builtin("c_long", "long"),
    "unsigned long": Builtin("c_ulong", "ulong"),
    "long long": Builtin("c_longlong", "int64"),
    "unsigned long long": Builtin("c_ulonglong", "uint64"),
    "float": Builtin("c_float", "float32", "float"),
    "double": Builtin("c_double", "float64", "float"),
    "long double": Builtin("c_longdouble", None, "float"),
    "size_t": Builtin("c_size_t", "uint64"),
    "ptrdiff_t": Builtin("c_ssize_t", "int64"),
    "intptr_t": Builtin("c_ssize_t", "int64"),
    "uintptr_t": Builtin("c_size_t", "uint64"),
    **{
        f"{sign}int{bits}_t": Builtin(f"c_{sign}int{bits}", f"{sign}int{bits}")
        for sign in ("", "u")
        for bits in (8, 16, 32, 64)
    },
}
NUMBERS = (Shape.INTEGER, Shape.REAL, Shape.ENUM)


class CallbackType(NamedTuple):
    name: str
    signature: FunctionType
    typedef: Typedef | None


class Types:
    """The types of one API. It collects the callback types that it is asked to spell."""

    def __init__(self, api: Api, package: Package) -> None:
        self.api, self.package = api, package
        self.shapes = package.shapes[api.api]
        self.callbacks: dict[str, CallbackType] = {}

    def builtin(self, ctype: CType) -> Builtin:
        return BUILTIN_TYPES.get(self.shapes.builtin(ctype) or "", BUILTIN_TYPES["int"])

    def class_name(self, ctype: CType) -> str:
        """The name of an enum, a struct, a handle or an address."""
        if self.shapes.shape(ctype) is Shape.ADDRESS:
            return self.package.addresses[0]
        if tag := self.shapes.handle_tag(ctype):
            return self.package.handles[tag].name
        declared = self.shapes.target(ctype)
        return symbol_name(declared.name) if declared else "object"

    def is_text(self, ctype: CType) -> bool:
        return self.shapes.builtin(self.shapes.pointee(ctype)) == "char"

    def callback(self, ctype: CType) -> CallbackType | None:
        """None for a function pointer that Python cannot implement; it is then a plain address."""
        signature = self.shapes.resolve(self.shapes.pointee(ctype) or ctype)
        if not isinstance(signature, FunctionType) or signature.variadic:
            return None
        simple = (*NUMBERS, Shape.ADDRESS, Shape.HANDLE, Shape.POINTER)
        if self.shapes.shape(signature.returns) not in (*simple, Shape.VOID) or any(
            self.shapes.shape(param.type) not in simple for param in signature.params
        ):
            return None
        resolved = self.shapes.resolve(ctype)
        chain = self.shapes.typedef_chain(ctype)
        if not chain and isinstance(resolved, Pointer):
            chain = self.shapes.typedef_chain(resolved.to)
        if chain:
            found = CallbackType(symbol_name(chain[-1].name), signature, chain[-1])
        else:
            same = (each for each in self.callbacks.values() if each.signature is signature)
            found = next(same, CallbackType(f"_unnamed{len(self.callbacks)}", signature, None))
        return self.callbacks.setdefault(found.name, found)

    def stored(self, ctype: CType) -> str:
        """The class or codec that stores a type, as the support code takes it."""
        match self.shapes.shape(ctype):
            case Shape.INTEGER | Shape.REAL:
                return f"ctypes.{self.builtin(ctype).ctype}"
            case Shape.HANDLE | Shape.ADDRESS:
                return f"_handles.{self.class_name(ctype)}"
            case Shape.ENUM | Shape.RECORD:
                return f"_api.{self.class_name(ctype)}"
            case Shape.CALLBACK if callback := self.callback(ctype):
                return f"_callbacks.{callback.name}"
        return "_handles.Address"

    def gives(self, ctype: CType) -> str:
        """The annotation for a value that comes out of C."""
        match self.shapes.shape(ctype):
            case Shape.VOID:
                return "None"
            case Shape.INTEGER | Shape.REAL:
                return self.builtin(ctype).annotation
            case Shape.HANDLE | Shape.ADDRESS | Shape.ENUM | Shape.RECORD:
                return self.class_name(ctype)
        return "Address"

    def takes(self, ctype: CType) -> str:
        """The annotation for a value that goes into C."""
        name = self.gives(ctype)
        match self.shapes.shape(ctype):
            case Shape.INTEGER | Shape.REAL:
                return "int" if name == "bool" else name
            case Shape.ENUM:
                return f"{name} | int"
            case Shape.HANDLE:
                is_stream = self.package.handles[self.shapes.handle_tag(ctype) or ""].is_stream
                return f"{name} | {'StreamLike' if is_stream else 'HandleLike'}"
            case Shape.RECORD:
                return f"{name} | tuple[int, ...]" if self._is_vector(ctype) else name
            case Shape.CALLBACK if callback := self.callback(ctype):
                return union(self.callable(callback), "None")
        return "Memory"

    def _is_vector(self, ctype: CType) -> bool:
        """A few integers, such as a `dim3`, which read well as a tuple."""
        struct = self.shapes.target(ctype)
        fields = struct.fields if isinstance(struct, Struct) and struct.kind == "struct" else []
        shapes = {self.shapes.shape(field.type) for field in fields}
        return len(fields) <= 4 and shapes == {Shape.INTEGER}

    def callable(self, callback: CallbackType, *, spelled_out: bool = False) -> str:
        if callback.typedef and not spelled_out:
            return callback.name
        dispatch = callback.typedef and callback.typedef.dispatch
        params = [
            "object" if dispatch and param.name == dispatch.data else self.received(param.type)[1]
            for param in callback.signature.params
        ]
        returns = callback.signature.returns
        result = {Shape.VOID: "object", Shape.ENUM: "int | None"}.get(self.shapes.shape(returns))
        return f"Callable[[{', '.join(params)}], {result or self.takes(returns)}]"

    def received(self, ctype: CType) -> tuple[str, str]:
        """The codec and the annotation of a callback's argument."""
        target = self.shapes.pointee(ctype)
        if self.is_text(ctype):
            return "_codecs.String()", "str | None"
        if target is not None and self.shapes.shape(target) is Shape.RECORD:
            return (
                f"_fields.Reference(lambda: {self.stored(target)})",
                f"{self.gives(target)} | None",
            )
        return self.stored(ctype), self.gives(ctype)

    def dimensions(self, ctype: CType) -> tuple[CType, list[int]]:
        """An array's item type, and its lengths from the outermost in."""
        lengths: list[int] = []
        while isinstance(resolved := self.shapes.resolve(ctype), Array) and len(lengths) < 32:
            lengths.append(resolved.length or 0)
            ctype = resolved.of
        return ctype, lengths

    def is_flags(self, enum: Enum) -> bool:
        """Whether an enum says that it holds flags, and its values bear that out."""
        values = {each.value for each in enum.members if each.value not in (None, 0x7FFFFFFF)}
        bits = sum(value for value in values if value and value > 0 and not value & value - 1)
        is_covered = all(value is not None and value >= 0 and not value & ~bits for value in values)
        return "flag" in enum.name.lower() and bits > 0 and is_covered

    def named(self, name: str) -> CType:
        """The type that a variant names."""
        return Pointer(Named("void")) if name == "address" else Named(name)
