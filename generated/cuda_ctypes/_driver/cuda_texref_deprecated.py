# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Texture Reference Management [DEPRECATED]."""

import ctypes

from .. import _handles
from .. import driver as _api
from .._support import inputs as _in
from .._support.lazy import composites as _composite
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUtexref),
    _table.handle(_handles.CUarray),
    _table.number(ctypes.c_uint),
))
def cuTexRefSetArray(hTexRef, hArray, Flags):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefSetArray(CUtexref hTexRef, CUarray hArray, unsigned int Flags)

    Symbol: cuTexRefSetArray

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    status = _c.cuTexRefSetArray(
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.handle(hArray, "hArray", _handles.CUarray),
        _in.uint32(Flags, "Flags"),
    )
    if status:
        raise _library.error(status, "cuTexRefSetArray")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUtexref),
    _table.handle(_handles.CUmipmappedArray),
    _table.number(ctypes.c_uint),
))
def cuTexRefSetMipmappedArray(hTexRef, hMipmappedArray, Flags):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefSetMipmappedArray(CUtexref hTexRef, CUmipmappedArray
            hMipmappedArray, unsigned int Flags)

    Symbol: cuTexRefSetMipmappedArray

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    status = _c.cuTexRefSetMipmappedArray(
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.handle(hMipmappedArray, "hMipmappedArray", _handles.CUmipmappedArray),
        _in.uint32(Flags, "Flags"),
    )
    if status:
        raise _library.error(status, "cuTexRefSetMipmappedArray")


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_size_t),
    _table.handle(_handles.CUtexref),
    _table.memory(_in.device, count=3),
    _table.count(ctypes.c_size_t),
))
def cuTexRefSetAddress(hTexRef, dptr, bytes):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefSetAddress(size_t *ByteOffset, CUtexref hTexRef, CUdeviceptr dptr,
            size_t bytes)

    Symbol: cuTexRefSetAddress_v2

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    bytes = _in.count(bytes, "bytes")
    ByteOffset = ctypes.c_size_t()
    status = _c.cuTexRefSetAddress(
        ctypes.byref(ByteOffset),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.device(dptr, "dptr", bytes),
        _in.uint64(bytes, "bytes"),
    )
    if status:
        raise _library.error(status, "cuTexRefSetAddress")
    return ByteOffset.value


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUtexref),
    _table.struct(_api.CUDA_ARRAY_DESCRIPTOR),
    _table.memory(_in.device, strided=True),
    _table.number(ctypes.c_size_t),
))
def cuTexRefSetAddress2D(hTexRef, desc, dptr, Pitch):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefSetAddress2D(CUtexref hTexRef, const CUDA_ARRAY_DESCRIPTOR *desc,
            CUdeviceptr dptr, size_t Pitch)

    Symbol: cuTexRefSetAddress2D_v3

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    status = _c.cuTexRefSetAddress2D(
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _composite.reference(desc, "desc", _api.CUDA_ARRAY_DESCRIPTOR),
        _in.device(dptr, "dptr", strided=True),
        _in.uint64(Pitch, "Pitch"),
    )
    if status:
        raise _library.error(status, "cuTexRefSetAddress2D")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUtexref),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_int),
))
def cuTexRefSetFormat(hTexRef, fmt, NumPackedComponents):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefSetFormat(CUtexref hTexRef, CUarray_format fmt, int
            NumPackedComponents)

    Symbol: cuTexRefSetFormat

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    status = _c.cuTexRefSetFormat(
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.uint32(fmt, "fmt"),
        _in.int32(NumPackedComponents, "NumPackedComponents"),
    )
    if status:
        raise _library.error(status, "cuTexRefSetFormat")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUtexref),
    _table.number(ctypes.c_int),
    _table.number(ctypes.c_uint),
))
def cuTexRefSetAddressMode(hTexRef, dim, am):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefSetAddressMode(CUtexref hTexRef, int dim, CUaddress_mode am)

    Symbol: cuTexRefSetAddressMode

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    status = _c.cuTexRefSetAddressMode(
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.int32(dim, "dim"),
        _in.uint32(am, "am"),
    )
    if status:
        raise _library.error(status, "cuTexRefSetAddressMode")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUtexref),
    _table.number(ctypes.c_uint),
))
def cuTexRefSetFilterMode(hTexRef, fm):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefSetFilterMode(CUtexref hTexRef, CUfilter_mode fm)

    Symbol: cuTexRefSetFilterMode

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    status = _c.cuTexRefSetFilterMode(
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.uint32(fm, "fm"),
    )
    if status:
        raise _library.error(status, "cuTexRefSetFilterMode")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUtexref),
    _table.number(ctypes.c_uint),
))
def cuTexRefSetMipmapFilterMode(hTexRef, fm):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefSetMipmapFilterMode(CUtexref hTexRef, CUfilter_mode fm)

    Symbol: cuTexRefSetMipmapFilterMode

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    status = _c.cuTexRefSetMipmapFilterMode(
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.uint32(fm, "fm"),
    )
    if status:
        raise _library.error(status, "cuTexRefSetMipmapFilterMode")


def cuTexRefSetMipmapLevelBias(hTexRef, bias):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefSetMipmapLevelBias(CUtexref hTexRef, float bias)

    Symbol: cuTexRefSetMipmapLevelBias

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    status = _c.cuTexRefSetMipmapLevelBias(
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.float32(bias, "bias"),
    )
    if status:
        raise _library.error(status, "cuTexRefSetMipmapLevelBias")


def cuTexRefSetMipmapLevelClamp(hTexRef, minMipmapLevelClamp, maxMipmapLevelClamp):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefSetMipmapLevelClamp(CUtexref hTexRef, float minMipmapLevelClamp,
            float maxMipmapLevelClamp)

    Symbol: cuTexRefSetMipmapLevelClamp

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    status = _c.cuTexRefSetMipmapLevelClamp(
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.float32(minMipmapLevelClamp, "minMipmapLevelClamp"),
        _in.float32(maxMipmapLevelClamp, "maxMipmapLevelClamp"),
    )
    if status:
        raise _library.error(status, "cuTexRefSetMipmapLevelClamp")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUtexref),
    _table.number(ctypes.c_uint),
))
def cuTexRefSetMaxAnisotropy(hTexRef, maxAniso):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefSetMaxAnisotropy(CUtexref hTexRef, unsigned int maxAniso)

    Symbol: cuTexRefSetMaxAnisotropy

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    status = _c.cuTexRefSetMaxAnisotropy(
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.uint32(maxAniso, "maxAniso"),
    )
    if status:
        raise _library.error(status, "cuTexRefSetMaxAnisotropy")


def cuTexRefSetBorderColor(hTexRef, pBorderColor):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefSetBorderColor(CUtexref hTexRef, float *pBorderColor)

    Symbol: cuTexRefSetBorderColor

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    status = _c.cuTexRefSetBorderColor(
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _composite.array(pBorderColor, "pBorderColor", ctypes.c_float, 4),
    )
    if status:
        raise _library.error(status, "cuTexRefSetBorderColor")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUtexref),
    _table.number(ctypes.c_uint),
))
def cuTexRefSetFlags(hTexRef, Flags):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefSetFlags(CUtexref hTexRef, unsigned int Flags)

    Symbol: cuTexRefSetFlags

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    status = _c.cuTexRefSetFlags(
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.uint32(Flags, "Flags"),
    )
    if status:
        raise _library.error(status, "cuTexRefSetFlags")


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUdeviceptr),
    _table.handle(_handles.CUtexref),
))
def cuTexRefGetAddress(hTexRef):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefGetAddress(CUdeviceptr *pdptr, CUtexref hTexRef)

    Symbol: cuTexRefGetAddress_v2

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    pdptr = ctypes.c_uint64()
    status = _c.cuTexRefGetAddress(
        ctypes.byref(pdptr),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
    )
    if status:
        raise _library.error(status, "cuTexRefGetAddress")
    return _handles.CUdeviceptr(pdptr.value)


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUarray),
    _table.handle(_handles.CUtexref),
))
def cuTexRefGetArray(hTexRef):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefGetArray(CUarray *phArray, CUtexref hTexRef)

    Symbol: cuTexRefGetArray

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    phArray = _in.null(_handles.CUarray)
    status = _c.cuTexRefGetArray(
        ctypes.byref(phArray),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
    )
    if status:
        raise _library.error(status, "cuTexRefGetArray")
    return phArray


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUmipmappedArray),
    _table.handle(_handles.CUtexref),
))
def cuTexRefGetMipmappedArray(hTexRef):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefGetMipmappedArray(CUmipmappedArray *phMipmappedArray, CUtexref
            hTexRef)

    Symbol: cuTexRefGetMipmappedArray

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    phMipmappedArray = _in.null(_handles.CUmipmappedArray)
    status = _c.cuTexRefGetMipmappedArray(
        ctypes.byref(phMipmappedArray),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
    )
    if status:
        raise _library.error(status, "cuTexRefGetMipmappedArray")
    return phMipmappedArray


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.CUaddress_mode),
    _table.handle(_handles.CUtexref),
    _table.number(ctypes.c_int),
))
def cuTexRefGetAddressMode(hTexRef, dim):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefGetAddressMode(CUaddress_mode *pam, CUtexref hTexRef, int dim)

    Symbol: cuTexRefGetAddressMode

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    pam = ctypes.c_uint()
    status = _c.cuTexRefGetAddressMode(
        ctypes.byref(pam),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
        _in.int32(dim, "dim"),
    )
    if status:
        raise _library.error(status, "cuTexRefGetAddressMode")
    return _api.CUaddress_mode(pam.value)


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.CUfilter_mode),
    _table.handle(_handles.CUtexref),
))
def cuTexRefGetFilterMode(hTexRef):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefGetFilterMode(CUfilter_mode *pfm, CUtexref hTexRef)

    Symbol: cuTexRefGetFilterMode

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    pfm = ctypes.c_uint()
    status = _c.cuTexRefGetFilterMode(
        ctypes.byref(pfm),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
    )
    if status:
        raise _library.error(status, "cuTexRefGetFilterMode")
    return _api.CUfilter_mode(pfm.value)


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.CUarray_format),
    _table.out(ctypes.c_int),
    _table.handle(_handles.CUtexref),
))
def cuTexRefGetFormat(hTexRef):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefGetFormat(CUarray_format *pFormat, int *pNumChannels, CUtexref
            hTexRef)

    Symbol: cuTexRefGetFormat

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    pFormat = ctypes.c_uint()
    pNumChannels = ctypes.c_int()
    status = _c.cuTexRefGetFormat(
        ctypes.byref(pFormat),
        ctypes.byref(pNumChannels),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
    )
    if status:
        raise _library.error(status, "cuTexRefGetFormat")
    return (_api.CUarray_format(pFormat.value), pNumChannels.value)


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.CUfilter_mode),
    _table.handle(_handles.CUtexref),
))
def cuTexRefGetMipmapFilterMode(hTexRef):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefGetMipmapFilterMode(CUfilter_mode *pfm, CUtexref hTexRef)

    Symbol: cuTexRefGetMipmapFilterMode

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    pfm = ctypes.c_uint()
    status = _c.cuTexRefGetMipmapFilterMode(
        ctypes.byref(pfm),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
    )
    if status:
        raise _library.error(status, "cuTexRefGetMipmapFilterMode")
    return _api.CUfilter_mode(pfm.value)


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_float),
    _table.handle(_handles.CUtexref),
))
def cuTexRefGetMipmapLevelBias(hTexRef):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefGetMipmapLevelBias(float *pbias, CUtexref hTexRef)

    Symbol: cuTexRefGetMipmapLevelBias

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    pbias = ctypes.c_float()
    status = _c.cuTexRefGetMipmapLevelBias(
        ctypes.byref(pbias),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
    )
    if status:
        raise _library.error(status, "cuTexRefGetMipmapLevelBias")
    return pbias.value


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_float),
    _table.out(ctypes.c_float),
    _table.handle(_handles.CUtexref),
))
def cuTexRefGetMipmapLevelClamp(hTexRef):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefGetMipmapLevelClamp(float *pminMipmapLevelClamp, float
            *pmaxMipmapLevelClamp, CUtexref hTexRef)

    Symbol: cuTexRefGetMipmapLevelClamp

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    pminMipmapLevelClamp = ctypes.c_float()
    pmaxMipmapLevelClamp = ctypes.c_float()
    status = _c.cuTexRefGetMipmapLevelClamp(
        ctypes.byref(pminMipmapLevelClamp),
        ctypes.byref(pmaxMipmapLevelClamp),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
    )
    if status:
        raise _library.error(status, "cuTexRefGetMipmapLevelClamp")
    return (pminMipmapLevelClamp.value, pmaxMipmapLevelClamp.value)


@_sped_up(lambda: _table.Call(_library, _table.out(ctypes.c_int), _table.handle(_handles.CUtexref)))
def cuTexRefGetMaxAnisotropy(hTexRef):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefGetMaxAnisotropy(int *pmaxAniso, CUtexref hTexRef)

    Symbol: cuTexRefGetMaxAnisotropy

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    pmaxAniso = ctypes.c_int()
    status = _c.cuTexRefGetMaxAnisotropy(
        ctypes.byref(pmaxAniso),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
    )
    if status:
        raise _library.error(status, "cuTexRefGetMaxAnisotropy")
    return pmaxAniso.value


def cuTexRefGetBorderColor(hTexRef):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefGetBorderColor(float *pBorderColor, CUtexref hTexRef)

    Symbol: cuTexRefGetBorderColor

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    pBorderColor = _composite.room(ctypes.c_float, 4)
    status = _c.cuTexRefGetBorderColor(
        pBorderColor,
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
    )
    if status:
        raise _library.error(status, "cuTexRefGetBorderColor")
    return _composite.filled(pBorderColor)


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_uint),
    _table.handle(_handles.CUtexref),
))
def cuTexRefGetFlags(hTexRef):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefGetFlags(unsigned int *pFlags, CUtexref hTexRef)

    Symbol: cuTexRefGetFlags

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    pFlags = ctypes.c_uint()
    status = _c.cuTexRefGetFlags(
        ctypes.byref(pFlags),
        _in.handle(hTexRef, "hTexRef", _handles.CUtexref),
    )
    if status:
        raise _library.error(status, "cuTexRefGetFlags")
    return pFlags.value


@_sped_up(lambda: _table.Call(_library, _table.out(_handles.CUtexref)))
def cuTexRefCreate():
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefCreate(CUtexref *pTexRef)

    Symbol: cuTexRefCreate

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    pTexRef = _in.null(_handles.CUtexref)
    status = _c.cuTexRefCreate(ctypes.byref(pTexRef))
    if status:
        raise _library.error(status, "cuTexRefCreate")
    return pTexRef


@_sped_up(lambda: _table.Call(_library, _table.handle(_handles.CUtexref)))
def cuTexRefDestroy(hTexRef):
    """Deprecated.

    Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTexRefDestroy(CUtexref hTexRef)

    Symbol: cuTexRefDestroy

    Group: Texture Reference Management [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TEXREF__DEPRECATED.html
    """
    status = _c.cuTexRefDestroy(_in.handle(hTexRef, "hTexRef", _handles.CUtexref))
    if status:
        raise _library.error(status, "cuTexRefDestroy")
