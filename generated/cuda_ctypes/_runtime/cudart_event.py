# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Event Management."""

import ctypes

from .. import _handles
from .. import runtime as _api
from .._support import inputs as _in
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(_library, _table.out(_handles.CUevent)))
def cudaEventCreate():
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorLaunchFailure, cudaErrorMemoryAllocation

    C signature:
        cudaError_t cudaEventCreate(cudaEvent_t *event)

    Symbol: cudaEventCreate

    Group: Event Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EVENT.html
    """
    event = _in.null(_handles.CUevent)
    status = _c.cudaEventCreate(ctypes.byref(event))
    if status:
        raise _library.error(status, "cudaEventCreate")
    return event


@_sped_up(lambda: _table.Call(_library, _table.out(_handles.CUevent), _table.number(ctypes.c_uint)))
def cudaEventCreateWithFlags(flags):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorLaunchFailure, cudaErrorMemoryAllocation

    C signature:
        cudaError_t cudaEventCreateWithFlags(cudaEvent_t *event, unsigned int flags)

    Symbol: cudaEventCreateWithFlags

    Group: Event Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EVENT.html
    """
    event = _in.null(_handles.CUevent)
    status = _c.cudaEventCreateWithFlags(ctypes.byref(event), _in.uint32(flags, "flags"))
    if status:
        raise _library.error(status, "cudaEventCreateWithFlags")
    return event


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUevent),
    _table.handle(_handles.CUstream),
))
def cudaEventRecord(event, stream=0):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidResourceHandle,
            cudaErrorLaunchFailure

    C signature:
        cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream = 0)

    Symbol: cudaEventRecord or, with per-thread default streams, cudaEventRecord_ptsz

    Group: Event Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EVENT.html
    """
    status = _c.cudaEventRecord(
        event if type(event) is _handles.CUevent else _in.handle(event, "event", _handles.CUevent),
        stream if type(stream) is _handles.CUstream else _in.handle(stream, "stream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cudaEventRecord")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUevent),
    _table.handle(_handles.CUstream),
    _table.number(ctypes.c_uint),
))
def cudaEventRecordWithFlags(event, stream=0, flags=0):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidResourceHandle,
            cudaErrorLaunchFailure

    C signature:
        cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream = 0,
            unsigned int flags = 0)

    Symbol: cudaEventRecordWithFlags or, with per-thread default streams,
    cudaEventRecordWithFlags_ptsz

    Group: Event Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EVENT.html
    """
    status = _c.cudaEventRecordWithFlags(
        _in.handle(event, "event", _handles.CUevent),
        _in.handle(stream, "stream", _handles.CUstream),
        _in.uint32(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cudaEventRecordWithFlags")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUevent),
    is_query=True,
    not_ready=_api.cudaErrorNotReady,
))
def cudaEventQuery(event):
    """Returns:
        True when the work is done, and False while it is not

    Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidResourceHandle,
            cudaErrorLaunchFailure

    C signature:
        cudaError_t cudaEventQuery(cudaEvent_t event)

    Symbol: cudaEventQuery

    Group: Event Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EVENT.html
    """
    status = _c.cudaEventQuery(_in.handle(event, "event", _handles.CUevent))
    if status and status != _api.cudaErrorNotReady:
        raise _library.error(status, "cudaEventQuery")
    return not status


@_sped_up(lambda: _table.Call(_library, _table.handle(_handles.CUevent)))
def cudaEventSynchronize(event):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidResourceHandle,
            cudaErrorLaunchFailure

    C signature:
        cudaError_t cudaEventSynchronize(cudaEvent_t event)

    Symbol: cudaEventSynchronize

    Group: Event Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EVENT.html
    """
    status = _c.cudaEventSynchronize(_in.handle(event, "event", _handles.CUevent))
    if status:
        raise _library.error(status, "cudaEventSynchronize")


@_sped_up(lambda: _table.Call(_library, _table.handle(_handles.CUevent)))
def cudaEventDestroy(event):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidResourceHandle,
            cudaErrorLaunchFailure

    C signature:
        cudaError_t cudaEventDestroy(cudaEvent_t event)

    Symbol: cudaEventDestroy

    Group: Event Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EVENT.html
    """
    status = _c.cudaEventDestroy(_in.handle(event, "event", _handles.CUevent))
    if status:
        raise _library.error(status, "cudaEventDestroy")


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_float),
    _table.handle(_handles.CUevent),
    _table.handle(_handles.CUevent),
))
def cudaEventElapsedTime(start, end):
    """Raises:
        CudaError: cudaErrorNotReady, cudaErrorInvalidValue, cudaErrorInvalidResourceHandle,
            cudaErrorLaunchFailure, cudaErrorUnknown

    C signature:
        cudaError_t cudaEventElapsedTime(float *ms, cudaEvent_t start, cudaEvent_t end)

    Symbol: cudaEventElapsedTime

    Group: Event Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EVENT.html
    """
    ms = ctypes.c_float()
    status = _c.cudaEventElapsedTime(
        ctypes.byref(ms),
        _in.handle(start, "start", _handles.CUevent),
        _in.handle(end, "end", _handles.CUevent),
    )
    if status:
        raise _library.error(status, "cudaEventElapsedTime")
    return ms.value
