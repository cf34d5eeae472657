"""Python callables that the driver and the runtime call."""

import gc
import queue
import threading
import weakref

import cuda_ctypes
import pytest
from cuda_ctypes import driver as cu
from cuda_ctypes import runtime as rt

from tests.gpu.helpers import PATIENCE, fails_with


def test_a_stream_callback_gets_typed_arguments_on_another_thread(stream):
    seen = []

    def record(*arguments):
        seen.append((*arguments, threading.current_thread() is threading.main_thread()))

    cu.cuStreamAddCallback(stream, record, 1 << 40, 0)
    rt.cudaStreamAddCallback(stream, record, None, 0)
    cu.cuStreamSynchronize(stream)
    assert seen == [(stream, 0, 1 << 40, False), (stream, 0, 0, False)]
    assert [status.name for _, status, _, _ in seen] == ["CUDA_SUCCESS", "cudaSuccess"]


def test_an_exception_is_reported_and_the_stream_goes_on(stream, capfd):
    seen = []
    cu.cuLaunchHostFunc(stream, lambda _: 1 / 0, None)
    cu.cuLaunchHostFunc(stream, seen.append, 5)
    cu.cuStreamSynchronize(stream)
    assert seen == [5]
    assert "ZeroDivisionError" in capfd.readouterr().err


def test_a_callable_lives_until_it_is_released(stream):
    def callback(_):
        pass

    alive = weakref.ref(callback)
    cu.CUDA_HOST_NODE_PARAMS(fn=callback)  # a graph may run it at any time
    cu.cuLaunchHostFunc(stream, callback, None)
    cu.cuStreamSynchronize(stream)
    del callback
    gc.collect()
    assert cuda_ctypes.release_callback(alive())
    # The driver's thread may hold the last callback that it ran, so give it another.
    cu.cuLaunchHostFunc(stream, bool, None)
    cu.cuStreamSynchronize(stream)
    gc.collect()
    assert alive() is None


def test_a_callbacks_result_reaches_the_driver(add):
    # More shared memory than any device has rules out blocks of over 128 threads.
    def shared_memory(block_size):
        return 0 if block_size <= 128 else 1 << 20

    assert cu.cuOccupancyMaxPotentialBlockSize(add, None, 0, 0)[1] > 128
    assert cu.cuOccupancyMaxPotentialBlockSize(add, shared_memory, 0, 0)[1] == 128
    assert cu.cuOccupancyMaxPotentialBlockSizeWithFlags(add, shared_memory, 0, 0, 0)[1] == 128


def log_an_error():
    with fails_with(cu.CUDA_ERROR_INVALID_VALUE):
        cu.cuMemAlloc(0)


@pytest.mark.parametrize(("api", "prefix"), [(cu, "cu"), (rt, "cuda")], ids=["driver", "runtime"])
class TestEitherApi:
    def test_a_log_callback_gets_text(self, api, prefix):
        logged = queue.SimpleQueue()
        handle = getattr(api, f"{prefix}LogsRegisterCallback")(lambda *call: logged.put(call), 7)
        try:
            log_an_error()
            data, level, message, length = logged.get(timeout=PATIENCE)
        finally:
            getattr(api, f"{prefix}LogsUnregisterCallback")(handle)
        assert (data, length) == (7, len(message))
        assert "error" in level.name.lower()
        assert isinstance(message, str)

    def test_the_log_is_read_from_a_position(self, api, prefix, tmp_path):
        start = getattr(api, f"{prefix}LogsCurrent")(0)
        log_an_error()
        end, text, size = getattr(api, f"{prefix}LogsDumpToMemory")(start, 4096, 0)
        assert "cuMemAlloc" in text
        assert size == len(text)
        assert getattr(api, f"{prefix}LogsDumpToFile")(start, tmp_path / "log", 0) == end != start
        assert "cuMemAlloc" in (tmp_path / "log").read_text()
        assert getattr(api, f"{prefix}LogsDumpToMemory")(None, 25600, 0)[1].endswith(text)

    def test_a_notification_callback_is_given_a_handle(self, api, prefix):
        handle = getattr(api, f"{prefix}DeviceRegisterAsyncNotification")(0, print, None)
        assert handle
        getattr(api, f"{prefix}DeviceUnregisterAsyncNotification")(0, handle)
