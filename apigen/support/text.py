"""C strings, both ways."""

from __future__ import annotations

import ctypes
import os

from .errors import wrong_type


def encode(value: object, name: str) -> bytes:
    """Text, bytes or a path as the bytes of a C string."""
    if isinstance(value, os.PathLike):
        value = os.fspath(value)
    if isinstance(value, ctypes.c_char_p):
        value = value.value
    if isinstance(value, str):
        value = value.encode("utf-8", "surrogateescape")
    if not isinstance(value, bytes | bytearray):
        raise wrong_type(name, "str, bytes or a path", value)
    if b"\0" in value.rstrip(b"\0"):
        raise ValueError(f"{name} holds a NUL character, where C would stop reading")
    return bytes(value)


def decode(value: bytes | None) -> str:
    """A C string as text; a null one is empty."""
    return (value or b"").partition(b"\0")[0].decode("utf-8", "surrogateescape")
