# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""The library behind the CUDA Runtime API, and its exported symbols."""

import ctypes

from .. import runtime as _api
from .._support.lazy import LazyModule
from .._support.library import Library
from .._support.spec import LibrarySpec
from .._support.statuses import Describer

LIBRARY = Library(
    LibrarySpec(
        api="runtime",
        release="13.0.3",
        linux=("libcudart.so.13", "libcudart.so.13.0", "libcudart.so"),
        windows=("cudart64_13.dll", "cudart64_130.dll"),
        compatible="major",
        package="cuda-runtime",
        version_function="cudaRuntimeGetVersion",
    ),
    symbols={},
    per_thread_symbols={
        "cudaStreamGetPriority": "cudaStreamGetPriority_ptsz",
        "cudaStreamGetFlags": "cudaStreamGetFlags_ptsz",
        "cudaStreamGetId": "cudaStreamGetId_ptsz",
        "cudaStreamGetDevice": "cudaStreamGetDevice_ptsz",
        "cudaStreamCopyAttributes": "cudaStreamCopyAttributes_ptsz",
        "cudaStreamGetAttribute": "cudaStreamGetAttribute_ptsz",
        "cudaStreamSetAttribute": "cudaStreamSetAttribute_ptsz",
        "cudaStreamWaitEvent": "cudaStreamWaitEvent_ptsz",
        "cudaStreamAddCallback": "cudaStreamAddCallback_ptsz",
        "cudaStreamSynchronize": "cudaStreamSynchronize_ptsz",
        "cudaStreamQuery": "cudaStreamQuery_ptsz",
        "cudaStreamAttachMemAsync": "cudaStreamAttachMemAsync_ptsz",
        "cudaStreamBeginCapture": "cudaStreamBeginCapture_ptsz",
        "cudaStreamBeginCaptureToGraph": "cudaStreamBeginCaptureToGraph_ptsz",
        "cudaStreamEndCapture": "cudaStreamEndCapture_ptsz",
        "cudaStreamIsCapturing": "cudaStreamIsCapturing_ptsz",
        "cudaStreamGetCaptureInfo": "cudaStreamGetCaptureInfo_ptsz",
        "cudaStreamUpdateCaptureDependencies": "cudaStreamUpdateCaptureDependencies_ptsz",
        "cudaEventRecord": "cudaEventRecord_ptsz",
        "cudaEventRecordWithFlags": "cudaEventRecordWithFlags_ptsz",
        "cudaSignalExternalSemaphoresAsync": "cudaSignalExternalSemaphoresAsync_ptsz",
        "cudaWaitExternalSemaphoresAsync": "cudaWaitExternalSemaphoresAsync_ptsz",
        "cudaLaunchKernel": "cudaLaunchKernel_ptsz",
        "cudaLaunchKernelExC": "cudaLaunchKernelExC_ptsz",
        "cudaLaunchCooperativeKernel": "cudaLaunchCooperativeKernel_ptsz",
        "cudaLaunchHostFunc": "cudaLaunchHostFunc_ptsz",
        "cudaMemcpy3D": "cudaMemcpy3D_ptds",
        "cudaMemcpy3DPeer": "cudaMemcpy3DPeer_ptds",
        "cudaMemcpy3DAsync": "cudaMemcpy3DAsync_ptsz",
        "cudaMemcpy3DPeerAsync": "cudaMemcpy3DPeerAsync_ptsz",
        "cudaMemcpy": "cudaMemcpy_ptds",
        "cudaMemcpy2D": "cudaMemcpy2D_ptds",
        "cudaMemcpy2DToArray": "cudaMemcpy2DToArray_ptds",
        "cudaMemcpy2DFromArray": "cudaMemcpy2DFromArray_ptds",
        "cudaMemcpy2DArrayToArray": "cudaMemcpy2DArrayToArray_ptds",
        "cudaMemcpyToSymbol": "cudaMemcpyToSymbol_ptds",
        "cudaMemcpyFromSymbol": "cudaMemcpyFromSymbol_ptds",
        "cudaMemcpyAsync": "cudaMemcpyAsync_ptsz",
        "cudaMemcpyBatchAsync": "cudaMemcpyBatchAsync_ptsz",
        "cudaMemcpy3DBatchAsync": "cudaMemcpy3DBatchAsync_ptsz",
        "cudaMemcpy2DAsync": "cudaMemcpy2DAsync_ptsz",
        "cudaMemcpy2DToArrayAsync": "cudaMemcpy2DToArrayAsync_ptsz",
        "cudaMemcpy2DFromArrayAsync": "cudaMemcpy2DFromArrayAsync_ptsz",
        "cudaMemcpyToSymbolAsync": "cudaMemcpyToSymbolAsync_ptsz",
        "cudaMemcpyFromSymbolAsync": "cudaMemcpyFromSymbolAsync_ptsz",
        "cudaMemset": "cudaMemset_ptds",
        "cudaMemset2D": "cudaMemset2D_ptds",
        "cudaMemset3D": "cudaMemset3D_ptds",
        "cudaMemsetAsync": "cudaMemsetAsync_ptsz",
        "cudaMemset2DAsync": "cudaMemset2DAsync_ptsz",
        "cudaMemset3DAsync": "cudaMemset3DAsync_ptsz",
        "cudaMemPrefetchAsync": "cudaMemPrefetchAsync_ptsz",
        "cudaMemPrefetchBatchAsync": "cudaMemPrefetchBatchAsync_ptsz",
        "cudaMemDiscardBatchAsync": "cudaMemDiscardBatchAsync_ptsz",
        "cudaMemDiscardAndPrefetchBatchAsync": "cudaMemDiscardAndPrefetchBatchAsync_ptsz",
        "cudaMemcpyToArray": "cudaMemcpyToArray_ptds",
        "cudaMemcpyFromArray": "cudaMemcpyFromArray_ptds",
        "cudaMemcpyArrayToArray": "cudaMemcpyArrayToArray_ptds",
        "cudaMemcpyToArrayAsync": "cudaMemcpyToArrayAsync_ptsz",
        "cudaMemcpyFromArrayAsync": "cudaMemcpyFromArrayAsync_ptsz",
        "cudaMallocAsync": "cudaMallocAsync_ptsz",
        "cudaFreeAsync": "cudaFreeAsync_ptsz",
        "cudaMallocFromPoolAsync": "cudaMallocFromPoolAsync_ptsz",
        "cudaGraphInstantiateWithParams": "cudaGraphInstantiateWithParams_ptsz",
        "cudaGraphUpload": "cudaGraphUpload_ptsz",
        "cudaGraphLaunch": "cudaGraphLaunch_ptsz",
        "cudaGetDriverEntryPoint": "cudaGetDriverEntryPoint_ptsz",
        "cudaGetDriverEntryPointByVersion": "cudaGetDriverEntryPointByVersion_ptsz",
    },
    results={
        "cudaGetLastError": lambda: ctypes.c_uint,
        "cudaPeekAtLastError": lambda: ctypes.c_uint,
        "cudaGetErrorName": lambda: ctypes.c_char_p,
        "cudaGetErrorString": lambda: ctypes.c_char_p,
        "cudaCreateChannelDesc": lambda: _api.cudaChannelFormatDesc,
    },
    status=lambda: _api.cudaError_t,
    describers=(
        Describer("cudaGetErrorName", True),
        Describer("cudaGetErrorString", True),
    ),
    queries={
        "kernels": [
            {
                "handles": ["cudaKernel_t", "CUkernel"],
                "parameter": "cudaFuncGetParamInfo",
                "name": "cudaFuncGetName",
                "past_the_last": 1,
                "symbols": True,
            },
        ],
        "pointer": {"function": "cudaPointerGetAttributes", "offsets": [0, 8]},
        "element": {
            "function": "cudaArrayGetInfo",
            "format": "f",
            "channels": ["x", "y", "z", "w"],
            "bits": {
                "cudaChannelFormatKindSigned": 1,
                "cudaChannelFormatKindUnsigned": 1,
                "cudaChannelFormatKindFloat": 1,
            },
        },
        "capturing": "cudaStreamIsCapturing",
        "last_error": {"take": "cudaGetLastError", "peek": "cudaPeekAtLastError"},
    },
)

EXPORTS = LIBRARY.exports
CALLBACKS = LazyModule("_callbacks", __package__)
