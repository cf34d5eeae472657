"""Reading one API: its own declarations, and the types of others that they need."""

from collections.abc import Collection, Iterator, Sequence

from apigen.apis import Profile
from apigen.schema import (
    Api,
    Constant,
    Enum,
    Finding,
    Named,
    Provenance,
    Struct,
    Symbol,
    Typedef,
    UnknownType,
    plain_text,
    walk_type,
)
from apigen.schema.index import definition

from ..description import Description
from . import libclang, macros
from .compiler import Compiler
from .files import Files
from .functions import FunctionReader, is_exported, per_thread_symbols
from .libclang import Cursor, Kind
from .macros import Macro
from .naming import TAGGED, TypeNames, tag
from .types import TypeReader


def read_api(profile: Profile, compiler: Compiler) -> Api:
    """The first parse finds the files and macros; the second also probes those macros."""
    with compiler.parse(macros=True) as first:
        compiler.check(first)
        cursors = first.cursors()
        files = Files(first, cursors, profile, compiler)
        own_macros = macros.collect(cursors, files)
        version = _version(cursors, files, profile)
        with compiler.parse(after=macros.probes(own_macros)) as unit:
            declarations = macros.take_probes(own_macros, unit, files)
            reader = _Reader(profile, files, declarations, own_macros)
            api = reader.read(compiler)
    api.version = version
    return api


def _version(cursors: Sequence[Cursor], files: Files, profile: Profile) -> str | None:
    macro = profile.headers.version_macro
    for cursor in cursors if macro else ():
        if cursor.kind == Kind.MACRO and libclang.name(cursor) == macro:
            source, offset = files.locate(cursor)
            _, number = source.macro(offset)
            if number.isdecimal():
                return profile.version_of(int(number))
    return None


class _Reader:
    def __init__(
        self, profile: Profile, files: Files, cursors: list[Cursor], own_macros: list[Macro]
    ) -> None:
        self._headers = profile.headers
        self._files = files
        self._own = [cursor for cursor in cursors if files.is_own(files.header(cursor))]
        self._macros = own_macros
        expansions = {macro.name: macro.expansion for macro in own_macros}
        self._aliases = {name: text for name, text in expansions.items() if text.isidentifier()}
        self._types = TypeReader(files, TypeNames(cursors, self._aliases))
        self._api = Api(api=profile.name, title=profile.title, provenance=Provenance(headers=True))

    def read(self, compiler: Compiler) -> Api:
        api = self._api
        for cursor in self._own:
            if cursor.kind == Kind.TYPEDEF or cursor.kind in TAGGED:
                self._types.need(cursor)
        self._read_functions(compiler)
        self._read_macros()
        self._read_variables()
        self._read_types()
        api.groups, api.chapters = self._files.outline.groups(), self._files.outline.chapters
        api.findings += _unknown_types(api)
        if any(symbol.brief for symbol in api.symbols() if not symbol.owner):
            api.provenance.prose = "headers"
        return api

    def _read_functions(self, compiler: Compiler) -> None:
        per_thread = per_thread_symbols(compiler, self._headers.per_thread_macro)
        reader = FunctionReader(self._files, self._types, self._headers, self._aliases, per_thread)
        exported = []
        for cursor in self._own:
            if cursor.kind == Kind.FUNCTION and is_exported(cursor):
                exported.append(cursor)
            elif cursor.kind == Kind.FUNCTION:
                self._skip(libclang.name(cursor), "it is an inline function")
        self._api.functions = reader.read(exported)

    def _read_macros(self) -> None:
        taken = {function.name for function in self._api.functions}
        definitions = [each for each in self._own if each.kind in TAGGED]
        tags = {tag(each): each for each in definitions if libclang.is_definition(each)}
        for macro in self._macros:
            target = self._aliases.get(macro.name)
            if macro.name in taken or target == macro.name:
                continue
            symbol: Constant | Typedef | None
            if target and target in tags:
                name = self._types.names.name(tags[target]) or target
                symbol = Typedef(name=macro.name, type=Named(name), macro=True)
            else:
                symbol = macros.meaning(macro, self._types)
            if symbol:
                self._add(self._files.document(symbol, macro.cursor, self._files.doc(macro.cursor)))
            elif not macro.can_be_probed and not macro.is_decoration:
                self._skip(macro.name, "this macro is neither a constant nor a type")

    def _read_variables(self) -> None:
        for cursor in self._own:
            if cursor.kind != Kind.VARIABLE:
                continue
            constant = macros.read_constant(libclang.name(cursor), cursor, self._types)
            if constant.value is None or not libclang.is_const(libclang.type_of(cursor)):
                self._skip(constant.name, "it is a variable")
            else:
                self._add(self._files.document(constant, cursor, self._files.doc(cursor)))

    def _read_types(self) -> None:
        for cursor, found in self._types.declarations():
            if not isinstance(found, list):
                self._add(found)
                continue
            for member in found:
                constant = Constant(name=member.name, value=member.value)
                self._add(
                    self._files.document(
                        constant,
                        cursor,
                        Description(plain_text(member.text[:1]) or None, member.text),
                    )
                )
        self._api.typedefs = _distinct(self._api.typedefs, [*self._api.structs, *self._api.enums])

    def _add(self, symbol: Symbol) -> None:
        match symbol:
            case Struct():
                self._api.structs.append(symbol)
            case Enum():
                self._api.enums.append(symbol)
            case Typedef():
                self._api.typedefs.append(symbol)
            case Constant():
                self._api.constants.append(symbol)
                if symbol.value is None:
                    message = f"{symbol.name} is no number or string, so it has no value here."
                    self._api.findings.append(Finding("unknown-value", symbol.name, message))

    def _skip(self, name: str, reason: str) -> None:
        self._api.findings.append(Finding("left-out", name, f"{name} is left out: {reason}."))


def _distinct(typedefs: list[Typedef], tagged: Collection[Symbol]) -> list[Typedef]:
    """C lets a typedef be repeated, and a macro may have given a struct its name already."""
    first: dict[str, Typedef] = {}
    for typedef in sorted(typedefs, key=lambda each: each.macro):
        first.setdefault(typedef.name, typedef)
    taken = {symbol.name for symbol in tagged}
    return [each for each in first.values() if not (each.macro and each.name in taken)]


def _unknown_types(api: Api) -> Iterator[Finding]:
    for symbol in api.symbols():
        parts = () if isinstance(symbol, Constant) else walk_type(definition(symbol))
        for text in sorted({part.text for part in parts if isinstance(part, UnknownType)}):
            message = f"{symbol.name} uses `{text}`, which the schema cannot represent."
            yield Finding("unknown-type", symbol.name, message)
