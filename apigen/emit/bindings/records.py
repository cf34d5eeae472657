"""Structs and unions, prepared for their classes and their stubs."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from apigen.emit.python_source import python_name, union
from apigen.schema import Array, CType, Field, InlineRecord, Shape, Struct, plain_text

from .layout import BitRun, Gap, Layouts, Record, first_bit
from .package import symbol_name
from .types import Types

_BUILTIN_NAMES = ("int", "float", "bool", "str", "bytes", "list", "tuple", "object")
_METHODS = ("copy", "sizeof", "alignof", "offsetof", "from_buffer_copy", "self")


@dataclass
class Attribute:
    """A field as the stubs declare it."""

    name: str
    gives: str
    takes: str
    doc: str = ""


@dataclass
class RecordClass:
    """`members` are (name, storage) as Python expressions; `settings` are class attributes."""

    name: str
    base: str
    doc: str = ""
    settings: dict[str, str] = field(default_factory=dict)
    members: list[tuple[str, str]] = field(default_factory=list)
    attributes: list[Attribute] = field(default_factory=list)
    nested: list["RecordClass"] = field(default_factory=list)


def field_name(name: str) -> str:
    is_machinery = re.fullmatch(r"_[a-z]\w*[a-z0-9]_", name)
    return python_name(name, (*_METHODS, name) if is_machinery else _METHODS)


class Records:
    def __init__(self, types: Types, layouts: Layouts) -> None:
        self._types, self._layouts, self._shapes = types, layouts, types.shapes

    def in_order(self, structs: list[Struct]) -> list[Struct]:
        """Each struct after those that it holds by value."""
        wanted = {id(struct) for struct in structs}
        ordered: list[Struct] = []

        def visit(record: Record) -> None:
            is_named = isinstance(record, Struct)
            if is_named and id(record) not in wanted:
                return
            wanted.discard(id(record))
            for each in record.fields:
                if inner := self._layouts.record_in(each.type):
                    visit(inner)
            if isinstance(record, Struct):
                ordered.append(record)

        for struct in structs:
            visit(struct)
        return ordered

    def build(self, struct: Struct, doc: str) -> RecordClass:
        name = symbol_name(struct.name)
        if struct.size is None:
            reason = "pages do not give a struct's layout. Generate the bindings with --headers."
            return RecordClass(name, "Opaque", doc, {"_reason_": f'"{reason}"'})
        built = self._record(struct, name, name)
        built.doc = doc
        return built

    def _record(self, record: Record, name: str, path: str) -> RecordClass:
        layout = self._layouts.of(record)
        built = RecordClass(name, record.kind.capitalize(), settings={"_size_": str(record.size)})
        if (record.align or 1) > layout.alignment:
            built.settings["_alignment_"] = str(record.align)
        if layout.packed:
            built.settings |= {"_pack_": "1", "_layout_": '"ms"'}
        if defaults := dict(_defaults(record)):
            built.settings["_defaults_"] = repr(defaults).replace("'", '"')
        for member in layout.members:
            if isinstance(member, Gap):
                built.members.append(("None", f"Padding({member.size})"))
            elif isinstance(member, BitRun):
                self._add_bits(built, member)
            else:
                self._add_field(built, member, path)
        _qualify_shadowed(built.attributes)
        return built

    def _add_bits(self, built: RecordClass, run: BitRun) -> None:
        entries = []
        for each in run.fields:
            name, start = field_name(each.name or ""), first_bit(each) - 8 * run.offset
            entries.append(f'("{name}", {self._types.stored(each.type)}, {start}, {each.bits})')
            gives, takes = self._types.gives(each.type), self._types.takes(each.type)
            built.attributes.append(Attribute(name, gives, takes, plain_text(each.text)))
        built.members.append(("None", f"_fields.BitFields({run.size}, [{', '.join(entries)}])"))

    def _add_field(self, built: RecordClass, member: Field, path: str) -> None:
        item, lengths = self._types.dimensions(member.type)
        inline = self._shapes.resolve(item)
        if isinstance(inline, InlineRecord):
            name = f"_{(member.name or f'member{len(built.members)}').strip('_')}_t"
            nested = self._record(inline, name, f"{path}.{name}")
            built.nested.append(nested)
            if member.name is None:
                built.members.append(("None", name))
                built.attributes += nested.attributes
                return
            stored, gives = name, f"{path}.{name}"
            takes = f"{gives} | Mapping[str, object]"
        else:
            stored, gives, takes = self._item(member, item, lengths)
        for length in reversed(lengths):
            stored = f"array_of({stored}, {length})"
            gives, takes = f"Array[{gives}]", f"ArrayLike[{takes}]"
        name = field_name(member.name or f"_unnamed{len(built.members)}")
        built.members.append((f'"{name}"', stored))
        built.attributes.append(Attribute(name, gives, takes, plain_text(member.text)))

    def _item(self, member: Field, item: CType, lengths: list[int]) -> tuple[str, str, str]:
        """Storage and annotations for a field's item. It takes the `lengths` that it covers."""
        shape = self._shapes.shape(item)
        if shape in (Shape.UNKNOWN, Shape.OPAQUE, Shape.VOID):
            lengths.clear()
            return f"_codecs.Bytes({member.size or 0})", "bytes", "bytes"
        if lengths and self._shapes.builtin(item) == "char":
            if member.role and member.role.kind == "string":
                return f"_codecs.Text({lengths.pop()})", "str", "str | bytes"
            return f"_codecs.Bytes({lengths.pop()})", "bytes", "bytes"
        if shape is Shape.POINTER:
            return self._pointer(member, item)
        gives, takes = self._types.gives(item), self._types.takes(item)
        if shape is Shape.CALLBACK:
            gives = union(takes, "Address")
        if shape is Shape.ADDRESS and member.role and member.role.writable:
            return f"_codecs.Pointer({self._stored(item)}, writable=True)", gives, takes
        return self._stored(item), gives, takes

    def _stored(self, ctype: CType) -> str:
        """A struct of this module goes by its bare name, since the module is still being run."""
        declared = self._shapes.target(ctype)
        is_local = isinstance(declared, Struct) and not self._types.package.lender(
            self._types.api, declared
        )
        return self._types.class_name(ctype) if is_local else self._types.stored(ctype)

    def _pointer(self, member: Field, pointer: CType) -> tuple[str, str, str]:
        role, target = member.role, self._shapes.pointee(pointer) or pointer
        is_array_of_them = isinstance(self._shapes.resolve(member.type), Array)
        gives, takes = self._types.gives(target), self._types.takes(target)
        match role.kind if role and not is_array_of_them else None:
            case "string":
                optional = "optional=True" if role and role.optional else ""
                return f"_codecs.String({optional})", "str | None", "Text"
            case "kernel_arguments":
                return (
                    "_kernel.KernelParameters()",
                    "KernelArguments | Address",
                    "KernelArgumentsLike",
                )
            case "launch_extra":
                return "_kernel.Extra()", "Address", "ArrayLike[Memory] | int | None"
            case "memory" if role and not role.writable:
                return "_codecs.Pointer(handles=True)", "Address", "Memory"
            case "in":
                stored = f"_fields.Reference(lambda: {self._stored(target)})"
                return stored, f"{gives} | None", f"{gives} | Address | None"
            case "array" if role and role.length and role.length.param:
                count = field_name(role.length.param)
                optional = ", optional=True" if role.optional else ""
                stored = f'_fields.Items(lambda: {self._stored(target)}, "{count}"{optional})'
                return stored, f"Array[{gives}]", f"ArrayLike[{takes}] | Address | None"
        writable = "" if self._shapes.is_const(target) else "writable=True"
        return f"_codecs.Pointer({writable})", "Address", "Memory"


def _defaults(record: Record) -> Iterator[tuple[str, int]]:
    for each in record.fields:
        if each.name and each.role and each.role.default is not None:
            yield field_name(each.name), each.role.default


def _qualify_shadowed(attributes: list[Attribute]) -> None:
    """In a class with a field called `bytes`, an annotation must say `builtins.bytes`."""
    names = {attribute.name for attribute in attributes}

    def qualify(found: re.Match[str]) -> str:
        if found[0] not in names:
            return found[0]
        return f"{'builtins' if found[0] in _BUILTIN_NAMES else '_api'}.{found[0]}"

    for attribute in attributes:
        attribute.gives = re.sub(r"(?<![\w.])\w+", qualify, attribute.gives)
        attribute.takes = re.sub(r"(?<![\w.])\w+", qualify, attribute.takes)
