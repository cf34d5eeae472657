"""The version menu: from any page, the nearest thing to it in each release."""

from typing import NamedTuple

from .addresses import api_file
from .badges import SiteHistory
from .catalog import Catalog
from .pages import CHANGES, HOME, INDEXES, Page
from .python_types import PYTHON


class Version(NamedTuple):
    """`path` counts from the site's root. `same` is false where the page has no counterpart.

    `name` is the symbol's name in that release, if it is another.
    """

    label: str
    path: str
    same: bool
    name: str | None = None


class VersionMenu:
    def __init__(self, history: SiteHistory) -> None:
        self._history = history
        self._paths = {catalog: _paths(catalog) for catalog in reversed(history.catalogs)}

    def for_page(self, page: Page) -> list[Version]:
        """The releases, newest first."""
        return [self._version(page, catalog) for catalog in self._paths]

    def _version(self, page: Page, catalog: Catalog) -> Version:
        label, folder, paths = catalog.release.label, catalog.release.folder, self._paths[catalog]
        if page.path in paths:
            return Version(label, folder + page.path, True)
        entry = page.entry if page.entry and page.entry.api in catalog.outlines else None
        if entry and (other := self._history.counterpart(entry, catalog)):
            return Version(label, folder + other.path, True, other.name)
        path, same = _nearest(page, catalog, paths)
        return Version(label, folder + path, same)


def _paths(catalog: Catalog) -> set[str]:
    paths = {HOME, CHANGES, PYTHON, *catalog.entries}
    for api, outline in catalog.outlines.items():
        paths.update(api_file(api, name) for name in (HOME, *INDEXES))
        paths.update(outline.chapters, outline.listings)
        paths.update(module.path for module in outline.modules.values())
    return paths


def _nearest(page: Page, catalog: Catalog, paths: set[str]) -> tuple[str, bool]:
    api = page.outline.api.api if page.outline else None
    if api is None or api not in catalog.outlines:
        return HOME, False
    # The name may live on as another kind of symbol, or as an exported name.
    if page.entry and (target := catalog.symbol(page.entry.name, api)):
        return target.path + (target.anchor and f"#{target.anchor}"), True
    if page.module and page.module.path in paths:
        return page.module.path, False
    return api_file(api), False
