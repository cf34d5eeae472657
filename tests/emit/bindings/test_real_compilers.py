"""NVIDIA's real compilers and linkers, with no GPU. cuda.bindings is the oracle."""

import subprocess
import sys
from pathlib import Path

import pytest
from cuda.bindings import nvrtc as theirs

from apigen.pipeline import load
from tests.helpers.compilers import CALLEE, CALLER, compiled, from_nvvm_ir, linked, packed
from tests.helpers.packages import import_package, write_package

FURTHER = ["nvjitlink", "nvfatbin", "nvvm"]


@pytest.fixture(scope="module")
def committed():
    return import_package(Path(__file__).parents[3] / "generated")


@pytest.fixture(scope="module")
def everything(tmp_path_factory):
    folder = tmp_path_factory.mktemp("compilers")
    wheels = [f"nvidia-{name}==13.0.*" for name in FURTHER]
    subprocess.run([sys.executable, "-m", "pip", "install", "-t", folder, *wheels], check=True)
    apis = load("13.0", apis=["nvrtc", *FURTHER], prose=False)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        yield import_package(write_package(apis.values(), folder))


def test_nvrtc_gives_what_cuda_bindings_gives(committed):
    nvrtc, source = committed.nvrtc, CALLEE + CALLER
    assert nvrtc.nvrtcVersion() == theirs.nvrtcVersion()[1:]
    _, program = theirs.nvrtcCreateProgram(source.encode(), b"k.cu", 0, [], [])
    theirs.nvrtcCompileProgram(program, 1, [b"-arch=sm_90"])
    ptx = bytearray(theirs.nvrtcGetPTXSize(program)[1])
    cubin = bytearray(theirs.nvrtcGetCUBINSize(program)[1])
    theirs.nvrtcGetPTX(program, ptx)
    theirs.nvrtcGetCUBIN(program, cubin)
    assert b".entry add(" in ptx
    assert compiled(nvrtc, source, nvrtc.nvrtcGetPTX, "-arch=sm_90") + "\0" == ptx.decode()
    assert compiled(nvrtc, source, nvrtc.nvrtcGetCUBIN, "-arch=sm_90") == cubin
    assert nvrtc.nvrtcGetCUBIN(program) == cubin
    assert nvrtc.nvrtcGetSupportedArchs() == theirs.nvrtcGetSupportedArchs()[1]


def test_nvrtc_takes_headers_and_lowers_names(committed):
    nvrtc, header = committed.nvrtc, "template <int N> __global__ void k() {}"
    program = nvrtc.nvrtcCreateProgram('#include "k.h"', None, 1, [header], ["k.h"])
    nvrtc.nvrtcAddNameExpression(program, "k<3>")
    nvrtc.nvrtcCompileProgram(program, 0, [])
    assert nvrtc.nvrtcGetLoweredName(program, "k<3>") == "_Z1kILi3EEvv"
    assert nvrtc.nvrtcGetCUBIN(program) == b""  # no real architecture was named
    nvrtc.nvrtcDestroyProgram(program)
    with pytest.raises(committed.CudaError, match="NVRTC_ERROR_INVALID_PROGRAM"):
        nvrtc.nvrtcGetPTX(program)


def test_a_failed_compile_shows_its_log(committed):
    with pytest.raises(committed.CudaError, match=r'(?s)COMPILATION.*k\.cu\(1\).*"missing"'):
        compiled(committed.nvrtc, "__global__ void k() { missing(); }", None)


@pytest.mark.slow
def test_code_is_linked_packed_and_compiled_from_ir(everything):
    assert linked(everything, 90).startswith(b"\x7fELF")
    fatbin, cubin = packed(everything, 90)
    assert fatbin.startswith((0xBA55ED50).to_bytes(4, "little"))
    assert cubin in fatbin
    assert b".entry add(" in from_nvvm_ir(everything.nvvm, 90)


@pytest.mark.slow
@pytest.mark.parametrize("from_file", [False, True])
def test_the_linker_still_has_an_inputs_name_when_it_links(everything, tmp_path, from_file):
    nvrtc, link = everything.nvrtc, everything.nvjitlink
    ptx = compiled(nvrtc, CALLER, nvrtc.nvrtcGetPTX, "-arch=compute_90", "-rdc=true")
    path = tmp_path / "caller.ptx"
    path.write_text(ptx)
    handle = link.nvJitLinkCreate(1, ["-arch=sm_90"])
    if from_file:
        link.nvJitLinkAddFile(handle, link.NVJITLINK_INPUT_PTX, path)
    else:
        link.nvJitLinkAddData(handle, link.NVJITLINK_INPUT_PTX, ptx, len(ptx), str(path))
    _reusing_freed_memory = [b"x" * len(str(path)) for _ in range(10_000)]
    with pytest.raises(everything.CudaError, match=r"amount.*caller\.ptx"):
        link.nvJitLinkComplete(handle)


@pytest.mark.slow
def test_a_failed_link_and_bad_ir_show_their_logs(everything):
    with pytest.raises(everything.CudaError, match=r"(?s)nvJitLinkComplete.*amount"):
        linked(everything, 90, [CALLER])
    with pytest.raises(everything.CudaError, match="UNRECOGNIZED_OPTION"):
        everything.nvjitlink.nvJitLinkCreate(2, ["-arch=sm_90", "-nonsense"])
    with pytest.raises(everything.CudaError, match=r"(?s)nvvmCompileProgram.*add\.ll"):
        from_nvvm_ir(everything.nvvm, 90, "no IR")
