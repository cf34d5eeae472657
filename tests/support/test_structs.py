import copy
import ctypes
import gc
import pickle
import struct
import weakref
from collections.abc import Sequence
from ctypes import c_uint, c_uint64, c_void_p

import numpy
import pytest

from tests.helpers.standin import at


def test_structs_are_ctypes_classes_with_their_layout_at_hand(cu):
    kind = cu.CUDA_RESOURCE_DESC
    assert issubclass(kind, ctypes.Structure)
    assert issubclass(cu.CUlaunchAttributeValue, ctypes.Union)
    assert (kind.sizeof(), kind.alignof(), kind.flags.offset) == (144, 8, 136)
    assert kind.offsetof("res.linear.sizeInBytes") == 24


def test_keywords_reach_nested_and_anonymous_members(cu):
    description = cu.CUDA_RESOURCE_DESC(res={"linear": {"devPtr": 1 << 40}})
    assert description.res.linear.devPtr == 1 << 40
    node = cu.CUgraphNodeParams(memset={"value": 7})
    assert at(ctypes.addressof(node) + 16 + 16, c_uint).value == node.memset.value == 7


def test_repr_shows_names_and_values(cu):
    location = cu.CUmemLocation(type=cu.CU_MEM_LOCATION_TYPE_DEVICE, id=3)
    assert repr(location) == (
        "CUmemLocation(type=<CUmemLocationType.CU_MEM_LOCATION_TYPE_DEVICE: 1>, id=3)"
    )


def test_repr_and_equality_follow_no_pointer_in_a_unions_other_arms(cu):
    garbage = cu.CUgraphNodeParams.from_buffer_copy(b"\x41" * cu.CUgraphNodeParams.sizeof())
    assert "extSemArray=Address(0x4141414141414141)" in repr(garbage)
    assert garbage != cu.CUgraphNodeParams()


def test_equality_ignores_padding(cu):
    padded = cu.CUDA_EXT_SEM_WAIT_NODE_PARAMS.from_buffer_copy(bytes(20) + b"junk")
    assert padded == cu.CUDA_EXT_SEM_WAIT_NODE_PARAMS()
    assert cu.CUmemLocation(id=1) != cu.CUmemLocation(id=2)


@pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda s: pickle.loads(pickle.dumps(s))]
)
def test_a_copy_is_equal_and_apart(cu, duplicate):
    original = cu.CUmemAccessDesc(location=cu.CUmemLocation(id=1))
    other = duplicate(original)
    assert other == original
    other.location.id = 2
    assert original.location.id == 1


def test_a_view_shares_memory_and_a_handle_read_from_a_field_does_not(cu):
    params = cu.CUDA_KERNEL_NODE_PARAMS(func=cu.CUfunction(5))
    function = params.func
    cu.CUDA_KERNEL_NODE_PARAMS.from_address(ctypes.addressof(params)).func = 6
    assert (function, params.func) == (5, 6)


def test_a_misspelt_field_raises_with_a_suggestion(cu):
    with pytest.raises(TypeError, match="did you mean 'WidthInBytes'"):
        cu.CUDA_MEMCPY2D(WidthInByte=1)
    with pytest.raises(AttributeError, match="did you mean 'devPtr'"):
        cu.CUDA_RESOURCE_DESC().res.linear.devptr = 1


def test_fields_are_checked_as_arguments_are(cu, rt):
    with pytest.raises(OverflowError, match="Height"):
        cu.CUDA_MEMCPY2D(Height=-1)
    with pytest.raises(TypeError, match="CUarray"):
        cu.CUDA_MEMCPY2D(srcArray=cu.CUevent(1))
    with pytest.raises(TypeError, match="not CUevent"):
        cu.CUDA_MEMCPY2D(dstDevice=cu.CUevent(1))
    with pytest.raises(TypeError, match="read-only"):
        cu.CUDA_MEMCPY2D(dstHost=b"constant")
    with pytest.raises(OverflowError):
        rt.cudaDeviceProp().maxGridSize[0] = 2**31


def test_a_name_is_text_and_a_uuid_keeps_its_nul_bytes(rt):
    properties = rt.cudaDeviceProp(name="H100", uuid={"bytes": b"\0\1\0\2"}, maxGridSize=[1, 2, 3])
    assert (properties.name, properties.maxGridSize) == ("H100", [1, 2, 3])
    assert properties.uuid.bytes == b"\0\1\0\2" + bytes(12)


def test_a_struct_that_two_apis_define_is_one_class(cu, rt):
    assert rt.cudaUUID_t is cu.CUuuid


def test_a_thousand_tensor_maps_are_aligned_however_they_are_made(cu):
    kind = cu.CUtensorMap
    makers = [
        kind,
        lambda: kind().copy(),
        lambda: kind.from_buffer_copy(bytes(128)),
        lambda: kind.array(3)[1],
        lambda: (kind * 2)()[0],
        lambda: (2 * kind)().copy()[1],
        lambda: pickle.loads(pickle.dumps(kind())),
        lambda: cu.cuTensorMapEncodeTiled(0, 1, 8, [1], [], [1], [1], 0, 0, 0, 0),
    ]
    made = [make() for make in makers for _ in range(1000)]
    assert {ctypes.addressof(each) % 128 for each in made} == {0}


def test_a_misaligned_view_is_refused(library, cu):
    space = cu.CUtensorMap.array(2)
    with pytest.raises(ValueError, match="aligned to 128"):
        cu.cuTensorMapReplaceAddress(cu.CUtensorMap.from_address(ctypes.addressof(space) + 8), 8)
    assert library.calls == []


def waits(cu, *values):
    params = [cu.CUDA_EXTERNAL_SEMAPHORE_WAIT_PARAMS(flags=value) for value in values]
    return {"extSemArray": list(map(cu.CUexternalSemaphore, values)), "paramsArray": params}


def test_a_pointer_field_takes_a_list_sets_its_count_and_reads_back(library, cu):
    params = cu.CUDA_EXT_SEM_WAIT_NODE_PARAMS(**waits(cu, 11, 22))
    gc.collect()
    seen = []

    def received(node, pointer):
        semaphores, _, count = at(pointer, c_uint64 * 3)
        seen.extend(at(semaphores, c_void_p * count))

    library.on["cuGraphExternalSemaphoresWaitNodeSetParams"] = received
    cu.cuGraphExternalSemaphoresWaitNodeSetParams(1, params)
    assert seen == params.extSemArray == [11, 22]
    assert isinstance(params.paramsArray, Sequence)
    assert [each.flags for each in params.paramsArray] == [11, 22]


def test_arrays_that_share_a_count_must_agree(library, cu):
    one, two = waits(cu, 1), waits(cu, 1, 2)
    with pytest.raises(ValueError, match="share the count numExtSems"):
        cu.CUDA_EXT_SEM_WAIT_NODE_PARAMS(two["extSemArray"], one["paramsArray"])
    params = cu.CUDA_EXT_SEM_WAIT_NODE_PARAMS(**two)
    params.extSemArray = one["extSemArray"]
    with pytest.raises(ValueError, match="share the count"):
        cu.cuGraphExternalSemaphoresWaitNodeSetParams(1, params)
    params.paramsArray = one["paramsArray"]
    cu.cuGraphExternalSemaphoresWaitNodeSetParams(1, params)
    assert (len(library.calls), params.numExtSems) == (1, 1)


@pytest.mark.parametrize("given", [{"numExtSems": 1}, {"extSemArray": [1]}])
def test_a_null_array_with_a_count_is_refused_inside_a_union_too(library, cu, given):
    with pytest.raises(ValueError, match="is null"):
        cu.cuGraphExternalSemaphoresWaitNodeSetParams(1, cu.CUDA_EXT_SEM_WAIT_NODE_PARAMS(**given))
    with pytest.raises(ValueError, match="is null"):
        cu.cuGraphNodeSetParams(1, cu.CUgraphNodeParams(extSemWait=given))
    assert library.calls == []


def test_a_count_past_its_array_is_refused(library, cu):
    config = cu.CUlaunchConfig(attrs=[cu.CUlaunchAttribute()], numAttrs=2)
    with pytest.raises(ValueError, match="numAttrs is 2, but attrs has 1"):
        cu.cuLaunchKernelEx(config, 1, None, None)
    assert library.calls == []


def test_another_arm_of_a_union_is_not_taken_for_a_count(library, cu):
    cu.cuGraphNodeSetParams(1, cu.CUgraphNodeParams(kernel={"gridDimZ": 5, "blockDimX": 5}))
    assert len(library.calls) == 1


@pytest.mark.parametrize(
    "carry",
    [
        lambda cu, inner: inner.copy(),
        lambda cu, inner: cu.CUgraphNodeParams(memcpy={"copyParams": inner}),
        lambda cu, inner: cu.CUgraphNodeParams(memcpy={"copyParams": inner}).memcpy,
        lambda cu, inner: cu.CUDA_MEMCPY3D.array([inner]),
        lambda cu, inner: (cu.CUDA_MEMCPY3D * 1)(inner)[0],
    ],
)
def test_memory_lives_as_long_as_any_copy_of_the_pointer(cu, carry):
    array = numpy.zeros(4)
    alive, inner = weakref.ref(array), cu.CUDA_MEMCPY3D(srcHost=array)
    holder = carry(cu, inner)
    inner.srcHost = array = None
    gc.collect()
    assert alive() is not None
    del holder
    gc.collect()
    assert alive() is None


def test_a_deep_copy_has_arrays_of_its_own(cu):
    original = cu.CUDA_EXT_SEM_WAIT_NODE_PARAMS(**waits(cu, 1))
    deep = copy.deepcopy(original)
    assert deep == original
    deep.paramsArray[0].flags = 9
    assert (original.paramsArray[0].flags, deep.paramsArray[0].flags) == (1, 9)


def test_memory_stays_alive_when_it_is_stored_through_a_passing_view(cu):
    class Wrapper(ctypes.Structure):
        _fields_ = [("copy", cu.CUDA_MEMCPY2D)]

    own, wrapper, space = cu.CUDA_MEMCPY2D(), Wrapper(), bytearray(cu.CUDA_MEMCPY2D.sizeof())
    arrays = [numpy.zeros(4) for _ in range(3)]
    alive = list(map(weakref.ref, arrays))
    ctypes.pointer(own).contents.srcHost = arrays.pop()
    wrapper.copy.srcHost = arrays.pop()
    cu.CUDA_MEMCPY2D.from_buffer(space).srcHost = arrays.pop()
    gc.collect()
    assert [reference() is not None for reference in alive] == [True] * 3


def test_storing_what_was_read_from_a_pointer_field_keeps_its_target(cu):
    array, value = numpy.zeros(4), ctypes.c_int(7)
    alive = [weakref.ref(array), weakref.ref(value)]
    copy2d, first = (
        cu.CUDA_MEMCPY2D(srcHost=array),
        cu.CUDA_KERNEL_NODE_PARAMS(kernelParams=[value]),
    )
    copy2d.srcHost += 8
    second = cu.CUDA_KERNEL_NODE_PARAMS(kernelParams=first.kernelParams)
    del array, value, first
    gc.collect()
    assert copy2d.srcHost == alive[0]().ctypes.data + 8
    assert list(second.kernelParams) == [alive[1]()]


def test_an_array_can_be_assigned_from_its_own_items(cu):
    locations = cu.CUmemLocation.array([(1, 0), (1, 1), (1, 2)])
    locations[:] = locations[::-1]
    assert [each.id for each in copy.deepcopy(locations)] == [2, 1, 0]


def test_a_slice_takes_as_many_items_as_it_holds(cu):
    with pytest.raises(ValueError, match="the slice holds 2 items, not 1"):
        cu.CUmemLocation.array(3)[1:] = [(1, 1)]


@pytest.mark.parametrize("integer", [numpy.int64, numpy.int32, numpy.uint8])
def test_a_numpy_integer_is_a_length_an_index_and_a_grid(library, cu, rt, integer):
    locations = cu.CUmemLocation.array(integer(3))
    locations[integer(2)] = (1, 7)
    assert [each.id for each in locations] == [0, 0, locations[integer(2)].id] == [0, 0, 7]
    assert len((cu.CUmemLocation * integer(2))()) == 2
    rt.cudaLaunchKernel(8, integer(4), 1, None, 0, None)
    assert library.last.raw[1] == struct.pack("3I", 4, 1, 1)


@pytest.mark.parametrize("bad", [-1, 1 << 32, 1.0, None, "1"])
def test_a_refused_value_leaves_an_integer_field_as_it_was(cu, bad):
    config = cu.CUlaunchConfig(gridDimX=7)
    with pytest.raises((TypeError, OverflowError), match="gridDimX"):
        config.gridDimX = bad
    with pytest.raises((TypeError, OverflowError), match="gridDimX"):
        cu.CUlaunchConfig(gridDimY=1, gridDimX=bad)
    assert config.gridDimX == 7
    assert (cu.CUlaunchConfig.gridDimY.name, cu.CUlaunchConfig.gridDimY.offset) == ("gridDimY", 4)


def test_a_subclass_can_put_a_property_in_a_fields_place(cu):
    class Square(cu.CUlaunchConfig):
        @property
        def gridDimX(self):
            return self.gridDimY

        @gridDimX.setter
        def gridDimX(self, side):
            self.gridDimY = self.gridDimZ = side

    config = Square()
    config.gridDimX = 3
    assert (config.gridDimY, config.gridDimZ) == (3, 3)


def test_a_struct_that_passed_is_checked_again_after_any_change(library, cu):
    config = cu.CUlaunchConfig()
    cu.cuLaunchKernelEx(config, None, None, None)
    memoryview(config).cast("B")[cu.CUlaunchConfig.numAttrs.offset] = 2
    with pytest.raises(ValueError, match="attrs is null"):
        cu.cuLaunchKernelEx(config, None, None, None)
    config.attrs = [cu.CUlaunchAttribute()]
    cu.cuLaunchKernelEx(config, None, None, None)
    memoryview(config).cast("B")[cu.CUlaunchConfig.numAttrs.offset] = 2
    with pytest.raises(ValueError, match="attrs has 1 items"):
        cu.cuLaunchKernelEx(config, None, None, None)


def test_an_array_or_a_pointer_of_an_integer_typedef_is_used_in_place(library, cu):
    sizes = (cu.cuuint64_t * 1)(64)
    for given in (sizes, ctypes.cast(sizes, ctypes.POINTER(cu.cuuint64_t))):
        cu.cuTensorMapEncodeTiled(0, 1, 0x1000, given, [], [8], [1], 0, 0, 0, 0)
        assert library.last.values[4] == ctypes.addressof(sizes)
