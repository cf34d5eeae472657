"""Which names in a file meet which changes."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from apigen.apis import profiles
from apigen.diagnostics import ApigenError, Reporter
from apigen.schema import Api

from ..change import Change, Use
from .files import is_python, read_source, source_files
from .guards import live_lines
from .lexing import c_code, python_code

_NAME = re.compile(r"\b[A-Za-z_]\w*")
_TEXT_SHOWN = 160


class _File:
    """A source file, and the numbers of the lines on which its code has each wanted name."""

    def __init__(self, path: Path, text: str, wanted: set[str], versions: Mapping[str, int]):
        self._path = path
        self._text = text.split("\n")
        self._python = is_python(path)
        if self._python:
            self._code = python_code(text).split("\n")
        else:
            self._code = list(live_lines(c_code(text), versions))
        self._lines: dict[str, list[int]] = defaultdict(list)
        for number, line in enumerate(self._code, 1):
            for name in wanted.intersection(_NAME.findall(line)):
                self._lines[name].append(number)

    def uses(self, change: Change) -> Iterator[Use]:
        hits = [(line, name) for name in _names(change) for line in self._lines.get(name, ())]
        if hits and (field := _field(change)):
            lines = self._lines.get(field, [])
            hits = [(line, field) for line in lines if self._reaches(line, field, change.symbol)]
        for line, name in dict(hits).items():
            yield Use(self._path.as_posix(), line, name, self._text[line - 1].strip()[:_TEXT_SHOWN])

    def _reaches(self, line: int, field: str, struct: str) -> bool:
        """Whether a name stands as a field does, and not as a variable that is named after it."""
        forms = [rf"""(\.|->|::|["'])\s*{field}\b""", rf"\b{struct}\s*,\s*{field}\b"]
        if self._python:
            forms.append(rf"(^|[(,])\s*{field}=(?!=)")  # a keyword argument
            forms.append(rf"^\s+(?!cdef|return)\w[\w *]*[ *]{field}(\[\w+\])*\s*$")  # in Cython
        return re.search("|".join(forms), self._code[line - 1]) is not None


def find_uses(
    changes: Sequence[Change], roots: Sequence[Path], new: Iterable[Api], reporter: Reporter
) -> list[Change]:
    """The changes that touch the code under some paths, each with its `uses`."""
    wanted = {name for change in changes for name in _names(change)}
    fields = {field for change in changes if (field := _field(change))}
    versions = _version_macros(new)
    found: list[list[Use]] = [[] for _ in changes]
    for path in dict.fromkeys(path for root in roots for path in source_files(root, reporter)):
        try:
            text = read_source(path)
        except OSError as error:
            raise ApigenError(f"{path}: cannot be scanned: {error.strerror}.") from None
        if not wanted.isdisjoint(_NAME.findall(text)):
            file = _File(path, text, wanted | fields, versions)
            for change, uses in zip(changes, found, strict=True):
                uses += file.uses(change)
    pairs = zip(changes, found, strict=True)
    return [replace(change, uses=sorted(uses)) for change, uses in pairs if uses]


def _field(change: Change) -> str | None:
    return change.member if change.kind in ("struct", "union") else None


def _names(change: Change) -> list[str]:
    """The names through which code meets a change; for a field, those that bring in its struct."""
    own = change.member if change.member and change.kind == "enum" else change.symbol
    return [*change.affects, *change.aliases, own]


def _version_macros(apis: Iterable[Api]) -> dict[str, int]:
    """`CUDA_VERSION` and its kin, which state one number for the whole toolkit."""
    macros = {profile.headers.version_macro for profile in profiles().values()}
    numbers = [each.value for api in apis for each in api.constants if each.name in macros]
    if not (numbers and isinstance(numbers[0], int)):
        return {}
    return {macro: numbers[0] for macro in macros if macro}
