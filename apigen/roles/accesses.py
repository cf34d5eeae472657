"""Giving structs and functions the accesses that the overlay states for them."""

from fnmatch import fnmatchcase

from msgspec.structs import astuple

from apigen.schema import Api, Function, Struct
from apigen.schema.checks import Access
from apigen.schema.paths import has_path

from .stated import Stated


def assign_accesses(api: Api, stated: Stated) -> None:
    """An entry that names what this release lacks is left out. The first key wins."""
    for pattern, accesses in reversed(stated.overlay.accesses.items()):
        for owner in owners_of(pattern, api):
            suited = (each for each in accesses if not lacking(each, owner, stated))
            owner.accesses = [Access(*astuple(each)) for each in suited] or owner.accesses


def owners_of(pattern: str, api: Api) -> list[Struct | Function]:
    owners: list[Struct | Function] = [each for each in api.structs if each.size is not None]
    return [each for each in (*owners, *api.functions) if fnmatchcase(each.name, pattern)]


def lacking(access: Access, owner: Struct | Function, stated: Stated) -> list[str]:
    """The paths and enumerators of an access that are not there."""
    members = owner.params if isinstance(owner, Function) else owner.fields
    return [
        *(path for path in access.paths if not has_path(members, path, stated.shapes)),
        *(name for names in access.when.values() for name in names if name not in stated.integers),
    ]
