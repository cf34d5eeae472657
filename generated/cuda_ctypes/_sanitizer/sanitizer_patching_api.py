# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Sanitizer Patching API."""

import ctypes

from .. import _handles
from .. import sanitizer as _api
from .._support import inputs as _in
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


def sanitizerAddPatchesFromFile(filename, ctx):
    """Raises:
        CudaError: SANITIZER_ERROR_NOT_INITIALIZED, SANITIZER_ERROR_INVALID_PARAMETER

    C signature:
        SanitizerResult sanitizerAddPatchesFromFile(const char *filename, CUcontext ctx)

    Symbol: sanitizerAddPatchesFromFile

    Group: Sanitizer Patching API
    https://docs.nvidia.com/compute-sanitizer/
    """
    status = _c.sanitizerAddPatchesFromFile(
        _in.string(filename, "filename"),
        _in.handle(ctx, "ctx", _handles.CUcontext),
    )
    if status:
        raise _library.error(status, "sanitizerAddPatchesFromFile")


def sanitizerAddPatches(image, ctx):
    """Raises:
        CudaError: SANITIZER_ERROR_NOT_INITIALIZED, SANITIZER_ERROR_INVALID_PARAMETER

    C signature:
        SanitizerResult sanitizerAddPatches(const void *image, CUcontext ctx)

    Symbol: sanitizerAddPatches

    Group: Sanitizer Patching API
    https://docs.nvidia.com/compute-sanitizer/
    """
    status = _c.sanitizerAddPatches(
        _in.image(image, "image"),
        _in.handle(ctx, "ctx", _handles.CUcontext),
    )
    if status:
        raise _library.error(status, "sanitizerAddPatches")


def sanitizerPatchInstructions(instructionId, module, deviceCallbackName):
    """Raises:
        CudaError: SANITIZER_ERROR_NOT_INITIALIZED, SANITIZER_ERROR_INVALID_PARAMETER

    C signature:
        SanitizerResult sanitizerPatchInstructions(const Sanitizer_InstructionId
            instructionId, CUmodule module, const char *deviceCallbackName)

    Symbol: sanitizerPatchInstructions

    Group: Sanitizer Patching API
    https://docs.nvidia.com/compute-sanitizer/
    """
    status = _c.sanitizerPatchInstructions(
        _in.uint32(instructionId, "instructionId"),
        _in.handle(module, "module", _handles.CUmodule),
        _in.string(deviceCallbackName, "deviceCallbackName"),
    )
    if status:
        raise _library.error(status, "sanitizerPatchInstructions")


@_sped_up(lambda: _table.Call(_library, _table.handle(_handles.CUmodule)))
def sanitizerPatchModule(module):
    """Raises:
        CudaError: SANITIZER_ERROR_INVALID_PARAMETER

    C signature:
        SanitizerResult sanitizerPatchModule(CUmodule module)

    Symbol: sanitizerPatchModule

    Group: Sanitizer Patching API
    https://docs.nvidia.com/compute-sanitizer/
    """
    status = _c.sanitizerPatchModule(_in.handle(module, "module", _handles.CUmodule))
    if status:
        raise _library.error(status, "sanitizerPatchModule")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUfunction),
    _table.memory(_in.readable),
))
def sanitizerSetCallbackData(kernel, userdata):
    """C signature:
        SanitizerResult sanitizerSetCallbackData(CUfunction kernel, const void *userdata)

    Symbol: sanitizerSetCallbackData

    Group: Sanitizer Patching API
    https://docs.nvidia.com/compute-sanitizer/
    """
    status = _c.sanitizerSetCallbackData(
        _in.handle(kernel, "kernel", _handles.CUfunction),
        _in.anything(userdata, "userdata"),
    )
    if status:
        raise _library.error(status, "sanitizerSetCallbackData")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.Sanitizer_LaunchHandle),
    _table.handle(_handles.CUfunction),
    _table.handle(_handles.Sanitizer_StreamHandle),
    _table.memory(_in.readable),
))
def sanitizerSetLaunchCallbackData(launch, kernel, stream, userdata):
    """C signature:
        SanitizerResult sanitizerSetLaunchCallbackData(Sanitizer_LaunchHandle launch,
            CUfunction kernel, Sanitizer_StreamHandle stream, const void *userdata)

    Symbol: sanitizerSetLaunchCallbackData

    Group: Sanitizer Patching API
    https://docs.nvidia.com/compute-sanitizer/
    """
    status = _c.sanitizerSetLaunchCallbackData(
        _in.handle(launch, "launch", _handles.Sanitizer_LaunchHandle),
        _in.handle(kernel, "kernel", _handles.CUfunction),
        _in.handle(stream, "stream", _handles.Sanitizer_StreamHandle),
        _in.anything(userdata, "userdata"),
    )
    if status:
        raise _library.error(status, "sanitizerSetLaunchCallbackData")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUgraphExec),
    _table.handle(_handles.Sanitizer_StreamHandle),
    _table.memory(_in.readable),
))
def sanitizerSetDeviceGraphData(graphExec, stream, userdata):
    """C signature:
        SanitizerResult sanitizerSetDeviceGraphData(CUgraphExec graphExec,
            Sanitizer_StreamHandle stream, const void *userdata)

    Symbol: sanitizerSetDeviceGraphData

    Group: Sanitizer Patching API
    https://docs.nvidia.com/compute-sanitizer/
    """
    status = _c.sanitizerSetDeviceGraphData(
        _in.handle(graphExec, "graphExec", _handles.CUgraphExec),
        _in.handle(stream, "stream", _handles.Sanitizer_StreamHandle),
        _in.anything(userdata, "userdata"),
    )
    if status:
        raise _library.error(status, "sanitizerSetDeviceGraphData")


@_sped_up(lambda: _table.Call(_library, _table.handle(_handles.CUmodule)))
def sanitizerUnpatchModule(module):
    """C signature:
        SanitizerResult sanitizerUnpatchModule(CUmodule module)

    Symbol: sanitizerUnpatchModule

    Group: Sanitizer Patching API
    https://docs.nvidia.com/compute-sanitizer/
    """
    status = _c.sanitizerUnpatchModule(_in.handle(module, "module", _handles.CUmodule))
    if status:
        raise _library.error(status, "sanitizerUnpatchModule")


def sanitizerGetFunctionPcAndSize(module, functionName):
    """Raises:
        CudaError: SANITIZER_ERROR_INVALID_PARAMETER

    C signature:
        SanitizerResult sanitizerGetFunctionPcAndSize(CUmodule module, const char
            *functionName, uint64_t *pc, uint64_t *size)

    Symbol: sanitizerGetFunctionPcAndSize

    Group: Sanitizer Patching API
    https://docs.nvidia.com/compute-sanitizer/
    """
    pc = ctypes.c_uint64()
    size = ctypes.c_uint64()
    status = _c.sanitizerGetFunctionPcAndSize(
        _in.handle(module, "module", _handles.CUmodule),
        _in.string(functionName, "functionName"),
        ctypes.byref(pc),
        ctypes.byref(size),
    )
    if status:
        raise _library.error(status, "sanitizerGetFunctionPcAndSize")
    return (pc.value, size.value)


def sanitizerGetCallbackPcAndSize(ctx, deviceCallbackName):
    """Raises:
        CudaError: SANITIZER_ERROR_INVALID_PARAMETER

    C signature:
        SanitizerResult sanitizerGetCallbackPcAndSize(CUcontext ctx, const char
            *deviceCallbackName, uint64_t *pc, uint64_t *size)

    Symbol: sanitizerGetCallbackPcAndSize

    Group: Sanitizer Patching API
    https://docs.nvidia.com/compute-sanitizer/
    """
    pc = ctypes.c_uint64()
    size = ctypes.c_uint64()
    status = _c.sanitizerGetCallbackPcAndSize(
        _in.handle(ctx, "ctx", _handles.CUcontext),
        _in.string(deviceCallbackName, "deviceCallbackName"),
        ctypes.byref(pc),
        ctypes.byref(size),
    )
    if status:
        raise _library.error(status, "sanitizerGetCallbackPcAndSize")
    return (pc.value, size.value)


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUfunction),
    _table.out(_api.Sanitizer_FunctionLoadedStatus),
))
def sanitizerGetFunctionLoadedStatus(func):
    """Raises:
        CudaError: SANITIZER_ERROR_INVALID_PARAMETER, SANITIZER_ERROR_NOT_SUPPORTED

    C signature:
        SanitizerResult sanitizerGetFunctionLoadedStatus(CUfunction func,
            Sanitizer_FunctionLoadedStatus *loadingStatus)

    Symbol: sanitizerGetFunctionLoadedStatus

    Group: Sanitizer Patching API
    https://docs.nvidia.com/compute-sanitizer/
    """
    loadingStatus = ctypes.c_uint()
    status = _c.sanitizerGetFunctionLoadedStatus(
        _in.handle(func, "func", _handles.CUfunction),
        ctypes.byref(loadingStatus),
    )
    if status:
        raise _library.error(status, "sanitizerGetFunctionLoadedStatus")
    return _api.Sanitizer_FunctionLoadedStatus(loadingStatus.value)
