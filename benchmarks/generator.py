"""Whole commands against ctypesgen and BeautifulSoup, and import time against cuda.bindings."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from apigen.apis import BUILT_IN
from apigen.diagnostics import Reporter
from apigen.sources import locate
from apigen.sources.releases import compiler_folders

from .measure import APIGEN, GENERATED, Command, Cost, Row, corpus, in_turn, run, total_memory

SOUP = """
import sys, pathlib, bs4
for page in pathlib.Path(sys.argv[1]).rglob("*.html"):
    bs4.BeautifulSoup(page.read_bytes(), "lxml")
"""
IMPORT = """
import time
start = time.perf_counter()
from {} import driver
driver.cuMemAlloc, driver.CUresult
print(time.perf_counter() - start)
"""


def rows(scratch: Path) -> Iterator[Row]:
    yield from _against_ctypesgen(scratch)
    yield from _against_beautifulsoup(scratch)
    ours, theirs = in_turn(21, partial(_import, "cuda_ctypes"), partial(_import, "cuda.bindings"))
    work = "Importing the driver module, `cuMemAlloc` and `CUresult`"
    yield Row(work, ours.seconds * 1e3, "`cuda.bindings`", theirs.seconds * 1e3, "ms", 0.5)


def _ctypesgen(include: Path, out: Path) -> list[Command]:
    start = [Path(sys.executable).with_name("ctypesgen"), f"-I{include}", "-o", out]
    types = [include / f"{kind}_types.h" for kind in ("driver", "vector", "texture", "surface")]
    return [
        [*start, "-D_Alignas(x)=", include / "cuda.h"],
        [*start, "--allow-gnu-c", include / "cuda_runtime_api.h", *types],
        [*start, "-D_Alignas(x)=", *sorted(include.glob("sanitizer*.h"))],
    ]


def _against_ctypesgen(scratch: Path) -> Iterator[Row]:
    include = scratch / "include"
    for folder in compiler_folders(locate("13.0", BUILT_IN, Reporter()), BUILT_IN, Reporter()):
        shutil.copytree(folder, include, dirs_exist_ok=True)
    command = [*APIGEN, "generate", include, "--only", "bindings", "-o", scratch / "out"]
    one_core = ["taskset", "--cpu-list", str(min(os.sched_getaffinity(0)))]
    generate, peer, confined, diff = in_turn(
        5,
        partial(run, command),
        partial(run, *_ctypesgen(include, scratch / "peer.py")),
        partial(run, [*one_core, *command]),
        partial(run, [*APIGEN, "diff", "12.9", "13.0"]),
    )
    work = "Bindings for the three 13.0 APIs, from headers on disk"
    yield Row(work, generate.seconds, "ctypesgen", peer.seconds, "s", 0.85)
    yield Row("The same on one core", confined.seconds, "ctypesgen", peer.seconds, "s", None)
    work = "Its peak memory, all processes together"
    yield Row(work, total_memory(command), "the limit", 300, "MB", 1.0)
    yield Row(
        "Diff of 12.9 and 13.0, read before", diff.seconds, "ctypesgen", peer.seconds, "s", 0.4
    )


def _against_beautifulsoup(scratch: Path) -> Iterator[Row]:
    folders = corpus("driver-11.5", "runtime-11.5")
    if not folders:
        return
    for folder in folders:
        shutil.copytree(folder, scratch / "pages" / folder.name)
    ours, peer = in_turn(
        5,
        partial(run, [*APIGEN, "extract", scratch / "pages", "-o", scratch / "schema"]),
        partial(run, [sys.executable, "-c", SOUP, scratch / "pages"]),
    )
    work = "Extracting the 11.5 driver and runtime pages"
    yield Row(work, ours.seconds, "BeautifulSoup, parsing only", peer.seconds, "s", 0.5)


def _import(package: str) -> Cost:
    command = [sys.executable, "-c", IMPORT.format(package)]
    # An empty environment, so that nothing stops Python from caching bytecode.
    return Cost(float(subprocess.check_output(command, cwd=GENERATED, env={})))
