"""Running mypy, pyright and stubtest as a user would, on packages that are found by `sys.path`."""

import json
import os
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple

import pytest

CHECKOUT = Path(__file__).parents[3]
NEEDS_BINDINGS_13_0 = pytest.mark.skipif(
    not version("cuda-bindings").startswith("13.0."),
    reason="needs cuda-bindings 13.0, which has no wheel for Python 3.15 or later",
)
USES = Path(__file__).parent / "uses"


class Diagnostic(NamedTuple):
    file: str
    line: int
    message: str


def run(*arguments, cwd, path=(), python=sys.executable, **variables):
    """Python with these arguments, and with only `path` for PYTHONPATH."""
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(map(str, path)), **variables}
    # pyright asks the first `python` on PATH where packages are.
    environment["PATH"] = f"{Path(python).parent}{os.pathsep}{os.environ['PATH']}"
    environment["PYRIGHT_PYTHON_IGNORE_WARNINGS"] = "1"
    command = [python, *map(str, arguments)]
    return subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)


def succeed(*arguments, **options):
    done = run(*arguments, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def mypy(folder, *, path=(), python=sys.executable, options=()):
    """The errors of `mypy --strict` in a folder."""
    options = ["--strict", "--enable-error-code=deprecated", "--output=json", *options]
    done = run("-m", "mypy", *options, f"--python-executable={python}", ".", cwd=folder, path=path)
    assert done.returncode in (0, 1) and not done.stderr, done.stdout + done.stderr
    found = [json.loads(line) for line in done.stdout.splitlines() if line]
    return [
        Diagnostic(Path(each["file"]).as_posix(), each["line"], each["message"])
        for each in found
        if each["severity"] == "error"
    ]


def pyright(folder, *, path=(), python=sys.executable):
    """pyright's errors and warnings in a folder."""
    (folder / "pyrightconfig.json").write_text('{"reportDeprecated": "error"}')
    done = run("-m", "pyright", "--outputjson", "--pythonpath", python, cwd=folder, path=path)
    assert done.returncode in (0, 1), done.stdout + done.stderr
    report = json.loads(done.stdout)
    assert report["summary"]["filesAnalyzed"] > 0
    return [
        Diagnostic(
            Path(each["file"]).relative_to(folder).as_posix(),
            each["range"]["start"]["line"] + 1,
            each["message"],
        )
        for each in report["generalDiagnostics"]
        if each["severity"] != "information"
    ]


CHECKERS = {"mypy": mypy, "pyright": pyright}


def is_about_missing_source(diagnostic):
    """pyright's note that a stub's module is not installed."""
    return "could not be resolved from source" in diagnostic.message


def lines_in(diagnostics, file):
    return sorted({each.line for each in diagnostics if each.file == file})


def wrong_lines(file):
    """The lines of a file in `uses` that say why a checker must reject them."""
    lines = (USES / file).read_text().splitlines()
    return [number for number, line in enumerate(lines, 1) if "  # wrong: " in line]


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    return folder
