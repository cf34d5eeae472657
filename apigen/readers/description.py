"""What a comment or a page says of one symbol, in the sections that the schema keeps apart."""

import re
from dataclasses import dataclass, field

from msgspec.structs import replace

from apigen.schema import (
    Code,
    Direction,
    Function,
    Inline,
    ItemList,
    Link,
    Note,
    Paragraph,
    Param,
    Prose,
    Reference,
    ReturnValue,
    Symbol,
    inline_text,
    plain_text,
)

NAME = r"[A-Za-z_][A-Za-z0-9_]{0,199}\b"
# A word with an underscore or a hump is code, and not English.
CODE_NAME = re.compile(rf"(?:::)?(?=[A-Za-z0-9]*(?:_|[a-z0-9][A-Z]))({NAME})")
LISTED_NAME = re.compile(rf"(?<!\w)(?<!\w::){CODE_NAME.pattern}(?:::{NAME})*")
_ARGUMENTS = re.compile(r"(?<=[\w,]) ?\((?:[^()]|\([^()]*\))*\)")
_THREAD_SAFETY = re.compile(r"thread[- ]?safety ?:?", re.IGNORECASE)
_THREAD_SAFE = re.compile(r"\bthread[- ]?safe\b", re.IGNORECASE)
# Who serializes matters: a library that "will serialize" calls is safe.
_NOT_THREAD_SAFE = re.compile(
    r"(not|n't) thread[- ]?safe\b|\b(must|should|(needs?|has|have) to) (be )?seriali[sz]e",
    re.IGNORECASE,
)
_SAYS_DEPRECATED = re.compile(
    r"^\W*deprecated\b|\. +deprecated[.,:;]|\(deprecated\)"
    r"|(?:^|\. +)this (?:\w+ ){0,2}(?:is|was|has been)(?: now)? deprecated\b",
    re.IGNORECASE,
)


@dataclass(slots=True)
class Description:
    """The body may open with the brief again. `deprecation` is None without such a section."""

    brief: str | None = None
    body: Prose = field(default_factory=list)
    notes: list[Note] = field(default_factory=list)
    deprecation: Prose | None = None
    see_also: list[str] = field(default_factory=list)
    params: dict[str, tuple[Direction | None, Prose]] = field(default_factory=dict)
    return_values: list[ReturnValue] = field(default_factory=list)
    returns_text: Prose = field(default_factory=list)
    thread_safety: Prose = field(default_factory=list)
    group: str | None = None

    @property
    def deprecated(self) -> bool:
        """Whether it has that section, or its first paragraph says so of itself."""
        opening = self.brief or first_paragraph(self.body) or ""
        says_so = "deprecated" in opening.lower() and _SAYS_DEPRECATED.search(opening)
        return self.deprecation is not None or bool(says_so)

    def add_deprecation(self, prose: Prose) -> None:
        self.deprecation = [*(self.deprecation or []), *prose]

    def add_note(self, label: str, body: Prose) -> None:
        """From a paragraph that opens with "Thread-safety:" on, a note is that section."""
        start = next((i for i, x in enumerate(body) if take([x], _THREAD_SAFETY)[0]), len(body))
        if body[:start]:
            is_warning = label in ("warning", "attention")
            self.notes.append(Note(body[:start], "warning" if is_warning else "note"))
        self.thread_safety += take(body[start:], _THREAD_SAFETY)[1]

    def add_see_also(self, prose: Prose) -> None:
        """The names are listed. A paragraph that says more than names is kept as well."""
        for block in prose:
            if isinstance(block, ItemList):
                self.add_see_also([each for item in block.items for each in item])
            elif not isinstance(block, Paragraph):
                self.body.append(block)
            else:
                words = ""
                for part in block.content:
                    if isinstance(part, Reference):
                        self.see_also.append(part.target)
                    if isinstance(part, Reference) or part == ", ":
                        continue
                    text = _ARGUMENTS.sub("", f",{inline_text([part])}")
                    names = () if isinstance(part, Link) else LISTED_NAME.finditer(text)
                    self.see_also += (name[0].removeprefix("::") for name in names)
                    words += text
                if not is_only_names(words):
                    self.body.append(Paragraph(["See also: ", *block.content]))

    def describe(self, symbol: Symbol) -> None:
        """Give a symbol each section that it has a key for."""
        symbol.brief, symbol.body, symbol.notes = self.brief, self.body, self.notes
        symbol.see_also = list(dict.fromkeys(self.see_also))
        symbol.deprecation = self.deprecation or []
        symbol.deprecated |= self.deprecated
        if isinstance(symbol, Function):
            symbol.params = self.described_params(symbol.params)
            symbol.return_values = list({each.name: each for each in self.return_values}.values())
            symbol.returns_text, symbol.thread_safety = self.returns_text, self.thread_safety
            symbol.thread_safe = _is_thread_safe(plain_text(self.thread_safety))

    def described_params(self, params: list[Param]) -> list[Param]:
        """Parameters with their text. One that the source calls otherwise is known by its place."""
        names = [param.name or "" for param in params]
        missing = [name for name in names if name not in self.params]
        strays = [name for name in self.params if name not in names]
        if len(names) == len(self.params):
            places = zip(names, self.params, strict=True)
            names = [said if name in missing and said in strays else name for name, said in places]
        if len(missing) == len(strays) == 1:
            names = [strays[0] if name in missing else name for name in names]
        return [
            replace(param, direction=said[0], text=said[1]) if said else param
            for param, said in zip(params, map(self.params.get, names), strict=True)
        ]

    def as_prose(self) -> Prose:
        """Everything, for a field, an enumerator or a group: they have one text and no sections."""
        repeated = self.brief and plain_text(self.body[:1]).startswith(self.brief)
        prose: Prose = [Paragraph([self.brief])] if self.brief and not repeated else []
        prose += [*self.body, *(self.deprecation or []), *self.thread_safety, *self.notes]
        for name, (_, text) in self.params.items():
            match text:
                case [Paragraph(content=words), *rest]:
                    prose += [Paragraph([Code(name), " ", *words]), *rest]
                case _:
                    prose += [Paragraph([Code(name)]), *text]
        if self.see_also:
            links: list[Inline] = [
                x for name in self.see_also for x in (", ", Reference(name, name))
            ]
            prose.append(Paragraph(["See also: ", *links[1:]]))
        return prose


def direction_in(text: str | None) -> Direction | None:
    """What `in`, `out` or `in,out` states."""
    if text and "out" in text:
        return "inout" if "in" in text else "out"
    return "in" if text else None


def is_only_names(text: str) -> bool:
    return set(re.findall(r"\w+", LISTED_NAME.sub("", text))) <= {"and", "or"}


def first_paragraph(body: Prose) -> str | None:
    return inline_text(body[0].content) if body and isinstance(body[0], Paragraph) else None


def without_brief(body: Prose, brief: str | None) -> Prose:
    """A text opens with its brief, often twice, and sometimes with a full stop added."""
    sentence = (brief or "").rstrip(".")
    for _ in range(2):
        text = first_paragraph(body)
        if not brief or text is None:
            break
        if text.split() in (brief.split(), sentence.split()):
            body = body[1:]
        elif f"{text} ".startswith(f"{sentence}. "):
            body = _drop_start(body, len(sentence) + 1)
    return body


def take(prose: Prose, pattern: re.Pattern[str]) -> tuple[re.Match[str] | None, Prose]:
    """Match a pattern at the very start of some prose, and return what is left after it."""
    text = first_paragraph(prose)
    found = None if text is None else pattern.match(text)
    return found, _drop_start(prose, found.end()) if found else prose


def _drop_start(prose: Prose, length: int) -> Prose:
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


def _is_thread_safe(statement: str) -> bool | None:
    if _NOT_THREAD_SAFE.search(statement):
        return False
    return True if _THREAD_SAFE.search(statement) else None
