"""Entries to schema records: each declaration, with what its page says of it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from apigen.schema import (
    Constant,
    Enum,
    Enumerator,
    Field,
    Finding,
    Function,
    FunctionType,
    InlineRecord,
    Param,
    Pointer,
    Struct,
    Symbol,
    Typedef,
    UnknownType,
)

from .declarations import CppClass, Variable, is_identifier, parse_declaration
from .description import Description
from .entries import Entry, Page
from .retyping import map_type

_OPENS_RECORD = re.compile(r"(struct|union)(?: \w+)? ?\{")
_UNNAMED_ENUM = re.compile(r"enum ?(?:(?:\w+ ?:: ?)*(?:@\d+|\[anonymous\]))?|anonymous enum")
_DEEPEST_RECORD = 20


@dataclass(slots=True)
class Account:
    """One page's record of a symbol.

    `initialisers` has the text after each enumerator's `=`, or None where there was none.
    `exhaustive` says that they are all there, in order.
    """

    record: Symbol
    layout: str
    anchor: str | None = None
    initialisers: dict[str, str | None] = field(default_factory=dict)
    exhaustive: bool = False


def accounts_of(entry: Entry, page: Page) -> Iterator[Account | Finding]:
    """The records that an entry gives, and a finding for whatever in it cannot be one."""
    if _UNNAMED_ENUM.fullmatch(entry.text):
        yield from _unnamed_enum(entry, page)
        return
    declared = parse_declaration(entry.text)
    match declared:
        case None | Variable(owner=None, field=Field(type=UnknownType())):
            yield _unparsed(entry.text, None, entry.anchor)
        case CppClass():
            yield _left_out(declared.name, "C++ class")
        # DITA gives a field in a member group the id of its module as an owner.
        case Variable(owner=None | entry.group):
            yield _left_out(declared.field.name, "global variable")
        case Variable(owner=str(owner)):
            fields = [_described_field(declared.field, entry.description)]
            yield Account(Struct(name=owner, fields=fields), page.layout)
        case Symbol():
            account = Account(declared, page.layout, entry.anchor)
            _describe(declared, entry)
            if isinstance(declared, Enum):
                yield from _add_enumerators(account, declared, entry)
            elif isinstance(declared, Struct):
                yield from _add_fields(declared, entry, page)
            yield account


def _left_out(symbol: str | None, kind: str, member: str | None = None) -> Finding:
    name = f"{symbol}::{member}" if member else symbol
    return Finding("left-out", symbol, f"{name} is left out: it is a {kind}.", member)


def _unparsed(text: str, owner: str | None, anchor: str | None = None) -> Finding:
    shown = text if len(text) < 120 else f"{text[:120]}..."
    return Finding("unparsed", owner, f"The declaration `{shown}` could not be read.", anchor)


def _describe(record: Symbol, entry: Entry) -> None:
    said = entry.description
    record.group, record.brief, record.body = entry.group, said.brief, said.body
    record.notes, record.see_also = said.notes, list(dict.fromkeys(said.see_also))
    record.deprecation = said.deprecation or []
    record.deprecated |= said.deprecated
    match record:
        case Function():
            record.params = _described_params(record.params, said)
            record.return_values = list({each.name: each for each in said.return_values}.values())
            record.returns_text = said.returns_text
            record.thread_safe, record.thread_safety = said.thread_safe, said.thread_safety
            return
        case Typedef(type=Pointer(to=FunctionType() as callback) as pointer):
            params = _described_params(callback.params, said)
            record.type = replace(pointer, to=replace(callback, params=params))
    record.body = [*record.body, *said.function_sections()]


def _described_params(params: list[Param], said: Description) -> list[Param]:
    texts = (said.params.get(param.name or "") for param in params)
    return [
        replace(param, direction=text.direction, text=text.text) if text else param
        for param, text in zip(params, texts, strict=True)
    ]


def _described_field(declared: Field, said: Description) -> Field:
    return replace(declared, text=said.as_prose(), deprecated=said.deprecated)


def _add_enumerators(account: Account, enum: Enum, entry: Entry) -> Iterator[Finding]:
    account.exhaustive = entry.in_order
    for member in entry.members:
        name, equals, initialiser = (part.strip() for part in member.text.partition("="))
        name = name.rpartition(":")[2].strip()
        if not is_identifier(name):
            account.exhaustive = False
            yield _unparsed(member.text, enum.name)
            continue
        account.initialisers[name] = initialiser if equals else None
        said = member.description
        enum.members.append(Enumerator(name, deprecated=said.deprecated, text=said.as_prose()))


def _unnamed_enum(entry: Entry, page: Page) -> Iterator[Account | Finding]:
    """An enum with no name is no type, so its members are constants."""
    for member in entry.members:
        name, _, initialiser = member.text.partition("=")
        macro = Entry(f"#define {name.strip()} {initialiser}", member.description, entry.group)
        yield from accounts_of(macro, page)


def _add_fields(struct: Struct, entry: Entry, page: Page) -> Iterator[Account | Finding]:
    struct.ordered = entry.in_order
    nested: list[InlineRecord] = []
    anchors: set[str] = set()
    for member in entry.members:
        if (opened := _OPENS_RECORD.fullmatch(member.text)) and len(nested) < _DEEPEST_RECORD:
            nested.append(InlineRecord("union" if opened[1] == "union" else "struct", []))
            continue
        closed = nested.pop() if nested and member.text.startswith("}") else None
        declared = _closed_field(closed, member.text) if closed else parse_declaration(member.text)
        if isinstance(declared, Variable):
            fields = nested[-1].fields if nested else struct.fields
            fields.append(_described_field(declared.field, member.description))
            anchors.update(filter(None, [member.anchor]))
        elif isinstance(declared, Struct | Enum | Typedef | Constant):
            yield from accounts_of(member, page)
        elif declared:
            yield _left_out(struct.name, "C++ member", declared.name)
        elif member.anchor not in anchors:
            yield _unparsed(member.text, struct.name)
    # The page ended inside a nested record.
    struct.fields += [Field(None, record) for record in nested[:1]]


def _closed_field(record: InlineRecord, text: str) -> Variable:
    """The field that `} name[2]` declares."""
    declared = parse_declaration(f"int {text[1:].strip(' ;')}")
    if not isinstance(declared, Variable):
        return Variable(None, Field(None, record))
    ctype = map_type(declared.field.type, lambda _: record)
    return Variable(None, Field(declared.field.name, ctype))
