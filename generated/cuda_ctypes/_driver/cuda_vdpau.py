# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""VDPAU Interoperability."""

import ctypes

from .. import _handles
from .._support import inputs as _in
from .._support.lazy import composites as _composite
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import CALLBACKS as _callbacks
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


def cuVDPAUGetDevice(vdpDevice, vdpGetProcAddress):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE

    C signature:
        CUresult cuVDPAUGetDevice(CUdevice *pDevice, VdpDevice vdpDevice, VdpGetProcAddress
            *vdpGetProcAddress)

    Symbol: cuVDPAUGetDevice

    Group: VDPAU Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VDPAU.html
    """
    pDevice = ctypes.c_int()
    status = _c.cuVDPAUGetDevice(
        ctypes.byref(pDevice),
        _in.uint32(vdpDevice, "vdpDevice"),
        _composite.callback(vdpGetProcAddress, "vdpGetProcAddress", _callbacks.VdpGetProcAddress),
    )
    if status:
        raise _library.error(status, "cuVDPAUGetDevice")
    return pDevice.value


def cuVDPAUCtxCreate(flags, device, vdpDevice, vdpGetProcAddress):
    """Raises:
        CudaError: CUDA_ERROR_DEINITIALIZED, CUDA_ERROR_NOT_INITIALIZED,
            CUDA_ERROR_INVALID_CONTEXT, CUDA_ERROR_INVALID_VALUE, CUDA_ERROR_OUT_OF_MEMORY

    C signature:
        CUresult cuVDPAUCtxCreate(CUcontext *pCtx, unsigned int flags, CUdevice device,
            VdpDevice vdpDevice, VdpGetProcAddress *vdpGetProcAddress)

    Symbol: cuVDPAUCtxCreate_v2

    Group: VDPAU Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VDPAU.html
    """
    pCtx = _in.null(_handles.CUcontext)
    status = _c.cuVDPAUCtxCreate(
        ctypes.byref(pCtx),
        _in.uint32(flags, "flags"),
        _in.int32(device, "device"),
        _in.uint32(vdpDevice, "vdpDevice"),
        _composite.callback(vdpGetProcAddress, "vdpGetProcAddress", _callbacks.VdpGetProcAddress),
    )
    if status:
        raise _library.error(status, "cuVDPAUCtxCreate")
    return pCtx


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUgraphicsResource),
    _table.number(ctypes.c_uint32),
    _table.number(ctypes.c_uint),
))
def cuGraphicsVDPAURegisterVideoSurface(vdpSurface, flags):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_ALREADY_MAPPED,
            CUDA_ERROR_INVALID_CONTEXT

    C signature:
        CUresult cuGraphicsVDPAURegisterVideoSurface(CUgraphicsResource *pCudaResource,
            VdpVideoSurface vdpSurface, unsigned int flags)

    Symbol: cuGraphicsVDPAURegisterVideoSurface

    Group: VDPAU Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VDPAU.html
    """
    pCudaResource = _in.null(_handles.CUgraphicsResource)
    status = _c.cuGraphicsVDPAURegisterVideoSurface(
        ctypes.byref(pCudaResource),
        _in.uint32(vdpSurface, "vdpSurface"),
        _in.uint32(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cuGraphicsVDPAURegisterVideoSurface")
    return pCudaResource


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(_handles.CUgraphicsResource),
    _table.number(ctypes.c_uint32),
    _table.number(ctypes.c_uint),
))
def cuGraphicsVDPAURegisterOutputSurface(vdpSurface, flags):
    """Raises:
        CudaError: CUDA_ERROR_INVALID_HANDLE, CUDA_ERROR_ALREADY_MAPPED,
            CUDA_ERROR_INVALID_CONTEXT

    C signature:
        CUresult cuGraphicsVDPAURegisterOutputSurface(CUgraphicsResource *pCudaResource,
            VdpOutputSurface vdpSurface, unsigned int flags)

    Symbol: cuGraphicsVDPAURegisterOutputSurface

    Group: VDPAU Interoperability
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-driver-api/group__CUDA__VDPAU.html
    """
    pCudaResource = _in.null(_handles.CUgraphicsResource)
    status = _c.cuGraphicsVDPAURegisterOutputSurface(
        ctypes.byref(pCudaResource),
        _in.uint32(vdpSurface, "vdpSurface"),
        _in.uint32(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cuGraphicsVDPAURegisterOutputSurface")
    return pCudaResource
