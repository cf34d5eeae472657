"""Folders and archives, made from a mapping of path to contents."""

import io
import os
import tarfile
import zipfile

import zstandard


def under(folder, files):
    return {f"{folder}/{name}": contents for name, contents in files.items()}


def as_bytes(contents):
    return contents.encode() if isinstance(contents, str) else contents


def write_tree(root, files):
    for name, contents in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(as_bytes(contents))
    return root


def read_tree(root):
    """The text of every file that is not one of apigen's own records."""
    files = {path.relative_to(root).as_posix(): path for path in root.rglob("*") if path.is_file()}
    return {name: path.read_text() for name, path in files.items() if ".apigen-" not in name}


def zip_of(files):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return buffer.getvalue()


def tar_of(files, compression="", links=()):
    buffer = io.BytesIO()
    mode = "w" if compression == "zst" else f"w:{compression}"
    with tarfile.open(fileobj=buffer, mode=mode) as archive:
        for name, target in links:
            link = tarfile.TarInfo(name)
            link.type, link.linkname = tarfile.SYMTYPE, target
            archive.addfile(link)
        for name, contents in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(as_bytes(contents))
            archive.addfile(member, io.BytesIO(as_bytes(contents)))
    return zstandard.compress(buffer.getvalue()) if compression == "zst" else buffer.getvalue()


def conda_of(files):
    return zip_of({"metadata.json": "{}", "pkg-kite-1-0.tar.zst": tar_of(files, "zst")})


def deb_of(files):
    members = {
        "debian-binary": b"2.0\n",
        "control.tar.gz": tar_of({"control": "Package: kite"}, "gz"),
        "data.tar.xz": tar_of(under(".", files), "xz"),
    }
    return b"!<arch>\n" + b"".join(
        f"{name:<48}{len(data):<10}`\n".encode() + data + b"\n" * (len(data) % 2)
        for name, data in members.items()
    )


def make_older(folder, seconds):
    for path in folder.rglob("*"):
        then = path.stat().st_mtime - seconds
        os.utime(path, (then, then))
