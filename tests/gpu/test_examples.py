"""Each example runs, and prints what it should."""

import os
import subprocess
import sys

import pytest

from tests.gpu.helpers import ADD_PTX, EXAMPLES, SCRIPTS, find_tool


def test_vector_add(run_python):
    assert run_python(EXAMPLES / "vector_add.py").endswith("[0.0, 3.0, 6.0] ... 299997.0\n")


def test_vector_add_makes_no_failing_call(pytestconfig):
    tool = find_tool("compute-sanitizer")
    command = [tool, "--report-api-errors=all", sys.executable, EXAMPLES / "vector_add.py"]
    environment = {**os.environ, "PYTHONPATH": str(pytestconfig.getoption("bindings"))}
    output = subprocess.run(command, env=environment, capture_output=True, text=True).stdout
    assert "299997.0" in output
    assert "ERROR SUMMARY: 0 errors" in output


def test_cuda_graph(run_python):
    assert run_python(EXAMPLES / "cuda_graph.py").splitlines() == [
        "captured 4 nodes",
        "the host function sees b'ONE'",
        "the host function sees b'TWO'",
    ]


def test_pytorch_interop(run_python):
    pytest.importorskip("torch")
    assert run_python(EXAMPLES / "pytorch_interop.py") == "[1.0, 2.0, 5.0, 10.0, 17.0]\n"


def test_the_sanitizer_tool_reports_launches_and_leaks(run_python):
    output = run_python(EXAMPLES / "trace_cuda.py", SCRIPTS / "leaky.py", ADD_PTX, 3).splitlines()
    leaked, leaked_in_order = output[0].split()
    assert output[1:] == [
        "launched 3 times: add<<<(2, 1, 1), (32, 1, 1)>>>",
        f"leaked 3000 bytes at {leaked}",
        f"leaked 700 bytes at {leaked_in_order}",
    ]


def test_the_sanitizer_tool_sees_the_kernels_of_a_pytorch_script(run_python):
    pytest.importorskip("torch")
    output = run_python(EXAMPLES / "trace_cuda.py", EXAMPLES / "pytorch_interop.py")
    assert "launched 1 times: square<<<(1, 1, 1), (5, 1, 1)>>>" in output
    assert "elementwise_kernel" in output
