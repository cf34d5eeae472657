"""What the driver and the runtime do alike with graphs."""

from cuda_ctypes import driver as cu
from cuda_ctypes import runtime as rt

from tests.gpu.helpers import fails_with, plus, read


def test_an_empty_graph_gives_empty_lists(api, graph):
    assert api.GraphGetNodes(graph) == api.GraphGetRootNodes(graph) == []
    assert api.GraphGetEdges(graph) == ([], [], [])


def test_nodes_and_edges_come_back_as_lists(api, graph, tmp_path):
    left, right = (api.GraphAddEmptyNode(graph, None, 0) for _ in range(2))
    join = api.GraphAddEmptyNode(graph, [left], 1)
    api.GraphAddDependencies(graph, [right], [join], None, 1)
    assert set(api.GraphGetNodes(graph)) == {left, right, join}
    assert set(api.GraphGetRootNodes(graph)) == {left, right}
    assert set(api.GraphNodeGetDependencies(join)[0]) == {left, right}
    edge = api.pick(cu.CUgraphEdgeData, rt.cudaGraphEdgeData)()
    assert api.GraphNodeGetDependentNodes(left) == ([join], [edge])
    assert api.GraphNodeGetDependentNodes(join) == ([], [])
    api.GraphRemoveDependencies(graph, [left], [join], None, 1)
    assert api.GraphGetEdges(graph)[:2] == ([right], [join])
    api.GraphDestroyNode(right)
    clone = api.GraphClone(graph)
    twins = {api.GraphNodeFindInClone(node, clone) for node in (left, join)}
    assert set(api.GraphGetNodes(clone)) == twins
    api.GraphDestroy(clone)
    api.GraphDebugDotPrint(graph, tmp_path / "gräph.dot", 0)
    assert (tmp_path / "gräph.dot").read_text().count("EMPTY") == 2


def test_a_kernel_node_is_changed_and_disabled(api, graph, instantiate, adding, numbers, run_graph):
    node = api.GraphAddKernelNode(graph, None, 0, adding(0))
    api.GraphKernelNodeSetParams(node, adding(1))
    kind = api.pick(cu.CU_GRAPH_NODE_TYPE_KERNEL, rt.cudaGraphNodeTypeKernel)
    assert api.GraphNodeGetType(node) is kind
    executable = instantiate(graph)
    run_graph(executable)
    api.GraphExecKernelNodeSetParams(executable, node, adding(10))
    run_graph(executable)
    api.GraphNodeSetEnabled(executable, node, False)
    run_graph(executable)
    assert api.GraphNodeGetEnabled(executable, node) == 0
    assert read(numbers) == plus(11)


def test_kernel_node_attributes_are_kept_and_copied(api, graph, adding):
    first, second = (api.GraphAddKernelNode(graph, None, 0, adding(1)) for _ in range(2))
    priority = api.pick(cu.CU_LAUNCH_ATTRIBUTE_PRIORITY, rt.cudaLaunchAttributePriority)
    value = api.pick(cu.CUlaunchAttributeValue, rt.cudaLaunchAttributeValue)(priority=-1)
    api.GraphKernelNodeSetAttribute(first, priority, value)
    api.GraphKernelNodeCopyAttributes(second, first)
    assert api.GraphKernelNodeGetAttribute(second, priority).priority == -1


def test_event_nodes_are_changed(api, graph, instantiate, run_graph):
    events = old, new, start = [cu.cuEventCreate(0) for _ in range(3)]
    wait = api.GraphAddEventWaitNode(graph, None, 0, old)
    record = api.GraphAddEventRecordNode(graph, [wait], 1, start)
    api.GraphEventWaitNodeSetEvent(wait, new)
    api.GraphEventRecordNodeSetEvent(record, old)
    assert api.GraphEventWaitNodeGetEvent(wait) == new
    assert api.GraphEventRecordNodeGetEvent(record) == old
    executable = instantiate(graph)
    api.GraphExecEventWaitNodeSetEvent(executable, wait, start)
    api.GraphExecEventRecordNodeSetEvent(executable, record, new)
    cu.cuEventRecord(start, None)
    run_graph(executable)
    assert cu.cuEventElapsedTime(start, new) > 0
    for event in events:
        cu.cuEventDestroy(event)


def test_a_child_graph_is_changed(api, graph, instantiate, adding, numbers, run_graph):
    child = api.GraphCreate(0)
    inner = api.GraphAddKernelNode(child, None, 0, adding(1))
    node = api.GraphAddChildGraphNode(graph, None, 0, child)
    assert len(api.GraphGetNodes(api.GraphChildGraphNodeGetGraph(node))) == 1
    executable = instantiate(graph)
    run_graph(executable)
    api.GraphKernelNodeSetParams(inner, adding(10))
    api.GraphExecChildGraphNodeSetParams(executable, node, child)
    run_graph(executable)
    assert read(numbers) == plus(11)
    api.GraphDestroy(child)


def test_instantiating_reports_through_its_parameters(
    api, graph, adding, numbers, stream, run_graph
):
    api.GraphAddKernelNode(graph, None, 0, adding(1))
    flag = cu.CUDA_GRAPH_INSTANTIATE_FLAG_AUTO_FREE_ON_LAUNCH
    kind = api.pick(cu.CUDA_GRAPH_INSTANTIATE_PARAMS, rt.cudaGraphInstantiateParams)
    parameters = kind(flag, result_out=cu.CUDA_GRAPH_INSTANTIATE_ERROR)
    for executable in (
        api.GraphInstantiateWithParams(graph, parameters),
        api.GraphInstantiateWithFlags(graph, flag),
    ):
        assert api.GraphExecGetFlags(executable) == flag
        api.GraphUpload(executable, stream)
        run_graph(executable)
        api.GraphExecDestroy(executable)
    assert parameters.result_out == cu.CUDA_GRAPH_INSTANTIATE_SUCCESS
    assert read(numbers) == plus(2)


def test_an_update_succeeds_or_says_why_not(api, graph, instantiate, adding, numbers, run_graph):
    node = api.GraphAddKernelNode(graph, None, 0, adding(1))
    executable = instantiate(graph)
    api.GraphKernelNodeSetParams(node, adding(5))
    assert api.GraphExecUpdate(executable, graph).result == cu.CU_GRAPH_EXEC_UPDATE_SUCCESS
    run_graph(executable)
    assert read(numbers) == plus(5)
    api.GraphAddKernelNode(graph, [node], 1, adding(1))
    status = api.pick(cu.CUDA_ERROR_GRAPH_EXEC_UPDATE_FAILURE, rt.cudaErrorGraphExecUpdateFailure)
    with fails_with(status) as caught:
        api.GraphExecUpdate(executable, graph)
    assert caught.value.outputs[0].result == cu.CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED
