"""cuda_ctypes' inputs and outputs against those of cuda.bindings, and docs/cuda-python.md.

Ours are read from the generated stubs, and theirs from their signatures and docstrings.
"""

import ast
import inspect
import re
from fnmatch import fnmatchcase
from typing import NamedTuple

import pytest
from cuda.bindings import driver, runtime

from tests.emit.stubs.checkers import CHECKOUT, NEEDS_BINDINGS_13_0

pytestmark = NEEDS_BINDINGS_13_0

PAGE = (CHECKOUT / "docs/cuda-python.md").read_text(encoding="utf-8")
THEIR_NAMES = {
    "len": "length",
    "bytes": "numbytes",
    "format": "pformat",
    "type": "typename",
    "input": "input_",
}
C_INTEGERS = re.compile(r"unsigned (int|long long)")


class Signature(NamedTuple):
    inputs: list[str]
    defaults: set[str]
    outputs: list[str]


def first_column(heading):
    """The names in backticks in the first column of the table under a heading of the page."""
    section = PAGE.split(f"## {heading}\n")[1].split("\n## ")[0]
    cells = re.findall(r"(?m)^\| (.*?) \|", section)
    return [name for cell in cells for name in re.findall(r"`(.*?)`", cell)]


def ours(function):
    inputs = [each.arg for each in function.args.args]
    returns = function.returns
    outputs = returns.slice.elts if ast.unparse(returns).startswith("tuple[") else [returns]
    defaults = inputs[len(inputs) - len(function.args.defaults) :]
    return Signature(inputs, set(defaults), [e for e in map(ast.unparse, outputs) if e != "None"])


def theirs(function):
    parameters = inspect.signature(function).parameters.values()
    returns = re.search(r"(?s)Returns\s+-+\n(.*?)(See Also\n|Notes\n|\Z)", function.__doc__)
    outputs = re.findall(r"(?m)^ *\w+ : (.*)", returns[1]) if returns else []
    return Signature(
        [each.name for each in parameters],
        {each.name for each in parameters if each.default is not each.empty},
        [C_INTEGERS.sub("int", re.sub(r":py:obj:`~\.|`", "", each)) for each in outputs],
    )


class Module:
    """One API in both packages."""

    def __init__(self, out, real):
        self.real = real
        stub = out / "cuda_ctypes" / f"{real.__name__.rpartition('.')[2]}.pyi"
        body = ast.parse(stub.read_text(encoding="utf-8")).body
        # Of overloads, the last is the general one.
        self.functions = {each.name: each for each in body if isinstance(each, ast.FunctionDef)}
        # A handle's other names are declared beside its class.
        text = stub.read_text() + (out / "cuda_ctypes/_handles.py").read_text()
        self.other_names = dict(re.findall(r"(?m)^(\w+)(?:: TypeAlias)? = (\w+)$", text))

    def differences(self, name):
        """The rules that explain how a function differs; None stands for what none explains."""
        mine, other = ours(self.functions[name]), theirs(getattr(self.real, name))
        rules = set()
        renamed = [THEIR_NAMES.get(each, each) for each in mine.inputs]
        if renamed != mine.inputs:
            rules.add("parameter-names")
        if mine.defaults:
            rules.add("defaults")
        if other.defaults == set(other.inputs[-1:]) != set() and other.outputs[-1] == "int":
            rules.add("count-then-fill")
            other = Signature(other.inputs[:-1], set(), other.outputs[:-1])
        if mine.outputs == ["bool"] and name.endswith("Query"):
            rules.add("queries")
            mine = mine._replace(outputs=[])
        if renamed != other.inputs or other.defaults or len(mine.outputs) != len(other.outputs):
            return {*rules, None}
        pairs = zip(mine.outputs, other.outputs, strict=True)
        return rules | {self._output_rule(*pair) for pair in pairs if pair[0] != pair[1]}

    def _output_rule(self, mine, other):
        if mine.startswith("list[") and other.startswith("list["):
            return self._output_rule(mine[5:-1], other[5:-1])
        if (mine, other) == ("str", "bytes"):
            return "text"
        if other == "Any":
            return "addresses" if mine == "Address" else "attributes"
        real = getattr(self.real, other, None)
        if mine in ("int", "int | None") and hasattr(real, "__int__") and hasattr(real, "getPtr"):
            return None if hasattr(real, "__index__") else "integers"
        return "one-class-per-type" if self.other_names.get(other) == mine else None


@pytest.fixture(scope="module")
def modules(out):
    return [Module(out, real) for real in (driver, runtime)]


@pytest.fixture(scope="module")
def differences(modules):
    return {
        name: module.differences(name)
        for module in modules
        for name in module.functions
        if hasattr(module.real, name)
    }


def assert_covers_exactly(patterns, names):
    assert [name for name in names if not any(fnmatchcase(name, each) for each in patterns)] == []
    assert [each for each in patterns if not any(fnmatchcase(name, each) for name in names)] == []


def test_every_function_of_theirs_is_compared_or_listed(modules, differences):
    assert len(differences) > 750
    only_theirs = [
        name
        for module in modules
        for name, value in vars(module.real).items()
        if type(value) is type(driver.cuInit) and name[0] != "_" and name not in module.functions
    ]
    assert_covers_exactly(first_column("Functions that only cuda.bindings has"), only_theirs)


def test_the_rules_that_the_page_states_are_those_that_apply(differences):
    assert set().union(*differences.values()) - {None} == set(first_column("Rules"))


def test_each_other_difference_is_listed_with_its_reason(differences):
    unexplained = [name for name, rules in differences.items() if None in rules]
    assert sorted(first_column("Single functions")) == sorted(unexplained)


def test_the_page_lists_the_functions_that_they_lack(modules, differences):
    only_ours = [name for each in modules for name in each.functions if name not in differences]
    assert_covers_exactly(first_column("Functions that only cuda_ctypes has"), only_ours)
