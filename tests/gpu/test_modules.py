"""Loading, compiling and linking code."""

import ctypes
import gc
from ctypes import c_int

import numpy as np
import pytest
from cuda_ctypes import driver as cu
from cuda_ctypes import runtime as rt

from tests.gpu.helpers import (
    ADD_PTX,
    KERNELS,
    architecture,
    fails_with,
    host_view,
    launch,
    plus,
    read,
)

BROKEN_PTX = ADD_PTX.read_text().replace("add.u32", "frobnicate.u32")
ERROR_LOG = [cu.CU_JIT_ERROR_LOG_BUFFER, cu.CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES]
INFO_LOG = [cu.CU_JIT_INFO_LOG_BUFFER, cu.CU_JIT_INFO_LOG_BUFFER_SIZE_BYTES]


def check_and_unload(module, numbers):
    launch(cu.cuModuleGetFunction(module, "add"), numbers, c_int(5))
    assert read(numbers) == plus(5)
    cu.cuModuleUnload(module)


@pytest.mark.parametrize("form", [str, str.encode], ids=["str", "bytes"])
def test_ptx_loads_and_its_kernel_runs(form, numbers):
    check_and_unload(cu.cuModuleLoadData(form(ADD_PTX.read_text())), numbers)


def test_a_cubin_loads_from_any_buffer(build, numbers):
    check_and_unload(cu.cuModuleLoadData(np.fromfile(build("kernels", "cubin"), np.uint8)), numbers)


def test_a_fat_binary_loads(build, numbers):
    check_and_unload(cu.cuModuleLoadFatBinary(build("kernels", "fatbin").read_bytes()), numbers)


def test_a_module_lists_its_functions(module):
    functions = cu.cuModuleEnumerateFunctions(cu.cuModuleGetFunctionCount(module), module)
    assert {cu.cuFuncGetName(function) for function in functions} == KERNELS
    assert {cu.cuFuncGetModule(function) for function in functions} == {module}
    cu.cuFuncLoad(functions[0])
    assert cu.cuFuncIsLoaded(functions[0]) is cu.CU_FUNCTION_LOADING_STATE_LOADED
    assert cu.cuModuleGetLoadingMode() in (cu.CU_MODULE_EAGER_LOADING, cu.CU_MODULE_LAZY_LOADING)


def test_a_kernel_sees_what_was_written_to_a_global(module, zeros):
    table, size = cu.cuModuleGetGlobal(module, "table")
    assert (read(table, 4), size) == ([10, 20, 30, 40], 16)
    cu.cuMemcpyHtoD(table + 4, c_int(2), 4)
    launch(cu.cuModuleGetFunction(module, "sum_table"), zeros, block=(1, 1, 1))
    assert read(zeros, 1) == [82]


def test_the_compiler_writes_its_errors_into_a_log_buffer():
    log = bytearray(1024)
    with fails_with(cu.CUDA_ERROR_INVALID_PTX):
        cu.cuModuleLoadDataEx(BROKEN_PTX, 2, ERROR_LOG, [log, len(log)])
    assert b"frobnicate" in log


def test_the_compiler_takes_numbers_flags_and_buffers_as_options(numbers):
    log = ctypes.create_string_buffer(4096)
    options = [*INFO_LOG, cu.CU_JIT_LOG_VERBOSE, cu.CU_JIT_CACHE_MODE, cu.CU_JIT_MAX_REGISTERS]
    values = [log, len(log), True, cu.CU_JIT_CACHE_OPTION_CG, 32]
    check_and_unload(cu.cuModuleLoadDataEx(ADD_PTX.read_text(), 5, options, values), numbers)
    assert b"registers" in log.value


def test_option_values_that_the_compiler_writes_back_can_be_read():
    log = ctypes.create_string_buffer(1024)
    values = (ctypes.c_void_p * 2)(ctypes.addressof(log), len(log))
    with fails_with(cu.CUDA_ERROR_INVALID_PTX):
        cu.cuModuleLoadDataEx(BROKEN_PTX, 2, ERROR_LOG, values)
    assert values[1] in (len(log.value), len(log.value) + 1)


def test_the_linker_writes_its_log_long_after_it_got_its_options(numbers):
    log, ptx = bytearray(4096), ADD_PTX.read_text()
    state = cu.cuLinkCreate(3, [*INFO_LOG, cu.CU_JIT_LOG_VERBOSE], [log, len(log), 1])
    gc.collect()
    cu.cuLinkAddData(state, cu.CU_JIT_INPUT_PTX, ptx, len(ptx) + 1, "add.ptx", 0, None, None)
    address, size = cu.cuLinkComplete(state)
    cubin = ctypes.string_at(address, size)
    cu.cuLinkDestroy(state)
    assert cubin.startswith(b"\x7fELF")
    assert b"'add'" in log
    check_and_unload(cu.cuModuleLoadData(cubin), numbers)


def test_the_linker_takes_a_file(numbers):
    state = cu.cuLinkCreate(0, None, None)
    cu.cuLinkAddFile(state, cu.CU_JIT_INPUT_PTX, ADD_PTX, 1, [cu.CU_JIT_MAX_REGISTERS], [32])
    check_and_unload(cu.cuModuleLoadData(cu.cuLinkComplete(state)[0]), numbers)
    cu.cuLinkDestroy(state)


def test_the_linker_logs_an_error():
    log = bytearray(1024)
    state = cu.cuLinkCreate(2, ERROR_LOG, [log, len(log)])
    with fails_with(cu.CUDA_ERROR_INVALID_PTX):
        cu.cuLinkAddData(
            state, cu.CU_JIT_INPUT_PTX, BROKEN_PTX, len(BROKEN_PTX) + 1, "broken", 0, None, None
        )
    cu.cuLinkDestroy(state)
    assert b"frobnicate" in log


def test_a_library_lists_its_kernels_and_variables(build, zeros):
    library = cu.cuLibraryLoadFromFile(build("kernels", "cubin"), None, None, 0, None, None, 0)
    kernels = cu.cuLibraryEnumerateKernels(cu.cuLibraryGetKernelCount(library), library)
    assert {cu.cuKernelGetName(kernel) for kernel in kernels} == KERNELS
    assert {cu.cuKernelGetLibrary(kernel) for kernel in kernels} == {library}
    table, size = cu.cuLibraryGetGlobal(library, "table")
    assert (read(table, 4), size) == ([10, 20, 30, 40], 16)
    function = cu.cuKernelGetFunction(cu.cuLibraryGetKernel(library, "sum_table"))
    assert cu.cuFuncGetModule(function) == cu.cuLibraryGetModule(library)
    launch(function, zeros, block=(1, 1, 1))
    total, size = cu.cuLibraryGetManaged(library, "total")
    assert (read(total, 1), size) == ([100], 4)
    cu.cuLibraryUnload(library)


def test_a_librarys_kernel_has_attributes_and_launches_as_a_function(numbers):
    ptx, preserved = ADD_PTX.read_bytes(), [cu.CU_LIBRARY_BINARY_IS_PRESERVED]
    library = cu.cuLibraryLoadData(ptx, [cu.CU_JIT_MAX_REGISTERS], [32], 1, preserved, [True], 1)
    kernel = cu.cuLibraryGetKernel(library, "add")
    shared = cu.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES
    cu.cuKernelSetAttribute(shared, 1024, kernel, 0)
    cu.cuKernelSetCacheConfig(kernel, cu.CU_FUNC_CACHE_PREFER_L1, 0)
    assert cu.cuKernelGetAttribute(shared, kernel, 0) == 1024
    assert cu.cuKernelGetParamInfo(kernel, 1) == (8, 4)
    assert cu.cuOccupancyMaxActiveBlocksPerMultiprocessor(kernel, 256, 0) > 0
    launch(kernel, numbers, c_int(2))
    assert read(numbers) == plus(2)
    cu.cuLibraryUnload(library)


def test_the_runtime_lists_a_librarys_kernels_and_variables(library, zeros):
    kernels = rt.cudaLibraryEnumerateKernels(rt.cudaLibraryGetKernelCount(library), library)
    assert {rt.cudaFuncGetName(kernel) for kernel in kernels} == KERNELS
    table, size = rt.cudaLibraryGetGlobal(library, "table")
    assert (read(table, 4), size) == ([10, 20, 30, 40], 16)
    rt.cudaLaunchKernel(rt.cudaLibraryGetKernel(library, "sum_table"), (1,), (1,), [zeros], 0, None)
    rt.cudaDeviceSynchronize()
    total, size = rt.cudaLibraryGetManaged(library, "total")
    assert (host_view(total, 1)[0], size) == (100, 4)


def test_the_runtime_compiles_ptx_with_options():
    library = rt.cudaLibraryLoadData(
        ADD_PTX.read_text(), [rt.cudaJitMaxRegisters], [32], 1, None, None, 0
    )
    attributes = rt.cudaFuncGetAttributes(rt.cudaLibraryGetKernel(library, "add"))
    assert (attributes.ptxVersion, attributes.binaryVersion) == (52, architecture())
    rt.cudaLibraryUnload(library)
