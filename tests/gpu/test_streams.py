"""Streams and events."""

from concurrent.futures import ThreadPoolExecutor
from ctypes import c_int

import cuda_ctypes
import numpy as np
import pytest
from cuda_ctypes import driver as cu
from cuda_ctypes import runtime as rt

from tests.gpu.helpers import NUMBERS, SIZE, held, launch, plus, read


def test_a_stream_describes_itself_to_both_apis(context):
    least, greatest = cu.cuCtxGetStreamPriorityRange()
    assert rt.cudaDeviceGetStreamPriorityRange() == (least, greatest)
    assert greatest < least
    for stream in (
        cu.cuStreamCreateWithPriority(cu.CU_STREAM_NON_BLOCKING, greatest),
        rt.cudaStreamCreateWithPriority(rt.cudaStreamNonBlocking, greatest),
    ):
        assert cu.cuStreamGetPriority(stream) == rt.cudaStreamGetPriority(stream) == greatest
        assert cu.cuStreamGetFlags(stream) == rt.cudaStreamGetFlags(stream) == 1
        assert cu.cuStreamGetDevice(stream) == rt.cudaStreamGetDevice(stream) == 0
        assert cu.cuStreamGetId(stream) == rt.cudaStreamGetId(stream) != cu.cuStreamGetId(None)
        assert cu.cuStreamGetCtx(stream) == context
        rt.cudaStreamDestroy(stream)


def test_queries_are_false_until_the_work_is_done(stream):
    event = cu.cuEventCreate(cu.CU_EVENT_DEFAULT)
    queries = [(cu.cuStreamQuery, stream), (rt.cudaStreamQuery, stream)]
    queries += [(cu.cuEventQuery, event), (rt.cudaEventQuery, event)]
    with held(stream):
        cu.cuEventRecord(event, stream)
        assert all(query(handle) is False for query, handle in queries)
    cu.cuStreamSynchronize(stream)
    assert all(query(handle) is True for query, handle in queries)
    cu.cuEventDestroy(event)


@pytest.mark.parametrize("api", ["driver", "runtime"])
def test_a_stream_waits_for_anothers_event(api, stream, numbers, zeros):
    other = rt.cudaStreamCreateWithFlags(rt.cudaStreamNonBlocking)
    event = rt.cudaEventCreateWithFlags(rt.cudaEventDisableTiming)
    with held(stream):
        cu.cuMemcpyDtoDAsync(zeros, numbers, SIZE, stream)
        if api == "driver":
            cu.cuEventRecordWithFlags(event, stream, cu.CU_EVENT_RECORD_DEFAULT)
            cu.cuStreamWaitEvent(other, event, cu.CU_EVENT_WAIT_DEFAULT)
        else:
            rt.cudaEventRecordWithFlags(event, stream)
            rt.cudaStreamWaitEvent(other, event)
        cu.cuMemcpyDtoDAsync(numbers, zeros + SIZE - 4, 4, other)
        assert not cu.cuStreamQuery(other)
    assert read(numbers, 2) == [NUMBERS[-1], 1]
    rt.cudaEventDestroy(event)
    rt.cudaStreamDestroy(other)


def test_the_runtime_copies_memory_between_timed_events():
    sent = np.arange(1 << 20, dtype=np.int32)
    received, device = np.zeros_like(sent), rt.cudaMalloc(sent.nbytes)
    start, end = rt.cudaEventCreate(), rt.cudaEventCreate()
    rt.cudaEventRecord(start)
    rt.cudaMemcpy(device, sent, sent.nbytes, rt.cudaMemcpyHostToDevice)
    rt.cudaMemcpy(received, device, sent.nbytes, rt.cudaMemcpyDeviceToHost)
    rt.cudaEventRecord(end)
    rt.cudaEventSynchronize(end)
    assert np.array_equal(received, sent)
    assert rt.cudaEventElapsedTime(start, end) == cu.cuEventElapsedTime(start, end) > 0
    rt.cudaEventDestroy(start)
    rt.cudaEventDestroy(end)
    rt.cudaFree(device)


def test_stream_attributes_are_kept_and_copied(stream, numbers):
    window = cu.CUaccessPolicyWindow(numbers, SIZE, 0.5, cu.CU_ACCESS_PROPERTY_PERSISTING)
    attribute = cu.CU_LAUNCH_ATTRIBUTE_ACCESS_POLICY_WINDOW
    cu.cuStreamSetAttribute(stream, attribute, cu.CUlaunchAttributeValue(accessPolicyWindow=window))
    other = cu.cuStreamCreate(0)
    cu.cuStreamCopyAttributes(other, stream)
    copied = cu.cuStreamGetAttribute(other, attribute).accessPolicyWindow
    assert (copied.base_ptr, copied.hitRatio, copied.hitProp) == (numbers, 0.5, window.hitProp)
    cu.cuStreamDestroy(other)


def test_the_runtimes_stream_attributes_are_kept_and_copied(stream):
    attribute = rt.cudaLaunchAttributeSynchronizationPolicy
    value = rt.cudaLaunchAttributeValue(syncPolicy=rt.cudaSyncPolicyYield)
    rt.cudaStreamSetAttribute(stream, attribute, value)
    other = rt.cudaStreamCreate()
    rt.cudaStreamCopyAttributes(other, stream)
    assert rt.cudaStreamGetAttribute(other, attribute).syncPolicy is rt.cudaSyncPolicyYield
    rt.cudaStreamDestroy(other)


def test_a_stream_writes_and_awaits_values(stream, zeros):
    # Each wait is for "at least", and follows its write, so that no mistake can block for ever.
    cu.cuStreamWriteValue32(stream, zeros, 7, 0)
    cu.cuStreamWriteValue64(stream, zeros + 8, 1 << 40, 0)
    assert read(zeros, 2, np.uint64) == [7, 1 << 40]
    cu.cuStreamWaitValue32(stream, zeros, 7, cu.CU_STREAM_WAIT_VALUE_GEQ)
    cu.cuStreamWaitValue64(stream, zeros + 8, 1 << 40, cu.CU_STREAM_WAIT_VALUE_GEQ)
    operations = cu.CUstreamBatchMemOpParams.array(2)
    for index, operation in enumerate(operations):
        operation.writeValue.operation = cu.CU_STREAM_MEM_OP_WRITE_VALUE_64
        operation.writeValue.address = zeros + 16 + 8 * index
        operation.writeValue.value64 = 5 + index << 32
    cu.cuStreamBatchMemOp(stream, 2, operations, 0)
    assert read(zeros + 16, 2, np.uint64) == [5 << 32, 6 << 32]


@pytest.fixture
def per_thread():
    cuda_ctypes.use_per_thread_default_stream()
    yield
    cuda_ctypes.use_per_thread_default_stream(False)


def default_stream_ids(context):
    cu.cuCtxSetCurrent(context)
    return cu.cuStreamGetId(None), rt.cudaStreamGetId(None)


def in_another_thread(function, *arguments):
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(function, *arguments).result()


def test_threads_share_the_legacy_default_stream(context):
    legacy = cu.cuStreamGetId(cu.CU_STREAM_LEGACY)
    assert default_stream_ids(context) == (legacy, legacy)
    assert in_another_thread(default_stream_ids, context) == (legacy, legacy)


def test_each_thread_may_have_a_default_stream_of_its_own(per_thread, context):
    own = cu.cuStreamGetId(cu.CU_STREAM_PER_THREAD)
    assert own == rt.cudaStreamGetId(rt.cudaStreamPerThread)
    assert own != cu.cuStreamGetId(cu.CU_STREAM_LEGACY)
    assert default_stream_ids(context) == (own, own)
    assert own not in in_another_thread(default_stream_ids, context)


def test_a_per_thread_default_stream_can_be_captured(per_thread, add, add_kernel, numbers):
    # The legacy stream cannot be, so each of these calls must reach its per-thread symbol.
    cu.cuStreamBeginCapture(None, cu.CU_STREAM_CAPTURE_MODE_THREAD_LOCAL)
    launch(add, numbers, c_int(1))
    rt.cudaLaunchKernel(add_kernel, (1,), (len(NUMBERS),), [numbers, c_int(2)], 0, None)
    graph = rt.cudaStreamEndCapture(None)
    assert read(numbers) == NUMBERS
    executable = cu.cuGraphInstantiate(graph, 0)
    cu.cuGraphLaunch(executable, None)
    assert read(numbers) == plus(3)
    cu.cuGraphExecDestroy(executable)
    cu.cuGraphDestroy(graph)
