"""The source files of a code base, and their text."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from apigen.diagnostics import ApigenError, Reporter
from apigen.text import as_text

_C_SUFFIXES = {
    *(".c", ".cc", ".cpp", ".cxx", ".c++", ".cppm", ".ixx", ".cu", ".cuh"),
    *(".h", ".hh", ".hpp", ".hxx", ".h++", ".inl", ".inc", ".ipp", ".tpp", ".tcc"),
}
_PYTHON_SUFFIXES = {".py", ".pyi", ".pyw", ".pyx", ".pxd", ".pxi"}
_C_DIRECTIVE = re.compile(rb'^#(?:include *[<"]|ifndef |pragma once)', re.MULTILINE)
_SNIFFED_BYTES = 8192
_OTHER_PEOPLES_CODE = {"node_modules", "site-packages"}
_ENVIRONMENT_MARKERS = {"pyvenv.cfg", "conda-meta"}


def is_python(path: Path) -> bool:
    return _suffix(path) in _PYTHON_SUFFIXES


def source_files(root: Path, reporter: Reporter) -> list[Path]:
    """A file that is named, whatever it ends in, or the source files under a folder."""
    if root.is_file():
        return [root]
    if not root.is_dir():
        raise ApigenError(f"{root}: there is no such file or folder to scan.")
    found = sorted(_walk(root, reporter))
    if not found:
        raise ApigenError(f"{root}: it holds no C, C++, CUDA, Python or Cython file to scan.")
    return found


def read_source(path: Path) -> str:
    return as_text(path.read_bytes())


def _walk(root: Path, reporter: Reporter) -> Iterator[Path]:
    def warn(error: OSError) -> None:
        reporter.warn(f"{error.filename} was not scanned: {error.strerror}")

    for folder, subfolders, names in os.walk(root, onerror=warn):
        subfolders[:] = [name for name in subfolders if _is_own_code(Path(folder, name))]
        for path in (Path(folder, name) for name in names):
            if path.is_file() and _is_source(path):
                yield path


def _is_source(path: Path) -> bool:
    if path.suffix or not os.access(path, os.R_OK):
        return _suffix(path) in _C_SUFFIXES or is_python(path)
    with path.open("rb") as file:  # a C++ header may have no suffix, as <cuda/barrier> has none
        return _C_DIRECTIVE.search(file.read(_SNIFFED_BYTES)) is not None


def _is_own_code(folder: Path) -> bool:
    if folder.name.startswith(".") or folder.name in _OTHER_PEOPLES_CODE:
        return False
    return not any(os.path.lexists(folder / marker) for marker in _ENVIRONMENT_MARKERS)


def _suffix(path: Path) -> str:
    """A template such as `driver.pyx.in` counts as what it becomes."""
    return Path(path.name.removesuffix(".in")).suffix.lower()
