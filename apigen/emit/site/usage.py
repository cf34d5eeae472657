"""Back-links: where each type is used, and which functions return each status."""

from collections import defaultdict
from collections.abc import Iterator

from apigen.schema import Function, Named, Typedef
from apigen.schema.index import definition

from .catalog import Catalog, Target
from .outline import Entry

_ALIASES = "Other names"
_TAKEN = "Taken by"
_RETURNED = "Returned by"
_HELD = "Held by"
_TYPEDEFS = "Used by types"
_CONSTANTS = "Constants"
_RELATIONS = (_TAKEN, _RETURNED, _HELD, _TYPEDEFS, _CONSTANTS)
_BY_KIND = {"typedef": _TYPEDEFS, "constant": _CONSTANTS}


class Usage:
    """The uses within one release, across its APIs."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        # The inner dictionaries are ordered sets.
        self._users: dict[tuple[Target, str], dict[Entry, None]] = defaultdict(dict)
        self._handles: dict[str | None, list[Entry]] = defaultdict(list)
        for entry in catalog.entries.values():
            for relation, name in self._mentions(entry):
                target = catalog.symbol(name, entry.api)
                if target and target.path != entry.path:
                    self._users[target, relation][entry] = None
            self._handles[entry.handle_tag].append(entry)

    def of(self, entry: Entry) -> list[tuple[str, list[Entry]]]:
        """The symbols that use one, under a heading for each way of using it."""
        found = ((each, self._users.get((Target(entry.path), each))) for each in _RELATIONS)
        return [(relation, list(users)) for relation, users in found if users]

    def aliases(self, entry: Entry) -> list[Entry]:
        """The other names of a type: its typedefs, and handles to the same struct."""
        tag = entry.handle_tag
        twins = [each for each in self._handles[tag] if each is not entry] if tag else []
        return [*self._users.get((Target(entry.path), _ALIASES), ()), *twins]

    def returning(self, enum: Entry, status: str) -> list[Entry]:
        """The functions that are documented to return an enumerator."""
        return list(self._users.get((Target(enum.path, status), _RETURNED), ()))

    def is_status(self, entry: Entry) -> bool:
        """Whether this is an enum that functions return, as they do `CUresult`."""
        return entry.kind == "enum" and (Target(entry.path), _RETURNED) in self._users

    def _mentions(self, entry: Entry) -> Iterator[tuple[str, str]]:
        names_in, symbol = self._catalog.outlines[entry.api].types.names_in, entry.symbol
        match symbol:
            case Function():
                for each in (symbol, *symbol.overloads):
                    for param in each.params:
                        yield from ((_TAKEN, name) for name in names_in(param.type))
                    statuses = (value.name for value in each.return_values)
                    yield from ((_RETURNED, name) for name in (*names_in(each.returns), *statuses))
            case _ if not entry.handle_tag:
                ctype = definition(symbol)
                is_alias = isinstance(symbol, Typedef) and isinstance(ctype, Named)
                relation = _ALIASES if is_alias else _BY_KIND.get(entry.kind, _HELD)
                yield from ((relation, name) for name in names_in(ctype))
