# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Unified Addressing."""

import ctypes

from .. import runtime as _api
from .._support import inputs as _in
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.cudaPointerAttributes),
    _table.memory(_in.readable, strided=True),
))
def cudaPointerGetAttributes(ptr):
    """Raises:
        CudaError: cudaErrorInvalidDevice, cudaErrorInvalidValue

    C signature:
        cudaError_t cudaPointerGetAttributes(struct cudaPointerAttributes *attributes, const
            void *ptr)

    Symbol: cudaPointerGetAttributes

    Group: Unified Addressing
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__UNIFIED.html
    """
    attributes = _api.cudaPointerAttributes()
    status = _c.cudaPointerGetAttributes(
        ctypes.byref(attributes),
        _in.readable(ptr, "ptr", strided=True),
    )
    if status:
        raise _library.error(status, "cudaPointerGetAttributes")
    return attributes
