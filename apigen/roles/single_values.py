"""A second look at each pointer that was inferred to be one value for the bindings to allocate.

Being wrong there lets the library write past that value, so any sign of an array is enough.
"""

import re
from collections.abc import Sequence

from apigen.schema import Function, Param, Role, Shape, Shapes

from .counts import ends_in_s
from .evidence import Evidence

_COUNTS = {"n", "nb", "nr", "num", "number", "count", "cnt", "capacity"}
_SIZES = {"size", "sz", "len", "length", "bytes", "bytesize"}
_CONTAINERS = {"arr", "array", "buf", "buffer", "list", "set", "table", "vector"}
_ONE_NUMBER = {"flags", "ms", "milliseconds"}
_NUMBERS = (Shape.INTEGER, Shape.REAL, Shape.ENUM)


def doubt_single_values(function: Function, inferred: Sequence[Param], shapes: Shapes) -> None:
    """Make `unsure` those of `inferred` that may be several values, or the room for them."""
    singles = [each for each in inferred if each.role and each.role.kind in ("out", "inout")]
    spare = _spare_measures(function, shapes)
    for param in singles:
        if not _is_measure(param, shapes) and _may_be_several(function, param, spare, shapes):
            param.role = Role("unsure", writable=True)
    if any(each.role and each.role.kind == "unsure" and each.role.writable for each in inferred):
        # The caller may have to say through it how much room the unsure pointer has.
        for param in singles:
            if any(param is each for each in spare):
                param.role = Role("unsure", writable=True)


def _words(param: Param) -> list[str]:
    words = re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", param.name or "")
    return [word.lower() for word in words if word.lower() != "out"]


def _is_measure(param: Param, shapes: Shapes) -> bool:
    is_integer = shapes.shape(shapes.pointee(param.type) or param.type) is Shape.INTEGER
    words = _words(param)
    is_named_so = not (_COUNTS | _SIZES).isdisjoint(words)
    return is_integer and is_named_so and words[-1] not in _CONTAINERS


def _spare_measures(function: Function, shapes: Shapes) -> list[Param]:
    """The counts and sizes that no pointer is known to go with."""
    roles = [each.role for each in function.params if each.role]
    taken = {role.length.param for role in roles if role.length} | {role.filled for role in roles}
    return [
        each for each in function.params if each.name not in taken and _is_measure(each, shapes)
    ]


def _may_be_several(
    function: Function, param: Param, spare: Sequence[Param], shapes: Shapes
) -> bool:
    item = shapes.shape(shapes.pointee(param.type) or param.type)
    last = next(reversed(_words(param)), "")
    if item in _NUMBERS:
        is_named_so = last in _CONTAINERS or (ends_in_s(last) and last not in _ONE_NUMBER)
        return bool(spare) or is_named_so or Evidence(function, param).mentions_container
    if item is Shape.RECORD:
        return bool(spare)
    # Beside a pointer or a handle, a size is that of the thing that is made.
    return any(not _COUNTS.isdisjoint(_words(each)) for each in spare)
