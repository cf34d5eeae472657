"""An invented toolkit, archives of it, and ways to run the command."""

import io
import os
import subprocess
import sys
import tarfile
import zipfile

import zstandard
from click.testing import CliRunner

from apigen.cli import main

DRIVER_H = """
#define CUDA_VERSION 97030
typedef enum cudaError_enum { CUDA_SUCCESS = 0, CUDA_ERROR_SLEEPY = 1 } CUresult;
/** \\defgroup CUDA_KITE Kites
 * @{ */
/** \\brief Flies a kite, says the header */
CUresult cuKiteFly(int height);
/** @} */
"""
SANITIZER_H = """
#include <cuda.h>
typedef enum { SANITIZER_SUCCESS = 0 } SanitizerResult;
/** \\defgroup SANITIZER_KITE_API Kite watching
 * @{ */
/** \\brief Watches a kite, says the header */
SanitizerResult sanitizerKiteWatch(int height);
/** @} */
"""


def page(title, group, returns, function):
    """A Doxygen group page with one function of one parameter."""
    link = f'<a class="el" href="group__{group.replace("_", "__")}.html#ga1">{function}</a>'
    return f"""<!DOCTYPE html><html><head><meta name="generator" content="Doxygen 1.9.4"/>
<title>{title}: Kites</title></head><body><div id="projectname">{title}</div>
<div class="header"><div class="headertitle"><div class="title">Kites</div></div></div>
<div class="contents"><table class="memberdecls">
<tr class="heading"><td colspan="2"><h2 class="groupheader">Functions</h2></td></tr>
<tr class="memitem:ga1"><td class="memItemLeft">{returns}&#160;</td>
<td class="memItemRight">{link} (int height)</td></tr>
<tr class="memdesc:ga1"><td class="mdescLeft">&#160;</td>
<td class="mdescRight">Minds a kite, says the page.</td></tr></table>
<h2 class="groupheader">Function Documentation</h2><a id="ga1" name="ga1"></a>
<h2 class="memtitle">{function}()</h2><div class="memitem"><div class="memproto">
<table class="memname"><tr><td class="memname">{returns} {function} </td><td>(</td>
<td class="paramtype">int&#160;</td><td class="paramname"><em>height</em></td><td>)</td></tr>
</table></div><div class="memdoc"><p>Minds a kite, says the page.</p></div></div>
</div></body></html>"""


DRIVER_PAGE = {
    "group__CUDA__KITE.html": page("CUDA Driver API", "CUDA_KITE", "CUresult", "cuKiteFly")
}
SANITIZER_PAGE = {
    "group__SANITIZER__KITE__API.html": page(
        "Sanitizer API", "SANITIZER_KITE_API", "SanitizerResult", "sanitizerKiteWatch"
    )
}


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


def apigen(*arguments):
    """Run the command line in this process."""
    return CliRunner().invoke(main, list(map(str, arguments)))


def apigen_process(*arguments, **options):
    """Run the command line in a process of its own."""
    command = [sys.executable, "-m", "apigen", *map(str, arguments)]
    options.setdefault("stdout", subprocess.PIPE)
    return subprocess.run(command, stderr=subprocess.PIPE, text=True, timeout=120, **options)


def assert_refused(result, *words):
    """Exit status 2, and one line of error that has each of the words."""
    status = result.returncode if hasattr(result, "returncode") else result.exit_code
    errors = [line for line in result.stderr.splitlines() if not line.startswith("warning: ")]
    assert status == 2, result.stderr
    assert len(errors) == 1, result.stderr
    assert "a bug in apigen" not in errors[0]
    assert not result.stdout
    for word in words:
        assert str(word) in errors[0]


def make_older(folder, seconds):
    for path in folder.rglob("*"):
        then = path.stat().st_mtime - seconds
        os.utime(path, (then, then))
