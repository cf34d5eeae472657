"""A launch's arguments, against a stand-in that answers and refuses as the driver does."""

import ctypes
import itertools
import struct
from ctypes import c_double, c_float, c_int, c_int64, c_short, c_size_t, c_void_p

import ml_dtypes
import numpy
import pytest
from cuda.bindings import driver as their_driver

from tests.helpers.standin import at

pytestmark = pytest.mark.filterwarnings("error")

FUNCTION, KERNEL, INVALID_VALUE, INVALID_HANDLE = 0xF00, 0xE00, 1, 400
NAME = ctypes.create_string_buffer(b"scale")
RIGHT = [None, c_float(2), c_int64(3)]
HOST_STUB = ctypes.CFUNCTYPE(None)(0xABC0)


class Device:
    """One kernel, whose parameters have `sizes`."""

    def __init__(self, library):
        self.sizes, self.ran, self.failures, self._library = [8, 4, 8], [], 0, library
        for prefix, handles in [
            ("cuFunc", [FUNCTION]),
            ("cuKernel", [KERNEL]),
            ("cudaFunc", [KERNEL, 0xABC0]),
        ]:
            library.on[f"{prefix}GetParamInfo"] = self._describing(handles)
            library.on[f"{prefix}GetName"] = self._name
        for symbol, position in [
            ("cuLaunchKernel", 9),
            ("cuLaunchKernelEx", 2),
            ("cuLaunchCooperativeKernel", 9),
            ("cudaLaunchKernel", 3),
            ("cudaLaunchKernelExC", 2),
        ]:
            library.on[symbol] = lambda *values, n=position: self._launch(values[n])
        for symbol, position, offset in [
            ("cuGraphAddKernelNode_v2", 4, 40),
            ("cuGraphAddNode_v2", 5, 56),
            ("cuLaunchCooperativeKernelMultiDevice", 0, 48),
            ("cudaGraphAddKernelNode", 4, 40),
        ]:
            library.on[symbol] = lambda *values, n=position, offset=offset: self._launch(
                at(values[n] + offset, c_void_p).value
            )

    def _describing(self, handles):
        def describe(handle, index, offset, size):
            if handle not in handles or index >= len(self.sizes):
                self.failures += 1
                return INVALID_VALUE if handle in handles else INVALID_HANDLE
            at(size, c_size_t).value = self.sizes[index]
            return 0

        return describe

    def _name(self, name, handle):
        at(name, c_void_p).value = ctypes.addressof(NAME)

    def _launch(self, pointers):
        found = (at(pointers + 8 * n, c_void_p).value for n in range(len(self.sizes)) if pointers)
        cells = list(itertools.takewhile(bool, found))
        if len(cells) < len(self.sizes):
            return INVALID_VALUE
        self.ran.append(list(map(ctypes.string_at, cells, self.sizes)))
        return 0

    @property
    def questions(self):
        return sum(call.symbol.endswith("GetParamInfo") for call in self._library.calls)


@pytest.fixture
def device(library):
    return Device(library)


def driver_launch(cu, kernel, arguments):
    cu.cuLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, None, arguments, None)


def generic_node(cu, arguments):
    params = cu.CUgraphNodeParams(type=cu.CU_GRAPH_NODE_TYPE_KERNEL)
    params.kernel.kern, params.kernel.kernelParams = cu.CUkernel(KERNEL), arguments
    cu.cuGraphAddNode(1, None, None, 0, params)


FORMS = {
    "function": lambda cu, rt, a: driver_launch(cu, cu.CUfunction(FUNCTION), a),
    "kernel": lambda cu, rt, a: driver_launch(cu, cu.CUkernel(KERNEL), a),
    "theirs": lambda cu, rt, a: driver_launch(cu, their_driver.CUfunction(FUNCTION), a),
    "ex": lambda cu, rt, a: cu.cuLaunchKernelEx({}, cu.CUfunction(FUNCTION), a, None),
    "cooperative": lambda cu, rt, a: cu.cuLaunchCooperativeKernel(
        cu.CUfunction(FUNCTION), 1, 1, 1, 1, 1, 1, 0, None, a
    ),
    "multi-device": lambda cu, rt, a: cu.cuLaunchCooperativeKernelMultiDevice(
        [cu.CUDA_LAUNCH_PARAMS(function=cu.CUkernel(KERNEL), kernelParams=a)], 1, 0
    ),
    "node": lambda cu, rt, a: cu.cuGraphAddKernelNode(
        1, None, 0, {"func": cu.CUfunction(FUNCTION), "kernelParams": a}
    ),
    "generic node": lambda cu, rt, a: generic_node(cu, a),
    "runtime": lambda cu, rt, a: rt.cudaLaunchKernel(rt.cudaKernel_t(KERNEL), 1, 1, a, 0, None),
    "runtime function": lambda cu, rt, a: rt.cudaLaunchKernelExC({}, cu.CUfunction(FUNCTION), a),
    "runtime symbol": lambda cu, rt, a: rt.cudaLaunchKernel(HOST_STUB, 1, 1, a, 0, None),
    "runtime node": lambda cu, rt, a: rt.cudaGraphAddKernelNode(
        1, None, 0, rt.cudaKernelNodeParams(func=rt.cudaKernel_t(KERNEL), kernelParams=a)
    ),
}


@pytest.fixture(params=FORMS.values(), ids=FORMS)
def launch(request, cu, rt):
    return lambda arguments: request.param(cu, rt, arguments)


def test_a_right_launch_makes_no_failing_call(device, launch):
    launch(RIGHT)
    assert device.ran == [[bytes(8), struct.pack("f", 2), struct.pack("q", 3)]]
    assert (device.questions, device.failures) == (3, 0)


def test_what_would_give_the_kernel_wrong_bytes_is_refused(device, launch):
    for arguments, words in [
        ([None, c_double(), c_int64()], "argument 1 of kernel scale is a float of 8 bytes.* has 4"),
        ([None, c_float(), c_int()], "argument 2 of kernel scale has 4 bytes.* has 8"),
        (RIGHT[:2], "kernel scale takes 3 arguments, and was given 2: argument 2 has 0 .* has 8"),
        ([], "kernel scale takes 3 arguments, and was given 0"),
    ]:
        with pytest.raises(TypeError, match=words):
            launch(arguments)
    assert device.ran == []


def test_what_works_today_only_warns_and_at_the_callers_line(device, launch):
    with pytest.warns(UserWarning, match="scale takes 3 arguments, and was given 4") as caught:
        launch([*RIGHT, c_int()])
    with pytest.warns(UserWarning, match="argument 1 of kernel scale has 8 bytes.* has 4"):
        launch([None, numpy.int64(1), c_int64()])
    assert (len(device.ran), caught[0].filename) == (2, __file__)


@pytest.mark.parametrize(
    "value",
    [numpy.float64(1), numpy.array(1.0), numpy.complex64(1), ml_dtypes.bfloat16(1), c_short()],
)
def test_a_number_of_any_library_is_measured(device, cu, value):
    with pytest.raises(TypeError, match="argument 1 of kernel scale"):
        driver_launch(cu, cu.CUfunction(FUNCTION), [None, value, None])


def test_a_narrow_float_type_of_another_package_is_a_float(device, cu):
    device.sizes = [1]
    with pytest.raises(TypeError, match="is a float of 2 bytes"):
        driver_launch(cu, cu.CUfunction(FUNCTION), [ml_dtypes.bfloat16(1)])


@pytest.mark.parametrize("theirs", [False, True])
def test_the_sizes_are_asked_for_once(device, cu, package, theirs):
    function = (their_driver if theirs else cu).CUfunction(FUNCTION)
    for arguments in (RIGHT, list(RIGHT), package.KernelArguments(RIGHT)):
        driver_launch(cu, function, arguments)
    assert (len(device.ran), device.questions) == (3, 3)


def test_another_kernel_at_the_same_address_is_judged_afresh(device, cu):
    old = cu.CUfunction(FUNCTION)
    driver_launch(cu, old, RIGHT)
    device.sizes = [8, 8, 8]
    driver_launch(cu, old, [None, c_double(), None])
    with pytest.raises(TypeError, match="argument 1"):
        driver_launch(cu, cu.CUfunction(FUNCTION), RIGHT)


def test_a_bare_handle_is_launched_unchecked(device, cu, rt):
    wrong = [None, c_double(), c_int64()]
    driver_launch(cu, FUNCTION, wrong)
    rt.cudaLaunchKernel(KERNEL, 1, 1, wrong, 0, None)
    cu.cuGraphAddKernelNode(1, None, 0, {"func": KERNEL, "kernelParams": wrong})
    assert (len(device.ran), device.questions) == (3, 0)


def test_a_driver_that_cannot_tell_launches_unchecked(device, library, cu):
    library.on["cuFuncGetParamInfo"] = lambda *_: cu.CUDA_ERROR_NOT_SUPPORTED
    driver_launch(cu, cu.CUfunction(FUNCTION), [None, c_double(), c_int64(), None])
    assert len(device.ran) == 1


def test_a_driver_without_the_query_launches_unchecked(build):
    old = build("11.8")
    old.library.reset()
    driver_launch(old.package.driver, old.package.driver.CUfunction(FUNCTION), RIGHT)
    assert [call.symbol for call in old.library.calls] == ["cuLaunchKernel"]


def test_no_arguments_at_all_are_too_few_unless_extra_has_them(device, package, cu):
    function = cu.CUfunction(FUNCTION)
    with pytest.raises(TypeError, match="was given 0"):
        driver_launch(cu, function, None)
    with pytest.raises(package.CudaError):
        cu.cuLaunchKernel(function, 1, 1, 1, 1, 1, 1, 0, None, None, [1, bytearray(8)])


def test_a_launch_that_fails_for_another_reason_keeps_its_error(device, library, package, cu):
    library.on["cuLaunchKernel"] = lambda *_: cu.CUDA_ERROR_LAUNCH_OUT_OF_RESOURCES
    with pytest.raises(package.CudaError, match="OUT_OF_RESOURCES"):
        driver_launch(cu, cu.CUfunction(FUNCTION), RIGHT)


def test_an_enumerator_in_the_pair_needs_no_type(device, cu):
    device.sizes, theirs = [4, 4], their_driver.CUresult.CUDA_ERROR_OUT_OF_MEMORY
    driver_launch(cu, cu.CUfunction(FUNCTION), ((theirs, cu.CUresult(3)), (None, None)))
    assert device.ran == [[struct.pack("i", 2), struct.pack("i", 3)]]


def test_cuda_pythons_pair_of_values_and_types_is_taken_and_checked(device, cu):
    function, pointer = cu.CUfunction(FUNCTION), their_driver.CUdeviceptr(1 << 40)
    driver_launch(cu, function, ((1 << 40, 2, -3), (c_void_p, c_float, c_int64)))
    driver_launch(cu, function, ((pointer, c_float(2), -3), (None, None, c_int64)))
    driver_launch(cu, function, ((pointer, 2.0, c_int64(-3)), (c_void_p, c_float, c_int64)))
    assert [b"".join(each) for each in device.ran] == 3 * [struct.pack("=Qfq", 1 << 40, 2, -3)]
    for error, words, pair in [
        (TypeError, "is a float of 8", ((0, 2, 3), (c_void_p, c_double, c_int64))),
        (OverflowError, "argument 2", ((0, 2, 1 << 63), (c_void_p, c_float, c_int64))),
        (ValueError, "2 values, and 1 types", ((0, 2), (c_void_p,))),
        (TypeError, "type of kernel argument 0", ((0,), (str,))),
    ]:
        with pytest.raises(error, match=words):
            driver_launch(cu, function, pair)


def test_arguments_that_could_not_be_checked_are_checked_when_tried_again(library, package, cu):
    kernel, narrow = cu.CUfunction(FUNCTION), [None, c_float(2), c_int(3)]
    no_context = cu.CUDA_ERROR_INVALID_CONTEXT
    library.on["cuFuncGetParamInfo"] = library.on["cuLaunchKernel"] = lambda *_: no_context
    with pytest.raises(package.CudaError):
        driver_launch(cu, kernel, narrow)
    Device(library)
    with pytest.raises(TypeError, match="argument 2 of kernel scale has 4 bytes"):
        driver_launch(cu, kernel, narrow)
