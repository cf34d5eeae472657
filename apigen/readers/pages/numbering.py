"""Filling in the values of enumerators and constants, and the array bounds that name them."""

from collections.abc import Iterable

from msgspec.structs import replace

from apigen.schema import BUILTINS, Api, Array, CType, Named, Typedef, TypeIndex

from .records import Account
from .values import Evaluator, other_literal


def assign_values(api: Api, accounts: list[Account]) -> None:
    """`accounts` are the enums', the most trusted first."""
    _macros_to_typedefs(api)
    definitions = _enumerator_definitions(accounts)
    definitions.update((each.name, each.text) for each in api.constants if each.text)
    evaluator = Evaluator(definitions, TypeIndex(api))
    enum_of = {}
    for enum in api.enums:
        for member in enum.members:
            enum_of[member.name] = enum.name
            number = evaluator.integer(member.name)
            member.value = number.value if number else None
    for constant in api.constants:
        number = evaluator.integer(constant.name)
        constant.value = number.value if number else other_literal(constant.text or "")
        if constant.text in enum_of:
            constant.type = Named(enum_of[constant.text])
        elif number:
            constant.type = number.cast
    for struct in api.structs:
        struct.fields = [replace(x, type=_bounded(x.type, evaluator)) for x in struct.fields]


def _macros_to_typedefs(api: Api) -> None:
    types = {each.name for each in (*api.structs, *api.enums, *api.typedefs)} | BUILTINS.keys()
    for constant in api.constants:
        if constant.text in types and constant.name not in types:
            api.typedefs.append(
                Typedef(
                    name=constant.name,
                    brief=constant.brief,
                    group=constant.group,
                    deprecated=constant.deprecated,
                    body=constant.body,
                    type=Named(constant.text),
                    macro=True,
                )
            )
    api.constants = [each for each in api.constants if each.text not in types]


def _enumerator_definitions(accounts: list[Account]) -> dict[str, str]:
    # A missing `= 5` means "one more than the last" only in pages that print initialisers at all.
    printing = {each.format for each in accounts if any(each.initialisers.values())}
    definitions: dict[str, str] = {}
    for account in reversed(accounts):
        if account.exhaustive and account.format in printing:
            definitions.update(_implied(account.initialisers))
    for account in reversed(accounts):
        definitions.update((name, text) for name, text in account.initialisers.items() if text)
    return definitions


def _implied(initialisers: dict[str, str | None]) -> Iterable[tuple[str, str]]:
    following = "0"
    for name, text in initialisers.items():
        if text is None:
            yield name, following
        following = f"{name} + 1"


def _bounded(ctype: CType, evaluator: Evaluator) -> CType:
    if not isinstance(ctype, Array):
        return ctype
    number = evaluator.expression(ctype.length_text) if ctype.length_text else None
    length = number.value if number and number.value >= 0 else ctype.length
    return replace(ctype, of=_bounded(ctype.of, evaluator), length=length)
