"""The `cuda_ctypes` package: ctypes bindings in two layers, with their stubs."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import jinja2

from apigen import support
from apigen.emit.docstrings import deprecation
from apigen.emit.prose_text import wrap
from apigen.emit.python_imports import Imports
from apigen.emit.python_source import docstring, fit, string_literal
from apigen.output import Files
from apigen.plan.calls import plan_checked, refusal
from apigen.plan.package import Package
from apigen.plan.signatures import signature
from apigen.plan.types import Types
from apigen.schema import Api
from apigen.support.conventions import PACKAGE, library_variable
from apigen.templating import environment

from . import imports
from .module import ApiModule
from .signatures import annotated, annotation, one_line, plain

__all__ = ["python_signatures", "refused", "render"]


def render(apis: Sequence[Api], *, name: str | None = None, import_name: str = PACKAGE) -> Files:
    """The package and, unless it lies in another, its `pyproject.toml` with this `name`."""
    package = Package(apis)
    modules = [ApiModule(api, package) for api in package.apis]
    templates = _environment()
    shared = {
        "package": package,
        "modules": modules,
        "name": name or import_name.strip("_").replace("_", "-") or "bindings",
        "import_name": import_name,
        "library_variable": library_variable,
        "release": next((module.release for module in modules if module.release), None),
        "has_prose": any(api.provenance.prose for api in apis),
    }
    files: Files = {
        path: templates.get_template(f"{template}.jinja").render(shared)
        for template, path in [
            ("README.md", "README.md"),
            ("package.py", "__init__.py"),
            ("package.pyi", "__init__.pyi"),
            ("handles.py", "_handles.py"),
        ]
    }
    files["py.typed"] = ""
    for source in sorted(Path(support.__file__).parent.glob("*.py")):
        files[f"_support/{source.name}"] = source.read_text(encoding="utf-8")
    for module in modules:
        files.update(_api_files(module, templates))
    files["_modules.py"] = templates.get_template("modules.py.jinja").render(
        imported=_modules(files)
    )
    files = {f"{import_name.replace('.', '/')}/{path}": text for path, text in files.items()}
    if "." not in import_name:
        files["pyproject.toml"] = templates.get_template("pyproject.toml.jinja").render(shared)
    return files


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


def _api_files(module: ApiModule, templates: jinja2.Environment) -> Iterator[tuple[str, str]]:
    def source(template: str, imported: Imports, **values: object) -> str:
        """A template's `doc` and its body, with the imports that the body declared between them."""
        parts = templates.get_template(f"{template}.jinja").make_module(
            {"module": module, "use": imported.use, **values}
        )
        head = templates.get_template("head.py.jinja").render(
            doc=vars(parts)["doc"],
            imports=imported.statements(),
            is_stub=template.endswith(".pyi"),
        )
        return head + str(parts)

    name = module.name
    private = f"_{name}"
    yield f"{private}/__init__.py", ""
    yield f"{name}.py", source("api.py", Imports({}))
    for part in ("library", "enums", "types", "values", "callbacks"):
        yield f"{private}/_{part}.py", source(f"{part}.py", module.code(f"_{part}").imports)
    for group in module.groups:
        yield (
            f"{private}/{group.name}.py",
            source(
                "calls.py", module.code(group.name).imports, title=group.title, calls=group.calls
            ),
        )
    title = (
        f"{module.api.title}, as C declares it: every argument is passed, and the status returned"
    )
    yield (
        f"{private}/raw.py",
        source("calls.py", module.code("raw").imports, title=title, calls=module.raw),
    )

    handles = [
        *module.package.addresses[:1],
        *(each.name for each in module.package.handles.values()),
    ]
    shared = {
        each: f"from ._handles import {each}" for each in handles if each not in module.handles
    }
    yield f"{name}.pyi", source("api.pyi", Imports(imports.for_stub(name, ".", shared)))
    own = {each: f"from .._handles import {each}" for each in handles}
    own |= {each: f"from ..{name} import {each}" for each in module.type_names}
    yield f"{private}/_types.pyi", source("types.pyi", Imports({}))
    yield (
        f"{private}/raw.pyi",
        source("raw.pyi", Imports(imports.for_stub(name, "..", own)), title=title),
    )


def _environment() -> jinja2.Environment:
    templates = environment("bindings")
    templates.filters.update(docstring=docstring, literal=_literal, fit=fit, fill=wrap)
    templates.filters.update(plain=plain, annotated=annotated, annotation=annotation)
    templates.filters.update(deprecation=deprecation)
    return templates


def _literal(value: object) -> str:
    """Text, None, and lists of those, as Python source."""
    if isinstance(value, list | tuple):
        items = ", ".join(map(_literal, value))
        return f"({items},)" if len(value) == 1 else f"({items})"
    return string_literal(value) if isinstance(value, str) else repr(value)
