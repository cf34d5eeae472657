"""Keeping the schemas of releases, so that a release is read once by each version of apigen."""

import json
import shutil
from contextlib import suppress
from functools import cache as once
from itertools import chain
from pathlib import Path

import msgspec

from apigen.diagnostics import HeldWarnings, Reporter
from apigen.schema import Api, Function
from apigen.sources import LocatedSource, cache

from .assembly import Request, assemble

_PACKAGE = Path(__file__).parent.parent
# These only consume schemas. A change anywhere else may change one.
_DOWNSTREAM = {
    "audit",
    "cli",
    "diff",
    "emit",
    "history",
    "output",
    "plan",
    "scope",
    "support",
    "templates",
    "usercode",
    "verify",
}
# The two modules of the support code that readers use.
_SHARED = ("support/conventions.py", "support/padding.py")
_WARNINGS = "warnings"
_FUNCTION = msgspec.json.Decoder(Function)


def remembered(
    release: LocatedSource, request: Request, reporter: Reporter, shared: dict[bytes, Function]
) -> dict[str, Api]:
    """What `assemble` gives for a release or NAME==VERSION, its warnings included.

    `shared` are the functions that were decoded before, by their JSON. It gains the new ones.
    """

    def fill(folder: Path) -> None:
        recorder = HeldWarnings(reporter)
        for name, api in assemble(release, request, recorder).items():
            (folder / f"{name}.json").write_bytes(msgspec.json.encode(api))
        (folder / _WARNINGS).write_text(json.dumps(recorder.warnings), encoding="utf-8")
        _drop_other_versions()

    apis = sorted(set(request.apis or release.apis))
    key = cache.key(
        *apis, str((request.prose, request.companions)), *(page.name for page in release.pages)
    )
    name = release.release or "-".join(chain(*release.wheels.values()))
    try:
        folder = cache.entry(f"schemas/{_fingerprint()}/{name}-{key}", fill)
    except cache.CacheError:
        return assemble(release, request, reporter)  # keeping them only saves time
    for warning in json.loads((folder / _WARNINGS).read_bytes()):
        reporter.warn(warning)
    return {x.stem: _decode(x.read_bytes(), shared) for x in sorted(folder.glob("*.json"))}


def _decode(data: bytes, shared: dict[bytes, Function]) -> Api:
    """This very code wrote and checked it, and the cache vouches for its bytes."""
    keys = msgspec.json.decode(data, type=dict[str, msgspec.Raw])
    texts = list(map(bytes, msgspec.json.decode(keys.pop("functions"), type=list[msgspec.Raw])))
    shared.update((text, _FUNCTION.decode(text)) for text in texts if text not in shared)
    api = msgspec.json.decode(msgspec.json.encode(keys), type=Api)
    api.functions = [shared[text] for text in texts]
    return api


@once
def _fingerprint() -> str:
    """Stands for all of the code and data that go into a schema."""
    folders = [path for path in _PACKAGE.iterdir() if path.name not in _DOWNSTREAM]
    files = [*folders, *(path for folder in folders for path in folder.rglob("*"))]
    files += [_PACKAGE / each for each in _SHARED]
    read = sorted(path for path in files if path.is_file() and "__pycache__" not in path.parts)
    return cache.key(*map(cache.digest, read))


def _drop_other_versions() -> None:
    """After a month, so that two versions of apigen in use side by side keep theirs."""
    for folder in (cache.root() / "schemas").iterdir():
        with suppress(OSError):
            if folder.name != _fingerprint() and cache.age(folder) > 30 * cache.DAY:
                shutil.rmtree(folder)
