"""What a schema must satisfy beyond its types, so that nothing downstream trips over it."""

from collections.abc import Iterator, Sequence

from .formulas import fault_in
from .index import TypeIndex, declared_names, definition, enumerator_values, walk_type
from .model import Api, Function, Group, Struct
from .paths import absent_from
from .shapes import Shapes
from .types import Array, CType, Field, InlineRecord, Param


def contradictions(api: Api) -> Iterator[str]:
    yield from _bad_formulas(api)
    for function in api.functions:
        yield from _dangling_roles(function.name, function.params)
    for struct in api.structs:
        for record in walk_type(definition(struct)):
            if isinstance(record, InlineRecord):
                yield from _dangling_roles(struct.name, record.fields)
    yield from _dangling_accesses(api)
    index, finite = TypeIndex(api), set[str]()
    for struct in api.structs:
        if struct.size is not None and _holds_itself(struct, index, (), finite):
            yield f"{struct.name} contains itself"


def _bad_formulas(api: Api) -> Iterator[str]:
    known = declared_names(api)
    for function in api.functions:
        own = {each.name for each in function.params if each.name}
        for role in (each.role for each in function.params if each.role):
            if not own.issuperset(role.typed_by):
                yield f"a role in {function.name} is typed by a parameter that it does not have"
            yield from filter(None, (fault_in(each, own, known) for each in role.formulas))


def _dangling_roles(owner: str, members: Sequence[Param | Field]) -> Iterator[str]:
    roles = [member.role for member in members if member.role]
    names = {member.name for member in members}
    for role in roles:
        if role.contradiction:
            yield f"in {owner}, {role.contradiction}"
        for name in role.refers_to - names:
            yield f"a role in {owner} refers to {name}, which it does not have"
        if role.kind == "variant_size" and not any(other.selector for other in roles):
            yield f"{owner} has the size of a variant, and no variant"


def _dangling_accesses(api: Api) -> Iterator[str]:
    owners: list[Function | Struct] = [*api.functions, *api.structs]
    shapes, enumerators = Shapes(api), enumerator_values(api)
    for owner in owners:
        for access in owner.accesses:
            for name in absent_from(owner, access, shapes, enumerators):
                yield f"an access of {owner.name} refers to {name}, which there is not"


def _holds_itself(
    struct: Struct, index: TypeIndex, outer: tuple[str, ...], finite: set[str]
) -> bool:
    if struct.name in finite or struct.name in outer:
        return struct.name in outer
    held = (inner for field in struct.fields for inner in _held(field.type, index))
    if any(_holds_itself(inner, index, (*outer, struct.name), finite) for inner in held):
        return True
    finite.add(struct.name)
    return False


def _held(ctype: CType, index: TypeIndex) -> Iterator[Struct]:
    """The structs that a field of this type stores by value."""
    match resolved := index.resolve(ctype):
        case Array():
            yield from _held(resolved.of, index)
        case InlineRecord():
            for field in resolved.fields:
                yield from _held(field.type, index)
        case _ if isinstance(target := index.target(resolved), Struct):
            yield target


def drop_bad_parents(groups: list[Group]) -> None:
    """Cut each link to a parent that the source lacks, or that closes a loop."""
    by_name = {group.name: group for group in groups}
    for group in groups:
        seen, ancestor = {group.name}, group
        while ancestor.parent:
            if ancestor.parent in seen or ancestor.parent not in by_name:
                ancestor.parent = None
            else:
                seen.add(ancestor.parent)
                ancestor = by_name[ancestor.parent]
