# Written by apigen. Do not edit.
# The stubs hold this module's types.
# mypy: ignore-errors
"""The structs and unions of the NVRTC API."""
