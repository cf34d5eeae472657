# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""Sanitizer Result Codes."""

import ctypes

from .._support import inputs as _in
from .._support import text as _text
from ._library import EXPORTS as _c
from ._library import LIBRARY as _library


def sanitizerGetResultString(result):
    """Raises:
        CudaError: SANITIZER_ERROR_INVALID_PARAMETER

    C signature:
        SanitizerResult sanitizerGetResultString(SanitizerResult result, const char **str)

    Symbol: sanitizerGetResultString

    Group: Sanitizer Result Codes
    https://docs.nvidia.com/compute-sanitizer/
    """
    str = ctypes.c_char_p()
    status = _c.sanitizerGetResultString(_in.uint32(result, "result"), ctypes.byref(str))
    if status:
        raise _library.error(status, "sanitizerGetResultString")
    return _text.decode(str.value)
