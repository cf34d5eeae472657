"""Rendering the pages of every release, and what ties the releases together."""

from collections.abc import Iterator, Sequence
from typing import Any

from markupsafe import Markup

from apigen.schema import encode

from .addresses import relative
from .catalog import Catalog
from .history import History
from .markup import Writer
from .navigation import VersionMenu
from .outline import Module, Outline
from .pages import CHANGES, HOME, Page, release_pages, schema_path
from .search import INDEX, index_script
from .theme import Theme
from .usage import Usage


class Builder:
    def __init__(self, catalogs: Sequence[Catalog], theme: Theme) -> None:
        self._theme = theme
        self._history = History(catalogs)
        self._menu = VersionMenu(catalogs)
        # For each page, the folder of the newest release that has it.
        self._newest: dict[str, str] = {}

    def files(self) -> Iterator[tuple[str, str | bytes]]:
        catalogs = self._history.catalogs
        for catalog in catalogs:
            for path, contents in self._release_files(catalog):
                yield catalog.release.folder + path, contents
        if len(catalogs) > 1:
            yield from self._redirects()
            yield HOME, self._front_page(catalogs[-1])

    def _release_files(self, catalog: Catalog) -> Iterator[tuple[str, str | bytes]]:
        usage = Usage(catalog)
        sidebars: dict[tuple[str, Outline | None, Module | None], Markup] = {}
        for page in release_pages(catalog, usage, self._history):
            values = self._values(page, catalog) | {"usage": usage}
            # The sidebar is most of a page's links, and its neighbours have the same one.
            key = page.path.rpartition("/")[0], page.outline, page.module
            if key not in sidebars:
                sidebars[key] = Markup(self._theme.render("sidebar.html", values))
            values["sidebar"] = sidebars[key]
            yield page.path, self._theme.render(page.template, values | page.values)
            self._newest[page.path] = catalog.release.folder
        yield INDEX, index_script(catalog, usage, self._history)
        for api in catalog.release.apis.values():
            yield schema_path(api), encode(api)

    def _values(self, page: Page, catalog: Catalog) -> dict[str, Any]:
        """What every template can use."""
        api = page.outline.api if page.outline else None
        return {
            "page": page,
            "api": api,
            "outline": page.outline,
            "catalog": catalog,
            "history": self._history,
            "root": relative(catalog.release.folder + page.path, ""),
            "versions": self._menu.for_page(page, catalog),
            "writer": Writer(catalog, api.api if api else next(iter(catalog.outlines)), page.path),
        }

    def _redirects(self) -> Iterator[tuple[str, str]]:
        """An address without a release leads to the newest, so links outlive added releases."""
        for path, folder in self._newest.items():
            if path not in (HOME, CHANGES):
                url = relative(path, folder + path)
                yield path, self._theme.render("redirect.html", {"url": url})

    def _front_page(self, newest: Catalog) -> str:
        """The newest release's home page, with its links written for the root folder."""
        page = Page(HOME, "home.html", "API reference")
        writer = Writer(newest, next(iter(newest.outlines)), HOME, newest.release.folder)
        values = self._values(page, newest) | {"root": "", "writer": writer}
        sidebar = Markup(self._theme.render("sidebar.html", values))
        return self._theme.render(page.template, values | {"sidebar": sidebar})
