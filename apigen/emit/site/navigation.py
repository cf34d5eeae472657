"""The version menu: from any page, the nearest thing to it in each release."""

from collections.abc import Sequence
from typing import NamedTuple

from .addresses import api_file
from .catalog import Catalog
from .pages import CHANGES, HOME, INDEXES, Page


class Version(NamedTuple):
    """`path` counts from the site's root. `same` is false where the page has no counterpart."""

    label: str
    path: str
    same: bool


class VersionMenu:
    def __init__(self, catalogs: Sequence[Catalog]) -> None:
        self._paths = {catalog: _paths(catalog) for catalog in reversed(catalogs)}

    def for_page(self, page: Page) -> list[Version]:
        """The releases, newest first."""
        versions = []
        for catalog, paths in self._paths.items():
            path, same = (page.path, True) if page.path in paths else _nearest(page, catalog, paths)
            versions.append(Version(catalog.release.label, catalog.release.folder + path, same))
        return versions


def _paths(catalog: Catalog) -> set[str]:
    paths = {HOME, CHANGES, *catalog.entries}
    for api, outline in catalog.outlines.items():
        paths.update(api_file(api, name) for name in (HOME, *INDEXES))
        paths.update(outline.chapters, (module.path for module in outline.modules.values()))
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
