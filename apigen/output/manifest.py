"""The record, in an output folder, of which files apigen wrote there."""

import json
import os
from collections.abc import Collection, Mapping
from pathlib import Path

from apigen.diagnostics import ApigenError

MANIFEST = ".apigen-manifest"


def read_manifest(folder: Path) -> dict[str, list[str]]:
    """The relative paths of each part; nothing where there is no manifest."""
    path = folder / MANIFEST
    if not os.path.lexists(path):
        return {}
    try:
        found = json.loads(path.read_bytes()) if path.is_file() and not path.is_symlink() else None
    except (ValueError, RecursionError):
        found = None
    if isinstance(found, dict) and all(map(_is_listing, found.values())):
        return found
    raise ApigenError(
        f"{path} is damaged, or lists a path outside its folder. "
        "Remove it and the generated files beside it, or choose another folder."
    )


def encode_manifest(parts: Mapping[str, Collection[str]]) -> bytes:
    """Sorted, one path to a line, since it is committed with the output."""
    listing = {part: sorted(set(parts[part])) for part in sorted(parts) if parts[part]}
    return json.dumps(listing, indent=1).encode() + b"\n"


def is_inside(path: str) -> bool:
    """Whether a path stays in its folder on every system, and clear of apigen's own records."""
    return (
        {"", ".", "..", ".git"}.isdisjoint(path.split("/"))
        and not any(character in path for character in "\\:\0")
        and not path.startswith(".apigen-")
    )


def _is_listing(paths: object) -> bool:
    return isinstance(paths, list) and all(isinstance(p, str) and is_inside(p) for p in paths)
