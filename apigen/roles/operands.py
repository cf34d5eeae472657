"""Completing an overlay's formulas and tables for the release at hand."""

import re
from collections.abc import Iterable
from fnmatch import fnmatchcase

from apigen.apis.overlay import Overlay
from apigen.schema import Api
from apigen.schema.roles import Element


def element_types(api: Api, overlay: Overlay) -> dict[str, Element]:
    return {
        member.name: element
        for element, patterns in overlay.elements.items()
        for enum in api.enums
        for member in enum.members
        if any(fnmatchcase(member.name, pattern) for pattern in patterns)
    }


def expanded(formula: str | None, overlay: Overlay) -> str | None:
    """A formula, with each `{name}` replaced by the overlay's piece of that name."""
    return formula and re.sub(r"\{(\w+)\}", lambda m: overlay.formulas.get(m[1], m[0]), formula)


def newest(name: str, declared: Iterable[str]) -> str:
    """The name with the highest number, or with none, in place of a final `#`."""
    if not name.endswith("#"):
        return name
    numbered = filter(re.compile(re.escape(name[:-1]) + "[0-9]*").fullmatch, declared)
    return max(numbered, key=lambda each: (len(each), each), default=name)
