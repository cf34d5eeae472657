"""Questions put to a generated package. This is a script: `package.py` runs it in a new process.

It reads one job as JSON, and writes the result to the file that it is given.
"""

import ctypes
import importlib
import json
import keyword
import re
import sys
import warnings
from pathlib import Path
from typing import Any

_PATTERN = 0xBF  # as in probe.h
_SAMPLES = 16


def _get(owner: Any, name: str) -> Any:
    return getattr(owner, f"{name}_" if keyword.iskeyword(name) else name)


def _filled(kind: Any, byte: int) -> Any:
    record = kind()
    ctypes.memset(ctypes.addressof(record), byte, ctypes.sizeof(record))
    return record


def _holder(record: Any, path: str) -> tuple[Any, str]:
    """The struct inside `record` that holds the last field of a path, and that field's name."""
    *steps, last = re.findall(r"\w+", path)
    for step in steps:
        record = record[int(step)] if step.isdecimal() else _get(record, step)
    return record, last


def _number(value: Any) -> int | float:
    """A number as it is; a handle or a device pointer as its integer."""
    return value if isinstance(value, float) else int(value or 0)


class Answers:
    """One method for each question in facts.py. `subject` is the module's object of that name."""

    def __init__(self, module: Any) -> None:
        self._module = module

    def size(self, subject: Any, _: str) -> int:
        return ctypes.sizeof(subject)

    def alignment(self, subject: Any, _: str) -> int:
        """The largest that real instances all have. They are kept, so that their addresses vary."""
        kept = [each for n in range(1, _SAMPLES) for each in (subject(), subject.array(n))]
        addresses = [ctypes.addressof(each) for each in kept]
        return min(address & -address for address in addresses)

    def offset(self, subject: Any, path: str) -> int:
        record = subject()
        holder, name = _holder(record, path)
        offset: int = _get(type(holder), name).offset
        return ctypes.addressof(holder) - ctypes.addressof(record) + offset

    def field_size(self, subject: Any, path: str) -> int:
        holder, name = _holder(subject(), path)
        return int(_get(type(holder), name).size)

    def bits(self, subject: Any, path: str) -> list[int]:
        ones = _get(*_holder(_filled(subject, 0xFF), path))
        record = _filled(subject, 0)
        holder, name = _holder(record, path)
        _get(type(holder), name).__set__(holder, ones)
        mask = int.from_bytes(bytes(record), "little")
        return [(mask & -mask).bit_length() - 1, mask.bit_count()]

    def integer_field(self, subject: Any, path: str) -> int | float:
        return _number(_get(*_holder(_filled(subject, _PATTERN), path)))

    def enumerator(self, subject: Any, member: str) -> int | list[int]:
        """The enum's member and the module's name for it; both, if they differ."""
        values = sorted({int(_get(subject, member)), int(_get(self._module, member))})
        return values[0] if len(values) == 1 else values

    def integer(self, subject: Any, _: str) -> int | float:
        return _number(subject)

    def text(self, subject: Any, _: str) -> str:
        return str(subject)

    real_field = integer_field
    real = integer


def _describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {' '.join(str(error).split())}"


def release(_package: Any, module: Any) -> str | None:
    return None if module.RELEASE is None else str(module.RELEASE)


def measure(_package: Any, module: Any, facts: list[list[str]]) -> list[dict[str, object]]:
    answers = Answers(module)
    results: list[dict[str, object]] = []
    for question, name, _, member in facts:
        try:
            results.append({"value": getattr(answers, question)(_get(module, name), member)})
        except Exception as error:
            results.append({"error": _describe(error)})
    return results


def symbols(package: Any, module: Any, names: list[str]) -> dict[str, object]:
    """Which of these the installed library lacks, and any doubt about its release."""
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        try:
            path = package.library_path(module.__name__.rpartition(".")[2])
        except package.LoadError as error:
            return {"unloadable": str(error).partition(". Tried")[0]}
    library = ctypes.CDLL(str(path))
    lacking = [name for name in names if not hasattr(library, name)]
    return {"path": str(path), "lacking": lacking, "doubts": [str(each.message) for each in caught]}


def smoke(package: Any, module: Any, script: str, no_gpu: list[str]) -> str | None:
    """Run a profile's script. Returns the status that says there is no GPU, if it met one."""
    try:
        exec(script, {"api": module})
    except package.CudaError as error:
        if error.name not in no_gpu:
            raise
        return f"{error.function} returned {error.name}"
    return None


def main(result_file: str) -> None:
    request = json.load(sys.stdin)
    sys.path.insert(0, request["out"])
    job: Any = {each.__name__: each for each in (release, measure, symbols, smoke)}[request["job"]]
    try:
        package = importlib.import_module("cuda_ctypes")
        module = importlib.import_module(f"cuda_ctypes.{request['api']}")
        result = {"value": job(package, module, *request["arguments"])}
    except Exception as error:
        result = {"error": _describe(error)}
    Path(result_file).write_text(json.dumps(result), encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1])
