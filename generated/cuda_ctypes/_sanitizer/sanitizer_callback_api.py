# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Sanitizer Callback API."""

import ctypes

from .. import _handles
from .._support import inputs as _in
from .._support.lazy import composites as _composite
from .._support.lazy import tables as _table
from .._support.speedups import sped_up as _sped_up
from ._library import CALLBACKS as _callbacks
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


def sanitizerSubscribe(callback, userdata):
    """Raises:
        CudaError: SANITIZER_ERROR_NOT_INITIALIZED, SANITIZER_ERROR_MAX_LIMIT_RACHED,
            SANITIZER_ERROR_INVALID_PARAMETER

    C signature:
        SanitizerResult sanitizerSubscribe(Sanitizer_SubscriberHandle *subscriber,
            Sanitizer_CallbackFunc callback, void *userdata)

    Symbol: sanitizerSubscribe

    Group: Sanitizer Callback API
    https://docs.nvidia.com/compute-sanitizer/
    """
    subscriber = _in.null(_handles.Sanitizer_SubscriberHandle)
    status = _c.sanitizerSubscribe(
        ctypes.byref(subscriber),
        _composite.callback(callback, "callback", _callbacks.Sanitizer_CallbackFunc),
        _in.anything(userdata, "userdata"),
    )
    if status:
        raise _library.error(status, "sanitizerSubscribe")
    _library.retention.undo_at_exit("sanitizerUnsubscribe", subscriber)
    return subscriber


def sanitizerUnsubscribe(subscriber):
    """Raises:
        CudaError: SANITIZER_ERROR_NOT_INITIALIZED, SANITIZER_ERROR_INVALID_PARAMETER

    C signature:
        SanitizerResult sanitizerUnsubscribe(Sanitizer_SubscriberHandle subscriber)

    Symbol: sanitizerUnsubscribe

    Group: Sanitizer Callback API
    https://docs.nvidia.com/compute-sanitizer/
    """
    _kept = _library.retention.kept_with(subscriber)
    status = _c.sanitizerUnsubscribe(
        _in.handle(subscriber, "subscriber", _handles.Sanitizer_SubscriberHandle),
    )
    if status:
        raise _library.error(status, "sanitizerUnsubscribe")
    _library.retention.forget(_kept)


@_sped_up(lambda: _table.Call(
    _library,
    _table.out(ctypes.c_uint32),
    _table.handle(_handles.Sanitizer_SubscriberHandle),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_uint32),
))
def sanitizerGetCallbackState(subscriber, domain, cbid):
    """Raises:
        CudaError: SANITIZER_ERROR_NOT_INITIALIZED, SANITIZER_ERROR_INVALID_PARAMETER

    C signature:
        SanitizerResult sanitizerGetCallbackState(uint32_t *enable,
            Sanitizer_SubscriberHandle subscriber, Sanitizer_CallbackDomain domain,
            Sanitizer_CallbackId cbid)

    Symbol: sanitizerGetCallbackState

    Group: Sanitizer Callback API
    https://docs.nvidia.com/compute-sanitizer/
    """
    enable = ctypes.c_uint32()
    status = _c.sanitizerGetCallbackState(
        ctypes.byref(enable),
        _in.handle(subscriber, "subscriber", _handles.Sanitizer_SubscriberHandle),
        _in.uint32(domain, "domain"),
        _in.uint32(cbid, "cbid"),
    )
    if status:
        raise _library.error(status, "sanitizerGetCallbackState")
    return enable.value


@_sped_up(lambda: _table.Call(
    _library,
    _table.number(ctypes.c_uint32),
    _table.handle(_handles.Sanitizer_SubscriberHandle),
    _table.number(ctypes.c_uint),
    _table.number(ctypes.c_uint32),
))
def sanitizerEnableCallback(enable, subscriber, domain, cbid):
    """Raises:
        CudaError: SANITIZER_ERROR_NOT_INITIALIZED, SANITIZER_ERROR_INVALID_PARAMETER

    C signature:
        SanitizerResult sanitizerEnableCallback(uint32_t enable, Sanitizer_SubscriberHandle
            subscriber, Sanitizer_CallbackDomain domain, Sanitizer_CallbackId cbid)

    Symbol: sanitizerEnableCallback

    Group: Sanitizer Callback API
    https://docs.nvidia.com/compute-sanitizer/
    """
    status = _c.sanitizerEnableCallback(
        _in.uint32(enable, "enable"),
        _in.handle(subscriber, "subscriber", _handles.Sanitizer_SubscriberHandle),
        _in.uint32(domain, "domain"),
        _in.uint32(cbid, "cbid"),
    )
    if status:
        raise _library.error(status, "sanitizerEnableCallback")


@_sped_up(lambda: _table.Call(
    _library,
    _table.number(ctypes.c_uint32),
    _table.handle(_handles.Sanitizer_SubscriberHandle),
    _table.number(ctypes.c_uint),
))
def sanitizerEnableDomain(enable, subscriber, domain):
    """Raises:
        CudaError: SANITIZER_ERROR_NOT_INITIALIZED, SANITIZER_ERROR_INVALID_PARAMETER

    C signature:
        SanitizerResult sanitizerEnableDomain(uint32_t enable, Sanitizer_SubscriberHandle
            subscriber, Sanitizer_CallbackDomain domain)

    Symbol: sanitizerEnableDomain

    Group: Sanitizer Callback API
    https://docs.nvidia.com/compute-sanitizer/
    """
    status = _c.sanitizerEnableDomain(
        _in.uint32(enable, "enable"),
        _in.handle(subscriber, "subscriber", _handles.Sanitizer_SubscriberHandle),
        _in.uint32(domain, "domain"),
    )
    if status:
        raise _library.error(status, "sanitizerEnableDomain")


@_sped_up(lambda: _table.Call(
    _library,
    _table.number(ctypes.c_uint32),
    _table.handle(_handles.Sanitizer_SubscriberHandle),
))
def sanitizerEnableAllDomains(enable, subscriber):
    """Raises:
        CudaError: SANITIZER_ERROR_NOT_INITIALIZED, SANITIZER_ERROR_INVALID_PARAMETER

    C signature:
        SanitizerResult sanitizerEnableAllDomains(uint32_t enable,
            Sanitizer_SubscriberHandle subscriber)

    Symbol: sanitizerEnableAllDomains

    Group: Sanitizer Callback API
    https://docs.nvidia.com/compute-sanitizer/
    """
    status = _c.sanitizerEnableAllDomains(
        _in.uint32(enable, "enable"),
        _in.handle(subscriber, "subscriber", _handles.Sanitizer_SubscriberHandle),
    )
    if status:
        raise _library.error(status, "sanitizerEnableAllDomains")
