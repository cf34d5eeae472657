"""What the checked layer takes and returns for each kind of parameter."""

import ctypes
import gc
import inspect
from ctypes import c_int, c_size_t, c_uint, c_uint64, c_void_p

import pytest

from tests.helpers.standin import at


def test_outputs_are_returned_in_order(library, cu):
    def info(free, total):
        at(free, c_size_t).value, at(total, c_size_t).value = 3 << 40, 5 << 40

    library.on["cuMemGetInfo_v2"] = info
    assert cu.cuMemGetInfo() == (3 << 40, 5 << 40)


def test_a_device_pointer_keeps_its_width_and_its_type_through_arithmetic(library, cu):
    library.on["cuMemAlloc_v2"] = lambda out, size: setattr(at(out, c_uint64), "value", 0x7F << 40)
    pointer = cu.cuMemAlloc(16)
    assert (type(pointer), pointer) == (cu.CUdeviceptr, 0x7F << 40)
    assert type(pointer + 8) is type(8 + pointer) is type(pointer - 8) is cu.CUdeviceptr
    assert type(pointer - pointer) is int


def test_a_string_buffer_keeps_its_length_and_returns_text(library, cu):
    library.on["cuDeviceGetName"] = lambda out, length, _: (
        ctypes.memmove(out, b"G" * length, length) and 0
    )
    assert cu.cuDeviceGetName(5, 0) == "GGGGG"


def test_count_then_fill_returns_the_lists(library, cu):
    def edges(graph, sources, targets, data, count):
        if sources:
            assert at(count, c_size_t).value == 2
            at(sources, c_void_p * 2)[:], at(targets, c_void_p * 2)[:] = [1, 2], [3, 4]
            at(data + 8, ctypes.c_ubyte).value = 7
        at(count, c_size_t).value = 2

    library.on["cuGraphGetEdges_v2"] = edges
    sources, targets, data = cu.cuGraphGetEdges(cu.CUgraph(9))
    assert (sources, targets) == ([cu.CUgraphNode(1), cu.CUgraphNode(2)], [3, 4])
    assert [each.from_port for each in data] == [0, 7]
    assert cu.cuGraphGetNodes(cu.CUgraph(9)) == []


def test_an_array_that_the_library_owns_is_copied(library, cu):
    owned = (c_void_p * 2)(5, 6)

    def capture(stream, status, identifier, graph, nodes, edges, count):
        at(nodes, c_void_p).value, at(count, c_size_t).value = ctypes.addressof(owned), 2

    library.on["cuStreamGetCaptureInfo_v3"] = capture
    *_, nodes, edges, count = cu.cuStreamGetCaptureInfo(None)
    owned[0] = 0
    assert (nodes, edges, count) == ([5, 6], [], 2)


def test_an_input_array_arrives_whole(library, cu):
    seen = []
    library.on["cuGraphAddEmptyNode"] = lambda _, graph, nodes, n: seen.extend(
        at(nodes, c_void_p * n)
    )
    cu.cuGraphAddEmptyNode(None, [cu.CUgraphNode(1), cu.CUgraphNode(1 << 47)], 2)
    assert seen == [1, 1 << 47]


def test_an_in_out_value_goes_both_ways(library, cu):
    def exchange(mode):
        assert at(mode, c_uint).value == 2
        at(mode, c_uint).value = 1

    library.on["cuThreadExchangeStreamCaptureMode"] = exchange
    assert cu.cuThreadExchangeStreamCaptureMode(2) is cu.CU_STREAM_CAPTURE_MODE_THREAD_LOCAL


def test_documented_defaults_are_python_defaults(library, rt):
    assert str(inspect.signature(rt.cudaEventRecord)) == "(event, stream=0)"
    rt.cudaMallocManaged(size=64)
    assert library.last.values[1:] == [64, 1]  # cudaMemAttachGlobal


@pytest.mark.parametrize(("status", "done"), [(0, True), (600, False)])
def test_a_query_returns_a_bool(library, cu, rt, status, done):
    library.on["cuEventQuery"] = library.on["cudaStreamQuery"] = lambda _: status
    assert cu.cuEventQuery(1) is rt.cudaStreamQuery(1) is done


def test_a_query_still_raises_for_a_real_error(library, package, cu):
    library.on["cuEventQuery"] = lambda _: 400
    with pytest.raises(package.CudaError, match="CUDA_ERROR_INVALID_HANDLE"):
        cu.cuEventQuery(1)


def test_the_last_error_is_returned_not_raised(library, rt):
    library.on["cudaGetLastError"] = lambda: 2
    assert rt.cudaGetLastError() is rt.cudaErrorMemoryAllocation


def test_an_attribute_comes_back_in_its_own_type(library, cu):
    library.on["cuPointerGetAttribute"] = lambda out, *_: setattr(at(out, c_uint64), "value", 2)
    names = ["CONTEXT", "MEMORY_TYPE", "DEVICE_POINTER", "IS_MANAGED", "RANGE_SIZE"]
    values = [cu.cuPointerGetAttribute(getattr(cu, f"CU_POINTER_ATTRIBUTE_{n}"), 8) for n in names]
    assert list(map(type, values)) == [cu.CUcontext, cu.CUmemorytype, cu.CUdeviceptr, bool, int]
    assert values == [2, cu.CU_MEMORYTYPE_DEVICE, 2, True, 2]


def test_several_attributes_come_back_as_a_list(library, cu):
    def attributes(data, sizes, kinds, count, pointer, size):
        first, second = at(data, c_void_p * count)
        at(first, c_int).value, at(second, c_int * 3)[:] = 1, [0, 1, -2]

    library.on["cuMemRangeGetAttributes"] = attributes
    kinds = [cu.CU_MEM_RANGE_ATTRIBUTE_READ_MOSTLY, cu.CU_MEM_RANGE_ATTRIBUTE_ACCESSED_BY]
    assert cu.cuMemRangeGetAttributes([4, 12], kinds, 2, 8, 4096) == [True, [0, 1, -2]]


def test_an_attribute_is_set_at_its_own_width(library, cu):
    seen = []
    library.on["cuMemPoolSetAttribute"] = lambda pool, kind, value: seen.append(
        at(value, c_uint64).value
    )
    cu.cuMemPoolSetAttribute(1, cu.CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, 2**64 - 1)
    assert seen == [2**64 - 1]
    with pytest.raises(OverflowError):
        cu.cuMemPoolSetAttribute(1, cu.CU_MEMPOOL_ATTR_REUSE_ALLOW_OPPORTUNISTIC, 2**40)


def test_an_unlisted_attribute_points_to_raw(library, cu):
    with pytest.raises(ValueError, match=r"raw\.cuPointerGetAttribute"):
        cu.cuPointerGetAttribute(999, 8)
    assert library.calls == []


def test_a_link_state_keeps_the_options_that_it_writes_to_later(library, cu):
    cu.cuLinkCreate(1, [cu.CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES], [4321])
    values = library.last.values[2]
    gc.collect()
    junk = [(c_void_p * 1)(1) for _ in range(1000)]
    assert at(values, c_uint64).value == 4321
    assert values not in map(ctypes.addressof, junk)


def test_a_tuple_stands_for_a_dim3_whose_other_sides_are_one(library, rt):
    rt.cudaLaunchKernel(8, (4,), rt.dim3(2, 3), None, 0, None)
    grid, block = (list((c_uint * 3).from_buffer_copy(raw)) for raw in library.last.raw[1:3])
    assert (grid, block) == ([4, 1, 1], [2, 3, 1])


def test_a_kernel_stands_for_a_function_only_where_the_driver_takes_one(library, cu):
    cu.cuLaunchKernel(cu.CUkernel(1 << 40), 1, 1, 1, 1, 1, 1, 0, None, None, None)
    assert library.last.values[0] == 1 << 40
    with pytest.raises(TypeError, match="CUfunction"):
        cu.cuFuncGetModule(cu.CUkernel(1))


def test_a_ctypes_array_is_used_in_place(library, cu):
    values = (c_void_p * 1)(4096)
    cu.cuModuleLoadDataEx("ptx", 1, (c_uint * 1)(cu.CU_JIT_WALL_TIME), values)
    assert library.last.values[4] == ctypes.addressof(values)


def test_what_a_handle_retained_is_let_go_with_it(library, cu):
    log = bytearray(8)
    state = cu.cuLinkCreate(1, [cu.CU_JIT_INFO_LOG_BUFFER], [log])
    with pytest.raises(BufferError):
        log.clear()
    cu.cuLinkDestroy(state)
    log.clear()


def test_an_options_value_is_a_number_however_it_is_boxed(library, cu):
    seen = []
    library.on["cuModuleLoadDataEx"] = lambda *values: seen.extend(at(values[4], c_void_p * 4))
    cu.cuModuleLoadDataEx("ptx", 4, [0] * 4, [32, c_uint(32), c_size_t(32), True])
    assert seen == [32, 32, 32, 1]
