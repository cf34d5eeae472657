"""Checking generated bindings against the C compiler, the installed libraries and a GPU."""

from .checks import Check, Headers, Outcome, recorded_release, verify
from .package import Package

__all__ = ["Check", "Headers", "Outcome", "Package", "recorded_release", "verify"]
