"""Which files are the user's code."""

import pytest

from apigen.diagnostics import ApigenError, Reporter
from apigen.usercode.files import source_files
from tests.helpers.files import write_tree


def test_links_to_folders_are_followed_once_and_a_broken_one_is_named(tmp_path):
    write_tree(tmp_path, {"src/own/a.c": "gzGone();", "elsewhere/b.c": "gzGone();"})
    root = tmp_path / "src"
    links = {"again": root / "own", "shared": tmp_path / "elsewhere", "own/up": root, "lost": "no"}
    for name, target in links.items():
        (root / name).symlink_to(target)
    reporter = Reporter()
    found = [path.relative_to(root).as_posix() for path in source_files([root], reporter)]
    assert found == ["own/a.c", "shared/b.c"]
    assert [warning for warning in reporter.warnings if "lost" in warning]


def test_a_folder_without_source_files_is_refused_and_does_not_pass(tmp_path):
    (tmp_path / "main.rs").write_text("gzGone()")
    with pytest.raises(ApigenError, match="holds no C"):
        source_files([tmp_path], Reporter())
