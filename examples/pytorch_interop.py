"""Run a kernel of your own on a PyTorch tensor, in PyTorch's stream, with no copy."""

import torch  # type: ignore[import-not-found, unused-ignore]
from cuda_ctypes import driver as cu

# square(float *values): each thread squares its value.
PTX = """
.version 7.0
.target sm_52
.address_size 64
.visible .entry square(.param .u64 values) {
    .reg .u32 %index;
    .reg .u64 %item;
    .reg .f32 %x;
    mov.u32 %index, %tid.x;
    ld.param.u64 %item, [values];  mad.wide.u32 %item, %index, 4, %item;
    ld.f32 %x, [%item];  mul.f32 %x, %x, %x;  st.f32 [%item], %x;
}
"""


def main() -> None:
    stream = torch.cuda.Stream()
    with torch.cuda.stream(stream):
        values = torch.arange(5, dtype=torch.float32, device="cuda")

        # PyTorch has made its context current, so the module loads into it.
        module = cu.cuModuleLoadData(PTX)
        square = cu.cuModuleGetFunction(module, "square")
        # The stream and the tensor go in as they are. Where a stream has no `__cuda_stream__`,
        # as in older versions of PyTorch, pass `stream.cuda_stream`.
        cu.cuLaunchKernel(square, 1, 1, 1, len(values), 1, 1, 0, stream, [values], None)

        # One stream orders all three kernels, so nothing has to wait in between.
        print((values + 1).tolist())
    cu.cuModuleUnload(module)


if __name__ == "__main__":
    main()
