"""The Python names of C's symbols and parameters."""

import keyword
from collections.abc import Collection
from typing import TypeVar

from msgspec.structs import replace

from apigen.schema import Api, Constant, Enumerator, Function
from apigen.schema.index import declared_names

Value = TypeVar("Value", Function, Constant, Enumerator)

# What generated code calls each support module that is imported on first use.
LAZY = {
    "_accesses": "accesses",
    "_codecs": "codecs",
    "_composite": "composites",
    "_fields": "fields",
    "_follow_up": "follow_up",
    "_kernel": "kernel",
    "_launches": "launches",
    "_lending": "lending",
    "_numbers": "numbers",
    "_operands": "operands",
    "_options": "options",
    "_table": "tables",
    "_variants": "variants",
}
# Names that generated functions use, which no parameter may hide.
_HELPERS = (
    *LAZY,
    *("ctypes", "_api", "_c", "_callbacks", "_error", "_handles", "_in", "_kept", "_library"),
    *("_sped_up", "_text"),
)
# And those that the modules and their stubs use.
_MODULE_NAMES = """
    RELEASE raw library_path is_available release_callback use_per_thread_default_stream
    builtins int float bool str bytes list tuple object
    enum Final Literal TypeAlias overload deprecated Callable Mapping
    Address Handle StreamHandle Array Field Struct Union Opaque Padding array_of Slot
    ArrayLike Memory DeviceMemory Text HandleLike StreamLike KernelArguments KernelArgumentsLike
    Callback Dispatch Domain Signature RangeLibrary
"""
_RESERVED = frozenset([*_HELPERS, *_MODULE_NAMES.split()])


def python_name(name: str, reserved: Collection[str] = ()) -> str:
    """A C name in Python: a keyword, or a name that is taken, gets a trailing underscore."""
    is_special = name.startswith("__") and name.endswith("__") and not name.endswith("___")
    while keyword.iskeyword(name) or name in reserved or is_special:
        name, is_special = name + "_", False
    return name


def symbol_name(name: str) -> str:
    """The Python name of a function, a type, a constant or an API."""
    return python_name(name, _RESERVED)


def is_mangled(name: str) -> bool:
    """Whether Python would read it as another name in the body of a class."""
    return name.startswith("__") and not name.endswith("__")


def without_clashes(api: Api) -> Api:
    """Beside a C name `None_`, the function or value `None` becomes `None__`."""
    names = declared_names(api)
    clashing = {name for name in names if f"{name}_" in names and symbol_name(name) != name}

    def respelled(values: list[Value]) -> list[Value]:
        return [
            replace(each, name=python_name(each.name, names)) if each.name in clashing else each
            for each in values
        ]

    if not clashing:
        return api
    return replace(
        api,
        functions=respelled(api.functions),
        constants=respelled(api.constants),
        enums=[replace(enum, members=respelled(enum.members)) for enum in api.enums],
    )


def parameter_names(function: Function) -> list[str]:
    names: list[str] = []
    for index, param in enumerate(function.params):
        names.append(python_name(param.name or f"arg{index}", (*_HELPERS, *names)))
    return names
