# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""OpenGL Interoperability [DEPRECATED]."""

import ctypes

from .. import _handles
from .._support import inputs as _in
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(_library, _table.number(ctypes.c_int)))
def cudaGLSetGLDevice(device):
    """Deprecated.

    Raises:
        CudaError: cudaErrorInvalidDevice, cudaErrorSetOnActiveProcess

    C signature:
        cudaError_t cudaGLSetGLDevice(int device)

    Symbol: cudaGLSetGLDevice

    Group: OpenGL Interoperability [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html
    """
    status = _c.cudaGLSetGLDevice(_in.int32(device, "device"))
    if status:
        raise _library.error(status, "cudaGLSetGLDevice")


@_sped_up(lambda: _table.Call(_library, _table.number(ctypes.c_uint)))
def cudaGLRegisterBufferObject(bufObj):
    """Deprecated.

    Raises:
        CudaError: cudaErrorInitializationError

    C signature:
        cudaError_t cudaGLRegisterBufferObject(GLuint bufObj)

    Symbol: cudaGLRegisterBufferObject

    Group: OpenGL Interoperability [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html
    """
    status = _c.cudaGLRegisterBufferObject(_in.uint32(bufObj, "bufObj"))
    if status:
        raise _library.error(status, "cudaGLRegisterBufferObject")


@_sped_up(lambda: _table.Call(_library, _table.out(_handles.Address), _table.number(ctypes.c_uint)))
def cudaGLMapBufferObject(bufObj):
    """Deprecated.

    Raises:
        CudaError: cudaErrorMapBufferObjectFailed

    C signature:
        cudaError_t cudaGLMapBufferObject(void **devPtr, GLuint bufObj)

    Symbol: cudaGLMapBufferObject

    Group: OpenGL Interoperability [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html
    """
    devPtr = ctypes.c_void_p()
    status = _c.cudaGLMapBufferObject(ctypes.byref(devPtr), _in.uint32(bufObj, "bufObj"))
    if status:
        raise _library.error(status, "cudaGLMapBufferObject")
    return _handles.Address(devPtr.value or 0)


@_sped_up(lambda: _table.Call(_library, _table.number(ctypes.c_uint)))
def cudaGLUnmapBufferObject(bufObj):
    """Deprecated.

    Raises:
        CudaError: cudaErrorUnmapBufferObjectFailed

    C signature:
        cudaError_t cudaGLUnmapBufferObject(GLuint bufObj)

    Symbol: cudaGLUnmapBufferObject

    Group: OpenGL Interoperability [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html
    """
    status = _c.cudaGLUnmapBufferObject(_in.uint32(bufObj, "bufObj"))
    if status:
        raise _library.error(status, "cudaGLUnmapBufferObject")


@_sped_up(lambda: _table.Call(_library, _table.number(ctypes.c_uint)))
def cudaGLUnregisterBufferObject(bufObj):
    """Deprecated.

    C signature:
        cudaError_t cudaGLUnregisterBufferObject(GLuint bufObj)

    Symbol: cudaGLUnregisterBufferObject

    Group: OpenGL Interoperability [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html
    """
    status = _c.cudaGLUnregisterBufferObject(_in.uint32(bufObj, "bufObj"))
    if status:
        raise _library.error(status, "cudaGLUnregisterBufferObject")


@_sped_up(lambda: _table.Call(_library, _table.number(ctypes.c_uint), _table.number(ctypes.c_uint)))
def cudaGLSetBufferObjectMapFlags(bufObj, flags):
    """Deprecated.

    Raises:
        CudaError: cudaErrorInvalidValue, cudaErrorInvalidResourceHandle, cudaErrorUnknown

    C signature:
        cudaError_t cudaGLSetBufferObjectMapFlags(GLuint bufObj, unsigned int flags)

    Symbol: cudaGLSetBufferObjectMapFlags

    Group: OpenGL Interoperability [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html
    """
    status = _c.cudaGLSetBufferObjectMapFlags(
        _in.uint32(bufObj, "bufObj"),
        _in.uint32(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cudaGLSetBufferObjectMapFlags")


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.Address),
    _table.number(ctypes.c_uint),
    _table.handle(_handles.CUstream),
))
def cudaGLMapBufferObjectAsync(bufObj, stream):
    """Deprecated.

    Raises:
        CudaError: cudaErrorMapBufferObjectFailed

    C signature:
        cudaError_t cudaGLMapBufferObjectAsync(void **devPtr, GLuint bufObj, cudaStream_t
            stream)

    Symbol: cudaGLMapBufferObjectAsync

    Group: OpenGL Interoperability [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html
    """
    devPtr = ctypes.c_void_p()
    status = _c.cudaGLMapBufferObjectAsync(
        ctypes.byref(devPtr),
        _in.uint32(bufObj, "bufObj"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cudaGLMapBufferObjectAsync")
    return _handles.Address(devPtr.value or 0)


@_sped_up(lambda: _table.Call(
    _library,
    _table.number(ctypes.c_uint),
    _table.handle(_handles.CUstream),
))
def cudaGLUnmapBufferObjectAsync(bufObj, stream):
    """Deprecated.

    Raises:
        CudaError: cudaErrorUnmapBufferObjectFailed

    C signature:
        cudaError_t cudaGLUnmapBufferObjectAsync(GLuint bufObj, cudaStream_t stream)

    Symbol: cudaGLUnmapBufferObjectAsync

    Group: OpenGL Interoperability [DEPRECATED]
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__OPENGL__DEPRECATED.html
    """
    status = _c.cudaGLUnmapBufferObjectAsync(
        _in.uint32(bufObj, "bufObj"),
        _in.handle(stream, "stream", _handles.CUstream),
    )
    if status:
        raise _library.error(status, "cudaGLUnmapBufferObjectAsync")
