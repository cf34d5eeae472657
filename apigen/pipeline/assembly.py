"""Deciding which headers and which pages make each API, and joining them."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

import msgspec

from apigen.apis import ALL, Profiles
from apigen.diagnostics import ApigenError, Reporter
from apigen.parallel import Workers
from apigen.schema import Api, SchemaError, without_prose
from apigen.schema.files import checked_copy
from apigen.schema.manual_cells import Cells
from apigen.schema.versions import release_of
from apigen.sources import LocatedSource, is_release, locate
from apigen.sources.addresses import add_links, fetch_online
from apigen.sources.libraries import locate_lenders
from apigen.sources.releases import add_borrowed_headers, add_packaged_pages

from .reading import read_headers, read_manual, read_pages, read_schemas, read_together

T = TypeVar("T")

_ONLINE = "online"


class AbsentApiError(ApigenError):
    """A source does not hold an API that was asked for."""


@dataclass(frozen=True)
class Request:
    """What was asked for, besides the SOURCE. See `load`."""

    docs: Sequence[str]
    headers: Sequence[str]
    apis: Collection[str]
    prose: bool
    companions: bool
    profiles: Profiles
    workers: Workers


def assemble(source: LocatedSource, request: Request, reporter: Reporter) -> dict[str, Api]:
    """The finished schemas of a source."""
    if source.schemas and not (request.docs or request.headers):
        found = _select(source, read_schemas(source, reporter), request.apis, request.profiles)
        return {name: api if request.prose else without_prose(api) for name, api in found.items()}
    assembly = _Assembly(source, request, reporter)
    assembly.read_source()
    if request.headers:
        assembly.add_headers()
    if request.docs:
        assembly.add_docs()
    assembly.add_own_pages()
    return {name: assembly.finish(name) for name in assembly.names}


class _Assembly:
    """The SOURCE says which APIs there are. The options only add to what is known of them."""

    def __init__(self, source: LocatedSource, request: Request, reporter: Reporter) -> None:
        self.source = source
        self.request = request
        self.profiles = request.profiles
        self.reporter = reporter
        self.names: list[str] = []
        self.headers: dict[str, Api] = {}
        self.pages: dict[str, Api] = {}
        self.manuals: dict[str, list[tuple[Api, list[Cells]]]] = {}

    def read_source(self) -> None:
        source, apis = self.source, self.request.apis
        if source.apis or source.lacking:
            self.names = list(_select(source, dict.fromkeys(source.apis), apis, self.profiles))
            if not self.request.headers:
                self._read_own_headers()
            return
        if source.entry:  # `--headers` then say where its includes are
            found = self._read_headers(source.including(self._given()))
        else:
            found = read_pages([source], self.profiles, self.reporter)
        for name, api in _select(source, found, apis, self.profiles).items():
            self.names.append(name)
            (self.headers if api.provenance.headers else self.pages)[name] = api

    def _given(self, apis: Collection[str] = ()) -> list[LocatedSource]:
        """What the `--headers` hold. A release is asked for `apis` as well."""
        sources = self.request.headers
        return locate_lenders(sources, apis, [self.source], self.profiles, self.reporter)

    def _read_headers(self, located: LocatedSource) -> dict[str, Api]:
        """Only those of the SOURCE's APIs, once it is known which these are."""
        request = self.request
        return read_headers(
            located, self.names, self.profiles, self.reporter, request.companions, request.workers
        )

    def _read_own_headers(self) -> None:
        try:
            self.source = add_borrowed_headers(self.source, self.profiles, self.reporter)
        except ApigenError as error:
            if not self.source.pages:
                raise
            self.reporter.warn(f"reading only the pages: {error}")
        else:
            self.headers = self._read_headers(self.source)

    def add_headers(self) -> None:
        """Each API comes from the first that has it, and all lend each other their includes."""
        if self.source.entry:
            return
        given = self._given([*self.profiles.defaults, *{*self.names} - {*self.source.apis}])
        found: dict[str, Api] = {}
        for each in given:
            if not (each.include_dirs or each.schemas):
                raise ApigenError(f"--headers {each.name} holds no headers")
            if each.schemas:
                read = {
                    n: api
                    for n, api in read_schemas(each, self.reporter).items()
                    if api.provenance.headers
                }
            else:
                # The source's own headers fill in what the given ones lack.
                own = self.source.apis if each is given[-1] else ()
                held = replace(each, apis=sorted({*each.apis, *own} - found.keys()))
                read = self._read_headers(held.including([*given, self.source]))
            found = read | found
        names = ", ".join(each.name for each in given)
        self.headers.update(self._matching(found, f"--headers {names}"))
        for name in self.names:
            if name not in self.headers:
                self.reporter.warn(f"{names} has no {name} headers, so its pages stand alone")

    def add_docs(self) -> None:
        given = [located for docs in self.request.docs for located in self._locate_docs(docs)]
        given = [located for located in given if not self._add_manual(located)]
        if not given:
            return
        label = f"--docs {', '.join(located.name for located in given)}"
        for name, api in self._matching(
            read_pages(given, self.profiles, self.reporter), label
        ).items():
            adds_to_source = name in self.pages and not self.source.schemas
            self.pages[name] = (
                read_together(name, [self.source, *given], self.profiles) if adds_to_source else api
            )

    def _add_manual(self, located: LocatedSource) -> bool:
        """Whether it is a hand-written manual of some of the APIs, which then get its text."""
        apis = self.pages | self.headers
        found, pages = read_manual(located, apis.values(), self.profiles, self.reporter)
        for name, described in found.items():
            self.manuals.setdefault(name, []).append(described)
        self.pages = {name: api for name, api in pages.items() if name in apis} | self.pages
        return bool(found)

    def _locate_docs(self, docs: str) -> list[LocatedSource]:
        if docs != _ONLINE:
            located = locate(docs, self.profiles, self.reporter)
            if is_release(docs):
                located = add_packaged_pages(located, self.names, self.profiles, self.reporter)
            return [located]
        found = {}  # one manual may cover several APIs
        for name in self.names:
            api, profile = self.headers.get(name) or self.pages.get(name), self.profiles.get(name)
            if api and profile and profile.pages.url and profile.pages.url not in found:
                found[profile.pages.url] = fetch_online(profile, release_of(api), self.reporter)
        if not found:
            self.reporter.warn(f"--docs online has no pages by release for {', '.join(self.names)}")
        return list(found.values())

    def add_own_pages(self) -> None:
        """The pages that came with a source's headers, for each API that --docs gave none."""
        wanting = [name for name in self.names if name not in self.pages]
        if not (self.source.apis and self.source.pages and wanting):
            return
        try:
            found = read_pages([self.source], self.profiles, self.reporter)
        except ApigenError as error:
            if not self.headers:
                raise
            self.reporter.warn(f"the prose comes from header comments: {error}")
        else:
            self.pages.update((name, found[name]) for name in wanting if name in found)

    def _matching(self, found: dict[str, Api], label: str) -> dict[str, Api]:
        """Those of an option's APIs that the SOURCE has too."""
        if len(found) == len(self.names) == 1 and self.profiles.may_be_renamed(*found, *self.names):
            # An API without a profile is named after its file on one side, its title on the other.
            (name,), (api,) = self.names, found.values()
            return {name: msgspec.structs.replace(api, api=name)}
        matching = {name: api for name, api in found.items() if name in self.names}
        if not matching:
            raise ApigenError(f"{label} has nothing for {', '.join(self.names)}")
        if (unused := sorted(found.keys() - matching.keys())) and not self.request.apis:
            self.reporter.warn(
                f"{label} also holds {', '.join(unused)}, but {self.source.name} does not"
            )
        return matching

    def finish(self, name: str) -> Api:
        api = self._join(self.headers.get(name), self.pages.get(name))
        if api is None:
            raise ApigenError(f"{self.source.name} has neither usable headers nor pages for {name}")
        for described, cells in self.manuals.get(name, []):
            from ..reconcile.manual import add_manual

            add_manual(api, described, cells)
        if profile := self.profiles.get(name):
            add_links(api, profile)
        try:
            # Names become code and paths, so none goes on unchecked.
            return checked_copy(api) if self.request.prose else without_prose(api)
        except (SchemaError, UnicodeError) as error:
            raise ApigenError(
                f"cannot use what {self.source.name} says of {name}: {error}"
            ) from None

    def _join(self, headers: Api | None, pages: Api | None) -> Api | None:
        if headers and pages:
            from ..reconcile import reconcile

            return reconcile(headers, pages, self.reporter)
        if pages:
            from ..roles import assign_roles

            assign_roles(pages, self.profiles)
        return headers or pages


def _select(
    source: LocatedSource, found: Mapping[str, T], apis: Collection[str], profiles: Profiles
) -> dict[str, T]:
    """A release may lack a library, which has been said, as long as something is left."""
    wants_all = not apis or ALL in apis
    chosen = {name: found[name] for name in sorted(found) if wants_all or name in apis}
    absent = {*apis} - {ALL, *found, *(source.lacking if chosen else ())}
    if absent or not chosen:
        held = f"; it has {', '.join(sorted(found))}" if found else ""
        further = [name for name in profiles if name not in found]
        if further and is_release(source.name) and absent.isdisjoint(profiles):
            held += f", and --api can add {', '.join(further)}"
        raise AbsentApiError(f"{source.name} holds no API named {', '.join(sorted(absent))}{held}")
    return chosen
