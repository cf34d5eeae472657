"""The docstrings of the checked and the raw functions."""

from apigen.emit.docstrings import WIDTH, Docs, described, entry, join, section
from apigen.emit.prose_text import hang, wrap
from apigen.plan.calls import CallPlan
from apigen.plan.types import Types
from apigen.schema import Function, plain_text

from .contracts import Contracts, Term


def _entries(terms: list[Term]) -> list[str]:
    """What each is, if its source says, and on the next line what the bindings make of it."""
    return [
        f"{entry(name, said)}\n{hang(' ' * 8, wrap(text, WIDTH - 8))}"
        if (said := plain_text(source))
        else entry(name, text)
        for name, text, source in terms
    ]


class CallDocs(Docs):
    def __init__(self, types: Types) -> None:
        super().__init__(types.api)
        self._contracts = Contracts(types)
        self._declarations: dict[str, str] = {}

    def declaration(self, function: Function) -> str:
        """Both layers' docstrings have it."""
        if function.name not in self._declarations:
            self._declarations[function.name] = super().declaration(function)
        return self._declarations[function.name]

    def checked(self, plan: CallPlan) -> str:
        function = plan.function
        if plan.refusal:
            return self._refused(function, plan.refusal)
        roles = {each.name: each.param.role for each in plan.arguments}
        unsure = [name for name, role in roles.items() if role and role.kind == "unsure"]
        provisional = (
            f"This signature is provisional: the role of {' and '.join(unsure)} is not certain, "
            "so pass memory of the right size for it."
        )
        contract = self._contracts.of(plan)
        return self.function(
            function,
            provisional if unsure else "",
            section("Args", _entries(contract.arguments)),
            section("Returns", _entries(contract.returns)),
            section("Raises", _entries(contract.raises)),
            *(wrap(note.text, WIDTH) for note in contract.notes),
        )

    def _refused(self, function: Function, reason: str) -> str:
        params = described({each.name: each.text for each in function.params if each.name})
        notice = f"Calling this raises UnavailableError: {reason}."
        return self.function(function, notice, section("C parameters", params))

    def raw(self, function: Function) -> str:
        return join(self.opening(function), self.declaration(function), self.origin(function))
