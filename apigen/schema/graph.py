"""Which of an API's declarations are built on which."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property

from .index import definition, walk_type
from .model import Api, Constant
from .shapes import Shapes
from .types import CType, Named


class TypeGraph(Shapes):
    """Leads from each function and type to the types that its definition names."""

    def __init__(self, api: Api) -> None:
        super().__init__(api)
        self._api = api

    def names_in(self, ctype: CType) -> Iterator[str]:
        """The names in a type, and those that they are typedefs of."""
        for part in walk_type(ctype):
            steps = [part, *(typedef.type for typedef in self.typedef_chain(part))]
            yield from (step.name for step in steps if isinstance(step, Named))

    def dependents(self, name: str) -> set[str]:
        """The types and functions that hold, point to or take a type, however indirectly."""
        return _reached([name], self._users) - {name}

    @cached_property
    def _users(self) -> dict[str, set[str]]:
        users = defaultdict(set)
        for symbol in self._api.symbols():
            for part in () if isinstance(symbol, Constant) else walk_type(definition(symbol)):
                if declaration := self.declaration(part):
                    users[declaration.name].add(symbol.name)
        return users


def _reached(names: Iterable[str], edges: Mapping[str, set[str]]) -> set[str]:
    pending = list(names)
    found = set(pending)
    while pending:
        fresh = edges.get(pending.pop(), set()) - found
        found |= fresh
        pending += fresh
    return found
