"""A library whose success is not zero, and whose version is not encoded as the toolkit's."""

import pytest

from apigen.pipeline import load
from apigen.schema import Library, Result
from tests.helpers.packages import compile_library, import_package, write_package

HEADER = """
typedef enum { ODD_FAILED, ODD_DONE, ODD_BUSY } oddStatus;
oddStatus oddRun(int status);
oddStatus oddQuery(int status);
int oddGetVersion(int *version);
int oddAbsent(void);
"""
SOURCE = """
oddStatus oddRun(int status) { return status; }
oddStatus oddQuery(int status) { return status; }
int oddGetVersion(int *version) { *version = 22703; return 0; }
"""


@pytest.fixture
def package(tmp_path, monkeypatch):
    (tmp_path / "odd.h").write_text(HEADER)
    library = compile_library(tmp_path / "odd.so", HEADER + SOURCE)
    monkeypatch.setenv("CUDA_CTYPES_ODD_LIBRARY", library)
    api = load(str(tmp_path / "odd.h"))["odd"]
    api.library = Library(
        status="oddStatus",
        success=1,
        not_ready="ODD_BUSY",
        version_function="oddGetVersion",
        version_places=[10000, 100, 1],
    )
    api.functions[0].result, api.functions[1].result = Result("status"), Result("query")
    return import_package(write_package([api], tmp_path / "out"))


def test_only_the_stated_success_passes(package):
    assert package.odd.oddRun(1) is None
    assert (package.odd.oddQuery(1), package.odd.oddQuery(2)) == (True, False)
    for call in (package.odd.oddRun, package.odd.oddQuery):
        with pytest.raises(package.CudaError, match="ODD_FAILED"):
            call(0)


def test_the_version_is_read_in_the_stated_encoding(package):
    with pytest.raises(package.UnavailableError, match=r"2\.27"):
        package.odd.oddAbsent()
