# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Sanitizer Memory API."""

import ctypes

from .. import _handles
from .._support import inputs as _in
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUcontext),
    _table.out(_handles.Address),
    _table.number(ctypes.c_size_t),
))
def sanitizerAlloc(ctx, size):
    """C signature:
        SanitizerResult sanitizerAlloc(CUcontext ctx, void **devPtr, size_t size)

    Symbol: sanitizerAlloc

    Group: Sanitizer Memory API
    https://docs.nvidia.com/compute-sanitizer/
    """
    devPtr = ctypes.c_void_p()
    status = _c.sanitizerAlloc(
        _in.handle(ctx, "ctx", _handles.CUcontext),
        ctypes.byref(devPtr),
        _in.uint64(size, "size"),
    )
    if status:
        raise _library.error(status, "sanitizerAlloc")
    return _handles.Address(devPtr.value or 0)


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUcontext),
    _table.out(_handles.Address),
    _table.number(ctypes.c_size_t),
))
def sanitizerAllocHost(ctx, size):
    """C signature:
        SanitizerResult sanitizerAllocHost(CUcontext ctx, void **devPtr, size_t size)

    Symbol: sanitizerAllocHost

    Group: Sanitizer Memory API
    https://docs.nvidia.com/compute-sanitizer/
    """
    devPtr = ctypes.c_void_p()
    status = _c.sanitizerAllocHost(
        _in.handle(ctx, "ctx", _handles.CUcontext),
        ctypes.byref(devPtr),
        _in.uint64(size, "size"),
    )
    if status:
        raise _library.error(status, "sanitizerAllocHost")
    return _handles.Address(devPtr.value or 0)


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUcontext),
    _table.memory(_in.writable),
))
def sanitizerFree(ctx, devPtr):
    """C signature:
        SanitizerResult sanitizerFree(CUcontext ctx, void *devPtr)

    Symbol: sanitizerFree

    Group: Sanitizer Memory API
    https://docs.nvidia.com/compute-sanitizer/
    """
    status = _c.sanitizerFree(
        _in.handle(ctx, "ctx", _handles.CUcontext),
        _in.writable(devPtr, "devPtr"),
    )
    if status:
        raise _library.error(status, "sanitizerFree")


@_sped_up(lambda: _table.Call(
    _library,
    _table.handle(_handles.CUcontext),
    _table.memory(_in.writable),
))
def sanitizerFreeHost(ctx, devPtr):
    """C signature:
        SanitizerResult sanitizerFreeHost(CUcontext ctx, void *devPtr)

    Symbol: sanitizerFreeHost

    Group: Sanitizer Memory API
    https://docs.nvidia.com/compute-sanitizer/
    """
    status = _c.sanitizerFreeHost(
        _in.handle(ctx, "ctx", _handles.CUcontext),
        _in.writable(devPtr, "devPtr"),
    )
    if status:
        raise _library.error(status, "sanitizerFreeHost")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.writable, count=2),
    _table.memory(_in.readable, count=2),
    _table.count(ctypes.c_size_t),
    _table.handle(_handles.Sanitizer_StreamHandle),
))
def sanitizerMemcpyHostToDeviceAsync(dst, src, count, stream):
    """C signature:
        SanitizerResult sanitizerMemcpyHostToDeviceAsync(void *dst, void *src, size_t count,
            Sanitizer_StreamHandle stream)

    Symbol: sanitizerMemcpyHostToDeviceAsync

    Group: Sanitizer Memory API
    https://docs.nvidia.com/compute-sanitizer/
    """
    count = _in.count(count, "count")
    status = _c.sanitizerMemcpyHostToDeviceAsync(
        _in.writable(dst, "dst", count),
        _in.readable(src, "src", count),
        _in.uint64(count, "count"),
        _in.handle(stream, "stream", _handles.Sanitizer_StreamHandle),
    )
    if status:
        raise _library.error(status, "sanitizerMemcpyHostToDeviceAsync")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.writable, count=2),
    _table.memory(_in.readable, count=2),
    _table.count(ctypes.c_size_t),
    _table.handle(_handles.Sanitizer_StreamHandle),
))
def sanitizerMemcpyDeviceToHost(dst, src, count, stream):
    """C signature:
        SanitizerResult sanitizerMemcpyDeviceToHost(void *dst, void *src, size_t count,
            Sanitizer_StreamHandle stream)

    Symbol: sanitizerMemcpyDeviceToHost

    Group: Sanitizer Memory API
    https://docs.nvidia.com/compute-sanitizer/
    """
    count = _in.count(count, "count")
    status = _c.sanitizerMemcpyDeviceToHost(
        _in.writable(dst, "dst", count),
        _in.readable(src, "src", count),
        _in.uint64(count, "count"),
        _in.handle(stream, "stream", _handles.Sanitizer_StreamHandle),
    )
    if status:
        raise _library.error(status, "sanitizerMemcpyDeviceToHost")


@_sped_up(lambda: _table.Call(
    _library,
    _table.memory(_in.writable, count=2),
    _table.number(ctypes.c_int),
    _table.count(ctypes.c_size_t),
    _table.handle(_handles.Sanitizer_StreamHandle),
))
def sanitizerMemset(devPtr, value, count, stream):
    """C signature:
        SanitizerResult sanitizerMemset(void *devPtr, int value, size_t count,
            Sanitizer_StreamHandle stream)

    Symbol: sanitizerMemset

    Group: Sanitizer Memory API
    https://docs.nvidia.com/compute-sanitizer/
    """
    count = _in.count(count, "count")
    status = _c.sanitizerMemset(
        _in.writable(devPtr, "devPtr", count),
        _in.int32(value, "value"),
        _in.uint64(count, "count"),
        _in.handle(stream, "stream", _handles.Sanitizer_StreamHandle),
    )
    if status:
        raise _library.error(status, "sanitizerMemset")
