"""What a page says of one symbol, sorted into the sections that the schema keeps apart."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from typing import NamedTuple

from apigen.schema import (
    Direction,
    Heading,
    Inline,
    ItemList,
    Note,
    Paragraph,
    Prose,
    Reference,
    ReturnValue,
    Table,
    inline_text,
    plain_text,
)

_NAME = r"[A-Za-z_][A-Za-z0-9_]{0,199}\b"
# A word with an underscore or a hump is code, and not English.
_CODE_NAME = re.compile(rf"(?:::)?(?=[A-Za-z0-9]*(?:_|[a-z0-9][A-Z]))({_NAME})")
_LISTED_NAME = re.compile(rf"(?<![\w:]){_CODE_NAME.pattern}(?:::{_NAME})*")
_PARAMETER = re.compile(rf"({_NAME}(?: ?, ?{_NAME})*|\.\.\.)")
_DIRECTION = re.compile(r"\[ ?(in|out|in ?,? ?out) ?\]")
_DASH = re.compile(r"(?:[–—:]|--?(?= |$))")  # noqa: RUF001
_THREAD_SAFETY = re.compile(r"thread[- ]?safety ?:?", re.IGNORECASE)
_THREAD_SAFE = re.compile(r"\bthread[- ]?safe\b", re.IGNORECASE)
_NOT_THREAD_SAFE = re.compile(r"(not|n't) thread[- ]?safe\b|\bseriali[sz]e", re.IGNORECASE)
_SAYS_DEPRECATED = re.compile(r"\W*deprecated\b", re.IGNORECASE)
_UNEXPANDED_ALIAS = re.compile(r"\\\w+")
_DIRECTIONS: dict[str, Direction] = {"in": "in", "out": "out"}


class ParamText(NamedTuple):
    direction: Direction | None
    text: Prose


@dataclass(slots=True)
class Description:
    """Filled a section at a time. `deprecation` is None where there was no such section."""

    brief: str | None = None
    body: Prose = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    deprecation: Prose | None = None
    see_also: list[str] = field(default_factory=list)
    params: dict[str, ParamText] = field(default_factory=dict)
    return_values: list[ReturnValue] = field(default_factory=list)
    returns_text: Prose = field(default_factory=list)
    thread_safe: bool | None = None
    thread_safety: Prose = field(default_factory=list)

    @property
    def deprecated(self) -> bool:
        """Whether it has that section, or opens with that word."""
        if self.deprecation is not None:
            return True
        if self.brief or not self.body or not isinstance(self.body[0], Paragraph):
            return bool(_SAYS_DEPRECATED.match(self.brief or ""))
        return bool(_SAYS_DEPRECATED.match(inline_text(self.body[0].content[:2])))

    def _add_body(self, prose: Prose) -> None:
        for block in prose:
            if isinstance(block, Note):
                self._add_note(block)
            else:
                self.body.append(block)

    def add_section(self, label: str, prose: Prose) -> None:
        """Take a section. One whose label means nothing here stays in the body, under it."""
        label = label.rstrip(": ")
        match label.lower().split():
            case ["parameters" | "params" | "arguments"]:
                for item in _items(prose):
                    self._add_parameter(item)
            case ["param", _]:
                self._add_parameter([Paragraph([label.split()[1]]), *prose])
            case ["returns" | "return"] | ["return", "values" | "value"]:
                for item in _items(prose):
                    self._add_return(item)
            case ["see"] | ["see", "also"]:
                self._add_see_also(prose)
            case ["deprecated"]:
                self.deprecation = [*(self.deprecation or []), *prose]
            case ["thread", "safety"] | ["thread-safety"]:
                self._add_thread_safety(prose)
            case ["note" | "remarks" | "warning" | "attention" as kind]:
                is_note = kind in ("note", "remarks")
                self._add_body([Note(prose, "note" if is_note else "warning")] if prose else [])
            case [] | ["description"]:
                self._add_body(prose)
            case _:
                self._add_body([Heading(label, 2), *prose])

    def as_prose(self) -> Prose:
        """Everything, for a field, an enumerator or a group: they have one text and no sections."""
        repeated = self.brief and plain_text(self.body[:1]).startswith(self.brief)
        prose: Prose = [Paragraph([self.brief])] if self.brief and not repeated else []
        prose += [*self.body, *(self.deprecation or []), *self.thread_safety, *self.notes]
        if self.see_also:
            links: list[Inline] = [
                x for name in self.see_also for x in (", ", Reference(name, name))
            ]
            prose.append(Paragraph(["See also: ", *links[1:]]))
        return prose

    def function_sections(self) -> Prose:
        """What only a function has keys for, as more body: a callback type returns values too."""
        values = [
            [Paragraph([Reference(value.name, value.name)]), *value.text]
            for value in self.return_values
        ]
        returns = [*self.returns_text, ItemList(values)] if values else self.returns_text
        return [*self.thread_safety, *([Heading("Returns", 2), *returns] if returns else [])]

    def _add_note(self, note: Note) -> None:
        """DITA folds a symbol's notes into one, as a list; they are unfolded here."""
        match note.body:
            case [ItemList(items=items)]:
                bodies = items
            case _:
                bodies = [note.body]
        for body in bodies:
            start = next((i for i, x in enumerate(body) if take([x], _THREAD_SAFETY)[0]), len(body))
            if body[:start]:
                self.notes.append(Note(body[:start], note.kind))
            if body[start:]:
                self._add_thread_safety(take(body[start:], _THREAD_SAFETY)[1])

    def _add_thread_safety(self, prose: Prose) -> None:
        self.thread_safety += prose
        text = plain_text(self.thread_safety)
        if _NOT_THREAD_SAFE.search(text):
            self.thread_safe = False
        elif _THREAD_SAFE.search(text):
            self.thread_safe = True

    def _add_parameter(self, item: Prose) -> None:
        before, item = take(item, _DIRECTION)
        names, item = take(item, _PARAMETER)
        if not names:
            self.body += item
            return
        after, item = take(take(item, _DASH)[1], _DIRECTION)
        stated = before or after
        direction = _DIRECTIONS.get(stated[1], "inout") if stated else None
        for name in names[1].split(","):
            self.params[name.strip()] = ParamText(direction, take(item, _DASH)[1])

    def _add_return(self, item: Prose) -> None:
        text = _UNEXPANDED_ALIAS.sub("", plain_text(item))
        if _is_only_names(text):
            self.return_values += [ReturnValue(name) for name in _LISTED_NAME.findall(text)]
            return
        name, rest = take(item, _CODE_NAME)
        after = plain_text(rest[:1])
        if name and not after.startswith((",", "(")) and not _CODE_NAME.match(after):
            self.return_values.append(ReturnValue(name[1], take(rest, _DASH)[1]))
            return
        # Statuses with remarks among them: the list is kept, and so are the words.
        for piece in text.split(",") if name else ():
            listed = takewhile(bool, map(_CODE_NAME.match, piece.split()))
            self.return_values += [ReturnValue(each[1]) for each in listed if each]
        self.returns_text += item

    def _add_see_also(self, prose: Prose) -> None:
        for block in (block for item in _items(prose) for block in item):
            if not isinstance(block, Paragraph):
                self._add_body([block])
                continue
            for part in block.content:
                if isinstance(part, Reference):
                    self.see_also.append(part.target)
                else:
                    names = _LISTED_NAME.finditer(inline_text([part]))
                    self.see_also += (name[0].removeprefix("::") for name in names)
            if not _is_only_names(_unlinked_text(block)):
                self.body.append(Paragraph(["See also: ", *block.content]))


def described(sections: Iterable[tuple[str, Prose]]) -> Description:
    """A description from labelled sections; the body's label is empty."""
    description = Description()
    for label, prose in sections:
        description.add_section(label, prose)
    return description


def take(prose: Prose, pattern: re.Pattern[str]) -> tuple[re.Match[str] | None, Prose]:
    """Match a pattern at the very start of some prose, and return what is left after it."""
    if not prose or not isinstance(prose[0], Paragraph):
        return None, prose
    found = pattern.match(inline_text(prose[0].content))
    return found, drop_start(prose, found.end()) if found else prose


def drop_start(prose: Prose, length: int) -> Prose:
    """Prose without the first characters of the paragraph that opens it."""
    assert isinstance(prose[0], Paragraph)
    rest: list[Inline] = []
    for part in prose[0].content:
        text = part if isinstance(part, str) else part.text
        if rest or (length <= 0 and not isinstance(part, str)):
            rest.append(part)
        elif left := text[max(length, 0) :].lstrip():
            rest.append(left)
        length -= len(text)
    return [Paragraph(rest), *prose[1:]] if rest else prose[1:]


def _items(prose: Prose) -> Iterator[Prose]:
    """The entries of a section, whether it is a table, a list or a single one."""
    if prose and isinstance(prose[0], Paragraph):
        yield prose
        return
    for block in prose:
        if isinstance(block, Table):
            yield from ([block for cell in row for block in cell] for row in block.rows)
        elif isinstance(block, ItemList):
            yield from block.items
        else:
            yield [block]


def _unlinked_text(paragraph: Paragraph) -> str:
    return inline_text([", " if isinstance(x, Reference) else x for x in paragraph.content])


def _is_only_names(text: str) -> bool:
    return set(re.findall(r"\w+", _LISTED_NAME.sub("", text))) <= {"and", "or"}
