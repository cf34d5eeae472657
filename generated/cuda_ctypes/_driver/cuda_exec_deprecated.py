# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Execution Control [DEPRECATED]."""

import ctypes

from .. import _handles
from .._support import inputs as _in
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUfunction),
    _table.number(ctypes.c_int),
    _table.number(ctypes.c_int),
    _table.number(ctypes.c_int),
))
def cuFuncSetBlockShape(hfunc, x, y, z):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuFuncSetBlockShape(CUfunction hfunc, int x, int y, int z)

    Symbol: cuFuncSetBlockShape

    Group: Execution Control [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    status = _c.cuFuncSetBlockShape(
        _in.handle(hfunc, "hfunc", _handles.CUfunction),
        _in.int32(x, "x"),
        _in.int32(y, "y"),
        _in.int32(z, "z"),
    )
    if status:
        raise _library.error(status, "cuFuncSetBlockShape")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUfunction),
    _table.number(ctypes.c_uint),
))
def cuFuncSetSharedSize(hfunc, bytes):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuFuncSetSharedSize(CUfunction hfunc, unsigned int bytes)

    Symbol: cuFuncSetSharedSize

    Group: Execution Control [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    status = _c.cuFuncSetSharedSize(
        _in.handle(hfunc, "hfunc", _handles.CUfunction),
        _in.uint32(bytes, "bytes"),
    )
    if status:
        raise _library.error(status, "cuFuncSetSharedSize")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUfunction),
    _table.number(ctypes.c_uint),
))
def cuParamSetSize(hfunc, numbytes):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuParamSetSize(CUfunction hfunc, unsigned int numbytes)

    Symbol: cuParamSetSize

    Group: Execution Control [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    status = _c.cuParamSetSize(
        _in.handle(hfunc, "hfunc", _handles.CUfunction),
        _in.uint32(numbytes, "numbytes"),
    )
    if status:
        raise _library.error(status, "cuParamSetSize")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUfunction),
    _table.number(ctypes.c_int),
    _table.number(ctypes.c_uint),
))
def cuParamSeti(hfunc, offset, value):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuParamSeti(CUfunction hfunc, int offset, unsigned int value)

    Symbol: cuParamSeti

    Group: Execution Control [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    status = _c.cuParamSeti(
        _in.handle(hfunc, "hfunc", _handles.CUfunction),
        _in.int32(offset, "offset"),
        _in.uint32(value, "value"),
    )
    if status:
        raise _library.error(status, "cuParamSeti")


def cuParamSetf(hfunc, offset, value):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuParamSetf(CUfunction hfunc, int offset, float value)

    Symbol: cuParamSetf

    Group: Execution Control [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    status = _c.cuParamSetf(
        _in.handle(hfunc, "hfunc", _handles.CUfunction),
        _in.int32(offset, "offset"),
        _in.float32(value, "value"),
    )
    if status:
        raise _library.error(status, "cuParamSetf")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUfunction),
    _table.number(ctypes.c_int),
    _table.memory(_in.readable, count=3),
    _table.count(ctypes.c_uint),
))
def cuParamSetv(hfunc, offset, ptr, numbytes):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuParamSetv(CUfunction hfunc, int offset, void *ptr, unsigned int numbytes)

    Symbol: cuParamSetv

    Group: Execution Control [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    numbytes = _in.count(numbytes, "numbytes")
    status = _c.cuParamSetv(
        _in.handle(hfunc, "hfunc", _handles.CUfunction),
        _in.int32(offset, "offset"),
        _in.readable(ptr, "ptr", numbytes),
        _in.uint32(numbytes, "numbytes"),
    )
    if status:
        raise _library.error(status, "cuParamSetv")


@_sped_up(lambda: _table.Call(_library, _table.handle(_handles.CUfunction)))
def cuLaunch(f):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_LAUNCH_FAILED,
            CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES, CUDA_ERROR_LAUNCH_TIMEOUT,
            CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING, CUDA_ERROR_SHARED_OBJECT_INIT_FAILED

    C signature:
        CUresult cuLaunch(CUfunction f)

    Symbol: cuLaunch

    Group: Execution Control [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    status = _c.cuLaunch(_in.handle(f, "f", _handles.CUfunction))
    if status:
        raise _library.error(status, "cuLaunch")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUfunction),
    _table.number(ctypes.c_int),
    _table.number(ctypes.c_int),
))
def cuLaunchGrid(f, grid_width, grid_height):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_LAUNCH_FAILED,
            CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES, CUDA_ERROR_LAUNCH_TIMEOUT,
            CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING, CUDA_ERROR_SHARED_OBJECT_INIT_FAILED

    C signature:
        CUresult cuLaunchGrid(CUfunction f, int grid_width, int grid_height)

    Symbol: cuLaunchGrid

    Group: Execution Control [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    status = _c.cuLaunchGrid(
        _in.handle(f, "f", _handles.CUfunction),
        _in.int32(grid_width, "grid_width"),
        _in.int32(grid_height, "grid_height"),
    )
    if status:
        raise _library.error(status, "cuLaunchGrid")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUfunction),
    _table.number(ctypes.c_int),
    _table.number(ctypes.c_int),
    _table.handle(_handles.CUstream),
))
def cuLaunchGridAsync(f, grid_width, grid_height, hStream):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_INVALID_VALUE,
            CUDA_ERROR_LAUNCH_FAILED, CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES,
            CUDA_ERROR_LAUNCH_TIMEOUT, CUDA_ERROR_LAUNCH_INCOMPATIBLE_TEXTURING,
            CUDA_ERROR_SHARED_OBJECT_INIT_FAILED

    C signature:
        CUresult cuLaunchGridAsync(CUfunction f, int grid_width, int grid_height, CUstream
            hStream)

    Symbol: cuLaunchGridAsync

    Group: Execution Control [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    status = _c.cuLaunchGridAsync(
        _in.handle(f, "f", _handles.CUfunction),
        _in.int32(grid_width, "grid_width"),
        _in.int32(grid_height, "grid_height"),
        _in.handle(hStream, "hStream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cuLaunchGridAsync")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUfunction),
    _table.number(ctypes.c_int),
    _table.handle(_handles.CUtexref),
))
def cuParamSetTexRef(hfunc, texunit, hTexRef):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuParamSetTexRef(CUfunction hfunc, int texunit, CUtexref hTexRef)

    Symbol: cuParamSetTexRef

    Group: Execution Control [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    status = _c.cuParamSetTexRef(
        _in.handle(hfunc, "hfunc", _handles.CUfunction),
        _in.int32(texunit, "texunit"),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
    )
    if status:
        raise _library.error(status, "cuParamSetTexRef")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUfunction),
    _table.number(ctypes.c_uint),
))
def cuFuncSetSharedMemConfig(hfunc, config):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_DEINITIALIZED,
            CUDA_ERROR_NOT_INITIALIZED, CUDA_ERROR_INVALID_CONTEXT

    C signature:
        CUresult cuFuncSetSharedMemConfig(CUfunction hfunc, CUsharedconfig config)

    Symbol: cuFuncSetSharedMemConfig

    Group: Execution Control [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__EXEC__DEPRECATED.html
    """
    status = _c.cuFuncSetSharedMemConfig(
        _in.handle(hfunc, "hfunc", _handles.CUfunction),
        _in.uint32(config, "config"),
    )
    if status:
        raise _library.error(status, "cuFuncSetSharedMemConfig")
