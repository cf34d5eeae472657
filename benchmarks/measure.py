"""Timing things in turn, so that a change in the machine's load falls on all of them alike."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

GENERATED = Path(__file__).parent.parent / "generated"
APIGEN = (sys.executable, "-m", "apigen")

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
    start, peak = time.perf_counter(), 0
    for command in commands:
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        # `diff` exits 1 for a breaking change.
        if process.returncode not in ((0, 1) if "diff" in command else (0,)):
            raise SystemExit(f"{' '.join(map(str, command))} exited {process.returncode}")
        peak = max(peak, usage.ru_maxrss)
    return Cost(time.perf_counter() - start, peak / 1024)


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
