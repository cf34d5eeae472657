"""Graphs that are built, inspected and updated through the runtime."""

from ctypes import c_int

import pytest
from cuda_ctypes import runtime as rt

from tests.gpu.helpers import COUNT, NUMBERS, SIZE, fails_with, plus, read

ON_DEVICE = rt.cudaMemcpyDeviceToDevice


@pytest.fixture
def graph():
    graph = rt.cudaGraphCreate(0)
    yield graph
    rt.cudaGraphDestroy(graph)


@pytest.fixture
def instantiate():
    made = []

    def instantiate(graph):
        made.append(rt.cudaGraphInstantiate(graph))
        return made[-1]

    yield instantiate
    for executable in made:
        rt.cudaGraphExecDestroy(executable)


@pytest.fixture
def adding(add_kernel, numbers):
    """adding(n) is the parameters of a node that adds n to `numbers`."""
    return lambda amount: rt.cudaKernelNodeParams(
        add_kernel, rt.dim3(), rt.dim3(COUNT), kernelParams=[numbers, c_int(amount)]
    )


def run(executable):
    rt.cudaGraphLaunch(executable, None)
    rt.cudaDeviceSynchronize()


def test_nodes_and_edges_come_back_as_lists(graph, tmp_path):
    assert rt.cudaGraphGetEdges(graph) == ([], [], [])
    first, spare = (rt.cudaGraphAddEmptyNode(graph, None, 0) for _ in range(2))
    last = rt.cudaGraphAddEmptyNode(graph, [spare], 1)
    rt.cudaGraphAddDependencies(graph, [first], [last], None, 1)
    rt.cudaGraphRemoveDependencies(graph, [spare], [last], None, 1)
    rt.cudaGraphDestroyNode(spare)
    edge = rt.cudaGraphEdgeData()
    assert set(rt.cudaGraphGetNodes(graph)) == {first, last}
    assert rt.cudaGraphGetEdges(graph) == ([first], [last], [edge])
    assert rt.cudaGraphNodeGetDependencies(last) == ([first], [edge])
    assert rt.cudaGraphNodeGetDependentNodes(first) == ([last], [edge])
    clone = rt.cudaGraphClone(graph)
    assert rt.cudaGraphGetRootNodes(clone) == [rt.cudaGraphNodeFindInClone(first, clone)]
    rt.cudaGraphDestroy(clone)
    rt.cudaGraphDebugDotPrint(graph, tmp_path / "graph.dot", 0)
    assert (tmp_path / "graph.dot").read_text().count("->") == 1


def test_a_kernel_node_is_changed_and_disabled(graph, instantiate, adding, numbers):
    node = rt.cudaGraphAddKernelNode(graph, None, 0, adding(0))
    rt.cudaGraphKernelNodeSetParams(node, adding(1))
    assert rt.cudaGraphNodeGetType(node) is rt.cudaGraphNodeTypeKernel
    executable = instantiate(graph)
    run(executable)
    rt.cudaGraphExecKernelNodeSetParams(executable, node, adding(10))
    run(executable)
    rt.cudaGraphNodeSetEnabled(executable, node, False)
    run(executable)
    assert rt.cudaGraphNodeGetEnabled(executable, node) == 0
    assert read(numbers) == plus(11)


def test_kernel_node_attributes_are_kept_and_copied(graph, adding):
    first, second = (rt.cudaGraphAddKernelNode(graph, None, 0, adding(1)) for _ in range(2))
    priority = rt.cudaLaunchAttributePriority
    rt.cudaGraphKernelNodeSetAttribute(first, priority, rt.cudaLaunchAttributeValue(priority=-1))
    rt.cudaGraphKernelNodeCopyAttributes(second, first)
    assert rt.cudaGraphKernelNodeGetAttribute(second, priority).priority == -1


def test_copy_nodes_are_changed(graph, instantiate, numbers, zeros):
    def copying(index):
        return rt.cudaMemcpy3DParms(
            srcPtr=rt.cudaPitchedPtr(numbers + 4 * index, 4, 4, 1),
            dstPtr=rt.cudaPitchedPtr(zeros + 4 * index, 4, 4, 1),
            extent=rt.cudaExtent(4, 1, 1),
            kind=ON_DEVICE,
        )

    block = rt.cudaGraphAddMemcpyNode(graph, None, 0, copying(5))
    line = rt.cudaGraphAddMemcpyNode1D(graph, None, 0, zeros + 24, numbers + 24, 4, ON_DEVICE)
    rt.cudaGraphMemcpyNodeSetParams(block, copying(1))
    rt.cudaGraphMemcpyNodeSetParams1D(line, zeros + 8, numbers + 8, 4, ON_DEVICE)
    assert rt.cudaGraphMemcpyNodeGetParams(line).srcPtr.ptr == numbers + 8
    executable = instantiate(graph)
    run(executable)
    rt.cudaGraphExecMemcpyNodeSetParams(executable, block, copying(3))
    rt.cudaGraphExecMemcpyNodeSetParams1D(executable, line, zeros + 16, numbers + 16, 4, ON_DEVICE)
    run(executable)
    assert read(zeros, 7) == [0, 1, 2, 3, 4, 0, 0]


def test_fill_and_host_nodes_are_changed(graph, instantiate, zeros):
    def filling(value):
        return rt.cudaMemsetParams(zeros + 4 * value, 0, value, elementSize=4, width=1, height=1)

    seen = []
    fill = rt.cudaGraphAddMemsetNode(graph, None, 0, filling(3))
    host = rt.cudaGraphAddHostNode(graph, [fill], 1, rt.cudaHostNodeParams(seen.append, 30))
    rt.cudaGraphMemsetNodeSetParams(fill, filling(1))
    rt.cudaGraphHostNodeSetParams(host, rt.cudaHostNodeParams(seen.append, 10))
    assert rt.cudaGraphMemsetNodeGetParams(fill).dst == zeros + 4
    assert rt.cudaGraphHostNodeGetParams(host).fn == seen.append
    executable = instantiate(graph)
    run(executable)
    rt.cudaGraphExecMemsetNodeSetParams(executable, fill, filling(2))
    rt.cudaGraphExecHostNodeSetParams(executable, host, rt.cudaHostNodeParams(seen.append, 20))
    run(executable)
    assert (read(zeros, 4), seen) == ([0, 1, 2, 0], [10, 20])


def test_event_nodes_are_changed(graph, instantiate):
    events = old, new, start = [rt.cudaEventCreate() for _ in range(3)]
    wait = rt.cudaGraphAddEventWaitNode(graph, None, 0, old)
    record = rt.cudaGraphAddEventRecordNode(graph, [wait], 1, start)
    rt.cudaGraphEventWaitNodeSetEvent(wait, new)
    rt.cudaGraphEventRecordNodeSetEvent(record, old)
    assert rt.cudaGraphEventWaitNodeGetEvent(wait) == new
    assert rt.cudaGraphEventRecordNodeGetEvent(record) == old
    executable = instantiate(graph)
    rt.cudaGraphExecEventWaitNodeSetEvent(executable, wait, start)
    rt.cudaGraphExecEventRecordNodeSetEvent(executable, record, new)
    rt.cudaEventRecord(start)
    run(executable)
    assert rt.cudaEventElapsedTime(start, new) > 0
    for event in events:
        rt.cudaEventDestroy(event)


def test_a_child_graph_is_changed(graph, instantiate, adding, numbers):
    child = rt.cudaGraphCreate(0)
    inner = rt.cudaGraphAddKernelNode(child, None, 0, adding(1))
    node = rt.cudaGraphAddChildGraphNode(graph, None, 0, child)
    assert len(rt.cudaGraphGetNodes(rt.cudaGraphChildGraphNodeGetGraph(node))) == 1
    executable = instantiate(graph)
    rt.cudaGraphKernelNodeSetParams(inner, adding(10))
    rt.cudaGraphExecChildGraphNodeSetParams(executable, node, child)
    run(executable)
    assert read(numbers) == plus(10)
    rt.cudaGraphDestroy(child)


def test_a_graph_allocates_and_frees_memory(graph, instantiate, numbers, zeros):
    request = rt.cudaMemAllocNodeParams(bytesize=SIZE)
    request.poolProps.allocType = rt.cudaMemAllocationTypePinned
    request.poolProps.location.type = rt.cudaMemLocationTypeDevice
    allocation = last = rt.cudaGraphAddMemAllocNode(graph, None, 0, request)
    for target, source in [(request.dptr, numbers), (zeros, request.dptr)]:
        last = rt.cudaGraphAddMemcpyNode1D(graph, [last], 1, target, source, SIZE, ON_DEVICE)
    free = rt.cudaGraphAddMemFreeNode(graph, [last], 1, request.dptr)
    assert rt.cudaGraphMemAllocNodeGetParams(allocation).dptr == request.dptr
    assert rt.cudaGraphMemFreeNodeGetParams(free) == request.dptr
    run(instantiate(graph))
    assert read(zeros) == NUMBERS


def test_a_switch_runs_one_of_its_bodies(graph, instantiate, adding, numbers):
    parameters = rt.cudaGraphNodeParams(type=rt.cudaGraphNodeTypeConditional)
    handle = rt.cudaGraphConditionalHandleCreate(graph, 2, rt.cudaGraphCondAssignDefault)
    parameters.conditional = rt.cudaConditionalNodeParams(handle, rt.cudaGraphCondTypeSwitch, 3)
    rt.cudaGraphAddNode(graph, None, None, 0, parameters)
    for body, amount in zip(parameters.conditional.phGraph_out, (1, 10, 100), strict=True):
        rt.cudaGraphAddKernelNode(body, None, 0, adding(amount))
    run(instantiate(graph))
    assert read(numbers) == plus(100)


def test_a_union_keeps_a_kernels_arguments_alive(graph, instantiate, add_kernel, numbers):
    def adding(amount):
        kernel = rt.cudaKernelNodeParamsV2(add_kernel, rt.dim3(), rt.dim3(COUNT))
        kernel.kernelParams = [numbers, c_int(amount)]
        return rt.cudaGraphNodeParams(type=rt.cudaGraphNodeTypeKernel, kernel=kernel)

    node = rt.cudaGraphAddNode(graph, None, None, 0, adding(0))
    rt.cudaGraphNodeSetParams(node, adding(1))
    executable = instantiate(graph)
    run(executable)
    rt.cudaGraphExecNodeSetParams(executable, node, adding(10))
    run(executable)
    assert read(numbers) == plus(11)


def test_instantiating_reports_through_its_parameters(graph, adding, numbers, stream):
    rt.cudaGraphAddKernelNode(graph, None, 0, adding(1))
    flag = rt.cudaGraphInstantiateFlagAutoFreeOnLaunch
    parameters = rt.cudaGraphInstantiateParams(flag, result_out=rt.cudaGraphInstantiateError)
    for executable in (
        rt.cudaGraphInstantiateWithParams(graph, parameters),
        rt.cudaGraphInstantiateWithFlags(graph, flag),
    ):
        assert rt.cudaGraphExecGetFlags(executable) == flag
        rt.cudaGraphUpload(executable, stream)
        run(executable)
        rt.cudaGraphExecDestroy(executable)
    assert parameters.result_out is rt.cudaGraphInstantiateSuccess
    assert read(numbers) == plus(2)


def test_an_update_succeeds_or_says_why_not(graph, instantiate, adding, numbers):
    node = rt.cudaGraphAddKernelNode(graph, None, 0, adding(1))
    executable = instantiate(graph)
    rt.cudaGraphKernelNodeSetParams(node, adding(5))
    assert rt.cudaGraphExecUpdate(executable, graph).result is rt.cudaGraphExecUpdateSuccess
    run(executable)
    assert read(numbers) == plus(5)
    rt.cudaGraphAddKernelNode(graph, [node], 1, adding(1))
    with fails_with(rt.cudaErrorGraphExecUpdateFailure) as caught:
        rt.cudaGraphExecUpdate(executable, graph)
    assert caught.value.outputs[0].result is rt.cudaGraphExecUpdateErrorTopologyChanged
