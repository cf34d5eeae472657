"""Which API each thing on a page belongs to."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from apigen.apis import profiles
from apigen.schema import Chapter, Constant, Finding, Function, Group

from .formats import text
from .page import Page
from .records import Account, accounts_of

FOREIGN = ""

_GENERIC_WORDS = {"nvidia", "cuda", "api", "library", "reference", "manual", "the", "toolkit"}
_PREFIX = re.compile(r"_*([a-z]{2,}|[A-Z]{2,}(?=_)|[A-Z]+[a-z]+)")


@dataclass
class Material:
    """All that the pages hold of one API."""

    name: str
    title: str
    pages: list[Page] = field(default_factory=list)
    accounts: list[Account] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    groups: list[Group] = field(default_factory=list)
    chapters: list[Chapter] = field(default_factory=list)


def api_of_group(group: str | None) -> str | None:
    """The API whose profile claims a group; `FOREIGN` for one that belongs to no host library."""
    for name, profile in profiles().items() if group else ():
        if profile.pages.foreign_groups and re.match(profile.pages.foreign_groups, group or ""):
            return FOREIGN
        if re.match(profile.pages.groups, group or ""):
            return name
    return None


def api_of_title(title: str) -> str | None:
    found = [name for name, each in profiles().items() if re.search(each.pages.titles, title)]
    return found[0] if len(found) == 1 else None


def _api_of_symbol(symbol: str) -> str | None:
    return next((x for x, each in profiles().items() if re.match(each.pages.symbols, symbol)), None)


def sort_into_apis(pages: list[Page]) -> dict[str, Material]:
    """Groups tell best, then a manual's title, then the names of its symbols."""
    manuals: dict[str, list[Page]] = {}
    for page in pages:
        if page.excerpts or page.groups or page.mentioned_groups:
            manuals.setdefault(page.manual, []).append(page)
    materials: dict[str, Material] = {}
    for title, manual in manuals.items():
        _sort_manual(title, manual, materials)
    return materials


def _sort_manual(title: str, pages: list[Page], materials: dict[str, Material]) -> None:
    read = [
        (page, excerpt.group, found)
        for page in pages
        for excerpt in page.excerpts
        for found in (
            [None] if api_of_group(excerpt.group) == FOREIGN else accounts_of(excerpt, page)
        )
    ]
    accounts = [found for _, _, found in read if isinstance(found, Account)]
    grouped = {x.record.name: api for x in accounts if (api := api_of_group(x.record.group))}
    by_title = api_of_title(title)
    own = None if by_title or grouped else _own_name(title, accounts)
    fallback = by_title or own or _commonest(map(_api_of_symbol, _names(accounts)))
    fallback = fallback or _commonest(grouped.values()) or FOREIGN

    def material(group: str | None, symbol: str | None, page: Page) -> Material:
        name = api_of_group(group)
        if name is None:
            name = grouped.get(symbol or "") or by_title or own or _api_of_symbol(symbol or "")
        name = fallback if name is None else name
        if name not in materials:
            profile = profiles().get(name)
            materials[name] = Material(name, profile.title if profile else title or name)
        if not materials[name].pages or materials[name].pages[-1] is not page:
            materials[name].pages.append(page)
        return materials[name]

    for page, group, found in read:
        if isinstance(found, Account):
            # Each API's pages have a few macros with another's prefix.
            is_stray = isinstance(found.record, Constant) and page.format == text.NAME
            material(group, None if is_stray else found.record.name, page).accounts.append(found)
        elif found:
            material(group, found.symbol, page).findings.append(found)
        else:
            material(group, None, page)
    members = {each.record.group: each.record.name for each in accounts}
    for page in pages:
        if not page.excerpts and any(
            api_of_group(x.name) == FOREIGN for x in page.mentioned_groups
        ):
            material(page.mentioned_groups[0].name, None, page)
        for described in page.groups:
            material(described.name, members.get(described.name), page).groups.append(described)


def _names(accounts: list[Account]) -> list[str]:
    """The names that tell an API best: its functions', if the pages have any."""
    functions = [each for each in accounts if isinstance(each.record, Function)]
    return [each.record.name for each in functions or accounts]


def _own_name(title: str, accounts: list[Account]) -> str | None:
    """A name for an API that no profile describes; None if the symbols are a known API's."""
    names = _names(accounts)
    words: list[str] = [
        x for x in re.findall(r"[a-z][a-z0-9]+", title.lower()) if x not in _GENERIC_WORDS
    ]
    for word in words:
        if 2 * sum(name.lower().startswith(word) for name in names) > len(names):
            return word[:64]
    if 2 * sum(_api_of_symbol(name) is not None for name in names) > len(names) or not names:
        return None
    prefixes = Counter(found[1].lower() for name in names if (found := _PREFIX.match(name)))
    shared = [prefix for prefix, count in prefixes.items() if 2 * count > len(names)]
    return (shared[0] if shared else "_".join(words) or "api")[:64]


def _commonest(names: Iterable[str | None]) -> str | None:
    return next((name for name, _ in Counter(filter(None, names)).most_common(1)), None)


def add_chapters(materials: dict[str, Material], pages: list[Page]) -> None:
    """A chapter goes to the APIs whose pages it lies among, or to the one that it is about."""
    for material in materials.values():
        folders = {page.path.parent for page in material.pages}
        folders |= {folder.parent for folder in folders}
        manuals = {page.manual for page in material.pages}
        for page in pages:
            is_near = page.path.parent in folders and page.manual in manuals
            material.chapters += (x for x in page.chapters if is_near or _is_about(x, material))


def _is_about(chapter: Chapter, material: Material) -> bool:
    if material.name in profiles():
        return re.search(rf"{re.escape(material.title)}\b", chapter.title) is not None
    return material.name in chapter.title.lower().split()
