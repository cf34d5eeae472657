import os
import subprocess
import sys
from modulefinder import ModuleFinder

import pytest

from tests.helpers.packages import write_package

PROGRAM = """
import ctypes
from cuda_ctypes import KernelArguments, driver as cu, runtime as rt

cu.cuInit(0)
cu.cuLaunchKernel(cu.CUfunction(8), 1, 1, 1, 1, 1, 1, 0, None, KernelArguments([ctypes.c_int()]), 0)
cu.cuMemcpy2D(cu.CUDA_MEMCPY2D(dstHost=bytearray(4)))
cu.cuLaunchHostFunc(None, print, None)
print(cu.raw.cuInit(0).name, rt.cudaGetLastError().name, int(cu.CUdevice(3)))
"""


def test_reading_the_code_finds_every_module(release, tmp_path):
    folder = write_package([release("13.0")["sanitizer"]], tmp_path)
    finder = ModuleFinder([str(folder)])
    finder.import_hook("cuda_ctypes")
    found = {module.__file__ for module in finder.modules.values()}
    assert {str(path) for path in (folder / "cuda_ctypes").rglob("*.py")} <= found


@pytest.mark.slow
def test_a_pyinstaller_build_runs(build, tmp_path):
    built, tools = build("13.0"), tmp_path / "tools"
    install = [sys.executable, "-m", "pip", "install", "-q", "--target", tools, "pyinstaller"]
    subprocess.run(install, check=True)
    (tmp_path / "program.py").write_text(PROGRAM)
    freeze = [sys.executable, "-m", "PyInstaller", "--paths", built.folder, "program.py"]
    subprocess.run(freeze, cwd=tmp_path, env={**os.environ, "PYTHONPATH": str(tools)}, check=True)

    libraries = {f"CUDA_CTYPES_{api}_LIBRARY": built.library.path for api in ("DRIVER", "RUNTIME")}
    done = subprocess.run(tmp_path / "dist/program/program", env=libraries, capture_output=True)
    assert done.stdout.split() == [b"CUDA_SUCCESS", b"cudaSuccess", b"3"], done.stderr
