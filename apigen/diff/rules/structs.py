"""Structs and unions that both sides have: their size, alignment and fields."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from apigen.diagnostics import counted, listed
from apigen.schema import Array, CType, FieldPath, InlineRecord, Struct, spell, walk_fields
from apigen.support.padding import is_padding

from ..change import Change, Severity
from ..compatibility import Compatibility
from ..context import Context
from ..fields import FieldMatch, bit_range, match_fields
from .documentation import FACTS, DocumentedPair
from .rule import Place, RuleSet, Verdict, type_place
from .unions import absorbing_holders

_NAMES_SHOWN = 4


@dataclass
class StructPair:
    context: Context
    name: str
    old: Struct
    new: Struct

    @property
    def has_layouts(self) -> bool:
        return self.old.size is not None and self.new.size is not None

    @cached_property
    def fields(self) -> FieldMatch:
        return match_fields(self.context, self.old, self.new)

    @cached_property
    def moved(self) -> list[tuple[FieldPath, FieldPath]]:
        """The fields at other offsets, less those that only go along with their parent."""
        if not self.has_layouts:
            return []
        placed = [pair for pair in self.fields.kept if all(x.offset is not None for x in pair)]
        if len(placed) < len(self.fields.kept):
            self.context.skip("offsets that a source does not give, in", self.name)
        shifts = {old.path: bit_range(new).start - bit_range(old).start for old, new in placed}
        return [
            (old, new)
            for old, new in placed
            if shifts[old.path] not in (0, shifts.get(old.path.rpartition(".")[0]))
        ]

    @cached_property
    def cause(self) -> str | None:
        """A struct held by value whose own layout changed, if no field here came or went."""
        if self.fields.lost or self.fields.gained:
            return None
        for old, new in self.fields.kept:
            before = self.context.old.index.target(_element(old.field.type))
            after = self.context.new.index.target(_element(new.field.type))
            if isinstance(before, Struct) and isinstance(after, Struct):
                resized = (before.size, before.align) != (after.size, after.align)
                if resized and before.name == after.name:
                    return before.name
        return None

    @cached_property
    def absorbed_by(self) -> list[str]:
        """The structs that hide its growth at the end, as only their unions hold it."""
        grew = (self.new.size or 0) > (self.old.size or 0) and not (self.moved or self.fields.lost)
        return absorbing_holders(self.context, self.old) if grew else []

    @cached_property
    def _place(self) -> Place:
        return type_place(self.context, self.name, self.new.kind)

    def place(self) -> Place:
        return self._place


@dataclass
class FieldPair:
    """A field of both sides."""

    struct: StructPair
    old: FieldPath
    new: FieldPath

    @property
    def context(self) -> Context:
        return self.struct.context

    @cached_property
    def compatibility(self) -> Compatibility:
        old, new = self.old.field, self.new.field
        if isinstance(old.type, InlineRecord) and isinstance(new.type, InlineRecord):
            return Compatibility.SAME  # its own fields are compared one by one
        if old.bits != new.bits and self.struct.has_layouts:
            return Compatibility.BINARY
        compatibility = self.context.types.compare(old.type, new.type)
        return max(compatibility, Compatibility.SOURCE) if self._became_const else compatibility

    @property
    def _became_const(self) -> bool:
        was_const = self.context.old.index.is_const(_element(self.old.field.type))
        is_const = self.context.new.index.is_const(_element(self.new.field.type))
        return self.context.both_headers and is_const and not was_const

    def place(self) -> Place:
        return replace(self.struct.place(), path=self.old.path)


@dataclass
class LoneField:
    """A field of one side."""

    struct: StructPair
    field: FieldPath

    @property
    def context(self) -> Context:
        return self.struct.context

    def place(self) -> Place:
        return replace(self.struct.place(), path=self.field.path)


LAYOUT = RuleSet[StructPair]()
KEPT = RuleSet[FieldPair]()
LOST = RuleSet[LoneField]()
GAINED = RuleSet[LoneField]()


@LAYOUT.rule("size-changed", Severity.BREAKING, "binary")
def size_changed(pair: StructPair) -> Verdict | None:
    """A struct or union has another size. The entry lists the fields that move with it, and the
    functions that take it."""
    if pair.old.size == pair.new.size or pair.absorbed_by:
        return None
    phrases = [f"goes from {pair.old.size} to {pair.new.size} bytes"]
    if lost := pair.fields.lost:
        phrases.append(f"loses {counted(len(lost), 'field')}")
    if gained := pair.fields.gained:
        phrases.append(f"gains {listed([field.path for field in gained], _NAMES_SHOWN)}")
    if _reserved_bits(pair.new) > _reserved_bits(pair.old):
        phrases.append("reserves more space")
    phrases.append(_moves(pair) if pair.moved else "no field moves")
    if pair.cause:
        phrases.append(f"it holds a {pair.cause}")
    moves = [f"{old.path}: {_position(old)} -> {_position(new)}" for old, new in pair.moved]
    return Verdict("; ".join(phrases), details=moves if len(moves) > 1 else [], cause=pair.cause)


@LAYOUT.rule("grew-in-union", Severity.NOTE)
def grew_in_union(pair: StructPair) -> str | None:
    """A struct grows at its end, but the library meets it only in unions, inside structs
    whose size stays the same."""
    if not pair.absorbed_by:
        return None
    sizes = f"goes from {pair.old.size} to {pair.new.size} bytes"
    return f"{sizes}, which the union in {listed(pair.absorbed_by)} has room for"


@LAYOUT.rule("alignment-changed", Severity.BREAKING, "binary")
def alignment_changed(pair: StructPair) -> Verdict | None:
    """A struct or union must lie at other addresses."""
    old, new = pair.old.align, pair.new.align
    if old is None or new is None or old == new or pair.absorbed_by:
        return None
    return Verdict(f"changes its alignment from {old} to {new} bytes", cause=pair.cause)


@KEPT.rule("field-moved", Severity.BREAKING, "binary")
def field_moved(pair: FieldPair) -> str | None:
    """A field has another offset in a struct of the same size: old code reads the wrong bytes."""
    struct = pair.struct
    if struct.old.size != struct.new.size or (pair.old, pair.new) not in struct.moved:
        return None
    return f"moves {_move(pair.old, pair.new)}"


@KEPT.rule("field-type-changed", Severity.BREAKING, "both")
def field_type_changed(pair: FieldPair) -> Verdict | None:
    """A field has another type, array length or bit width, or is now `const`."""
    if not pair.compatibility.breaks:
        return None
    old, new = _type(pair.old), _type(pair.new)
    message = f"has other fields in its {old}" if old == new else f"goes from {old} to {new}"
    return Verdict(message, pair.compatibility.breaks)


@KEPT.rule("field-renamed", Severity.BREAKING, "source")
def field_renamed(pair: FieldPair) -> str | None:
    """A field has a new name, at the same offset and with the same type."""
    renamed = pair.struct.has_layouts and pair.old.path != pair.new.path
    return f"is renamed to {pair.new.path}" if renamed else None


@LOST.rule("field-removed", Severity.BREAKING, "both")
def field_removed(lone: LoneField) -> str:
    """A field is gone, or has become reserved space."""
    return "is removed"


@GAINED.rule("reserved-space-used", Severity.NOTE)
def reserved_space_used(lone: LoneField) -> str | None:
    """A new field lies in what was a `reserved` or `pad` field, and nothing else moves."""
    pair, bits = lone.struct, bit_range(lone.field)
    if pair.old.size != pair.new.size or pair.moved or not bits:
        return None
    for old in walk_fields(pair.old.fields):
        if is_padding(old.path) and bits.start in bit_range(old):
            return f"is added, in reserved space ({old.path})"
    return None


@GAINED.rule("field-added", Severity.ADDITION)
def field_added(lone: LoneField) -> str:
    """A field is new. If that changes the layout, the struct has a breaking entry too."""
    return "is added"


def _element(ctype: CType) -> CType:
    return _element(ctype.of) if isinstance(ctype, Array) else ctype


def _reserved_bits(struct: Struct) -> int:
    return sum(len(bit_range(each)) for each in walk_fields(struct.fields) if is_padding(each.path))


def _position(field: FieldPath) -> str:
    return f"{field.offset}" + (f" bit {field.field.bit_offset}" if field.field.bits else "")


def _type(field: FieldPath) -> str:
    return spell(field.field.type) + (f" : {field.field.bits}" if field.field.bits else "")


def _move(old: FieldPath, new: FieldPath) -> str:
    return f"from offset {_position(old)} to {_position(new)}"


def _moves(pair: StructPair) -> str:
    old, new = pair.moved[0]
    first = _move(old, new)
    if len(pair.moved) == 1:
        return f"{old.path} moves {first}"
    return f"{len(pair.moved)} fields move, starting with {old.path} ({first})"


def changes(pair: StructPair) -> Iterator[Change]:
    if pair.has_layouts:
        yield from LAYOUT.each(pair)
    for old, new in pair.fields.kept:
        field = FieldPair(pair, old, new)
        if field.compatibility is Compatibility.UNKNOWN:
            pair.context.skip_type(f"{pair.name}.{old.path}")
        yield from KEPT.each(field)
        yield from FACTS.each(DocumentedPair(pair.context, old.field, new.field, field.place))
    for lost in pair.fields.lost:
        yield from LOST.first(LoneField(pair, lost))
    for gained in pair.fields.gained:
        yield from GAINED.first(LoneField(pair, gained))
