"""Add two vectors on the GPU, through the driver API."""

import numpy as np
from cuda_ctypes import driver as cu

# add(const float *a, const float *b, float *sum, unsigned count)
PTX = """
.version 7.0
.target sm_52
.address_size 64
.visible .entry add(.param .u64 a, .param .u64 b, .param .u64 sum, .param .u32 count) {
    .reg .pred %outside;
    .reg .u32 %block, %width, %thread, %index, %count;
    .reg .u64 %item;
    .reg .f32 %x, %y;
    mov.u32 %block, %ctaid.x;  mov.u32 %width, %ntid.x;  mov.u32 %thread, %tid.x;
    mad.lo.u32 %index, %block, %width, %thread;
    ld.param.u32 %count, [count];
    setp.ge.u32 %outside, %index, %count;
    @%outside ret;
    ld.param.u64 %item, [a];    mad.wide.u32 %item, %index, 4, %item;  ld.f32 %x, [%item];
    ld.param.u64 %item, [b];    mad.wide.u32 %item, %index, 4, %item;  ld.f32 %y, [%item];
    add.f32 %x, %x, %y;
    ld.param.u64 %item, [sum];  mad.wide.u32 %item, %index, 4, %item;  st.f32 [%item], %x;
}
"""
THREADS = 256


def main() -> None:
    cu.cuInit(0)
    device = cu.cuDeviceGet(0)
    cu.cuCtxSetCurrent(cu.cuDevicePrimaryCtxRetain(device))
    module = cu.cuModuleLoadData(PTX)
    add = cu.cuModuleGetFunction(module, "add")

    a = np.arange(100_000, dtype=np.float32)
    b, total = 2 * a, np.empty_like(a)
    device_a, device_b, device_total = (cu.cuMemAlloc(a.nbytes) for _ in range(3))
    cu.cuMemcpyHtoD(device_a, a, a.nbytes)
    cu.cuMemcpyHtoD(device_b, b, b.nbytes)

    # A number says how wide it is: the bindings never guess.
    arguments = [device_a, device_b, device_total, np.uint32(a.size)]
    blocks = (a.size + THREADS - 1) // THREADS
    cu.cuLaunchKernel(add, blocks, 1, 1, THREADS, 1, 1, 0, None, arguments, None)
    cu.cuMemcpyDtoH(total, device_total, total.nbytes)
    print(f"{cu.cuDeviceGetName(256, device)}: {total[:3].tolist()} ... {total[-1]}")

    for pointer in (device_a, device_b, device_total):
        cu.cuMemFree(pointer)
    cu.cuModuleUnload(module)
    cu.cuDevicePrimaryCtxRelease(device)


if __name__ == "__main__":
    main()
