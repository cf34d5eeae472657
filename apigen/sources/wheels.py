"""Downloading NVIDIA's wheels with pip, so that the user's own index settings apply."""

import errno
import os
import re
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from email.parser import BytesHeaderParser
from pathlib import Path

from apigen.diagnostics import ApigenError

from . import cache
from .archives import unpack

_TOOLKIT = "cuda-toolkit"
# Always the x86-64 Linux wheels, whatever the host. Each component has a tag of its own.
_MANYLINUX = ["1", "2010", "2014", *(f"_2_{minor}" for minor in range(5, 60))]
# A component that later releases may replace is given as a range, which starts at its own version.
_PIN = re.compile(r"([\w.-]+)[^;]*?[=>]=\s*([0-9]+(?:\.[0-9]+)*)")


def describe_toolkit(wanted: str) -> tuple[str, dict[str, str]]:
    """The newest release that `wanted` matches, and the version of each of its components."""
    requirement = _TOOLKIT if wanted == "latest" else f"{_TOOLKIT}=={wanted}.*"
    with tempfile.TemporaryDirectory() as folder:
        (wheel,) = _download(wanted, [requirement], Path(folder))
        with zipfile.ZipFile(wheel) as archive:
            name = next(name for name in archive.namelist() if name.endswith("-info/METADATA"))
            metadata = BytesHeaderParser().parsebytes(archive.read(name))
    pins = filter(None, map(_PIN.match, metadata.get_all("Requires-Dist", [])))
    # Some versions have a fourth part, which NVIDIA's name for the release does not.
    release = ".".join(re.findall("[0-9]+", metadata["Version"])[:3])
    return release, {pin[1]: pin[2] for pin in pins}


@contextmanager
def downloaded(release: str, pins: dict[str, str], folder: Path) -> Iterator[list[Path]]:
    """Some wheels, which lie in a folder until the block ends."""
    requirements = [f"{name}=={version}.*" for name, version in pins.items()]
    with tempfile.TemporaryDirectory(dir=folder) as downloads:
        yield _download(release, requirements, Path(downloads))


def unpack_components(release: str, pins: dict[str, str], folder: Path) -> None:
    """Unpack wheels into one folder, as pip would install them."""
    with downloaded(release, pins, folder) as wheels:
        for wheel in wheels:
            unpack(wheel.name, wheel, folder)


def toolkit_versions() -> list[str]:
    """Every version of the toolkit that the package index has."""
    listing = _pip("latest", "index", "versions", _TOOLKIT).partition("Available versions:")[2]
    return re.findall(r"(?<![\w.])[0-9]+(?:\.[0-9]+)+", listing.partition("\n")[0])


def _download(release: str, requirements: Sequence[str], folder: Path) -> list[Path]:
    """pip checks each file against the hash that the index gives."""
    _pip(release, "download", "--no-deps", f"--dest={folder}", *requirements)
    return sorted(folder.glob("*.whl"))


def _pip(release: str, *arguments: str) -> str:
    command = [sys.executable, "-m", "pip", *arguments, "--only-binary=:all:"]
    command += ["--no-input", "--no-color", "--disable-pip-version-check"]
    command += [f"--platform=manylinux{tag}_x86_64" for tag in _MANYLINUX]
    done = subprocess.run(
        command,
        env={"PIP_RETRIES": "2", **os.environ},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        errors="replace",
    )
    if done.returncode:
        raise ApigenError(_explain(release, done.stderr))
    return done.stdout


def _explain(release: str, stderr: str) -> str:
    offered = re.search(r"requirement ([\w-]+).*\(from versions: (.*)\)", stderr)
    if (offered and offered[2] == "none") or (not offered and "No matching dist" in stderr):
        return (
            f"cannot download CUDA {release}: pip found no {offered[1] if offered else _TOOLKIT}. "
            "Check the network and pip's index settings, or name a toolkit folder instead."
        )
    if offered and offered[1] == _TOOLKIT:
        known = dict.fromkeys(re.findall(r"(?<![0-9.])[0-9]+\.[0-9]+", offered[2]))
        hint = f" For the folder, write ./{release}" if Path(release).exists() else ""
        return (
            f"there is no CUDA release {release} on the package index, which has "
            f"{', '.join(known)}. For another, name its toolkit folder or its pages.{hint}"
        )
    if os.strerror(errno.ENOSPC) in stderr or os.strerror(errno.EDQUOT) in stderr:
        return (
            f"cannot download CUDA {release}: no space is left in the cache at {cache.root()} or "
            f"in {tempfile.gettempdir()}. APIGEN_CACHE and TMPDIR move them."
        )
    lines = stderr.strip().splitlines() or ["pip failed without a message"]
    errors = (line for line in lines if line.startswith("ERROR: ") and not line.endswith(":"))
    cause = next(errors, lines[-1])  # a crash of pip ends with its cause
    return f"cannot download CUDA {release}: {cause.removeprefix('ERROR: ')}"
