"""Other libraries' memory, streams and handles, and a kernel's arguments."""

import array
import ctypes
import mmap
import struct
from ctypes import c_void_p
from types import SimpleNamespace

import numpy
import pytest
from cuda.bindings import driver as their_driver
from cuda.bindings import runtime as their_runtime

from tests.helpers.standin import at


def device_array(shape=(4,), strides=None, read_only=False):
    interface = {"data": (0xD000, read_only), "shape": shape, "typestr": "<f4", "strides": strides}
    return SimpleNamespace(__cuda_array_interface__=interface)


def read_only_array():
    values = numpy.zeros(16, "u1")
    values.flags.writeable = False
    return values


@pytest.mark.parametrize(
    "buffer",
    [
        bytes(16),
        bytearray(16),
        memoryview(bytes(32))[16:],
        array.array("f", [0] * 4),
        mmap.mmap(-1, 16),
        numpy.zeros((2, 2), "f4"),
        read_only_array(),
        (ctypes.c_int * 4)(),
    ],
    ids=lambda buffer: type(buffer).__name__,
)
def test_an_asynchronous_copy_gets_the_buffer_itself(library, cu, buffer):
    cu.cuMemcpyHtoDAsync(8, buffer, 16, None)
    assert library.last.values[1] == numpy.frombuffer(buffer, "u1").ctypes.data
    with pytest.raises(ValueError, match="holds 16 bytes, and the call needs 17"):
        cu.cuMemcpyHtoDAsync(8, buffer, 17, None)


@pytest.mark.parametrize(
    ("error", "target"),
    [
        (TypeError, bytes(16)),
        (TypeError, read_only_array()),
        (TypeError, device_array(read_only=True)),
        (TypeError, [0] * 16),
        (TypeError, "sixteen letters!"),
        (ValueError, numpy.zeros(32, "u1")[::2]),
        (ValueError, numpy.zeros((4, 4), "u1").T),
        (ValueError, device_array(strides=(8,))),
        (ValueError, device_array(shape=(3,))),
    ],
)
def test_memory_that_cannot_be_written_in_place_is_refused(library, rt, error, target):
    with pytest.raises(error):
        rt.cudaMemcpyAsync(target, 8, 16, rt.cudaMemcpyDefault)
    assert library.calls == []


def test_a_buffer_cannot_be_resized_during_the_call(library, cu):
    for target in (bytearray(16), array.array("B", bytes(16))):

        def resize(*_, target=target):
            with pytest.raises(BufferError):
                target.append(0)

        library.on["cuMemcpyDtoH_v2"] = resize
        cu.cuMemcpyDtoH(target, 8, 16)
        assert len(target) == 16


def test_addresses_come_from_device_arrays_ctypes_numpy_and_cuda_python(library, cu, rt):
    cell = ctypes.c_int()
    cases = [
        (device_array((2, 1, 2), (8, 999, 4)), 0xD000),
        (c_void_p(0xC000), 0xC000),
        (ctypes.pointer(cell), ctypes.addressof(cell)),
        (ctypes.byref(cell), ctypes.addressof(cell)),
        (their_driver.CUdeviceptr(0xA000), 0xA000),
    ]
    for value, address in cases:
        cu.cuMemFree(value)
        rt.cudaFree(value)
        assert [call.values for call in library.calls[-2:]] == [[address], [address]]


@pytest.mark.parametrize("kind", [ctypes.c_char_p, ctypes.c_wchar_p])
def test_a_ctypes_string_gives_the_address_of_its_text_and_is_read_only(library, cu, kind):
    cu.cuMemcpyHtoD(8, kind(0xC000), 4)
    cu.raw.cuMemcpyHtoD(8, kind(0xC000), 4)
    assert [call.values[1] for call in library.calls] == [0xC000, 0xC000]
    with pytest.raises(TypeError, match="read-only"):
        cu.cuMemcpyDtoH(kind(0xC000), 8, 4)


def test_a_stream_comes_from_the_protocol_the_other_api_or_cuda_python(library, cu, rt):
    assert cu.CUstream is rt.cudaStream_t
    streams = [
        SimpleNamespace(__cuda_stream__=lambda: (0, 1 << 40)),
        their_driver.CUstream(1 << 40),
        their_runtime.cudaStream_t(1 << 40),
        1 << 40,
    ]
    for stream in streams:
        cu.cuStreamSynchronize(stream)
        assert library.last.values == [1 << 40]
    assert cu.CUstream(7).__cuda_stream__() == (0, 7)


def test_cuda_pythons_handles_are_told_apart_too(library, cu):
    cu.cuDeviceTotalMem(their_driver.CUdevice(3))
    assert library.last.values[1] == 3
    for call in (cu.cuStreamSynchronize, cu.cuMemAlloc, cu.cuMemFree):
        with pytest.raises(TypeError):
            call(their_driver.CUevent(1))


def test_cuda_python_reads_our_handles_pointers_and_enums(cu):
    params = their_driver.CUDA_MEMCPY2D()
    params.srcArray, params.srcDevice = cu.CUarray(1 << 40), cu.CUdeviceptr(1 << 41)
    params.srcHost, params.srcMemoryType = cu.CUdeviceptr(1 << 42), cu.CU_MEMORYTYPE_ARRAY
    ours = cu.CUDA_MEMCPY2D.from_address(params.getPtr())
    assert (ours.srcArray, ours.srcDevice, ours.srcHost) == (1 << 40, 1 << 41, 1 << 42)
    assert ours.srcMemoryType is cu.CU_MEMORYTYPE_ARRAY


def launch(library, cu, arguments, sizes):
    seen = []

    def read(*values):
        cells = at(values[9], c_void_p * len(sizes))
        seen.extend(map(ctypes.string_at, cells, sizes))

    library.on["cuLaunchKernel"] = read
    cu.cuLaunchKernel(1, 1, 1, 1, 1, 1, 1, 0, None, arguments, None)
    return seen


def test_kernel_arguments_arrive_at_their_own_widths(library, cu, rt):
    cases = [
        (ctypes.c_short(-2), struct.pack("h", -2)),
        (numpy.float32(1.5), struct.pack("f", 1.5)),
        (numpy.float64(1.5), struct.pack("d", 1.5)),
        (cu.CUdeviceptr(1 << 40) + 4, struct.pack("Q", (1 << 40) + 4)),
        (their_driver.CUdeviceptr(9), struct.pack("Q", 9)),
        (their_driver.CUdeviceptr_v2(10), struct.pack("Q", 10)),
        (device_array(), struct.pack("Q", 0xD000)),
        (rt.float2(1, 2), struct.pack("2f", 1, 2)),
        (None, bytes(8)),
    ]
    expected = [data for _, data in cases]
    assert launch(library, cu, [value for value, _ in cases], list(map(len, expected))) == expected


def test_packed_arguments_are_reused_and_follow_their_ctypes_values(library, package, cu):
    step = ctypes.c_int(1)
    packed = package.KernelArguments([step])
    first = launch(library, cu, packed, [4])
    step.value = 2
    assert first + launch(library, cu, packed, [4]) == [b"\1\0\0\0", b"\2\0\0\0"]


@pytest.mark.parametrize("value", [1, 1.0, True, "x", numpy.zeros(4)])
def test_a_width_is_never_guessed(library, cu, value):
    with pytest.raises(TypeError, match="kernel argument 1"):
        launch(library, cu, [None, value], [8, 8])
    assert {call.symbol for call in library.calls} <= {"cuPointerGetAttributes"}


@pytest.mark.parametrize("boxed", [ctypes.c_uint64, numpy.uint64])
def test_a_sized_integer_is_a_device_pointer_but_is_not_guessed_at_for_void(library, cu, rt, boxed):
    cu.cuMemFree(boxed(1 << 40))
    assert (
        library.last.values == [cu.CUDA_MEMCPY2D(dstDevice=boxed(1 << 40)).dstDevice] == [1 << 40]
    )
    with pytest.raises(TypeError, match="could hold an address or be the memory"):
        rt.cudaFree(boxed(1 << 40))
    for size in (4, 16):
        with pytest.raises(TypeError, match="could hold an address or be the memory"):
            rt.cudaMemcpy(8, boxed(1 << 40), size, rt.cudaMemcpyDefault)


def test_an_item_of_a_numpy_table_of_addresses_is_not_copied_from(library, rt):
    addresses = numpy.array([1 << 40], numpy.uint64)
    with pytest.raises(TypeError, match="could hold an address or be the memory"):
        rt.cudaMemcpy(bytearray(8), addresses[0], 8, rt.cudaMemcpyDefault)


def test_a_sized_integer_receives_a_copy_of_its_own_size(library, cu):
    counter = ctypes.c_uint64()
    cu.cuMemcpyDtoH(counter, 8, 8)
    assert library.last.values[0] == ctypes.addressof(counter)


def test_a_numpy_offset_leaves_an_address_an_address(cu):
    pointer = cu.CUdeviceptr(1 << 60)
    for moved in (pointer + numpy.uint64(1), pointer + 2 - numpy.int32(1)):
        assert (type(moved), moved) == (cu.CUdeviceptr, (1 << 60) + 1)


def test_a_small_numpy_scalar_is_memory(library, cu):
    seen = []
    library.on["cuMemcpyHtoD_v2"] = lambda _, source, size: seen.append(
        ctypes.string_at(source, size)
    )
    cu.cuMemcpyHtoD(8, numpy.int32(5), 4)
    assert seen == [struct.pack("i", 5)]


def test_a_handle_can_be_cast_but_not_cut(cu):
    assert cu.CUfunction(cu.CUkernel(5)) == cu.CUfunction(their_driver.CUfunction(5)) == 5
    assert cu.CUstream(5) == numpy.uint64(5)
    assert f"{cu.CUstream(255):#x}" == "0xff"
    with pytest.raises(OverflowError):
        cu.CUstream(1 << 70)


def test_code_in_any_buffer_ends_where_the_buffer_does(library, cu):
    seen = []
    library.on["cuModuleLoadData"] = lambda _, image: seen.append(ctypes.string_at(image))
    cu.cuModuleLoadData(memoryview(b"abcdef")[:3])
    assert seen == [b"abc"]


def test_a_launchs_extra_list_is_ended(library, cu):
    seen, size = [], ctypes.c_size_t(8)
    library.on["cuLaunchKernel"] = lambda *values: seen.extend(at(values[10], c_void_p * 3))
    extra = [cu.CU_LAUNCH_PARAM_BUFFER_SIZE, size]
    cu.cuLaunchKernel(1, 1, 1, 1, 1, 1, 1, 0, None, None, extra)
    params = cu.CUDA_KERNEL_NODE_PARAMS(extra=extra)
    assert seen == list(at(params.extra, c_void_p * 3)) == [2, ctypes.addressof(size), None]
