"""Telling from names which integer counts which pointer, among parameters or fields."""

import re
from collections.abc import Sequence

from apigen.schema import Field, Param, Shape, Shapes

Member = Param | Field

_COUNT = re.compile(r"p?([Nn]um|nb)[A-Z]\w*|count|\w+Count|len")
_ENDS_IN_S = re.compile(r"(?<=\w)(?<![su])(?<!Re)s(_out)?$")


def words(name: str | None) -> list[str]:
    """`numGPUFans` and `num_gpu_fans` both give num, gpu, fans."""
    return [word.lower() for word in re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+", name or "")]


def is_count_name(name: str | None) -> bool:
    return bool(_COUNT.fullmatch((name or "").removesuffix("_out")))


def ends_in_s(name: str | None) -> bool:
    return bool(_ENDS_IN_S.search(name or ""))


def is_plural(name: str | None) -> bool:
    """For a pointer that has a count beside it; alone, `phArray` is one CUDA array."""
    return ends_in_s(name) or (name or "").endswith(("Array", "List", "_arr"))


def _stem(name: str | None) -> str:
    """`numDependencies` and `pDependencies` both give `dependencie`."""
    bare = re.sub(r"^p(?=[A-Z])", "", (name or "").removesuffix("_out"))
    return re.sub(r"^([Nn]um|nb)|Count$|^count$", "", bare).lower().removesuffix("s")


def names_agree(pointer: Member, count: Member) -> bool:
    """Whether a count is named after this pointer."""
    return bool(_stem(count.name)) and _stem(pointer.name).startswith(_stem(count.name))


def position_of(member: Member, members: Sequence[Member]) -> int:
    """Two that have no name may be equal, so `index` will not do."""
    return next(index for index, each in enumerate(members) if each is member)


def count_for(pointer: Member, members: Sequence[Member], shapes: Shapes) -> Member | None:
    """The count named after a pointer, or else the one beside its run of pointers."""
    counts = [
        member
        for member in members
        if is_count_name(member.name) and shapes.shape(member.type) is Shape.INTEGER
    ]
    if named := next((count for count in counts if names_agree(pointer, count)), None):
        return named
    position = position_of(pointer, members)
    after = _end_of_run(members[position:], shapes)
    # A count that is named after a later pointer does not reach back past that one.
    if after in counts and not any(
        names_agree(later, after) for later in members[position:] if later is not after
    ):
        return after
    before = _end_of_run(members[position::-1], shapes)
    if before not in counts:
        return None
    # A count that follows a pointer belongs to that one, and not to the pointers after it.
    earlier = members[: position_of(before, members)]
    return None if earlier and shapes.shape(earlier[-1].type) is Shape.POINTER else before


def _end_of_run(members: Sequence[Member], shapes: Shapes) -> Member | None:
    return next((each for each in members if shapes.shape(each.type) is not Shape.POINTER), None)
