# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Stream Management."""

import ctypes

from .. import _handles
from .. import runtime as _api
from .._support import inputs as _in
from .._support.lazy import composites as _composite
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import CALLBACKS as _callbacks
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(_library, _table.out(_handles.CUstream)))
def cudaStreamCreate():
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaStreamCreate(cudaStream_t *pStream)

    Symbol: cudaStreamCreate

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    pStream = _in.null(_handles.CUstream)
    status = _c.cudaStreamCreate(ctypes.byref(pStream))
    if status:
        raise _library.error(status, "cudaStreamCreate")
    return pStream


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUstream),
    _table.number(ctypes.c_uint),
))
def cudaStreamCreateWithFlags(flags):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaStreamCreateWithFlags(cudaStream_t *pStream, unsigned int flags)

    Symbol: cudaStreamCreateWithFlags

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    pStream = _in.null(_handles.CUstream)
    status = _c.cudaStreamCreateWithFlags(ctypes.byref(pStream), _in.uint32(flags, "flags"))
    if status:
        raise _library.error(status, "cudaStreamCreateWithFlags")
    return pStream


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUstream),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_int),
))
def cudaStreamCreateWithPriority(flags, priority):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaStreamCreateWithPriority(cudaStream_t *pStream, unsigned int flags,
            int priority)

    Symbol: cudaStreamCreateWithPriority

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    pStream = _in.null(_handles.CUstream)
    status = _c.cudaStreamCreateWithPriority(
        ctypes.byref(pStream),
        _in.uint32(flags, "flags"),
        _in.int32(priority, "priority"),
    )
    if status:
        raise _library.error(status, "cudaStreamCreateWithPriority")
    return pStream


@_sped_up(lambda: _table.Call(_library, _table.handle(_handles.CUstream), _table.out(ctypes.c_int)))
def cudaStreamGetPriority(hStream):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidResourceHandle

    C signature:
        cudaError_t cudaStreamGetPriority(cudaStream_t hStream, int *priority)

    Symbol: cudaStreamGetPriority or, with per-thread default streams,
    cudaStreamGetPriority_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    priority = ctypes.c_int()
    status = _c.cudaStreamGetPriority(
        _in.handle(hStream, "hStream", _handles.CUstream),
        ctypes.byref(priority),
    )
    if status:
        raise _library.error(status, "cudaStreamGetPriority")
    return priority.value


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUstream),
    _table.out(ctypes.c_uint),
))
def cudaStreamGetFlags(hStream):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidResourceHandle

    C signature:
        cudaError_t cudaStreamGetFlags(cudaStream_t hStream, unsigned int *flags)

    Symbol: cudaStreamGetFlags or, with per-thread default streams, cudaStreamGetFlags_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    flags = ctypes.c_uint()
    status = _c.cudaStreamGetFlags(
        _in.handle(hStream, "hStream", _handles.CUstream),
        ctypes.byref(flags),
    )
    if status:
        raise _library.error(status, "cudaStreamGetFlags")
    return flags.value


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUstream),
    _table.out(ctypes.c_ulonglong),
))
def cudaStreamGetId(hStream):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidResourceHandle

    C signature:
        cudaError_t cudaStreamGetId(cudaStream_t hStream, unsigned long long *streamId)

    Symbol: cudaStreamGetId or, with per-thread default streams, cudaStreamGetId_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    streamId = ctypes.c_ulonglong()
    status = _c.cudaStreamGetId(
        _in.handle(hStream, "hStream", _handles.CUstream),
        ctypes.byref(streamId),
    )
    if status:
        raise _library.error(status, "cudaStreamGetId")
    return streamId.value


@_sped_up(lambda: _table.Call(_library, _table.handle(_handles.CUstream), _table.out(ctypes.c_int)))
def cudaStreamGetDevice(hStream):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorDeviceUnavailable

    C signature:
        cudaError_t cudaStreamGetDevice(cudaStream_t hStream, int *device)

    Symbol: cudaStreamGetDevice or, with per-thread default streams, cudaStreamGetDevice_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    device = ctypes.c_int()
    status = _c.cudaStreamGetDevice(
        _in.handle(hStream, "hStream", _handles.CUstream),
        ctypes.byref(device),
    )
    if status:
        raise _library.error(status, "cudaStreamGetDevice")
    return device.value


@_sped_up(lambda: _table.Call(_library))
def cudaCtxResetPersistingL2Cache():
    """C signature:
        cudaError_t cudaCtxResetPersistingL2Cache(void)

    Symbol: cudaCtxResetPersistingL2Cache

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    status = _c.cudaCtxResetPersistingL2Cache()
    if status:
        raise _library.error(status, "cudaCtxResetPersistingL2Cache")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUstream),
    _table.handle(_handles.CUstream),
))
def cudaStreamCopyAttributes(dst, src):
    """Raises:
        CudaError: cudaErrorNotSupported

    C signature:
        cudaError_t cudaStreamCopyAttributes(cudaStream_t dst, cudaStream_t src)

    Symbol: cudaStreamCopyAttributes or, with per-thread default streams,
    cudaStreamCopyAttributes_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    status = _c.cudaStreamCopyAttributes(
        dst if type(dst) is _handles.CUstream else _in.handle(dst, "dst", _handles.CUstream),
        src if type(src) is _handles.CUstream else _in.handle(src, "src", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cudaStreamCopyAttributes")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUstream),
    _table.number(ctypes.c_uint),
    _table.out(_api.cudaLaunchAttributeValue),
))
def cudaStreamGetAttribute(hStream, attr):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidResourceHandle

    C signature:
        cudaError_t cudaStreamGetAttribute(cudaStream_t hStream, cudaLaunchAttributeID attr,
            cudaLaunchAttributeValue *value_out)

    Symbol: cudaStreamGetAttribute or, with per-thread default streams,
    cudaStreamGetAttribute_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    value_out = _api.cudaLaunchAttributeValue()
    status = _c.cudaStreamGetAttribute(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.uint32(attr, "attr"),
        ctypes.byref(value_out),
    )
    if status:
        raise _library.error(status, "cudaStreamGetAttribute")
    return value_out


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUstream),
    _table.number(ctypes.c_uint),
    _table.struct(_api.cudaLaunchAttributeValue),
))
def cudaStreamSetAttribute(hStream, attr, value):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidResourceHandle

    C signature:
        cudaError_t cudaStreamSetAttribute(cudaStream_t hStream, cudaLaunchAttributeID attr,
            const cudaLaunchAttributeValue *value)

    Symbol: cudaStreamSetAttribute or, with per-thread default streams,
    cudaStreamSetAttribute_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    status = _c.cudaStreamSetAttribute(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.uint32(attr, "attr"),
        _composite.reference(value, "value", _api.cudaLaunchAttributeValue),
    )
    if status:
        raise _library.error(status, "cudaStreamSetAttribute")


@_sped_up(lambda: _table.Call(_library, _table.handle(_handles.CUstream)))
def cudaStreamDestroy(stream):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidResourceHandle

    C signature:
        cudaError_t cudaStreamDestroy(cudaStream_t stream)

    Symbol: cudaStreamDestroy

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    status = _c.cudaStreamDestroy(_in.handle(stream, "stream", _handles.CUstream))
    if status:
        raise _library.error(status, "cudaStreamDestroy")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUstream),
    _table.handle(_handles.CUevent),
    _table.number(ctypes.c_uint),
))
def cudaStreamWaitEvent(stream, event, flags=0):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidResourceHandle

    C signature:
        cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned int
            flags = 0)

    Symbol: cudaStreamWaitEvent or, with per-thread default streams, cudaStreamWaitEvent_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    status = _c.cudaStreamWaitEvent(
        _in.handle(stream, "stream", _handles.CUstream),
        _in.handle(event, "event", _handles.CUevent),
        _in.uint32(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cudaStreamWaitEvent")


def cudaStreamAddCallback(stream, callback, userData, flags):
    """Raises:
        CudaError: cudaErrorInvalidResourceHandle, cudaErrorInvalidValue,
            cudaErrorNotSupported

    C signature:
        cudaError_t cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t
            callback, void *userData, unsigned int flags)

    Symbol: cudaStreamAddCallback or, with per-thread default streams,
    cudaStreamAddCallback_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    callback = _callbacks.cudaStreamCallback_t.once(callback, "callback", _in.handle(stream, "stream", _handles.CUstream), _library)
    status = _c.cudaStreamAddCallback(
        _in.handle(stream, "stream", _handles.CUstream),
        callback,
        _in.anything(userData, "userData"),
        _in.uint32(flags, "flags"),
    )
    if status:
        raise callback.refused(_library.error(status, "cudaStreamAddCallback"))
    callback.accepted()


@_sped_up(lambda: _table.Call(_library, _table.handle(_handles.CUstream)))
def cudaStreamSynchronize(stream):
    """Raises:
        CudaError: cudaErrorInvalidResourceHandle

    C signature:
        cudaError_t cudaStreamSynchronize(cudaStream_t stream)

    Symbol: cudaStreamSynchronize or, with per-thread default streams,
    cudaStreamSynchronize_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    status = _c.cudaStreamSynchronize(_in.handle(stream, "stream", _handles.CUstream))
    if status:
        raise _library.error(status, "cudaStreamSynchronize")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUstream),
    is_query=True,
    not_ready=_api.cudaErrorNotReady,
))
def cudaStreamQuery(stream):
    """Returns:
        True when the work is done, and False while it is not

    Raises:
        CudaError: cudaErrorInvalidResourceHandle

    C signature:
        cudaError_t cudaStreamQuery(cudaStream_t stream)

    Symbol: cudaStreamQuery or, with per-thread default streams, cudaStreamQuery_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    status = _c.cudaStreamQuery(_in.handle(stream, "stream", _handles.CUstream))
    if status and status != _api.cudaErrorNotReady:
        raise _library.error(status, "cudaStreamQuery")
    return not status


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUstream),
    _table.memory(_in.writable, count=2),
    _table.count(ctypes.c_size_t),
    _table.number(ctypes.c_uint),
))
def cudaStreamAttachMemAsync(stream, devPtr, length=0, flags=4):
    """Raises:
        CudaError: cudaErrorNotReady, cudaErrorInvalidValue, cudaErrorInvalidResourceHandle

    C signature:
        cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, void *devPtr, size_t
            length = 0, unsigned int flags = cudaMemAttachSingle)

    Symbol: cudaStreamAttachMemAsync or, with per-thread default streams,
    cudaStreamAttachMemAsync_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    length = _in.count(length, "length")
    status = _c.cudaStreamAttachMemAsync(
        _in.handle(stream, "stream", _handles.CUstream),
        _in.writable(devPtr, "devPtr", length),
        _in.uint64(length, "length"),
        _in.uint32(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cudaStreamAttachMemAsync")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUstream),
    _table.number(ctypes.c_uint),
))
def cudaStreamBeginCapture(stream, mode):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaStreamBeginCapture(cudaStream_t stream, enum cudaStreamCaptureMode
            mode)

    Symbol: cudaStreamBeginCapture or, with per-thread default streams,
    cudaStreamBeginCapture_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    status = _c.cudaStreamBeginCapture(
        _in.handle(stream, "stream", _handles.CUstream),
        _in.uint32(mode, "mode"),
    )
    if status:
        raise _library.error(status, "cudaStreamBeginCapture")


def cudaStreamBeginCaptureToGraph(
    stream,
    graph,
    dependencies,
    dependencyData,
    numDependencies,
    mode,
):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaStreamBeginCaptureToGraph(cudaStream_t stream, cudaGraph_t graph,
            const cudaGraphNode_t *dependencies, const cudaGraphEdgeData *dependencyData, size_t
            numDependencies, enum cudaStreamCaptureMode mode)

    Symbol: cudaStreamBeginCaptureToGraph or, with per-thread default streams,
    cudaStreamBeginCaptureToGraph_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    numDependencies = _in.count(numDependencies, "numDependencies")
    status = _c.cudaStreamBeginCaptureToGraph(
        _in.handle(stream, "stream", _handles.CUstream),
        _in.handle(graph, "graph", _handles.CUgraph),
        _composite.array(dependencies, "dependencies", _handles.CUgraphNode, numDependencies),
        _composite.array(dependencyData, "dependencyData", _api.cudaGraphEdgeData, numDependencies, optional=True),
        _in.uint64(numDependencies, "numDependencies"),
        _in.uint32(mode, "mode"),
    )
    if status:
        raise _library.error(status, "cudaStreamBeginCaptureToGraph")


def cudaThreadExchangeStreamCaptureMode(mode):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaThreadExchangeStreamCaptureMode(enum cudaStreamCaptureMode *mode)

    Symbol: cudaThreadExchangeStreamCaptureMode

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    mode = _composite.cell(mode, "mode", _api.cudaStreamCaptureMode)
    status = _c.cudaThreadExchangeStreamCaptureMode(mode)
    if status:
        raise _library.error(status, "cudaThreadExchangeStreamCaptureMode")
    return mode[0]


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUstream),
    _table.out(_handles.CUgraph),
))
def cudaStreamEndCapture(stream):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorStreamCaptureWrongThread

    C signature:
        cudaError_t cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t *pGraph)

    Symbol: cudaStreamEndCapture or, with per-thread default streams, cudaStreamEndCapture_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    pGraph = _in.null(_handles.CUgraph)
    status = _c.cudaStreamEndCapture(
        _in.handle(stream, "stream", _handles.CUstream),
        ctypes.byref(pGraph),
    )
    if status:
        raise _library.error(status, "cudaStreamEndCapture")
    return pGraph


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUstream),
    _table.out(_api.cudaStreamCaptureStatus),
))
def cudaStreamIsCapturing(stream):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorStreamCaptureImplicit

    C signature:
        cudaError_t cudaStreamIsCapturing(cudaStream_t stream, enum cudaStreamCaptureStatus
            *pCaptureStatus)

    Symbol: cudaStreamIsCapturing or, with per-thread default streams,
    cudaStreamIsCapturing_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    pCaptureStatus = ctypes.c_uint()
    status = _c.cudaStreamIsCapturing(
        _in.handle(stream, "stream", _handles.CUstream),
        ctypes.byref(pCaptureStatus),
    )
    if status:
        raise _library.error(status, "cudaStreamIsCapturing")
    return _api.cudaStreamCaptureStatus(pCaptureStatus.value)


def cudaStreamGetCaptureInfo(stream):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorStreamCaptureImplicit,
            cudaErrorLossyQuery

    C signature:
        cudaError_t cudaStreamGetCaptureInfo(cudaStream_t stream, enum
            cudaStreamCaptureStatus *captureStatus_out, unsigned long long *id_out = 0,
            cudaGraph_t *graph_out = 0, const cudaGraphNode_t **dependencies_out = 0, const
            cudaGraphEdgeData **edgeData_out = 0, size_t *numDependencies_out = 0)

    Symbol: cudaStreamGetCaptureInfo or, with per-thread default streams,
    cudaStreamGetCaptureInfo_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    captureStatus_out = ctypes.c_uint()
    id_out = ctypes.c_ulonglong()
    graph_out = _in.null(_handles.CUgraph)
    dependencies_out = ctypes.c_void_p()
    edgeData_out = ctypes.c_void_p()
    numDependencies_out = ctypes.c_size_t()
    status = _c.cudaStreamGetCaptureInfo(
        _in.handle(stream, "stream", _handles.CUstream),
        ctypes.byref(captureStatus_out),
        ctypes.byref(id_out),
        ctypes.byref(graph_out),
        ctypes.byref(dependencies_out),
        ctypes.byref(edgeData_out),
        ctypes.byref(numDependencies_out),
    )
    if status:
        raise _library.error(status, "cudaStreamGetCaptureInfo")
    return (
        _api.cudaStreamCaptureStatus(captureStatus_out.value),
        id_out.value,
        graph_out,
        _composite.borrowed(dependencies_out, _handles.CUgraphNode, numDependencies_out.value),
        _composite.borrowed(edgeData_out, _api.cudaGraphEdgeData, numDependencies_out.value),
        numDependencies_out.value,
    )


def cudaStreamUpdateCaptureDependencies(
    stream,
    dependencies,
    dependencyData,
    numDependencies,
    flags=0,
):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorIllegalState

    C signature:
        cudaError_t cudaStreamUpdateCaptureDependencies(cudaStream_t stream, cudaGraphNode_t
            *dependencies, const cudaGraphEdgeData *dependencyData, size_t numDependencies,
            unsigned int flags = 0)

    Symbol: cudaStreamUpdateCaptureDependencies or, with per-thread default streams,
    cudaStreamUpdateCaptureDependencies_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    numDependencies = _in.count(numDependencies, "numDependencies")
    status = _c.cudaStreamUpdateCaptureDependencies(
        _in.handle(stream, "stream", _handles.CUstream),
        _composite.array(dependencies, "dependencies", _handles.CUgraphNode, numDependencies),
        _composite.array(dependencyData, "dependencyData", _api.cudaGraphEdgeData, numDependencies, optional=True),
        _in.uint64(numDependencies, "numDependencies"),
        _in.uint32(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cudaStreamUpdateCaptureDependencies")
