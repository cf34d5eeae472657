"""A stand-in for an API's library, built from its headers, and what to ask of each function.

It has every symbol, and for each function a caller that the C compiler wrote. `caller.py` has the
package make the same calls, and compares what arrives.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from apigen.schema import (
    Api,
    Array,
    CType,
    Function,
    FunctionType,
    Named,
    Param,
    Shape,
    Shapes,
    Struct,
    UnknownType,
    spell,
    walk_type,
)
from apigen.schema.index import definition
from apigen.schema.versions import numbers

MACROS = Path(__file__).with_name("standin.h")

_SIZE_FIELD = re.compile(r"struct_?size", re.IGNORECASE)
_SIZE_MASK = 0xFFFFFF  # a version constant has its struct's size below the version's own number
_NUMBERS = (Shape.INTEGER, Shape.REAL)


class StandIn:
    """With `per_thread`, it has the symbols of per-thread default streams.

    `routes` has, for each of a package's functions, the one in the headers that it should reach.
    """

    def __init__(
        self, api: Api, routes: Mapping[str, Function], *, per_thread: bool = False
    ) -> None:
        self._api, self._shapes, self._per_thread = api, Shapes(api), per_thread
        self._functions = [each for each in api.functions if self._can_be_written(each)]
        self._routes = {name: each for name, each in routes.items() if self._can_be_written(each)}
        values = (each.value for each in api.constants if isinstance(each.value, int))
        self._versioned_sizes = {value & _SIZE_MASK for value in values if value > _SIZE_MASK}

    def _can_be_written(self, function: Function) -> bool:
        passed = (function.returns, *(param.type for param in function.params))
        return (
            function.symbol is not None
            and not function.variadic
            and all(
                self._shapes.shape(each) not in (Shape.UNKNOWN, Shape.OPAQUE) for each in passed
            )
            and not any(map(_has_no_spelling, walk_type(definition(function))))
        )

    def _symbol(self, function: Function) -> str | None:
        return (self._per_thread and function.per_thread_symbol) or function.symbol

    def source(self) -> Iterator[str]:
        """The C that follows the headers."""
        yield f'#include "{MACROS.name}"'
        by_symbol = {self._symbol(function): function for function in self._functions}
        for symbol, function in by_symbol.items():
            yield from self._definition(function, str(symbol))
        for function in {each.name: each for each in self._routes.values()}.values():
            yield from self._caller(function)

    def _definition(self, function: Function, symbol: str) -> Iterator[str]:
        params = [Param(f"apigen_{n}", param.type) for n, param in enumerate(function.params)]
        head = spell(FunctionType(function.returns, params), f"apigen_symbol_{symbol}")
        addresses = "".join(f"(void *)&{param.name}, " for param in params)
        result = _type_of(function.returns) if self._has_result(function) else None
        yield f'{head} __asm__("{symbol}");'
        yield f'{head} {{ APIGEN_STAND_IN("{symbol}", sizeof({result or "char"}), {addresses}0)'
        yield f"return *({result} *)apigen_result; }}" if result else "}"

    def _caller(self, function: Function) -> Iterator[str]:
        name, types = function.name, [param.type for param in function.params]
        arguments = ", ".join(f"*({_type_of(t)} *)apigen_at[{n}]" for n, t in enumerate(types))
        stated = _type_of(FunctionType(function.returns, [Param(None, each) for each in types]))
        agrees = f"__builtin_types_compatible_p(__typeof__({name}), {stated})"
        yield f"void apigen_call_{name}(void **apigen_at) {{"
        if self._has_result(function):
            yield f"{_type_of(function.returns)} apigen_it = {name}({arguments});"
            yield f"__builtin_memcpy(apigen_at[{len(types)}], &apigen_it, sizeof apigen_it); }}"
        else:
            yield f"{name}({arguments}); }}"
        items = [
            self._shapes.pointee(each) if self._is_of_numbers(each) else None for each in types
        ]
        described = [function.returns if self._has_result(function) else None, *types, *items]
        kinds = (f"APIGEN_PASSED({_type_of(t)})" if t else "APIGEN_NOTHING" for t in described)
        yield f"const int apigen_types_{name}[] = {{{agrees}, {', '.join(kinds)}}};"
        yield f"#ifdef {name}\nconst int apigen_macro_{name} = 1;\n#endif"

    def _has_result(self, function: Function) -> bool:
        return self._shapes.shape(function.returns) is not Shape.VOID

    def _is_of_numbers(self, pointer: CType) -> bool:
        target = self._shapes.pointee(pointer)
        return bool(target and self._shapes.shape(target) in _NUMBERS)

    def questions(self) -> Mapping[str, object]:
        """For `caller.compare`."""
        return {
            "functions": [
                {**self._question(each), "bound": name} for name, each in self._routes.items()
            ],
            "refused": [
                *(each.name for each in self._api.functions if each.symbol is None),
                *(each.symbol for each in self._api.findings if each.kind == "left-out"),
            ],
            "names": [each.name for each in self._api.symbols()],
            "version": self._version(),
            "per_thread": self._per_thread,
        }

    def _question(self, function: Function) -> Mapping[str, object]:
        return {
            "name": function.name,
            "returns_enum": self._shapes.shape(function.returns) is Shape.ENUM,
            "returns_value": function.result is not None and function.result.kind == "value",
            "params": [
                {
                    "name": param.name or f"arg{index}",
                    "struct": (target := self._shapes.target(param.type)) and target.name,
                    "is_enum": self._shapes.shape(param.type) is Shape.ENUM,
                    "role": param.role and param.role.kind,
                    "needs": self._needs(param),
                }
                for index, param in enumerate(function.params)
            ],
        }

    def _needs(self, param: Param) -> str | None:
        """What a struct needs that a zeroed one of its plain size lacks."""
        pointee = self._shapes.pointee(param.type)
        struct = pointee and self._shapes.target(pointee)
        if not isinstance(struct, Struct) or not struct.fields:
            return None
        first, last = struct.fields[0].name or "", self._shapes.resolve(struct.fields[-1].type)
        if isinstance(last, Array) and not last.length:
            return "room"
        is_versioned = first.lower() == "version" and struct.size in self._versioned_sizes
        return first if is_versioned or _SIZE_FIELD.fullmatch(first) else None

    def _version(self) -> Mapping[str, Sequence[int]]:
        """What the library's version function gives, where that is the toolkit's release."""
        library = self._api.library
        if not (library and self._api.version) or library.version_places or library.version_by_part:
            return {}
        major, minor = numbers(self._api.version)[:2]
        found = (each for each in self._functions if each.name == library.version_function)
        return {
            str(each.symbol): [major, minor]
            if len(each.params) > 1
            else [1000 * major + 10 * minor]
            for each in found
        }


def _type_of(ctype: CType) -> str:
    return f"__typeof__({spell(ctype)})"


def _has_no_spelling(ctype: CType) -> bool:
    """The struct behind `va_list` is each compiler's own."""
    return isinstance(ctype, UnknownType) or (isinstance(ctype, Named) and "__va_" in ctype.name)
