"""The Python names of C's symbols and parameters.

A name is C's unless Python forbids it. Generated code renames its own helpers to keep clear of
these names (see `Imports.use`), so a new helper needs no entry here.
"""

import keyword
import re
from collections.abc import Collection
from functools import cache
from typing import TypeVar

from msgspec.structs import replace

from apigen.schema import Api, Constant, Enumerator, Function
from apigen.schema.index import declared_names

Value = TypeVar("Value", Function, Constant, Enumerator)

# The public names that every API's module has besides C's.
_IN_EVERY_MODULE = ("RELEASE", "raw")

# A struct's methods. Never add to these, since a field of that name would lose it.
_METHODS = ("copy", "sizeof", "alignof", "offsetof", "from_buffer_copy", "self")

# Earlier bindings gave these a trailing underscore, and that spelling still works. Never add one.
_FORMER_PARAMETERS = """
    ctypes _accesses _api _c _callbacks _codecs _composite _error _fields _follow_up _handles _in
    _kept _kernel _launches _lending _library _numbers _operands _options _sped_up _table _text
    _variants
"""
_FORMER_SYMBOLS = f"""
    {_FORMER_PARAMETERS} library_path is_available release_callback use_per_thread_default_stream
    builtins int float bool str bytes list tuple object
    enum Final Literal TypeAlias overload deprecated Callable Mapping
    Address Handle StreamHandle Array Field Struct Union Opaque Padding array_of Slot
    ArrayLike Memory DeviceMemory Text HandleLike StreamLike KernelArguments KernelArgumentsLike
    Callback Dispatch Domain Signature RangeLibrary
"""
_RESPELLED_PARAMETERS = frozenset(_FORMER_PARAMETERS.split())
_RESPELLED_SYMBOLS = frozenset(_FORMER_SYMBOLS.split())


def python_name(name: str, reserved: Collection[str] = ()) -> str:
    """A C name in Python: a keyword, or a name that is taken, gets a trailing underscore."""
    is_special = name.startswith("__") and name.endswith("__") and not name.endswith("___")
    while keyword.iskeyword(name) or name in reserved or is_special:
        name, is_special = name + "_", False
    return name


@cache
def symbol_name(name: str) -> str:
    """The Python name of a function, a type or a constant."""
    return python_name(name, _IN_EVERY_MODULE)


def field_name(name: str, siblings: Collection[str] = ()) -> str:
    """A field's Python name. One that must be respelled stays clear of the struct's others."""
    is_machinery = re.fullmatch(r"_[a-z]\w*[a-z0-9]_", name)
    if not is_machinery and python_name(name, _METHODS) == name:
        return name
    return python_name(name, (*_METHODS, name, *siblings))


def module_name(api: str) -> str:
    """The name of an API's module, which lies beside the package's own functions and classes."""
    return python_name(api, {*_IN_EVERY_MODULE, *_RESPELLED_SYMBOLS})


def former_names(names: Collection[str]) -> dict[str, str]:
    """The earlier spellings of a module's names, each with today's: `Slot_` for `Slot`."""
    return {python_name(name, names): name for name in sorted(_RESPELLED_SYMBOLS & {*names})}


def former_keywords(names: Collection[str]) -> dict[str, str]:
    """The same for a function's parameters."""
    return {python_name(name, names): name for name in names if name in _RESPELLED_PARAMETERS}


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
        names.append(python_name(param.name or f"arg{index}", names))
    return names
