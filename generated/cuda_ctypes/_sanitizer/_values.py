# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""The constants and the plain typedefs of the Compute Sanitizer API."""

import ctypes
from collections.abc import Callable

from .._support.lazy import numbers as _numbers

SanitizerCallbackBlockEnter = Callable[..., object]
SanitizerCallbackBlockExit = Callable[..., object]
SanitizerCallbackMemoryAccess = Callable[..., object]
SanitizerCallbackBarrier = Callable[..., object]
SanitizerCallbackSyncwarp = Callable[..., object]
SanitizerCallbackShfl = Callable[..., object]
SanitizerCallbackCall = Callable[..., object]
SanitizerCallbackRet = Callable[..., object]
SanitizerCallbackDeviceSideMalloc = Callable[..., object]
SanitizerCallbackDeviceSideFree = Callable[..., object]
SanitizerCallbackCudaBarrier = Callable[..., object]
SanitizerCallbackCudaBarrierAttempt = Callable[..., object]
SanitizerCallbackMemcpyAsync = Callable[..., object]
SanitizerCallbackPipelineCommit = Callable[..., object]
SanitizerCallbackPipelineWait = Callable[..., object]
SanitizerCallbackMatrixMemoryAccess = Callable[..., object]
SanitizerCallbackCacheControl = Callable[..., object]
SanitizerCallbackClusterBarrierArrive = Callable[..., object]
SanitizerCallbackClusterBarrierWait = Callable[..., object]
SanitizerCallbackWarpgroupMMAAsync = Callable[..., object]
SanitizerCallbackWarpgroupWaitGroup = Callable[..., object]
SanitizerCallbackWarpgroupFence = Callable[..., object]
SanitizerCallbackAsyncStore = Callable[..., object]
SanitizerCallbackAsyncReduction = Callable[..., object]
SanitizerCallbackSetSmemSize = Callable[..., object]
SanitizerCallbackBulkCopyGlobalToShared = Callable[..., object]
SanitizerCallbackBulkCopySharedToGlobal = Callable[..., object]
SanitizerCallbackBulkCopySharedToShared = Callable[..., object]
SanitizerCallbackBulkReductionSharedToGlobal = Callable[..., object]
SanitizerCallbackBulkReductionSharedToShared = Callable[..., object]
SanitizerCallbackTensorCoreBarrier = Callable[..., object]
SanitizerCallbackMemsetShared = Callable[..., object]
SanitizerCallbackMemcpyAsyncBarrier = Callable[..., object]
Sanitizer_CallbackId = _numbers.integer_class(ctypes.c_uint32)
Sanitizer_CallbackFunc = Callable[..., object]
CUdeviceptr_v1 = _numbers.integer_class(ctypes.c_uint)
CUdevice = _numbers.integer_class(ctypes.c_int)
CUdevice_v1 = _numbers.integer_class(ctypes.c_int)
