"""Which declaration of the headers a page is about."""

from collections import Counter
from collections.abc import Iterator, Sequence

from apigen.schema import (
    Api,
    Enum,
    Field,
    Function,
    Named,
    Param,
    Struct,
    Symbol,
    Typedef,
    TypeIndex,
    walk_fields,
)


class Matcher:
    """Pages name a struct by any of its typedefs, and sometimes a function by its symbol."""

    def __init__(self, headers: Api) -> None:
        self._headers = headers
        self._types = TypeIndex(headers)
        self._by_name = {symbol.name: symbol for symbol in headers.symbols()}
        self._by_export = {function.symbol: function for function in reversed(headers.functions)}
        self._seen: set[str | None] = set()

    def is_declared_by_name(self, documented: Symbol) -> bool:
        return type(self._by_name.get(documented.name)) is type(documented)

    def match(self, documented: Symbol) -> Symbol | None:
        """The declaration, which then counts as documented. It can be of another kind."""
        declared = self._by_name.get(documented.name)
        if isinstance(documented, Function):
            declared = declared or self._by_export.get(documented.name)
        elif isinstance(documented, Struct | Enum):
            names = filter(None, (documented.name, documented.tag))
            targets = (self._types.target(Named(name)) for name in names)
            declared = next(filter(None, targets), declared)
        if declared:
            self._seen.add(self._identity(declared))
        return declared

    def unmatched(self) -> list[Symbol]:
        """The API's declarations that no page is about, under any of their names."""
        own = (symbol for symbol in self._headers.symbols() if not symbol.owner)
        return [symbol for symbol in own if self._identity(symbol) not in self._seen]

    def _identity(self, declared: Symbol) -> str | None:
        if isinstance(declared, Function):
            return declared.symbol
        if isinstance(declared, Typedef) and (target := self._types.target(declared.type)):
            return target.name
        return declared.name


def pair_parameters(
    declared: Sequence[Param], documented: Sequence[Param]
) -> Iterator[tuple[Param, Param]]:
    """By name; a renamed parameter by its place, if both lists are as long."""
    by_name = {param.name: param for param in documented if param.name}
    names = {param.name for param in declared if param.name}
    for index, param in enumerate(declared):
        if param.name in by_name:
            yield param, by_name[param.name]
        elif len(declared) == len(documented) and documented[index].name not in names:
            yield param, documented[index]


def pair_fields(declared: Struct, documented: Struct) -> Iterator[tuple[Field, Field]]:
    """By path; pages flatten nested unions, so otherwise by a name that each has only once."""
    ours, theirs = list(walk_fields(declared.fields)), list(walk_fields(documented.fields))
    counts = Counter(each.field.name for each in ours)
    counts.update(each.field.name for each in theirs)
    by_name = {each.field.name: each.field for each in theirs}
    by_path = {each.path: each.field for each in theirs if "." in each.path}
    for path, _, field in ours:
        if path in by_path:
            yield field, by_path[path]
        elif counts[field.name] == 2 and field.name in by_name:
            yield field, by_name[field.name]
