# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""The library behind the Compute Sanitizer API, and its exported symbols."""

from .. import sanitizer as _api
from .._support.late import Late
from .._support.library import Describer, Library, Target

LIBRARY = Library(
    Target(
        api="sanitizer",
        release="13.0.3",
        linux=("libsanitizer-public.so",),
        windows=("sanitizer-public.dll",),
        compatible="release",
        package="cuda-sanitizer-api",
        version_function=None,
    ),
    symbols={
    },
    per_thread_symbols={
    },
    results={
    },
    status=lambda: _api.SanitizerResult,
    describers=(
        None,
        Describer("sanitizerGetResultString", False),
    ),
)

EXPORTS = LIBRARY.exports
CALLBACKS = Late("_callbacks", __package__)
