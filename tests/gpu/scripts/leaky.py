"""A program for the Sanitizer example: it launches `add` as often as it is told, and leaks."""

import ctypes
import sys

from cuda_ctypes import driver as cu
from cuda_ctypes import runtime as rt

freed, leaked = rt.cudaMalloc(1000), rt.cudaMalloc(3000)
freed_in_order, leaked_in_order = rt.cudaMallocAsync(500, None), rt.cudaMallocAsync(700, None)
add = cu.cuModuleGetFunction(cu.cuModuleLoad(sys.argv[1]), "add")
for _ in range(int(sys.argv[2])):
    cu.cuLaunchKernel(add, 2, 1, 1, 32, 1, 1, 0, None, [freed, ctypes.c_int(1)], None)
rt.cudaFreeAsync(freed_in_order, None)
rt.cudaFree(freed)
print(f"{leaked:#x} {leaked_in_order:#x}")
