"""Many accounts of one symbol to one record.

The declaration comes from the soundest account, and each text from the account that says most.
"""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from msgspec.structs import replace

from apigen.schema import (
    Constant,
    CType,
    Enum,
    Enumerator,
    Field,
    Function,
    FunctionType,
    InlineRecord,
    Param,
    Pointer,
    Prose,
    Struct,
    Symbol,
    Typedef,
    UnknownType,
    plain_text,
    spell,
    walk_fields,
    walk_type,
)
from apigen.schema.declarations import parameters

from ..description import first_paragraph, without_brief
from .records import Account
from .retyping import map_type

S = TypeVar("S", bound=Symbol)

_MOST_OVERLOADS = 50  # searched for a reprint, so that a page of thousands stays quick


def _is_garbled(ctype: CType) -> bool:
    return any(isinstance(each, UnknownType) for each in walk_type(ctype))


def richest(texts: Iterable[Prose]) -> Prose:
    """The text that says most; of equals, the first."""
    filled = [text for text in texts if text]
    if len(filled) < 2:
        return filled[0] if filled else []
    return max(filled, key=lambda text: sum(map(str.isalnum, plain_text(text))))


def merge_texts(base: S, records: Sequence[Symbol]) -> S:
    """A copy of `base`, with the best of what all the records say."""
    brief = next((each.brief for each in records if each.brief), None)
    brief = brief or next(filter(None, (first_paragraph(each.body) for each in records)), None)
    return replace(
        base,
        brief=brief,
        group=base.group or next((each.group for each in records if each.group), None),
        deprecated=any(each.deprecated for each in records),
        body=richest(without_brief(each.body, brief) for each in records),
        notes=max((each.notes for each in records), key=len),
        deprecation=richest(each.deprecation for each in records),
        see_also=max((each.see_also for each in records), key=len),
    )


def merge_functions(accounts: list[Account]) -> list[Function]:
    """One record for each distinct declaration of a name."""
    variants: list[list[tuple[Account, Function]]] = []
    by_key: dict[str, list[tuple[Account, Function]]] = {}
    for account in accounts:
        function = account.record
        assert isinstance(function, Function)
        keys = [_signature(function), *filter(None, [account.anchor])]
        variant = next((by_key[key] for key in reversed(keys) if key in by_key), None)
        reprinted = (x for x in variants[:_MOST_OVERLOADS] if _is_reprint(account, x))
        variant = variant or next(reprinted, None)
        if variant is None:
            variants.append(variant := [])
        variant.append((account, function))
        by_key.update(dict.fromkeys(keys, variant))
    return [_merge_function([function for _, function in variant]) for variant in variants]


def _signature(function: Function) -> str:
    types = (map_type(x.type, lambda named: replace(named, keyword=None)) for x in function.params)
    return f"{function.template}({', '.join(map(spell, types))})"


def _is_reprint(account: Account, variant: list[tuple[Account, Function]]) -> bool:
    """Whether this is another format's misprint of a declaration, and no overload of it."""
    ours, theirs = account.record, variant[0][1]
    return (
        isinstance(ours, Function)
        and all(other.format != account.format for other, _ in variant)
        and (ours.template is None) == (theirs.template is None)
        and [param.name for param in ours.params] == [param.name for param in theirs.params]
    )


def _merge_function(records: list[Function]) -> Function:
    base = min(
        records, key=lambda x: sum(map(_is_garbled, (x.returns, *(p.type for p in x.params))))
    )
    merged = merge_texts(base, records)
    merged.params = _merge_params(base.params, [each.params for each in records])
    merged.qualifiers = list(dict.fromkeys(word for each in records for word in each.qualifiers))
    merged.cpp_only = any(each.cpp_only for each in records)
    merged.return_values = max((each.return_values for each in records), key=len)
    merged.returns_text = richest(each.returns_text for each in records)
    merged.thread_safety = richest(each.thread_safety for each in records)
    merged.thread_safe = next((x.thread_safe for x in records if x.thread_safe is not None), None)
    return merged


def _merge_params(base: list[Param], lists: list[list[Param]]) -> list[Param]:
    alike = [params for params in lists if len(params) == len(base)]
    return [
        replace(
            param,
            direction=next((each.direction for each in others if each.direction), None),
            default=next((each.default for each in (param, *others) if each.default), None),
            text=richest(each.text for each in others),
        )
        for param, *others in zip(base, *alike, strict=True)
    ]


def merge_typedefs(records: list[Typedef]) -> Typedef:
    merged = merge_texts(min(records, key=lambda each: _is_garbled(each.type)), records)
    if isinstance(pointer := merged.type, Pointer) and isinstance(pointer.to, FunctionType):
        params = _merge_params(pointer.to.params, [parameters(each) for each in records])
        merged.type = replace(pointer, to=replace(pointer.to, params=params))
    return merged


def merge_constants(records: list[Constant]) -> Constant:
    return merge_texts(min(records, key=lambda each: each.text is None), records)


def merge_enums(records: list[Enum]) -> Enum:
    base = max(records, key=lambda each: len(each.members))
    members: dict[str, list[Enumerator]] = {member.name: [] for member in base.members}
    for member in (member for each in records for member in each.members):
        members.setdefault(member.name, []).append(member)
    merged = merge_texts(base, records)
    merged.members = [
        Enumerator(
            name,
            deprecated=any(each.deprecated for each in alike),
            text=richest(each.text for each in alike),
        )
        for name, alike in members.items()
    ]
    return merged


def merge_structs(records: list[Struct]) -> Struct:
    """Flattened unions repeat a name; only one field can keep it."""
    base = max(records, key=lambda each: (each.ordered, len({x.name for x in each.fields})))
    seen: dict[str | None, list[Field]] = {}
    for found in (found for each in records for found in walk_fields(each.fields)):
        seen.setdefault(found.field.name, []).append(found.field)
    merged = merge_texts(base, records)
    merged.kind = "union" if any(each.kind == "union" for each in records) else "struct"
    others = (field for each in records for field in each.fields if field.name)
    merged.fields = _merge_fields(_distinct([*base.fields, *others]), seen)
    return merged


def _distinct(fields: list[Field]) -> list[Field]:
    """Each name once. The details of a nested record's fields are listed again, unnested."""
    kept: list[Field] = []
    names: set[str | None] = set()
    for field in fields:
        if field.name is None or field.name not in names:
            kept.append(field)
            names.update(found.field.name for found in walk_fields([field]))
    return kept


def _merge_fields(
    fields: list[Field], seen: dict[str | None, list[Field]], *, nested: bool = False
) -> list[Field]:
    merged = []
    for field in fields:
        alike = seen.get(field.name, [field])
        ctype = field.type
        if isinstance(ctype, InlineRecord):
            ctype = replace(ctype, fields=_merge_fields(ctype.fields, seen, nested=True))
        elif not nested:
            ctype = next((each.type for each in alike if not _is_garbled(each.type)), ctype)
        # Two nested records may each have a `flags`, and the details do not say whose they are.
        texts = [each.text for each in alike if each.text]
        is_ambiguous = nested and any(text != texts[0] for text in texts)
        text = field.text if is_ambiguous else richest(texts)
        deprecated = any(each.deprecated for each in alike)
        merged.append(replace(field, type=ctype, text=text, deprecated=deprecated))
    return merged
