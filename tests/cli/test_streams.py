"""Closed, full and narrow standard streams, and a user with no home."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers.command import apigen, apigen_process, assert_refused
from tests.helpers.files import write_tree
from tests.helpers.kites import DRIVER_H

pytestmark = [
    pytest.mark.usefixtures("isolated"),
    pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and a shell"),
]


def redirected(redirection, *arguments):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", sys.executable, "-m", "apigen", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


@pytest.mark.parametrize(("stream", "cause"), [(">&-", "closed"), (">/dev/full", "No space left")])
@pytest.mark.parametrize("form", ["text", "json"])
def test_a_result_that_cannot_be_written_is_refused(toolkit, form, stream, cause):
    result = redirected(stream, "diff", toolkit, toolkit, "--format", form)
    assert_refused(result, "cannot write to standard output", cause)


def test_help_that_cannot_be_written_is_refused():
    assert_refused(redirected(">/dev/full", "--help"), "No space left")


@pytest.mark.parametrize("stream", [">&- 2>&-", "2>/dev/full"])
def test_notices_that_cannot_be_written_change_no_status(toolkit, out, stream):
    assert redirected(stream, "extract", toolkit, "-o", out).returncode == 0
    assert (out / "driver.json").is_file()
    assert redirected(stream, "extract", out / "absent", "-o", out).returncode == 2
    assert redirected(stream, "no-such-command").returncode == 2


def test_a_character_that_the_terminal_lacks_is_escaped(toolkit):
    header = DRIVER_H + "/** Climbs at \u2265 3 knots. */ CUresult cuKiteClimb(void);"
    write_tree(toolkit, {"include/cuda.h": header})
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    result = apigen_process("show", "cuKiteClimb", toolkit, env=environment)
    assert result.returncode == 0
    assert r"Climbs at \u2265 3 knots." in result.stdout


def test_with_no_home_only_what_needs_the_cache_is_refused(toolkit, out, monkeypatch, tmp_path):
    def no_such_user(uid):
        raise KeyError(uid)

    for name in ("HOME", "XDG_CACHE_HOME", "APIGEN_CACHE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr("pwd.getpwuid", no_such_user)
    monkeypatch.chdir(tmp_path)
    assert apigen("extract", toolkit, "-o", out).exit_code == 0
    assert_refused(apigen("extract", "97.3", "-o", out), "no home folder", "APIGEN_CACHE")
    write_tree(toolkit, {"include/cuda.h": "int broken("})
    assert_refused(apigen("extract", toolkit, "-o", out), "does not compile")
    assert not Path("~").exists()
