"""Giving each generated module the imports that its code uses, and no others."""

import re
from collections.abc import Mapping

_STRINGS = re.compile(r'"""(?:[^"\\]+|\\.|"(?!""))*"""|"(?:[^"\\\n]+|\\.)*"', re.DOTALL)
_NAMES = re.compile(r"(?<![\w.])[A-Za-z_]\w*")


def _from(module: str, names: str) -> dict[str, str]:
    return {name: f"from {module} import {name}" for name in names.split()}


def for_code(api: str) -> dict[str, str]:
    """The import of each name that the modules in an API's private package may use."""
    support = {"_codecs": "codecs", "_composite": "composites", "_fields": "fields"}
    support |= {"_in": "inputs", "_kernel": "kernel", "_text": "text", "_variants": "variants"}
    return {
        "ctypes": "import ctypes",
        **_from("collections.abc", "Callable"),
        **_from("..", "_handles"),
        "_api": f"from .. import {api} as _api",
        **{alias: f"from .._support import {name} as {alias}" for alias, name in support.items()},
        **_from(".._support.arrays", "array_of"),
        **_from(".._support.callbacks", "Callback Dispatch Domain Signature"),
        **_from(".._support.enums", "EnumSpec"),
        **_from(".._support.library", "Describer Library Target"),
        **_from(".._support.structs", "Opaque Padding Struct Union"),
        **_from(".", "_callbacks"),
        "_c": "from ._library import EXPORTS as _c",
        "_library": "from ._library import LIBRARY as _library",
    }


def for_stub(api: str, root: str, own: Mapping[str, str]) -> dict[str, str]:
    """The same for a stub, from which the package is `root`; `own` are further imports."""
    aliases = "DeviceMemory HandleLike KernelArgumentsLike Memory StreamLike Text"
    return {
        **{name: f"import {name}" for name in ("builtins", "ctypes", "enum")},
        **_from("collections.abc", "Callable Mapping Sequence"),
        **_from("typing", "Final Literal TypeAlias overload"),
        **_from("typing_extensions", "deprecated"),
        "_api": f"from {root} import {api} as _api",
        **_from(f"{root}_support.arrays", "Array"),
        **_from(f"{root}_support.fields", "Field"),
        **_from(f"{root}_support.handles", "Address"),
        **_from(f"{root}_support.protocols", aliases),
        **_from(f"{root}_support.structs", "Opaque Struct Union"),
        **own,
    }


def imports_for(body: str, available: Mapping[str, str]) -> str:
    """The import statements for the names that some code uses."""
    used = set(_NAMES.findall(_STRINGS.sub("", body)))
    statements: dict[str, list[str]] = {}
    for name, statement in available.items():
        if name in used:
            start, _, imported = statement.partition("import ")
            is_mergeable = start and " as " not in imported
            statements.setdefault(f"{start}import " if is_mergeable else statement, []).append(
                imported
            )
    lines = [_statement(start, names) for start, names in statements.items()]
    standard = [line for line in lines if not line.startswith("from .")]
    relative = [line for line in lines if line.startswith("from .")]
    return "\n".join("".join(group) for group in (standard, relative) if group)


def _statement(start: str, names: list[str]) -> str:
    if not start.endswith("import "):
        return start + "\n"
    line = f"{start}{', '.join(names)}\n"
    return (
        line if len(line) <= 100 else start + "(\n" + "".join(f"    {n},\n" for n in names) + ")\n"
    )
