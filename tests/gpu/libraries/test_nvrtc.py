"""From source to a launch, through each compiler and linker that the bindings have."""

import cuda_ctypes
import pytest
from cuda_ctypes import driver as cu
from cuda_ctypes import nvrtc

from tests.gpu.helpers import EXAMPLES, architecture, launch, plus, read
from tests.helpers.compilers import CALLEE, CALLER, compiled, from_nvvm_ir, linked, packed

SOURCE = CALLEE + CALLER
WAYS = {
    "nvrtc-cubin": lambda arch: compiled(nvrtc, SOURCE, nvrtc.nvrtcGetCUBIN, f"-arch=sm_{arch}"),
    "nvrtc-ptx": lambda arch: compiled(nvrtc, SOURCE, nvrtc.nvrtcGetPTX, f"-arch=compute_{arch}"),
    "nvjitlink-lto": lambda arch: linked(cuda_ctypes, arch),
    "nvfatbin-cubin-and-ptx": lambda arch: packed(cuda_ctypes, arch)[0],
    "nvvm-ptx": lambda arch: from_nvvm_ir(cuda_ctypes.nvvm, arch),
}


@pytest.mark.parametrize("way", [way for way in WAYS if way.split("-")[0] in dir(cuda_ctypes)])
def test_the_code_loads_and_runs(numbers, way):
    module = cu.cuModuleLoadData(WAYS[way](architecture()))
    launch(cu.cuModuleGetFunction(module, "add"), numbers)
    assert read(numbers) == plus(7)
    cu.cuModuleUnload(module)


def test_the_example(run_python):
    assert "gave the right result" in run_python(EXAMPLES / "nvrtc_saxpy.py")
