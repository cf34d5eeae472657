"""Generated code can be read: short lines, modules of a modest size, and no copies."""

import ast
import sys
from collections import Counter

import pytest
from msgspec.structs import replace

from apigen import load
from apigen.emit import bindings
from apigen.emit.python_source import docstring
from apigen.emit.python_wrapping import wrap_lines
from tests.helpers.packages import compile_library, import_package, write_package

A, B = "a" * 48, "b" * 48
LONG = [
    f"x = f({A}, g({B}, 1), key={A} == {B}, other=h({A}, {B}))",
    f"x = ({A} or {B} or c)",
    f"x = items[{A} + {B} + 1]",
    f"x = f({A}(k) for k, v in g({B}, {A}) if v)",
    f"x = (lambda k, v: f({A}, {B}, k))",
    f"x = f(0, lambda k, /, v, **_: g({A}, {B}, k),)",
    f"x = f({A}, {B}) if c else g({A}, {B})",
    f"x: Final = {A}.{B[3:]}",
    f"if f({A}) != 0 and {B} != 1:\n    pass",
    f"def f(\n    x: {A} | {B} | None = ...,\n): ...",
    f"def f(\n    x,\n) -> {A} | {B} | None:\n    ...",
    f"from ..module import {A} as {B}",
    f"x = {{\n    {A}: api.{B},\n}}",
    f'raise f("{A}", "{"a (word), or [two] " * 20}\\" \\\\")',
]


@pytest.mark.parametrize("line", LONG)
def test_a_wrapped_line_fits_and_means_the_same(line):
    wrapped = wrap_lines(f"\n{line}\n")
    assert max(map(len, line.splitlines())) > 100 >= max(map(len, wrapped.splitlines()))
    assert ast.dump(ast.parse(wrapped)) == ast.dump(ast.parse(line))


def test_docstrings_and_comments_are_not_wrapped():
    call = f"f({A}, {B}, c)"
    source = f'\ndef f():\n    """{call} \\""" "\n\n    {call}\n    """\n    # {call}\n'
    assert wrap_lines(source) == source


@pytest.mark.parametrize("end", ["\\", '"', '\\"', '"""', '\\"""'])
def test_the_code_after_a_docstring_is_wrapped_however_that_ends(end):
    call = f"f({A}, {B}, c)"
    start = f"\ndef f():\n    {docstring(call + end)}"
    code = f'\n    {call}\n    """And another."""\n'
    assert wrap_lines(start + code) == start + wrap_lines(code) != start + code


def test_wrapping_changes_no_module_of_a_real_release(release, monkeypatch):
    apis = [release("13.0")["driver"]]
    monkeypatch.setattr(bindings, "wrap_lines", str)
    changed = [
        (text, wrapped)
        for path, text in bindings.render(apis).items()
        if path.endswith((".py", ".pyi")) and "_support" not in path
        if (wrapped := wrap_lines(text)) != text
    ]
    assert len(changed) > 5
    assert all(ast.dump(ast.parse(old)) == ast.dump(ast.parse(new)) for old, new in changed)


@pytest.fixture(scope="module")
def rope(tmp_path_factory):
    """A library of 120 functions in no group, and one with two names."""
    folder = tmp_path_factory.mktemp("rope")
    declared = [f"int ropeAdd{number}(int x)" for number in range(120)] + [
        "int ropeCut_v2_64(int x)"
    ]
    (folder / "rope.h").write_text(";\n".join([*declared, "#define ropeCut_64 ropeCut_v2_64\n"]))
    source = "".join(f"{each} {{ return x + {n}; }}" for n, each in enumerate(declared))
    api = load(str(folder / "rope.h"))["rope"]
    (cut,) = (each for each in api.functions if each.name == "ropeCut_64")
    api.functions = [each for each in api.functions if each.name != "ropeCut_v2_64"]
    api.functions.append(replace(cut, name="ropeCut_v2_64"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CUDA_CTYPES_ROPE_LIBRARY", compile_library(folder / "rope.so", source))
        yield import_package(write_package([api], folder)).rope


def test_a_library_with_no_groups_is_cut_into_modules_that_load_one_by_one(rope):
    for layer in (rope, rope.raw):
        assert layer.ropeAdd0(1) == 1
        assert layer.ropeAdd0.__module__.removesuffix("1") + "2" not in sys.modules
        functions = [getattr(layer, f"ropeAdd{number}") for number in range(120)]
        assert [function(0) for function in functions] == list(range(120))
        assert sorted(Counter(each.__module__ for each in functions).values()) == [38, 41, 41]


def test_a_twin_is_another_name_for_one_function(rope):
    for layer in (rope, rope.raw):
        assert layer.ropeCut_v2_64 is layer.ropeCut_64
        assert (layer.ropeCut_v2_64(1), "ropeCut_v2_64" in layer.__all__) == (121, True)
