# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""NVRTC API, as C declares it: every argument is passed, and the status returned."""

import ctypes

from .. import _handles
from .. import nvrtc as _api
from .._support import inputs as _in
from .._support.lazy import composites as _composite
from ._library import CALLBACKS as _callbacks
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


def nvrtcGetErrorString(result):
    """C signature:
        const char *nvrtcGetErrorString(nvrtcResult result)

    Symbol: nvrtcGetErrorString

    Group: Error Handling
    https://docs.nvidia.com/cuda/nvrtc/
    """
    result_ = _c.nvrtcGetErrorString(_in.uint32(result, "result"))
    return result_


def nvrtcVersion(major, minor):
    """C signature:
        nvrtcResult nvrtcVersion(int *major, int *minor)

    Symbol: nvrtcVersion

    Group: General Information Query
    https://docs.nvidia.com/cuda/nvrtc/
    """
    result = _c.nvrtcVersion(
        _in.pointer(major, "major", ctypes.c_int, 1, writable=True),
        _in.pointer(minor, "minor", ctypes.c_int, 1, writable=True),
    )
    return _api.nvrtcResult(result)


def nvrtcGetNumSupportedArchs(numArchs):
    """C signature:
        nvrtcResult nvrtcGetNumSupportedArchs(int *numArchs)

    Symbol: nvrtcGetNumSupportedArchs

    Group: General Information Query
    https://docs.nvidia.com/cuda/nvrtc/
    """
    result = _c.nvrtcGetNumSupportedArchs(
        _in.pointer(numArchs, "numArchs", ctypes.c_int, 1, writable=True),
    )
    return _api.nvrtcResult(result)


def nvrtcGetSupportedArchs(supportedArchs):
    """C signature:
        nvrtcResult nvrtcGetSupportedArchs(int *supportedArchs)

    Symbol: nvrtcGetSupportedArchs

    Group: General Information Query
    https://docs.nvidia.com/cuda/nvrtc/
    """
    result = _c.nvrtcGetSupportedArchs(
        _in.pointer(supportedArchs, "supportedArchs", ctypes.c_int, writable=True),
    )
    return _api.nvrtcResult(result)


def nvrtcCreateProgram(prog, src, name, numHeaders, headers, includeNames):
    """C signature:
        nvrtcResult nvrtcCreateProgram(nvrtcProgram *prog, const char *src, const char
            *name, int numHeaders, const char *const *headers, const char *const *includeNames)

    Symbol: nvrtcCreateProgram

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    result = _c.nvrtcCreateProgram(
        _in.pointer(prog, "prog", _handles.nvrtcProgram, 1, writable=True),
        _in.image(src, "src"),
        _in.image(name, "name"),
        _in.int32(numHeaders, "numHeaders"),
        _in.pointer(headers, "headers", ctypes.c_char_p),
        _in.pointer(includeNames, "includeNames", ctypes.c_char_p),
    )
    return _api.nvrtcResult(result)


def nvrtcDestroyProgram(prog):
    """C signature:
        nvrtcResult nvrtcDestroyProgram(nvrtcProgram *prog)

    Symbol: nvrtcDestroyProgram

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    _kept = _library.retention.kept_with(prog)
    result = _c.nvrtcDestroyProgram(
        _in.pointer(prog, "prog", _handles.nvrtcProgram, 1, writable=True),
    )
    _library.retention.forget(_kept)
    return _api.nvrtcResult(result)


def nvrtcCompileProgram(prog, numOptions, options):
    """C signature:
        nvrtcResult nvrtcCompileProgram(nvrtcProgram prog, int numOptions, const char *const
            *options)

    Symbol: nvrtcCompileProgram

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    result = _c.nvrtcCompileProgram(
        _in.handle(prog, "prog", _handles.nvrtcProgram),
        _in.int32(numOptions, "numOptions"),
        _in.pointer(options, "options", ctypes.c_char_p),
    )
    return _api.nvrtcResult(result)


def nvrtcGetPTXSize(prog, ptxSizeRet):
    """C signature:
        nvrtcResult nvrtcGetPTXSize(nvrtcProgram prog, size_t *ptxSizeRet)

    Symbol: nvrtcGetPTXSize

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    result = _c.nvrtcGetPTXSize(
        _in.handle(prog, "prog", _handles.nvrtcProgram),
        _in.pointer(ptxSizeRet, "ptxSizeRet", ctypes.c_size_t, 1, writable=True),
    )
    return _api.nvrtcResult(result)


def nvrtcGetPTX(prog, ptx):
    """C signature:
        nvrtcResult nvrtcGetPTX(nvrtcProgram prog, char *ptx)

    Symbol: nvrtcGetPTX

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    result = _c.nvrtcGetPTX(
        _in.handle(prog, "prog", _handles.nvrtcProgram),
        _in.writable(ptx, "ptx"),
    )
    return _api.nvrtcResult(result)


def nvrtcGetCUBINSize(prog, cubinSizeRet):
    """C signature:
        nvrtcResult nvrtcGetCUBINSize(nvrtcProgram prog, size_t *cubinSizeRet)

    Symbol: nvrtcGetCUBINSize

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    result = _c.nvrtcGetCUBINSize(
        _in.handle(prog, "prog", _handles.nvrtcProgram),
        _in.pointer(cubinSizeRet, "cubinSizeRet", ctypes.c_size_t, 1, writable=True),
    )
    return _api.nvrtcResult(result)


def nvrtcGetCUBIN(prog, cubin):
    """C signature:
        nvrtcResult nvrtcGetCUBIN(nvrtcProgram prog, char *cubin)

    Symbol: nvrtcGetCUBIN

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    result = _c.nvrtcGetCUBIN(
        _in.handle(prog, "prog", _handles.nvrtcProgram),
        _in.writable(cubin, "cubin"),
    )
    return _api.nvrtcResult(result)


def nvrtcGetLTOIRSize(prog, LTOIRSizeRet):
    """C signature:
        nvrtcResult nvrtcGetLTOIRSize(nvrtcProgram prog, size_t *LTOIRSizeRet)

    Symbol: nvrtcGetLTOIRSize

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    result = _c.nvrtcGetLTOIRSize(
        _in.handle(prog, "prog", _handles.nvrtcProgram),
        _in.pointer(LTOIRSizeRet, "LTOIRSizeRet", ctypes.c_size_t, 1, writable=True),
    )
    return _api.nvrtcResult(result)


def nvrtcGetLTOIR(prog, LTOIR):
    """C signature:
        nvrtcResult nvrtcGetLTOIR(nvrtcProgram prog, char *LTOIR)

    Symbol: nvrtcGetLTOIR

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    result = _c.nvrtcGetLTOIR(
        _in.handle(prog, "prog", _handles.nvrtcProgram),
        _in.writable(LTOIR, "LTOIR"),
    )
    return _api.nvrtcResult(result)


def nvrtcGetOptiXIRSize(prog, optixirSizeRet):
    """C signature:
        nvrtcResult nvrtcGetOptiXIRSize(nvrtcProgram prog, size_t *optixirSizeRet)

    Symbol: nvrtcGetOptiXIRSize

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    result = _c.nvrtcGetOptiXIRSize(
        _in.handle(prog, "prog", _handles.nvrtcProgram),
        _in.pointer(optixirSizeRet, "optixirSizeRet", ctypes.c_size_t, 1, writable=True),
    )
    return _api.nvrtcResult(result)


def nvrtcGetOptiXIR(prog, optixir):
    """C signature:
        nvrtcResult nvrtcGetOptiXIR(nvrtcProgram prog, char *optixir)

    Symbol: nvrtcGetOptiXIR

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    result = _c.nvrtcGetOptiXIR(
        _in.handle(prog, "prog", _handles.nvrtcProgram),
        _in.writable(optixir, "optixir"),
    )
    return _api.nvrtcResult(result)


def nvrtcGetProgramLogSize(prog, logSizeRet):
    """C signature:
        nvrtcResult nvrtcGetProgramLogSize(nvrtcProgram prog, size_t *logSizeRet)

    Symbol: nvrtcGetProgramLogSize

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    result = _c.nvrtcGetProgramLogSize(
        _in.handle(prog, "prog", _handles.nvrtcProgram),
        _in.pointer(logSizeRet, "logSizeRet", ctypes.c_size_t, 1, writable=True),
    )
    return _api.nvrtcResult(result)


def nvrtcGetProgramLog(prog, log):
    """C signature:
        nvrtcResult nvrtcGetProgramLog(nvrtcProgram prog, char *log)

    Symbol: nvrtcGetProgramLog

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    result = _c.nvrtcGetProgramLog(
        _in.handle(prog, "prog", _handles.nvrtcProgram),
        _in.writable(log, "log"),
    )
    return _api.nvrtcResult(result)


def nvrtcAddNameExpression(prog, name_expression):
    """C signature:
        nvrtcResult nvrtcAddNameExpression(nvrtcProgram prog, const char *const
            name_expression)

    Symbol: nvrtcAddNameExpression

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    result = _c.nvrtcAddNameExpression(
        _in.handle(prog, "prog", _handles.nvrtcProgram),
        _in.image(name_expression, "name_expression"),
    )
    return _api.nvrtcResult(result)


def nvrtcGetLoweredName(prog, name_expression, lowered_name):
    """C signature:
        nvrtcResult nvrtcGetLoweredName(nvrtcProgram prog, const char *const
            name_expression, const char **lowered_name)

    Symbol: nvrtcGetLoweredName

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    result = _c.nvrtcGetLoweredName(
        _in.handle(prog, "prog", _handles.nvrtcProgram),
        _in.image(name_expression, "name_expression"),
        _in.pointer(lowered_name, "lowered_name", ctypes.c_char_p, 1, writable=True),
    )
    return _api.nvrtcResult(result)


def nvrtcGetPCHHeapSize(ret):
    """C signature:
        nvrtcResult nvrtcGetPCHHeapSize(size_t *ret)

    Symbol: nvrtcGetPCHHeapSize

    Group: Precompiled header (PCH) (CUDA 12.8+)
    https://docs.nvidia.com/cuda/nvrtc/
    """
    result = _c.nvrtcGetPCHHeapSize(_in.pointer(ret, "ret", ctypes.c_size_t, 1, writable=True))
    return _api.nvrtcResult(result)


def nvrtcSetPCHHeapSize(size):
    """C signature:
        nvrtcResult nvrtcSetPCHHeapSize(size_t size)

    Symbol: nvrtcSetPCHHeapSize

    Group: Precompiled header (PCH) (CUDA 12.8+)
    https://docs.nvidia.com/cuda/nvrtc/
    """
    result = _c.nvrtcSetPCHHeapSize(_in.uint64(size, "size"))
    return _api.nvrtcResult(result)


def nvrtcGetPCHCreateStatus(prog):
    """C signature:
        nvrtcResult nvrtcGetPCHCreateStatus(nvrtcProgram prog)

    Symbol: nvrtcGetPCHCreateStatus

    Group: Precompiled header (PCH) (CUDA 12.8+)
    https://docs.nvidia.com/cuda/nvrtc/
    """
    result = _c.nvrtcGetPCHCreateStatus(_in.handle(prog, "prog", _handles.nvrtcProgram))
    return _api.nvrtcResult(result)


def nvrtcGetPCHHeapSizeRequired(prog, size):
    """C signature:
        nvrtcResult nvrtcGetPCHHeapSizeRequired(nvrtcProgram prog, size_t *size)

    Symbol: nvrtcGetPCHHeapSizeRequired

    Group: Precompiled header (PCH) (CUDA 12.8+)
    https://docs.nvidia.com/cuda/nvrtc/
    """
    result = _c.nvrtcGetPCHHeapSizeRequired(
        _in.handle(prog, "prog", _handles.nvrtcProgram),
        _in.pointer(size, "size", ctypes.c_size_t, 1, writable=True),
    )
    return _api.nvrtcResult(result)


def nvrtcSetFlowCallback(prog, callback, payload):
    """C signature:
        nvrtcResult nvrtcSetFlowCallback(nvrtcProgram prog, int (*callback)(void *, void *),
            void *payload)

    Symbol: nvrtcSetFlowCallback

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    result = _c.nvrtcSetFlowCallback(
        _in.handle(prog, "prog", _handles.nvrtcProgram),
        _composite.callback(callback, "callback", _callbacks._unnamed0),
        _in.anything(payload, "payload"),
    )
    return _api.nvrtcResult(result)
