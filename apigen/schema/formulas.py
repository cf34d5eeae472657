"""Formulas over a function's parameters, such as `matrix(m, k, lda, transa)`.

They are written as Python expressions, of which only arithmetic, tests and calls by name are
allowed, so that a schema's text can never become other code.
"""

import ast
from collections.abc import Container
from functools import cache

# What a formula may call besides the API's own functions, with the numbers of their arguments.
SPANS = {"vector": (2,), "matrix": (3, 4), "batch": (3,)}
HELPERS = {**SPANS, "total": (2,)}

_ALLOWED = (
    *(ast.Name, ast.Load, ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.FloorDiv, ast.IfExp),
    *(ast.Compare, ast.Eq, ast.NotEq, ast.Lt, ast.LtE, ast.Gt, ast.GtE),
)
_LONGEST = 300


@cache
def parse(text: str) -> ast.expr:
    """A formula's tree, which is shared. Anything else raises ValueError."""
    try:
        tree = ast.parse(text if len(text) <= _LONGEST else "", mode="eval").body
    except (SyntaxError, ValueError, MemoryError):
        raise ValueError(f"{text[:_LONGEST]!r} is not a formula") from None
    for node in ast.walk(tree):
        if not _is_allowed(node):
            raise ValueError(f"the formula {text!r} holds more than arithmetic, tests and calls")
    return tree


def _is_allowed(node: ast.AST) -> bool:
    match node:
        case ast.Constant(value=value):
            return type(value) is int
        case ast.Call(func=ast.Name(id=name), args=given):
            return name not in HELPERS or len(given) in HELPERS[name]
    return isinstance(node, _ALLOWED)


@cache
def names_in(text: str) -> tuple[str, ...]:
    """The parameters, enumerators, helpers and functions that a formula names."""
    return tuple(node.id for node in ast.walk(parse(text)) if isinstance(node, ast.Name))


def fault_in(text: str, *known: Container[str]) -> str | None:
    """What is wrong with a formula that may use the `known` names."""
    try:
        names = names_in(text)
    except ValueError as error:
        return str(error)
    unknown = (name for name in names if not any(name in each for each in (HELPERS, *known)))
    return next((f"the formula {text!r} uses {name}, which is unknown" for name in unknown), None)
