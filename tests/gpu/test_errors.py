"""Failures, as the real libraries report them."""

import ctypes
import pickle

import pytest
from cuda_ctypes import driver as cu
from cuda_ctypes import runtime as rt
from cuda_ctypes import sanitizer as san

from tests.gpu.helpers import (
    NUMBERS,
    SIZE,
    checked,
    cuda_python,
    fails_with,
    read,
    runtime_is_newest,
)


def test_a_driver_error_carries_the_librarys_words():
    theirs = cuda_python("driver")
    with fails_with(cu.CUDA_ERROR_INVALID_DEVICE) as caught:
        cu.cuDeviceGet(1000)
    error = pickle.loads(pickle.dumps(caught.value))
    message = checked(theirs.cuGetErrorString(theirs.CUresult.CUDA_ERROR_INVALID_DEVICE)).decode()
    assert error.name == cu.cuGetErrorName(error.status) == "CUDA_ERROR_INVALID_DEVICE"
    assert error.message == cu.cuGetErrorString(error.status) == message
    assert str(error) == f"cuDeviceGet failed with CUDA_ERROR_INVALID_DEVICE (101): {message}"


def test_a_runtime_error_stays_until_it_is_fetched():
    theirs = cuda_python("runtime")
    with fails_with(rt.cudaErrorMemoryAllocation) as caught:
        rt.cudaMalloc(1 << 50)
    error = caught.value
    message = checked(theirs.cudaGetErrorString(theirs.cudaError_t.cudaErrorMemoryAllocation))
    assert error.name == rt.cudaGetErrorName(error.status) == "cudaErrorMemoryAllocation"
    assert error.message == rt.cudaGetErrorString(error.status) == message.decode()
    assert rt.cudaPeekAtLastError() is rt.cudaErrorMemoryAllocation
    assert rt.cudaGetLastError() is rt.cudaErrorMemoryAllocation
    assert rt.cudaGetLastError() is rt.cudaSuccess


def test_a_sanitizer_error_carries_the_librarys_words():
    first = san.sanitizerSubscribe(print, None)
    with fails_with(san.SANITIZER_ERROR_MAX_LIMIT_REACHED) as caught:
        san.sanitizerSubscribe(print, None)
    san.sanitizerUnsubscribe(first)
    assert caught.value.message == san.sanitizerGetResultString(caught.value.status)
    assert "limit" in caught.value.message.lower()


def test_every_status_has_the_name_that_its_library_gives_it():
    assert [each for each in cu.CUresult if cu.cuGetErrorName(each) != each.name] == []
    # The runtime's enum also holds the base of a range, which is no status.
    statuses = set(rt.cudaError_t) - {rt.cudaErrorApiFailureBase}
    if not runtime_is_newest():
        statuses = {each for each in statuses if rt.cudaGetErrorName(each).isidentifier()}
        assert len(statuses) > 100
    assert [each for each in statuses if rt.cudaGetErrorName(each) != each.name] == []


def test_a_query_raises_for_what_is_not_merely_unfinished(stream):
    cu.cuStreamBeginCapture(stream, cu.CU_STREAM_CAPTURE_MODE_RELAXED)
    with fails_with(cu.CUDA_ERROR_STREAM_CAPTURE_UNSUPPORTED):
        cu.cuStreamQuery(stream)
    with fails_with(cu.CUDA_ERROR_STREAM_CAPTURE_INVALIDATED):
        cu.cuStreamEndCapture(stream)


def test_the_raw_layer_returns_the_status():
    count, device = ctypes.c_int(), ctypes.c_int()
    assert cu.raw.cuDeviceGetCount(ctypes.byref(count)) is cu.CUDA_SUCCESS
    assert cu.raw.cuDeviceGet(ctypes.byref(device), count.value) is cu.CUDA_ERROR_INVALID_DEVICE
    assert rt.raw.cudaSetDevice(count.value) is rt.cudaErrorInvalidDevice


def test_a_bad_argument_never_reaches_the_device(numbers, stream):
    with pytest.raises(ValueError, match="holds 4 bytes"):
        cu.cuMemcpyHtoD(numbers, bytearray(b"abcd"), SIZE)
    with pytest.raises(OverflowError):
        cu.cuMemsetD8(numbers, 256, SIZE)
    with pytest.raises(TypeError, match="CUevent"):
        cu.cuEventDestroy(stream)
    assert read(numbers) == NUMBERS
