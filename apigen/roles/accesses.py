"""Giving structs and functions the accesses that the overlay states for them."""

from collections.abc import Sequence
from fnmatch import fnmatchcase

from msgspec.structs import astuple

from apigen.schema import Api, Field, Function, Param, Struct
from apigen.schema.checks import Access
from apigen.schema.paths import has_path

from .stated import Stated


def assign_accesses(api: Api, stated: Stated) -> None:
    """An entry that names what this release lacks is left out. The first key wins."""

    def suits(access: Access, members: Sequence[Field | Param]) -> bool:
        is_valued = all(name in stated.integers for each in access.when.values() for name in each)
        return is_valued and all(has_path(members, path, stated.shapes) for path in access.paths)

    owners: list[Struct | Function] = [*api.structs, *api.functions]
    for pattern, accesses in stated.overlay.accesses.items():
        for owner in (each for each in owners if fnmatchcase(each.name, pattern)):
            if isinstance(owner, Function) or owner.size is not None:
                members = owner.params if isinstance(owner, Function) else owner.fields
                suited = [Access(*astuple(each)) for each in accesses if suits(each, members)]
                owner.accesses = owner.accesses or suited
