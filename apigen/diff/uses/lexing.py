"""Source text with all that is not code taken out, and every line left in its place.

A string that is one name stays, as in `dlsym(library, "cuInit")` or `properties["clockRate"]`.
"""

import re

_C_TOKEN = re.compile(
    r"""
      //(?:\\\n|[^\n])*
    | /\*.*?(?:\*/|\Z)
    | \b(?:u8|[uUL])?R"(?P<delimiter>[^\s()\\]{0,16})\(.*?(?:\)(?P=delimiter)"|\Z)
    | "(?:\\.|[^"\\\n])*"?
    | '(?:\\.[0-9A-Fa-f]*|[^'\\\n])'
    """,
    re.VERBOSE | re.DOTALL,
)
_PYTHON_TOKEN = re.compile(
    r"""
      \#[^\n]*
    | (?P<prefix>\b[A-Za-z]{1,2})?
      (?: (?P<long>"{3}|'{3}) (?P<block>(?:\\.|[^\\])*?) (?:(?P=long)|\Z)
        | "(?:\\.|[^"\\\n])*"?
        | '(?:\\.|[^'\\\n])*'? )
    """,
    re.VERBOSE | re.DOTALL,
)
_ONE_NAME = re.compile(r"""[A-Za-z]{0,2}(["'])\w+\1""")
_OUTSIDE_BRACES = re.compile(r"(\{[^{}]*\})|[^\n]")
_LOOKS_LIKE_C = re.compile(r"[;{] *($|/[/*])|^ *# *(?:include|define|if)", re.MULTILINE)


def c_code(text: str) -> str:
    return _C_TOKEN.sub(lambda token: _name_or_nothing(token[0]), text)


def python_code(text: str) -> str:
    return _PYTHON_TOKEN.sub(_python_token, text)


def _python_token(token: re.Match[str]) -> str:
    block = token["block"]
    if block and _LOOKS_LIKE_C.search(block) and not _is_docstring(token):
        return f" {c_code(block)} "  # for cffi, NVRTC or Cython to compile
    if "f" in (token["prefix"] or "").lower():
        return _OUTSIDE_BRACES.sub(lambda part: part[1] or " ", token[0])
    return _name_or_nothing(token[0])


def _is_docstring(token: re.Match[str]) -> bool:
    """A string that no expression goes on to use; under `cdef extern`, Cython compiles it."""
    before = token.string[max(0, token.start() - 200) : token.start()].rstrip()
    last_line = before.rpartition("\n")[2]
    return not (before.endswith((*"=([,+\\", "return")) or "cdef extern" in last_line)


def _name_or_nothing(text: str) -> str:
    return text if _ONE_NAME.fullmatch(text) else " " + "\n" * text.count("\n")
