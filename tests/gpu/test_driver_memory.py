"""Allocating, copying and filling through the driver."""

import ctypes
import mmap

import numpy as np
import pytest
from cuda_ctypes import driver as cu

from tests.gpu.helpers import COUNT, NUMBERS, SIZE, host_view, launch, plus, read

HOST, DEVICE = cu.CU_MEMORYTYPE_HOST, cu.CU_MEMORYTYPE_DEVICE


def test_an_offset_pointer_belongs_to_its_allocation(numbers):
    assert isinstance(numbers + 8, cu.CUdeviceptr)
    assert cu.cuMemGetAddressRange(numbers + 8) == (numbers, SIZE)


def test_sizes_and_offsets_keep_all_64_bits():
    size = (1 << 32) + 16
    if cu.cuMemGetInfo()[0] < 2 * size:
        pytest.skip("needs 8 GiB of free device memory")
    pointer = cu.cuMemAlloc(size)
    cu.cuMemsetD8(pointer, 1, size)
    assert cu.cuMemGetAddressRange(pointer + size - 1) == (pointer, size)
    assert read(pointer + size - 4, 4, np.uint8) == [1] * 4
    cu.cuMemFree(pointer)


@pytest.mark.parametrize(
    "wrap", [bytearray, lambda data: memoryview(bytearray(data)), ctypes.create_string_buffer]
)
def test_any_buffer_is_copied_to_and_from(wrap, zeros):
    target = wrap(bytes(4))
    cu.cuMemcpyHtoD(zeros, b"abcd", 4)
    cu.cuMemcpyDtoH(target, zeros, 4)
    assert bytes(target)[:4] == b"abcd"


@pytest.mark.parametrize(
    "copy",
    [
        lambda to, source, context, stream: cu.cuMemcpy(to, source, SIZE),
        lambda to, source, context, stream: cu.cuMemcpyAsync(to, source, SIZE, stream),
        lambda to, source, context, stream: cu.cuMemcpyDtoD(to, source, SIZE),
        lambda to, source, context, stream: cu.cuMemcpyDtoDAsync(to, source, SIZE, stream),
        lambda to, source, context, stream: cu.cuMemcpyPeer(to, context, source, context, SIZE),
        lambda to, source, context, stream: cu.cuMemcpyPeerAsync(
            to, context, source, context, SIZE, stream
        ),
    ],
)
def test_device_memory_is_copied(copy, zeros, numbers, context, stream):
    copy(zeros, numbers, context, stream)
    assert read(zeros) == NUMBERS


def test_asynchronous_copies_use_pinned_memory_in_place(zeros, add, stream):
    pinned = cu.cuMemAllocHost(SIZE)
    values = host_view(pinned)
    values[:] = NUMBERS
    cu.cuMemcpyHtoDAsync(zeros, values, SIZE, stream)
    launch(add, zeros, ctypes.c_int(4), stream=stream)
    cu.cuMemcpyDtoHAsync(values, zeros, SIZE, stream)
    cu.cuStreamSynchronize(stream)
    assert values.tolist() == plus(4)
    cu.cuMemFreeHost(pinned)


def test_a_kernel_writes_to_mapped_host_memory(add):
    pinned = cu.cuMemHostAlloc(SIZE, cu.CU_MEMHOSTALLOC_DEVICEMAP)
    host_view(pinned)[:] = NUMBERS
    assert cu.cuMemHostGetFlags(pinned) & cu.CU_MEMHOSTALLOC_DEVICEMAP
    launch(add, cu.cuMemHostGetDevicePointer(pinned, 0), ctypes.c_int(2))
    cu.cuCtxSynchronize()
    assert host_view(pinned).tolist() == plus(2)
    cu.cuMemFreeHost(pinned)


def test_a_kernel_writes_to_a_registered_buffer(add):
    page = np.frombuffer(mmap.mmap(-1, mmap.PAGESIZE, mmap.MAP_PRIVATE), np.int32)
    cu.cuMemHostRegister(page, page.nbytes, cu.CU_MEMHOSTREGISTER_DEVICEMAP)
    launch(add, cu.cuMemHostGetDevicePointer(page, 0), ctypes.c_int(9))
    cu.cuCtxSynchronize()
    cu.cuMemHostUnregister(page)
    assert page[: COUNT + 1].tolist() == [9] * COUNT + [0]


@pytest.mark.parametrize("suffix", ["", "Async"])
@pytest.mark.parametrize("bits", [8, 16, 32])
def test_memory_is_filled_by_the_item(bits, suffix, zeros, stream):
    value, streams = (1 << bits) - 2, [stream] if suffix else []
    getattr(cu, f"cuMemsetD{bits}{suffix}")(zeros, value, 3, *streams)
    assert read(zeros, 4, f"uint{bits}") == [value, value, value, 0]


@pytest.mark.parametrize("suffix", ["", "Async"])
@pytest.mark.parametrize("bits", [8, 16, 32])
def test_a_rectangle_is_filled(bits, suffix, zeros, stream):
    value, streams = (1 << bits) - 2, [stream] if suffix else []
    getattr(cu, f"cuMemsetD2D{bits}{suffix}")(zeros, 4 * bits // 8, value, 2, 2, *streams)
    assert read(zeros, 12, f"uint{bits}") == [value, value, 0, 0] * 2 + [0] * 4


@pytest.mark.parametrize("name", ["cuMemcpy2D", "cuMemcpy2DUnaligned", "cuMemcpy2DAsync"])
def test_rows_are_copied_into_pitched_memory(name, stream):
    rows = np.arange(15, dtype=np.int32).reshape(3, 5)
    pointer, pitch = cu.cuMemAllocPitch(20, 3, 4)
    copy = cu.CUDA_MEMCPY2D(
        srcMemoryType=HOST, srcHost=rows, srcPitch=20, WidthInBytes=20, Height=3
    )
    copy.dstMemoryType, copy.dstDevice, copy.dstPitch = DEVICE, pointer, pitch
    getattr(cu, name)(copy, *[stream] * name.endswith("Async"))
    assert [read(pointer + row * pitch, 5) for row in range(3)] == rows.tolist()
    cu.cuMemFree(pointer)


@pytest.mark.parametrize("suffix", ["", "Async"])
@pytest.mark.parametrize("peer", [False, True])
def test_a_corner_of_a_cube_is_copied(peer, suffix, numbers, zeros, context, stream):
    copy = (
        cu.CUDA_MEMCPY3D_PEER(srcContext=context, dstContext=context)
        if peer
        else cu.CUDA_MEMCPY3D()
    )
    copy.srcMemoryType, copy.srcDevice, copy.srcPitch, copy.srcHeight = DEVICE, numbers, 16, 4
    copy.dstMemoryType, copy.dstDevice, copy.dstPitch, copy.dstHeight = DEVICE, zeros, 8, 2
    copy.srcXInBytes, copy.srcY, copy.srcZ = 8, 2, 2
    copy.WidthInBytes, copy.Height, copy.Depth = 8, 2, 2
    getattr(cu, f"cuMemcpy3D{'Peer' * peer}{suffix}")(copy, *[stream] * bool(suffix))
    assert read(zeros, 8) == np.reshape(NUMBERS, (4, 4, 4))[2:, 2:, 2:].ravel().tolist()


def test_a_batch_copies_from_device_memory_and_buffers(numbers, zeros, stream):
    attributes = [
        cu.CUmemcpyAttributes(srcAccessOrder=cu.CU_MEMCPY_SRC_ACCESS_ORDER_STREAM),
        cu.CUmemcpyAttributes(srcAccessOrder=cu.CU_MEMCPY_SRC_ACCESS_ORDER_DURING_API_CALL),
    ]
    targets = [zeros, zeros + 8, zeros + 12]
    sources = [numbers + 40, numbers + 80, np.array([-1, -2], np.int32)]
    cu.cuMemcpyBatchAsync(targets, sources, [8, 4, 8], 3, attributes, [0, 2], 2, stream)
    assert read(zeros, 6) == [10, 11, 20, -1, -2, 0]


def test_a_batch_copies_blocks(numbers, zeros, stream):
    operations = cu.CUDA_MEMCPY3D_BATCH_OP.array(2)
    for index, operation in enumerate(operations):
        operation.src.type = operation.dst.type = cu.CU_MEMCPY_OPERAND_TYPE_POINTER
        operation.src.op.ptr.ptr, operation.src.op.ptr.rowLength = numbers + 128 * index, 32
        operation.dst.op.ptr.ptr = zeros + 16 * index
        operation.extent = cu.CUextent3D(8, 2, 1)
        operation.srcAccessOrder = cu.CU_MEMCPY_SRC_ACCESS_ORDER_STREAM
    cu.cuMemcpy3DBatchAsync(2, operations, 0, stream)
    assert read(zeros, 8) == [0, 1, 8, 9, 32, 33, 40, 41]


def test_managed_memory_is_shared_with_the_host(add, stream):
    managed = cu.cuMemAllocManaged(SIZE, cu.CU_MEM_ATTACH_HOST)
    host_view(managed)[:] = NUMBERS
    cu.cuStreamAttachMemAsync(stream, managed, 0, cu.CU_MEM_ATTACH_SINGLE)
    device = cu.CUmemLocation(cu.CU_MEM_LOCATION_TYPE_DEVICE, 0)
    cu.cuMemPrefetchBatchAsync([managed], [SIZE], 1, [device], [0], 1, 0, stream)
    launch(add, managed, ctypes.c_int(6), stream=stream)
    cu.cuStreamSynchronize(stream)
    assert host_view(managed).tolist() == plus(6)
    cu.cuMemFree(managed)
