"""A peer for the calls on a GPU."""

import ctypes
from ctypes import c_int, c_size_t, c_uint64, c_void_p
from typing import Any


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

        def copy_array(target: int, source: Any, size: int, stream: int) -> None:
            if status := copy(target, source.ctypes.data, size, stream):
                raise RuntimeError(status)

        self.get_attribute, self.record_event = get_attribute, record_event
        self.copy_array = copy_array
