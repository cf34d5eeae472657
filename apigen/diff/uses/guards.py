"""Dropping the C code that the new release never compiles: `#if 0`, `#if CUDA_VERSION < 13000`.

A condition is True, False, or None where it depends on anything but the version.
"""

import operator
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

_DIRECTIVE = re.compile(r"\s*#\s*(if|ifdef|ifndef|elif|elifdef|elifndef|else|endif)\b(.*)")
_COMPARISON = re.compile(r"(\w+)(<=|>=|==|!=|<|>)(\d{1,9})[uUlL]*")
_DEFINED = re.compile(r"(!?)defined\(?(\w+)\)?")
_OPERATORS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
    "!=": operator.ne,
}
_LONGEST_CONDITION = 400


@dataclass
class _Conditional:
    """An open `#if`: whether its present branch is dead, and whether one was surely taken."""

    dead: bool = False
    taken: bool = False


def live_lines(code: str, versions: Mapping[str, int]) -> Iterator[str]:
    """The lines of comment-free code, the dead ones emptied. `versions` are the macros' values."""
    open_ifs: list[_Conditional] = []
    for line in code.split("\n"):
        directive = _DIRECTIVE.match(line)
        word = directive[1] if directive else ""
        if word == "endif":
            del open_ifs[-1:]
        elif word.startswith("if"):
            open_ifs.append(_Conditional())
        if directive and word != "endif" and open_ifs:
            holds = _branch_holds(word, "".join(directive[2].split()), versions)
            current = open_ifs[-1]
            current.dead = current.taken or holds is False
            current.taken |= holds is True
        yield "" if any(each.dead for each in open_ifs) else line


def _branch_holds(word: str, condition: str, versions: Mapping[str, int]) -> bool | None:
    if word == "else":
        return True
    readable = len(condition) <= _LONGEST_CONDITION and not re.search(r"[\\?]", condition)
    return _holds(condition, versions) if word in ("if", "elif") and readable else None


def _holds(condition: str, versions: Mapping[str, int]) -> bool | None:
    for joiner, decisive in (("||", True), ("&&", False)):
        if len(parts := _split(condition, joiner)) > 1:
            answers = {_holds(part, versions) for part in parts}
            return decisive if decisive in answers else None if None in answers else not decisive
    if condition.startswith("(") and condition.endswith(")"):
        return _holds(condition[1:-1], versions)
    if (match := _COMPARISON.fullmatch(condition)) and match[1] in versions:
        return bool(_OPERATORS[match[2]](versions[match[1]], int(match[3])))
    if (match := _DEFINED.fullmatch(condition)) and match[2] in versions:
        return not match[1]
    return {"0": False, "1": True}.get(condition)


def _split(condition: str, joiner: str) -> list[str]:
    """Split at a joiner, but not inside parentheses."""
    parts: list[str] = []
    for piece in condition.split(joiner):
        if parts and parts[-1].count("(") > parts[-1].count(")"):
            parts[-1] += joiner + piece
        else:
            parts.append(piece)
    return parts
