"""Everything that the templates need to write one API's modules."""

from collections.abc import Collection
from dataclasses import dataclass

from apigen.emit.python_imports import Imports
from apigen.plan.calls import Counted, Returned, Status, plan_checked, plan_raw, refusal
from apigen.plan.names import former_names, module_name, parameter_names, symbol_name
from apigen.plan.package import Package
from apigen.plan.types import Types
from apigen.schema import Api, Enum, Library, Named, Shape, Struct
from apigen.schema.index import declared_names
from apigen.schema.versions import release_of
from apigen.scope import Scope

from . import checks, groups, imports, ranges, values
from .calls import Call, render_call
from .code import Code
from .docs import CallDocs
from .records import RecordClass, Records


@dataclass
class GroupModule:
    """A private module of functions."""

    name: str
    title: str
    calls: list[Call]


class ApiModule:
    """`aliases` map a name to another (`CUmemLocation`, `driver.CUuuid`), `handles` are names
    from the shared module, and `unknown` gives the reason for each name that is left out.
    `records` are the public structs, and `classes` those that the module of types defines.
    `synonyms` map a twin function, or a name's earlier spelling, to the name that defines it.
    `taken` are the names that no helper may have.
    """

    def __init__(self, api: Api, package: Package, scope: Scope) -> None:
        self.api, self.name = api, module_name(api.api)
        self.library = api.library or Library()
        self.release = release_of(api)
        self.package, self._types = package, Types(api, package)
        self._docs = CallDocs(self._types)
        self._code: dict[str, Code] = {}
        self.range = span = scope.ranges.get(api.api)
        self._following = ranges.following(span) if span else set()
        tagged: list[Struct | Enum] = [*api.structs, *api.enums]
        c_names = {*declared_names(api), *(each.tag for each in tagged if each.tag)}
        self.taken = {*map(symbol_name, c_names), *package.handle_names}
        self.taken.update(former_names(self.taken))

        self.aliases: dict[str, str] = {}
        self.unknown: dict[str, str] = {}
        self.handles: list[str] = []
        self.values: list[values.Value] = []
        self.enums = [
            values.enum_class(self._types, enum, self._docs.type(enum))
            for enum in api.enums
            if not self._borrow(enum)
        ]
        self.classes = self.records = self._build_records()
        if span:
            self.classes, self.records = ranges.adapt_records(
                self.records, span, self.code("_types")
            )
        self._add_typedefs()
        self._add_constants()
        self._add_tags(tagged)
        self.borrowed_members = self._borrowed_members()
        for function in api.functions:
            # Bindings are the same with or without the C++ headers, so only a page's are told of.
            if function.cpp_only and not function.header:
                self.unknown[symbol_name(function.name)] = "it exists only in C++"

        self._functions = [function for function in api.functions if not function.cpp_only]
        self._called = [*self._functions, *scope.query_functions.get(api.api, ())]
        self._plans = [plan_checked(function, self._types) for function in self._functions]
        self.synonyms = groups.twins(self._plans, span)
        self.groups: list[GroupModule] = []
        self.raw: list[GroupModule] = []
        for group in groups.divide([p for p in self._plans if p.name not in self.synonyms], api):
            self._add_group(group)
        self._add_former_names()
        self.callbacks = [
            values.callback_spec(self.code("_callbacks"), each)
            for each in list(self._types.callbacks.values())
        ]

    def code(self, module: str, taken: Collection[str] = ()) -> Code:
        """What writes the expressions of one private module, and gathers its imports.

        `taken` are the API's names with those of the module's parameters, if it has any.
        """
        if module not in self._code:
            available = Imports(imports.for_code(self.name), taken or self.taken)
            self._code[module] = Code(self._types, available, self._following)
        return self._code[module]

    def _borrow(self, declared: Struct | Enum) -> bool:
        follows = symbol_name(declared.name) in self._following
        if lender := None if follows else self.package.lender(self.api, declared):
            self.aliases[symbol_name(declared.name)] = ".".join(lender)
        return lender is not None

    def _borrowed_members(self) -> dict[str, str]:
        """The enum of each enumerator that another API defines. This module offers those too."""
        hidden = {each.name for each in self.api.constants}
        return {
            values.member_name(member.name): symbol_name(enum.name)
            for enum in self.api.enums
            if symbol_name(enum.name) in self.aliases
            for member in enum.members
            if member.value is not None and member.name not in hidden
        }

    @property
    def other_names(self) -> dict[str, str]:
        """Each name that stands for another, in this module or in another API's."""
        members = self.borrowed_members.items()
        lent = {name: f"{self.aliases[enum].partition('.')[0]}.{name}" for name, enum in members}
        return self.aliases | self.synonyms | lent

    def _build_records(self) -> list[RecordClass]:
        records = Records(self.code("_types"))
        own = [struct for struct in self.api.structs if not self._borrow(struct)]
        return [records.build(each, self._docs.type(each)) for each in records.in_order(own)]

    def _add_typedefs(self) -> None:
        shapes = self._types.shapes
        for typedef in self.api.typedefs:
            name, ctype = symbol_name(typedef.name), Named(typedef.name)
            if shapes.declaration(ctype) is not typedef:
                continue
            if shapes.shape(ctype) in (Shape.HANDLE, Shape.ADDRESS):
                self.handles.append(shared := self.package.shared_name(self.api, typedef))
                if shared != name:
                    self.aliases[name] = shared
            elif shapes.target(ctype) is not None:
                self.aliases[name] = self._types.class_name(ctype)
            elif value := values.typedef_value(self.code("_values"), typedef):
                self.values.append(value)
            else:
                self.unknown[name] = "it names a type that the bindings have no class for"

    def _add_constants(self) -> None:
        advice = "" if self.api.provenance.headers else "; generate the bindings with --headers"
        for macro in self.api.constants:
            if value := values.constant(self.code("_values"), macro):
                self.values.append(value)
            else:
                self.unknown[symbol_name(macro.name)] = f"its value is not known{advice}"
        for enum in self.api.enums:
            for member in enum.members:
                if member.value is None:
                    self.unknown[symbol_name(member.name)] = f"its value is not known{advice}"

    def _add_tags(self, tagged: list[Struct | Enum]) -> None:
        """C++ and cuda-python also know a type by its tag."""
        taken = declared_names(self.api)
        for declared in tagged:
            if declared.tag and declared.tag not in taken:
                self.aliases[symbol_name(declared.tag)] = symbol_name(declared.name)

    def _add_group(self, group: groups.Group) -> None:
        """Add one module of checked functions, and one of the same functions raw."""
        taken = self.taken.union(*(parameter_names(plan.function) for plan in group.plans))
        code = self.code(group.name, taken)
        calls = [render_call(plan, self._docs.checked(plan), code) for plan in group.plans]
        self.groups.append(GroupModule(group.name, group.title, calls))
        code = self.code(name := f"_raw_{group.name}", taken)
        plans = (plan_raw(plan.function, self._types) for plan in group.plans)
        calls = [render_call(p, self._docs.raw(p.function), code, is_raw=True) for p in plans]
        self.raw.append(GroupModule(name, f"{group.title}, as C declares it", calls))

    def _add_former_names(self) -> None:
        former = former_names(set(self.public_names))
        self.synonyms |= former
        for enum in self.enums:
            # Python's enums refuse a member such as `_in_`.
            members = {name for name, _, _ in enum.members if not name.startswith("_")}
            enum.synonyms = {old: name for old, name in former.items() if name in members}

    @property
    def homes(self) -> dict[str, list[str]]:
        """The names that each private module defines."""
        homes = _homes(self.groups)
        homes["._types"] = [record.name for record in self.records]
        homes["._values"] = [value.name for value in self.values]
        homes[".._handles"] = self.handles
        homes = {home: [n for n in homes[home] if n not in self._following] for home in homes}
        homes["._library"] = sorted(self._following)
        return {home: names for home, names in homes.items() if names}

    @property
    def public_names(self) -> list[str]:
        members = (name for enum in self.enums for name, _, _ in enum.members)
        defined = (name for names in self.homes.values() for name in names)
        return sorted({"RELEASE", "raw", *members, *defined, *self.type_names, *self.other_names})

    @property
    def raw_homes(self) -> dict[str, list[str]]:
        return _homes(self.raw)

    @property
    def raw_synonyms(self) -> dict[str, str]:
        functions = {plan.name for plan in self._plans}
        return {synonym: name for synonym, name in self.synonyms.items() if name in functions}

    @property
    def raw_names(self) -> list[str]:
        return sorted({*(plan.name for plan in self._plans), *self.raw_synonyms})

    @property
    def type_names(self) -> list[str]:
        classes = [each.name for each in self.enums] + [each.name for each in self.records]
        return [*classes, *self.aliases, *(value.name for value in self.values)]

    @property
    def symbols(self) -> dict[str, str | None]:
        return {each.name: each.symbol for each in self._called if each.symbol != each.name}

    @property
    def refused(self) -> list[str]:
        return [each.function.name for each in self._plans if each.refusal]

    @property
    def per_thread_symbols(self) -> dict[str, str] | None:
        if not self.api.provenance.headers:
            return None
        return {f.name: f.per_thread_symbol for f in self._called if f.per_thread_symbol}

    @property
    def results(self) -> dict[str, str]:
        """The ctypes result type of each function that returns neither a status nor an `int`."""
        code, found = self.code("_library"), {}
        for plan in (each for each in self._plans if not each.refusal):
            match plan.result:
                case None:
                    found[plan.function.name] = "None"
                case Counted(ctype) | Status(struct=ctype) if ctype:
                    found[plan.function.name] = code.holder(ctype)
                case Returned(ctype) if self._types.shapes.builtin(ctype) != "int":
                    found[plan.function.name] = code.holder(ctype)
        return found

    @property
    def errno_functions(self) -> list[str]:
        return [each.function.name for each in self._plans if isinstance(each.result, Counted)]

    @property
    def queries(self) -> dict[str, str]:
        return checks.queries(self.code("_library"))

    @property
    def status(self) -> str | None:
        declared = self._types.shapes.target(Named(self.library.status or ""))
        return symbol_name(declared.name) if declared else None

    @property
    def describers(self) -> list[tuple[str, bool] | None]:
        """The functions that name and explain a status, each with whether it returns the text."""
        by_name = {function.name: function for function in self._functions}
        wanted = (self.library.name_function, self.library.message_function)
        found = (by_name.get(name or "") for name in wanted)
        return [
            (each.name, self._types.is_text(each.returns))
            if each and not refusal(each, self._types)
            else None
            for each in found
        ]


def _homes(modules: list[GroupModule]) -> dict[str, list[str]]:
    return {f".{each.name}": [call.plan.name for call in each.calls] for each in modules}
