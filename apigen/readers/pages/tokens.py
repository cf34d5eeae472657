"""Brackets and spacing in C text."""

import re

_OPENING, _CLOSING = "([{", ")]}"
_PUNCTUATION = re.compile(r""""(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)'|<<|[][(){}<>,]""")
_SPACE = re.compile(r"""("(?:[^"\\]|\\.)*")|(?<=\w)(\s)\s*(?=\w)|\s+""")


def closing(text: str, start: int) -> int | None:
    """Where the bracket at `start` is closed."""
    opener = text[start]
    closer = ">" if opener == "<" else _CLOSING[_OPENING.index(opener)]
    depth = 0
    for bracket in re.compile(f"[\\{opener}\\{closer}]").finditer(text, start):
        depth += 1 if bracket[0] == opener else -1
        if depth == 0:
            return bracket.start()
    return None


def split_top_level(text: str, *, angles: bool = True) -> list[str]:
    """Split at the commas that are in no brackets. `angles` are those of templates."""
    opening, closers = (_OPENING + "<", _CLOSING + ">") if angles else (_OPENING, _CLOSING)
    pieces, depth, start = [], 0, 0
    for mark in _PUNCTUATION.finditer(text):
        if mark[0] == "," and depth == 0:
            pieces.append(text[start : mark.start()].strip())
            start = mark.end()
        elif len(mark[0]) == 1 and mark[0] in opening:
            depth += 1
        elif len(mark[0]) == 1 and mark[0] in closers:
            depth = max(depth - 1, 0)
    return [*pieces, text[start:].strip()]


def compact(text: str) -> str:
    """An expression with only the spaces that it needs, since formats add their own."""
    return _SPACE.sub(lambda space: space[1] or (" " if space[2] else ""), text)
