"""Building code with the bindings of the compilers and linkers, which need no GPU."""

CALLER = """
extern __device__ int amount();
extern "C" __global__ void add(int *data) { data[threadIdx.x] += amount(); }
"""
CALLEE = "__device__ int amount() { return 7; }"
NVVM_IR = """
target datalayout = "e-p:64:64:64-i1:8:8-i8:8:8-i16:16:16-i32:32:32-i64:64:64-i128:128:128-f32:32:32-f64:64:64-v16:16:16-v32:32:32-v64:64:64-v128:128:128-n16:32:64"
target triple = "nvptx64-nvidia-cuda"
define void @add(i32* %data) {
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %item = getelementptr i32, i32* %data, i32 %thread
  %old = load i32, i32* %item
  %new = add i32 %old, 7
  store i32 %new, i32* %item
  ret void
}
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
!nvvm.annotations = !{!0}
!0 = !{void (i32*)* @add, !"kernel", i32 1}
!nvvmir.version = !{!1}
!1 = !{i32 2, i32 0}
"""  # noqa: E501


def compiled(nvrtc, source, getter, *options):
    program = nvrtc.nvrtcCreateProgram(source, "k.cu", 0, [], [])
    try:
        nvrtc.nvrtcCompileProgram(program, len(options), options)
        return getter(program)
    finally:
        nvrtc.nvrtcDestroyProgram(program)


def linked(package, arch, sources=(CALLER, CALLEE)):
    """A cubin whose kernel `add` adds 7, by link-time optimisation."""
    nvrtc, link = package.nvrtc, package.nvjitlink
    handle = link.nvJitLinkCreate(2, ["-lto", f"-arch=sm_{arch}"])
    try:
        for source in sources:
            options = "-dlto", "-rdc=true", f"-arch=compute_{arch}"
            code = compiled(nvrtc, source, nvrtc.nvrtcGetLTOIR, *options)
            link.nvJitLinkAddData(handle, link.NVJITLINK_INPUT_LTOIR, code, len(code), "part")
        link.nvJitLinkComplete(handle)
        return link.nvJitLinkGetLinkedCubin(handle)
    finally:
        link.nvJitLinkDestroy(handle)


def packed(package, arch):
    """A fatbin with that kernel as a cubin and as PTX."""
    nvrtc, fatbin, source = package.nvrtc, package.nvfatbin, CALLEE + CALLER
    cubin = compiled(nvrtc, source, nvrtc.nvrtcGetCUBIN, f"-arch=sm_{arch}")
    ptx = compiled(nvrtc, source, nvrtc.nvrtcGetPTX, f"-arch=compute_{arch}")
    handle = fatbin.nvFatbinCreate(["-compress=false"], 1)
    try:
        fatbin.nvFatbinAddCubin(handle, cubin, len(cubin), str(arch), "cubin")
        fatbin.nvFatbinAddPTX(handle, ptx, len(ptx) + 1, str(arch), "ptx", "")
        return fatbin.nvFatbinGet(handle), cubin
    finally:
        fatbin.nvFatbinDestroy(handle)


def from_nvvm_ir(nvvm, arch, text=NVVM_IR):
    """That kernel's PTX, from NVVM IR."""
    program = nvvm.nvvmCreateProgram()
    try:
        nvvm.nvvmAddModuleToProgram(program, text, len(text), "add.ll")
        nvvm.nvvmCompileProgram(program, 1, [f"-arch=compute_{arch}"])
        return nvvm.nvvmGetCompiledResult(program)
    finally:
        nvvm.nvvmDestroyProgram(program)
