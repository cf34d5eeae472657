"""Print what stream 0 means."""

from cuda_ctypes import runtime as rt

streams = {"legacy": rt.cudaStreamLegacy, "per-thread": rt.cudaStreamPerThread}
print(*(name for name, s in streams.items() if rt.cudaStreamGetId(s) == rt.cudaStreamGetId(None)))
