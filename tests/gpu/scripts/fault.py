"""Run a kernel that gives up, and print how the next calls fail."""

from cuda_ctypes import CudaError
from cuda_ctypes import driver as cu
from cuda_ctypes import runtime as rt

PTX = ".version 7.0\n.target sm_52\n.address_size 64\n.visible .entry give_up() { trap; }"

rt.cudaSetDevice(0)
give_up = cu.cuModuleGetFunction(cu.cuModuleLoadData(PTX), "give_up")
cu.cuLaunchKernel(give_up, 1, 1, 1, 1, 1, 1, 0, None, [], None)
for call in (cu.cuCtxSynchronize, lambda: rt.cudaMalloc(4)):
    try:
        call()
    except CudaError as error:
        print(error.function, error.name)
