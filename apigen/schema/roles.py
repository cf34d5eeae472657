"""What parameters, fields and results are for, and how an API's library is reached.

Bindings and stubs take their signatures from these records and the C types, never from prose.
"""

from typing import Annotated, Literal

import msgspec

from .base import FileName, Identifier, Record
from .checks import Queries

RoleKind = Literal[
    "value",  # passed as it is; said only to carry `default` or `also`
    "in",  # points to one value, which the caller supplies
    "out",  # points to one value, which the call returns
    "inout",  # points to one value, supplied and then returned; a struct is changed in place
    "string",  # NUL-terminated text
    "image",  # a module's code: NUL-terminated text, or binary
    "memory",  # an address, of `length` bytes where that is known
    "array",  # `length` items, which the caller supplies
    "out_array",  # `length` items, which the call returns
    "inout_array",  # `length` items, supplied and then returned
    "string_buffer",  # `length` characters, returned as text
    "fill",  # a list that one call counts, in `length`, and a second fills; or a struct of such
    "fill_count",
    "borrowed_array",  # points to the library's own array of `length` items
    "callback",
    "kernel_arguments",
    "launch_extra",  # keys and pointers, ended by a null
    "variant_in",  # a `void *` whose type depends on `selector`
    "variant_out",
    "variant_array",  # one variant for each item of `selector`
    "variant_size",  # the size of the function's variant, which the bindings supply
    "supplied",  # an integer, or a pointer to one, that the bindings set to `default`
    "elements",  # `count` numbers or pointers, on the host or the device
    "element_out",  # one of those, which the call writes, and returns where it is on the host
    "next_record",  # the last record of the buffer `within`, supplied; the next is returned
    "unsure",  # an explicit address, in a signature that is provisional
]


class Length(Record):
    """A length as `param * times + plus`; a block of `rows` adds `pitch * (rows - 1)`.

    With `per`, it is `param / per`, rounded up.
    Or it is what another `function` gives for this call's first arguments.
    """

    param: Identifier | None = None
    times: int = 1
    plus: int = 0
    rows: Identifier | None = None
    pitch: Identifier | None = None
    function: Identifier | None = None
    per: Identifier | None = None


class Variant(Record):
    """The type of a variant when its selector is `when`: a type's name, "address" or "text"."""

    when: Identifier
    type: str
    repeated: bool = False


class Flag(Record):
    """The bits of an integer parameter."""

    param: Identifier
    mask: int


class OptionBuffers(Record):
    """For each option in the array `keys` whose value is written to, the option that sizes it."""

    keys: Identifier
    sizes: dict[Identifier, Identifier]


class Role(Record):
    """What one parameter or field is for.

    `optional` allows a null pointer whatever the length. `writable` memory must not be read-only,
    and `device` memory must not be a host buffer. `filled` names the output that says how much of
    an `out_array` was used. A `retained` array is used by the library after the call returns.
    `sizes` is the array that gives the bytes behind each pointer of this one.
    `also` is another handle type that C callers cast to this one. `strided` memory may have
    gaps, and `writable` memory may be read-only when the flag `read_only_if` is set.
    A kernel's arguments are for the first of `kernels` that exists and is set. A callback runs
    `once_on` the stream of that name. `buffers` says which of an array's options are written to.

    `count` and `host_if` are formulas over the parameters. `typed_by` are those whose enumerators
    give the type of untyped elements, which must be on the `host`, or are `only_read` though not
    const. What is retained is `kept_with` that parameter, and `replaces` what was kept for this.
    An `out` struct that `may_grow` in a later library states no size or version.
    """

    kind: RoleKind
    length: Length | None = None
    optional: bool = False
    default: int | None = None
    writable: bool = False
    device: bool = False
    filled: Identifier | None = None
    retained: bool = False
    sizes: Identifier | None = None
    also: Identifier | None = None
    selector: Identifier | None = None
    variants: list[Variant] = []
    strided: bool = False
    read_only_if: Flag | None = None
    kernels: list[Identifier] = []
    once_on: Identifier | None = None
    buffers: OptionBuffers | None = None
    count: str | None = None
    typed_by: list[Identifier] = []
    host: bool = False
    host_if: str | None = None
    only_read: bool = False
    kept_with: Identifier | None = None
    replaces: bool = False
    within: Identifier | None = None
    may_grow: bool = False

    @property
    def formulas(self) -> list[str]:
        return [text for text in (self.count, self.host_if) if text is not None]

    @property
    def is_strided(self) -> bool:
        return self.strided or bool(self.length and self.length.rows)

    @property
    def refers_to(self) -> set[str]:
        """The other parameters, or fields, that it names."""
        length = self.length or Length()
        named = {self.selector, self.filled, self.sizes, self.once_on, self.kept_with, self.within}
        named |= {length.param, length.rows, length.pitch, length.per}
        named.add(self.read_only_if.param if self.read_only_if else None)
        named.add(self.buffers.keys if self.buffers else None)
        return {name for name in named if name}

    @property
    def contradiction(self) -> str | None:
        """Why it can suit no declaration."""
        if self.length and (self.length.rows is None) != (self.length.pitch is None):
            return "a length needs both rows and a pitch, or neither"
        if (self.kind in ("variant_in", "variant_out", "variant_array")) != bool(self.selector):
            return "a variant needs a selector, and no other role takes one"
        return None


class Result(Record):
    """What a function's return value is: a status to check, a ready-or-not status, or a value.

    With `outputs_on_error`, the outputs describe a failure. `undo` names the function that takes
    back what this one registered, which must happen before the interpreter exits. A function that
    `destroys` its one handle ends the library's use of what was retained with it.
    `log` is the function, or the output, whose text explains a failure. The status that it
    `tolerates` is none. A `count` is a value, or else the negative of a status, or -1 for `errno`.
    """

    kind: Literal["status", "query", "value", "count"]
    outputs_on_error: bool = False
    undo: Identifier | None = None
    destroys: bool = False
    log: Identifier | None = None
    tolerates: Identifier | None = None


class DispatchCase(Record):
    """One domain of a callback: its enum of ids, and the struct of its data, by id or for all."""

    domain: Identifier
    ids: Identifier | None = None
    data: Identifier | None = None
    data_by_id: dict[Identifier, Identifier] = {}


class Dispatch(Record):
    """A callback whose `id` and `data` parameters take their types from its `domain` parameter."""

    domain: Identifier
    id: Identifier
    data: Identifier
    cases: list[DispatchCase]


Element = Literal[
    "int8", "int16", "int32", "int64", "uint8", "uint16", "uint32", "uint64",
    "float8", "bfloat16", "float16", "float32", "float64",
    "complex_int8", "complex_bfloat16", "complex32", "complex64", "complex128",
]  # fmt: skip


class Library(Record):
    """The shared library behind an API.

    `linux` and `windows` are its file names, best first. `compatible` says which releases of it
    the bindings suit: any, those of the same major version, or only the same release.
    `package` is the toolkit component that ships it; a library without one comes with the driver.
    `stream_tag` is the struct behind its stream handle. `too_small` is the status of a call that
    has told how much room it needs. `version_places` is what each part of its
    version is multiplied by, in the one number that its `version_function` gives, where that
    differs from the toolkit's [1000, 10]. `preload` names the libraries beside it that it opens.
    With `version_by_part`, that function is asked for the major (0) and then the minor (1).
    With `own_version`, what it gives is not a release of the toolkit.
    One that answers only in a session has the symbols that start and end that `version_between`.
    A `status` that is a struct has its code first. `elements` are the types that enumerators name.
    """

    linux: list[FileName] = []
    windows: list[FileName] = []
    compatible: Literal["any", "major", "release"] = "any"
    package: FileName | None = None
    stream_tag: Identifier | None = None
    status: Identifier | None = None
    not_ready: Identifier | None = None
    version_function: Identifier | None = None
    name_function: Identifier | None = None
    message_function: Identifier | None = None
    preload: list[FileName] = []
    success: int = 0
    too_small: Identifier | None = None
    version_places: list[Annotated[int, msgspec.Meta(gt=0)]] = []
    queries: Queries | None = None
    version_by_part: bool = False
    elements: dict[Identifier, Element] = {}
    version_between: list[Identifier] = []
    own_version: bool = False
