"""`generate --package`."""

import subprocess
import sys

import pytest

from tests.helpers.command import apigen

HEADER = """
typedef struct Reel_st *Reel;
typedef struct Kite_st *Kite;
int wind(Reel reel);
"""


@pytest.fixture
def generate(tmp_path):
    (tmp_path / "kite.h").write_text(HEADER)
    return lambda *options: apigen(
        "generate", tmp_path / "kite.h", "-o", tmp_path / "src", *options
    )


def run(folder, code):
    subprocess.run([sys.executable, "-B", "-c", code], cwd=folder, check=True)


def test_a_plain_name_gets_a_distribution_of_that_name(generate, tmp_path):
    assert generate("--package", "_my_kites", "--only", "bindings").exit_code == 0
    assert 'name = "my-kites"' in (tmp_path / "src/pyproject.toml").read_text()
    run(tmp_path / "src", "from _my_kites import kite; kite.wind")


def test_dotted_names_leave_the_users_tree_and_each_other_alone(generate, tmp_path):
    own = tmp_path / "src/acme/__init__.py"
    own.parent.mkdir(parents=True)
    own.write_text("mine = 1\n")
    before = own.parent.stat().st_ino
    for name in ("acme._one", "acme._two", "acme._one"):
        assert generate("--package", name).exit_code == 0
    assert [path.name for path in (tmp_path / "src").iterdir()] == ["acme"]
    assert own.parent.stat().st_ino == before
    run(tmp_path / "src", "from acme import mine; import acme._one.kite, acme._two.kite")


@pytest.mark.parametrize("name", ["", "a..b", "a-b", "../up", "a.class", "ctypes", "schema.x"])
def test_a_name_that_cannot_work_is_refused(generate, tmp_path, name):
    result = generate("--package", name)
    assert (result.exit_code, "--package" in result.stderr) == (2, True)
    assert not (tmp_path / "src").exists()
