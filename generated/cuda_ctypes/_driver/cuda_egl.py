# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""EGL Interoperability."""

import ctypes

from .. import _handles
from .. import driver as _api
from .._support import inputs as _in
from .._support.lazy import composites as _composite
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUgraphicsResource),
    _table.memory(_in.readable),
    _table.number(ctypes.c_uint),
))
def cuGraphicsEGLRegisterImage(image, flags):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_ALREADY_MAPPED,
            CUDA_ERROR_INVALID_CONTEXT

    C signature:
        CUresult cuGraphicsEGLRegisterImage(CUgraphicsResource *pCudaResource, EGLImageKHR
            image, unsigned int flags)

    Symbol: cuGraphicsEGLRegisterImage

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EGL.html
    """
    pCudaResource = _in.null(_handles.CUgraphicsResource)
    status = _c.cuGraphicsEGLRegisterImage(
        ctypes.byref(pCudaResource),
        _in.anything(image, "image"),
        _in.uint32(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cuGraphicsEGLRegisterImage")
    return pCudaResource


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUeglStreamConnection),
    _table.memory(_in.readable),
))
def cuEGLStreamConsumerConnect(stream):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_INVALID_CONTEXT

    C signature:
        CUresult cuEGLStreamConsumerConnect(CUeglStreamConnection *conn, EGLStreamKHR
            stream)

    Symbol: cuEGLStreamConsumerConnect

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EGL.html
    """
    conn = _in.null(_handles.CUeglStreamConnection)
    status = _c.cuEGLStreamConsumerConnect(ctypes.byref(conn), _in.anything(stream, "stream"))
    if status:
        raise _library.error(status, "cuEGLStreamConsumerConnect")
    return conn


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUeglStreamConnection),
    _table.memory(_in.readable),
    _table.number(ctypes.c_uint),
))
def cuEGLStreamConsumerConnectWithFlags(stream, flags):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_INVALID_CONTEXT

    C signature:
        CUresult cuEGLStreamConsumerConnectWithFlags(CUeglStreamConnection *conn,
            EGLStreamKHR stream, unsigned int flags)

    Symbol: cuEGLStreamConsumerConnectWithFlags

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EGL.html
    """
    conn = _in.null(_handles.CUeglStreamConnection)
    status = _c.cuEGLStreamConsumerConnectWithFlags(
        ctypes.byref(conn),
        _in.anything(stream, "stream"),
        _in.uint32(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cuEGLStreamConsumerConnectWithFlags")
    return conn


def cuEGLStreamConsumerDisconnect(conn):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_INVALID_CONTEXT

    C signature:
        CUresult cuEGLStreamConsumerDisconnect(CUeglStreamConnection *conn)

    Symbol: cuEGLStreamConsumerDisconnect

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EGL.html
    """
    status = _c.cuEGLStreamConsumerDisconnect(
        _composite.reference(conn, "conn", _handles.CUeglStreamConnection),
    )
    if status:
        raise _library.error(status, "cuEGLStreamConsumerDisconnect")


def cuEGLStreamConsumerAcquireFrame(conn, pStream, timeout):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_LAUNCH_TIMEOUT

    C signature:
        CUresult cuEGLStreamConsumerAcquireFrame(CUeglStreamConnection *conn,
            CUgraphicsResource *pCudaResource, CUstream *pStream, unsigned int timeout)

    Symbol: cuEGLStreamConsumerAcquireFrame

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EGL.html
    """
    pCudaResource = _in.null(_handles.CUgraphicsResource)
    status = _c.cuEGLStreamConsumerAcquireFrame(
        _composite.reference(conn, "conn", _handles.CUeglStreamConnection),
        ctypes.byref(pCudaResource),
        _composite.reference(pStream, "pStream", _handles.CUstream),
        _in.uint32(timeout, "timeout"),
    )
    if status:
        raise _library.error(status, "cuEGLStreamConsumerAcquireFrame")
    return pCudaResource


def cuEGLStreamConsumerReleaseFrame(conn, pCudaResource, pStream):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_HANDLE

    C signature:
        CUresult cuEGLStreamConsumerReleaseFrame(CUeglStreamConnection *conn,
            CUgraphicsResource pCudaResource, CUstream *pStream)

    Symbol: cuEGLStreamConsumerReleaseFrame

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EGL.html
    """
    status = _c.cuEGLStreamConsumerReleaseFrame(
        _composite.reference(conn, "conn", _handles.CUeglStreamConnection),
        _in.handle(pCudaResource, "pCudaResource", _handles.CUgraphicsResource),
        _composite.reference(pStream, "pStream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cuEGLStreamConsumerReleaseFrame")


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUeglStreamConnection),
    _table.memory(_in.readable),
    _table.number(ctypes.c_int32),
    _table.number(ctypes.c_int32),
))
def cuEGLStreamProducerConnect(stream, width, height):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_INVALID_CONTEXT

    C signature:
        CUresult cuEGLStreamProducerConnect(CUeglStreamConnection *conn, EGLStreamKHR
            stream, EGLint width, EGLint height)

    Symbol: cuEGLStreamProducerConnect

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EGL.html
    """
    conn = _in.null(_handles.CUeglStreamConnection)
    status = _c.cuEGLStreamProducerConnect(
        ctypes.byref(conn),
        _in.anything(stream, "stream"),
        _in.int32(width, "width"),
        _in.int32(height, "height"),
    )
    if status:
        raise _library.error(status, "cuEGLStreamProducerConnect")
    return conn


def cuEGLStreamProducerDisconnect(conn):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_INVALID_CONTEXT

    C signature:
        CUresult cuEGLStreamProducerDisconnect(CUeglStreamConnection *conn)

    Symbol: cuEGLStreamProducerDisconnect

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EGL.html
    """
    status = _c.cuEGLStreamProducerDisconnect(
        _composite.reference(conn, "conn", _handles.CUeglStreamConnection),
    )
    if status:
        raise _library.error(status, "cuEGLStreamProducerDisconnect")


def cuEGLStreamProducerPresentFrame(conn, eglframe, pStream):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_HANDLE

    C signature:
        CUresult cuEGLStreamProducerPresentFrame(CUeglStreamConnection *conn, CUeglFrame
            eglframe, CUstream *pStream)

    Symbol: cuEGLStreamProducerPresentFrame

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EGL.html
    """
    status = _c.cuEGLStreamProducerPresentFrame(
        _composite.reference(conn, "conn", _handles.CUeglStreamConnection),
        _composite.by_value(eglframe, "eglframe", _api.CUeglFrame),
        _composite.reference(pStream, "pStream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cuEGLStreamProducerPresentFrame")


def cuEGLStreamProducerReturnFrame(conn, eglframe, pStream):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_LAUNCH_TIMEOUT

    C signature:
        CUresult cuEGLStreamProducerReturnFrame(CUeglStreamConnection *conn, CUeglFrame
            *eglframe, CUstream *pStream)

    Symbol: cuEGLStreamProducerReturnFrame

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EGL.html
    """
    status = _c.cuEGLStreamProducerReturnFrame(
        _composite.reference(conn, "conn", _handles.CUeglStreamConnection),
        _composite.reference(eglframe, "eglframe", _api.CUeglFrame),
        _composite.reference(pStream, "pStream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cuEGLStreamProducerReturnFrame")


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.CUeglFrame),
    _table.handle(_handles.CUgraphicsResource),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_uint),
))
def cuGraphicsResourceGetMappedEglFrame(resource, index, mipLevel):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_HANDLE,
            CUDA_ERROR_NOT_MAPPED

    C signature:
        CUresult cuGraphicsResourceGetMappedEglFrame(CUeglFrame *eglFrame,
            CUgraphicsResource resource, unsigned int index, unsigned int mipLevel)

    Symbol: cuGraphicsResourceGetMappedEglFrame

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EGL.html
    """
    eglFrame = _api.CUeglFrame()
    status = _c.cuGraphicsResourceGetMappedEglFrame(
        ctypes.byref(eglFrame),
        _in.handle(resource, "resource", _handles.CUgraphicsResource),
        _in.uint32(index, "index"),
        _in.uint32(mipLevel, "mipLevel"),
    )
    if status:
        raise _library.error(status, "cuGraphicsResourceGetMappedEglFrame")
    return eglFrame


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUevent),
    _table.memory(_in.readable),
    _table.number(ctypes.c_uint),
))
def cuEventCreateFromEGLSync(eglSync, flags):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_OUT_OF_MEMORY

    C signature:
        CUresult cuEventCreateFromEGLSync(CUevent *phEvent, EGLSyncKHR eglSync, unsigned int
            flags)

    Symbol: cuEventCreateFromEGLSync

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EGL.html
    """
    phEvent = _in.null(_handles.CUevent)
    status = _c.cuEventCreateFromEGLSync(
        ctypes.byref(phEvent),
        _in.anything(eglSync, "eglSync"),
        _in.uint32(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cuEventCreateFromEGLSync")
    return phEvent
