"""The GPU tests need `cuda_ctypes` alone, from the folder that `--bindings` names.

That folder is known only once pytest has read its options, so this file imports the package late.
"""

import ctypes
import functools
import os
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.gpu.census import Census

HERE = Path(__file__).parent
CENSUS = Census(HERE)


def pytest_configure(config):
    sys.path.insert(0, str(Path(config.getoption("bindings")).resolve()))
    config.pluginmanager.register(CENSUS)


def pytest_itemcollected(item):
    item.add_marker("gpu")
    CENSUS.expect(item)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(call):
    report = _judge_skip((yield))
    # Bindings for a range of releases say what the library at hand is too old for.
    error = call.excinfo.exconly() if call.excinfo else ""
    if lack := re.search(r"UnavailableError: (\w+ needs CUDA [^,]*)", error):
        report.outcome, report.longrepr = "skipped", (__file__, 1, lack[1])
    CENSUS.note(report)
    return report


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _judge_skip((yield))


def _judge_skip(report):
    if hasattr(report, "wasxfail"):
        return report
    if report.skipped and os.environ.get("APIGEN_REQUIRE_GPU") == "1":
        report.outcome = "failed"
        report.longrepr = f"{report.longrepr[-1]} (APIGEN_REQUIRE_GPU=1 forbids skipping)"
    elif report.skipped:
        report.longrepr = (__file__, 1, report.longrepr[-1])  # one summary line for each reason
    return report


@pytest.fixture(scope="session")
def primary_context():
    import cuda_ctypes
    from cuda_ctypes import driver as cu

    # Code from the driver's cache comes without the compiler's log, which tests read.
    os.environ["CUDA_CACHE_DISABLE"] = "1"
    try:
        cu.cuInit(0)
        context = cu.cuDevicePrimaryCtxRetain(cu.cuDeviceGet(0))
    except (cuda_ctypes.LoadError, cuda_ctypes.CudaError) as error:
        pytest.skip(f"no usable NVIDIA GPU: {str(error).splitlines()[0].removesuffix(' Tried:')}")
    with CENSUS.watching(cuda_ctypes):
        yield context


@pytest.fixture(autouse=True)
def context(primary_context):
    """The first device's primary context. It is current, and a kernel's fault fails its test."""
    from cuda_ctypes import driver as cu
    from cuda_ctypes import runtime as rt

    cu.cuCtxSetCurrent(primary_context)
    yield primary_context
    rt.raw.cudaGetLastError()  # or PyTorch, which shares this runtime, would take it for its own
    cu.cuCtxSetCurrent(primary_context)
    cu.cuCtxSynchronize()


@pytest.fixture
def hopper(context):
    from tests.gpu.helpers import architecture

    if architecture() < 90:
        pytest.skip("needs a GPU of compute capability 9.0 or later")


@pytest.fixture
def stream(context):
    from cuda_ctypes import driver as cu

    stream = cu.cuStreamCreate(cu.CU_STREAM_DEFAULT)
    yield stream
    cu.cuStreamDestroy(stream)


@pytest.fixture
def upload(context):
    """upload(array) is a copy of the array on the device, until the test ends."""
    from cuda_ctypes import driver as cu

    pointers = []

    def copy(array):
        pointers.append(cu.cuMemAlloc(array.nbytes))
        cu.cuMemcpyHtoD(pointers[-1], array, array.nbytes)
        cu.cuCtxSynchronize()
        return pointers[-1]

    yield copy
    for pointer in pointers:
        cu.cuMemFree(pointer)


@pytest.fixture
def numbers(upload):
    """0, 1, 2 and so on: `COUNT` ints on the device."""
    from tests.gpu.helpers import NUMBERS

    return upload(np.array(NUMBERS, np.int32))


@pytest.fixture
def zeros(upload):
    """`COUNT` zeros on the device."""
    from tests.gpu.helpers import COUNT

    return upload(np.zeros(COUNT, np.int32))


@pytest.fixture(scope="session")
def build(primary_context, tmp_path_factory):
    """build("kernels", "cubin") is the path of kernels/kernels.cu, compiled for this GPU."""
    from tests.gpu.helpers import architecture, find_tool

    nvcc = find_tool("nvcc")

    @functools.cache
    def compile_source(name, form, *options):
        output = tmp_path_factory.mktemp(form) / f"{name}.{form}"
        source = HERE / "kernels" / f"{name}.cu"
        target = f"-arch=sm_{architecture()}"
        subprocess.run([nvcc, target, f"--{form}", *options, source, "-o", output], check=True)
        return output

    return compile_source


@pytest.fixture(scope="session")
def program(build):
    """kernels/program.cu, loaded. It registers itself with the runtime that the bindings use."""
    import cuda_ctypes

    linking = ["--cudart=none", "-Xlinker", cuda_ctypes.library_path("runtime")]
    return ctypes.CDLL(build("program", "shared", *linking, "-Xcompiler=-fPIC"))


@pytest.fixture
def module(context, build):
    from cuda_ctypes import driver as cu

    module = cu.cuModuleLoad(build("kernels", "cubin"))
    yield module
    cu.cuModuleUnload(module)


@pytest.fixture
def add(module):
    """The function add(int *data, int amount)."""
    from cuda_ctypes import driver as cu

    return cu.cuModuleGetFunction(module, "add")


@pytest.fixture
def library(context, build):
    from cuda_ctypes import runtime as rt

    library = rt.cudaLibraryLoadFromFile(build("kernels", "cubin"), None, None, 0, None, None, 0)
    yield library
    rt.cudaLibraryUnload(library)


@pytest.fixture
def add_kernel(library):
    """`add` as the runtime takes it."""
    from cuda_ctypes import runtime as rt

    return rt.cudaLibraryGetKernel(library, "add")


@pytest.fixture(params=["driver", "runtime"])
def api(request):
    """A file that is about one of the two overrides this."""
    from tests.gpu.helpers import EitherApi

    return EitherApi(request.param)


@pytest.fixture
def graph(api):
    graph = api.GraphCreate(0)
    yield graph
    api.GraphDestroy(graph)


@pytest.fixture
def instantiate(api):
    made = []

    def instantiate(graph):
        made.append(api.GraphInstantiate(graph, 0))
        return made[-1]

    yield instantiate
    for executable in made:
        api.GraphExecDestroy(executable)


@pytest.fixture
def run_graph(api):
    def run(executable):
        api.GraphLaunch(executable, None)
        api.StreamSynchronize(None)

    return run


@pytest.fixture
def adding(api, request, numbers):
    """adding(n) is the parameters of a node that adds n to `numbers`."""
    from cuda_ctypes import driver as cu
    from cuda_ctypes import runtime as rt

    from tests.gpu.helpers import COUNT

    kernel = request.getfixturevalue(api.pick("add", "add_kernel"))
    kind = api.pick(cu.CUDA_KERNEL_NODE_PARAMS, rt.cudaKernelNodeParams)
    shape = api.pick((1, 1, 1, COUNT, 1, 1), (rt.dim3(), rt.dim3(COUNT)))
    return lambda amount: kind(kernel, *shape, kernelParams=[numbers, ctypes.c_int(amount)])


@pytest.fixture
def run_python(pytestconfig):
    """run_python(script, *arguments) is the output of a process that must end well and quietly."""

    def run(*arguments, bindings=None, variables=(), pass_fds=()):
        folder = Path(bindings or pytestconfig.getoption("bindings")).resolve()
        path = os.pathsep.join(filter(None, [str(folder), os.environ.get("PYTHONPATH")]))
        result = subprocess.run(
            [sys.executable, "-X", "faulthandler", *map(str, arguments)],
            env={**os.environ, "PYTHONPATH": path, **dict(variables)},
            pass_fds=pass_fds,
            capture_output=True,
            text=True,
            timeout=120,
        )
        assert result.returncode == 0, result.stdout + result.stderr
        assert "Traceback" not in result.stderr, result.stderr
        return result.stdout

    return run
