"""Capturing a stream into a graph. The two APIs differ here only in their prefix."""

import gc
import queue
from ctypes import c_int

from cuda_ctypes import driver as cu

from tests.gpu.helpers import NUMBERS, PATIENCE, launch, plus, read

RELAXED = cu.CU_STREAM_CAPTURE_MODE_RELAXED


def replay(api, graph, stream, times):
    executable = api.GraphInstantiate(graph, 0)
    api.GraphDestroy(graph)
    for _ in range(times):
        gc.collect()
        api.GraphLaunch(executable, stream)
        api.StreamSynchronize(stream)
    api.GraphExecDestroy(executable)


def test_a_captured_host_function_fires_on_every_replay(api, stream):
    seen = []
    api.StreamBeginCapture(stream, RELAXED)
    api.LaunchHostFunc(stream, lambda data: seen.append(data), 42)
    graph = api.StreamEndCapture(stream)
    assert seen == []
    replay(api, graph, stream, times=2)
    assert seen == [42, 42]


def test_a_capture_lends_out_its_dependencies(api, stream, add, numbers):
    assert api.StreamIsCapturing(stream) == cu.CU_STREAM_CAPTURE_STATUS_NONE
    assert api.StreamGetCaptureInfo(stream)[3:] == ([], [], 0)
    api.StreamBeginCapture(stream, RELAXED)
    launch(add, numbers, c_int(1), stream=stream)
    status, _, graph, first, edges, count = api.StreamGetCaptureInfo(stream)
    assert status == api.StreamIsCapturing(stream) == cu.CU_STREAM_CAPTURE_STATUS_ACTIVE
    assert (first, len(edges), count) == (api.GraphGetNodes(graph), 1, 1)

    extra = api.GraphAddEmptyNode(graph, None, 0)
    api.StreamUpdateCaptureDependencies(stream, [extra], None, 1, 0)
    assert set(api.StreamGetCaptureInfo(stream)[3]) == {*first, extra}
    launch(add, numbers, c_int(10), stream=stream)
    assert api.StreamEndCapture(stream) == graph
    assert set(api.GraphGetRootNodes(graph)) == {*first, extra}
    assert read(numbers) == NUMBERS
    replay(api, graph, stream, times=2)
    assert read(numbers) == plus(22)


def test_a_capture_extends_a_graph(api, stream, add, numbers):
    graph = api.GraphCreate(0)
    root = api.GraphAddEmptyNode(graph, None, 0)
    api.StreamBeginCaptureToGraph(stream, graph, [root], None, 1, RELAXED)
    launch(add, numbers, c_int(1), stream=stream)
    assert api.StreamEndCapture(stream) == graph
    assert api.GraphGetEdges(graph)[0] == [root]
    replay(api, graph, stream, times=3)
    assert read(numbers) == plus(3)


def test_the_capture_mode_is_exchanged(api):
    before = api.ThreadExchangeStreamCaptureMode(RELAXED)
    assert before == cu.CU_STREAM_CAPTURE_MODE_GLOBAL
    assert api.ThreadExchangeStreamCaptureMode(before) == RELAXED


def test_a_user_object_is_destroyed_with_its_last_owner(api):
    destroyed = queue.SimpleQueue()
    graph, owned = api.GraphCreate(0), api.UserObjectCreate(42, destroyed.put, 1, 1)
    api.UserObjectRetain(owned, 1)
    api.GraphRetainUserObject(graph, owned, 2, 0)
    api.GraphReleaseUserObject(graph, owned, 1)
    api.UserObjectRelease(owned, 2)
    assert destroyed.empty()
    api.GraphDestroy(graph)
    assert destroyed.get(timeout=PATIENCE) == 42
