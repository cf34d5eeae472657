# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Execution Control."""

import ctypes

from .. import _handles
from .. import runtime as _api
from .._support import inputs as _in
from .._support import text as _text
from .._support.lazy import composites as _composite
from .._support.lazy import launches as _launches
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import CALLBACKS as _callbacks
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


def cudaLaunchKernel(func, gridDim, blockDim, args, sharedMem, stream):
    """Raises:
        CudaError: cudaErrorInvalidDeviceFunction, cudaErrorInvalidConfiguration,
            cudaErrorLaunchFailure, cudaErrorLaunchTimeout, cudaErrorLaunchOutOfResources,
            cudaErrorSharedObjectInitFailed, cudaErrorInvalidPtx,
            cudaErrorUnsupportedPtxVersion, cudaErrorNoKernelImageForDevice,
            cudaErrorJitCompilerNotFound, cudaErrorJitCompilationDisabled

    C signature:
        cudaError_t cudaLaunchKernel(const void *func, dim3 gridDim, dim3 blockDim, void
            **args, size_t sharedMem, cudaStream_t stream)

    Symbol: cudaLaunchKernel or, with per-thread default streams, cudaLaunchKernel_ptsz

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXECUTION.html
    """
    args = _launches.arguments(args, "args", func, _library)
    status = _c.cudaLaunchKernel(
        _in.anything(func, "func"),
        _composite.by_value(gridDim, "gridDim", _api.dim3),
        _composite.by_value(blockDim, "blockDim", _api.dim3),
        args,
        _in.uint64(sharedMem, "sharedMem"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    if status:
        raise _launches.failure(_library.error(status, "cudaLaunchKernel"), args, func, _library)


@_sped_up(lambda: _table.Call(
    _library,
    _table.struct(_api.cudaLaunchConfig_t),
    _table.memory(_in.readable),
    _table.kernel_arguments(_library, 1),
    failure=lambda _error, /, args, func, **_: _launches.failure(_error, args, func, _library),
))
def cudaLaunchKernelExC(config, func, args):
    """Raises:
        CudaError: cudaErrorInvalidDeviceFunction, cudaErrorInvalidConfiguration,
            cudaErrorLaunchFailure, cudaErrorLaunchTimeout, cudaErrorLaunchOutOfResources,
            cudaErrorSharedObjectInitFailed, cudaErrorInvalidPtx,
            cudaErrorUnsupportedPtxVersion, cudaErrorNoKernelImageForDevice,
            cudaErrorJitCompilerNotFound, cudaErrorJitCompilationDisabled

    C signature:
        cudaError_t cudaLaunchKernelExC(const cudaLaunchConfig_t *config, const void *func,
            void **args)

    Symbol: cudaLaunchKernelExC or, with per-thread default streams, cudaLaunchKernelExC_ptsz

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXECUTION.html
    """
    args = _launches.arguments(args, "args", func, _library)
    status = _c.cudaLaunchKernelExC(
        _composite.reference(config, "config", _api.cudaLaunchConfig_t),
        _in.anything(func, "func"),
        args,
    )
    if status:
        raise _launches.failure(_library.error(status, "cudaLaunchKernelExC"), args, func, _library)


def cudaLaunchCooperativeKernel(func, gridDim, blockDim, args, sharedMem, stream):
    """Raises:
        CudaError: cudaErrorInvalidDeviceFunction, cudaErrorInvalidConfiguration,
            cudaErrorLaunchFailure, cudaErrorLaunchTimeout, cudaErrorLaunchOutOfResources,
            cudaErrorCooperativeLaunchTooLarge, cudaErrorSharedObjectInitFailed

    C signature:
        cudaError_t cudaLaunchCooperativeKernel(const void *func, dim3 gridDim, dim3
            blockDim, void **args, size_t sharedMem, cudaStream_t stream)

    Symbol: cudaLaunchCooperativeKernel or, with per-thread default streams,
    cudaLaunchCooperativeKernel_ptsz

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXECUTION.html
    """
    args = _launches.arguments(args, "args", func, _library)
    status = _c.cudaLaunchCooperativeKernel(
        _in.anything(func, "func"),
        _composite.by_value(gridDim, "gridDim", _api.dim3),
        _composite.by_value(blockDim, "blockDim", _api.dim3),
        args,
        _in.uint64(sharedMem, "sharedMem"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    if status:
        raise _launches.failure(
            _library.error(status, "cudaLaunchCooperativeKernel"),
            args,
            func,
            _library,
        )


@_sped_up(lambda: _table.Call(_library, _table.memory(_in.readable), _table.number(ctypes.c_uint)))
def cudaFuncSetCacheConfig(func, cacheConfig):
    """Raises:
        CudaError: cudaErrorInvalidDeviceFunction

    C signature:
        cudaError_t cudaFuncSetCacheConfig(const void *func, enum cudaFuncCache cacheConfig)

    Symbol: cudaFuncSetCacheConfig

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXECUTION.html
    """
    status = _c.cudaFuncSetCacheConfig(
        _in.anything(func, "func"),
        _in.uint32(cacheConfig, "cacheConfig"),
    )
    if status:
        raise _library.error(status, "cudaFuncSetCacheConfig")


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.cudaFuncAttributes),
    _table.memory(_in.readable),
))
def cudaFuncGetAttributes(func):
    """Raises:
        CudaError: cudaErrorInvalidDeviceFunction

    C signature:
        cudaError_t cudaFuncGetAttributes(struct cudaFuncAttributes *attr, const void *func)

    Symbol: cudaFuncGetAttributes

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXECUTION.html
    """
    attr = _api.cudaFuncAttributes()
    status = _c.cudaFuncGetAttributes(ctypes.byref(attr), _in.anything(func, "func"))
    if status:
        raise _library.error(status, "cudaFuncGetAttributes")
    return attr


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.readable),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_int),
))
def cudaFuncSetAttribute(func, attr, value):
    """Raises:
        CudaError: cudaErrorInvalidDeviceFunction, cudaErrorInvalidValue

    C signature:
        cudaError_t cudaFuncSetAttribute(const void *func, enum cudaFuncAttribute attr, int
            value)

    Symbol: cudaFuncSetAttribute

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXECUTION.html
    """
    status = _c.cudaFuncSetAttribute(
        _in.anything(func, "func"),
        _in.uint32(attr, "attr"),
        _in.int32(value, "value"),
    )
    if status:
        raise _library.error(status, "cudaFuncSetAttribute")


def cudaFuncGetName(func):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidDeviceFunction

    C signature:
        cudaError_t cudaFuncGetName(const char **name, const void *func)

    Symbol: cudaFuncGetName

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXECUTION.html
    """
    name = ctypes.c_char_p()
    status = _c.cudaFuncGetName(ctypes.byref(name), _in.anything(func, "func"))
    if status:
        raise _library.error(status, "cudaFuncGetName")
    return _text.decode(name.value)


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.readable),
    _table.number(ctypes.c_size_t),
    _table.out(ctypes.c_size_t),
    _table.out(ctypes.c_size_t),
))
def cudaFuncGetParamInfo(func, paramIndex):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE

    C signature:
        cudaError_t cudaFuncGetParamInfo(const void *func, size_t paramIndex, size_t
            *paramOffset, size_t *paramSize)

    Symbol: cudaFuncGetParamInfo

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXECUTION.html
    """
    paramOffset = ctypes.c_size_t()
    paramSize = ctypes.c_size_t()
    status = _c.cudaFuncGetParamInfo(
        _in.anything(func, "func"),
        _in.uint64(paramIndex, "paramIndex"),
        ctypes.byref(paramOffset),
        ctypes.byref(paramSize),
    )
    if status:
        raise _library.error(status, "cudaFuncGetParamInfo")
    return (paramOffset.value, paramSize.value)


def cudaLaunchHostFunc(stream, fn, userData):
    """Raises:
        CudaError: cudaErrorInvalidResourceHandle, cudaErrorInvalidValue,
            cudaErrorNotSupported

    C signature:
        cudaError_t cudaLaunchHostFunc(cudaStream_t stream, cudaHostFn_t fn, void *userData)

    Symbol: cudaLaunchHostFunc or, with per-thread default streams, cudaLaunchHostFunc_ptsz

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXECUTION.html
    """
    fn = _callbacks.cudaHostFn_t.once(fn, "fn", _in.handle(stream, "stream", _handles.CUstream), _library)
    status = _c.cudaLaunchHostFunc(
        _in.handle(stream, "stream", _handles.CUstream),
        fn,
        _in.anything(userData, "userData"),
    )
    if status:
        raise fn.refused(_library.error(status, "cudaLaunchHostFunc"))
    fn.accepted()
