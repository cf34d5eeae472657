"""The overlays of cuBLAS, NCCL, CUPTI and cuFile, against their real headers."""

import ctypes
import functools
import re
import subprocess

import pytest

from apigen import standins
from apigen.apis.overlay import overlay_for
from apigen.diagnostics import Reporter
from apigen.emit.bindings import python_signatures, refused
from apigen.pipeline import load
from apigen.roles import provisional
from apigen.schema import Named, Shapes, plain_text
from apigen.sources.libraries import locate_apis
from apigen.sources.releases import compiler_folders
from tests.helpers.packages import import_package, write_package
from tests.roles.test_overlays import unused_entries

pytestmark = pytest.mark.slow
VERSIONS = ["12.4", "12.9", "13.0", "13.5"]


@functools.cache
def read(name, version, prose=False):
    return load(version, apis=[name], prose=prose)[name]


def compile_with(name, version, source, *options):
    folders = compiler_folders(locate_apis(version, [name], Reporter()), Reporter())
    includes = [f"-I{each}" for each in (*folders, standins.THIRD_PARTY)]
    command = ["gcc", "-w", *includes, "-xc", "-", *options]
    subprocess.run(command, input=source, text=True, check=True)


@pytest.mark.parametrize("name", ["cublas", "cufile", "cupti", "nccl"])
def test_every_function_is_settled_and_every_entry_used(name):
    apis = [read(name, version) for version in VERSIONS[name == "cufile" :]]
    assert [(provisional(api), refused(api)) for api in apis] == [([], [])] * len(apis)
    assert list(unused_entries(overlay_for(name), apis)) == []


@pytest.mark.parametrize("version", VERSIONS)
def test_each_kind_of_record_is_the_struct_that_its_comment_names(version):
    api = read("cupti", version, prose=True)
    walk = next(each for each in api.functions if each.name == "cuptiActivityGetNextRecord")
    chosen = {each.when: each.type for each in walk.params[-1].role.variants}
    named = {
        member.name: found[0]
        for member in Shapes(api).target(Named("CUpti_ActivityKind")).members
        if (found := re.search(r"CUpti_Activity\w+", plain_text(member.text)))
    }
    # Until the newest release, this comment names a struct that the same header has deprecated.
    named["CUPTI_ACTIVITY_KIND_JIT"] = "CUpti_ActivityJit2"
    assert chosen == named


@pytest.mark.parametrize("version", VERSIONS)
def test_a_new_nccl_struct_is_what_its_initializer_makes(version, tmp_path):
    api = read("nccl", version)
    macros = {each.name for each in api.constants if each.name.endswith("_INITIALIZER")}
    structs = {f"nccl{re.sub('_', '', macro[5:-12])}_t".lower(): macro for macro in macros}
    pairs = [(s.name, structs[s.name.lower()]) for s in api.structs if s.name.lower() in structs]
    assert len(pairs) == len(macros) > 0
    source = "#include <nccl.h>\n#include <limits.h>\n#include <stdio.h>\nint main() {"
    for struct, macro in pairs:
        source += f"{{ static {struct} s = {macro}; fwrite(&s, sizeof s, 1, stdout); }}"
    compile_with("nccl", version, source + "}", "-o", tmp_path / "print")
    nccl = import_package(write_package([api], tmp_path)).nccl
    ours = b"".join(bytes(getattr(nccl, struct)()) for struct, _ in pairs)
    assert ours == subprocess.check_output(tmp_path / "print")


def test_cufile_takes_no_more_than_cuda_bindings_and_returns_what_it_does():
    theirs = pytest.importorskip("cuda.bindings.cufile")
    by_name = {name.replace("_", ""): getattr(theirs, name) for name in dir(theirs)}
    compared = 0
    for name, ours in python_signatures(read("cufile", "13.0")).items():
        if function := by_name.get(name.removeprefix("cuFile").lower()):
            signature = function.__doc__.splitlines()[0]
            taken = re.findall(r"(\w+)[,)]", signature.replace("_", "").lower())
            kept = iter(taken)
            assert all(p in kept for p in re.findall(r"(\w+):", ours.replace("_", "").lower())), (
                name
            )
            if "->" in signature and "void" not in signature:
                assert not ours.endswith("-> None") and ours.count(":") == len(taken), name
            compared += 1
    assert compared > 35


POSIX_CUFILE = """
#include <unistd.h>
#include <cufile.h>
#define DONE return (CUfileError_t){0}
static CUfileIOParams_t *submitted;
CUfileError_t cuFileHandleRegister(CUfileHandle_t *fh, CUfileDescr_t *descr) { *fh = descr; DONE; }
ssize_t cuFileRead(CUfileHandle_t fh, void *base, size_t size, off_t at, off_t skip) {
    return pread(((CUfileDescr_t *)fh)->handle.fd, (char *)base + skip, size, at);
}
ssize_t cuFileWrite(CUfileHandle_t fh, const void *base, size_t size, off_t at, off_t skip) {
    return pwrite(((CUfileDescr_t *)fh)->handle.fd, (char *)base + skip, size, at);
}
CUfileError_t cuFileReadAsync(CUfileHandle_t fh, void *base, size_t *size, off_t *at, off_t *skip,
                              ssize_t *read, CUstream stream) {
    *read = cuFileRead(fh, base, *size, *at, *skip);
    DONE;
}
CUfileError_t cuFileBatchIOSubmit(CUfileBatchHandle_t b, unsigned n, CUfileIOParams_t *io,
                                  unsigned flags) { submitted = io; DONE; }
CUfileError_t cuFileBatchIOGetStatus(CUfileBatchHandle_t b, unsigned least, unsigned *n,
                                     CUfileIOEvents_t *events, struct timespec *timeout) {
    *n = 1;
    events->ret = cuFileRead(submitted->fh, submitted->u.batch.devPtr_base, timeout->tv_sec, 0, 0);
    DONE;
}
"""


def test_cufile_writes_and_reads_through_a_stand_in(tmp_path, monkeypatch):
    compile_with("cufile", "13.0", POSIX_CUFILE, "-shared", "-fPIC", "-o", tmp_path / "cufile.so")
    monkeypatch.setenv("CUDA_CTYPES_CUFILE_LIBRARY", str(tmp_path / "cufile.so"))
    cufile = import_package(write_package([read("cufile", "13.0")], tmp_path)).cufile
    with (tmp_path / "data").open("w+b") as opened:
        file = cufile.cuFileHandleRegister(cufile.CUfileDescr_t(handle={"fd": opened.fileno()}))
        assert cufile.cuFileWrite(file, b"..abcd", 4, 0, 2) == 4
        room, count = bytearray(4), ctypes.c_ssize_t()
        assert (cufile.cuFileRead(file, room, 2, 1, 2), room) == (2, b"\0\0bc")
        size, start = ctypes.c_size_t(4), ctypes.c_long(0)
        cufile.cuFileReadAsync(file, room, size, start, start, count, None)
        assert (count.value, room) == (4, b"abcd")
        with pytest.raises(ValueError, match="holds 4 bytes, and the call needs 5"):
            cufile.cuFileReadAsync(file, room, size, start, ctypes.c_long(1), count, None)
        job = cufile.CUfileIOParams_t(fh=file, u={"batch": {"devPtr_base": bytearray(3)}})
        cufile.cuFileBatchIOSubmit(8, 1, [job], 0)
        del job
        assert [each.ret for each in cufile.cuFileBatchIOGetStatus(8, 1, 4, (3, 0))[1]] == [3]
    with pytest.raises(OSError, match="cuFileRead failed: Bad file descriptor"):
        cufile.cuFileRead(file, room, 1, 0, 0)
