# Written by apigen. Do not edit.
"""NVRTC API, as C declares it: every argument is passed, and the status returned."""

from collections.abc import Callable

from .._support.handles import Address
from .._support.protocols import HandleLike, Memory
from .._handles import nvrtcProgram
from ..nvrtc import nvrtcResult

def nvrtcGetErrorString(result: nvrtcResult | int) -> bytes | None:
    """C signature:
        const char *nvrtcGetErrorString(nvrtcResult result)

    Symbol: nvrtcGetErrorString

    Group: Error Handling
    https://docs.nvidia.com/cuda/nvrtc/
    """

def nvrtcVersion(major: Memory, minor: Memory) -> nvrtcResult:
    """C signature:
        nvrtcResult nvrtcVersion(int *major, int *minor)

    Symbol: nvrtcVersion

    Group: General Information Query
    https://docs.nvidia.com/cuda/nvrtc/
    """

def nvrtcGetNumSupportedArchs(numArchs: Memory) -> nvrtcResult:
    """C signature:
        nvrtcResult nvrtcGetNumSupportedArchs(int *numArchs)

    Symbol: nvrtcGetNumSupportedArchs

    Group: General Information Query
    https://docs.nvidia.com/cuda/nvrtc/
    """

def nvrtcGetSupportedArchs(supportedArchs: Memory) -> nvrtcResult:
    """C signature:
        nvrtcResult nvrtcGetSupportedArchs(int *supportedArchs)

    Symbol: nvrtcGetSupportedArchs

    Group: General Information Query
    https://docs.nvidia.com/cuda/nvrtc/
    """

def nvrtcCreateProgram(
    prog: Memory,
    src: str | Memory,
    name: str | Memory,
    numHeaders: int,
    headers: Memory,
    includeNames: Memory,
) -> nvrtcResult:
    """C signature:
        nvrtcResult nvrtcCreateProgram(nvrtcProgram *prog, const char *src, const char
            *name, int numHeaders, const char *const *headers, const char *const *includeNames)

    Symbol: nvrtcCreateProgram

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """

def nvrtcDestroyProgram(prog: Memory) -> nvrtcResult:
    """C signature:
        nvrtcResult nvrtcDestroyProgram(nvrtcProgram *prog)

    Symbol: nvrtcDestroyProgram

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """

def nvrtcCompileProgram(
    prog: nvrtcProgram | HandleLike,
    numOptions: int,
    options: Memory,
) -> nvrtcResult:
    """C signature:
        nvrtcResult nvrtcCompileProgram(nvrtcProgram prog, int numOptions, const char *const
            *options)

    Symbol: nvrtcCompileProgram

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """

def nvrtcGetPTXSize(prog: nvrtcProgram | HandleLike, ptxSizeRet: Memory) -> nvrtcResult:
    """C signature:
        nvrtcResult nvrtcGetPTXSize(nvrtcProgram prog, size_t *ptxSizeRet)

    Symbol: nvrtcGetPTXSize

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """

def nvrtcGetPTX(prog: nvrtcProgram | HandleLike, ptx: Memory) -> nvrtcResult:
    """C signature:
        nvrtcResult nvrtcGetPTX(nvrtcProgram prog, char *ptx)

    Symbol: nvrtcGetPTX

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """

def nvrtcGetCUBINSize(prog: nvrtcProgram | HandleLike, cubinSizeRet: Memory) -> nvrtcResult:
    """C signature:
        nvrtcResult nvrtcGetCUBINSize(nvrtcProgram prog, size_t *cubinSizeRet)

    Symbol: nvrtcGetCUBINSize

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """

def nvrtcGetCUBIN(prog: nvrtcProgram | HandleLike, cubin: Memory) -> nvrtcResult:
    """C signature:
        nvrtcResult nvrtcGetCUBIN(nvrtcProgram prog, char *cubin)

    Symbol: nvrtcGetCUBIN

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """

def nvrtcGetLTOIRSize(prog: nvrtcProgram | HandleLike, LTOIRSizeRet: Memory) -> nvrtcResult:
    """C signature:
        nvrtcResult nvrtcGetLTOIRSize(nvrtcProgram prog, size_t *LTOIRSizeRet)

    Symbol: nvrtcGetLTOIRSize

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """

def nvrtcGetLTOIR(prog: nvrtcProgram | HandleLike, LTOIR: Memory) -> nvrtcResult:
    """C signature:
        nvrtcResult nvrtcGetLTOIR(nvrtcProgram prog, char *LTOIR)

    Symbol: nvrtcGetLTOIR

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """

def nvrtcGetOptiXIRSize(prog: nvrtcProgram | HandleLike, optixirSizeRet: Memory) -> nvrtcResult:
    """C signature:
        nvrtcResult nvrtcGetOptiXIRSize(nvrtcProgram prog, size_t *optixirSizeRet)

    Symbol: nvrtcGetOptiXIRSize

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """

def nvrtcGetOptiXIR(prog: nvrtcProgram | HandleLike, optixir: Memory) -> nvrtcResult:
    """C signature:
        nvrtcResult nvrtcGetOptiXIR(nvrtcProgram prog, char *optixir)

    Symbol: nvrtcGetOptiXIR

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """

def nvrtcGetProgramLogSize(prog: nvrtcProgram | HandleLike, logSizeRet: Memory) -> nvrtcResult:
    """C signature:
        nvrtcResult nvrtcGetProgramLogSize(nvrtcProgram prog, size_t *logSizeRet)

    Symbol: nvrtcGetProgramLogSize

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """

def nvrtcGetProgramLog(prog: nvrtcProgram | HandleLike, log: Memory) -> nvrtcResult:
    """C signature:
        nvrtcResult nvrtcGetProgramLog(nvrtcProgram prog, char *log)

    Symbol: nvrtcGetProgramLog

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """

def nvrtcAddNameExpression(
    prog: nvrtcProgram | HandleLike,
    name_expression: str | Memory,
) -> nvrtcResult:
    """C signature:
        nvrtcResult nvrtcAddNameExpression(nvrtcProgram prog, const char *const
            name_expression)

    Symbol: nvrtcAddNameExpression

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """

def nvrtcGetLoweredName(
    prog: nvrtcProgram | HandleLike,
    name_expression: str | Memory,
    lowered_name: Memory,
) -> nvrtcResult:
    """C signature:
        nvrtcResult nvrtcGetLoweredName(nvrtcProgram prog, const char *const
            name_expression, const char **lowered_name)

    Symbol: nvrtcGetLoweredName

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """

def nvrtcGetPCHHeapSize(ret: Memory) -> nvrtcResult:
    """C signature:
        nvrtcResult nvrtcGetPCHHeapSize(size_t *ret)

    Symbol: nvrtcGetPCHHeapSize

    Group: Precompiled header (PCH) (CUDA 12.8+)
    https://docs.nvidia.com/cuda/nvrtc/
    """

def nvrtcSetPCHHeapSize(size: int) -> nvrtcResult:
    """C signature:
        nvrtcResult nvrtcSetPCHHeapSize(size_t size)

    Symbol: nvrtcSetPCHHeapSize

    Group: Precompiled header (PCH) (CUDA 12.8+)
    https://docs.nvidia.com/cuda/nvrtc/
    """

def nvrtcGetPCHCreateStatus(prog: nvrtcProgram | HandleLike) -> nvrtcResult:
    """C signature:
        nvrtcResult nvrtcGetPCHCreateStatus(nvrtcProgram prog)

    Symbol: nvrtcGetPCHCreateStatus

    Group: Precompiled header (PCH) (CUDA 12.8+)
    https://docs.nvidia.com/cuda/nvrtc/
    """

def nvrtcGetPCHHeapSizeRequired(prog: nvrtcProgram | HandleLike, size: Memory) -> nvrtcResult:
    """C signature:
        nvrtcResult nvrtcGetPCHHeapSizeRequired(nvrtcProgram prog, size_t *size)

    Symbol: nvrtcGetPCHHeapSizeRequired

    Group: Precompiled header (PCH) (CUDA 12.8+)
    https://docs.nvidia.com/cuda/nvrtc/
    """

def nvrtcSetFlowCallback(
    prog: nvrtcProgram | HandleLike,
    callback: Callable[[Address, Address], int] | None,
    payload: Memory,
) -> nvrtcResult:
    """C signature:
        nvrtcResult nvrtcSetFlowCallback(nvrtcProgram prog, int (*callback)(void *, void *),
            void *payload)

    Symbol: nvrtcSetFlowCallback

    Group: Compilation
    https://docs.nvidia.com/cuda/nvrtc/
    """

