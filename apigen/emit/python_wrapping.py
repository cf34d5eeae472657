"""Wrapping the long lines of generated Python, far more cheaply than a formatter would.

Only white space, parentheses and trailing commas are added, and long strings are cut in two,
so the syntax tree stays the same. Docstrings and comments are left alone.
"""

import functools
import re
from typing import NamedTuple

from .python_source import LINE_LENGTH

_STEP = "    "
# It skips from quote to quote, which is three times as fast as stopping at backslashes too.
_TRIPLE_QUOTED = r' *(?:"[\w.]+": )?"""[^"]*(?:"(?:(?!"")|(?<=[^\\]\\"))[^"]*)*"""'
_LONG_LINE = re.compile(rf"\n(?:{_TRIPLE_QUOTED}| *#|(.{{{LINE_LENGTH + 1},}}))")
_STRING = r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'"""
# Loosest first, which is where a line is best broken.
_OPERATORS = [f" {each} " for each in ("as", "else", "if", "or", "and", "==", "!=", *"|+-*")]
_TOKEN = re.compile(
    "|".join([_STRING, r"[][(){}]|, |: | = |\blambda\b| for ", *map(re.escape, _OPERATORS)])
)
# What may stand before an expression that can be put in parentheses.
_LEAD = re.compile(
    r"return |if |from \S+ import |(?:def \w+\()?\) -> "
    r'|[\w.]+(?:: [\w.]+)? = |\w+=|(?:"\w+"|[\w.]+): '
)


def wrap_lines(source: str) -> str:
    def wrapped(match: re.Match[str]) -> str:
        if not (line := match[1]):
            return match[0]
        text = line.lstrip()
        return "\n" + _wrap(text, line[: -len(text)], text.endswith(","))

    return _LONG_LINE.sub(wrapped, source)


class _Outline(NamedTuple):
    """What a text has outside any brackets."""

    brackets: list[tuple[int, int]]  # where the contents of each pair start and end
    marks: list[tuple[int, str]]  # where each comma, colon, equals sign and operator starts


def _outline(text: str) -> _Outline:
    found, starts = _Outline([], []), []
    is_in_lambda = False
    for token in _TOKEN.finditer(text):
        word = token[0]
        if word in "([{":
            starts.append(token.end())
        elif word in ")]}":
            if starts and (start := starts.pop()) and not starts:
                found.brackets.append((start, token.start()))
        elif not starts and word[0] not in "\"'":
            is_in_lambda = word == "lambda" or (is_in_lambda and word != ": ")
            if not is_in_lambda:
                found.marks.append((token.start(), word))
    return found


@functools.lru_cache(maxsize=4096)  # a library's functions repeat each other's lines
def _wrap(text: str, margin: str, is_in_brackets: bool) -> str:
    """One line as several, each with its margin."""
    if len(margin) + len(text) <= LINE_LENGTH:
        return margin + text
    if is_in_brackets and re.fullmatch(f"(?:{_STRING}),?", text):
        cut = text.rfind(" ", 0, LINE_LENGTH - len(margin) - 1) + 1
        rest = cut and _wrap(text[0] + text[cut:], margin, True)
        return f"{margin}{text[:cut]}{text[0]}\n{rest}" if rest else margin + text
    lead = match[0] if (match := _LEAD.match(text)) else ""
    body = text[len(lead) :].rstrip(",:")
    end = text[len(lead) + len(body) :]
    brackets, marks = _outline(body)
    words = {word for _, word in marks}
    operator = next(filter(words.__contains__, _OPERATORS), None)
    brackets = [(start, stop) for start, stop in brackets if start < stop]
    is_whole = body[-1:] not in "([{" and " = " not in words
    if lead and is_whole and (operator or not brackets):
        return f"{margin}{lead}(\n{_wrap(body, margin + _STEP, True)}\n{margin}){end}"
    if is_in_brackets and operator:
        starts = [0, *(len(lead) + at + 1 for at, word in marks if word == operator)]
        parts = (text[a:b].strip() for a, b in zip(starts, [*starts[1:], None], strict=True))
        return "\n".join(_wrap(part, margin, True) for part in parts)
    if not brackets:
        return margin + text
    start, stop = (len(lead) + at for at in max(brackets, key=lambda pair: pair[1] - pair[0]))
    inside = _contents(text[start:stop], margin + _STEP)
    return f"{margin}{text[:start]}\n{inside}\n{_wrap(text[stop:], margin, is_in_brackets)}"


def _contents(text: str, margin: str) -> str:
    """What lies between two brackets: on one line if it fits, and otherwise an item to a line."""
    if len(margin) + len(text) <= LINE_LENGTH:
        return margin + text
    marks = _outline(text).marks
    commas = [at for at, word in marks if word == ", "]
    if not commas or any(word == " for " for _, word in marks):
        return _wrap(text, margin, True)
    items = (text[a + 2 : b] for a, b in zip([-2, *commas], [*commas, None], strict=True))
    return "\n".join(_wrap(f"{item.rstrip(',')},", margin, True) for item in items)
