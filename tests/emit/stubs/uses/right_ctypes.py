"""Uses of cuda_ctypes that both checkers must accept, with the types that they must infer."""

from cuda_ctypes import Address, CudaError, sanitizer
from cuda_ctypes import driver as cu
from cuda_ctypes import runtime as rt
from typing_extensions import assert_type

pointer = assert_type(cu.cuMemAlloc(bytesize=64), cu.CUdeviceptr)
stream = assert_type(cu.cuStreamCreate(0), cu.CUstream)
event = assert_type(cu.cuEventCreate(0), cu.CUevent)
assert_type(cu.cuMemGetInfo(), tuple[int, int])
assert_type(cu.cuDeviceGetName(256, cu.cuDeviceGet(0)), str)
assert_type(cu.cuEventQuery(event), bool)
assert_type(cu.cuGraphGetNodes(cu.cuGraphCreate(0)), list[cu.CUgraphNode])
assert_type(cu.cuPointerGetAttribute(cu.CU_POINTER_ATTRIBUTE_CONTEXT, pointer), cu.CUcontext)
assert_type(cu.raw.cuMemFree(pointer), cu.CUresult)
assert_type(rt.cudaGetLastError(), rt.cudaError_t)
assert_type(rt.cudaGetDeviceProperties(0).totalGlobalMem, int)
assert_type(sanitizer.sanitizerGetStreamHandle(None, stream), sanitizer.Sanitizer_StreamHandle)

cu.cuMemcpyHtoD(pointer, bytes(64), 64)
cu.cuEventRecord(event, rt.cudaStreamCreate())
rt.cudaStreamSynchronize(cu.CU_STREAM_LEGACY)

copy = cu.CUDA_MEMCPY2D(Height=2, srcMemoryType=cu.CU_MEMORYTYPE_HOST)
copy.WidthInBytes = 8
assert_type(copy.srcMemoryType, cu.CUmemorytype)


def done(stream: cu.CUstream, status: cu.CUresult, data: Address) -> None: ...


try:
    cu.cuStreamAddCallback(stream, done, None, 0)
    cu.cuLaunchHostFunc(stream, lambda data: print(data), None)
except CudaError as error:
    assert_type(error.function, str)
