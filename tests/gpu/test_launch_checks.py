"""A launch's arguments are checked against the kernel that the driver loaded."""

import ctypes
from ctypes import c_double, c_float, c_int, c_int64, c_void_p

import numpy as np
import pytest
from cuda_ctypes import driver as cu
from cuda_ctypes import runtime as rt

from tests.gpu.helpers import COUNT, NUMBERS, checked, cuda_python, launch, plus, read

pytestmark = pytest.mark.filterwarnings("error::UserWarning")
BLOCK = 1, 1, 1, COUNT, 1, 1


def as_node(add_node):
    graph = cu.cuGraphCreate(0)
    add_node(graph)
    cu.cuGraphLaunch(cu.cuGraphInstantiate(graph, 0), None)


def generic_node(kernel, arguments):
    params = cu.CUgraphNodeParams(type=cu.CU_GRAPH_NODE_TYPE_KERNEL)
    params.kernel = cu.CUDA_KERNEL_NODE_PARAMS_v3(None, *BLOCK, 0, arguments, kern=kernel)
    as_node(lambda graph: cu.cuGraphAddNode(graph, None, None, 0, params))


def updated_node(function, arguments, *, in_executable):
    graph, nothing = cu.cuGraphCreate(0), [None, c_int()]
    first = cu.CUDA_KERNEL_NODE_PARAMS(function, *BLOCK, 0, nothing)
    node = cu.cuGraphAddKernelNode(graph, None, 0, first)
    params = cu.cuGraphKernelNodeGetParams(node)
    params.kernelParams = arguments
    if not in_executable:
        cu.cuGraphKernelNodeSetParams(node, params)
    executable = cu.cuGraphInstantiate(graph, 0)
    if in_executable:
        cu.cuGraphExecKernelNodeSetParams(executable, node, params)
    cu.cuGraphLaunch(executable, None)


FORMS = {
    "function": lambda f, k, a: cu.cuLaunchKernel(f, *BLOCK, 0, None, a, None),
    "kernel": lambda f, k, a: cu.cuLaunchKernel(k, *BLOCK, 0, None, a, None),
    "theirs": lambda f, k, a: cu.cuLaunchKernel(
        cuda_python("driver").CUkernel(int(k)), *BLOCK, 0, None, a, None
    ),
    "ex": lambda f, k, a: cu.cuLaunchKernelEx(cu.CUlaunchConfig(*BLOCK), f, a, None),
    "cooperative": lambda f, k, a: cu.cuLaunchCooperativeKernel(f, *BLOCK, 0, None, a),
    "runtime": lambda f, k, a: rt.cudaLaunchKernel(k, 1, COUNT, a, 0, None),
    "runtime_ex": lambda f, k, a: rt.cudaLaunchKernelExC({"gridDim": 1, "blockDim": COUNT}, k, a),
    "node": lambda f, k, a: as_node(
        lambda graph: cu.cuGraphAddKernelNode(graph, None, 0, (f, *BLOCK, 0, a))
    ),
    "generic_node": lambda f, k, a: generic_node(k, a),
    "set_node": lambda f, k, a: updated_node(f, a, in_executable=False),
    "exec_node": lambda f, k, a: updated_node(f, a, in_executable=True),
    "runtime_node": lambda f, k, a: as_node(
        lambda graph: rt.cudaGraphAddKernelNode(graph, None, 0, (k, 1, COUNT, 0, a))
    ),
}


@pytest.fixture(params=FORMS.values(), ids=FORMS)
def run(request, add, add_kernel):
    return lambda *arguments: request.param(add, add_kernel, arguments)


def test_a_wrong_width_is_refused(run, numbers):
    with pytest.raises(TypeError, match=r"argument 0 of kernel add has 4 bytes.* has 8"):
        run(c_int(), c_int(1))
    with pytest.raises(TypeError, match=r"argument 1 of kernel add is a float of 8 bytes.* has 4"):
        run(numbers, c_double(1))
    run(numbers, np.int32(1))
    assert read(numbers) == plus(1)


def test_a_surplus_or_wider_argument_warns_and_runs(run, numbers):
    rt.cudaGetLastError()
    with pytest.warns(UserWarning, match="add takes 2 arguments, and was given 3"):
        run(numbers, c_int(1), c_float())
    with pytest.warns(UserWarning, match="argument 1 of kernel add has 8 bytes"):
        run(numbers, c_int64(2))
    assert read(numbers) == plus(3)
    assert rt.cudaGetLastError() is rt.cudaSuccess


def test_too_few_arguments_are_refused(run, numbers):
    for arguments in ([numbers], []):
        with pytest.raises(TypeError, match=f"takes 2 arguments, and was given {len(arguments)}"):
            run(*arguments)
    assert read(numbers) == NUMBERS


def test_cuda_pythons_pair_gives_what_it_gives_there(add, numbers):
    theirs = cuda_python("driver")
    pointer = theirs.CUdeviceptr(int(numbers))
    for pair in [((int(numbers), 1), (c_void_p, c_int)), ((pointer, 10), (None, c_int))]:
        checked(theirs.cuLaunchKernel(int(add), *BLOCK, 0, 0, pair, 0))
        cu.cuLaunchKernel(add, *BLOCK, 0, None, pair, None)
    assert read(numbers) == plus(22)


def test_a_kernel_cast_to_a_function_or_a_number_still_runs(add_kernel, numbers):
    for handle in (int(add_kernel), cu.CUfunction(add_kernel)):
        launch(handle, numbers, c_int(1))
    assert read(numbers) == plus(2)


def test_a_compiled_programs_kernel_is_checked_through_its_host_function(program, numbers):
    scale = ctypes.CFUNCTYPE(None)(ctypes.CFUNCTYPE(c_void_p)(("scale_address", program))())
    rt.cudaLaunchKernel(scale, 1, COUNT, [numbers], 0, None)
    with pytest.raises(TypeError, match=r"argument 0 of kernel \w*scale\w* has 4 bytes"):
        rt.cudaLaunchKernel(scale, 1, COUNT, [c_int()], 0, None)


def test_checking_leaves_a_capture_valid(add, numbers, stream):
    cu.cuStreamBeginCapture(stream, cu.CU_STREAM_CAPTURE_MODE_GLOBAL)
    with pytest.warns(UserWarning, match="was given 3"):
        launch(add, numbers, c_int(1), None, stream=stream)
    cu.cuGraphLaunch(cu.cuGraphInstantiate(cu.cuStreamEndCapture(stream), 0), stream)
    assert read(numbers) == plus(1)
