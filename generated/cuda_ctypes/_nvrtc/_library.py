# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""The library behind the NVRTC API, and its exported symbols."""

import ctypes

from .. import nvrtc as _api
from .._support.lazy import LazyModule
from .._support.library import Library
from .._support.spec import LibrarySpec
from .._support.statuses import Describer

LIBRARY = Library(
    LibrarySpec(
        api="nvrtc",
        release="13.0.3",
        linux=("libnvrtc.so.13", "libnvrtc.so.13.2", "libnvrtc.so"),
        windows=("nvrtc64_130_0.dll", "nvrtc64_132_0.dll"),
        compatible="major",
        package="cuda-nvrtc",
        version_function="nvrtcVersion",
        preload=("nvrtc-builtins",),
    ),
    symbols={},
    per_thread_symbols={},
    results={
        "nvrtcGetErrorString": lambda: ctypes.c_char_p,
    },
    status=lambda: _api.nvrtcResult,
    describers=(
        None,
        Describer("nvrtcGetErrorString", True),
    ),
)

EXPORTS = LIBRARY.exports
CALLBACKS = LazyModule("_callbacks", __package__)
