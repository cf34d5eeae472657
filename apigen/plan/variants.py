"""Pointers to `void` whose type depends on another argument, the selector."""

from msgspec import Struct

from apigen.schema import CType, Named, Pointer

from .hints import LIST, NONE, OBJECT, STR, Hint, any_of
from .names import symbol_name
from .parameters import Parameter, Planned, Size


class Case(Struct, frozen=True):
    """The value when the selector is the enumerator `when`. Without a type it is text."""

    when: str
    type: CType | None
    repeated: bool
    hint: Hint


class Selected(Struct, frozen=True):
    selector: str
    cases: list[Case]


class OneVariant(Selected, frozen=True):
    size: Size | None
    is_input: bool


class VariantArray(Selected, frozen=True):
    """One variant for each of the `count` selectors; `sizes` is the argument with their sizes."""

    count: Size
    sizes: str | None


class VariantSize(Struct, frozen=True):
    """The size of the argument `variant`."""

    variant: str


class NextRecord(Struct, frozen=True):
    """A place in the `size` bytes of `buffer`. The first field of its `head` selects its struct."""

    head: CType
    buffer: str
    size: Size
    cases: list[Case]


Variant = OneVariant | VariantArray | VariantSize | NextRecord


def _cases(parameter: Parameter) -> list[Case]:
    cases = []
    for each in parameter.role.variants:
        ctype: CType = Pointer(Named("void")) if each.type == "address" else Named(each.type)
        when, hint = symbol_name(each.when), parameter.types.gives(ctype)
        if each.type == "text":
            cases.append(Case(when, None, False, STR))
        else:
            cases.append(Case(when, ctype, each.repeated, LIST[hint] if each.repeated else hint))
    return cases


def one(parameter: Parameter) -> Planned[Variant]:
    cases, is_input = _cases(parameter), parameter.role.kind == "variant_in"
    selector = parameter.sibling(parameter.role.selector).name
    kind = OneVariant(selector, cases, parameter.stated_size("capacity"), is_input)
    hint = any_of(*(case.hint for case in cases))
    return Planned(kind, takes=hint) if is_input else Planned(kind, gives=hint)


def array(parameter: Parameter) -> Planned[Variant]:
    role, cases = parameter.role, _cases(parameter)
    selectors = parameter.sibling(role.selector)
    sizes = parameter.sibling(role.length.param).name if role.length else None
    kind = VariantArray(selectors.name, cases, selectors.size(), sizes)
    return Planned(kind, gives=LIST[any_of(*(case.hint for case in cases))])


def size(parameter: Parameter) -> Planned[Variant]:
    return Planned(VariantSize(next(e.name for e in parameter.siblings if e.role.selector)))


def next_record(parameter: Parameter) -> Planned[Variant]:
    cases, buffer = _cases(parameter), parameter.sibling(parameter.role.within).name
    head = parameter.types.shapes.item(parameter.target)
    records = any_of(*(case.hint for case in cases), parameter.types.gives(head), NONE)
    return Planned(NextRecord(head, buffer, parameter.size(), cases), OBJECT, records)
