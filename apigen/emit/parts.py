"""The parts of an output folder, and the back end that renders each, which is imported late."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from apigen.apis import Profiles
from apigen.diagnostics import Reporter
from apigen.output import Files
from apigen.parallel import Workers
from apigen.schema import Api, encode
from apigen.support.conventions import PACKAGE

if TYPE_CHECKING:
    from apigen.scope import Scope


@dataclass(frozen=True)
class Options:
    """What the command line says of the parts; None stands for the default."""

    profiles: Profiles
    name: str | None = None
    stubs_name: str | None = None
    templates: Path | None = None
    package: str = PACKAGE
    reporter: Reporter = field(default_factory=Reporter)
    scope: "Scope | None" = None  # of the bindings, if not that of the schemas
    command: str | None = None  # that regenerates the bindings
    workers: Workers = field(default_factory=Workers)


def schema_files(apis: Sequence[Api]) -> Files:
    """One file for each API."""
    return {f"{api.api}.json": encode(api) for api in apis}


def _schema(apis: Sequence[Api], options: Options) -> Files:
    return _under("schema", schema_files(apis))


def prepare_bindings() -> None:
    """Do ahead of time what the bindings need whatever the APIs are."""
    from . import bindings

    bindings.compile_templates()


def _bindings(apis: Sequence[Api], options: Options) -> Files:
    from . import bindings

    return bindings.render(
        options.scope or apis,
        name=options.name,
        import_name=options.package,
        command=options.command,
        workers=options.workers,
    )


def _speedups(apis: Sequence[Api], options: Options) -> Files:
    from . import speedups

    return _under("speedups", speedups.render(bindings_name=options.name, package=options.package))


def _stubs(apis: Sequence[Api], options: Options) -> Files:
    from . import stubs

    files = stubs.render(
        apis, name=options.stubs_name, reporter=options.reporter, profiles=options.profiles
    )
    return _under("stubs", files)


def _site(apis: Sequence[Api], options: Options) -> Files:
    from . import site

    release = {api.api: api for api in apis}
    files = site.render(
        [release],
        options.profiles,
        templates=options.templates,
        package=options.package,
        reporter=options.reporter,
    )
    return _under("site", files)


def _under(folder: str, files: Files) -> Files:
    return {f"{folder}/{path}": contents for path, contents in files.items()}


# Each gives paths relative to OUT, or no files where the part does not apply.
PARTS: dict[str, Callable[[Sequence[Api], Options], Files]] = {
    "schema": _schema,
    "bindings": _bindings,
    "speedups": _speedups,
    "stubs": _stubs,
    "site": _site,
}
