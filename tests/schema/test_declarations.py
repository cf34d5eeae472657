"""Symbols written out as source text."""

import pytest

from apigen.schema.declarations import break_parameters


@pytest.mark.parametrize(
    ("head", "parameters", "tail"),
    [
        ("int f(", ["void (*hook)(int, int)", "pair<int, int> both"], ");"),
        ("typedef void (*Hook)(", ["int only"], ");"),
        ("f(", ["a: tuple[int, int]", "b: int = 0"], ") -> tuple[int, int]"),
    ],
)
def test_a_long_signature_breaks_between_its_own_parameters(head, parameters, tail):
    parameters = [*parameters[:-1], parameters[-1] + "0" * 80]
    broken = break_parameters(head + ", ".join(parameters) + tail)
    assert broken == head + "\n    " + ",\n    ".join(parameters) + "\n" + tail
