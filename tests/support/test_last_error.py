"""The runtime's pending error, which other users of the same runtime would take for theirs."""

import threading
from concurrent.futures import ThreadPoolExecutor
from ctypes import c_int

import pytest

NO_MEMORY, INVALID_VALUE = 2, 1


class Runtime(threading.local):
    pending = 0

    def fail(self, status):
        self.pending = status
        return status

    def take(self):
        status, self.pending = self.pending, 0
        return status


@pytest.fixture
def runtime(library, package, rt):
    rt.cudaGetLastError()
    runtime = Runtime()
    library.on.update(
        cudaMalloc=lambda *_: runtime.fail(NO_MEMORY),
        cudaFuncGetParamInfo=lambda *_: runtime.fail(INVALID_VALUE),
        cudaGetLastError=runtime.take,
        cudaPeekAtLastError=lambda: runtime.pending,
    )
    with pytest.raises(package.CudaError):
        rt.cudaMalloc(1 << 50)
    return runtime


def test_others_see_no_error_and_our_calls_still_do(runtime, rt):
    assert runtime.pending == rt.raw.cudaPeekAtLastError() == 0
    assert rt.cudaPeekAtLastError() is rt.cudaPeekAtLastError() is rt.cudaErrorMemoryAllocation
    assert rt.cudaGetLastError() is rt.cudaErrorMemoryAllocation
    assert rt.cudaGetLastError() is rt.cudaPeekAtLastError() is rt.cudaSuccess


def test_a_newer_error_wins_and_replaces_ours(runtime, rt):
    runtime.fail(INVALID_VALUE)
    assert rt.cudaPeekAtLastError() is rt.cudaGetLastError() is rt.cudaErrorInvalidValue
    assert rt.cudaGetLastError() is rt.cudaSuccess


def test_the_error_is_kept_for_its_own_thread(runtime, rt):
    with ThreadPoolExecutor() as pool:
        assert pool.submit(rt.cudaGetLastError).result() is rt.cudaSuccess
    assert rt.cudaGetLastError() is rt.cudaErrorMemoryAllocation


def test_an_error_that_is_not_the_calls_own_is_left(runtime, library, package, rt):
    library.on["cudaFree"] = lambda _: NO_MEMORY
    runtime.fail(INVALID_VALUE)
    with pytest.raises(package.CudaError):
        rt.cudaFree(8)
    assert runtime.pending == INVALID_VALUE


def test_a_raw_call_leaves_its_error(runtime, rt):
    rt.raw.cudaMalloc(bytearray(8), 1 << 50)
    assert runtime.pending == NO_MEMORY


def test_counting_a_kernels_parameters_leaves_no_error(runtime, rt):
    with pytest.warns(UserWarning, match="takes 0 arguments"):
        rt.cudaLaunchKernel(rt.cudaKernel_t(8), 1, 1, [c_int()], 0, None)
    assert runtime.pending == 0
    assert rt.cudaGetLastError() is rt.cudaErrorMemoryAllocation
