"""Whether a struct's growth stays inside the unions that hold it."""

from collections.abc import Iterator

from apigen.schema import CType, InlineRecord, Named, Struct, Typedef, walk_type
from apigen.schema.index import definition

from ..compared_api import ComparedApi
from ..context import Context


def absorbing_holders(context: Context, struct: Struct) -> list[str]:
    """The structs whose unions have room for it; none if the library meets it in any other way."""
    holders = []
    users = context.old.index.dependents(struct.name)
    for symbol in context.old.api.symbols():
        if isinstance(symbol, Typedef) and struct.name in _callback_data(symbol):
            return []
        if symbol.name not in users:
            continue
        is_alias = isinstance(symbol, Typedef) and _is(context.old, symbol.type, struct)
        uses = sum(_is(context.old, part, struct) for part in walk_type(definition(symbol)))
        if is_alias or not uses:
            continue
        heir = context.new.index.target(Named(symbol.name))
        if not (isinstance(symbol, Struct) and isinstance(heir, Struct)):
            return []
        before, after = (
            list(_unions_of(side, holder, struct))
            for side, holder in ((context.old, symbol), (context.new, heir))
        )
        if len(before) < uses or not set(before) <= set(after) or symbol.size != heir.size:
            return []
        holders.append(symbol.name)
    return holders


def _callback_data(callback: Typedef) -> Iterator[str | None]:
    """The structs that the library hands to a callback behind a `void *`."""
    for case in callback.dispatch.cases if callback.dispatch else ():
        yield from (case.data, *case.data_by_id.values())


def _is(side: ComparedApi, ctype: CType, struct: Struct) -> bool:
    target = side.index.target(ctype)
    return target is not None and target.name == struct.name


def _unions_of(
    side: ComparedApi, record: Struct | InlineRecord, struct: Struct, offset: int = 0
) -> Iterator[int]:
    """The offset of each union of which the struct is a member."""
    for field in record.fields:
        if isinstance(field.type, InlineRecord):
            yield from _unions_of(side, field.type, struct, offset + (field.offset or 0))
        elif record.kind == "union" and _is(side, field.type, struct):
            yield offset
