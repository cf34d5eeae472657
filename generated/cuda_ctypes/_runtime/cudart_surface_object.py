# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Surface Object Management."""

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
    _table.out(ctypes.c_ulonglong),
    _table.struct(_api.cudaResourceDesc),
))
def cudaCreateSurfaceObject(pResDesc):
    """Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidChannelDescriptor,
            cudaErrorInvalidResourceHandle

    C signature:
        cudaError_t cudaCreateSurfaceObject(cudaSurfaceObject_t *pSurfObject, const struct
            cudaResourceDesc *pResDesc)

    Symbol: cudaCreateSurfaceObject

    Group: Surface Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__SURFACE__OBJECT.html
    """
    pSurfObject = ctypes.c_ulonglong()
    status = _c.cudaCreateSurfaceObject(
        ctypes.byref(pSurfObject),
        _composite.reference(pResDesc, "pResDesc", _api.cudaResourceDesc),
    )
    if status:
        raise _library.error(status, "cudaCreateSurfaceObject")
    return pSurfObject.value


@_sped_up(lambda: _table.Call(_library, _table.number(ctypes.c_ulonglong)))
def cudaDestroySurfaceObject(surfObject):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaDestroySurfaceObject(cudaSurfaceObject_t surfObject)

    Symbol: cudaDestroySurfaceObject

    Group: Surface Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__SURFACE__OBJECT.html
    """
    status = _c.cudaDestroySurfaceObject(_in.uint64(surfObject, "surfObject"))
    if status:
        raise _library.error(status, "cudaDestroySurfaceObject")


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.cudaResourceDesc),
    _table.number(ctypes.c_ulonglong),
))
def cudaGetSurfaceObjectResourceDesc(surfObject):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGetSurfaceObjectResourceDesc(struct cudaResourceDesc *pResDesc,
            cudaSurfaceObject_t surfObject)

    Symbol: cudaGetSurfaceObjectResourceDesc

    Group: Surface Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__SURFACE__OBJECT.html
    """
    pResDesc = _api.cudaResourceDesc()
    status = _c.cudaGetSurfaceObjectResourceDesc(
        ctypes.byref(pResDesc),
        _in.uint64(surfObject, "surfObject"),
    )
    if status:
        raise _library.error(status, "cudaGetSurfaceObjectResourceDesc")
    return pResDesc
