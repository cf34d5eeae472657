"""Wrong calls are made by generating from an altered header, or from an altered schema."""

import json
import subprocess

import pytest

HEADER = r"""
typedef enum { MILL_SUCCESS, MILL_JAMMED } millStatus;
typedef enum { SHAPE_DOT, SHAPE_LINE } Shape;
typedef struct { int w, h; } Size;
typedef struct { char tag; double weight; } Sack;
typedef struct { unsigned count; unsigned ids[]; } Roster;
typedef struct { unsigned version; unsigned long long total; } Stock;
#define STOCK_V2 (unsigned)(sizeof(Stock) | 2 << 24)
#define MILL_LIST "ab\0cd"
#define MILL_WIDE L"wide"
#define MILL_MAGIC "\x89IMG"
typedef unsigned long long mask;
enum mask { MASK_LOW = 1 };
typedef struct { int from, from_; } Range;
#define None 4
#define None_ 5
enum { True = 1, True_ = 2 }; enum Truth { False = 3, False_ = 6 };
int raw(int a); double raw_(double a);
struct probe { int id; };
int probe(int id);
millStatus millGrind(long turns, double speed, Sack sack, volatile int *flag);
millStatus millGetWeight(/** [out] */ long *weight_out);
millStatus millLoad(const double *weights, unsigned numWeights);
millStatus millGetRoster(Roster *roster);
millStatus millGetStock(Stock *stock);
millStatus millClose(void);
#define millClose millClose_v2
millStatus millClose(void);
millStatus __attribute__((ms_abi)) millForeign(int args);
Shape millShape(int i);
Size millSize(int w);
mask millRaise(mask bits);
const char *millName(void);
typedef struct { char first; } millName_;
int millPrint(const char *format, ...);
millStatus millSift(long double fineness);
__attribute__((noreturn)) void millAbort(int code);
int millStart_(int speed, int version);
#define millStart(speed) millStart_(speed, 2)
int millIsOn(int which);
#define millIsOn(which) ((which) < 0 ? 0 : (millIsOn)(which))
int millTurn(int turns), millSpin(int turns);
#define millTurn(turns) millSpin(turns)
_Noreturn void millHalt(void);
"""


@pytest.fixture
def verify(apigen, tmp_path):
    def run(old="", new="", edit=None):
        header, out = tmp_path / "mill.h", tmp_path / "out"
        assert old in HEADER
        header.write_text(HEADER.replace(old, new))
        assert apigen("extract", header, "-o", tmp_path / "schema").exit_code == 0
        if edit:
            schema = json.loads((tmp_path / "schema/mill.json").read_text())
            edit({each["name"]: each for each in schema["functions"] + schema["structs"]})
            (tmp_path / "schema/mill.json").write_text(json.dumps(schema))
        result = apigen("generate", tmp_path / "schema", "-o", out, "--only", "bindings")
        assert result.exit_code == 0, result.output
        header.write_text(HEADER)
        return apigen("verify", out, "--headers", header)

    return run


def test_right_calls_pass(verify):
    result = verify()
    assert result.exit_code == 0, result.output
    assert "18 functions called as the C compiler calls them;" in result.stdout


@pytest.mark.parametrize(
    ("old", "new", "mismatch"),
    [
        ("long turns", "int turns", "millGrind: C's call raises"),
        ("double speed", "float speed", "millGrind: speed arrives as"),
        ("Size millSize", "int millSize", "millSize: C returns the bytes"),
        ("long *weight_out", "int *weight_out", "millGetWeight: C writes"),
        ("const double *weights", "const float *weights", "the items of weights arrive"),
        ("#define millClose millClose_v2", "", "millClose needs the symbol millClose"),
        ("#define millTurn(turns) millSpin(turns)", "", "millTurn needs the symbol millTurn"),
        ("__attribute__((ms_abi))", "", "millForeign: it is bound"),
        ("Shape millShape", "millStatus millShape", "millShape: its result is no status"),
        ("typedef unsigned long long mask", "typedef unsigned mask", "millRaise: C's call raises"),
        ("int probe(int id);", "", "probe: the package lacks it"),
        (r"ab\0cd", "ab", r"MILL_LIST: value is 'ab\x00cd' in C, and 'ab'"),
        ('L"wide"', '"w"', "MILL_WIDE: value is 'wide' in C, and 'w'"),
        (r"\x89IMG", "?IMG", "MILL_MAGIC: value that Python can hold is None in C"),
    ],
)
def test_a_wrong_call_or_text_fails_and_is_named(verify, old, new, mismatch):
    result = verify(old, new)
    assert (result.exit_code, mismatch in result.stdout) == (1, True), result.output


def test_a_struct_that_the_bindings_cannot_make_themselves_fails(verify):
    def allocate_both(named):
        for function in ("millGetRoster", "millGetStock"):
            named[function]["params"][0]["role"] = {"kind": "out"}
        named["Stock"]["fields"][0].pop("role", None)

    result = verify(edit=allocate_both)
    assert "millGetRoster: it allocates roster with no room" in result.stdout
    assert "millGetStock: it allocates stock and leaves its version zero" in result.stdout


def test_symbols_are_looked_for_in_the_library_beside_the_headers(apigen, tmp_path):
    header, out = tmp_path / "include/mill.h", tmp_path / "out"
    header.parent.mkdir()
    header.write_text("int millStart(void); int millStop(void);")
    (tmp_path / "lib").mkdir()
    command = ["cc", "-shared", "-fPIC", "-xc", "-", "-o", tmp_path / "lib/libmill.so.3"]
    source = "int millStop(void); int millStart(void) { return millStop(); }"
    subprocess.run(command, input=source, text=True, check=True)
    apigen("generate", header, "-o", out, "--only", "bindings")
    result = apigen("verify", out, "--headers", header)
    assert "with the headers, lacks 1 of the 2 declared symbols\n    millStop\n" in result.stdout
