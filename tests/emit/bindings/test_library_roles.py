"""The roles that compilers and monitors need, on an invented library that checks what it gets."""

import ctypes
import gc
import weakref
from pathlib import Path

import numpy as np
import pytest

from apigen.pipeline import load
from tests.helpers.packages import compile_library, import_package, write_package

PRESS = Path(__file__).parent / "press"


@pytest.fixture(scope="module")
def package(tmp_path_factory):
    folder = tmp_path_factory.mktemp("press")
    library = compile_library(folder / "press.so", '#include "press.c"', f"-I{PRESS}")
    apis = load(str(PRESS / "press.h"), overlays=[PRESS / "overlay.toml"])
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CUDA_CTYPES_PRESS_LIBRARY", library)
        yield import_package(write_package(apis.values(), folder))


@pytest.fixture
def press(package):
    return package.press


@pytest.fixture
def job(press):
    job = press.pressCreate()
    yield job
    press.raw.pressDestroy(job)


def test_a_list_of_strings_takes_text_bytes_paths_and_c_arrays(press, job):
    press.pressRun(job, 4, ["é", b"b", Path("c"), ctypes.create_string_buffer(b"d")])
    assert press.pressGetLog(job) == "é;b;c;d;"
    press.pressRun(job, 1, (ctypes.c_char_p * 1)(b"e"))
    assert press.pressGetLog(job) == "e;"
    press.pressRun(job, 0, None)
    assert press.pressGetLog(job) == ""


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ("ab", TypeError),
        (b"ab", TypeError),
        (["a", None], TypeError),
        (["a", 1], TypeError),
        (["a"], ValueError),
        (["a", "b\0c"], ValueError),
    ],
)
def test_a_wrong_list_of_strings_is_refused(press, job, options, error):
    with pytest.raises(error, match="options"):
        press.pressRun(job, 2, options)


def test_another_function_gives_the_size_and_stays(press, job):
    assert (press.pressGetPlateSize(job), press.pressGetPlate(job)) == (5, b"\1\0\2\0\0")
    assert press.pressGetInks() == [10, 20, 30]


def test_a_failure_carries_its_log(package, press, job):
    with pytest.raises(package.CudaError, match=r"PRESS_JAMMED \(1\)\nfine;jam;") as caught:
        press.pressRun(job, 2, ["fine", "jam"])
    assert caught.value.log == "fine;jam;"


def test_a_log_that_cannot_be_read_does_not_hide_the_failure(package, press):
    with pytest.raises(package.CudaError, match="pressRun failed with PRESS_NO_JOB") as caught:
        press.pressRun(None, 0, [])
    assert caught.value.log == ""


def test_an_output_can_be_the_log(package, press):
    assert press.pressClean(1) is None
    with pytest.raises(package.CudaError) as caught:
        press.pressClean(0)
    assert caught.value.log == "no water"


def test_inputs_are_kept_until_their_handle_is_destroyed_which_then_is_null(package, press):
    job, pages = press.pressCreate(), [np.full(4, n, np.uint8) for n in (1, 2)]
    alive = [weakref.ref(page) for page in pages]
    while pages:
        press.pressAdd(job, pages.pop(), 4)
    gc.collect()
    assert all(each() is not None for each in alive)
    press.pressDestroy(job)
    gc.collect()
    assert [each() for each in alive] == [None, None]
    with pytest.raises(package.CudaError, match="PRESS_NO_JOB"):
        press.pressDestroy(job)


def test_only_the_handle_that_is_destroyed_is_made_null(press, job):
    press.pressScrap(job, press.pressCreate())
    assert job


def test_a_count_comes_with_the_outputs_and_bytes_end_where_they_were_filled(press):
    assert press.pressScan(100) == (7, b"a\0c", 3)


def test_versions_and_sizes_are_set_for_the_caller(press):
    assert press.pressGetWear().sheets == 99
    assert press.pressTray().structSize == ctypes.sizeof(press.pressTray)
    with pytest.raises(TypeError):
        press.pressGetTray(7)


def test_a_struct_with_the_question_is_changed_in_place_or_made(press):
    tray = press.pressTray(index=3)
    assert press.pressGetTray(tray) is tray
    assert [tray.sheets, press.pressGetTray({"index": 2}).sheets] == [301, 201]
    assert press.pressGetTray().sheets == 1


def test_an_array_can_be_given_and_returned(press):
    trays = press.pressGetTrays(2, [{"index": 4}, press.pressTray(index=5)])
    assert [tray.sheets for tray in trays] == [401, 501]


def test_a_list_that_grows_between_the_calls_is_fetched_again(package, press):
    press.pressSetQueue(2, 0)
    assert press.pressGetQueue() == [0, 1]
    press.pressSetQueue(2, 3)
    assert press.pressGetQueue() == [0, 1, 2, 3, 4]
    press.pressSetQueue(0, 0)
    assert press.pressGetQueue() == []
    press.pressSetQueue(2, 1000)
    with pytest.raises(package.CudaError, match="PRESS_TOO_SMALL"):
        press.pressGetQueue()


def test_a_list_inside_a_struct_gets_its_room(press):
    press.pressSetQueue(1, 2)
    assert list(press.pressGetQueueInfo().ids) == [0, 1, 2]


def test_supplied_numbers_are_hidden_and_defaults_optional(press):
    assert (press.pressGetModel(), press.pressGetRollers()) == ("room for 32", [8, 8])
    assert (press.pressGetName(), press.pressGetName(20)) == ("room for 16", "room for 20")
