# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Device Management."""

import ctypes

from .. import _handles
from .. import driver as _api
from .._support import inputs as _in
from .._support import text as _text
from .._support.lazy import composites as _composite
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(_library, _table.out(ctypes.c_int), _table.number(ctypes.c_int)))
def cuDeviceGet(ordinal):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_DEVICE

    C signature:
        CUresult cuDeviceGet(CUdevice *device, int ordinal)

    Symbol: cuDeviceGet

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    device = ctypes.c_int()
    status = _c.cuDeviceGet(ctypes.byref(device), _in.int32(ordinal, "ordinal"))
    if status:
        raise _library.error(status, "cuDeviceGet")
    return device.value


@_sped_up(lambda: _table.Call(_library, _table.out(ctypes.c_int)))
def cuDeviceGetCount():
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuDeviceGetCount(int *count)

    Symbol: cuDeviceGetCount

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    count = ctypes.c_int()
    status = _c.cuDeviceGetCount(ctypes.byref(count))
    if status:
        raise _library.error(status, "cuDeviceGetCount")
    return count.value


def cuDeviceGetName(len, dev):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_DEVICE

    C signature:
        CUresult cuDeviceGetName(char *name, int len, CUdevice dev)

    Symbol: cuDeviceGetName

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    len = _in.capacity(len, "len")
    name = ctypes.create_string_buffer(len + 1)
    status = _c.cuDeviceGetName(name, _in.int32(len, "len"), _in.int32(dev, "dev"))
    if status:
        raise _library.error(status, "cuDeviceGetName")
    return _text.decode(name.value)


@_sped_up(lambda: _table.Call(_library, _table.out(_api.CUuuid), _table.number(ctypes.c_int)))
def cuDeviceGetUuid(dev):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_DEVICE

    C signature:
        CUresult cuDeviceGetUuid(CUuuid *uuid, CUdevice dev)

    Symbol: cuDeviceGetUuid_v2

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    uuid = _api.CUuuid()
    status = _c.cuDeviceGetUuid(ctypes.byref(uuid), _in.int32(dev, "dev"))
    if status:
        raise _library.error(status, "cuDeviceGetUuid")
    return uuid


def cuDeviceGetLuid(dev):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_DEVICE

    C signature:
        CUresult cuDeviceGetLuid(char *luid, unsigned int *deviceNodeMask, CUdevice dev)

    Symbol: cuDeviceGetLuid

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    luid = ctypes.create_string_buffer(8)
    deviceNodeMask = ctypes.c_uint()
    status = _c.cuDeviceGetLuid(luid, ctypes.byref(deviceNodeMask), _in.int32(dev, "dev"))
    if status:
        raise _library.error(status, "cuDeviceGetLuid")
    return (luid.raw, deviceNodeMask.value)


@_sped_up(lambda: _table.Call(_library, _table.out(ctypes.c_size_t), _table.number(ctypes.c_int)))
def cuDeviceTotalMem(dev):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_DEVICE

    C signature:
        CUresult cuDeviceTotalMem(size_t *bytes, CUdevice dev)

    Symbol: cuDeviceTotalMem_v2

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    bytes = ctypes.c_size_t()
    status = _c.cuDeviceTotalMem(ctypes.byref(bytes), _in.int32(dev, "dev"))
    if status:
        raise _library.error(status, "cuDeviceTotalMem")
    return bytes.value


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_size_t),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_int),
))
def cuDeviceGetTexture1DLinearMaxWidth(format, numChannels, dev):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_DEVICE

    C signature:
        CUresult cuDeviceGetTexture1DLinearMaxWidth(size_t *maxWidthInElements,
            CUarray_format format, unsigned int numChannels, CUdevice dev)

    Symbol: cuDeviceGetTexture1DLinearMaxWidth

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    maxWidthInElements = ctypes.c_size_t()
    status = _c.cuDeviceGetTexture1DLinearMaxWidth(
        ctypes.byref(maxWidthInElements),
        _in.uint32(format, "format"),
        _in.uint32(numChannels, "numChannels"),
        _in.int32(dev, "dev"),
    )
    if status:
        raise _library.error(status, "cuDeviceGetTexture1DLinearMaxWidth")
    return maxWidthInElements.value


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_int),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_int),
))
def cuDeviceGetAttribute(attrib, dev):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_DEVICE

    C signature:
        CUresult cuDeviceGetAttribute(int *pi, CUdevice_attribute attrib, CUdevice dev)

    Symbol: cuDeviceGetAttribute

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    pi = ctypes.c_int()
    status = _c.cuDeviceGetAttribute(
        ctypes.byref(pi),
        _in.uint32(attrib, "attrib"),
        _in.int32(dev, "dev"),
    )
    if status:
        raise _library.error(status, "cuDeviceGetAttribute")
    return pi.value


def cuDeviceGetHostAtomicCapabilities(operations, count, dev):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_DEVICE, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuDeviceGetHostAtomicCapabilities(unsigned int *capabilities, const
            CUatomicOperation *operations, unsigned int count, CUdevice dev)

    Symbol: cuDeviceGetHostAtomicCapabilities

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    count = _in.capacity(count, "count")
    capabilities = _composite.room(ctypes.c_uint, count)
    status = _c.cuDeviceGetHostAtomicCapabilities(
        capabilities,
        _composite.array(operations, "operations", _api.CUatomicOperation, count),
        _in.uint32(count, "count"),
        _in.int32(dev, "dev"),
    )
    if status:
        raise _library.error(status, "cuDeviceGetHostAtomicCapabilities")
    return _composite.filled(capabilities)


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.writable),
    _table.number(ctypes.c_int),
    _table.number(ctypes.c_int),
))
def cuDeviceGetNvSciSyncAttributes(nvSciSyncAttrList, dev, flags):
    """C signature:
        CUresult cuDeviceGetNvSciSyncAttributes(void *nvSciSyncAttrList, CUdevice dev, int
            flags)

    Symbol: cuDeviceGetNvSciSyncAttributes

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    status = _c.cuDeviceGetNvSciSyncAttributes(
        _in.writable(nvSciSyncAttrList, "nvSciSyncAttrList"),
        _in.int32(dev, "dev"),
        _in.int32(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cuDeviceGetNvSciSyncAttributes")


@_sped_up(lambda: _table.Call(
    _library,
    _table.number(ctypes.c_int),
    _table.handle(_handles.CUmemoryPool),
))
def cuDeviceSetMemPool(dev, pool):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuDeviceSetMemPool(CUdevice dev, CUmemoryPool pool)

    Symbol: cuDeviceSetMemPool

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    status = _c.cuDeviceSetMemPool(
        _in.int32(dev, "dev"),
        _in.handle(pool, "pool", _handles.CUmemoryPool),
    )
    if status:
        raise _library.error(status, "cuDeviceSetMemPool")


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUmemoryPool),
    _table.number(ctypes.c_int),
))
def cuDeviceGetMemPool(dev):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuDeviceGetMemPool(CUmemoryPool *pool, CUdevice dev)

    Symbol: cuDeviceGetMemPool

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    pool = _in.null(_handles.CUmemoryPool)
    status = _c.cuDeviceGetMemPool(ctypes.byref(pool), _in.int32(dev, "dev"))
    if status:
        raise _library.error(status, "cuDeviceGetMemPool")
    return pool


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUmemoryPool),
    _table.number(ctypes.c_int),
))
def cuDeviceGetDefaultMemPool(dev):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_DEVICE, CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuDeviceGetDefaultMemPool(CUmemoryPool *pool_out, CUdevice dev)

    Symbol: cuDeviceGetDefaultMemPool

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    pool_out = _in.null(_handles.CUmemoryPool)
    status = _c.cuDeviceGetDefaultMemPool(ctypes.byref(pool_out), _in.int32(dev, "dev"))
    if status:
        raise _library.error(status, "cuDeviceGetDefaultMemPool")
    return pool_out


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_int),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_int),
))
def cuDeviceGetExecAffinitySupport(type, dev):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_DEVICE

    C signature:
        CUresult cuDeviceGetExecAffinitySupport(int *pi, CUexecAffinityType type, CUdevice
            dev)

    Symbol: cuDeviceGetExecAffinitySupport

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    pi = ctypes.c_int()
    status = _c.cuDeviceGetExecAffinitySupport(
        ctypes.byref(pi),
        _in.uint32(type, "type"),
        _in.int32(dev, "dev"),
    )
    if status:
        raise _library.error(status, "cuDeviceGetExecAffinitySupport")
    return pi.value


@_sped_up(lambda: _table.Call(_library, _table.number(ctypes.c_uint), _table.number(ctypes.c_uint)))
def cuFlushGPUDirectRDMAWrites(target, scope):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuFlushGPUDirectRDMAWrites(CUflushGPUDirectRDMAWritesTarget target,
            CUflushGPUDirectRDMAWritesScope scope)

    Symbol: cuFlushGPUDirectRDMAWrites

    Group: Device Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__DEVICE.html
    """
    status = _c.cuFlushGPUDirectRDMAWrites(_in.uint32(target, "target"), _in.uint32(scope, "scope"))
    if status:
        raise _library.error(status, "cuFlushGPUDirectRDMAWrites")
