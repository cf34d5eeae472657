"""A header's text, for what libclang does not keep: comments, macro bodies and C++ defaults."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from apigen.text import as_text

# Consecutive `///` lines are one comment. Strings are matched only to step over them.
_OPENING = re.compile(
    r"""/(?: \* | /[/!]<.*(?:\n[ \t]*//[/!]<.*)* | /[/!].*(?:\n[ \t]*//[/!].*)* | /.* )
    | "(?:\\.|[^"\\\n])*"
    | '(?:\\.|[^'\\\n])'
    """,
    re.VERBOSE,
)
_DOXYGEN = re.compile(r"/\*(?:\*(?![*/])|!)<?|//(?:/(?!/)|!)<?")
_DOXYGEN_OR_PLAIN = re.compile(rf"{_DOXYGEN.pattern}|/\*")
_BLOCK_MARGIN = re.compile(r"\n[ \t]*\*+(?!\*\w)")
_LINE_MARGIN = re.compile(r"\n[ \t]*//[/!]<?")
_DIRECTIVE = re.compile(r"#[ \t]*(?:if|el|endif|pragma|undef|include|error|warning)(?:.*\\\n)*.*")
_DEFINITION = re.compile(r"#[ \t]*define[ \t]+(?:.*\\\n)*.*")
_QUOTED_INCLUDE = re.compile(r'#\s*include\s*"')
_MACRO = re.compile(r"\w+(\([^)]*\))?((?:.*\\\n)*.*)")
_WORD = re.compile(r"\w*")
_SPACE = re.compile(r"\s*")
_NEXT_LINE = re.compile(r"[ \t]*\n?[ \t]*")
_REST_OF_LINE = re.compile(r"[ \t]*\n")
_STARTS_MEMBER = re.compile(r"[ \t]*\n[ \t]*\w")
_BRACE = re.compile(r"[\\@][{}]")
_STRUCTURAL = re.compile(
    r"[\\@](?:(?:defgroup|addtogroup|file|page|mainpage|cond|endcond|name)\b|})"
)
_NESTED = r"(?:[^()]|\((?:[^()]|\([^()]*\))*\))*"
# What may stand between a comment and the name it describes. Some enums put their commas first.
_BEFORE_NAME = re.compile(
    rf"(?:\s*,)?[^;,{{}}#(]*(?:\({_NESTED}\)[^;,{{}}#(]*)*(?:\([^;,{{}}#)]*)?"
)
_AFTER_NAME = re.compile(rf"[^;,{{}}#(]*(?:\({_NESTED}\)[^;,{{}}#(]*)*(?:[;,{{]\s*)?")
_AFTER_PARAMETER = re.compile(r"[^;,)]*(?:,\s*)?")


class Comment(NamedTuple):
    """A Doxygen comment. `opening` is how it starts, such as `/**<`, and `rest` what follows.

    A `trailing` one describes what is before it.
    """

    start: int
    end: int
    opening: str
    rest: str
    trailing: bool

    @property
    def text(self) -> str:
        """Its text without delimiters and margins."""
        if self.opening.startswith("//"):
            return _decode(_LINE_MARGIN.sub("\n", self.rest))
        return _decode(_BLOCK_MARGIN.sub("\n", self.rest[:-2].rstrip("*")))


class SourceFile:
    """Offsets count bytes, and one for any line end. Latin-1 keeps one character to a byte."""

    def __init__(
        self, data: bytes, skipped: Sequence[tuple[int, int]], *, plain_comments: bool = False
    ) -> None:
        self._dropped = [match.start() for match in re.finditer(b"\r\n", data)]
        text = re.sub(b"\r\n?", b"\n", data).decode("latin-1")
        skipped = [(self.offset(start), self.offset(end)) for start, end in skipped]
        spans = list(_comment_spans(text))
        self._text = text
        self._uncommented = _blank(text, spans)
        # The compiler takes a no-break space for a space.
        active = _blank(self._uncommented, skipped).replace("\xc2\xa0", "  ")
        self.code = _blank(active, [match.span() for match in _DIRECTIVE.finditer(active)])
        self._definitions = [match.span() for match in _DEFINITION.finditer(self.code)]
        self.comments: list[Comment] = []
        openings = _DOXYGEN_OR_PLAIN if plain_comments else _DOXYGEN
        for start, end in spans:
            if (opening := openings.match(text, start)) and not _within(skipped, start):
                trailing = self._looks_back(opening[0], start, end)
                rest = text[opening.end() : end]
                self.comments.append(Comment(start, end, opening[0], rest, trailing))
        self._starts = [comment.start for comment in self.comments]
        self._member_groups = dict(_member_groups(self.comments))

    def offset(self, in_file: int) -> int:
        """The offset of a place that libclang gives."""
        return in_file - bisect_left(self._dropped, in_file)

    def word(self, offset: int) -> str:
        """A name as it is written, before any macro replaces it."""
        return _matched(_WORD, self.code, offset)

    def without_definitions(self) -> str:
        """The code, with each `#define` blanked too."""
        return _blank(self.code, self._definitions)

    def is_quoted_include(self, offset: int) -> bool:
        return bool(_QUOTED_INCLUDE.match(self._uncommented, offset))

    def macro(self, offset: int) -> tuple[bool, str]:
        """Whether the macro named at `offset` takes arguments, and its body."""
        match = _MACRO.match(self._uncommented, offset)
        body = match[2].replace("\\\n", " ") if match else ""
        return bool(match and match[1]), _decode(" ".join(body.split()))

    def describe(self, offset: int) -> str:
        """The comments before and after the declaration whose name is at `offset`."""
        definition = _within(self._definitions, offset)
        if definition:
            texts = [*self._leading(definition[0]), self._trailing(offset, definition[1], _SPACE)]
        else:
            texts = [*self._leading(offset), self._trailing(offset, offset, _AFTER_NAME)]
        shared = _within(list(self._member_groups), offset)
        return "\n\n".join(filter(None, texts)) or (self._member_groups[shared] if shared else "")

    def parameter_comment(self, offset: int) -> str:
        """The trailing comment of the parameter whose name is at `offset`."""
        return self._trailing(offset, offset, _AFTER_PARAMETER)

    def defaults(self, offset: int, wrapper: str | None) -> dict[str, str]:
        """The C++ default arguments of the function named at `offset`, by parameter.

        They are in a wrapper macro, or in the `#if` branch for C++ beside the declaration.
        """
        start = self.code.rfind(";", 0, offset) + 1
        end = self.code.find(";", offset) + 1
        text = self._uncommented[start : end + len(_matched(_SPACE, self.code, end))]
        if "=" not in text and not (wrapper and wrapper in text):
            return {}
        found: dict[str, str] = {}
        for name, parameters in re.findall(rf"(\w+)\s*\(({_NESTED})\)\s*;", " ".join(text.split())):
            if name == self.word(offset):
                found.update(re.findall(rf"(\w+) ?= ?((?:[^,()]|\({_NESTED}\))+)", parameters))
                found.update(re.findall(rf"(\w+) {wrapper} ?\(({_NESTED})\)", parameters))
        return {name: _decode(value.strip()) for name, value in found.items()}

    def _looks_back(self, opening: str, start: int, end: int) -> bool:
        """`<` says so. But some comments have it or lack it by mistake, and their place tells."""
        line = self._text.rfind("\n", 0, start) + 1
        before = self._uncommented[line:start].strip()
        if not opening.endswith("<"):
            ends_line = bool(_REST_OF_LINE.match(self._uncommented, end))
            return ends_line and bool(before) and before[-1] not in "{("
        if before or not _STARTS_MEMBER.match(self._uncommented, end):
            return True
        last = self.comments[-1] if self.comments else None
        if last and last.opening.endswith("<") and not last.trailing:
            return not _AFTER_NAME.fullmatch(self.code, last.end, start)
        return bool(self._text[self._text.rfind("\n", 0, max(line - 1, 0)) + 1 : line].strip())

    def _leading(self, start: int) -> list[str]:
        """The comment before a declaration, and those that touch that one."""
        texts: list[str] = []
        for index in range(bisect_left(self._starts, start) - 1, -1, -1):
            comment = self.comments[index]
            gap = _NEXT_LINE if texts else _BEFORE_NAME
            adjacent = gap.fullmatch(self.code, comment.end, start)
            if comment.trailing or not adjacent or _STRUCTURAL.search(comment.rest):
                break
            texts.append(comment.text)
            start = comment.start
        return texts[::-1]

    def _trailing(self, offset: int, end: int, gap: re.Pattern[str]) -> str:
        """The comments after `offset` that look back, if only `gap` parts them from `end`."""
        texts = []
        for index in range(bisect_left(self._starts, offset), len(self.comments)):
            comment = self.comments[index]
            if not (comment.trailing and gap.fullmatch(self.code, end, max(end, comment.start))):
                break
            texts.append(comment.text)
            end, gap = comment.end, _NEXT_LINE
        return "\n".join(texts)


def _member_groups(comments: Sequence[Comment]) -> Iterator[tuple[tuple[int, int], str]]:
    """From `@{` to `@}`, and the text beside the `@{`, which is about each member between."""
    braces = [each for each in comments if _BRACE.search(each.rest)]
    for opening, closing in pairwise(braces):
        if not _STRUCTURAL.search(opening.rest) and _STRUCTURAL.search(closing.rest):
            yield (opening.end, closing.start), opening.text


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
    """A piece of the file, which was read one character to a byte."""
    return text if text.isascii() else as_text(text.encode("latin-1"))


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
