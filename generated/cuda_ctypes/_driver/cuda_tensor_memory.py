# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Tensor Map Object Managment."""

import ctypes

from .. import driver as _api
from .._support import inputs as _in
from .._support.lazy import composites as _composite
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


def cuTensorMapEncodeTiled(
    tensorDataType,
    tensorRank,
    globalAddress,
    globalDim,
    globalStrides,
    boxDim,
    elementStrides,
    interleave,
    swizzle,
    l2Promotion,
    oobFill,
):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTensorMapEncodeTiled(CUtensorMap *tensorMap, CUtensorMapDataType
            tensorDataType, cuuint32_t tensorRank, void *globalAddress, const cuuint64_t
            *globalDim, const cuuint64_t *globalStrides, const cuuint32_t *boxDim, const
            cuuint32_t *elementStrides, CUtensorMapInterleave interleave, CUtensorMapSwizzle
            swizzle, CUtensorMapL2promotion l2Promotion, CUtensorMapFloatOOBfill oobFill)

    Symbol: cuTensorMapEncodeTiled

    Group: Tensor Map Object Managment
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TENSOR__MEMORY.html
    """
    tensorRank = _in.count(tensorRank, "tensorRank")
    tensorMap = _api.CUtensorMap()
    status = _c.cuTensorMapEncodeTiled(
        ctypes.byref(tensorMap),
        _in.uint32(tensorDataType, "tensorDataType"),
        _in.uint32(tensorRank, "tensorRank"),
        _in.readable(globalAddress, "globalAddress", strided=True),
        _composite.array(globalDim, "globalDim", ctypes.c_uint64, tensorRank),
        _composite.array(globalStrides, "globalStrides", ctypes.c_uint64, tensorRank - 1, never_null=True),
        _composite.array(boxDim, "boxDim", ctypes.c_uint32, tensorRank),
        _composite.array(elementStrides, "elementStrides", ctypes.c_uint32, tensorRank),
        _in.uint32(interleave, "interleave"),
        _in.uint32(swizzle, "swizzle"),
        _in.uint32(l2Promotion, "l2Promotion"),
        _in.uint32(oobFill, "oobFill"),
    )
    if status:
        raise _library.error(status, "cuTensorMapEncodeTiled")
    return tensorMap


def cuTensorMapEncodeIm2col(
    tensorDataType,
    tensorRank,
    globalAddress,
    globalDim,
    globalStrides,
    pixelBoxLowerCorner,
    pixelBoxUpperCorner,
    channelsPerPixel,
    pixelsPerColumn,
    elementStrides,
    interleave,
    swizzle,
    l2Promotion,
    oobFill,
):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTensorMapEncodeIm2col(CUtensorMap *tensorMap, CUtensorMapDataType
            tensorDataType, cuuint32_t tensorRank, void *globalAddress, const cuuint64_t
            *globalDim, const cuuint64_t *globalStrides, const int *pixelBoxLowerCorner, const
            int *pixelBoxUpperCorner, cuuint32_t channelsPerPixel, cuuint32_t pixelsPerColumn,
            const cuuint32_t *elementStrides, CUtensorMapInterleave interleave,
            CUtensorMapSwizzle swizzle, CUtensorMapL2promotion l2Promotion,
            CUtensorMapFloatOOBfill oobFill)

    Symbol: cuTensorMapEncodeIm2col

    Group: Tensor Map Object Managment
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TENSOR__MEMORY.html
    """
    if not (
        int
        is type(tensorDataType)
        is type(tensorRank)
        is type(channelsPerPixel)
        is type(pixelsPerColumn)
        is type(interleave)
        is type(swizzle)
        is type(l2Promotion)
        is type(oobFill)
        and not (tensorDataType | tensorRank | channelsPerPixel | pixelsPerColumn | interleave | swizzle | l2Promotion | oobFill) >> 32
    ):
        tensorDataType = _in.uint32(tensorDataType, "tensorDataType")
        tensorRank = _in.uint32(tensorRank, "tensorRank")
        channelsPerPixel = _in.uint32(channelsPerPixel, "channelsPerPixel")
        pixelsPerColumn = _in.uint32(pixelsPerColumn, "pixelsPerColumn")
        interleave = _in.uint32(interleave, "interleave")
        swizzle = _in.uint32(swizzle, "swizzle")
        l2Promotion = _in.uint32(l2Promotion, "l2Promotion")
        oobFill = _in.uint32(oobFill, "oobFill")
    tensorRank = _in.count(tensorRank, "tensorRank")
    tensorMap = _api.CUtensorMap()
    status = _c.cuTensorMapEncodeIm2col(
        ctypes.byref(tensorMap),
        tensorDataType,
        tensorRank,
        _in.readable(globalAddress, "globalAddress", strided=True),
        _composite.array(globalDim, "globalDim", ctypes.c_uint64, tensorRank),
        _composite.array(globalStrides, "globalStrides", ctypes.c_uint64, tensorRank - 1, never_null=True),
        _composite.array(pixelBoxLowerCorner, "pixelBoxLowerCorner", ctypes.c_int, tensorRank - 2, never_null=True),
        _composite.array(pixelBoxUpperCorner, "pixelBoxUpperCorner", ctypes.c_int, tensorRank - 2, never_null=True),
        channelsPerPixel,
        pixelsPerColumn,
        _composite.array(elementStrides, "elementStrides", ctypes.c_uint32, tensorRank),
        interleave,
        swizzle,
        l2Promotion,
        oobFill,
    )
    if status:
        raise _library.error(status, "cuTensorMapEncodeIm2col")
    return tensorMap


def cuTensorMapEncodeIm2colWide(
    tensorDataType,
    tensorRank,
    globalAddress,
    globalDim,
    globalStrides,
    pixelBoxLowerCornerWidth,
    pixelBoxUpperCornerWidth,
    channelsPerPixel,
    pixelsPerColumn,
    elementStrides,
    interleave,
    mode,
    swizzle,
    l2Promotion,
    oobFill,
):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTensorMapEncodeIm2colWide(CUtensorMap *tensorMap, CUtensorMapDataType
            tensorDataType, cuuint32_t tensorRank, void *globalAddress, const cuuint64_t
            *globalDim, const cuuint64_t *globalStrides, int pixelBoxLowerCornerWidth, int
            pixelBoxUpperCornerWidth, cuuint32_t channelsPerPixel, cuuint32_t pixelsPerColumn,
            const cuuint32_t *elementStrides, CUtensorMapInterleave interleave,
            CUtensorMapIm2ColWideMode mode, CUtensorMapSwizzle swizzle, CUtensorMapL2promotion
            l2Promotion, CUtensorMapFloatOOBfill oobFill)

    Symbol: cuTensorMapEncodeIm2colWide

    Group: Tensor Map Object Managment
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TENSOR__MEMORY.html
    """
    if not (
        int
        is type(tensorDataType)
        is type(tensorRank)
        is type(channelsPerPixel)
        is type(pixelsPerColumn)
        is type(interleave)
        is type(mode)
        is type(swizzle)
        is type(l2Promotion)
        is type(oobFill)
        and not (tensorDataType | tensorRank | channelsPerPixel | pixelsPerColumn | interleave | mode | swizzle | l2Promotion | oobFill) >> 32
    ):
        tensorDataType = _in.uint32(tensorDataType, "tensorDataType")
        tensorRank = _in.uint32(tensorRank, "tensorRank")
        channelsPerPixel = _in.uint32(channelsPerPixel, "channelsPerPixel")
        pixelsPerColumn = _in.uint32(pixelsPerColumn, "pixelsPerColumn")
        interleave = _in.uint32(interleave, "interleave")
        mode = _in.uint32(mode, "mode")
        swizzle = _in.uint32(swizzle, "swizzle")
        l2Promotion = _in.uint32(l2Promotion, "l2Promotion")
        oobFill = _in.uint32(oobFill, "oobFill")
    tensorRank = _in.count(tensorRank, "tensorRank")
    tensorMap = _api.CUtensorMap()
    status = _c.cuTensorMapEncodeIm2colWide(
        ctypes.byref(tensorMap),
        tensorDataType,
        tensorRank,
        _in.readable(globalAddress, "globalAddress", strided=True),
        _composite.array(globalDim, "globalDim", ctypes.c_uint64, tensorRank),
        _composite.array(globalStrides, "globalStrides", ctypes.c_uint64, tensorRank - 1, never_null=True),
        _in.int32(pixelBoxLowerCornerWidth, "pixelBoxLowerCornerWidth"),
        _in.int32(pixelBoxUpperCornerWidth, "pixelBoxUpperCornerWidth"),
        channelsPerPixel,
        pixelsPerColumn,
        _composite.array(elementStrides, "elementStrides", ctypes.c_uint32, tensorRank),
        interleave,
        mode,
        swizzle,
        l2Promotion,
        oobFill,
    )
    if status:
        raise _library.error(status, "cuTensorMapEncodeIm2colWide")
    return tensorMap


@_sped_up(lambda: _table.Call(
    _library,
    _table.struct(_api.CUtensorMap),
    _table.memory(_in.readable, strided=True),
))
def cuTensorMapReplaceAddress(tensorMap, globalAddress):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuTensorMapReplaceAddress(CUtensorMap *tensorMap, void *globalAddress)

    Symbol: cuTensorMapReplaceAddress

    Group: Tensor Map Object Managment
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__TENSOR__MEMORY.html
    """
    status = _c.cuTensorMapReplaceAddress(
        _composite.reference(tensorMap, "tensorMap", _api.CUtensorMap),
        _in.readable(globalAddress, "globalAddress", strided=True),
    )
    if status:
        raise _library.error(status, "cuTensorMapReplaceAddress")
