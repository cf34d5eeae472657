"""A header's text, for what libclang does not keep: comments, macro bodies and C++ defaults."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from apigen.text import as_text

from .commands import command_pattern

# Strings are matched only to step over them.
_OPENING = re.compile(r"""/(?:\*|/.*)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'""")
_FOLLOWING_LINE = re.compile(r"\n[ \t]*(//.*)")
# Doxygen's openings, or else a plain one.
_KIND = re.compile(r"/\*(?:(?:\*(?![*/])|!)<?)?|//(?:(?:/(?!/)|!)<?)?")
_PLAIN = ("/*", "//")
_BLOCK_MARGIN = re.compile(r"\n[ \t]*\*+(?!\*\w)")
_LINE_MARGIN = re.compile(r"\n[ \t]*//(?:[/!]<?)?")
_MISPLACED_MARK = re.compile(r"^ ?(?:!?<|<!)(?=\s)")  # as in `/** < text */`
# A plain comment may be a rule, a member that was commented out, or a word to a tool.
_NO_PROSE = re.compile(
    r"[\W_]*|\s*(?:clang-format o(?:n|ff)|NOLINT.*|\w+ *(?:= *[-\w <|()+]+)?,|[\w *]+(?:\[.*\])?;)"
    r"\s*(?:/[/*].*)?"
)
_ASIDE = re.compile(r"\s*#\s*(?:if|el|endif).*|.*\{\s*")  # it is about no member
_ARGUMENT = re.compile(r'(?:"(?:\\.|[^"\\])*"|\([^()]*\)|[^,])+')
_WORDS = re.compile(r'"(.*[ a-z].*)"|([A-Za-z][\w-]* [A-Za-z].*)')
_DIRECTIVE = re.compile(r"#[ \t]*(?:if|el|endif|pragma|undef|include|error|warning)(?:.*\\\n)*.*")
_DEFINITION = re.compile(r"#[ \t]*define[ \t]+(?:.*\\\n)*.*")
_QUOTED_INCLUDE = re.compile(r'#\s*include\s*"')
_MACRO = re.compile(r"\w+(\([^)]*\))?((?:.*\\\n)*.*)")
_WORD = re.compile(r"\w*")
_SPACE = re.compile(r"\s*")
_NEXT_LINE = re.compile(r"[ \t]*\n?[ \t]*")
_REST_OF_LINE = re.compile(r"[ \t]*(?:[,;][ \t]*)?\n")
_BLANK_LINE = re.compile(r"[ \t]*\n[ \t]*\n")
_NEXT_CODE = re.compile(r"\n([ \t]*)[\w}#]")
_ANOTHER_BELOW = re.compile(r".*\n[ \t]*\w")
_STARTS_MEMBER = re.compile(r"[ \t]*\n[ \t]*\w")
_BRACE = command_pattern("[{}]")
_STRUCTURAL = command_pattern(r"(?:defgroup|addtogroup|file|page|mainpage|cond|endcond|name)\b|}")
_NESTED = r"[^()]*(?:\([^()]*(?:\([^()]*\)[^()]*)*\)[^()]*)*"
_DECLARATION = re.compile(rf"\b(\w+)\s*\(({_NESTED})\)\s*;")
# What may stand between a comment and the name it describes. Some enums put their commas first.
_BEFORE_NAME = re.compile(
    rf"(?:\s*,)?[^;,{{}}#(]*(?:\({_NESTED}\)[^;,{{}}#(]*)*(?:\([^;,{{}}#)]*)?"
)
_AFTER_NAME = re.compile(rf"[^;,{{}}#(]*(?:\({_NESTED}\)[^;,{{}}#(]*)*(?:[;,{{]\s*)?")
_AFTER_PARAMETER = re.compile(r"[^;,)]*(?:,\s*)?")


class Comment(NamedTuple):
    """A comment. `opening` is how it starts, such as `/**<`, and `rest` what follows.

    A `trailing` one describes what is before it.
    """

    start: int
    end: int
    opening: str
    rest: str
    trailing: bool

    def has(self, command: Callable[[str], re.Pattern[str]]) -> bool:
        return bool(command(self.rest).search(self.rest))

    @property
    def text(self) -> str:
        """Its text without delimiters and margins."""
        if self.opening.startswith("//"):
            text = _LINE_MARGIN.sub("\n", self.rest)
            text = text if "/*" in text else text.replace("*/", "")
        else:
            text = _BLOCK_MARGIN.sub("\n", self.rest[:-2].rstrip("*"))
        if self.opening in _PLAIN:
            text = "" if all(map(_NO_PROSE.fullmatch, text.split("\n"))) else text.lstrip("*/")
        return _decode(_MISPLACED_MARK.sub("", text))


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
        self._every_comment: list[Comment] = []
        for start, end in spans:
            opening = _matched(_KIND, text, start)
            is_aside = opening in _PLAIN and _ASIDE.fullmatch(_before(text, start))
            if not (is_aside or _within(skipped, start)):
                trailing = self._looks_back(opening, start, end)
                rest = text[start + len(opening) : end]
                if trailing and opening in _PLAIN and not _before(self._uncommented, start).strip():
                    # It goes on from the comment above it, and counts wherever that one does.
                    opening += "" if self._every_comment[-1].opening in _PLAIN else "!<"
                self._every_comment.append(Comment(start, end, opening, rest, trailing))
        ignored = ("//",) if plain_comments else _PLAIN
        self.comments = [each for each in self._every_comment if each.opening not in ignored]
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
        if own := self._around(self.comments, offset):
            return own
        shared = _within(list(self._member_groups), offset)
        return self._member_groups[shared] if shared else ""

    def describe_member(self, offset: int) -> str:
        """The plain comments of a field or an enumerator, for when it has none of Doxygen's."""
        own = self._trailing(self._every_comment, offset, offset, _AFTER_NAME)
        # A comment above a run of members that have their own is a heading for them all.
        heads_a_run = own and _ANOTHER_BELOW.match(self._text, offset)
        return own if heads_a_run else self._around(self._every_comment, offset)

    def listed_text(self, name: str, offset: int) -> str:
        """What is said of an enumerator that a macro at `offset` declares: `X(NAME, "why")`."""
        row = re.compile(rf"\w\(((?:.*, *)?{re.escape(name)} *(?:,.*)?)\)[ \t,;\\]*$", re.M)
        found = row.search(self.code, offset) or row.search(self.code)
        words = (_WORDS.fullmatch(x.strip()) for x in _ARGUMENT.findall(found[1] if found else ""))
        text = _decode(next((each[1] or each[2] for each in words if each), ""))
        is_called_here = self.code.startswith("(", offset + len(self.word(offset)))
        return text or (self.describe_member(offset) if is_called_here else "")

    def parameter_comment(self, offset: int) -> str:
        """The trailing comment of the parameter whose name is at `offset`."""
        return self._trailing(self.comments, offset, offset, _AFTER_PARAMETER)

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
        for name, parameters in _DECLARATION.findall(" ".join(text.split())):
            if name == self.word(offset):
                found.update(re.findall(rf"(\w+) ?= ?((?:[^,()]|\({_NESTED}\))+)", parameters))
                found.update(re.findall(rf"(\w+) {wrapper} ?\(({_NESTED})\)", parameters))
        return {name: _decode(value.strip()) for name, value in found.items()}

    def _looks_back(self, opening: str, start: int, end: int) -> bool:
        """`<` says so. But some comments have it or lack it by mistake, and their place tells."""
        line = self._text.rfind("\n", 0, start) + 1
        before = self._uncommented[line:start].strip()
        last = self._every_comment[-1] if self._every_comment else None
        if last and last.trailing and _NEXT_LINE.fullmatch(self._text, last.end, start):
            is_beside = self._text.find("\n", last.end, start) < 0
            if is_beside or _continues(self._text, last.start, start):
                return True
        if not opening.endswith("<"):
            ends_line = bool(_REST_OF_LINE.match(self._uncommented, end))
            return ends_line and bool(before) and before[-1] not in "{("
        if before or not _STARTS_MEMBER.match(self._uncommented, end):
            return True
        if last and last.opening.endswith("<") and not last.trailing:
            return not _AFTER_NAME.fullmatch(self.code, last.end, start)
        return bool(self._text[self._text.rfind("\n", 0, max(line - 1, 0)) + 1 : line].strip())

    def _around(self, comments: Sequence[Comment], offset: int) -> str:
        definition = _within(self._definitions, offset)
        start, end = definition or (offset, offset)
        after = self._trailing(comments, offset, end, _SPACE if definition else _AFTER_NAME)
        return "\n\n".join(filter(None, [*self._leading(comments, start), after]))

    def _leading(self, comments: Sequence[Comment], start: int) -> list[str]:
        """The comment before a declaration, and those that touch that one."""
        texts: list[str] = []
        for index in range(bisect_left(comments, (start,)) - 1, -1, -1):
            comment = comments[index]
            gap = _NEXT_LINE if texts else _BEFORE_NAME
            describes = not comment.trailing and gap.fullmatch(self.code, comment.end, start)
            if not describes or comment.has(_STRUCTURAL):
                break
            # With a blank line under it, a plain comment is a heading for the members that follow.
            if comment.opening in _PLAIN and _BLANK_LINE.match(self._text, comment.end):
                break
            texts.append(comment.text)
            start = comment.start
        return texts[::-1]

    def _trailing(
        self, comments: Sequence[Comment], offset: int, end: int, gap: re.Pattern[str]
    ) -> str:
        """The comments after `offset` that look back, if only `gap` parts them from `end`."""
        texts = []
        for index in range(bisect_left(comments, (offset,)), len(comments)):
            comment = comments[index]
            if not (comment.trailing and gap.fullmatch(self.code, end, max(end, comment.start))):
                break
            texts.append(comment.text)
            end, gap = comment.end, _NEXT_LINE
        return "\n".join(texts)


def _member_groups(comments: Sequence[Comment]) -> Iterator[tuple[tuple[int, int], str]]:
    """From `@{` to `@}`, and the text beside the `@{`, which is about each member between."""
    braces = [each for each in comments if each.has(_BRACE)]
    for opening, closing in pairwise(braces):
        if not opening.has(_STRUCTURAL) and closing.has(_STRUCTURAL):
            yield (opening.end, closing.start), opening.text


def _comment_spans(text: str) -> Iterator[tuple[int, int]]:
    end = 0
    while match := _OPENING.search(text, end):
        start, end = match.span()
        if match[0] == "/*":
            closing = text.find("*/", end)
            end = len(text) if closing < 0 else closing + 2
        elif text[start] == "/":
            while (line := _FOLLOWING_LINE.match(text, end)) and _joins(text, start, line.start(1)):
                end = line.end()
        if text[start] == "/":
            yield start, end


def _joins(text: str, start: int, following: int) -> bool:
    """Whether a `//` line belongs to the `//` comment above it, which opens at `start`."""
    first, second = (_matched(_KIND, text, each) for each in (start, following))
    if _before(text, start).strip() or first.endswith("<"):
        return second.endswith("<") or _continues(text, start, following)
    return (first in _PLAIN) == (second in _PLAIN)


def _continues(text: str, start: int, following: int) -> bool:
    """Whether a comment is set under an earlier one, and not where the next member would start."""
    line, margin = (_before(text, each).expandtabs(4) for each in (start, following))
    if line.strip():
        return len(margin) > len(line) - len(line.lstrip())
    next_code = _NEXT_CODE.search(text, following)
    return len(margin) >= len(line) > len(next_code[1].expandtabs(4) if next_code else "")


def _before(text: str, offset: int) -> str:
    return text[text.rfind("\n", 0, offset) + 1 : offset]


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
    index = bisect_left(spans, (offset + 1,)) - 1
    return spans[index] if index >= 0 and offset < spans[index][1] else None
