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
def cuDriverGetVersion():
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuDriverGetVersion(int *driverVersion)

    Symbol: cuDriverGetVersion

    Group: Version Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VERSION.html
    """
    driverVersion = ctypes.c_int()
    status = _c.cuDriverGetVersion(ctypes.byref(driverVersion))
    if status:
        raise _library.error(status, "cuDriverGetVersion")
    return driverVersion.value
