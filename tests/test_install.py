"""apigen as a user installs it, run from outside the checkout."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow

CHECKOUT = Path(__file__).parents[1]
OLDEST_SUPPORTED = 10
USE = "from cuda_ctypes import driver, runtime, sanitizer; print(int(driver.CUDA_ERROR_NOT_READY))"


def run(*command, cwd=None):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(command, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def pythons():
    """The supported interpreters on PATH or in pyenv that can make an environment, oldest first."""
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    candidates = [shutil.which(f"python3.{minor}") for minor in range(OLDEST_SUPPORTED, 30)]
    found = {}
    for python in [
        *filter(None, candidates),
        *pyenv.glob("versions/3.*/bin/python"),
        sys.executable,
    ]:
        probe = [python, "-c", "import ensurepip, sys; print(sys.version_info.minor)"]
        minor = subprocess.run(probe, capture_output=True, text=True).stdout.strip()
        if minor and int(minor) >= OLDEST_SUPPORTED:
            found[int(minor)] = python
    return [found[minor] for minor in sorted(found)]


@pytest.fixture(scope="module")
def requirements(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(sys.executable, "-m", "build", "--outdir", folder, CHECKOUT)
    return {
        "wheel": next(folder.glob("*.whl")),
        "editable": f"--editable={CHECKOUT}",
        "git": f"git+{CHECKOUT.as_uri()}",
    }


@pytest.mark.parametrize("which", [0, -1], ids=["oldest", "newest"])
@pytest.mark.parametrize("origin", ["wheel", "editable", "git"])
def test_an_installed_apigen_runs_the_main_job(tmp_path, pythons, requirements, origin, which):
    if origin == "git" and not (CHECKOUT / ".git").exists():
        pytest.skip("this is not a git checkout")
    run(pythons[which], "-m", "venv", tmp_path / "env")
    python, apigen = tmp_path / "env/bin/python", tmp_path / "env/bin/apigen"
    run(python, "-m", "pip", "install", "--no-compile", requirements[origin])

    assert re.fullmatch(r"apigen [0-9.]+\n", run(apigen, "--version"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("APIGEN_CACHE", str(tmp_path / "cache"))
        run(apigen, "generate", "12.9", "-o", "out", cwd=tmp_path)
    sanitizer = json.loads((tmp_path / "out/schema/sanitizer.json").read_bytes())
    assert sanitizer["provenance"]["prose"] == "pages"
    from_templates = ("cuda_ctypes/driver.py", "stubs/pyproject.toml", "site/index.html")
    assert all((tmp_path / "out" / name).is_file() for name in from_templates)
    assert run(python, "-W", "error", "-c", USE, cwd=tmp_path / "out") == "600\n"
