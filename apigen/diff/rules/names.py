"""Names that both sets of headers have, where C code can no longer write them as it did."""

from collections.abc import Iterator
from dataclasses import dataclass

from apigen.schema import Enum, Named, Struct, Symbol

from ..change import Change, Severity
from ..compared_api import ComparedApi, kind_of
from ..context import Context
from .rule import Place, RuleSet, Verdict


@dataclass
class OldSymbol:
    context: Context
    symbol: Symbol

    @property
    def tag(self) -> str | None:
        return self.symbol.tag if isinstance(self.symbol, Struct | Enum) else None

    def place(self) -> Place:
        return Place(self.symbol.name, kind_of(self.symbol), aliases=[self.tag] if self.tag else [])


NAME = RuleSet[OldSymbol]()


@NAME.rule("kind-changed", Severity.BREAKING, "source")
def kind_changed(old: OldSymbol) -> Verdict | None:
    """The name of a function, a type or a constant now stands for another of the three."""
    context = old.context
    before, after = (_meaning(side, old.symbol.name) for side in (context.old, context.new))
    if after in (before, None):
        return None
    unlinks = before == "function" and not context.keeps_exports
    return Verdict(f"was a {before}, and is now a {after}", "both" if unlinks else None)


@NAME.rule("tag-changed", Severity.BREAKING, "source")
def tag_changed(old: OldSymbol) -> str | None:
    """A type keeps its typedef and loses its tag, which forward declarations use."""
    new = old.context.new
    if not old.tag or new.declares(old.tag):
        return None
    now = new.index.target(Named(old.symbol.name))
    return f"changes its tag from {old.tag} to {now.tag or 'none'}" if now else None


def _meaning(side: ComparedApi, name: str) -> str | None:
    if name in side.functions:
        return "function"
    if name in side.values:
        return "constant"
    return "type" if name in side.types else None


def changes(context: Context) -> Iterator[Change]:
    for symbol in context.old.api.symbols():
        if context.both_headers and not symbol.owner:
            yield from NAME.first(OldSymbol(context, symbol))
