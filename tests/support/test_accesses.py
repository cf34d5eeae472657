"""A buffer that a struct points to must hold the last byte that the call touches."""

import ctypes
import gc
import weakref
from ctypes import c_int, c_uint

import numpy
import pytest

from tests.helpers.packages import import_package
from tests.helpers.standin import at

# The expected sizes come from NumPy: the end of a slice of a volume of 5 layers, 6 rows, 32 bytes.
VOLUME = numpy.arange(1, 5 * 6 * 32 + 1).reshape(5, 6, 32)
FLOAT_PAIRS = 0xA00  # an array whose elements have 8 bytes


@pytest.fixture(autouse=True)
def arrays(library):
    def driver(descriptor, array):
        at(descriptor + 24, c_uint * 2)[:] = 0x20, 2

    def runtime(descriptor, extent, flags, array):
        at(descriptor, c_int * 5)[:] = 32, 32, 0, 0, 2

    library.on.update(cuArray3DGetDescriptor_v2=driver, cudaArrayGetInfo=runtime)


def copy_2d(cu, side="dst", **fields):
    place = {f"{side}XInBytes": 3, f"{side}Y": 1, f"{side}Pitch": 32}
    return cu.CUDA_MEMCPY2D(**{"WidthInBytes": 8, "Height": 2, **place, **fields})


def copy_3d(kind, memory):
    place = {"srcXInBytes": 3, "srcY": 1, "srcZ": 2, "srcPitch": 32, "srcHeight": 6}
    return kind(srcMemoryType=1, srcHost=memory, WidthInBytes=8, Height=2, Depth=2, **place)


def copy_node(cu, memory):
    params = cu.CUgraphNodeParams(type=cu.CU_GRAPH_NODE_TYPE_MEMCPY)
    params.memcpy.copyParams = copy_3d(cu.CUDA_MEMCPY3D, memory)
    cu.cuGraphAddNode(1, None, None, 0, params)


def runtime_3d(kind, memory, width, **fields):
    return kind(dstPtr=(memory, 32, 32, 6), dstPos=(3, 1, 2), extent=(width, 2, 2), **fields)


def batch(memory, other, row=0, layer=0):
    pointer = {"ptr": memory, "rowLength": row, "layerHeight": layer}
    return [{"dst": {"type": 1, "op": {"ptr": pointer}}, "src": other, "extent": (2, 3, 2)}]


POINTER = {"type": 1, "op": {"ptr": {"ptr": 8}}}
ARRAY = {"type": 2, "op": {"array": {"array": FLOAT_PAIRS}}}
MEMSET = {"pitch": 32, "elementSize": 4, "width": 3, "height": 2}
PLANE, BOX = VOLUME[0, 1:3, 3:11], VOLUME[2:4, 1:3, 3:11]
CASES = {
    "2D host": (PLANE, lambda cu, rt, m: cu.cuMemcpy2D(copy_2d(cu, dstMemoryType=1, dstHost=m))),
    "2D unified": (
        PLANE,
        lambda cu, rt, m: cu.cuMemcpy2DAsync(copy_2d(cu, "src", srcMemoryType=4, srcDevice=m), 0),
    ),
    "3D": (BOX, lambda cu, rt, m: cu.cuMemcpy3D(copy_3d(cu.CUDA_MEMCPY3D, m))),
    "3D peer": (BOX, lambda cu, rt, m: cu.cuMemcpy3DPeer(copy_3d(cu.CUDA_MEMCPY3D_PEER, m))),
    "in a union": (BOX, lambda cu, rt, m: copy_node(cu, m)),
    "runtime 3D": (BOX, lambda cu, rt, m: rt.cudaMemcpy3D(runtime_3d(rt.cudaMemcpy3DParms, m, 8))),
    "runtime array": (
        VOLUME[2:4, 1:3, 24:32],
        lambda cu, rt, m: rt.cudaMemcpy3DPeer(
            runtime_3d(rt.cudaMemcpy3DPeerParms, m, 1, srcArray=FLOAT_PAIRS)
        ),
    ),
    "memset node": (
        VOLUME[0, :2, :12],
        lambda cu, rt, m: cu.cuGraphAddMemsetNode(1, None, 0, {"dst": m, **MEMSET}, None),
    ),
    "runtime memset node": (
        VOLUME[0, :2, :12],
        lambda cu, rt, m: rt.cudaGraphAddMemsetNode(1, None, 0, {"dst": m, **MEMSET}),
    ),
    "3D memset": (
        VOLUME[:2, :3, :4],
        lambda cu, rt, m: rt.cudaMemset3D((m, 32, 32, 6), 0, (4, 3, 2)),
    ),
    "tight batch": (
        VOLUME[0, 0, :12],
        lambda cu, rt, m: cu.cuMemcpy3DBatchAsync(1, batch(m, POINTER), 0, 8),
    ),
    "array batch": (
        VOLUME[:2, :3, :16],
        lambda cu, rt, m: cu.cuMemcpy3DBatchAsync(1, batch(m, ARRAY, 4, 6), 0, 8),
    ),
    "runtime batch": (
        VOLUME[:2, :3, :2],
        lambda cu, rt, m: rt.cudaMemcpy3DBatchAsync(1, batch(m, POINTER, 32, 6), 0, 8),
    ),
    "stream batch": (
        VOLUME[0, 0, :8],
        lambda cu, rt, m: cu.cuStreamBatchMemOp(8, 1, [{"writeValue": (5, m)}], 0),
    ),
    "decompression": (
        VOLUME[0, 0, :20],
        lambda cu, rt, m: cu.cuMemBatchDecompressAsync([{"src": m, "srcNumBytes": 20}], 1, 0, 8),
    ),
}


@pytest.mark.parametrize(("touched", "call"), CASES.values(), ids=CASES)
def test_a_buffer_must_reach_the_last_byte_touched(cu, rt, touched, call):
    needed = int(touched.max())
    call(cu, rt, bytearray(needed))
    call(cu, rt, 0x1000)
    with pytest.raises(ValueError, match=f"holds {needed - 1} bytes, and the call needs {needed}$"):
        call(cu, rt, bytearray(needed - 1))


def test_the_error_names_the_field_and_nothing_is_called(library, cu):
    with pytest.raises(ValueError, match=r"CUDA_MEMCPY2D\.dstHost holds 4 bytes"):
        cu.cuMemcpy2D(copy_2d(cu, dstMemoryType=1, dstHost=bytearray(4)).copy())
    assert library.calls == []


def test_what_the_call_does_not_touch_is_not_checked(library, cu):
    cu.cuMemcpy2D(copy_2d(cu, dstMemoryType=2, dstDevice=8, dstHost=bytearray(4)))
    cu.cuMemcpy2D(copy_2d(cu, dstMemoryType=1, dstHost=bytearray(4), Height=0))
    replaced = copy_2d(cu, dstMemoryType=1, dstHost=bytearray(4))
    replaced.dstHost = 0x1000
    cu.cuMemcpy2D(replaced)
    assert len(library.calls) == 3


def test_a_pitched_copy_takes_a_strided_view(library, cu):
    view = numpy.zeros((6, 32), "u1")[1:3, 3:11]
    copy = copy_2d(cu, dstMemoryType=1, dstHost=view, dstXInBytes=0, dstY=0)
    cu.cuMemcpy2D(copy)
    assert copy.dstHost == view.ctypes.data
    copy.Height = 3
    with pytest.raises(ValueError, match="holds 40 bytes"):
        cu.cuMemcpy2D(copy)


def test_read_only_memory_is_a_source_but_no_destination(cu, rt):
    rt.cudaMemcpy3D({"srcPtr": (bytes(8), 8, 8, 1), "extent": (8, 1, 1)})
    for name in ("runtime 3D", "3D memset", "tight batch", "runtime batch", "stream batch"):
        with pytest.raises(TypeError, match="read-only"):
            CASES[name][1](cu, rt, bytes(1000))


LOADERS = {
    "module": lambda cu, rt, keys, values: cu.cuModuleLoadDataEx("", 2, keys, values),
    "link": lambda cu, rt, keys, values: cu.cuLinkCreate(2, keys, values),
    "input": lambda cu, rt, keys, values: cu.cuLinkAddFile(8, 0, "", 2, keys, values),
    "library": lambda cu, rt, keys, values: cu.cuLibraryLoadData("", keys, values, 2, [], [], 0),
    "runtime": lambda cu, rt, keys, values: rt.cudaLibraryLoadData("", keys, values, 2, [], [], 0),
}


@pytest.mark.parametrize("load", LOADERS.values(), ids=LOADERS)
@pytest.mark.parametrize("log", ["INFO", "ERROR"])
def test_a_log_buffer_is_writable_and_as_long_as_stated(cu, rt, load, log):
    keys = [getattr(cu, f"CU_JIT_{log}_LOG_BUFFER{end}") for end in ("_SIZE_BYTES", "")]
    load(cu, rt, keys, [64, bytearray(64)])
    load(cu, rt, keys, [64, 0x1000])
    with pytest.raises(ValueError, match=r"\[1\] holds 63 bytes, and the call needs 64"):
        load(cu, rt, keys, [c_uint(64), ctypes.create_string_buffer(63)])
    with pytest.raises(TypeError, match=r"\[1\] is read-only"):
        load(cu, rt, keys, [64, bytes(64)])


def test_another_packages_struct_brings_its_memory_along(build, cu):
    other = import_package(build("13.0").folder).driver
    buffer = numpy.zeros(4, "u1")
    copy = other.CUDA_MEMCPY3D(WidthInBytes=8, Height=1, Depth=1, dstHost=buffer)
    copy.dstMemoryType = other.CU_MEMORYTYPE_HOST
    with pytest.raises(ValueError, match="dstHost holds 4 bytes, and the call needs 8"):
        cu.cuMemcpy3D(copy)
    node, alive = cu.CUDA_MEMCPY_NODE_PARAMS(copyParams=copy), weakref.ref(buffer)
    del buffer, copy
    gc.collect()
    assert alive().ctypes.data == node.copyParams.dstHost
