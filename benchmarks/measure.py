"""Timing things in turn, so that a change in the machine's load falls on all of them alike."""

import os
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

GENERATED = Path(__file__).parent.parent / "generated"
APIGEN = (sys.executable, "-m", "apigen")
# A child's peak memory starts at its parent's, so each command is started by a small process.
LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
status = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(status, time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""
# An installed package has its bytecode, so no command should pay for compiling its modules.
_WITH_BYTECODE = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}

Command = Sequence[str | Path]


class Cost(NamedTuple):
    seconds: float
    megabytes: float = 0


class Row(NamedTuple):
    work: str
    ours: float
    peer: str
    theirs: float
    unit: str
    target: float | None

    def __str__(self) -> str:
        ratio = self.ours / self.theirs
        verdict = ("", "")
        if self.target is not None:
            verdict = f"{self.target:g}x", "yes" if ratio <= self.target else "**no**"
        measured = f"{self.ours:.3g} {self.unit}", f"{self.peer}, {self.theirs:.3g} {self.unit}"
        return f"| {' | '.join([self.work, *measured, f'{ratio:.2f}x', *verdict])} |"


def run(*commands: Command) -> Cost:
    """The wall time of some commands together, and the peak memory of the largest."""
    seconds, kilobytes = 0.0, 0
    for command in commands:
        launcher = [sys.executable, "-S", "-c", LAUNCHER, *command]
        status, elapsed, peak = subprocess.check_output(launcher, env=_WITH_BYTECODE).split()
        # `diff` exits 1 for a breaking change, and `audit` for an error.
        if int(status) not in ((0, 1) if {"diff", "audit"} & {*command} else (0,)):
            raise SystemExit(f"{' '.join(map(str, command))} exited {int(status)}")
        seconds, kilobytes = seconds + float(elapsed), max(kilobytes, int(peak))
    return Cost(seconds, kilobytes / 1024)


def total_memory(command: Command) -> float:
    """The peak megabytes of a command and its children together, with shared pages counted once."""
    peak, quiet = 0, subprocess.DEVNULL
    with subprocess.Popen(command, stdout=quiet, stderr=quiet, env=_WITH_BYTECODE) as process:
        while process.poll() is None:
            with suppress(OSError):  # one has just ended
                children = Path(f"/proc/{process.pid}/task/{process.pid}/children").read_text()
                pids = [process.pid, *children.split()]
                maps = "".join(Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in pids)
                peak = max(peak, sum(map(int, re.findall(r"\nPss: +(\d+)", maps))))
            time.sleep(0.01)
    return peak / 1024


def in_turn(rounds: int, *jobs: Callable[[], Cost]) -> list[Cost]:
    """Each job's median cost, after one round to warm the caches."""
    results = [[job() for job in jobs] for _ in range(rounds + 1)][1:]
    return [
        Cost(*map(statistics.median, zip(*costs, strict=True)))
        for costs in zip(*results, strict=True)
    ]


def corpus(*names: str) -> list[Path]:
    """Real pages; none, with a word on standard error, where they are not at hand."""
    folders = [Path(os.environ.get("APIGEN_CORPUS", "corpus"), name) for name in names]
    if all(folder.is_dir() for folder in folders):
        return folders
    print(f"skipped: APIGEN_CORPUS does not hold {' and '.join(names)}", file=sys.stderr)
    return []
