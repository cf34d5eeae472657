"""Sharing memory, streams and handles with cuda-python, CuPy and PyTorch, in both directions."""

import ctypes
from ctypes import c_int

import numpy as np
import pytest
from cuda_ctypes import driver as cu
from cuda_ctypes import runtime as rt

from tests.gpu.helpers import (
    ADD_PTX,
    COUNT,
    NUMBERS,
    SIZE,
    checked,
    cuda_python,
    launch,
    plus,
    read,
)


@pytest.fixture
def cupy():
    return pytest.importorskip("cupy")


@pytest.fixture
def torch():
    return pytest.importorskip("torch")


class DeviceInts:
    def __init__(self, pointer):
        self.__cuda_array_interface__ = {
            "version": 3,
            "shape": (COUNT,),
            "typestr": "<i4",
            "data": (pointer, False),
        }


def test_we_take_cuda_pythons_handles(context):
    theirs = cuda_python("driver")
    module = checked(theirs.cuModuleLoadData(ADD_PTX.read_bytes()))
    function = checked(theirs.cuModuleGetFunction(module, b"add"))
    pointer = checked(theirs.cuMemAlloc(SIZE))
    stream = checked(cuda_python("runtime").cudaStreamCreate())
    assert cu.cuStreamGetCtx(stream) == context
    rt.cudaMemsetAsync(pointer, 0, SIZE, stream)
    launch(function, pointer, c_int(3), stream=stream)
    assert read(pointer) == [3] * COUNT
    with pytest.raises(TypeError, match="CUstream"):
        cu.cuStreamQuery(module)
    cu.cuStreamDestroy(stream)
    cu.cuMemFree(pointer)
    cu.cuModuleUnload(module)


def test_cuda_python_takes_our_handles(add, numbers, stream):
    driver, runtime = cuda_python("driver"), cuda_python("runtime")
    arguments = (int(numbers), 4), (ctypes.c_void_p, c_int)
    checked(driver.cuLaunchKernel(add, 1, 1, 1, COUNT, 1, 1, 0, stream, arguments, 0))
    checked(runtime.cudaMemsetAsync(numbers, 0, 4, stream))
    event, found = cu.cuEventCreate(0), np.zeros(COUNT, np.int32)
    checked(runtime.cudaEventRecord(event, stream))
    checked(driver.cuEventSynchronize(event))
    checked(driver.cuMemcpyDtoH(found, numbers, SIZE))
    assert found.tolist() == [0, *plus(4)[1:]]
    cu.cuEventDestroy(event)


def test_we_take_cupys_arrays_and_streams(cupy, add):
    with cupy.cuda.Stream(non_blocking=True) as stream:
        array = cupy.asarray(np.array(NUMBERS, np.int32))
        launch(add, array, c_int(2), stream=stream)
        cu.cuMemsetD32Async(array[:1], 9, 1, stream)
        assert array.get().tolist() == [9, *plus(2)[1:]]
    assert cu.cuStreamGetId(stream) == cu.cuStreamGetId(stream.ptr)


def test_a_device_array_must_be_contiguous_and_long_enough(cupy):
    array = cupy.empty(COUNT, np.int32)
    with pytest.raises(ValueError, match="contiguous"):
        cu.cuMemsetD32(array[::2], 0, 1)
    with pytest.raises(ValueError, match=f"holds {SIZE} bytes"):
        cu.cuMemsetD32(array, 0, COUNT + 1)


def test_cupy_takes_our_memory_and_streams(cupy, numbers, stream):
    with cupy.cuda.Stream.from_external(stream) as shared:
        assert shared.ptr == stream
        array = cupy.asarray(DeviceInts(numbers))
        array += 5
    assert read(numbers) == plus(5)


def test_we_take_torchs_tensors_and_streams(torch, add):
    stream = torch.cuda.Stream()
    with torch.cuda.stream(stream):
        tensor = torch.arange(COUNT, dtype=torch.int32, device="cuda")
        launch(add, tensor, c_int(2), stream=stream)
        rt.cudaMemcpyAsync(tensor, tensor[-1:], 4, rt.cudaMemcpyDeviceToDevice, stream)
        assert tensor.tolist() == [plus(2)[-1], *plus(2)[1:]]
    assert cu.cuStreamGetId(stream) == cu.cuStreamGetId(stream.cuda_stream)


def test_torch_takes_our_memory_and_streams(torch, numbers, stream):
    with torch.cuda.stream(torch.cuda.ExternalStream(int(stream))):
        tensor = torch.as_tensor(DeviceInts(numbers), device="cuda")
        tensor += 5
    assert tensor.data_ptr() == numbers
    assert read(numbers) == plus(5)


def test_our_launch_is_captured_in_torchs_graph(torch, add):
    tensor, graph = torch.zeros(COUNT, dtype=torch.int32, device="cuda"), torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        launch(add, tensor, c_int(2), stream=torch.cuda.current_stream())
    graph.replay()
    graph.replay()
    assert tensor.tolist() == [4] * COUNT
