"""What needs a process of its own: sharing with another, a fatal fault, and exiting."""

import os
import pickle

import pytest
from cuda_ctypes import driver as cu
from cuda_ctypes import runtime as rt

from tests.gpu.helpers import ADD_PTX, COUNT, SCRIPTS, SIZE, read


@pytest.mark.parametrize("api", ["driver", "runtime"])
def test_another_process_opens_handles_passed_by_value(api, run_python, zeros):
    event = cu.cuEventCreate(cu.CU_EVENT_INTERPROCESS | cu.CU_EVENT_DISABLE_TIMING)
    if api == "driver":
        handles = cu.cuIpcGetMemHandle(zeros), cu.cuIpcGetEventHandle(event)
    else:
        handles = rt.cudaIpcGetMemHandle(zeros), rt.cudaIpcGetEventHandle(event)
    run_python(SCRIPTS / "fill_shared.py", api, pickle.dumps(handles).hex())
    assert read(zeros, 2) == [0x07070707, 0]
    cu.cuEventDestroy(event)


@pytest.mark.parametrize("api", ["driver", "runtime"])
def test_another_process_imports_a_pool(api, run_python, stream):
    kind = cu.CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR
    device = cu.CUmemLocation(cu.CU_MEM_LOCATION_TYPE_DEVICE, 0)
    pool = cu.cuMemPoolCreate(cu.CUmemPoolProps(cu.CU_MEM_ALLOCATION_TYPE_PINNED, kind, device))
    pointer = cu.cuMemAllocFromPoolAsync(SIZE, pool, stream)
    cu.cuMemsetD32Async(pointer, 0, COUNT, stream)
    cu.cuStreamSynchronize(stream)
    if api == "driver":
        descriptor = cu.cuMemPoolExportToShareableHandle(pool, kind, 0)
        shared = descriptor, cu.cuMemPoolExportPointer(pointer)
    else:
        descriptor = rt.cudaMemPoolExportToShareableHandle(pool, int(kind), 0)
        shared = descriptor, rt.cudaMemPoolExportPointer(pointer)
    script = SCRIPTS / "fill_shared.py"
    run_python(script, f"{api}_pool", pickle.dumps(shared).hex(), pass_fds=[descriptor])
    os.close(descriptor)
    assert read(pointer, 2) == [0x07070707, 0]
    cu.cuMemFreeAsync(pointer, stream)
    cu.cuMemPoolDestroy(pool)


def test_a_kernels_fault_is_raised_by_every_later_call(run_python):
    assert run_python(SCRIPTS / "fault.py").splitlines() == [
        "cuCtxSynchronize CUDA_ERROR_LAUNCH_FAILED",
        "cudaMalloc cudaErrorLaunchFailure",
    ]


def test_a_process_exits_cleanly_while_subscribed(run_python):
    assert run_python(SCRIPTS / "exit_subscribed.py", ADD_PTX).split() == ["add"]


@pytest.mark.parametrize(("setting", "expected"), [("0", "legacy"), ("1", "per-thread")])
def test_the_environment_chooses_the_default_stream(run_python, setting, expected):
    variables = {"CUDA_CTYPES_PER_THREAD_DEFAULT_STREAM": setting}
    assert run_python(SCRIPTS / "default_stream.py", variables=variables).split() == [expected]
