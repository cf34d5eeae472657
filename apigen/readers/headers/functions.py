"""Functions: the names that C calls them by, their symbols, and their documentation."""

from collections.abc import Mapping

from apigen.apis import Headers
from apigen.schema import Function

from . import libclang
from .callees import Callee, is_exported
from .compiler import Compiler
from .files import Files
from .libclang import Cursor, Kind
from .returns import list_statuses
from .types import TypeReader


def per_thread_symbols(compiler: Compiler, macro: str | None) -> dict[tuple[str, int], str]:
    """The symbol that each declaration has under per-thread default streams, by its place."""
    if macro is None:
        return {}
    with compiler.parse(before=f"#define {macro} 1\n") as unit:
        compiler.check(unit)
        functions = (cursor for cursor in unit.cursors() if cursor.kind == Kind.FUNCTION)
        return {_position(each): libclang.symbol(each) for each in functions if is_exported(each)}


class FunctionReader:
    """`per_thread` is from `per_thread_symbols`."""

    def __init__(
        self,
        files: Files,
        types: TypeReader,
        headers: Headers,
        per_thread: Mapping[tuple[str, int], str],
    ) -> None:
        self._files = files
        self._types = types
        self._default_macro = headers.default_macro
        self._per_thread = per_thread
        self._statuses: dict[int, set[str]] = {}

    def read(self, callee: Callee) -> Function:
        cursor = callee.described
        signature = self._types.signature(libclang.type_of(cursor), cursor)
        doc = self._files.doc(cursor, callee.linked)
        source, offset = self._files.locate(cursor)
        defaults = source.defaults(offset, self._default_macro)
        for param in signature.params:
            param.default = defaults.get(param.name or "")
        symbol = None if callee.refusal else libclang.symbol(callee.linked)
        per_thread = self._per_thread.get(_position(callee.linked)) if self._per_thread else None
        function = Function(
            name=callee.name,
            refusal=callee.refusal,
            symbol=symbol,
            per_thread_symbol=None if per_thread == symbol else per_thread,
            returns=signature.returns,
            params=signature.params,
            variadic=signature.variadic,
        )
        list_statuses(doc, self._statuses_of(cursor))
        return self._files.document(function, cursor, doc)

    def _statuses_of(self, function: Cursor) -> set[str]:
        """The members of the enum that a function returns."""
        returned = libclang.canonical(libclang.result_type(libclang.type_of(function)))
        if returned.node not in self._statuses:
            members = libclang.children(libclang.declaration(returned))
            names = {libclang.name(each) for each in members if each.kind == Kind.ENUMERATOR}
            self._statuses[returned.node] = names
        return self._statuses[returned.node]


def _position(cursor: Cursor) -> tuple[str, int]:
    place = libclang.place(cursor)
    return libclang.file_name(place.file) if place.file else "", place.offset
