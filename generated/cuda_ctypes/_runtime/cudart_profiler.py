# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Profiler Control."""

from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(_library))
def cudaProfilerStart():
    """C signature:
        cudaError_t cudaProfilerStart(void)

    Symbol: cudaProfilerStart

    Group: Profiler Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__PROFILER.html
    """
    status = _c.cudaProfilerStart()
    if status:
        raise _library.error(status, "cudaProfilerStart")


@_sped_up(lambda: _table.Call(_library))
def cudaProfilerStop():
    """C signature:
        cudaError_t cudaProfilerStop(void)

    Symbol: cudaProfilerStop

    Group: Profiler Control
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__PROFILER.html
    """
    status = _c.cudaProfilerStop()
    if status:
        raise _library.error(status, "cudaProfilerStop")
