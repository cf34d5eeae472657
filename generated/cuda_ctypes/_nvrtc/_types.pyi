# Written by apigen. Do not edit.
"""The structs and unions of the NVRTC API."""

