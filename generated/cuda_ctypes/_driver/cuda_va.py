# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Virtual Memory Management."""

import ctypes

from .. import _handles
from .. import driver as _api
from .._support import inputs as _in
from .._support.lazy import composites as _composite
from .._support.lazy import tables as _table
from .._support.lazy import variants as _variants
from .._support.speedups import sped_up as _sped_up
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUdeviceptr),
    _table.count(ctypes.c_size_t),
    _table.number(ctypes.c_size_t),
    _table.memory(_in.unified, count=1),
    _table.number(ctypes.c_ulonglong),
))
def cuMemAddressReserve(size, alignment, addr, flags):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_OUT_OF_MEMORY,
            CUDA_ERROR_NOT_INITIALIZED, CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_PERMITTED,
            CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuMemAddressReserve(CUdeviceptr *ptr, size_t size, size_t alignment,
            CUdeviceptr addr, unsigned long long flags)

    Symbol: cuMemAddressReserve

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    size = _in.count(size, "size")
    ptr = ctypes.c_uint64()
    status = _c.cuMemAddressReserve(
        ctypes.byref(ptr),
        _in.uint64(size, "size"),
        _in.uint64(alignment, "alignment"),
        _in.unified(addr, "addr", size),
        _in.uint64(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cuMemAddressReserve")
    return _handles.CUdeviceptr(ptr.value)


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.unified, count=1),
    _table.count(ctypes.c_size_t),
))
def cuMemAddressFree(ptr, size):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_PERMITTED, CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuMemAddressFree(CUdeviceptr ptr, size_t size)

    Symbol: cuMemAddressFree

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    size = _in.count(size, "size")
    status = _c.cuMemAddressFree(_in.unified(ptr, "ptr", size), _in.uint64(size, "size"))
    if status:
        raise _library.error(status, "cuMemAddressFree")


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_ulonglong),
    _table.number(ctypes.c_size_t),
    _table.struct(_api.CUmemAllocationProp),
    _table.number(ctypes.c_ulonglong),
))
def cuMemCreate(size, prop, flags):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_OUT_OF_MEMORY,
            CUDA_ERROR_INVALID_DEVICE, CUDA_ERROR_NOT_INITIALIZED, CUDA_ERROR_DEINITIALIZED,
            CUDA_ERROR_NOT_PERMITTED, CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuMemCreate(CUmemGenericAllocationHandle *handle, size_t size, const
            CUmemAllocationProp *prop, unsigned long long flags)

    Symbol: cuMemCreate

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    handle = ctypes.c_ulonglong()
    status = _c.cuMemCreate(
        ctypes.byref(handle),
        _in.uint64(size, "size"),
        _composite.reference(prop, "prop", _api.CUmemAllocationProp),
        _in.uint64(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cuMemCreate")
    return handle.value


@_sped_up(lambda: _table.Call(_library, _table.number(ctypes.c_ulonglong)))
def cuMemRelease(handle):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_PERMITTED, CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuMemRelease(CUmemGenericAllocationHandle handle)

    Symbol: cuMemRelease

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    status = _c.cuMemRelease(_in.uint64(handle, "handle"))
    if status:
        raise _library.error(status, "cuMemRelease")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.unified, count=1),
    _table.count(ctypes.c_size_t),
    _table.number(ctypes.c_size_t),
    _table.number(ctypes.c_ulonglong),
    _table.number(ctypes.c_ulonglong),
))
def cuMemMap(ptr, size, offset, handle, flags):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_DEVICE,
            CUDA_ERROR_OUT_OF_MEMORY, CUDA_ERROR_NOT_INITIALIZED, CUDA_ERROR_DEINITIALIZED,
            CUDA_ERROR_NOT_PERMITTED, CUDA_ERROR_NOT_SUPPORTED, CUDA_ERROR_ILLEGAL_STATE

    C signature:
        CUresult cuMemMap(CUdeviceptr ptr, size_t size, size_t offset,
            CUmemGenericAllocationHandle handle, unsigned long long flags)

    Symbol: cuMemMap

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    size = _in.count(size, "size")
    status = _c.cuMemMap(
        _in.unified(ptr, "ptr", size),
        _in.uint64(size, "size"),
        _in.uint64(offset, "offset"),
        _in.uint64(handle, "handle"),
        _in.uint64(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cuMemMap")


def cuMemMapArrayAsync(mapInfoList, count, hStream):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_HANDLE

    C signature:
        CUresult cuMemMapArrayAsync(CUarrayMapInfo *mapInfoList, unsigned int count,
            CUstream hStream)

    Symbol: cuMemMapArrayAsync or, with per-thread default streams, cuMemMapArrayAsync_ptsz

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    count = _in.count(count, "count")
    status = _c.cuMemMapArrayAsync(
        _composite.array(mapInfoList, "mapInfoList", _api.CUarrayMapInfo, count),
        _in.uint32(count, "count"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cuMemMapArrayAsync")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.unified, count=1),
    _table.count(ctypes.c_size_t),
))
def cuMemUnmap(ptr, size):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_PERMITTED, CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuMemUnmap(CUdeviceptr ptr, size_t size)

    Symbol: cuMemUnmap

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    size = _in.count(size, "size")
    status = _c.cuMemUnmap(_in.unified(ptr, "ptr", size), _in.uint64(size, "size"))
    if status:
        raise _library.error(status, "cuMemUnmap")


def cuMemSetAccess(ptr, size, desc, count):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_DEVICE,
            CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuMemSetAccess(CUdeviceptr ptr, size_t size, const CUmemAccessDesc *desc,
            size_t count)

    Symbol: cuMemSetAccess

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    count = _in.count(count, "count")
    status = _c.cuMemSetAccess(
        _in.unified(ptr, "ptr"),
        _in.uint64(size, "size"),
        _composite.array(desc, "desc", _api.CUmemAccessDesc, count),
        _in.uint64(count, "count"),
    )
    if status:
        raise _library.error(status, "cuMemSetAccess")


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_ulonglong),
    _table.struct(_api.CUmemLocation),
    _table.memory(_in.unified),
))
def cuMemGetAccess(location, ptr):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_DEVICE,
            CUDA_ERROR_NOT_INITIALIZED, CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_PERMITTED,
            CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuMemGetAccess(unsigned long long *flags, const CUmemLocation *location,
            CUdeviceptr ptr)

    Symbol: cuMemGetAccess

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    flags = ctypes.c_ulonglong()
    status = _c.cuMemGetAccess(
        ctypes.byref(flags),
        _composite.reference(location, "location", _api.CUmemLocation),
        _in.unified(ptr, "ptr"),
    )
    if status:
        raise _library.error(status, "cuMemGetAccess")
    return flags.value


def _cuMemExportToShareableHandle_types():
    return {
        _api.CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR: ctypes.c_int,
        _api.CU_MEM_HANDLE_TYPE_WIN32: _handles.Address,
        _api.CU_MEM_HANDLE_TYPE_FABRIC: _api.CUmemFabricHandle,
    }


@_sped_up(lambda: _table.Call(
    _library,
    _table.variant(_cuMemExportToShareableHandle_types(), 2),
    _table.number(ctypes.c_ulonglong),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_ulonglong),
))
def cuMemExportToShareableHandle(handle, handleType, flags):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_PERMITTED, CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuMemExportToShareableHandle(void *shareableHandle,
            CUmemGenericAllocationHandle handle, CUmemAllocationHandleType handleType, unsigned
            long long flags)

    Symbol: cuMemExportToShareableHandle

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    shareableHandle = _variants.cell("cuMemExportToShareableHandle", _cuMemExportToShareableHandle_types, handleType, "handleType")
    status = _c.cuMemExportToShareableHandle(
        shareableHandle,
        _in.uint64(handle, "handle"),
        _in.uint32(handleType, "handleType"),
        _in.uint64(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cuMemExportToShareableHandle")
    return shareableHandle.get()


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_ulonglong),
    _table.memory(_in.readable),
    _table.number(ctypes.c_uint),
))
def cuMemImportFromShareableHandle(osHandle, shHandleType):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_PERMITTED, CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuMemImportFromShareableHandle(CUmemGenericAllocationHandle *handle, void
            *osHandle, CUmemAllocationHandleType shHandleType)

    Symbol: cuMemImportFromShareableHandle

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    handle = ctypes.c_ulonglong()
    status = _c.cuMemImportFromShareableHandle(
        ctypes.byref(handle),
        _in.anything(osHandle, "osHandle"),
        _in.uint32(shHandleType, "shHandleType"),
    )
    if status:
        raise _library.error(status, "cuMemImportFromShareableHandle")
    return handle.value


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_size_t),
    _table.struct(_api.CUmemAllocationProp),
    _table.number(ctypes.c_uint),
))
def cuMemGetAllocationGranularity(prop, option):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_PERMITTED, CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuMemGetAllocationGranularity(size_t *granularity, const
            CUmemAllocationProp *prop, CUmemAllocationGranularity_flags option)

    Symbol: cuMemGetAllocationGranularity

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    granularity = ctypes.c_size_t()
    status = _c.cuMemGetAllocationGranularity(
        ctypes.byref(granularity),
        _composite.reference(prop, "prop", _api.CUmemAllocationProp),
        _in.uint32(option, "option"),
    )
    if status:
        raise _library.error(status, "cuMemGetAllocationGranularity")
    return granularity.value


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.CUmemAllocationProp),
    _table.number(ctypes.c_ulonglong),
))
def cuMemGetAllocationPropertiesFromHandle(handle):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_PERMITTED, CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuMemGetAllocationPropertiesFromHandle(CUmemAllocationProp *prop,
            CUmemGenericAllocationHandle handle)

    Symbol: cuMemGetAllocationPropertiesFromHandle

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    prop = _api.CUmemAllocationProp()
    status = _c.cuMemGetAllocationPropertiesFromHandle(
        ctypes.byref(prop),
        _in.uint64(handle, "handle"),
    )
    if status:
        raise _library.error(status, "cuMemGetAllocationPropertiesFromHandle")
    return prop


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_ulonglong),
    _table.memory(_in.writable),
))
def cuMemRetainAllocationHandle(addr):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_PERMITTED, CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuMemRetainAllocationHandle(CUmemGenericAllocationHandle *handle, void
            *addr)

    Symbol: cuMemRetainAllocationHandle

    Group: Virtual Memory Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VA.html
    """
    handle = ctypes.c_ulonglong()
    status = _c.cuMemRetainAllocationHandle(ctypes.byref(handle), _in.writable(addr, "addr"))
    if status:
        raise _library.error(status, "cuMemRetainAllocationHandle")
    return handle.value
