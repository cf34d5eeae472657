"""Walking a folder tree that may be huge, or loop through symbolic links."""

import os
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from apigen import limits
from apigen.diagnostics import ApigenError, Reporter


class Folder(NamedTuple):
    path: Path
    depth: int
    files: list[str]


def walk(root: Path, reporter: Reporter) -> Iterator[Folder]:
    """Each folder once, shallowest first. Hidden entries are passed over."""
    queue = deque([(root, 0)])
    seen = {root.resolve()}
    looked_at = 0
    while queue:
        path, depth = queue.popleft()
        try:
            files, folders = _list(path)
        except PermissionError as error:
            reporter.warn(f"skipped {path}: {error.strerror}")
            continue
        looked_at += len(files) + len(folders)
        if looked_at > limits.FOLDER_ENTRIES:
            raise ApigenError(
                f"{root} holds more than {limits.FOLDER_ENTRIES:,} files. "
                "Name a folder nearer to the headers or pages."
            )
        yield Folder(path, depth, files)
        for folder in folders:
            target = folder.resolve()
            # A link to a folder above would bring in everything around the root.
            if target not in seen and target not in root.resolve().parents:
                seen.add(target)
                queue.append((folder, depth + 1))


def _list(path: Path) -> tuple[list[str], list[Path]]:
    files, folders = [], []
    with os.scandir(path) as entries:
        for entry in entries:
            if entry.name.startswith(".") or (entry.is_symlink() and not Path(entry).exists()):
                continue
            if entry.is_dir():
                folders.append(path / entry.name)
            elif entry.is_file():
                files.append(entry.name)
    return sorted(files), sorted(folders)
