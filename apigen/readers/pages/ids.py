"""Doxygen's ids, which every format keeps in its file names, links and anchors."""

import re
from functools import lru_cache
from typing import NamedTuple

_COMPOUND = re.compile(r"(group|struct|union|class)(\w+)", re.ASCII)
_INDEX = re.compile(r"(?:classes|structs|unions|groups)(?:_[0-9a-f]+)?")  # or a search page
_MEMBER_HASH = re.compile(r"(?:^|_1|_)g{0,2}a?([0-9a-f]{32}(?:a?[0-9a-f]{32})?)$")
_ESCAPE = re.compile(r"_(.)")
_ESCAPED = {"_": "_", "1": ":", "8": "."}
_STEM = re.compile(r"[\w-]*", re.ASCII)
_LONGEST_ID = 400


class Target(NamedTuple):
    """What an id or a link stands for: a group or a record, and perhaps one member of it.

    `kind` and `name` are empty for any other page. `member` is a hash, the same in every format.
    """

    kind: str
    name: str
    member: str | None
    page: str

    @property
    def group(self) -> str | None:
        return self.name if self.kind == "group" else None

    @property
    def is_record(self) -> bool:
        return self.kind in ("struct", "union", "class")


@lru_cache(maxsize=8192)
def target_of(link: str) -> Target:
    """Decode a link or a file name, such as `group__CUDA__MEM.html#ga1b2...`, or `#` and an id."""
    address, _, fragment = link.partition("#")
    page = _leading_id(address.partition("?")[0].rpartition("/")[2])
    page_id, page_member = _split_member(page)
    fragment_id, member = _split_member(_leading_id(fragment))
    # Sphinx lowers the case of its fragments, so the file name is the better spelling.
    own = fragment_id.lower() != page_id.lower() and _COMPOUND.fullmatch(fragment_id)
    compound = own or _COMPOUND.fullmatch(page_id)
    if not compound or _INDEX.fullmatch(compound[0]):
        return Target("", "", member, page)
    name = _unescape(compound[2]).rpartition(":")[2]
    if compound[1] == "group":
        name = name.removeprefix("_")
    return Target(compound[1], name, member or page_member, page)


def slug(title: str) -> str:
    """A name for a group or a chapter that is safe in a path."""
    return "_".join(re.findall(r"[A-Za-z0-9_][A-Za-z0-9_-]*", title))[:100] or "untitled"


def _leading_id(text: str) -> str:
    stem = _STEM.match(text[:_LONGEST_ID])
    return stem[0] if stem else ""


def _split_member(doxygen_id: str) -> tuple[str, str | None]:
    found = _MEMBER_HASH.search(doxygen_id)
    return (doxygen_id[: found.start()], found[1][-32:]) if found else (doxygen_id, None)


def _unescape(text: str) -> str:
    return _ESCAPE.sub(lambda escape: _ESCAPED.get(escape[1], escape[1].upper()), text)
