"""A function's hover text, in the convention of `cuda.bindings`."""

from apigen.emit.docstrings import Docs, described, entry, section
from apigen.schema import Function, Prose


class FunctionDocs(Docs):
    def hover(self, function: Function, inputs: dict[str, Prose], outputs: dict[str, Prose]) -> str:
        statuses = ", ".join(value.name for value in function.return_values)
        returned = described(outputs)
        if statuses or returned:
            returned.insert(0, entry("status", statuses))
        return self.function(
            function,
            "",
            section("Args", described(inputs)),
            section("Returns", returned),
            "Unless the status is success, each output is None." if outputs else "",
        )
