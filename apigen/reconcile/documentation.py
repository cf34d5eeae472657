"""Giving a declaration what its page says. Nothing here touches a name, a type or a role."""

from collections.abc import Sequence

from apigen.schema import Enum, Enumerator, Field, Function, Param, Struct, Symbol, Typedef
from apigen.schema.declarations import parameters

from .matching import pair_fields, pair_parameters

_SYMBOL_TEXT = ("brief", "body", "notes", "see_also")
_FUNCTION_TEXT = ("return_values", "returns_text", "thread_safety", "qualifiers")


def adopt(declared: Symbol, documented: Symbol, *, same_release: bool) -> None:
    """The page's text wins, key by key; the header's comment fills what the page leaves empty."""
    if isinstance(declared, Function) and isinstance(documented, Function) and documented.cpp_only:
        overloads, documented.overloads = documented.overloads, []
        _adopt_overloads(declared, [documented, *overloads])
        return
    _prefer(declared, documented, _SYMBOL_TEXT)
    declared.group = declared.group or documented.group
    declared.deprecated |= documented.deprecated and same_release
    if declared.deprecated:
        _prefer(declared, documented, ["deprecation"])
    members: list[tuple[Field, Field]] | list[tuple[Enumerator, Enumerator]] = []
    match declared, documented:
        case Function() as ours, Function() as theirs:
            _adopt_function(ours, theirs)
        case Typedef(), Typedef():
            _adopt_parameters(parameters(declared), parameters(documented))
        case Struct() as struct, Struct() as page:
            members = list(pair_fields(struct, page))
        case Enum(members=our_members), Enum(members=their_members):
            by_name = {member.name: member for member in their_members}
            members = [(each, by_name[each.name]) for each in our_members if each.name in by_name]
    for member, entry in members:
        member.text = entry.text or member.text
        member.deprecated |= entry.deprecated and same_release


def _adopt_function(declared: Function, documented: Function) -> None:
    _prefer(declared, documented, _FUNCTION_TEXT)
    if documented.thread_safe is not None:
        declared.thread_safe = documented.thread_safe
    _adopt_overloads(declared, documented.overloads)
    _adopt_parameters(declared.params, documented.params)


def _adopt_overloads(declared: Function, overloads: Sequence[Function]) -> None:
    """Only where no C++ header has given them."""
    if not any(each.cpp_only and each.header for each in (declared, *declared.overloads)):
        declared.overloads += overloads


def _adopt_parameters(declared: Sequence[Param], documented: Sequence[Param]) -> None:
    for param, entry in pair_parameters(declared, documented):
        param.text = entry.text or param.text
        param.direction = param.direction or entry.direction
        param.default = param.default or entry.default


def _prefer(declared: Symbol, documented: Symbol, keys: Sequence[str]) -> None:
    for key in keys:
        if value := getattr(documented, key):
            setattr(declared, key, value)
