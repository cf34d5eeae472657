"""The `_v2` that marks one version of a function, a type or an enumerator."""

import re

_VERSION = re.compile(r"_[vV]\d+(?=_|$)")


def unversioned(name: str) -> str:
    """A name without its `_v2`, which may stand before a suffix such as `_ptsz`."""
    return _VERSION.sub("", name)


def is_version_of(name: str, plain: str) -> bool:
    """Whether `name` is `plain` with a `_vN`."""
    return name != plain and unversioned(name) == plain
