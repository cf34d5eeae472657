# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Device Management."""

import ctypes

from .. import _handles
from .. import runtime as _api
from .._support import inputs as _in
from .._support import text as _text
from .._support.lazy import composites as _composite
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import CALLBACKS as _callbacks
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(_library))
def cudaDeviceReset():
    """C signature:
        cudaError_t cudaDeviceReset(void)

    Symbol: cudaDeviceReset

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    status = _c.cudaDeviceReset()
    if status:
        raise _library.error(status, "cudaDeviceReset")


@_sped_up(lambda: _table.Call(_library))
def cudaDeviceSynchronize():
    """C signature:
        cudaError_t cudaDeviceSynchronize(void)

    Symbol: cudaDeviceSynchronize

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    status = _c.cudaDeviceSynchronize()
    if status:
        raise _library.error(status, "cudaDeviceSynchronize")


@_sped_up(lambda: _table.Call(
    _library,
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_size_t),
))
def cudaDeviceSetLimit(limit, value):
    """Raises:
        CudaError: cudaErrorUnsupportedLimit, cudaErrorInvalidValue,
            cudaErrorMemoryAllocation

    C signature:
        cudaError_t cudaDeviceSetLimit(enum cudaLimit limit, size_t value)

    Symbol: cudaDeviceSetLimit

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    status = _c.cudaDeviceSetLimit(_in.uint32(limit, "limit"), _in.uint64(value, "value"))
    if status:
        raise _library.error(status, "cudaDeviceSetLimit")


@_sped_up(lambda: _table.Call(_library, _table.out(ctypes.c_size_t), _table.number(ctypes.c_uint)))
def cudaDeviceGetLimit(limit):
    """Raises:
        CudaError: cudaErrorUnsupportedLimit, cudaErrorInvalidValue

    C signature:
        cudaError_t cudaDeviceGetLimit(size_t *pValue, enum cudaLimit limit)

    Symbol: cudaDeviceGetLimit

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    pValue = ctypes.c_size_t()
    status = _c.cudaDeviceGetLimit(ctypes.byref(pValue), _in.uint32(limit, "limit"))
    if status:
        raise _library.error(status, "cudaDeviceGetLimit")
    return pValue.value


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_size_t),
    _table.struct(_api.cudaChannelFormatDesc),
    _table.number(ctypes.c_int),
))
def cudaDeviceGetTexture1DLinearMaxWidth(fmtDesc, device):
    """Raises:
        CudaError: cudaErrorUnsupportedLimit, cudaErrorInvalidValue

    C signature:
        cudaError_t cudaDeviceGetTexture1DLinearMaxWidth(size_t *maxWidthInElements, const
            struct cudaChannelFormatDesc *fmtDesc, int device)

    Symbol: cudaDeviceGetTexture1DLinearMaxWidth

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    maxWidthInElements = ctypes.c_size_t()
    status = _c.cudaDeviceGetTexture1DLinearMaxWidth(
        ctypes.byref(maxWidthInElements),
        _composite.reference(fmtDesc, "fmtDesc", _api.cudaChannelFormatDesc),
        _in.int32(device, "device"),
    )
    if status:
        raise _library.error(status, "cudaDeviceGetTexture1DLinearMaxWidth")
    return maxWidthInElements.value


@_sped_up(lambda: _table.Call(_library, _table.out(_api.cudaFuncCache)))
def cudaDeviceGetCacheConfig():
    """C signature:
        cudaError_t cudaDeviceGetCacheConfig(enum cudaFuncCache *pCacheConfig)

    Symbol: cudaDeviceGetCacheConfig

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    pCacheConfig = ctypes.c_uint()
    status = _c.cudaDeviceGetCacheConfig(ctypes.byref(pCacheConfig))
    if status:
        raise _library.error(status, "cudaDeviceGetCacheConfig")
    return _api.cudaFuncCache(pCacheConfig.value)


@_sped_up(lambda: _table.Call(_library, _table.out(ctypes.c_int), _table.out(ctypes.c_int)))
def cudaDeviceGetStreamPriorityRange():
    """C signature:
        cudaError_t cudaDeviceGetStreamPriorityRange(int *leastPriority, int
            *greatestPriority)

    Symbol: cudaDeviceGetStreamPriorityRange

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    leastPriority = ctypes.c_int()
    greatestPriority = ctypes.c_int()
    status = _c.cudaDeviceGetStreamPriorityRange(
        ctypes.byref(leastPriority),
        ctypes.byref(greatestPriority),
    )
    if status:
        raise _library.error(status, "cudaDeviceGetStreamPriorityRange")
    return (leastPriority.value, greatestPriority.value)


@_sped_up(lambda: _table.Call(_library, _table.number(ctypes.c_uint)))
def cudaDeviceSetCacheConfig(cacheConfig):
    """C signature:
        cudaError_t cudaDeviceSetCacheConfig(enum cudaFuncCache cacheConfig)

    Symbol: cudaDeviceSetCacheConfig

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    status = _c.cudaDeviceSetCacheConfig(_in.uint32(cacheConfig, "cacheConfig"))
    if status:
        raise _library.error(status, "cudaDeviceSetCacheConfig")


def cudaDeviceGetByPCIBusId(pciBusId):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidDevice

    C signature:
        cudaError_t cudaDeviceGetByPCIBusId(int *device, const char *pciBusId)

    Symbol: cudaDeviceGetByPCIBusId

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    device = ctypes.c_int()
    status = _c.cudaDeviceGetByPCIBusId(ctypes.byref(device), _in.string(pciBusId, "pciBusId"))
    if status:
        raise _library.error(status, "cudaDeviceGetByPCIBusId")
    return device.value


def cudaDeviceGetPCIBusId(len, device):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidDevice

    C signature:
        cudaError_t cudaDeviceGetPCIBusId(char *pciBusId, int len, int device)

    Symbol: cudaDeviceGetPCIBusId

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    len = _in.capacity(len, "len")
    pciBusId = ctypes.create_string_buffer(len + 1)
    status = _c.cudaDeviceGetPCIBusId(pciBusId, _in.int32(len, "len"), _in.int32(device, "device"))
    if status:
        raise _library.error(status, "cudaDeviceGetPCIBusId")
    return _text.decode(pciBusId.value)


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.cudaIpcEventHandle_t),
    _table.handle(_handles.CUevent),
))
def cudaIpcGetEventHandle(event):
    """Raises:
        CudaError: cudaErrorInvalidResourceHandle, cudaErrorMemoryAllocation,
            cudaErrorMapBufferObjectFailed, cudaErrorNotSupported, cudaErrorInvalidValue

    C signature:
        cudaError_t cudaIpcGetEventHandle(cudaIpcEventHandle_t *handle, cudaEvent_t event)

    Symbol: cudaIpcGetEventHandle

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    handle = _api.cudaIpcEventHandle_t()
    status = _c.cudaIpcGetEventHandle(
        ctypes.byref(handle),
        _in.handle(event, "event", _handles.CUevent),
    )
    if status:
        raise _library.error(status, "cudaIpcGetEventHandle")
    return handle


def cudaIpcOpenEventHandle(handle):
    """Raises:
        CudaError: cudaErrorMapBufferObjectFailed, cudaErrorNotSupported,
            cudaErrorInvalidValue, cudaErrorDeviceUninitialized

    C signature:
        cudaError_t cudaIpcOpenEventHandle(cudaEvent_t *event, cudaIpcEventHandle_t handle)

    Symbol: cudaIpcOpenEventHandle

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    event = _in.null(_handles.CUevent)
    status = _c.cudaIpcOpenEventHandle(
        ctypes.byref(event),
        _composite.by_value(handle, "handle", _api.cudaIpcEventHandle_t),
    )
    if status:
        raise _library.error(status, "cudaIpcOpenEventHandle")
    return event


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.cudaIpcMemHandle_t),
    _table.memory(_in.readable, strided=True),
))
def cudaIpcGetMemHandle(devPtr):
    """Raises:
        CudaError: cudaErrorMemoryAllocation, cudaErrorMapBufferObjectFailed,
            cudaErrorNotSupported, cudaErrorInvalidValue

    C signature:
        cudaError_t cudaIpcGetMemHandle(cudaIpcMemHandle_t *handle, void *devPtr)

    Symbol: cudaIpcGetMemHandle

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    handle = _api.cudaIpcMemHandle_t()
    status = _c.cudaIpcGetMemHandle(
        ctypes.byref(handle),
        _in.readable(devPtr, "devPtr", strided=True),
    )
    if status:
        raise _library.error(status, "cudaIpcGetMemHandle")
    return handle


def cudaIpcOpenMemHandle(handle, flags):
    """Raises:
        CudaError: cudaErrorMapBufferObjectFailed, cudaErrorInvalidResourceHandle,
            cudaErrorDeviceUninitialized, cudaErrorTooManyPeers, cudaErrorNotSupported,
            cudaErrorInvalidValue

    C signature:
        cudaError_t cudaIpcOpenMemHandle(void **devPtr, cudaIpcMemHandle_t handle, unsigned
            int flags)

    Symbol: cudaIpcOpenMemHandle

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    devPtr = ctypes.c_void_p()
    status = _c.cudaIpcOpenMemHandle(
        ctypes.byref(devPtr),
        _composite.by_value(handle, "handle", _api.cudaIpcMemHandle_t),
        _in.uint32(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cudaIpcOpenMemHandle")
    return _handles.Address(devPtr.value or 0)


@_sped_up(lambda: _table.Call(_library, _table.memory(_in.readable, strided=True)))
def cudaIpcCloseMemHandle(devPtr):
    """Raises:
        CudaError: cudaErrorMapBufferObjectFailed, cudaErrorNotSupported,
            cudaErrorInvalidValue

    C signature:
        cudaError_t cudaIpcCloseMemHandle(void *devPtr)

    Symbol: cudaIpcCloseMemHandle

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    status = _c.cudaIpcCloseMemHandle(_in.readable(devPtr, "devPtr", strided=True))
    if status:
        raise _library.error(status, "cudaIpcCloseMemHandle")


@_sped_up(lambda: _table.Call(_library, _table.number(ctypes.c_uint), _table.number(ctypes.c_uint)))
def cudaDeviceFlushGPUDirectRDMAWrites(target, scope):
    """Raises:
        CudaError: cudaErrorNotSupported

    C signature:
        cudaError_t cudaDeviceFlushGPUDirectRDMAWrites(enum
            cudaFlushGPUDirectRDMAWritesTarget target, enum cudaFlushGPUDirectRDMAWritesScope
            scope)

    Symbol: cudaDeviceFlushGPUDirectRDMAWrites

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    status = _c.cudaDeviceFlushGPUDirectRDMAWrites(
        _in.uint32(target, "target"),
        _in.uint32(scope, "scope"),
    )
    if status:
        raise _library.error(status, "cudaDeviceFlushGPUDirectRDMAWrites")


def cudaDeviceRegisterAsyncNotification(device, callbackFunc, userData):
    """Raises:
        CudaError: cudaErrorNotSupported, cudaErrorInvalidDevice, cudaErrorInvalidValue,
            cudaErrorNotPermitted, cudaErrorUnknown

    C signature:
        cudaError_t cudaDeviceRegisterAsyncNotification(int device, cudaAsyncCallback
            callbackFunc, void *userData, cudaAsyncCallbackHandle_t *callback)

    Symbol: cudaDeviceRegisterAsyncNotification

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    callback = _in.null(_handles.cudaAsyncCallbackHandle_t)
    status = _c.cudaDeviceRegisterAsyncNotification(
        _in.int32(device, "device"),
        _composite.callback(callbackFunc, "callbackFunc", _callbacks.cudaAsyncCallback),
        _in.anything(userData, "userData"),
        ctypes.byref(callback),
    )
    if status:
        raise _library.error(status, "cudaDeviceRegisterAsyncNotification")
    return callback


@_sped_up(lambda: _table.Call(
    _library,
    _table.number(ctypes.c_int),
    _table.handle(_handles.cudaAsyncCallbackHandle_t),
))
def cudaDeviceUnregisterAsyncNotification(device, callback):
    """Raises:
        CudaError: cudaErrorNotSupported, cudaErrorInvalidDevice, cudaErrorInvalidValue,
            cudaErrorNotPermitted, cudaErrorUnknown

    C signature:
        cudaError_t cudaDeviceUnregisterAsyncNotification(int device,
            cudaAsyncCallbackHandle_t callback)

    Symbol: cudaDeviceUnregisterAsyncNotification

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    status = _c.cudaDeviceUnregisterAsyncNotification(
        _in.int32(device, "device"),
        _in.handle(callback, "callback", _handles.cudaAsyncCallbackHandle_t),
    )
    if status:
        raise _library.error(status, "cudaDeviceUnregisterAsyncNotification")


@_sped_up(lambda: _table.Call(_library, _table.out(ctypes.c_int)))
def cudaGetDeviceCount():
    """C signature:
        cudaError_t cudaGetDeviceCount(int *count)

    Symbol: cudaGetDeviceCount

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    count = ctypes.c_int()
    status = _c.cudaGetDeviceCount(ctypes.byref(count))
    if status:
        raise _library.error(status, "cudaGetDeviceCount")
    return count.value


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.cudaDeviceProp),
    _table.number(ctypes.c_int),
))
def cudaGetDeviceProperties(device):
    """Raises:
        CudaError: cudaErrorInvalidDevice

    C signature:
        cudaError_t cudaGetDeviceProperties(struct cudaDeviceProp *prop, int device)

    Symbol: cudaGetDeviceProperties

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    prop = _api.cudaDeviceProp()
    status = _c.cudaGetDeviceProperties(ctypes.byref(prop), _in.int32(device, "device"))
    if status:
        raise _library.error(status, "cudaGetDeviceProperties")
    return prop


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_int),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_int),
))
def cudaDeviceGetAttribute(attr, device):
    """Raises:
        CudaError: cudaErrorInvalidDevice, cudaErrorInvalidValue

    C signature:
        cudaError_t cudaDeviceGetAttribute(int *value, enum cudaDeviceAttr attr, int device)

    Symbol: cudaDeviceGetAttribute

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    value = ctypes.c_int()
    status = _c.cudaDeviceGetAttribute(
        ctypes.byref(value),
        _in.uint32(attr, "attr"),
        _in.int32(device, "device"),
    )
    if status:
        raise _library.error(status, "cudaDeviceGetAttribute")
    return value.value


def cudaDeviceGetHostAtomicCapabilities(operations, count, device):
    """Raises:
        CudaError: cudaErrorInvalidDevice, cudaErrorInvalidValue

    C signature:
        cudaError_t cudaDeviceGetHostAtomicCapabilities(unsigned int *capabilities, const
            enum cudaAtomicOperation *operations, unsigned int count, int device)

    Symbol: cudaDeviceGetHostAtomicCapabilities

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    count = _in.capacity(count, "count")
    capabilities = _composite.room(ctypes.c_uint, count)
    status = _c.cudaDeviceGetHostAtomicCapabilities(
        capabilities,
        _composite.array(operations, "operations", _api.cudaAtomicOperation, count),
        _in.uint32(count, "count"),
        _in.int32(device, "device"),
    )
    if status:
        raise _library.error(status, "cudaDeviceGetHostAtomicCapabilities")
    return _composite.filled(capabilities)


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUmemoryPool),
    _table.number(ctypes.c_int),
))
def cudaDeviceGetDefaultMemPool(device):
    """Raises:
        CudaError: cudaErrorInvalidDevice, cudaErrorInvalidValue, cudaErrorNotSupported

    C signature:
        cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t *memPool, int device)

    Symbol: cudaDeviceGetDefaultMemPool

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    memPool = _in.null(_handles.CUmemoryPool)
    status = _c.cudaDeviceGetDefaultMemPool(ctypes.byref(memPool), _in.int32(device, "device"))
    if status:
        raise _library.error(status, "cudaDeviceGetDefaultMemPool")
    return memPool


@_sped_up(lambda: _table.Call(
    _library,
    _table.number(ctypes.c_int),
    _table.handle(_handles.CUmemoryPool),
))
def cudaDeviceSetMemPool(device, memPool):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidDevice, cudaErrorNotSupported

    C signature:
        cudaError_t cudaDeviceSetMemPool(int device, cudaMemPool_t memPool)

    Symbol: cudaDeviceSetMemPool

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    status = _c.cudaDeviceSetMemPool(
        _in.int32(device, "device"),
        _in.handle(memPool, "memPool", _handles.CUmemoryPool),
    )
    if status:
        raise _library.error(status, "cudaDeviceSetMemPool")


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUmemoryPool),
    _table.number(ctypes.c_int),
))
def cudaDeviceGetMemPool(device):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorNotSupported

    C signature:
        cudaError_t cudaDeviceGetMemPool(cudaMemPool_t *memPool, int device)

    Symbol: cudaDeviceGetMemPool

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    memPool = _in.null(_handles.CUmemoryPool)
    status = _c.cudaDeviceGetMemPool(ctypes.byref(memPool), _in.int32(device, "device"))
    if status:
        raise _library.error(status, "cudaDeviceGetMemPool")
    return memPool


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.writable),
    _table.number(ctypes.c_int),
    _table.number(ctypes.c_int),
))
def cudaDeviceGetNvSciSyncAttributes(nvSciSyncAttrList, device, flags):
    """C signature:
        cudaError_t cudaDeviceGetNvSciSyncAttributes(void *nvSciSyncAttrList, int device,
            int flags)

    Symbol: cudaDeviceGetNvSciSyncAttributes

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    status = _c.cudaDeviceGetNvSciSyncAttributes(
        _in.writable(nvSciSyncAttrList, "nvSciSyncAttrList"),
        _in.int32(device, "device"),
        _in.int32(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cudaDeviceGetNvSciSyncAttributes")


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_int),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_int),
    _table.number(ctypes.c_int),
))
def cudaDeviceGetP2PAttribute(attr, srcDevice, dstDevice):
    """Raises:
        CudaError: cudaErrorInvalidDevice, cudaErrorInvalidValue

    C signature:
        cudaError_t cudaDeviceGetP2PAttribute(int *value, enum cudaDeviceP2PAttr attr, int
            srcDevice, int dstDevice)

    Symbol: cudaDeviceGetP2PAttribute

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    value = ctypes.c_int()
    status = _c.cudaDeviceGetP2PAttribute(
        ctypes.byref(value),
        _in.uint32(attr, "attr"),
        _in.int32(srcDevice, "srcDevice"),
        _in.int32(dstDevice, "dstDevice"),
    )
    if status:
        raise _library.error(status, "cudaDeviceGetP2PAttribute")
    return value.value


def cudaDeviceGetP2PAtomicCapabilities(operations, count, srcDevice, dstDevice):
    """Raises:
        CudaError: cudaErrorInvalidDevice, cudaErrorInvalidValue

    C signature:
        cudaError_t cudaDeviceGetP2PAtomicCapabilities(unsigned int *capabilities, const
            enum cudaAtomicOperation *operations, unsigned int count, int srcDevice, int
            dstDevice)

    Symbol: cudaDeviceGetP2PAtomicCapabilities

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    count = _in.capacity(count, "count")
    capabilities = _composite.room(ctypes.c_uint, count)
    status = _c.cudaDeviceGetP2PAtomicCapabilities(
        capabilities,
        _composite.array(operations, "operations", _api.cudaAtomicOperation, count),
        _in.uint32(count, "count"),
        _in.int32(srcDevice, "srcDevice"),
        _in.int32(dstDevice, "dstDevice"),
    )
    if status:
        raise _library.error(status, "cudaDeviceGetP2PAtomicCapabilities")
    return _composite.filled(capabilities)


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_int),
    _table.struct(_api.cudaDeviceProp),
))
def cudaChooseDevice(prop):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaChooseDevice(int *device, const struct cudaDeviceProp *prop)

    Symbol: cudaChooseDevice

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    device = ctypes.c_int()
    status = _c.cudaChooseDevice(
        ctypes.byref(device),
        _composite.reference(prop, "prop", _api.cudaDeviceProp),
    )
    if status:
        raise _library.error(status, "cudaChooseDevice")
    return device.value


@_sped_up(lambda: _table.Call(
    _library,
    _table.number(ctypes.c_int),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_uint),
))
def cudaInitDevice(device, deviceFlags, flags):
    """Raises:
        CudaError: cudaErrorInvalidDevice

    C signature:
        cudaError_t cudaInitDevice(int device, unsigned int deviceFlags, unsigned int flags)

    Symbol: cudaInitDevice

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    status = _c.cudaInitDevice(
        _in.int32(device, "device"),
        _in.uint32(deviceFlags, "deviceFlags"),
        _in.uint32(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cudaInitDevice")


@_sped_up(lambda: _table.Call(_library, _table.number(ctypes.c_int)))
def cudaSetDevice(device):
    """Raises:
        CudaError: cudaErrorInvalidDevice, cudaErrorDeviceUnavailable

    C signature:
        cudaError_t cudaSetDevice(int device)

    Symbol: cudaSetDevice

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    status = _c.cudaSetDevice(_in.int32(device, "device"))
    if status:
        raise _library.error(status, "cudaSetDevice")


@_sped_up(lambda: _table.Call(_library, _table.out(ctypes.c_int)))
def cudaGetDevice():
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorDeviceUnavailable

    C signature:
        cudaError_t cudaGetDevice(int *device)

    Symbol: cudaGetDevice

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    device = ctypes.c_int()
    status = _c.cudaGetDevice(ctypes.byref(device))
    if status:
        raise _library.error(status, "cudaGetDevice")
    return device.value


def cudaSetValidDevices(device_arr, len):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidDevice

    C signature:
        cudaError_t cudaSetValidDevices(int *device_arr, int len)

    Symbol: cudaSetValidDevices

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    len = _in.count(len, "len")
    status = _c.cudaSetValidDevices(
        _composite.array(device_arr, "device_arr", ctypes.c_int, len),
        _in.int32(len, "len"),
    )
    if status:
        raise _library.error(status, "cudaSetValidDevices")


@_sped_up(lambda: _table.Call(_library, _table.number(ctypes.c_uint)))
def cudaSetDeviceFlags(flags):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaSetDeviceFlags(unsigned int flags)

    Symbol: cudaSetDeviceFlags

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    status = _c.cudaSetDeviceFlags(_in.uint32(flags, "flags"))
    if status:
        raise _library.error(status, "cudaSetDeviceFlags")


@_sped_up(lambda: _table.Call(_library, _table.out(ctypes.c_uint)))
def cudaGetDeviceFlags():
    """Raises:
        CudaError: cudaErrorInvalidDevice

    C signature:
        cudaError_t cudaGetDeviceFlags(unsigned int *flags)

    Symbol: cudaGetDeviceFlags

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    flags = ctypes.c_uint()
    status = _c.cudaGetDeviceFlags(ctypes.byref(flags))
    if status:
        raise _library.error(status, "cudaGetDeviceFlags")
    return flags.value
