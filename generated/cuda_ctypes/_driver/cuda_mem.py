# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Memory Management."""

import ctypes

from .. import _handles
from .. import driver as _api
from .._support import inputs as _in
from .._support import text as _text
from .._support.lazy import composites as _composite
from .._support.lazy import tables as _table
from .._support.lazy import variants as _variants
from .._support.speedups import sped_up as _sped_up
from ._library import CALLBACKS as _callbacks
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(_library, _table.out(ctypes.c_size_t), _table.out(ctypes.c_size_t)))
def cuMemGetInfo():
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemGetInfo(size_t *free, size_t *total)

    Symbol: cuMemGetInfo_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    free = ctypes.c_size_t()
    total = ctypes.c_size_t()
    status = _c.cuMemGetInfo(ctypes.byref(free), ctypes.byref(total))
    if status:
        raise _library.error(status, "cuMemGetInfo")
    return (free.value, total.value)


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUdeviceptr),
    _table.number(ctypes.c_size_t),
))
def cuMemAlloc(bytesize):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_OUT_OF_MEMORY

    C signature:
        CUresult cuMemAlloc(CUdeviceptr *dptr, size_t bytesize)

    Symbol: cuMemAlloc_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    dptr = ctypes.c_uint64()
    status = _c.cuMemAlloc(ctypes.byref(dptr), _in.uint64(bytesize, "bytesize"))
    if status:
        raise _library.error(status, "cuMemAlloc")
    return _handles.CUdeviceptr(dptr.value)


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUdeviceptr),
    _table.out(ctypes.c_size_t),
    _table.number(ctypes.c_size_t),
    _table.number(ctypes.c_size_t),
    _table.number(ctypes.c_uint),
))
def cuMemAllocPitch(WidthInBytes, Height, ElementSizeBytes):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_OUT_OF_MEMORY

    C signature:
        CUresult cuMemAllocPitch(CUdeviceptr *dptr, size_t *pPitch, size_t WidthInBytes,
            size_t Height, unsigned int ElementSizeBytes)

    Symbol: cuMemAllocPitch_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    dptr = ctypes.c_uint64()
    pPitch = ctypes.c_size_t()
    status = _c.cuMemAllocPitch(
        ctypes.byref(dptr),
        ctypes.byref(pPitch),
        _in.uint64(WidthInBytes, "WidthInBytes"),
        _in.uint64(Height, "Height"),
        _in.uint32(ElementSizeBytes, "ElementSizeBytes"),
    )
    if status:
        raise _library.error(status, "cuMemAllocPitch")
    return (_handles.CUdeviceptr(dptr.value), pPitch.value)


@_sped_up(lambda: _table.Call(_library, _table.memory(_in.device)))
def cuMemFree(dptr):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemFree(CUdeviceptr dptr)

    Symbol: cuMemFree_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    status = _c.cuMemFree(_in.device(dptr, "dptr"))
    if status:
        raise _library.error(status, "cuMemFree")


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUdeviceptr),
    _table.out(ctypes.c_size_t),
    _table.memory(_in.device),
))
def cuMemGetAddressRange(dptr):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_NOT_FOUND, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemGetAddressRange(CUdeviceptr *pbase, size_t *psize, CUdeviceptr dptr)

    Symbol: cuMemGetAddressRange_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    pbase = ctypes.c_uint64()
    psize = ctypes.c_size_t()
    status = _c.cuMemGetAddressRange(
        ctypes.byref(pbase),
        ctypes.byref(psize),
        _in.device(dptr, "dptr"),
    )
    if status:
        raise _library.error(status, "cuMemGetAddressRange")
    return (_handles.CUdeviceptr(pbase.value), psize.value)


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.Address),
    _table.number(ctypes.c_size_t),
))
def cuMemAllocHost(bytesize):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_OUT_OF_MEMORY

    C signature:
        CUresult cuMemAllocHost(void **pp, size_t bytesize)

    Symbol: cuMemAllocHost_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    pp = ctypes.c_void_p()
    status = _c.cuMemAllocHost(ctypes.byref(pp), _in.uint64(bytesize, "bytesize"))
    if status:
        raise _library.error(status, "cuMemAllocHost")
    return _handles.Address(pp.value or 0)


@_sped_up(lambda: _table.Call(_library, _table.memory(_in.writable)))
def cuMemFreeHost(p):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemFreeHost(void *p)

    Symbol: cuMemFreeHost

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    status = _c.cuMemFreeHost(_in.writable(p, "p"))
    if status:
        raise _library.error(status, "cuMemFreeHost")


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.Address),
    _table.number(ctypes.c_size_t),
    _table.number(ctypes.c_uint),
))
def cuMemHostAlloc(bytesize, Flags):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_OUT_OF_MEMORY

    C signature:
        CUresult cuMemHostAlloc(void **pp, size_t bytesize, unsigned int Flags)

    Symbol: cuMemHostAlloc

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    pp = ctypes.c_void_p()
    status = _c.cuMemHostAlloc(
        ctypes.byref(pp),
        _in.uint64(bytesize, "bytesize"),
        _in.uint32(Flags, "Flags"),
    )
    if status:
        raise _library.error(status, "cuMemHostAlloc")
    return _handles.Address(pp.value or 0)


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUdeviceptr),
    _table.memory(_in.readable, strided=True),
    _table.number(ctypes.c_uint),
))
def cuMemHostGetDevicePointer(p, Flags):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemHostGetDevicePointer(CUdeviceptr *pdptr, void *p, unsigned int Flags)

    Symbol: cuMemHostGetDevicePointer_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    pdptr = ctypes.c_uint64()
    status = _c.cuMemHostGetDevicePointer(
        ctypes.byref(pdptr),
        _in.readable(p, "p", strided=True),
        _in.uint32(Flags, "Flags"),
    )
    if status:
        raise _library.error(status, "cuMemHostGetDevicePointer")
    return _handles.CUdeviceptr(pdptr.value)


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_uint),
    _table.memory(_in.readable, strided=True),
))
def cuMemHostGetFlags(p):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemHostGetFlags(unsigned int *pFlags, void *p)

    Symbol: cuMemHostGetFlags

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    pFlags = ctypes.c_uint()
    status = _c.cuMemHostGetFlags(ctypes.byref(pFlags), _in.readable(p, "p", strided=True))
    if status:
        raise _library.error(status, "cuMemHostGetFlags")
    return pFlags.value


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUdeviceptr),
    _table.number(ctypes.c_size_t),
    _table.number(ctypes.c_uint),
))
def cuMemAllocManaged(bytesize, flags):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_NOT_SUPPORTED, CUDA_ERROR_INVALID_VALUE,
            CUDA_ERROR_OUT_OF_MEMORY

    C signature:
        CUresult cuMemAllocManaged(CUdeviceptr *dptr, size_t bytesize, unsigned int flags)

    Symbol: cuMemAllocManaged

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    dptr = ctypes.c_uint64()
    status = _c.cuMemAllocManaged(
        ctypes.byref(dptr),
        _in.uint64(bytesize, "bytesize"),
        _in.uint32(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cuMemAllocManaged")
    return _handles.CUdeviceptr(dptr.value)


def cuDeviceRegisterAsyncNotification(device, callbackFunc, userData):
    """Raises:
        CudaError: CUDA_ERROR_NOT_SUPPORTED, CUDA_ERROR_INVALID_DEVICE,
            CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_NOT_PERMITTED, CUDA_ERROR_UNKNOWN

    C signature:
        CUresult cuDeviceRegisterAsyncNotification(CUdevice device, CUasyncCallback
            callbackFunc, void *userData, CUasyncCallbackHandle *callback)

    Symbol: cuDeviceRegisterAsyncNotification

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    callback = _in.null(_handles.CUasyncCallbackHandle)
    status = _c.cuDeviceRegisterAsyncNotification(
        _in.int32(device, "device"),
        _composite.callback(callbackFunc, "callbackFunc", _callbacks.CUasyncCallback),
        _in.anything(userData, "userData"),
        ctypes.byref(callback),
    )
    if status:
        raise _library.error(status, "cuDeviceRegisterAsyncNotification")
    return callback


@_sped_up(lambda: _table.Call(
    _library,
    _table.number(ctypes.c_int),
    _table.handle(_handles.CUasyncCallbackHandle),
))
def cuDeviceUnregisterAsyncNotification(device, callback):
    """Raises:
        CudaError: CUDA_ERROR_NOT_SUPPORTED, CUDA_ERROR_INVALID_DEVICE,
            CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_NOT_PERMITTED, CUDA_ERROR_UNKNOWN

    C signature:
        CUresult cuDeviceUnregisterAsyncNotification(CUdevice device, CUasyncCallbackHandle
            callback)

    Symbol: cuDeviceUnregisterAsyncNotification

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    status = _c.cuDeviceUnregisterAsyncNotification(
        _in.int32(device, "device"),
        _in.handle(callback, "callback", _handles.CUasyncCallbackHandle),
    )
    if status:
        raise _library.error(status, "cuDeviceUnregisterAsyncNotification")


def cuDeviceGetByPCIBusId(pciBusId):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_DEVICE

    C signature:
        CUresult cuDeviceGetByPCIBusId(CUdevice *dev, const char *pciBusId)

    Symbol: cuDeviceGetByPCIBusId

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    dev = ctypes.c_int()
    status = _c.cuDeviceGetByPCIBusId(ctypes.byref(dev), _in.string(pciBusId, "pciBusId"))
    if status:
        raise _library.error(status, "cuDeviceGetByPCIBusId")
    return dev.value


def cuDeviceGetPCIBusId(len, dev):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_DEVICE

    C signature:
        CUresult cuDeviceGetPCIBusId(char *pciBusId, int len, CUdevice dev)

    Symbol: cuDeviceGetPCIBusId

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    len = _in.capacity(len, "len")
    pciBusId = ctypes.create_string_buffer(len + 1)
    status = _c.cuDeviceGetPCIBusId(pciBusId, _in.int32(len, "len"), _in.int32(dev, "dev"))
    if status:
        raise _library.error(status, "cuDeviceGetPCIBusId")
    return _text.decode(pciBusId.value)


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.CUipcEventHandle),
    _table.handle(_handles.CUevent),
))
def cuIpcGetEventHandle(event):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_OUT_OF_MEMORY,
            CUDA_ERROR_MAP_FAILED, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuIpcGetEventHandle(CUipcEventHandle *pHandle, CUevent event)

    Symbol: cuIpcGetEventHandle

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    pHandle = _api.CUipcEventHandle()
    status = _c.cuIpcGetEventHandle(
        ctypes.byref(pHandle),
        _in.handle(event, "event", _handles.CUevent),
    )
    if status:
        raise _library.error(status, "cuIpcGetEventHandle")
    return pHandle


def cuIpcOpenEventHandle(handle):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_MAP_FAILED,
            CUDA_ERROR_PEER_ACCESS_UNSUPPORTED, CUDA_ERROR_INVALID_HANDLE,
            CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuIpcOpenEventHandle(CUevent *phEvent, CUipcEventHandle handle)

    Symbol: cuIpcOpenEventHandle

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    phEvent = _in.null(_handles.CUevent)
    status = _c.cuIpcOpenEventHandle(
        ctypes.byref(phEvent),
        _composite.by_value(handle, "handle", _api.CUipcEventHandle),
    )
    if status:
        raise _library.error(status, "cuIpcOpenEventHandle")
    return phEvent


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.CUipcMemHandle),
    _table.memory(_in.device, strided=True),
))
def cuIpcGetMemHandle(dptr):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_INVALID_CONTEXT,
            CUDA_ERROR_OUT_OF_MEMORY, CUDA_ERROR_MAP_FAILED, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuIpcGetMemHandle(CUipcMemHandle *pHandle, CUdeviceptr dptr)

    Symbol: cuIpcGetMemHandle

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    pHandle = _api.CUipcMemHandle()
    status = _c.cuIpcGetMemHandle(ctypes.byref(pHandle), _in.device(dptr, "dptr", strided=True))
    if status:
        raise _library.error(status, "cuIpcGetMemHandle")
    return pHandle


def cuIpcOpenMemHandle(handle, Flags):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_MAP_FAILED,
            CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_TOO_MANY_PEERS, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuIpcOpenMemHandle(CUdeviceptr *pdptr, CUipcMemHandle handle, unsigned int
            Flags)

    Symbol: cuIpcOpenMemHandle_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    pdptr = ctypes.c_uint64()
    status = _c.cuIpcOpenMemHandle(
        ctypes.byref(pdptr),
        _composite.by_value(handle, "handle", _api.CUipcMemHandle),
        _in.uint32(Flags, "Flags"),
    )
    if status:
        raise _library.error(status, "cuIpcOpenMemHandle")
    return _handles.CUdeviceptr(pdptr.value)


@_sped_up(lambda: _table.Call(_library, _table.memory(_in.device)))
def cuIpcCloseMemHandle(dptr):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_MAP_FAILED,
            CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuIpcCloseMemHandle(CUdeviceptr dptr)

    Symbol: cuIpcCloseMemHandle

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    status = _c.cuIpcCloseMemHandle(_in.device(dptr, "dptr"))
    if status:
        raise _library.error(status, "cuIpcCloseMemHandle")


def cuMemHostRegister(p, bytesize, Flags):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_OUT_OF_MEMORY,
            CUDA_ERROR_HOST_MEMORY_ALREADY_REGISTERED, CUDA_ERROR_NOT_PERMITTED,
            CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuMemHostRegister(void *p, size_t bytesize, unsigned int Flags)

    Symbol: cuMemHostRegister_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    bytesize = _in.count(bytesize, "bytesize")
    Flags = _in.count(Flags, "Flags")
    status = _c.cuMemHostRegister(
        _in.flagged(p, "p", bytesize, Flags & 8),
        _in.uint64(bytesize, "bytesize"),
        _in.uint32(Flags, "Flags"),
    )
    if status:
        raise _library.error(status, "cuMemHostRegister")


@_sped_up(lambda: _table.Call(_library, _table.memory(_in.readable, strided=True)))
def cuMemHostUnregister(p):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_OUT_OF_MEMORY,
            CUDA_ERROR_HOST_MEMORY_NOT_REGISTERED

    C signature:
        CUresult cuMemHostUnregister(void *p)

    Symbol: cuMemHostUnregister

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    status = _c.cuMemHostUnregister(_in.readable(p, "p", strided=True))
    if status:
        raise _library.error(status, "cuMemHostUnregister")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.unified, count=2, writable=True),
    _table.memory(_in.unified, count=2),
    _table.count(ctypes.c_size_t),
))
def cuMemcpy(dst, src, ByteCount):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemcpy(CUdeviceptr dst, CUdeviceptr src, size_t ByteCount)

    Symbol: cuMemcpy or, with per-thread default streams, cuMemcpy_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    ByteCount = _in.count(ByteCount, "ByteCount")
    status = _c.cuMemcpy(
        _in.unified(dst, "dst", ByteCount, writable=True),
        _in.unified(src, "src", ByteCount),
        _in.uint64(ByteCount, "ByteCount"),
    )
    if status:
        raise _library.error(status, "cuMemcpy")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.device, count=4, writable=True),
    _table.handle(_handles.CUcontext),
    _table.memory(_in.device, count=4),
    _table.handle(_handles.CUcontext),
    _table.count(ctypes.c_size_t),
))
def cuMemcpyPeer(dstDevice, dstContext, srcDevice, srcContext, ByteCount):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemcpyPeer(CUdeviceptr dstDevice, CUcontext dstContext, CUdeviceptr
            srcDevice, CUcontext srcContext, size_t ByteCount)

    Symbol: cuMemcpyPeer or, with per-thread default streams, cuMemcpyPeer_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    ByteCount = _in.count(ByteCount, "ByteCount")
    status = _c.cuMemcpyPeer(
        _in.device(dstDevice, "dstDevice", ByteCount, writable=True),
        _in.handle(dstContext, "dstContext", _handles.CUcontext),
        _in.device(srcDevice, "srcDevice", ByteCount),
        _in.handle(srcContext, "srcContext", _handles.CUcontext),
        _in.uint64(ByteCount, "ByteCount"),
    )
    if status:
        raise _library.error(status, "cuMemcpyPeer")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.device, count=2, writable=True),
    _table.memory(_in.readable, count=2),
    _table.count(ctypes.c_size_t),
))
def cuMemcpyHtoD(dstDevice, srcHost, ByteCount):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemcpyHtoD(CUdeviceptr dstDevice, const void *srcHost, size_t ByteCount)

    Symbol: cuMemcpyHtoD_v2 or, with per-thread default streams, cuMemcpyHtoD_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    ByteCount = _in.count(ByteCount, "ByteCount")
    status = _c.cuMemcpyHtoD(
        _in.device(dstDevice, "dstDevice", ByteCount, writable=True),
        _in.readable(srcHost, "srcHost", ByteCount),
        _in.uint64(ByteCount, "ByteCount"),
    )
    if status:
        raise _library.error(status, "cuMemcpyHtoD")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.writable, count=2),
    _table.memory(_in.device, count=2),
    _table.count(ctypes.c_size_t),
))
def cuMemcpyDtoH(dstHost, srcDevice, ByteCount):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemcpyDtoH(void *dstHost, CUdeviceptr srcDevice, size_t ByteCount)

    Symbol: cuMemcpyDtoH_v2 or, with per-thread default streams, cuMemcpyDtoH_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    ByteCount = _in.count(ByteCount, "ByteCount")
    status = _c.cuMemcpyDtoH(
        _in.writable(dstHost, "dstHost", ByteCount),
        _in.device(srcDevice, "srcDevice", ByteCount),
        _in.uint64(ByteCount, "ByteCount"),
    )
    if status:
        raise _library.error(status, "cuMemcpyDtoH")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.device, count=2, writable=True),
    _table.memory(_in.device, count=2),
    _table.count(ctypes.c_size_t),
))
def cuMemcpyDtoD(dstDevice, srcDevice, ByteCount):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemcpyDtoD(CUdeviceptr dstDevice, CUdeviceptr srcDevice, size_t
            ByteCount)

    Symbol: cuMemcpyDtoD_v2 or, with per-thread default streams, cuMemcpyDtoD_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    ByteCount = _in.count(ByteCount, "ByteCount")
    status = _c.cuMemcpyDtoD(
        _in.device(dstDevice, "dstDevice", ByteCount, writable=True),
        _in.device(srcDevice, "srcDevice", ByteCount),
        _in.uint64(ByteCount, "ByteCount"),
    )
    if status:
        raise _library.error(status, "cuMemcpyDtoD")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUarray),
    _table.number(ctypes.c_size_t),
    _table.memory(_in.device, count=3),
    _table.count(ctypes.c_size_t),
))
def cuMemcpyDtoA(dstArray, dstOffset, srcDevice, ByteCount):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemcpyDtoA(CUarray dstArray, size_t dstOffset, CUdeviceptr srcDevice,
            size_t ByteCount)

    Symbol: cuMemcpyDtoA_v2 or, with per-thread default streams, cuMemcpyDtoA_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    ByteCount = _in.count(ByteCount, "ByteCount")
    status = _c.cuMemcpyDtoA(
        _in.handle(dstArray, "dstArray", _handles.CUarray),
        _in.uint64(dstOffset, "dstOffset"),
        _in.device(srcDevice, "srcDevice", ByteCount),
        _in.uint64(ByteCount, "ByteCount"),
    )
    if status:
        raise _library.error(status, "cuMemcpyDtoA")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.device, count=3, writable=True),
    _table.handle(_handles.CUarray),
    _table.number(ctypes.c_size_t),
    _table.count(ctypes.c_size_t),
))
def cuMemcpyAtoD(dstDevice, srcArray, srcOffset, ByteCount):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemcpyAtoD(CUdeviceptr dstDevice, CUarray srcArray, size_t srcOffset,
            size_t ByteCount)

    Symbol: cuMemcpyAtoD_v2 or, with per-thread default streams, cuMemcpyAtoD_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    ByteCount = _in.count(ByteCount, "ByteCount")
    status = _c.cuMemcpyAtoD(
        _in.device(dstDevice, "dstDevice", ByteCount, writable=True),
        _in.handle(srcArray, "srcArray", _handles.CUarray),
        _in.uint64(srcOffset, "srcOffset"),
        _in.uint64(ByteCount, "ByteCount"),
    )
    if status:
        raise _library.error(status, "cuMemcpyAtoD")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUarray),
    _table.number(ctypes.c_size_t),
    _table.memory(_in.readable, count=3),
    _table.count(ctypes.c_size_t),
))
def cuMemcpyHtoA(dstArray, dstOffset, srcHost, ByteCount):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemcpyHtoA(CUarray dstArray, size_t dstOffset, const void *srcHost,
            size_t ByteCount)

    Symbol: cuMemcpyHtoA_v2 or, with per-thread default streams, cuMemcpyHtoA_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    ByteCount = _in.count(ByteCount, "ByteCount")
    status = _c.cuMemcpyHtoA(
        _in.handle(dstArray, "dstArray", _handles.CUarray),
        _in.uint64(dstOffset, "dstOffset"),
        _in.readable(srcHost, "srcHost", ByteCount),
        _in.uint64(ByteCount, "ByteCount"),
    )
    if status:
        raise _library.error(status, "cuMemcpyHtoA")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.writable, count=3),
    _table.handle(_handles.CUarray),
    _table.number(ctypes.c_size_t),
    _table.count(ctypes.c_size_t),
))
def cuMemcpyAtoH(dstHost, srcArray, srcOffset, ByteCount):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemcpyAtoH(void *dstHost, CUarray srcArray, size_t srcOffset, size_t
            ByteCount)

    Symbol: cuMemcpyAtoH_v2 or, with per-thread default streams, cuMemcpyAtoH_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    ByteCount = _in.count(ByteCount, "ByteCount")
    status = _c.cuMemcpyAtoH(
        _in.writable(dstHost, "dstHost", ByteCount),
        _in.handle(srcArray, "srcArray", _handles.CUarray),
        _in.uint64(srcOffset, "srcOffset"),
        _in.uint64(ByteCount, "ByteCount"),
    )
    if status:
        raise _library.error(status, "cuMemcpyAtoH")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUarray),
    _table.number(ctypes.c_size_t),
    _table.handle(_handles.CUarray),
    _table.number(ctypes.c_size_t),
    _table.number(ctypes.c_size_t),
))
def cuMemcpyAtoA(dstArray, dstOffset, srcArray, srcOffset, ByteCount):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemcpyAtoA(CUarray dstArray, size_t dstOffset, CUarray srcArray, size_t
            srcOffset, size_t ByteCount)

    Symbol: cuMemcpyAtoA_v2 or, with per-thread default streams, cuMemcpyAtoA_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    status = _c.cuMemcpyAtoA(
        _in.handle(dstArray, "dstArray", _handles.CUarray),
        _in.uint64(dstOffset, "dstOffset"),
        _in.handle(srcArray, "srcArray", _handles.CUarray),
        _in.uint64(srcOffset, "srcOffset"),
        _in.uint64(ByteCount, "ByteCount"),
    )
    if status:
        raise _library.error(status, "cuMemcpyAtoA")


@_sped_up(lambda: _table.Call(_library, _table.struct(_api.CUDA_MEMCPY2D)))
def cuMemcpy2D(pCopy):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemcpy2D(const CUDA_MEMCPY2D *pCopy)

    Symbol: cuMemcpy2D_v2 or, with per-thread default streams, cuMemcpy2D_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    status = _c.cuMemcpy2D(_composite.reference(pCopy, "pCopy", _api.CUDA_MEMCPY2D))
    if status:
        raise _library.error(status, "cuMemcpy2D")


@_sped_up(lambda: _table.Call(_library, _table.struct(_api.CUDA_MEMCPY2D)))
def cuMemcpy2DUnaligned(pCopy):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemcpy2DUnaligned(const CUDA_MEMCPY2D *pCopy)

    Symbol: cuMemcpy2DUnaligned_v2 or, with per-thread default streams,
    cuMemcpy2DUnaligned_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    status = _c.cuMemcpy2DUnaligned(_composite.reference(pCopy, "pCopy", _api.CUDA_MEMCPY2D))
    if status:
        raise _library.error(status, "cuMemcpy2DUnaligned")


@_sped_up(lambda: _table.Call(_library, _table.struct(_api.CUDA_MEMCPY3D)))
def cuMemcpy3D(pCopy):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemcpy3D(const CUDA_MEMCPY3D *pCopy)

    Symbol: cuMemcpy3D_v2 or, with per-thread default streams, cuMemcpy3D_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    status = _c.cuMemcpy3D(_composite.reference(pCopy, "pCopy", _api.CUDA_MEMCPY3D))
    if status:
        raise _library.error(status, "cuMemcpy3D")


@_sped_up(lambda: _table.Call(_library, _table.struct(_api.CUDA_MEMCPY3D_PEER)))
def cuMemcpy3DPeer(pCopy):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemcpy3DPeer(const CUDA_MEMCPY3D_PEER *pCopy)

    Symbol: cuMemcpy3DPeer or, with per-thread default streams, cuMemcpy3DPeer_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    status = _c.cuMemcpy3DPeer(_composite.reference(pCopy, "pCopy", _api.CUDA_MEMCPY3D_PEER))
    if status:
        raise _library.error(status, "cuMemcpy3DPeer")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.unified, count=2, writable=True),
    _table.memory(_in.unified, count=2),
    _table.count(ctypes.c_size_t),
    _table.handle(_handles.CUstream),
))
def cuMemcpyAsync(dst, src, ByteCount, hStream):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_HANDLE

    C signature:
        CUresult cuMemcpyAsync(CUdeviceptr dst, CUdeviceptr src, size_t ByteCount, CUstream
            hStream)

    Symbol: cuMemcpyAsync or, with per-thread default streams, cuMemcpyAsync_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    ByteCount = _in.count(ByteCount, "ByteCount")
    status = _c.cuMemcpyAsync(
        _in.unified(dst, "dst", ByteCount, writable=True),
        _in.unified(src, "src", ByteCount),
        _in.uint64(ByteCount, "ByteCount"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cuMemcpyAsync")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.device, count=4, writable=True),
    _table.handle(_handles.CUcontext),
    _table.memory(_in.device, count=4),
    _table.handle(_handles.CUcontext),
    _table.count(ctypes.c_size_t),
    _table.handle(_handles.CUstream),
))
def cuMemcpyPeerAsync(dstDevice, dstContext, srcDevice, srcContext, ByteCount, hStream):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_HANDLE

    C signature:
        CUresult cuMemcpyPeerAsync(CUdeviceptr dstDevice, CUcontext dstContext, CUdeviceptr
            srcDevice, CUcontext srcContext, size_t ByteCount, CUstream hStream)

    Symbol: cuMemcpyPeerAsync or, with per-thread default streams, cuMemcpyPeerAsync_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    ByteCount = _in.count(ByteCount, "ByteCount")
    status = _c.cuMemcpyPeerAsync(
        _in.device(dstDevice, "dstDevice", ByteCount, writable=True),
        _in.handle(dstContext, "dstContext", _handles.CUcontext),
        _in.device(srcDevice, "srcDevice", ByteCount),
        _in.handle(srcContext, "srcContext", _handles.CUcontext),
        _in.uint64(ByteCount, "ByteCount"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cuMemcpyPeerAsync")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.device, count=2, writable=True),
    _table.memory(_in.readable, count=2),
    _table.count(ctypes.c_size_t),
    _table.handle(_handles.CUstream),
))
def cuMemcpyHtoDAsync(dstDevice, srcHost, ByteCount, hStream):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_HANDLE

    C signature:
        CUresult cuMemcpyHtoDAsync(CUdeviceptr dstDevice, const void *srcHost, size_t
            ByteCount, CUstream hStream)

    Symbol: cuMemcpyHtoDAsync_v2 or, with per-thread default streams, cuMemcpyHtoDAsync_v2_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    ByteCount = _in.count(ByteCount, "ByteCount")
    status = _c.cuMemcpyHtoDAsync(
        _in.device(dstDevice, "dstDevice", ByteCount, writable=True),
        _in.readable(srcHost, "srcHost", ByteCount),
        _in.uint64(ByteCount, "ByteCount"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cuMemcpyHtoDAsync")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.writable, count=2),
    _table.memory(_in.device, count=2),
    _table.count(ctypes.c_size_t),
    _table.handle(_handles.CUstream),
))
def cuMemcpyDtoHAsync(dstHost, srcDevice, ByteCount, hStream):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_HANDLE

    C signature:
        CUresult cuMemcpyDtoHAsync(void *dstHost, CUdeviceptr srcDevice, size_t ByteCount,
            CUstream hStream)

    Symbol: cuMemcpyDtoHAsync_v2 or, with per-thread default streams, cuMemcpyDtoHAsync_v2_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    ByteCount = _in.count(ByteCount, "ByteCount")
    status = _c.cuMemcpyDtoHAsync(
        _in.writable(dstHost, "dstHost", ByteCount),
        _in.device(srcDevice, "srcDevice", ByteCount),
        _in.uint64(ByteCount, "ByteCount"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cuMemcpyDtoHAsync")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.device, count=2, writable=True),
    _table.memory(_in.device, count=2),
    _table.count(ctypes.c_size_t),
    _table.handle(_handles.CUstream),
))
def cuMemcpyDtoDAsync(dstDevice, srcDevice, ByteCount, hStream):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_HANDLE

    C signature:
        CUresult cuMemcpyDtoDAsync(CUdeviceptr dstDevice, CUdeviceptr srcDevice, size_t
            ByteCount, CUstream hStream)

    Symbol: cuMemcpyDtoDAsync_v2 or, with per-thread default streams, cuMemcpyDtoDAsync_v2_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    ByteCount = _in.count(ByteCount, "ByteCount")
    status = _c.cuMemcpyDtoDAsync(
        _in.device(dstDevice, "dstDevice", ByteCount, writable=True),
        _in.device(srcDevice, "srcDevice", ByteCount),
        _in.uint64(ByteCount, "ByteCount"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cuMemcpyDtoDAsync")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUarray),
    _table.number(ctypes.c_size_t),
    _table.memory(_in.readable, count=3),
    _table.count(ctypes.c_size_t),
    _table.handle(_handles.CUstream),
))
def cuMemcpyHtoAAsync(dstArray, dstOffset, srcHost, ByteCount, hStream):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_HANDLE

    C signature:
        CUresult cuMemcpyHtoAAsync(CUarray dstArray, size_t dstOffset, const void *srcHost,
            size_t ByteCount, CUstream hStream)

    Symbol: cuMemcpyHtoAAsync_v2 or, with per-thread default streams, cuMemcpyHtoAAsync_v2_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    ByteCount = _in.count(ByteCount, "ByteCount")
    status = _c.cuMemcpyHtoAAsync(
        _in.handle(dstArray, "dstArray", _handles.CUarray),
        _in.uint64(dstOffset, "dstOffset"),
        _in.readable(srcHost, "srcHost", ByteCount),
        _in.uint64(ByteCount, "ByteCount"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cuMemcpyHtoAAsync")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.writable, count=3),
    _table.handle(_handles.CUarray),
    _table.number(ctypes.c_size_t),
    _table.count(ctypes.c_size_t),
    _table.handle(_handles.CUstream),
))
def cuMemcpyAtoHAsync(dstHost, srcArray, srcOffset, ByteCount, hStream):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_HANDLE

    C signature:
        CUresult cuMemcpyAtoHAsync(void *dstHost, CUarray srcArray, size_t srcOffset, size_t
            ByteCount, CUstream hStream)

    Symbol: cuMemcpyAtoHAsync_v2 or, with per-thread default streams, cuMemcpyAtoHAsync_v2_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    ByteCount = _in.count(ByteCount, "ByteCount")
    status = _c.cuMemcpyAtoHAsync(
        _in.writable(dstHost, "dstHost", ByteCount),
        _in.handle(srcArray, "srcArray", _handles.CUarray),
        _in.uint64(srcOffset, "srcOffset"),
        _in.uint64(ByteCount, "ByteCount"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cuMemcpyAtoHAsync")


@_sped_up(lambda: _table.Call(
    _library,
    _table.struct(_api.CUDA_MEMCPY2D),
    _table.handle(_handles.CUstream),
))
def cuMemcpy2DAsync(pCopy, hStream):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_HANDLE

    C signature:
        CUresult cuMemcpy2DAsync(const CUDA_MEMCPY2D *pCopy, CUstream hStream)

    Symbol: cuMemcpy2DAsync_v2 or, with per-thread default streams, cuMemcpy2DAsync_v2_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    status = _c.cuMemcpy2DAsync(
        _composite.reference(pCopy, "pCopy", _api.CUDA_MEMCPY2D),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cuMemcpy2DAsync")


@_sped_up(lambda: _table.Call(
    _library,
    _table.struct(_api.CUDA_MEMCPY3D),
    _table.handle(_handles.CUstream),
))
def cuMemcpy3DAsync(pCopy, hStream):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_HANDLE

    C signature:
        CUresult cuMemcpy3DAsync(const CUDA_MEMCPY3D *pCopy, CUstream hStream)

    Symbol: cuMemcpy3DAsync_v2 or, with per-thread default streams, cuMemcpy3DAsync_v2_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    status = _c.cuMemcpy3DAsync(
        _composite.reference(pCopy, "pCopy", _api.CUDA_MEMCPY3D),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cuMemcpy3DAsync")


@_sped_up(lambda: _table.Call(
    _library,
    _table.struct(_api.CUDA_MEMCPY3D_PEER),
    _table.handle(_handles.CUstream),
))
def cuMemcpy3DPeerAsync(pCopy, hStream):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemcpy3DPeerAsync(const CUDA_MEMCPY3D_PEER *pCopy, CUstream hStream)

    Symbol: cuMemcpy3DPeerAsync or, with per-thread default streams, cuMemcpy3DPeerAsync_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    status = _c.cuMemcpy3DPeerAsync(
        _composite.reference(pCopy, "pCopy", _api.CUDA_MEMCPY3D_PEER),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cuMemcpy3DPeerAsync")


def cuMemcpyBatchAsync(dsts, srcs, sizes, count, attrs, attrsIdxs, numAttrs, hStream):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemcpyBatchAsync(CUdeviceptr *dsts, CUdeviceptr *srcs, size_t *sizes,
            size_t count, CUmemcpyAttributes *attrs, size_t *attrsIdxs, size_t numAttrs,
            CUstream hStream)

    Symbol: cuMemcpyBatchAsync_v2 or, with per-thread default streams,
    cuMemcpyBatchAsync_v2_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    count = _in.count(count, "count")
    numAttrs = _in.count(numAttrs, "numAttrs")
    status = _c.cuMemcpyBatchAsync(
        _composite.blocks(dsts, "dsts", _handles.CUdeviceptr, count, sizes, writable=True),
        _composite.blocks(srcs, "srcs", _handles.CUdeviceptr, count, sizes),
        _composite.array(sizes, "sizes", ctypes.c_size_t, count),
        _in.uint64(count, "count"),
        _composite.array(attrs, "attrs", _api.CUmemcpyAttributes, numAttrs),
        _composite.array(attrsIdxs, "attrsIdxs", ctypes.c_size_t, numAttrs),
        _in.uint64(numAttrs, "numAttrs"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cuMemcpyBatchAsync")


def cuMemcpy3DBatchAsync(numOps, opList, flags, hStream):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemcpy3DBatchAsync(size_t numOps, CUDA_MEMCPY3D_BATCH_OP *opList,
            unsigned long long flags, CUstream hStream)

    Symbol: cuMemcpy3DBatchAsync_v2 or, with per-thread default streams,
    cuMemcpy3DBatchAsync_v2_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    numOps = _in.count(numOps, "numOps")
    status = _c.cuMemcpy3DBatchAsync(
        _in.uint64(numOps, "numOps"),
        _composite.array(opList, "opList", _api.CUDA_MEMCPY3D_BATCH_OP, numOps),
        _in.uint64(flags, "flags"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cuMemcpy3DBatchAsync")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.device, count=2, writable=True),
    _table.number(ctypes.c_ubyte),
    _table.count(ctypes.c_size_t),
))
def cuMemsetD8(dstDevice, uc, N):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemsetD8(CUdeviceptr dstDevice, unsigned char uc, size_t N)

    Symbol: cuMemsetD8_v2 or, with per-thread default streams, cuMemsetD8_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    N = _in.count(N, "N")
    status = _c.cuMemsetD8(
        _in.device(dstDevice, "dstDevice", N, writable=True),
        _in.uint8(uc, "uc"),
        _in.uint64(N, "N"),
    )
    if status:
        raise _library.error(status, "cuMemsetD8")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.device, count=2, times=2, writable=True),
    _table.number(ctypes.c_ushort),
    _table.count(ctypes.c_size_t),
))
def cuMemsetD16(dstDevice, us, N):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemsetD16(CUdeviceptr dstDevice, unsigned short us, size_t N)

    Symbol: cuMemsetD16_v2 or, with per-thread default streams, cuMemsetD16_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    N = _in.count(N, "N")
    status = _c.cuMemsetD16(
        _in.device(dstDevice, "dstDevice", N * 2, writable=True),
        _in.uint16(us, "us"),
        _in.uint64(N, "N"),
    )
    if status:
        raise _library.error(status, "cuMemsetD16")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.device, count=2, times=4, writable=True),
    _table.number(ctypes.c_uint),
    _table.count(ctypes.c_size_t),
))
def cuMemsetD32(dstDevice, ui, N):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemsetD32(CUdeviceptr dstDevice, unsigned int ui, size_t N)

    Symbol: cuMemsetD32_v2 or, with per-thread default streams, cuMemsetD32_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    N = _in.count(N, "N")
    status = _c.cuMemsetD32(
        _in.device(dstDevice, "dstDevice", N * 4, writable=True),
        _in.uint32(ui, "ui"),
        _in.uint64(N, "N"),
    )
    if status:
        raise _library.error(status, "cuMemsetD32")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.device, count=3, block=(4, 1), writable=True, strided=True),
    _table.count(ctypes.c_size_t),
    _table.number(ctypes.c_ubyte),
    _table.count(ctypes.c_size_t),
    _table.count(ctypes.c_size_t),
))
def cuMemsetD2D8(dstDevice, dstPitch, uc, Width, Height):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemsetD2D8(CUdeviceptr dstDevice, size_t dstPitch, unsigned char uc,
            size_t Width, size_t Height)

    Symbol: cuMemsetD2D8_v2 or, with per-thread default streams, cuMemsetD2D8_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    dstPitch = _in.count(dstPitch, "dstPitch")
    Width = _in.count(Width, "Width")
    Height = _in.count(Height, "Height")
    status = _c.cuMemsetD2D8(
        _in.device(dstDevice, "dstDevice", _in.block(Width, Height, dstPitch), writable=True, strided=True),
        _in.uint64(dstPitch, "dstPitch"),
        _in.uint8(uc, "uc"),
        _in.uint64(Width, "Width"),
        _in.uint64(Height, "Height"),
    )
    if status:
        raise _library.error(status, "cuMemsetD2D8")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.device, count=3, times=2, block=(4, 1), writable=True, strided=True),
    _table.count(ctypes.c_size_t),
    _table.number(ctypes.c_ushort),
    _table.count(ctypes.c_size_t),
    _table.count(ctypes.c_size_t),
))
def cuMemsetD2D16(dstDevice, dstPitch, us, Width, Height):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemsetD2D16(CUdeviceptr dstDevice, size_t dstPitch, unsigned short us,
            size_t Width, size_t Height)

    Symbol: cuMemsetD2D16_v2 or, with per-thread default streams, cuMemsetD2D16_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    dstPitch = _in.count(dstPitch, "dstPitch")
    Width = _in.count(Width, "Width")
    Height = _in.count(Height, "Height")
    status = _c.cuMemsetD2D16(
        _in.device(dstDevice, "dstDevice", _in.block(Width * 2, Height, dstPitch), writable=True, strided=True),
        _in.uint64(dstPitch, "dstPitch"),
        _in.uint16(us, "us"),
        _in.uint64(Width, "Width"),
        _in.uint64(Height, "Height"),
    )
    if status:
        raise _library.error(status, "cuMemsetD2D16")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.device, count=3, times=4, block=(4, 1), writable=True, strided=True),
    _table.count(ctypes.c_size_t),
    _table.number(ctypes.c_uint),
    _table.count(ctypes.c_size_t),
    _table.count(ctypes.c_size_t),
))
def cuMemsetD2D32(dstDevice, dstPitch, ui, Width, Height):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemsetD2D32(CUdeviceptr dstDevice, size_t dstPitch, unsigned int ui,
            size_t Width, size_t Height)

    Symbol: cuMemsetD2D32_v2 or, with per-thread default streams, cuMemsetD2D32_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    dstPitch = _in.count(dstPitch, "dstPitch")
    Width = _in.count(Width, "Width")
    Height = _in.count(Height, "Height")
    status = _c.cuMemsetD2D32(
        _in.device(dstDevice, "dstDevice", _in.block(Width * 4, Height, dstPitch), writable=True, strided=True),
        _in.uint64(dstPitch, "dstPitch"),
        _in.uint32(ui, "ui"),
        _in.uint64(Width, "Width"),
        _in.uint64(Height, "Height"),
    )
    if status:
        raise _library.error(status, "cuMemsetD2D32")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.device, count=2, writable=True),
    _table.number(ctypes.c_ubyte),
    _table.count(ctypes.c_size_t),
    _table.handle(_handles.CUstream),
))
def cuMemsetD8Async(dstDevice, uc, N, hStream):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemsetD8Async(CUdeviceptr dstDevice, unsigned char uc, size_t N, CUstream
            hStream)

    Symbol: cuMemsetD8Async or, with per-thread default streams, cuMemsetD8Async_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    N = _in.count(N, "N")
    status = _c.cuMemsetD8Async(
        _in.device(dstDevice, "dstDevice", N, writable=True),
        _in.uint8(uc, "uc"),
        _in.uint64(N, "N"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cuMemsetD8Async")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.device, count=2, times=2, writable=True),
    _table.number(ctypes.c_ushort),
    _table.count(ctypes.c_size_t),
    _table.handle(_handles.CUstream),
))
def cuMemsetD16Async(dstDevice, us, N, hStream):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemsetD16Async(CUdeviceptr dstDevice, unsigned short us, size_t N,
            CUstream hStream)

    Symbol: cuMemsetD16Async or, with per-thread default streams, cuMemsetD16Async_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    N = _in.count(N, "N")
    status = _c.cuMemsetD16Async(
        _in.device(dstDevice, "dstDevice", N * 2, writable=True),
        _in.uint16(us, "us"),
        _in.uint64(N, "N"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cuMemsetD16Async")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.device, count=2, times=4, writable=True),
    _table.number(ctypes.c_uint),
    _table.count(ctypes.c_size_t),
    _table.handle(_handles.CUstream),
))
def cuMemsetD32Async(dstDevice, ui, N, hStream):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemsetD32Async(CUdeviceptr dstDevice, unsigned int ui, size_t N, CUstream
            hStream)

    Symbol: cuMemsetD32Async or, with per-thread default streams, cuMemsetD32Async_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    N = _in.count(N, "N")
    status = _c.cuMemsetD32Async(
        _in.device(dstDevice, "dstDevice", N * 4, writable=True),
        _in.uint32(ui, "ui"),
        _in.uint64(N, "N"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cuMemsetD32Async")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.device, count=3, block=(4, 1), writable=True, strided=True),
    _table.count(ctypes.c_size_t),
    _table.number(ctypes.c_ubyte),
    _table.count(ctypes.c_size_t),
    _table.count(ctypes.c_size_t),
    _table.handle(_handles.CUstream),
))
def cuMemsetD2D8Async(dstDevice, dstPitch, uc, Width, Height, hStream):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemsetD2D8Async(CUdeviceptr dstDevice, size_t dstPitch, unsigned char uc,
            size_t Width, size_t Height, CUstream hStream)

    Symbol: cuMemsetD2D8Async or, with per-thread default streams, cuMemsetD2D8Async_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    dstPitch = _in.count(dstPitch, "dstPitch")
    Width = _in.count(Width, "Width")
    Height = _in.count(Height, "Height")
    status = _c.cuMemsetD2D8Async(
        _in.device(dstDevice, "dstDevice", _in.block(Width, Height, dstPitch), writable=True, strided=True),
        _in.uint64(dstPitch, "dstPitch"),
        _in.uint8(uc, "uc"),
        _in.uint64(Width, "Width"),
        _in.uint64(Height, "Height"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cuMemsetD2D8Async")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.device, count=3, times=2, block=(4, 1), writable=True, strided=True),
    _table.count(ctypes.c_size_t),
    _table.number(ctypes.c_ushort),
    _table.count(ctypes.c_size_t),
    _table.count(ctypes.c_size_t),
    _table.handle(_handles.CUstream),
))
def cuMemsetD2D16Async(dstDevice, dstPitch, us, Width, Height, hStream):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemsetD2D16Async(CUdeviceptr dstDevice, size_t dstPitch, unsigned short
            us, size_t Width, size_t Height, CUstream hStream)

    Symbol: cuMemsetD2D16Async or, with per-thread default streams, cuMemsetD2D16Async_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    dstPitch = _in.count(dstPitch, "dstPitch")
    Width = _in.count(Width, "Width")
    Height = _in.count(Height, "Height")
    status = _c.cuMemsetD2D16Async(
        _in.device(dstDevice, "dstDevice", _in.block(Width * 2, Height, dstPitch), writable=True, strided=True),
        _in.uint64(dstPitch, "dstPitch"),
        _in.uint16(us, "us"),
        _in.uint64(Width, "Width"),
        _in.uint64(Height, "Height"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cuMemsetD2D16Async")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.device, count=3, times=4, block=(4, 1), writable=True, strided=True),
    _table.count(ctypes.c_size_t),
    _table.number(ctypes.c_uint),
    _table.count(ctypes.c_size_t),
    _table.count(ctypes.c_size_t),
    _table.handle(_handles.CUstream),
))
def cuMemsetD2D32Async(dstDevice, dstPitch, ui, Width, Height, hStream):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMemsetD2D32Async(CUdeviceptr dstDevice, size_t dstPitch, unsigned int ui,
            size_t Width, size_t Height, CUstream hStream)

    Symbol: cuMemsetD2D32Async or, with per-thread default streams, cuMemsetD2D32Async_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    dstPitch = _in.count(dstPitch, "dstPitch")
    Width = _in.count(Width, "Width")
    Height = _in.count(Height, "Height")
    status = _c.cuMemsetD2D32Async(
        _in.device(dstDevice, "dstDevice", _in.block(Width * 4, Height, dstPitch), writable=True, strided=True),
        _in.uint64(dstPitch, "dstPitch"),
        _in.uint32(ui, "ui"),
        _in.uint64(Width, "Width"),
        _in.uint64(Height, "Height"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cuMemsetD2D32Async")


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUarray),
    _table.struct(_api.CUDA_ARRAY_DESCRIPTOR),
))
def cuArrayCreate(pAllocateArray):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_OUT_OF_MEMORY,
            CUDA_ERROR_UNKNOWN

    C signature:
        CUresult cuArrayCreate(CUarray *pHandle, const CUDA_ARRAY_DESCRIPTOR
            *pAllocateArray)

    Symbol: cuArrayCreate_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    pHandle = _in.null(_handles.CUarray)
    status = _c.cuArrayCreate(
        ctypes.byref(pHandle),
        _composite.reference(pAllocateArray, "pAllocateArray", _api.CUDA_ARRAY_DESCRIPTOR),
    )
    if status:
        raise _library.error(status, "cuArrayCreate")
    return pHandle


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.CUDA_ARRAY_DESCRIPTOR),
    _table.handle(_handles.CUarray),
))
def cuArrayGetDescriptor(hArray):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_HANDLE

    C signature:
        CUresult cuArrayGetDescriptor(CUDA_ARRAY_DESCRIPTOR *pArrayDescriptor, CUarray
            hArray)

    Symbol: cuArrayGetDescriptor_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    pArrayDescriptor = _api.CUDA_ARRAY_DESCRIPTOR()
    status = _c.cuArrayGetDescriptor(
        ctypes.byref(pArrayDescriptor),
        _in.handle(hArray, "hArray", _handles.CUarray),
    )
    if status:
        raise _library.error(status, "cuArrayGetDescriptor")
    return pArrayDescriptor


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.CUDA_ARRAY_SPARSE_PROPERTIES),
    _table.handle(_handles.CUarray),
))
def cuArrayGetSparseProperties(array):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuArrayGetSparseProperties(CUDA_ARRAY_SPARSE_PROPERTIES *sparseProperties,
            CUarray array)

    Symbol: cuArrayGetSparseProperties

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    sparseProperties = _api.CUDA_ARRAY_SPARSE_PROPERTIES()
    status = _c.cuArrayGetSparseProperties(
        ctypes.byref(sparseProperties),
        _in.handle(array, "array", _handles.CUarray),
    )
    if status:
        raise _library.error(status, "cuArrayGetSparseProperties")
    return sparseProperties


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.CUDA_ARRAY_SPARSE_PROPERTIES),
    _table.handle(_handles.CUmipmappedArray),
))
def cuMipmappedArrayGetSparseProperties(mipmap):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMipmappedArrayGetSparseProperties(CUDA_ARRAY_SPARSE_PROPERTIES
            *sparseProperties, CUmipmappedArray mipmap)

    Symbol: cuMipmappedArrayGetSparseProperties

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    sparseProperties = _api.CUDA_ARRAY_SPARSE_PROPERTIES()
    status = _c.cuMipmappedArrayGetSparseProperties(
        ctypes.byref(sparseProperties),
        _in.handle(mipmap, "mipmap", _handles.CUmipmappedArray),
    )
    if status:
        raise _library.error(status, "cuMipmappedArrayGetSparseProperties")
    return sparseProperties


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.CUDA_ARRAY_MEMORY_REQUIREMENTS),
    _table.handle(_handles.CUarray),
    _table.number(ctypes.c_int),
))
def cuArrayGetMemoryRequirements(array, device):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuArrayGetMemoryRequirements(CUDA_ARRAY_MEMORY_REQUIREMENTS
            *memoryRequirements, CUarray array, CUdevice device)

    Symbol: cuArrayGetMemoryRequirements

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    memoryRequirements = _api.CUDA_ARRAY_MEMORY_REQUIREMENTS()
    status = _c.cuArrayGetMemoryRequirements(
        ctypes.byref(memoryRequirements),
        _in.handle(array, "array", _handles.CUarray),
        _in.int32(device, "device"),
    )
    if status:
        raise _library.error(status, "cuArrayGetMemoryRequirements")
    return memoryRequirements


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.CUDA_ARRAY_MEMORY_REQUIREMENTS),
    _table.handle(_handles.CUmipmappedArray),
    _table.number(ctypes.c_int),
))
def cuMipmappedArrayGetMemoryRequirements(mipmap, device):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuMipmappedArrayGetMemoryRequirements(CUDA_ARRAY_MEMORY_REQUIREMENTS
            *memoryRequirements, CUmipmappedArray mipmap, CUdevice device)

    Symbol: cuMipmappedArrayGetMemoryRequirements

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    memoryRequirements = _api.CUDA_ARRAY_MEMORY_REQUIREMENTS()
    status = _c.cuMipmappedArrayGetMemoryRequirements(
        ctypes.byref(memoryRequirements),
        _in.handle(mipmap, "mipmap", _handles.CUmipmappedArray),
        _in.int32(device, "device"),
    )
    if status:
        raise _library.error(status, "cuMipmappedArrayGetMemoryRequirements")
    return memoryRequirements


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUarray),
    _table.handle(_handles.CUarray),
    _table.number(ctypes.c_uint),
))
def cuArrayGetPlane(hArray, planeIdx):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_HANDLE

    C signature:
        CUresult cuArrayGetPlane(CUarray *pPlaneArray, CUarray hArray, unsigned int
            planeIdx)

    Symbol: cuArrayGetPlane

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    pPlaneArray = _in.null(_handles.CUarray)
    status = _c.cuArrayGetPlane(
        ctypes.byref(pPlaneArray),
        _in.handle(hArray, "hArray", _handles.CUarray),
        _in.uint32(planeIdx, "planeIdx"),
    )
    if status:
        raise _library.error(status, "cuArrayGetPlane")
    return pPlaneArray


@_sped_up(lambda: _table.Call(_library, _table.handle(_handles.CUarray)))
def cuArrayDestroy(hArray):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_ARRAY_IS_MAPPED,
            CUDA_ERROR_CONTEXT_IS_DESTROYED

    C signature:
        CUresult cuArrayDestroy(CUarray hArray)

    Symbol: cuArrayDestroy

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    status = _c.cuArrayDestroy(_in.handle(hArray, "hArray", _handles.CUarray))
    if status:
        raise _library.error(status, "cuArrayDestroy")


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUarray),
    _table.struct(_api.CUDA_ARRAY3D_DESCRIPTOR),
))
def cuArray3DCreate(pAllocateArray):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_OUT_OF_MEMORY,
            CUDA_ERROR_UNKNOWN

    C signature:
        CUresult cuArray3DCreate(CUarray *pHandle, const CUDA_ARRAY3D_DESCRIPTOR
            *pAllocateArray)

    Symbol: cuArray3DCreate_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    pHandle = _in.null(_handles.CUarray)
    status = _c.cuArray3DCreate(
        ctypes.byref(pHandle),
        _composite.reference(pAllocateArray, "pAllocateArray", _api.CUDA_ARRAY3D_DESCRIPTOR),
    )
    if status:
        raise _library.error(status, "cuArray3DCreate")
    return pHandle


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.CUDA_ARRAY3D_DESCRIPTOR),
    _table.handle(_handles.CUarray),
))
def cuArray3DGetDescriptor(hArray):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_HANDLE,
            CUDA_ERROR_CONTEXT_IS_DESTROYED

    C signature:
        CUresult cuArray3DGetDescriptor(CUDA_ARRAY3D_DESCRIPTOR *pArrayDescriptor, CUarray
            hArray)

    Symbol: cuArray3DGetDescriptor_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    pArrayDescriptor = _api.CUDA_ARRAY3D_DESCRIPTOR()
    status = _c.cuArray3DGetDescriptor(
        ctypes.byref(pArrayDescriptor),
        _in.handle(hArray, "hArray", _handles.CUarray),
    )
    if status:
        raise _library.error(status, "cuArray3DGetDescriptor")
    return pArrayDescriptor


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUmipmappedArray),
    _table.struct(_api.CUDA_ARRAY3D_DESCRIPTOR),
    _table.number(ctypes.c_uint),
))
def cuMipmappedArrayCreate(pMipmappedArrayDesc, numMipmapLevels):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_OUT_OF_MEMORY,
            CUDA_ERROR_UNKNOWN

    C signature:
        CUresult cuMipmappedArrayCreate(CUmipmappedArray *pHandle, const
            CUDA_ARRAY3D_DESCRIPTOR *pMipmappedArrayDesc, unsigned int numMipmapLevels)

    Symbol: cuMipmappedArrayCreate

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    pHandle = _in.null(_handles.CUmipmappedArray)
    status = _c.cuMipmappedArrayCreate(
        ctypes.byref(pHandle),
        _composite.reference(pMipmappedArrayDesc, "pMipmappedArrayDesc", _api.CUDA_ARRAY3D_DESCRIPTOR),
        _in.uint32(numMipmapLevels, "numMipmapLevels"),
    )
    if status:
        raise _library.error(status, "cuMipmappedArrayCreate")
    return pHandle


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUarray),
    _table.handle(_handles.CUmipmappedArray),
    _table.number(ctypes.c_uint),
))
def cuMipmappedArrayGetLevel(hMipmappedArray, level):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_HANDLE

    C signature:
        CUresult cuMipmappedArrayGetLevel(CUarray *pLevelArray, CUmipmappedArray
            hMipmappedArray, unsigned int level)

    Symbol: cuMipmappedArrayGetLevel

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    pLevelArray = _in.null(_handles.CUarray)
    status = _c.cuMipmappedArrayGetLevel(
        ctypes.byref(pLevelArray),
        _in.handle(hMipmappedArray, "hMipmappedArray", _handles.CUmipmappedArray),
        _in.uint32(level, "level"),
    )
    if status:
        raise _library.error(status, "cuMipmappedArrayGetLevel")
    return pLevelArray


@_sped_up(lambda: _table.Call(_library, _table.handle(_handles.CUmipmappedArray)))
def cuMipmappedArrayDestroy(hMipmappedArray):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_ARRAY_IS_MAPPED,
            CUDA_ERROR_CONTEXT_IS_DESTROYED

    C signature:
        CUresult cuMipmappedArrayDestroy(CUmipmappedArray hMipmappedArray)

    Symbol: cuMipmappedArrayDestroy

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    status = _c.cuMipmappedArrayDestroy(
        _in.handle(hMipmappedArray, "hMipmappedArray", _handles.CUmipmappedArray),
    )
    if status:
        raise _library.error(status, "cuMipmappedArrayDestroy")


def _cuMemGetHandleForAddressRange_types():
    return {
        _api.CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD: ctypes.c_int,
    }


@_sped_up(lambda: _table.Call(
    _library,
    _table.variant(_cuMemGetHandleForAddressRange_types(), 3),
    _table.memory(_in.device, count=2),
    _table.count(ctypes.c_size_t),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_ulonglong),
))
def cuMemGetHandleForAddressRange(dptr, size, handleType, flags):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuMemGetHandleForAddressRange(void *handle, CUdeviceptr dptr, size_t size,
            CUmemRangeHandleType handleType, unsigned long long flags)

    Symbol: cuMemGetHandleForAddressRange

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    size = _in.count(size, "size")
    handle = _variants.cell("cuMemGetHandleForAddressRange", _cuMemGetHandleForAddressRange_types, handleType, "handleType")
    status = _c.cuMemGetHandleForAddressRange(
        handle,
        _in.device(dptr, "dptr", size),
        _in.uint64(size, "size"),
        _in.uint32(handleType, "handleType"),
        _in.uint64(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cuMemGetHandleForAddressRange")
    return handle.get()


def cuMemBatchDecompressAsync(paramsArray, count, flags, stream):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_HANDLE

    C signature:
        CUresult cuMemBatchDecompressAsync(CUmemDecompressParams *paramsArray, size_t count,
            unsigned int flags, size_t *errorIndex, CUstream stream)

    Symbol: cuMemBatchDecompressAsync or, with per-thread default streams,
    cuMemBatchDecompressAsync_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    count = _in.count(count, "count")
    errorIndex = ctypes.c_size_t()
    status = _c.cuMemBatchDecompressAsync(
        _composite.array(paramsArray, "paramsArray", _api.CUmemDecompressParams, count),
        _in.uint64(count, "count"),
        _in.uint32(flags, "flags"),
        ctypes.byref(errorIndex),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cuMemBatchDecompressAsync", errorIndex.value)
    return errorIndex.value
