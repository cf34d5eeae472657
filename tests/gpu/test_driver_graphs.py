"""Graphs that are built, inspected and updated through the driver."""

from ctypes import c_int

import numpy as np
import pytest
from cuda_ctypes import driver as cu

from tests.gpu.helpers import COUNT, NUMBERS, SIZE, fails_with, plus, read


@pytest.fixture
def graph():
    graph = cu.cuGraphCreate(0)
    yield graph
    cu.cuGraphDestroy(graph)


@pytest.fixture
def instantiate():
    made = []

    def instantiate(graph):
        made.append(cu.cuGraphInstantiate(graph, 0))
        return made[-1]

    yield instantiate
    for executable in made:
        cu.cuGraphExecDestroy(executable)


@pytest.fixture
def adding(add, numbers):
    """adding(n) is the parameters of a node that adds n to `numbers`."""
    return lambda amount: cu.CUDA_KERNEL_NODE_PARAMS(
        add, 1, 1, 1, COUNT, 1, 1, kernelParams=[numbers, c_int(amount)]
    )


def run(executable):
    cu.cuGraphLaunch(executable, None)
    cu.cuCtxSynchronize()


def copying(target, source, size):
    copy = cu.CUDA_MEMCPY3D(
        dstDevice=target, srcDevice=source, WidthInBytes=size, Height=1, Depth=1
    )
    copy.srcMemoryType = copy.dstMemoryType = cu.CU_MEMORYTYPE_DEVICE
    return copy


def test_an_empty_graph_gives_empty_lists(graph):
    assert cu.cuGraphGetNodes(graph) == cu.cuGraphGetRootNodes(graph) == []
    assert cu.cuGraphGetEdges(graph) == ([], [], [])


def test_nodes_and_edges_come_back_as_lists(graph, tmp_path):
    left, right = (cu.cuGraphAddEmptyNode(graph, None, 0) for _ in range(2))
    join = cu.cuGraphAddEmptyNode(graph, [left, right], 2)
    assert set(cu.cuGraphGetNodes(graph)) == {left, right, join}
    assert set(cu.cuGraphGetRootNodes(graph)) == {left, right}
    assert set(cu.cuGraphNodeGetDependencies(join)[0]) == {left, right}
    assert cu.cuGraphNodeGetDependentNodes(left) == ([join], [cu.CUgraphEdgeData()])
    assert cu.cuGraphNodeGetDependentNodes(join) == ([], [])
    cu.cuGraphRemoveDependencies(graph, [left], [join], None, 1)
    assert cu.cuGraphGetEdges(graph)[:2] == ([right], [join])
    cu.cuGraphDestroyNode(right)
    clone = cu.cuGraphClone(graph)
    twins = {cu.cuGraphNodeFindInClone(node, clone) for node in (left, join)}
    assert set(cu.cuGraphGetNodes(clone)) == twins
    cu.cuGraphDestroy(clone)
    cu.cuGraphDebugDotPrint(graph, tmp_path / "gräph.dot", 0)
    assert (tmp_path / "gräph.dot").read_text().count("EMPTY") == 2


def test_an_edge_keeps_its_data(hopper, graph, adding):
    first, second = (cu.cuGraphAddKernelNode(graph, None, 0, adding(1)) for _ in range(2))
    edge = cu.CUgraphEdgeData(
        from_port=cu.CU_GRAPH_KERNEL_NODE_PORT_PROGRAMMATIC,
        type=cu.CU_GRAPH_DEPENDENCY_TYPE_PROGRAMMATIC,
    )
    cu.cuGraphAddDependencies(graph, [first], [second], [edge], 1)
    assert cu.cuGraphGetEdges(graph) == ([first], [second], [edge])
    assert cu.cuGraphNodeGetDependencies(second) == ([first], [edge])
    assert cu.cuGraphNodeGetDependentNodes(first) == ([second], [edge])


def test_a_kernel_node_is_changed_and_disabled(graph, instantiate, adding, add, numbers):
    node = cu.cuGraphAddKernelNode(graph, None, 0, adding(0))
    cu.cuGraphKernelNodeSetParams(node, adding(1))
    found = cu.cuGraphKernelNodeGetParams(node)
    assert (found.func, found.blockDimX) == (add, COUNT)
    assert cu.cuGraphNodeGetType(node) is cu.CU_GRAPH_NODE_TYPE_KERNEL
    cu.cuGraphKernelNodeSetParams(node, found)
    executable = instantiate(graph)
    run(executable)
    cu.cuGraphExecKernelNodeSetParams(executable, node, adding(10))
    run(executable)
    cu.cuGraphNodeSetEnabled(executable, node, False)
    run(executable)
    assert cu.cuGraphNodeGetEnabled(executable, node) == 0
    assert read(numbers) == plus(11)


def test_kernel_node_attributes_are_kept_and_copied(graph, adding):
    first, second = (cu.cuGraphAddKernelNode(graph, None, 0, adding(1)) for _ in range(2))
    priority = cu.CU_LAUNCH_ATTRIBUTE_PRIORITY
    cu.cuGraphKernelNodeSetAttribute(first, priority, cu.CUlaunchAttributeValue(priority=-1))
    cu.cuGraphKernelNodeCopyAttributes(second, first)
    assert cu.cuGraphKernelNodeGetAttribute(second, priority).priority == -1


def test_a_copy_node_is_changed(graph, instantiate, context, numbers, zeros):
    node = cu.cuGraphAddMemcpyNode(graph, None, 0, copying(zeros, numbers, 4), context)
    cu.cuGraphMemcpyNodeSetParams(node, copying(zeros, numbers + 40, 4))
    assert cu.cuGraphMemcpyNodeGetParams(node).srcDevice == numbers + 40
    executable = instantiate(graph)
    run(executable)
    cu.cuGraphExecMemcpyNodeSetParams(
        executable, node, copying(zeros + 4, numbers + 80, 4), context
    )
    run(executable)
    assert read(zeros, 3) == [10, 20, 0]


def test_a_fill_node_is_changed(graph, instantiate, context, zeros):
    fill = cu.CUDA_MEMSET_NODE_PARAMS(dst=zeros, value=1, elementSize=4, width=2, height=1)
    node = cu.cuGraphAddMemsetNode(graph, None, 0, fill, context)
    fill.value = 2
    cu.cuGraphMemsetNodeSetParams(node, fill)
    assert cu.cuGraphMemsetNodeGetParams(node).value == 2
    executable = instantiate(graph)
    run(executable)
    fill.dst, fill.value = zeros + 4, 3
    cu.cuGraphExecMemsetNodeSetParams(executable, node, fill, context)
    run(executable)
    assert read(zeros, 4) == [2, 3, 3, 0]


def test_a_host_node_is_changed(graph, instantiate):
    seen = []
    node = cu.cuGraphAddHostNode(graph, None, 0, cu.CUDA_HOST_NODE_PARAMS(seen.append, 10))
    cu.cuGraphHostNodeSetParams(node, cu.CUDA_HOST_NODE_PARAMS(seen.append, 20))
    found = cu.cuGraphHostNodeGetParams(node)
    assert (found.fn, found.userData) == (seen.append, 20)
    executable = instantiate(graph)
    run(executable)
    cu.cuGraphExecHostNodeSetParams(executable, node, cu.CUDA_HOST_NODE_PARAMS(seen.append, 30))
    run(executable)
    assert seen == [20, 30]


def test_event_nodes_are_changed(graph, instantiate):
    events = old, new, start = [cu.cuEventCreate(0) for _ in range(3)]
    wait = cu.cuGraphAddEventWaitNode(graph, None, 0, old)
    record = cu.cuGraphAddEventRecordNode(graph, [wait], 1, start)
    cu.cuGraphEventWaitNodeSetEvent(wait, new)
    cu.cuGraphEventRecordNodeSetEvent(record, old)
    assert cu.cuGraphEventWaitNodeGetEvent(wait) == new
    assert cu.cuGraphEventRecordNodeGetEvent(record) == old
    executable = instantiate(graph)
    cu.cuGraphExecEventWaitNodeSetEvent(executable, wait, start)
    cu.cuGraphExecEventRecordNodeSetEvent(executable, record, new)
    cu.cuEventRecord(start, None)
    run(executable)
    assert cu.cuEventElapsedTime(start, new) > 0
    for event in events:
        cu.cuEventDestroy(event)


def test_a_child_graph_is_changed(graph, instantiate, adding, numbers):
    child = cu.cuGraphCreate(0)
    inner = cu.cuGraphAddKernelNode(child, None, 0, adding(1))
    node = cu.cuGraphAddChildGraphNode(graph, None, 0, child)
    assert len(cu.cuGraphGetNodes(cu.cuGraphChildGraphNodeGetGraph(node))) == 1
    executable = instantiate(graph)
    run(executable)
    cu.cuGraphKernelNodeSetParams(inner, adding(10))
    cu.cuGraphExecChildGraphNodeSetParams(executable, node, child)
    run(executable)
    assert read(numbers) == plus(11)
    cu.cuGraphDestroy(child)


def test_a_nodes_list_of_operations_reads_back(graph, instantiate, context, zeros):
    def writing(*values):
        operations = [cu.CUstreamBatchMemOpParams() for _ in values]
        for operation, value in zip(operations, values, strict=True):
            write = operation.writeValue
            write.operation = cu.CU_STREAM_MEM_OP_WRITE_VALUE_32
            write.address, write.value = zeros + 4 * value, value
        return cu.CUDA_BATCH_MEM_OP_NODE_PARAMS(ctx=context, paramArray=operations)

    node = cu.cuGraphAddBatchMemOpNode(graph, None, 0, writing(6, 7))
    cu.cuGraphBatchMemOpNodeSetParams(node, writing(1, 2))
    found = cu.cuGraphBatchMemOpNodeGetParams(node)
    assert [operation.writeValue.value for operation in found.paramArray] == [1, 2]
    executable = instantiate(graph)
    run(executable)
    cu.cuGraphExecBatchMemOpNodeSetParams(executable, node, writing(3, 4))
    run(executable)
    assert read(zeros, 7) == [0, 1, 2, 3, 4, 0, 0]


def test_a_graph_allocates_and_frees_memory(graph, instantiate, context, numbers, zeros):
    device = cu.CUmemLocation(cu.CU_MEM_LOCATION_TYPE_DEVICE, 0)
    request = cu.CUDA_MEM_ALLOC_NODE_PARAMS(
        poolProps=cu.CUmemPoolProps(allocType=cu.CU_MEM_ALLOCATION_TYPE_PINNED, location=device),
        accessDescs=[cu.CUmemAccessDesc(device, cu.CU_MEM_ACCESS_FLAGS_PROT_READWRITE)],
        bytesize=SIZE,
    )
    allocation = last = cu.cuGraphAddMemAllocNode(graph, None, 0, request)
    for target, source in [(request.dptr, numbers), (zeros, request.dptr)]:
        last = cu.cuGraphAddMemcpyNode(graph, [last], 1, copying(target, source, SIZE), context)
    free = cu.cuGraphAddMemFreeNode(graph, [last], 1, request.dptr)
    found = cu.cuGraphMemAllocNodeGetParams(allocation)
    assert (found.dptr, found.bytesize) == (cu.cuGraphMemFreeNodeGetParams(free), SIZE)
    run(instantiate(graph))
    assert read(zeros) == NUMBERS


def test_one_struct_describes_any_node(graph, instantiate, context, zeros):
    parameters = cu.CUgraphNodeParams(type=cu.CU_GRAPH_NODE_TYPE_MEMSET)
    parameters.memset = cu.CUDA_MEMSET_NODE_PARAMS_v2(zeros, 0, 1, 1, 1, 1, context)
    node = cu.cuGraphAddNode(graph, None, None, 0, parameters)
    parameters.memset.value = 2
    cu.cuGraphNodeSetParams(node, parameters)
    executable = instantiate(graph)
    run(executable)
    parameters.memset.dst, parameters.memset.value = zeros + 1, 3
    cu.cuGraphExecNodeSetParams(executable, node, parameters)
    run(executable)
    assert read(zeros, 3, np.uint8) == [2, 3, 0]


@pytest.mark.parametrize(("condition", "added"), [(1, 1), (0, 10)])
def test_a_conditional_node_hands_out_its_bodies(
    condition, added, graph, instantiate, adding, context, numbers
):
    parameters = cu.CUgraphNodeParams(type=cu.CU_GRAPH_NODE_TYPE_CONDITIONAL)
    choice = parameters.conditional
    choice.handle = cu.cuGraphConditionalHandleCreate(
        graph, context, condition, cu.CU_GRAPH_COND_ASSIGN_DEFAULT
    )
    choice.type, choice.size, choice.ctx = cu.CU_GRAPH_COND_TYPE_IF, 2, context
    cu.cuGraphAddNode(graph, None, None, 0, parameters)
    for body, amount in zip(choice.phGraph_out, (1, 10), strict=True):
        cu.cuGraphAddKernelNode(body, None, 0, adding(amount))
    run(instantiate(graph))
    assert read(numbers) == plus(added)


def test_instantiating_reports_through_its_parameters(graph, adding, numbers, stream):
    cu.cuGraphAddKernelNode(graph, None, 0, adding(1))
    flag = cu.CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH
    parameters = cu.CUDA_GRAPH_INSTANTIATE_PARAMS(flag, result_out=cu.CUDA_GRAPH_INSTANTIATE_ERROR)
    for executable in (
        cu.cuGraphInstantiateWithParams(graph, parameters),
        cu.cuGraphInstantiateWithFlags(graph, flag),
    ):
        assert cu.cuGraphExecGetFlags(executable) == flag
        cu.cuGraphUpload(executable, stream)
        run(executable)
        cu.cuGraphExecDestroy(executable)
    assert parameters.result_out is cu.CUDA_GRAPH_INSTANTIATE_SUCCESS
    assert read(numbers) == plus(2)


def test_an_update_succeeds_or_says_why_not(graph, instantiate, adding, numbers):
    node = cu.cuGraphAddKernelNode(graph, None, 0, adding(1))
    executable = instantiate(graph)
    cu.cuGraphKernelNodeSetParams(node, adding(5))
    assert cu.cuGraphExecUpdate(executable, graph).result is cu.CU_GRAPH_EXEC_UPDATE_SUCCESS
    run(executable)
    assert read(numbers) == plus(5)
    cu.cuGraphAddKernelNode(graph, [node], 1, adding(1))
    with fails_with(cu.CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE) as caught:
        cu.cuGraphExecUpdate(executable, graph)
    assert caught.value.outputs[0].result is cu.CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED
