"""The `cuda_ctypes` package: ctypes bindings in two layers, with their stubs."""

import functools
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

import jinja2

from apigen.emit.docstrings import deprecation
from apigen.emit.prose_text import wrap
from apigen.emit.python_imports import Imports
from apigen.emit.python_source import docstring, fit, harmless, string_literal
from apigen.emit.python_wrapping import wrap_lines
from apigen.output import Files
from apigen.parallel import Workers
from apigen.plan.calls import plan_checked, refusal
from apigen.plan.names import former_keywords, module_name, without_clashes
from apigen.plan.package import Package
from apigen.plan.signatures import PythonSignature, signature
from apigen.plan.types import Types
from apigen.schema import Api
from apigen.schema.versions import numbers, release_of
from apigen.scope import Scope
from apigen.support.conventions import PACKAGE, library_variable
from apigen.templating import environment

from . import imports, ranges
from .module import ApiModule
from .signatures import annotated, annotation, one_line, plain
from .support_files import support_for

__all__ = ["python_signatures", "refused", "render"]


class _Rendered(NamedTuple):
    files: dict[str, str]
    used: set[str]  # of the support code


def render(
    apis: Sequence[Api] | Scope,
    *,
    name: str | None = None,
    import_name: str = PACKAGE,
    command: str | None = None,
    workers: Workers | None = None,
) -> Files:
    """The package and, unless it lies in another, its `pyproject.toml` with this `name`.

    `command` is the one that regenerates it.
    """
    scope = apis if isinstance(apis, Scope) else Scope(apis)
    package = Package(list(map(without_clashes, scope.apis)))
    writer = _Writer()
    templates = writer.templates
    imported = Imports(imports.FOR_HANDLES, package.handle_names)
    files: Files = {"py.typed": ""}
    files["_handles.py"] = writer.module("handles.py", imported, package=package)

    def render_api(api: Api) -> _Rendered:
        return _Rendered(dict(_api_files(ApiModule(api, package, scope), writer)), writer.used)

    for api_files, used in (workers or Workers()).map(render_api, package.apis, _Rendered):
        files.update(api_files)
        writer.used |= used
    support = support_for(writer.used if scope.is_subset else None, scope.mentioned)
    files.update((f"_support/{module}.py", text) for module, text in support.modules.items())
    release = next(filter(None, map(release_of, package.apis)), None)
    oldest = min((each.labels[0] for each in scope.ranges.values()), key=numbers, default=None)
    shared = {
        "modules": {module_name(api.api): api.api for api in package.apis},
        "name": name or import_name.strip("_").replace("_", "-") or "bindings",
        "import_name": import_name,
        "library_variable": library_variable,
        "release": release,
        "releases": " to ".join(filter(None, [oldest, release])),
        "has_prose": any(api.provenance.prose for api in scope.apis),
        "exports": support.exports,
        "is_subset": scope.is_subset,
        "command": command and " ".join(harmless(command).splitlines()),
    }
    files |= {
        path: templates.get_template(f"{template}.jinja").render(shared)
        for template, path in [
            ("README.md", "README.md"),
            ("package.py", "__init__.py"),
            ("package.pyi", "__init__.pyi"),
        ]
    }
    files["_modules.py"] = templates.get_template("modules.py.jinja").render(
        imported=_modules(files)
    )
    files = {f"{import_name.replace('.', '/')}/{path}": text for path, text in files.items()}
    if "." not in import_name:
        files["pyproject.toml"] = templates.get_template("pyproject.toml.jinja").render(shared)
    return files


def compile_templates() -> None:
    """The processes that are forked later then find them compiled."""
    templates = _environment()
    for name in templates.list_templates():
        templates.get_template(name)


def python_signatures(api: Api) -> dict[str, str]:
    """The checked layer's signature of each function that can be called, by its C name."""
    types = Types(api, Package([api]))
    plans = (plan_checked(each, types) for each in api.functions if not each.cpp_only)
    return {
        plan.function.name: one_line(plan.name, signature(plan))
        for plan in plans
        if not plan.refusal
    }


def refused(api: Api) -> list[str]:
    """The C functions that the bindings will not call, since their ABI is not certain."""
    types = Types(api, Package([api]))
    return [each.name for each in api.functions if not each.cpp_only and refusal(each, types)]


def _modules(files: Files) -> list[tuple[str, str]]:
    """The folder and the name of each module."""
    paths = (path.removesuffix(".py").rpartition("/") for path in files if path.endswith(".py"))
    return sorted((folder, name) for folder, _, name in paths if name != "__init__")


class _Writer:
    """Renders Python modules, and gathers what they have `used` of the support code."""

    def __init__(self) -> None:
        self.templates = _environment()
        self.used: set[str] = set()

    def module(self, template: str, imported: Imports, **values: object) -> str:
        """A template's `doc` and its body, with the imports that the body declared between them."""
        parts = self.templates.get_template(f"{template}.jinja").make_module(
            {"use": imported.use, **values}
        )
        head = self.templates.get_template("head.py.jinja").render(
            doc=vars(parts)["doc"],
            imports=imported.statements(),
            is_typed=template.endswith(".pyi") or template == "handles.py",
        )
        self.used.update(imported.used_from("_support"))
        return wrap_lines(head + str(parts))


def _api_files(module: ApiModule, writer: _Writer) -> Iterator[tuple[str, str]]:
    """The path and the text of each of one API's modules and stubs."""
    source = functools.partial(writer.module, module=module)
    name, taken = module.name, module.taken
    private = f"_{name}"
    yield f"{private}/__init__.py", ""
    yield f"{name}.py", source("api.py", Imports(imports.for_api_module(name), taken))
    for part in ("library", "enums", "types", "values", "callbacks"):
        yield f"{private}/_{part}.py", source(f"{part}.py", module.code(f"_{part}").imports)
    for group in [*module.groups, *module.raw]:
        imported = module.code(group.name).imports
        text = source("calls.py", imported, title=group.title, calls=group.calls)
        yield f"{private}/{group.name}.py", text
    raw = f"{module.api.title}, as C declares it: every argument is passed, and the status returned"
    yield f"{private}/raw.py", source("raw.py", module.code("raw").imports, title=raw)

    handles = module.package.handle_names
    helpers = imports.for_stub(name, ".")
    fields = {field for record in module.records for field in record.hidden if field in helpers}
    others = {n: f"from ._handles import {n}" for n in handles if n not in module.handles}
    yield f"{name}.pyi", source("api.pyi", Imports(helpers, taken | fields, others))
    yield f"{private}/_types.pyi", source("types.pyi", Imports({}))
    types = {each: f"from .._handles import {each}" for each in handles}
    types |= {each: f"from ..{name} import {each}" for each in module.type_names}
    imported = Imports(imports.for_stub(name, ".."), taken, types)
    yield f"{private}/raw.pyi", source("raw.pyi", imported, title=raw)


def _environment() -> jinja2.Environment:
    templates = environment("bindings")
    templates.filters.update(docstring=docstring, literal=_literal, fit=fit, fill=wrap)
    templates.filters.update(plain=plain, annotated=annotated, annotation=annotation)
    templates.filters.update(deprecation=deprecation, former_keywords=_former_keywords)
    templates.filters.update(tables=ranges.tables, entries=_entries)
    return templates


def _former_keywords(accepted: PythonSignature) -> dict[str, str]:
    return former_keywords([each.name for each in accepted.parameters])


def _entries(table: Mapping[str, object]) -> list[str]:
    return [f"{_literal(key)}: {_literal(value)}" for key, value in table.items()]


def _literal(value: object) -> str:
    """Text, None, and lists of those, as Python source."""
    if isinstance(value, list | tuple):
        items = ", ".join(map(_literal, value))
        return f"({items},)" if len(value) == 1 else f"({items})"
    return string_literal(value) if isinstance(value, str) else repr(value)
