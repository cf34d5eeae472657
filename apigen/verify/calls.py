"""The check of each function's symbol, calling convention, parameters and result."""

import shutil
import tempfile
from collections.abc import Sequence
from pathlib import Path

from apigen.apis import profiles
from apigen.diagnostics import counted
from apigen.support.conventions import library_variable

from .outcomes import Check, Headers, Outcome
from .package import Package, PackageError
from .probe import compile_c
from .standin import MACROS, StandIn

# The schema has no `volatile`. The callers must reach the stand-ins, not the C library's namesakes.
_OPTIONS = ["-shared", "-fPIC", "-fno-builtin", "-Dvolatile=", "-Wl,-Bsymbolic"]


def check_calls(
    package: Package, headers: Headers, compiler: Sequence[str], *, from_pages: bool
) -> Check:
    """Bindings made from pages may lack functions that the headers have."""
    api = headers.api
    macro = profiles()[api.api].headers.per_thread_macro if api.api in profiles() else None
    try:
        found = _compare(package, headers, compiler, None)
        per_thread = _compare(package, headers, compiler, macro)["mismatches"] if macro else []
    except PackageError as error:
        return Check(api.api, "calls", Outcome.FAILED, f"they cannot be compared: {error}")
    mismatches = list(dict.fromkeys([*found["mismatches"], *per_thread]))
    if not (from_pages or found["from_pages"]):
        mismatches += (f"{name}: the package lacks it" for name in found["lacks"])
    if mismatches:
        summary = "the package differs from the C compiler as follows"
        return Check(api.api, "calls", Outcome.FAILED, summary, mismatches)
    rest = len(api.functions) - len(found["agree"])
    summary = f"{counted(len(found['agree']), 'function')} called as the C compiler calls them"
    summary += f"; {rest} more are refused or unknown" if rest else ""
    return Check(api.api, "calls", Outcome.PASSED if found["agree"] else Outcome.SKIPPED, summary)


def _compare(
    package: Package, headers: Headers, compiler: Sequence[str], per_thread_macro: str | None
) -> dict[str, list[str]]:
    name = headers.api.api
    standin = StandIn(headers.api, per_thread=bool(per_thread_macro))
    options = [*_OPTIONS, *([f"-D{per_thread_macro}"] if per_thread_macro else [])]
    with tempfile.TemporaryDirectory(prefix="apigen-verify-") as scratch:
        library = Path(scratch, "standin")
        shutil.copy(MACROS, scratch)
        compile_c([*compiler, *options], headers, standin.source(), library)
        asked = (str(library), library_variable(name), standin.questions())
        found: dict[str, list[str]] = package.run("calls", name, *asked)
    return found
