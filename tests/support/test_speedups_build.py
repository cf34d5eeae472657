"""The extension in processes of its own: finding it, building it, and its use of memory."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from apigen import load
from apigen.emit import speedups
from tests.helpers.files import write_tree
from tests.helpers.packages import write_package
from tests.helpers.speedups import MODULE, VARIABLE, compile_extension

CHECKOUT = Path(__file__).parents[2]
HERE = Path(__file__).parent
IN_USE = (
    "import cuda_ctypes as c; print(c.has_speedups(), c.driver.CUlaunchConfig(gridDimX=3).gridDimX)"
)


def run(*command, path=(), **variables):
    path = os.pathsep.join(map(str, path))
    environment = {**os.environ, VARIABLE: "", "PYTHONPATH": path, **variables}
    done = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("level", ["-O2", pytest.param("-O3", marks=pytest.mark.slow)])
def test_they_compile_without_a_warning_as_pip_compiles_them(extension, tmp_path, level):
    """Some of gcc's warnings depend on what it inlines."""
    assert compile_extension(tmp_path, level).exists()


def test_they_are_used_when_installed_unless_turned_off(build, extension):
    ask, bindings = (sys.executable, "-c", IN_USE), build("13.0").folder
    assert run(*ask, path=[bindings, extension]) == "True 3\n"
    assert run(*ask, path=[bindings, extension], **{VARIABLE: "0"}) == "False 3\n"
    assert run(sys.executable, "-S", "-c", IN_USE, path=[bindings]) == "False 3\n"


@pytest.mark.parametrize("files", [{f"{MODULE}.py": "FORMAT = 1"}, {f"{MODULE}.abi3.so": "cut"}])
def test_those_of_another_format_or_platform_are_passed_over(build, tmp_path, files):
    """Format 1 is that of the first release that had them."""
    path = [build("13.0").folder, write_tree(tmp_path, files)]
    assert run(sys.executable, "-c", IN_USE, path=path) == "False 3\n"


def test_bindings_of_format_1_pass_these_over(extension):
    ask = f"import {MODULE}; print({MODULE}.FORMAT != 1)"
    assert run(sys.executable, "-c", ask, path=[extension]) == "True\n"


@pytest.fixture(scope="module")
def workout(build, extension, tmp_path_factory):
    """Runs speedups_workout.py against a library that needs no Python."""
    library = tmp_path_factory.mktemp("library") / "libcuda.so.1"
    subprocess.run(
        ["gcc", "-shared", "-fPIC", HERE / "speedups_workout.c", "-o", library], check=True
    )

    mill = load(str(HERE / "mill/mill.h"), overlays=[HERE / "mill/overlay.toml"])
    folder = write_package(mill.values(), tmp_path_factory.mktemp("mill"))
    (folder / "cuda_ctypes").rename(folder / "mill_ctypes")
    libraries = {f"CUDA_CTYPES_{api}_LIBRARY": str(library) for api in ("DRIVER", "MILL")}

    def start(*arguments, python=sys.executable):
        command = python, HERE / "speedups_workout.py", *map(str, arguments)
        path = [build("13.0").folder, folder, extension, CHECKOUT]
        return run(*command, path=path, **libraries).strip()

    return start


@pytest.mark.parametrize("calls", [10_000, pytest.param(1_000_000, marks=pytest.mark.slow)])
def test_good_and_failing_calls_leak_nothing_and_release_the_gil(workout, calls):
    assert workout(calls) == "with the speedups"


@pytest.mark.slow
@pytest.mark.parametrize("name", ["python3.10", "python3.13t", "python3.14t"])
def test_a_python_that_cannot_load_them_works_without(workout, name):
    python = shutil.which(name)
    if not python or subprocess.run([python, "-V"], capture_output=True).returncode:
        pytest.skip(f"{name} is not on PATH")
    assert workout(1000, python=python) == "in Python"


@pytest.mark.slow
def test_the_tests_pass_under_address_sanitizer(extension):
    # Without the second, the sanitizer aborts at the first exception that PyTorch's C++ throws.
    runtime = [run("gcc", f"-print-file-name={x}.so").strip() for x in ("libasan", "libstdc++")]
    tests = [sys.executable, "-m", "pytest", "-q", "--speedups", "-m", "not slow", HERE]
    run(
        *tests,
        CHECKOUT / "tests/emit/bindings/test_every_function.py",
        *("-k", "not (test_frozen or test_loading)"),
        CFLAGS="-g -fsanitize=address,undefined -fno-sanitize-recover=all",
        LD_PRELOAD=" ".join(runtime),
        ASAN_OPTIONS="detect_leaks=0",  # Python itself leaks at exit
        PYTHONMALLOC="malloc",
    )


@pytest.mark.slow
def test_the_distribution_builds_one_abi3_wheel_that_installs(build, extension, tmp_path):
    source = write_tree(tmp_path / "speedups", speedups.render())
    run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", source)
    (wheel,) = (tmp_path / "dist").glob("cuda_ctypes_speedups-*-cp311-abi3-*.whl")
    run(sys.executable, "-m", "twine", "check", "--strict", wheel)
    run(sys.executable, "-m", "pip", "install", "--target", tmp_path / "site", wheel)
    path = [build("13.0").folder, tmp_path / "site"]
    assert run(sys.executable, "-c", IN_USE, path=path) == "True 3\n"
