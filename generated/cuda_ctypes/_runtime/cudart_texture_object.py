# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Texture Object Management."""

import ctypes

from .. import _handles
from .. import runtime as _api
from .._support import inputs as _in
from .._support.lazy import composites as _composite
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.cudaChannelFormatDesc),
    _table.handle(_handles.cudaArray_t),
))
def cudaGetChannelDesc(array):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGetChannelDesc(struct cudaChannelFormatDesc *desc, cudaArray_const_t
            array)

    Symbol: cudaGetChannelDesc

    Group: Texture Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html
    """
    desc = _api.cudaChannelFormatDesc()
    status = _c.cudaGetChannelDesc(
        ctypes.byref(desc),
        _in.handle(array, "array", _handles.cudaArray_t),
    )
    if status:
        raise _library.error(status, "cudaGetChannelDesc")
    return desc


def cudaCreateChannelDesc(x, y, z, w, f):
    """C signature:
        struct cudaChannelFormatDesc cudaCreateChannelDesc(int x, int y, int z, int w, enum
            cudaChannelFormatKind f)

    Symbol: cudaCreateChannelDesc

    Group: Texture Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html
    """
    result = _c.cudaCreateChannelDesc(
        _in.int32(x, "x"),
        _in.int32(y, "y"),
        _in.int32(z, "z"),
        _in.int32(w, "w"),
        _in.uint32(f, "f"),
    )
    return result


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_ulonglong),
    _table.struct(_api.cudaResourceDesc),
    _table.struct(_api.cudaTextureDesc),
    _table.struct(_api.cudaResourceViewDesc),
))
def cudaCreateTextureObject(pResDesc, pTexDesc, pResViewDesc):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaCreateTextureObject(cudaTextureObject_t *pTexObject, const struct
            cudaResourceDesc *pResDesc, const struct cudaTextureDesc *pTexDesc, const struct
            cudaResourceViewDesc *pResViewDesc)

    Symbol: cudaCreateTextureObject

    Group: Texture Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html
    """
    pTexObject = ctypes.c_ulonglong()
    status = _c.cudaCreateTextureObject(
        ctypes.byref(pTexObject),
        _composite.reference(pResDesc, "pResDesc", _api.cudaResourceDesc),
        _composite.reference(pTexDesc, "pTexDesc", _api.cudaTextureDesc),
        _composite.reference(pResViewDesc, "pResViewDesc", _api.cudaResourceViewDesc),
    )
    if status:
        raise _library.error(status, "cudaCreateTextureObject")
    return pTexObject.value


@_sped_up(lambda: _table.Call(_library, _table.number(ctypes.c_ulonglong)))
def cudaDestroyTextureObject(texObject):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaDestroyTextureObject(cudaTextureObject_t texObject)

    Symbol: cudaDestroyTextureObject

    Group: Texture Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html
    """
    status = _c.cudaDestroyTextureObject(_in.uint64(texObject, "texObject"))
    if status:
        raise _library.error(status, "cudaDestroyTextureObject")


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.cudaResourceDesc),
    _table.number(ctypes.c_ulonglong),
))
def cudaGetTextureObjectResourceDesc(texObject):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGetTextureObjectResourceDesc(struct cudaResourceDesc *pResDesc,
            cudaTextureObject_t texObject)

    Symbol: cudaGetTextureObjectResourceDesc

    Group: Texture Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html
    """
    pResDesc = _api.cudaResourceDesc()
    status = _c.cudaGetTextureObjectResourceDesc(
        ctypes.byref(pResDesc),
        _in.uint64(texObject, "texObject"),
    )
    if status:
        raise _library.error(status, "cudaGetTextureObjectResourceDesc")
    return pResDesc


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.cudaTextureDesc),
    _table.number(ctypes.c_ulonglong),
))
def cudaGetTextureObjectTextureDesc(texObject):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGetTextureObjectTextureDesc(struct cudaTextureDesc *pTexDesc,
            cudaTextureObject_t texObject)

    Symbol: cudaGetTextureObjectTextureDesc

    Group: Texture Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html
    """
    pTexDesc = _api.cudaTextureDesc()
    status = _c.cudaGetTextureObjectTextureDesc(
        ctypes.byref(pTexDesc),
        _in.uint64(texObject, "texObject"),
    )
    if status:
        raise _library.error(status, "cudaGetTextureObjectTextureDesc")
    return pTexDesc


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.cudaResourceViewDesc),
    _table.number(ctypes.c_ulonglong),
))
def cudaGetTextureObjectResourceViewDesc(texObject):
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaGetTextureObjectResourceViewDesc(struct cudaResourceViewDesc
            *pResViewDesc, cudaTextureObject_t texObject)

    Symbol: cudaGetTextureObjectResourceViewDesc

    Group: Texture Object Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__TEXTURE__OBJECT.html
    """
    pResViewDesc = _api.cudaResourceViewDesc()
    status = _c.cudaGetTextureObjectResourceViewDesc(
        ctypes.byref(pResViewDesc),
        _in.uint64(texObject, "texObject"),
    )
    if status:
        raise _library.error(status, "cudaGetTextureObjectResourceViewDesc")
    return pResViewDesc
