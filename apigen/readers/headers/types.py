"""libclang's types as the schema's, and the declarations that they name."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from apigen import limits
from apigen.schema import (
    BUILTINS,
    Array,
    CType,
    Declaration,
    Enum,
    Enumerator,
    Field,
    FunctionType,
    InlineRecord,
    Named,
    Param,
    Pointer,
    RecordKind,
    Struct,
    Typedef,
    UnknownType,
)

from ..description import Description
from . import libclang
from .comments import parse_comment, parse_parameter_comment
from .files import EXTERNAL, Files
from .libclang import Cursor, Kind, Type, TypeKind
from .naming import KEYWORDS, TAGGED, TypeNames, identifier, tag

# By CXTypeKind.
_BUILTIN_KINDS = {
    2: "void",
    3: "bool",
    5: "unsigned char",
    8: "unsigned short",
    9: "unsigned int",
    10: "unsigned long",
    11: "unsigned long long",
    13: "char",
    14: "signed char",
    16: "short",
    17: "int",
    18: "long",
    19: "long long",
    21: "float",
    22: "double",
    23: "long double",
}
_ARRAYS = (TypeKind.ARRAY, TypeKind.UNSIZED_ARRAY, TypeKind.VARIABLE_ARRAY)
_FUNCTIONS = (TypeKind.FUNCTION, TypeKind.UNPROTOTYPED_FUNCTION)
_ALIGNMENT = re.compile(r"(?:aligned|_Alignas)\((\d+)\)")


class TypeReader:
    """Converts types, and notes each declaration that they name so that it is read too."""

    def __init__(self, files: Files, names: TypeNames) -> None:
        self._files = files
        self.names = names
        self._needed: list[Cursor] = []
        self._seen: set[int] = set()
        self._named: dict[int, Named] = {}
        self._depth = 0

    def need(self, declaration: Cursor) -> None:
        """Ask for a typedef or a definition. An opaque struct has nothing to read."""
        if declaration.node not in self._seen and libclang.is_definition(declaration):
            self._seen.add(declaration.node)
            self._needed.append(declaration)

    def declarations(
        self, *, in_turn: bool
    ) -> Iterator[tuple[Cursor, Declaration | list[Enumerator]]]:
        """Those asked for and, `in_turn`, those they name. A nameless enum is only its members."""
        for cursor in self._needed if in_turn else self._needed.copy():  # it grows meanwhile
            if cursor.kind == Kind.TYPEDEF:
                if typedef := self._typedef(cursor):
                    yield cursor, typedef
            elif name := self.names.name(cursor):
                yield cursor, self._tagged(cursor, name)
            elif cursor.kind == Kind.ENUM:
                yield cursor, self._enumerators(cursor)

    def convert(self, ctype: Type, declarator: Cursor | None = None) -> CType:
        """`declarator` is the declaration that spells the type out, and so names its parameters."""
        if known := self._named.get(ctype.node):
            return known
        if self._depth == limits.TYPE_NESTING:
            raise RecursionError(f"a type is over the limit of {limits.TYPE_NESTING} levels")
        self._depth += 1
        converted = self._convert(ctype, declarator)
        self._depth -= 1
        return converted

    def _convert(self, ctype: Type, declarator: Cursor | None) -> CType:
        kind = ctype.kind
        if kind == TypeKind.POINTER:
            target = self.convert(libclang.pointee(ctype), declarator)
            return Pointer(target, const=bool(libclang.is_const(ctype)))
        if kind in _ARRAYS:
            length = libclang.length(ctype) if kind == TypeKind.ARRAY else None
            return Array(self.convert(libclang.element(ctype), declarator), length)
        if kind in _FUNCTIONS:
            if not libclang.has_c_convention(ctype):
                return UnknownType(libclang.spelling(ctype))
            return self.signature(ctype, declarator)
        converted = self._simple(
            libclang.unelaborated(ctype) if kind == TypeKind.ELABORATED else ctype
        )
        if isinstance(converted, Named):
            converted = self._named[ctype.node] = replace(
                converted, const=bool(libclang.is_const(ctype))
            )
        return converted

    def signature(self, ctype: Type, declarator: Cursor | None) -> FunctionType:
        count = max(libclang.parameter_count(ctype), 0)
        children = libclang.children(declarator) if declarator else []
        # A function that returns a function pointer has that one's parameters first.
        cursors = [child for child in children if child.kind == Kind.PARAMETER][-count or None :]
        if len(cursors) == count:
            params = [self._parameter(cursor) for cursor in cursors]
        else:
            types = (libclang.parameter_type(ctype, index) for index in range(count))
            params = [Param(None, self._passed(each, None)) for each in types]
        variadic = ctype.kind != TypeKind.UNPROTOTYPED_FUNCTION and libclang.is_variadic(ctype)
        return FunctionType(self.convert(libclang.result_type(ctype)), params, bool(variadic))

    def _parameter(self, cursor: Cursor) -> Param:
        ctype = libclang.type_of(cursor)
        param = Param(identifier(cursor), self._passed(ctype, cursor))
        if (resolved := libclang.canonical(ctype)).kind in _ARRAYS:
            declared = self.convert(resolved)
            param.bound = (declared.length or 0) if isinstance(declared, Array) else 0
        if text := self._files.parameter_comment(cursor):
            param.direction, param.text = parse_parameter_comment(text)
        return param

    def _passed(self, ctype: Type, declarator: Cursor | None) -> CType:
        """A parameter's type: an array or a function is passed as a pointer."""
        converted = self.convert(ctype, declarator)
        if isinstance(converted, Pointer):
            return converted
        if isinstance(converted, Array):
            return Pointer(converted.of)
        resolved = libclang.canonical(ctype)
        if resolved.kind in _ARRAYS:
            item = self.convert(libclang.element(resolved))
            const = isinstance(item, Named) and libclang.is_const(resolved)
            return Pointer(replace(item, const=True) if const else item)
        return Pointer(converted) if resolved.kind in _FUNCTIONS else converted

    def _simple(self, ctype: Type) -> CType:
        if builtin := _BUILTIN_KINDS.get(ctype.kind):
            return Named(builtin)
        if ctype.kind not in (TypeKind.TYPEDEF, TypeKind.RECORD, TypeKind.ENUM):
            resolved = libclang.canonical(ctype)  # sees through `typeof`
            if resolved.node != ctype.node and resolved.kind != ctype.kind:
                return self.convert(resolved)
            return UnknownType(libclang.spelling(resolved))
        cursor = libclang.declaration(ctype)
        if ctype.kind == TypeKind.TYPEDEF:
            name = libclang.name(cursor)
            if name not in BUILTINS:
                self.need(cursor)
            return Named(name)
        self.need(cursor)
        if tag_name := tag(cursor):
            return Named(tag_name, keyword=KEYWORDS[cursor.kind])
        if typedef_name := self.names.name(cursor):
            return Named(typedef_name)
        if ctype.kind == TypeKind.ENUM:
            return Named(_underlying(cursor))
        size, align = libclang.size_of(ctype), libclang.align_of(ctype)
        return InlineRecord(_record_kind(cursor), self._fields(cursor), size, align)

    def _typedef(self, cursor: Cursor) -> Typedef | None:
        name = libclang.name(cursor)
        if name in BUILTINS:
            return None
        if definition := self.names.named_by(cursor):
            self.need(definition)
            target = self.names.name(definition) or name
            if target == name:
                return None
            ctype: CType = Named(target)
        else:
            ctype = self.convert(libclang.typedef_target(cursor), cursor)
        doc = self._files.doc(cursor, *([definition] if definition else []))
        callback = ctype.to if isinstance(ctype, Pointer) else ctype
        if isinstance(callback, FunctionType):
            callback.params[:] = doc.described_params(callback.params)
        typedef = self._files.document(Typedef(name=name, type=ctype), cursor, doc)
        typedef.body = typedef.body + doc.returns_text
        return typedef

    def _tagged(self, cursor: Cursor, name: str) -> Struct | Enum:
        typedefs = self.names.typedefs(cursor)
        symbol: Struct | Enum
        if cursor.kind == Kind.ENUM:
            members = self._enumerators(cursor)
            symbol = Enum(name=name, underlying=_underlying(cursor), members=members)
        else:
            # An attribute on the typedef can ask for more alignment than the struct has.
            ctype = libclang.type_of(typedefs.get(name, cursor))
            symbol = Struct(name=name, kind=_record_kind(cursor), fields=self._fields(cursor))
            symbol.size, symbol.align = libclang.size_of(ctype), libclang.align_of(ctype)
            symbol.ordered = True
        symbol.tag = tag(cursor)
        self._files.document(symbol, cursor, self._files.doc(cursor, *typedefs.values()))
        if name in typedefs:
            self._files.mark_deprecation(symbol, typedefs[name])
        return symbol

    def _enumerators(self, enum: Cursor) -> list[Enumerator]:
        unsigned = _underlying(enum).startswith("unsigned")
        value = libclang.unsigned_value if unsigned else libclang.signed_value
        members = []
        for cursor in libclang.children(enum):
            if cursor.kind == Kind.ENUMERATOR:
                doc = self._member_doc(cursor)
                members.append(
                    Enumerator(libclang.name(cursor), value(cursor), doc.deprecated, doc.as_prose())
                )
                self._files.mark_deprecation(members[-1], cursor)
        return members

    def _fields(self, record: Cursor) -> list[Field]:
        for nested in libclang.children(record):
            if nested.kind in TAGGED:
                self.need(nested)
        ctype = libclang.type_of(record)
        return [self._field(cursor, libclang.align_of(ctype)) for cursor in libclang.fields(ctype)]

    def _field(self, cursor: Cursor, record_align: int) -> Field:
        ctype = libclang.type_of(cursor)
        field = Field(identifier(cursor), self.convert(ctype, cursor))
        field.offset, field.bit_offset = divmod(libclang.bit_offset(cursor), 8)
        field.size = max(libclang.size_of(ctype), 0)  # a flexible array has none
        if (bits := libclang.bit_width(cursor)) >= 0:
            field.bits = bits
        field.align = _extra_alignment(cursor, ctype, field.offset | record_align)
        # The comment before `union { ... } name;` is next to the union, not to the name.
        inline = [libclang.declaration(ctype)] if isinstance(field.type, InlineRecord) else []
        doc = self._member_doc(cursor, *inline)
        field.text = doc.as_prose()
        field.deprecated = doc.deprecated
        self._files.mark_deprecation(field, cursor)
        return field

    def _member_doc(self, member: Cursor, *inline: Cursor) -> Description:
        """A field or an enumerator with no Doxygen comment has whatever else stands beside it."""
        doc = self._files.doc(member, *inline)
        header = self._files.header(member)
        if doc != Description() or header is None or header.owner == EXTERNAL:
            return doc
        source, offset = self._files.locate(member)
        name = libclang.name(member)
        if source.word(offset) == name:
            return parse_comment(source.describe_member(offset))
        is_listed = member.kind == Kind.ENUMERATOR
        return parse_comment(source.listed_text(name, offset)) if is_listed else doc


def _extra_alignment(field: Cursor, ctype: Type, address: int) -> int | None:
    """What an attribute on a field or its typedef asks for, beyond the plain type's alignment.

    libclang does not evaluate the attribute. Where that is more than a number, the largest
    alignment that the field's address has gives the same layout.
    """
    wanted: int = libclang.align_of(ctype)
    if libclang.has_attributes(field) and any(
        child.kind == Kind.ALIGNED for child in libclang.children(field)
    ):
        stated = [int(number) for number in _ALIGNMENT.findall(libclang.printed(field))]
        largest = address & -address
        wanted = min(max(wanted, *stated), largest) if stated else largest
    return wanted if wanted > libclang.align_of(libclang.canonical(ctype)) else None


def _underlying(enum: Cursor) -> str:
    return _BUILTIN_KINDS.get(libclang.canonical(libclang.enum_type(enum)).kind, "int")


def _record_kind(record: Cursor) -> RecordKind:
    return "union" if record.kind == Kind.UNION else "struct"
