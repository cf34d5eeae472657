# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""The callback types of the CUDA Runtime API."""

import ctypes

from .. import _handles
from .. import runtime as _api
from .._support.callbacks import Callback, Signature
from .._support.lazy import codecs as _codecs
from .._support.lazy import fields as _fields

cudaHostFn_t = Callback(
    "cudaHostFn_t",
    lambda: Signature(
        None,
        [_handles.Address],
    ),
)

cudaAsyncCallback = Callback(
    "cudaAsyncCallback",
    lambda: Signature(
        None,
        [
            _fields.Reference(lambda: _api.cudaAsyncNotificationInfo_t),
            _handles.Address,
            _handles.cudaAsyncCallbackHandle_t,
        ],
    ),
)

cudaStreamCallback_t = Callback(
    "cudaStreamCallback_t",
    lambda: Signature(
        None,
        [_handles.CUstream, _api.cudaError_t, _handles.Address],
    ),
)

cudaLogsCallback_t = Callback(
    "cudaLogsCallback_t",
    lambda: Signature(
        None,
        [_handles.Address, _api.cudaLogLevel, _codecs.String(), ctypes.c_size_t],
    ),
)

VdpGetProcAddress = Callback(
    "VdpGetProcAddress",
    lambda: Signature(
        ctypes.c_uint,
        [ctypes.c_uint32, ctypes.c_uint32, _handles.Address],
    ),
)
