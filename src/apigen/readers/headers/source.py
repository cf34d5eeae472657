"""A header's text, for what libclang does not keep: comments, macro bodies and C++ defaults."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

# Consecutive `///` lines are one comment. Strings are matched only to step over them.
_OPENING = re.compile(
    r"""/(?: \* | /[/!]<.*(?:\n[ \t]*//[/!]<.*)* | /[/!].*(?:\n[ \t]*//[/!].*)* | /.* )
    | "(?:\\.|[^"\\\n])*"
    | '(?:\\.|[^'\\\n])'
    """,
    re.VERBOSE,
)
_DOXYGEN = re.compile(r"/\*(?:\*(?![*/])|!)<?|//(?:/(?!/)|!)<?")
_BLOCK_MARGIN = re.compile(r"\n[ \t]*\*+(?!\*\w)")
_LINE_MARGIN = re.compile(r"\n[ \t]*//[/!]<?")
_DIRECTIVE = re.compile(r"#[ \t]*(?:if|el|endif|pragma|undef|include|error|warning)(?:.*\\\n)*.*")
_DEFINITION = re.compile(r"#[ \t]*define[ \t]+(?:.*\\\n)*.*")
_MACRO = re.compile(r"\w+(\([^)]*\))?((?:.*\\\n)*.*)")
_PARENTHESES = re.compile(r"\([^()]*\)")
_WORD = re.compile(r"\w*")
_SPACE = re.compile(r"\s*")
_REST_OF_DECLARATION = re.compile(r"[^;,{}#]*[;,{]?\s*")
_STRUCTURAL = re.compile(
    r"[\\@](?:(?:defgroup|addtogroup|file|page|mainpage|cond|endcond|name)\b|})"
)
_NESTED = r"(?:[^()]|\((?:[^()]|\([^()]*\))*\))*"


class Comment(NamedTuple):
    """A Doxygen comment. `opening` is how it starts, such as `/**<`, and `rest` what follows."""

    start: int
    end: int
    opening: str
    rest: str

    @property
    def trailing(self) -> bool:
        """Whether it describes what is before it."""
        return self.opening[-1] == "<"

    @property
    def text(self) -> str:
        """Its text without delimiters and margins."""
        if self.opening.startswith("//"):
            return _decode(_LINE_MARGIN.sub("\n", self.rest))
        return _decode(_BLOCK_MARGIN.sub("\n", self.rest[:-2].rstrip("*")))


class SourceFile:
    """Offsets are bytes, as libclang counts them; Latin-1 keeps one character to a byte."""

    def __init__(self, data: bytes, skipped: Sequence[tuple[int, int]]) -> None:
        text = data.replace(b"\r\n", b" \n").replace(b"\\ \n", b" \\\n").decode("latin-1")
        spans = list(_comment_spans(text))
        self._uncommented = _blank(text, spans)
        active = _blank(self._uncommented, skipped)
        self._code = _blank(active, [match.span() for match in _DIRECTIVE.finditer(active)])
        self._definitions = [match.span() for match in _DEFINITION.finditer(self._code)]
        self.comments = [
            Comment(start, end, opening[0], text[opening.end() : end])
            for start, end in spans
            if (opening := _DOXYGEN.match(text, start)) and not _within(skipped, start)
        ]
        self._starts = [comment.start for comment in self.comments]

    def word(self, offset: int) -> str:
        """A name as it is written, before any macro replaces it."""
        return _matched(_WORD, self._code, offset)

    def macro(self, offset: int) -> tuple[bool, str]:
        """Whether the macro named at `offset` takes arguments, and its body."""
        match = _MACRO.match(self._uncommented, offset)
        body = match[2].replace("\\\n", " ") if match else ""
        return bool(match and match[1]), _decode(" ".join(body.split()))

    def describe(self, offset: int) -> str:
        """The comments before and after the declaration whose name is at `offset`."""
        following = bisect_left(self._starts, offset)
        definition = _within(self._definitions, offset)
        start = definition[0] if definition else offset
        texts = []
        for index in range(following - 1, -1, -1):
            comment = self.comments[index]
            gap = self._code[comment.end : start]
            adjacent = not gap.strip() if texts else _leads_to(gap)
            if comment.trailing or not adjacent or _STRUCTURAL.search(comment.rest):
                break
            texts.append(comment.text)
            start = comment.start
        texts.reverse()
        if following < len(self.comments) and self.comments[following].trailing:
            comment = self.comments[following]
            gap = self._code[definition[1] if definition else offset : comment.start]
            if not gap.strip() if definition else _ends_declaration(gap):
                texts.append(comment.text)
        return "\n\n".join(texts)

    def parameter_comment(self, offset: int) -> str:
        """The trailing comment of the parameter whose name is at `offset`."""
        following = bisect_left(self._starts, offset)
        if following == len(self.comments) or not self.comments[following].trailing:
            return ""
        comment = self.comments[following]
        return (
            comment.text
            if re.fullmatch(r"[^;,)]*,?\s*", self._code[offset : comment.start])
            else ""
        )

    def defaults(self, offset: int, wrapper: str | None) -> dict[str, str]:
        """The C++ default arguments of the function named at `offset`, by parameter.

        They are in a wrapper macro, or in the `#if` branch for C++ beside the declaration.
        """
        start = self._code.rfind(";", 0, offset) + 1
        end = self._code.find(";", offset) + 1
        text = self._uncommented[start : end + len(_matched(_SPACE, self._code, end))]
        if "=" not in text and not (wrapper and wrapper in text):
            return {}
        found: dict[str, str] = {}
        for name, parameters in re.findall(rf"(\w+)\s*\(({_NESTED})\)\s*;", " ".join(text.split())):
            if name == self.word(offset):
                found.update(re.findall(rf"(\w+) ?= ?((?:[^,()]|\({_NESTED}\))+)", parameters))
                found.update(re.findall(rf"(\w+) {wrapper} ?\(({_NESTED})\)", parameters))
        return {name: _decode(value.strip()) for name, value in found.items()}


def _comment_spans(text: str) -> Iterator[tuple[int, int]]:
    end = 0
    while match := _OPENING.search(text, end):
        start, end = match.span()
        if match[0] == "/*":
            closing = text.find("*/", end)
            end = len(text) if closing < 0 else closing + 2
        if text[start] == "/":
            yield start, end


def _decode(text: str) -> str:
    """Text that was read as Latin-1, as UTF-8 if it is that."""
    try:
        return text if text.isascii() else text.encode("latin-1").decode()
    except UnicodeDecodeError:
        return text


def _matched(pattern: re.Pattern[str], text: str, offset: int) -> str:
    match = pattern.match(text, offset)
    return match[0] if match else ""


def _blank(text: str, spans: Sequence[tuple[int, int]]) -> str:
    pieces, done = [], 0
    for start, end in spans:
        start = max(start, done)
        pieces += [text[done:start], " " * (end - start)]
        done = max(done, end)
    return "".join([*pieces, text[done:]])


def _within(spans: Sequence[tuple[int, int]], offset: int) -> tuple[int, int] | None:
    index = bisect_right(spans, offset, key=lambda span: span[0]) - 1
    return spans[index] if index >= 0 and offset < spans[index][1] else None


def _without_parentheses(code: str) -> str:
    count = 1
    while count and "(" in code:
        code, count = _PARENTHESES.subn("", code)
    return code


def _leads_to(gap: str) -> bool:
    """Whether the code between a comment and a name is only the start of its declaration."""
    if ";" in gap or "#" in gap or "{" in gap or "}" in gap:
        return False
    gap = gap.lstrip().removeprefix(",")  # some enums put the comma before each member
    return "," not in gap or "," not in _without_parentheses(gap)


def _ends_declaration(gap: str) -> bool:
    """Whether the code between a name and a comment is only the rest of that name's declaration."""
    gap = _without_parentheses(gap)
    return "(" not in gap and _REST_OF_DECLARATION.fullmatch(gap) is not None
