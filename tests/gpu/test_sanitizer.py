"""The Sanitizer: typed callbacks in each domain, its own memory and streams, and patching."""

import ctypes
from ctypes import c_int

import numpy as np
import pytest
from cuda_ctypes import driver as cu
from cuda_ctypes import runtime as rt
from cuda_ctypes import sanitizer as san

from tests.gpu.helpers import ADD_PTX, COUNT, NUMBERS, SIZE, host_view, launch, plus, read

USERDATA = 1 << 40
AS_PATCH = "--compile-as-tools-patch"


class Tool:
    """A subscriber. `watch` enables a callback, and gives the list that its data will go to."""

    def __init__(self):
        self.handlers = {}
        self.faults = []
        self.subscriber = san.sanitizerSubscribe(self.receive, USERDATA)

    def receive(self, userdata, domain, cbid, data):
        try:
            assert userdata == USERDATA
            assert isinstance(domain, san.Sanitizer_CallbackDomain)
            if handler := self.handlers.get(cbid.name):
                handler(data)
        except Exception as error:
            self.faults.append(error)

    def watch(self, domain, cbid, pick=lambda data: data):
        """`pick` runs inside the callback, while the library's arrays can still be read."""
        seen = []
        self.handlers[cbid.name] = lambda data: seen.append(pick(data))
        san.sanitizerEnableCallback(1, self.subscriber, domain, cbid)
        return seen

    def watch_resource(self, name, *pick):
        cbid = getattr(san, f"SANITIZER_CBID_RESOURCE_{name}")
        return self.watch(san.SANITIZER_CB_DOMAIN_RESOURCE, cbid, *pick)

    def watch_launches(self, *pick):
        return self.watch(san.SANITIZER_CB_DOMAIN_LAUNCH, san.SANITIZER_CBID_LAUNCH_BEGIN, *pick)


@pytest.fixture
def tool(primary_context):
    tool = Tool()
    yield tool
    san.sanitizerUnsubscribe(tool.subscriber)
    assert tool.faults == []


@pytest.fixture(autouse=True)
def context(tool):
    """A context that the Sanitizer has known from its start, and that takes its patches along."""
    context = cu.cuCtxCreate(None, 0, 0)
    yield context
    cu.cuCtxSynchronize()
    cu.cuCtxDestroy(context)


def test_a_launch_is_seen_and_its_stream_round_trips(tool, context, stream, numbers):
    module = cu.cuModuleLoadData(ADD_PTX.read_text())
    add = cu.cuModuleGetFunction(module, "add")
    launches = tool.watch_launches()
    launch(add, numbers, c_int(1), stream=stream)
    assert read(numbers) == plus(1)
    [data] = launches
    assert isinstance(data, san.Sanitizer_LaunchData)
    assert (data.functionName, data.function, data.module) == ("add", add, module)
    assert (data.context, data.stream, data.device) == (context, stream, 0)
    handle = san.sanitizerGetStreamHandle(context, stream)
    assert handle == data.hStream
    assert san.sanitizerGetStream(handle) == stream


def test_a_launch_shows_each_dimension(tool, add, numbers):
    launches = tool.watch_launches()
    cu.cuLaunchKernel(add, 2, 3, 4, 5, 6, 7, 0, None, [numbers, c_int(0)], None)
    [data] = launches
    assert (data.gridDim_x, data.gridDim_y, data.gridDim_z) == (2, 3, 4)
    assert (data.blockDim_x, data.blockDim_y, data.blockDim_z) == (5, 6, 7)


def test_callbacks_are_switched_singly_and_by_domain(tool):
    def state():
        return san.sanitizerGetCallbackState(tool.subscriber, domain, cbid)

    domain, cbid = san.SANITIZER_CB_DOMAIN_LAUNCH, san.SANITIZER_CBID_LAUNCH_END
    assert not state()
    san.sanitizerEnableDomain(1, tool.subscriber, domain)
    assert state()
    san.sanitizerEnableCallback(0, tool.subscriber, domain, cbid)
    assert not state()
    san.sanitizerEnableAllDomains(1, tool.subscriber)
    assert state()
    san.sanitizerEnableAllDomains(0, tool.subscriber)
    assert not state()


@pytest.mark.parametrize(
    ("domain", "name", "allocate"),
    [
        ("DRIVER_API", "cuMemAlloc_v2", lambda size: cu.cuMemAlloc(size)),
        ("RUNTIME_API", "cudaMalloc", lambda size: rt.cudaMalloc(size)),
    ],
)
def test_an_api_call_is_seen_going_in_and_out(tool, domain, name, allocate):
    def describe(data):
        _, size = (ctypes.c_size_t * 2).from_address(data.functionParams)
        return data.callbackSite, data.functionName.partition("_")[0], size

    cbid = getattr(san, f"SANITIZER_CBID_{domain}_{name}")
    calls = tool.watch(getattr(san, f"SANITIZER_CB_DOMAIN_{domain}"), cbid, describe)
    cu.cuMemFree(allocate(1234))
    call = name.partition("_")[0], 1234
    assert calls == [(san.SANITIZER_API_ENTER, *call), (san.SANITIZER_API_EXIT, *call)]


def test_contexts_and_streams_are_seen(tool):
    contexts = tool.watch_resource("CONTEXT_CREATION_FINISHED")
    other = cu.cuCtxCreate(None, 0, 0)
    streams = tool.watch_resource("STREAM_CREATED")
    stream = cu.cuStreamCreate(0)
    ended = tool.watch_resource("CONTEXT_DESTROY_STARTING")
    cu.cuCtxDestroy(other)
    assert contexts == ended == [san.Sanitizer_ResourceContextData(other, 0)]
    assert [(data.context, data.stream) for data in streams] == [(other, stream)]


def test_a_module_is_seen_with_its_code(tool, build):
    cubin = build("kernels", "cubin").read_bytes()
    modules = tool.watch_resource("MODULE_LOADED", lambda data: (data.module, bytes(data.pCubin)))
    loaded = tool.watch_resource("FUNCTIONS_LAZY_LOADED", lambda data: list(data.functions))
    module = cu.cuModuleLoadData(cubin)
    assert (module, cubin) in modules
    add = cu.cuModuleGetFunction(module, "add")
    assert ([add] in loaded) == (cu.cuModuleGetLoadingMode() is cu.CU_MODULE_LAZY_LOADING)
    assert san.sanitizerGetFunctionLoadedStatus(add) is san.SANITIZER_FUNCTION_LOADED


def test_kept_data_owns_its_name_and_refuses_what_the_library_took_back(tool, numbers):
    modules, launches = tool.watch_resource("MODULE_LOADED"), tool.watch_launches()
    module = cu.cuModuleLoadData(ADD_PTX.read_text())
    launch(cu.cuModuleGetFunction(module, "add"), numbers, c_int(1))
    cu.cuCtxSynchronize()
    cu.cuModuleUnload(module)
    assert [data.functionName for data in launches] == ["add"]
    with pytest.raises(ValueError, match="callback"):
        bytes(modules[0].pCubin)


@pytest.mark.parametrize(
    ("allocated", "freed", "allocate", "free"),
    [
        ("DEVICE_MEMORY_ALLOC", "DEVICE_MEMORY_FREE", "cudaMalloc", "cudaFree"),
        ("HOST_MEMORY_ALLOC", "HOST_MEMORY_FREE", "cudaMallocHost", "cudaFreeHost"),
    ],
)
def test_allocations_are_seen(tool, context, allocated, freed, allocate, free):
    allocations, frees = tool.watch_resource(allocated), tool.watch_resource(freed)
    pointer = getattr(rt, allocate)(SIZE)
    getattr(rt, free)(pointer)
    assert (pointer, SIZE, context) in [(d.address, d.size, d.context) for d in allocations]
    assert pointer in [data.address for data in frees]


def test_pools_arrays_and_virtual_ranges_are_seen(tool):
    # A pool's allocations reach only a tool that subscribes before CUDA starts, like the example.
    pools, arrays = tool.watch_resource("MEMPOOL_CREATED"), tool.watch_resource("ARRAY_CREATED")
    ranges = tool.watch_resource("VIRTUAL_RESERVE")
    device = cu.CUmemLocation(cu.CU_MEM_LOCATION_TYPE_DEVICE, 0)
    pool = cu.cuMemPoolCreate(cu.CUmemPoolProps(cu.CU_MEM_ALLOCATION_TYPE_PINNED, location=device))
    array = cu.cuArray3DCreate(cu.CUDA_ARRAY3D_DESCRIPTOR(8, 4, 2, cu.CU_AD_FORMAT_FLOAT, 1))
    pointer = cu.cuMemAllocFromPoolAsync(SIZE, pool, None)
    assert pool in [data.memoryPool for data in pools]
    assert [(data.hArray, data.height, data.depth) for data in arrays] == [(array, 4, 2)]
    assert any(data.address <= pointer < data.address + data.size for data in ranges)
    cu.cuMemFreeAsync(pointer, None)
    cu.cuMemPoolDestroy(pool)


def test_external_memory_is_seen(tool):
    domain = san.SANITIZER_CB_DOMAIN_EXTERNAL_MEMORY
    mapped = tool.watch(domain, san.SANITIZER_CBID_EXTERNAL_MEMORY_MAPPED)
    size, kind = 1 << 21, cu.CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR
    device = cu.CUmemLocation(cu.CU_MEM_LOCATION_TYPE_DEVICE, 0)
    properties = cu.CUmemAllocationProp(cu.CU_MEM_ALLOCATION_TYPE_PINNED, kind, device)
    allocation = cu.cuMemCreate(size, properties, 0)
    described = cu.CUDA_EXTERNAL_MEMORY_HANDLE_DESC(cu.CU_EXTERNAL_MEMORY_HANDLE_TYPE_OPAQUE_FD)
    described.handle.fd, described.size = cu.cuMemExportToShareableHandle(allocation, kind, 0), size
    memory = cu.cuImportExternalMemory(described)
    pointer = cu.cuExternalMemoryGetMappedBuffer(
        memory, cu.CUDA_EXTERNAL_MEMORY_BUFFER_DESC(0, size)
    )
    assert [(d.extMemory, d.address, d.size) for d in mapped] == [(memory, pointer, size)]
    cu.cuMemFree(pointer)
    cu.cuDestroyExternalMemory(memory)
    cu.cuMemRelease(allocation)


def test_copies_fills_and_writes_are_seen(tool, numbers, zeros, stream):
    copies = tool.watch(san.SANITIZER_CB_DOMAIN_MEMCPY, san.SANITIZER_CBID_MEMCPY_STARTING)
    fills = tool.watch(san.SANITIZER_CB_DOMAIN_MEMSET, san.SANITIZER_CBID_MEMSET_STARTING)
    writes = tool.watch(san.SANITIZER_CB_DOMAIN_BATCH_MEMOP, san.SANITIZER_CBID_BATCH_MEMOP_WRITE)
    cu.cuMemcpyDtoDAsync(zeros, numbers, SIZE, stream)
    cu.cuMemsetD16Async(zeros, 513, 8, stream)
    cu.cuStreamWriteValue64(stream, zeros, 1 << 40, 0)
    [copy], [fill], [write] = copies, fills, writes
    assert (copy.dstAddress, copy.srcAddress, copy.size) == (zeros, numbers, SIZE)
    assert copy.direction is san.SANITIZER_MEMCPY_DIRECTION_DEVICE_TO_DEVICE
    assert copy.apiStream == fill.stream == write.stream == stream
    assert (fill.address, fill.elementSize, fill.value) == (zeros, 2, 513)
    assert (write.address, write.value) == (zeros, 1 << 40)
    assert write.type is san.SANITIZER_BATCH_MEMOP_TYPE_64B


def test_events_attachments_and_synchronizing_are_seen(tool, stream):
    records = tool.watch(san.SANITIZER_CB_DOMAIN_EVENTS, san.SANITIZER_CBID_EVENTS_RECORD)
    attachments = tool.watch(san.SANITIZER_CB_DOMAIN_UVM, san.SANITIZER_CBID_UVM_ATTACH_MEM)
    synchronized = tool.watch(
        san.SANITIZER_CB_DOMAIN_SYNCHRONIZE, san.SANITIZER_CBID_SYNCHRONIZE_STREAM_SYNCHRONIZED
    )
    event, managed = cu.cuEventCreate(0), cu.cuMemAllocManaged(SIZE, cu.CU_MEM_ATTACH_GLOBAL)
    cu.cuEventRecord(event, stream)
    cu.cuStreamAttachMemAsync(stream, managed, 0, cu.CU_MEM_ATTACH_SINGLE)
    cu.cuStreamSynchronize(stream)
    assert [(data.event, data.stream) for data in records] == [(event, stream)]
    assert [(data.address, data.visibility) for data in attachments] == [
        (managed, san.SANITIZER_MEMORY_VISIBILITY_STREAM)
    ]
    assert stream in [data.stream for data in synchronized]


def test_a_graph_is_seen_node_by_node(tool, add, numbers, stream):
    domain = san.SANITIZER_CB_DOMAIN_GRAPHS
    created = tool.watch(domain, san.SANITIZER_CBID_GRAPHS_GRAPHEXEC_CREATED)
    launched = tool.watch(domain, san.SANITIZER_CBID_GRAPHS_LAUNCH_BEGIN)
    nodes = tool.watch(domain, san.SANITIZER_CBID_GRAPHS_NODE_LAUNCH_BEGIN)
    cu.cuStreamBeginCapture(stream, cu.CU_STREAM_CAPTURE_MODE_RELAXED)
    launch(add, numbers, c_int(1), stream=stream)
    graph = cu.cuStreamEndCapture(stream)
    executable = cu.cuGraphInstantiate(graph, 0)
    cu.cuGraphLaunch(executable, stream)
    assert read(numbers) == plus(1)
    assert [(data.graph, data.graphExec) for data in created] == [(graph, executable)]
    assert [(data.graphExec, data.stream) for data in launched] == [(executable, stream)]
    [node] = nodes
    assert node.nodeType is cu.CU_GRAPH_NODE_TYPE_KERNEL
    assert (node.launchData.function, node.launchData.blockDim_x) == (add, COUNT)


def test_the_sanitizer_has_memory_of_its_own(context, stream):
    handle = san.sanitizerGetStreamHandle(context, stream)
    device, host = san.sanitizerAlloc(context, SIZE), san.sanitizerAllocHost(context, SIZE)
    host_view(host)[:] = NUMBERS
    san.sanitizerMemcpyHostToDeviceAsync(device, host, SIZE, handle)
    san.sanitizerMemset(device, 0xFF, 4, handle)
    san.sanitizerStreamSynchronize(handle)
    found = np.zeros(COUNT, np.int32)
    san.sanitizerMemcpyDeviceToHost(found, device, SIZE, handle)
    assert found.tolist() == [-1, *NUMBERS[1:]]
    san.sanitizerFree(context, device)
    san.sanitizerFreeHost(context, host)


def count_accesses(module):
    san.sanitizerPatchInstructions(
        san.SANITIZER_INSTRUCTION_GLOBAL_MEMORY_ACCESS, module, "count_access"
    )
    san.sanitizerPatchModule(module)


def test_a_patch_counts_a_kernels_accesses_until_it_is_removed(
    context, build, module, add, numbers, zeros
):
    san.sanitizerAddPatchesFromFile(build("patch", "cubin", AS_PATCH), context)
    count_accesses(module)
    san.sanitizerSetCallbackData(add, zeros)
    launch(add, numbers, c_int(1))
    # Each thread loads and stores one int.
    assert read(zeros, 2) == [2 * COUNT, 2 * SIZE]
    assert san.sanitizerGetCudaBarrierCount(add) == 0
    assert min(san.sanitizerGetFunctionPcAndSize(module, "add")) > 0
    assert min(san.sanitizerGetCallbackPcAndSize(context, "count_access")) > 0
    san.sanitizerUnpatchModule(module)
    launch(add, numbers, c_int(1))
    assert read(zeros, 2) == [2 * COUNT, 2 * SIZE]
    assert read(numbers) == plus(2)


def test_a_callback_gives_each_launch_its_own_counters(
    tool, context, build, module, add, numbers, zeros
):
    def give_counters(data):
        counters = zeros + 8 * len(launches)
        san.sanitizerSetLaunchCallbackData(data.hLaunch, data.function, data.hStream, counters)

    san.sanitizerAddPatches(build("patch", "cubin", AS_PATCH).read_bytes(), context)
    count_accesses(module)
    launches = tool.watch_launches(give_counters)
    launch(add, numbers, c_int(1), block=(8, 1, 1))
    launch(add, numbers, c_int(1), block=(32, 1, 1))
    assert read(zeros, 4) == [16, 64, 64, 256]
