"""Bindings, type stubs, a reference site and release diffs for the CUDA APIs."""

from typing import TYPE_CHECKING

from .diagnostics import ApigenError, Reporter

if TYPE_CHECKING:
    from .pipeline import load

    __version__: str
else:

    def __getattr__(name: str) -> object:
        # Late, so that a command pays only for the modules that it uses.
        if name == "load":
            from .pipeline import load

            return load
        if name == "__version__":
            from importlib.metadata import version

            return version("cuda-apigen")
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = ["ApigenError", "Reporter", "__version__", "load"]
