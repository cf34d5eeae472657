"""The files of one parse: whose each is, and what it says about a declaration."""

from collections.abc import Iterable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from apigen import standins
from apigen.apis import Profile, Profiles
from apigen.schema import Enumerator, Field, Symbol

from ..description import Description, without_brief
from . import libclang
from .comments import parse_comment
from .compiler import Compiler
from .deprecation import Deprecations
from .groups import Outline
from .libclang import Cursor, Kind, Place
from .source import SourceFile

S = TypeVar("S", bound=Symbol)

EXTERNAL = "external"


@dataclass
class Header:
    """One file. `owner` is an API's name; a helper's declarations are read only when needed."""

    path: Path
    owner: str
    helper: bool
    skipped: list[tuple[int, int]]
    plain_comments: bool

    @cached_property
    def source(self) -> SourceFile:
        return SourceFile(self.path.read_bytes(), self.skipped, plain_comments=self.plain_comments)


class Files:
    """Every header that one API's parse included."""

    def __init__(
        self,
        unit: libclang.Unit,
        cursors: Iterable[Cursor],
        profile: Profile,
        compiler: Compiler,
        profiles: Profiles,
    ) -> None:
        self._api = profile.name
        self.profiles = profiles
        lenders = [*profiles.defaults, *filter(profiles.get, profile.headers.includes)]
        self._owners = [profile, *(profiles[name] for name in lenders)]
        self._compiler = compiler
        self._by_name: dict[str, Header] = {}
        self._by_handle: dict[int, Header | None] = {}
        self.outline = Outline()
        for cursor in cursors:
            if cursor.kind != Kind.INCLUDE:
                continue
            file = libclang.included_file(cursor)
            if (name := libclang.file_name(file)) not in self._by_name:
                owner, helper = self._ownership(Path(name), cursor)
                plain = owner == profile.name and profile.headers.plain_comments
                header = Header(Path(name), owner, helper, unit.skipped(file), plain)
                self._by_name[name] = header
                if self.is_own(header):
                    self.outline.read(header.source)

    @property
    def headers(self) -> list[Header]:
        return list(self._by_name.values())

    def header(self, cursor: Cursor) -> Header | None:
        """The file that declares something; None if the compiler does."""
        return self.header_at(libclang.place(cursor))

    def header_at(self, place: Place) -> Header | None:
        """Each parse has handles of its own for the same files."""
        if place.file is None:
            return None
        if place.file not in self._by_handle:
            self._by_handle[place.file] = self._by_name.get(libclang.file_name(place.file))
        return self._by_handle[place.file]

    def is_own(self, header: Header | None) -> bool:
        return header is not None and header.owner == self._api and not header.helper

    def locate(self, cursor: Cursor) -> tuple[SourceFile, int]:
        """The text of a declaration's file, and where its name is in it."""
        place = libclang.place(cursor)
        header = self.header_at(place)
        assert header is not None, "only what is built in has no file"
        return header.source, header.source.offset(place.offset)

    def doc(self, *cursors: Cursor) -> Description:
        """The comment of the first of these declarations that has one."""
        for cursor in cursors:
            place = libclang.place(cursor)
            header = self.header_at(place)
            if (
                header
                and header.owner != EXTERNAL
                and (text := header.source.describe(header.source.offset(place.offset)))
            ):
                return parse_comment(text)
        return Description()

    def parameter_comment(self, cursor: Cursor) -> str:
        """The comment beside a parameter."""
        place = libclang.place(cursor)
        header = self.header_at(place)
        return header.source.parameter_comment(header.source.offset(place.offset)) if header else ""

    def document(self, symbol: S, cursor: Cursor, doc: Description) -> S:
        """Fill in the keys that every symbol has."""
        place = libclang.place(cursor)
        header = self.header_at(place)
        if header is None or header.owner == EXTERNAL:
            symbol.owner = EXTERNAL
            return symbol
        symbol.header = header.path.name
        if header.owner != self._api:
            symbol.owner = header.owner
        elif not header.helper:
            symbol.group = self.outline.group_at(
                header.source, header.source.offset(place.offset), doc.group
            )
        doc.describe(symbol)
        symbol.body = without_brief(doc.body, doc.brief)
        self.mark_deprecation(symbol, cursor)
        return symbol

    def mark_deprecation(self, record: Symbol | Enumerator | Field, cursor: Cursor) -> None:
        if self.header(cursor):
            self._deprecations.mark(record, cursor, *self.locate(cursor))

    @cached_property
    def _deprecations(self) -> Deprecations:
        return Deprecations(header.path for header in self.headers if header.owner != EXTERNAL)

    def _ownership(self, path: Path, include: Cursor) -> tuple[str, bool]:
        """A file that no profile names goes with the file that first includes it."""
        if path.is_relative_to(standins.ROOT):
            return EXTERNAL, True
        for profile in self._owners:
            helper = any(fnmatchcase(path.name, each) for each in profile.headers.helpers)
            if helper or any(fnmatchcase(path.name, each) for each in profile.headers.owns):
                return profile.name, helper
        includer = self.header(include)
        if self._compiler.is_system_header(path) and not self._is_own_part(path, include):
            return EXTERNAL, True
        return (includer.owner, includer.helper) if includer else (self._api, False)

    def _is_own_part(self, path: Path, include: Cursor) -> bool:
        """A library that is installed among the C library's headers has its own in quotes."""
        includer = self.header(include)
        if not (includer and self.is_own(includer) and path.is_relative_to(includer.path.parent)):
            return False
        source, offset = self.locate(include)
        return source.is_quoted_include(offset)
