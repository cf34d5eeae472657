"""Giving records the names that users write, as the header reader does."""

from collections import Counter
from collections.abc import Mapping

from msgspec.structs import replace

from apigen.schema import BUILTINS, Api, CType, Enum, Finding, Named, Pointer, Struct, Typedef
from apigen.schema.suffixes import is_version_of, unversioned

from .declarations import is_identifier
from .merging import merge_texts
from .retyping import map_api_types


def name_by_typedefs(api: Api) -> None:
    """`typedef struct X_st X` names the struct `X`, and is itself no record."""
    typedefs = {typedef.name: typedef for typedef in api.typedefs}
    naming: dict[str, list[Typedef]] = {}
    for typedef in api.typedefs:
        if isinstance(typedef.type, Named) and not typedef.type.const:
            naming.setdefault(typedef.type.name, []).append(typedef)
    taken = {record.name for record in _tagged(api)}
    for record in _tagged(api):
        found = [
            x for x in naming.get(record.name, []) if x.name == record.name or x.name not in taken
        ]
        if not found:
            typedefs.pop(record.name, None)
            continue
        names = [found[0], *naming.get(found[0].name, [])]
        chosen = next(
            (x for x in (*found, *names) if is_version_of(found[0].name, x.name)), found[0]
        )
        for typedef in (*found, *names):
            typedef.type = Named(chosen.name)
        said = merge_texts(record, [record, found[0], chosen])
        record.brief, record.body, record.group = said.brief, said.body, said.group
        record.deprecated, record.see_also = said.deprecated, said.see_also
        record.tag, record.name = record.name, chosen.name
        typedefs.pop(chosen.name, None)
    api.typedefs = list(typedefs.values())


def drop_version_suffixes(api: Api, aliases: Mapping[str, str]) -> None:
    """Where pages hide the typedefs, a record is titled `X_v1`, and users write `X`."""
    declared = {symbol.name for symbol in api.symbols()}
    versions = Counter(unversioned(record.name) for record in _tagged(api))
    for record in _tagged(api):
        plain = unversioned(record.name)
        if plain in declared or not record.name.startswith(plain) or not is_identifier(plain):
            continue
        if aliases.get(plain, record.name if versions[plain] == 1 else None) == record.name:
            api.typedefs.append(Typedef(name=record.name, group=record.group, type=Named(plain)))
            record.name = plain
        elif plain not in aliases:
            message = f"The pages do not say whether {plain} stands for {record.name}."
            api.findings.append(Finding("ambiguous-version", record.name, message))


def restore_struct_keywords(api: Api) -> None:
    """DITA prints a handle as `typedef X_st *X`. A name that nothing declares is then a tag."""
    declared = {symbol.name for symbol in api.symbols()} | BUILTINS.keys()
    targets = (each.type.to for each in api.typedefs if isinstance(each.type, Pointer))
    tags = {target.name for target in targets if isinstance(target, Named)} - declared

    def with_keyword(named: Named) -> CType:
        return (
            replace(named, keyword="struct") if named.name in tags and not named.keyword else named
        )

    map_api_types(api, with_keyword)


def _tagged(api: Api) -> list[Struct | Enum]:
    return [*api.structs, *api.enums]
