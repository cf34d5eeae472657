"""`generate` and `extract`, and what every command does on bad input and faults."""

import os
import random
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from apigen import limits
from apigen.cli import main
from apigen.cli.terminal import printable
from apigen.emit import parts
from tests.helpers.command import apigen, apigen_process, assert_refused
from tests.helpers.files import read_tree, write_tree, zip_of
from tests.helpers.kites import DRIVER_H

pytestmark = pytest.mark.usefixtures("isolated")

BAD_FILES = {
    "empty.html": (b"", "is empty"),
    "binary.html": (b"\0" + random.Random(0).randbytes(5000), ""),
    "unrelated.html": ("<html><body><p>A recipe for soup</p></body></html>", ""),
    "unrelated.json": ('{"soup": 1}', "not a valid apigen schema"),
    "cut.json": ('{"format": 1, "api": "dri', "not a valid apigen schema"),
    "newer.json": ('{"format": 2, "api": "driver"}', "Upgrade apigen"),
    "path.json": ('{"format": 1, "api": "../x", "title": "", "provenance": {}}', "$.api"),
    "deep.json": ('{"format": 1, "x": ' + "[" * 100_000, "not a valid apigen schema"),
    "cuda.h": ("int cuKiteFly(int height", ""),
    "soup.zip": (zip_of({"soup.txt": "A recipe"}), ""),
    "nothing.zip": (zip_of({}), "holds no"),
}
linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits and devices")


@pytest.mark.parametrize("name", BAD_FILES)
@pytest.mark.parametrize("command", ["generate", "extract"])
def test_a_bad_file_gets_one_line_that_names_it_and_no_output(tmp_path, out, command, name):
    contents, cause = BAD_FILES[name]
    write_tree(tmp_path, {name: contents})
    assert_refused(apigen(command, tmp_path / name, "-o", out), name, cause)
    assert not out.exists()


@pytest.mark.parametrize(
    "source",
    ["missing", "12.x", "ftp://kite/docs", "http://", "http://127.0.0.1:99999", os.devnull],
)
def test_a_source_that_is_nothing_is_named(out, source):
    assert_refused(apigen("extract", source, "-o", out), source)


@pytest.mark.parametrize("option", ["--docs", "--headers"])
def test_an_option_that_names_the_wrong_thing_is_refused(tmp_path, toolkit, out, option):
    write_tree(tmp_path, {"soup.html": "<html>Soup</html>"})
    assert_refused(apigen("extract", toolkit, option, tmp_path / "soup.html", "-o", out), "soup")


def test_a_server_that_is_down_is_named(server, out):
    server.stop()
    assert_refused(apigen("extract", server.url, "-o", out), server.url)


def test_an_api_that_the_source_lacks_is_refused_with_those_it_has(toolkit, out):
    result = apigen("extract", toolkit, "--api", "runtime", "-o", out)
    assert_refused(result, "runtime", "it has driver, sanitizer")


def test_a_damaged_schema_in_a_folder_is_not_passed_over(toolkit, out, tmp_path):
    apigen("extract", toolkit, "-o", out)
    (out / "driver.json").write_text("")
    assert_refused(apigen("extract", out, "-o", tmp_path / "again"), "driver.json")


def test_a_schema_past_the_limit_is_refused(toolkit, out, monkeypatch):
    apigen("extract", toolkit, "-o", out)
    monkeypatch.setattr(limits, "SCHEMA_BYTES", 10)
    assert_refused(apigen("extract", out, "-o", out), "over the limit")


@pytest.mark.parametrize("option", ["--name", "--stubs-name"])
def test_a_distribution_name_cannot_carry_text_into_pyproject(toolkit, out, option):
    result = apigen("generate", toolkit, "-o", out, option, 'kite"\n')
    assert result.exit_code == 2
    assert "not a distribution name" in result.stderr


def test_generate_writes_every_part_and_sums_up_on_standard_error(toolkit, out):
    result = apigen(
        "generate", toolkit, "-o", out, "--name", "kites", "--stubs-name", "types-kites"
    )
    assert (result.exit_code, result.stdout) == (0, ""), result.stderr
    for path in ("schema/driver.json", "cuda_ctypes/py.typed", "site/index.html"):
        assert (out / path).is_file()
    assert 'name = "kites"' in (out / "pyproject.toml").read_text()
    assert 'name = "types-kites"' in (out / "stubs/pyproject.toml").read_text()
    assert "driver 97.3: 1 function, 0 structs, 1 enum" in result.stderr
    assert f"wrote the site: {out / 'site'}" in result.stderr
    assert "\r" not in result.stderr  # no progress, since this is no terminal


def test_the_summary_names_what_the_bindings_will_not_call(tmp_path, out):
    write_tree(tmp_path, {"kite.h": "int kiteFly(int height); int kiteLog(const char *, ...);"})
    result = apigen("generate", tmp_path / "kite.h", "-o", out, "--only", "bindings")
    assert "not callable, since their ABI is not certain: kiteLog\n" in result.stderr


def test_stubs_are_skipped_for_an_api_that_cuda_python_lacks(toolkit, out):
    arguments = ("generate", toolkit, "-o", out, "--api", "sanitizer", "--only", "stubs")
    assert_refused(apigen(*arguments), "applies to sanitizer")
    assert "skipped the stubs" in apigen(*arguments, "--only", "schema").stderr
    assert list(read_tree(out)) == ["schema/sanitizer.json"]


def test_the_current_folder_is_a_safe_place_to_write(toolkit, monkeypatch):
    mine = read_tree(write_tree(toolkit, {"schema/mine.json": "{}", "notes.txt": "mine"}))
    monkeypatch.chdir(toolkit)
    assert apigen("generate", ".", "-o", ".", "--only", "schema").exit_code == 0
    assert apigen("generate", ".", "-o", ".", "--only", "schema", "--api", "driver").exit_code == 0
    after = read_tree(toolkit)
    assert after.keys() - mine.keys() == {"schema/driver.json"}
    assert mine.items() <= after.items()


def test_a_users_pyproject_stops_the_run_before_any_part_is_written(toolkit, out):
    write_tree(out, {"pyproject.toml": "mine"})
    result = apigen("generate", toolkit, "-o", out, "--only", "schema", "--only", "bindings")
    assert_refused(result, "pyproject.toml is in the way")
    assert list(out.iterdir()) == [out / "pyproject.toml"]


@pytest.mark.parametrize(
    ("fault", "status", "message"),
    [
        (KeyboardInterrupt, 130, "apigen: interrupted\n"),
        (MemoryError, 2, "apigen: error: out of memory\n"),
        (RecursionError, 2, "apigen: error: the source is nested too deeply"),
        (KeyError("kite"), 2, "a bug in apigen (KeyError: 'kite')"),
    ],
)
def test_a_fault_in_the_last_part_writes_none(toolkit, out, monkeypatch, fault, status, message):
    def render(apis, options):
        raise fault

    monkeypatch.setitem(parts.PARTS, "site", render)
    result = apigen("generate", toolkit, "-o", out, "--only", "schema", "--only", "site")
    assert result.exit_code == status
    assert message in result.stderr
    assert not out.exists()


@linux
def test_a_disk_that_fills_up_keeps_the_old_output(toolkit, out):
    import resource

    apigen("extract", toolkit, "-o", out)
    before = read_tree(out)
    write_tree(toolkit, {"include/cuda.h": DRIVER_H + "CUresult cuKiteLand(void);"})

    def leave_little_room():
        resource.setrlimit(resource.RLIMIT_FSIZE, (300, 300))

    environment = os.environ | {"PYTHONDONTWRITEBYTECODE": "1"}
    result = apigen_process(
        "extract", toolkit, "-o", out, preexec_fn=leave_little_room, env=environment
    )
    assert_refused(result, f"cannot write to {out}")
    assert read_tree(out) == before
    assert not (out / ".apigen-staging").exists()


@linux
def test_a_full_disk_under_standard_output_is_one_line(toolkit):
    with Path("/dev/full").open("w") as full:
        assert_refused(apigen_process("diff", toolkit, toolkit, stdout=full), "No space left")


@linux
def test_a_closed_pipe_is_quiet(toolkit):
    reader, writer = os.pipe()
    os.close(reader)
    result = apigen_process("diff", toolkit, toolkit, stdout=writer)
    os.close(writer)
    assert (result.returncode, result.stderr) == (141, "")


@linux
def test_ctrl_c_during_a_crawl_exits_130(server, out):
    server.faults["/"] = [(429, {"Retry-After": "200"})]
    command = [sys.executable, "-m", "apigen", "extract", f"{server.url}/", "-o", out]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while "/" not in server.requests and process.poll() is None:
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        assert (process.stderr.read(), process.wait()) == ("apigen: interrupted\n", 130)


@linux
def test_a_terminal_shows_progress_and_erases_it(toolkit, out):
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "apigen", "extract", toolkit, "-o", out]
    subprocess.run(command, stderr=terminal, check=True)
    shown = os.read(screen, 65536).decode()
    os.close(screen)
    os.close(terminal)
    assert "Reading the headers" in shown
    assert "\r\x1b[Kdriver 97.3" in shown


def test_text_from_a_source_cannot_command_the_terminal(out):
    assert printable("a\x1b[2J\r\x9b\u202e\tb\n") == "a\\x1b[2J\\r\\x9b\\u202e\tb\n"
    assert_refused(apigen("extract", "\x1b]0;title\x07", "-o", out), "\\x1b]0;title\\x07")


@pytest.mark.parametrize("command", main.list_commands(None))
def test_every_commands_help_has_an_example(command):
    shown = apigen(command, "--help").stdout
    assert f"apigen {command} " in shown.partition("\n")[2]


def test_the_list_of_commands_cuts_no_line_short():
    assert "..." not in apigen("--help").stdout.partition("Commands:")[2]


def test_starting_imports_no_heavy_library():
    script = "import sys, apigen.cli.generate, apigen.cli.extract; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert {"clang", "lxml", "bs4", "httpx", "rattler", "jinja2", "zstandard"}.isdisjoint(loaded)
