"""Failures of the library, and arguments that are refused before they reach it."""

import ctypes
import pickle
from ctypes import byref, c_int

import numpy
import pytest

from tests.helpers.standin import at

WORDS = ctypes.create_string_buffer(b"the library's words")
NEW_NAME = ctypes.create_string_buffer(b"CUDA_ERROR_FROM_THE_FUTURE")


def writes(text):
    return lambda status, out: setattr(at(out, ctypes.c_void_p), "value", ctypes.addressof(text))


def test_an_error_carries_its_status_function_and_message_through_a_pickle(library, package, cu):
    library.on |= {"cuMemAlloc_v2": lambda *_: 2, "cuGetErrorString": writes(WORDS)}
    with pytest.raises(package.CudaError) as raised:
        cu.cuMemAlloc(1)
    error = pickle.loads(pickle.dumps(raised.value))
    assert error.status is cu.CUDA_ERROR_OUT_OF_MEMORY
    assert (error.name, error.function) == ("CUDA_ERROR_OUT_OF_MEMORY", "cuMemAlloc")
    assert str(error) == "cuMemAlloc failed with CUDA_ERROR_OUT_OF_MEMORY (2): the library's words"


def test_the_runtime_and_the_sanitizer_give_their_messages_too(library, package, rt, sanitizer):
    library.on |= {
        "cudaSetDevice": lambda _: 101,
        "cudaGetErrorString": lambda _: bytes(ctypes.c_void_p(ctypes.addressof(WORDS))),
        "sanitizerPatchModule": lambda _: 1,
        "sanitizerGetResultString": writes(WORDS),
    }
    with pytest.raises(package.CudaError, match=r"cudaErrorInvalidDevice \(101\): the library's"):
        rt.cudaSetDevice(9)
    with pytest.raises(package.CudaError, match=r"INVALID_PARAMETER \(1\): the library's"):
        sanitizer.sanitizerPatchModule(None)


def test_a_status_newer_than_the_bindings_is_kept(library, package, cu):
    library.on |= {"cuInit": lambda _: 12345, "cuGetErrorName": writes(NEW_NAME)}
    with pytest.raises(package.CudaError) as raised:
        cu.cuInit(0)
    error = pickle.loads(pickle.dumps(raised.value))
    assert (error.status, error.name) == (12345, "CUDA_ERROR_FROM_THE_FUTURE")
    assert cu.raw.cuInit(0) == 12345


def test_an_enum_value_newer_than_the_bindings_is_kept(library, cu):
    library.on["cuGraphNodeGetType"] = lambda _, out: setattr(at(out, ctypes.c_int), "value", 77)
    assert cu.cuGraphNodeGetType(1) == cu.CUmemLocation(type=77).type == 77


def test_outputs_that_describe_a_failure_come_with_the_error(library, package, cu):
    def update(executable, graph, info):
        at(info, ctypes.c_int).value = 2
        return 910

    library.on["cuGraphExecUpdate_v2"] = update
    with pytest.raises(package.CudaError) as raised:
        cu.cuGraphExecUpdate(1, 2)
    assert raised.value.outputs[0].result is cu.CU_GRAPH_EXEC_UPDATE_ERROR_TOPOLOGY_CHANGED


def launch(cu, **sides):
    shape = {f"{part}Dim{axis}": 1 for part in ("grid", "block") for axis in "XYZ"} | sides
    cu.cuLaunchKernel(1, **shape, sharedMemBytes=0, hStream=None, kernelParams=None, extra=None)


REFUSED = {
    "a negative size": (OverflowError, lambda cu, rt: cu.cuMemAlloc(-1)),
    "a size past 64 bits": (OverflowError, lambda cu, rt: cu.cuMemAlloc(2**64)),
    "an int past 31 bits": (OverflowError, lambda cu, rt: cu.cuDeviceGet(2**31)),
    "a byte past 8 bits": (OverflowError, lambda cu, rt: cu.cuMemsetD8(8, 256, 1)),
    "a raw negative size": (OverflowError, lambda cu, rt: cu.raw.cuMemAlloc(None, -1)),
    "a negative address": (OverflowError, lambda cu, rt: cu.cuMemFree(-8)),
    "a vast string buffer": (OverflowError, lambda cu, rt: cu.cuDeviceGetName(2**40, 0)),
    "text for a size": (TypeError, lambda cu, rt: cu.cuMemAlloc("x")),
    "a float for a size": (TypeError, lambda cu, rt: cu.cuMemAlloc(1.0)),
    "a handle for a size": (TypeError, lambda cu, rt: cu.cuMemAlloc(cu.CUstream(1))),
    "an event for a stream": (TypeError, lambda cu, rt: cu.cuStreamSynchronize(cu.CUevent(1))),
    "an enum for a stream": (TypeError, lambda cu, rt: cu.cuStreamQuery(cu.CU_STREAM_DEFAULT)),
    "a stream for memory": (TypeError, lambda cu, rt: rt.cudaFree(cu.CUstream(1))),
    "a wrong handle in a list": (
        TypeError,
        lambda cu, rt: cu.cuGraphAddEmptyNode(1, [cu.CUevent(1)], 1),
    ),
    "another struct": (TypeError, lambda cu, rt: cu.cuMemcpy2D(cu.CUDA_MEMCPY3D())),
    "host memory for device memory": (
        TypeError,
        lambda cu, rt: cu.cuMemcpyHtoD(bytearray(4), b"abcd", 4),
    ),
    "a NUL in a name": (ValueError, lambda cu, rt: cu.cuModuleGetFunction(1, "a\0b")),
    "a short target": (ValueError, lambda cu, rt: cu.cuMemcpyDtoH(bytearray(4), 8, 4096)),
    "a short source": (ValueError, lambda cu, rt: cu.cuMemcpyHtoD(8, b"abcd", 5)),
    "a short block": (
        ValueError,
        lambda cu, rt: rt.cudaMemcpy2D(bytearray(19), 8, 64, 8, 4, 3, 2),
    ),
    "a short reference": (ValueError, lambda cu, rt: cu.cuMemcpyDtoH(byref(c_int()), 8, 5)),
    "a reference to another struct": (
        TypeError,
        lambda cu, rt: cu.cuMemcpy2D(byref(cu.CUDA_MEMCPY3D())),
    ),
    "a pointer to a struct with a bad count": (
        ValueError,
        lambda cu, rt: cu.cuLaunchKernelEx(ctypes.pointer(cu.CUlaunchConfig(numAttrs=3)), 1, 0, 0),
    ),
    "a narrow raw output": (ValueError, lambda cu, rt: cu.raw.cuMemAlloc(byref(c_int()), 8)),
    "a raw output of another handle": (
        TypeError,
        lambda cu, rt: cu.raw.cuStreamCreate(byref(cu.CUevent()), 0),
    ),
    "an array of objects": (
        TypeError,
        lambda cu, rt: cu.cuMemcpyDtoH(numpy.zeros(4, object), 8, 4),
    ),
    "a read-only target in a batch": (
        TypeError,
        lambda cu, rt: rt.cudaMemcpyBatchAsync([b"abcd"], [8], [4], 1, [{}], [0], 1, 1),
    ),
    "a short source in a batch": (
        ValueError,
        lambda cu, rt: rt.cudaMemcpyBatchAsync([8], [b"abcd"], [5], 1, [{}], [0], 1, 1),
    ),
    "a short word": (ValueError, lambda cu, rt: cu.cuStreamWriteValue64(0, bytearray(4), 1, 0)),
    "packed bytes for a list": (TypeError, lambda cu, rt: cu.cuGraphAddEmptyNode(1, bytes(16), 2)),
    "a null list that the comment calls optional": (
        ValueError,
        lambda cu, rt: cu.cuStreamBeginCaptureToGraph(1, 1, None, None, 3, 0),
    ),
    "an array of addresses for a kernel": (
        TypeError,
        lambda cu, rt: rt.cudaLaunchKernel(8, 1, 1, numpy.zeros(1, "u8"), 0, None),
    ),
    "a kernel's tuple without its comma": (
        TypeError,
        lambda cu, rt: rt.cudaLaunchKernel(8, 1, 1, (cu.CUdeviceptr(8)), 0, None),
    ),
    "a negative grid": (OverflowError, lambda cu, rt: launch(cu, gridDimY=-1)),
    "a block past 32 bits": (OverflowError, lambda cu, rt: launch(cu, blockDimX=2**32)),
    "a float for a grid": (TypeError, lambda cu, rt: launch(cu, gridDimX=4096 / 256)),
    "a short list": (ValueError, lambda cu, rt: cu.cuGraphAddEmptyNode(1, [1], 2)),
    "no list": (ValueError, lambda cu, rt: cu.cuGraphAddEmptyNode(1, None, 1)),
    "a short optional list": (
        ValueError,
        lambda cu, rt: cu.cuGraphAddDependencies(1, [1, 2], [3, 4], [cu.CUgraphEdgeData()], 2),
    ),
    "too few strides": (
        ValueError,
        lambda cu, rt: cu.cuTensorMapEncodeTiled(
            0, 3, 8, [1] * 3, [16], [1] * 3, [1] * 3, *[0] * 4
        ),
    ),
}


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_argument_raises_before_the_call(library, cu, rt, case):
    error, call = REFUSED[case]
    with pytest.raises(error):
        call(cu, rt)
    assert {call.symbol for call in library.calls} <= {"cuPointerGetAttributes"}


def test_a_launch_takes_any_integers_in_range(library, cu):
    launch(cu, gridDimX=2**32 - 1)
    launch(cu, gridDimX=numpy.int64(2**32 - 1))
    assert [call.values[1:3] for call in library.calls] == [[2**32 - 1, 1]] * 2


def test_the_limits_themselves_are_allowed(library, cu, rt):
    cu.cuMemAlloc(2**64 - 1)
    cu.cuDeviceGet(-(2**31))
    rt.cudaMemcpy2D(bytearray(20), 8, 64, 8, 4, 3, 2)
    assert [call.values[1] for call in library.calls] == [2**64 - 1, 2**31, 8]
