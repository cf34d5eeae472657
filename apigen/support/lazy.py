"""Modules that are imported when a call first needs them, to keep `import` quick.

For the same reason, the modules that every call needs do not import `typing`.
"""

from __future__ import annotations

import importlib

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class LazyModule:
    def __init__(self, name: str, package: str | None = __package__) -> None:
        self._where = f".{name}", package

    def __getattr__(self, name: str) -> Any:
        value = vars(self)[name] = getattr(importlib.import_module(*self._where), name)
        return value


codecs = LazyModule("codecs")
composites = LazyModule("composites")
fields = LazyModule("fields")
kernel = LazyModule("kernel")
memory = LazyModule("memory")
variants = LazyModule("variants")
follow_up = LazyModule("follow_up")
