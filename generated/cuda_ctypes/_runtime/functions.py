# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""CUDA Runtime API."""

import ctypes

from .. import _handles
from .. import runtime as _api
from .._support.lazy import composites as _composite
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(_library, _table.out(_handles.Address), _table.struct(_api.CUuuid)))
def cudaGetExportTable(pExportTableId):
    """C signature:
        cudaError_t cudaGetExportTable(const void **ppExportTable, const cudaUUID_t
            *pExportTableId)

    Symbol: cudaGetExportTable

    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/
    """
    ppExportTable = ctypes.c_void_p()
    status = _c.cudaGetExportTable(
        ctypes.byref(ppExportTable),
        _composite.reference(pExportTableId, "pExportTableId", _api.CUuuid),
    )
    if status:
        raise _library.error(status, "cudaGetExportTable")
    return _handles.Address(ppExportTable.value or 0)
