"""Values that pass through `void *`: each attribute has its type, and cuda-python's value."""

import ctypes
import os
from pathlib import Path

import numpy as np
import pytest
from cuda_ctypes import Address, CudaError
from cuda_ctypes import driver as cu
from cuda_ctypes import runtime as rt

from tests.gpu.helpers import SIZE, checked, cuda_python, our_outcome, plain, their_outcome

BIG = (1 << 40) + 1
PAGE = 1 << 16
DEVICE = cu.CUmemLocation(cu.CU_MEM_LOCATION_TYPE_DEVICE, 0)
HOST = cu.CUmemLocation(cu.CU_MEM_LOCATION_TYPE_HOST)
TOKENS = cu.CU_POINTER_ATTRIBUTE_P2P_TOKENS


def typed(values):
    return [(value, type(value)) for value in values]


def twin(theirs, member):
    """cuda-python's enumerator for one of ours."""
    return getattr(getattr(theirs, type(member).__name__), member.name)


@pytest.fixture
def managed():
    pointer = cu.cuMemAllocManaged(PAGE, cu.CU_MEM_ATTACH_GLOBAL)
    yield pointer
    cu.cuMemFree(pointer)


@pytest.fixture
def pool():
    pool = cu.cuMemPoolCreate(cu.CUmemPoolProps(cu.CU_MEM_ALLOCATION_TYPE_PINNED, location=DEVICE))
    yield pool
    cu.cuMemPoolDestroy(pool)


@pytest.fixture
def pooled(pool):
    pointer = cu.cuMemAllocFromPoolAsync(SIZE, pool, None)
    yield pointer
    cu.cuMemFreeAsync(pointer, None)


@pytest.fixture
def pinned():
    pointer = cu.cuMemAllocHost(SIZE)
    yield pointer
    cu.cuMemFreeHost(pointer)


def test_pointer_attributes_have_their_types(context, pinned, numbers):
    cu.cuPointerSetAttribute(True, cu.CU_POINTER_ATTRIBUTE_SYNC_MEMOPS, numbers)
    expected = {
        cu.CU_POINTER_ATTRIBUTE_CONTEXT: context,
        cu.CU_POINTER_ATTRIBUTE_MEMORY_TYPE: cu.CU_MEMORYTYPE_DEVICE,
        cu.CU_POINTER_ATTRIBUTE_DEVICE_POINTER: numbers + 8,
        cu.CU_POINTER_ATTRIBUTE_SYNC_MEMOPS: True,
        cu.CU_POINTER_ATTRIBUTE_IS_MANAGED: False,
        cu.CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL: 0,
        cu.CU_POINTER_ATTRIBUTE_RANGE_START_ADDR: numbers,
        cu.CU_POINTER_ATTRIBUTE_RANGE_SIZE: SIZE,
        cu.CU_POINTER_ATTRIBUTE_MAPPED: True,
        cu.CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE: cu.CUmemoryPool(),
    }
    one_by_one = [cu.cuPointerGetAttribute(attribute, numbers + 8) for attribute in expected]
    at_once = cu.cuPointerGetAttributes(len(expected), list(expected), numbers + 8)
    assert typed(one_by_one) == typed(at_once) == typed(expected.values())
    host = cu.cuPointerGetAttribute(cu.CU_POINTER_ATTRIBUTE_HOST_POINTER, pinned)
    assert (host, type(host)) == (pinned, Address)


@pytest.mark.parametrize("memory", ["numbers", "managed", "pooled", "pinned"])
def test_every_pointer_attribute_is_all_that_the_driver_wrote(memory, request):
    pointer = request.getfixturevalue(memory)

    def written(attribute):
        room = bytearray(64)
        status = cu.raw.cuPointerGetAttribute(room, attribute, pointer)
        return int(status), None if status else int.from_bytes(room, "little")

    attributes = [each for each in cu.CUpointer_attribute if each is not TOKENS]
    assert {each: our_outcome(cu.cuPointerGetAttribute, each, pointer) for each in attributes} == {
        each: written(each) for each in attributes
    }


@pytest.mark.parametrize("memory", ["numbers", "managed", "pooled", "pinned"])
def test_pointer_attributes_equal_cuda_pythons(memory, request):
    theirs, pointer = cuda_python("driver"), request.getfixturevalue(memory)
    # cuda-python has no types for the later ones.
    last = cu.CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE
    attributes = [each for each in cu.CUpointer_attribute if each <= last and each is not TOKENS]
    assert {each: our_outcome(cu.cuPointerGetAttribute, each, pointer) for each in attributes} == {
        each: their_outcome(theirs.cuPointerGetAttribute, twin(theirs, each), pointer)
        for each in attributes
    }


def test_peer_tokens_are_a_struct_where_the_device_has_them(numbers):
    def tokens():
        found = cu.cuPointerGetAttribute(TOKENS, numbers)
        return found.p2pToken, found.vaSpaceToken

    room = (ctypes.c_uint64 * 2)()
    status = cu.raw.cuPointerGetAttribute(room, TOKENS, numbers)
    assert our_outcome(tokens) == (status, None if status else list(room))


def test_every_range_attribute_tells_what_was_advised(managed, stream):
    cu.cuMemAdvise(managed, PAGE, cu.CU_MEM_ADVISE_SET_READ_MOSTLY, DEVICE)
    cu.cuMemAdvise(managed, PAGE, cu.CU_MEM_ADVISE_SET_PREFERRED_LOCATION, HOST)
    cu.cuMemAdvise(managed, PAGE, cu.CU_MEM_ADVISE_SET_ACCESSED_BY, DEVICE)
    cu.cuMemPrefetchAsync(managed, PAGE, DEVICE, 0, stream)
    cu.cuStreamSynchronize(stream)
    attributes = list(cu.CUmem_range_attribute)
    sizes = [8 if each is cu.CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY else 4 for each in attributes]
    pairs = list(zip(sizes, attributes, strict=True))
    found = [cu.cuMemRangeGetAttribute(size, each, managed, PAGE) for size, each in pairs]
    assert typed(found[:5]) == typed(
        [True, cu.CU_DEVICE_CPU, [0, cu.CU_DEVICE_INVALID], 0, HOST.type]
    )
    assert typed(found[6:]) == typed([DEVICE.type, 0])
    assert cu.cuMemRangeGetAttributes(sizes, attributes, len(sizes), managed, PAGE) == found
    theirs = cuda_python("driver")
    # cuda-python has types for the first four.
    assert plain(found[:4]) == [
        plain(checked(theirs.cuMemRangeGetAttribute(size, twin(theirs, each), managed, PAGE)))
        for size, each in pairs[:4]
    ]


def test_the_runtimes_range_attributes_equal_the_drivers(managed, stream):
    device = rt.cudaMemLocation(rt.cudaMemLocationTypeDevice, 0)
    rt.cudaMemAdvise(managed, PAGE, rt.cudaMemAdviseSetPreferredLocation, device)
    rt.cudaMemPrefetchAsync(
        managed, PAGE, rt.cudaMemLocation(rt.cudaMemLocationTypeHost), 0, stream
    )
    rt.cudaStreamSynchronize(stream)
    attributes = list(rt.cudaMemRangeAttribute)
    found = [rt.cudaMemRangeGetAttribute(4, each, managed, PAGE) for each in attributes]
    assert found[:4] == [False, 0, [rt.cudaInvalidDeviceId], rt.cudaCpuDeviceId]
    assert found[4] is rt.cudaMemLocationTypeDevice
    assert found == [cu.cuMemRangeGetAttribute(4, int(each), managed, PAGE) for each in attributes]
    count = len(attributes)
    assert rt.cudaMemRangeGetAttributes([4] * count, attributes, count, managed, PAGE) == found


@pytest.mark.parametrize(
    ("ours", "api", "prefix", "enum"),
    [(cu, "driver", "cu", cu.CUmemPool_attribute), (rt, "runtime", "cuda", rt.cudaMemPoolAttr)],
    ids=["driver", "runtime"],
)
def test_every_pool_attribute_is_kept_and_equals_cuda_pythons(
    ours, api, prefix, enum, pool, pooled
):
    theirs, getter = cuda_python(api), f"{prefix}MemPoolGetAttribute"
    settings = [0, 1, 0, BIG]  # three kinds of reuse, and the release threshold
    for attribute, value in zip(enum, settings, strict=False):
        getattr(ours, f"{prefix}MemPoolSetAttribute")(pool, attribute, value)
    found = [getattr(ours, getter)(pool, attribute) for attribute in enum]
    assert found[:4] == settings
    assert found[6] == SIZE  # the memory in use
    assert found == [int(checked(getattr(theirs, getter)(pool, twin(theirs, a)))) for a in enum]


@pytest.mark.parametrize(
    ("ours", "api", "prefix", "enum"),
    [
        (cu, "driver", "cu", cu.CUgraphMem_attribute),
        (rt, "runtime", "cuda", rt.cudaGraphMemAttributeType),
    ],
    ids=["driver", "runtime"],
)
def test_every_graph_memory_attribute_equals_cuda_pythons(ours, api, prefix, enum, stream):
    theirs, getter = cuda_python(api), f"{prefix}DeviceGetGraphMemAttribute"
    cu.cuStreamBeginCapture(stream, cu.CU_STREAM_CAPTURE_MODE_RELAXED)
    cu.cuMemFreeAsync(cu.cuMemAllocAsync(SIZE, stream), stream)
    graph = cu.cuStreamEndCapture(stream)
    executable = cu.cuGraphInstantiate(graph, 0)
    cu.cuGraphLaunch(executable, stream)
    cu.cuStreamSynchronize(stream)
    found = [getattr(ours, getter)(0, attribute) for attribute in enum]
    assert found == [int(checked(getattr(theirs, getter)(0, twin(theirs, a)))) for a in enum]
    assert min(found) >= SIZE

    cu.cuGraphExecDestroy(executable)
    cu.cuGraphDestroy(graph)
    getattr(ours, f"{prefix}DeviceGraphMemTrim")(0)
    _, _, reserved, most_reserved = enum
    getattr(ours, f"{prefix}DeviceSetGraphMemAttribute")(0, most_reserved, 0)
    assert getattr(ours, getter)(0, most_reserved) == getattr(ours, getter)(0, reserved) == 0


def test_a_contexts_core_dump_settings_are_kept(tmp_path):
    context = cu.cuCtxCreate(None, 0, 0)
    settings = {
        cu.CU_COREDUMP_TRIGGER_HOST: False,
        cu.CU_COREDUMP_LIGHTWEIGHT: True,
        cu.CU_COREDUMP_FILE: str(tmp_path / ("long" * 40)),
        cu.CU_COREDUMP_GENERATION_FLAGS: int(cu.CU_COREDUMP_SKIP_SHARED_MEMORY),
    }
    for attribute, value in settings.items():
        cu.cuCoredumpSetAttribute(attribute, value)
        assert typed([cu.cuCoredumpGetAttribute(attribute)]) == typed([value])
    assert cu.cuCoredumpGetAttribute(cu.CU_COREDUMP_ENABLE_ON_EXCEPTION) is False
    cu.cuCtxDestroy(context)


def test_the_global_core_dump_settings_equal_cuda_pythons(tmp_path):
    theirs = cuda_python("driver")
    for attribute in (cu.CU_COREDUMP_FILE, cu.CU_COREDUMP_PIPE):
        path = str(tmp_path / attribute.name)
        cu.cuCoredumpSetAttributeGlobal(attribute, path)
        assert cu.cuCoredumpGetAttributeGlobal(attribute) == path
    # cuda-python has no type for the later ones, and gives text as bytes.
    for attribute in (each for each in cu.CUcoredumpSettings if each <= cu.CU_COREDUMP_PIPE):
        expected = checked(theirs.cuCoredumpGetAttributeGlobal(twin(theirs, attribute)))
        expected = expected.decode() if isinstance(expected, bytes) else expected
        assert cu.cuCoredumpGetAttributeGlobal(attribute) == expected


def test_a_range_is_a_file_descriptor_where_the_device_allows_it(upload):
    size = 1 << 21
    pointer = upload(np.zeros(size, np.uint8))

    def export():
        kind = cu.CU_MEM_RANGE_HANDLE_TYPE_DMA_BUF_FD
        return cu.cuMemGetHandleForAddressRange(pointer, size, kind, 0)

    if cu.cuDeviceGetAttribute(cu.CU_DEVICE_ATTRIBUTE_DMA_BUF_SUPPORTED, 0):
        descriptor = export()
        assert "dmabuf" in str(Path(f"/proc/self/fd/{descriptor}").readlink())
        os.close(descriptor)
    else:
        with pytest.raises(CudaError, match="cuMemGetHandleForAddressRange"):
            export()


def test_an_attribute_of_unknown_type_points_to_the_raw_layer(numbers):
    with pytest.raises(ValueError, match=r"raw\.cuPointerGetAttribute"):
        cu.cuPointerGetAttribute(1000, numbers)
