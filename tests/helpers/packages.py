"""Generated packages on disk, imported under names of their own, and libraries for them."""

import importlib.util
import itertools
import subprocess
import sys

from apigen.emit import bindings
from apigen.scope import Scope
from tests.helpers.files import write_tree

_numbers = itertools.count()


def write_package(apis, folder):
    return write_tree(folder, bindings.render(apis if isinstance(apis, Scope) else list(apis)))


def import_package(folder):
    """A fresh import, with no library loaded yet."""
    name = f"cuda_ctypes_{next(_numbers)}"
    spec = importlib.util.spec_from_file_location(name, folder / "cuda_ctypes" / "__init__.py")
    sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[name])
    return sys.modules[name]


def compile_library(path, source, *flags):
    """A shared library from C text. Returns its path as text, for an environment variable."""
    command = ["gcc", "-shared", "-fPIC", *flags, "-xc", "-", "-o", path]
    subprocess.run(command, input=source, text=True, check=True)
    return str(path)
