"""How two parameter lists differ, for functions and callback types alike."""

from collections.abc import Iterator
from difflib import SequenceMatcher

from apigen.diagnostics import listed
from apigen.schema import Function, FunctionType, Param, spell

from .compatibility import Compatibility, Flow, TypeComparer


class SignatureChange:
    """The differences between two signatures.

    The user's code calls a function and so only supplies its arguments; a callback's type must
    match exactly.
    """

    def __init__(
        self, types: TypeComparer, old: Function | FunctionType, new: Function | FunctionType
    ) -> None:
        self._types, self._old, self._new = types, old, new
        self._called = isinstance(old, Function)
        self.same_count = len(old.params) == len(new.params)
        self.pairs = list(zip(old.params, new.params, strict=True)) if self.same_count else []
        self.returns = types.compare(
            old.returns, new.returns, "received" if self._called else "either"
        )
        self.parameters = max(
            (self._compare(*pair) for pair in self.pairs), default=Compatibility.SAME
        )
        if not self.same_count or old.variadic != new.variadic:
            self.parameters = Compatibility.BINARY
        self.compatibility = max(self.returns, self.parameters)

    @property
    def renamed(self) -> list[tuple[str, str]]:
        """The old and the new name, for each position whose name changed."""
        names = [(old.name, new.name) for old, new in self.pairs]
        return [(old, new) for old, new in names if old and new and old != new]

    @property
    def reordered(self) -> bool:
        """Whether some names only traded places."""
        before, after = {old for old, _ in self.renamed}, {new for _, new in self.renamed}
        return len(before & after) > 1

    def describe_order(self) -> str:
        before, after = (", ".join(names) for names in zip(*self.renamed, strict=True))
        return f"swaps its parameter names, from ({before}) to ({after})"

    def describe(self) -> str:
        """The differences in types and in number, as the rest of a sentence."""
        return "; ".join(self._phrases())

    def _phrases(self) -> Iterator[str]:
        old, new = self._old, self._new
        kept, lost, gained = self._align()
        if not self.same_count:
            how = ", and ".join(
                f"{verb} {listed([spell(param.type, param.name) for param in params])}"
                for verb, params in (("loses", lost), ("gains", gained))
                if params
            )
            yield f"goes from {len(old.params)} to {len(new.params)} parameters ({how})"
        for before, after in kept:
            if self._compare(before, after) >= Compatibility.HARMLESS:
                was, now = spell(before.type, before.name), spell(after.type, after.name)
                yield f"takes {now} in place of {was}"
        if old.variadic != new.variadic:
            yield "becomes variadic" if new.variadic else "is no longer variadic"
        if self.returns >= Compatibility.HARMLESS:
            yield f"returns {spell(new.returns)} in place of {spell(old.returns)}"

    def _align(self) -> tuple[list[tuple[Param, Param]], list[Param], list[Param]]:
        """The parameters kept, lost and gained: by position if none came or went, else by name."""
        if self.same_count:
            return self.pairs, [], []
        old, new = self._old.params, self._new.params
        matcher = SequenceMatcher(a=[*map(_key, old)], b=[*map(_key, new)])
        kept: list[tuple[Param, Param]] = []
        lost: list[Param] = []
        gained: list[Param] = []
        for _, start, end, new_start, new_end in matcher.get_opcodes():
            before, after = old[start:end], new[new_start:new_end]
            while before and after:
                same_type = self._compare(before[0], after[0]) is Compatibility.SAME
                if not same_type and len(before) != len(after):
                    break
                kept.append((before.pop(0), after.pop(0)))
            lost += before
            gained += after
        return kept, lost, gained

    def _compare(self, old: Param, new: Param) -> Compatibility:
        flow: Flow = "supplied" if self._called else "either"
        return self._types.compare_parameters(old.type, new.type, flow)


def _key(param: Param) -> str:
    return param.name or spell(param.type)
