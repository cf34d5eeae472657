"""What bindings need to check a call: the memory that it touches, and what they may ask first."""

from typing import Annotated, Literal

import msgspec

from .base import ApiName, FileName, Identifier, Record

# Names parted by dots, from a struct's field or a function's parameter inwards.
Path = Annotated[str, msgspec.Meta(pattern=r"^[A-Za-z_]\w*(\.[A-Za-z_]\w*)*(?![\s\S])")]
Pair = Annotated[list[int], msgspec.Meta(min_length=2, max_length=2)]


class Access(Record):
    """The block of memory that is touched through `pointer`, `when` each path has a listed value.

    `size` is its width in elements, its height and its depth; `origin` its first byte, row and
    layer; `pitch` the bytes of a row and the rows of a layer. A pitch of zero leaves no gaps.
    `element` holds an element's bytes, or a format or an array that tells them; without it, an
    element is a byte. `in_elements` says which of `origin` and `pitch` count elements, not bytes.
    If `pointer` is an array of pointers, `size` is the array of their sizes.
    """

    pointer: Path
    size: list[Path | int]
    when: dict[Path, list[Identifier]] = {}
    origin: list[Path] = []
    pitch: list[Path] = []
    element: Path | None = None
    in_elements: list[Literal["origin", "pitch"]] = []
    writable: bool = False

    @property
    def paths(self) -> list[str]:
        named = self.pointer, *self.size, *self.when, *self.origin, *self.pitch, self.element
        return [each for each in named if isinstance(each, str)]


class KernelQuery(Record):
    """For kernels given as these `handles`, or as `symbols`, which are C functions.

    `parameter` is `(kernel, index, &offset, &size)`, and `name` is `(&name, kernel)`.
    """

    handles: list[Identifier]
    parameter: Identifier
    name: Identifier
    past_the_last: int
    symbols: bool = False


class PointerQuery(Record):
    """How to learn a pointer's memory type, which is zero for ordinary memory, and GPU address.

    `function` is `(2, attributes, values, pointer)`, or fills a struct that has them at `offsets`.
    It may belong to another `api`, whose library has one of the names in `files`.
    """

    function: Identifier
    attributes: Pair | None = None
    offsets: Pair | None = None
    api: ApiName | None = None
    files: list[FileName] = []


class ElementQuery(Record):
    """An element has `bits[format]` times the sum of `channels`, which are fields of a struct.

    That struct is the first output of `function`, which takes an array.
    """

    function: Identifier
    format: Identifier
    channels: list[Identifier]
    bits: dict[Identifier, int]


class LastError(Record):
    """The functions that return a thread's pending error; `take` also clears it."""

    take: Identifier
    peek: Identifier


class Queries(Record):
    """`capturing` is `(stream, &state)`, where zero means that the stream is not capturing."""

    kernels: list[KernelQuery] = []
    pointer: PointerQuery | None = None
    element: ElementQuery | None = None
    capturing: Identifier | None = None
    last_error: LastError | None = None
