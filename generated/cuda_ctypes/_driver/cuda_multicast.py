# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Multicast Object Management."""

import ctypes

from .. import driver as _api
from .._support import inputs as _in
from .._support.lazy import composites as _composite
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_ulonglong),
    _table.struct(_api.CUmulticastObjectProp),
))
def cuMulticastCreate(prop):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_OUT_OF_MEMORY,
            CUDA_ERROR_INVALID_DEVICE, CUDA_ERROR_NOT_INITIALIZED, CUDA_ERROR_DEINITIALIZED,
            CUDA_ERROR_NOT_PERMITTED, CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuMulticastCreate(CUmemGenericAllocationHandle *mcHandle, const
            CUmulticastObjectProp *prop)

    Symbol: cuMulticastCreate

    Group: Multicast Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MULTICAST.html
    """
    mcHandle = ctypes.c_ulonglong()
    status = _c.cuMulticastCreate(
        ctypes.byref(mcHandle),
        _composite.reference(prop, "prop", _api.CUmulticastObjectProp),
    )
    if status:
        raise _library.error(status, "cuMulticastCreate")
    return mcHandle.value


@_sped_up(lambda: _table.Call(
    _library,
    _table.number(ctypes.c_ulonglong),
    _table.number(ctypes.c_int),
))
def cuMulticastAddDevice(mcHandle, dev):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_OUT_OF_MEMORY,
            CUDA_ERROR_INVALID_DEVICE, CUDA_ERROR_NOT_INITIALIZED, CUDA_ERROR_DEINITIALIZED,
            CUDA_ERROR_NOT_PERMITTED, CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuMulticastAddDevice(CUmemGenericAllocationHandle mcHandle, CUdevice dev)

    Symbol: cuMulticastAddDevice

    Group: Multicast Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MULTICAST.html
    """
    status = _c.cuMulticastAddDevice(_in.uint64(mcHandle, "mcHandle"), _in.int32(dev, "dev"))
    if status:
        raise _library.error(status, "cuMulticastAddDevice")


@_sped_up(lambda: _table.Call(
    _library,
    _table.number(ctypes.c_ulonglong),
    _table.number(ctypes.c_size_t),
    _table.number(ctypes.c_ulonglong),
    _table.number(ctypes.c_size_t),
    _table.number(ctypes.c_size_t),
    _table.number(ctypes.c_ulonglong),
))
def cuMulticastBindMem(mcHandle, mcOffset, memHandle, memOffset, size, flags):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_DEVICE,
            CUDA_ERROR_NOT_INITIALIZED, CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_PERMITTED,
            CUDA_ERROR_NOT_SUPPORTED, CUDA_ERROR_OUT_OF_MEMORY, CUDA_ERROR_SYSTEM_NOT_READY,
            CUDA_ERROR_ILLEGAL_STATE

    C signature:
        CUresult cuMulticastBindMem(CUmemGenericAllocationHandle mcHandle, size_t mcOffset,
            CUmemGenericAllocationHandle memHandle, size_t memOffset, size_t size, unsigned long
            long flags)

    Symbol: cuMulticastBindMem

    Group: Multicast Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MULTICAST.html
    """
    status = _c.cuMulticastBindMem(
        _in.uint64(mcHandle, "mcHandle"),
        _in.uint64(mcOffset, "mcOffset"),
        _in.uint64(memHandle, "memHandle"),
        _in.uint64(memOffset, "memOffset"),
        _in.uint64(size, "size"),
        _in.uint64(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cuMulticastBindMem")


@_sped_up(lambda: _table.Call(
    _library,
    _table.number(ctypes.c_ulonglong),
    _table.number(ctypes.c_size_t),
    _table.memory(_in.unified, count=3),
    _table.count(ctypes.c_size_t),
    _table.number(ctypes.c_ulonglong),
))
def cuMulticastBindAddr(mcHandle, mcOffset, memptr, size, flags):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_DEVICE,
            CUDA_ERROR_NOT_INITIALIZED, CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_PERMITTED,
            CUDA_ERROR_NOT_SUPPORTED, CUDA_ERROR_OUT_OF_MEMORY, CUDA_ERROR_SYSTEM_NOT_READY,
            CUDA_ERROR_ILLEGAL_STATE

    C signature:
        CUresult cuMulticastBindAddr(CUmemGenericAllocationHandle mcHandle, size_t mcOffset,
            CUdeviceptr memptr, size_t size, unsigned long long flags)

    Symbol: cuMulticastBindAddr

    Group: Multicast Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MULTICAST.html
    """
    size = _in.count(size, "size")
    status = _c.cuMulticastBindAddr(
        _in.uint64(mcHandle, "mcHandle"),
        _in.uint64(mcOffset, "mcOffset"),
        _in.unified(memptr, "memptr", size),
        _in.uint64(size, "size"),
        _in.uint64(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cuMulticastBindAddr")


@_sped_up(lambda: _table.Call(
    _library,
    _table.number(ctypes.c_ulonglong),
    _table.number(ctypes.c_int),
    _table.number(ctypes.c_size_t),
    _table.number(ctypes.c_size_t),
))
def cuMulticastUnbind(mcHandle, dev, mcOffset, size):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_DEVICE,
            CUDA_ERROR_NOT_INITIALIZED, CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_PERMITTED,
            CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuMulticastUnbind(CUmemGenericAllocationHandle mcHandle, CUdevice dev,
            size_t mcOffset, size_t size)

    Symbol: cuMulticastUnbind

    Group: Multicast Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MULTICAST.html
    """
    status = _c.cuMulticastUnbind(
        _in.uint64(mcHandle, "mcHandle"),
        _in.int32(dev, "dev"),
        _in.uint64(mcOffset, "mcOffset"),
        _in.uint64(size, "size"),
    )
    if status:
        raise _library.error(status, "cuMulticastUnbind")


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_size_t),
    _table.struct(_api.CUmulticastObjectProp),
    _table.number(ctypes.c_uint),
))
def cuMulticastGetGranularity(prop, option):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_PERMITTED, CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuMulticastGetGranularity(size_t *granularity, const CUmulticastObjectProp
            *prop, CUmulticastGranularity_flags option)

    Symbol: cuMulticastGetGranularity

    Group: Multicast Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__MULTICAST.html
    """
    granularity = ctypes.c_size_t()
    status = _c.cuMulticastGetGranularity(
        ctypes.byref(granularity),
        _composite.reference(prop, "prop", _api.CUmulticastObjectProp),
        _in.uint32(option, "option"),
    )
    if status:
        raise _library.error(status, "cuMulticastGetGranularity")
    return granularity.value
