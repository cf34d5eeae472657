"""CUDA arrays, textures and surfaces."""

from ctypes import c_float, c_uint64

import numpy as np
import pytest
from cuda_ctypes import driver as cu
from cuda_ctypes import runtime as rt

from tests.gpu.helpers import COUNT, NUMBERS, SIZE, launch, read

SIDE = 8
ROW = 4 * SIDE
BLOCK = (SIDE, SIDE, 1)
IMAGE = np.array(NUMBERS, np.float32).reshape(SIDE, SIDE)
BORDER = -2.5
SHIFTED = np.hstack([IMAGE[:, 1:], np.full((SIDE, 1), BORDER)]).ravel().tolist()
FLOAT = cu.CU_AD_FORMAT_FLOAT
TEXEL = rt.cudaChannelFormatDesc(32, 0, 0, 0, rt.cudaChannelFormatKindFloat)
INFERRED = rt.cudaMemcpyDefault


def sample_shifted(module, texture, out):
    launch(
        cu.cuModuleGetFunction(module, "sample"), out, c_uint64(texture), c_float(1), block=BLOCK
    )
    return read(out, COUNT, np.float32)


def array_resource(array):
    resource = cu.CUDA_RESOURCE_DESC(resType=cu.CU_RESOURCE_TYPE_ARRAY)
    resource.res.array.hArray = array
    return resource


def runtime_array_resource(array):
    resource = rt.cudaResourceDesc(resType=rt.cudaResourceTypeArray)
    resource.res.array.array = array
    return resource


def test_data_passes_through_two_arrays(numbers, zeros, stream):
    description = cu.CUDA_ARRAY_DESCRIPTOR(COUNT, 0, cu.CU_AD_FORMAT_SIGNED_INT32, 1)
    first, second = cu.cuArrayCreate(description), cu.cuArrayCreate(description)
    assert cu.cuArrayGetDescriptor(first) == description
    cu.cuMemcpyDtoA(first, 0, numbers, SIZE)
    cu.cuMemcpyHtoA(first, 0, np.array([-1], np.int32), 4)
    cu.cuMemcpyHtoAAsync(first, 4, np.array([-2], np.int32), 4, stream)
    cu.cuMemcpyAtoA(second, 0, first, 0, SIZE)
    cu.cuMemcpyAtoD(zeros, second, 0, SIZE)
    found = np.zeros(4, np.int32)
    cu.cuMemcpyAtoH(found[:2], second, 4, 8)
    cu.cuMemcpyAtoHAsync(found[2:], second, 40, 8, stream)
    assert read(zeros) == [-1, -2, *NUMBERS[2:]]
    assert found.tolist() == [-2, 2, 10, 11]
    cu.cuArrayDestroy(first)
    cu.cuArrayDestroy(second)


def test_a_texture_reads_what_a_surface_wrote(module, zeros):
    description = cu.CUDA_ARRAY3D_DESCRIPTOR(SIDE, SIDE, 0, FLOAT, 1, cu.CUDA_ARRAY3D_SURFACE_LDST)
    array = cu.cuArray3DCreate(description)
    assert cu.cuArray3DGetDescriptor(array) == description
    surface = cu.cuSurfObjectCreate(array_resource(array))
    assert cu.cuSurfObjectGetResourceDesc(surface).res.array.hArray == array
    launch(cu.cuModuleGetFunction(module, "paint"), c_uint64(surface), block=BLOCK)

    sampling = cu.CUDA_TEXTURE_DESC([cu.CU_TR_ADDRESS_MODE_BORDER] * 3, borderColor=[BORDER] * 4)
    view = cu.CUDA_RESOURCE_VIEW_DESC(cu.CU_RES_VIEW_FORMAT_FLOAT_1X32, SIDE, SIDE)
    texture = cu.cuTexObjectCreate(array_resource(array), sampling, view)
    assert sample_shifted(module, texture, zeros) == SHIFTED
    assert cu.cuTexObjectGetResourceDesc(texture).res.array.hArray == array
    assert cu.cuTexObjectGetTextureDesc(texture).addressMode == sampling.addressMode
    assert cu.cuTexObjectGetResourceViewDesc(texture) == view
    cu.cuTexObjectDestroy(texture)
    cu.cuSurfObjectDestroy(surface)
    cu.cuArrayDestroy(array)


def test_a_texture_interpolates_pitched_memory(module, upload, zeros):
    resource = cu.CUDA_RESOURCE_DESC(resType=cu.CU_RESOURCE_TYPE_PITCH2D)
    pitched = resource.res.pitch2D
    pitched.devPtr, pitched.format, pitched.numChannels = upload(IMAGE), FLOAT, 1
    pitched.width, pitched.height, pitched.pitchInBytes = SIDE, SIDE, ROW
    sampling = cu.CUDA_TEXTURE_DESC(filterMode=cu.CU_TR_FILTER_MODE_LINEAR)
    texture = cu.cuTexObjectCreate(resource, sampling, None)
    sample = cu.cuModuleGetFunction(module, "sample")
    launch(sample, zeros, c_uint64(texture), c_float(0.5), block=BLOCK)
    assert read(zeros, 3, np.float32) == [0.5, 1.5, 2.5]
    cu.cuTexObjectDestroy(texture)


def test_each_mipmap_level_is_half_as_wide():
    mipmap = cu.cuMipmappedArrayCreate(cu.CUDA_ARRAY3D_DESCRIPTOR(16, 8, 0, FLOAT, 1), 3)
    levels = [cu.cuArrayGetDescriptor(cu.cuMipmappedArrayGetLevel(mipmap, n)) for n in range(3)]
    assert [(level.Width, level.Height) for level in levels] == [(16, 8), (8, 4), (4, 2)]
    cu.cuMipmappedArrayDestroy(mipmap)

    runtime_mipmap = rt.cudaMallocMipmappedArray(TEXEL, (16, 8, 0), 3)
    level = rt.cudaGetMipmappedArrayLevel(runtime_mipmap, 2)
    assert rt.cudaArrayGetInfo(level) == (TEXEL, rt.cudaExtent(4, 2, 0), 0)
    rt.cudaFreeMipmappedArray(runtime_mipmap)


@pytest.mark.parametrize(
    ("flag", "query", "device"),
    [
        (cu.CUDA_ARRAY3D_DEFERRED_MAPPING, "GetMemoryRequirements", [0]),
        (cu.CUDA_ARRAY3D_SPARSE, "GetSparseProperties", []),
    ],
    ids=["deferred", "sparse"],
)
def test_both_apis_describe_an_unbacked_array_alike(flag, query, device):
    description = cu.CUDA_ARRAY3D_DESCRIPTOR(512, 512, 0, FLOAT, 1, flag)
    array, mipmap = cu.cuArray3DCreate(description), cu.cuMipmappedArrayCreate(description, 2)
    runtime_array = rt.cudaMalloc3DArray(TEXEL, (512, 512, 0), flag)
    runtime_mipmap = rt.cudaMallocMipmappedArray(TEXEL, (512, 512, 0), 2, flag)
    for kind, ours, runtimes in [
        ("Array", array, runtime_array),
        ("MipmappedArray", mipmap, runtime_mipmap),
    ]:
        described = bytes(getattr(cu, f"cu{kind}{query}")(ours, *device))
        assert described == bytes(getattr(rt, f"cuda{kind}{query}")(runtimes, *device))
        assert any(described)
    cu.cuArrayDestroy(array)
    cu.cuMipmappedArrayDestroy(mipmap)
    rt.cudaFreeArray(runtime_array)
    rt.cudaFreeMipmappedArray(runtime_mipmap)


def test_the_runtime_returns_a_struct_by_value():
    made = rt.cudaCreateChannelDesc(8, 16, 24, 32, rt.cudaChannelFormatKindUnsigned)
    assert made == rt.cudaChannelFormatDesc(8, 16, 24, 32, rt.cudaChannelFormatKindUnsigned)


@pytest.mark.parametrize("suffix", ["", "Async"])
def test_the_runtime_samples_a_copied_image(suffix, module, zeros):
    first, second = rt.cudaMallocArray(TEXEL, SIDE, SIDE), rt.cudaMallocArray(TEXEL, SIDE, SIDE)
    assert rt.cudaGetChannelDesc(first) == TEXEL
    getattr(rt, f"cudaMemcpy2DToArray{suffix}")(first, 0, 0, IMAGE, ROW, ROW, SIDE, INFERRED)
    rt.cudaMemcpy2DArrayToArray(second, 0, 0, first, 0, 0, ROW, SIDE)
    sampling = rt.cudaTextureDesc([rt.cudaAddressModeBorder] * 3, borderColor=[BORDER] * 4)
    view = rt.cudaResourceViewDesc(rt.cudaResViewFormatFloat1, SIDE, SIDE)
    texture = rt.cudaCreateTextureObject(runtime_array_resource(second), sampling, view)
    assert sample_shifted(module, texture, zeros) == SHIFTED
    assert rt.cudaGetTextureObjectResourceDesc(texture).res.array.array == second
    assert rt.cudaGetTextureObjectTextureDesc(texture).addressMode == sampling.addressMode
    assert rt.cudaGetTextureObjectResourceViewDesc(texture) == view
    rt.cudaDestroyTextureObject(texture)
    rt.cudaFreeArray(first)
    rt.cudaFreeArray(second)


@pytest.mark.parametrize("suffix", ["", "Async"])
def test_the_runtime_reads_a_painted_surface(suffix, module):
    array = rt.cudaMallocArray(TEXEL, SIDE, SIDE, rt.cudaArraySurfaceLoadStore)
    surface = rt.cudaCreateSurfaceObject(runtime_array_resource(array))
    assert rt.cudaGetSurfaceObjectResourceDesc(surface).res.array.array == array
    launch(cu.cuModuleGetFunction(module, "paint"), c_uint64(surface), block=BLOCK)
    found = np.zeros_like(IMAGE)
    getattr(rt, f"cudaMemcpy2DFromArray{suffix}")(found, ROW, array, 0, 0, ROW, SIDE, INFERRED)
    rt.cudaDeviceSynchronize()
    assert np.array_equal(found, IMAGE)
    rt.cudaDestroySurfaceObject(surface)
    rt.cudaFreeArray(array)
