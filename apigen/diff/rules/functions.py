"""Functions that both sides have: their symbols, parameters, results and C++ overloads."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from msgspec.structs import replace

from apigen.diagnostics import counted, listed
from apigen.schema import Function, spell_function

from ..change import WORST_RULE, Change, Severity
from ..compatibility import Compatibility
from ..context import Context
from ..signature import SignatureChange
from .rule import Place, RuleSet, Verdict


@dataclass
class FunctionPair:
    context: Context
    old: Function
    new: Function

    @cached_property
    def signature(self) -> SignatureChange:
        return SignatureChange(self.context.types, self.old, self.new)

    @property
    def same_symbol(self) -> bool:
        return self.old.symbol is not None and self.old.symbol == self.new.symbol

    @property
    def symbol_move(self) -> str | None:
        old, new = self.old.symbol, self.new.symbol
        return f"its symbol goes from {old} to {new}" if old and new and old != new else None

    def incompatibility(self) -> Verdict:
        """The verdict on a signature that old calls no longer fit."""
        message = "; ".join(filter(None, [self.signature.describe(), self.symbol_move]))
        if self.context.keeps_exports and not self.same_symbol:
            return Verdict(message, "source")
        return Verdict(message, "both" if self.symbol_move else self.signature.compatibility.breaks)

    def place(self) -> Place:
        old, new = spell_function(self.old), spell_function(self.new)
        place = Place(self.old.name, "function", aliases=self.context.old.aliases(self.old))
        if old != new:
            place.old, place.new = old, new
        return place


SIGNATURE = RuleSet[FunctionPair]()
DEFAULTS = RuleSet[FunctionPair]()
OVERLOADS = RuleSet[FunctionPair]()


@SIGNATURE.rule(WORST_RULE, Severity.BREAKING, "both")
def symbol_reused(pair: FunctionPair) -> str | None:
    """The same exported symbol takes or returns something else: an old caller still links, and
    passes the wrong bytes."""
    if pair.same_symbol and pair.signature.compatibility is Compatibility.BINARY:
        return f"keeps its symbol, but {pair.signature.describe()}"
    return None


@SIGNATURE.rule("parameters-changed", Severity.BREAKING, "source")
def parameters_changed(pair: FunctionPair) -> Verdict | None:
    """A function gains or loses a parameter, or one has a type that old calls do not fit."""
    return pair.incompatibility() if pair.signature.parameters.breaks else None


@SIGNATURE.rule("return-type-changed", Severity.BREAKING, "source")
def return_type_changed(pair: FunctionPair) -> Verdict | None:
    """A function returns a type that old calls do not fit."""
    return pair.incompatibility() if pair.signature.returns.breaks else None


@SIGNATURE.rule("parameters-reordered", Severity.BREAKING, "both")
def parameters_reordered(pair: FunctionPair) -> str | None:
    """Parameters of one type trade names. Either the order changed or the old names were wrong,
    and no compiler will tell."""
    if not pair.signature.reordered:
        return None
    return "; ".join(filter(None, [pair.signature.describe_order(), pair.symbol_move]))


@SIGNATURE.rule("symbol-changed", Severity.BREAKING, "binary")
def symbol_changed(pair: FunctionPair) -> str | None:
    """The same call compiles to another exported symbol. Whatever looks it up or intercepts it by
    name must follow."""
    old, new = pair.old.per_thread_symbol, pair.new.per_thread_symbol
    if pair.symbol_move:
        return f"keeps its parameters, but {pair.symbol_move}"
    if old and old != new and pair.context.new.has_headers:
        return f"changes its per-thread symbol from {old} to {new or pair.new.symbol}"
    return None


@SIGNATURE.rule("signature-relaxed", Severity.NOTE)
def signature_relaxed(pair: FunctionPair) -> str | None:
    """A type changes in a way that old calls accept, as when a pointer gains `const`."""
    is_harmless = pair.signature.compatibility is Compatibility.HARMLESS
    return pair.signature.describe() if is_harmless else None


@SIGNATURE.rule("parameters-renamed", Severity.NOTE)
def parameters_renamed(pair: FunctionPair) -> str | None:
    """A parameter has a new name, which matters only to keyword arguments in Python."""
    renames = [f"{old} to {new}" for old, new in pair.signature.renamed]
    return f"renames {listed(renames)}" if renames else None


@DEFAULTS.rule("default-changed", Severity.BREAKING, "source")
def default_changed(pair: FunctionPair) -> str | None:
    """A C++ default argument is gone, or has another value."""
    phrases = [
        f"has {new.default or 'no default'} in place of {old.default} as the default of {new.name}"
        for old, new in pair.signature.pairs
        if old.default and _default(old.default) != _default(new.default)
    ]
    return "; ".join(phrases)


@OVERLOADS.rule("overload-removed", Severity.BREAKING, "source")
def overload_removed(pair: FunctionPair) -> Verdict | None:
    """A C++ overload has no counterpart that takes the same arguments."""
    before, after = _declarations(pair.old), _declarations(pair.new)
    gone = [old for old in before if not any(_covers(pair.context, old, new) for new in after)]
    return _overloads("loses", gone)


@OVERLOADS.rule("overload-added", Severity.ADDITION)
def overload_added(pair: FunctionPair) -> Verdict | None:
    """A function has a further C++ overload."""
    before, after = _declarations(pair.old), _declarations(pair.new)
    fresh = [new for new in after if not any(_covers(pair.context, old, new) for old in before)]
    return _overloads("gains", fresh)


def _default(text: str | None) -> str | None:
    return "0" if text in ("NULL", "nullptr") else text and "".join(text.split())


def _declarations(function: Function) -> list[Function]:
    return [function, *function.overloads]


def _covers(context: Context, old: Function, new: Function) -> bool:
    """Whether a call of the old declaration finds the new one; C's own has the other rules."""
    if not (old.cpp_only or new.cpp_only):
        return True
    shared, extra = new.params[: len(old.params)], new.params[len(old.params) :]
    shortened = replace(new, params=shared) if all(param.default for param in extra) else new
    return SignatureChange(context.types, old, shortened).compatibility <= Compatibility.HARMLESS


def _overloads(verb: str, overloads: list[Function]) -> Verdict | None:
    if not overloads:
        return None
    message = f"{verb} {counted(len(overloads), 'overload')}"
    return Verdict(message, details=[spell_function(overload) for overload in overloads])


def changes(context: Context, old: Function, new: Function) -> Iterator[Change]:
    pair = FunctionPair(context, old, new)
    if not (old.cpp_only or new.cpp_only):
        if pair.signature.compatibility is Compatibility.UNKNOWN:
            context.skip_type(old.name)
        yield from SIGNATURE.first(pair)
        if context.same_kind:
            yield from DEFAULTS.each(pair)
    sides = context.old, context.new
    both_read = all(side.api.provenance.companions for side in sides)
    if both_read or (all(side.has_pages for side in sides) and context.both_complete):
        yield from OVERLOADS.each(pair)
    elif old.cpp_only or new.cpp_only or old.overloads or new.overloads:
        context.skip(
            "C++ overloads, unless both sources have them from headers or both from pages", old.name
        )
