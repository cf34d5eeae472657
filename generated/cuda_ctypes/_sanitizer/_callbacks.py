# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""The callback types of the Compute Sanitizer API."""

import ctypes

from .. import _handles
from .. import sanitizer as _api
from .._support.callbacks import Callback, Dispatch, Domain, Signature

SanitizerCallbackBlockEnter = Callback(
    "SanitizerCallbackBlockEnter",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [_handles.Address, ctypes.c_uint64],
    ),
)

SanitizerCallbackBlockExit = Callback(
    "SanitizerCallbackBlockExit",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [_handles.Address, ctypes.c_uint64],
    ),
)

SanitizerCallbackMemoryAccess = Callback(
    "SanitizerCallbackMemoryAccess",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [
            _handles.Address,
            ctypes.c_uint64,
            _handles.Address,
            ctypes.c_uint32,
            ctypes.c_uint32,
            _handles.Address,
        ],
    ),
)

SanitizerCallbackBarrier = Callback(
    "SanitizerCallbackBarrier",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [_handles.Address, ctypes.c_uint64, ctypes.c_uint32, ctypes.c_uint32, ctypes.c_uint32],
    ),
)

SanitizerCallbackSyncwarp = Callback(
    "SanitizerCallbackSyncwarp",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [_handles.Address, ctypes.c_uint64, ctypes.c_uint32],
    ),
)

SanitizerCallbackShfl = Callback(
    "SanitizerCallbackShfl",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [_handles.Address, ctypes.c_uint64],
    ),
)

SanitizerCallbackCall = Callback(
    "SanitizerCallbackCall",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [_handles.Address, ctypes.c_uint64, ctypes.c_uint64, ctypes.c_uint32],
    ),
)

SanitizerCallbackRet = Callback(
    "SanitizerCallbackRet",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [_handles.Address, ctypes.c_uint64],
    ),
)

SanitizerCallbackDeviceSideMalloc = Callback(
    "SanitizerCallbackDeviceSideMalloc",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [_handles.Address, ctypes.c_uint64, _handles.Address, ctypes.c_uint64],
    ),
)

SanitizerCallbackDeviceSideFree = Callback(
    "SanitizerCallbackDeviceSideFree",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [_handles.Address, ctypes.c_uint64, _handles.Address],
    ),
)

SanitizerCallbackCudaBarrier = Callback(
    "SanitizerCallbackCudaBarrier",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [_handles.Address, ctypes.c_uint64, _handles.Address, ctypes.c_uint32, ctypes.c_uint32],
    ),
)

SanitizerCallbackCudaBarrierAttempt = Callback(
    "SanitizerCallbackCudaBarrierAttempt",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [
            _handles.Address,
            ctypes.c_uint64,
            _handles.Address,
            ctypes.c_uint32,
            ctypes.c_uint32,
            ctypes.c_uint32,
        ],
    ),
)

SanitizerCallbackMemcpyAsync = Callback(
    "SanitizerCallbackMemcpyAsync",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [_handles.Address, ctypes.c_uint64, _handles.Address, ctypes.c_uint32, ctypes.c_uint32],
    ),
)

SanitizerCallbackPipelineCommit = Callback(
    "SanitizerCallbackPipelineCommit",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [_handles.Address, ctypes.c_uint64],
    ),
)

SanitizerCallbackPipelineWait = Callback(
    "SanitizerCallbackPipelineWait",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [_handles.Address, ctypes.c_uint64, ctypes.c_uint32],
    ),
)

SanitizerCallbackMatrixMemoryAccess = Callback(
    "SanitizerCallbackMatrixMemoryAccess",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [
            _handles.Address,
            ctypes.c_uint64,
            ctypes.c_uint32,
            ctypes.c_uint32,
            ctypes.c_uint32,
            ctypes.c_uint32,
            _handles.Address,
        ],
    ),
)

SanitizerCallbackCacheControl = Callback(
    "SanitizerCallbackCacheControl",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [
            _handles.Address,
            ctypes.c_uint64,
            _handles.Address,
            _api.Sanitizer_CacheControlInstructionKind,
        ],
    ),
)

SanitizerCallbackClusterBarrierArrive = Callback(
    "SanitizerCallbackClusterBarrierArrive",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [_handles.Address, ctypes.c_uint64],
    ),
)

SanitizerCallbackClusterBarrierWait = Callback(
    "SanitizerCallbackClusterBarrierWait",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [_handles.Address, ctypes.c_uint64],
    ),
)

SanitizerCallbackWarpgroupMMAAsync = Callback(
    "SanitizerCallbackWarpgroupMMAAsync",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [
            _handles.Address,
            ctypes.c_uint64,
            ctypes.c_uint32,
            ctypes.c_uint32,
            ctypes.c_uint32,
            ctypes.c_uint32,
            ctypes.c_uint32,
            ctypes.c_uint32,
        ],
    ),
)

SanitizerCallbackWarpgroupWaitGroup = Callback(
    "SanitizerCallbackWarpgroupWaitGroup",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [_handles.Address, ctypes.c_uint64, ctypes.c_uint32, ctypes.c_uint32],
    ),
)

SanitizerCallbackWarpgroupFence = Callback(
    "SanitizerCallbackWarpgroupFence",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [_handles.Address, ctypes.c_uint64, ctypes.c_uint32],
    ),
)

SanitizerCallbackAsyncStore = Callback(
    "SanitizerCallbackAsyncStore",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [
            _handles.Address,
            ctypes.c_uint64,
            ctypes.c_uint32,
            ctypes.c_uint32,
            _handles.Address,
            ctypes.c_uint32,
        ],
    ),
)

SanitizerCallbackAsyncReduction = Callback(
    "SanitizerCallbackAsyncReduction",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [_handles.Address, ctypes.c_uint64, ctypes.c_uint32, ctypes.c_uint32, ctypes.c_uint32],
    ),
)

SanitizerCallbackSetSmemSize = Callback(
    "SanitizerCallbackSetSmemSize",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [_handles.Address, ctypes.c_uint64, ctypes.c_uint32],
    ),
)

SanitizerCallbackBulkCopyGlobalToShared = Callback(
    "SanitizerCallbackBulkCopyGlobalToShared",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [
            _handles.Address,
            ctypes.c_uint64,
            ctypes.c_uint64,
            ctypes.c_uint32,
            ctypes.c_uint32,
            ctypes.c_uint32,
            ctypes.c_uint32,
        ],
    ),
)

SanitizerCallbackBulkCopySharedToGlobal = Callback(
    "SanitizerCallbackBulkCopySharedToGlobal",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [_handles.Address, ctypes.c_uint64, ctypes.c_uint64, ctypes.c_uint32, ctypes.c_uint32],
    ),
)

SanitizerCallbackBulkCopySharedToShared = Callback(
    "SanitizerCallbackBulkCopySharedToShared",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [
            _handles.Address,
            ctypes.c_uint64,
            ctypes.c_uint32,
            ctypes.c_uint32,
            ctypes.c_uint32,
            ctypes.c_uint32,
        ],
    ),
)

SanitizerCallbackBulkReductionSharedToGlobal = Callback(
    "SanitizerCallbackBulkReductionSharedToGlobal",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [_handles.Address, ctypes.c_uint64, ctypes.c_uint64, ctypes.c_uint32, ctypes.c_uint32],
    ),
)

SanitizerCallbackBulkReductionSharedToShared = Callback(
    "SanitizerCallbackBulkReductionSharedToShared",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [
            _handles.Address,
            ctypes.c_uint64,
            ctypes.c_uint32,
            ctypes.c_uint32,
            ctypes.c_uint32,
            ctypes.c_uint32,
        ],
    ),
)

SanitizerCallbackTensorCoreBarrier = Callback(
    "SanitizerCallbackTensorCoreBarrier",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [_handles.Address, ctypes.c_uint64, ctypes.c_uint32, ctypes.c_uint32, ctypes.c_uint32],
    ),
)

SanitizerCallbackMemsetShared = Callback(
    "SanitizerCallbackMemsetShared",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [_handles.Address, ctypes.c_uint64, ctypes.c_uint32, ctypes.c_uint32],
    ),
)

SanitizerCallbackMemcpyAsyncBarrier = Callback(
    "SanitizerCallbackMemcpyAsyncBarrier",
    lambda: Signature(
        _api.SanitizerPatchResult,
        [_handles.Address, ctypes.c_uint64, ctypes.c_uint32],
    ),
)

Sanitizer_CallbackFunc = Callback(
    "Sanitizer_CallbackFunc",
    lambda: Signature(
        None,
        [_handles.Address, _api.Sanitizer_CallbackDomain, ctypes.c_uint32, _handles.Address],
        Dispatch(
            1, 2, 3,
            {
                _api.SANITIZER_CB_DOMAIN_DRIVER_API: Domain(
                    _api.SANITIZER_CBID_DRIVER_API,
                    _api.Sanitizer_CallbackData,
                ),
                _api.SANITIZER_CB_DOMAIN_RUNTIME_API: Domain(
                    _api.SANITIZER_CBID_RUNTIME_API,
                    _api.Sanitizer_CallbackData,
                ),
                _api.SANITIZER_CB_DOMAIN_SYNCHRONIZE: Domain(
                    _api.Sanitizer_CallackIdSync,
                    _api.Sanitizer_SynchronizeData,
                ),
                _api.SANITIZER_CB_DOMAIN_LAUNCH: Domain(
                    _api.Sanitizer_CallbackIdLaunch,
                    _api.Sanitizer_LaunchData,
                ),
                _api.SANITIZER_CB_DOMAIN_MEMSET: Domain(
                    _api.Sanitizer_CallbackIdMemset,
                    _api.Sanitizer_MemsetData,
                ),
                _api.SANITIZER_CB_DOMAIN_BATCH_MEMOP: Domain(
                    _api.Sanitizer_CallbackIdBatchMemop,
                    _api.Sanitizer_BatchMemopData,
                ),
                _api.SANITIZER_CB_DOMAIN_UVM: Domain(
                    _api.Sanitizer_CallbackIdUvm,
                    _api.Sanitizer_UvmData,
                ),
                _api.SANITIZER_CB_DOMAIN_EVENTS: Domain(
                    _api.Sanitizer_CallbackIdEvents,
                    _api.Sanitizer_EventData,
                ),
                _api.SANITIZER_CB_DOMAIN_EXTERNAL_MEMORY: Domain(
                    _api.Sanitizer_CallbackIdExternalMemory,
                    _api.Sanitizer_ExternalMemoryData,
                ),
                _api.SANITIZER_CB_DOMAIN_MEMCPY: Domain(
                    _api.Sanitizer_CallbackIdMemcpy,
                    None,
                    {
                        _api.SANITIZER_CBID_MEMCPY_STARTING: _api.Sanitizer_MemcpyData,
                    },
                ),
                _api.SANITIZER_CB_DOMAIN_GRAPHS: Domain(
                    _api.Sanitizer_CallbackIdGraphs,
                    None,
                    {
                        _api.SANITIZER_CBID_GRAPHS_GRAPHEXEC_CREATING: _api.Sanitizer_GraphExecData,
                        _api.SANITIZER_CBID_GRAPHS_GRAPHEXEC_CREATED: _api.Sanitizer_GraphExecData,
                        _api.SANITIZER_CBID_GRAPHS_GRAPHEXEC_DESTROYING: _api.Sanitizer_GraphExecData,
                        _api.SANITIZER_CBID_GRAPHS_NODE_LAUNCH_BEGIN: _api.Sanitizer_GraphNodeLaunchData,
                        _api.SANITIZER_CBID_GRAPHS_NODE_LAUNCH_END: _api.Sanitizer_GraphNodeLaunchData,
                        _api.SANITIZER_CBID_GRAPHS_LAUNCH_BEGIN: _api.Sanitizer_GraphLaunchData,
                        _api.SANITIZER_CBID_GRAPHS_LAUNCH_END: _api.Sanitizer_GraphLaunchData,
                    },
                ),
                _api.SANITIZER_CB_DOMAIN_RESOURCE: Domain(
                    _api.Sanitizer_CallbackIdResource,
                    None,
                    {
                        _api.SANITIZER_CBID_RESOURCE_CONTEXT_CREATION_STARTING: _api.Sanitizer_ResourceContextData,
                        _api.SANITIZER_CBID_RESOURCE_CONTEXT_CREATION_FINISHED: _api.Sanitizer_ResourceContextData,
                        _api.SANITIZER_CBID_RESOURCE_CONTEXT_DESTROY_STARTING: _api.Sanitizer_ResourceContextData,
                        _api.SANITIZER_CBID_RESOURCE_CONTEXT_DESTROY_FINISHED: _api.Sanitizer_ResourceContextData,
                        _api.SANITIZER_CBID_RESOURCE_STREAM_CREATED: _api.Sanitizer_ResourceStreamData,
                        _api.SANITIZER_CBID_RESOURCE_STREAM_DESTROY_STARTING: _api.Sanitizer_ResourceStreamData,
                        _api.SANITIZER_CBID_RESOURCE_STREAM_DESTROY_FINISHED: _api.Sanitizer_ResourceStreamData,
                        _api.SANITIZER_CBID_RESOURCE_MODULE_LOADED: _api.Sanitizer_ResourceModuleData,
                        _api.SANITIZER_CBID_RESOURCE_MODULE_UNLOAD_STARTING: _api.Sanitizer_ResourceModuleData,
                        _api.SANITIZER_CBID_RESOURCE_DEVICE_MEMORY_ALLOC: _api.Sanitizer_ResourceMemoryData,
                        _api.SANITIZER_CBID_RESOURCE_DEVICE_MEMORY_FREE: _api.Sanitizer_ResourceMemoryData,
                        _api.SANITIZER_CBID_RESOURCE_HOST_MEMORY_ALLOC: _api.Sanitizer_ResourceMemoryData,
                        _api.SANITIZER_CBID_RESOURCE_HOST_MEMORY_FREE: _api.Sanitizer_ResourceMemoryData,
                        _api.SANITIZER_CBID_RESOURCE_MEMORY_ALLOC_ASYNC: _api.Sanitizer_ResourceMemoryData,
                        _api.SANITIZER_CBID_RESOURCE_MEMORY_FREE_ASYNC: _api.Sanitizer_ResourceMemoryData,
                        _api.SANITIZER_CBID_RESOURCE_MEMORY_FREE_ASYNC_DONE: _api.Sanitizer_ResourceMemoryData,
                        _api.SANITIZER_CBID_RESOURCE_MEMPOOL_IMPORT_POINTER: _api.Sanitizer_ResourceMemoryData,
                        _api.SANITIZER_CBID_RESOURCE_MEMPOOL_CREATED: _api.Sanitizer_ResourceMempoolData,
                        _api.SANITIZER_CBID_RESOURCE_MEMPOOL_DESTROYING: _api.Sanitizer_ResourceMempoolData,
                        _api.SANITIZER_CBID_RESOURCE_MEMPOOL_PEER_ACCESS_ENABLED: _api.Sanitizer_ResourceMempoolData,
                        _api.SANITIZER_CBID_RESOURCE_MEMPOOL_PEER_ACCESS_DISABLING: _api.Sanitizer_ResourceMempoolData,
                        _api.SANITIZER_CBID_RESOURCE_ARRAY_CREATED: _api.Sanitizer_ResourceArrayData,
                        _api.SANITIZER_CBID_RESOURCE_ARRAY_DESTROYED: _api.Sanitizer_ResourceArrayData,
                        _api.SANITIZER_CBID_RESOURCE_FUNCTIONS_LAZY_LOADED: _api.Sanitizer_ResourceFunctionsLazyLoadedData,
                        _api.SANITIZER_CBID_RESOURCE_FUNCTIONS_LAZY_PATCHED: _api.Sanitizer_ResourceFunctionsLazyLoadedData,
                        _api.SANITIZER_CBID_RESOURCE_VIRTUAL_RESERVE: _api.Sanitizer_ResourceVirtualRange,
                        _api.SANITIZER_CBID_RESOURCE_VIRTUAL_RELEASE: _api.Sanitizer_ResourceVirtualRange,
                    },
                ),
            },
        ),
    ),
)
