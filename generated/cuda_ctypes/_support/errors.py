"""The exceptions of the bindings."""

from __future__ import annotations


class CudaError(RuntimeError):
    """A call returned a status other than success.

    `status` is the member of the API's status enum, `name` its name, `function` the call that
    failed and `message` the library's own words. `outputs` holds the outputs of those few
    functions that describe a failure through them, and `log` a compiler's or linker's log.
    """

    def __init__(
        self, status: int, name: str, function: str, message: str, outputs: tuple[object, ...] = ()
    ) -> None:
        super().__init__(status, name, function, message)
        self.status: int = status
        self.name: str = name
        self.function: str = function
        self.message: str = message
        self.outputs: tuple[object, ...] = outputs
        self.log: str = ""

    def __str__(self) -> str:
        described = f"{self.function} failed with {self.name} ({int(self.status)})"
        described += f": {self.message}" if self.message not in ("", self.name) else ""
        return f"{described}\n{self.log}".rstrip()


class LoadError(OSError):
    """No suitable copy of a library could be loaded."""


class UnavailableError(RuntimeError):
    """The library lacks this function, or the bindings do not know its ABI for certain."""


class VersionWarning(UserWarning):
    """A library's release differs from the bindings', or cannot be told."""


# Tracebacks should show the name that users catch these by.
for _exception in (CudaError, LoadError, UnavailableError, VersionWarning):
    _exception.__module__ = __name__.partition("._support.")[0]


def wrong_type(name: str, expected: str, value: object) -> TypeError:
    """The error for an argument or a field that was given the wrong kind of value."""
    kind = type(value)
    is_namesake = expected.endswith(f" {kind.__name__}")  # cuda-python's classes have our names
    found = f"{kind.__module__}.{kind.__name__}" if is_namesake else kind.__name__
    return TypeError(f"{name} must be {expected}, not {found}")
