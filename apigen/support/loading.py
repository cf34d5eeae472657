"""Choosing the copy of a library that the bindings can safely call."""

from __future__ import annotations

import ctypes
import os
import sys
import warnings
from collections.abc import Iterator
from pathlib import Path

from . import search
from .errors import LoadError, VersionWarning
from .library import Loaded, Target


def load(target: Target) -> Loaded:
    """Load the best copy, or raise an error that lists where it was looked for."""
    if ctypes.sizeof(ctypes.c_void_p) != 8:
        raise LoadError("these bindings need a 64-bit Python")
    variable = f"CUDA_CTYPES_{target.api.upper()}_LIBRARY"
    override = os.environ.get(variable)
    if target.compatible == "major" and not target.release and not override:
        raise LoadError(
            f"the source of these bindings names no release, and the {target.api} library's "
            "functions change their arguments between major versions. Generate the bindings "
            f"again with --headers, or set {variable} to the library that the source describes."
        )
    tried: list[str] = [f"{variable} ({override})"] if override else []
    for candidate in [override] if override else _candidates(target, tried):
        try:
            loaded = _open(candidate, target)
        except OSError as error:
            tried.append(f"  {error}")
            continue
        _warn_of_release(loaded, target)
        return loaded
    release = f" for CUDA {target.release}" if target.release else ""
    places = "".join(f"\n  {line}" for line in dict.fromkeys(tried)) or " nothing"
    raise LoadError(
        f"could not load the {target.api} library{release}. Tried:{places}\n"
        f"Install it, or set {variable} to its file."
    )


def _candidates(target: Target, tried: list[str]) -> Iterator[str]:
    tried.append("the libraries already in this process")
    yield from map(str, search.in_process(target))
    if target.compatible == "release" and target.package:
        # A copy from the right release is worth more than one from a better place.
        wanted = _wanted(target)
        for path in _installed(target, []):
            if wanted and search.packaged_version(Path(path), target.package) == wanted:
                yield path
    yield from _installed(target, tried)


def _installed(target: Target, tried: list[str]) -> Iterator[str]:
    # A library that comes with the driver is never taken from a toolkit, which holds only a stub.
    for description, folders in search.roots() if target.package else ():
        tried.append(description)
        yield from (str(path) for root in folders for path in search.below(root, target))
    tried.append("the system's library path")
    yield from search.file_names(target)
    for root in search.system_roots() if target.package else ():
        tried.append(str(root))
        yield from map(str, search.below(root, target))


def _wanted(target: Target) -> tuple[int, ...]:
    return tuple(map(int, target.release.split(".")[:2])) if target.release else ()


def _open(candidate: str, target: Target) -> Loaded:
    wanted = _wanted(target)[:1] if target.compatible == "major" else ()
    # By name first, since loading another major version would leave it in the process.
    _require_major(candidate, search.major_in_name(Path(candidate)), wanted)
    is_bare_name = Path(candidate).name == candidate
    dll = ctypes.CDLL(candidate, winmode=0 if is_bare_name and sys.platform == "win32" else None)
    path = _path_of(dll, candidate, target) if is_bare_name else candidate
    version = _version(dll, path, target)
    _require_major(path, version[0] if version else search.major_in_name(Path(path)), wanted)
    return Loaded(dll, path, version)


def _require_major(path: str, major: int | None, wanted: tuple[int, ...]) -> None:
    if wanted and major is not None and major != wanted[0]:
        raise OSError(
            f"{path}: passed over, as it is for CUDA {major} and the bindings for {wanted[0]}; "
            "functions keep their symbols and change their arguments between major versions"
        )


def _path_of(dll: ctypes.CDLL, name: str, target: Target) -> str:
    """The file that the system's loader chose for a name."""
    for path in search.in_process(target):
        if path.is_file() and ctypes.CDLL(str(path))._handle == dll._handle:
            return str(path)
    return name


def _version(dll: ctypes.CDLL, path: str, target: Target) -> tuple[int, int] | None:
    if target.version_function is None:
        is_file = Path(path).name != path
        return (
            search.packaged_version(Path(path), target.package)
            if target.package and is_file
            else None
        )
    number = ctypes.c_int()
    function = getattr(dll, target.version_function, None)
    if function is None or function(ctypes.byref(number)) or number.value < 1000:
        return None
    return number.value // 1000, number.value % 1000 // 10


def _warn_of_release(loaded: Loaded, target: Target) -> None:
    wanted = _wanted(target)
    if target.compatible == "any" or (wanted and loaded.version == wanted):
        return
    is_known = loaded.version or search.major_in_name(Path(loaded.path))
    if target.compatible == "major" and wanted and is_known:
        return
    found = "is from CUDA {}.{}".format(*loaded.version) if loaded.version else "cannot be dated"
    warnings.warn(
        f"the {target.api} library {loaded.path} {found}, and these bindings are for CUDA "
        f"{target.release or '(unknown)'}. Its structs and signatures differ between releases.",
        VersionWarning,
        stacklevel=2,
    )
