# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Context Management."""

import ctypes

from .. import _handles
from .. import driver as _api
from .._support import inputs as _in
from .._support.lazy import composites as _composite
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUcontext),
    _table.struct(_api.CUctxCreateParams),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_int),
))
def cuCtxCreate(ctxCreateParams, flags, dev):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_DEVICE, CUDA_ERROR_INVALID_VALUE,
            CUDA_ERROR_NOT_SUPPORTED, CUDA_ERROR_OUT_OF_MEMORY, CUDA_ERROR_UNKNOWN

    C signature:
        CUresult cuCtxCreate(CUcontext *pctx, CUctxCreateParams *ctxCreateParams, unsigned
            int flags, CUdevice dev)

    Symbol: cuCtxCreate_v4

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    pctx = _in.null(_handles.CUcontext)
    status = _c.cuCtxCreate(
        ctypes.byref(pctx),
        _composite.reference(ctxCreateParams, "ctxCreateParams", _api.CUctxCreateParams),
        _in.uint32(flags, "flags"),
        _in.int32(dev, "dev"),
    )
    if status:
        raise _library.error(status, "cuCtxCreate")
    return pctx


@_sped_up(lambda: _table.Call(_library, _table.handle(_handles.CUcontext)))
def cuCtxDestroy(ctx):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuCtxDestroy(CUcontext ctx)

    Symbol: cuCtxDestroy_v2

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    status = _c.cuCtxDestroy(_in.handle(ctx, "ctx", _handles.CUcontext))
    if status:
        raise _library.error(status, "cuCtxDestroy")


@_sped_up(lambda: _table.Call(_library, _table.handle(_handles.CUcontext)))
def cuCtxPushCurrent(ctx):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuCtxPushCurrent(CUcontext ctx)

    Symbol: cuCtxPushCurrent_v2

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    status = _c.cuCtxPushCurrent(_in.handle(ctx, "ctx", _handles.CUcontext))
    if status:
        raise _library.error(status, "cuCtxPushCurrent")


@_sped_up(lambda: _table.Call(_library, _table.out(_handles.CUcontext)))
def cuCtxPopCurrent():
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT

    C signature:
        CUresult cuCtxPopCurrent(CUcontext *pctx)

    Symbol: cuCtxPopCurrent_v2

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    pctx = _in.null(_handles.CUcontext)
    status = _c.cuCtxPopCurrent(ctypes.byref(pctx))
    if status:
        raise _library.error(status, "cuCtxPopCurrent")
    return pctx


@_sped_up(lambda: _table.Call(_library, _table.handle(_handles.CUcontext)))
def cuCtxSetCurrent(ctx):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT

    C signature:
        CUresult cuCtxSetCurrent(CUcontext ctx)

    Symbol: cuCtxSetCurrent

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    status = _c.cuCtxSetCurrent(_in.handle(ctx, "ctx", _handles.CUcontext))
    if status:
        raise _library.error(status, "cuCtxSetCurrent")


@_sped_up(lambda: _table.Call(_library, _table.out(_handles.CUcontext)))
def cuCtxGetCurrent():
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED

    C signature:
        CUresult cuCtxGetCurrent(CUcontext *pctx)

    Symbol: cuCtxGetCurrent

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    pctx = _in.null(_handles.CUcontext)
    status = _c.cuCtxGetCurrent(ctypes.byref(pctx))
    if status:
        raise _library.error(status, "cuCtxGetCurrent")
    return pctx


@_sped_up(lambda: _table.Call(_library, _table.out(ctypes.c_int)))
def cuCtxGetDevice():
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuCtxGetDevice(CUdevice *device)

    Symbol: cuCtxGetDevice

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    device = ctypes.c_int()
    status = _c.cuCtxGetDevice(ctypes.byref(device))
    if status:
        raise _library.error(status, "cuCtxGetDevice")
    return device.value


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_int),
    _table.handle(_handles.CUcontext),
))
def cuCtxGetDevice_v2(ctx):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuCtxGetDevice_v2(CUdevice *device, CUcontext ctx)

    Symbol: cuCtxGetDevice_v2

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    device = ctypes.c_int()
    status = _c.cuCtxGetDevice_v2(ctypes.byref(device), _in.handle(ctx, "ctx", _handles.CUcontext))
    if status:
        raise _library.error(status, "cuCtxGetDevice_v2")
    return device.value


@_sped_up(lambda: _table.Call(_library, _table.out(ctypes.c_uint)))
def cuCtxGetFlags():
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuCtxGetFlags(unsigned int *flags)

    Symbol: cuCtxGetFlags

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    flags = ctypes.c_uint()
    status = _c.cuCtxGetFlags(ctypes.byref(flags))
    if status:
        raise _library.error(status, "cuCtxGetFlags")
    return flags.value


@_sped_up(lambda: _table.Call(_library, _table.number(ctypes.c_uint)))
def cuCtxSetFlags(flags):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuCtxSetFlags(unsigned int flags)

    Symbol: cuCtxSetFlags

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    status = _c.cuCtxSetFlags(_in.uint32(flags, "flags"))
    if status:
        raise _library.error(status, "cuCtxSetFlags")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUcontext),
    _table.out(ctypes.c_ulonglong),
))
def cuCtxGetId(ctx):
    """Raises:
        CudaError: CUDA_ERROR_CONTEXT_IS_DESTROYED, CUDA_ERROR_DEINITIALIZED,
            CUDA_ERROR_NOT_INITIALIZED, CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuCtxGetId(CUcontext ctx, unsigned long long *ctxId)

    Symbol: cuCtxGetId

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    ctxId = ctypes.c_ulonglong()
    status = _c.cuCtxGetId(_in.handle(ctx, "ctx", _handles.CUcontext), ctypes.byref(ctxId))
    if status:
        raise _library.error(status, "cuCtxGetId")
    return ctxId.value


@_sped_up(lambda: _table.Call(_library))
def cuCtxSynchronize():
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT

    C signature:
        CUresult cuCtxSynchronize(void)

    Symbol: cuCtxSynchronize

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    status = _c.cuCtxSynchronize()
    if status:
        raise _library.error(status, "cuCtxSynchronize")


@_sped_up(lambda: _table.Call(_library, _table.handle(_handles.CUcontext)))
def cuCtxSynchronize_v2(ctx):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuCtxSynchronize_v2(CUcontext ctx)

    Symbol: cuCtxSynchronize_v2

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    status = _c.cuCtxSynchronize_v2(_in.handle(ctx, "ctx", _handles.CUcontext))
    if status:
        raise _library.error(status, "cuCtxSynchronize_v2")


@_sped_up(lambda: _table.Call(
    _library,
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_size_t),
))
def cuCtxSetLimit(limit, value):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_UNSUPPORTED_LIMIT,
            CUDA_ERROR_OUT_OF_MEMORY, CUDA_ERROR_INVALID_CONTEXT

    C signature:
        CUresult cuCtxSetLimit(CUlimit limit, size_t value)

    Symbol: cuCtxSetLimit

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    status = _c.cuCtxSetLimit(_in.uint32(limit, "limit"), _in.uint64(value, "value"))
    if status:
        raise _library.error(status, "cuCtxSetLimit")


@_sped_up(lambda: _table.Call(_library, _table.out(ctypes.c_size_t), _table.number(ctypes.c_uint)))
def cuCtxGetLimit(limit):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_UNSUPPORTED_LIMIT

    C signature:
        CUresult cuCtxGetLimit(size_t *pvalue, CUlimit limit)

    Symbol: cuCtxGetLimit

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    pvalue = ctypes.c_size_t()
    status = _c.cuCtxGetLimit(ctypes.byref(pvalue), _in.uint32(limit, "limit"))
    if status:
        raise _library.error(status, "cuCtxGetLimit")
    return pvalue.value


@_sped_up(lambda: _table.Call(_library, _table.out(_api.CUfunc_cache)))
def cuCtxGetCacheConfig():
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuCtxGetCacheConfig(CUfunc_cache *pconfig)

    Symbol: cuCtxGetCacheConfig

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    pconfig = ctypes.c_uint()
    status = _c.cuCtxGetCacheConfig(ctypes.byref(pconfig))
    if status:
        raise _library.error(status, "cuCtxGetCacheConfig")
    return _api.CUfunc_cache(pconfig.value)


@_sped_up(lambda: _table.Call(_library, _table.number(ctypes.c_uint)))
def cuCtxSetCacheConfig(config):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuCtxSetCacheConfig(CUfunc_cache config)

    Symbol: cuCtxSetCacheConfig

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    status = _c.cuCtxSetCacheConfig(_in.uint32(config, "config"))
    if status:
        raise _library.error(status, "cuCtxSetCacheConfig")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUcontext),
    _table.out(ctypes.c_uint),
))
def cuCtxGetApiVersion(ctx):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_UNKNOWN

    C signature:
        CUresult cuCtxGetApiVersion(CUcontext ctx, unsigned int *version)

    Symbol: cuCtxGetApiVersion

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    version = ctypes.c_uint()
    status = _c.cuCtxGetApiVersion(
        _in.handle(ctx, "ctx", _handles.CUcontext),
        ctypes.byref(version),
    )
    if status:
        raise _library.error(status, "cuCtxGetApiVersion")
    return version.value


@_sped_up(lambda: _table.Call(_library, _table.out(ctypes.c_int), _table.out(ctypes.c_int)))
def cuCtxGetStreamPriorityRange():
    """Raises:
        CudaError: CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuCtxGetStreamPriorityRange(int *leastPriority, int *greatestPriority)

    Symbol: cuCtxGetStreamPriorityRange

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    leastPriority = ctypes.c_int()
    greatestPriority = ctypes.c_int()
    status = _c.cuCtxGetStreamPriorityRange(
        ctypes.byref(leastPriority),
        ctypes.byref(greatestPriority),
    )
    if status:
        raise _library.error(status, "cuCtxGetStreamPriorityRange")
    return (leastPriority.value, greatestPriority.value)


@_sped_up(lambda: _table.Call(_library))
def cuCtxResetPersistingL2Cache():
    """Raises:
        CudaError: CUDA_ERROR_NOT_SUPPORTED

    C signature:
        CUresult cuCtxResetPersistingL2Cache(void)

    Symbol: cuCtxResetPersistingL2Cache

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    status = _c.cuCtxResetPersistingL2Cache()
    if status:
        raise _library.error(status, "cuCtxResetPersistingL2Cache")


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_api.CUexecAffinityParam),
    _table.number(ctypes.c_uint),
))
def cuCtxGetExecAffinity(type):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE,
            CUDA_ERROR_UNSUPPORTED_EXEC_AFFINITY

    C signature:
        CUresult cuCtxGetExecAffinity(CUexecAffinityParam *pExecAffinity, CUexecAffinityType
            type)

    Symbol: cuCtxGetExecAffinity

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    pExecAffinity = _api.CUexecAffinityParam()
    status = _c.cuCtxGetExecAffinity(ctypes.byref(pExecAffinity), _in.uint32(type, "type"))
    if status:
        raise _library.error(status, "cuCtxGetExecAffinity")
    return pExecAffinity


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUcontext),
    _table.handle(_handles.CUevent),
))
def cuCtxRecordEvent(hCtx, hEvent):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_HANDLE,
            CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED

    C signature:
        CUresult cuCtxRecordEvent(CUcontext hCtx, CUevent hEvent)

    Symbol: cuCtxRecordEvent

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    status = _c.cuCtxRecordEvent(
        hCtx if type(hCtx) is _handles.CUcontext else _in.handle(hCtx, "hCtx", _handles.CUcontext),
        hEvent if type(hEvent) is _handles.CUevent else _in.handle(hEvent, "hEvent", _handles.CUevent),
    )
    if status:
        raise _library.error(status, "cuCtxRecordEvent")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUcontext),
    _table.handle(_handles.CUevent),
))
def cuCtxWaitEvent(hCtx, hEvent):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_HANDLE,
            CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED

    C signature:
        CUresult cuCtxWaitEvent(CUcontext hCtx, CUevent hEvent)

    Symbol: cuCtxWaitEvent

    Group: Context Management
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__CTX.html
    """
    status = _c.cuCtxWaitEvent(
        hCtx if type(hCtx) is _handles.CUcontext else _in.handle(hCtx, "hCtx", _handles.CUcontext),
        hEvent if type(hEvent) is _handles.CUevent else _in.handle(hEvent, "hEvent", _handles.CUevent),
    )
    if status:
        raise _library.error(status, "cuCtxWaitEvent")
