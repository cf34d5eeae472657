# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Texture Object Management."""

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
    _table.struct(_api.CUDA_TEXTURE_DESC),
    _table.struct(_api.CUDA_RESOURCE_VIEW_DESC),
))
def cuTexObjectCreate(pResDesc, pTexDesc, pResViewDesc):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexObjectCreate(CUtexObject *pTexObject, const CUDA_RESOURCE_DESC
            *pResDesc, const CUDA_TEXTURE_DESC *pTexDesc, const CUDA_RESOURCE_VIEW_DESC
            *pResViewDesc)

    Symbol: cuTexObjectCreate

    Group: Texture Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXOBJECT.html
    """
    pTexObject = ctypes.c_ulonglong()
    status = _c.cuTexObjectCreate(
        ctypes.byref(pTexObject),
        _composite.reference(pResDesc, "pResDesc", _api.CUDA_RESOURCE_DESC),
        _composite.reference(pTexDesc, "pTexDesc", _api.CUDA_TEXTURE_DESC),
        _composite.reference(pResViewDesc, "pResViewDesc", _api.CUDA_RESOURCE_VIEW_DESC),
    )
    if status:
        raise _library.error(status, "cuTexObjectCreate")
    return pTexObject.value


@_sped_up(lambda: _table.Call(_library, _table.number(ctypes.c_ulonglong)))
def cuTexObjectDestroy(texObject):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexObjectDestroy(CUtexObject texObject)

    Symbol: cuTexObjectDestroy

    Group: Texture Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXOBJECT.html
    """
    status = _c.cuTexObjectDestroy(_in.uint64(texObject, "texObject"))
    if status:
        raise _library.error(status, "cuTexObjectDestroy")


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.CUDA_RESOURCE_DESC),
    _table.number(ctypes.c_ulonglong),
))
def cuTexObjectGetResourceDesc(texObject):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexObjectGetResourceDesc(CUDA_RESOURCE_DESC *pResDesc, CUtexObject
            texObject)

    Symbol: cuTexObjectGetResourceDesc

    Group: Texture Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXOBJECT.html
    """
    pResDesc = _api.CUDA_RESOURCE_DESC()
    status = _c.cuTexObjectGetResourceDesc(
        ctypes.byref(pResDesc),
        _in.uint64(texObject, "texObject"),
    )
    if status:
        raise _library.error(status, "cuTexObjectGetResourceDesc")
    return pResDesc


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.CUDA_TEXTURE_DESC),
    _table.number(ctypes.c_ulonglong),
))
def cuTexObjectGetTextureDesc(texObject):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexObjectGetTextureDesc(CUDA_TEXTURE_DESC *pTexDesc, CUtexObject
            texObject)

    Symbol: cuTexObjectGetTextureDesc

    Group: Texture Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXOBJECT.html
    """
    pTexDesc = _api.CUDA_TEXTURE_DESC()
    status = _c.cuTexObjectGetTextureDesc(
        ctypes.byref(pTexDesc),
        _in.uint64(texObject, "texObject"),
    )
    if status:
        raise _library.error(status, "cuTexObjectGetTextureDesc")
    return pTexDesc


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.CUDA_RESOURCE_VIEW_DESC),
    _table.number(ctypes.c_ulonglong),
))
def cuTexObjectGetResourceViewDesc(texObject):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexObjectGetResourceViewDesc(CUDA_RESOURCE_VIEW_DESC *pResViewDesc,
            CUtexObject texObject)

    Symbol: cuTexObjectGetResourceViewDesc

    Group: Texture Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXOBJECT.html
    """
    pResViewDesc = _api.CUDA_RESOURCE_VIEW_DESC()
    status = _c.cuTexObjectGetResourceViewDesc(
        ctypes.byref(pResViewDesc),
        _in.uint64(texObject, "texObject"),
    )
    if status:
        raise _library.error(status, "cuTexObjectGetResourceViewDesc")
    return pResViewDesc
