"""The runtime's calls that take the host address of a kernel or a variable that nvcc compiled."""

import ctypes

import numpy as np
import pytest
from cuda_ctypes import driver as cu
from cuda_ctypes import library_path
from cuda_ctypes import runtime as rt

from tests.gpu.helpers import COUNT, read

ON_DEVICE = rt.cudaMemcpyDeviceToDevice


@pytest.fixture(scope="module")
def address_of(program):
    return lambda name: ctypes.CFUNCTYPE(ctypes.c_void_p)((f"{name}_address", program))()


def test_a_kernel_uses_what_was_copied_to_a_symbol(address_of, numbers, stream):
    scale, factors = address_of("scale"), address_of("factors")
    values, found = np.array([2, 3, 4, 5], np.int32), np.zeros(4, np.int32)
    rt.cudaMemcpyToSymbol(factors, values, 8)
    rt.cudaMemcpyToSymbolAsync(factors, values[2:], 8, 8, rt.cudaMemcpyHostToDevice, stream)
    rt.cudaLaunchKernel(scale, (1,), (COUNT,), [numbers], 0, stream)
    rt.cudaMemcpyFromSymbolAsync(found[2:], factors, 8, 8, rt.cudaMemcpyDeviceToHost, stream)
    rt.cudaMemcpyFromSymbol(found, factors, 8)
    assert read(numbers, 5) == [0, 3, 8, 15, 8]
    assert read(rt.cudaGetSymbolAddress(factors), 4) == found.tolist() == values.tolist()
    assert rt.cudaGetSymbolSize(factors) == 16


def test_a_host_address_leads_to_the_drivers_handles(address_of):
    scale = address_of("scale")
    assert rt.cudaFuncGetName(scale) == "_Z5scalePi"
    driver, runtime = (ctypes.CDLL(library_path(api)) for api in ("driver", "runtime"))
    kernel = ctypes.c_void_p()
    assert runtime.cudaGetKernel(ctypes.byref(kernel), ctypes.c_void_p(scale)) == 0
    assert int(rt.cudaGetKernel(scale)) == kernel.value
    if driver.cuKernelGetFunction(ctypes.byref(ctypes.c_void_p()), kernel):
        pytest.xfail("with no bindings between them, the driver rejects this runtime's kernel too")
    assert cu.cuKernelGetFunction(rt.cudaGetKernel(scale)) == rt.cudaGetFuncBySymbol(scale)


def test_a_graph_copies_to_and_from_a_symbol(address_of, numbers, zeros):
    def put(index):
        return factors, numbers + 4 * index, 4, 4, ON_DEVICE

    def get(index):
        return zeros + 4 * index, factors, 4, 4, ON_DEVICE

    factors, graph = address_of("factors"), rt.cudaGraphCreate(0)
    to_symbol = rt.cudaGraphAddMemcpyNodeToSymbol(graph, None, 0, *put(9))
    from_symbol = rt.cudaGraphAddMemcpyNodeFromSymbol(graph, [to_symbol], 1, *get(2))
    rt.cudaGraphMemcpyNodeSetParamsToSymbol(to_symbol, *put(10))
    rt.cudaGraphMemcpyNodeSetParamsFromSymbol(from_symbol, *get(0))
    executable = rt.cudaGraphInstantiate(graph)
    rt.cudaGraphLaunch(executable, None)
    rt.cudaGraphExecMemcpyNodeSetParamsToSymbol(executable, to_symbol, *put(20))
    rt.cudaGraphExecMemcpyNodeSetParamsFromSymbol(executable, from_symbol, *get(1))
    rt.cudaGraphLaunch(executable, None)
    assert read(zeros, 3) == [10, 20, 0]
    rt.cudaGraphExecDestroy(executable)
    rt.cudaGraphDestroy(graph)


def test_a_kernel_node_gives_back_its_host_address(address_of, numbers):
    scale, graph = address_of("scale"), rt.cudaGraphCreate(0)
    parameters = rt.cudaKernelNodeParams(scale, rt.dim3(), rt.dim3(COUNT), kernelParams=[numbers])
    found = rt.cudaGraphKernelNodeGetParams(rt.cudaGraphAddKernelNode(graph, None, 0, parameters))
    assert (found.func, found.blockDim) == (scale, rt.dim3(COUNT, 1, 1))
    rt.cudaGraphDestroy(graph)
