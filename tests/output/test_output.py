"""Parts are replaced whole, and a user's files are never touched."""

import errno
import json
import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from apigen import ApigenError
from apigen.output import write_part, write_parts
from apigen.output.manifest import MANIFEST
from tests.helpers.files import read_tree, write_tree

OLD = {"pkg/a.py": "old", "pkg/stale/b.py": "old", "top.toml": "old", "gone.md": "old"}
NEW = {"pkg/a.py": "new", "pkg/c.py": "new", "top.toml": "new"}
MINE = {"notes.txt": "mine", "pkg/mine.py": "mine", "pkg/stale/deep/mine.txt": "mine"}
NO_ATOMIC_EXCHANGE = "darwin"


@pytest.fixture(params=["atomic exchange", "plain renames"])
def either_exchange(request, monkeypatch):
    if request.param == "plain renames":
        monkeypatch.setattr(sys, "platform", NO_ATOMIC_EXCHANGE)


def test_a_second_run_removes_stale_files_and_keeps_the_users(out, either_exchange):
    write_part(out, "code", OLD)
    write_tree(out, MINE)
    (out / "pkg/empty").mkdir()
    (out / "pkg/link").symlink_to("nowhere")
    write_part(out, "code", NEW)
    assert read_tree(out) == NEW | MINE
    assert (out / "pkg/empty").is_dir()
    assert (out / "pkg/link").readlink() == Path("nowhere")
    assert {path.name for path in out.iterdir()} == {MANIFEST, "notes.txt", "pkg", "top.toml"}


def test_parts_that_were_not_asked_for_are_left_alone(out):
    write_parts(out, {"code": OLD, "site": {"site/index.html": "page"}})
    write_part(out, "code", NEW)
    assert read_tree(out) == NEW | {"site/index.html": "page"}


def test_the_manifest_does_not_depend_on_order_or_history(tmp_path):
    write_parts(tmp_path / "a", {"code": NEW, "site": {"site/x": ""}})
    write_parts(tmp_path / "b", {"site": {"site/x": ""}, "code": OLD})
    write_part(tmp_path / "b", "code", dict(reversed(NEW.items())))
    assert (tmp_path / "a" / MANIFEST).read_bytes() == (tmp_path / "b" / MANIFEST).read_bytes()


@pytest.mark.parametrize("mine", ["top.toml", "pkg/c.py", "pkg", "top.toml/inner", "pkg/c.py/x"])
def test_a_users_file_in_the_way_stops_every_part(out, mine):
    write_tree(out, {mine: "mine"})
    with pytest.raises(ApigenError, match=f"{mine} is in the way"):
        write_parts(out, {"first": {"other/x": "new"}, "code": NEW})
    assert read_tree(out) == {mine: "mine"}


def test_one_part_cannot_take_anothers_file(out):
    write_part(out, "code", OLD)
    with pytest.raises(ApigenError, match="in the way"):
        write_part(out, "other", {"top.toml": "new"})


@pytest.mark.parametrize("link", ["pkg", "top.toml", ".apigen-staging"])
def test_a_link_is_never_written_through_or_replaced(out, tmp_path, link):
    outside = write_tree(tmp_path / "outside", {"a.py": "mine"})
    write_tree(out, {MANIFEST: json.dumps({"code": list(OLD)})})
    (out / link).symlink_to(outside / "a.py" if link == "top.toml" else outside)
    with pytest.raises(ApigenError, match="in the way"):
        write_part(out, "code", NEW)
    assert read_tree(outside) == {"a.py": "mine"}
    assert (out / link).is_symlink()


def test_the_output_folder_itself_may_be_a_link(out, tmp_path):
    (tmp_path / "real").mkdir()
    out.symlink_to(tmp_path / "real")
    write_part(out, "code", NEW)
    assert read_tree(tmp_path / "real") == NEW


@pytest.mark.parametrize("path", ["../victim", "{victim}", "pkg/../../victim", "..\\victim", ""])
def test_neither_a_manifest_nor_a_part_can_point_outside(out, tmp_path, path):
    write_tree(tmp_path, {"victim": "mine"})
    path = path.format(victim=tmp_path / "victim")
    with pytest.raises(ApigenError, match="not a path inside"):
        write_part(out, "code", {path: "new"})
    write_tree(out, {MANIFEST: json.dumps({"code": [path]})})
    with pytest.raises(ApigenError, match="outside its folder"):
        write_part(out, "code", NEW)
    assert (tmp_path / "victim").read_text() == "mine"


@pytest.mark.parametrize("text", ["", "[]", '{"code": 1}', "<<<<<<< HEAD"])
def test_a_damaged_manifest_is_refused(out, text):
    write_tree(out, {MANIFEST: text})
    with pytest.raises(ApigenError, match="damaged"):
        write_part(out, "code", NEW)


def test_old_bytecode_goes_and_build_leftovers_stay(out):
    write_part(out, "code", OLD)
    leftovers = {"pkg/build/lib/a.py": "built", "pkg/__pycache__/mine.cpython-311.pyc": "mine"}
    write_tree(out, leftovers | {"pkg/stale/__pycache__/b.cpython-311.pyc": "bytecode"})
    write_part(out, "code", NEW)
    assert read_tree(out) == NEW | leftovers
    assert not (out / "pkg/stale").exists()


def test_two_runs_into_one_folder_take_turns(out):
    versions = [{f"pkg/{run}-{n}.py": str(run) for n in range(50)} for run in range(6)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda files: write_part(out, "code", files), versions))
    assert read_tree(out) in versions


def test_a_rename_that_fails_puts_the_old_part_back(out, monkeypatch):
    def fail_on_last(source, target):
        if source.name == "top.toml":
            raise OSError(errno.ENOSPC, "No space left on device")
        return source.replace(target)

    write_part(out, "code", OLD)
    manifest = (out / MANIFEST).read_bytes()
    monkeypatch.setattr(sys, "platform", NO_ATOMIC_EXCHANGE)
    monkeypatch.setattr(Path, "rename", fail_on_last)
    with pytest.raises(ApigenError, match="No space left"):
        write_part(out, "code", NEW)
    assert read_tree(out) == OLD
    assert (out / MANIFEST).read_bytes() == manifest


# Forks once for each step that changes the disk, and signals the child just before that step.
SIGNAL_AT_EVERY_STEP = """
import itertools, json, os, signal, sys
from pathlib import Path
from apigen import output

signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it ignored
root, number, sys.platform, old, new, mine = json.loads(sys.argv[1])
for step in itertools.count():
    out = Path(root, str(step))
    output.write_part(out, "code", old)
    for name, text in mine.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_text(text)
    if os.fork() == 0:
        steps = itertools.count()
        changes = ("open", "os.rename", "os.link", "os.remove", "os.rmdir", "ctypes.dlopen")
        def hook(event, arguments):
            if event in changes and next(steps) == step:
                os.kill(os.getpid(), number)
        sys.addaudithook(hook)
        try:
            output.write_part(out, "code", new)
            os._exit(0)
        finally:
            os._exit(1)
    if os.wait()[1] == 0:
        break
"""


def signalled_runs(root, number, atomic):
    platform = sys.platform if atomic else NO_ATOMIC_EXCHANGE
    arguments = json.dumps([str(root), number, platform, OLD, NEW, MINE])
    subprocess.run([sys.executable, "-c", SIGNAL_AT_EVERY_STEP, arguments], check=True)
    runs = list(root.iterdir())
    assert len(runs) > 15
    return runs


posix = pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork and signals")


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
@pytest.mark.parametrize("atomic", [True, False])
def test_ctrl_c_or_a_kill_at_any_step_leaves_the_old_part_or_the_new(out, name, atomic):
    trees = [read_tree(run) for run in signalled_runs(out, getattr(signal, name), atomic)]
    assert all(tree in (OLD | MINE, NEW | MINE) for tree in trees)
    assert OLD | MINE in trees


@posix
@pytest.mark.parametrize("atomic", [True, False])
def test_after_kill_9_at_any_step_no_folder_is_mixed_and_the_next_run_succeeds(out, atomic):
    def package(files):
        return {name: text for name, text in files.items() if name.startswith("pkg/")}

    whole = [package(OLD | MINE), package(NEW | MINE)]
    always_there = atomic and sys.platform == "linux"
    for run in signalled_runs(out, signal.SIGKILL, atomic):
        assert package(read_tree(run)) in (whole if always_there else [*whole, {}])
        write_part(run, "code", NEW)
        assert read_tree(run) == NEW | MINE
        assert not (run / ".apigen-staging").exists()
