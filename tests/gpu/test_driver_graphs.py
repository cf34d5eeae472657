"""Graph nodes whose parameters are the driver's own."""

import numpy as np
import pytest
from cuda_ctypes import driver as cu

from tests.gpu.helpers import COUNT, NUMBERS, SIZE, EitherApi, plus, read


@pytest.fixture
def api():
    return EitherApi("driver")


def copying(target, source, size):
    copy = cu.CUDA_MEMCPY3D(
        dstDevice=target, srcDevice=source, WidthInBytes=size, Height=1, Depth=1
    )
    copy.srcMemoryType = copy.dstMemoryType = cu.CU_MEMORYTYPE_DEVICE
    return copy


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


def test_a_kernel_nodes_parameters_read_back(graph, instantiate, adding, add, numbers, run_graph):
    node = cu.cuGraphAddKernelNode(graph, None, 0, adding(1))
    found = cu.cuGraphKernelNodeGetParams(node)
    assert (found.func, found.blockDimX) == (add, COUNT)
    cu.cuGraphKernelNodeSetParams(node, found)
    run_graph(instantiate(graph))
    assert read(numbers) == plus(1)


def test_a_copy_node_is_changed(graph, instantiate, context, numbers, zeros, run_graph):
    node = cu.cuGraphAddMemcpyNode(graph, None, 0, copying(zeros, numbers, 4), context)
    cu.cuGraphMemcpyNodeSetParams(node, copying(zeros, numbers + 40, 4))
    assert cu.cuGraphMemcpyNodeGetParams(node).srcDevice == numbers + 40
    executable = instantiate(graph)
    run_graph(executable)
    cu.cuGraphExecMemcpyNodeSetParams(
        executable, node, copying(zeros + 4, numbers + 80, 4), context
    )
    run_graph(executable)
    assert read(zeros, 3) == [10, 20, 0]


def test_a_fill_node_is_changed(graph, instantiate, context, zeros, run_graph):
    fill = cu.CUDA_MEMSET_NODE_PARAMS(dst=zeros, value=1, elementSize=4, width=2, height=1)
    node = cu.cuGraphAddMemsetNode(graph, None, 0, fill, context)
    fill.value = 2
    cu.cuGraphMemsetNodeSetParams(node, fill)
    assert cu.cuGraphMemsetNodeGetParams(node).value == 2
    executable = instantiate(graph)
    run_graph(executable)
    fill.dst, fill.value = zeros + 4, 3
    cu.cuGraphExecMemsetNodeSetParams(executable, node, fill, context)
    run_graph(executable)
    assert read(zeros, 4) == [2, 3, 3, 0]


def test_a_host_node_is_changed(graph, instantiate, run_graph):
    seen = []
    node = cu.cuGraphAddHostNode(graph, None, 0, cu.CUDA_HOST_NODE_PARAMS(seen.append, 10))
    cu.cuGraphHostNodeSetParams(node, cu.CUDA_HOST_NODE_PARAMS(seen.append, 20))
    found = cu.cuGraphHostNodeGetParams(node)
    assert (found.fn, found.userData) == (seen.append, 20)
    executable = instantiate(graph)
    run_graph(executable)
    cu.cuGraphExecHostNodeSetParams(executable, node, cu.CUDA_HOST_NODE_PARAMS(seen.append, 30))
    run_graph(executable)
    assert seen == [20, 30]


def test_a_nodes_list_of_operations_reads_back(graph, instantiate, context, zeros, run_graph):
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
    run_graph(executable)
    cu.cuGraphExecBatchMemOpNodeSetParams(executable, node, writing(3, 4))
    run_graph(executable)
    assert read(zeros, 7) == [0, 1, 2, 3, 4, 0, 0]


def test_a_graph_allocates_and_frees_memory(graph, instantiate, context, numbers, zeros, run_graph):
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
    run_graph(instantiate(graph))
    assert read(zeros) == NUMBERS


def test_one_struct_describes_any_node(graph, instantiate, context, zeros, run_graph):
    parameters = cu.CUgraphNodeParams(type=cu.CU_GRAPH_NODE_TYPE_MEMSET)
    parameters.memset = cu.CUDA_MEMSET_NODE_PARAMS_v2(zeros, 0, 1, 1, 1, 1, context)
    node = cu.cuGraphAddNode(graph, None, None, 0, parameters)
    parameters.memset.value = 2
    cu.cuGraphNodeSetParams(node, parameters)
    executable = instantiate(graph)
    run_graph(executable)
    parameters.memset.dst, parameters.memset.value = zeros + 1, 3
    cu.cuGraphExecNodeSetParams(executable, node, parameters)
    run_graph(executable)
    assert read(zeros, 3, np.uint8) == [2, 3, 0]


@pytest.mark.parametrize(("condition", "added"), [(1, 1), (0, 10)])
def test_a_conditional_node_hands_out_its_bodies(
    condition, added, graph, instantiate, adding, context, numbers, run_graph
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
    run_graph(instantiate(graph))
    assert read(numbers) == plus(added)
