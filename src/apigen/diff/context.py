"""The two sides of a comparison, what each can vouch for, and what was left uncompared."""

import re
from collections import defaultdict

from apigen.apis import profiles
from apigen.schema import Api, Function, Symbol

from .fit import TypeFitter
from .side import Side
from .wording import listed

# Pages document Windows interoperability too; the headers that are read are those of Linux.
_WINDOWS_ONLY = re.compile(r"d3d|direct3d|wgl", re.IGNORECASE)
_NAMES_SHOWN = 5


class Context:
    """What every rule may consult."""

    def __init__(self, old: Api, new: Api) -> None:
        self.old, self.new = Side(old, "old"), Side(new, "new")
        self.types = TypeFitter(self.old, self.new)
        self.same_kind = self.old.has_headers == self.new.has_headers
        self.both_headers = self.old.has_headers and self.new.has_headers
        self.both_complete = old.provenance.complete and new.provenance.complete
        profile = profiles().get(new.api)
        self.keeps_exports = bool(profile and profile.keeps_exports)
        self._optional_headers = profile.headers.extra if profile else []
        self._gaps: dict[str, dict[str, None]] = defaultdict(dict)

    def skip(self, what: str, name: str | None = None) -> None:
        """Record something that could not be compared, and a symbol that it concerns."""
        self._gaps[what].update({name: None} if name else {})

    def skip_type(self, name: str) -> None:
        self.skip("types that a source garbles, or uses without declaring them, in", name)

    def not_compared(self) -> list[str]:
        return [
            f"{self.new.api.api}: {what}" + (f": {listed([*names], _NAMES_SHOWN)}" if names else "")
            for what, names in self._gaps.items()
        ]

    def lacks(self, side: Side, symbol: Symbol) -> bool:
        """Whether a side's silence on a symbol of the other side means that it has no such thing.

        Where it does not, that is recorded.
        """
        if doubt := self._doubt(side, symbol):
            self.skip(doubt, symbol.name)
        return doubt is None

    def _doubt(self, side: Side, symbol: Symbol) -> str | None:
        source = f"the {side.label} source"
        if not side.api.provenance.complete:
            return f"what {source} does not show, as it is only a part of the API"
        if not side.has_pages and isinstance(symbol, Function) and symbol.cpp_only:
            return f"C++ functions, which only pages show and {source} has no pages for"
        if not side.has_pages and _WINDOWS_ONLY.search(f"{symbol.name} {symbol.group}"):
            return f"Windows declarations, which {source} has no headers for"
        if side.has_headers:
            unread = symbol.header in set(self._optional_headers) - side.header_files
            return f"{symbol.header}, which {source} does not hold" if unread else None
        # Pages are made from the headers' comments, so what has none never reaches a page.
        if not self.same_kind and not (symbol.group and symbol.brief):
            return f"undocumented declarations, which the {side.label} pages cannot show"
        return None
