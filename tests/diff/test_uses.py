"""Which changes `--uses` keeps. How it reads code is tested in `tests/usercode`."""

from pathlib import Path

from tests.helpers.files import write_tree

from .helpers import uses_in


def test_a_generated_package_among_the_code_is_not_the_users(tmp_path):
    generated = "# Written by apigen. Do not edit.\ndef gzGone(): ..."
    write_tree(tmp_path, {"mine.py": "gzGone()", "gz/__init__.py": generated})

    def found(root):
        touched = uses_in(root, "int gzGone(void);", "")
        return [(Path(use.file).name, use.certain) for each in touched for use in each.uses]

    assert found(tmp_path) == [("mine.py", True)]
    assert found(tmp_path / "gz") == [("__init__.py", False)]


def test_a_macro_that_outlives_its_enumerator_breaks_nothing(tmp_path):
    (tmp_path / "a.c").write_text("int a = GZ_DEFAULT;\nint b = GZ_OLD;")
    old, new = (f"enum E {{ {name} }};\n#define GZ_DEFAULT {name}" for name in ("GZ_OLD", "GZ_NEW"))
    breaking = [change for change in uses_in(tmp_path, old, new) if change.breaks]
    assert [use.line for change in breaking for use in change.uses] == [2]
