# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""The callback types of the CUDA Driver API."""

import ctypes

from .. import _handles
from .. import driver as _api
from .._support.callbacks import Callback, Signature
from .._support.lazy import codecs as _codecs
from .._support.lazy import fields as _fields

CUhostFn = Callback(
    "CUhostFn",
    lambda: Signature(
        None,
        [_handles.Address],
    ),
)

CUasyncCallback = Callback(
    "CUasyncCallback",
    lambda: Signature(
        None,
        [
            _fields.Reference(lambda: _api.CUasyncNotificationInfo),
            _handles.Address,
            _handles.CUasyncCallbackHandle,
        ],
    ),
)

CUstreamCallback = Callback(
    "CUstreamCallback",
    lambda: Signature(
        None,
        [_handles.CUstream, _api.CUresult, _handles.Address],
    ),
)

CUoccupancyB2DSize = Callback(
    "CUoccupancyB2DSize",
    lambda: Signature(
        ctypes.c_size_t,
        [ctypes.c_int],
    ),
)

CUlogsCallback = Callback(
    "CUlogsCallback",
    lambda: Signature(
        None,
        [_handles.Address, _api.CUlogLevel, _codecs.String(), ctypes.c_size_t],
    ),
)

VdpGetProcAddress = Callback(
    "VdpGetProcAddress",
    lambda: Signature(
        ctypes.c_uint,
        [ctypes.c_uint32, ctypes.c_uint32, _handles.Address],
    ),
)
