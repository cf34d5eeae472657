"""Giving structs and functions the accesses that the overlay states for them."""

from fnmatch import fnmatchcase

from msgspec.structs import astuple

from apigen.schema import Api, Function, Struct
from apigen.schema.checks import Access
from apigen.schema.paths import absent_from

from .stated import Stated


def assign_accesses(stated: Stated) -> None:
    """An entry that names what this release lacks is left out. The first key wins."""
    for pattern, accesses in reversed(stated.overlay.accesses.items()):
        for owner in owners_of(pattern, stated.api):
            suited = [
                Access(*astuple(each))
                for each in accesses
                if not absent_from(owner, each, stated.shapes, stated.enumerators)
            ]
            owner.accesses = suited or owner.accesses


def owners_of(pattern: str, api: Api) -> list[Struct | Function]:
    owners: list[Struct | Function] = [each for each in api.structs if each.size is not None]
    return [each for each in (*owners, *api.functions) if fnmatchcase(each.name, pattern)]
