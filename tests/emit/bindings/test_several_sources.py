"""One package from the schemas of unrelated sources."""

import pytest

from apigen.pipeline import load
from tests.helpers.packages import import_package, write_package

HEADERS = {
    "cuda.h": "typedef struct CUstream_st *CUstream; int cuStreamWait(CUstream stream);",
    "anvil.h": "typedef struct CUstream_st *anvilQueue; typedef struct anvil_st *handle;"
    "typedef struct { int x, y; } Point; int anvilHit(handle it, Point at);",
    "bellows.h": "typedef struct bellows_st *handle;"
    "typedef struct { float x, y; } Point; int bellowsBlow(handle it, Point at);",
}


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder, apis = tmp_path_factory.mktemp("forge"), []
    for name, text in HEADERS.items():
        (folder / name).write_text(text)
        apis += load(str(folder / name)).values()
    return import_package(write_package(apis, folder / "out"))


def test_the_drivers_stream_keeps_its_name_and_its_protocol(package):
    assert package.anvil.anvilQueue is package.driver.CUstream
    assert package.driver.CUstream.__name__ == "CUstream"
    assert package.driver.CUstream(5).__cuda_stream__() == (0, 5)


def test_types_that_share_only_a_name_stay_apart(package):
    assert package.anvil.handle is not package.bellows.handle
    assert (package.anvil.Point(x=1).x, package.bellows.Point(x=0.5).x) == (1, 0.5)
