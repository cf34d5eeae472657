"""A stubs-only distribution for NVIDIA's own `cuda.bindings`."""

from collections.abc import Sequence

import jinja2

from apigen.apis import BUILT_IN, Profiles
from apigen.diagnostics import Reporter
from apigen.emit.bindings.signatures import annotated, annotation
from apigen.emit.python_imports import Imports
from apigen.emit.python_source import docstring, fit, string_literal
from apigen.output import Files
from apigen.schema import Api
from apigen.schema.versions import release_of
from apigen.templating import environment

from . import pythonic
from .annotations import IMPORTS, Annotations
from .classes import Classes
from .departures import Departures, package
from .functions import Functions

__all__ = ["render"]

_PACKAGE = "cuda-stubs"
# PEP 561 asks that the marker include the line "partial". Where it is the only line, mypy takes all
# of the `cuda` namespace for typed, and stops with an error if no `cuda` lies beside the stubs.
_PARTIAL = "# These stubs cover only some modules.\npartial\n"
# What the templates, and the annotations in departures.toml, spell out.
_ALWAYS_IMPORTED = """
    Sequence Final Protocol SupportsIndex TypeAlias type_check_only Buffer deprecated disjoint_base
"""


def render(
    apis: Sequence[Api],
    *,
    name: str | None = None,
    reporter: Reporter | None = None,
    profiles: Profiles = BUILT_IN,
) -> Files:
    """The distribution, for those of the APIs that `cuda.bindings` has. `name` is its name."""
    apis = [api for api in apis if api.api in profiles and profiles[api.api].in_cuda_bindings]
    stubbed = sorted((api for api in apis if not pythonic.is_missing(api)), key=lambda api: api.api)
    for api in filter(pythonic.is_missing, apis):
        (reporter or Reporter()).warn(
            f"no stubs for {api.api}: cuda.bindings has no such module for CUDA {api.version}"
        )
    if not stubbed:
        return {}
    base = next(
        (Annotations(api, None) for api in stubbed if api.api == package().base_module), None
    )
    templates = environment("stubs")
    templates.filters.update(docstring=docstring, literal=string_literal, fit=fit)
    templates.filters.update(annotated=annotated, annotation=annotation)
    shared = {
        "name": name or "cuda-bindings-stubs",
        "modules": [f"cuda.bindings.{api.api}" for api in stubbed],
        "release": next(filter(None, map(release_of, stubbed)), None),
        "version": next((api.version for api in stubbed if api.version), None),
        "has_prose": any(api.provenance.prose for api in stubbed),
    }
    files: Files = {
        path: templates.get_template(f"{template}.jinja").render(shared)
        for template, path in [
            ("pyproject.toml", "pyproject.toml"),
            ("README.md", "README.md"),
            ("namespace.pyi", f"{_PACKAGE}/__init__.pyi"),
            ("package.pyi", f"{_PACKAGE}/bindings/__init__.pyi"),
        ]
    }
    files[f"{_PACKAGE}/py.typed"] = files[f"{_PACKAGE}/bindings/py.typed"] = _PARTIAL
    for api in stubbed:
        files[f"{_PACKAGE}/bindings/{api.api}.pyi"] = _module(api, base, templates)
    return files


def _status_first(annotations: Annotations) -> dict[str, object]:
    """What the template lays out for a module that keeps C's names and returns the status."""
    api, classes = annotations.api, Classes(annotations)
    constants = [
        each for each in api.constants if isinstance(each.value, int) and annotations.has(each.name)
    ]
    return {
        "device_pointer": annotations.of_base_module(package().device_pointer),
        "may_have_more": False,
        "constants": constants,
        "enums": classes.enums,
        "classes": classes.classes,
        "functions": Functions(annotations).all(),
    }


def _module(api: Api, base: Annotations | None, templates: jinja2.Environment) -> str:
    if pythonic.is_pythonic(api):
        template, contents = "pythonic.pyi.jinja", pythonic.contents(api)
    else:
        annotations = base if base and api is base.api else Annotations(api, base)
        template, contents = "module.pyi.jinja", _status_first(annotations)
    imports = Imports(IMPORTS)
    for name in _ALWAYS_IMPORTED.split():
        imports.use(name)
    body = templates.get_template(template).render(
        contents,
        use=imports.use,
        plain_enums=Departures(api.version).plain_enums,
        is_partial=not (api.provenance.headers and api.provenance.complete),
    )
    head = templates.get_template("head.pyi.jinja")
    return head.render(api=api, imports=imports.statements()) + body
