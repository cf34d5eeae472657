"""Types and declarations, written back as C."""

from collections.abc import Sequence

from .model import Function
from .types import Array, CType, FunctionType, InlineRecord, Named, Param, Pointer, UnknownType


def spell(ctype: CType, declarator: str | None = None) -> str:
    """C's spelling of a type, or of a declaration when `declarator` is its name."""
    inner = declarator or ""
    match ctype:
        case Pointer():
            inner = ("&" if ctype.reference else "*") + ("const " if ctype.const else "") + inner
            needs_parentheses = isinstance(ctype.to, Array | FunctionType)
            return spell(ctype.to, f"({inner.rstrip()})" if needs_parentheses else inner.rstrip())
        case Array():
            length = (ctype.length_text or "") if ctype.length is None else ctype.length
            return spell(ctype.of, f"{inner}[{length}]")
        case FunctionType():
            return spell(ctype.returns, f"{inner}({_parameters(ctype.params, ctype.variadic)})")
        case Named():
            arguments = f"<{', '.join(ctype.arguments)}>" if ctype.arguments else ""
            words = ["const" if ctype.const else "", ctype.keyword, ctype.name + arguments]
        case InlineRecord():
            words = [ctype.kind, "{...}"]
        case UnknownType():
            words = [ctype.text or "?"]
    return " ".join(filter(None, (*words, inner)))


def spell_function(function: Function) -> str:
    """A function's declaration on one line, with its defaults and without a semicolon."""
    parameters = _parameters(function.params, function.variadic)
    declaration = spell(function.returns, f"{function.name}({parameters})")
    if function.template is None:
        return declaration
    return f"template <{function.template}> {declaration}"


def _parameters(params: Sequence[Param], variadic: bool) -> str:
    spelled = [
        spell(param.type, param.name) + (f" = {param.default}" if param.default else "")
        for param in params
    ]
    return ", ".join([*spelled, "..."] if variadic else spelled) or "void"
