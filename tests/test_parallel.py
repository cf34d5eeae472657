"""Sharing APIs out among processes must change nothing but the time."""

import gc
import multiprocessing
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

import pytest

from apigen.parallel import Workers
from tests.helpers.command import apigen, assert_refused

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux forks")

HEADERS = {
    "cuda.h": "#define CUDA_VERSION 12040\n"
    "typedef struct CUyarn_st *CUyarn;\n/** Knits a row\u2019s end. */\nint cuKnit(CUyarn yarn);\n",
    "cuda_runtime_api.h": '#include "cuda.h"\n#define CUDART_VERSION 12040\n'
    "#define cudaEndless (1.0 / 0.0)\n#define cudaWidest 0xffffffffffffffffULL\n"
    "enum cudaDye { cudaRed /**< madder */ };\nint cudaWeave(CUyarn yarn, enum cudaDye dye);\n",
    "sanitizer.h": '#include "cuda.h"\nint sanitizerWind(CUyarn yarn, int *turns);\n',
}


def in_step(job):
    """A job for two items, each of which starts only once another process has the other."""
    barrier = multiprocessing.Barrier(2, timeout=60)
    parent = os.getpid()

    def started(item):
        if not waited:
            waited.append(barrier.wait())
        return job(item, os.getpid() != parent)

    waited = []
    return started


def children():
    return set(Path(f"/proc/self/task/{threading.get_native_id()}/children").read_text().split())


@pytest.fixture(autouse=True)
def no_process_is_left(monkeypatch):
    monkeypatch.setattr("apigen.parallel._is_only_thread", lambda: True)  # pytest has idle ones
    before = children()
    yield
    assert children() <= before


def test_the_results_of_several_processes_come_in_order():
    job = in_step(lambda item, is_child: (item * item, is_child))
    results = Workers(2).map(job, range(300), tuple[int, bool])
    assert [square for square, _ in results] == [n * n for n in range(300)]
    assert {is_child for _, is_child in results} == {False, True}


def test_what_can_wait_is_done_once_and_only_where_processes_are_waited_for():
    workers, done = Workers(2), []
    workers.while_waiting.append(lambda: done.append(os.getpid()))
    workers.map(abs, [1], int)
    assert done == []
    usual = gc.get_threshold()
    for _ in range(2):
        workers.map(abs, [1, 2], int)
    assert done == [os.getpid()]
    assert (gc.get_threshold(), gc.get_freeze_count()) == (usual, 0)


def test_the_error_is_that_of_the_first_item_to_fail_in_order():
    def job(item, is_child):
        if item:
            raise ValueError(item)

    with pytest.raises(ValueError, match=r"^1$"):
        Workers(2).map(in_step(job), range(5), type(None))


@pytest.mark.parametrize(
    "mishap",
    [lambda: os.kill(os.getpid(), signal.SIGKILL), lambda: "no number", object, sys.exit],
    ids=["killed", "wrong type", "no JSON", "exit"],
)
def test_what_another_process_fails_to_deliver_is_done_here(mishap):
    job = in_step(lambda item, is_child: mishap() if is_child else -item)
    assert Workers(2).map(job, [1, 2, 3], int) == [-1, -2, -3]


def test_an_interrupt_ends_the_other_processes():
    def job(item, is_child):
        if is_child:
            time.sleep(600)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        Workers(2).map(in_step(job), [1, 2], int)


def test_a_program_with_other_threads_is_not_forked(monkeypatch):
    monkeypatch.undo()
    monkeypatch.delattr(os, "fork")
    finished = threading.Event()
    (thread := threading.Thread(target=finished.wait)).start()
    try:
        assert Workers(2).map(abs, [-1, -2], int) == [1, 2]
    finally:
        finished.set()
        thread.join()


def test_the_work_is_done_where_no_process_can_be_started(monkeypatch):
    def refuse():
        raise BlockingIOError

    monkeypatch.setattr(os, "fork", refuse)
    assert Workers(3).map(abs, [-1, -2, -3], int) == [1, 2, 3]


@pytest.fixture
def generate(tmp_path, monkeypatch):
    def run(processes, *options, **changed):
        monkeypatch.setattr("apigen.cli.options.usable_processes", lambda: processes)
        (folder := tmp_path / "include").mkdir(exist_ok=True)
        for name, text in HEADERS.items():
            (folder / name).write_text(text + changed.get(name[:-2], ""), encoding="utf-8")
        parts = ("--only", "schema", "--only", "bindings")
        return apigen("generate", folder, "-o", tmp_path / "out", *parts, *options)

    return run


@pytest.mark.parametrize("options", [(), ("--keep", "*W[ie]*")])
def test_three_processes_write_what_one_does(generate, options):
    alone = generate(1, *options)
    assert alone.exit_code == 0, alone.stderr
    assert generate(3, *options, "--check").exit_code == 0
    assert generate(3, *options).stderr == alone.stderr


def test_the_command_forks_to_read_and_to_bind_and_load_never_does(generate, tmp_path):
    generate(1)
    program = """if True:
        import os, sys, apigen, apigen.cli
        os.sched_getaffinity = lambda _: {0, 1}
        sys.addaudithook(lambda event, _: event == "os.fork" and print("fork", flush=True))
        apigen.load("include")
        print("loaded", flush=True)
        apigen.cli.main("generate include --only bindings -o out".split())
    """
    printed = subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path, text=True)
    assert printed.split() == ["loaded", "fork", "fork"]


def test_a_header_that_another_process_cannot_read_gives_the_same_error(generate):
    alone, shared = (generate(n, sanitizer="int sanitizerSnag(;\n") for n in (1, 3))
    assert_refused(shared, "sanitizer.h")
    assert shared.stderr == alone.stderr
