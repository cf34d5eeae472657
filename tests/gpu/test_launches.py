"""Kernel arguments, launch attributes and occupancy."""

import ctypes
from ctypes import c_int

import cuda_ctypes
import numpy as np
import pytest
from cuda_ctypes import driver as cu
from cuda_ctypes import runtime as rt

from tests.gpu.helpers import COUNT, NUMBERS, SIZE, launch, plus, read, runtime_is_newest

WIDE = -(1 << 40) - 1


def driver_config(blocks, *attributes):
    return cu.CUlaunchConfig(blocks, 1, 1, 1, 1, 1, attrs=attributes)


@pytest.mark.parametrize(
    "kinds",
    [
        (ctypes.c_int8, ctypes.c_int16, ctypes.c_int64, ctypes.c_float, ctypes.c_double),
        (np.int8, np.int16, np.int64, np.float32, np.float64),
    ],
    ids=["ctypes", "numpy"],
)
def test_arguments_of_every_width_arrive(module, zeros, kinds):
    scalars = [kind(value) for kind, value in zip(kinds, [-3, -300, WIDE, 1.5, 0.1], strict=True)]
    structs = rt.dim3(1, 2, 3), rt.float4(1, 2, 3, 4.25)
    launch(cu.cuModuleGetFunction(module, "widths"), zeros, *scalars, *structs, None)
    assert read(zeros, 8, np.float64) == [-3, -300, WIDE, 1.5, 0.1, 3, 4.25, 0]


def test_a_bare_number_is_refused_and_nothing_runs(add, numbers):
    with pytest.raises(TypeError, match="bare int"):
        launch(add, numbers, 1)
    assert read(numbers) == NUMBERS


def test_packed_arguments_serve_many_launches(add, numbers):
    amount = c_int(1)
    arguments = cuda_ctypes.KernelArguments([numbers, amount])
    for amount.value in (1, 10, 100):
        cu.cuLaunchKernel(add, 2, 1, 1, COUNT // 2, 1, 1, 0, None, arguments, None)
    assert read(numbers) == plus(111)


def test_arguments_pass_as_one_buffer_through_extra(add, numbers):
    assert [cu.cuFuncGetParamInfo(add, index) for index in (0, 1)] == [(0, 8), (8, 4)]
    packed = numbers.to_bytes(8, "little") + (7).to_bytes(4, "little")
    size = ctypes.c_size_t(len(packed))
    extra = [cu.CU_LAUNCH_PARAM_BUFFER_POINTER, packed, cu.CU_LAUNCH_PARAM_BUFFER_SIZE, size]
    cu.cuLaunchKernel(add, 1, 1, 1, COUNT, 1, 1, 0, None, None, [*extra, cu.CU_LAUNCH_PARAM_END])
    assert read(numbers) == plus(7)


def test_a_kernel_gets_the_shared_memory_that_it_opted_into(module, numbers):
    reverse = cu.cuModuleGetFunction(module, "reverse")
    most = cu.cuDeviceGetAttribute(cu.CU_DEVICE_ATTRIBUTE_MAX_SHARED_MEMORY_PER_BLOCK_OPTIN, 0)
    cu.cuFuncSetAttribute(reverse, cu.CU_FUNC_ATTRIBUTE_MAX_DYNAMIC_SHARED_SIZE_BYTES, most)
    cu.cuFuncSetCacheConfig(reverse, cu.CU_FUNC_CACHE_PREFER_SHARED)
    cu.cuLaunchKernel(reverse, 1, 1, 1, COUNT, 1, 1, most, None, [numbers], None)
    assert read(numbers) == NUMBERS[::-1]


def test_both_apis_launch_cooperatively(add, add_kernel, numbers, stream):
    cu.cuLaunchCooperativeKernel(add, 2, 1, 1, COUNT // 2, 1, 1, 0, stream, [numbers, c_int(1)])
    rt.cudaLaunchCooperativeKernel(add_kernel, (2,), (COUNT // 2,), [numbers, c_int(2)], 0, stream)
    assert read(numbers) == plus(3)


def test_launch_attributes_shape_a_cluster(hopper, module, zeros):
    function = cu.cuModuleGetFunction(module, "cluster_size")
    priority = cu.CUlaunchAttribute(id=cu.CU_LAUNCH_ATTRIBUTE_PRIORITY)
    cluster = cu.CUlaunchAttribute(id=cu.CU_LAUNCH_ATTRIBUTE_CLUSTER_DIMENSION)
    shape = cluster.value.clusterDim
    shape.x, shape.y, shape.z = 4, 1, 1
    config = driver_config(8, priority, cluster)
    assert config.numAttrs == 2
    cu.cuLaunchKernelEx(config, function, [zeros], None)
    assert read(zeros, 9) == [4] * 8 + [0]
    assert cu.cuOccupancyMaxActiveClusters(function, config) > 0
    assert cu.cuOccupancyMaxPotentialClusterSize(function, driver_config(8)) >= 4


def test_the_runtimes_launch_attributes_shape_a_cluster(hopper, library, zeros):
    kernel = rt.cudaLibraryGetKernel(library, "cluster_size")
    cluster = rt.cudaLaunchAttribute(id=rt.cudaLaunchAttributeClusterDimension)
    shape = cluster.val.clusterDim
    shape.x, shape.y, shape.z = 2, 1, 1
    config = rt.cudaLaunchConfig_t(gridDim=rt.dim3(8), blockDim=rt.dim3(), attrs=[cluster])
    rt.cudaLaunchKernelExC(config, kernel, [zeros])
    assert read(zeros, 9) == [2] * 8 + [0]
    assert rt.cudaOccupancyMaxActiveClusters(kernel, config) > 0
    config.attrs = []
    assert rt.cudaOccupancyMaxPotentialClusterSize(kernel, config) >= 2


def test_the_runtime_passes_dimensions_by_value(library, add_kernel, numbers, stream):
    rt.cudaLaunchKernel(add_kernel, rt.dim3(4), (COUNT // 4,), [numbers, c_int(1)], 0, stream)
    reverse = rt.cudaLibraryGetKernel(library, "reverse")
    if runtime_is_newest():  # before CUDA 13, this call takes no kernel's handle
        rt.cudaFuncSetCacheConfig(reverse, rt.cudaFuncCachePreferShared)
    rt.cudaLaunchKernel(reverse, (1, 1, 1), rt.dim3(x=COUNT), [numbers], SIZE, stream)
    assert read(numbers) == plus(1)[::-1]


def test_the_runtime_sets_a_kernels_attributes(add_kernel):
    rt.cudaKernelSetAttributeForDevice(
        add_kernel, rt.cudaFuncAttributePreferredSharedMemoryCarveout, 50, 0
    )
    rt.cudaFuncSetAttribute(add_kernel, rt.cudaFuncAttributeMaxDynamicSharedMemorySize, 2048)
    attributes = rt.cudaFuncGetAttributes(add_kernel)
    assert (attributes.preferredShmemCarveout, attributes.maxDynamicSharedSizeBytes) == (50, 2048)
    assert rt.cudaFuncGetParamInfo(add_kernel, 1) == (8, 4)


def test_a_light_kernel_fills_a_multiprocessor(add, add_kernel):
    blocks = rt.cudaGetDeviceProperties(0).maxThreadsPerMultiProcessor // 256
    assert {
        cu.cuOccupancyMaxActiveBlocksPerMultiprocessor(add, 256, 0),
        cu.cuOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(add, 256, 0, 0),
        rt.cudaOccupancyMaxActiveBlocksPerMultiprocessor(add_kernel, 256, 0),
        rt.cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(add_kernel, 256, 0, 0),
    } == {blocks}
    spare = cu.cuOccupancyAvailableDynamicSMemPerBlock(add, blocks, 256)
    assert spare == rt.cudaOccupancyAvailableDynamicSMemPerBlock(add_kernel, blocks, 256) > 0


def test_a_tensor_map_copies_a_tile(hopper, module, numbers, zeros, upload):
    load_tile = cu.cuModuleGetFunction(module, "load_tile")
    matrix = np.array(NUMBERS, np.int32).reshape(8, 8)
    tensor_map = cu.cuTensorMapEncodeTiled(
        cu.CU_TENSOR_MAP_DATA_TYPE_INT32,
        tensorRank=2,
        globalAddress=numbers,
        globalDim=[8, 8],
        globalStrides=[matrix.strides[0]],
        boxDim=[4, 4],
        elementStrides=[1, 1],
        interleave=cu.CU_TENSOR_MAP_INTERLEAVE_NONE,
        swizzle=cu.CU_TENSOR_MAP_SWIZZLE_NONE,
        l2Promotion=cu.CU_TENSOR_MAP_L2_PROMOTION_NONE,
        oobFill=cu.CU_TENSOR_MAP_FLOAT_OOB_FILL_NONE,
    )
    assert ctypes.addressof(tensor_map) % 128 == 0
    launch(load_tile, tensor_map, c_int(4), c_int(2), zeros, block=(1, 1, 1))
    assert read(zeros, 16) == matrix[2:6, 4:].ravel().tolist()

    cu.cuTensorMapReplaceAddress(tensor_map, upload(-matrix))
    launch(load_tile, tensor_map, c_int(0), c_int(4), zeros, block=(1, 1, 1))
    assert read(zeros, 16) == (-matrix)[4:, :4].ravel().tolist()


def test_an_im2col_map_depends_on_its_corners(hopper, numbers):
    def encode(lower):
        layout = [4, 4, 4], [16, 64], [lower], [0], 4, 4, [1, 1, 1]
        kind = cu.CU_TENSOR_MAP_DATA_TYPE_INT32
        return cu.cuTensorMapEncodeIm2col(kind, 3, numbers, *layout, 0, 0, 0, 0)

    assert encode(-1) == encode(-1) != encode(0)
