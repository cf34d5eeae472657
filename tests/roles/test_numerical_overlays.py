"""The overlays of cuBLAS, NCCL, CUPTI and cuFile, against their real headers."""

import ctypes
import functools
import gc
import re
import subprocess
import weakref

import numpy
import pytest

from apigen import standins
from apigen.apis import BUILT_IN
from apigen.diagnostics import Reporter
from apigen.emit.bindings import python_signatures, refused
from apigen.pipeline import load
from apigen.roles import provisional
from apigen.schema import Named, Shapes, plain_text
from apigen.scope import Scope
from apigen.sources.libraries import locate_apis
from apigen.sources.releases import compiler_folders
from tests.helpers.packages import compile_library, import_package, write_package
from tests.helpers.tensors import interface
from tests.roles.test_overlays import unused_entries

pytestmark = pytest.mark.slow
VERSIONS = ["12.4", "12.9", "13.0", "13.5"]


@functools.cache
def read(name, version, prose=False):
    return load(version, apis=[name], prose=prose)[name]


def compile_with(name, version, source, *options):
    folders = compiler_folders(
        locate_apis(version, [name], BUILT_IN, Reporter()), BUILT_IN, Reporter()
    )
    includes = [f"-I{each}" for each in (*folders, standins.THIRD_PARTY)]
    command = ["gcc", "-w", *includes, "-xc", "-", *options]
    subprocess.run(command, input=source, text=True, check=True)


@pytest.mark.parametrize("name", ["cublas", "cufile", "cupti", "nccl"])
def test_every_function_is_settled_and_every_entry_used(name):
    apis = [read(name, version) for version in VERSIONS[name == "cufile" :]]
    assert [(provisional(api), refused(api)) for api in apis] == [([], [])] * len(apis)
    assert list(unused_entries(name, apis)) == []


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
            names = re.findall(r"(\w+):", ours.replace("_", "").lower())
            assert [each for each in taken if each in names] == names, name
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
CUfileError_t cuFileWriteAsync(CUfileHandle_t fh, void *base, size_t *size, off_t *at, off_t *skip,
                               ssize_t *written, CUstream stream) {
    *written = cuFileWrite(fh, base, *size, *at, *skip);
    DONE;
}
/* As from a later release. */
CUfileError_t cuFileGetStatsL1(CUfileStatsLevel1_t *stats) {
    stats[1] = stats[0] = (CUfileStatsLevel1_t){0};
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
    package = import_package(write_package([read("cufile", "13.0")], tmp_path))
    cufile = package.cufile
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
        job.u.batch.size, job.u.batch.devPtr_offset = 2, -1
        for backwards in (
            lambda: cufile.cuFileRead(file, room, 2, 0, -1),
            lambda: cufile.cuFileReadAsync(file, room, size, start, ctypes.c_long(-1), count, None),
            functools.partial(cufile.cuFileBatchIOSubmit, 8, 1, [job], 0),
        ):
            with pytest.raises(ValueError, match="before the start"):
                backwards()
        job.u.batch.size, job.u.batch.devPtr_offset = 3, 1
        with pytest.raises(ValueError, match="holds 3 bytes, and the call needs 4"):
            cufile.cuFileBatchIOSubmit(8, 1, [job], 0)
        job.u.batch.devPtr_offset = 0
        constant = {"fh": file, "u": {"batch": {"devPtr_base": b"abc", "size": 3}}}
        cufile.cuFileBatchIOSubmit(8, 1, [{**constant, "opcode": cufile.CUFILE_WRITE}], 0)
        with pytest.raises(TypeError, match="read-only"):
            cufile.cuFileBatchIOSubmit(8, 1, [{**constant, "opcode": cufile.CUFILE_READ}], 0)
        cufile.cuFileBatchIOSubmit(8, 1, [job], 0)
        del job, backwards
        assert [each.ret for each in cufile.cuFileBatchIOGetStatus(8, 1, 4, (3, 0))[1]] == [3]
        cufile.cuFileWriteAsync(file, b"wxyz", size, start, start, count, None)
        assert (tmp_path / "data").read_bytes() == b"wxyz"
        with pytest.raises(TypeError, match="size_p must be host memory"):
            cufile.cuFileWriteAsync(file, bytes(4096), 4096, start, start, count, None)
    with pytest.raises(package.UnavailableError, match="CUfileStatsLevel1_t is larger"):
        cufile.cuFileGetStatsL1()
    with pytest.raises(OSError, match="cuFileRead failed: Bad file descriptor"):
        cufile.cuFileRead(file, room, 1, 0, 0)


VECTORED_CUFILE = """
#include <sys/uio.h>
#include <cufile.h>
#define ARGUMENTS CUfileHandle_t fd, const CUfileIOVec_t *v, size_t n, off_t at, unsigned flags
ssize_t cuFileReadv(ARGUMENTS) { return preadv((long)fd, (struct iovec *)v, n, at); }
ssize_t cuFileWritev(ARGUMENTS) { return pwritev((long)fd, (struct iovec *)v, n, at); }
"""


def test_cufile_gathers_from_read_only_memory_and_scatters_into_none(tmp_path, monkeypatch):
    compile_with("cufile", "13.5", VECTORED_CUFILE, "-shared", "-fPIC", "-o", tmp_path / "file.so")
    monkeypatch.setenv("CUDA_CTYPES_CUFILE_LIBRARY", str(tmp_path / "file.so"))
    cufile = import_package(write_package([read("cufile", "13.5")], tmp_path)).cufile
    room = bytearray(2)
    parts = [cufile.CUfileIOVec_t(base=each, len=2) for each in (room, b"cd")]
    with (tmp_path / "data").open("w+b") as opened:
        assert cufile.cuFileWritev(opened.fileno(), parts, 2, 0, 0) == 4
        assert (cufile.cuFileReadv(opened.fileno(), parts[:1], 1, 2, 0), room) == (2, b"cd")
        with pytest.raises(TypeError, match=r"iov\[1\]\.base is read-only"):
            cufile.cuFileReadv(opened.fileno(), parts, 2, 0, 0)


GROUPED_CUBLAS = """
int cublasGetPointerMode_v2(void *handle, int *mode) { return *mode = 0; }
int cublasSgemmGroupedBatched(void) { return 0; }
"""


@pytest.mark.filterwarnings("ignore:.*cannot be dated")
def test_cublas_counts_a_groups_matrices_however_their_number_is_given(tmp_path, monkeypatch):
    library = compile_library(tmp_path / "cublas.so", GROUPED_CUBLAS)
    monkeypatch.setenv("CUDA_CTYPES_CUBLAS_LIBRARY", library)
    kept = Scope([read("cublas", "13.0")]).keep(["cublasSgemmGroupedBatched"])
    package = import_package(write_package(kept, tmp_path))
    sizes, ones = (ctypes.c_int * 2)(2, 3), [1, 1]
    pointer = ctypes.cast(sizes, ctypes.POINTER(ctypes.c_int))

    def multiply(count, group_size):
        matrices = interface(numpy.zeros(count, numpy.uint64))
        operands = ones, matrices, ones, matrices, ones, ones, matrices, ones
        package.cublas.cublasSgemmGroupedBatched(8, *[ones] * 5, *operands, 2, group_size)

    address = package.Address(ctypes.addressof(sizes))
    for given in (bytes(sizes), pointer, ctypes.byref(sizes), address, ctypes.c_void_p(address)):
        multiply(5, given)
        with pytest.raises(ValueError, match=r"Aarray holds 4 .* needs 5"):
            multiply(4, given)


NAMED_NCCL = """
#include <nccl.h>
static const char *name;
ncclResult_t ncclCommInitRankConfig(ncclComm_t *comm, int n, ncclUniqueId id, int rank,
                                    ncclConfig_t *config) {
    *comm = (ncclComm_t)&name, name = config->commName;
    return ncclSuccess;
}
ncclResult_t ncclCommSplit(ncclComm_t comm, int color, int key, ncclComm_t *child,
                           ncclConfig_t *config) {
    *child = (ncclComm_t)((char *)comm + 8);
    return ncclSuccess;
}
ncclResult_t ncclCommDestroy(ncclComm_t comm) { return ncclSuccess; }
ncclResult_t ncclGroupEnd(void) { return ncclInvalidUsage; }
const char *ncclGetLastError(ncclComm_t comm) { return name; }
ncclResult_t ncclCommRegister(ncclComm_t comm, void *buff, size_t size, void **handle) {
    *handle = buff;
    return ncclSuccess;
}
"""


@pytest.fixture(scope="module")
def named_nccl(tmp_path_factory):
    folder = tmp_path_factory.mktemp("nccl")
    compile_with("nccl", "13.0", NAMED_NCCL, "-shared", "-fPIC", "-o", folder / "nccl.so")
    package = import_package(write_package([read("nccl", "13.0")], folder))
    package.set_library_path("nccl", folder / "nccl.so")
    return package


@pytest.mark.parametrize("is_split", [False, True])
def test_a_name_lasts_as_long_as_any_communicator_that_reads_it(named_nccl, is_split):
    nccl, name = named_nccl.nccl, "ring " * 40
    config = nccl.ncclConfig_t(commName=name)
    comm = nccl.ncclCommInitRankConfig(1, nccl.ncclUniqueId(), 0, config)
    config.commName = "another"
    if is_split:
        parent, comm = comm, nccl.ncclCommSplit(comm, 0, 0)
        nccl.ncclCommDestroy(parent)
    reference = weakref.ref(config)
    del config
    gc.collect()
    litter = [bytes([n]) * len(name) for n in range(1, 200)]  # takes the place of what was freed
    assert nccl.ncclGetLastError(comm) == name
    nccl.ncclCommDestroy(comm)
    assert litter
    assert reference() is None


def test_an_error_of_nccl_has_its_own_account(named_nccl):
    nccl = named_nccl.nccl
    config = nccl.ncclConfig_t(commName="no group was started")
    nccl.ncclCommInitRankConfig(1, nccl.ncclUniqueId(), 0, config)
    with pytest.raises(named_nccl.CudaError, match=r"ncclInvalidUsage.*\nno group was started"):
        nccl.ncclGroupEnd()


def test_nccl_keeps_a_communicators_name_and_registers_read_only_memory(named_nccl):
    nccl = named_nccl.nccl
    config = nccl.ncclConfig_t(commName="ring")
    reference = weakref.ref(config)
    comm = nccl.ncclCommInitRankConfig(1, nccl.ncclUniqueId(), 0, config)
    del config
    gc.collect()
    assert reference() is not None
    assert nccl.ncclGetLastError(comm) == "ring"
    assert ctypes.string_at(nccl.ncclCommRegister(comm, b"sent", 4), 4) == b"sent"


@pytest.mark.filterwarnings("ignore:the cupti library")
def test_cupti_states_its_configurations_sizes_and_checks_a_names_room(tmp_path, monkeypatch):
    names = ["PCSamplingConfig", "FieldSelection", "ApiOptions", "ApiCbidOptions"]
    source = f"""#include <cupti.h>
    size_t sizes[] = {{ {", ".join(f"sizeof(CUpti_Activity{name})" for name in names)} }};
    CUptiResult cuptiSubscribe_v2(CUpti_SubscriberHandle *s, CUpti_CallbackFunc f, void *data,
                                  CUpti_SubscriberParams *params) {{ return 1; }}"""
    compile_with("cupti", "13.5", source, "-shared", "-fPIC", "-o", tmp_path / "cupti.so")
    monkeypatch.setenv("CUDA_CTYPES_CUPTI_LIBRARY", str(tmp_path / "cupti.so"))
    cupti = import_package(write_package([read("cupti", "13.5")], tmp_path)).cupti
    made = [bytes(getattr(cupti, f"CUpti_Activity{name}")()) for name in names]
    sizes = (ctypes.c_size_t * 4).in_dll(ctypes.CDLL(tmp_path / "cupti.so"), "sizes")
    assert [int.from_bytes(each[:4], "little") for each in made] == list(sizes)
    params = {"oldSubscriberName": bytearray(8), "oldSubscriberSize": 53}
    with pytest.raises(ValueError, match="holds 8 bytes, and the call needs 53"):
        cupti.cuptiSubscribe_v2(None, None, params)


def test_cublas_knows_the_side_of_each_copy_and_that_groups_scale_from_the_host():
    functions = {each.name: each for each in read("cublas", "13.0").functions}

    def named(function, flag):
        return [p.name for p in functions[function].params if p.role and getattr(p.role, flag)]

    copies = [f"cublas{way}et{what}" for way in "SG" for what in ("Vector", "Matrix")]
    assert [named(each, "device") for each in copies] == [["devicePtr"], ["B"], ["x"], ["A"]]
    assert {"alpha_array", "beta_array"} < set(named("cublasGemmGroupedBatchedEx", "host"))
