"""CUPTI, in processes of their own, since it cannot share one with the Sanitizer."""

import json
import re

import pytest

from tests.gpu.helpers import EXAMPLES, SCRIPTS


def test_records_and_callbacks_agree_with_pytorch(run_python):
    pytest.importorskip("torch")
    report = json.loads(run_python(SCRIPTS / "profile_self.py"))
    assert "spin_kernel" in report["kernel"]
    assert report["milliseconds"][0] == pytest.approx(report["milliseconds"][1], rel=0.1)
    assert 12345 in report["copied"]
    assert report["devices"][0] == report["devices"][1]
    assert ["CUPTI_RUNTIME_TRACE_CBID_cudaLaunchKernel_v7000", "cudaLaunchKernel"] in report[
        "calls"
    ]
    assert report["limit"] == 123


def test_the_example_times_another_scripts_kernel(run_python):
    output = run_python(EXAMPLES / "kernel_times.py", EXAMPLES / "vector_add.py")
    timed = re.search(r"([\d.]+) us +1 times  \w*add", output)
    assert timed, output
    assert 0 < float(timed[1]) < 10_000
