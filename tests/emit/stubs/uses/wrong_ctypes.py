"""Uses of cuda_ctypes of which both checkers must reject the marked lines, and no others."""

from cuda_ctypes import driver as cu
from cuda_ctypes import runtime as rt

stream, event = cu.cuStreamCreate(0), cu.cuEventCreate(0)
copy = cu.CUDA_MEMCPY2D()


def takes_two(first: int, second: int) -> None: ...
def takes_text(data: str) -> None: ...


cu.cuMemAlloc("x")  # wrong: text for a size
cu.cuMemAlloc()  # wrong: an argument is missing
cu.cuMemAloc(1)  # wrong: a misspelt function
cu.cuStreamSynchronize(event)  # wrong: an event for a stream
rt.cudaStreamSynchronize(event)  # wrong: the same in the runtime
cu.raw.cuStreamSynchronize(event)  # wrong: and in the raw layer
cu.cuEventRecord(stream, event)  # wrong: swapped handles
cu.cuMemcpy2D(cu.CUDA_MEMCPY3D())  # wrong: another struct
print(copy.Hieght)  # wrong: a misspelt field, read
copy.Hieght = 1  # wrong: a misspelt field, written
cu.CUDA_MEMCPY2D(Hieght=1)  # wrong: a misspelt field, in the constructor
copy.Height = "tall"  # wrong: text for a number
name: bytes = cu.cuDeviceGetName(256, 0)  # wrong: the result is a str
made: cu.CUstream = cu.cuEventCreate(0)  # wrong: the result is an event
free, total, used = cu.cuMemGetInfo()  # wrong: there are two results
cu.cuLaunchHostFunc(stream, takes_two, None)  # wrong: a callback with too many parameters
cu.cuLaunchHostFunc(stream, takes_text, None)  # wrong: a callback with the wrong type
cu.cuCtxAttach(0)  # wrong: deprecated
