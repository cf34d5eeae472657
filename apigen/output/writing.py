"""Putting rendered parts on disk: each whole or not at all, and never over a user's file.

A part is built in a staging folder, joined there by links to any files that the user keeps inside
it, and then exchanged with what is in place. A manifest says which files are apigen's.
"""

import os
import shutil
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from apigen.diagnostics import ApigenError

from .manifest import MANIFEST, encode_manifest, is_inside, read_manifest
from .swap import exchange_all, locked, restore_parked, uninterrupted

# File contents by relative POSIX path.
Files = dict[str, str | bytes]

_STAGING = ".apigen-staging"


def write_part(out: Path, part: str, files: Files) -> None:
    """Replace one part of `out` with `files`, whose paths are relative to `out`."""
    write_parts(out, {part: files})


def write_parts(out: Path, parts: Mapping[str, Files]) -> None:
    """Replace several parts. None is replaced until all are staged and nothing is in their way."""
    for files in parts.values():
        if unsafe := [path for path in files if not is_inside(path)]:
            raise ApigenError(f"cannot write {unsafe[0]!r}: it is not a path inside {out}")
    try:
        if out.exists() and not out.is_dir():
            raise ApigenError(f"cannot write to {out}: it is a file, not a folder")
        out.mkdir(parents=True, exist_ok=True)
        with locked(out):
            _Output(out).replace(parts)
    except OSError as error:
        raise ApigenError(f"cannot write to {out}: {error.strerror or error}") from error


class _Output:
    """An output folder that this process has locked."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.staging = root / _STAGING
        self.parking = self.staging / "parked"
        self.manifest = read_manifest(root)

    def replace(self, parts: Mapping[str, Files]) -> None:
        self._clear_staging()  # a run that was killed leaves it behind
        for part, files in parts.items():
            self._refuse_conflicts(part, files)
        try:
            self.parking.mkdir(parents=True)
            staged = {part: self.staging / str(number) for number, part in enumerate(parts)}
            for part, files in parts.items():
                _stage(staged[part], files)
            for part, files in parts.items():
                self._install(part, files, staged[part])
        finally:
            self._clear_staging()

    def _clear_staging(self) -> None:
        if self.staging.is_symlink() or self.staging.is_file():
            raise ApigenError(f"{self.staging} is in the way. Move it, or choose another folder.")
        if self.staging.exists():
            restore_parked(self.parking, self.root)
            shutil.rmtree(self.staging)

    def _refuse_conflicts(self, part: str, files: Files) -> None:
        folders = _folders_of(files)
        for path in self._foreign(part, _tops(files)):
            needed_as_folder = path in folders and not _is_folder(self.root / path)
            if path in files or needed_as_folder or not files.keys().isdisjoint(_parents(path)):
                raise ApigenError(
                    f"{self.root / path} is in the way: it is not listed under {part!r} in "
                    f"{self.root / MANIFEST}. Move it, or choose another folder."
                )

    def _foreign(self, part: str, tops: Collection[str]) -> Iterator[str]:
        """The files, links and empty folders under `tops` that this part did not write."""
        listed = set(self.manifest.get(part, ()))
        ours = {"file": listed, "folder": _folders_of(listed), "other": set()}
        for path, kind in _leaves(self.root, "", tops):
            if path not in ours[kind] and not _is_bytecode_of(path, listed):
                yield path

    def _install(self, part: str, files: Files, staged: Path) -> None:
        old = self.manifest.get(part, [])
        tops = sorted(_tops([*old, *files]))
        foreign = list(self._foreign(part, tops))
        for path in foreign:
            _carry_over(self.root / path, staged / path)
        # Old and new files are both listed meanwhile, so a kill leaves none that looks foreign.
        meanwhile = self._stage_manifest("meanwhile", part, [*old, *files])
        before = self._stage_manifest("before", part, old)
        after = self._stage_manifest("after", part, files)
        with uninterrupted():
            meanwhile.replace(self.root / MANIFEST)
            try:
                exchange_all(staged, self.root, tops, self.parking)
            except OSError:
                before.replace(self.root / MANIFEST)
                raise
            after.replace(self.root / MANIFEST)
        self.manifest[part] = list(files)

    def _stage_manifest(self, name: str, part: str, paths: Collection[str]) -> Path:
        path = self.staging / name
        path.write_bytes(encode_manifest({**self.manifest, part: paths}))
        return path


def _stage(folder: Path, files: Files) -> None:
    folder.mkdir()
    for path in sorted(_folders_of(files)):
        (folder / path).mkdir()
    for path, contents in files.items():
        # "x": on a disk that ignores case, two names that differ only in case must not merge.
        with (folder / path).open("xb") as file:
            file.write(contents.encode() if isinstance(contents, str) else contents)


def _carry_over(live: Path, staged: Path) -> None:
    """Give the staged tree the same file, without ever taking it from its place."""
    staged.parent.mkdir(parents=True, exist_ok=True)
    if _is_folder(live):
        staged.mkdir(exist_ok=True)
    elif live.is_symlink():
        staged.symlink_to(live.readlink())
    else:
        try:
            os.link(live, staged)
        except FileExistsError:
            raise
        except OSError:  # a disk without hard links
            shutil.copy2(live, staged)


def _leaves(root: Path, prefix: str, only: Collection[str] | None) -> Iterator[tuple[str, str]]:
    """Each file, empty folder and other entry below, with its kind. No link is followed."""
    with os.scandir(root / prefix) as scan:
        entries = sorted(scan, key=lambda entry: entry.name)
    if prefix and not entries:
        yield prefix.rstrip("/"), "folder"
    for entry in entries:
        if only is not None and entry.name not in only:
            continue
        if entry.is_dir(follow_symlinks=False):
            yield from _leaves(root, f"{prefix}{entry.name}/", None)
        else:
            yield prefix + entry.name, "file" if entry.is_file(follow_symlinks=False) else "other"


def _is_bytecode_of(path: str, listed: Collection[str]) -> bool:
    """Python could take old bytecode for current, so it goes with its module."""
    folder, cached, name = path.rpartition("__pycache__/")
    return bool(cached) and name.endswith(".pyc") and f"{folder}{name.split('.')[0]}.py" in listed


def _is_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink()


def _tops(paths: Collection[str]) -> set[str]:
    return {path.partition("/")[0] for path in paths}


def _folders_of(paths: Collection[str]) -> set[str]:
    return {folder for path in paths for folder in _parents(path)}


def _parents(path: str) -> Iterator[str]:
    while path := path.rpartition("/")[0]:
        yield path
