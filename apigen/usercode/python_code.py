"""What Python and Cython do with a name. They declare no types, so less is certain than in C."""

import re
from functools import lru_cache
from keyword import iskeyword

from tree_sitter import Node

from .blanking import spaces
from .calls import Style
from .release_names import names_a_version
from .source import SourceFile, occurrences
from .syntax import Piece, ancestors, piece_span, piece_starts, text_of

# Cython's casts and addresses, which Python's grammar lacks.
_CYTHON_PREFIX = re.compile(rb"(?<=[(,=])\s*(?:<[\w *.]+>\s*|&)+")
_CYTHON_CONDITION = re.compile(rb"\b(?:IF|ELIF|ELSE)\b")
_CYTHON_FIELD = re.compile(rb"[ \t]+(?!cdef|return)\w[\w *]*[ *]\w+(\[\w+\])*\s*")
_TESTS_PRESENCE = re.compile(r"\b(hasattr|is_available)\([^)]")
_CATCHES_ABSENCE = re.compile(r"(except|suppress)\b[^:]*(Attribute|Import|Unavailable)Error")
_BY_REFERENCE = re.compile(r"\b(byref|pointer)\(")
_VARIABLE = re.compile(rb"(\w+)\s*(?:\[[^\[\]]*\]\s*)?[.\[]\s*[\"']?$")


def is_guarded(file: SourceFile, offset: int) -> bool:
    """Whether the code runs only after a test of the release, or expects that a name is missing."""
    return any(map(_guards, ancestors(_node_at(file, offset))))


def _guards(node: Node) -> bool:
    match node.type:
        case "if_statement":
            tests = (each.child_by_field_name("condition") for each in (node, *node.children))
            return any(map(_tests_release, tests))
        case "conditional_expression":
            return _tests_release(node.named_children[1])
        case "boolean_operator" | "match_statement":
            return _tests_release(node.named_children[0])
        case "try_statement" | "with_statement":
            return _CATCHES_ABSENCE.search(text_of(node)) is not None
    return False


def _tests_release(condition: Node | None) -> bool:
    return names_a_version(text_of(condition)) or bool(_TESTS_PRESENCE.search(text_of(condition)))


def is_defined_here(file: SourceFile, offset: int) -> bool:
    """Whether it is the name of the user's own function or class, or of a Cython declaration."""
    before = file.code[max(0, offset - 200) : offset].rpartition(b"\n")[2]
    found = re.fullmatch(r"\s*(\w+)[\w *]*[ *]", before.decode())
    if not found or found[1] == "cimport":
        return False
    return found[1] in ("def", "class", "async") or not iskeyword(found[1])


def defines(file: SourceFile, name: str) -> bool:
    """Whether a file gives a name a meaning of its own. A Cython prototype does not."""
    word = re.escape(name).encode()
    forms = rb"\b(def|class) +%s\b|^c?p?def [\w *]*\b%s *$|^%s *=" % (word, word, word)
    return re.search(forms, file.code, re.MULTILINE) is not None


def count_arguments(file: SourceFile, offset: int) -> tuple[int, Style] | None:
    """Those of a call of the name, and what the call may leave out."""
    node = _node_at(file, offset)
    if node.parent and node == node.parent.child_by_field_name("attribute"):
        node = node.parent
    call = node.parent
    listed = call.child_by_field_name("arguments") if call and call.type == "call" else None
    if not listed or listed.has_error or any("splat" in each.type for each in listed.children):
        return None
    start = offset + listed.start_byte - _node_at(file, offset).start_byte
    takes_address = b"&" in file.code[start : start + listed.end_byte - listed.start_byte]
    if takes_address or _BY_REFERENCE.search(text_of(listed)):
        return listed.named_child_count, Style.AS_IN_C
    is_cython = not file.path.name.removesuffix(".in").endswith(".py")
    return listed.named_child_count, Style.OUTPUTS if is_cython else Style.OUTPUTS_AND_DEFAULTS


def words_about_owner(file: SourceFile, offset: int) -> set[str] | None:
    """For a name that stands as a field: the words of each line that has its owner's variable."""
    node, code = _node_at(file, offset), file.code
    parent = node.parent or node
    is_keyword = parent.type == "keyword_argument" and node == parent.children[0]
    before = code[max(0, offset - 200) : offset]
    if not (is_keyword or before.rstrip().endswith((b".", b'"', b"'"))):
        return set() if _CYTHON_FIELD.fullmatch(_line(code, offset)) else None
    if is_keyword and parent.parent and parent.parent.parent:
        return set(re.findall(r"\w+", text_of(parent.parent.parent.children[0])))
    variable = _VARIABLE.search(before)
    return _words_near(file, variable[1].decode()) if variable else _words(_line(code, offset))


@lru_cache(maxsize=64)
def _words_near(file: SourceFile, variable: str) -> set[str]:
    code = file.code
    return {word for at in occurrences(code, variable) for word in _words(_line(code, at))}


def _words(line: bytes) -> set[str]:
    return set(re.findall(r"\w+", line.decode()))


def _line(code: bytes, offset: int) -> bytes:
    before = code[max(0, offset - 200) : offset].rpartition(b"\n")[2]
    return before + code[offset : offset + 200].partition(b"\n")[0]


def _node_at(file: SourceFile, offset: int) -> Node:
    return _piece(file, *piece_span(_starts(file), offset)).node_at(offset)


@lru_cache(maxsize=1)
def _starts(file: SourceFile) -> list[int]:
    return piece_starts(file.code, python=True)


@lru_cache(maxsize=1)
def _piece(file: SourceFile, start: int, end: int | None) -> Piece:
    code = _CYTHON_PREFIX.sub(spaces, file.code[start:end])
    return Piece(_CYTHON_CONDITION.sub(lambda found: found[0].lower(), code), start, python=True)
