"""The disagreements between a page and a header. docs/findings.md lists their kinds."""

from collections.abc import Iterable, Iterator

from apigen.schema import (
    Api,
    Constant,
    CType,
    Enum,
    FieldPath,
    Finding,
    Function,
    InlineRecord,
    Named,
    Struct,
    Symbol,
    Typedef,
    spell,
    walk_fields,
)
from apigen.support.padding import is_padding

from .equivalence import Equivalence
from .matching import pair_fields, pair_parameters


class Checker:
    """Says nothing of what a page leaves out or leaves unknown, unless the pages are whole."""

    def __init__(self, headers: Api, pages: Api) -> None:
        self._types = Equivalence(headers, pages)
        self._whole = pages.provenance.complete
        self._constants = [constant.name for constant in headers.constants]
        self._noted = {finding.symbol for finding in headers.findings}

    def compare(self, declared: Symbol, documented: Symbol) -> Iterator[Finding]:
        if isinstance(documented, Function) and documented.cpp_only:
            return
        name = declared.name
        match declared, documented:
            case Function() as ours, Function() as theirs:
                yield from self._function(ours, theirs)
            case Struct() as struct, Struct() as page:
                yield from self._struct(struct, page)
            case Enum() as enum, Enum() as listed:
                yield from self._enum(enum, listed)
            case Typedef(type=ctype), Typedef(type=stated):
                yield from self._type("typedef-differs", name, None, ctype, stated)
            case Struct() | Enum(), Typedef(type=stated):
                yield from self._type("typedef-differs", name, None, Named(name), stated)
            case Constant(value=value), Constant(value=stated_value):
                yield from _differs("value-differs", name, None, value, stated_value)
        if documented.deprecated and not declared.deprecated:
            message = f"The page of {name} calls it deprecated; the header does not."
            yield Finding("deprecation-differs", name, message)

    def undeclared(self, documented: Symbol) -> Iterator[Finding]:
        """An empty macro, such as a calling convention, is in no schema made from headers."""
        empty = isinstance(documented, Constant) and documented.value is None
        if not empty and documented.name not in self._noted:
            message = f"{documented.name} has a page, but no C declaration in these Linux headers."
            yield Finding("not-declared", documented.name, message)

    def undocumented(self, declarations: Iterable[Symbol]) -> Iterator[Finding]:
        """Doxygen lists only what has a comment and a group; the rest is not missed."""
        for symbol in declarations:
            if isinstance(symbol, Function) and symbol.cpp_only:
                continue
            if isinstance(symbol, Function) or (symbol.brief and symbol.group):
                message = f"{symbol.name} is declared in {symbol.header}, but has no page."
                yield Finding("not-documented", symbol.name, message)

    def _function(self, declared: Function, documented: Function) -> Iterator[Finding]:
        name = declared.name
        yield from self._type(
            "return-type-differs", name, None, declared.returns, documented.returns
        )
        ours, theirs = ([param.name for param in each.params] for each in (declared, documented))
        named = [(a, b) for a, b in zip(ours, theirs, strict=False) if a and b]
        if len(ours) != len(theirs) or any(a != b for a, b in named):
            lists = (", ".join(each or "_" for each in names) for names in (ours, theirs))
            yield from _differs("parameters-differ", name, None, *(f"({each})" for each in lists))
        for param, entry in pair_parameters(declared.params, documented.params):
            yield from self._type(
                "parameter-type-differs", name, param.name, param.type, entry.type
            )
            yield from _differs(
                "direction-differs", name, param.name, param.direction, entry.direction
            )
            defaults = (each.default and "".join(each.default.split()) for each in (param, entry))
            yield from _differs("default-differs", name, param.name, *defaults)

    def _struct(self, declared: Struct, documented: Struct) -> Iterator[Finding]:
        name = declared.name
        for field, entry in pair_fields(declared, documented):
            yield from self._type("field-type-differs", name, field.name, field.type, entry.type)
        ours = [each.field.name for each in walk_fields(declared.fields)]
        theirs = [each.field.name for each in walk_fields(documented.fields)]
        yield from _extra_members("field", name, ours, theirs)
        if self._whole or theirs:
            expected = filter(_belongs_on_page, walk_fields(declared.fields))
            yield from _missing_members("field", name, (each.path for each in expected), theirs)

    def _enum(self, declared: Enum, documented: Enum) -> Iterator[Finding]:
        name = declared.name
        stated = {member.name: member.value for member in documented.members}
        for member in declared.members:
            yield from _differs(
                "value-differs", name, member.name, member.value, stated.get(member.name)
            )
        names = [*(member.name for member in declared.members), *self._constants]
        yield from _extra_members("enumerator", name, names, stated)
        if stated:
            commented = [member.name for member in declared.members if member.text]
            yield from _missing_members("enumerator", name, commented, stated)

    def _type(
        self, kind: str, symbol: str, member: str | None, declared: CType, documented: CType
    ) -> Iterator[Finding]:
        if self._types.same(declared, documented):
            return
        texts = [f"`{spell(each)}`" for each in (declared, documented)]
        widths = [self._types.bits(each) for each in (declared, documented)]
        if all(widths) and widths[0] != widths[1]:
            texts = [f"{text} ({bits} bits)" for text, bits in zip(texts, widths, strict=True)]
        yield from _differs(kind, symbol, member, *texts)


def _belongs_on_page(found: FieldPath) -> bool:
    """Pages flatten nested records away, and nobody misses padding or a private field."""
    nested = "." in found.path or isinstance(found.field.type, InlineRecord)
    return not (nested or is_padding(found.path) or found.path.startswith("_"))


def _differs(
    kind: str, symbol: str, member: str | None, declared: object = None, documented: object = None
) -> Iterator[Finding]:
    if declared is not None and documented is not None and declared != documented:
        subject = f"{member} of {symbol}" if member else symbol
        message = f"For {subject}, the page has {documented} and the header {declared}."
        yield Finding(kind, symbol, message, member)


def _extra_members(
    noun: str, owner: str, declared: Iterable[str | None], documented: Iterable[str | None]
) -> Iterator[Finding]:
    for name in _lacking(declared, documented):
        message = f"The page of {owner} lists the {noun} {name}, which the header does not declare."
        yield Finding(f"{noun}-not-declared", owner, message, name)


def _missing_members(
    noun: str, owner: str, declared: Iterable[str | None], documented: Iterable[str | None]
) -> Iterator[Finding]:
    """One finding for all of an owner's, since one cause usually hides them all."""
    if names := _lacking(documented, declared):
        message = f"The page of {owner} leaves out {', '.join(names)}."
        yield Finding(
            f"{noun}-not-documented", owner, message, names[0] if len(names) == 1 else None
        )


def _lacking(present: Iterable[str | None], wanted: Iterable[str | None]) -> list[str]:
    known = set(present)
    return [name for name in dict.fromkeys(wanted) if name and name not in known]
