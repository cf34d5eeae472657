"""Deprecated calls whose parameters have roles that no newer call has."""

from ctypes import c_int, c_uint64

from cuda_ctypes import driver as cu

from tests.gpu.helpers import COUNT, plus, read


def test_a_border_colour_is_four_floats():
    reference = cu.cuTexRefCreate()
    cu.cuTexRefSetBorderColor(reference, [0.25, 0.5, 0.75, 1])
    assert cu.cuTexRefGetBorderColor(reference) == [0.25, 0.5, 0.75, 1]
    cu.cuTexRefDestroy(reference)


def test_a_kernels_arguments_are_set_one_by_one(add, numbers):
    cu.cuParamSetv(add, 0, c_uint64(numbers), 8)
    cu.cuParamSeti(add, 8, 3)
    cu.cuParamSetSize(add, 12)
    cu.cuFuncSetBlockShape(add, COUNT // 2, 1, 1)
    cu.cuLaunchGrid(add, 2, 1)
    assert read(numbers) == plus(3)


def test_a_list_of_launches_keeps_their_arguments_alive(add, numbers, stream):
    launches = [cu.CUDA_LAUNCH_PARAMS(add, 1, 1, 1, COUNT, 1, 1, 0, stream, [numbers, c_int(4)])]
    cu.cuLaunchCooperativeKernelMultiDevice(launches, 1, 0)
    assert read(numbers) == plus(4)
