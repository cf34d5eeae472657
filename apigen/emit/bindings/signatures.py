"""A plan's signature as text, for the code, the stubs, the site and the terminal."""

from collections.abc import Callable, Collection

from apigen.plan.hints import NONE, OBJECT, Hint
from apigen.plan.signatures import Accepted, PythonSignature

ANY_ARGUMENTS = PythonSignature(
    [Accepted(name, OBJECT, None) for name in ("*args", "**kwargs")], NONE
)
_BUILTINS = ("int", "float", "bool", "str", "bytes", "list", "tuple", "object")
Use = Callable[..., str]  # `Imports.use`


def _as_it_is(name: str, is_declared: bool = False) -> str:
    return name


def annotation(hint: Hint, use: Use = _as_it_is, hidden: Collection[str] = ()) -> str:
    """In a class whose field has `hidden` the name `bytes`, the type is `builtins.bytes`."""
    if hint.name and not (hint.arguments or hidden):
        return use(hint.name, hint.is_declared)
    name, arguments = hint.name, [annotation(each, use, hidden) for each in hint.arguments]
    if name == "|":
        return " | ".join(arguments)
    name = use(name, hint.is_declared)
    if name.partition(".")[0] in hidden:
        is_builtin = name in _BUILTINS and not hint.is_declared
        name = use(f"{'builtins' if is_builtin else '_api'}.{name}")
    return name + (f"[{', '.join(arguments)}]" if arguments or not name else "")


def _default(parameter: Accepted, equals: str) -> str:
    value = parameter.default
    return "" if value is None else f"{equals}{None if value == 'null' else value}"


def plain(signature: PythonSignature) -> list[str]:
    return [each.name + _default(each, "=") for each in signature.parameters]


def annotated(signature: PythonSignature, use: Use = _as_it_is) -> list[str]:
    return [
        f"{each.name}: {annotation(each.takes, use)}{_default(each, ' = ')}"
        for each in signature.parameters
    ]


def one_line(name: str, signature: PythonSignature) -> str:
    return f"{name}({', '.join(annotated(signature))}) -> {annotation(signature.returns)}"
