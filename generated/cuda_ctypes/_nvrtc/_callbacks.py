# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""The callback types of the NVRTC API."""

import ctypes

from .. import _handles
from .._support.callbacks import Callback, Signature

_unnamed0 = Callback(
    "_unnamed0",
    lambda: Signature(
        ctypes.c_int,
        [_handles.Address, _handles.Address],
    ),
)
