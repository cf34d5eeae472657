"""Functions, types and constants that only one side has."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from apigen.schema import Enum, Function, Named, Struct, Symbol, Typedef, spell_function
from apigen.schema.suffixes import unversioned

from ..change import Change, Severity
from ..compared_api import ComparedApi, kind_of
from ..compatibility import Compatibility
from ..context import Context
from ..signature import SignatureChange
from .rule import Place, RuleSet, Verdict


@dataclass
class Lone:
    """A symbol of `side` whose name the other side does not have."""

    context: Context
    side: ComparedApi
    symbol: Symbol

    @cached_property
    def successor(self) -> Symbol | None:
        return successor(self.context, self.symbol)

    def place(self) -> Place:
        symbol, is_old = self.symbol, self.side is self.context.old
        other = self.context.new if is_old else self.context.old
        members = [member.name for member in symbol.members] if isinstance(symbol, Enum) else []
        aliases = [name for name in self.side.aliases(symbol) + members if not other.declares(name)]
        text = spell_function(symbol) if isinstance(symbol, Function) else None
        old, new = (text, None) if is_old else (None, text)
        return Place(symbol.name, kind_of(symbol), old=old, new=new, aliases=aliases)


GONE = RuleSet[Lone]()
NEW = RuleSet[Lone]()


@GONE.rule("name-folded", Severity.NOTE)
def name_folded(lone: Lone) -> Verdict | None:
    """A function such as `f_v2` is now called `f`, and `f_v2` is still its exported symbol."""
    heir = lone.successor
    if isinstance(heir, Function) and heir.symbol == lone.symbol.name:
        message = f"is renamed to {heir.name}, which C code and binaries will not notice"
        return Verdict(message, successor=heir.name)
    return None


@GONE.rule("renamed", Severity.BREAKING, "source")
def renamed(lone: Lone) -> Verdict | None:
    """A function or type goes on under another name, and the old name is gone."""
    old, heir = lone.symbol, lone.successor
    if heir is None:
        return None
    verdict = Verdict(f"is renamed to {heir.name}", successor=heir.name)
    if isinstance(old, Function) and isinstance(heir, Function):
        moved = old.symbol != heir.symbol and not lone.context.keeps_exports
        return verdict._replace(breaks="both" if moved else None, cause=heir.name)
    return verdict


@GONE.rule("removed", Severity.BREAKING, "source")
def removed(lone: Lone) -> Verdict | None:
    """A function, type or constant is gone."""
    symbol = lone.symbol
    exported = isinstance(symbol, Function) and not symbol.cpp_only
    unlinks = exported and not lone.context.keeps_exports
    if symbol.name in lone.context.new.left_out:
        return Verdict("is still declared, but not as an export", "binary") if unlinks else None
    message = "is removed" + (" (it was deprecated)" if symbol.deprecated else "")
    return Verdict(message, "both" if unlinks else None)


@NEW.rule("added", Severity.ADDITION)
def added(lone: Lone) -> str:
    """A function, type or constant is new."""
    return "is added"


def successor(context: Context, old: Symbol) -> Symbol | None:
    """What a symbol whose name is gone is now called, where that is certain."""
    new = context.new
    if isinstance(old, Function):
        plain = new.functions.get(unversioned(old.name))
        fits = (
            plain
            and SignatureChange(context.types, old, plain).compatibility < Compatibility.BINARY
        )
        return new.exports.get(old.symbol or old.name) or (plain if fits else None)
    if not isinstance(old, Struct | Enum):
        return None
    by_tag = new.find_type(old.tag)
    if type(by_tag) is type(old):
        return by_tag
    return _enum_successor(context, old) if isinstance(old, Enum) else _folded_struct(context, old)


def _enum_successor(context: Context, old: Enum) -> Enum | None:
    """The one enum that took over the enumerators."""
    values = (context.new.values.get(member.name) for member in old.members)
    owners = {value.owner.name: value.owner for value in values if value}
    match list(owners.values()):
        case [Enum() as heir]:
            return heir
    return None


def _folded_struct(context: Context, old: Struct) -> Struct | None:
    """The plain struct, if it now has the layout of this `_v2`."""
    plain = context.new.find_type(unversioned(old.name))
    if not (isinstance(plain, Struct) and context.both_headers):
        return None
    compatibility = context.types.compare_definitions(Named(old.name), Named(plain.name))
    return plain if compatibility < Compatibility.BINARY else None


def changes(context: Context) -> Iterator[Change]:
    heirs = set()
    for lone in _lone_symbols(context, context.old, context.new):
        if lone.successor:
            heirs.add(lone.successor.name)
        if _is_gone(lone):
            yield from GONE.first(lone)
    for lone in _lone_symbols(context, context.new, context.old):
        if lone.symbol.name not in heirs and context.lacks(context.old, lone.symbol):
            yield from NEW.first(lone)


def _is_gone(lone: Lone) -> bool:
    context = lone.context
    if isinstance(lone.successor, Struct | Enum) and not context.both_headers:
        return False  # one set of pages may call a type by its tag, and another by its typedef
    return context.lacks(context.new, lone.symbol)


def _lone_symbols(context: Context, side: ComparedApi, other: ComparedApi) -> Iterator[Lone]:
    for symbol in side.api.symbols():
        alone = symbol.owner is None and not other.declares(symbol.name)
        if alone and not _follows_its_target(symbol, side, other):
            yield Lone(context, side, symbol)


def _follows_its_target(symbol: Symbol, side: ComparedApi, other: ComparedApi) -> bool:
    """A struct that comes or goes takes its further names along, in its own entry."""
    target = side.index.target(Named(symbol.name)) if isinstance(symbol, Typedef) else None
    return target is not None and target.owner is None and not other.declares(target.name)
