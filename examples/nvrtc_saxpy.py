"""From CUDA C source to a checked result, with no nvcc: NVRTC compiles it for the GPU at hand."""

import ctypes
from array import array

from cuda_ctypes import driver as cu
from cuda_ctypes import nvrtc

SOURCE = """
template <typename T> __global__ void saxpy(T a, const T *x, T *y, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) y[i] += a * x[i];
}
"""
KERNEL = "saxpy<float>"
N, THREADS = 100_000, 256


def compile_for(device: int) -> tuple[bytes, str]:
    """The cubin, and the kernel's mangled name. A mistake in SOURCE raises with the log."""
    major = cu.cuDeviceGetAttribute(cu.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR, device)
    minor = cu.cuDeviceGetAttribute(cu.CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR, device)
    program = nvrtc.nvrtcCreateProgram(SOURCE, "saxpy.cu", 0, [], [])
    try:
        nvrtc.nvrtcAddNameExpression(program, KERNEL)
        nvrtc.nvrtcCompileProgram(program, 1, [f"-arch=sm_{major}{minor}"])
        return nvrtc.nvrtcGetCUBIN(program), nvrtc.nvrtcGetLoweredName(program, KERNEL)
    finally:
        nvrtc.nvrtcDestroyProgram(program)


def main() -> None:
    cu.cuInit(0)
    device = cu.cuDeviceGet(0)
    cu.cuCtxSetCurrent(cu.cuDevicePrimaryCtxRetain(device))
    cubin, name = compile_for(device)
    module = cu.cuModuleLoadData(cubin)
    saxpy = cu.cuModuleGetFunction(module, name)

    x, y, size = array("f", range(N)), array("f", [1] * N), 4 * N
    device_x, device_y = cu.cuMemAlloc(size), cu.cuMemAlloc(size)
    cu.cuMemcpyHtoD(device_x, x, size)
    cu.cuMemcpyHtoD(device_y, y, size)
    arguments = [ctypes.c_float(2), device_x, device_y, ctypes.c_int(N)]
    cu.cuLaunchKernel(saxpy, -(-N // THREADS), 1, 1, THREADS, 1, 1, 0, None, arguments, None)
    cu.cuMemcpyDtoH(y, device_y, size)

    assert list(y) == [2 * each + 1 for each in x]
    print(f"{KERNEL} gave the right result for {N} items")
    cu.cuMemFree(device_x)
    cu.cuMemFree(device_y)
    cu.cuModuleUnload(module)
    cu.cuDevicePrimaryCtxRelease(device)


if __name__ == "__main__":
    main()
