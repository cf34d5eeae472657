"""Bindings for an API that apigen has never seen, and for hostile text in its schema."""

import ast
import inspect

import pytest

from apigen import schema
from apigen.pipeline import load
from tests.helpers.packages import compile_library, import_package, write_package

HEADER = """
typedef enum { GADGET_SUCCESS, GADGET_BROKEN } gadgetStatus;
typedef struct gadget_st *gadget;
typedef struct { int from, lambda, copy; unsigned low : 3; int high : 5; } gadgetRange;
typedef union { float real; int whole; } gadgetNumber;
typedef struct { char tag; union { int whole; short half; }; long long wide; } gadgetTagged;
long long gadgetSum(int a, gadgetTagged t, int b);
typedef enum { __OFF, __ON } __mode;
typedef struct __lock_st *__lock;
typedef struct { int __depth; } __inner;
typedef void (*__handler)(int);
typedef struct { __inner one, *other; __mode mode, bit : 1; __lock lock; __handler f; } gadgetState;
#define None 4
gadgetStatus gadgetCreate(gadget *made, int status, int in);
gadgetStatus gadgetBlend(gadget g, float *weights);
gadgetStatus gadgetApply(int (*step)(int), int start, int *result_out);
gadgetStatus gadgetStore(gadgetNumber number);
typedef union { double all[3]; struct { double x, y, z; }; } gadgetPlace;
gadgetStatus gadgetMove(gadgetPlace to); /* in registers on aarch64 */
int gadgetPrint(const char *format, ...);
double gadgetHalf(double x);
"""
SOURCE = """
gadgetStatus gadgetCreate(gadget *made, int code, int in) { *made = (gadget)(long)in; return code; }
gadgetStatus gadgetBlend(gadget g, float *weights) { weights[2] = 1; return 0; }
gadgetStatus gadgetApply(int (*step)(int), int start, int *out) { *out = step(start); return 0; }
long long gadgetSum(int a, gadgetTagged t, int b) { return a + t.tag + t.whole + t.wide + b; }
double gadgetHalf(double x) { return x / 2; }
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("gadget")
    (folder / "gadget.h").write_text(HEADER)
    compile_library(folder / "gadget.so", HEADER + SOURCE)
    return folder


@pytest.fixture
def api(folder):
    return load(str(folder / "gadget.h"))["gadget"]


@pytest.fixture
def package(api, folder, tmp_path, monkeypatch):
    monkeypatch.setenv("CUDA_CTYPES_GADGET_LIBRARY", str(folder / "gadget.so"))
    return import_package(write_package([api], tmp_path))


def test_an_api_with_no_overlay_gets_checked_calls(package):
    gadget = package.gadget
    assert gadget.gadgetCreate(status=0, in_=5) == gadget.gadget(5)
    assert (gadget.gadgetApply(lambda n: n + 1, 41), gadget.gadgetHalf(3)) == (42, 1.5)
    with pytest.raises(package.CudaError, match="gadgetCreate failed with GADGET_BROKEN"):
        gadget.gadgetCreate(1, 0)


def test_a_pointer_of_unsure_role_stays_an_argument_and_says_so(package):
    weights = memoryview(bytearray(12)).cast("f")
    package.gadget.gadgetBlend(None, weights)
    assert list(weights) == [0, 0, 1]
    assert "provisional" in package.gadget.gadgetBlend.__doc__


@pytest.mark.parametrize(
    ("name", "reason"),
    [("gadgetStore", "by value"), ("gadgetMove", "by value"), ("gadgetPrint", "variable number")],
)
def test_what_ctypes_cannot_pass_for_certain_is_refused(package, name, reason):
    for layer in (package.gadget, package.gadget.raw):
        with pytest.raises(package.UnavailableError, match=reason):
            getattr(layer, name)(0)


def test_a_small_struct_with_a_union_of_integers_passes_by_value(package):
    tagged = package.gadget.gadgetTagged(tag=20, whole=300, wide=1 << 40)
    assert package.gadget.gadgetSum(1, tagged, 4000) == (1 << 40) + 4321


def test_keywords_get_a_trailing_underscore(package):
    value = package.gadget.gadgetRange(from_=1, lambda_=2, copy_=3, low=7, high=-16)
    assert bytes(value.copy()) == bytes([1, 0, 0, 0, 2, 0, 0, 0, 3, 0, 0, 0, 0x87, 0, 0, 0])
    assert package.gadget.None_ == 4
    with pytest.raises(OverflowError):
        value.low = 8


def test_a_struct_holds_types_whose_names_a_class_body_would_mangle(package):
    state = package.gadget.gadgetState({"__depth": 3}, {"__depth": 4}, package.gadget.__ON, lock=8)
    assert (state.one.__depth, state.other.__depth, state.mode.name) == (3, 4, "__ON")
    assert state.lock == package.gadget.__lock(8)


HOSTILE = [
    '""" + __import__("os").abort() + """',
    "ends in a backslash \\",
    'ends in a quote "',
    'five quotes """"" and \\N{DASH} \\x4 \\"""',
    'NVIDIA\u2019s 3.5" mode is gone, so please use the newer function',
    "{{ 7 * 7 }} {% raw %} # type: ignore",
]


@pytest.mark.parametrize("text", HOSTILE)
def test_text_from_a_schema_stays_text(api, tmp_path, text):
    prose = [schema.Paragraph([text])]
    api.title, api.docs_url = text, text
    api.constants.append(schema.Constant(name="WORDS", value=text))
    for symbol in api.symbols():
        symbol.brief, symbol.deprecated, symbol.deprecation, symbol.body = text, True, prose, prose
    for member in (*api.structs[0].fields, *api.enums[0].members, *api.functions[0].params):
        member.text = prose
    api.functions[0].params[-1].default = text
    gadget = import_package(write_package([api], tmp_path)).gadget
    for documented in (gadget.gadgetCreate, gadget.raw.gadgetCreate, gadget.gadgetRange):
        assert inspect.getdoc(documented).startswith(text)
    assert gadget.gadgetStatus.__doc__.endswith(text)
    assert text == gadget.WORDS
    for stub in tmp_path.rglob("*.pyi"):
        calls = [
            n.func.id for n in ast.walk(ast.parse(stub.read_bytes())) if isinstance(n, ast.Call)
        ]
        assert set(calls) <= {"deprecated"}


def test_control_characters_do_not_reach_the_terminal(api, tmp_path):
    for symbol in api.symbols():
        symbol.brief = "red \x1b[31m \0"
    gadget = import_package(write_package([api], tmp_path)).gadget
    for documented in (gadget.gadgetCreate, gadget.gadgetStatus, gadget.gadgetRange):
        assert documented.__doc__.startswith("red \ufffd[31m \ufffd")
