"""Capture copies, a kernel and a Python function into a CUDA graph, and replay it."""

import ctypes

from cuda_ctypes import Address, release_callback
from cuda_ctypes import runtime as rt

# shout(char *letters): each thread makes its letter a capital.
PTX = """
.version 7.0
.target sm_52
.address_size 64
.visible .entry shout(.param .u64 letters) {
    .reg .u32 %index, %letter;
    .reg .u64 %item;
    mov.u32 %index, %tid.x;
    ld.param.u64 %item, [letters];  mad.wide.u32 %item, %index, 1, %item;
    ld.u8 %letter, [%item];  and.b32 %letter, %letter, 0xDF;  st.u8 [%item], %letter;
}
"""
LENGTH = 3


def report(letters: Address) -> None:
    print("the host function sees", ctypes.string_at(letters, LENGTH))


def main() -> None:
    library = rt.cudaLibraryLoadData(PTX, None, None, 0, None, None, 0)
    shout = rt.cudaLibraryGetKernel(library, "shout")
    host, device = rt.cudaMallocHost(LENGTH), rt.cudaMalloc(LENGTH)
    stream = rt.cudaStreamCreate()

    rt.cudaStreamBeginCapture(stream, rt.cudaStreamCaptureModeGlobal)
    rt.cudaMemcpyAsync(device, host, LENGTH, rt.cudaMemcpyHostToDevice, stream)
    rt.cudaLaunchKernel(shout, rt.dim3(1), rt.dim3(LENGTH), [device], 0, stream)
    rt.cudaMemcpyAsync(host, device, LENGTH, rt.cudaMemcpyDeviceToHost, stream)
    rt.cudaLaunchHostFunc(stream, report, host)
    graph = rt.cudaStreamEndCapture(stream)
    print(f"captured {len(rt.cudaGraphGetNodes(graph))} nodes")

    executable = rt.cudaGraphInstantiate(graph)
    for word in (b"one", b"two"):
        ctypes.memmove(host, word, LENGTH)
        rt.cudaGraphLaunch(executable, stream)
        rt.cudaStreamSynchronize(stream)

    rt.cudaGraphExecDestroy(executable)
    rt.cudaGraphDestroy(graph)
    release_callback(report)  # the bindings kept it alive for the graph
    rt.cudaStreamDestroy(stream)
    rt.cudaFree(device)
    rt.cudaFreeHost(host)
    rt.cudaLibraryUnload(library)


if __name__ == "__main__":
    main()
