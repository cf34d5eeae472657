# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Error Handling."""

import ctypes

from .._support import inputs as _in
from .._support import text as _text
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


def cuGetErrorString(error):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuGetErrorString(CUresult error, const char **pStr)

    Symbol: cuGetErrorString

    Group: Error Handling
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__ERROR.html
    """
    pStr = ctypes.c_char_p()
    status = _c.cuGetErrorString(_in.uint32(error, "error"), ctypes.byref(pStr))
    if status:
        raise _library.error(status, "cuGetErrorString")
    return _text.decode(pStr.value)


def cuGetErrorName(error):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuGetErrorName(CUresult error, const char **pStr)

    Symbol: cuGetErrorName

    Group: Error Handling
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__ERROR.html
    """
    pStr = ctypes.c_char_p()
    status = _c.cuGetErrorName(_in.uint32(error, "error"), ctypes.byref(pStr))
    if status:
        raise _library.error(status, "cuGetErrorName")
    return _text.decode(pStr.value)
