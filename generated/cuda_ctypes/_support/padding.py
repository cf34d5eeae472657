"""Which fields only hold space. The diff and the findings ask the same question."""

import re

_NAME = r"(?i)_*(cuda|internal_)?(reserved|rsvd|pad|padding|unused|oversize)_?\d*"


def is_padding(path: str) -> bool:
    """Whether a field, or one that it is nested in (`reserved.word`), is named as mere space."""
    return any(re.fullmatch(_NAME, name) for name in path.split("."))
