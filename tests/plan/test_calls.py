"""Plans of an invented header's functions, and the imports that their rendering declares."""

import subprocess
import sys

import pytest

from apigen.pipeline import load
from apigen.plan import inputs, outputs, values
from apigen.plan.calls import Status, plan_checked, plan_raw
from apigen.plan.hints import INT, STR
from apigen.plan.package import Package
from apigen.plan.parameters import Count, Size
from apigen.plan.types import Types

HEADER = """
typedef enum { REEL_SUCCESS, REEL_EMPTY } reelStatus;
typedef struct reel_st *reel;
reelStatus reelGetName(reel r, char *name, int length);
/** \\deprecated NVIDIA\u2019s 3.5" mode is gone, so please use the newer function */
reelStatus reelSpin(reel r);
"""


@pytest.fixture
def header(tmp_path):
    (tmp_path / "reel.h").write_text(HEADER, encoding="utf-8")
    return tmp_path / "reel.h"


def test_a_buffer_is_an_output_that_its_length_measures_and_memory_in_the_raw_layer(header):
    api = load(str(header))["reel"]
    types, function = Types(api, Package([api])), api.functions[0]
    plan = plan_checked(function, types)
    handle, name, length = plan.arguments
    assert isinstance(handle.kind, values.Handle)
    assert name.kind == outputs.OutText(Size(Count("length", "value")))
    assert (length.takes, length.measure) == (INT, "capacity")
    assert (plan.result, plan.gives) == (Status(), [STR])
    assert plan_raw(function, types).arguments[1].kind == inputs.Memory("pointer", writable=True)


def test_a_lone_quote_in_text_that_is_not_ascii_does_not_hang(header, tmp_path):
    command = [sys.executable, "-m", "apigen", "generate", header, "-o", tmp_path / "out"]
    subprocess.run([*command, "--only", "bindings"], check=True, timeout=120)
    stub = (tmp_path / "out/cuda_ctypes/reel.pyi").read_text(encoding="utf-8")
    assert "from typing_extensions import deprecated" in stub
    assert '3.5" mode is gone' in stub
