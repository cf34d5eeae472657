# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""CUDA Driver API, as C declares it: every argument is passed, and the status returned."""

import ctypes

from .. import _handles
from .. import driver as _api
from .._support import inputs as _in
from .._support.lazy import composites as _composite
from .._support.lazy import kernel as _kernel
from ._library import CALLBACKS as _callbacks
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


def cuGetErrorString(error, pStr):
    """C signature:
        CUresult cuGetErrorString(CUresult error, const char **pStr)

    Symbol: cuGetErrorString

    Group: Error Handling
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__ERROR.html
    """
    result = _c.cuGetErrorString(
        _in.uint32(error, "error"),
        _in.pointer(pStr, "pStr", ctypes.c_char_p, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGetErrorName(error, pStr):
    """C signature:
        CUresult cuGetErrorName(CUresult error, const char **pStr)

    Symbol: cuGetErrorName

    Group: Error Handling
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__ERROR.html
    """
    result = _c.cuGetErrorName(
        _in.uint32(error, "error"),
        _in.pointer(pStr, "pStr", ctypes.c_char_p, 1, writable=True),
    )
    return _api.CUresult(result)


def cuInit(Flags):
    """C signature:
        CUresult cuInit(unsigned int Flags)

    Symbol: cuInit

    Group: Initialization
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__INITIALIZE.html
    """
    result = _c.cuInit(_in.uint32(Flags, "Flags"))
    return _api.CUresult(result)


def cuDriverGetVersion(driverVersion):
    """C signature:
        CUresult cuDriverGetVersion(int *driverVersion)

    Symbol: cuDriverGetVersion

    Group: Version Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VERSION.html
    """
    result = _c.cuDriverGetVersion(
        _in.pointer(driverVersion, "driverVersion", ctypes.c_int, 1, writable=True),
    )
    return _api.CUresult(result)


def cuDeviceGet(device, ordinal):
    """C signature:
        CUresult cuDeviceGet(CUdevice *device, int ordinal)

    Symbol: cuDeviceGet

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    result = _c.cuDeviceGet(
        _in.pointer(device, "device", ctypes.c_int, 1, writable=True),
        _in.int32(ordinal, "ordinal"),
    )
    return _api.CUresult(result)


def cuDeviceGetCount(count):
    """C signature:
        CUresult cuDeviceGetCount(int *count)

    Symbol: cuDeviceGetCount

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    result = _c.cuDeviceGetCount(_in.pointer(count, "count", ctypes.c_int, 1, writable=True))
    return _api.CUresult(result)


def cuDeviceGetName(name, len, dev):
    """C signature:
        CUresult cuDeviceGetName(char *name, int len, CUdevice dev)

    Symbol: cuDeviceGetName

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    result = _c.cuDeviceGetName(
        _in.writable(name, "name"),
        _in.int32(len, "len"),
        _in.int32(dev, "dev"),
    )
    return _api.CUresult(result)


def cuDeviceGetUuid(uuid, dev):
    """C signature:
        CUresult cuDeviceGetUuid(CUuuid *uuid, CUdevice dev)

    Symbol: cuDeviceGetUuid_v2

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    result = _c.cuDeviceGetUuid(
        _in.pointer(uuid, "uuid", _api.CUuuid, 1, writable=True),
        _in.int32(dev, "dev"),
    )
    return _api.CUresult(result)


def cuDeviceGetLuid(luid, deviceNodeMask, dev):
    """C signature:
        CUresult cuDeviceGetLuid(char *luid, unsigned int *deviceNodeMask, CUdevice dev)

    Symbol: cuDeviceGetLuid

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    result = _c.cuDeviceGetLuid(
        _in.writable(luid, "luid"),
        _in.pointer(deviceNodeMask, "deviceNodeMask", ctypes.c_uint, 1, writable=True),
        _in.int32(dev, "dev"),
    )
    return _api.CUresult(result)


def cuDeviceTotalMem(bytes, dev):
    """C signature:
        CUresult cuDeviceTotalMem(size_t *bytes, CUdevice dev)

    Symbol: cuDeviceTotalMem_v2

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    result = _c.cuDeviceTotalMem(
        _in.pointer(bytes, "bytes", ctypes.c_size_t, 1, writable=True),
        _in.int32(dev, "dev"),
    )
    return _api.CUresult(result)


def cuDeviceGetTexture1DLinearMaxWidth(maxWidthInElements, format, numChannels, dev):
    """C signature:
        CUresult cuDeviceGetTexture1DLinearMaxWidth(size_t *maxWidthInElements,
            CUarray_format format, unsigned int numChannels, CUdevice dev)

    Symbol: cuDeviceGetTexture1DLinearMaxWidth

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    result = _c.cuDeviceGetTexture1DLinearMaxWidth(
        _in.pointer(maxWidthInElements, "maxWidthInElements", ctypes.c_size_t, 1, writable=True),
        _in.uint32(format, "format"),
        _in.uint32(numChannels, "numChannels"),
        _in.int32(dev, "dev"),
    )
    return _api.CUresult(result)


def cuDeviceGetAttribute(pi, attrib, dev):
    """C signature:
        CUresult cuDeviceGetAttribute(int *pi, CUdevice_attribute attrib, CUdevice dev)

    Symbol: cuDeviceGetAttribute

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    result = _c.cuDeviceGetAttribute(
        _in.pointer(pi, "pi", ctypes.c_int, 1, writable=True),
        _in.uint32(attrib, "attrib"),
        _in.int32(dev, "dev"),
    )
    return _api.CUresult(result)


def cuDeviceGetHostAtomicCapabilities(capabilities, operations, count, dev):
    """C signature:
        CUresult cuDeviceGetHostAtomicCapabilities(unsigned int *capabilities, const
            CUatomicOperation *operations, unsigned int count, CUdevice dev)

    Symbol: cuDeviceGetHostAtomicCapabilities

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    result = _c.cuDeviceGetHostAtomicCapabilities(
        _in.pointer(capabilities, "capabilities", ctypes.c_uint, writable=True),
        _in.pointer(operations, "operations", ctypes.c_uint),
        _in.uint32(count, "count"),
        _in.int32(dev, "dev"),
    )
    return _api.CUresult(result)


def cuDeviceGetNvSciSyncAttributes(nvSciSyncAttrList, dev, flags):
    """C signature:
        CUresult cuDeviceGetNvSciSyncAttributes(void *nvSciSyncAttrList, CUdevice dev, int
            flags)

    Symbol: cuDeviceGetNvSciSyncAttributes

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    result = _c.cuDeviceGetNvSciSyncAttributes(
        _in.writable(nvSciSyncAttrList, "nvSciSyncAttrList"),
        _in.int32(dev, "dev"),
        _in.int32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuDeviceSetMemPool(dev, pool):
    """C signature:
        CUresult cuDeviceSetMemPool(CUdevice dev, CUmemoryPool pool)

    Symbol: cuDeviceSetMemPool

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    result = _c.cuDeviceSetMemPool(
        _in.int32(dev, "dev"),
        _in.handle(pool, "pool", _handles.CUmemoryPool),
    )
    return _api.CUresult(result)


def cuDeviceGetMemPool(pool, dev):
    """C signature:
        CUresult cuDeviceGetMemPool(CUmemoryPool *pool, CUdevice dev)

    Symbol: cuDeviceGetMemPool

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    result = _c.cuDeviceGetMemPool(
        _in.pointer(pool, "pool", _handles.CUmemoryPool, 1, writable=True),
        _in.int32(dev, "dev"),
    )
    return _api.CUresult(result)


def cuDeviceGetDefaultMemPool(pool_out, dev):
    """C signature:
        CUresult cuDeviceGetDefaultMemPool(CUmemoryPool *pool_out, CUdevice dev)

    Symbol: cuDeviceGetDefaultMemPool

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    result = _c.cuDeviceGetDefaultMemPool(
        _in.pointer(pool_out, "pool_out", _handles.CUmemoryPool, 1, writable=True),
        _in.int32(dev, "dev"),
    )
    return _api.CUresult(result)


def cuDeviceGetExecAffinitySupport(pi, type, dev):
    """C signature:
        CUresult cuDeviceGetExecAffinitySupport(int *pi, CUexecAffinityType type, CUdevice
            dev)

    Symbol: cuDeviceGetExecAffinitySupport

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    result = _c.cuDeviceGetExecAffinitySupport(
        _in.pointer(pi, "pi", ctypes.c_int, 1, writable=True),
        _in.uint32(type, "type"),
        _in.int32(dev, "dev"),
    )
    return _api.CUresult(result)


def cuFlushGPUDirectRDMAWrites(target, scope):
    """C signature:
        CUresult cuFlushGPUDirectRDMAWrites(CUflushGPUDirectRDMAWritesTarget target,
            CUflushGPUDirectRDMAWritesScope scope)

    Symbol: cuFlushGPUDirectRDMAWrites

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    result = _c.cuFlushGPUDirectRDMAWrites(_in.uint32(target, "target"), _in.uint32(scope, "scope"))
    return _api.CUresult(result)


def cuDeviceGetProperties(prop, dev):
    """C signature:
        CUresult cuDeviceGetProperties(CUdevprop *prop, CUdevice dev)

    Symbol: cuDeviceGetProperties

    Group: Device Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE__DEPRECATED.html
    """
    result = _c.cuDeviceGetProperties(
        _in.pointer(prop, "prop", _api.CUdevprop, 1, writable=True),
        _in.int32(dev, "dev"),
    )
    return _api.CUresult(result)


def cuDeviceComputeCapability(major, minor, dev):
    """C signature:
        CUresult cuDeviceComputeCapability(int *major, int *minor, CUdevice dev)

    Symbol: cuDeviceComputeCapability

    Group: Device Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE__DEPRECATED.html
    """
    result = _c.cuDeviceComputeCapability(
        _in.pointer(major, "major", ctypes.c_int, 1, writable=True),
        _in.pointer(minor, "minor", ctypes.c_int, 1, writable=True),
        _in.int32(dev, "dev"),
    )
    return _api.CUresult(result)


def cuDevicePrimaryCtxRetain(pctx, dev):
    """C signature:
        CUresult cuDevicePrimaryCtxRetain(CUcontext *pctx, CUdevice dev)

    Symbol: cuDevicePrimaryCtxRetain

    Group: Primary Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__PRIMARY__CTX.html
    """
    result = _c.cuDevicePrimaryCtxRetain(
        _in.pointer(pctx, "pctx", _handles.CUcontext, 1, writable=True),
        _in.int32(dev, "dev"),
    )
    return _api.CUresult(result)


def cuDevicePrimaryCtxRelease(dev):
    """C signature:
        CUresult cuDevicePrimaryCtxRelease(CUdevice dev)

    Symbol: cuDevicePrimaryCtxRelease_v2

    Group: Primary Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__PRIMARY__CTX.html
    """
    result = _c.cuDevicePrimaryCtxRelease(_in.int32(dev, "dev"))
    return _api.CUresult(result)


def cuDevicePrimaryCtxSetFlags(dev, flags):
    """C signature:
        CUresult cuDevicePrimaryCtxSetFlags(CUdevice dev, unsigned int flags)

    Symbol: cuDevicePrimaryCtxSetFlags_v2

    Group: Primary Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__PRIMARY__CTX.html
    """
    result = _c.cuDevicePrimaryCtxSetFlags(_in.int32(dev, "dev"), _in.uint32(flags, "flags"))
    return _api.CUresult(result)


def cuDevicePrimaryCtxGetState(dev, flags, active):
    """C signature:
        CUresult cuDevicePrimaryCtxGetState(CUdevice dev, unsigned int *flags, int *active)

    Symbol: cuDevicePrimaryCtxGetState

    Group: Primary Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__PRIMARY__CTX.html
    """
    result = _c.cuDevicePrimaryCtxGetState(
        _in.int32(dev, "dev"),
        _in.pointer(flags, "flags", ctypes.c_uint, 1, writable=True),
        _in.pointer(active, "active", ctypes.c_int, 1, writable=True),
    )
    return _api.CUresult(result)


def cuDevicePrimaryCtxReset(dev):
    """C signature:
        CUresult cuDevicePrimaryCtxReset(CUdevice dev)

    Symbol: cuDevicePrimaryCtxReset_v2

    Group: Primary Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__PRIMARY__CTX.html
    """
    result = _c.cuDevicePrimaryCtxReset(_in.int32(dev, "dev"))
    return _api.CUresult(result)


def cuCtxCreate(pctx, ctxCreateParams, flags, dev):
    """C signature:
        CUresult cuCtxCreate(CUcontext *pctx, CUctxCreateParams *ctxCreateParams, unsigned
            int flags, CUdevice dev)

    Symbol: cuCtxCreate_v4

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    result = _c.cuCtxCreate(
        _in.pointer(pctx, "pctx", _handles.CUcontext, 1, writable=True),
        _in.pointer(ctxCreateParams, "ctxCreateParams", _api.CUctxCreateParams, 1, writable=True),
        _in.uint32(flags, "flags"),
        _in.int32(dev, "dev"),
    )
    return _api.CUresult(result)


def cuCtxDestroy(ctx):
    """C signature:
        CUresult cuCtxDestroy(CUcontext ctx)

    Symbol: cuCtxDestroy_v2

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    result = _c.cuCtxDestroy(_in.handle(ctx, "ctx", _handles.CUcontext))
    return _api.CUresult(result)


def cuCtxPushCurrent(ctx):
    """C signature:
        CUresult cuCtxPushCurrent(CUcontext ctx)

    Symbol: cuCtxPushCurrent_v2

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    result = _c.cuCtxPushCurrent(_in.handle(ctx, "ctx", _handles.CUcontext))
    return _api.CUresult(result)


def cuCtxPopCurrent(pctx):
    """C signature:
        CUresult cuCtxPopCurrent(CUcontext *pctx)

    Symbol: cuCtxPopCurrent_v2

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    result = _c.cuCtxPopCurrent(_in.pointer(pctx, "pctx", _handles.CUcontext, 1, writable=True))
    return _api.CUresult(result)


def cuCtxSetCurrent(ctx):
    """C signature:
        CUresult cuCtxSetCurrent(CUcontext ctx)

    Symbol: cuCtxSetCurrent

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    result = _c.cuCtxSetCurrent(_in.handle(ctx, "ctx", _handles.CUcontext))
    return _api.CUresult(result)


def cuCtxGetCurrent(pctx):
    """C signature:
        CUresult cuCtxGetCurrent(CUcontext *pctx)

    Symbol: cuCtxGetCurrent

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    result = _c.cuCtxGetCurrent(_in.pointer(pctx, "pctx", _handles.CUcontext, 1, writable=True))
    return _api.CUresult(result)


def cuCtxGetDevice(device):
    """C signature:
        CUresult cuCtxGetDevice(CUdevice *device)

    Symbol: cuCtxGetDevice

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    result = _c.cuCtxGetDevice(_in.pointer(device, "device", ctypes.c_int, 1, writable=True))
    return _api.CUresult(result)


def cuCtxGetDevice_v2(device, ctx):
    """C signature:
        CUresult cuCtxGetDevice_v2(CUdevice *device, CUcontext ctx)

    Symbol: cuCtxGetDevice_v2

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    result = _c.cuCtxGetDevice_v2(
        _in.pointer(device, "device", ctypes.c_int, 1, writable=True),
        _in.handle(ctx, "ctx", _handles.CUcontext),
    )
    return _api.CUresult(result)


def cuCtxGetFlags(flags):
    """C signature:
        CUresult cuCtxGetFlags(unsigned int *flags)

    Symbol: cuCtxGetFlags

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    result = _c.cuCtxGetFlags(_in.pointer(flags, "flags", ctypes.c_uint, 1, writable=True))
    return _api.CUresult(result)


def cuCtxSetFlags(flags):
    """C signature:
        CUresult cuCtxSetFlags(unsigned int flags)

    Symbol: cuCtxSetFlags

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    result = _c.cuCtxSetFlags(_in.uint32(flags, "flags"))
    return _api.CUresult(result)


def cuCtxGetId(ctx, ctxId):
    """C signature:
        CUresult cuCtxGetId(CUcontext ctx, unsigned long long *ctxId)

    Symbol: cuCtxGetId

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    result = _c.cuCtxGetId(
        _in.handle(ctx, "ctx", _handles.CUcontext),
        _in.pointer(ctxId, "ctxId", ctypes.c_ulonglong, 1, writable=True),
    )
    return _api.CUresult(result)


def cuCtxSynchronize():
    """C signature:
        CUresult cuCtxSynchronize(void)

    Symbol: cuCtxSynchronize

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    result = _c.cuCtxSynchronize()
    return _api.CUresult(result)


def cuCtxSynchronize_v2(ctx):
    """C signature:
        CUresult cuCtxSynchronize_v2(CUcontext ctx)

    Symbol: cuCtxSynchronize_v2

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    result = _c.cuCtxSynchronize_v2(_in.handle(ctx, "ctx", _handles.CUcontext))
    return _api.CUresult(result)


def cuCtxSetLimit(limit, value):
    """C signature:
        CUresult cuCtxSetLimit(CUlimit limit, size_t value)

    Symbol: cuCtxSetLimit

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    result = _c.cuCtxSetLimit(_in.uint32(limit, "limit"), _in.uint64(value, "value"))
    return _api.CUresult(result)


def cuCtxGetLimit(pvalue, limit):
    """C signature:
        CUresult cuCtxGetLimit(size_t *pvalue, CUlimit limit)

    Symbol: cuCtxGetLimit

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    result = _c.cuCtxGetLimit(
        _in.pointer(pvalue, "pvalue", ctypes.c_size_t, 1, writable=True),
        _in.uint32(limit, "limit"),
    )
    return _api.CUresult(result)


def cuCtxGetCacheConfig(pconfig):
    """C signature:
        CUresult cuCtxGetCacheConfig(CUfunc_cache *pconfig)

    Symbol: cuCtxGetCacheConfig

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    result = _c.cuCtxGetCacheConfig(
        _in.pointer(pconfig, "pconfig", ctypes.c_uint, 1, writable=True),
    )
    return _api.CUresult(result)


def cuCtxSetCacheConfig(config):
    """C signature:
        CUresult cuCtxSetCacheConfig(CUfunc_cache config)

    Symbol: cuCtxSetCacheConfig

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    result = _c.cuCtxSetCacheConfig(_in.uint32(config, "config"))
    return _api.CUresult(result)


def cuCtxGetApiVersion(ctx, version):
    """C signature:
        CUresult cuCtxGetApiVersion(CUcontext ctx, unsigned int *version)

    Symbol: cuCtxGetApiVersion

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    result = _c.cuCtxGetApiVersion(
        _in.handle(ctx, "ctx", _handles.CUcontext),
        _in.pointer(version, "version", ctypes.c_uint, 1, writable=True),
    )
    return _api.CUresult(result)


def cuCtxGetStreamPriorityRange(leastPriority, greatestPriority):
    """C signature:
        CUresult cuCtxGetStreamPriorityRange(int *leastPriority, int *greatestPriority)

    Symbol: cuCtxGetStreamPriorityRange

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    result = _c.cuCtxGetStreamPriorityRange(
        _in.pointer(leastPriority, "leastPriority", ctypes.c_int, 1, writable=True),
        _in.pointer(greatestPriority, "greatestPriority", ctypes.c_int, 1, writable=True),
    )
    return _api.CUresult(result)


def cuCtxResetPersistingL2Cache():
    """C signature:
        CUresult cuCtxResetPersistingL2Cache(void)

    Symbol: cuCtxResetPersistingL2Cache

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    result = _c.cuCtxResetPersistingL2Cache()
    return _api.CUresult(result)


def cuCtxGetExecAffinity(pExecAffinity, type):
    """C signature:
        CUresult cuCtxGetExecAffinity(CUexecAffinityParam *pExecAffinity, CUexecAffinityType
            type)

    Symbol: cuCtxGetExecAffinity

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    result = _c.cuCtxGetExecAffinity(
        _in.pointer(pExecAffinity, "pExecAffinity", _api.CUexecAffinityParam, 1, writable=True),
        _in.uint32(type, "type"),
    )
    return _api.CUresult(result)


def cuCtxRecordEvent(hCtx, hEvent):
    """C signature:
        CUresult cuCtxRecordEvent(CUcontext hCtx, CUevent hEvent)

    Symbol: cuCtxRecordEvent

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    result = _c.cuCtxRecordEvent(
        _in.handle(hCtx, "hCtx", _handles.CUcontext),
        _in.handle(hEvent, "hEvent", _handles.CUevent),
    )
    return _api.CUresult(result)


def cuCtxWaitEvent(hCtx, hEvent):
    """C signature:
        CUresult cuCtxWaitEvent(CUcontext hCtx, CUevent hEvent)

    Symbol: cuCtxWaitEvent

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    result = _c.cuCtxWaitEvent(
        _in.handle(hCtx, "hCtx", _handles.CUcontext),
        _in.handle(hEvent, "hEvent", _handles.CUevent),
    )
    return _api.CUresult(result)


def cuCtxAttach(pctx, flags):
    """C signature:
        CUresult cuCtxAttach(CUcontext *pctx, unsigned int flags)

    Symbol: cuCtxAttach

    Group: Context Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html
    """
    result = _c.cuCtxAttach(
        _in.pointer(pctx, "pctx", _handles.CUcontext, 1, writable=True),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuCtxDetach(ctx):
    """C signature:
        CUresult cuCtxDetach(CUcontext ctx)

    Symbol: cuCtxDetach

    Group: Context Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html
    """
    result = _c.cuCtxDetach(_in.handle(ctx, "ctx", _handles.CUcontext))
    return _api.CUresult(result)


def cuCtxGetSharedMemConfig(pConfig):
    """C signature:
        CUresult cuCtxGetSharedMemConfig(CUsharedconfig *pConfig)

    Symbol: cuCtxGetSharedMemConfig

    Group: Context Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html
    """
    result = _c.cuCtxGetSharedMemConfig(
        _in.pointer(pConfig, "pConfig", ctypes.c_uint, 1, writable=True),
    )
    return _api.CUresult(result)


def cuCtxSetSharedMemConfig(config):
    """C signature:
        CUresult cuCtxSetSharedMemConfig(CUsharedconfig config)

    Symbol: cuCtxSetSharedMemConfig

    Group: Context Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX__DEPRECATED.html
    """
    result = _c.cuCtxSetSharedMemConfig(_in.uint32(config, "config"))
    return _api.CUresult(result)


def cuModuleLoad(module, fname):
    """C signature:
        CUresult cuModuleLoad(CUmodule *module, const char *fname)

    Symbol: cuModuleLoad

    Group: Module Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MODULE.html
    """
    result = _c.cuModuleLoad(
        _in.pointer(module, "module", _handles.CUmodule, 1, writable=True),
        _in.image(fname, "fname"),
    )
    return _api.CUresult(result)


def cuModuleLoadData(module, image):
    """C signature:
        CUresult cuModuleLoadData(CUmodule *module, const void *image)

    Symbol: cuModuleLoadData

    Group: Module Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MODULE.html
    """
    result = _c.cuModuleLoadData(
        _in.pointer(module, "module", _handles.CUmodule, 1, writable=True),
        _in.anything(image, "image"),
    )
    return _api.CUresult(result)


def cuModuleLoadDataEx(module, image, numOptions, options, optionValues):
    """C signature:
        CUresult cuModuleLoadDataEx(CUmodule *module, const void *image, unsigned int
            numOptions, CUjit_option *options, void **optionValues)

    Symbol: cuModuleLoadDataEx

    Group: Module Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MODULE.html
    """
    result = _c.cuModuleLoadDataEx(
        _in.pointer(module, "module", _handles.CUmodule, 1, writable=True),
        _in.anything(image, "image"),
        _in.uint32(numOptions, "numOptions"),
        _in.pointer(options, "options", ctypes.c_uint, writable=True),
        _in.pointer(optionValues, "optionValues", ctypes.c_void_p, writable=True),
    )
    return _api.CUresult(result)


def cuModuleLoadFatBinary(module, fatCubin):
    """C signature:
        CUresult cuModuleLoadFatBinary(CUmodule *module, const void *fatCubin)

    Symbol: cuModuleLoadFatBinary

    Group: Module Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MODULE.html
    """
    result = _c.cuModuleLoadFatBinary(
        _in.pointer(module, "module", _handles.CUmodule, 1, writable=True),
        _in.anything(fatCubin, "fatCubin"),
    )
    return _api.CUresult(result)


def cuModuleUnload(hmod):
    """C signature:
        CUresult cuModuleUnload(CUmodule hmod)

    Symbol: cuModuleUnload

    Group: Module Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MODULE.html
    """
    result = _c.cuModuleUnload(_in.handle(hmod, "hmod", _handles.CUmodule))
    return _api.CUresult(result)


def cuModuleGetLoadingMode(mode):
    """C signature:
        CUresult cuModuleGetLoadingMode(CUmoduleLoadingMode *mode)

    Symbol: cuModuleGetLoadingMode

    Group: Module Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MODULE.html
    """
    result = _c.cuModuleGetLoadingMode(_in.pointer(mode, "mode", ctypes.c_uint, 1, writable=True))
    return _api.CUresult(result)


def cuModuleGetFunction(hfunc, hmod, name):
    """C signature:
        CUresult cuModuleGetFunction(CUfunction *hfunc, CUmodule hmod, const char *name)

    Symbol: cuModuleGetFunction

    Group: Module Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MODULE.html
    """
    result = _c.cuModuleGetFunction(
        _in.pointer(hfunc, "hfunc", _handles.CUfunction, 1, writable=True),
        _in.handle(hmod, "hmod", _handles.CUmodule),
        _in.image(name, "name"),
    )
    return _api.CUresult(result)


def cuModuleGetFunctionCount(count, mod):
    """C signature:
        CUresult cuModuleGetFunctionCount(unsigned int *count, CUmodule mod)

    Symbol: cuModuleGetFunctionCount

    Group: Module Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MODULE.html
    """
    result = _c.cuModuleGetFunctionCount(
        _in.pointer(count, "count", ctypes.c_uint, 1, writable=True),
        _in.handle(mod, "mod", _handles.CUmodule),
    )
    return _api.CUresult(result)


def cuModuleEnumerateFunctions(functions, numFunctions, mod):
    """C signature:
        CUresult cuModuleEnumerateFunctions(CUfunction *functions, unsigned int
            numFunctions, CUmodule mod)

    Symbol: cuModuleEnumerateFunctions

    Group: Module Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MODULE.html
    """
    result = _c.cuModuleEnumerateFunctions(
        _in.pointer(functions, "functions", _handles.CUfunction, writable=True),
        _in.uint32(numFunctions, "numFunctions"),
        _in.handle(mod, "mod", _handles.CUmodule),
    )
    return _api.CUresult(result)


def cuModuleGetGlobal(dptr, bytes, hmod, name):
    """C signature:
        CUresult cuModuleGetGlobal(CUdeviceptr *dptr, size_t *bytes, CUmodule hmod, const
            char *name)

    Symbol: cuModuleGetGlobal_v2

    Group: Module Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MODULE.html
    """
    result = _c.cuModuleGetGlobal(
        _in.pointer(dptr, "dptr", ctypes.c_uint64, 1, writable=True),
        _in.pointer(bytes, "bytes", ctypes.c_size_t, 1, writable=True),
        _in.handle(hmod, "hmod", _handles.CUmodule),
        _in.image(name, "name"),
    )
    return _api.CUresult(result)


def cuLinkCreate(numOptions, options, optionValues, stateOut):
    """C signature:
        CUresult cuLinkCreate(unsigned int numOptions, CUjit_option *options, void
            **optionValues, CUlinkState *stateOut)

    Symbol: cuLinkCreate_v2

    Group: Module Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MODULE.html
    """
    result = _c.cuLinkCreate(
        _in.uint32(numOptions, "numOptions"),
        _in.pointer(options, "options", ctypes.c_uint, writable=True),
        _in.pointer(optionValues, "optionValues", ctypes.c_void_p, writable=True),
        _in.pointer(stateOut, "stateOut", _handles.CUlinkState, 1, writable=True),
    )
    return _api.CUresult(result)


def cuLinkAddData(state, type, data, size, name, numOptions, options, optionValues):
    """C signature:
        CUresult cuLinkAddData(CUlinkState state, CUjitInputType type, void *data, size_t
            size, const char *name, unsigned int numOptions, CUjit_option *options, void
            **optionValues)

    Symbol: cuLinkAddData_v2

    Group: Module Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MODULE.html
    """
    result = _c.cuLinkAddData(
        _in.handle(state, "state", _handles.CUlinkState),
        _in.uint32(type, "type"),
        _in.anything(data, "data"),
        _in.uint64(size, "size"),
        _in.image(name, "name"),
        _in.uint32(numOptions, "numOptions"),
        _in.pointer(options, "options", ctypes.c_uint, writable=True),
        _in.pointer(optionValues, "optionValues", ctypes.c_void_p, writable=True),
    )
    return _api.CUresult(result)


def cuLinkAddFile(state, type, path, numOptions, options, optionValues):
    """C signature:
        CUresult cuLinkAddFile(CUlinkState state, CUjitInputType type, const char *path,
            unsigned int numOptions, CUjit_option *options, void **optionValues)

    Symbol: cuLinkAddFile_v2

    Group: Module Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MODULE.html
    """
    result = _c.cuLinkAddFile(
        _in.handle(state, "state", _handles.CUlinkState),
        _in.uint32(type, "type"),
        _in.image(path, "path"),
        _in.uint32(numOptions, "numOptions"),
        _in.pointer(options, "options", ctypes.c_uint, writable=True),
        _in.pointer(optionValues, "optionValues", ctypes.c_void_p, writable=True),
    )
    return _api.CUresult(result)


def cuLinkComplete(state, cubinOut, sizeOut):
    """C signature:
        CUresult cuLinkComplete(CUlinkState state, void **cubinOut, size_t *sizeOut)

    Symbol: cuLinkComplete

    Group: Module Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MODULE.html
    """
    result = _c.cuLinkComplete(
        _in.handle(state, "state", _handles.CUlinkState),
        _in.pointer(cubinOut, "cubinOut", ctypes.c_void_p, 1, writable=True),
        _in.pointer(sizeOut, "sizeOut", ctypes.c_size_t, 1, writable=True),
    )
    return _api.CUresult(result)


def cuLinkDestroy(state):
    """C signature:
        CUresult cuLinkDestroy(CUlinkState state)

    Symbol: cuLinkDestroy

    Group: Module Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MODULE.html
    """
    _kept = _library.retention.kept_with(state)
    result = _c.cuLinkDestroy(_in.handle(state, "state", _handles.CUlinkState))
    _library.retention.forget(_kept)
    return _api.CUresult(result)


def cuModuleGetTexRef(pTexRef, hmod, name):
    """C signature:
        CUresult cuModuleGetTexRef(CUtexref *pTexRef, CUmodule hmod, const char *name)

    Symbol: cuModuleGetTexRef

    Group: Module Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MODULE__DEPRECATED.html
    """
    result = _c.cuModuleGetTexRef(
        _in.pointer(pTexRef, "pTexRef", _handles.CUtexref, 1, writable=True),
        _in.handle(hmod, "hmod", _handles.CUmodule),
        _in.image(name, "name"),
    )
    return _api.CUresult(result)


def cuModuleGetSurfRef(pSurfRef, hmod, name):
    """C signature:
        CUresult cuModuleGetSurfRef(CUsurfref *pSurfRef, CUmodule hmod, const char *name)

    Symbol: cuModuleGetSurfRef

    Group: Module Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MODULE__DEPRECATED.html
    """
    result = _c.cuModuleGetSurfRef(
        _in.pointer(pSurfRef, "pSurfRef", _handles.CUsurfref, 1, writable=True),
        _in.handle(hmod, "hmod", _handles.CUmodule),
        _in.image(name, "name"),
    )
    return _api.CUresult(result)


def cuLibraryLoadData(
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
        CUresult cuLibraryLoadData(CUlibrary *library, const void *code, CUjit_option
            *jitOptions, void **jitOptionsValues, unsigned int numJitOptions, CUlibraryOption
            *libraryOptions, void **libraryOptionValues, unsigned int numLibraryOptions)

    Symbol: cuLibraryLoadData

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    result = _c.cuLibraryLoadData(
        _in.pointer(library, "library", _handles.CUlibrary, 1, writable=True),
        _in.anything(code, "code"),
        _in.pointer(jitOptions, "jitOptions", ctypes.c_uint, writable=True),
        _in.pointer(jitOptionsValues, "jitOptionsValues", ctypes.c_void_p, writable=True),
        _in.uint32(numJitOptions, "numJitOptions"),
        _in.pointer(libraryOptions, "libraryOptions", ctypes.c_uint, writable=True),
        _in.pointer(libraryOptionValues, "libraryOptionValues", ctypes.c_void_p, writable=True),
        _in.uint32(numLibraryOptions, "numLibraryOptions"),
    )
    return _api.CUresult(result)


def cuLibraryLoadFromFile(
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
        CUresult cuLibraryLoadFromFile(CUlibrary *library, const char *fileName,
            CUjit_option *jitOptions, void **jitOptionsValues, unsigned int numJitOptions,
            CUlibraryOption *libraryOptions, void **libraryOptionValues, unsigned int
            numLibraryOptions)

    Symbol: cuLibraryLoadFromFile

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    result = _c.cuLibraryLoadFromFile(
        _in.pointer(library, "library", _handles.CUlibrary, 1, writable=True),
        _in.image(fileName, "fileName"),
        _in.pointer(jitOptions, "jitOptions", ctypes.c_uint, writable=True),
        _in.pointer(jitOptionsValues, "jitOptionsValues", ctypes.c_void_p, writable=True),
        _in.uint32(numJitOptions, "numJitOptions"),
        _in.pointer(libraryOptions, "libraryOptions", ctypes.c_uint, writable=True),
        _in.pointer(libraryOptionValues, "libraryOptionValues", ctypes.c_void_p, writable=True),
        _in.uint32(numLibraryOptions, "numLibraryOptions"),
    )
    return _api.CUresult(result)


def cuLibraryUnload(library):
    """C signature:
        CUresult cuLibraryUnload(CUlibrary library)

    Symbol: cuLibraryUnload

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    _kept = _library.retention.kept_with(library)
    result = _c.cuLibraryUnload(_in.handle(library, "library", _handles.CUlibrary))
    _library.retention.forget(_kept)
    return _api.CUresult(result)


def cuLibraryGetKernel(pKernel, library, name):
    """C signature:
        CUresult cuLibraryGetKernel(CUkernel *pKernel, CUlibrary library, const char *name)

    Symbol: cuLibraryGetKernel

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    result = _c.cuLibraryGetKernel(
        _in.pointer(pKernel, "pKernel", _handles.CUkernel, 1, writable=True),
        _in.handle(library, "library", _handles.CUlibrary),
        _in.image(name, "name"),
    )
    return _api.CUresult(result)


def cuLibraryGetKernelCount(count, lib):
    """C signature:
        CUresult cuLibraryGetKernelCount(unsigned int *count, CUlibrary lib)

    Symbol: cuLibraryGetKernelCount

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    result = _c.cuLibraryGetKernelCount(
        _in.pointer(count, "count", ctypes.c_uint, 1, writable=True),
        _in.handle(lib, "lib", _handles.CUlibrary),
    )
    return _api.CUresult(result)


def cuLibraryEnumerateKernels(kernels, numKernels, lib):
    """C signature:
        CUresult cuLibraryEnumerateKernels(CUkernel *kernels, unsigned int numKernels,
            CUlibrary lib)

    Symbol: cuLibraryEnumerateKernels

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    result = _c.cuLibraryEnumerateKernels(
        _in.pointer(kernels, "kernels", _handles.CUkernel, writable=True),
        _in.uint32(numKernels, "numKernels"),
        _in.handle(lib, "lib", _handles.CUlibrary),
    )
    return _api.CUresult(result)


def cuLibraryGetModule(pMod, library):
    """C signature:
        CUresult cuLibraryGetModule(CUmodule *pMod, CUlibrary library)

    Symbol: cuLibraryGetModule

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    result = _c.cuLibraryGetModule(
        _in.pointer(pMod, "pMod", _handles.CUmodule, 1, writable=True),
        _in.handle(library, "library", _handles.CUlibrary),
    )
    return _api.CUresult(result)


def cuKernelGetFunction(pFunc, kernel):
    """C signature:
        CUresult cuKernelGetFunction(CUfunction *pFunc, CUkernel kernel)

    Symbol: cuKernelGetFunction

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    result = _c.cuKernelGetFunction(
        _in.pointer(pFunc, "pFunc", _handles.CUfunction, 1, writable=True),
        _in.handle(kernel, "kernel", _handles.CUkernel),
    )
    return _api.CUresult(result)


def cuKernelGetLibrary(pLib, kernel):
    """C signature:
        CUresult cuKernelGetLibrary(CUlibrary *pLib, CUkernel kernel)

    Symbol: cuKernelGetLibrary

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    result = _c.cuKernelGetLibrary(
        _in.pointer(pLib, "pLib", _handles.CUlibrary, 1, writable=True),
        _in.handle(kernel, "kernel", _handles.CUkernel),
    )
    return _api.CUresult(result)


def cuLibraryGetGlobal(dptr, bytes, library, name):
    """C signature:
        CUresult cuLibraryGetGlobal(CUdeviceptr *dptr, size_t *bytes, CUlibrary library,
            const char *name)

    Symbol: cuLibraryGetGlobal

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    result = _c.cuLibraryGetGlobal(
        _in.pointer(dptr, "dptr", ctypes.c_uint64, 1, writable=True),
        _in.pointer(bytes, "bytes", ctypes.c_size_t, 1, writable=True),
        _in.handle(library, "library", _handles.CUlibrary),
        _in.image(name, "name"),
    )
    return _api.CUresult(result)


def cuLibraryGetManaged(dptr, bytes, library, name):
    """C signature:
        CUresult cuLibraryGetManaged(CUdeviceptr *dptr, size_t *bytes, CUlibrary library,
            const char *name)

    Symbol: cuLibraryGetManaged

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    result = _c.cuLibraryGetManaged(
        _in.pointer(dptr, "dptr", ctypes.c_uint64, 1, writable=True),
        _in.pointer(bytes, "bytes", ctypes.c_size_t, 1, writable=True),
        _in.handle(library, "library", _handles.CUlibrary),
        _in.image(name, "name"),
    )
    return _api.CUresult(result)


def cuLibraryGetUnifiedFunction(fptr, library, symbol):
    """C signature:
        CUresult cuLibraryGetUnifiedFunction(void **fptr, CUlibrary library, const char
            *symbol)

    Symbol: cuLibraryGetUnifiedFunction

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    result = _c.cuLibraryGetUnifiedFunction(
        _in.pointer(fptr, "fptr", ctypes.c_void_p, 1, writable=True),
        _in.handle(library, "library", _handles.CUlibrary),
        _in.image(symbol, "symbol"),
    )
    return _api.CUresult(result)


def cuKernelGetAttribute(pi, attrib, kernel, dev):
    """C signature:
        CUresult cuKernelGetAttribute(int *pi, CUfunction_attribute attrib, CUkernel kernel,
            CUdevice dev)

    Symbol: cuKernelGetAttribute

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    result = _c.cuKernelGetAttribute(
        _in.pointer(pi, "pi", ctypes.c_int, 1, writable=True),
        _in.uint32(attrib, "attrib"),
        _in.handle(kernel, "kernel", _handles.CUkernel),
        _in.int32(dev, "dev"),
    )
    return _api.CUresult(result)


def cuKernelSetAttribute(attrib, val, kernel, dev):
    """C signature:
        CUresult cuKernelSetAttribute(CUfunction_attribute attrib, int val, CUkernel kernel,
            CUdevice dev)

    Symbol: cuKernelSetAttribute

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    result = _c.cuKernelSetAttribute(
        _in.uint32(attrib, "attrib"),
        _in.int32(val, "val"),
        _in.handle(kernel, "kernel", _handles.CUkernel),
        _in.int32(dev, "dev"),
    )
    return _api.CUresult(result)


def cuKernelSetCacheConfig(kernel, config, dev):
    """C signature:
        CUresult cuKernelSetCacheConfig(CUkernel kernel, CUfunc_cache config, CUdevice dev)

    Symbol: cuKernelSetCacheConfig

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    result = _c.cuKernelSetCacheConfig(
        _in.handle(kernel, "kernel", _handles.CUkernel),
        _in.uint32(config, "config"),
        _in.int32(dev, "dev"),
    )
    return _api.CUresult(result)


def cuKernelGetName(name, hfunc):
    """C signature:
        CUresult cuKernelGetName(const char **name, CUkernel hfunc)

    Symbol: cuKernelGetName

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    result = _c.cuKernelGetName(
        _in.pointer(name, "name", ctypes.c_char_p, 1, writable=True),
        _in.handle(hfunc, "hfunc", _handles.CUkernel),
    )
    return _api.CUresult(result)


def cuKernelGetParamInfo(kernel, paramIndex, paramOffset, paramSize):
    """C signature:
        CUresult cuKernelGetParamInfo(CUkernel kernel, size_t paramIndex, size_t
            *paramOffset, size_t *paramSize)

    Symbol: cuKernelGetParamInfo

    Group: Library Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LIBRARY.html
    """
    result = _c.cuKernelGetParamInfo(
        _in.handle(kernel, "kernel", _handles.CUkernel),
        _in.uint64(paramIndex, "paramIndex"),
        _in.pointer(paramOffset, "paramOffset", ctypes.c_size_t, 1, writable=True),
        _in.pointer(paramSize, "paramSize", ctypes.c_size_t, 1, writable=True),
    )
    return _api.CUresult(result)


def cuMemGetInfo(free, total):
    """C signature:
        CUresult cuMemGetInfo(size_t *free, size_t *total)

    Symbol: cuMemGetInfo_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemGetInfo(
        _in.pointer(free, "free", ctypes.c_size_t, 1, writable=True),
        _in.pointer(total, "total", ctypes.c_size_t, 1, writable=True),
    )
    return _api.CUresult(result)


def cuMemAlloc(dptr, bytesize):
    """C signature:
        CUresult cuMemAlloc(CUdeviceptr *dptr, size_t bytesize)

    Symbol: cuMemAlloc_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemAlloc(
        _in.pointer(dptr, "dptr", ctypes.c_uint64, 1, writable=True),
        _in.uint64(bytesize, "bytesize"),
    )
    return _api.CUresult(result)


def cuMemAllocPitch(dptr, pPitch, WidthInBytes, Height, ElementSizeBytes):
    """C signature:
        CUresult cuMemAllocPitch(CUdeviceptr *dptr, size_t *pPitch, size_t WidthInBytes,
            size_t Height, unsigned int ElementSizeBytes)

    Symbol: cuMemAllocPitch_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemAllocPitch(
        _in.pointer(dptr, "dptr", ctypes.c_uint64, 1, writable=True),
        _in.pointer(pPitch, "pPitch", ctypes.c_size_t, 1, writable=True),
        _in.uint64(WidthInBytes, "WidthInBytes"),
        _in.uint64(Height, "Height"),
        _in.uint32(ElementSizeBytes, "ElementSizeBytes"),
    )
    return _api.CUresult(result)


def cuMemFree(dptr):
    """C signature:
        CUresult cuMemFree(CUdeviceptr dptr)

    Symbol: cuMemFree_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemFree(_in.unified(dptr, "dptr"))
    return _api.CUresult(result)


def cuMemGetAddressRange(pbase, psize, dptr):
    """C signature:
        CUresult cuMemGetAddressRange(CUdeviceptr *pbase, size_t *psize, CUdeviceptr dptr)

    Symbol: cuMemGetAddressRange_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemGetAddressRange(
        _in.pointer(pbase, "pbase", ctypes.c_uint64, 1, writable=True),
        _in.pointer(psize, "psize", ctypes.c_size_t, 1, writable=True),
        _in.unified(dptr, "dptr"),
    )
    return _api.CUresult(result)


def cuMemAllocHost(pp, bytesize):
    """C signature:
        CUresult cuMemAllocHost(void **pp, size_t bytesize)

    Symbol: cuMemAllocHost_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemAllocHost(
        _in.pointer(pp, "pp", ctypes.c_void_p, 1, writable=True),
        _in.uint64(bytesize, "bytesize"),
    )
    return _api.CUresult(result)


def cuMemFreeHost(p):
    """C signature:
        CUresult cuMemFreeHost(void *p)

    Symbol: cuMemFreeHost

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemFreeHost(_in.writable(p, "p"))
    return _api.CUresult(result)


def cuMemHostAlloc(pp, bytesize, Flags):
    """C signature:
        CUresult cuMemHostAlloc(void **pp, size_t bytesize, unsigned int Flags)

    Symbol: cuMemHostAlloc

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemHostAlloc(
        _in.pointer(pp, "pp", ctypes.c_void_p, 1, writable=True),
        _in.uint64(bytesize, "bytesize"),
        _in.uint32(Flags, "Flags"),
    )
    return _api.CUresult(result)


def cuMemHostGetDevicePointer(pdptr, p, Flags):
    """C signature:
        CUresult cuMemHostGetDevicePointer(CUdeviceptr *pdptr, void *p, unsigned int Flags)

    Symbol: cuMemHostGetDevicePointer_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemHostGetDevicePointer(
        _in.pointer(pdptr, "pdptr", ctypes.c_uint64, 1, writable=True),
        _in.readable(p, "p", strided=True),
        _in.uint32(Flags, "Flags"),
    )
    return _api.CUresult(result)


def cuMemHostGetFlags(pFlags, p):
    """C signature:
        CUresult cuMemHostGetFlags(unsigned int *pFlags, void *p)

    Symbol: cuMemHostGetFlags

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemHostGetFlags(
        _in.pointer(pFlags, "pFlags", ctypes.c_uint, 1, writable=True),
        _in.readable(p, "p", strided=True),
    )
    return _api.CUresult(result)


def cuMemAllocManaged(dptr, bytesize, flags):
    """C signature:
        CUresult cuMemAllocManaged(CUdeviceptr *dptr, size_t bytesize, unsigned int flags)

    Symbol: cuMemAllocManaged

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemAllocManaged(
        _in.pointer(dptr, "dptr", ctypes.c_uint64, 1, writable=True),
        _in.uint64(bytesize, "bytesize"),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuDeviceRegisterAsyncNotification(device, callbackFunc, userData, callback):
    """C signature:
        CUresult cuDeviceRegisterAsyncNotification(CUdevice device, CUasyncCallback
            callbackFunc, void *userData, CUasyncCallbackHandle *callback)

    Symbol: cuDeviceRegisterAsyncNotification

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuDeviceRegisterAsyncNotification(
        _in.int32(device, "device"),
        _composite.callback(callbackFunc, "callbackFunc", _callbacks.CUasyncCallback),
        _in.anything(userData, "userData"),
        _in.pointer(callback, "callback", _handles.CUasyncCallbackHandle, 1, writable=True),
    )
    return _api.CUresult(result)


def cuDeviceUnregisterAsyncNotification(device, callback):
    """C signature:
        CUresult cuDeviceUnregisterAsyncNotification(CUdevice device, CUasyncCallbackHandle
            callback)

    Symbol: cuDeviceUnregisterAsyncNotification

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuDeviceUnregisterAsyncNotification(
        _in.int32(device, "device"),
        _in.handle(callback, "callback", _handles.CUasyncCallbackHandle),
    )
    return _api.CUresult(result)


def cuDeviceGetByPCIBusId(dev, pciBusId):
    """C signature:
        CUresult cuDeviceGetByPCIBusId(CUdevice *dev, const char *pciBusId)

    Symbol: cuDeviceGetByPCIBusId

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuDeviceGetByPCIBusId(
        _in.pointer(dev, "dev", ctypes.c_int, 1, writable=True),
        _in.image(pciBusId, "pciBusId"),
    )
    return _api.CUresult(result)


def cuDeviceGetPCIBusId(pciBusId, len, dev):
    """C signature:
        CUresult cuDeviceGetPCIBusId(char *pciBusId, int len, CUdevice dev)

    Symbol: cuDeviceGetPCIBusId

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuDeviceGetPCIBusId(
        _in.writable(pciBusId, "pciBusId"),
        _in.int32(len, "len"),
        _in.int32(dev, "dev"),
    )
    return _api.CUresult(result)


def cuIpcGetEventHandle(pHandle, event):
    """C signature:
        CUresult cuIpcGetEventHandle(CUipcEventHandle *pHandle, CUevent event)

    Symbol: cuIpcGetEventHandle

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuIpcGetEventHandle(
        _in.pointer(pHandle, "pHandle", _api.CUipcEventHandle, 1, writable=True),
        _in.handle(event, "event", _handles.CUevent),
    )
    return _api.CUresult(result)


def cuIpcOpenEventHandle(phEvent, handle):
    """C signature:
        CUresult cuIpcOpenEventHandle(CUevent *phEvent, CUipcEventHandle handle)

    Symbol: cuIpcOpenEventHandle

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuIpcOpenEventHandle(
        _in.pointer(phEvent, "phEvent", _handles.CUevent, 1, writable=True),
        _composite.by_value(handle, "handle", _api.CUipcEventHandle),
    )
    return _api.CUresult(result)


def cuIpcGetMemHandle(pHandle, dptr):
    """C signature:
        CUresult cuIpcGetMemHandle(CUipcMemHandle *pHandle, CUdeviceptr dptr)

    Symbol: cuIpcGetMemHandle

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuIpcGetMemHandle(
        _in.pointer(pHandle, "pHandle", _api.CUipcMemHandle, 1, writable=True),
        _in.unified(dptr, "dptr", strided=True),
    )
    return _api.CUresult(result)


def cuIpcOpenMemHandle(pdptr, handle, Flags):
    """C signature:
        CUresult cuIpcOpenMemHandle(CUdeviceptr *pdptr, CUipcMemHandle handle, unsigned int
            Flags)

    Symbol: cuIpcOpenMemHandle_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuIpcOpenMemHandle(
        _in.pointer(pdptr, "pdptr", ctypes.c_uint64, 1, writable=True),
        _composite.by_value(handle, "handle", _api.CUipcMemHandle),
        _in.uint32(Flags, "Flags"),
    )
    return _api.CUresult(result)


def cuIpcCloseMemHandle(dptr):
    """C signature:
        CUresult cuIpcCloseMemHandle(CUdeviceptr dptr)

    Symbol: cuIpcCloseMemHandle

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuIpcCloseMemHandle(_in.unified(dptr, "dptr"))
    return _api.CUresult(result)


def cuMemHostRegister(p, bytesize, Flags):
    """C signature:
        CUresult cuMemHostRegister(void *p, size_t bytesize, unsigned int Flags)

    Symbol: cuMemHostRegister_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemHostRegister(
        _in.anything(p, "p"),
        _in.uint64(bytesize, "bytesize"),
        _in.uint32(Flags, "Flags"),
    )
    return _api.CUresult(result)


def cuMemHostUnregister(p):
    """C signature:
        CUresult cuMemHostUnregister(void *p)

    Symbol: cuMemHostUnregister

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemHostUnregister(_in.readable(p, "p", strided=True))
    return _api.CUresult(result)


def cuMemcpy(dst, src, ByteCount):
    """C signature:
        CUresult cuMemcpy(CUdeviceptr dst, CUdeviceptr src, size_t ByteCount)

    Symbol: cuMemcpy or, with per-thread default streams, cuMemcpy_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpy(
        _in.unified(dst, "dst"),
        _in.unified(src, "src"),
        _in.uint64(ByteCount, "ByteCount"),
    )
    return _api.CUresult(result)


def cuMemcpyPeer(dstDevice, dstContext, srcDevice, srcContext, ByteCount):
    """C signature:
        CUresult cuMemcpyPeer(CUdeviceptr dstDevice, CUcontext dstContext, CUdeviceptr
            srcDevice, CUcontext srcContext, size_t ByteCount)

    Symbol: cuMemcpyPeer or, with per-thread default streams, cuMemcpyPeer_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpyPeer(
        _in.unified(dstDevice, "dstDevice"),
        _in.handle(dstContext, "dstContext", _handles.CUcontext),
        _in.unified(srcDevice, "srcDevice"),
        _in.handle(srcContext, "srcContext", _handles.CUcontext),
        _in.uint64(ByteCount, "ByteCount"),
    )
    return _api.CUresult(result)


def cuMemcpyHtoD(dstDevice, srcHost, ByteCount):
    """C signature:
        CUresult cuMemcpyHtoD(CUdeviceptr dstDevice, const void *srcHost, size_t ByteCount)

    Symbol: cuMemcpyHtoD_v2 or, with per-thread default streams, cuMemcpyHtoD_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpyHtoD(
        _in.unified(dstDevice, "dstDevice"),
        _in.anything(srcHost, "srcHost"),
        _in.uint64(ByteCount, "ByteCount"),
    )
    return _api.CUresult(result)


def cuMemcpyDtoH(dstHost, srcDevice, ByteCount):
    """C signature:
        CUresult cuMemcpyDtoH(void *dstHost, CUdeviceptr srcDevice, size_t ByteCount)

    Symbol: cuMemcpyDtoH_v2 or, with per-thread default streams, cuMemcpyDtoH_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpyDtoH(
        _in.writable(dstHost, "dstHost"),
        _in.unified(srcDevice, "srcDevice"),
        _in.uint64(ByteCount, "ByteCount"),
    )
    return _api.CUresult(result)


def cuMemcpyDtoD(dstDevice, srcDevice, ByteCount):
    """C signature:
        CUresult cuMemcpyDtoD(CUdeviceptr dstDevice, CUdeviceptr srcDevice, size_t
            ByteCount)

    Symbol: cuMemcpyDtoD_v2 or, with per-thread default streams, cuMemcpyDtoD_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpyDtoD(
        _in.unified(dstDevice, "dstDevice"),
        _in.unified(srcDevice, "srcDevice"),
        _in.uint64(ByteCount, "ByteCount"),
    )
    return _api.CUresult(result)


def cuMemcpyDtoA(dstArray, dstOffset, srcDevice, ByteCount):
    """C signature:
        CUresult cuMemcpyDtoA(CUarray dstArray, size_t dstOffset, CUdeviceptr srcDevice,
            size_t ByteCount)

    Symbol: cuMemcpyDtoA_v2 or, with per-thread default streams, cuMemcpyDtoA_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpyDtoA(
        _in.handle(dstArray, "dstArray", _handles.CUarray),
        _in.uint64(dstOffset, "dstOffset"),
        _in.unified(srcDevice, "srcDevice"),
        _in.uint64(ByteCount, "ByteCount"),
    )
    return _api.CUresult(result)


def cuMemcpyAtoD(dstDevice, srcArray, srcOffset, ByteCount):
    """C signature:
        CUresult cuMemcpyAtoD(CUdeviceptr dstDevice, CUarray srcArray, size_t srcOffset,
            size_t ByteCount)

    Symbol: cuMemcpyAtoD_v2 or, with per-thread default streams, cuMemcpyAtoD_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpyAtoD(
        _in.unified(dstDevice, "dstDevice"),
        _in.handle(srcArray, "srcArray", _handles.CUarray),
        _in.uint64(srcOffset, "srcOffset"),
        _in.uint64(ByteCount, "ByteCount"),
    )
    return _api.CUresult(result)


def cuMemcpyHtoA(dstArray, dstOffset, srcHost, ByteCount):
    """C signature:
        CUresult cuMemcpyHtoA(CUarray dstArray, size_t dstOffset, const void *srcHost,
            size_t ByteCount)

    Symbol: cuMemcpyHtoA_v2 or, with per-thread default streams, cuMemcpyHtoA_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpyHtoA(
        _in.handle(dstArray, "dstArray", _handles.CUarray),
        _in.uint64(dstOffset, "dstOffset"),
        _in.anything(srcHost, "srcHost"),
        _in.uint64(ByteCount, "ByteCount"),
    )
    return _api.CUresult(result)


def cuMemcpyAtoH(dstHost, srcArray, srcOffset, ByteCount):
    """C signature:
        CUresult cuMemcpyAtoH(void *dstHost, CUarray srcArray, size_t srcOffset, size_t
            ByteCount)

    Symbol: cuMemcpyAtoH_v2 or, with per-thread default streams, cuMemcpyAtoH_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpyAtoH(
        _in.writable(dstHost, "dstHost"),
        _in.handle(srcArray, "srcArray", _handles.CUarray),
        _in.uint64(srcOffset, "srcOffset"),
        _in.uint64(ByteCount, "ByteCount"),
    )
    return _api.CUresult(result)


def cuMemcpyAtoA(dstArray, dstOffset, srcArray, srcOffset, ByteCount):
    """C signature:
        CUresult cuMemcpyAtoA(CUarray dstArray, size_t dstOffset, CUarray srcArray, size_t
            srcOffset, size_t ByteCount)

    Symbol: cuMemcpyAtoA_v2 or, with per-thread default streams, cuMemcpyAtoA_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpyAtoA(
        _in.handle(dstArray, "dstArray", _handles.CUarray),
        _in.uint64(dstOffset, "dstOffset"),
        _in.handle(srcArray, "srcArray", _handles.CUarray),
        _in.uint64(srcOffset, "srcOffset"),
        _in.uint64(ByteCount, "ByteCount"),
    )
    return _api.CUresult(result)


def cuMemcpy2D(pCopy):
    """C signature:
        CUresult cuMemcpy2D(const CUDA_MEMCPY2D *pCopy)

    Symbol: cuMemcpy2D_v2 or, with per-thread default streams, cuMemcpy2D_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpy2D(_in.pointer(pCopy, "pCopy", _api.CUDA_MEMCPY2D, 1))
    return _api.CUresult(result)


def cuMemcpy2DUnaligned(pCopy):
    """C signature:
        CUresult cuMemcpy2DUnaligned(const CUDA_MEMCPY2D *pCopy)

    Symbol: cuMemcpy2DUnaligned_v2 or, with per-thread default streams,
    cuMemcpy2DUnaligned_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpy2DUnaligned(_in.pointer(pCopy, "pCopy", _api.CUDA_MEMCPY2D, 1))
    return _api.CUresult(result)


def cuMemcpy3D(pCopy):
    """C signature:
        CUresult cuMemcpy3D(const CUDA_MEMCPY3D *pCopy)

    Symbol: cuMemcpy3D_v2 or, with per-thread default streams, cuMemcpy3D_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpy3D(_in.pointer(pCopy, "pCopy", _api.CUDA_MEMCPY3D, 1))
    return _api.CUresult(result)


def cuMemcpy3DPeer(pCopy):
    """C signature:
        CUresult cuMemcpy3DPeer(const CUDA_MEMCPY3D_PEER *pCopy)

    Symbol: cuMemcpy3DPeer or, with per-thread default streams, cuMemcpy3DPeer_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpy3DPeer(_in.pointer(pCopy, "pCopy", _api.CUDA_MEMCPY3D_PEER, 1))
    return _api.CUresult(result)


def cuMemcpyAsync(dst, src, ByteCount, hStream):
    """C signature:
        CUresult cuMemcpyAsync(CUdeviceptr dst, CUdeviceptr src, size_t ByteCount, CUstream
            hStream)

    Symbol: cuMemcpyAsync or, with per-thread default streams, cuMemcpyAsync_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpyAsync(
        _in.unified(dst, "dst"),
        _in.unified(src, "src"),
        _in.uint64(ByteCount, "ByteCount"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemcpyPeerAsync(dstDevice, dstContext, srcDevice, srcContext, ByteCount, hStream):
    """C signature:
        CUresult cuMemcpyPeerAsync(CUdeviceptr dstDevice, CUcontext dstContext, CUdeviceptr
            srcDevice, CUcontext srcContext, size_t ByteCount, CUstream hStream)

    Symbol: cuMemcpyPeerAsync or, with per-thread default streams, cuMemcpyPeerAsync_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpyPeerAsync(
        _in.unified(dstDevice, "dstDevice"),
        _in.handle(dstContext, "dstContext", _handles.CUcontext),
        _in.unified(srcDevice, "srcDevice"),
        _in.handle(srcContext, "srcContext", _handles.CUcontext),
        _in.uint64(ByteCount, "ByteCount"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemcpyHtoDAsync(dstDevice, srcHost, ByteCount, hStream):
    """C signature:
        CUresult cuMemcpyHtoDAsync(CUdeviceptr dstDevice, const void *srcHost, size_t
            ByteCount, CUstream hStream)

    Symbol: cuMemcpyHtoDAsync_v2 or, with per-thread default streams, cuMemcpyHtoDAsync_v2_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpyHtoDAsync(
        _in.unified(dstDevice, "dstDevice"),
        _in.anything(srcHost, "srcHost"),
        _in.uint64(ByteCount, "ByteCount"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemcpyDtoHAsync(dstHost, srcDevice, ByteCount, hStream):
    """C signature:
        CUresult cuMemcpyDtoHAsync(void *dstHost, CUdeviceptr srcDevice, size_t ByteCount,
            CUstream hStream)

    Symbol: cuMemcpyDtoHAsync_v2 or, with per-thread default streams, cuMemcpyDtoHAsync_v2_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpyDtoHAsync(
        _in.writable(dstHost, "dstHost"),
        _in.unified(srcDevice, "srcDevice"),
        _in.uint64(ByteCount, "ByteCount"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemcpyDtoDAsync(dstDevice, srcDevice, ByteCount, hStream):
    """C signature:
        CUresult cuMemcpyDtoDAsync(CUdeviceptr dstDevice, CUdeviceptr srcDevice, size_t
            ByteCount, CUstream hStream)

    Symbol: cuMemcpyDtoDAsync_v2 or, with per-thread default streams, cuMemcpyDtoDAsync_v2_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpyDtoDAsync(
        _in.unified(dstDevice, "dstDevice"),
        _in.unified(srcDevice, "srcDevice"),
        _in.uint64(ByteCount, "ByteCount"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemcpyHtoAAsync(dstArray, dstOffset, srcHost, ByteCount, hStream):
    """C signature:
        CUresult cuMemcpyHtoAAsync(CUarray dstArray, size_t dstOffset, const void *srcHost,
            size_t ByteCount, CUstream hStream)

    Symbol: cuMemcpyHtoAAsync_v2 or, with per-thread default streams, cuMemcpyHtoAAsync_v2_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpyHtoAAsync(
        _in.handle(dstArray, "dstArray", _handles.CUarray),
        _in.uint64(dstOffset, "dstOffset"),
        _in.anything(srcHost, "srcHost"),
        _in.uint64(ByteCount, "ByteCount"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemcpyAtoHAsync(dstHost, srcArray, srcOffset, ByteCount, hStream):
    """C signature:
        CUresult cuMemcpyAtoHAsync(void *dstHost, CUarray srcArray, size_t srcOffset, size_t
            ByteCount, CUstream hStream)

    Symbol: cuMemcpyAtoHAsync_v2 or, with per-thread default streams, cuMemcpyAtoHAsync_v2_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpyAtoHAsync(
        _in.writable(dstHost, "dstHost"),
        _in.handle(srcArray, "srcArray", _handles.CUarray),
        _in.uint64(srcOffset, "srcOffset"),
        _in.uint64(ByteCount, "ByteCount"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemcpy2DAsync(pCopy, hStream):
    """C signature:
        CUresult cuMemcpy2DAsync(const CUDA_MEMCPY2D *pCopy, CUstream hStream)

    Symbol: cuMemcpy2DAsync_v2 or, with per-thread default streams, cuMemcpy2DAsync_v2_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpy2DAsync(
        _in.pointer(pCopy, "pCopy", _api.CUDA_MEMCPY2D, 1),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemcpy3DAsync(pCopy, hStream):
    """C signature:
        CUresult cuMemcpy3DAsync(const CUDA_MEMCPY3D *pCopy, CUstream hStream)

    Symbol: cuMemcpy3DAsync_v2 or, with per-thread default streams, cuMemcpy3DAsync_v2_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpy3DAsync(
        _in.pointer(pCopy, "pCopy", _api.CUDA_MEMCPY3D, 1),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemcpy3DPeerAsync(pCopy, hStream):
    """C signature:
        CUresult cuMemcpy3DPeerAsync(const CUDA_MEMCPY3D_PEER *pCopy, CUstream hStream)

    Symbol: cuMemcpy3DPeerAsync or, with per-thread default streams, cuMemcpy3DPeerAsync_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpy3DPeerAsync(
        _in.pointer(pCopy, "pCopy", _api.CUDA_MEMCPY3D_PEER, 1),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemcpyBatchAsync(dsts, srcs, sizes, count, attrs, attrsIdxs, numAttrs, hStream):
    """C signature:
        CUresult cuMemcpyBatchAsync(CUdeviceptr *dsts, CUdeviceptr *srcs, size_t *sizes,
            size_t count, CUmemcpyAttributes *attrs, size_t *attrsIdxs, size_t numAttrs,
            CUstream hStream)

    Symbol: cuMemcpyBatchAsync_v2 or, with per-thread default streams,
    cuMemcpyBatchAsync_v2_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpyBatchAsync(
        _in.pointer(dsts, "dsts", ctypes.c_uint64, writable=True),
        _in.pointer(srcs, "srcs", ctypes.c_uint64, writable=True),
        _in.pointer(sizes, "sizes", ctypes.c_size_t, writable=True),
        _in.uint64(count, "count"),
        _in.pointer(attrs, "attrs", _api.CUmemcpyAttributes, writable=True),
        _in.pointer(attrsIdxs, "attrsIdxs", ctypes.c_size_t, writable=True),
        _in.uint64(numAttrs, "numAttrs"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemcpy3DBatchAsync(numOps, opList, flags, hStream):
    """C signature:
        CUresult cuMemcpy3DBatchAsync(size_t numOps, CUDA_MEMCPY3D_BATCH_OP *opList,
            unsigned long long flags, CUstream hStream)

    Symbol: cuMemcpy3DBatchAsync_v2 or, with per-thread default streams,
    cuMemcpy3DBatchAsync_v2_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemcpy3DBatchAsync(
        _in.uint64(numOps, "numOps"),
        _in.pointer(opList, "opList", _api.CUDA_MEMCPY3D_BATCH_OP, writable=True),
        _in.uint64(flags, "flags"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemsetD8(dstDevice, uc, N):
    """C signature:
        CUresult cuMemsetD8(CUdeviceptr dstDevice, unsigned char uc, size_t N)

    Symbol: cuMemsetD8_v2 or, with per-thread default streams, cuMemsetD8_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemsetD8(
        _in.unified(dstDevice, "dstDevice"),
        _in.uint8(uc, "uc"),
        _in.uint64(N, "N"),
    )
    return _api.CUresult(result)


def cuMemsetD16(dstDevice, us, N):
    """C signature:
        CUresult cuMemsetD16(CUdeviceptr dstDevice, unsigned short us, size_t N)

    Symbol: cuMemsetD16_v2 or, with per-thread default streams, cuMemsetD16_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemsetD16(
        _in.unified(dstDevice, "dstDevice"),
        _in.uint16(us, "us"),
        _in.uint64(N, "N"),
    )
    return _api.CUresult(result)


def cuMemsetD32(dstDevice, ui, N):
    """C signature:
        CUresult cuMemsetD32(CUdeviceptr dstDevice, unsigned int ui, size_t N)

    Symbol: cuMemsetD32_v2 or, with per-thread default streams, cuMemsetD32_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemsetD32(
        _in.unified(dstDevice, "dstDevice"),
        _in.uint32(ui, "ui"),
        _in.uint64(N, "N"),
    )
    return _api.CUresult(result)


def cuMemsetD2D8(dstDevice, dstPitch, uc, Width, Height):
    """C signature:
        CUresult cuMemsetD2D8(CUdeviceptr dstDevice, size_t dstPitch, unsigned char uc,
            size_t Width, size_t Height)

    Symbol: cuMemsetD2D8_v2 or, with per-thread default streams, cuMemsetD2D8_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemsetD2D8(
        _in.unified(dstDevice, "dstDevice", strided=True),
        _in.uint64(dstPitch, "dstPitch"),
        _in.uint8(uc, "uc"),
        _in.uint64(Width, "Width"),
        _in.uint64(Height, "Height"),
    )
    return _api.CUresult(result)


def cuMemsetD2D16(dstDevice, dstPitch, us, Width, Height):
    """C signature:
        CUresult cuMemsetD2D16(CUdeviceptr dstDevice, size_t dstPitch, unsigned short us,
            size_t Width, size_t Height)

    Symbol: cuMemsetD2D16_v2 or, with per-thread default streams, cuMemsetD2D16_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemsetD2D16(
        _in.unified(dstDevice, "dstDevice", strided=True),
        _in.uint64(dstPitch, "dstPitch"),
        _in.uint16(us, "us"),
        _in.uint64(Width, "Width"),
        _in.uint64(Height, "Height"),
    )
    return _api.CUresult(result)


def cuMemsetD2D32(dstDevice, dstPitch, ui, Width, Height):
    """C signature:
        CUresult cuMemsetD2D32(CUdeviceptr dstDevice, size_t dstPitch, unsigned int ui,
            size_t Width, size_t Height)

    Symbol: cuMemsetD2D32_v2 or, with per-thread default streams, cuMemsetD2D32_v2_ptds

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemsetD2D32(
        _in.unified(dstDevice, "dstDevice", strided=True),
        _in.uint64(dstPitch, "dstPitch"),
        _in.uint32(ui, "ui"),
        _in.uint64(Width, "Width"),
        _in.uint64(Height, "Height"),
    )
    return _api.CUresult(result)


def cuMemsetD8Async(dstDevice, uc, N, hStream):
    """C signature:
        CUresult cuMemsetD8Async(CUdeviceptr dstDevice, unsigned char uc, size_t N, CUstream
            hStream)

    Symbol: cuMemsetD8Async or, with per-thread default streams, cuMemsetD8Async_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemsetD8Async(
        _in.unified(dstDevice, "dstDevice"),
        _in.uint8(uc, "uc"),
        _in.uint64(N, "N"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemsetD16Async(dstDevice, us, N, hStream):
    """C signature:
        CUresult cuMemsetD16Async(CUdeviceptr dstDevice, unsigned short us, size_t N,
            CUstream hStream)

    Symbol: cuMemsetD16Async or, with per-thread default streams, cuMemsetD16Async_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemsetD16Async(
        _in.unified(dstDevice, "dstDevice"),
        _in.uint16(us, "us"),
        _in.uint64(N, "N"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemsetD32Async(dstDevice, ui, N, hStream):
    """C signature:
        CUresult cuMemsetD32Async(CUdeviceptr dstDevice, unsigned int ui, size_t N, CUstream
            hStream)

    Symbol: cuMemsetD32Async or, with per-thread default streams, cuMemsetD32Async_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemsetD32Async(
        _in.unified(dstDevice, "dstDevice"),
        _in.uint32(ui, "ui"),
        _in.uint64(N, "N"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemsetD2D8Async(dstDevice, dstPitch, uc, Width, Height, hStream):
    """C signature:
        CUresult cuMemsetD2D8Async(CUdeviceptr dstDevice, size_t dstPitch, unsigned char uc,
            size_t Width, size_t Height, CUstream hStream)

    Symbol: cuMemsetD2D8Async or, with per-thread default streams, cuMemsetD2D8Async_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemsetD2D8Async(
        _in.unified(dstDevice, "dstDevice", strided=True),
        _in.uint64(dstPitch, "dstPitch"),
        _in.uint8(uc, "uc"),
        _in.uint64(Width, "Width"),
        _in.uint64(Height, "Height"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemsetD2D16Async(dstDevice, dstPitch, us, Width, Height, hStream):
    """C signature:
        CUresult cuMemsetD2D16Async(CUdeviceptr dstDevice, size_t dstPitch, unsigned short
            us, size_t Width, size_t Height, CUstream hStream)

    Symbol: cuMemsetD2D16Async or, with per-thread default streams, cuMemsetD2D16Async_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemsetD2D16Async(
        _in.unified(dstDevice, "dstDevice", strided=True),
        _in.uint64(dstPitch, "dstPitch"),
        _in.uint16(us, "us"),
        _in.uint64(Width, "Width"),
        _in.uint64(Height, "Height"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemsetD2D32Async(dstDevice, dstPitch, ui, Width, Height, hStream):
    """C signature:
        CUresult cuMemsetD2D32Async(CUdeviceptr dstDevice, size_t dstPitch, unsigned int ui,
            size_t Width, size_t Height, CUstream hStream)

    Symbol: cuMemsetD2D32Async or, with per-thread default streams, cuMemsetD2D32Async_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemsetD2D32Async(
        _in.unified(dstDevice, "dstDevice", strided=True),
        _in.uint64(dstPitch, "dstPitch"),
        _in.uint32(ui, "ui"),
        _in.uint64(Width, "Width"),
        _in.uint64(Height, "Height"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuArrayCreate(pHandle, pAllocateArray):
    """C signature:
        CUresult cuArrayCreate(CUarray *pHandle, const CUDA_ARRAY_DESCRIPTOR
            *pAllocateArray)

    Symbol: cuArrayCreate_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuArrayCreate(
        _in.pointer(pHandle, "pHandle", _handles.CUarray, 1, writable=True),
        _in.pointer(pAllocateArray, "pAllocateArray", _api.CUDA_ARRAY_DESCRIPTOR, 1),
    )
    return _api.CUresult(result)


def cuArrayGetDescriptor(pArrayDescriptor, hArray):
    """C signature:
        CUresult cuArrayGetDescriptor(CUDA_ARRAY_DESCRIPTOR *pArrayDescriptor, CUarray
            hArray)

    Symbol: cuArrayGetDescriptor_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuArrayGetDescriptor(
        _in.pointer(pArrayDescriptor, "pArrayDescriptor", _api.CUDA_ARRAY_DESCRIPTOR, 1, writable=True),
        _in.handle(hArray, "hArray", _handles.CUarray),
    )
    return _api.CUresult(result)


def cuArrayGetSparseProperties(sparseProperties, array):
    """C signature:
        CUresult cuArrayGetSparseProperties(CUDA_ARRAY_SPARSE_PROPERTIES *sparseProperties,
            CUarray array)

    Symbol: cuArrayGetSparseProperties

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuArrayGetSparseProperties(
        _in.pointer(sparseProperties, "sparseProperties", _api.CUDA_ARRAY_SPARSE_PROPERTIES, 1, writable=True),
        _in.handle(array, "array", _handles.CUarray),
    )
    return _api.CUresult(result)


def cuMipmappedArrayGetSparseProperties(sparseProperties, mipmap):
    """C signature:
        CUresult cuMipmappedArrayGetSparseProperties(CUDA_ARRAY_SPARSE_PROPERTIES
            *sparseProperties, CUmipmappedArray mipmap)

    Symbol: cuMipmappedArrayGetSparseProperties

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMipmappedArrayGetSparseProperties(
        _in.pointer(sparseProperties, "sparseProperties", _api.CUDA_ARRAY_SPARSE_PROPERTIES, 1, writable=True),
        _in.handle(mipmap, "mipmap", _handles.CUmipmappedArray),
    )
    return _api.CUresult(result)


def cuArrayGetMemoryRequirements(memoryRequirements, array, device):
    """C signature:
        CUresult cuArrayGetMemoryRequirements(CUDA_ARRAY_MEMORY_REQUIREMENTS
            *memoryRequirements, CUarray array, CUdevice device)

    Symbol: cuArrayGetMemoryRequirements

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuArrayGetMemoryRequirements(
        _in.pointer(memoryRequirements, "memoryRequirements", _api.CUDA_ARRAY_MEMORY_REQUIREMENTS, 1, writable=True),
        _in.handle(array, "array", _handles.CUarray),
        _in.int32(device, "device"),
    )
    return _api.CUresult(result)


def cuMipmappedArrayGetMemoryRequirements(memoryRequirements, mipmap, device):
    """C signature:
        CUresult cuMipmappedArrayGetMemoryRequirements(CUDA_ARRAY_MEMORY_REQUIREMENTS
            *memoryRequirements, CUmipmappedArray mipmap, CUdevice device)

    Symbol: cuMipmappedArrayGetMemoryRequirements

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMipmappedArrayGetMemoryRequirements(
        _in.pointer(memoryRequirements, "memoryRequirements", _api.CUDA_ARRAY_MEMORY_REQUIREMENTS, 1, writable=True),
        _in.handle(mipmap, "mipmap", _handles.CUmipmappedArray),
        _in.int32(device, "device"),
    )
    return _api.CUresult(result)


def cuArrayGetPlane(pPlaneArray, hArray, planeIdx):
    """C signature:
        CUresult cuArrayGetPlane(CUarray *pPlaneArray, CUarray hArray, unsigned int
            planeIdx)

    Symbol: cuArrayGetPlane

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuArrayGetPlane(
        _in.pointer(pPlaneArray, "pPlaneArray", _handles.CUarray, 1, writable=True),
        _in.handle(hArray, "hArray", _handles.CUarray),
        _in.uint32(planeIdx, "planeIdx"),
    )
    return _api.CUresult(result)


def cuArrayDestroy(hArray):
    """C signature:
        CUresult cuArrayDestroy(CUarray hArray)

    Symbol: cuArrayDestroy

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuArrayDestroy(_in.handle(hArray, "hArray", _handles.CUarray))
    return _api.CUresult(result)


def cuArray3DCreate(pHandle, pAllocateArray):
    """C signature:
        CUresult cuArray3DCreate(CUarray *pHandle, const CUDA_ARRAY3D_DESCRIPTOR
            *pAllocateArray)

    Symbol: cuArray3DCreate_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuArray3DCreate(
        _in.pointer(pHandle, "pHandle", _handles.CUarray, 1, writable=True),
        _in.pointer(pAllocateArray, "pAllocateArray", _api.CUDA_ARRAY3D_DESCRIPTOR, 1),
    )
    return _api.CUresult(result)


def cuArray3DGetDescriptor(pArrayDescriptor, hArray):
    """C signature:
        CUresult cuArray3DGetDescriptor(CUDA_ARRAY3D_DESCRIPTOR *pArrayDescriptor, CUarray
            hArray)

    Symbol: cuArray3DGetDescriptor_v2

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuArray3DGetDescriptor(
        _in.pointer(pArrayDescriptor, "pArrayDescriptor", _api.CUDA_ARRAY3D_DESCRIPTOR, 1, writable=True),
        _in.handle(hArray, "hArray", _handles.CUarray),
    )
    return _api.CUresult(result)


def cuMipmappedArrayCreate(pHandle, pMipmappedArrayDesc, numMipmapLevels):
    """C signature:
        CUresult cuMipmappedArrayCreate(CUmipmappedArray *pHandle, const
            CUDA_ARRAY3D_DESCRIPTOR *pMipmappedArrayDesc, unsigned int numMipmapLevels)

    Symbol: cuMipmappedArrayCreate

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMipmappedArrayCreate(
        _in.pointer(pHandle, "pHandle", _handles.CUmipmappedArray, 1, writable=True),
        _in.pointer(pMipmappedArrayDesc, "pMipmappedArrayDesc", _api.CUDA_ARRAY3D_DESCRIPTOR, 1),
        _in.uint32(numMipmapLevels, "numMipmapLevels"),
    )
    return _api.CUresult(result)


def cuMipmappedArrayGetLevel(pLevelArray, hMipmappedArray, level):
    """C signature:
        CUresult cuMipmappedArrayGetLevel(CUarray *pLevelArray, CUmipmappedArray
            hMipmappedArray, unsigned int level)

    Symbol: cuMipmappedArrayGetLevel

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMipmappedArrayGetLevel(
        _in.pointer(pLevelArray, "pLevelArray", _handles.CUarray, 1, writable=True),
        _in.handle(hMipmappedArray, "hMipmappedArray", _handles.CUmipmappedArray),
        _in.uint32(level, "level"),
    )
    return _api.CUresult(result)


def cuMipmappedArrayDestroy(hMipmappedArray):
    """C signature:
        CUresult cuMipmappedArrayDestroy(CUmipmappedArray hMipmappedArray)

    Symbol: cuMipmappedArrayDestroy

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMipmappedArrayDestroy(
        _in.handle(hMipmappedArray, "hMipmappedArray", _handles.CUmipmappedArray),
    )
    return _api.CUresult(result)


def cuMemGetHandleForAddressRange(handle, dptr, size, handleType, flags):
    """C signature:
        CUresult cuMemGetHandleForAddressRange(void *handle, CUdeviceptr dptr, size_t size,
            CUmemRangeHandleType handleType, unsigned long long flags)

    Symbol: cuMemGetHandleForAddressRange

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemGetHandleForAddressRange(
        _in.writable(handle, "handle"),
        _in.unified(dptr, "dptr"),
        _in.uint64(size, "size"),
        _in.uint32(handleType, "handleType"),
        _in.uint64(flags, "flags"),
    )
    return _api.CUresult(result)


def cuMemBatchDecompressAsync(paramsArray, count, flags, errorIndex, stream):
    """C signature:
        CUresult cuMemBatchDecompressAsync(CUmemDecompressParams *paramsArray, size_t count,
            unsigned int flags, size_t *errorIndex, CUstream stream)

    Symbol: cuMemBatchDecompressAsync or, with per-thread default streams,
    cuMemBatchDecompressAsync_ptsz

    Group: Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEM.html
    """
    result = _c.cuMemBatchDecompressAsync(
        _in.pointer(paramsArray, "paramsArray", _api.CUmemDecompressParams, writable=True),
        _in.uint64(count, "count"),
        _in.uint32(flags, "flags"),
        _in.pointer(errorIndex, "errorIndex", ctypes.c_size_t, 1, writable=True),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemAddressReserve(ptr, size, alignment, addr, flags):
    """C signature:
        CUresult cuMemAddressReserve(CUdeviceptr *ptr, size_t size, size_t alignment,
            CUdeviceptr addr, unsigned long long flags)

    Symbol: cuMemAddressReserve

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    result = _c.cuMemAddressReserve(
        _in.pointer(ptr, "ptr", ctypes.c_uint64, 1, writable=True),
        _in.uint64(size, "size"),
        _in.uint64(alignment, "alignment"),
        _in.unified(addr, "addr"),
        _in.uint64(flags, "flags"),
    )
    return _api.CUresult(result)


def cuMemAddressFree(ptr, size):
    """C signature:
        CUresult cuMemAddressFree(CUdeviceptr ptr, size_t size)

    Symbol: cuMemAddressFree

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    result = _c.cuMemAddressFree(_in.unified(ptr, "ptr"), _in.uint64(size, "size"))
    return _api.CUresult(result)


def cuMemCreate(handle, size, prop, flags):
    """C signature:
        CUresult cuMemCreate(CUmemGenericAllocationHandle *handle, size_t size, const
            CUmemAllocationProp *prop, unsigned long long flags)

    Symbol: cuMemCreate

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    result = _c.cuMemCreate(
        _in.pointer(handle, "handle", ctypes.c_ulonglong, 1, writable=True),
        _in.uint64(size, "size"),
        _in.pointer(prop, "prop", _api.CUmemAllocationProp, 1),
        _in.uint64(flags, "flags"),
    )
    return _api.CUresult(result)


def cuMemRelease(handle):
    """C signature:
        CUresult cuMemRelease(CUmemGenericAllocationHandle handle)

    Symbol: cuMemRelease

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    result = _c.cuMemRelease(_in.uint64(handle, "handle"))
    return _api.CUresult(result)


def cuMemMap(ptr, size, offset, handle, flags):
    """C signature:
        CUresult cuMemMap(CUdeviceptr ptr, size_t size, size_t offset,
            CUmemGenericAllocationHandle handle, unsigned long long flags)

    Symbol: cuMemMap

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    result = _c.cuMemMap(
        _in.unified(ptr, "ptr"),
        _in.uint64(size, "size"),
        _in.uint64(offset, "offset"),
        _in.uint64(handle, "handle"),
        _in.uint64(flags, "flags"),
    )
    return _api.CUresult(result)


def cuMemMapArrayAsync(mapInfoList, count, hStream):
    """C signature:
        CUresult cuMemMapArrayAsync(CUarrayMapInfo *mapInfoList, unsigned int count,
            CUstream hStream)

    Symbol: cuMemMapArrayAsync or, with per-thread default streams, cuMemMapArrayAsync_ptsz

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    result = _c.cuMemMapArrayAsync(
        _in.pointer(mapInfoList, "mapInfoList", _api.CUarrayMapInfo, writable=True),
        _in.uint32(count, "count"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemUnmap(ptr, size):
    """C signature:
        CUresult cuMemUnmap(CUdeviceptr ptr, size_t size)

    Symbol: cuMemUnmap

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    result = _c.cuMemUnmap(_in.unified(ptr, "ptr"), _in.uint64(size, "size"))
    return _api.CUresult(result)


def cuMemSetAccess(ptr, size, desc, count):
    """C signature:
        CUresult cuMemSetAccess(CUdeviceptr ptr, size_t size, const CUmemAccessDesc *desc,
            size_t count)

    Symbol: cuMemSetAccess

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    result = _c.cuMemSetAccess(
        _in.unified(ptr, "ptr"),
        _in.uint64(size, "size"),
        _in.pointer(desc, "desc", _api.CUmemAccessDesc),
        _in.uint64(count, "count"),
    )
    return _api.CUresult(result)


def cuMemGetAccess(flags, location, ptr):
    """C signature:
        CUresult cuMemGetAccess(unsigned long long *flags, const CUmemLocation *location,
            CUdeviceptr ptr)

    Symbol: cuMemGetAccess

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    result = _c.cuMemGetAccess(
        _in.pointer(flags, "flags", ctypes.c_ulonglong, 1, writable=True),
        _in.pointer(location, "location", _api.CUmemLocation, 1),
        _in.unified(ptr, "ptr"),
    )
    return _api.CUresult(result)


def cuMemExportToShareableHandle(shareableHandle, handle, handleType, flags):
    """C signature:
        CUresult cuMemExportToShareableHandle(void *shareableHandle,
            CUmemGenericAllocationHandle handle, CUmemAllocationHandleType handleType, unsigned
            long long flags)

    Symbol: cuMemExportToShareableHandle

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    result = _c.cuMemExportToShareableHandle(
        _in.writable(shareableHandle, "shareableHandle"),
        _in.uint64(handle, "handle"),
        _in.uint32(handleType, "handleType"),
        _in.uint64(flags, "flags"),
    )
    return _api.CUresult(result)


def cuMemImportFromShareableHandle(handle, osHandle, shHandleType):
    """C signature:
        CUresult cuMemImportFromShareableHandle(CUmemGenericAllocationHandle *handle, void
            *osHandle, CUmemAllocationHandleType shHandleType)

    Symbol: cuMemImportFromShareableHandle

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    result = _c.cuMemImportFromShareableHandle(
        _in.pointer(handle, "handle", ctypes.c_ulonglong, 1, writable=True),
        _in.anything(osHandle, "osHandle"),
        _in.uint32(shHandleType, "shHandleType"),
    )
    return _api.CUresult(result)


def cuMemGetAllocationGranularity(granularity, prop, option):
    """C signature:
        CUresult cuMemGetAllocationGranularity(size_t *granularity, const
            CUmemAllocationProp *prop, CUmemAllocationGranularity_flags option)

    Symbol: cuMemGetAllocationGranularity

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    result = _c.cuMemGetAllocationGranularity(
        _in.pointer(granularity, "granularity", ctypes.c_size_t, 1, writable=True),
        _in.pointer(prop, "prop", _api.CUmemAllocationProp, 1),
        _in.uint32(option, "option"),
    )
    return _api.CUresult(result)


def cuMemGetAllocationPropertiesFromHandle(prop, handle):
    """C signature:
        CUresult cuMemGetAllocationPropertiesFromHandle(CUmemAllocationProp *prop,
            CUmemGenericAllocationHandle handle)

    Symbol: cuMemGetAllocationPropertiesFromHandle

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    result = _c.cuMemGetAllocationPropertiesFromHandle(
        _in.pointer(prop, "prop", _api.CUmemAllocationProp, 1, writable=True),
        _in.uint64(handle, "handle"),
    )
    return _api.CUresult(result)


def cuMemRetainAllocationHandle(handle, addr):
    """C signature:
        CUresult cuMemRetainAllocationHandle(CUmemGenericAllocationHandle *handle, void
            *addr)

    Symbol: cuMemRetainAllocationHandle

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    result = _c.cuMemRetainAllocationHandle(
        _in.pointer(handle, "handle", ctypes.c_ulonglong, 1, writable=True),
        _in.writable(addr, "addr"),
    )
    return _api.CUresult(result)


def cuMemFreeAsync(dptr, hStream):
    """C signature:
        CUresult cuMemFreeAsync(CUdeviceptr dptr, CUstream hStream)

    Symbol: cuMemFreeAsync or, with per-thread default streams, cuMemFreeAsync_ptsz

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    result = _c.cuMemFreeAsync(
        _in.unified(dptr, "dptr"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemAllocAsync(dptr, bytesize, hStream):
    """C signature:
        CUresult cuMemAllocAsync(CUdeviceptr *dptr, size_t bytesize, CUstream hStream)

    Symbol: cuMemAllocAsync or, with per-thread default streams, cuMemAllocAsync_ptsz

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    result = _c.cuMemAllocAsync(
        _in.pointer(dptr, "dptr", ctypes.c_uint64, 1, writable=True),
        _in.uint64(bytesize, "bytesize"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemPoolTrimTo(pool, minBytesToKeep):
    """C signature:
        CUresult cuMemPoolTrimTo(CUmemoryPool pool, size_t minBytesToKeep)

    Symbol: cuMemPoolTrimTo

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    result = _c.cuMemPoolTrimTo(
        _in.handle(pool, "pool", _handles.CUmemoryPool),
        _in.uint64(minBytesToKeep, "minBytesToKeep"),
    )
    return _api.CUresult(result)


def cuMemPoolSetAttribute(pool, attr, value):
    """C signature:
        CUresult cuMemPoolSetAttribute(CUmemoryPool pool, CUmemPool_attribute attr, void
            *value)

    Symbol: cuMemPoolSetAttribute

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    result = _c.cuMemPoolSetAttribute(
        _in.handle(pool, "pool", _handles.CUmemoryPool),
        _in.uint32(attr, "attr"),
        _in.writable(value, "value"),
    )
    return _api.CUresult(result)


def cuMemPoolGetAttribute(pool, attr, value):
    """C signature:
        CUresult cuMemPoolGetAttribute(CUmemoryPool pool, CUmemPool_attribute attr, void
            *value)

    Symbol: cuMemPoolGetAttribute

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    result = _c.cuMemPoolGetAttribute(
        _in.handle(pool, "pool", _handles.CUmemoryPool),
        _in.uint32(attr, "attr"),
        _in.writable(value, "value"),
    )
    return _api.CUresult(result)


def cuMemPoolSetAccess(pool, map, count):
    """C signature:
        CUresult cuMemPoolSetAccess(CUmemoryPool pool, const CUmemAccessDesc *map, size_t
            count)

    Symbol: cuMemPoolSetAccess

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    result = _c.cuMemPoolSetAccess(
        _in.handle(pool, "pool", _handles.CUmemoryPool),
        _in.pointer(map, "map", _api.CUmemAccessDesc),
        _in.uint64(count, "count"),
    )
    return _api.CUresult(result)


def cuMemPoolGetAccess(flags, memPool, location):
    """C signature:
        CUresult cuMemPoolGetAccess(CUmemAccess_flags *flags, CUmemoryPool memPool,
            CUmemLocation *location)

    Symbol: cuMemPoolGetAccess

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    result = _c.cuMemPoolGetAccess(
        _in.pointer(flags, "flags", ctypes.c_uint, 1, writable=True),
        _in.handle(memPool, "memPool", _handles.CUmemoryPool),
        _in.pointer(location, "location", _api.CUmemLocation, 1, writable=True),
    )
    return _api.CUresult(result)


def cuMemPoolCreate(pool, poolProps):
    """C signature:
        CUresult cuMemPoolCreate(CUmemoryPool *pool, const CUmemPoolProps *poolProps)

    Symbol: cuMemPoolCreate

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    result = _c.cuMemPoolCreate(
        _in.pointer(pool, "pool", _handles.CUmemoryPool, 1, writable=True),
        _in.pointer(poolProps, "poolProps", _api.CUmemPoolProps, 1),
    )
    return _api.CUresult(result)


def cuMemPoolDestroy(pool):
    """C signature:
        CUresult cuMemPoolDestroy(CUmemoryPool pool)

    Symbol: cuMemPoolDestroy

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    result = _c.cuMemPoolDestroy(_in.handle(pool, "pool", _handles.CUmemoryPool))
    return _api.CUresult(result)


def cuMemGetDefaultMemPool(pool_out, location, type):
    """C signature:
        CUresult cuMemGetDefaultMemPool(CUmemoryPool *pool_out, CUmemLocation *location,
            CUmemAllocationType type)

    Symbol: cuMemGetDefaultMemPool

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    result = _c.cuMemGetDefaultMemPool(
        _in.pointer(pool_out, "pool_out", _handles.CUmemoryPool, 1, writable=True),
        _in.pointer(location, "location", _api.CUmemLocation, 1, writable=True),
        _in.uint32(type, "type"),
    )
    return _api.CUresult(result)


def cuMemGetMemPool(pool, location, type):
    """C signature:
        CUresult cuMemGetMemPool(CUmemoryPool *pool, CUmemLocation *location,
            CUmemAllocationType type)

    Symbol: cuMemGetMemPool

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    result = _c.cuMemGetMemPool(
        _in.pointer(pool, "pool", _handles.CUmemoryPool, 1, writable=True),
        _in.pointer(location, "location", _api.CUmemLocation, 1, writable=True),
        _in.uint32(type, "type"),
    )
    return _api.CUresult(result)


def cuMemSetMemPool(location, type, pool):
    """C signature:
        CUresult cuMemSetMemPool(CUmemLocation *location, CUmemAllocationType type,
            CUmemoryPool pool)

    Symbol: cuMemSetMemPool

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    result = _c.cuMemSetMemPool(
        _in.pointer(location, "location", _api.CUmemLocation, 1, writable=True),
        _in.uint32(type, "type"),
        _in.handle(pool, "pool", _handles.CUmemoryPool),
    )
    return _api.CUresult(result)


def cuMemAllocFromPoolAsync(dptr, bytesize, pool, hStream):
    """C signature:
        CUresult cuMemAllocFromPoolAsync(CUdeviceptr *dptr, size_t bytesize, CUmemoryPool
            pool, CUstream hStream)

    Symbol: cuMemAllocFromPoolAsync or, with per-thread default streams,
    cuMemAllocFromPoolAsync_ptsz

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    result = _c.cuMemAllocFromPoolAsync(
        _in.pointer(dptr, "dptr", ctypes.c_uint64, 1, writable=True),
        _in.uint64(bytesize, "bytesize"),
        _in.handle(pool, "pool", _handles.CUmemoryPool),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemPoolExportToShareableHandle(handle_out, pool, handleType, flags):
    """C signature:
        CUresult cuMemPoolExportToShareableHandle(void *handle_out, CUmemoryPool pool,
            CUmemAllocationHandleType handleType, unsigned long long flags)

    Symbol: cuMemPoolExportToShareableHandle

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    result = _c.cuMemPoolExportToShareableHandle(
        _in.writable(handle_out, "handle_out"),
        _in.handle(pool, "pool", _handles.CUmemoryPool),
        _in.uint32(handleType, "handleType"),
        _in.uint64(flags, "flags"),
    )
    return _api.CUresult(result)


def cuMemPoolImportFromShareableHandle(pool_out, handle, handleType, flags):
    """C signature:
        CUresult cuMemPoolImportFromShareableHandle(CUmemoryPool *pool_out, void *handle,
            CUmemAllocationHandleType handleType, unsigned long long flags)

    Symbol: cuMemPoolImportFromShareableHandle

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    result = _c.cuMemPoolImportFromShareableHandle(
        _in.pointer(pool_out, "pool_out", _handles.CUmemoryPool, 1, writable=True),
        _in.anything(handle, "handle"),
        _in.uint32(handleType, "handleType"),
        _in.uint64(flags, "flags"),
    )
    return _api.CUresult(result)


def cuMemPoolExportPointer(shareData_out, ptr):
    """C signature:
        CUresult cuMemPoolExportPointer(CUmemPoolPtrExportData *shareData_out, CUdeviceptr
            ptr)

    Symbol: cuMemPoolExportPointer

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    result = _c.cuMemPoolExportPointer(
        _in.pointer(shareData_out, "shareData_out", _api.CUmemPoolPtrExportData, 1, writable=True),
        _in.unified(ptr, "ptr"),
    )
    return _api.CUresult(result)


def cuMemPoolImportPointer(ptr_out, pool, shareData):
    """C signature:
        CUresult cuMemPoolImportPointer(CUdeviceptr *ptr_out, CUmemoryPool pool,
            CUmemPoolPtrExportData *shareData)

    Symbol: cuMemPoolImportPointer

    Group: Stream Ordered Memory Allocator
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MALLOC__ASYNC.html
    """
    result = _c.cuMemPoolImportPointer(
        _in.pointer(ptr_out, "ptr_out", ctypes.c_uint64, 1, writable=True),
        _in.handle(pool, "pool", _handles.CUmemoryPool),
        _in.pointer(shareData, "shareData", _api.CUmemPoolPtrExportData, 1, writable=True),
    )
    return _api.CUresult(result)


def cuMulticastCreate(mcHandle, prop):
    """C signature:
        CUresult cuMulticastCreate(CUmemGenericAllocationHandle *mcHandle, const
            CUmulticastObjectProp *prop)

    Symbol: cuMulticastCreate

    Group: Multicast Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MULTICAST.html
    """
    result = _c.cuMulticastCreate(
        _in.pointer(mcHandle, "mcHandle", ctypes.c_ulonglong, 1, writable=True),
        _in.pointer(prop, "prop", _api.CUmulticastObjectProp, 1),
    )
    return _api.CUresult(result)


def cuMulticastAddDevice(mcHandle, dev):
    """C signature:
        CUresult cuMulticastAddDevice(CUmemGenericAllocationHandle mcHandle, CUdevice dev)

    Symbol: cuMulticastAddDevice

    Group: Multicast Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MULTICAST.html
    """
    result = _c.cuMulticastAddDevice(_in.uint64(mcHandle, "mcHandle"), _in.int32(dev, "dev"))
    return _api.CUresult(result)


def cuMulticastBindMem(mcHandle, mcOffset, memHandle, memOffset, size, flags):
    """C signature:
        CUresult cuMulticastBindMem(CUmemGenericAllocationHandle mcHandle, size_t mcOffset,
            CUmemGenericAllocationHandle memHandle, size_t memOffset, size_t size, unsigned long
            long flags)

    Symbol: cuMulticastBindMem

    Group: Multicast Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MULTICAST.html
    """
    result = _c.cuMulticastBindMem(
        _in.uint64(mcHandle, "mcHandle"),
        _in.uint64(mcOffset, "mcOffset"),
        _in.uint64(memHandle, "memHandle"),
        _in.uint64(memOffset, "memOffset"),
        _in.uint64(size, "size"),
        _in.uint64(flags, "flags"),
    )
    return _api.CUresult(result)


def cuMulticastBindAddr(mcHandle, mcOffset, memptr, size, flags):
    """C signature:
        CUresult cuMulticastBindAddr(CUmemGenericAllocationHandle mcHandle, size_t mcOffset,
            CUdeviceptr memptr, size_t size, unsigned long long flags)

    Symbol: cuMulticastBindAddr

    Group: Multicast Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MULTICAST.html
    """
    result = _c.cuMulticastBindAddr(
        _in.uint64(mcHandle, "mcHandle"),
        _in.uint64(mcOffset, "mcOffset"),
        _in.unified(memptr, "memptr"),
        _in.uint64(size, "size"),
        _in.uint64(flags, "flags"),
    )
    return _api.CUresult(result)


def cuMulticastUnbind(mcHandle, dev, mcOffset, size):
    """C signature:
        CUresult cuMulticastUnbind(CUmemGenericAllocationHandle mcHandle, CUdevice dev,
            size_t mcOffset, size_t size)

    Symbol: cuMulticastUnbind

    Group: Multicast Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MULTICAST.html
    """
    result = _c.cuMulticastUnbind(
        _in.uint64(mcHandle, "mcHandle"),
        _in.int32(dev, "dev"),
        _in.uint64(mcOffset, "mcOffset"),
        _in.uint64(size, "size"),
    )
    return _api.CUresult(result)


def cuMulticastGetGranularity(granularity, prop, option):
    """C signature:
        CUresult cuMulticastGetGranularity(size_t *granularity, const CUmulticastObjectProp
            *prop, CUmulticastGranularity_flags option)

    Symbol: cuMulticastGetGranularity

    Group: Multicast Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MULTICAST.html
    """
    result = _c.cuMulticastGetGranularity(
        _in.pointer(granularity, "granularity", ctypes.c_size_t, 1, writable=True),
        _in.pointer(prop, "prop", _api.CUmulticastObjectProp, 1),
        _in.uint32(option, "option"),
    )
    return _api.CUresult(result)


def cuPointerGetAttribute(data, attribute, ptr):
    """C signature:
        CUresult cuPointerGetAttribute(void *data, CUpointer_attribute attribute,
            CUdeviceptr ptr)

    Symbol: cuPointerGetAttribute

    Group: Unified Addressing
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__UNIFIED.html
    """
    result = _c.cuPointerGetAttribute(
        _in.writable(data, "data"),
        _in.uint32(attribute, "attribute"),
        _in.unified(ptr, "ptr", strided=True),
    )
    return _api.CUresult(result)


def cuMemPrefetchAsync(devPtr, count, location, flags, hStream):
    """C signature:
        CUresult cuMemPrefetchAsync(CUdeviceptr devPtr, size_t count, CUmemLocation
            location, unsigned int flags, CUstream hStream)

    Symbol: cuMemPrefetchAsync_v2 or, with per-thread default streams,
    cuMemPrefetchAsync_v2_ptsz

    Group: Unified Addressing
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__UNIFIED.html
    """
    result = _c.cuMemPrefetchAsync(
        _in.unified(devPtr, "devPtr"),
        _in.uint64(count, "count"),
        _composite.by_value(location, "location", _api.CUmemLocation),
        _in.uint32(flags, "flags"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemAdvise(devPtr, count, advice, location):
    """C signature:
        CUresult cuMemAdvise(CUdeviceptr devPtr, size_t count, CUmem_advise advice,
            CUmemLocation location)

    Symbol: cuMemAdvise_v2

    Group: Unified Addressing
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__UNIFIED.html
    """
    result = _c.cuMemAdvise(
        _in.unified(devPtr, "devPtr"),
        _in.uint64(count, "count"),
        _in.uint32(advice, "advice"),
        _composite.by_value(location, "location", _api.CUmemLocation),
    )
    return _api.CUresult(result)


def cuMemPrefetchBatchAsync(
    dptrs,
    sizes,
    count,
    prefetchLocs,
    prefetchLocIdxs,
    numPrefetchLocs,
    flags,
    hStream,
):
    """C signature:
        CUresult cuMemPrefetchBatchAsync(CUdeviceptr *dptrs, size_t *sizes, size_t count,
            CUmemLocation *prefetchLocs, size_t *prefetchLocIdxs, size_t numPrefetchLocs,
            unsigned long long flags, CUstream hStream)

    Symbol: cuMemPrefetchBatchAsync or, with per-thread default streams,
    cuMemPrefetchBatchAsync_ptsz

    Group: Unified Addressing
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__UNIFIED.html
    """
    result = _c.cuMemPrefetchBatchAsync(
        _in.pointer(dptrs, "dptrs", ctypes.c_uint64, writable=True),
        _in.pointer(sizes, "sizes", ctypes.c_size_t, writable=True),
        _in.uint64(count, "count"),
        _in.pointer(prefetchLocs, "prefetchLocs", _api.CUmemLocation, writable=True),
        _in.pointer(prefetchLocIdxs, "prefetchLocIdxs", ctypes.c_size_t, writable=True),
        _in.uint64(numPrefetchLocs, "numPrefetchLocs"),
        _in.uint64(flags, "flags"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemDiscardBatchAsync(dptrs, sizes, count, flags, hStream):
    """C signature:
        CUresult cuMemDiscardBatchAsync(CUdeviceptr *dptrs, size_t *sizes, size_t count,
            unsigned long long flags, CUstream hStream)

    Symbol: cuMemDiscardBatchAsync or, with per-thread default streams,
    cuMemDiscardBatchAsync_ptsz

    Group: Unified Addressing
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__UNIFIED.html
    """
    result = _c.cuMemDiscardBatchAsync(
        _in.pointer(dptrs, "dptrs", ctypes.c_uint64, writable=True),
        _in.pointer(sizes, "sizes", ctypes.c_size_t, writable=True),
        _in.uint64(count, "count"),
        _in.uint64(flags, "flags"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemDiscardAndPrefetchBatchAsync(
    dptrs,
    sizes,
    count,
    prefetchLocs,
    prefetchLocIdxs,
    numPrefetchLocs,
    flags,
    hStream,
):
    """C signature:
        CUresult cuMemDiscardAndPrefetchBatchAsync(CUdeviceptr *dptrs, size_t *sizes, size_t
            count, CUmemLocation *prefetchLocs, size_t *prefetchLocIdxs, size_t numPrefetchLocs,
            unsigned long long flags, CUstream hStream)

    Symbol: cuMemDiscardAndPrefetchBatchAsync or, with per-thread default streams,
    cuMemDiscardAndPrefetchBatchAsync_ptsz

    Group: Unified Addressing
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__UNIFIED.html
    """
    result = _c.cuMemDiscardAndPrefetchBatchAsync(
        _in.pointer(dptrs, "dptrs", ctypes.c_uint64, writable=True),
        _in.pointer(sizes, "sizes", ctypes.c_size_t, writable=True),
        _in.uint64(count, "count"),
        _in.pointer(prefetchLocs, "prefetchLocs", _api.CUmemLocation, writable=True),
        _in.pointer(prefetchLocIdxs, "prefetchLocIdxs", ctypes.c_size_t, writable=True),
        _in.uint64(numPrefetchLocs, "numPrefetchLocs"),
        _in.uint64(flags, "flags"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuMemRangeGetAttribute(data, dataSize, attribute, devPtr, count):
    """C signature:
        CUresult cuMemRangeGetAttribute(void *data, size_t dataSize, CUmem_range_attribute
            attribute, CUdeviceptr devPtr, size_t count)

    Symbol: cuMemRangeGetAttribute

    Group: Unified Addressing
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__UNIFIED.html
    """
    result = _c.cuMemRangeGetAttribute(
        _in.writable(data, "data"),
        _in.uint64(dataSize, "dataSize"),
        _in.uint32(attribute, "attribute"),
        _in.unified(devPtr, "devPtr"),
        _in.uint64(count, "count"),
    )
    return _api.CUresult(result)


def cuMemRangeGetAttributes(data, dataSizes, attributes, numAttributes, devPtr, count):
    """C signature:
        CUresult cuMemRangeGetAttributes(void **data, size_t *dataSizes,
            CUmem_range_attribute *attributes, size_t numAttributes, CUdeviceptr devPtr, size_t
            count)

    Symbol: cuMemRangeGetAttributes

    Group: Unified Addressing
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__UNIFIED.html
    """
    result = _c.cuMemRangeGetAttributes(
        _in.pointer(data, "data", ctypes.c_void_p, writable=True),
        _in.pointer(dataSizes, "dataSizes", ctypes.c_size_t, writable=True),
        _in.pointer(attributes, "attributes", ctypes.c_uint, writable=True),
        _in.uint64(numAttributes, "numAttributes"),
        _in.unified(devPtr, "devPtr"),
        _in.uint64(count, "count"),
    )
    return _api.CUresult(result)


def cuPointerSetAttribute(value, attribute, ptr):
    """C signature:
        CUresult cuPointerSetAttribute(const void *value, CUpointer_attribute attribute,
            CUdeviceptr ptr)

    Symbol: cuPointerSetAttribute

    Group: Unified Addressing
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__UNIFIED.html
    """
    result = _c.cuPointerSetAttribute(
        _in.anything(value, "value"),
        _in.uint32(attribute, "attribute"),
        _in.unified(ptr, "ptr"),
    )
    return _api.CUresult(result)


def cuPointerGetAttributes(numAttributes, attributes, data, ptr):
    """C signature:
        CUresult cuPointerGetAttributes(unsigned int numAttributes, CUpointer_attribute
            *attributes, void **data, CUdeviceptr ptr)

    Symbol: cuPointerGetAttributes

    Group: Unified Addressing
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__UNIFIED.html
    """
    result = _c.cuPointerGetAttributes(
        _in.uint32(numAttributes, "numAttributes"),
        _in.pointer(attributes, "attributes", ctypes.c_uint, writable=True),
        _in.pointer(data, "data", ctypes.c_void_p, writable=True),
        _in.unified(ptr, "ptr", strided=True),
    )
    return _api.CUresult(result)


def cuStreamCreate(phStream, Flags):
    """C signature:
        CUresult cuStreamCreate(CUstream *phStream, unsigned int Flags)

    Symbol: cuStreamCreate

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__STREAM.html
    """
    result = _c.cuStreamCreate(
        _in.pointer(phStream, "phStream", _handles.CUstream, 1, writable=True),
        _in.uint32(Flags, "Flags"),
    )
    return _api.CUresult(result)


def cuStreamCreateWithPriority(phStream, flags, priority):
    """C signature:
        CUresult cuStreamCreateWithPriority(CUstream *phStream, unsigned int flags, int
            priority)

    Symbol: cuStreamCreateWithPriority

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__STREAM.html
    """
    result = _c.cuStreamCreateWithPriority(
        _in.pointer(phStream, "phStream", _handles.CUstream, 1, writable=True),
        _in.uint32(flags, "flags"),
        _in.int32(priority, "priority"),
    )
    return _api.CUresult(result)


def cuStreamGetPriority(hStream, priority):
    """C signature:
        CUresult cuStreamGetPriority(CUstream hStream, int *priority)

    Symbol: cuStreamGetPriority or, with per-thread default streams, cuStreamGetPriority_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__STREAM.html
    """
    result = _c.cuStreamGetPriority(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.pointer(priority, "priority", ctypes.c_int, 1, writable=True),
    )
    return _api.CUresult(result)


def cuStreamGetDevice(hStream, device):
    """C signature:
        CUresult cuStreamGetDevice(CUstream hStream, CUdevice *device)

    Symbol: cuStreamGetDevice or, with per-thread default streams, cuStreamGetDevice_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__STREAM.html
    """
    result = _c.cuStreamGetDevice(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.pointer(device, "device", ctypes.c_int, 1, writable=True),
    )
    return _api.CUresult(result)


def cuStreamGetFlags(hStream, flags):
    """C signature:
        CUresult cuStreamGetFlags(CUstream hStream, unsigned int *flags)

    Symbol: cuStreamGetFlags or, with per-thread default streams, cuStreamGetFlags_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__STREAM.html
    """
    result = _c.cuStreamGetFlags(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.pointer(flags, "flags", ctypes.c_uint, 1, writable=True),
    )
    return _api.CUresult(result)


def cuStreamGetId(hStream, streamId):
    """C signature:
        CUresult cuStreamGetId(CUstream hStream, unsigned long long *streamId)

    Symbol: cuStreamGetId or, with per-thread default streams, cuStreamGetId_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__STREAM.html
    """
    result = _c.cuStreamGetId(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.pointer(streamId, "streamId", ctypes.c_ulonglong, 1, writable=True),
    )
    return _api.CUresult(result)


def cuStreamGetCtx(hStream, pctx):
    """C signature:
        CUresult cuStreamGetCtx(CUstream hStream, CUcontext *pctx)

    Symbol: cuStreamGetCtx or, with per-thread default streams, cuStreamGetCtx_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__STREAM.html
    """
    result = _c.cuStreamGetCtx(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.pointer(pctx, "pctx", _handles.CUcontext, 1, writable=True),
    )
    return _api.CUresult(result)


def cuStreamGetCtx_v2(hStream, pCtx, pGreenCtx):
    """C signature:
        CUresult cuStreamGetCtx_v2(CUstream hStream, CUcontext *pCtx, CUgreenCtx *pGreenCtx)

    Symbol: cuStreamGetCtx_v2 or, with per-thread default streams, cuStreamGetCtx_v2_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__STREAM.html
    """
    result = _c.cuStreamGetCtx_v2(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.pointer(pCtx, "pCtx", _handles.CUcontext, 1, writable=True),
        _in.pointer(pGreenCtx, "pGreenCtx", _handles.CUgreenCtx, 1, writable=True),
    )
    return _api.CUresult(result)


def cuStreamWaitEvent(hStream, hEvent, Flags):
    """C signature:
        CUresult cuStreamWaitEvent(CUstream hStream, CUevent hEvent, unsigned int Flags)

    Symbol: cuStreamWaitEvent or, with per-thread default streams, cuStreamWaitEvent_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__STREAM.html
    """
    result = _c.cuStreamWaitEvent(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.handle(hEvent, "hEvent", _handles.CUevent),
        _in.uint32(Flags, "Flags"),
    )
    return _api.CUresult(result)


def cuStreamAddCallback(hStream, callback, userData, flags):
    """C signature:
        CUresult cuStreamAddCallback(CUstream hStream, CUstreamCallback callback, void
            *userData, unsigned int flags)

    Symbol: cuStreamAddCallback or, with per-thread default streams, cuStreamAddCallback_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__STREAM.html
    """
    result = _c.cuStreamAddCallback(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _composite.callback(callback, "callback", _callbacks.CUstreamCallback),
        _in.anything(userData, "userData"),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuStreamBeginCapture(hStream, mode):
    """C signature:
        CUresult cuStreamBeginCapture(CUstream hStream, CUstreamCaptureMode mode)

    Symbol: cuStreamBeginCapture_v2 or, with per-thread default streams,
    cuStreamBeginCapture_v2_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__STREAM.html
    """
    result = _c.cuStreamBeginCapture(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.uint32(mode, "mode"),
    )
    return _api.CUresult(result)


def cuStreamBeginCaptureToGraph(
    hStream,
    hGraph,
    dependencies,
    dependencyData,
    numDependencies,
    mode,
):
    """C signature:
        CUresult cuStreamBeginCaptureToGraph(CUstream hStream, CUgraph hGraph, const
            CUgraphNode *dependencies, const CUgraphEdgeData *dependencyData, size_t
            numDependencies, CUstreamCaptureMode mode)

    Symbol: cuStreamBeginCaptureToGraph or, with per-thread default streams,
    cuStreamBeginCaptureToGraph_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__STREAM.html
    """
    result = _c.cuStreamBeginCaptureToGraph(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.pointer(dependencies, "dependencies", _handles.CUgraphNode),
        _in.pointer(dependencyData, "dependencyData", _api.CUgraphEdgeData),
        _in.uint64(numDependencies, "numDependencies"),
        _in.uint32(mode, "mode"),
    )
    return _api.CUresult(result)


def cuThreadExchangeStreamCaptureMode(mode):
    """C signature:
        CUresult cuThreadExchangeStreamCaptureMode(CUstreamCaptureMode *mode)

    Symbol: cuThreadExchangeStreamCaptureMode

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__STREAM.html
    """
    result = _c.cuThreadExchangeStreamCaptureMode(
        _in.pointer(mode, "mode", ctypes.c_uint, 1, writable=True),
    )
    return _api.CUresult(result)


def cuStreamEndCapture(hStream, phGraph):
    """C signature:
        CUresult cuStreamEndCapture(CUstream hStream, CUgraph *phGraph)

    Symbol: cuStreamEndCapture or, with per-thread default streams, cuStreamEndCapture_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__STREAM.html
    """
    result = _c.cuStreamEndCapture(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.pointer(phGraph, "phGraph", _handles.CUgraph, 1, writable=True),
    )
    return _api.CUresult(result)


def cuStreamIsCapturing(hStream, captureStatus):
    """C signature:
        CUresult cuStreamIsCapturing(CUstream hStream, CUstreamCaptureStatus *captureStatus)

    Symbol: cuStreamIsCapturing or, with per-thread default streams, cuStreamIsCapturing_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__STREAM.html
    """
    result = _c.cuStreamIsCapturing(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.pointer(captureStatus, "captureStatus", ctypes.c_uint, 1, writable=True),
    )
    return _api.CUresult(result)


def cuStreamGetCaptureInfo(
    hStream,
    captureStatus_out,
    id_out,
    graph_out,
    dependencies_out,
    edgeData_out,
    numDependencies_out,
):
    """C signature:
        CUresult cuStreamGetCaptureInfo(CUstream hStream, CUstreamCaptureStatus
            *captureStatus_out, cuuint64_t *id_out, CUgraph *graph_out, const CUgraphNode
            **dependencies_out, const CUgraphEdgeData **edgeData_out, size_t
            *numDependencies_out)

    Symbol: cuStreamGetCaptureInfo_v3 or, with per-thread default streams,
    cuStreamGetCaptureInfo_v3_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__STREAM.html
    """
    result = _c.cuStreamGetCaptureInfo(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.pointer(captureStatus_out, "captureStatus_out", ctypes.c_uint, 1, writable=True),
        _in.pointer(id_out, "id_out", ctypes.c_uint64, 1, writable=True),
        _in.pointer(graph_out, "graph_out", _handles.CUgraph, 1, writable=True),
        _in.pointer(dependencies_out, "dependencies_out", ctypes.c_void_p, writable=True),
        _in.pointer(edgeData_out, "edgeData_out", ctypes.c_void_p, writable=True),
        _in.pointer(numDependencies_out, "numDependencies_out", ctypes.c_size_t, 1, writable=True),
    )
    return _api.CUresult(result)


def cuStreamUpdateCaptureDependencies(
    hStream,
    dependencies,
    dependencyData,
    numDependencies,
    flags,
):
    """C signature:
        CUresult cuStreamUpdateCaptureDependencies(CUstream hStream, CUgraphNode
            *dependencies, const CUgraphEdgeData *dependencyData, size_t numDependencies,
            unsigned int flags)

    Symbol: cuStreamUpdateCaptureDependencies_v2 or, with per-thread default streams,
    cuStreamUpdateCaptureDependencies_v2_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__STREAM.html
    """
    result = _c.cuStreamUpdateCaptureDependencies(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.pointer(dependencies, "dependencies", _handles.CUgraphNode, writable=True),
        _in.pointer(dependencyData, "dependencyData", _api.CUgraphEdgeData),
        _in.uint64(numDependencies, "numDependencies"),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuStreamAttachMemAsync(hStream, dptr, length, flags):
    """C signature:
        CUresult cuStreamAttachMemAsync(CUstream hStream, CUdeviceptr dptr, size_t length,
            unsigned int flags)

    Symbol: cuStreamAttachMemAsync or, with per-thread default streams,
    cuStreamAttachMemAsync_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__STREAM.html
    """
    result = _c.cuStreamAttachMemAsync(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.unified(dptr, "dptr"),
        _in.uint64(length, "length"),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuStreamQuery(hStream):
    """C signature:
        CUresult cuStreamQuery(CUstream hStream)

    Symbol: cuStreamQuery or, with per-thread default streams, cuStreamQuery_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__STREAM.html
    """
    result = _c.cuStreamQuery(_in.handle(hStream, "hStream", _handles.CUstream))
    return _api.CUresult(result)


def cuStreamSynchronize(hStream):
    """C signature:
        CUresult cuStreamSynchronize(CUstream hStream)

    Symbol: cuStreamSynchronize or, with per-thread default streams, cuStreamSynchronize_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__STREAM.html
    """
    result = _c.cuStreamSynchronize(_in.handle(hStream, "hStream", _handles.CUstream))
    return _api.CUresult(result)


def cuStreamDestroy(hStream):
    """C signature:
        CUresult cuStreamDestroy(CUstream hStream)

    Symbol: cuStreamDestroy_v2

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__STREAM.html
    """
    result = _c.cuStreamDestroy(_in.handle(hStream, "hStream", _handles.CUstream))
    return _api.CUresult(result)


def cuStreamCopyAttributes(dst, src):
    """C signature:
        CUresult cuStreamCopyAttributes(CUstream dst, CUstream src)

    Symbol: cuStreamCopyAttributes or, with per-thread default streams,
    cuStreamCopyAttributes_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__STREAM.html
    """
    result = _c.cuStreamCopyAttributes(
        _in.handle(dst, "dst", _handles.CUstream),
        _in.handle(src, "src", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuStreamGetAttribute(hStream, attr, value_out):
    """C signature:
        CUresult cuStreamGetAttribute(CUstream hStream, CUstreamAttrID attr,
            CUstreamAttrValue *value_out)

    Symbol: cuStreamGetAttribute or, with per-thread default streams, cuStreamGetAttribute_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__STREAM.html
    """
    result = _c.cuStreamGetAttribute(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.uint32(attr, "attr"),
        _in.pointer(value_out, "value_out", _api.CUlaunchAttributeValue, 1, writable=True),
    )
    return _api.CUresult(result)


def cuStreamSetAttribute(hStream, attr, value):
    """C signature:
        CUresult cuStreamSetAttribute(CUstream hStream, CUstreamAttrID attr, const
            CUstreamAttrValue *value)

    Symbol: cuStreamSetAttribute or, with per-thread default streams, cuStreamSetAttribute_ptsz

    Group: Stream Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__STREAM.html
    """
    result = _c.cuStreamSetAttribute(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.uint32(attr, "attr"),
        _in.pointer(value, "value", _api.CUlaunchAttributeValue, 1),
    )
    return _api.CUresult(result)


def cuEventCreate(phEvent, Flags):
    """C signature:
        CUresult cuEventCreate(CUevent *phEvent, unsigned int Flags)

    Symbol: cuEventCreate

    Group: Event Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EVENT.html
    """
    result = _c.cuEventCreate(
        _in.pointer(phEvent, "phEvent", _handles.CUevent, 1, writable=True),
        _in.uint32(Flags, "Flags"),
    )
    return _api.CUresult(result)


def cuEventRecord(hEvent, hStream):
    """C signature:
        CUresult cuEventRecord(CUevent hEvent, CUstream hStream)

    Symbol: cuEventRecord or, with per-thread default streams, cuEventRecord_ptsz

    Group: Event Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EVENT.html
    """
    result = _c.cuEventRecord(
        _in.handle(hEvent, "hEvent", _handles.CUevent),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuEventRecordWithFlags(hEvent, hStream, flags):
    """C signature:
        CUresult cuEventRecordWithFlags(CUevent hEvent, CUstream hStream, unsigned int
            flags)

    Symbol: cuEventRecordWithFlags or, with per-thread default streams,
    cuEventRecordWithFlags_ptsz

    Group: Event Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EVENT.html
    """
    result = _c.cuEventRecordWithFlags(
        _in.handle(hEvent, "hEvent", _handles.CUevent),
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuEventQuery(hEvent):
    """C signature:
        CUresult cuEventQuery(CUevent hEvent)

    Symbol: cuEventQuery

    Group: Event Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EVENT.html
    """
    result = _c.cuEventQuery(_in.handle(hEvent, "hEvent", _handles.CUevent))
    return _api.CUresult(result)


def cuEventSynchronize(hEvent):
    """C signature:
        CUresult cuEventSynchronize(CUevent hEvent)

    Symbol: cuEventSynchronize

    Group: Event Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EVENT.html
    """
    result = _c.cuEventSynchronize(_in.handle(hEvent, "hEvent", _handles.CUevent))
    return _api.CUresult(result)


def cuEventDestroy(hEvent):
    """C signature:
        CUresult cuEventDestroy(CUevent hEvent)

    Symbol: cuEventDestroy_v2

    Group: Event Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EVENT.html
    """
    result = _c.cuEventDestroy(_in.handle(hEvent, "hEvent", _handles.CUevent))
    return _api.CUresult(result)


def cuEventElapsedTime(pMilliseconds, hStart, hEnd):
    """C signature:
        CUresult cuEventElapsedTime(float *pMilliseconds, CUevent hStart, CUevent hEnd)

    Symbol: cuEventElapsedTime_v2

    Group: Event Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EVENT.html
    """
    result = _c.cuEventElapsedTime(
        _in.pointer(pMilliseconds, "pMilliseconds", ctypes.c_float, 1, writable=True),
        _in.handle(hStart, "hStart", _handles.CUevent),
        _in.handle(hEnd, "hEnd", _handles.CUevent),
    )
    return _api.CUresult(result)


def cuImportExternalMemory(extMem_out, memHandleDesc):
    """C signature:
        CUresult cuImportExternalMemory(CUexternalMemory *extMem_out, const
            CUDA_EXTERNAL_MEMORY_HANDLE_DESC *memHandleDesc)

    Symbol: cuImportExternalMemory

    Group: External Resource Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXTRES__INTEROP.html
    """
    result = _c.cuImportExternalMemory(
        _in.pointer(extMem_out, "extMem_out", _handles.CUexternalMemory, 1, writable=True),
        _in.pointer(memHandleDesc, "memHandleDesc", _api.CUDA_EXTERNAL_MEMORY_HANDLE_DESC, 1),
    )
    return _api.CUresult(result)


def cuExternalMemoryGetMappedBuffer(devPtr, extMem, bufferDesc):
    """C signature:
        CUresult cuExternalMemoryGetMappedBuffer(CUdeviceptr *devPtr, CUexternalMemory
            extMem, const CUDA_EXTERNAL_MEMORY_BUFFER_DESC *bufferDesc)

    Symbol: cuExternalMemoryGetMappedBuffer

    Group: External Resource Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXTRES__INTEROP.html
    """
    result = _c.cuExternalMemoryGetMappedBuffer(
        _in.pointer(devPtr, "devPtr", ctypes.c_uint64, 1, writable=True),
        _in.handle(extMem, "extMem", _handles.CUexternalMemory),
        _in.pointer(bufferDesc, "bufferDesc", _api.CUDA_EXTERNAL_MEMORY_BUFFER_DESC, 1),
    )
    return _api.CUresult(result)


def cuExternalMemoryGetMappedMipmappedArray(mipmap, extMem, mipmapDesc):
    """C signature:
        CUresult cuExternalMemoryGetMappedMipmappedArray(CUmipmappedArray *mipmap,
            CUexternalMemory extMem, const CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC
            *mipmapDesc)

    Symbol: cuExternalMemoryGetMappedMipmappedArray

    Group: External Resource Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXTRES__INTEROP.html
    """
    result = _c.cuExternalMemoryGetMappedMipmappedArray(
        _in.pointer(mipmap, "mipmap", _handles.CUmipmappedArray, 1, writable=True),
        _in.handle(extMem, "extMem", _handles.CUexternalMemory),
        _in.pointer(mipmapDesc, "mipmapDesc", _api.CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC, 1),
    )
    return _api.CUresult(result)


def cuDestroyExternalMemory(extMem):
    """C signature:
        CUresult cuDestroyExternalMemory(CUexternalMemory extMem)

    Symbol: cuDestroyExternalMemory

    Group: External Resource Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXTRES__INTEROP.html
    """
    result = _c.cuDestroyExternalMemory(_in.handle(extMem, "extMem", _handles.CUexternalMemory))
    return _api.CUresult(result)


def cuImportExternalSemaphore(extSem_out, semHandleDesc):
    """C signature:
        CUresult cuImportExternalSemaphore(CUexternalSemaphore *extSem_out, const
            CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC *semHandleDesc)

    Symbol: cuImportExternalSemaphore

    Group: External Resource Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXTRES__INTEROP.html
    """
    result = _c.cuImportExternalSemaphore(
        _in.pointer(extSem_out, "extSem_out", _handles.CUexternalSemaphore, 1, writable=True),
        _in.pointer(semHandleDesc, "semHandleDesc", _api.CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC, 1),
    )
    return _api.CUresult(result)


def cuSignalExternalSemaphoresAsync(extSemArray, paramsArray, numExtSems, stream):
    """C signature:
        CUresult cuSignalExternalSemaphoresAsync(const CUexternalSemaphore *extSemArray,
            const CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS *paramsArray, unsigned int numExtSems,
            CUstream stream)

    Symbol: cuSignalExternalSemaphoresAsync or, with per-thread default streams,
    cuSignalExternalSemaphoresAsync_ptsz

    Group: External Resource Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXTRES__INTEROP.html
    """
    result = _c.cuSignalExternalSemaphoresAsync(
        _in.pointer(extSemArray, "extSemArray", _handles.CUexternalSemaphore),
        _in.pointer(paramsArray, "paramsArray", _api.CUDA_EXTERNAL_SEMAPHORE_SIGNAL_PARAMS),
        _in.uint32(numExtSems, "numExtSems"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuWaitExternalSemaphoresAsync(extSemArray, paramsArray, numExtSems, stream):
    """C signature:
        CUresult cuWaitExternalSemaphoresAsync(const CUexternalSemaphore *extSemArray, const
            CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS *paramsArray, unsigned int numExtSems, CUstream
            stream)

    Symbol: cuWaitExternalSemaphoresAsync or, with per-thread default streams,
    cuWaitExternalSemaphoresAsync_ptsz

    Group: External Resource Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXTRES__INTEROP.html
    """
    result = _c.cuWaitExternalSemaphoresAsync(
        _in.pointer(extSemArray, "extSemArray", _handles.CUexternalSemaphore),
        _in.pointer(paramsArray, "paramsArray", _api.CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS),
        _in.uint32(numExtSems, "numExtSems"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuDestroyExternalSemaphore(extSem):
    """C signature:
        CUresult cuDestroyExternalSemaphore(CUexternalSemaphore extSem)

    Symbol: cuDestroyExternalSemaphore

    Group: External Resource Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXTRES__INTEROP.html
    """
    result = _c.cuDestroyExternalSemaphore(
        _in.handle(extSem, "extSem", _handles.CUexternalSemaphore),
    )
    return _api.CUresult(result)


def cuStreamWaitValue32(stream, addr, value, flags):
    """C signature:
        CUresult cuStreamWaitValue32(CUstream stream, CUdeviceptr addr, cuuint32_t value,
            unsigned int flags)

    Symbol: cuStreamWaitValue32_v2 or, with per-thread default streams,
    cuStreamWaitValue32_v2_ptsz

    Group: Stream Memory Operations
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEMOP.html
    """
    result = _c.cuStreamWaitValue32(
        _in.handle(stream, "stream", _handles.CUstream),
        _in.unified(addr, "addr"),
        _in.uint32(value, "value"),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuStreamWaitValue64(stream, addr, value, flags):
    """C signature:
        CUresult cuStreamWaitValue64(CUstream stream, CUdeviceptr addr, cuuint64_t value,
            unsigned int flags)

    Symbol: cuStreamWaitValue64_v2 or, with per-thread default streams,
    cuStreamWaitValue64_v2_ptsz

    Group: Stream Memory Operations
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEMOP.html
    """
    result = _c.cuStreamWaitValue64(
        _in.handle(stream, "stream", _handles.CUstream),
        _in.unified(addr, "addr"),
        _in.uint64(value, "value"),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuStreamWriteValue32(stream, addr, value, flags):
    """C signature:
        CUresult cuStreamWriteValue32(CUstream stream, CUdeviceptr addr, cuuint32_t value,
            unsigned int flags)

    Symbol: cuStreamWriteValue32_v2 or, with per-thread default streams,
    cuStreamWriteValue32_v2_ptsz

    Group: Stream Memory Operations
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEMOP.html
    """
    result = _c.cuStreamWriteValue32(
        _in.handle(stream, "stream", _handles.CUstream),
        _in.unified(addr, "addr"),
        _in.uint32(value, "value"),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuStreamWriteValue64(stream, addr, value, flags):
    """C signature:
        CUresult cuStreamWriteValue64(CUstream stream, CUdeviceptr addr, cuuint64_t value,
            unsigned int flags)

    Symbol: cuStreamWriteValue64_v2 or, with per-thread default streams,
    cuStreamWriteValue64_v2_ptsz

    Group: Stream Memory Operations
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEMOP.html
    """
    result = _c.cuStreamWriteValue64(
        _in.handle(stream, "stream", _handles.CUstream),
        _in.unified(addr, "addr"),
        _in.uint64(value, "value"),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuStreamBatchMemOp(stream, count, paramArray, flags):
    """C signature:
        CUresult cuStreamBatchMemOp(CUstream stream, unsigned int count,
            CUstreamBatchMemOpParams *paramArray, unsigned int flags)

    Symbol: cuStreamBatchMemOp_v2 or, with per-thread default streams,
    cuStreamBatchMemOp_v2_ptsz

    Group: Stream Memory Operations
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MEMOP.html
    """
    result = _c.cuStreamBatchMemOp(
        _in.handle(stream, "stream", _handles.CUstream),
        _in.uint32(count, "count"),
        _in.pointer(paramArray, "paramArray", _api.CUstreamBatchMemOpParams, writable=True),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuFuncGetAttribute(pi, attrib, hfunc):
    """C signature:
        CUresult cuFuncGetAttribute(int *pi, CUfunction_attribute attrib, CUfunction hfunc)

    Symbol: cuFuncGetAttribute

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    result = _c.cuFuncGetAttribute(
        _in.pointer(pi, "pi", ctypes.c_int, 1, writable=True),
        _in.uint32(attrib, "attrib"),
        _in.handle(hfunc, "hfunc", _handles.CUfunction),
    )
    return _api.CUresult(result)


def cuFuncSetAttribute(hfunc, attrib, value):
    """C signature:
        CUresult cuFuncSetAttribute(CUfunction hfunc, CUfunction_attribute attrib, int
            value)

    Symbol: cuFuncSetAttribute

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    result = _c.cuFuncSetAttribute(
        _in.handle(hfunc, "hfunc", _handles.CUfunction),
        _in.uint32(attrib, "attrib"),
        _in.int32(value, "value"),
    )
    return _api.CUresult(result)


def cuFuncSetCacheConfig(hfunc, config):
    """C signature:
        CUresult cuFuncSetCacheConfig(CUfunction hfunc, CUfunc_cache config)

    Symbol: cuFuncSetCacheConfig

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    result = _c.cuFuncSetCacheConfig(
        _in.handle(hfunc, "hfunc", _handles.CUfunction),
        _in.uint32(config, "config"),
    )
    return _api.CUresult(result)


def cuFuncGetModule(hmod, hfunc):
    """C signature:
        CUresult cuFuncGetModule(CUmodule *hmod, CUfunction hfunc)

    Symbol: cuFuncGetModule

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    result = _c.cuFuncGetModule(
        _in.pointer(hmod, "hmod", _handles.CUmodule, 1, writable=True),
        _in.handle(hfunc, "hfunc", _handles.CUfunction),
    )
    return _api.CUresult(result)


def cuFuncGetName(name, hfunc):
    """C signature:
        CUresult cuFuncGetName(const char **name, CUfunction hfunc)

    Symbol: cuFuncGetName

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    result = _c.cuFuncGetName(
        _in.pointer(name, "name", ctypes.c_char_p, 1, writable=True),
        _in.handle(hfunc, "hfunc", _handles.CUfunction),
    )
    return _api.CUresult(result)


def cuFuncGetParamInfo(func, paramIndex, paramOffset, paramSize):
    """C signature:
        CUresult cuFuncGetParamInfo(CUfunction func, size_t paramIndex, size_t *paramOffset,
            size_t *paramSize)

    Symbol: cuFuncGetParamInfo

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    result = _c.cuFuncGetParamInfo(
        _in.handle(func, "func", _handles.CUfunction),
        _in.uint64(paramIndex, "paramIndex"),
        _in.pointer(paramOffset, "paramOffset", ctypes.c_size_t, 1, writable=True),
        _in.pointer(paramSize, "paramSize", ctypes.c_size_t, 1, writable=True),
    )
    return _api.CUresult(result)


def cuFuncIsLoaded(state, function):
    """C signature:
        CUresult cuFuncIsLoaded(CUfunctionLoadingState *state, CUfunction function)

    Symbol: cuFuncIsLoaded

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    result = _c.cuFuncIsLoaded(
        _in.pointer(state, "state", ctypes.c_uint, 1, writable=True),
        _in.handle(function, "function", _handles.CUfunction),
    )
    return _api.CUresult(result)


def cuFuncLoad(function):
    """C signature:
        CUresult cuFuncLoad(CUfunction function)

    Symbol: cuFuncLoad

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    result = _c.cuFuncLoad(_in.handle(function, "function", _handles.CUfunction))
    return _api.CUresult(result)


def cuLaunchKernel(
    f,
    gridDimX,
    gridDimY,
    gridDimZ,
    blockDimX,
    blockDimY,
    blockDimZ,
    sharedMemBytes,
    hStream,
    kernelParams,
    extra,
):
    """C signature:
        CUresult cuLaunchKernel(CUfunction f, unsigned int gridDimX, unsigned int gridDimY,
            unsigned int gridDimZ, unsigned int blockDimX, unsigned int blockDimY, unsigned int
            blockDimZ, unsigned int sharedMemBytes, CUstream hStream, void **kernelParams, void
            **extra)

    Symbol: cuLaunchKernel or, with per-thread default streams, cuLaunchKernel_ptsz

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    result = _c.cuLaunchKernel(
        _in.handle(f, "f", _handles.CUfunction, _handles.CUkernel),
        _in.uint32(gridDimX, "gridDimX"),
        _in.uint32(gridDimY, "gridDimY"),
        _in.uint32(gridDimZ, "gridDimZ"),
        _in.uint32(blockDimX, "blockDimX"),
        _in.uint32(blockDimY, "blockDimY"),
        _in.uint32(blockDimZ, "blockDimZ"),
        _in.uint32(sharedMemBytes, "sharedMemBytes"),
        _in.handle(hStream, "hStream", _handles.CUstream),
        _kernel.packed(kernelParams, "kernelParams"),
        _in.pointer(extra, "extra", ctypes.c_void_p, writable=True),
    )
    return _api.CUresult(result)


def cuLaunchKernelEx(config, f, kernelParams, extra):
    """C signature:
        CUresult cuLaunchKernelEx(const CUlaunchConfig *config, CUfunction f, void
            **kernelParams, void **extra)

    Symbol: cuLaunchKernelEx or, with per-thread default streams, cuLaunchKernelEx_ptsz

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    result = _c.cuLaunchKernelEx(
        _in.pointer(config, "config", _api.CUlaunchConfig, 1),
        _in.handle(f, "f", _handles.CUfunction, _handles.CUkernel),
        _kernel.packed(kernelParams, "kernelParams"),
        _in.pointer(extra, "extra", ctypes.c_void_p, writable=True),
    )
    return _api.CUresult(result)


def cuLaunchCooperativeKernel(
    f,
    gridDimX,
    gridDimY,
    gridDimZ,
    blockDimX,
    blockDimY,
    blockDimZ,
    sharedMemBytes,
    hStream,
    kernelParams,
):
    """C signature:
        CUresult cuLaunchCooperativeKernel(CUfunction f, unsigned int gridDimX, unsigned int
            gridDimY, unsigned int gridDimZ, unsigned int blockDimX, unsigned int blockDimY,
            unsigned int blockDimZ, unsigned int sharedMemBytes, CUstream hStream, void
            **kernelParams)

    Symbol: cuLaunchCooperativeKernel or, with per-thread default streams,
    cuLaunchCooperativeKernel_ptsz

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    result = _c.cuLaunchCooperativeKernel(
        _in.handle(f, "f", _handles.CUfunction, _handles.CUkernel),
        _in.uint32(gridDimX, "gridDimX"),
        _in.uint32(gridDimY, "gridDimY"),
        _in.uint32(gridDimZ, "gridDimZ"),
        _in.uint32(blockDimX, "blockDimX"),
        _in.uint32(blockDimY, "blockDimY"),
        _in.uint32(blockDimZ, "blockDimZ"),
        _in.uint32(sharedMemBytes, "sharedMemBytes"),
        _in.handle(hStream, "hStream", _handles.CUstream),
        _kernel.packed(kernelParams, "kernelParams"),
    )
    return _api.CUresult(result)


def cuLaunchCooperativeKernelMultiDevice(launchParamsList, numDevices, flags):
    """C signature:
        CUresult cuLaunchCooperativeKernelMultiDevice(CUDA_LAUNCH_PARAMS *launchParamsList,
            unsigned int numDevices, unsigned int flags)

    Symbol: cuLaunchCooperativeKernelMultiDevice

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    result = _c.cuLaunchCooperativeKernelMultiDevice(
        _in.pointer(launchParamsList, "launchParamsList", _api.CUDA_LAUNCH_PARAMS, writable=True),
        _in.uint32(numDevices, "numDevices"),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuLaunchHostFunc(hStream, fn, userData):
    """C signature:
        CUresult cuLaunchHostFunc(CUstream hStream, CUhostFn fn, void *userData)

    Symbol: cuLaunchHostFunc or, with per-thread default streams, cuLaunchHostFunc_ptsz

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    result = _c.cuLaunchHostFunc(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _composite.callback(fn, "fn", _callbacks.CUhostFn),
        _in.anything(userData, "userData"),
    )
    return _api.CUresult(result)


def cuFuncSetBlockShape(hfunc, x, y, z):
    """C signature:
        CUresult cuFuncSetBlockShape(CUfunction hfunc, int x, int y, int z)

    Symbol: cuFuncSetBlockShape

    Group: Execution Control [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    result = _c.cuFuncSetBlockShape(
        _in.handle(hfunc, "hfunc", _handles.CUfunction),
        _in.int32(x, "x"),
        _in.int32(y, "y"),
        _in.int32(z, "z"),
    )
    return _api.CUresult(result)


def cuFuncSetSharedSize(hfunc, bytes):
    """C signature:
        CUresult cuFuncSetSharedSize(CUfunction hfunc, unsigned int bytes)

    Symbol: cuFuncSetSharedSize

    Group: Execution Control [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    result = _c.cuFuncSetSharedSize(
        _in.handle(hfunc, "hfunc", _handles.CUfunction),
        _in.uint32(bytes, "bytes"),
    )
    return _api.CUresult(result)


def cuParamSetSize(hfunc, numbytes):
    """C signature:
        CUresult cuParamSetSize(CUfunction hfunc, unsigned int numbytes)

    Symbol: cuParamSetSize

    Group: Execution Control [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    result = _c.cuParamSetSize(
        _in.handle(hfunc, "hfunc", _handles.CUfunction),
        _in.uint32(numbytes, "numbytes"),
    )
    return _api.CUresult(result)


def cuParamSeti(hfunc, offset, value):
    """C signature:
        CUresult cuParamSeti(CUfunction hfunc, int offset, unsigned int value)

    Symbol: cuParamSeti

    Group: Execution Control [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    result = _c.cuParamSeti(
        _in.handle(hfunc, "hfunc", _handles.CUfunction),
        _in.int32(offset, "offset"),
        _in.uint32(value, "value"),
    )
    return _api.CUresult(result)


def cuParamSetf(hfunc, offset, value):
    """C signature:
        CUresult cuParamSetf(CUfunction hfunc, int offset, float value)

    Symbol: cuParamSetf

    Group: Execution Control [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    result = _c.cuParamSetf(
        _in.handle(hfunc, "hfunc", _handles.CUfunction),
        _in.int32(offset, "offset"),
        _in.float32(value, "value"),
    )
    return _api.CUresult(result)


def cuParamSetv(hfunc, offset, ptr, numbytes):
    """C signature:
        CUresult cuParamSetv(CUfunction hfunc, int offset, void *ptr, unsigned int numbytes)

    Symbol: cuParamSetv

    Group: Execution Control [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    result = _c.cuParamSetv(
        _in.handle(hfunc, "hfunc", _handles.CUfunction),
        _in.int32(offset, "offset"),
        _in.anything(ptr, "ptr"),
        _in.uint32(numbytes, "numbytes"),
    )
    return _api.CUresult(result)


def cuLaunch(f):
    """C signature:
        CUresult cuLaunch(CUfunction f)

    Symbol: cuLaunch

    Group: Execution Control [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    result = _c.cuLaunch(_in.handle(f, "f", _handles.CUfunction))
    return _api.CUresult(result)


def cuLaunchGrid(f, grid_width, grid_height):
    """C signature:
        CUresult cuLaunchGrid(CUfunction f, int grid_width, int grid_height)

    Symbol: cuLaunchGrid

    Group: Execution Control [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    result = _c.cuLaunchGrid(
        _in.handle(f, "f", _handles.CUfunction),
        _in.int32(grid_width, "grid_width"),
        _in.int32(grid_height, "grid_height"),
    )
    return _api.CUresult(result)


def cuLaunchGridAsync(f, grid_width, grid_height, hStream):
    """C signature:
        CUresult cuLaunchGridAsync(CUfunction f, int grid_width, int grid_height, CUstream
            hStream)

    Symbol: cuLaunchGridAsync

    Group: Execution Control [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    result = _c.cuLaunchGridAsync(
        _in.handle(f, "f", _handles.CUfunction),
        _in.int32(grid_width, "grid_width"),
        _in.int32(grid_height, "grid_height"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuParamSetTexRef(hfunc, texunit, hTexRef):
    """C signature:
        CUresult cuParamSetTexRef(CUfunction hfunc, int texunit, CUtexref hTexRef)

    Symbol: cuParamSetTexRef

    Group: Execution Control [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    result = _c.cuParamSetTexRef(
        _in.handle(hfunc, "hfunc", _handles.CUfunction),
        _in.int32(texunit, "texunit"),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
    )
    return _api.CUresult(result)


def cuFuncSetSharedMemConfig(hfunc, config):
    """C signature:
        CUresult cuFuncSetSharedMemConfig(CUfunction hfunc, CUsharedconfig config)

    Symbol: cuFuncSetSharedMemConfig

    Group: Execution Control [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    result = _c.cuFuncSetSharedMemConfig(
        _in.handle(hfunc, "hfunc", _handles.CUfunction),
        _in.uint32(config, "config"),
    )
    return _api.CUresult(result)


def cuGraphCreate(phGraph, flags):
    """C signature:
        CUresult cuGraphCreate(CUgraph *phGraph, unsigned int flags)

    Symbol: cuGraphCreate

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphCreate(
        _in.pointer(phGraph, "phGraph", _handles.CUgraph, 1, writable=True),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuGraphAddKernelNode(phGraphNode, hGraph, dependencies, numDependencies, nodeParams):
    """C signature:
        CUresult cuGraphAddKernelNode(CUgraphNode *phGraphNode, CUgraph hGraph, const
            CUgraphNode *dependencies, size_t numDependencies, const CUDA_KERNEL_NODE_PARAMS
            *nodeParams)

    Symbol: cuGraphAddKernelNode_v2

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphAddKernelNode(
        _in.pointer(phGraphNode, "phGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.pointer(dependencies, "dependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.pointer(nodeParams, "nodeParams", _api.CUDA_KERNEL_NODE_PARAMS, 1),
    )
    return _api.CUresult(result)


def cuGraphKernelNodeGetParams(hNode, nodeParams):
    """C signature:
        CUresult cuGraphKernelNodeGetParams(CUgraphNode hNode, CUDA_KERNEL_NODE_PARAMS
            *nodeParams)

    Symbol: cuGraphKernelNodeGetParams_v2

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphKernelNodeGetParams(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(nodeParams, "nodeParams", _api.CUDA_KERNEL_NODE_PARAMS, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphKernelNodeSetParams(hNode, nodeParams):
    """C signature:
        CUresult cuGraphKernelNodeSetParams(CUgraphNode hNode, const CUDA_KERNEL_NODE_PARAMS
            *nodeParams)

    Symbol: cuGraphKernelNodeSetParams_v2

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphKernelNodeSetParams(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(nodeParams, "nodeParams", _api.CUDA_KERNEL_NODE_PARAMS, 1),
    )
    return _api.CUresult(result)


def cuGraphAddMemcpyNode(phGraphNode, hGraph, dependencies, numDependencies, copyParams, ctx):
    """C signature:
        CUresult cuGraphAddMemcpyNode(CUgraphNode *phGraphNode, CUgraph hGraph, const
            CUgraphNode *dependencies, size_t numDependencies, const CUDA_MEMCPY3D *copyParams,
            CUcontext ctx)

    Symbol: cuGraphAddMemcpyNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphAddMemcpyNode(
        _in.pointer(phGraphNode, "phGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.pointer(dependencies, "dependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.pointer(copyParams, "copyParams", _api.CUDA_MEMCPY3D, 1),
        _in.handle(ctx, "ctx", _handles.CUcontext),
    )
    return _api.CUresult(result)


def cuGraphMemcpyNodeGetParams(hNode, nodeParams):
    """C signature:
        CUresult cuGraphMemcpyNodeGetParams(CUgraphNode hNode, CUDA_MEMCPY3D *nodeParams)

    Symbol: cuGraphMemcpyNodeGetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphMemcpyNodeGetParams(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(nodeParams, "nodeParams", _api.CUDA_MEMCPY3D, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphMemcpyNodeSetParams(hNode, nodeParams):
    """C signature:
        CUresult cuGraphMemcpyNodeSetParams(CUgraphNode hNode, const CUDA_MEMCPY3D
            *nodeParams)

    Symbol: cuGraphMemcpyNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphMemcpyNodeSetParams(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(nodeParams, "nodeParams", _api.CUDA_MEMCPY3D, 1),
    )
    return _api.CUresult(result)


def cuGraphAddMemsetNode(phGraphNode, hGraph, dependencies, numDependencies, memsetParams, ctx):
    """C signature:
        CUresult cuGraphAddMemsetNode(CUgraphNode *phGraphNode, CUgraph hGraph, const
            CUgraphNode *dependencies, size_t numDependencies, const CUDA_MEMSET_NODE_PARAMS
            *memsetParams, CUcontext ctx)

    Symbol: cuGraphAddMemsetNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphAddMemsetNode(
        _in.pointer(phGraphNode, "phGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.pointer(dependencies, "dependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.pointer(memsetParams, "memsetParams", _api.CUDA_MEMSET_NODE_PARAMS, 1),
        _in.handle(ctx, "ctx", _handles.CUcontext),
    )
    return _api.CUresult(result)


def cuGraphMemsetNodeGetParams(hNode, nodeParams):
    """C signature:
        CUresult cuGraphMemsetNodeGetParams(CUgraphNode hNode, CUDA_MEMSET_NODE_PARAMS
            *nodeParams)

    Symbol: cuGraphMemsetNodeGetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphMemsetNodeGetParams(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(nodeParams, "nodeParams", _api.CUDA_MEMSET_NODE_PARAMS, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphMemsetNodeSetParams(hNode, nodeParams):
    """C signature:
        CUresult cuGraphMemsetNodeSetParams(CUgraphNode hNode, const CUDA_MEMSET_NODE_PARAMS
            *nodeParams)

    Symbol: cuGraphMemsetNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphMemsetNodeSetParams(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(nodeParams, "nodeParams", _api.CUDA_MEMSET_NODE_PARAMS, 1),
    )
    return _api.CUresult(result)


def cuGraphAddHostNode(phGraphNode, hGraph, dependencies, numDependencies, nodeParams):
    """C signature:
        CUresult cuGraphAddHostNode(CUgraphNode *phGraphNode, CUgraph hGraph, const
            CUgraphNode *dependencies, size_t numDependencies, const CUDA_HOST_NODE_PARAMS
            *nodeParams)

    Symbol: cuGraphAddHostNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphAddHostNode(
        _in.pointer(phGraphNode, "phGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.pointer(dependencies, "dependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.pointer(nodeParams, "nodeParams", _api.CUDA_HOST_NODE_PARAMS, 1),
    )
    return _api.CUresult(result)


def cuGraphHostNodeGetParams(hNode, nodeParams):
    """C signature:
        CUresult cuGraphHostNodeGetParams(CUgraphNode hNode, CUDA_HOST_NODE_PARAMS
            *nodeParams)

    Symbol: cuGraphHostNodeGetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphHostNodeGetParams(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(nodeParams, "nodeParams", _api.CUDA_HOST_NODE_PARAMS, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphHostNodeSetParams(hNode, nodeParams):
    """C signature:
        CUresult cuGraphHostNodeSetParams(CUgraphNode hNode, const CUDA_HOST_NODE_PARAMS
            *nodeParams)

    Symbol: cuGraphHostNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphHostNodeSetParams(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(nodeParams, "nodeParams", _api.CUDA_HOST_NODE_PARAMS, 1),
    )
    return _api.CUresult(result)


def cuGraphAddChildGraphNode(phGraphNode, hGraph, dependencies, numDependencies, childGraph):
    """C signature:
        CUresult cuGraphAddChildGraphNode(CUgraphNode *phGraphNode, CUgraph hGraph, const
            CUgraphNode *dependencies, size_t numDependencies, CUgraph childGraph)

    Symbol: cuGraphAddChildGraphNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphAddChildGraphNode(
        _in.pointer(phGraphNode, "phGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.pointer(dependencies, "dependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.handle(childGraph, "childGraph", _handles.CUgraph),
    )
    return _api.CUresult(result)


def cuGraphChildGraphNodeGetGraph(hNode, phGraph):
    """C signature:
        CUresult cuGraphChildGraphNodeGetGraph(CUgraphNode hNode, CUgraph *phGraph)

    Symbol: cuGraphChildGraphNodeGetGraph

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphChildGraphNodeGetGraph(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(phGraph, "phGraph", _handles.CUgraph, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphAddEmptyNode(phGraphNode, hGraph, dependencies, numDependencies):
    """C signature:
        CUresult cuGraphAddEmptyNode(CUgraphNode *phGraphNode, CUgraph hGraph, const
            CUgraphNode *dependencies, size_t numDependencies)

    Symbol: cuGraphAddEmptyNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphAddEmptyNode(
        _in.pointer(phGraphNode, "phGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.pointer(dependencies, "dependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
    )
    return _api.CUresult(result)


def cuGraphAddEventRecordNode(phGraphNode, hGraph, dependencies, numDependencies, event):
    """C signature:
        CUresult cuGraphAddEventRecordNode(CUgraphNode *phGraphNode, CUgraph hGraph, const
            CUgraphNode *dependencies, size_t numDependencies, CUevent event)

    Symbol: cuGraphAddEventRecordNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphAddEventRecordNode(
        _in.pointer(phGraphNode, "phGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.pointer(dependencies, "dependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.handle(event, "event", _handles.CUevent),
    )
    return _api.CUresult(result)


def cuGraphEventRecordNodeGetEvent(hNode, event_out):
    """C signature:
        CUresult cuGraphEventRecordNodeGetEvent(CUgraphNode hNode, CUevent *event_out)

    Symbol: cuGraphEventRecordNodeGetEvent

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphEventRecordNodeGetEvent(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(event_out, "event_out", _handles.CUevent, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphEventRecordNodeSetEvent(hNode, event):
    """C signature:
        CUresult cuGraphEventRecordNodeSetEvent(CUgraphNode hNode, CUevent event)

    Symbol: cuGraphEventRecordNodeSetEvent

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphEventRecordNodeSetEvent(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.handle(event, "event", _handles.CUevent),
    )
    return _api.CUresult(result)


def cuGraphAddEventWaitNode(phGraphNode, hGraph, dependencies, numDependencies, event):
    """C signature:
        CUresult cuGraphAddEventWaitNode(CUgraphNode *phGraphNode, CUgraph hGraph, const
            CUgraphNode *dependencies, size_t numDependencies, CUevent event)

    Symbol: cuGraphAddEventWaitNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphAddEventWaitNode(
        _in.pointer(phGraphNode, "phGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.pointer(dependencies, "dependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.handle(event, "event", _handles.CUevent),
    )
    return _api.CUresult(result)


def cuGraphEventWaitNodeGetEvent(hNode, event_out):
    """C signature:
        CUresult cuGraphEventWaitNodeGetEvent(CUgraphNode hNode, CUevent *event_out)

    Symbol: cuGraphEventWaitNodeGetEvent

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphEventWaitNodeGetEvent(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(event_out, "event_out", _handles.CUevent, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphEventWaitNodeSetEvent(hNode, event):
    """C signature:
        CUresult cuGraphEventWaitNodeSetEvent(CUgraphNode hNode, CUevent event)

    Symbol: cuGraphEventWaitNodeSetEvent

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphEventWaitNodeSetEvent(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.handle(event, "event", _handles.CUevent),
    )
    return _api.CUresult(result)


def cuGraphAddExternalSemaphoresSignalNode(
    phGraphNode,
    hGraph,
    dependencies,
    numDependencies,
    nodeParams,
):
    """C signature:
        CUresult cuGraphAddExternalSemaphoresSignalNode(CUgraphNode *phGraphNode, CUgraph
            hGraph, const CUgraphNode *dependencies, size_t numDependencies, const
            CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *nodeParams)

    Symbol: cuGraphAddExternalSemaphoresSignalNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphAddExternalSemaphoresSignalNode(
        _in.pointer(phGraphNode, "phGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.pointer(dependencies, "dependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.pointer(nodeParams, "nodeParams", _api.CUDA_EXT_SEM_SIGNAL_NODE_PARAMS, 1),
    )
    return _api.CUresult(result)


def cuGraphExternalSemaphoresSignalNodeGetParams(hNode, params_out):
    """C signature:
        CUresult cuGraphExternalSemaphoresSignalNodeGetParams(CUgraphNode hNode,
            CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *params_out)

    Symbol: cuGraphExternalSemaphoresSignalNodeGetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphExternalSemaphoresSignalNodeGetParams(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(params_out, "params_out", _api.CUDA_EXT_SEM_SIGNAL_NODE_PARAMS, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphExternalSemaphoresSignalNodeSetParams(hNode, nodeParams):
    """C signature:
        CUresult cuGraphExternalSemaphoresSignalNodeSetParams(CUgraphNode hNode, const
            CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *nodeParams)

    Symbol: cuGraphExternalSemaphoresSignalNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphExternalSemaphoresSignalNodeSetParams(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(nodeParams, "nodeParams", _api.CUDA_EXT_SEM_SIGNAL_NODE_PARAMS, 1),
    )
    return _api.CUresult(result)


def cuGraphAddExternalSemaphoresWaitNode(
    phGraphNode,
    hGraph,
    dependencies,
    numDependencies,
    nodeParams,
):
    """C signature:
        CUresult cuGraphAddExternalSemaphoresWaitNode(CUgraphNode *phGraphNode, CUgraph
            hGraph, const CUgraphNode *dependencies, size_t numDependencies, const
            CUDA_EXT_SEM_WAIT_NODE_PARAMS *nodeParams)

    Symbol: cuGraphAddExternalSemaphoresWaitNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphAddExternalSemaphoresWaitNode(
        _in.pointer(phGraphNode, "phGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.pointer(dependencies, "dependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.pointer(nodeParams, "nodeParams", _api.CUDA_EXT_SEM_WAIT_NODE_PARAMS, 1),
    )
    return _api.CUresult(result)


def cuGraphExternalSemaphoresWaitNodeGetParams(hNode, params_out):
    """C signature:
        CUresult cuGraphExternalSemaphoresWaitNodeGetParams(CUgraphNode hNode,
            CUDA_EXT_SEM_WAIT_NODE_PARAMS *params_out)

    Symbol: cuGraphExternalSemaphoresWaitNodeGetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphExternalSemaphoresWaitNodeGetParams(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(params_out, "params_out", _api.CUDA_EXT_SEM_WAIT_NODE_PARAMS, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphExternalSemaphoresWaitNodeSetParams(hNode, nodeParams):
    """C signature:
        CUresult cuGraphExternalSemaphoresWaitNodeSetParams(CUgraphNode hNode, const
            CUDA_EXT_SEM_WAIT_NODE_PARAMS *nodeParams)

    Symbol: cuGraphExternalSemaphoresWaitNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphExternalSemaphoresWaitNodeSetParams(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(nodeParams, "nodeParams", _api.CUDA_EXT_SEM_WAIT_NODE_PARAMS, 1),
    )
    return _api.CUresult(result)


def cuGraphAddBatchMemOpNode(phGraphNode, hGraph, dependencies, numDependencies, nodeParams):
    """C signature:
        CUresult cuGraphAddBatchMemOpNode(CUgraphNode *phGraphNode, CUgraph hGraph, const
            CUgraphNode *dependencies, size_t numDependencies, const
            CUDA_BATCH_MEM_OP_NODE_PARAMS *nodeParams)

    Symbol: cuGraphAddBatchMemOpNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphAddBatchMemOpNode(
        _in.pointer(phGraphNode, "phGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.pointer(dependencies, "dependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.pointer(nodeParams, "nodeParams", _api.CUDA_BATCH_MEM_OP_NODE_PARAMS, 1),
    )
    return _api.CUresult(result)


def cuGraphBatchMemOpNodeGetParams(hNode, nodeParams_out):
    """C signature:
        CUresult cuGraphBatchMemOpNodeGetParams(CUgraphNode hNode,
            CUDA_BATCH_MEM_OP_NODE_PARAMS *nodeParams_out)

    Symbol: cuGraphBatchMemOpNodeGetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphBatchMemOpNodeGetParams(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(nodeParams_out, "nodeParams_out", _api.CUDA_BATCH_MEM_OP_NODE_PARAMS, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphBatchMemOpNodeSetParams(hNode, nodeParams):
    """C signature:
        CUresult cuGraphBatchMemOpNodeSetParams(CUgraphNode hNode, const
            CUDA_BATCH_MEM_OP_NODE_PARAMS *nodeParams)

    Symbol: cuGraphBatchMemOpNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphBatchMemOpNodeSetParams(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(nodeParams, "nodeParams", _api.CUDA_BATCH_MEM_OP_NODE_PARAMS, 1),
    )
    return _api.CUresult(result)


def cuGraphExecBatchMemOpNodeSetParams(hGraphExec, hNode, nodeParams):
    """C signature:
        CUresult cuGraphExecBatchMemOpNodeSetParams(CUgraphExec hGraphExec, CUgraphNode
            hNode, const CUDA_BATCH_MEM_OP_NODE_PARAMS *nodeParams)

    Symbol: cuGraphExecBatchMemOpNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphExecBatchMemOpNodeSetParams(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(nodeParams, "nodeParams", _api.CUDA_BATCH_MEM_OP_NODE_PARAMS, 1),
    )
    return _api.CUresult(result)


def cuGraphAddMemAllocNode(phGraphNode, hGraph, dependencies, numDependencies, nodeParams):
    """C signature:
        CUresult cuGraphAddMemAllocNode(CUgraphNode *phGraphNode, CUgraph hGraph, const
            CUgraphNode *dependencies, size_t numDependencies, CUDA_MEM_ALLOC_NODE_PARAMS
            *nodeParams)

    Symbol: cuGraphAddMemAllocNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphAddMemAllocNode(
        _in.pointer(phGraphNode, "phGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.pointer(dependencies, "dependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.pointer(nodeParams, "nodeParams", _api.CUDA_MEM_ALLOC_NODE_PARAMS, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphMemAllocNodeGetParams(hNode, params_out):
    """C signature:
        CUresult cuGraphMemAllocNodeGetParams(CUgraphNode hNode, CUDA_MEM_ALLOC_NODE_PARAMS
            *params_out)

    Symbol: cuGraphMemAllocNodeGetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphMemAllocNodeGetParams(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(params_out, "params_out", _api.CUDA_MEM_ALLOC_NODE_PARAMS, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphAddMemFreeNode(phGraphNode, hGraph, dependencies, numDependencies, dptr):
    """C signature:
        CUresult cuGraphAddMemFreeNode(CUgraphNode *phGraphNode, CUgraph hGraph, const
            CUgraphNode *dependencies, size_t numDependencies, CUdeviceptr dptr)

    Symbol: cuGraphAddMemFreeNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphAddMemFreeNode(
        _in.pointer(phGraphNode, "phGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.pointer(dependencies, "dependencies", _handles.CUgraphNode),
        _in.uint64(numDependencies, "numDependencies"),
        _in.unified(dptr, "dptr"),
    )
    return _api.CUresult(result)


def cuGraphMemFreeNodeGetParams(hNode, dptr_out):
    """C signature:
        CUresult cuGraphMemFreeNodeGetParams(CUgraphNode hNode, CUdeviceptr *dptr_out)

    Symbol: cuGraphMemFreeNodeGetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphMemFreeNodeGetParams(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(dptr_out, "dptr_out", ctypes.c_uint64, 1, writable=True),
    )
    return _api.CUresult(result)


def cuDeviceGraphMemTrim(device):
    """C signature:
        CUresult cuDeviceGraphMemTrim(CUdevice device)

    Symbol: cuDeviceGraphMemTrim

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuDeviceGraphMemTrim(_in.int32(device, "device"))
    return _api.CUresult(result)


def cuDeviceGetGraphMemAttribute(device, attr, value):
    """C signature:
        CUresult cuDeviceGetGraphMemAttribute(CUdevice device, CUgraphMem_attribute attr,
            void *value)

    Symbol: cuDeviceGetGraphMemAttribute

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuDeviceGetGraphMemAttribute(
        _in.int32(device, "device"),
        _in.uint32(attr, "attr"),
        _in.writable(value, "value"),
    )
    return _api.CUresult(result)


def cuDeviceSetGraphMemAttribute(device, attr, value):
    """C signature:
        CUresult cuDeviceSetGraphMemAttribute(CUdevice device, CUgraphMem_attribute attr,
            void *value)

    Symbol: cuDeviceSetGraphMemAttribute

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuDeviceSetGraphMemAttribute(
        _in.int32(device, "device"),
        _in.uint32(attr, "attr"),
        _in.writable(value, "value"),
    )
    return _api.CUresult(result)


def cuGraphClone(phGraphClone, originalGraph):
    """C signature:
        CUresult cuGraphClone(CUgraph *phGraphClone, CUgraph originalGraph)

    Symbol: cuGraphClone

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphClone(
        _in.pointer(phGraphClone, "phGraphClone", _handles.CUgraph, 1, writable=True),
        _in.handle(originalGraph, "originalGraph", _handles.CUgraph),
    )
    return _api.CUresult(result)


def cuGraphNodeFindInClone(phNode, hOriginalNode, hClonedGraph):
    """C signature:
        CUresult cuGraphNodeFindInClone(CUgraphNode *phNode, CUgraphNode hOriginalNode,
            CUgraph hClonedGraph)

    Symbol: cuGraphNodeFindInClone

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphNodeFindInClone(
        _in.pointer(phNode, "phNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(hOriginalNode, "hOriginalNode", _handles.CUgraphNode),
        _in.handle(hClonedGraph, "hClonedGraph", _handles.CUgraph),
    )
    return _api.CUresult(result)


def cuGraphNodeGetType(hNode, type):
    """C signature:
        CUresult cuGraphNodeGetType(CUgraphNode hNode, CUgraphNodeType *type)

    Symbol: cuGraphNodeGetType

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphNodeGetType(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(type, "type", ctypes.c_uint, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphGetNodes(hGraph, nodes, numNodes):
    """C signature:
        CUresult cuGraphGetNodes(CUgraph hGraph, CUgraphNode *nodes, size_t *numNodes)

    Symbol: cuGraphGetNodes

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphGetNodes(
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.pointer(nodes, "nodes", _handles.CUgraphNode, writable=True),
        _in.pointer(numNodes, "numNodes", ctypes.c_size_t, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphGetRootNodes(hGraph, rootNodes, numRootNodes):
    """C signature:
        CUresult cuGraphGetRootNodes(CUgraph hGraph, CUgraphNode *rootNodes, size_t
            *numRootNodes)

    Symbol: cuGraphGetRootNodes

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphGetRootNodes(
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.pointer(rootNodes, "rootNodes", _handles.CUgraphNode, writable=True),
        _in.pointer(numRootNodes, "numRootNodes", ctypes.c_size_t, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphGetEdges(hGraph, from_, to, edgeData, numEdges):
    """C signature:
        CUresult cuGraphGetEdges(CUgraph hGraph, CUgraphNode *from, CUgraphNode *to,
            CUgraphEdgeData *edgeData, size_t *numEdges)

    Symbol: cuGraphGetEdges_v2

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphGetEdges(
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.pointer(from_, "from_", _handles.CUgraphNode, writable=True),
        _in.pointer(to, "to", _handles.CUgraphNode, writable=True),
        _in.pointer(edgeData, "edgeData", _api.CUgraphEdgeData, writable=True),
        _in.pointer(numEdges, "numEdges", ctypes.c_size_t, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphNodeGetDependencies(hNode, dependencies, edgeData, numDependencies):
    """C signature:
        CUresult cuGraphNodeGetDependencies(CUgraphNode hNode, CUgraphNode *dependencies,
            CUgraphEdgeData *edgeData, size_t *numDependencies)

    Symbol: cuGraphNodeGetDependencies_v2

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphNodeGetDependencies(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(dependencies, "dependencies", _handles.CUgraphNode, writable=True),
        _in.pointer(edgeData, "edgeData", _api.CUgraphEdgeData, writable=True),
        _in.pointer(numDependencies, "numDependencies", ctypes.c_size_t, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphNodeGetDependentNodes(hNode, dependentNodes, edgeData, numDependentNodes):
    """C signature:
        CUresult cuGraphNodeGetDependentNodes(CUgraphNode hNode, CUgraphNode
            *dependentNodes, CUgraphEdgeData *edgeData, size_t *numDependentNodes)

    Symbol: cuGraphNodeGetDependentNodes_v2

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphNodeGetDependentNodes(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(dependentNodes, "dependentNodes", _handles.CUgraphNode, writable=True),
        _in.pointer(edgeData, "edgeData", _api.CUgraphEdgeData, writable=True),
        _in.pointer(numDependentNodes, "numDependentNodes", ctypes.c_size_t, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphAddDependencies(hGraph, from_, to, edgeData, numDependencies):
    """C signature:
        CUresult cuGraphAddDependencies(CUgraph hGraph, const CUgraphNode *from, const
            CUgraphNode *to, const CUgraphEdgeData *edgeData, size_t numDependencies)

    Symbol: cuGraphAddDependencies_v2

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphAddDependencies(
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.pointer(from_, "from_", _handles.CUgraphNode),
        _in.pointer(to, "to", _handles.CUgraphNode),
        _in.pointer(edgeData, "edgeData", _api.CUgraphEdgeData),
        _in.uint64(numDependencies, "numDependencies"),
    )
    return _api.CUresult(result)


def cuGraphRemoveDependencies(hGraph, from_, to, edgeData, numDependencies):
    """C signature:
        CUresult cuGraphRemoveDependencies(CUgraph hGraph, const CUgraphNode *from, const
            CUgraphNode *to, const CUgraphEdgeData *edgeData, size_t numDependencies)

    Symbol: cuGraphRemoveDependencies_v2

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphRemoveDependencies(
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.pointer(from_, "from_", _handles.CUgraphNode),
        _in.pointer(to, "to", _handles.CUgraphNode),
        _in.pointer(edgeData, "edgeData", _api.CUgraphEdgeData),
        _in.uint64(numDependencies, "numDependencies"),
    )
    return _api.CUresult(result)


def cuGraphDestroyNode(hNode):
    """C signature:
        CUresult cuGraphDestroyNode(CUgraphNode hNode)

    Symbol: cuGraphDestroyNode

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphDestroyNode(_in.handle(hNode, "hNode", _handles.CUgraphNode))
    return _api.CUresult(result)


def cuGraphInstantiate(phGraphExec, hGraph, flags):
    """C signature:
        CUresult cuGraphInstantiate(CUgraphExec *phGraphExec, CUgraph hGraph, unsigned long
            long flags)

    Symbol: cuGraphInstantiateWithFlags

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphInstantiate(
        _in.pointer(phGraphExec, "phGraphExec", _handles.CUgraphExec, 1, writable=True),
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.uint64(flags, "flags"),
    )
    return _api.CUresult(result)


def cuGraphInstantiateWithFlags(phGraphExec, hGraph, flags):
    """C signature:
        CUresult cuGraphInstantiateWithFlags(CUgraphExec *phGraphExec, CUgraph hGraph,
            unsigned long long flags)

    Symbol: cuGraphInstantiateWithFlags

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphInstantiateWithFlags(
        _in.pointer(phGraphExec, "phGraphExec", _handles.CUgraphExec, 1, writable=True),
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.uint64(flags, "flags"),
    )
    return _api.CUresult(result)


def cuGraphInstantiateWithParams(phGraphExec, hGraph, instantiateParams):
    """C signature:
        CUresult cuGraphInstantiateWithParams(CUgraphExec *phGraphExec, CUgraph hGraph,
            CUDA_GRAPH_INSTANTIATE_PARAMS *instantiateParams)

    Symbol: cuGraphInstantiateWithParams or, with per-thread default streams,
    cuGraphInstantiateWithParams_ptsz

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphInstantiateWithParams(
        _in.pointer(phGraphExec, "phGraphExec", _handles.CUgraphExec, 1, writable=True),
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.pointer(instantiateParams, "instantiateParams", _api.CUDA_GRAPH_INSTANTIATE_PARAMS, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphExecGetFlags(hGraphExec, flags):
    """C signature:
        CUresult cuGraphExecGetFlags(CUgraphExec hGraphExec, cuuint64_t *flags)

    Symbol: cuGraphExecGetFlags

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphExecGetFlags(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.pointer(flags, "flags", ctypes.c_uint64, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphExecKernelNodeSetParams(hGraphExec, hNode, nodeParams):
    """C signature:
        CUresult cuGraphExecKernelNodeSetParams(CUgraphExec hGraphExec, CUgraphNode hNode,
            const CUDA_KERNEL_NODE_PARAMS *nodeParams)

    Symbol: cuGraphExecKernelNodeSetParams_v2

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphExecKernelNodeSetParams(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(nodeParams, "nodeParams", _api.CUDA_KERNEL_NODE_PARAMS, 1),
    )
    return _api.CUresult(result)


def cuGraphExecMemcpyNodeSetParams(hGraphExec, hNode, copyParams, ctx):
    """C signature:
        CUresult cuGraphExecMemcpyNodeSetParams(CUgraphExec hGraphExec, CUgraphNode hNode,
            const CUDA_MEMCPY3D *copyParams, CUcontext ctx)

    Symbol: cuGraphExecMemcpyNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphExecMemcpyNodeSetParams(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(copyParams, "copyParams", _api.CUDA_MEMCPY3D, 1),
        _in.handle(ctx, "ctx", _handles.CUcontext),
    )
    return _api.CUresult(result)


def cuGraphExecMemsetNodeSetParams(hGraphExec, hNode, memsetParams, ctx):
    """C signature:
        CUresult cuGraphExecMemsetNodeSetParams(CUgraphExec hGraphExec, CUgraphNode hNode,
            const CUDA_MEMSET_NODE_PARAMS *memsetParams, CUcontext ctx)

    Symbol: cuGraphExecMemsetNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphExecMemsetNodeSetParams(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(memsetParams, "memsetParams", _api.CUDA_MEMSET_NODE_PARAMS, 1),
        _in.handle(ctx, "ctx", _handles.CUcontext),
    )
    return _api.CUresult(result)


def cuGraphExecHostNodeSetParams(hGraphExec, hNode, nodeParams):
    """C signature:
        CUresult cuGraphExecHostNodeSetParams(CUgraphExec hGraphExec, CUgraphNode hNode,
            const CUDA_HOST_NODE_PARAMS *nodeParams)

    Symbol: cuGraphExecHostNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphExecHostNodeSetParams(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(nodeParams, "nodeParams", _api.CUDA_HOST_NODE_PARAMS, 1),
    )
    return _api.CUresult(result)


def cuGraphExecChildGraphNodeSetParams(hGraphExec, hNode, childGraph):
    """C signature:
        CUresult cuGraphExecChildGraphNodeSetParams(CUgraphExec hGraphExec, CUgraphNode
            hNode, CUgraph childGraph)

    Symbol: cuGraphExecChildGraphNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphExecChildGraphNodeSetParams(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.handle(childGraph, "childGraph", _handles.CUgraph),
    )
    return _api.CUresult(result)


def cuGraphExecEventRecordNodeSetEvent(hGraphExec, hNode, event):
    """C signature:
        CUresult cuGraphExecEventRecordNodeSetEvent(CUgraphExec hGraphExec, CUgraphNode
            hNode, CUevent event)

    Symbol: cuGraphExecEventRecordNodeSetEvent

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphExecEventRecordNodeSetEvent(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.handle(event, "event", _handles.CUevent),
    )
    return _api.CUresult(result)


def cuGraphExecEventWaitNodeSetEvent(hGraphExec, hNode, event):
    """C signature:
        CUresult cuGraphExecEventWaitNodeSetEvent(CUgraphExec hGraphExec, CUgraphNode hNode,
            CUevent event)

    Symbol: cuGraphExecEventWaitNodeSetEvent

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphExecEventWaitNodeSetEvent(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.handle(event, "event", _handles.CUevent),
    )
    return _api.CUresult(result)


def cuGraphExecExternalSemaphoresSignalNodeSetParams(hGraphExec, hNode, nodeParams):
    """C signature:
        CUresult cuGraphExecExternalSemaphoresSignalNodeSetParams(CUgraphExec hGraphExec,
            CUgraphNode hNode, const CUDA_EXT_SEM_SIGNAL_NODE_PARAMS *nodeParams)

    Symbol: cuGraphExecExternalSemaphoresSignalNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphExecExternalSemaphoresSignalNodeSetParams(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(nodeParams, "nodeParams", _api.CUDA_EXT_SEM_SIGNAL_NODE_PARAMS, 1),
    )
    return _api.CUresult(result)


def cuGraphExecExternalSemaphoresWaitNodeSetParams(hGraphExec, hNode, nodeParams):
    """C signature:
        CUresult cuGraphExecExternalSemaphoresWaitNodeSetParams(CUgraphExec hGraphExec,
            CUgraphNode hNode, const CUDA_EXT_SEM_WAIT_NODE_PARAMS *nodeParams)

    Symbol: cuGraphExecExternalSemaphoresWaitNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphExecExternalSemaphoresWaitNodeSetParams(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(nodeParams, "nodeParams", _api.CUDA_EXT_SEM_WAIT_NODE_PARAMS, 1),
    )
    return _api.CUresult(result)


def cuGraphNodeSetEnabled(hGraphExec, hNode, isEnabled):
    """C signature:
        CUresult cuGraphNodeSetEnabled(CUgraphExec hGraphExec, CUgraphNode hNode, unsigned
            int isEnabled)

    Symbol: cuGraphNodeSetEnabled

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphNodeSetEnabled(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.uint32(isEnabled, "isEnabled"),
    )
    return _api.CUresult(result)


def cuGraphNodeGetEnabled(hGraphExec, hNode, isEnabled):
    """C signature:
        CUresult cuGraphNodeGetEnabled(CUgraphExec hGraphExec, CUgraphNode hNode, unsigned
            int *isEnabled)

    Symbol: cuGraphNodeGetEnabled

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphNodeGetEnabled(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(isEnabled, "isEnabled", ctypes.c_uint, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphUpload(hGraphExec, hStream):
    """C signature:
        CUresult cuGraphUpload(CUgraphExec hGraphExec, CUstream hStream)

    Symbol: cuGraphUpload or, with per-thread default streams, cuGraphUpload_ptsz

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphUpload(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuGraphLaunch(hGraphExec, hStream):
    """C signature:
        CUresult cuGraphLaunch(CUgraphExec hGraphExec, CUstream hStream)

    Symbol: cuGraphLaunch or, with per-thread default streams, cuGraphLaunch_ptsz

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphLaunch(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuGraphExecDestroy(hGraphExec):
    """C signature:
        CUresult cuGraphExecDestroy(CUgraphExec hGraphExec)

    Symbol: cuGraphExecDestroy

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphExecDestroy(_in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec))
    return _api.CUresult(result)


def cuGraphDestroy(hGraph):
    """C signature:
        CUresult cuGraphDestroy(CUgraph hGraph)

    Symbol: cuGraphDestroy

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphDestroy(_in.handle(hGraph, "hGraph", _handles.CUgraph))
    return _api.CUresult(result)


def cuGraphExecUpdate(hGraphExec, hGraph, resultInfo):
    """C signature:
        CUresult cuGraphExecUpdate(CUgraphExec hGraphExec, CUgraph hGraph,
            CUgraphExecUpdateResultInfo *resultInfo)

    Symbol: cuGraphExecUpdate_v2

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphExecUpdate(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.pointer(resultInfo, "resultInfo", _api.CUgraphExecUpdateResultInfo, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphKernelNodeCopyAttributes(dst, src):
    """C signature:
        CUresult cuGraphKernelNodeCopyAttributes(CUgraphNode dst, CUgraphNode src)

    Symbol: cuGraphKernelNodeCopyAttributes

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphKernelNodeCopyAttributes(
        _in.handle(dst, "dst", _handles.CUgraphNode),
        _in.handle(src, "src", _handles.CUgraphNode),
    )
    return _api.CUresult(result)


def cuGraphKernelNodeGetAttribute(hNode, attr, value_out):
    """C signature:
        CUresult cuGraphKernelNodeGetAttribute(CUgraphNode hNode, CUkernelNodeAttrID attr,
            CUkernelNodeAttrValue *value_out)

    Symbol: cuGraphKernelNodeGetAttribute

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphKernelNodeGetAttribute(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.uint32(attr, "attr"),
        _in.pointer(value_out, "value_out", _api.CUlaunchAttributeValue, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphKernelNodeSetAttribute(hNode, attr, value):
    """C signature:
        CUresult cuGraphKernelNodeSetAttribute(CUgraphNode hNode, CUkernelNodeAttrID attr,
            const CUkernelNodeAttrValue *value)

    Symbol: cuGraphKernelNodeSetAttribute

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphKernelNodeSetAttribute(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.uint32(attr, "attr"),
        _in.pointer(value, "value", _api.CUlaunchAttributeValue, 1),
    )
    return _api.CUresult(result)


def cuGraphDebugDotPrint(hGraph, path, flags):
    """C signature:
        CUresult cuGraphDebugDotPrint(CUgraph hGraph, const char *path, unsigned int flags)

    Symbol: cuGraphDebugDotPrint

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphDebugDotPrint(
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.image(path, "path"),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuUserObjectCreate(object_out, ptr, destroy, initialRefcount, flags):
    """C signature:
        CUresult cuUserObjectCreate(CUuserObject *object_out, void *ptr, CUhostFn destroy,
            unsigned int initialRefcount, unsigned int flags)

    Symbol: cuUserObjectCreate

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuUserObjectCreate(
        _in.pointer(object_out, "object_out", _handles.CUuserObject, 1, writable=True),
        _in.anything(ptr, "ptr"),
        _composite.callback(destroy, "destroy", _callbacks.CUhostFn),
        _in.uint32(initialRefcount, "initialRefcount"),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuUserObjectRetain(object, count):
    """C signature:
        CUresult cuUserObjectRetain(CUuserObject object, unsigned int count)

    Symbol: cuUserObjectRetain

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuUserObjectRetain(
        _in.handle(object, "object", _handles.CUuserObject),
        _in.uint32(count, "count"),
    )
    return _api.CUresult(result)


def cuUserObjectRelease(object, count):
    """C signature:
        CUresult cuUserObjectRelease(CUuserObject object, unsigned int count)

    Symbol: cuUserObjectRelease

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuUserObjectRelease(
        _in.handle(object, "object", _handles.CUuserObject),
        _in.uint32(count, "count"),
    )
    return _api.CUresult(result)


def cuGraphRetainUserObject(graph, object, count, flags):
    """C signature:
        CUresult cuGraphRetainUserObject(CUgraph graph, CUuserObject object, unsigned int
            count, unsigned int flags)

    Symbol: cuGraphRetainUserObject

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphRetainUserObject(
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.handle(object, "object", _handles.CUuserObject),
        _in.uint32(count, "count"),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuGraphReleaseUserObject(graph, object, count):
    """C signature:
        CUresult cuGraphReleaseUserObject(CUgraph graph, CUuserObject object, unsigned int
            count)

    Symbol: cuGraphReleaseUserObject

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphReleaseUserObject(
        _in.handle(graph, "graph", _handles.CUgraph),
        _in.handle(object, "object", _handles.CUuserObject),
        _in.uint32(count, "count"),
    )
    return _api.CUresult(result)


def cuGraphAddNode(phGraphNode, hGraph, dependencies, dependencyData, numDependencies, nodeParams):
    """C signature:
        CUresult cuGraphAddNode(CUgraphNode *phGraphNode, CUgraph hGraph, const CUgraphNode
            *dependencies, const CUgraphEdgeData *dependencyData, size_t numDependencies,
            CUgraphNodeParams *nodeParams)

    Symbol: cuGraphAddNode_v2

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphAddNode(
        _in.pointer(phGraphNode, "phGraphNode", _handles.CUgraphNode, 1, writable=True),
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.pointer(dependencies, "dependencies", _handles.CUgraphNode),
        _in.pointer(dependencyData, "dependencyData", _api.CUgraphEdgeData),
        _in.uint64(numDependencies, "numDependencies"),
        _in.pointer(nodeParams, "nodeParams", _api.CUgraphNodeParams, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphNodeSetParams(hNode, nodeParams):
    """C signature:
        CUresult cuGraphNodeSetParams(CUgraphNode hNode, CUgraphNodeParams *nodeParams)

    Symbol: cuGraphNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphNodeSetParams(
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(nodeParams, "nodeParams", _api.CUgraphNodeParams, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphExecNodeSetParams(hGraphExec, hNode, nodeParams):
    """C signature:
        CUresult cuGraphExecNodeSetParams(CUgraphExec hGraphExec, CUgraphNode hNode,
            CUgraphNodeParams *nodeParams)

    Symbol: cuGraphExecNodeSetParams

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphExecNodeSetParams(
        _in.handle(hGraphExec, "hGraphExec", _handles.CUgraphExec),
        _in.handle(hNode, "hNode", _handles.CUgraphNode),
        _in.pointer(nodeParams, "nodeParams", _api.CUgraphNodeParams, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphConditionalHandleCreate(pHandle_out, hGraph, ctx, defaultLaunchValue, flags):
    """C signature:
        CUresult cuGraphConditionalHandleCreate(CUgraphConditionalHandle *pHandle_out,
            CUgraph hGraph, CUcontext ctx, unsigned int defaultLaunchValue, unsigned int flags)

    Symbol: cuGraphConditionalHandleCreate

    Group: Graph Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPH.html
    """
    result = _c.cuGraphConditionalHandleCreate(
        _in.pointer(pHandle_out, "pHandle_out", ctypes.c_uint64, 1, writable=True),
        _in.handle(hGraph, "hGraph", _handles.CUgraph),
        _in.handle(ctx, "ctx", _handles.CUcontext),
        _in.uint32(defaultLaunchValue, "defaultLaunchValue"),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuOccupancyMaxActiveBlocksPerMultiprocessor(numBlocks, func, blockSize, dynamicSMemSize):
    """C signature:
        CUresult cuOccupancyMaxActiveBlocksPerMultiprocessor(int *numBlocks, CUfunction
            func, int blockSize, size_t dynamicSMemSize)

    Symbol: cuOccupancyMaxActiveBlocksPerMultiprocessor

    Group: Occupancy
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__OCCUPANCY.html
    """
    result = _c.cuOccupancyMaxActiveBlocksPerMultiprocessor(
        _in.pointer(numBlocks, "numBlocks", ctypes.c_int, 1, writable=True),
        _in.handle(func, "func", _handles.CUfunction, _handles.CUkernel),
        _in.int32(blockSize, "blockSize"),
        _in.uint64(dynamicSMemSize, "dynamicSMemSize"),
    )
    return _api.CUresult(result)


def cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
    numBlocks,
    func,
    blockSize,
    dynamicSMemSize,
    flags,
):
    """C signature:
        CUresult cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *numBlocks,
            CUfunction func, int blockSize, size_t dynamicSMemSize, unsigned int flags)

    Symbol: cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags

    Group: Occupancy
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__OCCUPANCY.html
    """
    result = _c.cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
        _in.pointer(numBlocks, "numBlocks", ctypes.c_int, 1, writable=True),
        _in.handle(func, "func", _handles.CUfunction, _handles.CUkernel),
        _in.int32(blockSize, "blockSize"),
        _in.uint64(dynamicSMemSize, "dynamicSMemSize"),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuOccupancyMaxPotentialBlockSize(
    minGridSize,
    blockSize,
    func,
    blockSizeToDynamicSMemSize,
    dynamicSMemSize,
    blockSizeLimit,
):
    """C signature:
        CUresult cuOccupancyMaxPotentialBlockSize(int *minGridSize, int *blockSize,
            CUfunction func, CUoccupancyB2DSize blockSizeToDynamicSMemSize, size_t
            dynamicSMemSize, int blockSizeLimit)

    Symbol: cuOccupancyMaxPotentialBlockSize

    Group: Occupancy
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__OCCUPANCY.html
    """
    result = _c.cuOccupancyMaxPotentialBlockSize(
        _in.pointer(minGridSize, "minGridSize", ctypes.c_int, 1, writable=True),
        _in.pointer(blockSize, "blockSize", ctypes.c_int, 1, writable=True),
        _in.handle(func, "func", _handles.CUfunction, _handles.CUkernel),
        _composite.callback(blockSizeToDynamicSMemSize, "blockSizeToDynamicSMemSize", _callbacks.CUoccupancyB2DSize),
        _in.uint64(dynamicSMemSize, "dynamicSMemSize"),
        _in.int32(blockSizeLimit, "blockSizeLimit"),
    )
    return _api.CUresult(result)


def cuOccupancyMaxPotentialBlockSizeWithFlags(
    minGridSize,
    blockSize,
    func,
    blockSizeToDynamicSMemSize,
    dynamicSMemSize,
    blockSizeLimit,
    flags,
):
    """C signature:
        CUresult cuOccupancyMaxPotentialBlockSizeWithFlags(int *minGridSize, int *blockSize,
            CUfunction func, CUoccupancyB2DSize blockSizeToDynamicSMemSize, size_t
            dynamicSMemSize, int blockSizeLimit, unsigned int flags)

    Symbol: cuOccupancyMaxPotentialBlockSizeWithFlags

    Group: Occupancy
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__OCCUPANCY.html
    """
    result = _c.cuOccupancyMaxPotentialBlockSizeWithFlags(
        _in.pointer(minGridSize, "minGridSize", ctypes.c_int, 1, writable=True),
        _in.pointer(blockSize, "blockSize", ctypes.c_int, 1, writable=True),
        _in.handle(func, "func", _handles.CUfunction, _handles.CUkernel),
        _composite.callback(blockSizeToDynamicSMemSize, "blockSizeToDynamicSMemSize", _callbacks.CUoccupancyB2DSize),
        _in.uint64(dynamicSMemSize, "dynamicSMemSize"),
        _in.int32(blockSizeLimit, "blockSizeLimit"),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuOccupancyAvailableDynamicSMemPerBlock(dynamicSmemSize, func, numBlocks, blockSize):
    """C signature:
        CUresult cuOccupancyAvailableDynamicSMemPerBlock(size_t *dynamicSmemSize, CUfunction
            func, int numBlocks, int blockSize)

    Symbol: cuOccupancyAvailableDynamicSMemPerBlock

    Group: Occupancy
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__OCCUPANCY.html
    """
    result = _c.cuOccupancyAvailableDynamicSMemPerBlock(
        _in.pointer(dynamicSmemSize, "dynamicSmemSize", ctypes.c_size_t, 1, writable=True),
        _in.handle(func, "func", _handles.CUfunction, _handles.CUkernel),
        _in.int32(numBlocks, "numBlocks"),
        _in.int32(blockSize, "blockSize"),
    )
    return _api.CUresult(result)


def cuOccupancyMaxPotentialClusterSize(clusterSize, func, config):
    """C signature:
        CUresult cuOccupancyMaxPotentialClusterSize(int *clusterSize, CUfunction func, const
            CUlaunchConfig *config)

    Symbol: cuOccupancyMaxPotentialClusterSize

    Group: Occupancy
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__OCCUPANCY.html
    """
    result = _c.cuOccupancyMaxPotentialClusterSize(
        _in.pointer(clusterSize, "clusterSize", ctypes.c_int, 1, writable=True),
        _in.handle(func, "func", _handles.CUfunction, _handles.CUkernel),
        _in.pointer(config, "config", _api.CUlaunchConfig, 1),
    )
    return _api.CUresult(result)


def cuOccupancyMaxActiveClusters(numClusters, func, config):
    """C signature:
        CUresult cuOccupancyMaxActiveClusters(int *numClusters, CUfunction func, const
            CUlaunchConfig *config)

    Symbol: cuOccupancyMaxActiveClusters

    Group: Occupancy
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__OCCUPANCY.html
    """
    result = _c.cuOccupancyMaxActiveClusters(
        _in.pointer(numClusters, "numClusters", ctypes.c_int, 1, writable=True),
        _in.handle(func, "func", _handles.CUfunction, _handles.CUkernel),
        _in.pointer(config, "config", _api.CUlaunchConfig, 1),
    )
    return _api.CUresult(result)


def cuTexRefSetArray(hTexRef, hArray, Flags):
    """C signature:
        CUresult cuTexRefSetArray(CUtexref hTexRef, CUarray hArray, unsigned int Flags)

    Symbol: cuTexRefSetArray

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefSetArray(
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.handle(hArray, "hArray", _handles.CUarray),
        _in.uint32(Flags, "Flags"),
    )
    return _api.CUresult(result)


def cuTexRefSetMipmappedArray(hTexRef, hMipmappedArray, Flags):
    """C signature:
        CUresult cuTexRefSetMipmappedArray(CUtexref hTexRef, CUmipmappedArray
            hMipmappedArray, unsigned int Flags)

    Symbol: cuTexRefSetMipmappedArray

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefSetMipmappedArray(
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.handle(hMipmappedArray, "hMipmappedArray", _handles.CUmipmappedArray),
        _in.uint32(Flags, "Flags"),
    )
    return _api.CUresult(result)


def cuTexRefSetAddress(ByteOffset, hTexRef, dptr, bytes):
    """C signature:
        CUresult cuTexRefSetAddress(size_t *ByteOffset, CUtexref hTexRef, CUdeviceptr dptr,
            size_t bytes)

    Symbol: cuTexRefSetAddress_v2

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefSetAddress(
        _in.pointer(ByteOffset, "ByteOffset", ctypes.c_size_t, 1, writable=True),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.unified(dptr, "dptr"),
        _in.uint64(bytes, "bytes"),
    )
    return _api.CUresult(result)


def cuTexRefSetAddress2D(hTexRef, desc, dptr, Pitch):
    """C signature:
        CUresult cuTexRefSetAddress2D(CUtexref hTexRef, const CUDA_ARRAY_DESCRIPTOR *desc,
            CUdeviceptr dptr, size_t Pitch)

    Symbol: cuTexRefSetAddress2D_v3

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefSetAddress2D(
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.pointer(desc, "desc", _api.CUDA_ARRAY_DESCRIPTOR, 1),
        _in.unified(dptr, "dptr", strided=True),
        _in.uint64(Pitch, "Pitch"),
    )
    return _api.CUresult(result)


def cuTexRefSetFormat(hTexRef, fmt, NumPackedComponents):
    """C signature:
        CUresult cuTexRefSetFormat(CUtexref hTexRef, CUarray_format fmt, int
            NumPackedComponents)

    Symbol: cuTexRefSetFormat

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefSetFormat(
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.uint32(fmt, "fmt"),
        _in.int32(NumPackedComponents, "NumPackedComponents"),
    )
    return _api.CUresult(result)


def cuTexRefSetAddressMode(hTexRef, dim, am):
    """C signature:
        CUresult cuTexRefSetAddressMode(CUtexref hTexRef, int dim, CUaddress_mode am)

    Symbol: cuTexRefSetAddressMode

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefSetAddressMode(
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.int32(dim, "dim"),
        _in.uint32(am, "am"),
    )
    return _api.CUresult(result)


def cuTexRefSetFilterMode(hTexRef, fm):
    """C signature:
        CUresult cuTexRefSetFilterMode(CUtexref hTexRef, CUfilter_mode fm)

    Symbol: cuTexRefSetFilterMode

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefSetFilterMode(
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.uint32(fm, "fm"),
    )
    return _api.CUresult(result)


def cuTexRefSetMipmapFilterMode(hTexRef, fm):
    """C signature:
        CUresult cuTexRefSetMipmapFilterMode(CUtexref hTexRef, CUfilter_mode fm)

    Symbol: cuTexRefSetMipmapFilterMode

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefSetMipmapFilterMode(
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.uint32(fm, "fm"),
    )
    return _api.CUresult(result)


def cuTexRefSetMipmapLevelBias(hTexRef, bias):
    """C signature:
        CUresult cuTexRefSetMipmapLevelBias(CUtexref hTexRef, float bias)

    Symbol: cuTexRefSetMipmapLevelBias

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefSetMipmapLevelBias(
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.float32(bias, "bias"),
    )
    return _api.CUresult(result)


def cuTexRefSetMipmapLevelClamp(hTexRef, minMipmapLevelClamp, maxMipmapLevelClamp):
    """C signature:
        CUresult cuTexRefSetMipmapLevelClamp(CUtexref hTexRef, float minMipmapLevelClamp,
            float maxMipmapLevelClamp)

    Symbol: cuTexRefSetMipmapLevelClamp

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefSetMipmapLevelClamp(
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.float32(minMipmapLevelClamp, "minMipmapLevelClamp"),
        _in.float32(maxMipmapLevelClamp, "maxMipmapLevelClamp"),
    )
    return _api.CUresult(result)


def cuTexRefSetMaxAnisotropy(hTexRef, maxAniso):
    """C signature:
        CUresult cuTexRefSetMaxAnisotropy(CUtexref hTexRef, unsigned int maxAniso)

    Symbol: cuTexRefSetMaxAnisotropy

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefSetMaxAnisotropy(
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.uint32(maxAniso, "maxAniso"),
    )
    return _api.CUresult(result)


def cuTexRefSetBorderColor(hTexRef, pBorderColor):
    """C signature:
        CUresult cuTexRefSetBorderColor(CUtexref hTexRef, float *pBorderColor)

    Symbol: cuTexRefSetBorderColor

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefSetBorderColor(
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.pointer(pBorderColor, "pBorderColor", ctypes.c_float, writable=True),
    )
    return _api.CUresult(result)


def cuTexRefSetFlags(hTexRef, Flags):
    """C signature:
        CUresult cuTexRefSetFlags(CUtexref hTexRef, unsigned int Flags)

    Symbol: cuTexRefSetFlags

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefSetFlags(
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.uint32(Flags, "Flags"),
    )
    return _api.CUresult(result)


def cuTexRefGetAddress(pdptr, hTexRef):
    """C signature:
        CUresult cuTexRefGetAddress(CUdeviceptr *pdptr, CUtexref hTexRef)

    Symbol: cuTexRefGetAddress_v2

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefGetAddress(
        _in.pointer(pdptr, "pdptr", ctypes.c_uint64, 1, writable=True),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
    )
    return _api.CUresult(result)


def cuTexRefGetArray(phArray, hTexRef):
    """C signature:
        CUresult cuTexRefGetArray(CUarray *phArray, CUtexref hTexRef)

    Symbol: cuTexRefGetArray

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefGetArray(
        _in.pointer(phArray, "phArray", _handles.CUarray, 1, writable=True),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
    )
    return _api.CUresult(result)


def cuTexRefGetMipmappedArray(phMipmappedArray, hTexRef):
    """C signature:
        CUresult cuTexRefGetMipmappedArray(CUmipmappedArray *phMipmappedArray, CUtexref
            hTexRef)

    Symbol: cuTexRefGetMipmappedArray

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefGetMipmappedArray(
        _in.pointer(phMipmappedArray, "phMipmappedArray", _handles.CUmipmappedArray, 1, writable=True),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
    )
    return _api.CUresult(result)


def cuTexRefGetAddressMode(pam, hTexRef, dim):
    """C signature:
        CUresult cuTexRefGetAddressMode(CUaddress_mode *pam, CUtexref hTexRef, int dim)

    Symbol: cuTexRefGetAddressMode

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefGetAddressMode(
        _in.pointer(pam, "pam", ctypes.c_uint, 1, writable=True),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.int32(dim, "dim"),
    )
    return _api.CUresult(result)


def cuTexRefGetFilterMode(pfm, hTexRef):
    """C signature:
        CUresult cuTexRefGetFilterMode(CUfilter_mode *pfm, CUtexref hTexRef)

    Symbol: cuTexRefGetFilterMode

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefGetFilterMode(
        _in.pointer(pfm, "pfm", ctypes.c_uint, 1, writable=True),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
    )
    return _api.CUresult(result)


def cuTexRefGetFormat(pFormat, pNumChannels, hTexRef):
    """C signature:
        CUresult cuTexRefGetFormat(CUarray_format *pFormat, int *pNumChannels, CUtexref
            hTexRef)

    Symbol: cuTexRefGetFormat

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefGetFormat(
        _in.pointer(pFormat, "pFormat", ctypes.c_uint, 1, writable=True),
        _in.pointer(pNumChannels, "pNumChannels", ctypes.c_int, 1, writable=True),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
    )
    return _api.CUresult(result)


def cuTexRefGetMipmapFilterMode(pfm, hTexRef):
    """C signature:
        CUresult cuTexRefGetMipmapFilterMode(CUfilter_mode *pfm, CUtexref hTexRef)

    Symbol: cuTexRefGetMipmapFilterMode

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefGetMipmapFilterMode(
        _in.pointer(pfm, "pfm", ctypes.c_uint, 1, writable=True),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
    )
    return _api.CUresult(result)


def cuTexRefGetMipmapLevelBias(pbias, hTexRef):
    """C signature:
        CUresult cuTexRefGetMipmapLevelBias(float *pbias, CUtexref hTexRef)

    Symbol: cuTexRefGetMipmapLevelBias

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefGetMipmapLevelBias(
        _in.pointer(pbias, "pbias", ctypes.c_float, 1, writable=True),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
    )
    return _api.CUresult(result)


def cuTexRefGetMipmapLevelClamp(pminMipmapLevelClamp, pmaxMipmapLevelClamp, hTexRef):
    """C signature:
        CUresult cuTexRefGetMipmapLevelClamp(float *pminMipmapLevelClamp, float
            *pmaxMipmapLevelClamp, CUtexref hTexRef)

    Symbol: cuTexRefGetMipmapLevelClamp

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefGetMipmapLevelClamp(
        _in.pointer(pminMipmapLevelClamp, "pminMipmapLevelClamp", ctypes.c_float, 1, writable=True),
        _in.pointer(pmaxMipmapLevelClamp, "pmaxMipmapLevelClamp", ctypes.c_float, 1, writable=True),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
    )
    return _api.CUresult(result)


def cuTexRefGetMaxAnisotropy(pmaxAniso, hTexRef):
    """C signature:
        CUresult cuTexRefGetMaxAnisotropy(int *pmaxAniso, CUtexref hTexRef)

    Symbol: cuTexRefGetMaxAnisotropy

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefGetMaxAnisotropy(
        _in.pointer(pmaxAniso, "pmaxAniso", ctypes.c_int, 1, writable=True),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
    )
    return _api.CUresult(result)


def cuTexRefGetBorderColor(pBorderColor, hTexRef):
    """C signature:
        CUresult cuTexRefGetBorderColor(float *pBorderColor, CUtexref hTexRef)

    Symbol: cuTexRefGetBorderColor

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefGetBorderColor(
        _in.pointer(pBorderColor, "pBorderColor", ctypes.c_float, writable=True),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
    )
    return _api.CUresult(result)


def cuTexRefGetFlags(pFlags, hTexRef):
    """C signature:
        CUresult cuTexRefGetFlags(unsigned int *pFlags, CUtexref hTexRef)

    Symbol: cuTexRefGetFlags

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefGetFlags(
        _in.pointer(pFlags, "pFlags", ctypes.c_uint, 1, writable=True),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
    )
    return _api.CUresult(result)


def cuTexRefCreate(pTexRef):
    """C signature:
        CUresult cuTexRefCreate(CUtexref *pTexRef)

    Symbol: cuTexRefCreate

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefCreate(_in.pointer(pTexRef, "pTexRef", _handles.CUtexref, 1, writable=True))
    return _api.CUresult(result)


def cuTexRefDestroy(hTexRef):
    """C signature:
        CUresult cuTexRefDestroy(CUtexref hTexRef)

    Symbol: cuTexRefDestroy

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    result = _c.cuTexRefDestroy(_in.handle(hTexRef, "hTexRef", _handles.CUtexref))
    return _api.CUresult(result)


def cuSurfRefSetArray(hSurfRef, hArray, Flags):
    """C signature:
        CUresult cuSurfRefSetArray(CUsurfref hSurfRef, CUarray hArray, unsigned int Flags)

    Symbol: cuSurfRefSetArray

    Group: Surface Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__SURFREF__DEPRECATED.html
    """
    result = _c.cuSurfRefSetArray(
        _in.handle(hSurfRef, "hSurfRef", _handles.CUsurfref),
        _in.handle(hArray, "hArray", _handles.CUarray),
        _in.uint32(Flags, "Flags"),
    )
    return _api.CUresult(result)


def cuSurfRefGetArray(phArray, hSurfRef):
    """C signature:
        CUresult cuSurfRefGetArray(CUarray *phArray, CUsurfref hSurfRef)

    Symbol: cuSurfRefGetArray

    Group: Surface Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__SURFREF__DEPRECATED.html
    """
    result = _c.cuSurfRefGetArray(
        _in.pointer(phArray, "phArray", _handles.CUarray, 1, writable=True),
        _in.handle(hSurfRef, "hSurfRef", _handles.CUsurfref),
    )
    return _api.CUresult(result)


def cuTexObjectCreate(pTexObject, pResDesc, pTexDesc, pResViewDesc):
    """C signature:
        CUresult cuTexObjectCreate(CUtexObject *pTexObject, const CUDA_RESOURCE_DESC
            *pResDesc, const CUDA_TEXTURE_DESC *pTexDesc, const CUDA_RESOURCE_VIEW_DESC
            *pResViewDesc)

    Symbol: cuTexObjectCreate

    Group: Texture Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXOBJECT.html
    """
    result = _c.cuTexObjectCreate(
        _in.pointer(pTexObject, "pTexObject", ctypes.c_ulonglong, 1, writable=True),
        _in.pointer(pResDesc, "pResDesc", _api.CUDA_RESOURCE_DESC, 1),
        _in.pointer(pTexDesc, "pTexDesc", _api.CUDA_TEXTURE_DESC, 1),
        _in.pointer(pResViewDesc, "pResViewDesc", _api.CUDA_RESOURCE_VIEW_DESC, 1),
    )
    return _api.CUresult(result)


def cuTexObjectDestroy(texObject):
    """C signature:
        CUresult cuTexObjectDestroy(CUtexObject texObject)

    Symbol: cuTexObjectDestroy

    Group: Texture Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXOBJECT.html
    """
    result = _c.cuTexObjectDestroy(_in.uint64(texObject, "texObject"))
    return _api.CUresult(result)


def cuTexObjectGetResourceDesc(pResDesc, texObject):
    """C signature:
        CUresult cuTexObjectGetResourceDesc(CUDA_RESOURCE_DESC *pResDesc, CUtexObject
            texObject)

    Symbol: cuTexObjectGetResourceDesc

    Group: Texture Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXOBJECT.html
    """
    result = _c.cuTexObjectGetResourceDesc(
        _in.pointer(pResDesc, "pResDesc", _api.CUDA_RESOURCE_DESC, 1, writable=True),
        _in.uint64(texObject, "texObject"),
    )
    return _api.CUresult(result)


def cuTexObjectGetTextureDesc(pTexDesc, texObject):
    """C signature:
        CUresult cuTexObjectGetTextureDesc(CUDA_TEXTURE_DESC *pTexDesc, CUtexObject
            texObject)

    Symbol: cuTexObjectGetTextureDesc

    Group: Texture Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXOBJECT.html
    """
    result = _c.cuTexObjectGetTextureDesc(
        _in.pointer(pTexDesc, "pTexDesc", _api.CUDA_TEXTURE_DESC, 1, writable=True),
        _in.uint64(texObject, "texObject"),
    )
    return _api.CUresult(result)


def cuTexObjectGetResourceViewDesc(pResViewDesc, texObject):
    """C signature:
        CUresult cuTexObjectGetResourceViewDesc(CUDA_RESOURCE_VIEW_DESC *pResViewDesc,
            CUtexObject texObject)

    Symbol: cuTexObjectGetResourceViewDesc

    Group: Texture Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXOBJECT.html
    """
    result = _c.cuTexObjectGetResourceViewDesc(
        _in.pointer(pResViewDesc, "pResViewDesc", _api.CUDA_RESOURCE_VIEW_DESC, 1, writable=True),
        _in.uint64(texObject, "texObject"),
    )
    return _api.CUresult(result)


def cuSurfObjectCreate(pSurfObject, pResDesc):
    """C signature:
        CUresult cuSurfObjectCreate(CUsurfObject *pSurfObject, const CUDA_RESOURCE_DESC
            *pResDesc)

    Symbol: cuSurfObjectCreate

    Group: Surface Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__SURFOBJECT.html
    """
    result = _c.cuSurfObjectCreate(
        _in.pointer(pSurfObject, "pSurfObject", ctypes.c_ulonglong, 1, writable=True),
        _in.pointer(pResDesc, "pResDesc", _api.CUDA_RESOURCE_DESC, 1),
    )
    return _api.CUresult(result)


def cuSurfObjectDestroy(surfObject):
    """C signature:
        CUresult cuSurfObjectDestroy(CUsurfObject surfObject)

    Symbol: cuSurfObjectDestroy

    Group: Surface Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__SURFOBJECT.html
    """
    result = _c.cuSurfObjectDestroy(_in.uint64(surfObject, "surfObject"))
    return _api.CUresult(result)


def cuSurfObjectGetResourceDesc(pResDesc, surfObject):
    """C signature:
        CUresult cuSurfObjectGetResourceDesc(CUDA_RESOURCE_DESC *pResDesc, CUsurfObject
            surfObject)

    Symbol: cuSurfObjectGetResourceDesc

    Group: Surface Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__SURFOBJECT.html
    """
    result = _c.cuSurfObjectGetResourceDesc(
        _in.pointer(pResDesc, "pResDesc", _api.CUDA_RESOURCE_DESC, 1, writable=True),
        _in.uint64(surfObject, "surfObject"),
    )
    return _api.CUresult(result)


def cuTensorMapEncodeTiled(
    tensorMap,
    tensorDataType,
    tensorRank,
    globalAddress,
    globalDim,
    globalStrides,
    boxDim,
    elementStrides,
    interleave,
    swizzle,
    l2Promotion,
    oobFill,
):
    """C signature:
        CUresult cuTensorMapEncodeTiled(CUtensorMap *tensorMap, CUtensorMapDataType
            tensorDataType, cuuint32_t tensorRank, void *globalAddress, const cuuint64_t
            *globalDim, const cuuint64_t *globalStrides, const cuuint32_t *boxDim, const
            cuuint32_t *elementStrides, CUtensorMapInterleave interleave, CUtensorMapSwizzle
            swizzle, CUtensorMapL2promotion l2Promotion, CUtensorMapFloatOOBfill oobFill)

    Symbol: cuTensorMapEncodeTiled

    Group: Tensor Map Object Managment
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TENSOR__MEMORY.html
    """
    result = _c.cuTensorMapEncodeTiled(
        _in.pointer(tensorMap, "tensorMap", _api.CUtensorMap, 1, writable=True),
        _in.uint32(tensorDataType, "tensorDataType"),
        _in.uint32(tensorRank, "tensorRank"),
        _in.readable(globalAddress, "globalAddress", strided=True),
        _in.pointer(globalDim, "globalDim", ctypes.c_uint64),
        _in.pointer(globalStrides, "globalStrides", ctypes.c_uint64),
        _in.pointer(boxDim, "boxDim", ctypes.c_uint32),
        _in.pointer(elementStrides, "elementStrides", ctypes.c_uint32),
        _in.uint32(interleave, "interleave"),
        _in.uint32(swizzle, "swizzle"),
        _in.uint32(l2Promotion, "l2Promotion"),
        _in.uint32(oobFill, "oobFill"),
    )
    return _api.CUresult(result)


def cuTensorMapEncodeIm2col(
    tensorMap,
    tensorDataType,
    tensorRank,
    globalAddress,
    globalDim,
    globalStrides,
    pixelBoxLowerCorner,
    pixelBoxUpperCorner,
    channelsPerPixel,
    pixelsPerColumn,
    elementStrides,
    interleave,
    swizzle,
    l2Promotion,
    oobFill,
):
    """C signature:
        CUresult cuTensorMapEncodeIm2col(CUtensorMap *tensorMap, CUtensorMapDataType
            tensorDataType, cuuint32_t tensorRank, void *globalAddress, const cuuint64_t
            *globalDim, const cuuint64_t *globalStrides, const int *pixelBoxLowerCorner, const
            int *pixelBoxUpperCorner, cuuint32_t channelsPerPixel, cuuint32_t pixelsPerColumn,
            const cuuint32_t *elementStrides, CUtensorMapInterleave interleave,
            CUtensorMapSwizzle swizzle, CUtensorMapL2promotion l2Promotion,
            CUtensorMapFloatOOBfill oobFill)

    Symbol: cuTensorMapEncodeIm2col

    Group: Tensor Map Object Managment
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TENSOR__MEMORY.html
    """
    result = _c.cuTensorMapEncodeIm2col(
        _in.pointer(tensorMap, "tensorMap", _api.CUtensorMap, 1, writable=True),
        _in.uint32(tensorDataType, "tensorDataType"),
        _in.uint32(tensorRank, "tensorRank"),
        _in.readable(globalAddress, "globalAddress", strided=True),
        _in.pointer(globalDim, "globalDim", ctypes.c_uint64),
        _in.pointer(globalStrides, "globalStrides", ctypes.c_uint64),
        _in.pointer(pixelBoxLowerCorner, "pixelBoxLowerCorner", ctypes.c_int),
        _in.pointer(pixelBoxUpperCorner, "pixelBoxUpperCorner", ctypes.c_int),
        _in.uint32(channelsPerPixel, "channelsPerPixel"),
        _in.uint32(pixelsPerColumn, "pixelsPerColumn"),
        _in.pointer(elementStrides, "elementStrides", ctypes.c_uint32),
        _in.uint32(interleave, "interleave"),
        _in.uint32(swizzle, "swizzle"),
        _in.uint32(l2Promotion, "l2Promotion"),
        _in.uint32(oobFill, "oobFill"),
    )
    return _api.CUresult(result)


def cuTensorMapEncodeIm2colWide(
    tensorMap,
    tensorDataType,
    tensorRank,
    globalAddress,
    globalDim,
    globalStrides,
    pixelBoxLowerCornerWidth,
    pixelBoxUpperCornerWidth,
    channelsPerPixel,
    pixelsPerColumn,
    elementStrides,
    interleave,
    mode,
    swizzle,
    l2Promotion,
    oobFill,
):
    """C signature:
        CUresult cuTensorMapEncodeIm2colWide(CUtensorMap *tensorMap, CUtensorMapDataType
            tensorDataType, cuuint32_t tensorRank, void *globalAddress, const cuuint64_t
            *globalDim, const cuuint64_t *globalStrides, int pixelBoxLowerCornerWidth, int
            pixelBoxUpperCornerWidth, cuuint32_t channelsPerPixel, cuuint32_t pixelsPerColumn,
            const cuuint32_t *elementStrides, CUtensorMapInterleave interleave,
            CUtensorMapIm2ColWideMode mode, CUtensorMapSwizzle swizzle, CUtensorMapL2promotion
            l2Promotion, CUtensorMapFloatOOBfill oobFill)

    Symbol: cuTensorMapEncodeIm2colWide

    Group: Tensor Map Object Managment
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TENSOR__MEMORY.html
    """
    result = _c.cuTensorMapEncodeIm2colWide(
        _in.pointer(tensorMap, "tensorMap", _api.CUtensorMap, 1, writable=True),
        _in.uint32(tensorDataType, "tensorDataType"),
        _in.uint32(tensorRank, "tensorRank"),
        _in.readable(globalAddress, "globalAddress", strided=True),
        _in.pointer(globalDim, "globalDim", ctypes.c_uint64),
        _in.pointer(globalStrides, "globalStrides", ctypes.c_uint64),
        _in.int32(pixelBoxLowerCornerWidth, "pixelBoxLowerCornerWidth"),
        _in.int32(pixelBoxUpperCornerWidth, "pixelBoxUpperCornerWidth"),
        _in.uint32(channelsPerPixel, "channelsPerPixel"),
        _in.uint32(pixelsPerColumn, "pixelsPerColumn"),
        _in.pointer(elementStrides, "elementStrides", ctypes.c_uint32),
        _in.uint32(interleave, "interleave"),
        _in.uint32(mode, "mode"),
        _in.uint32(swizzle, "swizzle"),
        _in.uint32(l2Promotion, "l2Promotion"),
        _in.uint32(oobFill, "oobFill"),
    )
    return _api.CUresult(result)


def cuTensorMapReplaceAddress(tensorMap, globalAddress):
    """C signature:
        CUresult cuTensorMapReplaceAddress(CUtensorMap *tensorMap, void *globalAddress)

    Symbol: cuTensorMapReplaceAddress

    Group: Tensor Map Object Managment
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TENSOR__MEMORY.html
    """
    result = _c.cuTensorMapReplaceAddress(
        _in.pointer(tensorMap, "tensorMap", _api.CUtensorMap, 1, writable=True),
        _in.readable(globalAddress, "globalAddress", strided=True),
    )
    return _api.CUresult(result)


def cuDeviceCanAccessPeer(canAccessPeer, dev, peerDev):
    """C signature:
        CUresult cuDeviceCanAccessPeer(int *canAccessPeer, CUdevice dev, CUdevice peerDev)

    Symbol: cuDeviceCanAccessPeer

    Group: Peer Context Memory Access
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__PEER__ACCESS.html
    """
    result = _c.cuDeviceCanAccessPeer(
        _in.pointer(canAccessPeer, "canAccessPeer", ctypes.c_int, 1, writable=True),
        _in.int32(dev, "dev"),
        _in.int32(peerDev, "peerDev"),
    )
    return _api.CUresult(result)


def cuCtxEnablePeerAccess(peerContext, Flags):
    """C signature:
        CUresult cuCtxEnablePeerAccess(CUcontext peerContext, unsigned int Flags)

    Symbol: cuCtxEnablePeerAccess

    Group: Peer Context Memory Access
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__PEER__ACCESS.html
    """
    result = _c.cuCtxEnablePeerAccess(
        _in.handle(peerContext, "peerContext", _handles.CUcontext),
        _in.uint32(Flags, "Flags"),
    )
    return _api.CUresult(result)


def cuCtxDisablePeerAccess(peerContext):
    """C signature:
        CUresult cuCtxDisablePeerAccess(CUcontext peerContext)

    Symbol: cuCtxDisablePeerAccess

    Group: Peer Context Memory Access
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__PEER__ACCESS.html
    """
    result = _c.cuCtxDisablePeerAccess(_in.handle(peerContext, "peerContext", _handles.CUcontext))
    return _api.CUresult(result)


def cuDeviceGetP2PAttribute(value, attrib, srcDevice, dstDevice):
    """C signature:
        CUresult cuDeviceGetP2PAttribute(int *value, CUdevice_P2PAttribute attrib, CUdevice
            srcDevice, CUdevice dstDevice)

    Symbol: cuDeviceGetP2PAttribute

    Group: Peer Context Memory Access
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__PEER__ACCESS.html
    """
    result = _c.cuDeviceGetP2PAttribute(
        _in.pointer(value, "value", ctypes.c_int, 1, writable=True),
        _in.uint32(attrib, "attrib"),
        _in.int32(srcDevice, "srcDevice"),
        _in.int32(dstDevice, "dstDevice"),
    )
    return _api.CUresult(result)


def cuDeviceGetP2PAtomicCapabilities(capabilities, operations, count, srcDevice, dstDevice):
    """C signature:
        CUresult cuDeviceGetP2PAtomicCapabilities(unsigned int *capabilities, const
            CUatomicOperation *operations, unsigned int count, CUdevice srcDevice, CUdevice
            dstDevice)

    Symbol: cuDeviceGetP2PAtomicCapabilities

    Group: Peer Context Memory Access
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__PEER__ACCESS.html
    """
    result = _c.cuDeviceGetP2PAtomicCapabilities(
        _in.pointer(capabilities, "capabilities", ctypes.c_uint, writable=True),
        _in.pointer(operations, "operations", ctypes.c_uint),
        _in.uint32(count, "count"),
        _in.int32(srcDevice, "srcDevice"),
        _in.int32(dstDevice, "dstDevice"),
    )
    return _api.CUresult(result)


def cuGraphicsUnregisterResource(resource):
    """C signature:
        CUresult cuGraphicsUnregisterResource(CUgraphicsResource resource)

    Symbol: cuGraphicsUnregisterResource

    Group: Graphics Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPHICS.html
    """
    result = _c.cuGraphicsUnregisterResource(
        _in.handle(resource, "resource", _handles.CUgraphicsResource),
    )
    return _api.CUresult(result)


def cuGraphicsSubResourceGetMappedArray(pArray, resource, arrayIndex, mipLevel):
    """C signature:
        CUresult cuGraphicsSubResourceGetMappedArray(CUarray *pArray, CUgraphicsResource
            resource, unsigned int arrayIndex, unsigned int mipLevel)

    Symbol: cuGraphicsSubResourceGetMappedArray

    Group: Graphics Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPHICS.html
    """
    result = _c.cuGraphicsSubResourceGetMappedArray(
        _in.pointer(pArray, "pArray", _handles.CUarray, 1, writable=True),
        _in.handle(resource, "resource", _handles.CUgraphicsResource),
        _in.uint32(arrayIndex, "arrayIndex"),
        _in.uint32(mipLevel, "mipLevel"),
    )
    return _api.CUresult(result)


def cuGraphicsResourceGetMappedMipmappedArray(pMipmappedArray, resource):
    """C signature:
        CUresult cuGraphicsResourceGetMappedMipmappedArray(CUmipmappedArray
            *pMipmappedArray, CUgraphicsResource resource)

    Symbol: cuGraphicsResourceGetMappedMipmappedArray

    Group: Graphics Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPHICS.html
    """
    result = _c.cuGraphicsResourceGetMappedMipmappedArray(
        _in.pointer(pMipmappedArray, "pMipmappedArray", _handles.CUmipmappedArray, 1, writable=True),
        _in.handle(resource, "resource", _handles.CUgraphicsResource),
    )
    return _api.CUresult(result)


def cuGraphicsResourceGetMappedPointer(pDevPtr, pSize, resource):
    """C signature:
        CUresult cuGraphicsResourceGetMappedPointer(CUdeviceptr *pDevPtr, size_t *pSize,
            CUgraphicsResource resource)

    Symbol: cuGraphicsResourceGetMappedPointer_v2

    Group: Graphics Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPHICS.html
    """
    result = _c.cuGraphicsResourceGetMappedPointer(
        _in.pointer(pDevPtr, "pDevPtr", ctypes.c_uint64, 1, writable=True),
        _in.pointer(pSize, "pSize", ctypes.c_size_t, 1, writable=True),
        _in.handle(resource, "resource", _handles.CUgraphicsResource),
    )
    return _api.CUresult(result)


def cuGraphicsResourceSetMapFlags(resource, flags):
    """C signature:
        CUresult cuGraphicsResourceSetMapFlags(CUgraphicsResource resource, unsigned int
            flags)

    Symbol: cuGraphicsResourceSetMapFlags_v2

    Group: Graphics Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPHICS.html
    """
    result = _c.cuGraphicsResourceSetMapFlags(
        _in.handle(resource, "resource", _handles.CUgraphicsResource),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuGraphicsMapResources(count, resources, hStream):
    """C signature:
        CUresult cuGraphicsMapResources(unsigned int count, CUgraphicsResource *resources,
            CUstream hStream)

    Symbol: cuGraphicsMapResources or, with per-thread default streams,
    cuGraphicsMapResources_ptsz

    Group: Graphics Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPHICS.html
    """
    result = _c.cuGraphicsMapResources(
        _in.uint32(count, "count"),
        _in.pointer(resources, "resources", _handles.CUgraphicsResource, writable=True),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuGraphicsUnmapResources(count, resources, hStream):
    """C signature:
        CUresult cuGraphicsUnmapResources(unsigned int count, CUgraphicsResource *resources,
            CUstream hStream)

    Symbol: cuGraphicsUnmapResources or, with per-thread default streams,
    cuGraphicsUnmapResources_ptsz

    Group: Graphics Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GRAPHICS.html
    """
    result = _c.cuGraphicsUnmapResources(
        _in.uint32(count, "count"),
        _in.pointer(resources, "resources", _handles.CUgraphicsResource, writable=True),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuGetProcAddress(symbol, pfn, cudaVersion, flags, symbolStatus):
    """C signature:
        CUresult cuGetProcAddress(const char *symbol, void **pfn, int cudaVersion,
            cuuint64_t flags, CUdriverProcAddressQueryResult *symbolStatus)

    Symbol: cuGetProcAddress_v2

    Group: Driver Entry Point Access
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DRIVER__ENTRY__POINT.html
    """
    result = _c.cuGetProcAddress(
        _in.image(symbol, "symbol"),
        _in.pointer(pfn, "pfn", ctypes.c_void_p, 1, writable=True),
        _in.int32(cudaVersion, "cudaVersion"),
        _in.uint64(flags, "flags"),
        _in.pointer(symbolStatus, "symbolStatus", ctypes.c_uint, 1, writable=True),
    )
    return _api.CUresult(result)


def cuCoredumpGetAttribute(attrib, value, size):
    """C signature:
        CUresult cuCoredumpGetAttribute(CUcoredumpSettings attrib, void *value, size_t
            *size)

    Symbol: cuCoredumpGetAttribute

    Group: Coredump Attributes Control API
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__COREDUMP.html
    """
    result = _c.cuCoredumpGetAttribute(
        _in.uint32(attrib, "attrib"),
        _in.writable(value, "value"),
        _in.pointer(size, "size", ctypes.c_size_t, writable=True),
    )
    return _api.CUresult(result)


def cuCoredumpGetAttributeGlobal(attrib, value, size):
    """C signature:
        CUresult cuCoredumpGetAttributeGlobal(CUcoredumpSettings attrib, void *value, size_t
            *size)

    Symbol: cuCoredumpGetAttributeGlobal

    Group: Coredump Attributes Control API
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__COREDUMP.html
    """
    result = _c.cuCoredumpGetAttributeGlobal(
        _in.uint32(attrib, "attrib"),
        _in.writable(value, "value"),
        _in.pointer(size, "size", ctypes.c_size_t, writable=True),
    )
    return _api.CUresult(result)


def cuCoredumpSetAttribute(attrib, value, size):
    """C signature:
        CUresult cuCoredumpSetAttribute(CUcoredumpSettings attrib, void *value, size_t
            *size)

    Symbol: cuCoredumpSetAttribute

    Group: Coredump Attributes Control API
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__COREDUMP.html
    """
    result = _c.cuCoredumpSetAttribute(
        _in.uint32(attrib, "attrib"),
        _in.writable(value, "value"),
        _in.pointer(size, "size", ctypes.c_size_t, writable=True),
    )
    return _api.CUresult(result)


def cuCoredumpSetAttributeGlobal(attrib, value, size):
    """C signature:
        CUresult cuCoredumpSetAttributeGlobal(CUcoredumpSettings attrib, void *value, size_t
            *size)

    Symbol: cuCoredumpSetAttributeGlobal

    Group: Coredump Attributes Control API
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__COREDUMP.html
    """
    result = _c.cuCoredumpSetAttributeGlobal(
        _in.uint32(attrib, "attrib"),
        _in.writable(value, "value"),
        _in.pointer(size, "size", ctypes.c_size_t, writable=True),
    )
    return _api.CUresult(result)


def cuGetExportTable(ppExportTable, pExportTableId):
    """C signature:
        CUresult cuGetExportTable(const void **ppExportTable, const CUuuid *pExportTableId)

    Symbol: cuGetExportTable

    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/
    """
    result = _c.cuGetExportTable(
        _in.pointer(ppExportTable, "ppExportTable", ctypes.c_void_p, 1, writable=True),
        _in.pointer(pExportTableId, "pExportTableId", _api.CUuuid, 1),
    )
    return _api.CUresult(result)


def cuGreenCtxCreate(phCtx, desc, dev, flags):
    """C signature:
        CUresult cuGreenCtxCreate(CUgreenCtx *phCtx, CUdevResourceDesc desc, CUdevice dev,
            unsigned int flags)

    Symbol: cuGreenCtxCreate

    Group: Green Contexts
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    result = _c.cuGreenCtxCreate(
        _in.pointer(phCtx, "phCtx", _handles.CUgreenCtx, 1, writable=True),
        _in.handle(desc, "desc", _handles.CUdevResourceDesc),
        _in.int32(dev, "dev"),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuGreenCtxDestroy(hCtx):
    """C signature:
        CUresult cuGreenCtxDestroy(CUgreenCtx hCtx)

    Symbol: cuGreenCtxDestroy

    Group: Green Contexts
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    result = _c.cuGreenCtxDestroy(_in.handle(hCtx, "hCtx", _handles.CUgreenCtx))
    return _api.CUresult(result)


def cuCtxFromGreenCtx(pContext, hCtx):
    """C signature:
        CUresult cuCtxFromGreenCtx(CUcontext *pContext, CUgreenCtx hCtx)

    Symbol: cuCtxFromGreenCtx

    Group: Green Contexts
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    result = _c.cuCtxFromGreenCtx(
        _in.pointer(pContext, "pContext", _handles.CUcontext, 1, writable=True),
        _in.handle(hCtx, "hCtx", _handles.CUgreenCtx),
    )
    return _api.CUresult(result)


def cuDeviceGetDevResource(device, resource, type):
    """C signature:
        CUresult cuDeviceGetDevResource(CUdevice device, CUdevResource *resource,
            CUdevResourceType type)

    Symbol: cuDeviceGetDevResource

    Group: Green Contexts
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    result = _c.cuDeviceGetDevResource(
        _in.int32(device, "device"),
        _in.pointer(resource, "resource", _api.CUdevResource, 1, writable=True),
        _in.uint32(type, "type"),
    )
    return _api.CUresult(result)


def cuCtxGetDevResource(hCtx, resource, type):
    """C signature:
        CUresult cuCtxGetDevResource(CUcontext hCtx, CUdevResource *resource,
            CUdevResourceType type)

    Symbol: cuCtxGetDevResource

    Group: Green Contexts
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    result = _c.cuCtxGetDevResource(
        _in.handle(hCtx, "hCtx", _handles.CUcontext),
        _in.pointer(resource, "resource", _api.CUdevResource, 1, writable=True),
        _in.uint32(type, "type"),
    )
    return _api.CUresult(result)


def cuGreenCtxGetDevResource(hCtx, resource, type):
    """C signature:
        CUresult cuGreenCtxGetDevResource(CUgreenCtx hCtx, CUdevResource *resource,
            CUdevResourceType type)

    Symbol: cuGreenCtxGetDevResource

    Group: Green Contexts
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    result = _c.cuGreenCtxGetDevResource(
        _in.handle(hCtx, "hCtx", _handles.CUgreenCtx),
        _in.pointer(resource, "resource", _api.CUdevResource, 1, writable=True),
        _in.uint32(type, "type"),
    )
    return _api.CUresult(result)


def cuDevSmResourceSplitByCount(result, nbGroups, input, remaining, useFlags, minCount):
    """C signature:
        CUresult cuDevSmResourceSplitByCount(CUdevResource *result, unsigned int *nbGroups,
            const CUdevResource *input, CUdevResource *remaining, unsigned int useFlags,
            unsigned int minCount)

    Symbol: cuDevSmResourceSplitByCount

    Group: Green Contexts
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    result_ = _c.cuDevSmResourceSplitByCount(
        _in.pointer(result, "result", _api.CUdevResource, writable=True),
        _in.pointer(nbGroups, "nbGroups", ctypes.c_uint, 1, writable=True),
        _in.pointer(input, "input", _api.CUdevResource, 1),
        _in.pointer(remaining, "remaining", _api.CUdevResource, 1, writable=True),
        _in.uint32(useFlags, "useFlags"),
        _in.uint32(minCount, "minCount"),
    )
    return _api.CUresult(result_)


def cuDevResourceGenerateDesc(phDesc, resources, nbResources):
    """C signature:
        CUresult cuDevResourceGenerateDesc(CUdevResourceDesc *phDesc, CUdevResource
            *resources, unsigned int nbResources)

    Symbol: cuDevResourceGenerateDesc

    Group: Green Contexts
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    result = _c.cuDevResourceGenerateDesc(
        _in.pointer(phDesc, "phDesc", _handles.CUdevResourceDesc, 1, writable=True),
        _in.pointer(resources, "resources", _api.CUdevResource, writable=True),
        _in.uint32(nbResources, "nbResources"),
    )
    return _api.CUresult(result)


def cuGreenCtxRecordEvent(hCtx, hEvent):
    """C signature:
        CUresult cuGreenCtxRecordEvent(CUgreenCtx hCtx, CUevent hEvent)

    Symbol: cuGreenCtxRecordEvent

    Group: Green Contexts
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    result = _c.cuGreenCtxRecordEvent(
        _in.handle(hCtx, "hCtx", _handles.CUgreenCtx),
        _in.handle(hEvent, "hEvent", _handles.CUevent),
    )
    return _api.CUresult(result)


def cuGreenCtxWaitEvent(hCtx, hEvent):
    """C signature:
        CUresult cuGreenCtxWaitEvent(CUgreenCtx hCtx, CUevent hEvent)

    Symbol: cuGreenCtxWaitEvent

    Group: Green Contexts
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    result = _c.cuGreenCtxWaitEvent(
        _in.handle(hCtx, "hCtx", _handles.CUgreenCtx),
        _in.handle(hEvent, "hEvent", _handles.CUevent),
    )
    return _api.CUresult(result)


def cuStreamGetGreenCtx(hStream, phCtx):
    """C signature:
        CUresult cuStreamGetGreenCtx(CUstream hStream, CUgreenCtx *phCtx)

    Symbol: cuStreamGetGreenCtx

    Group: Green Contexts
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    result = _c.cuStreamGetGreenCtx(
        _in.handle(hStream, "hStream", _handles.CUstream),
        _in.pointer(phCtx, "phCtx", _handles.CUgreenCtx, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGreenCtxStreamCreate(phStream, greenCtx, flags, priority):
    """C signature:
        CUresult cuGreenCtxStreamCreate(CUstream *phStream, CUgreenCtx greenCtx, unsigned
            int flags, int priority)

    Symbol: cuGreenCtxStreamCreate

    Group: Green Contexts
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    result = _c.cuGreenCtxStreamCreate(
        _in.pointer(phStream, "phStream", _handles.CUstream, 1, writable=True),
        _in.handle(greenCtx, "greenCtx", _handles.CUgreenCtx),
        _in.uint32(flags, "flags"),
        _in.int32(priority, "priority"),
    )
    return _api.CUresult(result)


def cuGreenCtxGetId(greenCtx, greenCtxId):
    """C signature:
        CUresult cuGreenCtxGetId(CUgreenCtx greenCtx, unsigned long long *greenCtxId)

    Symbol: cuGreenCtxGetId

    Group: Green Contexts
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GREEN__CONTEXTS.html
    """
    result = _c.cuGreenCtxGetId(
        _in.handle(greenCtx, "greenCtx", _handles.CUgreenCtx),
        _in.pointer(greenCtxId, "greenCtxId", ctypes.c_ulonglong, 1, writable=True),
    )
    return _api.CUresult(result)


def cuLogsRegisterCallback(callbackFunc, userData, callback_out):
    """C signature:
        CUresult cuLogsRegisterCallback(CUlogsCallback callbackFunc, void *userData,
            CUlogsCallbackHandle *callback_out)

    Symbol: cuLogsRegisterCallback

    Group: Error Log Management Functions
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LOGS.html
    """
    result = _c.cuLogsRegisterCallback(
        _composite.callback(callbackFunc, "callbackFunc", _callbacks.CUlogsCallback),
        _in.anything(userData, "userData"),
        _in.pointer(callback_out, "callback_out", _handles.CUlogsCallbackHandle, 1, writable=True),
    )
    return _api.CUresult(result)


def cuLogsUnregisterCallback(callback):
    """C signature:
        CUresult cuLogsUnregisterCallback(CUlogsCallbackHandle callback)

    Symbol: cuLogsUnregisterCallback

    Group: Error Log Management Functions
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LOGS.html
    """
    _kept = _library.retention.kept_with(callback)
    result = _c.cuLogsUnregisterCallback(
        _in.handle(callback, "callback", _handles.CUlogsCallbackHandle),
    )
    _library.retention.forget(_kept)
    return _api.CUresult(result)


def cuLogsCurrent(iterator_out, flags):
    """C signature:
        CUresult cuLogsCurrent(CUlogIterator *iterator_out, unsigned int flags)

    Symbol: cuLogsCurrent

    Group: Error Log Management Functions
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LOGS.html
    """
    result = _c.cuLogsCurrent(
        _in.pointer(iterator_out, "iterator_out", ctypes.c_uint, 1, writable=True),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuLogsDumpToFile(iterator, pathToFile, flags):
    """C signature:
        CUresult cuLogsDumpToFile(CUlogIterator *iterator, const char *pathToFile, unsigned
            int flags)

    Symbol: cuLogsDumpToFile

    Group: Error Log Management Functions
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LOGS.html
    """
    result = _c.cuLogsDumpToFile(
        _in.pointer(iterator, "iterator", ctypes.c_uint, 1, writable=True),
        _in.image(pathToFile, "pathToFile"),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuLogsDumpToMemory(iterator, buffer, size, flags):
    """C signature:
        CUresult cuLogsDumpToMemory(CUlogIterator *iterator, char *buffer, size_t *size,
            unsigned int flags)

    Symbol: cuLogsDumpToMemory

    Group: Error Log Management Functions
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__LOGS.html
    """
    result = _c.cuLogsDumpToMemory(
        _in.pointer(iterator, "iterator", ctypes.c_uint, 1, writable=True),
        _in.writable(buffer, "buffer"),
        _in.pointer(size, "size", ctypes.c_size_t, 1, writable=True),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuCheckpointProcessGetRestoreThreadId(pid, tid):
    """C signature:
        CUresult cuCheckpointProcessGetRestoreThreadId(int pid, int *tid)

    Symbol: cuCheckpointProcessGetRestoreThreadId

    Group: CUDA Checkpointing
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    result = _c.cuCheckpointProcessGetRestoreThreadId(
        _in.int32(pid, "pid"),
        _in.pointer(tid, "tid", ctypes.c_int, 1, writable=True),
    )
    return _api.CUresult(result)


def cuCheckpointProcessGetState(pid, state):
    """C signature:
        CUresult cuCheckpointProcessGetState(int pid, CUprocessState *state)

    Symbol: cuCheckpointProcessGetState

    Group: CUDA Checkpointing
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    result = _c.cuCheckpointProcessGetState(
        _in.int32(pid, "pid"),
        _in.pointer(state, "state", ctypes.c_uint, 1, writable=True),
    )
    return _api.CUresult(result)


def cuCheckpointProcessLock(pid, args):
    """C signature:
        CUresult cuCheckpointProcessLock(int pid, CUcheckpointLockArgs *args)

    Symbol: cuCheckpointProcessLock

    Group: CUDA Checkpointing
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    result = _c.cuCheckpointProcessLock(
        _in.int32(pid, "pid"),
        _in.pointer(args, "args", _api.CUcheckpointLockArgs, 1, writable=True),
    )
    return _api.CUresult(result)


def cuCheckpointProcessCheckpoint(pid, args):
    """C signature:
        CUresult cuCheckpointProcessCheckpoint(int pid, CUcheckpointCheckpointArgs *args)

    Symbol: cuCheckpointProcessCheckpoint

    Group: CUDA Checkpointing
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    result = _c.cuCheckpointProcessCheckpoint(
        _in.int32(pid, "pid"),
        _in.pointer(args, "args", _api.CUcheckpointCheckpointArgs, 1, writable=True),
    )
    return _api.CUresult(result)


def cuCheckpointProcessRestore(pid, args):
    """C signature:
        CUresult cuCheckpointProcessRestore(int pid, CUcheckpointRestoreArgs *args)

    Symbol: cuCheckpointProcessRestore

    Group: CUDA Checkpointing
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    result = _c.cuCheckpointProcessRestore(
        _in.int32(pid, "pid"),
        _in.pointer(args, "args", _api.CUcheckpointRestoreArgs, 1, writable=True),
    )
    return _api.CUresult(result)


def cuCheckpointProcessUnlock(pid, args):
    """C signature:
        CUresult cuCheckpointProcessUnlock(int pid, CUcheckpointUnlockArgs *args)

    Symbol: cuCheckpointProcessUnlock

    Group: CUDA Checkpointing
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    result = _c.cuCheckpointProcessUnlock(
        _in.int32(pid, "pid"),
        _in.pointer(args, "args", _api.CUcheckpointUnlockArgs, 1, writable=True),
    )
    return _api.CUresult(result)


def cuProfilerInitialize(configFile, outputFile, outputMode):
    """C signature:
        CUresult cuProfilerInitialize(const char *configFile, const char *outputFile,
            CUoutput_mode outputMode)

    Symbol: cuProfilerInitialize

    Group: Profiler Control [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__PROFILER__DEPRECATED.html
    """
    result = _c.cuProfilerInitialize(
        _in.image(configFile, "configFile"),
        _in.image(outputFile, "outputFile"),
        _in.uint32(outputMode, "outputMode"),
    )
    return _api.CUresult(result)


def cuProfilerStart():
    """C signature:
        CUresult cuProfilerStart(void)

    Symbol: cuProfilerStart

    Group: Profiler Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__PROFILER.html
    """
    result = _c.cuProfilerStart()
    return _api.CUresult(result)


def cuProfilerStop():
    """C signature:
        CUresult cuProfilerStop(void)

    Symbol: cuProfilerStop

    Group: Profiler Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__PROFILER.html
    """
    result = _c.cuProfilerStop()
    return _api.CUresult(result)


def cuGraphicsGLRegisterBuffer(pCudaResource, buffer, Flags):
    """C signature:
        CUresult cuGraphicsGLRegisterBuffer(CUgraphicsResource *pCudaResource, GLuint
            buffer, unsigned int Flags)

    Symbol: cuGraphicsGLRegisterBuffer

    Group: OpenGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GL.html
    """
    result = _c.cuGraphicsGLRegisterBuffer(
        _in.pointer(pCudaResource, "pCudaResource", _handles.CUgraphicsResource, 1, writable=True),
        _in.uint32(buffer, "buffer"),
        _in.uint32(Flags, "Flags"),
    )
    return _api.CUresult(result)


def cuGraphicsGLRegisterImage(pCudaResource, image, target, Flags):
    """C signature:
        CUresult cuGraphicsGLRegisterImage(CUgraphicsResource *pCudaResource, GLuint image,
            GLenum target, unsigned int Flags)

    Symbol: cuGraphicsGLRegisterImage

    Group: OpenGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GL.html
    """
    result = _c.cuGraphicsGLRegisterImage(
        _in.pointer(pCudaResource, "pCudaResource", _handles.CUgraphicsResource, 1, writable=True),
        _in.uint32(image, "image"),
        _in.uint32(target, "target"),
        _in.uint32(Flags, "Flags"),
    )
    return _api.CUresult(result)


def cuGLGetDevices(pCudaDeviceCount, pCudaDevices, cudaDeviceCount, deviceList):
    """C signature:
        CUresult cuGLGetDevices(unsigned int *pCudaDeviceCount, CUdevice *pCudaDevices,
            unsigned int cudaDeviceCount, CUGLDeviceList deviceList)

    Symbol: cuGLGetDevices_v2

    Group: OpenGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GL.html
    """
    result = _c.cuGLGetDevices(
        _in.pointer(pCudaDeviceCount, "pCudaDeviceCount", ctypes.c_uint, 1, writable=True),
        _in.pointer(pCudaDevices, "pCudaDevices", ctypes.c_int, writable=True),
        _in.uint32(cudaDeviceCount, "cudaDeviceCount"),
        _in.uint32(deviceList, "deviceList"),
    )
    return _api.CUresult(result)


def cuGLCtxCreate(pCtx, Flags, device):
    """C signature:
        CUresult cuGLCtxCreate(CUcontext *pCtx, unsigned int Flags, CUdevice device)

    Symbol: cuGLCtxCreate_v2

    Group: OpenGL Interoperability [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GL__DEPRECATED.html
    """
    result = _c.cuGLCtxCreate(
        _in.pointer(pCtx, "pCtx", _handles.CUcontext, 1, writable=True),
        _in.uint32(Flags, "Flags"),
        _in.int32(device, "device"),
    )
    return _api.CUresult(result)


def cuGLInit():
    """C signature:
        CUresult cuGLInit(void)

    Symbol: cuGLInit

    Group: OpenGL Interoperability [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GL__DEPRECATED.html
    """
    result = _c.cuGLInit()
    return _api.CUresult(result)


def cuGLRegisterBufferObject(buffer):
    """C signature:
        CUresult cuGLRegisterBufferObject(GLuint buffer)

    Symbol: cuGLRegisterBufferObject

    Group: OpenGL Interoperability [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GL__DEPRECATED.html
    """
    result = _c.cuGLRegisterBufferObject(_in.uint32(buffer, "buffer"))
    return _api.CUresult(result)


def cuGLMapBufferObject(dptr, size, buffer):
    """C signature:
        CUresult cuGLMapBufferObject(CUdeviceptr *dptr, size_t *size, GLuint buffer)

    Symbol: cuGLMapBufferObject_v2 or, with per-thread default streams,
    cuGLMapBufferObject_v2_ptds

    Group: OpenGL Interoperability [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GL__DEPRECATED.html
    """
    result = _c.cuGLMapBufferObject(
        _in.pointer(dptr, "dptr", ctypes.c_uint64, 1, writable=True),
        _in.pointer(size, "size", ctypes.c_size_t, 1, writable=True),
        _in.uint32(buffer, "buffer"),
    )
    return _api.CUresult(result)


def cuGLUnmapBufferObject(buffer):
    """C signature:
        CUresult cuGLUnmapBufferObject(GLuint buffer)

    Symbol: cuGLUnmapBufferObject

    Group: OpenGL Interoperability [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GL__DEPRECATED.html
    """
    result = _c.cuGLUnmapBufferObject(_in.uint32(buffer, "buffer"))
    return _api.CUresult(result)


def cuGLUnregisterBufferObject(buffer):
    """C signature:
        CUresult cuGLUnregisterBufferObject(GLuint buffer)

    Symbol: cuGLUnregisterBufferObject

    Group: OpenGL Interoperability [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GL__DEPRECATED.html
    """
    result = _c.cuGLUnregisterBufferObject(_in.uint32(buffer, "buffer"))
    return _api.CUresult(result)


def cuGLSetBufferObjectMapFlags(buffer, Flags):
    """C signature:
        CUresult cuGLSetBufferObjectMapFlags(GLuint buffer, unsigned int Flags)

    Symbol: cuGLSetBufferObjectMapFlags

    Group: OpenGL Interoperability [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GL__DEPRECATED.html
    """
    result = _c.cuGLSetBufferObjectMapFlags(
        _in.uint32(buffer, "buffer"),
        _in.uint32(Flags, "Flags"),
    )
    return _api.CUresult(result)


def cuGLMapBufferObjectAsync(dptr, size, buffer, hStream):
    """C signature:
        CUresult cuGLMapBufferObjectAsync(CUdeviceptr *dptr, size_t *size, GLuint buffer,
            CUstream hStream)

    Symbol: cuGLMapBufferObjectAsync_v2 or, with per-thread default streams,
    cuGLMapBufferObjectAsync_v2_ptsz

    Group: OpenGL Interoperability [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GL__DEPRECATED.html
    """
    result = _c.cuGLMapBufferObjectAsync(
        _in.pointer(dptr, "dptr", ctypes.c_uint64, 1, writable=True),
        _in.pointer(size, "size", ctypes.c_size_t, 1, writable=True),
        _in.uint32(buffer, "buffer"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuGLUnmapBufferObjectAsync(buffer, hStream):
    """C signature:
        CUresult cuGLUnmapBufferObjectAsync(GLuint buffer, CUstream hStream)

    Symbol: cuGLUnmapBufferObjectAsync

    Group: OpenGL Interoperability [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__GL__DEPRECATED.html
    """
    result = _c.cuGLUnmapBufferObjectAsync(
        _in.uint32(buffer, "buffer"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    return _api.CUresult(result)


def cuGraphicsEGLRegisterImage(pCudaResource, image, flags):
    """C signature:
        CUresult cuGraphicsEGLRegisterImage(CUgraphicsResource *pCudaResource, EGLImageKHR
            image, unsigned int flags)

    Symbol: cuGraphicsEGLRegisterImage

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EGL.html
    """
    result = _c.cuGraphicsEGLRegisterImage(
        _in.pointer(pCudaResource, "pCudaResource", _handles.CUgraphicsResource, 1, writable=True),
        _in.anything(image, "image"),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuEGLStreamConsumerConnect(conn, stream):
    """C signature:
        CUresult cuEGLStreamConsumerConnect(CUeglStreamConnection *conn, EGLStreamKHR
            stream)

    Symbol: cuEGLStreamConsumerConnect

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EGL.html
    """
    result = _c.cuEGLStreamConsumerConnect(
        _in.pointer(conn, "conn", _handles.CUeglStreamConnection, 1, writable=True),
        _in.anything(stream, "stream"),
    )
    return _api.CUresult(result)


def cuEGLStreamConsumerConnectWithFlags(conn, stream, flags):
    """C signature:
        CUresult cuEGLStreamConsumerConnectWithFlags(CUeglStreamConnection *conn,
            EGLStreamKHR stream, unsigned int flags)

    Symbol: cuEGLStreamConsumerConnectWithFlags

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EGL.html
    """
    result = _c.cuEGLStreamConsumerConnectWithFlags(
        _in.pointer(conn, "conn", _handles.CUeglStreamConnection, 1, writable=True),
        _in.anything(stream, "stream"),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuEGLStreamConsumerDisconnect(conn):
    """C signature:
        CUresult cuEGLStreamConsumerDisconnect(CUeglStreamConnection *conn)

    Symbol: cuEGLStreamConsumerDisconnect

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EGL.html
    """
    result = _c.cuEGLStreamConsumerDisconnect(
        _in.pointer(conn, "conn", _handles.CUeglStreamConnection, 1, writable=True),
    )
    return _api.CUresult(result)


def cuEGLStreamConsumerAcquireFrame(conn, pCudaResource, pStream, timeout):
    """C signature:
        CUresult cuEGLStreamConsumerAcquireFrame(CUeglStreamConnection *conn,
            CUgraphicsResource *pCudaResource, CUstream *pStream, unsigned int timeout)

    Symbol: cuEGLStreamConsumerAcquireFrame

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EGL.html
    """
    result = _c.cuEGLStreamConsumerAcquireFrame(
        _in.pointer(conn, "conn", _handles.CUeglStreamConnection, 1, writable=True),
        _in.pointer(pCudaResource, "pCudaResource", _handles.CUgraphicsResource, 1, writable=True),
        _in.pointer(pStream, "pStream", _handles.CUstream, 1, writable=True),
        _in.uint32(timeout, "timeout"),
    )
    return _api.CUresult(result)


def cuEGLStreamConsumerReleaseFrame(conn, pCudaResource, pStream):
    """C signature:
        CUresult cuEGLStreamConsumerReleaseFrame(CUeglStreamConnection *conn,
            CUgraphicsResource pCudaResource, CUstream *pStream)

    Symbol: cuEGLStreamConsumerReleaseFrame

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EGL.html
    """
    result = _c.cuEGLStreamConsumerReleaseFrame(
        _in.pointer(conn, "conn", _handles.CUeglStreamConnection, 1, writable=True),
        _in.handle(pCudaResource, "pCudaResource", _handles.CUgraphicsResource),
        _in.pointer(pStream, "pStream", _handles.CUstream, 1, writable=True),
    )
    return _api.CUresult(result)


def cuEGLStreamProducerConnect(conn, stream, width, height):
    """C signature:
        CUresult cuEGLStreamProducerConnect(CUeglStreamConnection *conn, EGLStreamKHR
            stream, EGLint width, EGLint height)

    Symbol: cuEGLStreamProducerConnect

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EGL.html
    """
    result = _c.cuEGLStreamProducerConnect(
        _in.pointer(conn, "conn", _handles.CUeglStreamConnection, 1, writable=True),
        _in.anything(stream, "stream"),
        _in.int32(width, "width"),
        _in.int32(height, "height"),
    )
    return _api.CUresult(result)


def cuEGLStreamProducerDisconnect(conn):
    """C signature:
        CUresult cuEGLStreamProducerDisconnect(CUeglStreamConnection *conn)

    Symbol: cuEGLStreamProducerDisconnect

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EGL.html
    """
    result = _c.cuEGLStreamProducerDisconnect(
        _in.pointer(conn, "conn", _handles.CUeglStreamConnection, 1, writable=True),
    )
    return _api.CUresult(result)


def cuEGLStreamProducerPresentFrame(conn, eglframe, pStream):
    """C signature:
        CUresult cuEGLStreamProducerPresentFrame(CUeglStreamConnection *conn, CUeglFrame
            eglframe, CUstream *pStream)

    Symbol: cuEGLStreamProducerPresentFrame

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EGL.html
    """
    result = _c.cuEGLStreamProducerPresentFrame(
        _in.pointer(conn, "conn", _handles.CUeglStreamConnection, 1, writable=True),
        _composite.by_value(eglframe, "eglframe", _api.CUeglFrame),
        _in.pointer(pStream, "pStream", _handles.CUstream, 1, writable=True),
    )
    return _api.CUresult(result)


def cuEGLStreamProducerReturnFrame(conn, eglframe, pStream):
    """C signature:
        CUresult cuEGLStreamProducerReturnFrame(CUeglStreamConnection *conn, CUeglFrame
            *eglframe, CUstream *pStream)

    Symbol: cuEGLStreamProducerReturnFrame

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EGL.html
    """
    result = _c.cuEGLStreamProducerReturnFrame(
        _in.pointer(conn, "conn", _handles.CUeglStreamConnection, 1, writable=True),
        _in.pointer(eglframe, "eglframe", _api.CUeglFrame, 1, writable=True),
        _in.pointer(pStream, "pStream", _handles.CUstream, 1, writable=True),
    )
    return _api.CUresult(result)


def cuGraphicsResourceGetMappedEglFrame(eglFrame, resource, index, mipLevel):
    """C signature:
        CUresult cuGraphicsResourceGetMappedEglFrame(CUeglFrame *eglFrame,
            CUgraphicsResource resource, unsigned int index, unsigned int mipLevel)

    Symbol: cuGraphicsResourceGetMappedEglFrame

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EGL.html
    """
    result = _c.cuGraphicsResourceGetMappedEglFrame(
        _in.pointer(eglFrame, "eglFrame", _api.CUeglFrame, 1, writable=True),
        _in.handle(resource, "resource", _handles.CUgraphicsResource),
        _in.uint32(index, "index"),
        _in.uint32(mipLevel, "mipLevel"),
    )
    return _api.CUresult(result)


def cuEventCreateFromEGLSync(phEvent, eglSync, flags):
    """C signature:
        CUresult cuEventCreateFromEGLSync(CUevent *phEvent, EGLSyncKHR eglSync, unsigned int
            flags)

    Symbol: cuEventCreateFromEGLSync

    Group: EGL Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EGL.html
    """
    result = _c.cuEventCreateFromEGLSync(
        _in.pointer(phEvent, "phEvent", _handles.CUevent, 1, writable=True),
        _in.anything(eglSync, "eglSync"),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuVDPAUGetDevice(pDevice, vdpDevice, vdpGetProcAddress):
    """C signature:
        CUresult cuVDPAUGetDevice(CUdevice *pDevice, VdpDevice vdpDevice, VdpGetProcAddress
            *vdpGetProcAddress)

    Symbol: cuVDPAUGetDevice

    Group: VDPAU Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VDPAU.html
    """
    result = _c.cuVDPAUGetDevice(
        _in.pointer(pDevice, "pDevice", ctypes.c_int, 1, writable=True),
        _in.uint32(vdpDevice, "vdpDevice"),
        _composite.callback(vdpGetProcAddress, "vdpGetProcAddress", _callbacks.VdpGetProcAddress),
    )
    return _api.CUresult(result)


def cuVDPAUCtxCreate(pCtx, flags, device, vdpDevice, vdpGetProcAddress):
    """C signature:
        CUresult cuVDPAUCtxCreate(CUcontext *pCtx, unsigned int flags, CUdevice device,
            VdpDevice vdpDevice, VdpGetProcAddress *vdpGetProcAddress)

    Symbol: cuVDPAUCtxCreate_v2

    Group: VDPAU Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VDPAU.html
    """
    result = _c.cuVDPAUCtxCreate(
        _in.pointer(pCtx, "pCtx", _handles.CUcontext, 1, writable=True),
        _in.uint32(flags, "flags"),
        _in.int32(device, "device"),
        _in.uint32(vdpDevice, "vdpDevice"),
        _composite.callback(vdpGetProcAddress, "vdpGetProcAddress", _callbacks.VdpGetProcAddress),
    )
    return _api.CUresult(result)


def cuGraphicsVDPAURegisterVideoSurface(pCudaResource, vdpSurface, flags):
    """C signature:
        CUresult cuGraphicsVDPAURegisterVideoSurface(CUgraphicsResource *pCudaResource,
            VdpVideoSurface vdpSurface, unsigned int flags)

    Symbol: cuGraphicsVDPAURegisterVideoSurface

    Group: VDPAU Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VDPAU.html
    """
    result = _c.cuGraphicsVDPAURegisterVideoSurface(
        _in.pointer(pCudaResource, "pCudaResource", _handles.CUgraphicsResource, 1, writable=True),
        _in.uint32(vdpSurface, "vdpSurface"),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)


def cuGraphicsVDPAURegisterOutputSurface(pCudaResource, vdpSurface, flags):
    """C signature:
        CUresult cuGraphicsVDPAURegisterOutputSurface(CUgraphicsResource *pCudaResource,
            VdpOutputSurface vdpSurface, unsigned int flags)

    Symbol: cuGraphicsVDPAURegisterOutputSurface

    Group: VDPAU Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VDPAU.html
    """
    result = _c.cuGraphicsVDPAURegisterOutputSurface(
        _in.pointer(pCudaResource, "pCudaResource", _handles.CUgraphicsResource, 1, writable=True),
        _in.uint32(vdpSurface, "vdpSurface"),
        _in.uint32(flags, "flags"),
    )
    return _api.CUresult(result)
