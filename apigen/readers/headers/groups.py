"""The modules and chapters that comments define, and which module each declaration is in."""

import re
from bisect import bisect_right

from apigen.schema import Chapter, Group
from apigen.schema.consistency import drop_bad_parents

from .commands import command_pattern
from .comments import parse_comment
from .inline import plain
from .source import SourceFile

_COMMAND = command_pattern(
    r"(defgroup|addtogroup|weakgroup|page)[ \t]+(\w{1,200})[ \t]*([^\n@]*)|([{}])", re.ASCII
)
_MAN_PAGE_TITLE = re.compile(r"___MANBRIEF___.*?___ENDMANBRIEF___", re.DOTALL)


class Outline:
    """Reads the grouping commands of an API's files, in the order they are included."""

    def __init__(self) -> None:
        self.chapters: list[Chapter] = []
        self._groups: dict[str, Group] = {}
        self._changes: dict[SourceFile, list[tuple[int, str | None]]] = {}

    def read(self, source: SourceFile) -> None:
        opened: list[str | None] = [None]
        changes = self._changes[source] = [(0, None)]
        named = None  # a group that the next `@{` opens; without one it only brackets members
        for comment in source.comments:
            text = comment.text if comment.has(_COMMAND) else ""
            for command in _COMMAND(text).finditer(text):
                kind, name, title, brace = command.groups()
                if kind == "page":
                    self._add_chapter(name, title, text[command.end() :])
                elif kind:
                    self._add_group(name, title, text, opened[-1])
                    named = name
                elif brace == "{":
                    opened.append(named or opened[-1])
                    named = None
                elif len(opened) > 1:
                    opened.pop()
            if text:
                changes.append((comment.start, opened[-1]))
            else:
                named = None

    def group_at(self, source: SourceFile, offset: int, stated: str | None) -> str | None:
        """A declaration's group: the one that its comment states, or the one around it."""
        if stated in self._groups:
            return stated
        changes = self._changes[source]
        return changes[bisect_right(changes, offset, key=lambda change: change[0]) - 1][1]

    def groups(self) -> list[Group]:
        """Parents that only NVIDIA's unpublished main page defines are left out."""
        groups = list(self._groups.values())
        drop_bad_parents(groups)
        return groups

    def _add_group(self, name: str, title: str, text: str, around: str | None) -> None:
        doc = parse_comment(_MAN_PAGE_TITLE.sub("", text))
        group = self._groups.setdefault(name, Group(name, name, doc.group or around))
        if group.title == name:
            group.title = plain(title) or name
        group.body += [block for block in doc.as_prose() if block not in group.body]

    def _add_chapter(self, name: str, title: str, text: str) -> None:
        body = parse_comment(text.replace("\\endlatexonly", "")).as_prose()
        self.chapters.append(Chapter(name, plain(title) or name, body))
