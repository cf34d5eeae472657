"""Typedefs that nothing is bound from, such as `PFN_*`, which come and go by the hundred."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from apigen.diagnostics import counted, listed
from apigen.schema import Api

from .change import Change


def fold(changes: Iterable[Change], old: Api, new: Api) -> Iterator[Change]:
    """One change for all that are removed with one prefix, and one for all that are added."""
    headers = {each.name: each.header for api in (old, new) for each in api.unbound_typedefs}
    families = defaultdict(list)
    for change in changes:
        if change.symbol not in headers:
            yield change
        elif change.rule in ("added", "removed"):
            families["".join(change.symbol.partition("_")[:2]), change.rule].append(change)
        else:  # no library knows these names, so no binary depends on what they mean
            yield replace(change, breaks=change.breaks and "source")
    for (prefix, rule), (first, *rest) in families.items():
        if not rest:
            yield first
            continue
        names = sorted(change.symbol for change in (first, *rest))
        files = listed(list(dict.fromkeys(headers[each.symbol] or "" for each in (first, *rest))))
        message = f"has {counted(len(names), 'name')} {rule} in {files}, such as {first.symbol}"
        yield replace(first, symbol=f"{prefix}*", message=message, aliases=names)
