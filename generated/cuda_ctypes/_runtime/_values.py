# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""The constants and the plain typedefs of the CUDA Runtime API."""

import ctypes
from collections.abc import Callable

from .. import _handles
from .. import runtime as _api
from .._support.lazy import numbers as _numbers

cudaHostFn_t = Callable[..., object]
cudaGraphConditionalHandle = _numbers.integer_class(ctypes.c_ulonglong)
cudaAsyncCallback = Callable[..., object]
cudaLogIterator = _numbers.integer_class(ctypes.c_uint)
cudaSurfaceObject_t = _numbers.integer_class(ctypes.c_ulonglong)
cudaTextureObject_t = _numbers.integer_class(ctypes.c_ulonglong)
cudaStreamCallback_t = Callable[..., object]
cudaLogsCallback_t = Callable[..., object]
GLuint = _numbers.integer_class(ctypes.c_uint)
GLenum = _numbers.integer_class(ctypes.c_uint)
EGLImageKHR = ctypes.c_void_p
EGLStreamKHR = ctypes.c_void_p
EGLint = _numbers.integer_class(ctypes.c_int32)
EGLSyncKHR = ctypes.c_void_p
VdpDevice = _numbers.integer_class(ctypes.c_uint32)
VdpGetProcAddress = Callable[..., object]
VdpVideoSurface = _numbers.integer_class(ctypes.c_uint32)
VdpOutputSurface = _numbers.integer_class(ctypes.c_uint32)
VdpFuncId = _numbers.integer_class(ctypes.c_uint32)
VdpStatus = _numbers.integer_class(ctypes.c_uint)
CUDART_VERSION = 13000
cudaHostAllocDefault = 0
cudaHostAllocPortable = 1
cudaHostAllocMapped = 2
cudaHostAllocWriteCombined = 4
cudaHostRegisterDefault = 0
cudaHostRegisterPortable = 1
cudaHostRegisterMapped = 2
cudaHostRegisterIoMemory = 4
cudaHostRegisterReadOnly = 8
cudaPeerAccessDefault = 0
cudaStreamDefault = 0
cudaStreamNonBlocking = 1
cudaStreamLegacy = _handles.CUstream(1)
cudaStreamPerThread = _handles.CUstream(2)
cudaEventDefault = 0
cudaEventBlockingSync = 1
cudaEventDisableTiming = 2
cudaEventInterprocess = 4
cudaEventRecordDefault = 0
cudaEventRecordExternal = 1
cudaEventWaitDefault = 0
cudaEventWaitExternal = 1
cudaDeviceScheduleAuto = 0
cudaDeviceScheduleSpin = 1
cudaDeviceScheduleYield = 2
cudaDeviceScheduleBlockingSync = 4
cudaDeviceBlockingSync = 4
cudaDeviceScheduleMask = 7
cudaDeviceMapHost = 8
cudaDeviceLmemResizeToMax = 16
cudaDeviceSyncMemops = 128
cudaDeviceMask = 255
cudaArrayDefault = 0
cudaArrayLayered = 1
cudaArraySurfaceLoadStore = 2
cudaArrayCubemap = 4
cudaArrayTextureGather = 8
cudaArrayColorAttachment = 32
cudaArraySparse = 64
cudaArrayDeferredMapping = 128
cudaIpcMemLazyEnablePeerAccess = 1
cudaMemAttachGlobal = 1
cudaMemAttachHost = 2
cudaMemAttachSingle = 4
cudaOccupancyDefault = 0
cudaOccupancyDisableCachingOverride = 1
cudaCpuDeviceId = -1
cudaInvalidDeviceId = -2
cudaInitDeviceFlagsAreValid = 1
cudaArraySparsePropertiesSingleMipTail = 1
cudaMemPoolCreateUsageHwDecompress = 2
CUDA_IPC_HANDLE_SIZE = 64
cudaExternalMemoryDedicated = 1
cudaExternalSemaphoreSignalSkipNvSciBufMemSync = 1
cudaExternalSemaphoreWaitSkipNvSciBufMemSync = 2
cudaNvSciSyncAttrSignal = 1
cudaNvSciSyncAttrWait = 2
cudaGraphKernelNodePortDefault = 0
cudaGraphKernelNodePortProgrammatic = 1
cudaGraphKernelNodePortLaunchCompletion = 2
cudaStreamAttributeAccessPolicyWindow = _api.cudaLaunchAttributeID(1)
cudaStreamAttributeSynchronizationPolicy = _api.cudaLaunchAttributeID(3)
cudaStreamAttributeMemSyncDomainMap = _api.cudaLaunchAttributeID(9)
cudaStreamAttributeMemSyncDomain = _api.cudaLaunchAttributeID(10)
cudaStreamAttributePriority = _api.cudaLaunchAttributeID(8)
cudaKernelNodeAttributeAccessPolicyWindow = _api.cudaLaunchAttributeID(1)
cudaKernelNodeAttributeCooperative = _api.cudaLaunchAttributeID(2)
cudaKernelNodeAttributePriority = _api.cudaLaunchAttributeID(8)
cudaKernelNodeAttributeClusterDimension = _api.cudaLaunchAttributeID(4)
cudaKernelNodeAttributeClusterSchedulingPolicyPreference = _api.cudaLaunchAttributeID(5)
cudaKernelNodeAttributeMemSyncDomainMap = _api.cudaLaunchAttributeID(9)
cudaKernelNodeAttributeMemSyncDomain = _api.cudaLaunchAttributeID(10)
cudaKernelNodeAttributePreferredSharedMemoryCarveout = _api.cudaLaunchAttributeID(14)
cudaKernelNodeAttributeDeviceUpdatableKernelNode = _api.cudaLaunchAttributeID(13)
cudaKernelNodeAttributeNvlinkUtilCentricScheduling = _api.cudaLaunchAttributeID(16)
cudaSurfaceType1D = 1
cudaSurfaceType2D = 2
cudaSurfaceType3D = 3
cudaSurfaceTypeCubemap = 12
cudaSurfaceType1DLayered = 241
cudaSurfaceType2DLayered = 242
cudaSurfaceTypeCubemapLayered = 252
cudaTextureType1D = 1
cudaTextureType2D = 2
cudaTextureType3D = 3
cudaTextureTypeCubemap = 12
cudaTextureType1DLayered = 241
cudaTextureType2DLayered = 242
cudaTextureTypeCubemapLayered = 252
CUDA_EGL_MAX_PLANES = 3
