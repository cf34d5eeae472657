# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Surface Object Management."""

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
    _table.struct(_api.CUDA_RESOURCE_DESC),
))
def cuSurfObjectCreate(pResDesc):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuSurfObjectCreate(CUsurfObject *pSurfObject, const CUDA_RESOURCE_DESC
            *pResDesc)

    Symbol: cuSurfObjectCreate

    Group: Surface Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__SURFOBJECT.html
    """
    pSurfObject = ctypes.c_ulonglong()
    status = _c.cuSurfObjectCreate(
        ctypes.byref(pSurfObject),
        _composite.reference(pResDesc, "pResDesc", _api.CUDA_RESOURCE_DESC),
    )
    if status:
        raise _library.error(status, "cuSurfObjectCreate")
    return pSurfObject.value


@_sped_up(lambda: _table.Call(_library, _table.number(ctypes.c_ulonglong)))
def cuSurfObjectDestroy(surfObject):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuSurfObjectDestroy(CUsurfObject surfObject)

    Symbol: cuSurfObjectDestroy

    Group: Surface Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__SURFOBJECT.html
    """
    status = _c.cuSurfObjectDestroy(_in.uint64(surfObject, "surfObject"))
    if status:
        raise _library.error(status, "cuSurfObjectDestroy")


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.CUDA_RESOURCE_DESC),
    _table.number(ctypes.c_ulonglong),
))
def cuSurfObjectGetResourceDesc(surfObject):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuSurfObjectGetResourceDesc(CUDA_RESOURCE_DESC *pResDesc, CUsurfObject
            surfObject)

    Symbol: cuSurfObjectGetResourceDesc

    Group: Surface Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__SURFOBJECT.html
    """
    pResDesc = _api.CUDA_RESOURCE_DESC()
    status = _c.cuSurfObjectGetResourceDesc(
        ctypes.byref(pResDesc),
        _in.uint64(surfObject, "surfObject"),
    )
    if status:
        raise _library.error(status, "cuSurfObjectGetResourceDesc")
    return pResDesc
