"""A struct's memory: the rows of its table, with padding, and the picture of its bytes.

Positions are counted in bits here, so that bit-fields need no case of their own.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from apigen.diagnostics import counted
from apigen.schema import Field, InlineRecord, Struct

_COLOURS = 6


@dataclass
class Row:
    """A field, or padding where `field` is None. `start` and `length` are None if unknown."""

    field: Field | None
    start: int | None
    length: int | None
    depth: int
    anchor: str = ""
    colour: int = 0
    overlaid: bool = False  # somewhere inside a union

    @property
    def offset(self) -> str | None:
        """In bytes, and as `byte:bit` within one."""
        if self.start is None:
            return None
        byte, bit = divmod(self.start, 8)
        return f"{byte}:{bit}" if bit else str(byte)

    @property
    def size(self) -> str | None:
        if self.length is None:
            return None
        if self.length % 8 or (self.field and self.field.bits):
            return counted(self.length, "bit")
        return str(self.length // 8)

    @property
    def label(self) -> str:
        if self.field is None:
            return "padding"
        inline = self.field.type.kind if isinstance(self.field.type, InlineRecord) else None
        return self.field.name or inline or "unnamed"


class Cell(NamedTuple):
    """The part of a row that falls on one line of a picture; `share` is a percentage."""

    row: Row
    share: float
    labelled: bool


class Line(NamedTuple):
    """`folded` is set on a line that stands for many, all inside one field."""

    offset: int
    cells: list[Cell]
    folded: bool = False


class Picture(NamedTuple):
    """A struct is lines of `width` bytes. A union is a line for each member, to scale."""

    name: str
    union: bool
    width: int
    lines: list[Line]


class Layout:
    """`padding` counts the bytes that are in no field, and is None when the layout is unknown."""

    def __init__(self, struct: Struct) -> None:
        whole = InlineRecord(struct.kind, struct.fields, struct.size)
        self.rows = list(_rows(whole, 0, 0, "", overlaid=False))
        self._mark_fields()
        known = struct.size is not None and all(
            row.start is not None and row.length is not None for row in self.rows
        )
        gaps = (row.length or 0 for row in self.rows if not (row.field or row.overlaid))
        self.padding = sum(gaps) // 8 if known else None
        self.pictures = list(self._pictures(struct)) if known and struct.size else []

    def _mark_fields(self) -> None:
        seen = set()
        for number, row in enumerate(row for row in self.rows if row.field):
            row.colour = number % _COLOURS
            if row.anchor in seen:  # a page may print a field twice
                row.anchor = ""
            seen.add(row.anchor)

    def _pictures(self, struct: Struct) -> Iterator[Picture]:
        top = [row for row in self.rows if row.depth == 0]
        size = struct.size or 0
        yield _union("", top, size) if struct.kind == "union" else _struct(top, size)
        members: list[Row] = []
        nested = []
        for row in self.rows:
            if row.depth == 0:
                members = []
                nested.append((row, members))
            elif row.depth == 1:
                members.append(row)
        for row, members in nested:
            match row.field:
                case Field(name=name, type=InlineRecord(kind="union"), size=int(size)) if size:
                    yield _union(name or "", members, size)


def _rows(
    record: InlineRecord, base: int | None, depth: int, prefix: str, *, overlaid: bool
) -> Iterator[Row]:
    end = base  # of the fields so far
    for field in record.fields:
        start = None
        if base is not None and field.offset is not None:
            start = base + field.offset * 8 + field.bit_offset
        length = field.bits if field.size is None or field.bits is not None else field.size * 8
        yield from _padding(end, start, depth, overlaid)
        yield Row(field, start, length, depth, prefix + field.name if field.name else "")
        if isinstance(field.type, InlineRecord):
            inner = f"{prefix}{field.name}." if field.name else prefix
            shared = overlaid or record.kind == "union"
            yield from _rows(field.type, start, depth + 1, inner, overlaid=shared)
        end = None if start is None or length is None else max(end or 0, start + length)
    if base is not None and record.size is not None:
        yield from _padding(end, base + record.size * 8, depth, overlaid)


def _padding(start: int | None, end: int | None, depth: int, overlaid: bool) -> Iterator[Row]:
    if start is not None and end is not None and end > start:
        yield Row(None, start, end - start, depth, overlaid=overlaid)


def _union(name: str, rows: list[Row], size: int) -> Picture:
    lines = [
        Line((row.start or 0) // 8, [Cell(row, _share(row.length or 0, size * 8), True)])
        for row in rows
        if row.field
    ]
    return Picture(name, True, size, lines)


def _struct(rows: list[Row], size: int) -> Picture:
    width = 8 if size <= 48 else 16
    lines: list[Line] = []
    for row in rows:
        pieces = list(_pieces(row.start or 0, row.length or 0, width * 8))
        widest = max(pieces, key=lambda piece: piece[1], default=None)
        for piece in pieces:
            start, length = piece
            if start % (width * 8) == 0 or not lines:
                lines.append(Line(start // 8, [], folded=length > width * 8))
            lines[-1].cells.append(Cell(row, _share(length, width * 8), piece is widest))
    return Picture("", False, width, lines)


def _pieces(start: int, length: int, width: int) -> Iterator[tuple[int, int]]:
    """A span cut at the ends of lines: the rest of a line, all the whole lines, and a tail."""
    head = min(-start % width, length)
    tail = (length - head) % width
    for piece in (head, length - head - tail, tail):
        if piece:
            yield start, piece
            start += piece


def _share(part: int, whole: int) -> float:
    return round(100 * min(part, whole) / whole, 3)
