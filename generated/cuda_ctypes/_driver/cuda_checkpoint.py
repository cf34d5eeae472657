# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""CUDA Checkpointing."""

import ctypes

from .. import driver as _api
from .._support import inputs as _in
from .._support.lazy import composites as _composite
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(_library, _table.number(ctypes.c_int), _table.out(ctypes.c_int)))
def cuCheckpointProcessGetRestoreThreadId(pid):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuCheckpointProcessGetRestoreThreadId(int pid, int *tid)

    Symbol: cuCheckpointProcessGetRestoreThreadId

    Group: CUDA Checkpointing
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    tid = ctypes.c_int()
    status = _c.cuCheckpointProcessGetRestoreThreadId(_in.int32(pid, "pid"), ctypes.byref(tid))
    if status:
        raise _library.error(status, "cuCheckpointProcessGetRestoreThreadId")
    return tid.value


@_sped_up(lambda: _table.Call(
    _library,
    _table.number(ctypes.c_int),
    _table.out(_api.CUprocessState),
))
def cuCheckpointProcessGetState(pid):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuCheckpointProcessGetState(int pid, CUprocessState *state)

    Symbol: cuCheckpointProcessGetState

    Group: CUDA Checkpointing
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    state = ctypes.c_uint()
    status = _c.cuCheckpointProcessGetState(_in.int32(pid, "pid"), ctypes.byref(state))
    if status:
        raise _library.error(status, "cuCheckpointProcessGetState")
    return _api.CUprocessState(state.value)


@_sped_up(lambda: _table.Call(
    _library,
    _table.number(ctypes.c_int),
    _table.struct(_api.CUcheckpointLockArgs),
))
def cuCheckpointProcessLock(pid, args):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_ILLEGAL_STATE, CUDA_ERROR_NOT_SUPPORTED, CUDA_ERROR_NOT_READY

    C signature:
        CUresult cuCheckpointProcessLock(int pid, CUcheckpointLockArgs *args)

    Symbol: cuCheckpointProcessLock

    Group: CUDA Checkpointing
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    status = _c.cuCheckpointProcessLock(
        _in.int32(pid, "pid"),
        _composite.reference(args, "args", _api.CUcheckpointLockArgs),
    )
    if status:
        raise _library.error(status, "cuCheckpointProcessLock")


@_sped_up(lambda: _table.Call(
    _library,
    _table.number(ctypes.c_int),
    _table.struct(_api.CUcheckpointCheckpointArgs),
))
def cuCheckpointProcessCheckpoint(pid, args):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_ILLEGAL_STATE, CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuCheckpointProcessCheckpoint(int pid, CUcheckpointCheckpointArgs *args)

    Symbol: cuCheckpointProcessCheckpoint

    Group: CUDA Checkpointing
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    status = _c.cuCheckpointProcessCheckpoint(
        _in.int32(pid, "pid"),
        _composite.reference(args, "args", _api.CUcheckpointCheckpointArgs),
    )
    if status:
        raise _library.error(status, "cuCheckpointProcessCheckpoint")


@_sped_up(lambda: _table.Call(
    _library,
    _table.number(ctypes.c_int),
    _table.struct(_api.CUcheckpointRestoreArgs),
))
def cuCheckpointProcessRestore(pid, args):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_ILLEGAL_STATE, CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuCheckpointProcessRestore(int pid, CUcheckpointRestoreArgs *args)

    Symbol: cuCheckpointProcessRestore

    Group: CUDA Checkpointing
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    status = _c.cuCheckpointProcessRestore(
        _in.int32(pid, "pid"),
        _composite.reference(args, "args", _api.CUcheckpointRestoreArgs),
    )
    if status:
        raise _library.error(status, "cuCheckpointProcessRestore")


@_sped_up(lambda: _table.Call(
    _library,
    _table.number(ctypes.c_int),
    _table.struct(_api.CUcheckpointUnlockArgs),
))
def cuCheckpointProcessUnlock(pid, args):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_ILLEGAL_STATE, CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuCheckpointProcessUnlock(int pid, CUcheckpointUnlockArgs *args)

    Symbol: cuCheckpointProcessUnlock

    Group: CUDA Checkpointing
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CHECKPOINT.html
    """
    status = _c.cuCheckpointProcessUnlock(
        _in.int32(pid, "pid"),
        _composite.reference(args, "args", _api.CUcheckpointUnlockArgs),
    )
    if status:
        raise _library.error(status, "cuCheckpointProcessUnlock")
