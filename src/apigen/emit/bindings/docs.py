"""Docstrings: what `help()` and an editor's hover show."""

from apigen.emit.prose_text import hang, render_text, wrap
from apigen.schema import Api, Function, Struct, Symbol, plain_text, spell_function

from .calls import Call

_WIDTH = 92


def _entry(label: str, text: str) -> str:
    return hang("    ", wrap(f"{label}: {text}" if text else label, _WIDTH - 8), 8)


def _section(title: str, entries: list[str]) -> str:
    return "\n".join([f"{title}:", *entries]) if entries else ""


def _join(*parts: str | None) -> str:
    return "\n\n".join(filter(None, parts))


def deprecation(symbol: Symbol) -> str | None:
    """The message for `@deprecated`."""
    if not symbol.deprecated:
        return None
    return plain_text(symbol.deprecation) or f"{symbol.name} is deprecated."


class Docs:
    def __init__(self, api: Api) -> None:
        self._api = api
        self._groups = {group.name: group for group in api.groups}

    def _origin(self, symbol: Symbol) -> str:
        group = self._groups.get(symbol.group or "")
        url = (group and group.url) or self._api.docs_url
        return "\n".join(filter(None, [f"Group: {group.title}" if group else None, url]))

    def _details(self, symbol: Symbol) -> str:
        return render_text([*symbol.body, *symbol.notes], _WIDTH)

    def _deprecation(self, symbol: Symbol) -> str | None:
        text = plain_text(symbol.deprecation)
        return wrap(f"Deprecated. {text}", _WIDTH) if symbol.deprecated else None

    def type(self, symbol: Symbol, kind: str) -> str:
        facts = None
        if isinstance(symbol, Struct) and symbol.size is not None:
            facts = f"{symbol.size} bytes, aligned to {symbol.align}."
        brief = wrap(symbol.brief or f"The {kind} {symbol.name}.", _WIDTH)
        return _join(brief, facts, self._deprecation(symbol), self._details(symbol))

    def checked(self, function: Function, call: Call) -> str:
        pairs = list(zip(function.params, call.shares, strict=False))
        unsure = [
            share.name for param, share in pairs if param.role and param.role.kind == "unsure"
        ]
        provisional = unsure and wrap(
            f"This signature is provisional: the role of {' and '.join(unsure)} is not certain, "
            "so pass memory of the right size for it.",
            _WIDTH,
        )
        inputs = [_entry(share.name, plain_text(each.text)) for each, share in pairs if share.takes]
        outputs = [
            _entry(share.name, plain_text(each.text)) for each, share in pairs if share.gives
        ]
        if function.result and function.result.kind == "query":
            outputs = [_entry("True when the work is done, and False while it is not", "")]
        return _join(
            wrap(function.brief or f"Call {function.name}.", _WIDTH),
            provisional or None,
            self._deprecation(function),
            _section("Args", inputs),
            _section("Returns", outputs),
            _section("Raises", self._errors(function)),
            self._declaration(function),
            self._origin(function),
            self._details(function),
        )

    def raw(self, function: Function) -> str:
        brief = wrap(function.brief or f"Call {function.name} as C does.", _WIDTH)
        return _join(brief, self._declaration(function), self._origin(function))

    def _errors(self, function: Function) -> list[str]:
        if function.result is None or function.result.kind == "value":
            return []
        library = self._api.library
        answer = library.not_ready if library and function.result.kind == "query" else None
        names = [
            value.name
            for value in function.return_values
            if not value.name.lower().endswith("success") and value.name != answer
        ]
        return [_entry("CudaError", ", ".join(names))]

    def _declaration(self, function: Function) -> str:
        declaration = hang("    ", wrap(spell_function(function), _WIDTH - 8), 8)
        symbols = " or, with per-thread default streams, ".join(
            filter(None, [function.symbol, function.per_thread_symbol])
        )
        return _join(f"C signature:\n{declaration}", symbols and wrap(f"Symbol: {symbols}", _WIDTH))
