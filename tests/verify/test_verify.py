"""Wrong bindings are made by generating them from an altered header."""

import json
import subprocess

import pytest

HEADER = """
#define LIMIT 8
#define RATIO 0.5
#define LABEL "loom"
typedef enum { WOOL = 1, SILK = 2 } Fibre;
typedef struct {
    short width;
    short depth;
    union { struct { char tag; int count; } rows; float ratio; } shape;
    unsigned low : 3, high : 4;
    struct { char a, b; } pairs[2];
    int lambda;
} Loom;
typedef struct __attribute__((aligned(256))) { char bytes[256]; } Tile;
struct Reed { int teeth; };
struct Shuttle { void *array; };
int weave(Loom *loom);
int knit(void);
"""

DRIVER = """
#include <stddef.h>
#define CUDA_VERSION 13000
typedef enum { CUDA_SUCCESS, CUDA_ERROR_NO_DEVICE = 100, CUDA_ERROR_UNKNOWN = 999 } CUresult;
typedef int CUdevice;
typedef unsigned long long CUdeviceptr;
typedef struct CUctx_st *CUcontext;
CUresult cuInit(unsigned int Flags);
CUresult cuDeviceGet(CUdevice *device, int ordinal);
CUresult cuDevicePrimaryCtxRetain(CUcontext *pctx, CUdevice dev);
CUresult cuDevicePrimaryCtxRelease(CUdevice dev);
CUresult cuCtxSetCurrent(CUcontext ctx);
CUresult cuMemAlloc(CUdeviceptr *dptr, size_t bytesize);
CUresult cuMemFree(CUdeviceptr dptr);
CUresult cuMemcpyHtoD(CUdeviceptr dstDevice, const void *srcHost, size_t ByteCount);
CUresult cuMemcpyDtoH(void *dstHost, CUdeviceptr srcDevice, size_t ByteCount);
"""
DRIVER_LIBRARY = """
#include <string.h>
static char memory[256];
int cuInit() { return INIT; }
int cuDeviceGet() { return 0; }
int cuDevicePrimaryCtxRetain() { return 0; }
int cuDevicePrimaryCtxRelease() { return 0; }
int cuCtxSetCurrent() { return 0; }
int cuMemAlloc(void **pointer) { *pointer = memory; return 0; }
int cuMemFree() { return 0; }
int cuMemcpyHtoD(void *to, void *from, size_t size) { memcpy(to, from, size); return 0; }
int cuMemcpyDtoH(void *to, void *from, size_t size) { memcpy(to, from, size - LOST); return 0; }
"""


@pytest.fixture
def verify(apigen, tmp_path):
    """Generates from one text of a header, and verifies against another."""

    def run(generated=HEADER, real=HEADER, name="widget.h"):
        header, out = tmp_path / name, tmp_path / "out"
        header.write_text(generated)
        result = apigen("generate", header, "-o", out, "--only", "bindings")
        assert result.exit_code == 0, result.output
        header.write_text(real)
        return apigen("verify", out, "--headers", header)

    return run


@pytest.fixture
def install(tmp_path, monkeypatch):
    def build(api, source):
        library = tmp_path / f"lib{api}.so"
        command = ["cc", "-shared", "-fPIC", "-xc", "-", "-o", library]
        subprocess.run(command, input=source, text=True, check=True)
        monkeypatch.setenv(f"CUDA_CTYPES_{api.upper()}_LIBRARY", str(library))

    return build


def line_of(result, check):
    return next(line for line in result.stdout.splitlines() if f" {check} " in line)


def test_right_bindings_pass_and_it_says_what_it_could_not_check(verify):
    result = verify()
    assert result.exit_code == 0, result.output
    assert " ok " in line_of(result, "layout")
    assert "not checked" in line_of(result, "symbols")
    assert "not checked" in line_of(result, "smoke run")


@pytest.mark.parametrize(
    ("old", "new", "mismatch"),
    [
        (
            "short width;\n    short depth;",
            "short depth, width;",
            "Loom.width: offset is 0 in C, and 2",
        ),
        ("char tag; int count;", "int count; char tag;", "Loom.shape.rows.count: offset is 8 in C"),
        ("char a, b;", "char b, a;", "Loom.pairs[0].b: offset"),
        ("short depth;", "char depth;", "Loom.depth: size is 2 in C, and 1"),
        ("short depth;", "unsigned short depth;", "Loom.depth: value read"),
        ("float ratio", "int ratio", "Loom.shape.ratio: value read"),
        ("high : 4", "high : 5", "Loom.high: first bit and width is [99, 4] in C, and [99, 5]"),
        ("int lambda;", "int lambda, more;", "Loom: size is 24 in C, and 28"),
        ("short depth;", "", "Loom.depth: offset is 2 in C, and the package has none"),
        ("struct Reed { int teeth; };", "", "Reed: size is 4 in C, and the package has none"),
        ("aligned(256)", "aligned(16)", "Tile: alignment is 256 in C"),
        ("SILK = 2", "SILK = 4", "Fibre.SILK: value is 2 in C, and 4"),
        ("LIMIT 8", "LIMIT 9", "LIMIT: value is 8 in C, and 9"),
        ("0.5", "0.25", "RATIO: value is 0.5 in C, and 0.25"),
        ('"loom"', '"room"', "LABEL: value is 'loom' in C, and 'room'"),
    ],
)
def test_a_wrong_binding_fails_and_is_named(verify, old, new, mismatch):
    assert old in HEADER
    result = verify(HEADER.replace(old, new))
    assert result.exit_code == 1, result.output
    assert mismatch in result.stdout


def test_a_wrong_offset_fails_in_the_schema_and_in_bindings_made_from_it(apigen, tmp_path):
    header, out = tmp_path / "widget.h", tmp_path / "out"
    header.write_text(HEADER)
    apigen("generate", header, "-o", out, "--only", "bindings", "--only", "schema")
    assert " ok " in line_of(apigen("verify", out, "--headers", header), "schema")
    schema = json.loads((out / "schema/widget.json").read_text())
    loom = next(each for each in schema["structs"] if each["name"] == "Loom")
    loom["fields"][-2]["offset"] += 1
    (out / "schema/widget.json").write_text(json.dumps(schema))

    result = apigen("verify", out, "--headers", header)
    assert result.exit_code == 1
    assert "Loom.pairs: offset is 13 in C, and 14 in the schema" in result.stdout

    apigen("generate", out / "schema", "-o", tmp_path / "again", "--only", "bindings")
    result = apigen("verify", tmp_path / "again", "--headers", header)
    assert result.exit_code == 1
    assert "Loom.pairs: offset is 13 in C, and 14 in the package" in result.stdout


def test_a_package_that_warns_on_import_fails(verify, apigen, tmp_path):
    verify()
    with (tmp_path / "out/cuda_ctypes/__init__.py").open("a") as module:
        module.write("\nimport warnings\nwarnings.warn('old')\n")
    result = apigen("verify", tmp_path / "out", "--headers", tmp_path / "widget.h")
    assert (result.exit_code, "UserWarning: old" in result.stdout) == (1, True)


def test_symbols_that_the_library_lacks_are_listed_and_fail_nothing(verify, install):
    install("widget", "int weave(void) { return 0; }")
    result = verify()
    assert result.exit_code == 0, result.output
    assert "lacks 1 of the 2 declared symbols\n    knit\n" in result.stdout


@pytest.mark.parametrize(
    ("init", "lost", "status", "words"),
    [
        (0, 0, 0, " ok "),
        (100, 0, 0, "no usable GPU"),
        (999, 0, 1, "CUDA_ERROR_UNKNOWN"),
        (0, 1, 1, "came back changed"),
    ],
)
def test_the_smoke_run_tells_no_gpu_from_a_failure(verify, install, init, lost, status, words):
    install("driver", f"#define INIT {init}\n#define LOST {lost}\n{DRIVER_LIBRARY}")
    result = verify(DRIVER, DRIVER, "cuda.h")
    assert result.exit_code == status, result.output
    assert words in line_of(result, "smoke run")


@pytest.mark.parametrize(
    ("compiler", "words"),
    [
        ("no-such-cc", "needs a C compiler"),
        ("false", "could not compile"),
        ("cc '-O2", "CC is not a command line"),
    ],
)
def test_without_the_probe_the_job_is_not_done(verify, monkeypatch, compiler, words):
    monkeypatch.setenv("CC", compiler)
    result = verify()
    assert (result.exit_code, words in result.stderr) == (2, True)


def test_without_a_package_or_a_release_the_job_is_not_done(verify, apigen, tmp_path):
    result = apigen("verify", tmp_path)
    assert (result.exit_code, "holds no cuda_ctypes" in result.stderr) == (2, True)
    verify()
    result = apigen("verify", tmp_path / "out")
    assert (result.exit_code, "--headers" in result.stderr) == (2, True)


@pytest.mark.parametrize(
    "version",
    ["13.0", *(pytest.param(v, marks=pytest.mark.slow) for v in ("11.8", "12.4", "12.9", "13.5"))],
)
def test_a_release_agrees_with_its_own_headers(apigen, tmp_path, version):
    assert apigen("generate", version, "-o", tmp_path, "--only", "bindings").exit_code == 0
    result = apigen("verify", tmp_path)
    assert result.exit_code == 0, result.output
    layouts = [line.split()[:3] for line in result.stdout.splitlines() if " layout " in line]
    assert layouts == [[api, "layout", "ok"] for api in ("driver", "runtime", "sanitizer")]


def test_an_api_generated_alone_is_checked_with_the_types_it_borrows(apigen, tmp_path):
    (tmp_path / "cuda.h").write_text(HEADER)
    (tmp_path / "sanitizer.h").write_text("#include <cuda.h>\nint watch(Fibre fibre, Tile *tile);")
    apigen("generate", tmp_path, "-o", tmp_path / "out", "--api=sanitizer", "--only=bindings")
    assert apigen("verify", tmp_path / "out", "--headers", tmp_path).exit_code == 0
    (tmp_path / "cuda.h").write_text(HEADER.replace("SILK = 2", "SILK = 4"))
    result = apigen("verify", tmp_path / "out", "--headers", tmp_path)
    assert "Fibre.SILK: value is 4 in C, and 2" in result.stdout


def test_a_second_headers_option_lends_what_another_librarys_header_includes(apigen, tmp_path):
    header, toolkit, out = tmp_path / "kite.h", tmp_path / "toolkit", tmp_path / "out"
    header.write_text("#include <cuda.h>\nstruct Kite { char tag; CUdeviceptr tail; };")
    toolkit.mkdir()
    (toolkit / "cuda.h").write_text(DRIVER)
    apigen("generate", header, "--headers", toolkit, "-o", out, "--only", "bindings")
    result = apigen("verify", out, "--headers", header, "--headers", toolkit)
    assert result.exit_code == 0, result.output
    assert "agree with the C compiler" in result.stdout


def test_what_a_single_page_does_not_show_is_no_mismatch(apigen, tmp_path):
    page, header, out = tmp_path / "page.txt", tmp_path / "cuda.h", tmp_path / "out"
    page.write_text("Functions\nCUresult cuCtxSetCurrent ( CUcontext ctx )\n")
    header.write_text(DRIVER)
    apigen("generate", page, "-o", out, "--only", "bindings", "--only", "schema")
    result = apigen("verify", out, "--headers", header)
    assert result.exit_code == 0, result.output
    assert "its pages gave no layout or value to compare" in result.stdout


def test_an_enum_from_a_page_is_passed_as_an_unsigned_one_is_in_c(apigen, tmp_path):
    page, header, out = tmp_path / "page.txt", tmp_path / "cuda.h", tmp_path / "out"
    page.write_text("Enumerations\nenum CUlimit\n\nFunctions\nCUresult cuLift ( CUlimit limit )\n")
    header.write_text(DRIVER + "typedef enum { CU_LIMIT } CUlimit; CUresult cuLift(CUlimit limit);")
    apigen("generate", page, "-o", out, "--only", "bindings", "--only", "schema")
    result = apigen("verify", out, "--headers", header)
    assert " ok           1 function called" in line_of(result, "calls"), result.output
