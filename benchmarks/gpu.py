"""Calls on a real GPU, with `generated/`. It needs NumPy and cuda-bindings, and not apigen."""

import ctypes
import sys
import timeit
from collections.abc import Callable, Iterator
from ctypes import c_int, c_size_t, c_uint64, c_void_p
from functools import partial
from pathlib import Path
from typing import Any

import numpy
from cuda.bindings import driver as theirs

from .measure import GENERATED, Cost, Row, in_turn

sys.path.insert(0, str(GENERATED))

from cuda_ctypes import KernelArguments
from cuda_ctypes import driver as cu

PTX = """
.version 7.0
.target sm_52
.address_size 64
.visible .entry idle(.param .u64 a, .param .u64 b, .param .u64 c, .param .u32 n) { ret; }
"""
# Few enough that the stream's queue never fills, which would time the GPU instead.
CALLS = 200
ROUNDS = 301


class Wrapper:
    """What a careful person would write by hand: `argtypes`, and a check of the status."""

    def __init__(self) -> None:
        dll = ctypes.CDLL("libcuda.so.1")
        attribute, record, copy = (
            dll.cuDeviceGetAttribute,
            dll.cuEventRecord,
            dll.cuMemcpyHtoDAsync_v2,
        )
        attribute.argtypes = [ctypes.POINTER(c_int), c_int, c_int]
        record.argtypes = [c_void_p, c_void_p]
        copy.argtypes = [c_uint64, c_void_p, c_size_t, c_void_p]

        def get_attribute(kind: int, device: int) -> int:
            value = c_int()
            if status := attribute(ctypes.byref(value), kind, device):
                raise RuntimeError(status)
            return value.value

        def record_event(event: int, stream: int) -> None:
            if status := record(event, stream):
                raise RuntimeError(status)

        def copy_to_device(target: int, source: bytes | int, size: int, stream: int) -> None:
            if status := copy(target, source, size, stream):
                raise RuntimeError(status)

        def copy_array(target: int, source: Any, size: int, stream: int) -> None:
            if status := copy(target, source.ctypes.data, size, stream):
                raise RuntimeError(status)

        self.get_attribute, self.record_event = get_attribute, record_event
        self.copy_to_device, self.copy_array = copy_to_device, copy_array


def _microseconds(*calls: Callable[[], object]) -> list[float]:
    def cost(call: Callable[[], object]) -> Cost:
        cu.cuCtxSynchronize()
        return Cost(timeit.timeit(call, number=CALLS) / CALLS)

    for call in calls:
        result = call()
        if isinstance(result, tuple) and result[0] != 0:
            raise SystemExit(f"cuda.bindings failed with {result[0]}")
    return [each.seconds * 1e6 for each in in_turn(ROUNDS, *(partial(cost, c) for c in calls))]


def _against_both(work: str, *calls: Callable[[], object]) -> Iterator[Row]:
    ours, wrapper, cython = _microseconds(*calls)
    yield Row(work, ours, "a hand-written wrapper", wrapper, "µs", 1.3)
    yield Row(work, ours, "`cuda.bindings`", cython, "µs", None)


def _launches(stream: cu.CUstream, memory: cu.CUdeviceptr) -> Iterator[Row]:
    function = cu.cuModuleGetFunction(cu.cuModuleLoadData(PTX), "idle")
    shape = (1, 1, 1, 32, 1, 1, 0)
    packed = KernelArguments([memory, memory, memory, c_int(32)])
    cells = [c_void_p(memory), c_void_p(memory), c_void_p(memory), c_int(32)]
    pointers = (c_void_p * 4)(*map(ctypes.addressof, cells))
    their_launch = partial(theirs.cuLaunchKernel, theirs.CUfunction(int(function)), *shape)
    their_stream = theirs.CUstream(int(stream))
    as_tuples = (int(memory),) * 3 + (32,), (c_void_p,) * 3 + (c_int,)
    ours, tuples, prepacked = _microseconds(
        partial(cu.cuLaunchKernel, function, *shape, stream, packed, None),
        partial(their_launch, their_stream, as_tuples, 0),
        partial(their_launch, their_stream, ctypes.addressof(pointers), 0),
    )
    work = "`cuLaunchKernel`, four arguments, packed once"
    yield Row(work, ours, "`cuda.bindings`, given (values, types)", tuples, "µs", 1.0)
    yield Row(work, ours, "`cuda.bindings`, given a packed array", prepacked, "µs", 1.0)


def rows(scratch: Path) -> Iterator[Row]:
    cu.cuInit(0)
    device = cu.cuDeviceGet(0)
    cu.cuCtxSetCurrent(cu.cuDevicePrimaryCtxRetain(device))
    print(f"{cu.cuDeviceGetName(256, device)}, driver {cu.cuDriverGetVersion()}", file=sys.stderr)
    stream, memory = cu.cuStreamCreate(0), cu.cuMemAlloc(4096)
    event, wrapper = cu.cuEventCreate(cu.CU_EVENT_DISABLE_TIMING), Wrapper()
    their_stream, their_memory = theirs.CUstream(int(stream)), theirs.CUdeviceptr(memory)

    yield from _launches(stream, memory)
    warp = cu.CU_DEVICE_ATTRIBUTE_WARP_SIZE
    yield from _against_both(
        "`cuDeviceGetAttribute`",
        partial(cu.cuDeviceGetAttribute, warp, device),
        partial(wrapper.get_attribute, int(warp), device),
        partial(
            theirs.cuDeviceGetAttribute, theirs.CUdevice_attribute(warp), theirs.CUdevice(device)
        ),
    )
    yield from _against_both(
        "`cuEventRecord`",
        partial(cu.cuEventRecord, event, stream),
        partial(wrapper.record_event, int(event), int(stream)),
        partial(theirs.cuEventRecord, theirs.CUevent(int(event)), their_stream),
    )
    sources = [
        ("an address", int(cu.cuMemAllocHost(64)), wrapper.copy_to_device),
        ("a NumPy array", numpy.zeros(16, "f4"), wrapper.copy_array),
    ]
    for kind, source, by_hand in sources:
        yield from _against_both(
            f"`cuMemcpyHtoDAsync`, 64 bytes from {kind}",
            partial(cu.cuMemcpyHtoDAsync, memory, source, 64, stream),
            partial(by_hand, int(memory), source, 64, int(stream)),
            partial(theirs.cuMemcpyHtoDAsync, their_memory, source, 64, their_stream),
        )
