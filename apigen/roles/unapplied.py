"""The entries of a user's overlay that had no effect on any API, and why."""

from collections.abc import Collection, Iterator, Sequence
from fnmatch import filter as matching
from fnmatch import fnmatchcase

import msgspec

from apigen.apis.given import GivenOverlay
from apigen.apis.overlay import Overlay, RoleEntry, additions
from apigen.apis.overlay_files import mistake, suggestion
from apigen.schema import Api, Function, Param, Typedef
from apigen.schema.checks import Access
from apigen.schema.declarations import parameters
from apigen.schema.paths import absent_from

from .accesses import owners_of
from .fields import with_siblings
from .misfits import callback_misfit, field_misfit, param_misfit, wrong_type
from .references import references
from .stated import Stated


def unapplied(given: GivenOverlay, apis: Sequence[Api]) -> Iterator[str]:
    overlay = msgspec.convert(given.overlay, Overlay)
    releases = [Stated(api, additions(api.api, (given,))) for api in apis]
    for keys, problem in _entry_problems(overlay, releases):
        if problem:
            yield mistake(given.path, keys, problem)
    library = given.profile.get("library", {})
    for keys, names, (noun, known) in references(overlay, library, releases):
        for name in names:
            if name and name not in known:
                yield mistake(given.path, keys, f"{name} is no {noun}{suggestion(name, known)}")


def _entry_problems(
    overlay: Overlay, releases: list[Stated]
) -> Iterator[tuple[list[str], str | None]]:
    for key, entry in overlay.params.items():
        yield ["params", key], _param_problem(key, entry, releases)
    for key, entry in overlay.fields.items():
        yield ["fields", key], _field_problem(key, entry, releases)
    for key, accesses in overlay.accesses.items():
        yield from ((["accesses", key], _access_problem(key, each, releases)) for each in accesses)


def _verdict(key: str, misfits: list[str | None], paths: Collection[str]) -> str | None:
    """None if an entry suits anything that its key matches."""
    if misfits:
        return misfits[0] if all(misfits) else None
    near = [path for path in paths if path.startswith(key.partition(".")[0] + ".")] or paths
    return f"it matches nothing{suggestion(key, near)}"


def _param_problem(key: str, entry: RoleEntry, releases: list[Stated]) -> str | None:
    def misfit(owner: Function | Typedef, param: Param, stated: Stated) -> str | None:
        if isinstance(owner, Typedef):
            return callback_misfit(entry, owner, param, stated.shapes)
        wrong = wrong_type(entry, param.type, stated.shapes)
        return wrong or param_misfit(entry, owner, param, stated)

    paths, misfits = [], []
    for stated in releases:
        owners: list[Function | Typedef] = [*stated.api.functions, *stated.api.typedefs]
        params = {f"{each.name}.{p.name}": (each, p) for each in owners for p in parameters(each)}
        paths += list(params)
        misfits += [misfit(*params[path], stated) for path in matching(params, key)]
    return _verdict(key, misfits, paths)


def _field_problem(key: str, entry: RoleEntry, releases: list[Stated]) -> str | None:
    paths, misfits = [], []
    for stated in releases:
        for struct in stated.api.structs:
            for field, siblings in with_siblings(struct):
                paths += (own := [f"{name}.{field.name}" for name in stated.names_of(struct)])
                if any(fnmatchcase(path, key) for path in own):
                    misfits.append(field_misfit(entry, struct, field, siblings, stated))
    return _verdict(key, misfits, paths)


def _access_problem(key: str, access: Access, releases: list[Stated]) -> str | None:
    lacks = (
        absent_from(owner, access, stated.shapes, stated.enumerators)
        for stated in releases
        for owner in owners_of(key, stated.api)
    )
    misfits = [f"there is no {names[0]}" if names else None for names in lacks]
    owners = [each.name for stated in releases for each in owners_of("*", stated.api)]
    return _verdict(key, misfits, owners)
