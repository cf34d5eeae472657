"""What each released apigen wrote or offered still holds. Each has a folder, named for its commit.

A folder holds that release's `generated/schema/`, and what `surface.py` printed for the output of
`apigen generate generated/schema`, all compressed with xz.
"""

import json
import lzma
import subprocess
import sys
from pathlib import Path

import pytest

from apigen.schema import decode, encode
from tests.helpers.command import apigen

HERE = Path(__file__).parent
RELEASES = sorted(path.parent for path in HERE.glob("*/surface.txt.xz"))
each_release = pytest.mark.parametrize("released", RELEASES, ids=lambda path: path.name)


def lost(old, new, path=""):
    """The places where `new` no longer says what `old` did."""
    if isinstance(old, dict) and isinstance(new, dict):
        return [x for key in old for x in lost(old[key], new.get(key, ...), f"{path}.{key}")]
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [x for at, each in enumerate(old) for x in lost(each, new[at], f"{path}[{at}]")]
    return [] if old == new else [path]


def broken_promises(released, source, out):
    assert apigen("generate", source, "-o", out, "--no-prose").exit_code == 0
    printed = subprocess.check_output([sys.executable, HERE / "surface.py", out], text=True)
    promised = lzma.decompress((released / "surface.txt.xz").read_bytes()).decode().splitlines()
    corrected = (released / "corrected.txt").read_text().splitlines()
    return "\n".join(sorted(set(promised) - set(printed.splitlines()) - set(corrected)))


def test_a_loss_is_noticed():
    assert lost({"a": [{"b": 1, "c": None}]}, {"a": [{"b": 2}], "d": 3}) == [".a[0].b", ".a[0].c"]


@each_release
@pytest.mark.parametrize("api", ["driver", "runtime", "sanitizer"])
def test_its_schema_files_open_whole(released, api):
    written = lzma.decompress((released / f"{api}.json.xz").read_bytes())
    assert lost(json.loads(written), json.loads(encode(decode(written)))) == []


@each_release
def test_its_schema_files_still_give_its_names_and_signatures(released, tmp_path):
    for file in released.glob("*.json.xz"):
        (tmp_path / file.stem).write_bytes(lzma.decompress(file.read_bytes()))
    assert broken_promises(released, tmp_path, tmp_path / "out") == ""


@each_release
def test_its_toolkit_release_still_gives_its_names_and_signatures(released, tmp_path):
    driver = json.loads(lzma.decompress((released / "driver.json.xz").read_bytes()))
    assert broken_promises(released, driver["provenance"]["release"], tmp_path) == ""
