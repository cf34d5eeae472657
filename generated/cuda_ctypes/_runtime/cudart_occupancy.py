# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Occupancy."""

import ctypes

from .. import runtime as _api
from .._support import inputs as _in
from .._support.lazy import composites as _composite
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_int),
    _table.memory(_in.readable),
    _table.number(ctypes.c_int),
    _table.number(ctypes.c_size_t),
))
def cudaOccupancyMaxActiveBlocksPerMultiprocessor(func, blockSize, dynamicSMemSize):
    """Raises:
        CudaError: cudaErrorInvalidDevice, cudaErrorInvalidDeviceFunction,
            cudaErrorInvalidValue, cudaErrorUnknown

    C signature:
        cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessor(int *numBlocks, const void
            *func, int blockSize, size_t dynamicSMemSize)

    Symbol: cudaOccupancyMaxActiveBlocksPerMultiprocessor

    Group: Occupancy
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OCCUPANCY.html
    """
    numBlocks = ctypes.c_int()
    status = _c.cudaOccupancyMaxActiveBlocksPerMultiprocessor(
        ctypes.byref(numBlocks),
        _in.anything(func, "func"),
        _in.int32(blockSize, "blockSize"),
        _in.uint64(dynamicSMemSize, "dynamicSMemSize"),
    )
    if status:
        raise _library.error(status, "cudaOccupancyMaxActiveBlocksPerMultiprocessor")
    return numBlocks.value


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_size_t),
    _table.memory(_in.readable),
    _table.number(ctypes.c_int),
    _table.number(ctypes.c_int),
))
def cudaOccupancyAvailableDynamicSMemPerBlock(func, numBlocks, blockSize):
    """Raises:
        CudaError: cudaErrorInvalidDevice, cudaErrorInvalidDeviceFunction,
            cudaErrorInvalidValue, cudaErrorUnknown

    C signature:
        cudaError_t cudaOccupancyAvailableDynamicSMemPerBlock(size_t *dynamicSmemSize, const
            void *func, int numBlocks, int blockSize)

    Symbol: cudaOccupancyAvailableDynamicSMemPerBlock

    Group: Occupancy
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OCCUPANCY.html
    """
    dynamicSmemSize = ctypes.c_size_t()
    status = _c.cudaOccupancyAvailableDynamicSMemPerBlock(
        ctypes.byref(dynamicSmemSize),
        _in.anything(func, "func"),
        _in.int32(numBlocks, "numBlocks"),
        _in.int32(blockSize, "blockSize"),
    )
    if status:
        raise _library.error(status, "cudaOccupancyAvailableDynamicSMemPerBlock")
    return dynamicSmemSize.value


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_int),
    _table.memory(_in.readable),
    _table.number(ctypes.c_int),
    _table.number(ctypes.c_size_t),
    _table.number(ctypes.c_uint),
))
def cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(func, blockSize, dynamicSMemSize, flags):
    """Raises:
        CudaError: cudaErrorInvalidDevice, cudaErrorInvalidDeviceFunction,
            cudaErrorInvalidValue, cudaErrorUnknown

    C signature:
        cudaError_t cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(int *numBlocks,
            const void *func, int blockSize, size_t dynamicSMemSize, unsigned int flags)

    Symbol: cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags

    Group: Occupancy
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OCCUPANCY.html
    """
    numBlocks = ctypes.c_int()
    status = _c.cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
        ctypes.byref(numBlocks),
        _in.anything(func, "func"),
        _in.int32(blockSize, "blockSize"),
        _in.uint64(dynamicSMemSize, "dynamicSMemSize"),
        _in.uint32(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags")
    return numBlocks.value


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_int),
    _table.memory(_in.readable),
    _table.struct(_api.cudaLaunchConfig_t),
))
def cudaOccupancyMaxPotentialClusterSize(func, launchConfig):
    """Raises:
        CudaError: cudaErrorInvalidDeviceFunction, cudaErrorInvalidValue, cudaErrorUnknown

    C signature:
        cudaError_t cudaOccupancyMaxPotentialClusterSize(int *clusterSize, const void *func,
            const cudaLaunchConfig_t *launchConfig)

    Symbol: cudaOccupancyMaxPotentialClusterSize

    Group: Occupancy
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OCCUPANCY.html
    """
    clusterSize = ctypes.c_int()
    status = _c.cudaOccupancyMaxPotentialClusterSize(
        ctypes.byref(clusterSize),
        _in.anything(func, "func"),
        _composite.reference(launchConfig, "launchConfig", _api.cudaLaunchConfig_t),
    )
    if status:
        raise _library.error(status, "cudaOccupancyMaxPotentialClusterSize")
    return clusterSize.value


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_int),
    _table.memory(_in.readable),
    _table.struct(_api.cudaLaunchConfig_t),
))
def cudaOccupancyMaxActiveClusters(func, launchConfig):
    """Raises:
        CudaError: cudaErrorInvalidDeviceFunction, cudaErrorInvalidValue,
            cudaErrorInvalidClusterSize, cudaErrorUnknown

    C signature:
        cudaError_t cudaOccupancyMaxActiveClusters(int *numClusters, const void *func, const
            cudaLaunchConfig_t *launchConfig)

    Symbol: cudaOccupancyMaxActiveClusters

    Group: Occupancy
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OCCUPANCY.html
    """
    numClusters = ctypes.c_int()
    status = _c.cudaOccupancyMaxActiveClusters(
        ctypes.byref(numClusters),
        _in.anything(func, "func"),
        _composite.reference(launchConfig, "launchConfig", _api.cudaLaunchConfig_t),
    )
    if status:
        raise _library.error(status, "cudaOccupancyMaxActiveClusters")
    return numClusters.value
