"""A function's hover text, in the convention of `cuda.bindings`."""

from collections.abc import Sequence

from apigen.emit.bindings.docs import _WIDTH, Docs, _entry, _join, _section
from apigen.emit.prose_text import wrap
from apigen.schema import Function, Param, plain_text

NamedParams = Sequence[tuple[str, Param]]


class FunctionDocs(Docs):
    def function(self, function: Function, inputs: NamedParams, outputs: NamedParams) -> str:
        status = _entry("status", ", ".join(value.name for value in function.return_values))
        return _join(
            wrap(function.brief or f"Call {function.name}.", _WIDTH),
            self._deprecation(function),
            _section("Args", _entries(inputs)),
            _section("Returns", [status, *_entries(outputs)]),
            "Unless the status is success, each output is None." if outputs else None,
            self._declaration(function),
            self._origin(function),
            self._details(function),
        )


def _entries(params: NamedParams) -> list[str]:
    return [_entry(name, plain_text(param.text)) for name, param in params]
