"""Asking the system's C compiler."""

import json
import os
import shlex
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from apigen import standins
from apigen.diagnostics import ApigenError

from .facts import Fact

_MACROS = Path(__file__).with_name("probe.h")


def find_compiler() -> list[str]:
    """`$CC`, or the first of the usual names."""
    chosen = shlex.split(os.environ.get("CC", ""))
    for command in [chosen] if chosen else (["cc"], ["gcc"], ["clang"]):
        if shutil.which(command[0]):
            return command
    sought = f"CC names {chosen[0]}, which is not installed" if chosen else "none is installed"
    raise ApigenError(f"the layout probe needs a C compiler, and {sought}. Install gcc or set CC.")


def ask_compiler(
    compiler: Sequence[str], facts: Sequence[Fact], headers: Sequence[str], folders: Sequence[Path]
) -> list[object]:
    """The answer to each fact, from a program built against the headers themselves."""
    lines = [
        *(f"#include <{header}>" for header in headers),
        f'#include "{_MACROS.name}"',
        "int main(void) {",
        *(f"APIGEN_{fact.question}({fact.c_name}, {fact.member})" for fact in facts),
        "return 0; }\n",
    ]
    # The host's own OpenGL, EGL and VDPAU headers are used where it has them.
    includes = [*(f"-I{folder}" for folder in folders), "-idirafter", str(standins.THIRD_PARTY)]
    with tempfile.TemporaryDirectory(prefix="apigen-verify-") as scratch:
        source, program = Path(scratch, "probe.c"), Path(scratch, "probe")
        source.write_text("\n".join(lines), encoding="utf-8")
        shutil.copy(_MACROS, scratch)
        what = f"the layout probe of {', '.join(headers)}"
        options = ["-std=gnu11", "-w", *includes, str(source), "-o", str(program)]
        _run([*compiler, *options], f"{compiler[0]} could not compile {what}")
        output = _run([str(program)], f"{what} could not be run")
    answers = [json.loads(line) for line in output.splitlines()]
    return [
        bytes(answer).decode(errors="replace") if fact.question == "text" else answer
        for fact, answer in zip(facts, answers, strict=True)
    ]


def _run(command: Sequence[str], failure: str) -> str:
    try:
        done = subprocess.run(
            command, capture_output=True, text=True, errors="replace", check=False
        )
    except OSError as error:
        raise ApigenError(f"{failure}: {error.strerror}") from None
    if done.returncode:
        lines = done.stderr.splitlines() or [f"exit status {done.returncode}"]
        raise ApigenError(
            f"{failure}: {next((each for each in lines if 'error' in each), lines[-1])}"
        )
    return done.stdout
