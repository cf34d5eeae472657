"""Edits that leave every byte in place, and that g++ still rejects old code for."""

import subprocess

import pytest

from .helpers import changes, uses_in

TWO_ENUMS = "enum E {{ A, {} }}; enum F {{ C = 5, {} }};"


def compiles(header, line):
    command = ["g++", "-fsyntax-only", "-xc++", "-"]
    done = subprocess.run(command, input=f"{header}\n{line}\n", text=True, capture_output=True)
    return done.returncode == 0


@pytest.mark.parametrize(
    ("old", "new", "line", "certain"),
    [
        ("typedef struct a_st { int n; } T;", "typedef struct b_st { int n; } T;", "a_st x;", True),
        ("typedef enum a_en { A } T;", "typedef enum { A } T;", "enum a_en x;", True),
        ("int gzSize(void);", "#define gzSize 4", "int x = gzSize();", False),
        ("#define GZ_LEVEL 4", "typedef int GZ_LEVEL;", "int x = GZ_LEVEL;", False),
        (TWO_ENUMS.format("B = 1", ""), TWO_ENUMS.format("", "B = 1"), "E x = B;", False),
        ("struct S { int n; };", "struct S { const int n; };", "void f(S s) { s.n = 1; }", False),
        (
            "struct S { int n[2]; };",
            "struct S { const int n[2]; };",
            "void f(S s) { s.n[0] = 1; }",
            False,
        ),
    ],
)
def test_the_break_is_reported_with_its_line(tmp_path, old, new, line, certain):
    assert (compiles(old, line), compiles(new, line)) == (True, False)
    (tmp_path / "main.cpp").write_text(f"{line}\n")
    (change,) = uses_in(tmp_path, old, new)
    assert change.breaks in ("source", "both")
    assert [(use.line, use.certain) for use in change.uses] == [(1, certain)]


def test_code_that_writes_only_the_typedef_is_not_touched_by_a_new_tag(tmp_path):
    old, new = (f"typedef struct {tag} {{ int n; }} T;" for tag in ("a_st", "b_st"))
    assert compiles(new, "T x;")
    (tmp_path / "main.cpp").write_text("T x;\n")
    assert (len(changes(old, new)), uses_in(tmp_path, old, new)) == (1, [])
