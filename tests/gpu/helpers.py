"""What the scenarios share."""

import contextlib
import ctypes
import os
import shutil
import threading
from pathlib import Path

import cuda_ctypes
import numpy as np
import pytest
from cuda_ctypes import driver as cu
from cuda_ctypes import runtime as rt

COUNT = 64
SIZE = 4 * COUNT
NUMBERS = list(range(COUNT))
PATIENCE = 30  # seconds to wait for another thread

SCRIPTS = Path(__file__).parent / "scripts"
EXAMPLES = Path(__file__).parents[2] / "examples"
# The kernel `add` again, in PTX so old that any driver compiles it.
ADD_PTX = Path(__file__).parent / "kernels" / "add.ptx"
KERNELS = {"add", "widths", "reverse", "sum_table", "sample", "paint", "cluster_size", "load_tile"}


class EitherApi:
    """The driver's or the runtime's functions, less their prefix."""

    def __init__(self, name):
        self._is_driver = name == "driver"

    def __getattr__(self, name):
        return getattr(cu, f"cu{name}") if self._is_driver else getattr(rt, f"cuda{name}")

    def pick(self, drivers, runtimes):
        return drivers if self._is_driver else runtimes


def find_tool(name):
    toolkit = Path(os.environ.get("CUDA_HOME", "/usr/local/cuda"))
    tool = shutil.which(name) or shutil.which(toolkit / "bin" / name)
    return tool or pytest.skip(f"{name} is neither on the PATH nor under CUDA_HOME")


def architecture():
    major = cu.cuDeviceGetAttribute(cu.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, 0)
    return 10 * major + cu.cuDeviceGetAttribute(cu.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, 0)


def runtime_is_newest():
    """Bindings for a range of releases may have loaded a runtime of an older major version."""
    return rt.cudaRuntimeGetVersion() // 1000 == int(rt.RELEASE.split(".")[0])


def plus(amount):
    """`NUMBERS` after the kernel `add`."""
    return [number + amount for number in NUMBERS]


def read(pointer, count=COUNT, dtype=np.int32):
    """The values at a device address, once all work is done."""
    values = np.empty(count, dtype)
    cu.cuCtxSynchronize()
    cu.cuMemcpyDtoH(values, pointer, values.nbytes)
    return values.tolist()


def host_view(address, count=COUNT):
    """The ints at a host address."""
    return np.ctypeslib.as_array((ctypes.c_int32 * count).from_address(address))


def launch(function, *arguments, stream=None, block=(COUNT, 1, 1)):
    """Run one block."""
    cu.cuLaunchKernel(function, 1, 1, 1, *block, 0, stream, arguments, None)


@contextlib.contextmanager
def held(stream):
    """Keep a stream busy."""
    gate = threading.Event()
    cu.cuLaunchHostFunc(stream, lambda _: gate.wait(PATIENCE), None)
    try:
        yield
    finally:
        gate.set()


@contextlib.contextmanager
def fails_with(status):
    with pytest.raises(cuda_ctypes.CudaError) as caught:
        yield caught
    assert caught.value.status is status


def cuda_python(api):
    return pytest.importorskip(f"cuda.bindings.{api}")


def checked(result):
    """The output of a cuda-python call that must succeed."""
    status, *outputs = result
    assert int(status) == 0
    return outputs[0] if len(outputs) == 1 else tuple(outputs)


def plain(value):
    """A value of either bindings, as numbers and lists."""
    if isinstance(value, list | tuple | cuda_ctypes.Array):
        return [plain(item) for item in value]
    return int(value)


def our_outcome(function, *arguments):
    """A call's status and output, to compare with `their_outcome`."""
    try:
        return 0, plain(function(*arguments))
    except cuda_ctypes.CudaError as error:
        return int(error.status), None


def their_outcome(function, *arguments):
    status, value = function(*arguments)
    return int(status), None if int(status) else plain(value)
