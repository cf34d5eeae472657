# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""The library behind the Compute Sanitizer API, and its exported symbols."""

from .. import sanitizer as _api
from .._support.lazy import LazyModule
from .._support.library import Library
from .._support.spec import LibrarySpec
from .._support.statuses import Describer

LIBRARY = Library(
    LibrarySpec(
        api="sanitizer",
        release="13.0.3",
        linux=("libsanitizer-public.so",),
        windows=("sanitizer-public.dll",),
        compatible="release",
        package="cuda-sanitizer-api",
        version_function=None,
    ),
    symbols={},
    per_thread_symbols={},
    results={
    },
    status=lambda: _api.SanitizerResult,
    describers=(
        None,
        Describer("sanitizerGetResultString", False),
    ),
)

EXPORTS = LIBRARY.exports
CALLBACKS = LazyModule("_callbacks", __package__)
