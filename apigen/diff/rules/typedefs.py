"""Type names that both sides have, other than for two structs: typedefs, callbacks and enums."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from apigen.schema import (
    BUILTINS,
    CType,
    Declaration,
    Enum,
    FunctionType,
    Named,
    Pointer,
    Struct,
    Typedef,
    spell,
)

from ..change import Change, Severity
from ..compared_api import ComparedApi, kind_of
from ..compatibility import Compatibility
from ..context import Context
from ..signature import SignatureChange
from .rule import Place, RuleSet, Verdict, type_place


@dataclass
class TypePair:
    context: Context
    old: Declaration
    new: Declaration

    @cached_property
    def compatibility(self) -> Compatibility:
        if isinstance(self.old, Typedef) and isinstance(self.new, Typedef):
            return self.context.types.compare(self.old.type, self.new.type)
        if isinstance(self.old, Enum) and isinstance(self.new, Enum):
            return Compatibility.SAME  # their members are compared one by one
        if self.became_opaque:
            return Compatibility.SOURCE
        return self.context.types.compare_definitions(Named(self.old.name), Named(self.new.name))

    @property
    def became_opaque(self) -> bool:
        """Whether headers once gave a struct's fields, and now only name it."""
        if not (self.context.both_headers and isinstance(self.old, Struct)):
            return False
        now = self.context.new.index.resolve(Named(self.new.name))
        return now == Named(self.old.tag or "", keyword=self.old.kind)

    @cached_property
    def callback(self) -> SignatureChange | None:
        match _pointee(self.context.old, self.old), _pointee(self.context.new, self.new):
            case FunctionType() as old, FunctionType() as new:
                return SignatureChange(self.context.types, old, new)
        return None

    def place(self) -> Place:
        place = type_place(self.context, self.old.name, kind_of(self.old))
        if self.callback and isinstance(self.old, Typedef) and isinstance(self.new, Typedef):
            place.old = f"typedef {spell(self.old.type, self.old.name)}"
            place.new = f"typedef {spell(self.new.type, self.new.name)}"
        return place


TYPE = RuleSet[TypePair]()


@TYPE.rule("callback-changed", Severity.BREAKING, "both")
def callback_changed(pair: TypePair) -> Verdict | None:
    """The library calls a callback with other arguments, or expects another result."""
    if pair.callback and pair.callback.compatibility.breaks and pair.compatibility.breaks:
        return Verdict(pair.callback.describe(), pair.compatibility.breaks)
    if pair.callback and pair.callback.reordered:
        return Verdict(pair.callback.describe_order())
    return None


@TYPE.rule("enum-size-changed", Severity.BREAKING, "binary")
def enum_size_changed(pair: TypePair) -> str | None:
    """An enum's values need an integer of another width."""
    if not (isinstance(pair.old, Enum) and isinstance(pair.new, Enum)):
        return None
    old, new = (BUILTINS.get(enum.underlying or "") for enum in (pair.old, pair.new))
    return f"goes from {old} to {new} bytes" if old and new and old != new else None


@TYPE.rule("typedef-changed", Severity.BREAKING, "both")
def typedef_changed(pair: TypePair) -> Verdict | None:
    """A type's name stands for another type. The entry lists the functions that take it."""
    if not pair.compatibility.breaks:
        return None
    if pair.became_opaque:
        return Verdict("becomes opaque: its fields and its size are no longer declared", "source")
    old, new = _meaning(pair.context.old, pair.old), _meaning(pair.context.new, pair.new)
    # A handle is the same pointer whatever its opaque struct is called.
    sides = (pair.context.old, pair.old), (pair.context.new, pair.new)
    handles = all(side.index.handle_tag(Named(each.name)) for side, each in sides)
    return Verdict(f"goes from {old} to {new}", "source" if handles else pair.compatibility.breaks)


def _pointee(side: ComparedApi, declaration: Declaration) -> CType | None:
    """What a typedef points to; a typedef of a function type counts as pointing to it."""
    if not isinstance(declaration, Typedef):
        return None
    resolved = side.index.resolve(declaration.type)
    if isinstance(resolved, Pointer):
        return side.index.resolve(resolved.to)
    return resolved if isinstance(resolved, FunctionType) else None


def _meaning(side: ComparedApi, declaration: Declaration) -> str:
    if isinstance(declaration, Typedef):
        return spell(side.index.resolve(declaration.type))
    return f"{kind_of(declaration)} {declaration.tag or declaration.name}"


def changes(context: Context, old: Declaration, new: Declaration) -> Iterator[Change]:
    pair = TypePair(context, old, new)
    if pair.compatibility is Compatibility.UNKNOWN:
        context.skip_type(old.name)
    yield from TYPE.first(pair)
