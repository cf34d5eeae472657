"""Names and text from a schema, made safe to stand in Python source."""

import json
import keyword
import re
from collections.abc import Collection

# Control characters would act on the terminal that `help()` writes to, and some reorder source.
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def python_name(name: str, reserved: Collection[str] = ()) -> str:
    """A C name in Python: a keyword, or a name that is taken, gets a trailing underscore."""
    is_special = name.startswith("__") and name.endswith("__") and not name.endswith("___")
    while keyword.iskeyword(name) or name in reserved or is_special:
        name, is_special = name + "_", False
    return name


def string_literal(text: str) -> str:
    """A double-quoted literal."""
    return json.dumps(text) if text.isascii() else ascii(text)


def docstring(text: str, indent: int = 0) -> str:
    """A docstring literal whose later lines are indented; the text survives as it is."""
    escaped = _UNPRINTABLE.sub("\ufffd", text.strip()).replace("\\", "\\\\")
    escaped = re.sub(r'"(?=""|"?\Z)|(?<="")"', r'\\"', escaped)
    if "\n" not in escaped:
        return f'"""{escaped}"""'
    margin = " " * indent
    return '"""' + re.sub(r"\n(?=.)", "\n" + margin, escaped) + f'\n{margin}"""'
