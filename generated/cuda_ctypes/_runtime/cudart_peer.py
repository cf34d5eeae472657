# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Peer Device Memory Access."""

import ctypes

from .._support import inputs as _in
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_int),
    _table.number(ctypes.c_int),
    _table.number(ctypes.c_int),
))
def cudaDeviceCanAccessPeer(device, peerDevice):
    """Raises:
        CudaError: cudaErrorInvalidDevice

    C signature:
        cudaError_t cudaDeviceCanAccessPeer(int *canAccessPeer, int device, int peerDevice)

    Symbol: cudaDeviceCanAccessPeer

    Group: Peer Device Memory Access
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__PEER.html
    """
    canAccessPeer = ctypes.c_int()
    status = _c.cudaDeviceCanAccessPeer(
        ctypes.byref(canAccessPeer),
        _in.int32(device, "device"),
        _in.int32(peerDevice, "peerDevice"),
    )
    if status:
        raise _library.error(status, "cudaDeviceCanAccessPeer")
    return canAccessPeer.value


@_sped_up(lambda: _table.Call(_library, _table.number(ctypes.c_int), _table.number(ctypes.c_uint)))
def cudaDeviceEnablePeerAccess(peerDevice, flags):
    """Raises:
        CudaError: cudaErrorInvalidDevice, cudaErrorPeerAccessAlreadyEnabled,
            cudaErrorInvalidValue

    C signature:
        cudaError_t cudaDeviceEnablePeerAccess(int peerDevice, unsigned int flags)

    Symbol: cudaDeviceEnablePeerAccess

    Group: Peer Device Memory Access
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__PEER.html
    """
    status = _c.cudaDeviceEnablePeerAccess(
        _in.int32(peerDevice, "peerDevice"),
        _in.uint32(flags, "flags"),
    )
    if status:
        raise _library.error(status, "cudaDeviceEnablePeerAccess")


@_sped_up(lambda: _table.Call(_library, _table.number(ctypes.c_int)))
def cudaDeviceDisablePeerAccess(peerDevice):
    """Raises:
        CudaError: cudaErrorPeerAccessNotEnabled, cudaErrorInvalidDevice

    C signature:
        cudaError_t cudaDeviceDisablePeerAccess(int peerDevice)

    Symbol: cudaDeviceDisablePeerAccess

    Group: Peer Device Memory Access
    https://docs.nvidia.com/cuda/archive/13.0.3/cuda-runtime-api/group__CUDART__PEER.html
    """
    status = _c.cudaDeviceDisablePeerAccess(_in.int32(peerDevice, "peerDevice"))
    if status:
        raise _library.error(status, "cudaDeviceDisablePeerAccess")
