# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""CUDA Driver API."""

import ctypes

from .. import _handles
from .. import driver as _api
from .._support.lazy import composites as _composite
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(_library, _table.out(_handles.Address), _table.struct(_api.CUuuid)))
def cuGetExportTable(pExportTableId):
    """C signature:
        CUresult cuGetExportTable(const void **ppExportTable, const CUuuid *pExportTableId)

    Symbol: cuGetExportTable

    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/
    """
    ppExportTable = ctypes.c_void_p()
    status = _c.cuGetExportTable(
        ctypes.byref(ppExportTable),
        _composite.reference(pExportTableId, "pExportTableId", _api.CUuuid),
    )
    if status:
        raise _library.error(status, "cuGetExportTable")
    return _handles.Address(ppExportTable.value or 0)
