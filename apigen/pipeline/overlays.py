"""Putting a user's overlays in force, and telling of those that had no effect."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from os import PathLike
from pathlib import Path

from apigen.apis import profiles
from apigen.apis.given import GIVEN, given_for
from apigen.diagnostics import ApigenError, Reporter
from apigen.schema import Api

_READ: ContextVar[list[Api]] = ContextVar("APIs read under the overlays")


@contextmanager
def using_overlays(paths: Sequence[str | PathLike[str]]) -> Iterator[None]:
    """A later file wins over an earlier one, and each over apigen's own data."""
    from ..apis.overlay_files import read_overlay

    given, read = GIVEN.set(tuple(read_overlay(Path(each)) for each in paths)), _READ.set([])
    try:
        yield
    finally:
        GIVEN.reset(given)
        _READ.reset(read)


def apply_overlays(apis: Iterable[Api]) -> None:
    """A schema file has roles already, and an API may have been renamed since it got its own."""
    if GIVEN.get():
        from ..roles import correct_roles

        for api in apis:
            _READ.get().append(api)
            if given_for(api.api):
                correct_roles(api)


def check_overlays(reporter: Reporter, *, strict: bool = True) -> None:
    """Refuse, or only report, each entry that suits nothing read since the last check."""
    if not (GIVEN.get() and _READ.get()):
        return
    from ..apis.overlay_files import mistake, suggestion
    from ..roles.unapplied import unapplied

    read, problems = _READ.get().copy(), []
    _READ.get().clear()
    names = sorted({api.api for api in read})
    for given in GIVEN.get():
        found = list(unapplied(given, [api for api in read if api.api == given.name] or read))
        if given.name is None or given.name in names:
            problems += found
        elif given.name not in profiles():
            problem = (
                f"only {', '.join(names)} was read{suggestion(given.name, [*names, *profiles()])}"
            )
            problems.append(mistake(given.path, ["name"], problem))
        elif found or given.profile:
            reporter.warn(f"{given.path} is for {given.name}, which was not read; --api adds it")
    if problems and strict:
        raise ApigenError("\n".join(problems))
    for problem in problems:
        reporter.warn(problem)
