"""A generated package, imported in a process of its own so that it cannot take verify down."""

import json
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from apigen.diagnostics import ApigenError
from apigen.support.conventions import PACKAGE

_INSPECTOR = Path(__file__).with_name("inspector.py")
_TIME_LIMIT = 300  # seconds; starting a GPU can take many


class PackageError(Exception):
    """The package raised, crashed or hung."""


@dataclass(frozen=True)
class Package:
    """The bindings in an output folder."""

    out: Path

    def apis(self) -> list[str]:
        """The names of its API modules."""
        folder = self.out / PACKAGE
        if not (folder / "__init__.py").is_file():
            raise ApigenError(
                f"{self.out} holds no {PACKAGE}. Run `apigen generate -o` on it first."
            )
        modules = [
            *folder.glob("[a-z]*.py"),
            *(p.parent for p in folder.glob("[a-z]*/__init__.py")),
        ]
        if not modules:
            raise ApigenError(f"{folder} holds no API. Generate it again.")
        return sorted(module.stem for module in modules)

    def run(self, job: str, api: str, *arguments: object) -> Any:
        """The result of one of the inspector's jobs, with warnings as errors."""
        request = {
            "out": str(self.out.absolute()),
            "package": PACKAGE,
            "job": job,
            "api": api,
            "arguments": arguments,
        }
        with tempfile.TemporaryDirectory(prefix="apigen-verify-") as scratch:
            result_file = Path(scratch, "result.json")
            options = ["-I", "-B", "-W", "error"]
            try:
                done = subprocess.run(
                    [sys.executable, *options, _INSPECTOR, result_file],
                    input=json.dumps(request).encode(),
                    capture_output=True,
                    timeout=_TIME_LIMIT,
                    check=False,
                )
            except subprocess.TimeoutExpired:
                raise PackageError(f"it did not finish in {_TIME_LIMIT} seconds") from None
            if done.returncode or not result_file.exists():
                raise PackageError(f"Python ended with status {done.returncode}")
            result = json.loads(result_file.read_bytes())
        if "error" in result:
            raise PackageError(result["error"])
        return result["value"]
