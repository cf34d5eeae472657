"""Checking generated bindings against the C compiler, the installed libraries and a GPU."""

from .checks import recorded_release, verify
from .older import verify_older
from .outcomes import Check, Headers, Outcome
from .package import Package

__all__ = ["Check", "Headers", "Outcome", "Package", "recorded_release", "verify", "verify_older"]
