# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""The constants and the plain typedefs of the NVRTC API."""

