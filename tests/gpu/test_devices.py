"""What devices and functions say of themselves, against cuda-python."""

import ctypes

import pytest
from cuda_ctypes import driver as cu
from cuda_ctypes import runtime as rt

from tests.gpu.helpers import (
    KERNELS,
    architecture,
    checked,
    cuda_python,
    our_outcome,
    plain,
    runtime_is_newest,
    their_outcome,
)


def attributes(enum):
    """An enum's names, less the one that only counts the others."""
    return [name for name in enum.__members__ if not name.endswith(("_MAX", "AttrMax"))]


def fields(struct):
    return [name for name, _ in struct._fields_ if not name.startswith(("_", "reserved"))]


@pytest.mark.parametrize(
    ("ours", "api", "function", "enum"),
    [
        (cu, "driver", "cuDeviceGetAttribute", "CUdevice_attribute"),
        (rt, "runtime", "cudaDeviceGetAttribute", "cudaDeviceAttr"),
    ],
    ids=["driver", "runtime"],
)
def test_every_device_attribute_equals_cuda_pythons(ours, api, function, enum):
    theirs = cuda_python(api)
    names = attributes(getattr(ours, enum))
    found = {name: our_outcome(getattr(ours, function), getattr(ours, name), 0) for name in names}
    assert found == {
        name: their_outcome(getattr(theirs, function), getattr(getattr(theirs, enum), name), 0)
        for name in names
    }
    assert sum(status == 0 for status, _ in found.values()) > 120


def test_every_device_property_equals_cuda_pythons():
    ours = rt.cudaGetDeviceProperties(0)
    theirs = checked(cuda_python("runtime").cudaGetDeviceProperties(0))
    numeric = set(fields(ours)) - {"name", "uuid", "luid"}
    if not runtime_is_newest():
        numeric &= set(dir(theirs))
    assert len(numeric) > 80
    assert {name: plain(getattr(ours, name)) for name in numeric} == {
        name: plain(getattr(theirs, name)) for name in numeric
    }
    assert ours.name == theirs.name.rstrip(b"\0").decode()
    assert (ours.uuid.bytes, ours.luid) == (theirs.uuid.bytes, theirs.luid)


@pytest.mark.parametrize("name", sorted(KERNELS))
def test_every_function_attribute_equals_cuda_pythons(module, name):
    theirs = cuda_python("driver")
    function = cu.cuModuleGetFunction(module, name)
    names = attributes(cu.CUfunction_attribute)
    assert {each: cu.cuFuncGetAttribute(getattr(cu, each), function) for each in names} == {
        each: checked(
            theirs.cuFuncGetAttribute(getattr(theirs.CUfunction_attribute, each), function)
        )
        for each in names
    }


def test_the_runtimes_function_attributes_equal_cuda_pythons(library):
    kernel = rt.cudaLibraryGetKernel(library, "load_tile")
    ours = rt.cudaFuncGetAttributes(kernel)
    theirs = checked(cuda_python("runtime").cudaFuncGetAttributes(int(kernel)))
    assert ours.binaryVersion == architecture()
    assert {name: getattr(ours, name) for name in fields(ours)} == {
        name: getattr(theirs, name) for name in fields(ours)
    }


def test_both_apis_describe_the_same_device():
    properties = rt.cudaGetDeviceProperties(0)
    assert cu.cuDeviceGetCount() == rt.cudaGetDeviceCount() >= 1
    assert cu.cuDriverGetVersion() == rt.cudaDriverGetVersion() >= 12000
    assert 12 <= rt.cudaRuntimeGetVersion() // 1000 <= int(rt.RELEASE.split(".")[0])
    assert cu.cuDeviceGetName(256, cu.cuDeviceGet(0)) == properties.name
    assert cu.cuDeviceGetUuid(0) == properties.uuid
    assert cu.cuDeviceTotalMem(0) == properties.totalGlobalMem
    assert cu.cuMemGetInfo()[1] == rt.cudaMemGetInfo()[1] == properties.totalGlobalMem
    assert cu.cuDeviceComputeCapability(0) == (properties.major, properties.minor)
    assert cu.cuDeviceGetProperties(0).maxGridSize == properties.maxGridSize
    assert cu.cuDeviceCanAccessPeer(0, 0) == rt.cudaDeviceCanAccessPeer(0, 0) == 0
    chosen = rt.cudaGetDeviceProperties(rt.cudaChooseDevice(properties))
    assert chosen.major == properties.major


def test_a_short_string_buffer_gives_the_start_of_the_name():
    name, start = cu.cuDeviceGetName(256, 0), cu.cuDeviceGetName(5, 0)
    assert len(start) in (4, 5)
    assert name.startswith(start)


def test_a_bus_id_leads_back_to_its_device():
    bus = cu.cuDeviceGetPCIBusId(32, 0)
    assert bus == rt.cudaDeviceGetPCIBusId(32, 0)
    assert int(bus.split(":")[1], 16) == rt.cudaGetDeviceProperties(0).pciBusID
    assert cu.cuDeviceGetByPCIBusId(bus) == rt.cudaDeviceGetByPCIBusId(bus) == 0


def test_atomic_capabilities_come_one_for_each_operation():
    theirs = cuda_python("driver")
    names = ["CU_ATOMIC_OPERATION_INTEGER_ADD", "CU_ATOMIC_OPERATION_CAS"]
    operations = [getattr(theirs.CUatomicOperation, name) for name in names]
    expected = checked(theirs.cuDeviceGetHostAtomicCapabilities(operations, 2, 0))
    assert cu.cuDeviceGetHostAtomicCapabilities([getattr(cu, n) for n in names], 2, 0) == expected
    runtime_operations = [rt.cudaAtomicOperationIntegerAdd, rt.cudaAtomicOperationCAS]
    assert rt.cudaDeviceGetHostAtomicCapabilities(runtime_operations, 2, 0) == expected


def test_both_apis_give_the_widest_linear_texture():
    texel = rt.cudaCreateChannelDesc(32, 0, 0, 0, rt.cudaChannelFormatKindFloat)
    widest = cu.cuDeviceGetTexture1DLinearMaxWidth(cu.CU_AD_FORMAT_FLOAT, 1, 0)
    assert widest == rt.cudaDeviceGetTexture1DLinearMaxWidth(texel, 0) >= 1 << 27


def test_an_entry_point_can_be_called():
    address, found = cu.cuGetProcAddress("cuDriverGetVersion", 12000, 0)
    assert found is cu.CU_GET_PROC_ADDRESS_SUCCESS
    assert rt.cudaGetDriverEntryPointByVersion("cuDriverGetVersion", 12000, 0) == (
        address,
        rt.cudaDriverEntryPointSuccess,
    )
    version = ctypes.c_int()
    assert ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p)(address)(ctypes.byref(version)) == 0
    assert version.value == cu.cuDriverGetVersion()
