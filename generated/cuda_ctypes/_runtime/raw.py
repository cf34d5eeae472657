# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""CUDA Runtime API, as C declares it: every argument is passed, and the status returned."""

import ctypes

from .. import _handles
from .. import runtime as _api
from .._support import inputs as _in
from .._support.lazy import composites as _composite
from .._support.lazy import kernel as _kernel
from ._library import CALLBACKS as _callbacks
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


def cudaDeviceReset():
    """C signature:
        cudaError_t cudaDeviceReset(void)

    Symbol: cudaDeviceReset

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaDeviceReset()
    return _api.cudaError_t(result)


def cudaDeviceSynchronize():
    """C signature:
        cudaError_t cudaDeviceSynchronize(void)

    Symbol: cudaDeviceSynchronize

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaDeviceSynchronize()
    return _api.cudaError_t(result)


def cudaDeviceSetLimit(limit, value):
    """C signature:
        cudaError_t cudaDeviceSetLimit(enum cudaLimit limit, size_t value)

    Symbol: cudaDeviceSetLimit

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaDeviceSetLimit(_in.uint32(limit, "limit"), _in.uint64(value, "value"))
    return _api.cudaError_t(result)


def cudaDeviceGetLimit(pValue, limit):
    """C signature:
        cudaError_t cudaDeviceGetLimit(size_t *pValue, enum cudaLimit limit)

    Symbol: cudaDeviceGetLimit

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaDeviceGetLimit(
        _in.pointer(pValue, "pValue", ctypes.c_size_t, 1, writable=True),
        _in.uint32(limit, "limit"),
    )
    return _api.cudaError_t(result)


def cudaDeviceGetTexture1DLinearMaxWidth(maxWidthInElements, fmtDesc, device):
    """C signature:
        cudaError_t cudaDeviceGetTexture1DLinearMaxWidth(size_t *maxWidthInElements, const
            struct cudaChannelFormatDesc *fmtDesc, int device)

    Symbol: cudaDeviceGetTexture1DLinearMaxWidth

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaDeviceGetTexture1DLinearMaxWidth(
        _in.pointer(maxWidthInElements, "maxWidthInElements", ctypes.c_size_t, 1, writable=True),
        _in.pointer(fmtDesc, "fmtDesc", _api.cudaChannelFormatDesc, 1),
        _in.int32(device, "device"),
    )
    return _api.cudaError_t(result)


def cudaDeviceGetCacheConfig(pCacheConfig):
    """C signature:
        cudaError_t cudaDeviceGetCacheConfig(enum cudaFuncCache *pCacheConfig)

    Symbol: cudaDeviceGetCacheConfig

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaDeviceGetCacheConfig(
        _in.pointer(pCacheConfig, "pCacheConfig", ctypes.c_uint, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaDeviceGetStreamPriorityRange(leastPriority, greatestPriority):
    """C signature:
        cudaError_t cudaDeviceGetStreamPriorityRange(int *leastPriority, int
            *greatestPriority)

    Symbol: cudaDeviceGetStreamPriorityRange

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaDeviceGetStreamPriorityRange(
        _in.pointer(leastPriority, "leastPriority", ctypes.c_int, 1, writable=True),
        _in.pointer(greatestPriority, "greatestPriority", ctypes.c_int, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaDeviceSetCacheConfig(cacheConfig):
    """C signature:
        cudaError_t cudaDeviceSetCacheConfig(enum cudaFuncCache cacheConfig)

    Symbol: cudaDeviceSetCacheConfig

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaDeviceSetCacheConfig(_in.uint32(cacheConfig, "cacheConfig"))
    return _api.cudaError_t(result)


def cudaDeviceGetByPCIBusId(device, pciBusId):
    """C signature:
        cudaError_t cudaDeviceGetByPCIBusId(int *device, const char *pciBusId)

    Symbol: cudaDeviceGetByPCIBusId

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaDeviceGetByPCIBusId(
        _in.pointer(device, "device", ctypes.c_int, 1, writable=True),
        _in.image(pciBusId, "pciBusId"),
    )
    return _api.cudaError_t(result)


def cudaDeviceGetPCIBusId(pciBusId, len, device):
    """C signature:
        cudaError_t cudaDeviceGetPCIBusId(char *pciBusId, int len, int device)

    Symbol: cudaDeviceGetPCIBusId

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaDeviceGetPCIBusId(
        _in.writable(pciBusId, "pciBusId"),
        _in.int32(len, "len"),
        _in.int32(device, "device"),
    )
    return _api.cudaError_t(result)


def cudaIpcGetEventHandle(handle, event):
    """C signature:
        cudaError_t cudaIpcGetEventHandle(cudaIpcEventHandle_t *handle, cudaEvent_t event)

    Symbol: cudaIpcGetEventHandle

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaIpcGetEventHandle(
        _in.pointer(handle, "handle", _api.cudaIpcEventHandle_t, 1, writable=True),
        _in.handle(event, "event", _handles.CUevent),
    )
    return _api.cudaError_t(result)


def cudaIpcOpenEventHandle(event, handle):
    """C signature:
        cudaError_t cudaIpcOpenEventHandle(cudaEvent_t *event, cudaIpcEventHandle_t handle)

    Symbol: cudaIpcOpenEventHandle

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaIpcOpenEventHandle(
        _in.pointer(event, "event", _handles.CUevent, 1, writable=True),
        _composite.by_value(handle, "handle", _api.cudaIpcEventHandle_t),
    )
    return _api.cudaError_t(result)


def cudaIpcGetMemHandle(handle, devPtr):
    """C signature:
        cudaError_t cudaIpcGetMemHandle(cudaIpcMemHandle_t *handle, void *devPtr)

    Symbol: cudaIpcGetMemHandle

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaIpcGetMemHandle(
        _in.pointer(handle, "handle", _api.cudaIpcMemHandle_t, 1, writable=True),
        _in.readable(devPtr, "devPtr", strided=True),
    )
    return _api.cudaError_t(result)


def cudaIpcOpenMemHandle(devPtr, handle, flags):
    """C signature:
        cudaError_t cudaIpcOpenMemHandle(void **devPtr, cudaIpcMemHandle_t handle, unsigned
            int flags)

    Symbol: cudaIpcOpenMemHandle

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaIpcOpenMemHandle(
        _in.pointer(devPtr, "devPtr", ctypes.c_void_p, 1, writable=True),
        _composite.by_value(handle, "handle", _api.cudaIpcMemHandle_t),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaIpcCloseMemHandle(devPtr):
    """C signature:
        cudaError_t cudaIpcCloseMemHandle(void *devPtr)

    Symbol: cudaIpcCloseMemHandle

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaIpcCloseMemHandle(_in.readable(devPtr, "devPtr", strided=True))
    return _api.cudaError_t(result)


def cudaDeviceFlushGPUDirectRDMAWrites(target, scope):
    """C signature:
        cudaError_t cudaDeviceFlushGPUDirectRDMAWrites(enum
            cudaFlushGPUDirectRDMAWritesTarget target, enum cudaFlushGPUDirectRDMAWritesScope
            scope)

    Symbol: cudaDeviceFlushGPUDirectRDMAWrites

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaDeviceFlushGPUDirectRDMAWrites(
        _in.uint32(target, "target"),
        _in.uint32(scope, "scope"),
    )
    return _api.cudaError_t(result)


def cudaDeviceRegisterAsyncNotification(device, callbackFunc, userData, callback):
    """C signature:
        cudaError_t cudaDeviceRegisterAsyncNotification(int device, cudaAsyncCallback
            callbackFunc, void *userData, cudaAsyncCallbackHandle_t *callback)

    Symbol: cudaDeviceRegisterAsyncNotification

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaDeviceRegisterAsyncNotification(
        _in.int32(device, "device"),
        _composite.callback(callbackFunc, "callbackFunc", _callbacks.cudaAsyncCallback),
        _in.anything(userData, "userData"),
        _in.pointer(callback, "callback", _handles.cudaAsyncCallbackHandle_t, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaDeviceUnregisterAsyncNotification(device, callback):
    """C signature:
        cudaError_t cudaDeviceUnregisterAsyncNotification(int device,
            cudaAsyncCallbackHandle_t callback)

    Symbol: cudaDeviceUnregisterAsyncNotification

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaDeviceUnregisterAsyncNotification(
        _in.int32(device, "device"),
        _in.handle(callback, "callback", _handles.cudaAsyncCallbackHandle_t),
    )
    return _api.cudaError_t(result)


def cudaDeviceGetSharedMemConfig(pConfig):
    """C signature:
        cudaError_t cudaDeviceGetSharedMemConfig(enum cudaSharedMemConfig *pConfig)

    Symbol: cudaDeviceGetSharedMemConfig

    Group: Device Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE__DEPRECATED.html
    """
    result = _c.cudaDeviceGetSharedMemConfig(
        _in.pointer(pConfig, "pConfig", ctypes.c_uint, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaDeviceSetSharedMemConfig(config):
    """C signature:
        cudaError_t cudaDeviceSetSharedMemConfig(enum cudaSharedMemConfig config)

    Symbol: cudaDeviceSetSharedMemConfig

    Group: Device Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE__DEPRECATED.html
    """
    result = _c.cudaDeviceSetSharedMemConfig(_in.uint32(config, "config"))
    return _api.cudaError_t(result)


def cudaGetLastError():
    """C signature:
        cudaError_t cudaGetLastError(void)

    Symbol: cudaGetLastError

    Group: Error Handling
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__ERROR.html
    """
    result = _c.cudaGetLastError()
    return _api.cudaError_t(result)


def cudaPeekAtLastError():
    """C signature:
        cudaError_t cudaPeekAtLastError(void)

    Symbol: cudaPeekAtLastError

    Group: Error Handling
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__ERROR.html
    """
    result = _c.cudaPeekAtLastError()
    return _api.cudaError_t(result)


def cudaGetErrorName(error):
    """C signature:
        const char *cudaGetErrorName(cudaError_t error)

    Symbol: cudaGetErrorName

    Group: Error Handling
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__ERROR.html
    """
    result = _c.cudaGetErrorName(_in.uint32(error, "error"))
    return result


def cudaGetErrorString(error):
    """C signature:
        const char *cudaGetErrorString(cudaError_t error)

    Symbol: cudaGetErrorString

    Group: Error Handling
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__ERROR.html
    """
    result = _c.cudaGetErrorString(_in.uint32(error, "error"))
    return result


def cudaGetDeviceCount(count):
    """C signature:
        cudaError_t cudaGetDeviceCount(int *count)

    Symbol: cudaGetDeviceCount

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaGetDeviceCount(_in.pointer(count, "count", ctypes.c_int, 1, writable=True))
    return _api.cudaError_t(result)


def cudaGetDeviceProperties(prop, device):
    """C signature:
        cudaError_t cudaGetDeviceProperties(struct cudaDeviceProp *prop, int device)

    Symbol: cudaGetDeviceProperties

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaGetDeviceProperties(
        _in.pointer(prop, "prop", _api.cudaDeviceProp, 1, writable=True),
        _in.int32(device, "device"),
    )
    return _api.cudaError_t(result)


def cudaDeviceGetAttribute(value, attr, device):
    """C signature:
        cudaError_t cudaDeviceGetAttribute(int *value, enum cudaDeviceAttr attr, int device)

    Symbol: cudaDeviceGetAttribute

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaDeviceGetAttribute(
        _in.pointer(value, "value", ctypes.c_int, 1, writable=True),
        _in.uint32(attr, "attr"),
        _in.int32(device, "device"),
    )
    return _api.cudaError_t(result)


def cudaDeviceGetHostAtomicCapabilities(capabilities, operations, count, device):
    """C signature:
        cudaError_t cudaDeviceGetHostAtomicCapabilities(unsigned int *capabilities, const
            enum cudaAtomicOperation *operations, unsigned int count, int device)

    Symbol: cudaDeviceGetHostAtomicCapabilities

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaDeviceGetHostAtomicCapabilities(
        _in.pointer(capabilities, "capabilities", ctypes.c_uint, writable=True),
        _in.pointer(operations, "operations", ctypes.c_uint),
        _in.uint32(count, "count"),
        _in.int32(device, "device"),
    )
    return _api.cudaError_t(result)


def cudaDeviceGetDefaultMemPool(memPool, device):
    """C signature:
        cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t *memPool, int device)

    Symbol: cudaDeviceGetDefaultMemPool

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaDeviceGetDefaultMemPool(
        _in.pointer(memPool, "memPool", _handles.CUmemoryPool, 1, writable=True),
        _in.int32(device, "device"),
    )
    return _api.cudaError_t(result)


def cudaDeviceSetMemPool(device, memPool):
    """C signature:
        cudaError_t cudaDeviceSetMemPool(int device, cudaMemPool_t memPool)

    Symbol: cudaDeviceSetMemPool

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaDeviceSetMemPool(
        _in.int32(device, "device"),
        _in.handle(memPool, "memPool", _handles.CUmemoryPool),
    )
    return _api.cudaError_t(result)


def cudaDeviceGetMemPool(memPool, device):
    """C signature:
        cudaError_t cudaDeviceGetMemPool(cudaMemPool_t *memPool, int device)

    Symbol: cudaDeviceGetMemPool

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaDeviceGetMemPool(
        _in.pointer(memPool, "memPool", _handles.CUmemoryPool, 1, writable=True),
        _in.int32(device, "device"),
    )
    return _api.cudaError_t(result)


def cudaDeviceGetNvSciSyncAttributes(nvSciSyncAttrList, device, flags):
    """C signature:
        cudaError_t cudaDeviceGetNvSciSyncAttributes(void *nvSciSyncAttrList, int device,
            int flags)

    Symbol: cudaDeviceGetNvSciSyncAttributes

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaDeviceGetNvSciSyncAttributes(
        _in.writable(nvSciSyncAttrList, "nvSciSyncAttrList"),
        _in.int32(device, "device"),
        _in.int32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaDeviceGetP2PAttribute(value, attr, srcDevice, dstDevice):
    """C signature:
        cudaError_t cudaDeviceGetP2PAttribute(int *value, enum cudaDeviceP2PAttr attr, int
            srcDevice, int dstDevice)

    Symbol: cudaDeviceGetP2PAttribute

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaDeviceGetP2PAttribute(
        _in.pointer(value, "value", ctypes.c_int, 1, writable=True),
        _in.uint32(attr, "attr"),
        _in.int32(srcDevice, "srcDevice"),
        _in.int32(dstDevice, "dstDevice"),
    )
    return _api.cudaError_t(result)


def cudaDeviceGetP2PAtomicCapabilities(capabilities, operations, count, srcDevice, dstDevice):
    """C signature:
        cudaError_t cudaDeviceGetP2PAtomicCapabilities(unsigned int *capabilities, const
            enum cudaAtomicOperation *operations, unsigned int count, int srcDevice, int
            dstDevice)

    Symbol: cudaDeviceGetP2PAtomicCapabilities

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaDeviceGetP2PAtomicCapabilities(
        _in.pointer(capabilities, "capabilities", ctypes.c_uint, writable=True),
        _in.pointer(operations, "operations", ctypes.c_uint),
        _in.uint32(count, "count"),
        _in.int32(srcDevice, "srcDevice"),
        _in.int32(dstDevice, "dstDevice"),
    )
    return _api.cudaError_t(result)


def cudaChooseDevice(device, prop):
    """C signature:
        cudaError_t cudaChooseDevice(int *device, const struct cudaDeviceProp *prop)

    Symbol: cudaChooseDevice

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaChooseDevice(
        _in.pointer(device, "device", ctypes.c_int, 1, writable=True),
        _in.pointer(prop, "prop", _api.cudaDeviceProp, 1),
    )
    return _api.cudaError_t(result)


def cudaInitDevice(device, deviceFlags, flags):
    """C signature:
        cudaError_t cudaInitDevice(int device, unsigned int deviceFlags, unsigned int flags)

    Symbol: cudaInitDevice

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaInitDevice(
        _in.int32(device, "device"),
        _in.uint32(deviceFlags, "deviceFlags"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaSetDevice(device):
    """C signature:
        cudaError_t cudaSetDevice(int device)

    Symbol: cudaSetDevice

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaSetDevice(_in.int32(device, "device"))
    return _api.cudaError_t(result)


def cudaGetDevice(device):
    """C signature:
        cudaError_t cudaGetDevice(int *device)

    Symbol: cudaGetDevice

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaGetDevice(_in.pointer(device, "device", ctypes.c_int, 1, writable=True))
    return _api.cudaError_t(result)


def cudaSetValidDevices(device_arr, len):
    """C signature:
        cudaError_t cudaSetValidDevices(int *device_arr, int len)

    Symbol: cudaSetValidDevices

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaSetValidDevices(
        _in.pointer(device_arr, "device_arr", ctypes.c_int, writable=True),
        _in.int32(len, "len"),
    )
    return _api.cudaError_t(result)


def cudaSetDeviceFlags(flags):
    """C signature:
        cudaError_t cudaSetDeviceFlags(unsigned int flags)

    Symbol: cudaSetDeviceFlags

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaSetDeviceFlags(_in.uint32(flags, "flags"))
    return _api.cudaError_t(result)


def cudaGetDeviceFlags(flags):
    """C signature:
        cudaError_t cudaGetDeviceFlags(unsigned int *flags)

    Symbol: cudaGetDeviceFlags

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DEVICE.html
    """
    result = _c.cudaGetDeviceFlags(_in.pointer(flags, "flags", ctypes.c_uint, 1, writable=True))
    return _api.cudaError_t(result)


def cudaStreamCreate(pStream):
    """C signature:
        cudaError_t cudaStreamCreate(cudaStream_t *pStream)

    Symbol: cudaStreamCreate

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    result = _c.cudaStreamCreate(
        _in.pointer(pStream, "pStream", _handles.CUstream, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaStreamCreateWithFlags(pStream, flags):
    """C signature:
        cudaError_t cudaStreamCreateWithFlags(cudaStream_t *pStream, unsigned int flags)

    Symbol: cudaStreamCreateWithFlags

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    result = _c.cudaStreamCreateWithFlags(
        _in.pointer(pStream, "pStream", _handles.CUstream, 1, writable=True),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaStreamCreateWithPriority(pStream, flags, priority):
    """C signature:
        cudaError_t cudaStreamCreateWithPriority(cudaStream_t *pStream, unsigned int flags,
            int priority)

    Symbol: cudaStreamCreateWithPriority

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    result = _c.cudaStreamCreateWithPriority(
        _in.pointer(pStream, "pStream", _handles.CUstream, 1, writable=True),
        _in.uint32(flags, "flags"),
        _in.int32(priority, "priority"),
    )
    return _api.cudaError_t(result)


def cudaStreamGetPriority(hStream, priority):
    """C signature:
        cudaError_t cudaStreamGetPriority(cudaStream_t hStream, int *priority)

    Symbol: cudaStreamGetPriority or, with per-thread default streams,
    cudaStreamGetPriority_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    result = _c.cudaStreamGetPriority(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.pointer(priority, "priority", ctypes.c_int, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaStreamGetFlags(hStream, flags):
    """C signature:
        cudaError_t cudaStreamGetFlags(cudaStream_t hStream, unsigned int *flags)

    Symbol: cudaStreamGetFlags or, with per-thread default streams, cudaStreamGetFlags_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    result = _c.cudaStreamGetFlags(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.pointer(flags, "flags", ctypes.c_uint, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaStreamGetId(hStream, streamId):
    """C signature:
        cudaError_t cudaStreamGetId(cudaStream_t hStream, unsigned long long *streamId)

    Symbol: cudaStreamGetId or, with per-thread default streams, cudaStreamGetId_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    result = _c.cudaStreamGetId(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.pointer(streamId, "streamId", ctypes.c_ulonglong, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaStreamGetDevice(hStream, device):
    """C signature:
        cudaError_t cudaStreamGetDevice(cudaStream_t hStream, int *device)

    Symbol: cudaStreamGetDevice or, with per-thread default streams, cudaStreamGetDevice_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    result = _c.cudaStreamGetDevice(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.pointer(device, "device", ctypes.c_int, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaCtxResetPersistingL2Cache():
    """C signature:
        cudaError_t cudaCtxResetPersistingL2Cache(void)

    Symbol: cudaCtxResetPersistingL2Cache

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    result = _c.cudaCtxResetPersistingL2Cache()
    return _api.cudaError_t(result)


def cudaStreamCopyAttributes(dst, src):
    """C signature:
        cudaError_t cudaStreamCopyAttributes(cudaStream_t dst, cudaStream_t src)

    Symbol: cudaStreamCopyAttributes or, with per-thread default streams,
    cudaStreamCopyAttributes_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    result = _c.cudaStreamCopyAttributes(
        _in.handle(dst, "dst", _handles.CUstream),
        _in.handle(src, "src", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaStreamGetAttribute(hStream, attr, value_out):
    """C signature:
        cudaError_t cudaStreamGetAttribute(cudaStream_t hStream, cudaLaunchAttributeID attr,
            cudaLaunchAttributeValue *value_out)

    Symbol: cudaStreamGetAttribute or, with per-thread default streams,
    cudaStreamGetAttribute_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    result = _c.cudaStreamGetAttribute(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.uint32(attr, "attr"),
        _in.pointer(value_out, "value_out", _api.cudaLaunchAttributeValue, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaStreamSetAttribute(hStream, attr, value):
    """C signature:
        cudaError_t cudaStreamSetAttribute(cudaStream_t hStream, cudaLaunchAttributeID attr,
            const cudaLaunchAttributeValue *value)

    Symbol: cudaStreamSetAttribute or, with per-thread default streams,
    cudaStreamSetAttribute_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    result = _c.cudaStreamSetAttribute(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.uint32(attr, "attr"),
        _in.pointer(value, "value", _api.cudaLaunchAttributeValue, 1),
    )
    return _api.cudaError_t(result)


def cudaStreamDestroy(stream):
    """C signature:
        cudaError_t cudaStreamDestroy(cudaStream_t stream)

    Symbol: cudaStreamDestroy

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    result = _c.cudaStreamDestroy(_in.handle(stream, "stream", _handles.CUstream))
    return _api.cudaError_t(result)


def cudaStreamWaitEvent(stream, event, flags):
    """C signature:
        cudaError_t cudaStreamWaitEvent(cudaStream_t stream, cudaEvent_t event, unsigned int
            flags = 0)

    Symbol: cudaStreamWaitEvent or, with per-thread default streams, cudaStreamWaitEvent_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    result = _c.cudaStreamWaitEvent(
        _in.handle(stream, "stream", _handles.CUstream),
        _in.handle(event, "event", _handles.CUevent),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaStreamAddCallback(stream, callback, userData, flags):
    """C signature:
        cudaError_t cudaStreamAddCallback(cudaStream_t stream, cudaStreamCallback_t
            callback, void *userData, unsigned int flags)

    Symbol: cudaStreamAddCallback or, with per-thread default streams,
    cudaStreamAddCallback_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    result = _c.cudaStreamAddCallback(
        _in.handle(stream, "stream", _handles.CUstream),
        _composite.callback(callback, "callback", _callbacks.cudaStreamCallback_t),
        _in.anything(userData, "userData"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaStreamSynchronize(stream):
    """C signature:
        cudaError_t cudaStreamSynchronize(cudaStream_t stream)

    Symbol: cudaStreamSynchronize or, with per-thread default streams,
    cudaStreamSynchronize_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    result = _c.cudaStreamSynchronize(_in.handle(stream, "stream", _handles.CUstream))
    return _api.cudaError_t(result)


def cudaStreamQuery(stream):
    """C signature:
        cudaError_t cudaStreamQuery(cudaStream_t stream)

    Symbol: cudaStreamQuery or, with per-thread default streams, cudaStreamQuery_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    result = _c.cudaStreamQuery(_in.handle(stream, "stream", _handles.CUstream))
    return _api.cudaError_t(result)


def cudaStreamAttachMemAsync(stream, devPtr, length, flags):
    """C signature:
        cudaError_t cudaStreamAttachMemAsync(cudaStream_t stream, void *devPtr, size_t
            length = 0, unsigned int flags = cudaMemAttachSingle)

    Symbol: cudaStreamAttachMemAsync or, with per-thread default streams,
    cudaStreamAttachMemAsync_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    result = _c.cudaStreamAttachMemAsync(
        _in.handle(stream, "stream", _handles.CUstream),
        _in.writable(devPtr, "devPtr"),
        _in.uint64(length, "length"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaStreamBeginCapture(stream, mode):
    """C signature:
        cudaError_t cudaStreamBeginCapture(cudaStream_t stream, enum cudaStreamCaptureMode
            mode)

    Symbol: cudaStreamBeginCapture or, with per-thread default streams,
    cudaStreamBeginCapture_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    result = _c.cudaStreamBeginCapture(
        _in.handle(stream, "stream", _handles.CUstream),
        _in.uint32(mode, "mode"),
    )
    return _api.cudaError_t(result)


def cudaStreamBeginCaptureToGraph(
    stream,
    graph,
    dependencies,
    dependencyData,
    numDependencies,
    mode,
):
    """C signature:
        cudaError_t cudaStreamBeginCaptureToGraph(cudaStream_t stream, cudaGraph_t graph,
            const cudaGraphNode_t *dependencies, const cudaGraphEdgeData *dependencyData, size_t
            numDependencies, enum cudaStreamCaptureMode mode)

    Symbol: cudaStreamBeginCaptureToGraph or, with per-thread default streams,
    cudaStreamBeginCaptureToGraph_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    result = _c.cudaStreamBeginCaptureToGraph(
        _in.handle(stream, "stream", _handles.CUstream),
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.pointer(dependencies, "dependencies", _handles.CUgraphNode),
        _in.pointer(dependencyData, "dependencyData", _api.cudaGraphEdgeData),
        _in.uint64(numDependencies, "numDependencies"),
        _in.uint32(mode, "mode"),
    )
    return _api.cudaError_t(result)


def cudaThreadExchangeStreamCaptureMode(mode):
    """C signature:
        cudaError_t cudaThreadExchangeStreamCaptureMode(enum cudaStreamCaptureMode *mode)

    Symbol: cudaThreadExchangeStreamCaptureMode

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    result = _c.cudaThreadExchangeStreamCaptureMode(
        _in.pointer(mode, "mode", ctypes.c_uint, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaStreamEndCapture(stream, pGraph):
    """C signature:
        cudaError_t cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t *pGraph)

    Symbol: cudaStreamEndCapture or, with per-thread default streams, cudaStreamEndCapture_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    result = _c.cudaStreamEndCapture(
        _in.handle(stream, "stream", _handles.CUstream),
        _in.pointer(pGraph, "pGraph", _handles.CUgraph, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaStreamIsCapturing(stream, pCaptureStatus):
    """C signature:
        cudaError_t cudaStreamIsCapturing(cudaStream_t stream, enum cudaStreamCaptureStatus
            *pCaptureStatus)

    Symbol: cudaStreamIsCapturing or, with per-thread default streams,
    cudaStreamIsCapturing_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    result = _c.cudaStreamIsCapturing(
        _in.handle(stream, "stream", _handles.CUstream),
        _in.pointer(pCaptureStatus, "pCaptureStatus", ctypes.c_uint, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaStreamGetCaptureInfo(
    stream,
    captureStatus_out,
    id_out,
    graph_out,
    dependencies_out,
    edgeData_out,
    numDependencies_out,
):
    """C signature:
        cudaError_t cudaStreamGetCaptureInfo(cudaStream_t stream, enum
            cudaStreamCaptureStatus *captureStatus_out, unsigned long long *id_out = 0,
            cudaGraph_t *graph_out = 0, const cudaGraphNode_t **dependencies_out = 0, const
            cudaGraphEdgeData **edgeData_out = 0, size_t *numDependencies_out = 0)

    Symbol: cudaStreamGetCaptureInfo or, with per-thread default streams,
    cudaStreamGetCaptureInfo_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    result = _c.cudaStreamGetCaptureInfo(
        _in.handle(stream, "stream", _handles.CUstream),
        _in.pointer(captureStatus_out, "captureStatus_out", ctypes.c_uint, 1, writable=True),
        _in.pointer(id_out, "id_out", ctypes.c_ulonglong, 1, writable=True),
        _in.pointer(graph_out, "graph_out", _handles.CUgraph, 1, writable=True),
        _in.pointer(dependencies_out, "dependencies_out", ctypes.c_void_p, writable=True),
        _in.pointer(edgeData_out, "edgeData_out", ctypes.c_void_p, writable=True),
        _in.pointer(numDependencies_out, "numDependencies_out", ctypes.c_size_t, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaStreamUpdateCaptureDependencies(
    stream,
    dependencies,
    dependencyData,
    numDependencies,
    flags,
):
    """C signature:
        cudaError_t cudaStreamUpdateCaptureDependencies(cudaStream_t stream, cudaGraphNode_t
            *dependencies, const cudaGraphEdgeData *dependencyData, size_t numDependencies,
            unsigned int flags = 0)

    Symbol: cudaStreamUpdateCaptureDependencies or, with per-thread default streams,
    cudaStreamUpdateCaptureDependencies_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__STREAM.html
    """
    result = _c.cudaStreamUpdateCaptureDependencies(
        _in.handle(stream, "stream", _handles.CUstream),
        _in.pointer(dependencies, "dependencies", _handles.CUgraphNode, writable=True),
        _in.pointer(dependencyData, "dependencyData", _api.cudaGraphEdgeData),
        _in.uint64(numDependencies, "numDependencies"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaEventCreate(event):
    """C signature:
        cudaError_t cudaEventCreate(cudaEvent_t *event)

    Symbol: cudaEventCreate

    Group: Event Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EVENT.html
    """
    result = _c.cudaEventCreate(_in.pointer(event, "event", _handles.CUevent, 1, writable=True))
    return _api.cudaError_t(result)


def cudaEventCreateWithFlags(event, flags):
    """C signature:
        cudaError_t cudaEventCreateWithFlags(cudaEvent_t *event, unsigned int flags)

    Symbol: cudaEventCreateWithFlags

    Group: Event Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EVENT.html
    """
    result = _c.cudaEventCreateWithFlags(
        _in.pointer(event, "event", _handles.CUevent, 1, writable=True),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaEventRecord(event, stream):
    """C signature:
        cudaError_t cudaEventRecord(cudaEvent_t event, cudaStream_t stream = 0)

    Symbol: cudaEventRecord or, with per-thread default streams, cudaEventRecord_ptsz

    Group: Event Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EVENT.html
    """
    result = _c.cudaEventRecord(
        _in.handle(event, "event", _handles.CUevent),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaEventRecordWithFlags(event, stream, flags):
    """C signature:
        cudaError_t cudaEventRecordWithFlags(cudaEvent_t event, cudaStream_t stream = 0,
            unsigned int flags = 0)

    Symbol: cudaEventRecordWithFlags or, with per-thread default streams,
    cudaEventRecordWithFlags_ptsz

    Group: Event Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EVENT.html
    """
    result = _c.cudaEventRecordWithFlags(
        _in.handle(event, "event", _handles.CUevent),
        _in.handle(stream, "stream", _handles.CUstream),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaEventQuery(event):
    """C signature:
        cudaError_t cudaEventQuery(cudaEvent_t event)

    Symbol: cudaEventQuery

    Group: Event Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EVENT.html
    """
    result = _c.cudaEventQuery(_in.handle(event, "event", _handles.CUevent))
    return _api.cudaError_t(result)


def cudaEventSynchronize(event):
    """C signature:
        cudaError_t cudaEventSynchronize(cudaEvent_t event)

    Symbol: cudaEventSynchronize

    Group: Event Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EVENT.html
    """
    result = _c.cudaEventSynchronize(_in.handle(event, "event", _handles.CUevent))
    return _api.cudaError_t(result)


def cudaEventDestroy(event):
    """C signature:
        cudaError_t cudaEventDestroy(cudaEvent_t event)

    Symbol: cudaEventDestroy

    Group: Event Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EVENT.html
    """
    result = _c.cudaEventDestroy(_in.handle(event, "event", _handles.CUevent))
    return _api.cudaError_t(result)


def cudaEventElapsedTime(ms, start, end):
    """C signature:
        cudaError_t cudaEventElapsedTime(float *ms, cudaEvent_t start, cudaEvent_t end)

    Symbol: cudaEventElapsedTime

    Group: Event Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EVENT.html
    """
    result = _c.cudaEventElapsedTime(
        _in.pointer(ms, "ms", ctypes.c_float, 1, writable=True),
        _in.handle(start, "start", _handles.CUevent),
        _in.handle(end, "end", _handles.CUevent),
    )
    return _api.cudaError_t(result)


def cudaImportExternalMemory(extMem_out, memHandleDesc):
    """C signature:
        cudaError_t cudaImportExternalMemory(cudaExternalMemory_t *extMem_out, const struct
            cudaExternalMemoryHandleDesc *memHandleDesc)

    Symbol: cudaImportExternalMemory

    Group: External Resource Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html
    """
    result = _c.cudaImportExternalMemory(
        _in.pointer(extMem_out, "extMem_out", _handles.cudaExternalMemory_t, 1, writable=True),
        _in.pointer(memHandleDesc, "memHandleDesc", _api.cudaExternalMemoryHandleDesc, 1),
    )
    return _api.cudaError_t(result)


def cudaExternalMemoryGetMappedBuffer(devPtr, extMem, bufferDesc):
    """C signature:
        cudaError_t cudaExternalMemoryGetMappedBuffer(void **devPtr, cudaExternalMemory_t
            extMem, const struct cudaExternalMemoryBufferDesc *bufferDesc)

    Symbol: cudaExternalMemoryGetMappedBuffer

    Group: External Resource Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html
    """
    result = _c.cudaExternalMemoryGetMappedBuffer(
        _in.pointer(devPtr, "devPtr", ctypes.c_void_p, 1, writable=True),
        _in.handle(extMem, "extMem", _handles.cudaExternalMemory_t),
        _in.pointer(bufferDesc, "bufferDesc", _api.cudaExternalMemoryBufferDesc, 1),
    )
    return _api.cudaError_t(result)


def cudaExternalMemoryGetMappedMipmappedArray(mipmap, extMem, mipmapDesc):
    """C signature:
        cudaError_t cudaExternalMemoryGetMappedMipmappedArray(cudaMipmappedArray_t *mipmap,
            cudaExternalMemory_t extMem, const struct cudaExternalMemoryMipmappedArrayDesc
            *mipmapDesc)

    Symbol: cudaExternalMemoryGetMappedMipmappedArray

    Group: External Resource Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html
    """
    result = _c.cudaExternalMemoryGetMappedMipmappedArray(
        _in.pointer(mipmap, "mipmap", _handles.cudaMipmappedArray_t, 1, writable=True),
        _in.handle(extMem, "extMem", _handles.cudaExternalMemory_t),
        _in.pointer(mipmapDesc, "mipmapDesc", _api.cudaExternalMemoryMipmappedArrayDesc, 1),
    )
    return _api.cudaError_t(result)


def cudaDestroyExternalMemory(extMem):
    """C signature:
        cudaError_t cudaDestroyExternalMemory(cudaExternalMemory_t extMem)

    Symbol: cudaDestroyExternalMemory

    Group: External Resource Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html
    """
    result = _c.cudaDestroyExternalMemory(
        _in.handle(extMem, "extMem", _handles.cudaExternalMemory_t),
    )
    return _api.cudaError_t(result)


def cudaImportExternalSemaphore(extSem_out, semHandleDesc):
    """C signature:
        cudaError_t cudaImportExternalSemaphore(cudaExternalSemaphore_t *extSem_out, const
            struct cudaExternalSemaphoreHandleDesc *semHandleDesc)

    Symbol: cudaImportExternalSemaphore

    Group: External Resource Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html
    """
    result = _c.cudaImportExternalSemaphore(
        _in.pointer(extSem_out, "extSem_out", _handles.cudaExternalSemaphore_t, 1, writable=True),
        _in.pointer(semHandleDesc, "semHandleDesc", _api.cudaExternalSemaphoreHandleDesc, 1),
    )
    return _api.cudaError_t(result)


def cudaSignalExternalSemaphoresAsync(extSemArray, paramsArray, numExtSems, stream):
    """C signature:
        cudaError_t cudaSignalExternalSemaphoresAsync(const cudaExternalSemaphore_t
            *extSemArray, const struct cudaExternalSemaphoreSignalParams *paramsArray, unsigned
            int numExtSems, cudaStream_t stream = 0)

    Symbol: cudaSignalExternalSemaphoresAsync or, with per-thread default streams,
    cudaSignalExternalSemaphoresAsync_ptsz

    Group: External Resource Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html
    """
    result = _c.cudaSignalExternalSemaphoresAsync(
        _in.pointer(extSemArray, "extSemArray", _handles.cudaExternalSemaphore_t),
        _in.pointer(paramsArray, "paramsArray", _api.cudaExternalSemaphoreSignalParams),
        _in.uint32(numExtSems, "numExtSems"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaWaitExternalSemaphoresAsync(extSemArray, paramsArray, numExtSems, stream):
    """C signature:
        cudaError_t cudaWaitExternalSemaphoresAsync(const cudaExternalSemaphore_t
            *extSemArray, const struct cudaExternalSemaphoreWaitParams *paramsArray, unsigned
            int numExtSems, cudaStream_t stream = 0)

    Symbol: cudaWaitExternalSemaphoresAsync or, with per-thread default streams,
    cudaWaitExternalSemaphoresAsync_ptsz

    Group: External Resource Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html
    """
    result = _c.cudaWaitExternalSemaphoresAsync(
        _in.pointer(extSemArray, "extSemArray", _handles.cudaExternalSemaphore_t),
        _in.pointer(paramsArray, "paramsArray", _api.cudaExternalSemaphoreWaitParams),
        _in.uint32(numExtSems, "numExtSems"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaDestroyExternalSemaphore(extSem):
    """C signature:
        cudaError_t cudaDestroyExternalSemaphore(cudaExternalSemaphore_t extSem)

    Symbol: cudaDestroyExternalSemaphore

    Group: External Resource Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXTRES__INTEROP.html
    """
    result = _c.cudaDestroyExternalSemaphore(
        _in.handle(extSem, "extSem", _handles.cudaExternalSemaphore_t),
    )
    return _api.cudaError_t(result)


def cudaLaunchKernel(func, gridDim, blockDim, args, sharedMem, stream):
    """C signature:
        cudaError_t cudaLaunchKernel(const void *func, dim3 gridDim, dim3 blockDim, void
            **args, size_t sharedMem, cudaStream_t stream)

    Symbol: cudaLaunchKernel or, with per-thread default streams, cudaLaunchKernel_ptsz

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXECUTION.html
    """
    result = _c.cudaLaunchKernel(
        _in.anything(func, "func"),
        _composite.by_value(gridDim, "gridDim", _api.dim3),
        _composite.by_value(blockDim, "blockDim", _api.dim3),
        _kernel.packed(args, "args"),
        _in.uint64(sharedMem, "sharedMem"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaLaunchKernelExC(config, func, args):
    """C signature:
        cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t *config, const void *func,
            void **args)

    Symbol: cudaLaunchKernelExC or, with per-thread default streams, cudaLaunchKernelExC_ptsz

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXECUTION.html
    """
    result = _c.cudaLaunchKernelExC(
        _in.pointer(config, "config", _api.cudaLaunchConfig_t, 1),
        _in.anything(func, "func"),
        _kernel.packed(args, "args"),
    )
    return _api.cudaError_t(result)


def cudaLaunchCooperativeKernel(func, gridDim, blockDim, args, sharedMem, stream):
    """C signature:
        cudaError_t cudaLaunchCooperativeKernel(const void *func, dim3 gridDim, dim3
            blockDim, void **args, size_t sharedMem, cudaStream_t stream)

    Symbol: cudaLaunchCooperativeKernel or, with per-thread default streams,
    cudaLaunchCooperativeKernel_ptsz

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXECUTION.html
    """
    result = _c.cudaLaunchCooperativeKernel(
        _in.anything(func, "func"),
        _composite.by_value(gridDim, "gridDim", _api.dim3),
        _composite.by_value(blockDim, "blockDim", _api.dim3),
        _kernel.packed(args, "args"),
        _in.uint64(sharedMem, "sharedMem"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaFuncSetCacheConfig(func, cacheConfig):
    """C signature:
        cudaError_t cudaFuncSetCacheConfig(const void *func, enum cudaFuncCache cacheConfig)

    Symbol: cudaFuncSetCacheConfig

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXECUTION.html
    """
    result = _c.cudaFuncSetCacheConfig(
        _in.anything(func, "func"),
        _in.uint32(cacheConfig, "cacheConfig"),
    )
    return _api.cudaError_t(result)


def cudaFuncGetAttributes(attr, func):
    """C signature:
        cudaError_t cudaFuncGetAttributes(struct cudaFuncAttributes *attr, const void *func)

    Symbol: cudaFuncGetAttributes

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXECUTION.html
    """
    result = _c.cudaFuncGetAttributes(
        _in.pointer(attr, "attr", _api.cudaFuncAttributes, 1, writable=True),
        _in.anything(func, "func"),
    )
    return _api.cudaError_t(result)


def cudaFuncSetAttribute(func, attr, value):
    """C signature:
        cudaError_t cudaFuncSetAttribute(const void *func, enum cudaFuncAttribute attr, int
            value)

    Symbol: cudaFuncSetAttribute

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXECUTION.html
    """
    result = _c.cudaFuncSetAttribute(
        _in.anything(func, "func"),
        _in.uint32(attr, "attr"),
        _in.int32(value, "value"),
    )
    return _api.cudaError_t(result)


def cudaFuncGetName(name, func):
    """C signature:
        cudaError_t cudaFuncGetName(const char **name, const void *func)

    Symbol: cudaFuncGetName

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXECUTION.html
    """
    result = _c.cudaFuncGetName(
        _in.pointer(name, "name", ctypes.c_char_p, 1, writable=True),
        _in.anything(func, "func"),
    )
    return _api.cudaError_t(result)


def cudaFuncGetParamInfo(func, paramIndex, paramOffset, paramSize):
    """C signature:
        cudaError_t cudaFuncGetParamInfo(const void *func, size_t paramIndex, size_t
            *paramOffset, size_t *paramSize)

    Symbol: cudaFuncGetParamInfo

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXECUTION.html
    """
    result = _c.cudaFuncGetParamInfo(
        _in.anything(func, "func"),
        _in.uint64(paramIndex, "paramIndex"),
        _in.pointer(paramOffset, "paramOffset", ctypes.c_size_t, 1, writable=True),
        _in.pointer(paramSize, "paramSize", ctypes.c_size_t, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaLaunchHostFunc(stream, fn, userData):
    """C signature:
        cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t fn, void *userData)

    Symbol: cudaLaunchHostFunc or, with per-thread default streams, cudaLaunchHostFunc_ptsz

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXECUTION.html
    """
    result = _c.cudaLaunchHostFunc(
        _in.handle(stream, "stream", _handles.CUstream),
        _composite.callback(fn, "fn", _callbacks.cudaHostFn_t),
        _in.anything(userData, "userData"),
    )
    return _api.cudaError_t(result)


def cudaFuncSetSharedMemConfig(func, config):
    """C signature:
        cudaError_t cudaFuncSetSharedMemConfig(const void *func, enum cudaSharedMemConfig
            config)

    Symbol: cudaFuncSetSharedMemConfig

    Group: Execution Control [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXECUTION__DEPRECATED.html
    """
    result = _c.cudaFuncSetSharedMemConfig(_in.anything(func, "func"), _in.uint32(config, "config"))
    return _api.cudaError_t(result)


def cudaOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, func, blockSize, dynamicSMemSize):
    """C signature:
        cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *numBlocks, const void
            *func, int blockSize, size_t dynamicSMemSize)

    Symbol: cudaOccupancyMaxActiveBlocksPerMultiprocessor

    Group: Occupancy
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OCCUPANCY.html
    """
    result = _c.cudaOccupancyMaxActiveBlocksPerMultiprocessor(
        _in.pointer(numBlocks, "numBlocks", ctypes.c_int, 1, writable=True),
        _in.anything(func, "func"),
        _in.int32(blockSize, "blockSize"),
        _in.uint64(dynamicSMemSize, "dynamicSMemSize"),
    )
    return _api.cudaError_t(result)


def cudaOccupancyAvailableDynamicSMemPerBlock(dynamicSmemSize, func, numBlocks, blockSize):
    """C signature:
        cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t *dynamicSmemSize, const
            void *func, int numBlocks, int blockSize)

    Symbol: cudaOccupancyAvailableDynamicSMemPerBlock

    Group: Occupancy
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OCCUPANCY.html
    """
    result = _c.cudaOccupancyAvailableDynamicSMemPerBlock(
        _in.pointer(dynamicSmemSize, "dynamicSmemSize", ctypes.c_size_t, 1, writable=True),
        _in.anything(func, "func"),
        _in.int32(numBlocks, "numBlocks"),
        _in.int32(blockSize, "blockSize"),
    )
    return _api.cudaError_t(result)


def cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    numBlocks,
    func,
    blockSize,
    dynamicSMemSize,
    flags,
):
    """C signature:
        cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *numBlocks,
            const void *func, int blockSize, size_t dynamicSMemSize, unsigned int flags)

    Symbol: cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags

    Group: Occupancy
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OCCUPANCY.html
    """
    result = _c.cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
        _in.pointer(numBlocks, "numBlocks", ctypes.c_int, 1, writable=True),
        _in.anything(func, "func"),
        _in.int32(blockSize, "blockSize"),
        _in.uint64(dynamicSMemSize, "dynamicSMemSize"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaOccupancyMaxPotentialClusterSize(clusterSize, func, launchConfig):
    """C signature:
        cudaError_t cudaOccupancyMaxPotentialClusterSize(int *clusterSize, const void *func,
            const cudaLaunchConfig_t *launchConfig)

    Symbol: cudaOccupancyMaxPotentialClusterSize

    Group: Occupancy
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OCCUPANCY.html
    """
    result = _c.cudaOccupancyMaxPotentialClusterSize(
        _in.pointer(clusterSize, "clusterSize", ctypes.c_int, 1, writable=True),
        _in.anything(func, "func"),
        _in.pointer(launchConfig, "launchConfig", _api.cudaLaunchConfig_t, 1),
    )
    return _api.cudaError_t(result)


def cudaOccupancyMaxActiveClusters(numClusters, func, launchConfig):
    """C signature:
        cudaError_t cudaOccupancyMaxActiveClusters(int *numClusters, const void *func, const
            cudaLaunchConfig_t *launchConfig)

    Symbol: cudaOccupancyMaxActiveClusters

    Group: Occupancy
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OCCUPANCY.html
    """
    result = _c.cudaOccupancyMaxActiveClusters(
        _in.pointer(numClusters, "numClusters", ctypes.c_int, 1, writable=True),
        _in.anything(func, "func"),
        _in.pointer(launchConfig, "launchConfig", _api.cudaLaunchConfig_t, 1),
    )
    return _api.cudaError_t(result)


def cudaMallocManaged(devPtr, size, flags):
    """C signature:
        cudaError_t cudaMallocManaged(void **devPtr, size_t size, unsigned int flags =
            cudaMemAttachGlobal)

    Symbol: cudaMallocManaged

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMallocManaged(
        _in.pointer(devPtr, "devPtr", ctypes.c_void_p, 1, writable=True),
        _in.uint64(size, "size"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaMalloc(devPtr, size):
    """C signature:
        cudaError_t cudaMalloc(void **devPtr, size_t size)

    Symbol: cudaMalloc

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMalloc(
        _in.pointer(devPtr, "devPtr", ctypes.c_void_p, 1, writable=True),
        _in.uint64(size, "size"),
    )
    return _api.cudaError_t(result)


def cudaMallocHost(ptr, size):
    """C signature:
        cudaError_t cudaMallocHost(void **ptr, size_t size)

    Symbol: cudaMallocHost

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMallocHost(
        _in.pointer(ptr, "ptr", ctypes.c_void_p, 1, writable=True),
        _in.uint64(size, "size"),
    )
    return _api.cudaError_t(result)


def cudaMallocPitch(devPtr, pitch, width, height):
    """C signature:
        cudaError_t cudaMallocPitch(void **devPtr, size_t *pitch, size_t width, size_t
            height)

    Symbol: cudaMallocPitch

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMallocPitch(
        _in.pointer(devPtr, "devPtr", ctypes.c_void_p, 1, writable=True),
        _in.pointer(pitch, "pitch", ctypes.c_size_t, 1, writable=True),
        _in.uint64(width, "width"),
        _in.uint64(height, "height"),
    )
    return _api.cudaError_t(result)


def cudaMallocArray(array, desc, width, height, flags):
    """C signature:
        cudaError_t cudaMallocArray(cudaArray_t *array, const struct cudaChannelFormatDesc
            *desc, size_t width, size_t height = 0, unsigned int flags = 0)

    Symbol: cudaMallocArray

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMallocArray(
        _in.pointer(array, "array", _handles.cudaArray_t, 1, writable=True),
        _in.pointer(desc, "desc", _api.cudaChannelFormatDesc, 1),
        _in.uint64(width, "width"),
        _in.uint64(height, "height"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaFree(devPtr):
    """C signature:
        cudaError_t cudaFree(void *devPtr)

    Symbol: cudaFree

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaFree(_in.writable(devPtr, "devPtr"))
    return _api.cudaError_t(result)


def cudaFreeHost(ptr):
    """C signature:
        cudaError_t cudaFreeHost(void *ptr)

    Symbol: cudaFreeHost

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaFreeHost(_in.writable(ptr, "ptr"))
    return _api.cudaError_t(result)


def cudaFreeArray(array):
    """C signature:
        cudaError_t cudaFreeArray(cudaArray_t array)

    Symbol: cudaFreeArray

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaFreeArray(_in.handle(array, "array", _handles.cudaArray_t))
    return _api.cudaError_t(result)


def cudaFreeMipmappedArray(mipmappedArray):
    """C signature:
        cudaError_t cudaFreeMipmappedArray(cudaMipmappedArray_t mipmappedArray)

    Symbol: cudaFreeMipmappedArray

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaFreeMipmappedArray(
        _in.handle(mipmappedArray, "mipmappedArray", _handles.cudaMipmappedArray_t),
    )
    return _api.cudaError_t(result)


def cudaHostAlloc(pHost, size, flags):
    """C signature:
        cudaError_t cudaHostAlloc(void **pHost, size_t size, unsigned int flags)

    Symbol: cudaHostAlloc

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaHostAlloc(
        _in.pointer(pHost, "pHost", ctypes.c_void_p, 1, writable=True),
        _in.uint64(size, "size"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaHostRegister(ptr, size, flags):
    """C signature:
        cudaError_t cudaHostRegister(void *ptr, size_t size, unsigned int flags)

    Symbol: cudaHostRegister

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaHostRegister(
        _in.anything(ptr, "ptr"),
        _in.uint64(size, "size"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaHostUnregister(ptr):
    """C signature:
        cudaError_t cudaHostUnregister(void *ptr)

    Symbol: cudaHostUnregister

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaHostUnregister(_in.readable(ptr, "ptr", strided=True))
    return _api.cudaError_t(result)


def cudaHostGetDevicePointer(pDevice, pHost, flags):
    """C signature:
        cudaError_t cudaHostGetDevicePointer(void **pDevice, void *pHost, unsigned int
            flags)

    Symbol: cudaHostGetDevicePointer

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaHostGetDevicePointer(
        _in.pointer(pDevice, "pDevice", ctypes.c_void_p, 1, writable=True),
        _in.readable(pHost, "pHost", strided=True),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaHostGetFlags(pFlags, pHost):
    """C signature:
        cudaError_t cudaHostGetFlags(unsigned int *pFlags, void *pHost)

    Symbol: cudaHostGetFlags

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaHostGetFlags(
        _in.pointer(pFlags, "pFlags", ctypes.c_uint, 1, writable=True),
        _in.readable(pHost, "pHost", strided=True),
    )
    return _api.cudaError_t(result)


def cudaMalloc3D(pitchedDevPtr, extent):
    """C signature:
        cudaError_t cudaMalloc3D(struct cudaPitchedPtr *pitchedDevPtr, struct cudaExtent
            extent)

    Symbol: cudaMalloc3D

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMalloc3D(
        _in.pointer(pitchedDevPtr, "pitchedDevPtr", _api.cudaPitchedPtr, 1, writable=True),
        _composite.by_value(extent, "extent", _api.cudaExtent),
    )
    return _api.cudaError_t(result)


def cudaMalloc3DArray(array, desc, extent, flags):
    """C signature:
        cudaError_t cudaMalloc3DArray(cudaArray_t *array, const struct cudaChannelFormatDesc
            *desc, struct cudaExtent extent, unsigned int flags = 0)

    Symbol: cudaMalloc3DArray

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMalloc3DArray(
        _in.pointer(array, "array", _handles.cudaArray_t, 1, writable=True),
        _in.pointer(desc, "desc", _api.cudaChannelFormatDesc, 1),
        _composite.by_value(extent, "extent", _api.cudaExtent),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaMallocMipmappedArray(mipmappedArray, desc, extent, numLevels, flags):
    """C signature:
        cudaError_t cudaMallocMipmappedArray(cudaMipmappedArray_t *mipmappedArray, const
            struct cudaChannelFormatDesc *desc, struct cudaExtent extent, unsigned int
            numLevels, unsigned int flags = 0)

    Symbol: cudaMallocMipmappedArray

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMallocMipmappedArray(
        _in.pointer(mipmappedArray, "mipmappedArray", _handles.cudaMipmappedArray_t, 1, writable=True),
        _in.pointer(desc, "desc", _api.cudaChannelFormatDesc, 1),
        _composite.by_value(extent, "extent", _api.cudaExtent),
        _in.uint32(numLevels, "numLevels"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaGetMipmappedArrayLevel(levelArray, mipmappedArray, level):
    """C signature:
        cudaError_t cudaGetMipmappedArrayLevel(cudaArray_t *levelArray,
            cudaMipmappedArray_const_t mipmappedArray, unsigned int level)

    Symbol: cudaGetMipmappedArrayLevel

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaGetMipmappedArrayLevel(
        _in.pointer(levelArray, "levelArray", _handles.cudaArray_t, 1, writable=True),
        _in.handle(mipmappedArray, "mipmappedArray", _handles.cudaMipmappedArray_t),
        _in.uint32(level, "level"),
    )
    return _api.cudaError_t(result)


def cudaMemcpy3D(p):
    """C signature:
        cudaError_t cudaMemcpy3D(const struct cudaMemcpy3DParms *p)

    Symbol: cudaMemcpy3D or, with per-thread default streams, cudaMemcpy3D_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemcpy3D(_in.pointer(p, "p", _api.cudaMemcpy3DParms, 1))
    return _api.cudaError_t(result)


def cudaMemcpy3DPeer(p):
    """C signature:
        cudaError_t cudaMemcpy3DPeer(const struct cudaMemcpy3DPeerParms *p)

    Symbol: cudaMemcpy3DPeer or, with per-thread default streams, cudaMemcpy3DPeer_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemcpy3DPeer(_in.pointer(p, "p", _api.cudaMemcpy3DPeerParms, 1))
    return _api.cudaError_t(result)


def cudaMemcpy3DAsync(p, stream):
    """C signature:
        cudaError_t cudaMemcpy3DAsync(const struct cudaMemcpy3DParms *p, cudaStream_t stream
            = 0)

    Symbol: cudaMemcpy3DAsync or, with per-thread default streams, cudaMemcpy3DAsync_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemcpy3DAsync(
        _in.pointer(p, "p", _api.cudaMemcpy3DParms, 1),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaMemcpy3DPeerAsync(p, stream):
    """C signature:
        cudaError_t cudaMemcpy3DPeerAsync(const struct cudaMemcpy3DPeerParms *p,
            cudaStream_t stream = 0)

    Symbol: cudaMemcpy3DPeerAsync or, with per-thread default streams,
    cudaMemcpy3DPeerAsync_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemcpy3DPeerAsync(
        _in.pointer(p, "p", _api.cudaMemcpy3DPeerParms, 1),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaMemGetInfo(free, total):
    """C signature:
        cudaError_t cudaMemGetInfo(size_t *free, size_t *total)

    Symbol: cudaMemGetInfo

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemGetInfo(
        _in.pointer(free, "free", ctypes.c_size_t, 1, writable=True),
        _in.pointer(total, "total", ctypes.c_size_t, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaArrayGetInfo(desc, extent, flags, array):
    """C signature:
        cudaError_t cudaArrayGetInfo(struct cudaChannelFormatDesc *desc, struct cudaExtent
            *extent, unsigned int *flags, cudaArray_t array)

    Symbol: cudaArrayGetInfo

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaArrayGetInfo(
        _in.pointer(desc, "desc", _api.cudaChannelFormatDesc, 1, writable=True),
        _in.pointer(extent, "extent", _api.cudaExtent, 1, writable=True),
        _in.pointer(flags, "flags", ctypes.c_uint, 1, writable=True),
        _in.handle(array, "array", _handles.cudaArray_t),
    )
    return _api.cudaError_t(result)


def cudaArrayGetPlane(pPlaneArray, hArray, planeIdx):
    """C signature:
        cudaError_t cudaArrayGetPlane(cudaArray_t *pPlaneArray, cudaArray_t hArray, unsigned
            int planeIdx)

    Symbol: cudaArrayGetPlane

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaArrayGetPlane(
        _in.pointer(pPlaneArray, "pPlaneArray", _handles.cudaArray_t, 1, writable=True),
        _in.handle(hArray, "hArray", _handles.cudaArray_t),
        _in.uint32(planeIdx, "planeIdx"),
    )
    return _api.cudaError_t(result)


def cudaArrayGetMemoryRequirements(memoryRequirements, array, device):
    """C signature:
        cudaError_t cudaArrayGetMemoryRequirements(struct cudaArrayMemoryRequirements
            *memoryRequirements, cudaArray_t array, int device)

    Symbol: cudaArrayGetMemoryRequirements

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaArrayGetMemoryRequirements(
        _in.pointer(memoryRequirements, "memoryRequirements", _api.cudaArrayMemoryRequirements, 1, writable=True),
        _in.handle(array, "array", _handles.cudaArray_t),
        _in.int32(device, "device"),
    )
    return _api.cudaError_t(result)


def cudaMipmappedArrayGetMemoryRequirements(memoryRequirements, mipmap, device):
    """C signature:
        cudaError_t cudaMipmappedArrayGetMemoryRequirements(struct
            cudaArrayMemoryRequirements *memoryRequirements, cudaMipmappedArray_t mipmap, int
            device)

    Symbol: cudaMipmappedArrayGetMemoryRequirements

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMipmappedArrayGetMemoryRequirements(
        _in.pointer(memoryRequirements, "memoryRequirements", _api.cudaArrayMemoryRequirements, 1, writable=True),
        _in.handle(mipmap, "mipmap", _handles.cudaMipmappedArray_t),
        _in.int32(device, "device"),
    )
    return _api.cudaError_t(result)


def cudaArrayGetSparseProperties(sparseProperties, array):
    """C signature:
        cudaError_t cudaArrayGetSparseProperties(struct cudaArraySparseProperties
            *sparseProperties, cudaArray_t array)

    Symbol: cudaArrayGetSparseProperties

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaArrayGetSparseProperties(
        _in.pointer(sparseProperties, "sparseProperties", _api.cudaArraySparseProperties, 1, writable=True),
        _in.handle(array, "array", _handles.cudaArray_t),
    )
    return _api.cudaError_t(result)


def cudaMipmappedArrayGetSparseProperties(sparseProperties, mipmap):
    """C signature:
        cudaError_t cudaMipmappedArrayGetSparseProperties(struct cudaArraySparseProperties
            *sparseProperties, cudaMipmappedArray_t mipmap)

    Symbol: cudaMipmappedArrayGetSparseProperties

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMipmappedArrayGetSparseProperties(
        _in.pointer(sparseProperties, "sparseProperties", _api.cudaArraySparseProperties, 1, writable=True),
        _in.handle(mipmap, "mipmap", _handles.cudaMipmappedArray_t),
    )
    return _api.cudaError_t(result)


def cudaMemcpy(dst, src, count, kind):
    """C signature:
        cudaError_t cudaMemcpy(void *dst, const void *src, size_t count, enum cudaMemcpyKind
            kind)

    Symbol: cudaMemcpy or, with per-thread default streams, cudaMemcpy_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemcpy(
        _in.writable(dst, "dst"),
        _in.anything(src, "src"),
        _in.uint64(count, "count"),
        _in.uint32(kind, "kind"),
    )
    return _api.cudaError_t(result)


def cudaMemcpyPeer(dst, dstDevice, src, srcDevice, count):
    """C signature:
        cudaError_t cudaMemcpyPeer(void *dst, int dstDevice, const void *src, int srcDevice,
            size_t count)

    Symbol: cudaMemcpyPeer

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemcpyPeer(
        _in.writable(dst, "dst"),
        _in.int32(dstDevice, "dstDevice"),
        _in.anything(src, "src"),
        _in.int32(srcDevice, "srcDevice"),
        _in.uint64(count, "count"),
    )
    return _api.cudaError_t(result)


def cudaMemcpy2D(dst, dpitch, src, spitch, width, height, kind):
    """C signature:
        cudaError_t cudaMemcpy2D(void *dst, size_t dpitch, const void *src, size_t spitch,
            size_t width, size_t height, enum cudaMemcpyKind kind)

    Symbol: cudaMemcpy2D or, with per-thread default streams, cudaMemcpy2D_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemcpy2D(
        _in.writable(dst, "dst", strided=True),
        _in.uint64(dpitch, "dpitch"),
        _in.readable(src, "src", strided=True),
        _in.uint64(spitch, "spitch"),
        _in.uint64(width, "width"),
        _in.uint64(height, "height"),
        _in.uint32(kind, "kind"),
    )
    return _api.cudaError_t(result)


def cudaMemcpy2DToArray(dst, wOffset, hOffset, src, spitch, width, height, kind):
    """C signature:
        cudaError_t cudaMemcpy2DToArray(cudaArray_t dst, size_t wOffset, size_t hOffset,
            const void *src, size_t spitch, size_t width, size_t height, enum cudaMemcpyKind
            kind)

    Symbol: cudaMemcpy2DToArray or, with per-thread default streams, cudaMemcpy2DToArray_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemcpy2DToArray(
        _in.handle(dst, "dst", _handles.cudaArray_t),
        _in.uint64(wOffset, "wOffset"),
        _in.uint64(hOffset, "hOffset"),
        _in.readable(src, "src", strided=True),
        _in.uint64(spitch, "spitch"),
        _in.uint64(width, "width"),
        _in.uint64(height, "height"),
        _in.uint32(kind, "kind"),
    )
    return _api.cudaError_t(result)


def cudaMemcpy2DFromArray(dst, dpitch, src, wOffset, hOffset, width, height, kind):
    """C signature:
        cudaError_t cudaMemcpy2DFromArray(void *dst, size_t dpitch, cudaArray_const_t src,
            size_t wOffset, size_t hOffset, size_t width, size_t height, enum cudaMemcpyKind
            kind)

    Symbol: cudaMemcpy2DFromArray or, with per-thread default streams,
    cudaMemcpy2DFromArray_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemcpy2DFromArray(
        _in.writable(dst, "dst", strided=True),
        _in.uint64(dpitch, "dpitch"),
        _in.handle(src, "src", _handles.cudaArray_t),
        _in.uint64(wOffset, "wOffset"),
        _in.uint64(hOffset, "hOffset"),
        _in.uint64(width, "width"),
        _in.uint64(height, "height"),
        _in.uint32(kind, "kind"),
    )
    return _api.cudaError_t(result)


def cudaMemcpy2DArrayToArray(
    dst,
    wOffsetDst,
    hOffsetDst,
    src,
    wOffsetSrc,
    hOffsetSrc,
    width,
    height,
    kind,
):
    """C signature:
        cudaError_t cudaMemcpy2DArrayToArray(cudaArray_t dst, size_t wOffsetDst, size_t
            hOffsetDst, cudaArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t
            width, size_t height, enum cudaMemcpyKind kind = cudaMemcpyDeviceToDevice)

    Symbol: cudaMemcpy2DArrayToArray or, with per-thread default streams,
    cudaMemcpy2DArrayToArray_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemcpy2DArrayToArray(
        _in.handle(dst, "dst", _handles.cudaArray_t),
        _in.uint64(wOffsetDst, "wOffsetDst"),
        _in.uint64(hOffsetDst, "hOffsetDst"),
        _in.handle(src, "src", _handles.cudaArray_t),
        _in.uint64(wOffsetSrc, "wOffsetSrc"),
        _in.uint64(hOffsetSrc, "hOffsetSrc"),
        _in.uint64(width, "width"),
        _in.uint64(height, "height"),
        _in.uint32(kind, "kind"),
    )
    return _api.cudaError_t(result)


def cudaMemcpyToSymbol(symbol, src, count, offset, kind):
    """C signature:
        cudaError_t cudaMemcpyToSymbol(const void *symbol, const void *src, size_t count,
            size_t offset = 0, enum cudaMemcpyKind kind = cudaMemcpyHostToDevice)

    Symbol: cudaMemcpyToSymbol or, with per-thread default streams, cudaMemcpyToSymbol_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemcpyToSymbol(
        _in.anything(symbol, "symbol"),
        _in.anything(src, "src"),
        _in.uint64(count, "count"),
        _in.uint64(offset, "offset"),
        _in.uint32(kind, "kind"),
    )
    return _api.cudaError_t(result)


def cudaMemcpyFromSymbol(dst, symbol, count, offset, kind):
    """C signature:
        cudaError_t cudaMemcpyFromSymbol(void *dst, const void *symbol, size_t count, size_t
            offset = 0, enum cudaMemcpyKind kind = cudaMemcpyDeviceToHost)

    Symbol: cudaMemcpyFromSymbol or, with per-thread default streams, cudaMemcpyFromSymbol_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemcpyFromSymbol(
        _in.writable(dst, "dst"),
        _in.anything(symbol, "symbol"),
        _in.uint64(count, "count"),
        _in.uint64(offset, "offset"),
        _in.uint32(kind, "kind"),
    )
    return _api.cudaError_t(result)


def cudaMemcpyAsync(dst, src, count, kind, stream):
    """C signature:
        cudaError_t cudaMemcpyAsync(void *dst, const void *src, size_t count, enum
            cudaMemcpyKind kind, cudaStream_t stream = 0)

    Symbol: cudaMemcpyAsync or, with per-thread default streams, cudaMemcpyAsync_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemcpyAsync(
        _in.writable(dst, "dst"),
        _in.anything(src, "src"),
        _in.uint64(count, "count"),
        _in.uint32(kind, "kind"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaMemcpyPeerAsync(dst, dstDevice, src, srcDevice, count, stream):
    """C signature:
        cudaError_t cudaMemcpyPeerAsync(void *dst, int dstDevice, const void *src, int
            srcDevice, size_t count, cudaStream_t stream = 0)

    Symbol: cudaMemcpyPeerAsync

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemcpyPeerAsync(
        _in.writable(dst, "dst"),
        _in.int32(dstDevice, "dstDevice"),
        _in.anything(src, "src"),
        _in.int32(srcDevice, "srcDevice"),
        _in.uint64(count, "count"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaMemcpyBatchAsync(dsts, srcs, sizes, count, attrs, attrsIdxs, numAttrs, stream):
    """C signature:
        cudaError_t cudaMemcpyBatchAsync(void *const *dsts, const void *const *srcs, const
            size_t *sizes, size_t count, struct cudaMemcpyAttributes *attrs, size_t *attrsIdxs,
            size_t numAttrs, cudaStream_t stream)

    Symbol: cudaMemcpyBatchAsync or, with per-thread default streams, cudaMemcpyBatchAsync_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemcpyBatchAsync(
        _in.pointer(dsts, "dsts", ctypes.c_void_p),
        _in.pointer(srcs, "srcs", ctypes.c_void_p),
        _in.pointer(sizes, "sizes", ctypes.c_size_t),
        _in.uint64(count, "count"),
        _in.pointer(attrs, "attrs", _api.cudaMemcpyAttributes, writable=True),
        _in.pointer(attrsIdxs, "attrsIdxs", ctypes.c_size_t, writable=True),
        _in.uint64(numAttrs, "numAttrs"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaMemcpy3DBatchAsync(numOps, opList, flags, stream):
    """C signature:
        cudaError_t cudaMemcpy3DBatchAsync(size_t numOps, struct cudaMemcpy3DBatchOp
            *opList, unsigned long long flags, cudaStream_t stream)

    Symbol: cudaMemcpy3DBatchAsync or, with per-thread default streams,
    cudaMemcpy3DBatchAsync_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemcpy3DBatchAsync(
        _in.uint64(numOps, "numOps"),
        _in.pointer(opList, "opList", _api.cudaMemcpy3DBatchOp, writable=True),
        _in.uint64(flags, "flags"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaMemcpy2DAsync(dst, dpitch, src, spitch, width, height, kind, stream):
    """C signature:
        cudaError_t cudaMemcpy2DAsync(void *dst, size_t dpitch, const void *src, size_t
            spitch, size_t width, size_t height, enum cudaMemcpyKind kind, cudaStream_t stream =
            0)

    Symbol: cudaMemcpy2DAsync or, with per-thread default streams, cudaMemcpy2DAsync_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemcpy2DAsync(
        _in.writable(dst, "dst", strided=True),
        _in.uint64(dpitch, "dpitch"),
        _in.readable(src, "src", strided=True),
        _in.uint64(spitch, "spitch"),
        _in.uint64(width, "width"),
        _in.uint64(height, "height"),
        _in.uint32(kind, "kind"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaMemcpy2DToArrayAsync(dst, wOffset, hOffset, src, spitch, width, height, kind, stream):
    """C signature:
        cudaError_t cudaMemcpy2DToArrayAsync(cudaArray_t dst, size_t wOffset, size_t
            hOffset, const void *src, size_t spitch, size_t width, size_t height, enum
            cudaMemcpyKind kind, cudaStream_t stream = 0)

    Symbol: cudaMemcpy2DToArrayAsync or, with per-thread default streams,
    cudaMemcpy2DToArrayAsync_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemcpy2DToArrayAsync(
        _in.handle(dst, "dst", _handles.cudaArray_t),
        _in.uint64(wOffset, "wOffset"),
        _in.uint64(hOffset, "hOffset"),
        _in.readable(src, "src", strided=True),
        _in.uint64(spitch, "spitch"),
        _in.uint64(width, "width"),
        _in.uint64(height, "height"),
        _in.uint32(kind, "kind"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaMemcpy2DFromArrayAsync(dst, dpitch, src, wOffset, hOffset, width, height, kind, stream):
    """C signature:
        cudaError_t cudaMemcpy2DFromArrayAsync(void *dst, size_t dpitch, cudaArray_const_t
            src, size_t wOffset, size_t hOffset, size_t width, size_t height, enum
            cudaMemcpyKind kind, cudaStream_t stream = 0)

    Symbol: cudaMemcpy2DFromArrayAsync or, with per-thread default streams,
    cudaMemcpy2DFromArrayAsync_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemcpy2DFromArrayAsync(
        _in.writable(dst, "dst", strided=True),
        _in.uint64(dpitch, "dpitch"),
        _in.handle(src, "src", _handles.cudaArray_t),
        _in.uint64(wOffset, "wOffset"),
        _in.uint64(hOffset, "hOffset"),
        _in.uint64(width, "width"),
        _in.uint64(height, "height"),
        _in.uint32(kind, "kind"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaMemcpyToSymbolAsync(symbol, src, count, offset, kind, stream):
    """C signature:
        cudaError_t cudaMemcpyToSymbolAsync(const void *symbol, const void *src, size_t
            count, size_t offset, enum cudaMemcpyKind kind, cudaStream_t stream = 0)

    Symbol: cudaMemcpyToSymbolAsync or, with per-thread default streams,
    cudaMemcpyToSymbolAsync_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemcpyToSymbolAsync(
        _in.anything(symbol, "symbol"),
        _in.anything(src, "src"),
        _in.uint64(count, "count"),
        _in.uint64(offset, "offset"),
        _in.uint32(kind, "kind"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaMemcpyFromSymbolAsync(dst, symbol, count, offset, kind, stream):
    """C signature:
        cudaError_t cudaMemcpyFromSymbolAsync(void *dst, const void *symbol, size_t count,
            size_t offset, enum cudaMemcpyKind kind, cudaStream_t stream = 0)

    Symbol: cudaMemcpyFromSymbolAsync or, with per-thread default streams,
    cudaMemcpyFromSymbolAsync_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemcpyFromSymbolAsync(
        _in.writable(dst, "dst"),
        _in.anything(symbol, "symbol"),
        _in.uint64(count, "count"),
        _in.uint64(offset, "offset"),
        _in.uint32(kind, "kind"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaMemset(devPtr, value, count):
    """C signature:
        cudaError_t cudaMemset(void *devPtr, int value, size_t count)

    Symbol: cudaMemset or, with per-thread default streams, cudaMemset_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemset(
        _in.writable(devPtr, "devPtr"),
        _in.int32(value, "value"),
        _in.uint64(count, "count"),
    )
    return _api.cudaError_t(result)


def cudaMemset2D(devPtr, pitch, value, width, height):
    """C signature:
        cudaError_t cudaMemset2D(void *devPtr, size_t pitch, int value, size_t width, size_t
            height)

    Symbol: cudaMemset2D or, with per-thread default streams, cudaMemset2D_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemset2D(
        _in.writable(devPtr, "devPtr", strided=True),
        _in.uint64(pitch, "pitch"),
        _in.int32(value, "value"),
        _in.uint64(width, "width"),
        _in.uint64(height, "height"),
    )
    return _api.cudaError_t(result)


def cudaMemset3D(pitchedDevPtr, value, extent):
    """C signature:
        cudaError_t cudaMemset3D(struct cudaPitchedPtr pitchedDevPtr, int value, struct
            cudaExtent extent)

    Symbol: cudaMemset3D or, with per-thread default streams, cudaMemset3D_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemset3D(
        _composite.by_value(pitchedDevPtr, "pitchedDevPtr", _api.cudaPitchedPtr),
        _in.int32(value, "value"),
        _composite.by_value(extent, "extent", _api.cudaExtent),
    )
    return _api.cudaError_t(result)


def cudaMemsetAsync(devPtr, value, count, stream):
    """C signature:
        cudaError_t cudaMemsetAsync(void *devPtr, int value, size_t count, cudaStream_t
            stream = 0)

    Symbol: cudaMemsetAsync or, with per-thread default streams, cudaMemsetAsync_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemsetAsync(
        _in.writable(devPtr, "devPtr"),
        _in.int32(value, "value"),
        _in.uint64(count, "count"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaMemset2DAsync(devPtr, pitch, value, width, height, stream):
    """C signature:
        cudaError_t cudaMemset2DAsync(void *devPtr, size_t pitch, int value, size_t width,
            size_t height, cudaStream_t stream = 0)

    Symbol: cudaMemset2DAsync or, with per-thread default streams, cudaMemset2DAsync_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemset2DAsync(
        _in.writable(devPtr, "devPtr", strided=True),
        _in.uint64(pitch, "pitch"),
        _in.int32(value, "value"),
        _in.uint64(width, "width"),
        _in.uint64(height, "height"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaMemset3DAsync(pitchedDevPtr, value, extent, stream):
    """C signature:
        cudaError_t cudaMemset3DAsync(struct cudaPitchedPtr pitchedDevPtr, int value, struct
            cudaExtent extent, cudaStream_t stream = 0)

    Symbol: cudaMemset3DAsync or, with per-thread default streams, cudaMemset3DAsync_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemset3DAsync(
        _composite.by_value(pitchedDevPtr, "pitchedDevPtr", _api.cudaPitchedPtr),
        _in.int32(value, "value"),
        _composite.by_value(extent, "extent", _api.cudaExtent),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaGetSymbolAddress(devPtr, symbol):
    """C signature:
        cudaError_t cudaGetSymbolAddress(void **devPtr, const void *symbol)

    Symbol: cudaGetSymbolAddress

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaGetSymbolAddress(
        _in.pointer(devPtr, "devPtr", ctypes.c_void_p, 1, writable=True),
        _in.anything(symbol, "symbol"),
    )
    return _api.cudaError_t(result)


def cudaGetSymbolSize(size, symbol):
    """C signature:
        cudaError_t cudaGetSymbolSize(size_t *size, const void *symbol)

    Symbol: cudaGetSymbolSize

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaGetSymbolSize(
        _in.pointer(size, "size", ctypes.c_size_t, 1, writable=True),
        _in.anything(symbol, "symbol"),
    )
    return _api.cudaError_t(result)


def cudaMemPrefetchAsync(devPtr, count, location, flags, stream):
    """C signature:
        cudaError_t cudaMemPrefetchAsync(const void *devPtr, size_t count, struct
            cudaMemLocation location, unsigned int flags, cudaStream_t stream = 0)

    Symbol: cudaMemPrefetchAsync or, with per-thread default streams, cudaMemPrefetchAsync_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemPrefetchAsync(
        _in.anything(devPtr, "devPtr"),
        _in.uint64(count, "count"),
        _composite.by_value(location, "location", _api.cudaMemLocation),
        _in.uint32(flags, "flags"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaMemPrefetchBatchAsync(
    dptrs,
    sizes,
    count,
    prefetchLocs,
    prefetchLocIdxs,
    numPrefetchLocs,
    flags,
    stream,
):
    """C signature:
        cudaError_t cudaMemPrefetchBatchAsync(void **dptrs, size_t *sizes, size_t count,
            struct cudaMemLocation *prefetchLocs, size_t *prefetchLocIdxs, size_t
            numPrefetchLocs, unsigned long long flags, cudaStream_t stream)

    Symbol: cudaMemPrefetchBatchAsync or, with per-thread default streams,
    cudaMemPrefetchBatchAsync_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemPrefetchBatchAsync(
        _in.pointer(dptrs, "dptrs", ctypes.c_void_p, writable=True),
        _in.pointer(sizes, "sizes", ctypes.c_size_t, writable=True),
        _in.uint64(count, "count"),
        _in.pointer(prefetchLocs, "prefetchLocs", _api.cudaMemLocation, writable=True),
        _in.pointer(prefetchLocIdxs, "prefetchLocIdxs", ctypes.c_size_t, writable=True),
        _in.uint64(numPrefetchLocs, "numPrefetchLocs"),
        _in.uint64(flags, "flags"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaMemDiscardBatchAsync(dptrs, sizes, count, flags, stream):
    """C signature:
        cudaError_t cudaMemDiscardBatchAsync(void **dptrs, size_t *sizes, size_t count,
            unsigned long long flags, cudaStream_t stream)

    Symbol: cudaMemDiscardBatchAsync or, with per-thread default streams,
    cudaMemDiscardBatchAsync_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemDiscardBatchAsync(
        _in.pointer(dptrs, "dptrs", ctypes.c_void_p, writable=True),
        _in.pointer(sizes, "sizes", ctypes.c_size_t, writable=True),
        _in.uint64(count, "count"),
        _in.uint64(flags, "flags"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaMemDiscardAndPrefetchBatchAsync(
    dptrs,
    sizes,
    count,
    prefetchLocs,
    prefetchLocIdxs,
    numPrefetchLocs,
    flags,
    stream,
):
    """C signature:
        cudaError_t cudaMemDiscardAndPrefetchBatchAsync(void **dptrs, size_t *sizes, size_t
            count, struct cudaMemLocation *prefetchLocs, size_t *prefetchLocIdxs, size_t
            numPrefetchLocs, unsigned long long flags, cudaStream_t stream)

    Symbol: cudaMemDiscardAndPrefetchBatchAsync or, with per-thread default streams,
    cudaMemDiscardAndPrefetchBatchAsync_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemDiscardAndPrefetchBatchAsync(
        _in.pointer(dptrs, "dptrs", ctypes.c_void_p, writable=True),
        _in.pointer(sizes, "sizes", ctypes.c_size_t, writable=True),
        _in.uint64(count, "count"),
        _in.pointer(prefetchLocs, "prefetchLocs", _api.cudaMemLocation, writable=True),
        _in.pointer(prefetchLocIdxs, "prefetchLocIdxs", ctypes.c_size_t, writable=True),
        _in.uint64(numPrefetchLocs, "numPrefetchLocs"),
        _in.uint64(flags, "flags"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaMemAdvise(devPtr, count, advice, location):
    """C signature:
        cudaError_t cudaMemAdvise(const void *devPtr, size_t count, enum cudaMemoryAdvise
            advice, struct cudaMemLocation location)

    Symbol: cudaMemAdvise

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemAdvise(
        _in.anything(devPtr, "devPtr"),
        _in.uint64(count, "count"),
        _in.uint32(advice, "advice"),
        _composite.by_value(location, "location", _api.cudaMemLocation),
    )
    return _api.cudaError_t(result)


def cudaMemRangeGetAttribute(data, dataSize, attribute, devPtr, count):
    """C signature:
        cudaError_t cudaMemRangeGetAttribute(void *data, size_t dataSize, enum
            cudaMemRangeAttribute attribute, const void *devPtr, size_t count)

    Symbol: cudaMemRangeGetAttribute

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemRangeGetAttribute(
        _in.writable(data, "data"),
        _in.uint64(dataSize, "dataSize"),
        _in.uint32(attribute, "attribute"),
        _in.anything(devPtr, "devPtr"),
        _in.uint64(count, "count"),
    )
    return _api.cudaError_t(result)


def cudaMemRangeGetAttributes(data, dataSizes, attributes, numAttributes, devPtr, count):
    """C signature:
        cudaError_t cudaMemRangeGetAttributes(void **data, size_t *dataSizes, enum
            cudaMemRangeAttribute *attributes, size_t numAttributes, const void *devPtr, size_t
            count)

    Symbol: cudaMemRangeGetAttributes

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY.html
    """
    result = _c.cudaMemRangeGetAttributes(
        _in.pointer(data, "data", ctypes.c_void_p, writable=True),
        _in.pointer(dataSizes, "dataSizes", ctypes.c_size_t, writable=True),
        _in.pointer(attributes, "attributes", ctypes.c_uint, writable=True),
        _in.uint64(numAttributes, "numAttributes"),
        _in.anything(devPtr, "devPtr"),
        _in.uint64(count, "count"),
    )
    return _api.cudaError_t(result)


def cudaMemcpyToArray(dst, wOffset, hOffset, src, count, kind):
    """C signature:
        cudaError_t cudaMemcpyToArray(cudaArray_t dst, size_t wOffset, size_t hOffset, const
            void *src, size_t count, enum cudaMemcpyKind kind)

    Symbol: cudaMemcpyToArray or, with per-thread default streams, cudaMemcpyToArray_ptds

    Group: Memory Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY__DEPRECATED.html
    """
    result = _c.cudaMemcpyToArray(
        _in.handle(dst, "dst", _handles.cudaArray_t),
        _in.uint64(wOffset, "wOffset"),
        _in.uint64(hOffset, "hOffset"),
        _in.anything(src, "src"),
        _in.uint64(count, "count"),
        _in.uint32(kind, "kind"),
    )
    return _api.cudaError_t(result)


def cudaMemcpyFromArray(dst, src, wOffset, hOffset, count, kind):
    """C signature:
        cudaError_t cudaMemcpyFromArray(void *dst, cudaArray_const_t src, size_t wOffset,
            size_t hOffset, size_t count, enum cudaMemcpyKind kind)

    Symbol: cudaMemcpyFromArray or, with per-thread default streams, cudaMemcpyFromArray_ptds

    Group: Memory Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY__DEPRECATED.html
    """
    result = _c.cudaMemcpyFromArray(
        _in.writable(dst, "dst"),
        _in.handle(src, "src", _handles.cudaArray_t),
        _in.uint64(wOffset, "wOffset"),
        _in.uint64(hOffset, "hOffset"),
        _in.uint64(count, "count"),
        _in.uint32(kind, "kind"),
    )
    return _api.cudaError_t(result)


def cudaMemcpyArrayToArray(dst, wOffsetDst, hOffsetDst, src, wOffsetSrc, hOffsetSrc, count, kind):
    """C signature:
        cudaError_t cudaMemcpyArrayToArray(cudaArray_t dst, size_t wOffsetDst, size_t
            hOffsetDst, cudaArray_const_t src, size_t wOffsetSrc, size_t hOffsetSrc, size_t
            count, enum cudaMemcpyKind kind = cudaMemcpyDeviceToDevice)

    Symbol: cudaMemcpyArrayToArray or, with per-thread default streams,
    cudaMemcpyArrayToArray_ptds

    Group: Memory Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY__DEPRECATED.html
    """
    result = _c.cudaMemcpyArrayToArray(
        _in.handle(dst, "dst", _handles.cudaArray_t),
        _in.uint64(wOffsetDst, "wOffsetDst"),
        _in.uint64(hOffsetDst, "hOffsetDst"),
        _in.handle(src, "src", _handles.cudaArray_t),
        _in.uint64(wOffsetSrc, "wOffsetSrc"),
        _in.uint64(hOffsetSrc, "hOffsetSrc"),
        _in.uint64(count, "count"),
        _in.uint32(kind, "kind"),
    )
    return _api.cudaError_t(result)


def cudaMemcpyToArrayAsync(dst, wOffset, hOffset, src, count, kind, stream):
    """C signature:
        cudaError_t cudaMemcpyToArrayAsync(cudaArray_t dst, size_t wOffset, size_t hOffset,
            const void *src, size_t count, enum cudaMemcpyKind kind, cudaStream_t stream = 0)

    Symbol: cudaMemcpyToArrayAsync or, with per-thread default streams,
    cudaMemcpyToArrayAsync_ptsz

    Group: Memory Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY__DEPRECATED.html
    """
    result = _c.cudaMemcpyToArrayAsync(
        _in.handle(dst, "dst", _handles.cudaArray_t),
        _in.uint64(wOffset, "wOffset"),
        _in.uint64(hOffset, "hOffset"),
        _in.anything(src, "src"),
        _in.uint64(count, "count"),
        _in.uint32(kind, "kind"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaMemcpyFromArrayAsync(dst, src, wOffset, hOffset, count, kind, stream):
    """C signature:
        cudaError_t cudaMemcpyFromArrayAsync(void *dst, cudaArray_const_t src, size_t
            wOffset, size_t hOffset, size_t count, enum cudaMemcpyKind kind, cudaStream_t stream
            = 0)

    Symbol: cudaMemcpyFromArrayAsync or, with per-thread default streams,
    cudaMemcpyFromArrayAsync_ptsz

    Group: Memory Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY__DEPRECATED.html
    """
    result = _c.cudaMemcpyFromArrayAsync(
        _in.writable(dst, "dst"),
        _in.handle(src, "src", _handles.cudaArray_t),
        _in.uint64(wOffset, "wOffset"),
        _in.uint64(hOffset, "hOffset"),
        _in.uint64(count, "count"),
        _in.uint32(kind, "kind"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaMallocAsync(devPtr, size, hStream):
    """C signature:
        cudaError_t cudaMallocAsync(void **devPtr, size_t size, cudaStream_t hStream)

    Symbol: cudaMallocAsync or, with per-thread default streams, cudaMallocAsync_ptsz

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    result = _c.cudaMallocAsync(
        _in.pointer(devPtr, "devPtr", ctypes.c_void_p, 1, writable=True),
        _in.uint64(size, "size"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaFreeAsync(devPtr, hStream):
    """C signature:
        cudaError_t cudaFreeAsync(void *devPtr, cudaStream_t hStream)

    Symbol: cudaFreeAsync or, with per-thread default streams, cudaFreeAsync_ptsz

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    result = _c.cudaFreeAsync(
        _in.writable(devPtr, "devPtr"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaMemPoolTrimTo(memPool, minBytesToKeep):
    """C signature:
        cudaError_t cudaMemPoolTrimTo(cudaMemPool_t memPool, size_t minBytesToKeep)

    Symbol: cudaMemPoolTrimTo

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    result = _c.cudaMemPoolTrimTo(
        _in.handle(memPool, "memPool", _handles.CUmemoryPool),
        _in.uint64(minBytesToKeep, "minBytesToKeep"),
    )
    return _api.cudaError_t(result)


def cudaMemPoolSetAttribute(memPool, attr, value):
    """C signature:
        cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t memPool, enum cudaMemPoolAttr
            attr, void *value)

    Symbol: cudaMemPoolSetAttribute

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    result = _c.cudaMemPoolSetAttribute(
        _in.handle(memPool, "memPool", _handles.CUmemoryPool),
        _in.uint32(attr, "attr"),
        _in.writable(value, "value"),
    )
    return _api.cudaError_t(result)


def cudaMemPoolGetAttribute(memPool, attr, value):
    """C signature:
        cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t memPool, enum cudaMemPoolAttr
            attr, void *value)

    Symbol: cudaMemPoolGetAttribute

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    result = _c.cudaMemPoolGetAttribute(
        _in.handle(memPool, "memPool", _handles.CUmemoryPool),
        _in.uint32(attr, "attr"),
        _in.writable(value, "value"),
    )
    return _api.cudaError_t(result)


def cudaMemPoolSetAccess(memPool, descList, count):
    """C signature:
        cudaError_t cudaMemPoolSetAccess(cudaMemPool_t memPool, const struct
            cudaMemAccessDesc *descList, size_t count)

    Symbol: cudaMemPoolSetAccess

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    result = _c.cudaMemPoolSetAccess(
        _in.handle(memPool, "memPool", _handles.CUmemoryPool),
        _in.pointer(descList, "descList", _api.cudaMemAccessDesc),
        _in.uint64(count, "count"),
    )
    return _api.cudaError_t(result)


def cudaMemPoolGetAccess(flags, memPool, location):
    """C signature:
        cudaError_t cudaMemPoolGetAccess(enum cudaMemAccessFlags *flags, cudaMemPool_t
            memPool, struct cudaMemLocation *location)

    Symbol: cudaMemPoolGetAccess

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    result = _c.cudaMemPoolGetAccess(
        _in.pointer(flags, "flags", ctypes.c_uint, 1, writable=True),
        _in.handle(memPool, "memPool", _handles.CUmemoryPool),
        _in.pointer(location, "location", _api.cudaMemLocation, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaMemPoolCreate(memPool, poolProps):
    """C signature:
        cudaError_t cudaMemPoolCreate(cudaMemPool_t *memPool, const struct cudaMemPoolProps
            *poolProps)

    Symbol: cudaMemPoolCreate

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    result = _c.cudaMemPoolCreate(
        _in.pointer(memPool, "memPool", _handles.CUmemoryPool, 1, writable=True),
        _in.pointer(poolProps, "poolProps", _api.cudaMemPoolProps, 1),
    )
    return _api.cudaError_t(result)


def cudaMemPoolDestroy(memPool):
    """C signature:
        cudaError_t cudaMemPoolDestroy(cudaMemPool_t memPool)

    Symbol: cudaMemPoolDestroy

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    result = _c.cudaMemPoolDestroy(_in.handle(memPool, "memPool", _handles.CUmemoryPool))
    return _api.cudaError_t(result)


def cudaMemGetDefaultMemPool(memPool, location, type):
    """C signature:
        cudaError_t cudaMemGetDefaultMemPool(cudaMemPool_t *memPool, struct cudaMemLocation
            *location, enum cudaMemAllocationType type)

    Symbol: cudaMemGetDefaultMemPool

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    result = _c.cudaMemGetDefaultMemPool(
        _in.pointer(memPool, "memPool", _handles.CUmemoryPool, 1, writable=True),
        _in.pointer(location, "location", _api.cudaMemLocation, 1, writable=True),
        _in.uint32(type, "type"),
    )
    return _api.cudaError_t(result)


def cudaMemGetMemPool(memPool, location, type):
    """C signature:
        cudaError_t cudaMemGetMemPool(cudaMemPool_t *memPool, struct cudaMemLocation
            *location, enum cudaMemAllocationType type)

    Symbol: cudaMemGetMemPool

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    result = _c.cudaMemGetMemPool(
        _in.pointer(memPool, "memPool", _handles.CUmemoryPool, 1, writable=True),
        _in.pointer(location, "location", _api.cudaMemLocation, 1, writable=True),
        _in.uint32(type, "type"),
    )
    return _api.cudaError_t(result)


def cudaMemSetMemPool(location, type, memPool):
    """C signature:
        cudaError_t cudaMemSetMemPool(struct cudaMemLocation *location, enum
            cudaMemAllocationType type, cudaMemPool_t memPool)

    Symbol: cudaMemSetMemPool

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    result = _c.cudaMemSetMemPool(
        _in.pointer(location, "location", _api.cudaMemLocation, 1, writable=True),
        _in.uint32(type, "type"),
        _in.handle(memPool, "memPool", _handles.CUmemoryPool),
    )
    return _api.cudaError_t(result)


def cudaMallocFromPoolAsync(ptr, size, memPool, stream):
    """C signature:
        cudaError_t cudaMallocFromPoolAsync(void **ptr, size_t size, cudaMemPool_t memPool,
            cudaStream_t stream)

    Symbol: cudaMallocFromPoolAsync or, with per-thread default streams,
    cudaMallocFromPoolAsync_ptsz

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    result = _c.cudaMallocFromPoolAsync(
        _in.pointer(ptr, "ptr", ctypes.c_void_p, 1, writable=True),
        _in.uint64(size, "size"),
        _in.handle(memPool, "memPool", _handles.CUmemoryPool),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaMemPoolExportToShareableHandle(shareableHandle, memPool, handleType, flags):
    """C signature:
        cudaError_t cudaMemPoolExportToShareableHandle(void *shareableHandle, cudaMemPool_t
            memPool, enum cudaMemAllocationHandleType handleType, unsigned int flags)

    Symbol: cudaMemPoolExportToShareableHandle

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    result = _c.cudaMemPoolExportToShareableHandle(
        _in.writable(shareableHandle, "shareableHandle"),
        _in.handle(memPool, "memPool", _handles.CUmemoryPool),
        _in.uint32(handleType, "handleType"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaMemPoolImportFromShareableHandle(memPool, shareableHandle, handleType, flags):
    """C signature:
        cudaError_t cudaMemPoolImportFromShareableHandle(cudaMemPool_t *memPool, void
            *shareableHandle, enum cudaMemAllocationHandleType handleType, unsigned int flags)

    Symbol: cudaMemPoolImportFromShareableHandle

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    result = _c.cudaMemPoolImportFromShareableHandle(
        _in.pointer(memPool, "memPool", _handles.CUmemoryPool, 1, writable=True),
        _in.anything(shareableHandle, "shareableHandle"),
        _in.uint32(handleType, "handleType"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaMemPoolExportPointer(exportData, ptr):
    """C signature:
        cudaError_t cudaMemPoolExportPointer(struct cudaMemPoolPtrExportData *exportData,
            void *ptr)

    Symbol: cudaMemPoolExportPointer

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    result = _c.cudaMemPoolExportPointer(
        _in.pointer(exportData, "exportData", _api.cudaMemPoolPtrExportData, 1, writable=True),
        _in.readable(ptr, "ptr", strided=True),
    )
    return _api.cudaError_t(result)


def cudaMemPoolImportPointer(ptr, memPool, exportData):
    """C signature:
        cudaError_t cudaMemPoolImportPointer(void **ptr, cudaMemPool_t memPool, struct
            cudaMemPoolPtrExportData *exportData)

    Symbol: cudaMemPoolImportPointer

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__MEMORY__POOLS.html
    """
    result = _c.cudaMemPoolImportPointer(
        _in.pointer(ptr, "ptr", ctypes.c_void_p, 1, writable=True),
        _in.handle(memPool, "memPool", _handles.CUmemoryPool),
        _in.pointer(exportData, "exportData", _api.cudaMemPoolPtrExportData, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaPointerGetAttributes(attributes, ptr):
    """C signature:
        cudaError_t cudaPointerGetAttributes(struct cudaPointerAttributes *attributes, const
            void *ptr)

    Symbol: cudaPointerGetAttributes

    Group: Unified Addressing
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__UNIFIED.html
    """
    result = _c.cudaPointerGetAttributes(
        _in.pointer(attributes, "attributes", _api.cudaPointerAttributes, 1, writable=True),
        _in.readable(ptr, "ptr", strided=True),
    )
    return _api.cudaError_t(result)


def cudaDeviceCanAccessPeer(canAccessPeer, device, peerDevice):
    """C signature:
        cudaError_t cudaDeviceCanAccessPeer(int *canAccessPeer, int device, int peerDevice)

    Symbol: cudaDeviceCanAccessPeer

    Group: Peer Device Memory Access
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__PEER.html
    """
    result = _c.cudaDeviceCanAccessPeer(
        _in.pointer(canAccessPeer, "canAccessPeer", ctypes.c_int, 1, writable=True),
        _in.int32(device, "device"),
        _in.int32(peerDevice, "peerDevice"),
    )
    return _api.cudaError_t(result)


def cudaDeviceEnablePeerAccess(peerDevice, flags):
    """C signature:
        cudaError_t cudaDeviceEnablePeerAccess(int peerDevice, unsigned int flags)

    Symbol: cudaDeviceEnablePeerAccess

    Group: Peer Device Memory Access
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__PEER.html
    """
    result = _c.cudaDeviceEnablePeerAccess(
        _in.int32(peerDevice, "peerDevice"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaDeviceDisablePeerAccess(peerDevice):
    """C signature:
        cudaError_t cudaDeviceDisablePeerAccess(int peerDevice)

    Symbol: cudaDeviceDisablePeerAccess

    Group: Peer Device Memory Access
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__PEER.html
    """
    result = _c.cudaDeviceDisablePeerAccess(_in.int32(peerDevice, "peerDevice"))
    return _api.cudaError_t(result)


def cudaGraphicsUnregisterResource(resource):
    """C signature:
        cudaError_t cudaGraphicsUnregisterResource(cudaGraphicsResource_t resource)

    Symbol: cudaGraphicsUnregisterResource

    Group: Graphics Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__INTEROP.html
    """
    result = _c.cudaGraphicsUnregisterResource(
        _in.handle(resource, "resource", _handles.cudaGraphicsResource_t),
    )
    return _api.cudaError_t(result)


def cudaGraphicsResourceSetMapFlags(resource, flags):
    """C signature:
        cudaError_t cudaGraphicsResourceSetMapFlags(cudaGraphicsResource_t resource,
            unsigned int flags)

    Symbol: cudaGraphicsResourceSetMapFlags

    Group: Graphics Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__INTEROP.html
    """
    result = _c.cudaGraphicsResourceSetMapFlags(
        _in.handle(resource, "resource", _handles.cudaGraphicsResource_t),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaGraphicsMapResources(count, resources, stream):
    """C signature:
        cudaError_t cudaGraphicsMapResources(int count, cudaGraphicsResource_t *resources,
            cudaStream_t stream = 0)

    Symbol: cudaGraphicsMapResources

    Group: Graphics Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__INTEROP.html
    """
    result = _c.cudaGraphicsMapResources(
        _in.int32(count, "count"),
        _in.pointer(resources, "resources", _handles.cudaGraphicsResource_t, writable=True),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaGraphicsUnmapResources(count, resources, stream):
    """C signature:
        cudaError_t cudaGraphicsUnmapResources(int count, cudaGraphicsResource_t *resources,
            cudaStream_t stream = 0)

    Symbol: cudaGraphicsUnmapResources

    Group: Graphics Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__INTEROP.html
    """
    result = _c.cudaGraphicsUnmapResources(
        _in.int32(count, "count"),
        _in.pointer(resources, "resources", _handles.cudaGraphicsResource_t, writable=True),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaGraphicsResourceGetMappedPointer(devPtr, size, resource):
    """C signature:
        cudaError_t cudaGraphicsResourceGetMappedPointer(void **devPtr, size_t *size,
            cudaGraphicsResource_t resource)

    Symbol: cudaGraphicsResourceGetMappedPointer

    Group: Graphics Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__INTEROP.html
    """
    result = _c.cudaGraphicsResourceGetMappedPointer(
        _in.pointer(devPtr, "devPtr", ctypes.c_void_p, 1, writable=True),
        _in.pointer(size, "size", ctypes.c_size_t, 1, writable=True),
        _in.handle(resource, "resource", _handles.cudaGraphicsResource_t),
    )
    return _api.cudaError_t(result)


def cudaGraphicsSubResourceGetMappedArray(array, resource, arrayIndex, mipLevel):
    """C signature:
        cudaError_t cudaGraphicsSubResourceGetMappedArray(cudaArray_t *array,
            cudaGraphicsResource_t resource, unsigned int arrayIndex, unsigned int mipLevel)

    Symbol: cudaGraphicsSubResourceGetMappedArray

    Group: Graphics Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__INTEROP.html
    """
    result = _c.cudaGraphicsSubResourceGetMappedArray(
        _in.pointer(array, "array", _handles.cudaArray_t, 1, writable=True),
        _in.handle(resource, "resource", _handles.cudaGraphicsResource_t),
        _in.uint32(arrayIndex, "arrayIndex"),
        _in.uint32(mipLevel, "mipLevel"),
    )
    return _api.cudaError_t(result)


def cudaGraphicsResourceGetMappedMipmappedArray(mipmappedArray, resource):
    """C signature:
        cudaError_t cudaGraphicsResourceGetMappedMipmappedArray(cudaMipmappedArray_t
            *mipmappedArray, cudaGraphicsResource_t resource)

    Symbol: cudaGraphicsResourceGetMappedMipmappedArray

    Group: Graphics Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__INTEROP.html
    """
    result = _c.cudaGraphicsResourceGetMappedMipmappedArray(
        _in.pointer(mipmappedArray, "mipmappedArray", _handles.cudaMipmappedArray_t, 1, writable=True),
        _in.handle(resource, "resource", _handles.cudaGraphicsResource_t),
    )
    return _api.cudaError_t(result)


def cudaGetChannelDesc(desc, array):
    """C signature:
        cudaError_t cudaGetChannelDesc(struct cudaChannelFormatDesc *desc, cudaArray_const_t
            array)

    Symbol: cudaGetChannelDesc

    Group: Texture Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html
    """
    result = _c.cudaGetChannelDesc(
        _in.pointer(desc, "desc", _api.cudaChannelFormatDesc, 1, writable=True),
        _in.handle(array, "array", _handles.cudaArray_t),
    )
    return _api.cudaError_t(result)


def cudaCreateChannelDesc(x, y, z, w, f):
    """C signature:
        struct cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w, enum
            cudaChannelFormatKind f)

    Symbol: cudaCreateChannelDesc

    Group: Texture Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html
    """
    result = _c.cudaCreateChannelDesc(
        _in.int32(x, "x"),
        _in.int32(y, "y"),
        _in.int32(z, "z"),
        _in.int32(w, "w"),
        _in.uint32(f, "f"),
    )
    return result


def cudaCreateTextureObject(pTexObject, pResDesc, pTexDesc, pResViewDesc):
    """C signature:
        cudaError_t cudaCreateTextureObject(cudaTextureObject_t *pTexObject, const struct
            cudaResourceDesc *pResDesc, const struct cudaTextureDesc *pTexDesc, const struct
            cudaResourceViewDesc *pResViewDesc)

    Symbol: cudaCreateTextureObject

    Group: Texture Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html
    """
    result = _c.cudaCreateTextureObject(
        _in.pointer(pTexObject, "pTexObject", ctypes.c_ulonglong, 1, writable=True),
        _in.pointer(pResDesc, "pResDesc", _api.cudaResourceDesc, 1),
        _in.pointer(pTexDesc, "pTexDesc", _api.cudaTextureDesc, 1),
        _in.pointer(pResViewDesc, "pResViewDesc", _api.cudaResourceViewDesc, 1),
    )
    return _api.cudaError_t(result)


def cudaDestroyTextureObject(texObject):
    """C signature:
        cudaError_t cudaDestroyTextureObject(cudaTextureObject_t texObject)

    Symbol: cudaDestroyTextureObject

    Group: Texture Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html
    """
    result = _c.cudaDestroyTextureObject(_in.uint64(texObject, "texObject"))
    return _api.cudaError_t(result)


def cudaGetTextureObjectResourceDesc(pResDesc, texObject):
    """C signature:
        cudaError_t cudaGetTextureObjectResourceDesc(struct cudaResourceDesc *pResDesc,
            cudaTextureObject_t texObject)

    Symbol: cudaGetTextureObjectResourceDesc

    Group: Texture Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html
    """
    result = _c.cudaGetTextureObjectResourceDesc(
        _in.pointer(pResDesc, "pResDesc", _api.cudaResourceDesc, 1, writable=True),
        _in.uint64(texObject, "texObject"),
    )
    return _api.cudaError_t(result)


def cudaGetTextureObjectTextureDesc(pTexDesc, texObject):
    """C signature:
        cudaError_t cudaGetTextureObjectTextureDesc(struct cudaTextureDesc *pTexDesc,
            cudaTextureObject_t texObject)

    Symbol: cudaGetTextureObjectTextureDesc

    Group: Texture Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html
    """
    result = _c.cudaGetTextureObjectTextureDesc(
        _in.pointer(pTexDesc, "pTexDesc", _api.cudaTextureDesc, 1, writable=True),
        _in.uint64(texObject, "texObject"),
    )
    return _api.cudaError_t(result)


def cudaGetTextureObjectResourceViewDesc(pResViewDesc, texObject):
    """C signature:
        cudaError_t cudaGetTextureObjectResourceViewDesc(struct cudaResourceViewDesc
            *pResViewDesc, cudaTextureObject_t texObject)

    Symbol: cudaGetTextureObjectResourceViewDesc

    Group: Texture Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html
    """
    result = _c.cudaGetTextureObjectResourceViewDesc(
        _in.pointer(pResViewDesc, "pResViewDesc", _api.cudaResourceViewDesc, 1, writable=True),
        _in.uint64(texObject, "texObject"),
    )
    return _api.cudaError_t(result)


def cudaCreateSurfaceObject(pSurfObject, pResDesc):
    """C signature:
        cudaError_t cudaCreateSurfaceObject(cudaSurfaceObject_t *pSurfObject, const struct
            cudaResourceDesc *pResDesc)

    Symbol: cudaCreateSurfaceObject

    Group: Surface Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__SURFACE__OBJECT.html
    """
    result = _c.cudaCreateSurfaceObject(
        _in.pointer(pSurfObject, "pSurfObject", ctypes.c_ulonglong, 1, writable=True),
        _in.pointer(pResDesc, "pResDesc", _api.cudaResourceDesc, 1),
    )
    return _api.cudaError_t(result)


def cudaDestroySurfaceObject(surfObject):
    """C signature:
        cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t surfObject)

    Symbol: cudaDestroySurfaceObject

    Group: Surface Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__SURFACE__OBJECT.html
    """
    result = _c.cudaDestroySurfaceObject(_in.uint64(surfObject, "surfObject"))
    return _api.cudaError_t(result)


def cudaGetSurfaceObjectResourceDesc(pResDesc, surfObject):
    """C signature:
        cudaError_t cudaGetSurfaceObjectResourceDesc(struct cudaResourceDesc *pResDesc,
            cudaSurfaceObject_t surfObject)

    Symbol: cudaGetSurfaceObjectResourceDesc

    Group: Surface Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__SURFACE__OBJECT.html
    """
    result = _c.cudaGetSurfaceObjectResourceDesc(
        _in.pointer(pResDesc, "pResDesc", _api.cudaResourceDesc, 1, writable=True),
        _in.uint64(surfObject, "surfObject"),
    )
    return _api.cudaError_t(result)


def cudaDriverGetVersion(driverVersion):
    """C signature:
        cudaError_t cudaDriverGetVersion(int *driverVersion)

    Symbol: cudaDriverGetVersion

    Group: Version Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART____VERSION.html
    """
    result = _c.cudaDriverGetVersion(
        _in.pointer(driverVersion, "driverVersion", ctypes.c_int, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaRuntimeGetVersion(runtimeVersion):
    """C signature:
        cudaError_t cudaRuntimeGetVersion(int *runtimeVersion)

    Symbol: cudaRuntimeGetVersion

    Group: Version Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART____VERSION.html
    """
    result = _c.cudaRuntimeGetVersion(
        _in.pointer(runtimeVersion, "runtimeVersion", ctypes.c_int, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaLogsRegisterCallback(callbackFunc, userData, callback_out):
    """C signature:
        cudaError_t cudaLogsRegisterCallback(cudaLogsCallback_t callbackFunc, void
            *userData, cudaLogsCallbackHandle *callback_out)

    Symbol: cudaLogsRegisterCallback

    Group: Error Log Management Functions
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__LOGS.html
    """
    result = _c.cudaLogsRegisterCallback(
        _composite.callback(callbackFunc, "callbackFunc", _callbacks.cudaLogsCallback_t),
        _in.anything(userData, "userData"),
        _in.pointer(callback_out, "callback_out", _handles.CUlogsCallbackHandle, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaLogsUnregisterCallback(callback):
    """C signature:
        cudaError_t cudaLogsUnregisterCallback(cudaLogsCallbackHandle callback)

    Symbol: cudaLogsUnregisterCallback

    Group: Error Log Management Functions
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__LOGS.html
    """
    _kept = _library.retention.kept_with(callback)
    result = _c.cudaLogsUnregisterCallback(
        _in.handle(callback, "callback", _handles.CUlogsCallbackHandle),
    )
    _library.retention.forget(_kept)
    return _api.cudaError_t(result)


def cudaLogsCurrent(iterator_out, flags):
    """C signature:
        cudaError_t cudaLogsCurrent(cudaLogIterator *iterator_out, unsigned int flags)

    Symbol: cudaLogsCurrent

    Group: Error Log Management Functions
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__LOGS.html
    """
    result = _c.cudaLogsCurrent(
        _in.pointer(iterator_out, "iterator_out", ctypes.c_uint, 1, writable=True),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaLogsDumpToFile(iterator, pathToFile, flags):
    """C signature:
        cudaError_t cudaLogsDumpToFile(cudaLogIterator *iterator, const char *pathToFile,
            unsigned int flags)

    Symbol: cudaLogsDumpToFile

    Group: Error Log Management Functions
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__LOGS.html
    """
    result = _c.cudaLogsDumpToFile(
        _in.pointer(iterator, "iterator", ctypes.c_uint, 1, writable=True),
        _in.image(pathToFile, "pathToFile"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaLogsDumpToMemory(iterator, buffer, size, flags):
    """C signature:
        cudaError_t cudaLogsDumpToMemory(cudaLogIterator *iterator, char *buffer, size_t
            *size, unsigned int flags)

    Symbol: cudaLogsDumpToMemory

    Group: Error Log Management Functions
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__LOGS.html
    """
    result = _c.cudaLogsDumpToMemory(
        _in.pointer(iterator, "iterator", ctypes.c_uint, 1, writable=True),
        _in.writable(buffer, "buffer"),
        _in.pointer(size, "size", ctypes.c_size_t, 1, writable=True),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaGraphCreate(pGraph, flags):
    """C signature:
        cudaError_t cudaGraphCreate(cudaGraph_t *pGraph, unsigned int flags)

    Symbol: cudaGraphCreate

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphCreate(
        _in.pointer(pGraph, "pGraph", _handles.CUgraph, 1, writable=True),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaGraphAddKernelNode(pGraphNode, graph, pDependencies, numDependencies, pNodeParams):
    """C signature:
        cudaError_t cudaGraphAddKernelNode(cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
            const cudaGraphNode_t *pDependencies, size_t numDependencies, const struct
            cudaKernelNodeParams *pNodeParams)

    Symbol: cudaGraphAddKernelNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphAddKernelNode(
        _in.pointer(pGraphNode, "pGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.pointer(pDependencies, "pDependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.pointer(pNodeParams, "pNodeParams", _api.cudaKernelNodeParams, 1),
    )
    return _api.cudaError_t(result)


def cudaGraphKernelNodeGetParams(node, pNodeParams):
    """C signature:
        cudaError_t cudaGraphKernelNodeGetParams(cudaGraphNode_t node, struct
            cudaKernelNodeParams *pNodeParams)

    Symbol: cudaGraphKernelNodeGetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphKernelNodeGetParams(
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.pointer(pNodeParams, "pNodeParams", _api.cudaKernelNodeParams, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphKernelNodeSetParams(node, pNodeParams):
    """C signature:
        cudaError_t cudaGraphKernelNodeSetParams(cudaGraphNode_t node, const struct
            cudaKernelNodeParams *pNodeParams)

    Symbol: cudaGraphKernelNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphKernelNodeSetParams(
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.pointer(pNodeParams, "pNodeParams", _api.cudaKernelNodeParams, 1),
    )
    return _api.cudaError_t(result)


def cudaGraphKernelNodeCopyAttributes(hDst, hSrc):
    """C signature:
        cudaError_t cudaGraphKernelNodeCopyAttributes(cudaGraphNode_t hDst, cudaGraphNode_t
            hSrc)

    Symbol: cudaGraphKernelNodeCopyAttributes

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphKernelNodeCopyAttributes(
        _in.handle(hDst, "hDst", _handles.CUgraphNode),
        _in.handle(hSrc, "hSrc", _handles.CUgraphNode),
    )
    return _api.cudaError_t(result)


def cudaGraphKernelNodeGetAttribute(hNode, attr, value_out):
    """C signature:
        cudaError_t cudaGraphKernelNodeGetAttribute(cudaGraphNode_t hNode,
            cudaLaunchAttributeID attr, cudaLaunchAttributeValue *value_out)

    Symbol: cudaGraphKernelNodeGetAttribute

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphKernelNodeGetAttribute(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.uint32(attr, "attr"),
        _in.pointer(value_out, "value_out", _api.cudaLaunchAttributeValue, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphKernelNodeSetAttribute(hNode, attr, value):
    """C signature:
        cudaError_t cudaGraphKernelNodeSetAttribute(cudaGraphNode_t hNode,
            cudaLaunchAttributeID attr, const cudaLaunchAttributeValue *value)

    Symbol: cudaGraphKernelNodeSetAttribute

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphKernelNodeSetAttribute(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.uint32(attr, "attr"),
        _in.pointer(value, "value", _api.cudaLaunchAttributeValue, 1),
    )
    return _api.cudaError_t(result)


def cudaGraphAddMemcpyNode(pGraphNode, graph, pDependencies, numDependencies, pCopyParams):
    """C signature:
        cudaError_t cudaGraphAddMemcpyNode(cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
            const cudaGraphNode_t *pDependencies, size_t numDependencies, const struct
            cudaMemcpy3DParms *pCopyParams)

    Symbol: cudaGraphAddMemcpyNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphAddMemcpyNode(
        _in.pointer(pGraphNode, "pGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.pointer(pDependencies, "pDependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.pointer(pCopyParams, "pCopyParams", _api.cudaMemcpy3DParms, 1),
    )
    return _api.cudaError_t(result)


def cudaGraphAddMemcpyNodeToSymbol(
    pGraphNode,
    graph,
    pDependencies,
    numDependencies,
    symbol,
    src,
    count,
    offset,
    kind,
):
    """C signature:
        cudaError_t cudaGraphAddMemcpyNodeToSymbol(cudaGraphNode_t *pGraphNode, cudaGraph_t
            graph, const cudaGraphNode_t *pDependencies, size_t numDependencies, const void
            *symbol, const void *src, size_t count, size_t offset, enum cudaMemcpyKind kind)

    Symbol: cudaGraphAddMemcpyNodeToSymbol

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphAddMemcpyNodeToSymbol(
        _in.pointer(pGraphNode, "pGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.pointer(pDependencies, "pDependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.anything(symbol, "symbol"),
        _in.anything(src, "src"),
        _in.uint64(count, "count"),
        _in.uint64(offset, "offset"),
        _in.uint32(kind, "kind"),
    )
    return _api.cudaError_t(result)


def cudaGraphAddMemcpyNodeFromSymbol(
    pGraphNode,
    graph,
    pDependencies,
    numDependencies,
    dst,
    symbol,
    count,
    offset,
    kind,
):
    """C signature:
        cudaError_t cudaGraphAddMemcpyNodeFromSymbol(cudaGraphNode_t *pGraphNode,
            cudaGraph_t graph, const cudaGraphNode_t *pDependencies, size_t numDependencies,
            void *dst, const void *symbol, size_t count, size_t offset, enum cudaMemcpyKind
            kind)

    Symbol: cudaGraphAddMemcpyNodeFromSymbol

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphAddMemcpyNodeFromSymbol(
        _in.pointer(pGraphNode, "pGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.pointer(pDependencies, "pDependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.writable(dst, "dst"),
        _in.anything(symbol, "symbol"),
        _in.uint64(count, "count"),
        _in.uint64(offset, "offset"),
        _in.uint32(kind, "kind"),
    )
    return _api.cudaError_t(result)


def cudaGraphAddMemcpyNode1D(
    pGraphNode,
    graph,
    pDependencies,
    numDependencies,
    dst,
    src,
    count,
    kind,
):
    """C signature:
        cudaError_t cudaGraphAddMemcpyNode1D(cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
            const cudaGraphNode_t *pDependencies, size_t numDependencies, void *dst, const void
            *src, size_t count, enum cudaMemcpyKind kind)

    Symbol: cudaGraphAddMemcpyNode1D

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphAddMemcpyNode1D(
        _in.pointer(pGraphNode, "pGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.pointer(pDependencies, "pDependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.writable(dst, "dst"),
        _in.anything(src, "src"),
        _in.uint64(count, "count"),
        _in.uint32(kind, "kind"),
    )
    return _api.cudaError_t(result)


def cudaGraphMemcpyNodeGetParams(node, pNodeParams):
    """C signature:
        cudaError_t cudaGraphMemcpyNodeGetParams(cudaGraphNode_t node, struct
            cudaMemcpy3DParms *pNodeParams)

    Symbol: cudaGraphMemcpyNodeGetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphMemcpyNodeGetParams(
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.pointer(pNodeParams, "pNodeParams", _api.cudaMemcpy3DParms, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphMemcpyNodeSetParams(node, pNodeParams):
    """C signature:
        cudaError_t cudaGraphMemcpyNodeSetParams(cudaGraphNode_t node, const struct
            cudaMemcpy3DParms *pNodeParams)

    Symbol: cudaGraphMemcpyNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphMemcpyNodeSetParams(
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.pointer(pNodeParams, "pNodeParams", _api.cudaMemcpy3DParms, 1),
    )
    return _api.cudaError_t(result)


def cudaGraphMemcpyNodeSetParamsToSymbol(node, symbol, src, count, offset, kind):
    """C signature:
        cudaError_t cudaGraphMemcpyNodeSetParamsToSymbol(cudaGraphNode_t node, const void
            *symbol, const void *src, size_t count, size_t offset, enum cudaMemcpyKind kind)

    Symbol: cudaGraphMemcpyNodeSetParamsToSymbol

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphMemcpyNodeSetParamsToSymbol(
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.anything(symbol, "symbol"),
        _in.anything(src, "src"),
        _in.uint64(count, "count"),
        _in.uint64(offset, "offset"),
        _in.uint32(kind, "kind"),
    )
    return _api.cudaError_t(result)


def cudaGraphMemcpyNodeSetParamsFromSymbol(node, dst, symbol, count, offset, kind):
    """C signature:
        cudaError_t cudaGraphMemcpyNodeSetParamsFromSymbol(cudaGraphNode_t node, void *dst,
            const void *symbol, size_t count, size_t offset, enum cudaMemcpyKind kind)

    Symbol: cudaGraphMemcpyNodeSetParamsFromSymbol

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphMemcpyNodeSetParamsFromSymbol(
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.writable(dst, "dst"),
        _in.anything(symbol, "symbol"),
        _in.uint64(count, "count"),
        _in.uint64(offset, "offset"),
        _in.uint32(kind, "kind"),
    )
    return _api.cudaError_t(result)


def cudaGraphMemcpyNodeSetParams1D(node, dst, src, count, kind):
    """C signature:
        cudaError_t cudaGraphMemcpyNodeSetParams1D(cudaGraphNode_t node, void *dst, const
            void *src, size_t count, enum cudaMemcpyKind kind)

    Symbol: cudaGraphMemcpyNodeSetParams1D

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphMemcpyNodeSetParams1D(
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.writable(dst, "dst"),
        _in.anything(src, "src"),
        _in.uint64(count, "count"),
        _in.uint32(kind, "kind"),
    )
    return _api.cudaError_t(result)


def cudaGraphAddMemsetNode(pGraphNode, graph, pDependencies, numDependencies, pMemsetParams):
    """C signature:
        cudaError_t cudaGraphAddMemsetNode(cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
            const cudaGraphNode_t *pDependencies, size_t numDependencies, const struct
            cudaMemsetParams *pMemsetParams)

    Symbol: cudaGraphAddMemsetNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphAddMemsetNode(
        _in.pointer(pGraphNode, "pGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.pointer(pDependencies, "pDependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.pointer(pMemsetParams, "pMemsetParams", _api.cudaMemsetParams, 1),
    )
    return _api.cudaError_t(result)


def cudaGraphMemsetNodeGetParams(node, pNodeParams):
    """C signature:
        cudaError_t cudaGraphMemsetNodeGetParams(cudaGraphNode_t node, struct
            cudaMemsetParams *pNodeParams)

    Symbol: cudaGraphMemsetNodeGetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphMemsetNodeGetParams(
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.pointer(pNodeParams, "pNodeParams", _api.cudaMemsetParams, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphMemsetNodeSetParams(node, pNodeParams):
    """C signature:
        cudaError_t cudaGraphMemsetNodeSetParams(cudaGraphNode_t node, const struct
            cudaMemsetParams *pNodeParams)

    Symbol: cudaGraphMemsetNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphMemsetNodeSetParams(
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.pointer(pNodeParams, "pNodeParams", _api.cudaMemsetParams, 1),
    )
    return _api.cudaError_t(result)


def cudaGraphAddHostNode(pGraphNode, graph, pDependencies, numDependencies, pNodeParams):
    """C signature:
        cudaError_t cudaGraphAddHostNode(cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
            const cudaGraphNode_t *pDependencies, size_t numDependencies, const struct
            cudaHostNodeParams *pNodeParams)

    Symbol: cudaGraphAddHostNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphAddHostNode(
        _in.pointer(pGraphNode, "pGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.pointer(pDependencies, "pDependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.pointer(pNodeParams, "pNodeParams", _api.cudaHostNodeParams, 1),
    )
    return _api.cudaError_t(result)


def cudaGraphHostNodeGetParams(node, pNodeParams):
    """C signature:
        cudaError_t cudaGraphHostNodeGetParams(cudaGraphNode_t node, struct
            cudaHostNodeParams *pNodeParams)

    Symbol: cudaGraphHostNodeGetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphHostNodeGetParams(
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.pointer(pNodeParams, "pNodeParams", _api.cudaHostNodeParams, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphHostNodeSetParams(node, pNodeParams):
    """C signature:
        cudaError_t cudaGraphHostNodeSetParams(cudaGraphNode_t node, const struct
            cudaHostNodeParams *pNodeParams)

    Symbol: cudaGraphHostNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphHostNodeSetParams(
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.pointer(pNodeParams, "pNodeParams", _api.cudaHostNodeParams, 1),
    )
    return _api.cudaError_t(result)


def cudaGraphAddChildGraphNode(pGraphNode, graph, pDependencies, numDependencies, childGraph):
    """C signature:
        cudaError_t cudaGraphAddChildGraphNode(cudaGraphNode_t *pGraphNode, cudaGraph_t
            graph, const cudaGraphNode_t *pDependencies, size_t numDependencies, cudaGraph_t
            childGraph)

    Symbol: cudaGraphAddChildGraphNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphAddChildGraphNode(
        _in.pointer(pGraphNode, "pGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.pointer(pDependencies, "pDependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.handle(childGraph, "childGraph", _handles.CUgraph),
    )
    return _api.cudaError_t(result)


def cudaGraphChildGraphNodeGetGraph(node, pGraph):
    """C signature:
        cudaError_t cudaGraphChildGraphNodeGetGraph(cudaGraphNode_t node, cudaGraph_t
            *pGraph)

    Symbol: cudaGraphChildGraphNodeGetGraph

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphChildGraphNodeGetGraph(
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.pointer(pGraph, "pGraph", _handles.CUgraph, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphAddEmptyNode(pGraphNode, graph, pDependencies, numDependencies):
    """C signature:
        cudaError_t cudaGraphAddEmptyNode(cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
            const cudaGraphNode_t *pDependencies, size_t numDependencies)

    Symbol: cudaGraphAddEmptyNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphAddEmptyNode(
        _in.pointer(pGraphNode, "pGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.pointer(pDependencies, "pDependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
    )
    return _api.cudaError_t(result)


def cudaGraphAddEventRecordNode(pGraphNode, graph, pDependencies, numDependencies, event):
    """C signature:
        cudaError_t cudaGraphAddEventRecordNode(cudaGraphNode_t *pGraphNode, cudaGraph_t
            graph, const cudaGraphNode_t *pDependencies, size_t numDependencies, cudaEvent_t
            event)

    Symbol: cudaGraphAddEventRecordNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphAddEventRecordNode(
        _in.pointer(pGraphNode, "pGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.pointer(pDependencies, "pDependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.handle(event, "event", _handles.CUevent),
    )
    return _api.cudaError_t(result)


def cudaGraphEventRecordNodeGetEvent(node, event_out):
    """C signature:
        cudaError_t cudaGraphEventRecordNodeGetEvent(cudaGraphNode_t node, cudaEvent_t
            *event_out)

    Symbol: cudaGraphEventRecordNodeGetEvent

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphEventRecordNodeGetEvent(
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.pointer(event_out, "event_out", _handles.CUevent, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphEventRecordNodeSetEvent(node, event):
    """C signature:
        cudaError_t cudaGraphEventRecordNodeSetEvent(cudaGraphNode_t node, cudaEvent_t
            event)

    Symbol: cudaGraphEventRecordNodeSetEvent

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphEventRecordNodeSetEvent(
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.handle(event, "event", _handles.CUevent),
    )
    return _api.cudaError_t(result)


def cudaGraphAddEventWaitNode(pGraphNode, graph, pDependencies, numDependencies, event):
    """C signature:
        cudaError_t cudaGraphAddEventWaitNode(cudaGraphNode_t *pGraphNode, cudaGraph_t
            graph, const cudaGraphNode_t *pDependencies, size_t numDependencies, cudaEvent_t
            event)

    Symbol: cudaGraphAddEventWaitNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphAddEventWaitNode(
        _in.pointer(pGraphNode, "pGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.pointer(pDependencies, "pDependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.handle(event, "event", _handles.CUevent),
    )
    return _api.cudaError_t(result)


def cudaGraphEventWaitNodeGetEvent(node, event_out):
    """C signature:
        cudaError_t cudaGraphEventWaitNodeGetEvent(cudaGraphNode_t node, cudaEvent_t
            *event_out)

    Symbol: cudaGraphEventWaitNodeGetEvent

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphEventWaitNodeGetEvent(
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.pointer(event_out, "event_out", _handles.CUevent, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphEventWaitNodeSetEvent(node, event):
    """C signature:
        cudaError_t cudaGraphEventWaitNodeSetEvent(cudaGraphNode_t node, cudaEvent_t event)

    Symbol: cudaGraphEventWaitNodeSetEvent

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphEventWaitNodeSetEvent(
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.handle(event, "event", _handles.CUevent),
    )
    return _api.cudaError_t(result)


def cudaGraphAddExternalSemaphoresSignalNode(
    pGraphNode,
    graph,
    pDependencies,
    numDependencies,
    nodeParams,
):
    """C signature:
        cudaError_t cudaGraphAddExternalSemaphoresSignalNode(cudaGraphNode_t *pGraphNode,
            cudaGraph_t graph, const cudaGraphNode_t *pDependencies, size_t numDependencies,
            const struct cudaExternalSemaphoreSignalNodeParams *nodeParams)

    Symbol: cudaGraphAddExternalSemaphoresSignalNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphAddExternalSemaphoresSignalNode(
        _in.pointer(pGraphNode, "pGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.pointer(pDependencies, "pDependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.pointer(nodeParams, "nodeParams", _api.cudaExternalSemaphoreSignalNodeParams, 1),
    )
    return _api.cudaError_t(result)


def cudaGraphExternalSemaphoresSignalNodeGetParams(hNode, params_out):
    """C signature:
        cudaError_t cudaGraphExternalSemaphoresSignalNodeGetParams(cudaGraphNode_t hNode,
            struct cudaExternalSemaphoreSignalNodeParams *params_out)

    Symbol: cudaGraphExternalSemaphoresSignalNodeGetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphExternalSemaphoresSignalNodeGetParams(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(params_out, "params_out", _api.cudaExternalSemaphoreSignalNodeParams, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphExternalSemaphoresSignalNodeSetParams(hNode, nodeParams):
    """C signature:
        cudaError_t cudaGraphExternalSemaphoresSignalNodeSetParams(cudaGraphNode_t hNode,
            const struct cudaExternalSemaphoreSignalNodeParams *nodeParams)

    Symbol: cudaGraphExternalSemaphoresSignalNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphExternalSemaphoresSignalNodeSetParams(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(nodeParams, "nodeParams", _api.cudaExternalSemaphoreSignalNodeParams, 1),
    )
    return _api.cudaError_t(result)


def cudaGraphAddExternalSemaphoresWaitNode(
    pGraphNode,
    graph,
    pDependencies,
    numDependencies,
    nodeParams,
):
    """C signature:
        cudaError_t cudaGraphAddExternalSemaphoresWaitNode(cudaGraphNode_t *pGraphNode,
            cudaGraph_t graph, const cudaGraphNode_t *pDependencies, size_t numDependencies,
            const struct cudaExternalSemaphoreWaitNodeParams *nodeParams)

    Symbol: cudaGraphAddExternalSemaphoresWaitNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphAddExternalSemaphoresWaitNode(
        _in.pointer(pGraphNode, "pGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.pointer(pDependencies, "pDependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.pointer(nodeParams, "nodeParams", _api.cudaExternalSemaphoreWaitNodeParams, 1),
    )
    return _api.cudaError_t(result)


def cudaGraphExternalSemaphoresWaitNodeGetParams(hNode, params_out):
    """C signature:
        cudaError_t cudaGraphExternalSemaphoresWaitNodeGetParams(cudaGraphNode_t hNode,
            struct cudaExternalSemaphoreWaitNodeParams *params_out)

    Symbol: cudaGraphExternalSemaphoresWaitNodeGetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphExternalSemaphoresWaitNodeGetParams(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(params_out, "params_out", _api.cudaExternalSemaphoreWaitNodeParams, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphExternalSemaphoresWaitNodeSetParams(hNode, nodeParams):
    """C signature:
        cudaError_t cudaGraphExternalSemaphoresWaitNodeSetParams(cudaGraphNode_t hNode,
            const struct cudaExternalSemaphoreWaitNodeParams *nodeParams)

    Symbol: cudaGraphExternalSemaphoresWaitNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphExternalSemaphoresWaitNodeSetParams(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(nodeParams, "nodeParams", _api.cudaExternalSemaphoreWaitNodeParams, 1),
    )
    return _api.cudaError_t(result)


def cudaGraphAddMemAllocNode(pGraphNode, graph, pDependencies, numDependencies, nodeParams):
    """C signature:
        cudaError_t cudaGraphAddMemAllocNode(cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
            const cudaGraphNode_t *pDependencies, size_t numDependencies, struct
            cudaMemAllocNodeParams *nodeParams)

    Symbol: cudaGraphAddMemAllocNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphAddMemAllocNode(
        _in.pointer(pGraphNode, "pGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.pointer(pDependencies, "pDependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.pointer(nodeParams, "nodeParams", _api.cudaMemAllocNodeParams, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphMemAllocNodeGetParams(node, params_out):
    """C signature:
        cudaError_t cudaGraphMemAllocNodeGetParams(cudaGraphNode_t node, struct
            cudaMemAllocNodeParams *params_out)

    Symbol: cudaGraphMemAllocNodeGetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphMemAllocNodeGetParams(
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.pointer(params_out, "params_out", _api.cudaMemAllocNodeParams, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphAddMemFreeNode(pGraphNode, graph, pDependencies, numDependencies, dptr):
    """C signature:
        cudaError_t cudaGraphAddMemFreeNode(cudaGraphNode_t *pGraphNode, cudaGraph_t graph,
            const cudaGraphNode_t *pDependencies, size_t numDependencies, void *dptr)

    Symbol: cudaGraphAddMemFreeNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphAddMemFreeNode(
        _in.pointer(pGraphNode, "pGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.pointer(pDependencies, "pDependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.writable(dptr, "dptr"),
    )
    return _api.cudaError_t(result)


def cudaGraphMemFreeNodeGetParams(node, dptr_out):
    """C signature:
        cudaError_t cudaGraphMemFreeNodeGetParams(cudaGraphNode_t node, void *dptr_out)

    Symbol: cudaGraphMemFreeNodeGetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphMemFreeNodeGetParams(
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.writable(dptr_out, "dptr_out"),
    )
    return _api.cudaError_t(result)


def cudaDeviceGraphMemTrim(device):
    """C signature:
        cudaError_t cudaDeviceGraphMemTrim(int device)

    Symbol: cudaDeviceGraphMemTrim

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaDeviceGraphMemTrim(_in.int32(device, "device"))
    return _api.cudaError_t(result)


def cudaDeviceGetGraphMemAttribute(device, attr, value):
    """C signature:
        cudaError_t cudaDeviceGetGraphMemAttribute(int device, enum
            cudaGraphMemAttributeType attr, void *value)

    Symbol: cudaDeviceGetGraphMemAttribute

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaDeviceGetGraphMemAttribute(
        _in.int32(device, "device"),
        _in.uint32(attr, "attr"),
        _in.writable(value, "value"),
    )
    return _api.cudaError_t(result)


def cudaDeviceSetGraphMemAttribute(device, attr, value):
    """C signature:
        cudaError_t cudaDeviceSetGraphMemAttribute(int device, enum
            cudaGraphMemAttributeType attr, void *value)

    Symbol: cudaDeviceSetGraphMemAttribute

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaDeviceSetGraphMemAttribute(
        _in.int32(device, "device"),
        _in.uint32(attr, "attr"),
        _in.writable(value, "value"),
    )
    return _api.cudaError_t(result)


def cudaGraphClone(pGraphClone, originalGraph):
    """C signature:
        cudaError_t cudaGraphClone(cudaGraph_t *pGraphClone, cudaGraph_t originalGraph)

    Symbol: cudaGraphClone

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphClone(
        _in.pointer(pGraphClone, "pGraphClone", _handles.CUgraph, 1, writable=True),
        _in.handle(originalGraph, "originalGraph", _handles.CUgraph),
    )
    return _api.cudaError_t(result)


def cudaGraphNodeFindInClone(pNode, originalNode, clonedGraph):
    """C signature:
        cudaError_t cudaGraphNodeFindInClone(cudaGraphNode_t *pNode, cudaGraphNode_t
            originalNode, cudaGraph_t clonedGraph)

    Symbol: cudaGraphNodeFindInClone

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphNodeFindInClone(
        _in.pointer(pNode, "pNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(originalNode, "originalNode", _handles.CUgraphNode),
        _in.handle(clonedGraph, "clonedGraph", _handles.CUgraph),
    )
    return _api.cudaError_t(result)


def cudaGraphNodeGetType(node, pType):
    """C signature:
        cudaError_t cudaGraphNodeGetType(cudaGraphNode_t node, enum cudaGraphNodeType
            *pType)

    Symbol: cudaGraphNodeGetType

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphNodeGetType(
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.pointer(pType, "pType", ctypes.c_uint, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphGetNodes(graph, nodes, numNodes):
    """C signature:
        cudaError_t cudaGraphGetNodes(cudaGraph_t graph, cudaGraphNode_t *nodes, size_t
            *numNodes)

    Symbol: cudaGraphGetNodes

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphGetNodes(
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.pointer(nodes, "nodes", _handles.CUgraphNode, writable=True),
        _in.pointer(numNodes, "numNodes", ctypes.c_size_t, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphGetRootNodes(graph, pRootNodes, pNumRootNodes):
    """C signature:
        cudaError_t cudaGraphGetRootNodes(cudaGraph_t graph, cudaGraphNode_t *pRootNodes,
            size_t *pNumRootNodes)

    Symbol: cudaGraphGetRootNodes

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphGetRootNodes(
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.pointer(pRootNodes, "pRootNodes", _handles.CUgraphNode, writable=True),
        _in.pointer(pNumRootNodes, "pNumRootNodes", ctypes.c_size_t, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphGetEdges(graph, from_, to, edgeData, numEdges):
    """C signature:
        cudaError_t cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t *from,
            cudaGraphNode_t *to, cudaGraphEdgeData *edgeData, size_t *numEdges)

    Symbol: cudaGraphGetEdges

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphGetEdges(
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.pointer(from_, "from_", _handles.CUgraphNode, writable=True),
        _in.pointer(to, "to", _handles.CUgraphNode, writable=True),
        _in.pointer(edgeData, "edgeData", _api.cudaGraphEdgeData, writable=True),
        _in.pointer(numEdges, "numEdges", ctypes.c_size_t, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphNodeGetDependencies(node, pDependencies, edgeData, pNumDependencies):
    """C signature:
        cudaError_t cudaGraphNodeGetDependencies(cudaGraphNode_t node, cudaGraphNode_t
            *pDependencies, cudaGraphEdgeData *edgeData, size_t *pNumDependencies)

    Symbol: cudaGraphNodeGetDependencies

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphNodeGetDependencies(
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.pointer(pDependencies, "pDependencies", _handles.CUgraphNode, writable=True),
        _in.pointer(edgeData, "edgeData", _api.cudaGraphEdgeData, writable=True),
        _in.pointer(pNumDependencies, "pNumDependencies", ctypes.c_size_t, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphNodeGetDependentNodes(node, pDependentNodes, edgeData, pNumDependentNodes):
    """C signature:
        cudaError_t cudaGraphNodeGetDependentNodes(cudaGraphNode_t node, cudaGraphNode_t
            *pDependentNodes, cudaGraphEdgeData *edgeData, size_t *pNumDependentNodes)

    Symbol: cudaGraphNodeGetDependentNodes

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphNodeGetDependentNodes(
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.pointer(pDependentNodes, "pDependentNodes", _handles.CUgraphNode, writable=True),
        _in.pointer(edgeData, "edgeData", _api.cudaGraphEdgeData, writable=True),
        _in.pointer(pNumDependentNodes, "pNumDependentNodes", ctypes.c_size_t, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphAddDependencies(graph, from_, to, edgeData, numDependencies):
    """C signature:
        cudaError_t cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t *from,
            const cudaGraphNode_t *to, const cudaGraphEdgeData *edgeData, size_t
            numDependencies)

    Symbol: cudaGraphAddDependencies

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphAddDependencies(
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.pointer(from_, "from_", _handles.CUgraphNode),
        _in.pointer(to, "to", _handles.CUgraphNode),
        _in.pointer(edgeData, "edgeData", _api.cudaGraphEdgeData),
        _in.uint64(numDependencies, "numDependencies"),
    )
    return _api.cudaError_t(result)


def cudaGraphRemoveDependencies(graph, from_, to, edgeData, numDependencies):
    """C signature:
        cudaError_t cudaGraphRemoveDependencies(cudaGraph_t graph, const cudaGraphNode_t
            *from, const cudaGraphNode_t *to, const cudaGraphEdgeData *edgeData, size_t
            numDependencies)

    Symbol: cudaGraphRemoveDependencies

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphRemoveDependencies(
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.pointer(from_, "from_", _handles.CUgraphNode),
        _in.pointer(to, "to", _handles.CUgraphNode),
        _in.pointer(edgeData, "edgeData", _api.cudaGraphEdgeData),
        _in.uint64(numDependencies, "numDependencies"),
    )
    return _api.cudaError_t(result)


def cudaGraphDestroyNode(node):
    """C signature:
        cudaError_t cudaGraphDestroyNode(cudaGraphNode_t node)

    Symbol: cudaGraphDestroyNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphDestroyNode(_in.handle(node, "node", _handles.CUgraphNode))
    return _api.cudaError_t(result)


def cudaGraphInstantiate(pGraphExec, graph, flags):
    """C signature:
        cudaError_t cudaGraphInstantiate(cudaGraphExec_t *pGraphExec, cudaGraph_t graph,
            unsigned long long flags = 0)

    Symbol: cudaGraphInstantiate

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphInstantiate(
        _in.pointer(pGraphExec, "pGraphExec", _handles.CUgraphExec, 1, writable=True),
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.uint64(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaGraphInstantiateWithFlags(pGraphExec, graph, flags):
    """C signature:
        cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t *pGraphExec, cudaGraph_t
            graph, unsigned long long flags = 0)

    Symbol: cudaGraphInstantiateWithFlags

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphInstantiateWithFlags(
        _in.pointer(pGraphExec, "pGraphExec", _handles.CUgraphExec, 1, writable=True),
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.uint64(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaGraphInstantiateWithParams(pGraphExec, graph, instantiateParams):
    """C signature:
        cudaError_t cudaGraphInstantiateWithParams(cudaGraphExec_t *pGraphExec, cudaGraph_t
            graph, cudaGraphInstantiateParams *instantiateParams)

    Symbol: cudaGraphInstantiateWithParams or, with per-thread default streams,
    cudaGraphInstantiateWithParams_ptsz

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphInstantiateWithParams(
        _in.pointer(pGraphExec, "pGraphExec", _handles.CUgraphExec, 1, writable=True),
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.pointer(instantiateParams, "instantiateParams", _api.cudaGraphInstantiateParams, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphExecGetFlags(graphExec, flags):
    """C signature:
        cudaError_t cudaGraphExecGetFlags(cudaGraphExec_t graphExec, unsigned long long
            *flags)

    Symbol: cudaGraphExecGetFlags

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphExecGetFlags(
        _in.handle(graphExec, "graphExec", _handles.CUgraphExec),
        _in.pointer(flags, "flags", ctypes.c_ulonglong, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphExecKernelNodeSetParams(hGraphExec, node, pNodeParams):
    """C signature:
        cudaError_t cudaGraphExecKernelNodeSetParams(cudaGraphExec_t hGraphExec,
            cudaGraphNode_t node, const struct cudaKernelNodeParams *pNodeParams)

    Symbol: cudaGraphExecKernelNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphExecKernelNodeSetParams(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.pointer(pNodeParams, "pNodeParams", _api.cudaKernelNodeParams, 1),
    )
    return _api.cudaError_t(result)


def cudaGraphExecMemcpyNodeSetParams(hGraphExec, node, pNodeParams):
    """C signature:
        cudaError_t cudaGraphExecMemcpyNodeSetParams(cudaGraphExec_t hGraphExec,
            cudaGraphNode_t node, const struct cudaMemcpy3DParms *pNodeParams)

    Symbol: cudaGraphExecMemcpyNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphExecMemcpyNodeSetParams(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.pointer(pNodeParams, "pNodeParams", _api.cudaMemcpy3DParms, 1),
    )
    return _api.cudaError_t(result)


def cudaGraphExecMemcpyNodeSetParamsToSymbol(hGraphExec, node, symbol, src, count, offset, kind):
    """C signature:
        cudaError_t cudaGraphExecMemcpyNodeSetParamsToSymbol(cudaGraphExec_t hGraphExec,
            cudaGraphNode_t node, const void *symbol, const void *src, size_t count, size_t
            offset, enum cudaMemcpyKind kind)

    Symbol: cudaGraphExecMemcpyNodeSetParamsToSymbol

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphExecMemcpyNodeSetParamsToSymbol(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.anything(symbol, "symbol"),
        _in.anything(src, "src"),
        _in.uint64(count, "count"),
        _in.uint64(offset, "offset"),
        _in.uint32(kind, "kind"),
    )
    return _api.cudaError_t(result)


def cudaGraphExecMemcpyNodeSetParamsFromSymbol(hGraphExec, node, dst, symbol, count, offset, kind):
    """C signature:
        cudaError_t cudaGraphExecMemcpyNodeSetParamsFromSymbol(cudaGraphExec_t hGraphExec,
            cudaGraphNode_t node, void *dst, const void *symbol, size_t count, size_t offset,
            enum cudaMemcpyKind kind)

    Symbol: cudaGraphExecMemcpyNodeSetParamsFromSymbol

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphExecMemcpyNodeSetParamsFromSymbol(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.writable(dst, "dst"),
        _in.anything(symbol, "symbol"),
        _in.uint64(count, "count"),
        _in.uint64(offset, "offset"),
        _in.uint32(kind, "kind"),
    )
    return _api.cudaError_t(result)


def cudaGraphExecMemcpyNodeSetParams1D(hGraphExec, node, dst, src, count, kind):
    """C signature:
        cudaError_t cudaGraphExecMemcpyNodeSetParams1D(cudaGraphExec_t hGraphExec,
            cudaGraphNode_t node, void *dst, const void *src, size_t count, enum cudaMemcpyKind
            kind)

    Symbol: cudaGraphExecMemcpyNodeSetParams1D

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphExecMemcpyNodeSetParams1D(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.writable(dst, "dst"),
        _in.anything(src, "src"),
        _in.uint64(count, "count"),
        _in.uint32(kind, "kind"),
    )
    return _api.cudaError_t(result)


def cudaGraphExecMemsetNodeSetParams(hGraphExec, node, pNodeParams):
    """C signature:
        cudaError_t cudaGraphExecMemsetNodeSetParams(cudaGraphExec_t hGraphExec,
            cudaGraphNode_t node, const struct cudaMemsetParams *pNodeParams)

    Symbol: cudaGraphExecMemsetNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphExecMemsetNodeSetParams(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.pointer(pNodeParams, "pNodeParams", _api.cudaMemsetParams, 1),
    )
    return _api.cudaError_t(result)


def cudaGraphExecHostNodeSetParams(hGraphExec, node, pNodeParams):
    """C signature:
        cudaError_t cudaGraphExecHostNodeSetParams(cudaGraphExec_t hGraphExec,
            cudaGraphNode_t node, const struct cudaHostNodeParams *pNodeParams)

    Symbol: cudaGraphExecHostNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphExecHostNodeSetParams(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.pointer(pNodeParams, "pNodeParams", _api.cudaHostNodeParams, 1),
    )
    return _api.cudaError_t(result)


def cudaGraphExecChildGraphNodeSetParams(hGraphExec, node, childGraph):
    """C signature:
        cudaError_t cudaGraphExecChildGraphNodeSetParams(cudaGraphExec_t hGraphExec,
            cudaGraphNode_t node, cudaGraph_t childGraph)

    Symbol: cudaGraphExecChildGraphNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphExecChildGraphNodeSetParams(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.handle(childGraph, "childGraph", _handles.CUgraph),
    )
    return _api.cudaError_t(result)


def cudaGraphExecEventRecordNodeSetEvent(hGraphExec, hNode, event):
    """C signature:
        cudaError_t cudaGraphExecEventRecordNodeSetEvent(cudaGraphExec_t hGraphExec,
            cudaGraphNode_t hNode, cudaEvent_t event)

    Symbol: cudaGraphExecEventRecordNodeSetEvent

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphExecEventRecordNodeSetEvent(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.handle(event, "event", _handles.CUevent),
    )
    return _api.cudaError_t(result)


def cudaGraphExecEventWaitNodeSetEvent(hGraphExec, hNode, event):
    """C signature:
        cudaError_t cudaGraphExecEventWaitNodeSetEvent(cudaGraphExec_t hGraphExec,
            cudaGraphNode_t hNode, cudaEvent_t event)

    Symbol: cudaGraphExecEventWaitNodeSetEvent

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphExecEventWaitNodeSetEvent(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.handle(event, "event", _handles.CUevent),
    )
    return _api.cudaError_t(result)


def cudaGraphExecExternalSemaphoresSignalNodeSetParams(hGraphExec, hNode, nodeParams):
    """C signature:
        cudaError_t cudaGraphExecExternalSemaphoresSignalNodeSetParams(cudaGraphExec_t
            hGraphExec, cudaGraphNode_t hNode, const struct
            cudaExternalSemaphoreSignalNodeParams *nodeParams)

    Symbol: cudaGraphExecExternalSemaphoresSignalNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphExecExternalSemaphoresSignalNodeSetParams(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(nodeParams, "nodeParams", _api.cudaExternalSemaphoreSignalNodeParams, 1),
    )
    return _api.cudaError_t(result)


def cudaGraphExecExternalSemaphoresWaitNodeSetParams(hGraphExec, hNode, nodeParams):
    """C signature:
        cudaError_t cudaGraphExecExternalSemaphoresWaitNodeSetParams(cudaGraphExec_t
            hGraphExec, cudaGraphNode_t hNode, const struct cudaExternalSemaphoreWaitNodeParams
            *nodeParams)

    Symbol: cudaGraphExecExternalSemaphoresWaitNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphExecExternalSemaphoresWaitNodeSetParams(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(nodeParams, "nodeParams", _api.cudaExternalSemaphoreWaitNodeParams, 1),
    )
    return _api.cudaError_t(result)


def cudaGraphNodeSetEnabled(hGraphExec, hNode, isEnabled):
    """C signature:
        cudaError_t cudaGraphNodeSetEnabled(cudaGraphExec_t hGraphExec, cudaGraphNode_t
            hNode, unsigned int isEnabled)

    Symbol: cudaGraphNodeSetEnabled

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphNodeSetEnabled(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.uint32(isEnabled, "isEnabled"),
    )
    return _api.cudaError_t(result)


def cudaGraphNodeGetEnabled(hGraphExec, hNode, isEnabled):
    """C signature:
        cudaError_t cudaGraphNodeGetEnabled(cudaGraphExec_t hGraphExec, cudaGraphNode_t
            hNode, unsigned int *isEnabled)

    Symbol: cudaGraphNodeGetEnabled

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphNodeGetEnabled(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(isEnabled, "isEnabled", ctypes.c_uint, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphExecUpdate(hGraphExec, hGraph, resultInfo):
    """C signature:
        cudaError_t cudaGraphExecUpdate(cudaGraphExec_t hGraphExec, cudaGraph_t hGraph,
            cudaGraphExecUpdateResultInfo *resultInfo)

    Symbol: cudaGraphExecUpdate

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphExecUpdate(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.pointer(resultInfo, "resultInfo", _api.cudaGraphExecUpdateResultInfo, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphUpload(graphExec, stream):
    """C signature:
        cudaError_t cudaGraphUpload(cudaGraphExec_t graphExec, cudaStream_t stream)

    Symbol: cudaGraphUpload or, with per-thread default streams, cudaGraphUpload_ptsz

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphUpload(
        _in.handle(graphExec, "graphExec", _handles.CUgraphExec),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaGraphLaunch(graphExec, stream):
    """C signature:
        cudaError_t cudaGraphLaunch(cudaGraphExec_t graphExec, cudaStream_t stream)

    Symbol: cudaGraphLaunch or, with per-thread default streams, cudaGraphLaunch_ptsz

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphLaunch(
        _in.handle(graphExec, "graphExec", _handles.CUgraphExec),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaGraphExecDestroy(graphExec):
    """C signature:
        cudaError_t cudaGraphExecDestroy(cudaGraphExec_t graphExec)

    Symbol: cudaGraphExecDestroy

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphExecDestroy(_in.handle(graphExec, "graphExec", _handles.CUgraphExec))
    return _api.cudaError_t(result)


def cudaGraphDestroy(graph):
    """C signature:
        cudaError_t cudaGraphDestroy(cudaGraph_t graph)

    Symbol: cudaGraphDestroy

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphDestroy(_in.handle(graph, "graph", _handles.CUgraph))
    return _api.cudaError_t(result)


def cudaGraphDebugDotPrint(graph, path, flags):
    """C signature:
        cudaError_t cudaGraphDebugDotPrint(cudaGraph_t graph, const char *path, unsigned int
            flags)

    Symbol: cudaGraphDebugDotPrint

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphDebugDotPrint(
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.image(path, "path"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaUserObjectCreate(object_out, ptr, destroy, initialRefcount, flags):
    """C signature:
        cudaError_t cudaUserObjectCreate(cudaUserObject_t *object_out, void *ptr,
            cudaHostFn_t destroy, unsigned int initialRefcount, unsigned int flags)

    Symbol: cudaUserObjectCreate

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaUserObjectCreate(
        _in.pointer(object_out, "object_out", _handles.CUuserObject, 1, writable=True),
        _in.anything(ptr, "ptr"),
        _composite.callback(destroy, "destroy", _callbacks.cudaHostFn_t),
        _in.uint32(initialRefcount, "initialRefcount"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaUserObjectRetain(object, count):
    """C signature:
        cudaError_t cudaUserObjectRetain(cudaUserObject_t object, unsigned int count = 1)

    Symbol: cudaUserObjectRetain

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaUserObjectRetain(
        _in.handle(object, "object", _handles.CUuserObject),
        _in.uint32(count, "count"),
    )
    return _api.cudaError_t(result)


def cudaUserObjectRelease(object, count):
    """C signature:
        cudaError_t cudaUserObjectRelease(cudaUserObject_t object, unsigned int count = 1)

    Symbol: cudaUserObjectRelease

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaUserObjectRelease(
        _in.handle(object, "object", _handles.CUuserObject),
        _in.uint32(count, "count"),
    )
    return _api.cudaError_t(result)


def cudaGraphRetainUserObject(graph, object, count, flags):
    """C signature:
        cudaError_t cudaGraphRetainUserObject(cudaGraph_t graph, cudaUserObject_t object,
            unsigned int count = 1, unsigned int flags = 0)

    Symbol: cudaGraphRetainUserObject

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphRetainUserObject(
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.handle(object, "object", _handles.CUuserObject),
        _in.uint32(count, "count"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaGraphReleaseUserObject(graph, object, count):
    """C signature:
        cudaError_t cudaGraphReleaseUserObject(cudaGraph_t graph, cudaUserObject_t object,
            unsigned int count = 1)

    Symbol: cudaGraphReleaseUserObject

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphReleaseUserObject(
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.handle(object, "object", _handles.CUuserObject),
        _in.uint32(count, "count"),
    )
    return _api.cudaError_t(result)


def cudaGraphAddNode(pGraphNode, graph, pDependencies, dependencyData, numDependencies, nodeParams):
    """C signature:
        cudaError_t cudaGraphAddNode(cudaGraphNode_t *pGraphNode, cudaGraph_t graph, const
            cudaGraphNode_t *pDependencies, const cudaGraphEdgeData *dependencyData, size_t
            numDependencies, struct cudaGraphNodeParams *nodeParams)

    Symbol: cudaGraphAddNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphAddNode(
        _in.pointer(pGraphNode, "pGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.pointer(pDependencies, "pDependencies", _handles.CUgraphNode),
        _in.pointer(dependencyData, "dependencyData", _api.cudaGraphEdgeData),
        _in.uint64(numDependencies, "numDependencies"),
        _in.pointer(nodeParams, "nodeParams", _api.cudaGraphNodeParams, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphNodeSetParams(node, nodeParams):
    """C signature:
        cudaError_t cudaGraphNodeSetParams(cudaGraphNode_t node, struct cudaGraphNodeParams
            *nodeParams)

    Symbol: cudaGraphNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphNodeSetParams(
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.pointer(nodeParams, "nodeParams", _api.cudaGraphNodeParams, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphExecNodeSetParams(graphExec, node, nodeParams):
    """C signature:
        cudaError_t cudaGraphExecNodeSetParams(cudaGraphExec_t graphExec, cudaGraphNode_t
            node, struct cudaGraphNodeParams *nodeParams)

    Symbol: cudaGraphExecNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphExecNodeSetParams(
        _in.handle(graphExec, "graphExec", _handles.CUgraphExec),
        _in.handle(node, "node", _handles.CUgraphNode),
        _in.pointer(nodeParams, "nodeParams", _api.cudaGraphNodeParams, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphConditionalHandleCreate(pHandle_out, graph, defaultLaunchValue, flags):
    """C signature:
        cudaError_t cudaGraphConditionalHandleCreate(cudaGraphConditionalHandle
            *pHandle_out, cudaGraph_t graph, unsigned int defaultLaunchValue = 0, unsigned int
            flags = 0)

    Symbol: cudaGraphConditionalHandleCreate

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__GRAPH.html
    """
    result = _c.cudaGraphConditionalHandleCreate(
        _in.pointer(pHandle_out, "pHandle_out", ctypes.c_ulonglong, 1, writable=True),
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.uint32(defaultLaunchValue, "defaultLaunchValue"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaGetDriverEntryPoint(symbol, funcPtr, flags, driverStatus):
    """C signature:
        cudaError_t cudaGetDriverEntryPoint(const char *symbol, void **funcPtr, unsigned
            long long flags, enum cudaDriverEntryPointQueryResult *driverStatus = NULL)

    Symbol: cudaGetDriverEntryPoint or, with per-thread default streams,
    cudaGetDriverEntryPoint_ptsz

    Group: Driver Entry Point Access
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DRIVER__ENTRY__POINT.html
    """
    result = _c.cudaGetDriverEntryPoint(
        _in.image(symbol, "symbol"),
        _in.pointer(funcPtr, "funcPtr", ctypes.c_void_p, 1, writable=True),
        _in.uint64(flags, "flags"),
        _in.pointer(driverStatus, "driverStatus", ctypes.c_uint, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGetDriverEntryPointByVersion(symbol, funcPtr, cudaVersion, flags, driverStatus):
    """C signature:
        cudaError_t cudaGetDriverEntryPointByVersion(const char *symbol, void **funcPtr,
            unsigned int cudaVersion, unsigned long long flags, enum
            cudaDriverEntryPointQueryResult *driverStatus = NULL)

    Symbol: cudaGetDriverEntryPointByVersion or, with per-thread default streams,
    cudaGetDriverEntryPointByVersion_ptsz

    Group: Driver Entry Point Access
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DRIVER__ENTRY__POINT.html
    """
    result = _c.cudaGetDriverEntryPointByVersion(
        _in.image(symbol, "symbol"),
        _in.pointer(funcPtr, "funcPtr", ctypes.c_void_p, 1, writable=True),
        _in.uint32(cudaVersion, "cudaVersion"),
        _in.uint64(flags, "flags"),
        _in.pointer(driverStatus, "driverStatus", ctypes.c_uint, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaLibraryLoadData(
    library,
    code,
    jitOptions,
    jitOptionsValues,
    numJitOptions,
    libraryOptions,
    libraryOptionValues,
    numLibraryOptions,
):
    """C signature:
        cudaError_t cudaLibraryLoadData(cudaLibrary_t *library, const void *code, enum
            cudaJitOption *jitOptions, void **jitOptionsValues, unsigned int numJitOptions, enum
            cudaLibraryOption *libraryOptions, void **libraryOptionValues, unsigned int
            numLibraryOptions)

    Symbol: cudaLibraryLoadData

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__LIBRARY.html
    """
    result = _c.cudaLibraryLoadData(
        _in.pointer(library, "library", _handles.CUlibrary, 1, writable=True),
        _in.anything(code, "code"),
        _in.pointer(jitOptions, "jitOptions", ctypes.c_uint, writable=True),
        _in.pointer(jitOptionsValues, "jitOptionsValues", ctypes.c_void_p, writable=True),
        _in.uint32(numJitOptions, "numJitOptions"),
        _in.pointer(libraryOptions, "libraryOptions", ctypes.c_uint, writable=True),
        _in.pointer(libraryOptionValues, "libraryOptionValues", ctypes.c_void_p, writable=True),
        _in.uint32(numLibraryOptions, "numLibraryOptions"),
    )
    return _api.cudaError_t(result)


def cudaLibraryLoadFromFile(
    library,
    fileName,
    jitOptions,
    jitOptionsValues,
    numJitOptions,
    libraryOptions,
    libraryOptionValues,
    numLibraryOptions,
):
    """C signature:
        cudaError_t cudaLibraryLoadFromFile(cudaLibrary_t *library, const char *fileName,
            enum cudaJitOption *jitOptions, void **jitOptionsValues, unsigned int numJitOptions,
            enum cudaLibraryOption *libraryOptions, void **libraryOptionValues, unsigned int
            numLibraryOptions)

    Symbol: cudaLibraryLoadFromFile

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__LIBRARY.html
    """
    result = _c.cudaLibraryLoadFromFile(
        _in.pointer(library, "library", _handles.CUlibrary, 1, writable=True),
        _in.image(fileName, "fileName"),
        _in.pointer(jitOptions, "jitOptions", ctypes.c_uint, writable=True),
        _in.pointer(jitOptionsValues, "jitOptionsValues", ctypes.c_void_p, writable=True),
        _in.uint32(numJitOptions, "numJitOptions"),
        _in.pointer(libraryOptions, "libraryOptions", ctypes.c_uint, writable=True),
        _in.pointer(libraryOptionValues, "libraryOptionValues", ctypes.c_void_p, writable=True),
        _in.uint32(numLibraryOptions, "numLibraryOptions"),
    )
    return _api.cudaError_t(result)


def cudaLibraryUnload(library):
    """C signature:
        cudaError_t cudaLibraryUnload(cudaLibrary_t library)

    Symbol: cudaLibraryUnload

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__LIBRARY.html
    """
    _kept = _library.retention.kept_with(library)
    result = _c.cudaLibraryUnload(_in.handle(library, "library", _handles.CUlibrary))
    _library.retention.forget(_kept)
    return _api.cudaError_t(result)


def cudaLibraryGetKernel(pKernel, library, name):
    """C signature:
        cudaError_t cudaLibraryGetKernel(cudaKernel_t *pKernel, cudaLibrary_t library, const
            char *name)

    Symbol: cudaLibraryGetKernel

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__LIBRARY.html
    """
    result = _c.cudaLibraryGetKernel(
        _in.pointer(pKernel, "pKernel", _handles.CUkernel, 1, writable=True),
        _in.handle(library, "library", _handles.CUlibrary),
        _in.image(name, "name"),
    )
    return _api.cudaError_t(result)


def cudaLibraryGetGlobal(dptr, bytes, library, name):
    """C signature:
        cudaError_t cudaLibraryGetGlobal(void **dptr, size_t *bytes, cudaLibrary_t library,
            const char *name)

    Symbol: cudaLibraryGetGlobal

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__LIBRARY.html
    """
    result = _c.cudaLibraryGetGlobal(
        _in.pointer(dptr, "dptr", ctypes.c_void_p, 1, writable=True),
        _in.pointer(bytes, "bytes", ctypes.c_size_t, 1, writable=True),
        _in.handle(library, "library", _handles.CUlibrary),
        _in.image(name, "name"),
    )
    return _api.cudaError_t(result)


def cudaLibraryGetManaged(dptr, bytes, library, name):
    """C signature:
        cudaError_t cudaLibraryGetManaged(void **dptr, size_t *bytes, cudaLibrary_t library,
            const char *name)

    Symbol: cudaLibraryGetManaged

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__LIBRARY.html
    """
    result = _c.cudaLibraryGetManaged(
        _in.pointer(dptr, "dptr", ctypes.c_void_p, 1, writable=True),
        _in.pointer(bytes, "bytes", ctypes.c_size_t, 1, writable=True),
        _in.handle(library, "library", _handles.CUlibrary),
        _in.image(name, "name"),
    )
    return _api.cudaError_t(result)


def cudaLibraryGetUnifiedFunction(fptr, library, symbol):
    """C signature:
        cudaError_t cudaLibraryGetUnifiedFunction(void **fptr, cudaLibrary_t library, const
            char *symbol)

    Symbol: cudaLibraryGetUnifiedFunction

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__LIBRARY.html
    """
    result = _c.cudaLibraryGetUnifiedFunction(
        _in.pointer(fptr, "fptr", ctypes.c_void_p, 1, writable=True),
        _in.handle(library, "library", _handles.CUlibrary),
        _in.image(symbol, "symbol"),
    )
    return _api.cudaError_t(result)


def cudaLibraryGetKernelCount(count, lib):
    """C signature:
        cudaError_t cudaLibraryGetKernelCount(unsigned int *count, cudaLibrary_t lib)

    Symbol: cudaLibraryGetKernelCount

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__LIBRARY.html
    """
    result = _c.cudaLibraryGetKernelCount(
        _in.pointer(count, "count", ctypes.c_uint, 1, writable=True),
        _in.handle(lib, "lib", _handles.CUlibrary),
    )
    return _api.cudaError_t(result)


def cudaLibraryEnumerateKernels(kernels, numKernels, lib):
    """C signature:
        cudaError_t cudaLibraryEnumerateKernels(cudaKernel_t *kernels, unsigned int
            numKernels, cudaLibrary_t lib)

    Symbol: cudaLibraryEnumerateKernels

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__LIBRARY.html
    """
    result = _c.cudaLibraryEnumerateKernels(
        _in.pointer(kernels, "kernels", _handles.CUkernel, writable=True),
        _in.uint32(numKernels, "numKernels"),
        _in.handle(lib, "lib", _handles.CUlibrary),
    )
    return _api.cudaError_t(result)


def cudaKernelSetAttributeForDevice(kernel, attr, value, device):
    """C signature:
        cudaError_t cudaKernelSetAttributeForDevice(cudaKernel_t kernel, enum
            cudaFuncAttribute attr, int value, int device)

    Symbol: cudaKernelSetAttributeForDevice

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__LIBRARY.html
    """
    result = _c.cudaKernelSetAttributeForDevice(
        _in.handle(kernel, "kernel", _handles.CUkernel),
        _in.uint32(attr, "attr"),
        _in.int32(value, "value"),
        _in.int32(device, "device"),
    )
    return _api.cudaError_t(result)


def cudaGetExportTable(ppExportTable, pExportTableId):
    """C signature:
        cudaError_t cudaGetExportTable(const void **ppExportTable, const cudaUUID_t
            *pExportTableId)

    Symbol: cudaGetExportTable

    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/
    """
    result = _c.cudaGetExportTable(
        _in.pointer(ppExportTable, "ppExportTable", ctypes.c_void_p, 1, writable=True),
        _in.pointer(pExportTableId, "pExportTableId", _api.CUuuid, 1),
    )
    return _api.cudaError_t(result)


def cudaGetFuncBySymbol(functionPtr, symbolPtr):
    """C signature:
        cudaError_t cudaGetFuncBySymbol(cudaFunction_t *functionPtr, const void *symbolPtr)

    Symbol: cudaGetFuncBySymbol

    Group: Interactions with the CUDA Driver API
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DRIVER.html
    """
    result = _c.cudaGetFuncBySymbol(
        _in.pointer(functionPtr, "functionPtr", _handles.CUfunction, 1, writable=True),
        _in.anything(symbolPtr, "symbolPtr"),
    )
    return _api.cudaError_t(result)


def cudaGetKernel(kernelPtr, entryFuncAddr):
    """C signature:
        cudaError_t cudaGetKernel(cudaKernel_t *kernelPtr, const void *entryFuncAddr)

    Symbol: cudaGetKernel

    Group: Interactions with the CUDA Driver API
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__DRIVER.html
    """
    result = _c.cudaGetKernel(
        _in.pointer(kernelPtr, "kernelPtr", _handles.CUkernel, 1, writable=True),
        _in.anything(entryFuncAddr, "entryFuncAddr"),
    )
    return _api.cudaError_t(result)


def cudaProfilerStart():
    """C signature:
        cudaError_t cudaProfilerStart(void)

    Symbol: cudaProfilerStart

    Group: Profiler Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__PROFILER.html
    """
    result = _c.cudaProfilerStart()
    return _api.cudaError_t(result)


def cudaProfilerStop():
    """C signature:
        cudaError_t cudaProfilerStop(void)

    Symbol: cudaProfilerStop

    Group: Profiler Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__PROFILER.html
    """
    result = _c.cudaProfilerStop()
    return _api.cudaError_t(result)


def cudaGLGetDevices(pCudaDeviceCount, pCudaDevices, cudaDeviceCount, deviceList):
    """C signature:
        cudaError_t cudaGLGetDevices(unsigned int *pCudaDeviceCount, int *pCudaDevices,
            unsigned int cudaDeviceCount, enum cudaGLDeviceList deviceList)

    Symbol: cudaGLGetDevices

    Group: OpenGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OPENGL.html
    """
    result = _c.cudaGLGetDevices(
        _in.pointer(pCudaDeviceCount, "pCudaDeviceCount", ctypes.c_uint, 1, writable=True),
        _in.pointer(pCudaDevices, "pCudaDevices", ctypes.c_int, writable=True),
        _in.uint32(cudaDeviceCount, "cudaDeviceCount"),
        _in.uint32(deviceList, "deviceList"),
    )
    return _api.cudaError_t(result)


def cudaGraphicsGLRegisterImage(resource, image, target, flags):
    """C signature:
        cudaError_t cudaGraphicsGLRegisterImage(struct cudaGraphicsResource **resource,
            GLuint image, GLenum target, unsigned int flags)

    Symbol: cudaGraphicsGLRegisterImage

    Group: OpenGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OPENGL.html
    """
    result = _c.cudaGraphicsGLRegisterImage(
        _in.pointer(resource, "resource", _handles.cudaGraphicsResource_t, 1, writable=True),
        _in.uint32(image, "image"),
        _in.uint32(target, "target"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaGraphicsGLRegisterBuffer(resource, buffer, flags):
    """C signature:
        cudaError_t cudaGraphicsGLRegisterBuffer(struct cudaGraphicsResource **resource,
            GLuint buffer, unsigned int flags)

    Symbol: cudaGraphicsGLRegisterBuffer

    Group: OpenGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OPENGL.html
    """
    result = _c.cudaGraphicsGLRegisterBuffer(
        _in.pointer(resource, "resource", _handles.cudaGraphicsResource_t, 1, writable=True),
        _in.uint32(buffer, "buffer"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaGLSetGLDevice(device):
    """C signature:
        cudaError_t cudaGLSetGLDevice(int device)

    Symbol: cudaGLSetGLDevice

    Group: OpenGL Interoperability [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html
    """
    result = _c.cudaGLSetGLDevice(_in.int32(device, "device"))
    return _api.cudaError_t(result)


def cudaGLRegisterBufferObject(bufObj):
    """C signature:
        cudaError_t cudaGLRegisterBufferObject(GLuint bufObj)

    Symbol: cudaGLRegisterBufferObject

    Group: OpenGL Interoperability [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html
    """
    result = _c.cudaGLRegisterBufferObject(_in.uint32(bufObj, "bufObj"))
    return _api.cudaError_t(result)


def cudaGLMapBufferObject(devPtr, bufObj):
    """C signature:
        cudaError_t cudaGLMapBufferObject(void **devPtr, GLuint bufObj)

    Symbol: cudaGLMapBufferObject

    Group: OpenGL Interoperability [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html
    """
    result = _c.cudaGLMapBufferObject(
        _in.pointer(devPtr, "devPtr", ctypes.c_void_p, 1, writable=True),
        _in.uint32(bufObj, "bufObj"),
    )
    return _api.cudaError_t(result)


def cudaGLUnmapBufferObject(bufObj):
    """C signature:
        cudaError_t cudaGLUnmapBufferObject(GLuint bufObj)

    Symbol: cudaGLUnmapBufferObject

    Group: OpenGL Interoperability [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html
    """
    result = _c.cudaGLUnmapBufferObject(_in.uint32(bufObj, "bufObj"))
    return _api.cudaError_t(result)


def cudaGLUnregisterBufferObject(bufObj):
    """C signature:
        cudaError_t cudaGLUnregisterBufferObject(GLuint bufObj)

    Symbol: cudaGLUnregisterBufferObject

    Group: OpenGL Interoperability [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html
    """
    result = _c.cudaGLUnregisterBufferObject(_in.uint32(bufObj, "bufObj"))
    return _api.cudaError_t(result)


def cudaGLSetBufferObjectMapFlags(bufObj, flags):
    """C signature:
        cudaError_t cudaGLSetBufferObjectMapFlags(GLuint bufObj, unsigned int flags)

    Symbol: cudaGLSetBufferObjectMapFlags

    Group: OpenGL Interoperability [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html
    """
    result = _c.cudaGLSetBufferObjectMapFlags(
        _in.uint32(bufObj, "bufObj"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaGLMapBufferObjectAsync(devPtr, bufObj, stream):
    """C signature:
        cudaError_t cudaGLMapBufferObjectAsync(void **devPtr, GLuint bufObj, cudaStream_t
            stream)

    Symbol: cudaGLMapBufferObjectAsync

    Group: OpenGL Interoperability [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html
    """
    result = _c.cudaGLMapBufferObjectAsync(
        _in.pointer(devPtr, "devPtr", ctypes.c_void_p, 1, writable=True),
        _in.uint32(bufObj, "bufObj"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaGLUnmapBufferObjectAsync(bufObj, stream):
    """C signature:
        cudaError_t cudaGLUnmapBufferObjectAsync(GLuint bufObj, cudaStream_t stream)

    Symbol: cudaGLUnmapBufferObjectAsync

    Group: OpenGL Interoperability [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html
    """
    result = _c.cudaGLUnmapBufferObjectAsync(
        _in.uint32(bufObj, "bufObj"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.cudaError_t(result)


def cudaGraphicsEGLRegisterImage(pCudaResource, image, flags):
    """C signature:
        cudaError_t cudaGraphicsEGLRegisterImage(struct cudaGraphicsResource
            **pCudaResource, EGLImageKHR image, unsigned int flags)

    Symbol: cudaGraphicsEGLRegisterImage

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EGL.html
    """
    result = _c.cudaGraphicsEGLRegisterImage(
        _in.pointer(pCudaResource, "pCudaResource", _handles.cudaGraphicsResource_t, 1, writable=True),
        _in.anything(image, "image"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaEGLStreamConsumerConnect(conn, eglStream):
    """C signature:
        cudaError_t cudaEGLStreamConsumerConnect(cudaEglStreamConnection *conn, EGLStreamKHR
            eglStream)

    Symbol: cudaEGLStreamConsumerConnect

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EGL.html
    """
    result = _c.cudaEGLStreamConsumerConnect(
        _in.pointer(conn, "conn", _handles.CUeglStreamConnection, 1, writable=True),
        _in.anything(eglStream, "eglStream"),
    )
    return _api.cudaError_t(result)


def cudaEGLStreamConsumerConnectWithFlags(conn, eglStream, flags):
    """C signature:
        cudaError_t cudaEGLStreamConsumerConnectWithFlags(cudaEglStreamConnection *conn,
            EGLStreamKHR eglStream, unsigned int flags)

    Symbol: cudaEGLStreamConsumerConnectWithFlags

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EGL.html
    """
    result = _c.cudaEGLStreamConsumerConnectWithFlags(
        _in.pointer(conn, "conn", _handles.CUeglStreamConnection, 1, writable=True),
        _in.anything(eglStream, "eglStream"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaEGLStreamConsumerDisconnect(conn):
    """C signature:
        cudaError_t cudaEGLStreamConsumerDisconnect(cudaEglStreamConnection *conn)

    Symbol: cudaEGLStreamConsumerDisconnect

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EGL.html
    """
    result = _c.cudaEGLStreamConsumerDisconnect(
        _in.pointer(conn, "conn", _handles.CUeglStreamConnection, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaEGLStreamConsumerAcquireFrame(conn, pCudaResource, pStream, timeout):
    """C signature:
        cudaError_t cudaEGLStreamConsumerAcquireFrame(cudaEglStreamConnection *conn,
            cudaGraphicsResource_t *pCudaResource, cudaStream_t *pStream, unsigned int timeout)

    Symbol: cudaEGLStreamConsumerAcquireFrame

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EGL.html
    """
    result = _c.cudaEGLStreamConsumerAcquireFrame(
        _in.pointer(conn, "conn", _handles.CUeglStreamConnection, 1, writable=True),
        _in.pointer(pCudaResource, "pCudaResource", _handles.cudaGraphicsResource_t, 1, writable=True),
        _in.pointer(pStream, "pStream", _handles.CUstream, 1, writable=True),
        _in.uint32(timeout, "timeout"),
    )
    return _api.cudaError_t(result)


def cudaEGLStreamConsumerReleaseFrame(conn, pCudaResource, pStream):
    """C signature:
        cudaError_t cudaEGLStreamConsumerReleaseFrame(cudaEglStreamConnection *conn,
            cudaGraphicsResource_t pCudaResource, cudaStream_t *pStream)

    Symbol: cudaEGLStreamConsumerReleaseFrame

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EGL.html
    """
    result = _c.cudaEGLStreamConsumerReleaseFrame(
        _in.pointer(conn, "conn", _handles.CUeglStreamConnection, 1, writable=True),
        _in.handle(pCudaResource, "pCudaResource", _handles.cudaGraphicsResource_t),
        _in.pointer(pStream, "pStream", _handles.CUstream, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaEGLStreamProducerConnect(conn, eglStream, width, height):
    """C signature:
        cudaError_t cudaEGLStreamProducerConnect(cudaEglStreamConnection *conn, EGLStreamKHR
            eglStream, EGLint width, EGLint height)

    Symbol: cudaEGLStreamProducerConnect

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EGL.html
    """
    result = _c.cudaEGLStreamProducerConnect(
        _in.pointer(conn, "conn", _handles.CUeglStreamConnection, 1, writable=True),
        _in.anything(eglStream, "eglStream"),
        _in.int32(width, "width"),
        _in.int32(height, "height"),
    )
    return _api.cudaError_t(result)


def cudaEGLStreamProducerDisconnect(conn):
    """C signature:
        cudaError_t cudaEGLStreamProducerDisconnect(cudaEglStreamConnection *conn)

    Symbol: cudaEGLStreamProducerDisconnect

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EGL.html
    """
    result = _c.cudaEGLStreamProducerDisconnect(
        _in.pointer(conn, "conn", _handles.CUeglStreamConnection, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaEGLStreamProducerPresentFrame(conn, eglframe, pStream):
    """C signature:
        cudaError_t cudaEGLStreamProducerPresentFrame(cudaEglStreamConnection *conn,
            cudaEglFrame eglframe, cudaStream_t *pStream)

    Symbol: cudaEGLStreamProducerPresentFrame

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EGL.html
    """
    result = _c.cudaEGLStreamProducerPresentFrame(
        _in.pointer(conn, "conn", _handles.CUeglStreamConnection, 1, writable=True),
        _composite.by_value(eglframe, "eglframe", _api.cudaEglFrame),
        _in.pointer(pStream, "pStream", _handles.CUstream, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaEGLStreamProducerReturnFrame(conn, eglframe, pStream):
    """C signature:
        cudaError_t cudaEGLStreamProducerReturnFrame(cudaEglStreamConnection *conn,
            cudaEglFrame *eglframe, cudaStream_t *pStream)

    Symbol: cudaEGLStreamProducerReturnFrame

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EGL.html
    """
    result = _c.cudaEGLStreamProducerReturnFrame(
        _in.pointer(conn, "conn", _handles.CUeglStreamConnection, 1, writable=True),
        _in.pointer(eglframe, "eglframe", _api.cudaEglFrame, 1, writable=True),
        _in.pointer(pStream, "pStream", _handles.CUstream, 1, writable=True),
    )
    return _api.cudaError_t(result)


def cudaGraphicsResourceGetMappedEglFrame(eglFrame, resource, index, mipLevel):
    """C signature:
        cudaError_t cudaGraphicsResourceGetMappedEglFrame(cudaEglFrame *eglFrame,
            cudaGraphicsResource_t resource, unsigned int index, unsigned int mipLevel)

    Symbol: cudaGraphicsResourceGetMappedEglFrame

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EGL.html
    """
    result = _c.cudaGraphicsResourceGetMappedEglFrame(
        _in.pointer(eglFrame, "eglFrame", _api.cudaEglFrame, 1, writable=True),
        _in.handle(resource, "resource", _handles.cudaGraphicsResource_t),
        _in.uint32(index, "index"),
        _in.uint32(mipLevel, "mipLevel"),
    )
    return _api.cudaError_t(result)


def cudaEventCreateFromEGLSync(phEvent, eglSync, flags):
    """C signature:
        cudaError_t cudaEventCreateFromEGLSync(cudaEvent_t *phEvent, EGLSyncKHR eglSync,
            unsigned int flags)

    Symbol: cudaEventCreateFromEGLSync

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EGL.html
    """
    result = _c.cudaEventCreateFromEGLSync(
        _in.pointer(phEvent, "phEvent", _handles.CUevent, 1, writable=True),
        _in.anything(eglSync, "eglSync"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaVDPAUGetDevice(device, vdpDevice, vdpGetProcAddress):
    """C signature:
        cudaError_t cudaVDPAUGetDevice(int *device, VdpDevice vdpDevice, VdpGetProcAddress
            *vdpGetProcAddress)

    Symbol: cudaVDPAUGetDevice

    Group: VDPAU Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__VDPAU.html
    """
    result = _c.cudaVDPAUGetDevice(
        _in.pointer(device, "device", ctypes.c_int, 1, writable=True),
        _in.uint32(vdpDevice, "vdpDevice"),
        _composite.callback(vdpGetProcAddress, "vdpGetProcAddress", _callbacks.VdpGetProcAddress),
    )
    return _api.cudaError_t(result)


def cudaVDPAUSetVDPAUDevice(device, vdpDevice, vdpGetProcAddress):
    """C signature:
        cudaError_t cudaVDPAUSetVDPAUDevice(int device, VdpDevice vdpDevice,
            VdpGetProcAddress *vdpGetProcAddress)

    Symbol: cudaVDPAUSetVDPAUDevice

    Group: VDPAU Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__VDPAU.html
    """
    result = _c.cudaVDPAUSetVDPAUDevice(
        _in.int32(device, "device"),
        _in.uint32(vdpDevice, "vdpDevice"),
        _composite.callback(vdpGetProcAddress, "vdpGetProcAddress", _callbacks.VdpGetProcAddress),
    )
    return _api.cudaError_t(result)


def cudaGraphicsVDPAURegisterVideoSurface(resource, vdpSurface, flags):
    """C signature:
        cudaError_t cudaGraphicsVDPAURegisterVideoSurface(struct cudaGraphicsResource
            **resource, VdpVideoSurface vdpSurface, unsigned int flags)

    Symbol: cudaGraphicsVDPAURegisterVideoSurface

    Group: VDPAU Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__VDPAU.html
    """
    result = _c.cudaGraphicsVDPAURegisterVideoSurface(
        _in.pointer(resource, "resource", _handles.cudaGraphicsResource_t, 1, writable=True),
        _in.uint32(vdpSurface, "vdpSurface"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)


def cudaGraphicsVDPAURegisterOutputSurface(resource, vdpSurface, flags):
    """C signature:
        cudaError_t cudaGraphicsVDPAURegisterOutputSurface(struct cudaGraphicsResource
            **resource, VdpOutputSurface vdpSurface, unsigned int flags)

    Symbol: cudaGraphicsVDPAURegisterOutputSurface

    Group: VDPAU Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__VDPAU.html
    """
    result = _c.cudaGraphicsVDPAURegisterOutputSurface(
        _in.pointer(resource, "resource", _handles.cudaGraphicsResource_t, 1, writable=True),
        _in.uint32(vdpSurface, "vdpSurface"),
        _in.uint32(flags, "flags"),
    )
    return _api.cudaError_t(result)
