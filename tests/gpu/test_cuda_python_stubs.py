"""On a GPU, what cuda.bindings returns has the types that OUT/stubs promises."""

import ast
import ctypes
from pathlib import Path

import pytest

from tests.emit.stubs.promises import Promises

PTX = b"""
.version 7.0
.target sm_70
.address_size 64
.visible .global .u32 counter;
.visible .entry nothing(.param .u64 unused) { ret; }
\0"""


class Checked:
    """A module whose functions check their result against the stub, and return the outputs."""

    def __init__(self, promises):
        self.promises, self.with_outputs = promises, set()

    def __getattr__(self, name):
        real = getattr(self.promises.module, name)
        if name not in self.promises.functions:
            return real

        def call(*arguments):
            result, promised = real(*arguments), self.promises.functions[name].returns
            assert result[0] == 0, f"{name} failed: {result}"
            assert self.promises.holds(result, promised), (name, result, ast.unparse(promised))
            if len(result) > 1:
                self.with_outputs.add(name)
            return result[1] if len(result) == 2 else result[1:]

        return call


@pytest.fixture
def checked(request):
    pytest.importorskip("cuda.bindings")
    stubs = Path(request.config.getoption("--bindings")) / "stubs"
    return lambda api: Checked(Promises(stubs, api))


@pytest.fixture
def cu(checked):
    cu = checked("driver")
    cu.cuInit(0)
    device = cu.cuDeviceGet(0)
    cu.cuCtxPushCurrent(cu.cuDevicePrimaryCtxRetain(device))
    yield cu
    cu.cuCtxPopCurrent()
    cu.cuDevicePrimaryCtxRelease(device)


def ask_about_the_device(cu):
    device = cu.cuCtxGetDevice()
    assert cu.cuDriverGetVersion() >= 11000
    assert cu.cuDeviceGetCount() >= 1
    assert cu.cuDeviceGetName(256, device).strip(b" \0")
    assert len(cu.cuDeviceGetUuid(device).bytes) == 16
    assert cu.cuDeviceTotalMem(device) >= cu.cuMemGetInfo()[0]
    assert (
        cu.cuDeviceGetAttribute(cu.CUdevice_attribute.CU_DEVICE_ATTRIBUTE_WARP_SIZE, device) == 32
    )
    bus = cu.cuDeviceGetPCIBusId(32, device)
    assert int(cu.cuDeviceGetByPCIBusId(bus)) == int(device)
    assert cu.cuGetErrorName(cu.CUresult.CUDA_SUCCESS) == b"CUDA_SUCCESS"
    cu.cuDevicePrimaryCtxGetState(device)
    cu.cuDeviceGetDefaultMemPool(device)
    cu.cuCtxGetApiVersion(cu.cuCtxGetCurrent())
    cu.cuCtxGetCacheConfig()
    cu.cuCtxGetLimit(cu.CUlimit.CU_LIMIT_STACK_SIZE)
    cu.cuCtxGetStreamPriorityRange()
    cu.cuGetProcAddress(b"cuInit", 11000, 0)


def use_memory(cu):
    pointer, _ = cu.cuMemAllocPitch(64, 4, 4)
    assert int(cu.cuMemGetAddressRange(pointer)[0]) == int(pointer)
    cu.cuMemFree(pointer)
    cu.cuMemFree(cu.cuMemAlloc(64))
    host = cu.cuMemHostAlloc(64, cu.CU_MEMHOSTALLOC_DEVICEMAP)
    cu.cuMemHostGetDevicePointer(host, 0)
    cu.cuMemHostGetFlags(host)
    cu.cuMemFreeHost(host)
    shape = cu.CUDA_ARRAY_DESCRIPTOR()
    shape.Width, shape.NumChannels, shape.Format = 8, 1, cu.CUarray_format.CU_AD_FORMAT_FLOAT
    array = cu.cuArrayCreate(shape)
    assert cu.cuArrayGetDescriptor(array).Width == 8
    cu.cuArrayDestroy(array)


def capture_a_launch(cu):
    module = cu.cuModuleLoadData(PTX)
    kernel = cu.cuModuleGetFunction(module, b"nothing")
    assert cu.cuModuleGetGlobal(module, b"counter")[1] == 4
    assert cu.cuOccupancyMaxActiveBlocksPerMultiprocessor(kernel, 32, 0) > 0
    stream = cu.cuStreamCreate(1)
    cu.cuStreamBeginCapture(stream, cu.CUstreamCaptureMode.CU_STREAM_CAPTURE_MODE_THREAD_LOCAL)
    for _ in range(2):
        cu.cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, stream, ((0,), (ctypes.c_void_p,)), 0)
    assert cu.cuStreamIsCapturing(stream).name == "CU_STREAM_CAPTURE_STATUS_ACTIVE"
    graph = cu.cuStreamEndCapture(stream)
    nodes, count = cu.cuGraphGetNodes(graph, 2)
    assert count == len(nodes) == 2
    assert cu.cuGraphGetEdges(graph, 1)[-1] == 1
    assert cu.cuGraphNodeGetType(nodes[0]).name == "CU_GRAPH_NODE_TYPE_KERNEL"
    assert cu.cuGraphKernelNodeGetParams(nodes[0]).gridDimX == 1
    cu.cuGraphAddEmptyNode(graph, nodes, 2)
    cu.cuGraphDestroy(graph)
    events = [cu.cuEventCreate(0) for _ in range(2)]
    for event in events:
        cu.cuEventRecord(event, stream)
    cu.cuStreamSynchronize(stream)
    assert cu.cuEventElapsedTime(*events) >= 0
    for event in events:
        cu.cuEventDestroy(event)
    cu.cuStreamGetCtx(stream)
    cu.cuStreamDestroy(stream)
    cu.cuModuleUnload(module)


def test_driver_calls_return_the_promised_types(cu):
    ask_about_the_device(cu)
    use_memory(cu)
    capture_a_launch(cu)
    print(f"{len(cu.with_outputs)} driver functions returned the promised outputs")
    assert len(cu.with_outputs) >= 40


def test_runtime_calls_return_the_promised_types(checked):
    rt = checked("runtime")
    rt.cudaSetDevice(0)
    assert rt.cudaGetDevice() == 0
    assert rt.cudaGetDeviceCount() >= 1
    assert rt.cudaRuntimeGetVersion() >= 11000
    assert rt.cudaGetErrorName(rt.cudaError_t.cudaSuccess) == b"cudaSuccess"
    assert rt.cudaDeviceGetAttribute(rt.cudaDeviceAttr.cudaDevAttrWarpSize, 0) == 32
    properties = rt.cudaGetDeviceProperties(0)
    for name, gives, _ in rt.promises.fields("cudaDeviceProp"):
        assert rt.promises.holds(getattr(properties, name), gives), name
    rt.cudaMemGetInfo()
    rt.cudaDeviceGetCacheConfig()
    rt.cudaDeviceGetDefaultMemPool(0)
    rt.cudaDeviceGetPCIBusId(32, 0)

    pointer = rt.cudaMalloc(64)
    assert rt.cudaPointerGetAttributes(pointer).devicePointer == pointer
    rt.cudaFreeHost(rt.cudaMallocHost(64))
    rt.cudaFree(rt.cudaMallocPitch(64, 4)[0])
    kind = rt.cudaChannelFormatKind.cudaChannelFormatKindFloat
    array = rt.cudaMallocArray(rt.cudaCreateChannelDesc(32, 0, 0, 0, kind), 8, 8, 0)
    assert rt.cudaArrayGetInfo(array)[1].width == 8
    resource = rt.cudaResourceDesc()
    resource.resType, resource.res.array.array = rt.cudaResourceType.cudaResourceTypeArray, array
    rt.cudaDestroyTextureObject(rt.cudaCreateTextureObject(resource, rt.cudaTextureDesc(), None))
    rt.cudaFreeArray(array)

    stream = rt.cudaStreamCreateWithFlags(rt.cudaStreamNonBlocking)
    rt.cudaStreamBeginCapture(stream, rt.cudaStreamCaptureMode.cudaStreamCaptureModeThreadLocal)
    rt.cudaMemsetAsync(pointer, 0, 64, stream)
    graph = rt.cudaStreamEndCapture(stream)
    (node,), _ = rt.cudaGraphGetNodes(graph, 1)
    assert rt.cudaGraphMemsetNodeGetParams(node).dst == pointer
    rt.cudaGraphDestroy(graph)
    rt.cudaEventDestroy(rt.cudaEventCreate())
    rt.cudaStreamDestroy(stream)
    rt.cudaFree(pointer)
    print(f"{len(rt.with_outputs)} runtime functions returned the promised outputs")
    assert len(rt.with_outputs) >= 20


def test_a_failed_call_gives_none_for_its_outputs(cu):
    result = cu.promises.module.cuDeviceGet(10_000)
    promised = cu.promises.functions["cuDeviceGet"].returns
    assert result == (cu.CUresult.CUDA_ERROR_INVALID_DEVICE, None)
    assert cu.promises.holds(result, promised, may_be_none=True)
    assert not cu.promises.holds(result, promised)
