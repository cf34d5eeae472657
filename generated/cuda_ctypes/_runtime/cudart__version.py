# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Version Management."""

import ctypes

from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(_library, _table.out(ctypes.c_int)))
def cudaDriverGetVersion():
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaDriverGetVersion(int *driverVersion)

    Symbol: cudaDriverGetVersion

    Group: Version Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART____VERSION.html
    """
    driverVersion = ctypes.c_int()
    status = _c.cudaDriverGetVersion(ctypes.byref(driverVersion))
    if status:
        raise _library.error(status, "cudaDriverGetVersion")
    return driverVersion.value


@_sped_up(lambda: _table.Call(_library, _table.out(ctypes.c_int)))
def cudaRuntimeGetVersion():
    """Raises:
        CudaError: cudaErrorInvalidValue

    C signature:
        cudaError_t cudaRuntimeGetVersion(int *runtimeVersion)

    Symbol: cudaRuntimeGetVersion

    Group: Version Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART____VERSION.html
    """
    runtimeVersion = ctypes.c_int()
    status = _c.cudaRuntimeGetVersion(ctypes.byref(runtimeVersion))
    if status:
        raise _library.error(status, "cudaRuntimeGetVersion")
    return runtimeVersion.value
