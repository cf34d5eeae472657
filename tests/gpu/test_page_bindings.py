"""From HTML alone to the GPU: bindings that no header had a part in."""

import json

import pytest

from tests.gpu.helpers import ADD_PTX, SCRIPTS, plus


@pytest.fixture
def run_scenario(run_python, pytestconfig):
    folder = pytestconfig.getoption("page_bindings")
    return lambda *arguments: json.loads(
        run_python(SCRIPTS / "from_pages.py", *arguments, bindings=folder)
    )


def test_the_drivers_pages_allocate_copy_and_launch(run_scenario):
    result = run_scenario("launch", ADD_PTX)
    assert (result["release"], result["values"]) == ("11.5", plus(5))
    # The pages say that a device pointer has 32 bits.
    assert result["pointer"] >= 1 << 32


def test_the_sanitizers_pages_make_the_three_stream_calls(run_scenario):
    result = run_scenario("streams")
    assert (result["release"], result["finished"]) == ("12.4", [2])
    assert result["found"] == result["stream"] != 0
