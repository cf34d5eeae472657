"""The docstrings of the checked and the raw functions."""

from apigen.emit.docstrings import WIDTH, Docs, entry, join, section
from apigen.emit.prose_text import wrap
from apigen.schema import Function, plain_text

from .calls import Call


class CallDocs(Docs):
    def checked(self, function: Function, call: Call) -> str:
        if call.refusal:
            return self._refused(function, call.refusal)
        pairs = list(zip(function.params, call.shares, strict=False))
        unsure = [
            share.name for param, share in pairs if param.role and param.role.kind == "unsure"
        ]
        provisional = unsure and wrap(
            f"This signature is provisional: the role of {' and '.join(unsure)} is not certain, "
            "so pass memory of the right size for it.",
            WIDTH,
        )
        inputs = [entry(share.name, plain_text(each.text)) for each, share in pairs if share.takes]
        outputs = [entry(share.name, plain_text(each.text)) for each, share in pairs if share.gives]
        if function.result and function.result.kind == "query":
            outputs = [entry("True when the work is done, and False while it is not", "")]
        return join(
            wrap(function.brief or f"Call {function.name}.", WIDTH),
            provisional or None,
            self.deprecated(function),
            section("Args", inputs),
            section("Returns", outputs),
            section("Raises", self._errors(function)),
            self.declaration(function),
            self.origin(function),
            self.details(function),
        )

    def _refused(self, function: Function, reason: str) -> str:
        params = [entry(each.name, plain_text(each.text)) for each in function.params if each.name]
        return join(
            wrap(function.brief or f"{function.name}.", WIDTH),
            wrap(f"Calling this raises UnavailableError: {reason}.", WIDTH),
            self.deprecated(function),
            section("C parameters", params),
            self.declaration(function),
            self.origin(function),
            self.details(function),
        )

    def raw(self, function: Function) -> str:
        brief = wrap(function.brief or f"Call {function.name} as C does.", WIDTH)
        return join(brief, self.declaration(function), self.origin(function))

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
        return [entry("CudaError", ", ".join(names))]
