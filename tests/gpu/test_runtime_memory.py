"""Allocating, copying and filling through the runtime."""

import mmap
from ctypes import c_int

import numpy as np
import pytest
from cuda_ctypes import runtime as rt

from tests.gpu.helpers import COUNT, NUMBERS, SIZE, host_view, launch, plus, read

INFERRED = rt.cudaMemcpyDefault


def test_device_memory_is_filled(zeros, stream):
    rt.cudaMemset(zeros, 1, 2)
    rt.cudaMemsetAsync(zeros + 2, 2, 1, stream)
    rt.cudaMemset2D(zeros + 4, 2, 3, 1, 2)
    rt.cudaMemset2DAsync(zeros + 5, 2, 4, 1, 2, stream)
    assert read(zeros, 9, np.uint8) == [1, 1, 2, 0, 3, 4, 3, 4, 0]


def test_device_memory_is_copied(zeros, numbers, stream):
    rt.cudaMemcpyAsync(zeros, numbers + 40, 4, rt.cudaMemcpyDeviceToDevice, stream)
    rt.cudaMemcpyPeer(zeros + 4, 0, numbers + 80, 0, 4)
    rt.cudaMemcpyPeerAsync(zeros + 8, 0, numbers + 120, 0, 4)
    assert read(zeros, 4) == [10, 20, 30, 0]


def test_rows_go_through_pitched_memory(stream):
    rows = np.arange(15, dtype=np.int32).reshape(3, 5)
    back = np.zeros_like(rows)
    pointer, pitch = rt.cudaMallocPitch(20, 3)
    rt.cudaMemcpy2D(pointer, pitch, rows, 20, 20, 3, INFERRED)
    rt.cudaMemcpy2DAsync(back, 20, pointer, pitch, 20, 3, INFERRED, stream)
    assert read(pointer + 2 * pitch, 5) == rows[2].tolist()
    assert np.array_equal(back, rows)
    rt.cudaFree(pointer)


@pytest.mark.parametrize("suffix", ["", "Async"])
def test_a_volume_is_filled_through_structs_passed_by_value(suffix):
    volume = rt.cudaMalloc3D(rt.cudaExtent(4, 3, 2))
    assert (volume.xsize, volume.ysize) == (4, 3)
    rt.cudaMemset3D(volume, 1, (4, 3, 2))
    getattr(rt, f"cudaMemset3D{suffix}")(volume, 7, rt.cudaExtent(2, 2, 1))
    found, expected = np.zeros((2, 3, 4), np.uint8), np.ones((2, 3, 4), np.uint8)
    expected[:1, :2, :2] = 7
    copy = rt.cudaMemcpy3DParms(srcPtr=volume, extent=rt.cudaExtent(4, 3, 2), kind=INFERRED)
    copy.dstPtr = rt.cudaPitchedPtr(found, 4, 4, 3)
    getattr(rt, f"cudaMemcpy3D{suffix}")(copy)
    rt.cudaDeviceSynchronize()
    assert np.array_equal(found, expected)
    rt.cudaFree(volume.ptr)


@pytest.mark.parametrize("suffix", ["", "Async"])
def test_a_corner_of_a_cube_is_copied_between_peers(suffix, numbers, zeros):
    copy = rt.cudaMemcpy3DPeerParms(
        srcPtr=rt.cudaPitchedPtr(numbers, 16, 16, 4),
        srcPos=rt.cudaPos(8, 2, 2),
        dstPtr=rt.cudaPitchedPtr(zeros, 8, 8, 2),
        extent=rt.cudaExtent(8, 2, 2),
    )
    getattr(rt, f"cudaMemcpy3DPeer{suffix}")(copy)
    assert read(zeros, 8) == np.reshape(NUMBERS, (4, 4, 4))[2:, 2:, 2:].ravel().tolist()


def test_batches_are_copied(numbers, zeros, stream):
    in_order = rt.cudaMemcpySrcAccessOrderStream
    attributes = [rt.cudaMemcpyAttributes(srcAccessOrder=in_order)]
    sources = [numbers + 40, numbers + 80]
    rt.cudaMemcpyBatchAsync([zeros, zeros + 8], sources, [8, 4], 2, attributes, [0], 1, stream)
    block = rt.cudaMemcpy3DBatchOp(extent=rt.cudaExtent(4, 2, 1), srcAccessOrder=in_order)
    block.src.type = block.dst.type = rt.cudaMemcpyOperandTypePointer
    block.src.op.ptr.ptr, block.src.op.ptr.rowLength = numbers + 120, 32
    block.dst.op.ptr.ptr = zeros + 12
    rt.cudaMemcpy3DBatchAsync(1, [block], 0, stream)
    assert read(zeros, 6) == [10, 11, 20, 30, 38, 0]


def test_a_kernel_writes_to_pinned_memory(add):
    for pinned in (rt.cudaMallocHost(SIZE), rt.cudaHostAlloc(SIZE, rt.cudaHostAllocMapped)):
        host_view(pinned)[:] = NUMBERS
        assert rt.cudaHostGetFlags(pinned) & rt.cudaHostAllocMapped
        launch(add, rt.cudaHostGetDevicePointer(pinned, 0), c_int(2))
        rt.cudaDeviceSynchronize()
        assert host_view(pinned).tolist() == plus(2)
        rt.cudaFreeHost(pinned)


def test_a_pointers_attributes_say_where_it_leads(numbers):
    on_device = rt.cudaPointerGetAttributes(numbers + 4)
    assert (on_device.type, on_device.devicePointer) == (rt.cudaMemoryTypeDevice, numbers + 4)
    page = np.frombuffer(mmap.mmap(-1, mmap.PAGESIZE, mmap.MAP_PRIVATE), np.uint8)
    rt.cudaHostRegister(page, page.nbytes, rt.cudaHostRegisterDefault)
    on_host = rt.cudaPointerGetAttributes(page)
    rt.cudaHostUnregister(page)
    assert (on_host.type, on_host.hostPointer) == (rt.cudaMemoryTypeHost, page.ctypes.data)
    assert rt.cudaPointerGetAttributes(page).type is rt.cudaMemoryTypeUnregistered


def test_managed_memory_is_shared_with_the_host(add_kernel, stream):
    managed = rt.cudaMallocManaged(SIZE)
    host_view(managed)[:] = NUMBERS
    rt.cudaStreamAttachMemAsync(stream, managed)
    device = rt.cudaMemLocation(rt.cudaMemLocationTypeDevice, 0)
    rt.cudaMemPrefetchBatchAsync([managed], [SIZE], 1, [device], [0], 1, 0, stream)
    rt.cudaLaunchKernel(add_kernel, (1,), (COUNT,), [managed, c_int(6)], 0, stream)
    rt.cudaStreamSynchronize(stream)
    assert host_view(managed).tolist() == plus(6)
    rt.cudaFree(managed)
