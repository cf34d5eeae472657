"""A function's hover text, in the convention of `cuda.bindings`."""

from apigen.emit.docstrings import Docs, entry, section
from apigen.schema import Function, Prose, plain_text


class FunctionDocs(Docs):
    def hover(self, function: Function, inputs: dict[str, Prose], outputs: dict[str, Prose]) -> str:
        status = entry("status", ", ".join(value.name for value in function.return_values))
        return self.function(
            function,
            "",
            section("Args", _entries(inputs)),
            section("Returns", [status, *_entries(outputs)]),
            "Unless the status is success, each output is None." if outputs else "",
        )


def _entries(params: dict[str, Prose]) -> list[str]:
    return [entry(name, plain_text(text)) for name, text in params.items()]
