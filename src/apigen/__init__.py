"""Bindings, type stubs, a reference site and release diffs for the CUDA APIs."""
