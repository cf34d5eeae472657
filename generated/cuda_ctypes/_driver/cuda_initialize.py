# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Initialization."""

import ctypes

from .._support import inputs as _in
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(_library, _table.number(ctypes.c_uint)))
def cuInit(Flags):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_INVALID_DEVICE,
            CUDA_ERROR_SYSTEM_DRIVER_MISMATCH, CUDA_ERROR_COMPAT_NOT_SUPPORTED_ON_DEVICE

    C signature:
        CUresult cuInit(unsigned int Flags)

    Symbol: cuInit

    Group: Initialization
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__INITIALIZE.html
    """
    status = _c.cuInit(_in.uint32(Flags, "Flags"))
    if status:
        raise _library.error(status, "cuInit")
