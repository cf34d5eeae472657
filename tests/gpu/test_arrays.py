"""The arrays of PyTorch, CuPy, JAX, cuda.core and NumPy, as arguments and in structs."""

import mmap
import os
import time
import weakref
from ctypes import c_int
from types import SimpleNamespace

import numpy as np
import pytest
from cuda_ctypes import driver as cu
from cuda_ctypes import runtime as rt

from tests.gpu.helpers import (
    ADD_PTX,
    COUNT,
    NUMBERS,
    PATIENCE,
    SIZE,
    fails_with,
    held,
    host_view,
    launch,
    plus,
    read,
)

os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
need = pytest.importorskip
DATA = bytes(range(64))


class OnlyDLPack:
    def __init__(self, array):
        self.__dlpack__, self.__dlpack_device__ = array.__dlpack__, array.__dlpack_device__


def tensor(dtype, device="cuda"):
    torch = need("torch")
    return torch.tensor(list(DATA), dtype=torch.uint8, device=device).view(getattr(torch, dtype))


def host(dtype):
    return np.frombuffer(DATA, getattr(need("ml_dtypes"), dtype, dtype))


def core_buffer():
    device = need("cuda.core").Device()
    device.set_current()
    buffer = device.allocate(len(DATA), stream=device.default_stream)
    device.sync()
    cu.cuMemcpyHtoD(int(buffer.handle), DATA, len(DATA))
    return buffer


ON_DEVICE = {
    "requires grad": lambda: tensor("float32").requires_grad_(),
    "parameter": lambda: need("torch").nn.Parameter(tensor("bfloat16")),
    "float8": lambda: tensor("float8_e4m3fn"),
    "pinned": lambda: tensor("float32", "cpu").pin_memory(),
    "torch dlpack": lambda: OnlyDLPack(tensor("float8_e5m2")),
    "pinned dlpack": lambda: OnlyDLPack(tensor("float32", "cpu").pin_memory()),
    "cupy": lambda: need("cupy").asarray(host("int32")),
    "cupy dlpack": lambda: OnlyDLPack(need("cupy").asarray(host("int32"))),
    "jax": lambda: need("jax").device_put(host("float32")).block_until_ready(),
    "jax bfloat16": lambda: need("jax").device_put(host("bfloat16")).block_until_ready(),
    "jax float8": lambda: need("jax").device_put(host("float8_e4m3fn")).block_until_ready(),
    "cuda.core": core_buffer,
}
ON_HOST = {
    "cpu tensor": lambda: tensor("bfloat16", "cpu"),
    "numpy bfloat16": lambda: host("bfloat16"),
    "numpy float8": lambda: host("float8_e5m2"),
}


@pytest.mark.parametrize("make", ON_DEVICE.values(), ids=ON_DEVICE)
def test_an_array_is_copied_and_given_to_a_kernel_with_no_wait(make, add, zeros, stream):
    array = make()
    launch(add, zeros, c_int(0))  # loading the kernel would wait
    cu.cuCtxSynchronize()
    with held(stream):
        start = time.monotonic()
        cu.cuMemcpyAsync(zeros, array, len(DATA), stream)
        launch(add, array, c_int(1), stream=stream, block=(16, 1, 1))
        cu.cuMemcpyDtoDAsync(zeros + len(DATA), array, len(DATA), stream)
        assert time.monotonic() - start < PATIENCE / 2
    words = np.frombuffer(DATA, np.int32)
    assert read(zeros, 32) == [*words, *words + 1]
    with pytest.raises(ValueError, match="holds 64 bytes"):
        cu.cuMemcpy(zeros, array, len(DATA) + 1)


@pytest.mark.parametrize("make", ON_HOST.values(), ids=ON_HOST)
def test_ordinary_host_memory_is_copied_and_kept_from_kernels(make, add, zeros):
    cu.cuMemcpyHtoD(zeros, make(), len(DATA))
    assert bytes(read(zeros, len(DATA), np.uint8)) == DATA
    with pytest.raises(TypeError, match="neither pinned nor managed"):
        launch(add, make(), c_int(1))


@pytest.mark.parametrize("kind", ["pinned", "managed", "registered"])
def test_a_numpy_view_of_memory_that_the_gpu_reaches_is_taken(kind, add):
    if kind == "registered":
        values = np.frombuffer(mmap.mmap(-1, mmap.PAGESIZE), np.int32, COUNT)
        cu.cuMemHostRegister(values, SIZE, 0)
    else:
        values = host_view(
            rt.cudaMallocHost(SIZE) if kind == "pinned" else rt.cudaMallocManaged(SIZE)
        )
    cu.cuMemsetD32(values, 5, COUNT)
    launch(add, values[1::2], np.array(2, np.int32), block=(2, 1, 1))
    cu.cuCtxSynchronize()
    assert values[:4].tolist() == [5, 7, 7, 5]
    {"pinned": rt.cudaFreeHost, "managed": rt.cudaFree}.get(kind, cu.cuMemHostUnregister)(values)


def test_a_cpu_tensor_with_no_dimensions_goes_by_value(add, numbers):
    torch = need("torch")
    launch(add, numbers, torch.tensor(3, dtype=torch.int32))
    assert read(numbers) == plus(3)
    with pytest.raises(TypeError, match="is a float of 8 bytes"):
        launch(add, numbers, torch.tensor(3, dtype=torch.float64))


@pytest.fixture(params=["torch", "cupy"])
def matrix(request):
    library = need(request.param)
    where = {"device": "cuda"} if request.param == "torch" else {}
    return library.arange(COUNT, dtype=library.int32, **where).reshape(8, 8)


def test_a_pitched_copy_takes_views_and_refuses_an_overrun(matrix):
    found = np.zeros((4, 6), np.int32)
    copy = cu.CUDA_MEMCPY2D(WidthInBytes=12, Height=2, srcPitch=32, dstPitch=24)
    copy.srcMemoryType, copy.srcDevice = cu.CU_MEMORYTYPE_DEVICE, matrix[2:4, 1:4]
    copy.dstMemoryType, copy.dstHost = cu.CU_MEMORYTYPE_HOST, found[2:, 3:]
    cu.cuMemcpy2D(copy)
    assert found[2:, 3:].tolist() == matrix[2:4, 1:4].tolist()
    rt.cudaMemcpy2D(found[:, :1], 24, matrix[:, 7:], 32, 4, 4, rt.cudaMemcpyDefault)
    assert found[:, 0].tolist() == [7, 15, 23, 31]
    copy.dstHost = bytearray(4)
    with pytest.raises(ValueError, match="dstHost holds 4 bytes, and the call needs 36"):
        cu.cuMemcpy2D(copy)


def test_the_size_that_is_asked_for_is_what_the_driver_writes():
    floats = rt.cudaCreateChannelDesc(32, 32, 0, 0, rt.cudaChannelFormatKindFloat)
    array, stream = rt.cudaMalloc3DArray(floats, (4, 3, 2)), cu.cuStreamCreate(0)
    source = {"srcPtr": (bytes([1]) * 192, 32, 4, 3), "dstArray": array, "extent": (4, 3, 2)}
    rt.cudaMemcpy3D({**source, "kind": rt.cudaMemcpyHostToDevice})

    def whole(memory):
        place = {"dstPtr": (memory, 64, 8, 5), "dstPos": (2, 1, 1), "extent": (3, 2, 2)}
        rt.cudaMemcpy3D({"srcArray": array, **place, "kind": rt.cudaMemcpyDeviceToHost})

    def batch(memory):
        pointer = {"type": 1, "op": {"ptr": {"ptr": memory, "rowLength": 8, "layerHeight": 5}}}
        origin = {"type": 2, "op": {"array": {"array": int(array)}}}
        cu.cuMemcpy3DBatchAsync(1, [(origin, pointer, (3, 2, 2), 1)], 0, stream)
        cu.cuStreamSynchronize(stream)

    for copy in (whole, batch):
        memory = host_view(cu.cuMemAllocHost(1024), 256).view(np.uint8)
        memory[:] = 0
        copy(memory)
        end = np.flatnonzero(memory)[-1] + 1
        copy(memory[:end])
        with pytest.raises(ValueError, match=f"the call needs {end}$"):
            copy(memory[: end - 1])
        cu.cuMemFreeHost(memory)
    rt.cudaFreeArray(array)
    cu.cuStreamDestroy(stream)


def test_a_log_buffer_that_is_too_short_is_refused():
    keys = [cu.CU_JIT_ERROR_LOG_BUFFER, cu.CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES]
    with pytest.raises(ValueError, match="holds 16 bytes, and the call needs 4096"):
        cu.cuModuleLoadDataEx(ADD_PTX.read_text(), 2, keys, [bytearray(16), 4096])


def tiles(memory, sizes, strides):
    rank, kind = len(sizes), cu.CU_TENSOR_MAP_DATA_TYPE_INT32
    layout = sizes, strides, [4] * rank, [1] * rank
    return cu.cuTensorMapEncodeTiled(kind, rank, memory, *layout, 0, 0, 0, 0)


def load_tile(module, tensor_map, zeros):
    cu.cuCtxSynchronize()
    kernel = cu.cuModuleGetFunction(module, "load_tile")
    launch(kernel, tensor_map, c_int(0), c_int(2), zeros, block=(1, 1, 1))
    return read(zeros, 16)


def test_a_tensor_map_takes_a_strided_view(hopper, module, matrix, zeros):
    found = load_tile(module, tiles(matrix[:, 4:], [4, 8], [32]), zeros)
    assert found == matrix[2:6, 4:].ravel().tolist()


def test_a_tensor_map_of_rank_one_needs_no_strides(hopper, numbers):
    assert tiles(numbers, [COUNT], []) == tiles(numbers, [COUNT], [0]) != cu.CUtensorMap()


def test_a_jax_array_is_read_only_and_taken_where_nothing_writes(hopper, module, zeros):
    values = np.array(NUMBERS, np.int32).reshape(8, 8)
    array = need("jax").device_put(values).block_until_ready()
    assert load_tile(module, tiles(array, [8, 8], [32]), zeros) == [*values[2:6, :4].ravel()]
    for immutable in (array, array.astype("bfloat16")):
        with pytest.raises(TypeError, match="read-only"):
            cu.cuMemsetD8(immutable, 0, 4)


def test_read_only_device_memory_is_shared(numbers):
    interface = {"data": (numbers, True), "shape": (COUNT,), "typestr": "<i4", "version": 3}
    handle = rt.cudaIpcGetMemHandle(SimpleNamespace(__cuda_array_interface__=interface))
    assert any(bytes(handle))


@pytest.mark.parametrize("api", ["driver", "runtime"])
def test_a_read_only_mapping_is_registered(api):
    if not cu.cuDeviceGetAttribute(cu.CU_DEVICE_ATTRIBUTE_READ_ONLY_HOST_REGISTER_SUPPORTED, 0):
        pytest.skip("this GPU cannot register read-only memory")
    pages = mmap.mmap(-1, mmap.PAGESIZE)
    pages.write(DATA)
    view, flags = memoryview(pages).toreadonly(), cu.CU_MEMHOSTREGISTER_READ_ONLY
    register, get_pointer, unregister = {
        "driver": (cu.cuMemHostRegister, cu.cuMemHostGetDevicePointer, cu.cuMemHostUnregister),
        "runtime": (rt.cudaHostRegister, rt.cudaHostGetDevicePointer, rt.cudaHostUnregister),
    }[api]
    register(view, len(view), flags)
    assert bytes(read(get_pointer(view, 0), len(DATA), np.uint8)) == DATA
    unregister(view)


@pytest.mark.parametrize("name", ["torch", "cupy", "jax.numpy"])
def test_a_caught_failure_does_not_reach_another_librarys_next_kernel(name):
    library = need(name)
    ones = library.ones(4, **({"device": "cuda"} if name == "torch" else {}))
    with fails_with(rt.cudaErrorMemoryAllocation):
        rt.cudaMalloc(1 << 50)
    assert rt.raw.cudaPeekAtLastError() is rt.cudaSuccess
    assert (ones + 1).tolist() == [2, 2, 2, 2]
    assert rt.cudaGetLastError() is rt.cudaErrorMemoryAllocation


def test_host_functions_are_let_go_once_they_have_run(stream):
    ran, alive = [], weakref.WeakSet()
    for number in range(20_000):

        def note(_, number=number):
            ran.append(number)

        alive.add(note)
        (cu.cuLaunchHostFunc if number % 2 else rt.cudaLaunchHostFunc)(stream, note, None)
    del note
    cu.cuStreamSynchronize(stream)
    time.sleep(0)
    assert (ran, len(alive)) == (list(range(20_000)), 0)
