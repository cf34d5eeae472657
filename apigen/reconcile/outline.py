"""Joining the groups and chapters."""

from apigen.schema import Api, Group
from apigen.schema.consistency import drop_bad_parents


def join_outline(api: Api, pages: Api) -> None:
    """The headers' groups keep their names and order, and take the pages' text.

    A group that only the pages have is kept unless it lost all its symbols, as Direct3D's do.
    """
    by_name = {group.name: group for group in api.groups}
    by_title = {group.title: group for group in api.groups}
    counterparts = {
        group.name: by_name.get(group.name) or by_title.get(group.title) or group
        for group in pages.groups
    }
    for symbol in api.symbols():
        if symbol.group in counterparts and symbol.group not in by_name:
            symbol.group = counterparts[symbol.group].name
    emptied = {symbol.group for symbol in pages.symbols()} - {each.group for each in api.symbols()}
    for group in pages.groups:
        ours = counterparts[group.name]
        parent = counterparts[group.parent].name if group.parent in counterparts else None
        if ours is not group:
            _adopt(ours, group, parent)
        elif group.name not in emptied:
            group.parent = parent
            api.groups.append(group)
    drop_bad_parents(api.groups)
    titles = {chapter.title.casefold() for chapter in pages.chapters}
    names = {chapter.name for chapter in pages.chapters}
    kept = [c for c in api.chapters if c.title.casefold() not in titles and c.name not in names]
    api.chapters = pages.chapters + kept


def _adopt(group: Group, documented: Group, parent: str | None) -> None:
    group.title = documented.title or group.title
    group.body = documented.body or group.body
    group.url = documented.url or group.url
    group.parent = group.parent or parent
