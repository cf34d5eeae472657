# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Execution Control [DEPRECATED]."""

import ctypes

from .._support import inputs as _in
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(_library, _table.memory(_in.readable), _table.number(ctypes.c_uint)))
def cudaFuncSetSharedMemConfig(func, config):
    """Deprecated.

    Raises:
        CudaError: cudaErrorInvalidDeviceFunction, cudaErrorInvalidValue

    C signature:
        cudaError_t cudaFuncSetSharedMemConfig(const void *func, enum cudaSharedMemConfig
            config)

    Symbol: cudaFuncSetSharedMemConfig

    Group: Execution Control [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__EXECUTION__DEPRECATED.html
    """
    status = _c.cudaFuncSetSharedMemConfig(_in.anything(func, "func"), _in.uint32(config, "config"))
    if status:
        raise _library.error(status, "cudaFuncSetSharedMemConfig")
