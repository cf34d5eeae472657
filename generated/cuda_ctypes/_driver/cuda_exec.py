# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Execution Control."""

import ctypes

from .. import _handles
from .. import driver as _api
from .._support import inputs as _in
from .._support import text as _text
from .._support.lazy import composites as _composite
from .._support.lazy import kernel as _kernel
from .._support.lazy import launches as _launches
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import CALLBACKS as _callbacks
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_int),
    _table.number(ctypes.c_uint),
    _table.handle(_handles.CUfunction),
))
def cuFuncGetAttribute(attrib, hfunc):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_INVALID_VALUE,
            CUDA_ERROR_FUNCTION_NOT_LOADED

    C signature:
        CUresult cuFuncGetAttribute(int *pi, CUfunction_attribute attrib, CUfunction hfunc)

    Symbol: cuFuncGetAttribute

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    pi = ctypes.c_int()
    status = _c.cuFuncGetAttribute(
        ctypes.byref(pi),
        _in.uint32(attrib, "attrib"),
        _in.handle(hfunc, "hfunc", _handles.CUfunction),
    )
    if status:
        raise _library.error(status, "cuFuncGetAttribute")
    return pi.value


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUfunction),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_int),
))
def cuFuncSetAttribute(hfunc, attrib, value):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuFuncSetAttribute(CUfunction hfunc, CUfunction_attribute attrib, int
            value)

    Symbol: cuFuncSetAttribute

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    status = _c.cuFuncSetAttribute(
        _in.handle(hfunc, "hfunc", _handles.CUfunction),
        _in.uint32(attrib, "attrib"),
        _in.int32(value, "value"),
    )
    if status:
        raise _library.error(status, "cuFuncSetAttribute")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUfunction),
    _table.number(ctypes.c_uint),
))
def cuFuncSetCacheConfig(hfunc, config):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_DEINITIALIZED,
            CUDA_ERROR_NOT_INITIALIZED, CUDA_ERROR_INVALID_CONTEXT

    C signature:
        CUresult cuFuncSetCacheConfig(CUfunction hfunc, CUfunc_cache config)

    Symbol: cuFuncSetCacheConfig

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    status = _c.cuFuncSetCacheConfig(
        _in.handle(hfunc, "hfunc", _handles.CUfunction),
        _in.uint32(config, "config"),
    )
    if status:
        raise _library.error(status, "cuFuncSetCacheConfig")


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUmodule),
    _table.handle(_handles.CUfunction),
))
def cuFuncGetModule(hfunc):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_NOT_FOUND

    C signature:
        CUresult cuFuncGetModule(CUmodule *hmod, CUfunction hfunc)

    Symbol: cuFuncGetModule

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    hmod = _in.null(_handles.CUmodule)
    status = _c.cuFuncGetModule(ctypes.byref(hmod), _in.handle(hfunc, "hfunc", _handles.CUfunction))
    if status:
        raise _library.error(status, "cuFuncGetModule")
    return hmod


def cuFuncGetName(hfunc):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuFuncGetName(const char **name, CUfunction hfunc)

    Symbol: cuFuncGetName

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    name = ctypes.c_char_p()
    status = _c.cuFuncGetName(ctypes.byref(name), _in.handle(hfunc, "hfunc", _handles.CUfunction))
    if status:
        raise _library.error(status, "cuFuncGetName")
    return _text.decode(name.value)


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUfunction),
    _table.number(ctypes.c_size_t),
    _table.out(ctypes.c_size_t),
    _table.out(ctypes.c_size_t),
))
def cuFuncGetParamInfo(func, paramIndex):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuFuncGetParamInfo(CUfunction func, size_t paramIndex, size_t *paramOffset,
            size_t *paramSize)

    Symbol: cuFuncGetParamInfo

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    paramOffset = ctypes.c_size_t()
    paramSize = ctypes.c_size_t()
    status = _c.cuFuncGetParamInfo(
        _in.handle(func, "func", _handles.CUfunction),
        _in.uint64(paramIndex, "paramIndex"),
        ctypes.byref(paramOffset),
        ctypes.byref(paramSize),
    )
    if status:
        raise _library.error(status, "cuFuncGetParamInfo")
    return (paramOffset.value, paramSize.value)


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.CUfunctionLoadingState),
    _table.handle(_handles.CUfunction),
))
def cuFuncIsLoaded(function):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuFuncIsLoaded(CUfunctionLoadingState *state, CUfunction function)

    Symbol: cuFuncIsLoaded

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    state = ctypes.c_uint()
    status = _c.cuFuncIsLoaded(
        ctypes.byref(state),
        _in.handle(function, "function", _handles.CUfunction),
    )
    if status:
        raise _library.error(status, "cuFuncIsLoaded")
    return _api.CUfunctionLoadingState(state.value)


@_sped_up(lambda: _table.Call(_library, _table.handle(_handles.CUfunction)))
def cuFuncLoad(function):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuFuncLoad(CUfunction function)

    Symbol: cuFuncLoad

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    status = _c.cuFuncLoad(_in.handle(function, "function", _handles.CUfunction))
    if status:
        raise _library.error(status, "cuFuncLoad")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUfunction, _handles.CUkernel),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_uint),
    _table.handle(_handles.CUstream),
    _table.kernel_arguments(_library, 0),
    _table.pointer(),
    failure=lambda _error, /, kernelParams, f, extra, **_: _launches.failure(_error, kernelParams, f, _library, extra),
))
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
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_INVALID_IMAGE,
            CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_LAUNCH_FAILED,
            CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES, CUDA_ERROR_LAUNCH_TIMEOUT,
            CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING, CUDA_ERROR_SHARED_OBJECT_INIT_FAILED,
            CUDA_ERROR_NOT_FOUND

    C signature:
        CUresult cuLaunchKernel(CUfunction f, unsigned int gridDimX, unsigned int gridDimY,
            unsigned int gridDimZ, unsigned int blockDimX, unsigned int blockDimY, unsigned int
            blockDimZ, unsigned int sharedMemBytes, CUstream hStream, void **kernelParams, void
            **extra)

    Symbol: cuLaunchKernel or, with per-thread default streams, cuLaunchKernel_ptsz

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    if not (
        int
        is type(gridDimX)
        is type(gridDimY)
        is type(gridDimZ)
        is type(blockDimX)
        is type(blockDimY)
        is type(blockDimZ)
        is type(sharedMemBytes)
        and not (gridDimX | gridDimY | gridDimZ | blockDimX | blockDimY | blockDimZ | sharedMemBytes) >> 32
    ):
        gridDimX = _in.uint32(gridDimX, "gridDimX")
        gridDimY = _in.uint32(gridDimY, "gridDimY")
        gridDimZ = _in.uint32(gridDimZ, "gridDimZ")
        blockDimX = _in.uint32(blockDimX, "blockDimX")
        blockDimY = _in.uint32(blockDimY, "blockDimY")
        blockDimZ = _in.uint32(blockDimZ, "blockDimZ")
        sharedMemBytes = _in.uint32(sharedMemBytes, "sharedMemBytes")
    kernelParams = _launches.arguments(kernelParams, "kernelParams", f, _library)
    status = _c.cuLaunchKernel(
        _in.handle(f, "f", _handles.CUfunction, _handles.CUkernel),
        gridDimX,
        gridDimY,
        gridDimZ,
        blockDimX,
        blockDimY,
        blockDimZ,
        sharedMemBytes,
        _in.handle(hStream, "hStream", _handles.CUstream),
        kernelParams,
        _kernel.extra(extra, "extra"),
    )
    if status:
        raise _launches.failure(
            _library.error(status, "cuLaunchKernel"),
            kernelParams,
            f,
            _library,
            extra,
        )


@_sped_up(lambda: _table.Call(
    _library,
    _table.struct(_api.CUlaunchConfig),
    _table.handle(_handles.CUfunction, _handles.CUkernel),
    _table.kernel_arguments(_library, 1),
    _table.pointer(),
    failure=lambda _error, /, kernelParams, f, extra, **_: _launches.failure(_error, kernelParams, f, _library, extra),
))
def cuLaunchKernelEx(config, f, kernelParams, extra):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_INVALID_IMAGE,
            CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_LAUNCH_FAILED,
            CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES, CUDA_ERROR_LAUNCH_TIMEOUT,
            CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING, CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE,
            CUDA_ERROR_SHARED_OBJECT_INIT_FAILED, CUDA_ERROR_NOT_FOUND

    C signature:
        CUresult cuLaunchKernelEx(const CUlaunchConfig *config, CUfunction f, void
            **kernelParams, void **extra)

    Symbol: cuLaunchKernelEx or, with per-thread default streams, cuLaunchKernelEx_ptsz

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    kernelParams = _launches.arguments(kernelParams, "kernelParams", f, _library)
    status = _c.cuLaunchKernelEx(
        _composite.reference(config, "config", _api.CUlaunchConfig),
        _in.handle(f, "f", _handles.CUfunction, _handles.CUkernel),
        kernelParams,
        _kernel.extra(extra, "extra"),
    )
    if status:
        raise _launches.failure(
            _library.error(status, "cuLaunchKernelEx"),
            kernelParams,
            f,
            _library,
            extra,
        )


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUfunction, _handles.CUkernel),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_uint),
    _table.handle(_handles.CUstream),
    _table.kernel_arguments(_library, 0),
    failure=lambda _error, /, kernelParams, f, **_: _launches.failure(_error, kernelParams, f, _library),
))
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
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_INVALID_IMAGE,
            CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_LAUNCH_FAILED,
            CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES, CUDA_ERROR_LAUNCH_TIMEOUT,
            CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING, CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE,
            CUDA_ERROR_SHARED_OBJECT_INIT_FAILED, CUDA_ERROR_NOT_FOUND

    C signature:
        CUresult cuLaunchCooperativeKernel(CUfunction f, unsigned int gridDimX, unsigned int
            gridDimY, unsigned int gridDimZ, unsigned int blockDimX, unsigned int blockDimY,
            unsigned int blockDimZ, unsigned int sharedMemBytes, CUstream hStream, void
            **kernelParams)

    Symbol: cuLaunchCooperativeKernel or, with per-thread default streams,
    cuLaunchCooperativeKernel_ptsz

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    if not (
        int
        is type(gridDimX)
        is type(gridDimY)
        is type(gridDimZ)
        is type(blockDimX)
        is type(blockDimY)
        is type(blockDimZ)
        is type(sharedMemBytes)
        and not (gridDimX | gridDimY | gridDimZ | blockDimX | blockDimY | blockDimZ | sharedMemBytes) >> 32
    ):
        gridDimX = _in.uint32(gridDimX, "gridDimX")
        gridDimY = _in.uint32(gridDimY, "gridDimY")
        gridDimZ = _in.uint32(gridDimZ, "gridDimZ")
        blockDimX = _in.uint32(blockDimX, "blockDimX")
        blockDimY = _in.uint32(blockDimY, "blockDimY")
        blockDimZ = _in.uint32(blockDimZ, "blockDimZ")
        sharedMemBytes = _in.uint32(sharedMemBytes, "sharedMemBytes")
    kernelParams = _launches.arguments(kernelParams, "kernelParams", f, _library)
    status = _c.cuLaunchCooperativeKernel(
        _in.handle(f, "f", _handles.CUfunction, _handles.CUkernel),
        gridDimX,
        gridDimY,
        gridDimZ,
        blockDimX,
        blockDimY,
        blockDimZ,
        sharedMemBytes,
        _in.handle(hStream, "hStream", _handles.CUstream),
        kernelParams,
    )
    if status:
        raise _launches.failure(
            _library.error(status, "cuLaunchCooperativeKernel"),
            kernelParams,
            f,
            _library,
        )


def cuLaunchCooperativeKernelMultiDevice(launchParamsList, numDevices, flags):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_INVALID_IMAGE,
            CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_LAUNCH_FAILED,
            CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES, CUDA_ERROR_LAUNCH_TIMEOUT,
            CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING, CUDA_ERROR_COOPERATIVE_LAUNCH_TOO_LARGE,
            CUDA_ERROR_SHARED_OBJECT_INIT_FAILED

    C signature:
        CUresult cuLaunchCooperativeKernelMultiDevice(CUDA_LAUNCH_PARAMS *launchParamsList,
            unsigned int numDevices, unsigned int flags)

    Symbol: cuLaunchCooperativeKernelMultiDevice

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    numDevices = _in.count(numDevices, "numDevices")
    launchParamsList = _composite.array(launchParamsList, "launchParamsList", _api.CUDA_LAUNCH_PARAMS, numDevices)
    status = _c.cuLaunchCooperativeKernelMultiDevice(
        launchParamsList,
        _in.uint32(numDevices, "numDevices"),
        _in.uint32(flags, "flags"),
    )
    if status:
        raise _launches.struct_failure(
            _library.error(status, "cuLaunchCooperativeKernelMultiDevice"),
            launchParamsList,
        )


def cuLaunchHostFunc(hStream, fn, userData):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuLaunchHostFunc(CUstream hStream, CUhostFn fn, void *userData)

    Symbol: cuLaunchHostFunc or, with per-thread default streams, cuLaunchHostFunc_ptsz

    Group: Execution Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC.html
    """
    fn = _callbacks.CUhostFn.once(fn, "fn", _in.handle(hStream, "hStream", _handles.CUstream), _library)
    status = _c.cuLaunchHostFunc(
        _in.handle(hStream, "hStream", _handles.CUstream),
        fn,
        _in.anything(userData, "userData"),
    )
    if status:
        raise fn.refused(_library.error(status, "cuLaunchHostFunc"))
    fn.accepted()
