# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Compute Sanitizer API, as C declares it: every argument is passed, and the status returned."""

import ctypes

from .. import _handles
from .. import sanitizer as _api
from .._support import inputs as _in
from .._support.lazy import composites as _composite
from ._library import CALLBACKS as _callbacks
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


def sanitizerGetResultString(result, str):
    """C signature:
        SanitizerResult sanitizerGetResultString(SanitizerResult result, const char **str)

    Symbol: sanitizerGetResultString

    Group: Sanitizer Result Codes
    https://docs.nvidia.com/compute-sanitizer/
    """
    result_ = _c.sanitizerGetResultString(
        _in.uint32(result, "result"),
        _in.pointer(str, "str", ctypes.c_char_p, 1, writable=True),
    )
    return _api.SanitizerResult(result_)


def sanitizerStreamSynchronize(stream):
    """C signature:
        SanitizerResult sanitizerStreamSynchronize(Sanitizer_StreamHandle stream)

    Symbol: sanitizerStreamSynchronize

    Group: Sanitizer Stream API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerStreamSynchronize(
        _in.handle(stream, "stream", _handles.Sanitizer_StreamHandle),
    )
    return _api.SanitizerResult(result)


def sanitizerGetStream(hStream, stream):
    """C signature:
        SanitizerResult sanitizerGetStream(Sanitizer_StreamHandle hStream, CUstream *stream)

    Symbol: sanitizerGetStream

    Group: Sanitizer Stream API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerGetStream(
        _in.handle(hStream, "hStream", _handles.Sanitizer_StreamHandle),
        _in.pointer(stream, "stream", _handles.CUstream, 1, writable=True),
    )
    return _api.SanitizerResult(result)


def sanitizerGetStreamHandle(ctx, stream, hStream):
    """C signature:
        SanitizerResult sanitizerGetStreamHandle(CUcontext ctx, CUstream stream,
            Sanitizer_StreamHandle *hStream)

    Symbol: sanitizerGetStreamHandle

    Group: Sanitizer Stream API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerGetStreamHandle(
        _in.handle(ctx, "ctx", _handles.CUcontext),
        _in.handle(stream, "stream", _handles.CUstream),
        _in.pointer(hStream, "hStream", _handles.Sanitizer_StreamHandle, 1, writable=True),
    )
    return _api.SanitizerResult(result)


def sanitizerAlloc(ctx, devPtr, size):
    """C signature:
        SanitizerResult sanitizerAlloc(CUcontext ctx, void **devPtr, size_t size)

    Symbol: sanitizerAlloc

    Group: Sanitizer Memory API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerAlloc(
        _in.handle(ctx, "ctx", _handles.CUcontext),
        _in.pointer(devPtr, "devPtr", ctypes.c_void_p, 1, writable=True),
        _in.uint64(size, "size"),
    )
    return _api.SanitizerResult(result)


def sanitizerAllocHost(ctx, devPtr, size):
    """C signature:
        SanitizerResult sanitizerAllocHost(CUcontext ctx, void **devPtr, size_t size)

    Symbol: sanitizerAllocHost

    Group: Sanitizer Memory API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerAllocHost(
        _in.handle(ctx, "ctx", _handles.CUcontext),
        _in.pointer(devPtr, "devPtr", ctypes.c_void_p, 1, writable=True),
        _in.uint64(size, "size"),
    )
    return _api.SanitizerResult(result)


def sanitizerFree(ctx, devPtr):
    """C signature:
        SanitizerResult sanitizerFree(CUcontext ctx, void *devPtr)

    Symbol: sanitizerFree

    Group: Sanitizer Memory API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerFree(
        _in.handle(ctx, "ctx", _handles.CUcontext),
        _in.writable(devPtr, "devPtr"),
    )
    return _api.SanitizerResult(result)


def sanitizerFreeHost(ctx, devPtr):
    """C signature:
        SanitizerResult sanitizerFreeHost(CUcontext ctx, void *devPtr)

    Symbol: sanitizerFreeHost

    Group: Sanitizer Memory API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerFreeHost(
        _in.handle(ctx, "ctx", _handles.CUcontext),
        _in.writable(devPtr, "devPtr"),
    )
    return _api.SanitizerResult(result)


def sanitizerMemcpyHostToDeviceAsync(dst, src, count, stream):
    """C signature:
        SanitizerResult sanitizerMemcpyHostToDeviceAsync(void *dst, void *src, size_t count,
            Sanitizer_StreamHandle stream)

    Symbol: sanitizerMemcpyHostToDeviceAsync

    Group: Sanitizer Memory API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerMemcpyHostToDeviceAsync(
        _in.writable(dst, "dst"),
        _in.anything(src, "src"),
        _in.uint64(count, "count"),
        _in.handle(stream, "stream", _handles.Sanitizer_StreamHandle),
    )
    return _api.SanitizerResult(result)


def sanitizerMemcpyDeviceToHost(dst, src, count, stream):
    """C signature:
        SanitizerResult sanitizerMemcpyDeviceToHost(void *dst, void *src, size_t count,
            Sanitizer_StreamHandle stream)

    Symbol: sanitizerMemcpyDeviceToHost

    Group: Sanitizer Memory API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerMemcpyDeviceToHost(
        _in.writable(dst, "dst"),
        _in.anything(src, "src"),
        _in.uint64(count, "count"),
        _in.handle(stream, "stream", _handles.Sanitizer_StreamHandle),
    )
    return _api.SanitizerResult(result)


def sanitizerMemset(devPtr, value, count, stream):
    """C signature:
        SanitizerResult sanitizerMemset(void *devPtr, int value, size_t count,
            Sanitizer_StreamHandle stream)

    Symbol: sanitizerMemset

    Group: Sanitizer Memory API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerMemset(
        _in.writable(devPtr, "devPtr"),
        _in.int32(value, "value"),
        _in.uint64(count, "count"),
        _in.handle(stream, "stream", _handles.Sanitizer_StreamHandle),
    )
    return _api.SanitizerResult(result)


def sanitizerAddPatchesFromFile(filename, ctx):
    """C signature:
        SanitizerResult sanitizerAddPatchesFromFile(const char *filename, CUcontext ctx)

    Symbol: sanitizerAddPatchesFromFile

    Group: Sanitizer Patching API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerAddPatchesFromFile(
        _in.image(filename, "filename"),
        _in.handle(ctx, "ctx", _handles.CUcontext),
    )
    return _api.SanitizerResult(result)


def sanitizerAddPatches(image, ctx):
    """C signature:
        SanitizerResult sanitizerAddPatches(const void *image, CUcontext ctx)

    Symbol: sanitizerAddPatches

    Group: Sanitizer Patching API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerAddPatches(
        _in.anything(image, "image"),
        _in.handle(ctx, "ctx", _handles.CUcontext),
    )
    return _api.SanitizerResult(result)


def sanitizerPatchInstructions(instructionId, module, deviceCallbackName):
    """C signature:
        SanitizerResult sanitizerPatchInstructions(const Sanitizer_InstructionId
            instructionId, CUmodule module, const char *deviceCallbackName)

    Symbol: sanitizerPatchInstructions

    Group: Sanitizer Patching API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerPatchInstructions(
        _in.uint32(instructionId, "instructionId"),
        _in.handle(module, "module", _handles.CUmodule),
        _in.image(deviceCallbackName, "deviceCallbackName"),
    )
    return _api.SanitizerResult(result)


def sanitizerPatchModule(module):
    """C signature:
        SanitizerResult sanitizerPatchModule(CUmodule module)

    Symbol: sanitizerPatchModule

    Group: Sanitizer Patching API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerPatchModule(_in.handle(module, "module", _handles.CUmodule))
    return _api.SanitizerResult(result)


def sanitizerSetCallbackData(kernel, userdata):
    """C signature:
        SanitizerResult sanitizerSetCallbackData(CUfunction kernel, const void *userdata)

    Symbol: sanitizerSetCallbackData

    Group: Sanitizer Patching API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerSetCallbackData(
        _in.handle(kernel, "kernel", _handles.CUfunction),
        _in.anything(userdata, "userdata"),
    )
    return _api.SanitizerResult(result)


def sanitizerSetLaunchCallbackData(launch, kernel, stream, userdata):
    """C signature:
        SanitizerResult sanitizerSetLaunchCallbackData(Sanitizer_LaunchHandle launch,
            CUfunction kernel, Sanitizer_StreamHandle stream, const void *userdata)

    Symbol: sanitizerSetLaunchCallbackData

    Group: Sanitizer Patching API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerSetLaunchCallbackData(
        _in.handle(launch, "launch", _handles.Sanitizer_LaunchHandle),
        _in.handle(kernel, "kernel", _handles.CUfunction),
        _in.handle(stream, "stream", _handles.Sanitizer_StreamHandle),
        _in.anything(userdata, "userdata"),
    )
    return _api.SanitizerResult(result)


def sanitizerSetDeviceGraphData(graphExec, stream, userdata):
    """C signature:
        SanitizerResult sanitizerSetDeviceGraphData(CUgraphExec graphExec,
            Sanitizer_StreamHandle stream, const void *userdata)

    Symbol: sanitizerSetDeviceGraphData

    Group: Sanitizer Patching API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerSetDeviceGraphData(
        _in.handle(graphExec, "graphExec", _handles.CUgraphExec),
        _in.handle(stream, "stream", _handles.Sanitizer_StreamHandle),
        _in.anything(userdata, "userdata"),
    )
    return _api.SanitizerResult(result)


def sanitizerUnpatchModule(module):
    """C signature:
        SanitizerResult sanitizerUnpatchModule(CUmodule module)

    Symbol: sanitizerUnpatchModule

    Group: Sanitizer Patching API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerUnpatchModule(_in.handle(module, "module", _handles.CUmodule))
    return _api.SanitizerResult(result)


def sanitizerGetFunctionPcAndSize(module, functionName, pc, size):
    """C signature:
        SanitizerResult sanitizerGetFunctionPcAndSize(CUmodule module, const char
            *functionName, uint64_t *pc, uint64_t *size)

    Symbol: sanitizerGetFunctionPcAndSize

    Group: Sanitizer Patching API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerGetFunctionPcAndSize(
        _in.handle(module, "module", _handles.CUmodule),
        _in.image(functionName, "functionName"),
        _in.pointer(pc, "pc", ctypes.c_uint64, 1, writable=True),
        _in.pointer(size, "size", ctypes.c_uint64, 1, writable=True),
    )
    return _api.SanitizerResult(result)


def sanitizerGetCallbackPcAndSize(ctx, deviceCallbackName, pc, size):
    """C signature:
        SanitizerResult sanitizerGetCallbackPcAndSize(CUcontext ctx, const char
            *deviceCallbackName, uint64_t *pc, uint64_t *size)

    Symbol: sanitizerGetCallbackPcAndSize

    Group: Sanitizer Patching API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerGetCallbackPcAndSize(
        _in.handle(ctx, "ctx", _handles.CUcontext),
        _in.image(deviceCallbackName, "deviceCallbackName"),
        _in.pointer(pc, "pc", ctypes.c_uint64, 1, writable=True),
        _in.pointer(size, "size", ctypes.c_uint64, 1, writable=True),
    )
    return _api.SanitizerResult(result)


def sanitizerGetFunctionLoadedStatus(func, loadingStatus):
    """C signature:
        SanitizerResult sanitizerGetFunctionLoadedStatus(CUfunction func,
            Sanitizer_FunctionLoadedStatus *loadingStatus)

    Symbol: sanitizerGetFunctionLoadedStatus

    Group: Sanitizer Patching API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerGetFunctionLoadedStatus(
        _in.handle(func, "func", _handles.CUfunction),
        _in.pointer(loadingStatus, "loadingStatus", ctypes.c_uint, 1, writable=True),
    )
    return _api.SanitizerResult(result)


def sanitizerSubscribe(subscriber, callback, userdata):
    """C signature:
        SanitizerResult sanitizerSubscribe(Sanitizer_SubscriberHandle *subscriber,
            Sanitizer_CallbackFunc callback, void *userdata)

    Symbol: sanitizerSubscribe

    Group: Sanitizer Callback API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerSubscribe(
        _in.pointer(subscriber, "subscriber", _handles.Sanitizer_SubscriberHandle, 1, writable=True),
        _composite.callback(callback, "callback", _callbacks.Sanitizer_CallbackFunc),
        _in.anything(userdata, "userdata"),
    )
    return _api.SanitizerResult(result)


def sanitizerUnsubscribe(subscriber):
    """C signature:
        SanitizerResult sanitizerUnsubscribe(Sanitizer_SubscriberHandle subscriber)

    Symbol: sanitizerUnsubscribe

    Group: Sanitizer Callback API
    https://docs.nvidia.com/compute-sanitizer/
    """
    _kept = _library.retention.kept_with(subscriber)
    result = _c.sanitizerUnsubscribe(
        _in.handle(subscriber, "subscriber", _handles.Sanitizer_SubscriberHandle),
    )
    _library.retention.forget(_kept)
    return _api.SanitizerResult(result)


def sanitizerGetCallbackState(enable, subscriber, domain, cbid):
    """C signature:
        SanitizerResult sanitizerGetCallbackState(uint32_t *enable,
            Sanitizer_SubscriberHandle subscriber, Sanitizer_CallbackDomain domain,
            Sanitizer_CallbackId cbid)

    Symbol: sanitizerGetCallbackState

    Group: Sanitizer Callback API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerGetCallbackState(
        _in.pointer(enable, "enable", ctypes.c_uint32, 1, writable=True),
        _in.handle(subscriber, "subscriber", _handles.Sanitizer_SubscriberHandle),
        _in.uint32(domain, "domain"),
        _in.uint32(cbid, "cbid"),
    )
    return _api.SanitizerResult(result)


def sanitizerEnableCallback(enable, subscriber, domain, cbid):
    """C signature:
        SanitizerResult sanitizerEnableCallback(uint32_t enable, Sanitizer_SubscriberHandle
            subscriber, Sanitizer_CallbackDomain domain, Sanitizer_CallbackId cbid)

    Symbol: sanitizerEnableCallback

    Group: Sanitizer Callback API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerEnableCallback(
        _in.uint32(enable, "enable"),
        _in.handle(subscriber, "subscriber", _handles.Sanitizer_SubscriberHandle),
        _in.uint32(domain, "domain"),
        _in.uint32(cbid, "cbid"),
    )
    return _api.SanitizerResult(result)


def sanitizerEnableDomain(enable, subscriber, domain):
    """C signature:
        SanitizerResult sanitizerEnableDomain(uint32_t enable, Sanitizer_SubscriberHandle
            subscriber, Sanitizer_CallbackDomain domain)

    Symbol: sanitizerEnableDomain

    Group: Sanitizer Callback API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerEnableDomain(
        _in.uint32(enable, "enable"),
        _in.handle(subscriber, "subscriber", _handles.Sanitizer_SubscriberHandle),
        _in.uint32(domain, "domain"),
    )
    return _api.SanitizerResult(result)


def sanitizerEnableAllDomains(enable, subscriber):
    """C signature:
        SanitizerResult sanitizerEnableAllDomains(uint32_t enable,
            Sanitizer_SubscriberHandle subscriber)

    Symbol: sanitizerEnableAllDomains

    Group: Sanitizer Callback API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerEnableAllDomains(
        _in.uint32(enable, "enable"),
        _in.handle(subscriber, "subscriber", _handles.Sanitizer_SubscriberHandle),
    )
    return _api.SanitizerResult(result)


def sanitizerGetCudaBarrierCount(kernel, numBarriers):
    """C signature:
        SanitizerResult sanitizerGetCudaBarrierCount(CUfunction kernel, uint32_t
            *numBarriers)

    Symbol: sanitizerGetCudaBarrierCount

    Group: Sanitizer Barrier API
    https://docs.nvidia.com/compute-sanitizer/
    """
    result = _c.sanitizerGetCudaBarrierCount(
        _in.handle(kernel, "kernel", _handles.CUfunction),
        _in.pointer(numBarriers, "numBarriers", ctypes.c_uint32, 1, writable=True),
    )
    return _api.SanitizerResult(result)
