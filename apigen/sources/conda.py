"""Downloading a conda package, for the pages or the headers in it."""

import asyncio
import os
import tempfile
from pathlib import Path

from rattler import Client, Gateway, RepoDataRecord, Version
from rattler.package_streaming import download_to_path

from apigen.diagnostics import ApigenError
from apigen.schema.versions import major_minor

from . import cache
from .archives import unpack
from .event_loop import run

_TIMEOUT_SECONDS = 120


def unpack_package(package: str, version: str, folder: Path, *, exact: bool = False) -> None:
    """Unpack the nearest build of the same release, or nothing if the channel has none.

    With `exact`, only that very version will do.
    """
    channel = os.environ.get("APIGEN_CONDA_CHANNEL") or "conda-forge"
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        archive = Path(scratch, "package")
        try:
            spec = f"{package} =={version}" if exact else f"{package} {major_minor(version)}.*"
            job = _download(channel, spec, version, archive)
            record = run(asyncio.wait_for(job, _TIMEOUT_SECONDS))
        except Exception as error:  # rattler's errors have no other base in common
            cause = str(error).partition("\n")[0] or "it took too long"
            raise ApigenError(f"cannot get {package} from {channel}: {cause}") from None
        if record is None:
            return
        if record.sha256 and record.sha256.hex() != cache.digest(archive):
            raise ApigenError(f"{record.file_name} from {channel} does not match its checksum")
        unpack(record.file_name, archive, folder)


async def _download(channel: str, spec: str, version: str, to: Path) -> RepoDataRecord | None:
    gateway = Gateway(cache_dir=to.with_name("index"))
    found = await gateway.query([channel], ["linux-64", "noarch"], [spec], recursive=False)
    records = [record for subdir in found for record in subdir]
    records.sort(key=lambda record: (record.version, record.build_number))
    if not records:
        return None
    not_newer = [record for record in records if record.version <= Version(version)]
    chosen = not_newer[-1] if not_newer else records[0]
    await download_to_path(Client(), chosen.url, to)
    return chosen
