# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Compilation."""

import ctypes

from .. import _handles
from .. import nvrtc as _api
from .._support import inputs as _in
from .._support import text as _text
from .._support.lazy import composites as _composite
from .._support.lazy import follow_up as _follow_up
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import CALLBACKS as _callbacks
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


def nvrtcCreateProgram(src, name, numHeaders, headers, includeNames):
    """Raises:
        CudaError: NVRTC_ERROR_OUT_OF_MEMORY, NVRTC_ERROR_PROGRAM_CREATION_FAILURE,
            NVRTC_ERROR_INVALID_INPUT, NVRTC_ERROR_INVALID_PROGRAM

    C signature:
        nvrtcResult nvrtcCreateProgram(nvrtcProgram *prog, const char *src, const char
            *name, int numHeaders, const char *const *headers, const char *const *includeNames)

    Symbol: nvrtcCreateProgram

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    numHeaders = _in.count(numHeaders, "numHeaders")
    prog = _in.null(_handles.nvrtcProgram)
    status = _c.nvrtcCreateProgram(
        ctypes.byref(prog),
        _in.string(src, "src"),
        _in.string(name, "name"),
        _in.int32(numHeaders, "numHeaders"),
        _composite.strings(headers, "headers", numHeaders),
        _composite.strings(includeNames, "includeNames", numHeaders),
    )
    if status:
        raise _library.error(status, "nvrtcCreateProgram")
    return prog


def nvrtcDestroyProgram(prog):
    """Raises:
        CudaError: NVRTC_ERROR_INVALID_PROGRAM

    C signature:
        nvrtcResult nvrtcDestroyProgram(nvrtcProgram *prog)

    Symbol: nvrtcDestroyProgram

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    _kept = _library.retention.kept_with(prog)
    status = _c.nvrtcDestroyProgram(_composite.reference(prog, "prog", _handles.nvrtcProgram))
    if status:
        raise _library.error(status, "nvrtcDestroyProgram")
    _library.retention.forget(_kept)
    _follow_up.clear(prog)


def nvrtcCompileProgram(prog, numOptions, options):
    """Raises:
        CudaError: NVRTC_ERROR_OUT_OF_MEMORY, NVRTC_ERROR_INVALID_INPUT,
            NVRTC_ERROR_INVALID_PROGRAM, NVRTC_ERROR_INVALID_OPTION, NVRTC_ERROR_COMPILATION,
            NVRTC_ERROR_BUILTIN_OPERATION_FAILURE, NVRTC_ERROR_TIME_FILE_WRITE_FAILED,
            NVRTC_ERROR_CANCELLED

    C signature:
        nvrtcResult nvrtcCompileProgram(nvrtcProgram prog, int numOptions, const char *const
            *options)

    Symbol: nvrtcCompileProgram

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    numOptions = _in.count(numOptions, "numOptions")
    status = _c.nvrtcCompileProgram(
        _in.handle(prog, "prog", _handles.nvrtcProgram),
        _in.int32(numOptions, "numOptions"),
        _composite.strings(options, "options", numOptions),
    )
    if status:
        raise _follow_up.with_log(
            _library.error(status, "nvrtcCompileProgram"),
            lambda: _api.nvrtcGetProgramLog(prog),
        )


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.nvrtcProgram),
    _table.out(ctypes.c_size_t),
))
def nvrtcGetPTXSize(prog):
    """Raises:
        CudaError: NVRTC_ERROR_INVALID_INPUT, NVRTC_ERROR_INVALID_PROGRAM

    C signature:
        nvrtcResult nvrtcGetPTXSize(nvrtcProgram prog, size_t *ptxSizeRet)

    Symbol: nvrtcGetPTXSize

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    ptxSizeRet = ctypes.c_size_t()
    status = _c.nvrtcGetPTXSize(
        _in.handle(prog, "prog", _handles.nvrtcProgram),
        ctypes.byref(ptxSizeRet),
    )
    if status:
        raise _library.error(status, "nvrtcGetPTXSize")
    return ptxSizeRet.value


def nvrtcGetPTX(prog):
    """Raises:
        CudaError: NVRTC_ERROR_INVALID_INPUT, NVRTC_ERROR_INVALID_PROGRAM

    C signature:
        nvrtcResult nvrtcGetPTX(nvrtcProgram prog, char *ptx)

    Symbol: nvrtcGetPTX

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    ptx = ctypes.create_string_buffer(_api.nvrtcGetPTXSize(prog) + 1)
    status = _c.nvrtcGetPTX(_in.handle(prog, "prog", _handles.nvrtcProgram), ptx)
    if status:
        raise _library.error(status, "nvrtcGetPTX")
    return _text.decode(ptx.value)


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.nvrtcProgram),
    _table.out(ctypes.c_size_t),
))
def nvrtcGetCUBINSize(prog):
    """Raises:
        CudaError: NVRTC_ERROR_INVALID_INPUT, NVRTC_ERROR_INVALID_PROGRAM

    C signature:
        nvrtcResult nvrtcGetCUBINSize(nvrtcProgram prog, size_t *cubinSizeRet)

    Symbol: nvrtcGetCUBINSize

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    cubinSizeRet = ctypes.c_size_t()
    status = _c.nvrtcGetCUBINSize(
        _in.handle(prog, "prog", _handles.nvrtcProgram),
        ctypes.byref(cubinSizeRet),
    )
    if status:
        raise _library.error(status, "nvrtcGetCUBINSize")
    return cubinSizeRet.value


def nvrtcGetCUBIN(prog):
    """Raises:
        CudaError: NVRTC_ERROR_INVALID_INPUT, NVRTC_ERROR_INVALID_PROGRAM

    C signature:
        nvrtcResult nvrtcGetCUBIN(nvrtcProgram prog, char *cubin)

    Symbol: nvrtcGetCUBIN

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    cubin = ctypes.create_string_buffer(_api.nvrtcGetCUBINSize(prog))
    status = _c.nvrtcGetCUBIN(_in.handle(prog, "prog", _handles.nvrtcProgram), cubin)
    if status:
        raise _library.error(status, "nvrtcGetCUBIN")
    return cubin.raw


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.nvrtcProgram),
    _table.out(ctypes.c_size_t),
))
def nvrtcGetLTOIRSize(prog):
    """Raises:
        CudaError: NVRTC_ERROR_INVALID_INPUT, NVRTC_ERROR_INVALID_PROGRAM

    C signature:
        nvrtcResult nvrtcGetLTOIRSize(nvrtcProgram prog, size_t *LTOIRSizeRet)

    Symbol: nvrtcGetLTOIRSize

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    LTOIRSizeRet = ctypes.c_size_t()
    status = _c.nvrtcGetLTOIRSize(
        _in.handle(prog, "prog", _handles.nvrtcProgram),
        ctypes.byref(LTOIRSizeRet),
    )
    if status:
        raise _library.error(status, "nvrtcGetLTOIRSize")
    return LTOIRSizeRet.value


def nvrtcGetLTOIR(prog):
    """Raises:
        CudaError: NVRTC_ERROR_INVALID_INPUT, NVRTC_ERROR_INVALID_PROGRAM

    C signature:
        nvrtcResult nvrtcGetLTOIR(nvrtcProgram prog, char *LTOIR)

    Symbol: nvrtcGetLTOIR

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    LTOIR = ctypes.create_string_buffer(_api.nvrtcGetLTOIRSize(prog))
    status = _c.nvrtcGetLTOIR(_in.handle(prog, "prog", _handles.nvrtcProgram), LTOIR)
    if status:
        raise _library.error(status, "nvrtcGetLTOIR")
    return LTOIR.raw


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.nvrtcProgram),
    _table.out(ctypes.c_size_t),
))
def nvrtcGetOptiXIRSize(prog):
    """Raises:
        CudaError: NVRTC_ERROR_INVALID_INPUT, NVRTC_ERROR_INVALID_PROGRAM

    C signature:
        nvrtcResult nvrtcGetOptiXIRSize(nvrtcProgram prog, size_t *optixirSizeRet)

    Symbol: nvrtcGetOptiXIRSize

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    optixirSizeRet = ctypes.c_size_t()
    status = _c.nvrtcGetOptiXIRSize(
        _in.handle(prog, "prog", _handles.nvrtcProgram),
        ctypes.byref(optixirSizeRet),
    )
    if status:
        raise _library.error(status, "nvrtcGetOptiXIRSize")
    return optixirSizeRet.value


def nvrtcGetOptiXIR(prog):
    """Raises:
        CudaError: NVRTC_ERROR_INVALID_INPUT, NVRTC_ERROR_INVALID_PROGRAM

    C signature:
        nvrtcResult nvrtcGetOptiXIR(nvrtcProgram prog, char *optixir)

    Symbol: nvrtcGetOptiXIR

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    optixir = ctypes.create_string_buffer(_api.nvrtcGetOptiXIRSize(prog))
    status = _c.nvrtcGetOptiXIR(_in.handle(prog, "prog", _handles.nvrtcProgram), optixir)
    if status:
        raise _library.error(status, "nvrtcGetOptiXIR")
    return optixir.raw


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.nvrtcProgram),
    _table.out(ctypes.c_size_t),
))
def nvrtcGetProgramLogSize(prog):
    """Raises:
        CudaError: NVRTC_ERROR_INVALID_INPUT, NVRTC_ERROR_INVALID_PROGRAM

    C signature:
        nvrtcResult nvrtcGetProgramLogSize(nvrtcProgram prog, size_t *logSizeRet)

    Symbol: nvrtcGetProgramLogSize

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    logSizeRet = ctypes.c_size_t()
    status = _c.nvrtcGetProgramLogSize(
        _in.handle(prog, "prog", _handles.nvrtcProgram),
        ctypes.byref(logSizeRet),
    )
    if status:
        raise _library.error(status, "nvrtcGetProgramLogSize")
    return logSizeRet.value


def nvrtcGetProgramLog(prog):
    """Raises:
        CudaError: NVRTC_ERROR_INVALID_INPUT, NVRTC_ERROR_INVALID_PROGRAM

    C signature:
        nvrtcResult nvrtcGetProgramLog(nvrtcProgram prog, char *log)

    Symbol: nvrtcGetProgramLog

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    log = ctypes.create_string_buffer(_api.nvrtcGetProgramLogSize(prog) + 1)
    status = _c.nvrtcGetProgramLog(_in.handle(prog, "prog", _handles.nvrtcProgram), log)
    if status:
        raise _library.error(status, "nvrtcGetProgramLog")
    return _text.decode(log.value)


def nvrtcAddNameExpression(prog, name_expression):
    """Raises:
        CudaError: NVRTC_ERROR_INVALID_PROGRAM, NVRTC_ERROR_INVALID_INPUT,
            NVRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION

    C signature:
        nvrtcResult nvrtcAddNameExpression(nvrtcProgram prog, const char *const
            name_expression)

    Symbol: nvrtcAddNameExpression

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    status = _c.nvrtcAddNameExpression(
        _in.handle(prog, "prog", _handles.nvrtcProgram),
        _in.string(name_expression, "name_expression"),
    )
    if status:
        raise _library.error(status, "nvrtcAddNameExpression")


def nvrtcGetLoweredName(prog, name_expression):
    """Raises:
        CudaError: NVRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION,
            NVRTC_ERROR_INVALID_PROGRAM, NVRTC_ERROR_INVALID_INPUT,
            NVRTC_ERROR_NAME_EXPRESSION_NOT_VALID

    C signature:
        nvrtcResult nvrtcGetLoweredName(nvrtcProgram prog, const char *const
            name_expression, const char **lowered_name)

    Symbol: nvrtcGetLoweredName

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    lowered_name = ctypes.c_char_p()
    status = _c.nvrtcGetLoweredName(
        _in.handle(prog, "prog", _handles.nvrtcProgram),
        _in.string(name_expression, "name_expression"),
        ctypes.byref(lowered_name),
    )
    if status:
        raise _library.error(status, "nvrtcGetLoweredName")
    return _text.decode(lowered_name.value)


def nvrtcSetFlowCallback(prog, callback, payload):
    """Raises:
        CudaError: NVRTC_ERROR_INVALID_PROGRAM, NVRTC_ERROR_INVALID_INPUT

    C signature:
        nvrtcResult nvrtcSetFlowCallback(nvrtcProgram prog, int (*callback)(void *, void *),
            void *payload)

    Symbol: nvrtcSetFlowCallback

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """
    payload = _in.anything(payload, "payload")
    status = _c.nvrtcSetFlowCallback(
        _in.handle(prog, "prog", _handles.nvrtcProgram),
        _composite.callback(callback, "callback", _callbacks._unnamed0),
        payload,
    )
    if status:
        raise _library.error(status, "nvrtcSetFlowCallback")
    _library.retention.retain(prog, payload, adds=True)
