"""Stream-ordered and virtual memory."""

import os

from cuda_ctypes import driver as cu
from cuda_ctypes import runtime as rt

from tests.gpu.helpers import NUMBERS, SIZE, read

DEVICE = cu.CUmemLocation(cu.CU_MEM_LOCATION_TYPE_DEVICE, 0)
PINNED = cu.CU_MEM_ALLOCATION_TYPE_PINNED
DESCRIPTOR = cu.CU_MEM_HANDLE_TYPE_POSIX_FILE_DESCRIPTOR
READ_WRITE = [cu.CUmemAccessDesc(DEVICE, cu.CU_MEM_ACCESS_FLAGS_PROT_READWRITE)]


def test_memory_is_allocated_and_freed_in_stream_order(numbers, zeros, stream):
    first, second = cu.cuMemAllocAsync(SIZE, stream), rt.cudaMallocAsync(SIZE, stream)
    for target, source in [(first, numbers), (second, first), (zeros, second)]:
        cu.cuMemcpyDtoDAsync(target, source, SIZE, stream)
    rt.cudaFreeAsync(first, stream)
    cu.cuMemFreeAsync(second, stream)
    assert read(zeros) == NUMBERS


def test_a_pool_becomes_the_devices_own(stream):
    default = cu.cuDeviceGetDefaultMemPool(0)
    assert default == cu.cuMemGetDefaultMemPool(DEVICE, PINNED)
    pool = cu.cuMemPoolCreate(cu.CUmemPoolProps(allocType=PINNED, location=DEVICE))
    cu.cuMemPoolSetAccess(pool, READ_WRITE, 1)
    assert cu.cuMemPoolGetAccess(pool, DEVICE) == cu.CU_MEM_ACCESS_FLAGS_PROT_READWRITE
    cu.cuDeviceSetMemPool(0, pool)
    assert cu.cuMemGetMemPool(DEVICE, PINNED) == pool
    pointer = cu.cuMemAllocAsync(SIZE, stream)
    assert cu.cuPointerGetAttribute(cu.CU_POINTER_ATTRIBUTE_MEMPOOL_HANDLE, pointer) == pool
    cu.cuMemFreeAsync(pointer, stream)
    cu.cuStreamSynchronize(stream)
    cu.cuMemPoolTrimTo(pool, 0)
    assert cu.cuMemPoolGetAttribute(pool, cu.CU_MEMPOOL_ATTR_RESERVED_MEM_CURRENT) == 0
    cu.cuMemSetMemPool(DEVICE, PINNED, default)
    assert cu.cuDeviceGetMemPool(0) == default
    cu.cuMemPoolDestroy(pool)


def test_a_pool_of_the_runtimes_becomes_the_devices_own(stream):
    device, pinned = (
        rt.cudaMemLocation(rt.cudaMemLocationTypeDevice),
        rt.cudaMemAllocationTypePinned,
    )
    default = rt.cudaDeviceGetDefaultMemPool(0)
    assert default == rt.cudaMemGetDefaultMemPool(device, pinned)
    pool = rt.cudaMemPoolCreate(rt.cudaMemPoolProps(allocType=pinned, location=device))
    access = rt.cudaMemAccessDesc(device, rt.cudaMemAccessFlagsProtReadWrite)
    rt.cudaMemPoolSetAccess(pool, [access], 1)
    assert rt.cudaMemPoolGetAccess(pool, device) == access.flags
    rt.cudaDeviceSetMemPool(0, pool)
    assert rt.cudaMemGetMemPool(device, pinned) == pool
    pointer = rt.cudaMallocFromPoolAsync(SIZE, pool, stream)
    assert rt.cudaMemPoolGetAttribute(pool, rt.cudaMemPoolAttrUsedMemCurrent) == SIZE
    rt.cudaFreeAsync(pointer, stream)
    rt.cudaStreamSynchronize(stream)
    rt.cudaMemPoolTrimTo(pool, 0)
    assert rt.cudaMemPoolGetAttribute(pool, rt.cudaMemPoolAttrReservedMemCurrent) == 0
    rt.cudaMemSetMemPool(device, pinned, default)
    assert rt.cudaDeviceGetMemPool(0) == default
    rt.cudaMemPoolDestroy(pool)


def test_two_virtual_ranges_map_one_allocation(numbers):
    properties = cu.CUmemAllocationProp(PINNED, DESCRIPTOR, DEVICE)
    size = cu.cuMemGetAllocationGranularity(properties, cu.CU_MEM_ALLOC_GRANULARITY_MINIMUM)
    original = cu.cuMemCreate(size, properties, 0)
    described = cu.cuMemGetAllocationPropertiesFromHandle(original)
    assert (described.type, described.location) == (PINNED, DEVICE)
    descriptor = cu.cuMemExportToShareableHandle(original, DESCRIPTOR, 0)
    imported = cu.cuMemImportFromShareableHandle(descriptor, DESCRIPTOR)
    os.close(descriptor)

    start = cu.cuMemAddressReserve(2 * size, 0, 0, 0)
    for address, handle in [(start, original), (start + size, imported)]:
        cu.cuMemMap(address, size, 0, handle, 0)
        cu.cuMemSetAccess(address, size, READ_WRITE, 1)
    assert cu.cuMemGetAccess(DEVICE, start) == cu.CU_MEM_ACCESS_FLAGS_PROT_READWRITE
    cu.cuMemcpyDtoD(start, numbers, SIZE)
    assert read(start + size) == NUMBERS
    retained = cu.cuMemRetainAllocationHandle(start + 8)
    assert retained == original

    cu.cuMemUnmap(start, size)
    cu.cuMemUnmap(start + size, size)
    for handle in (original, imported, retained):
        cu.cuMemRelease(handle)
    cu.cuMemAddressFree(start, 2 * size)
