"""Which function a call reaches when it is written after the whole header.

Macros, inline wrappers and later declarations can each lead a name away from its first one.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from apigen.schema.suffixes import is_version_of

from . import libclang, macros
from .compiler import Compiler
from .libclang import Cursor, Kind, TypeKind

_CALL = re.compile(r"\(*(\w+)\)*\(((?:[\w,]|\(\w+\))*)\)+")
_ONLY_STATEMENT = re.compile(r"[^{]*\{\s*(return\b)?([^;]*);\s*\}\s*")


class Callee(NamedTuple):
    """`described` has the signature and the comment. `linked` has the symbol, unless `refusal`."""

    name: str
    described: Cursor
    linked: Cursor
    refusal: str | None = None


def is_exported(cursor: Cursor) -> bool:
    """Whether a function is in the library, and not compiled into each program that calls it."""
    return libclang.is_visible(cursor) and not libclang.is_inline(cursor)


class Callees:
    """`cursors` are an API's declarations of functions.

    `aliases` are its one-word macros, and `macro_names` all that were ever macros.
    """

    def __init__(
        self,
        compiler: Compiler,
        cursors: Sequence[Cursor],
        aliases: Mapping[str, str],
        macro_names: set[str],
    ) -> None:
        self._compiler = compiler
        self._declared: dict[str, list[Cursor]] = {}
        for cursor in cursors:
            self._declared.setdefault(libclang.name(cursor), []).append(cursor)
        self._aliases_of: dict[str, list[str]] = {}
        for alias, target in aliases.items():
            if alias not in self._declared:
                self._aliases_of.setdefault(target, []).append(alias)
        shadowed = [name for name in self._declared if name in macro_names]
        calls = [f"{name}({','.join(self._arguments(name))})" for name in shadowed]
        self._expanded = dict(zip(shadowed, macros.expand(compiler, calls), strict=True))

    def all(self) -> Iterator[Callee | str]:
        """Each name that can be called. One that leads to no exported symbol is only named."""
        found = {name: self._follow(name) for name in self._declared}
        stand_ins = {
            libclang.name(each.linked): name
            for name, each in found.items()
            if each and libclang.name(each.linked) != name
        }
        for name, callee in found.items():
            if callee is None:
                yield name
                continue
            aliases = self._aliases_of.get(name, [])
            yield from (callee._replace(name=alias) for alias in aliases)
            others = [*aliases, *([stand_ins[name]] if name in stand_ins else [])]
            if not any(_is_known_as(name, each) for each in others):
                yield callee

    def _follow(self, name: str) -> Callee | None:
        target = name
        if (expanded := self._expanded.get(name)) is not None:
            if (called := _forwarded_to(expanded, self._arguments(name))) in self._declared:
                target = called
            elif not re.search(rf"\b{name}\)?\s*\(", expanded):
                cursor = self._described(name)
                return Callee(name, cursor, cursor, "a macro of that name does something else")
        described, passed = self._described(target), {target}
        while not all(map(is_exported, self._declared[target])):
            wrapped = self._wrapped.get(target, "")
            if wrapped in passed or wrapped not in self._declared:
                return None
            if _passing(self._described(wrapped)) != _passing(described):
                return None
            passed.add(target := wrapped)
        linked = self._declared[target][-1]  # an `__asm__` label may come with a later one
        return Callee(name, described, linked, _refusal(linked))

    def _described(self, name: str) -> Cursor:
        """The first declaration that states the parameters."""
        declared = self._declared[name]
        stated = (
            each
            for each in declared
            if libclang.type_of(each).kind != TypeKind.UNPROTOTYPED_FUNCTION
        )
        return next(stated, declared[0])

    def _arguments(self, name: str) -> list[str]:
        count = libclang.parameter_count(libclang.type_of(self._described(name)))
        return [f"apigen_{index}" for index in range(count)]

    @cached_property
    def _wrapped(self) -> dict[str, str]:
        """What each function with a body hands its arguments to, where that is all it does."""
        found = {}
        with self._compiler.parse(bodies=True) as unit:
            for cursor in unit.cursors():
                if cursor.kind != Kind.FUNCTION or not libclang.is_definition(cursor):
                    continue
                name = libclang.name(cursor)
                body = name in self._declared and _ONLY_STATEMENT.fullmatch(
                    libclang.printed(cursor)
                )
                children = libclang.children(cursor)
                params = [libclang.name(each) for each in children if each.kind == Kind.PARAMETER]
                result = libclang.canonical(libclang.result_type(libclang.type_of(cursor)))
                if body and (body[1] or result.kind == TypeKind.VOID):
                    found[name] = _forwarded_to(body[2], params)
        return found


def _is_known_as(declared: str, leading: str) -> bool:
    """A reserved name, or one that only adds `_vN`, is known by the name that leads to it."""
    is_version = declared.startswith(leading) and is_version_of(declared, leading)
    return is_version or declared.startswith("__")


def _passing(function: Cursor) -> list[int | None]:
    """Its result's and parameters' types. Every pointer is passed alike."""
    ctype = libclang.canonical(libclang.type_of(function))
    params = (libclang.parameter_type(ctype, n) for n in range(libclang.parameter_count(ctype)))
    passed = (libclang.result_type(ctype), *params)
    types = [None if each.kind == TypeKind.POINTER else each.node for each in passed]
    return [*types, libclang.is_variadic(ctype) and ctype.kind == TypeKind.FUNCTION]


def _forwarded_to(code: str, arguments: Sequence[str]) -> str:
    """The function that some C calls with just these arguments; "" if it does anything else."""
    call = _CALL.fullmatch("".join(code.split()))
    return call[1] if call and re.findall(r"\w+", call[2]) == list(arguments) else ""


def _refusal(function: Cursor) -> str | None:
    if not libclang.has_c_convention(libclang.type_of(function)):
        return "its calling convention is not the platform's"
    if not re.fullmatch(r"\w+", libclang.symbol(function), re.ASCII):
        return "its symbol is no C name"
    return None
