"""Uses of cuda.bindings of which both checkers must reject the marked lines, and no others."""

from cuda.bindings import driver as cu
from cuda.bindings import nvrtc
from cuda.bindings import runtime as rt

status, stream = cu.cuStreamCreate(0)
status, event = cu.cuEventCreate(0)
copy = cu.CUDA_MEMCPY2D()

cu.cuMemAlloc("x")  # wrong: text for a size
cu.cuStreamSynchronize(event)  # wrong: an event for a stream
rt.cudaStreamSynchronize(event)  # wrong: the same in the runtime
cu.cuDeviceGetAttribute(10, 0)  # wrong: a number for an enum
cu.cuModuleLoad("kernel.ptx")  # wrong: text is bytes
cu.cuDeviceGetName(len=256, dev=0)  # wrong: they call it `length`
print(copy.Hieght)  # wrong: a misspelt field, read
copy.Hieght = 1  # wrong: a misspelt field, written
cu.CUDA_MEMCPY2D(Height=1)  # wrong: structs take no fields
cu.CUuuid().bytes = bytes(16)  # wrong: read-only
pointer: cu.CUdeviceptr = cu.cuMemAlloc(64)  # wrong: the result is a tuple
name: str = cu.cuDeviceGetName(256, 0)[1]  # wrong: the output is bytes
status, free = cu.cuMemGetInfo()  # wrong: there are two outputs
cu.cuLaunchHostFunc(stream, lambda data: None, None)  # wrong: a callback is an address
print(cu.CUDA_SUCCESS)  # wrong: members are only in their enum
print(rt.cudaLaunchKernel)  # wrong: they lack it
cu.cuCtxAttach(0)  # wrong: deprecated
nvrtc.nvrtcCompileProgram(0, 1, ["-arch=sm_90"])  # wrong: options are bytes
nvrtc.nvrtcGetPTX(0)  # wrong: the caller makes the buffer
