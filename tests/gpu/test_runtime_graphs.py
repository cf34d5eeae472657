"""Graph nodes whose parameters are the runtime's own."""

from ctypes import c_int

import pytest
from cuda_ctypes import runtime as rt

from tests.gpu.helpers import COUNT, NUMBERS, SIZE, EitherApi, plus, read

ON_DEVICE = rt.cudaMemcpyDeviceToDevice


@pytest.fixture
def api():
    return EitherApi("runtime")


def test_copy_nodes_are_changed(graph, instantiate, numbers, zeros, run_graph):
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
    run_graph(executable)
    rt.cudaGraphExecMemcpyNodeSetParams(executable, block, copying(3))
    rt.cudaGraphExecMemcpyNodeSetParams1D(executable, line, zeros + 16, numbers + 16, 4, ON_DEVICE)
    run_graph(executable)
    assert read(zeros, 7) == [0, 1, 2, 3, 4, 0, 0]


def test_fill_and_host_nodes_are_changed(graph, instantiate, zeros, run_graph):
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
    run_graph(executable)
    rt.cudaGraphExecMemsetNodeSetParams(executable, fill, filling(2))
    rt.cudaGraphExecHostNodeSetParams(executable, host, rt.cudaHostNodeParams(seen.append, 20))
    run_graph(executable)
    assert (read(zeros, 4), seen) == ([0, 1, 2, 0], [10, 20])


def test_a_graph_allocates_and_frees_memory(graph, instantiate, numbers, zeros, run_graph):
    request = rt.cudaMemAllocNodeParams(bytesize=SIZE)
    request.poolProps.allocType = rt.cudaMemAllocationTypePinned
    request.poolProps.location.type = rt.cudaMemLocationTypeDevice
    allocation = last = rt.cudaGraphAddMemAllocNode(graph, None, 0, request)
    for target, source in [(request.dptr, numbers), (zeros, request.dptr)]:
        last = rt.cudaGraphAddMemcpyNode1D(graph, [last], 1, target, source, SIZE, ON_DEVICE)
    free = rt.cudaGraphAddMemFreeNode(graph, [last], 1, request.dptr)
    assert rt.cudaGraphMemAllocNodeGetParams(allocation).dptr == request.dptr
    assert rt.cudaGraphMemFreeNodeGetParams(free) == request.dptr
    run_graph(instantiate(graph))
    assert read(zeros) == NUMBERS


def test_a_switch_runs_one_of_its_bodies(graph, instantiate, adding, numbers, run_graph):
    parameters = rt.cudaGraphNodeParams(type=rt.cudaGraphNodeTypeConditional)
    handle = rt.cudaGraphConditionalHandleCreate(graph, 2, rt.cudaGraphCondAssignDefault)
    parameters.conditional = rt.cudaConditionalNodeParams(handle, rt.cudaGraphCondTypeSwitch, 3)
    rt.cudaGraphAddNode(graph, None, None, 0, parameters)
    for body, amount in zip(parameters.conditional.phGraph_out, (1, 10, 100), strict=True):
        rt.cudaGraphAddKernelNode(body, None, 0, adding(amount))
    run_graph(instantiate(graph))
    assert read(numbers) == plus(100)


def test_a_union_keeps_a_kernels_arguments_alive(
    graph, instantiate, add_kernel, numbers, run_graph
):
    def adding(amount):
        kernel = rt.cudaKernelNodeParamsV2(add_kernel, rt.dim3(), rt.dim3(COUNT))
        kernel.kernelParams = [numbers, c_int(amount)]
        return rt.cudaGraphNodeParams(type=rt.cudaGraphNodeTypeKernel, kernel=kernel)

    node = rt.cudaGraphAddNode(graph, None, None, 0, adding(0))
    rt.cudaGraphNodeSetParams(node, adding(1))
    executable = instantiate(graph)
    run_graph(executable)
    rt.cudaGraphExecNodeSetParams(executable, node, adding(10))
    run_graph(executable)
    assert read(numbers) == plus(11)
