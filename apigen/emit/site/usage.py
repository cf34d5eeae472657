"""Back-links: where each type is used, and which functions return each status."""

from collections import defaultdict
from collections.abc import Iterator

from apigen.schema import (
    Constant,
    CType,
    Function,
    FunctionType,
    InlineRecord,
    Named,
    Struct,
    Typedef,
    walk_type,
)

from .catalog import Catalog, Target, handle_tag
from .outline import Entry

_ALIASES = "Other names"
_TAKEN = "Taken by"
_RETURNED = "Returned by"
_HELD = "Held by"
_TYPEDEFS = "Used by types"
_CONSTANTS = "Constants"
_RELATIONS = (_ALIASES, _TAKEN, _RETURNED, _HELD, _TYPEDEFS, _CONSTANTS)


class Usage:
    """The uses within one release, across its APIs."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        # The inner dictionaries are ordered sets.
        self._users: dict[tuple[Target, str], dict[Entry, None]] = defaultdict(dict)
        handles: dict[str | None, list[Entry]] = defaultdict(list)
        for entry in catalog.entries.values():
            for relation, name in self._mentions(entry):
                target = catalog.symbol(name, entry.api)
                if target and target.path != entry.path:
                    self._users[target, relation][entry] = None
            handles[handle_tag(entry)].append(entry)
        self._handles = handles

    def of(self, entry: Entry) -> list[tuple[str, list[Entry]]]:
        """The symbols that use one, under a heading for each way of using it."""
        found = ((each, self._users.get((Target(entry.path), each))) for each in _RELATIONS[1:])
        return [(relation, list(users)) for relation, users in found if users]

    def aliases(self, entry: Entry) -> list[Entry]:
        """The other names of a type: its typedefs, and handles to the same struct."""
        tag = handle_tag(entry)
        twins = [each for each in self._handles[tag] if each is not entry] if tag else []
        return [*self._users.get((Target(entry.path), _ALIASES), ()), *twins]

    def returning(self, enum: Entry, status: str) -> list[Entry]:
        """The functions that are documented to return an enumerator."""
        return list(self._users.get((Target(enum.path, status), _RETURNED), ()))

    def is_status(self, entry: Entry) -> bool:
        """Whether this is an enum that functions return, as they do `CUresult`."""
        return entry.kind == "enum" and (Target(entry.path), _RETURNED) in self._users

    def _mentions(self, entry: Entry) -> Iterator[tuple[str, str]]:
        for relation, ctype in _types_in(entry):
            yield from ((relation, name) for name in self._names(ctype, entry.api))
        if isinstance(entry.symbol, Function):
            for function in (entry.symbol, *entry.symbol.overloads):
                yield from ((_RETURNED, value.name) for value in function.return_values)

    def _names(self, ctype: CType, api: str) -> Iterator[str]:
        """The names in a type, and those that they are typedefs of."""
        types = self._catalog.outlines[api].types
        for part in walk_type(ctype):
            if isinstance(part, Named):
                steps = [part, *(typedef.type for typedef in types.typedef_chain(part))]
                yield from (step.name for step in steps if isinstance(step, Named))


def _types_in(entry: Entry) -> Iterator[tuple[str, CType]]:
    match entry.symbol:
        case Function() as first:
            for function in (first, *first.overloads):
                yield _TAKEN, FunctionType(Named("void"), function.params)
                yield _RETURNED, function.returns
        case Struct() as struct:
            yield _HELD, InlineRecord(struct.kind, struct.fields)
        case Typedef(type=ctype) if not handle_tag(entry):
            yield _ALIASES if isinstance(ctype, Named) else _TYPEDEFS, ctype
        case Constant(type=ctype) if ctype is not None:
            yield _CONSTANTS, ctype
