"""One C parameter's share of a generated function: what it takes, passes and returns."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from apigen.emit.python_source import python_name, union
from apigen.schema import CType, Function, Length, Named, Param, Role, Shape, Variant

from .layout import Layouts
from .package import HELPERS, symbol_name
from .types import NUMBERS, Types

# The longest text that a variant may hold, with its NUL.
_VARIANT_TEXT = 1024


@dataclass
class Share:
    """`takes` and `gives` are annotations, where the parameter is an input or an output.

    `argument` is what C gets, after the statement `setup`; `output` is what Python gets back.
    """

    name: str
    argument: str
    takes: str | None = None
    default: str | None = None
    setup: str | None = None
    output: str | None = None
    gives: str | None = None
    is_length: bool = False
    variants: dict[str, tuple[str, str]] = field(default_factory=dict)


def parameter_names(function: Function) -> list[str]:
    names: list[str] = []
    for index, param in enumerate(function.params):
        names.append(python_name(param.name or f"arg{index}", (*HELPERS, *names)))
    return names


def by_value(types: Types, layouts: Layouts, name: str, param: Param) -> tuple[str, str] | None:
    """The converter call and the annotation for anything but a data pointer."""
    both, ctype = f'{name}, "{name}"', param.type
    match types.shapes.shape(ctype):
        case shape if shape in NUMBERS:
            converted = f"_in.{types.builtin(ctype).converter}({both})"
        case Shape.HANDLE if param.role and param.role.also:
            also = Named(param.role.also)
            converted = f"_in.handle({both}, {types.stored(ctype)}, {types.stored(also)})"
            return converted, union(types.gives(ctype), types.takes(also))
        case Shape.HANDLE:
            converted = f"_in.handle({both}, {types.stored(ctype)})"
        case Shape.RECORD:
            converter = "by_value" if layouts.passes_as_is(ctype) else "in_registers"
            converted = f"_composite.{converter}({both}, {types.stored(ctype)})"
        case Shape.CALLBACK if types.callback(ctype):
            converted = f"_composite.callback({both}, {types.stored(ctype)})"
        case _:
            return None
    return converted, types.takes(ctype)


def from_c(types: Types, expression: str, ctype: CType) -> tuple[str, str]:
    """The expression and the annotation for a scalar that ctypes has read."""
    if types.is_text(ctype):
        return f"_text.decode({expression})", "str"
    match types.shapes.shape(ctype):
        case Shape.ENUM | Shape.ADDRESS:
            expression = f"{types.stored(ctype)}({expression})"
        case Shape.POINTER | Shape.CALLBACK:
            expression = f"_handles.Address({expression} or 0)"
    return expression, types.gives(ctype)


def holder(types: Types, ctype: CType) -> str:
    """The ctypes class that C writes a value of this type into."""
    match types.shapes.shape(ctype):
        case Shape.HANDLE | Shape.RECORD:
            return types.stored(ctype)
        case Shape.ADDRESS:
            return "ctypes.c_uint64"
        case shape if shape in NUMBERS:
            return f"ctypes.{types.builtin(ctype).ctype}"
    return "ctypes.c_char_p" if types.is_text(ctype) else "ctypes.c_void_p"


class Sharer:
    """Works out the share of each of one function's parameters, by its role."""

    def __init__(self, types: Types, layouts: Layouts, function: Function) -> None:
        self._layouts = layouts
        self._types, self._shapes, self._function = types, types.shapes, function
        names = parameter_names(function)
        self._params = list(zip(names, function.params, strict=True))
        self._by_c_name = {param.name: (name, param) for name, param in self._params}
        self._lengths: dict[str, str] = {}

    def shares(self) -> list[Share]:
        shares = [self._share(name, param) for name, param in self._params]
        for share in shares:
            if converter := self._lengths.get(share.name):
                share.setup = f'{share.name} = _in.{converter}({share.name}, "{share.name}")'
                share.is_length = True
        return shares

    def _share(self, name: str, param: Param) -> Share:
        role = param.role or Role("unsure", writable=True)
        if (converted := by_value(self._types, self._layouts, name, param)) is not None:
            share = Share(name, *converted)
        else:
            target = self._shapes.pointee(param.type) or param.type
            builder = getattr(self, f"_{role.kind}", self._memory)
            is_address = self._shapes.shape(param.type) is Shape.ADDRESS
            share = (self._address if is_address else builder)(name, role, target)
        if role.retained:
            share.setup, share.argument = f"{name} = {share.argument}", name
        if role.default is not None and share.takes:
            takes_zero = self._shapes.shape(param.type) in (*NUMBERS, Shape.HANDLE)
            is_null = not role.default and not takes_zero
            share.default = "None" if is_null else str(role.default)
            share.takes = (
                union(share.takes, "None") if is_null and role.kind == "in" else share.takes
            )
        return share

    def _count(self, c_name: str | None, converter: str = "count") -> str:
        """The expression for a length. "capacity" is the stricter converter, and sorts first."""
        name, param = self._by_c_name[c_name]
        if self._shapes.shape(param.type) is not Shape.POINTER:
            self._lengths[name] = min(converter, self._lengths.get(name, converter))
            return name
        return f"{name}[0]" if param.role and param.role.kind == "inout" else f"{name}.value"

    def _length(self, length: Length | None, converter: str = "count") -> str:
        if length is None or length.param is None:
            return str(length.plus if length else 0)
        text = self._count(length.param, converter)
        text += f" * {length.times}" if length.times != 1 else ""
        text += f" {'-' if length.plus < 0 else '+'} {abs(length.plus)}" if length.plus else ""
        if length.rows:
            return f"_in.block({text}, {self._count(length.rows)}, {self._count(length.pitch)})"
        return text

    def _sized(self, name: str, role: Role) -> str:
        return f'{name}, "{name}"' + (f", {self._length(role.length)}" if role.length else "")

    def _address(self, name: str, role: Role, target: CType) -> Share:
        converter, takes = ("device", "DeviceMemory") if role.device else ("unified", "Memory")
        writable = ", writable=True" if role.writable else ""
        return Share(name, f"_in.{converter}({self._sized(name, role)}{writable})", takes)

    def _memory(self, name: str, role: Role, target: CType) -> Share:
        converter = "writable" if role.writable else "readable" if role.length else "anything"
        return Share(name, f"_in.{converter}({self._sized(name, role)})", "Memory")

    def _image(self, name: str, role: Role, target: CType) -> Share:
        return Share(name, f"_in.image({self._sized(name, role)})", "str | Memory")

    def _string(self, name: str, role: Role, target: CType) -> Share:
        return Share(name, f'_in.string({name}, "{name}")', "Text")

    def _kernel_arguments(self, name: str, role: Role, target: CType) -> Share:
        return Share(name, f'_kernel.packed({name}, "{name}")', "KernelArgumentsLike")

    def _in(self, name: str, role: Role, target: CType) -> Share:
        takes = self._types.takes(target)
        argument = f'_composite.reference({name}, "{name}", {self._types.stored(target)})'
        return Share(name, argument, union(takes, "None") if role.optional else takes)

    def _inout(self, name: str, role: Role, target: CType) -> Share:
        takes, gives = self._types.takes(target), self._types.gives(target)
        maker = "reference" if role.optional else "cell"
        setup = f'{name} = _composite.{maker}({name}, "{name}", {self._types.stored(target)})'
        if role.optional:
            output = f"{name} and {name}[0]"
            return Share(name, name, f"{takes} | None", None, setup, output, f"{gives} | None")
        return Share(name, name, takes, None, setup, f"{name}[0]", gives, is_length=True)

    def _out(self, name: str, role: Role, target: CType) -> Share:
        if self._shapes.shape(target) in (Shape.HANDLE, Shape.RECORD):
            output, gives = name, self._types.gives(target)
        elif self._shapes.shape(target) is Shape.VOID:  # a `void *` that is meant as `void **`
            output, gives = f"_handles.Address({name}.value or 0)", "Address"
        else:
            output, gives = from_c(self._types, f"{name}.value", target)
        setup = f"{name} = {holder(self._types, target)}()"
        return Share(name, f"ctypes.byref({name})", None, None, setup, output, gives)

    def _fill_count(self, name: str, role: Role, target: CType) -> Share:
        return Share(name, f"ctypes.byref({name})", setup=self._out(name, role, target).setup)

    def _launch_extra(self, name: str, role: Role, target: CType) -> Share:
        return Share(name, f'_kernel.extra({name}, "{name}")', "ArrayLike[Memory] | int | None")

    def _array(self, name: str, role: Role, target: CType) -> Share:
        is_option = self._shapes.shape(target) is Shape.POINTER and not role.sizes
        item = "_composite.OPTION" if is_option else self._types.stored(target)
        start = f'{name}, "{name}", {item}, {self._length(role.length)}'
        if role.sizes:
            writable = ", writable=True" if role.writable else ""
            argument = f"_composite.blocks({start}, {self._by_c_name[role.sizes][0]}{writable})"
        else:
            argument = f"_composite.array({start}{', optional=True' if role.optional else ''})"
        return Share(name, argument, f"ArrayLike[{self._types.takes(target)}] | None")

    def _out_array(self, name: str, role: Role, target: CType) -> Share:
        length = self._length(role.length, "capacity")
        if self._shapes.builtin(target) == "char":
            setup = f"{name} = ctypes.create_string_buffer({length})"
            return Share(name, name, None, None, setup, f"{name}.raw", "bytes")
        counted_by = role.length.param if role.kind == "fill" and role.length else role.filled
        used = f", {self._count(counted_by)}" if counted_by else ""
        setup = f"{name} = _composite.room({self._types.stored(target)}, {length})"
        output, gives = f"_composite.filled({name}{used})", f"list[{self._types.gives(target)}]"
        return Share(name, name, None, None, setup, output, gives)

    _fill = _out_array

    def _string_buffer(self, name: str, role: Role, target: CType) -> Share:
        setup = f"{name} = ctypes.create_string_buffer({self._length(role.length, 'capacity')} + 1)"
        return Share(name, name, None, None, setup, f"_text.decode({name}.value)", "str")

    def _borrowed_array(self, name: str, role: Role, target: CType) -> Share:
        item = self._shapes.pointee(target) or target
        share = self._out(name, role, target)
        length = self._length(role.length)
        share.output = f"_composite.borrowed({name}, {self._types.stored(item)}, {length})"
        share.gives = f"list[{self._types.gives(item)}]"
        return share

    def _table(self) -> str:
        return f'"{self._function.name}", {variants_name(self._function)}'

    def _variant_out(self, name: str, role: Role, target: CType) -> Share:
        selector = self._by_c_name[role.selector][0]
        size = f", {self._length(role.length, 'capacity')}" if role.length else ""
        cell = f'_variants.cell({self._table()}, {selector}, "{selector}"{size})'
        variants = {symbol_name(each.when): self._variant(each) for each in role.variants}
        gives = union(*(annotation for _, annotation in variants.values())) or "object"
        return Share(
            name, name, None, None, f"{name} = {cell}", f"{name}.get()", gives, variants=variants
        )

    def _variant_in(self, name: str, role: Role, target: CType) -> Share:
        share = self._variant_out(name, role, target)
        setup = f'{share.setup}.set({name}, "{name}")'
        return Share(name, name, share.gives, setup=setup, variants=share.variants)

    def _variant_array(self, name: str, role: Role, target: CType) -> Share:
        share = self._variant_out(name, replace(role, length=None), target)
        selector, selectors = self._by_c_name[role.selector]
        sizes = f", {self._by_c_name[role.length.param][0]}" if role.length else ""
        share.setup = f'{name} = _variants.cells({self._table()}, {selector}, "{selector}"{sizes})'
        count = self._length(selectors.role.length if selectors.role else None)
        share.output = f"{name}.get()[: {count}]"
        share.gives = f"list[{share.gives}]"
        return share

    def _variant_size(self, name: str, role: Role, target: CType) -> Share:
        variant = next(each for each, param in self._params if param.role and param.role.selector)
        return Share(name, f"ctypes.byref({variant}.size)")

    def _variant(self, variant: Variant) -> tuple[str, str]:
        if variant.type == "text":
            return f"_codecs.Text({_VARIANT_TEXT})", "str"
        ctype = self._types.named(variant.type)
        stored, gives = self._types.stored(ctype), self._types.gives(ctype)
        return (
            (f"_variants.Repeated({stored})", f"list[{gives}]")
            if variant.repeated
            else (stored, gives)
        )


def variants_name(function: Function) -> str:
    return f"_{function.name}_types"
