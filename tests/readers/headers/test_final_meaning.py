"""Each name means what it does after the whole header. gcc says what that is."""

import re
import subprocess

import pytest

from apigen import limits
from apigen.pipeline import load
from apigen.schema import encode
from tests.helpers.files import write_tree

FUNCTIONS = """
int closeIt(int a);
#define closeIt closeIt_v2
int closeIt(int a);
int labelled(int a);
int labelled(int a) __asm__("labelled_64");
#pragma redefine_extname renamed renamed_elsewhere
int renamed(int a);
int forwarded(int a);
int forwarded_v3(int a);
#define forwarded(x) forwarded_v3((x))
#define undone undone_v2
int undone(int a);
#undef undone
int undone(int a);
int __wrapped_13_0(int a);
static inline int wrapped(const int a) { return __wrapped_13_0(a); }
static inline int twice(int a) { return wrapped(a); }
#define sum_64 sum_v2_64
int sum_64(int a);
int late();
int late(int a);
"""
UNCERTAIN = """
int real(int a, int b);
long wider(long a, long b);
static inline int swapped(int a, int b) { return real(b, a); }
static inline int narrowed(int a, int b) { return wider(a, b); }
static inline int looped(int a, int b) { return looped(a, b); }
int hidden(int a);
#define hidden(a) real(a, 0)
int computed(int a);
#define computed(a) real(a, A_NAME_THAT_IS_LONG_ENOUGH_TO_STALL_A_CARELESS_PATTERN + 1)
int __attribute__((ms_abi)) foreign(int a);
int dotted(int a) __asm__("dotted.1");
__attribute__((visibility("hidden"))) int builtIn(int a) { return a; }
"""


def read(tmp_path, text, name="kite.h"):
    (tmp_path / name).write_bytes(text.encode())
    (api,) = load(str(tmp_path / name)).values()
    return api


def test_each_symbol_is_the_one_that_gcc_calls(tmp_path):
    functions = {each.name: each for each in read(tmp_path, FUNCTIONS).functions}
    names = ["closeIt", "labelled", "renamed", "forwarded", "undone", "wrapped", "twice", "late"]
    for name in names:
        source = f"{FUNCTIONS}\nint caller(int a) {{ return {name}(a); }}"
        command = ["gcc", "-O1", "-c", "-xc", "-", "-o", tmp_path / "call.o"]
        subprocess.run(command, input=source, text=True, check=True)
        undefined = subprocess.check_output(["nm", "-u", tmp_path / "call.o"], text=True)
        assert re.findall(r"U (?!_GLOBAL)(\w+)", undefined) == [functions[name].symbol]
        assert len(functions[name].params) == 1
    assert not {"closeIt_v2", "__wrapped_13_0"} & functions.keys()
    assert {"sum_64", "sum_v2_64"} <= functions.keys()


def test_a_call_that_is_not_just_a_symbols_is_named_and_has_none(tmp_path):
    api = read(tmp_path, UNCERTAIN)
    assert {each.name for each in api.functions if each.symbol} == {"real", "wider"}
    named = {each.symbol for each in api.findings} | {each.name for each in api.functions}
    assert named >= {"swapped", "narrowed", "looped", "hidden", "foreign", "dotted", "builtIn"}


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (r'#define IT "ab\0cd"', "ab\0cd"),
        (r'#define IT ("caf" "\xc3\xa9\t\"")', 'café\t"'),
        ('#define IT L"wide"', "wide"),
        ('#define IT u"é€"', "é€"),
        ('static const char IT[8] = "ab";', "ab"),
        (r'#define IT "\x89IMG"', None),
        ("#define IT ((unsigned __int128)1 << 100)", None),
        ("#define IT 1\n#undef IT\n#define IT 2", 2),
        ("#define IT BASE\n#define BASE 1\n#undef BASE\n#define BASE 3", 3),
        ("#include <sys/socket.h>\n#define IT AF_INET", 2),
        ("enum { IT = 1 };\n#define IT 4", 4),
        ("static const int IT = 1;\n#define IT 5", 5),
    ],
)
def test_a_constant_has_its_whole_last_value_or_none(tmp_path, text, value):
    constants = read(tmp_path, f"{text}\nint fly(void);\n").constants
    assert [each.value for each in constants if each.name == "IT"] == [value]


def test_a_tag_gives_way_to_any_other_name(tmp_path):
    api = read(
        tmp_path,
        "typedef unsigned long long mask; enum mask { LOW, level };\n"
        "struct probe { int id; }; int probe(struct probe *it); struct level { int id; };\n"
        "typedef struct node { long id; } *node; struct alone { int id; };",
    )
    names = {each.name for each in (*api.structs, *api.enums)}
    assert names == {"enum_mask", "struct_probe", "struct_level", "struct_node", "alone"}
    assert {each.name for each in api.typedefs} == {"mask", "node"}


@pytest.mark.parametrize(
    "text",
    [
        "#define LONG " + "+".join(["1"] * 20_000),
        "#define A " + "+".join(["1"] * 200) + "\n#define LONG " + "+".join(["A"] * 200),
    ],
    ids=["written out", "expanded"],
)
def test_a_macro_over_the_limit_is_named_with_the_limit(tmp_path, text):
    longest = "+".join(["1"] * (limits.MACRO_TOKENS // 2))
    api = read(tmp_path, f"{text}\n#define FITS {longest}\n")
    assert api.constants[-1].value == limits.MACRO_TOKENS // 2
    (finding,) = api.findings
    assert (finding.symbol, f"{limits.MACRO_TOKENS:,}" in finding.message) == ("LONG", True)


@pytest.mark.parametrize("line_end", ["\r\n", "\r"])
def test_line_ends_do_not_change_the_schema(tmp_path, line_end):
    text = (
        "/** \\defgroup FLY Flying\n * @{ */\n#if 0\n/** Gone. */\n#endif\n"
        "/// Two\n/// lines.\n#define HEIGHT \\\n  (1 + \\\n  2)\n"
        "/**\n * \\brief Flies.\n *\n * \\code\n * fly(1);\n *\n * land();\n * \\endcode\n"
        " * \\param wind - How strong\n */\nint fly(int wind);\n"
        "struct Tail {\n  int bows; //!< How many\n};\n/** @} */\n"
    )
    assert encode(read(tmp_path, text.replace("\n", line_end))) == encode(read(tmp_path, text))


def test_another_librarys_functions_are_left_out_and_its_types_stay(tmp_path):
    write_tree(
        tmp_path,
        {
            "rope.h": "typedef enum { ROPE_SUCCESS } ropeStatus;\n#define ropeTie ropeTie_v2\n"
            "ropeStatus ropeTie(void); ropeStatus ropeCut(void);",
            "util.h": "int utilClock(void);",
        },
    )
    api = read(
        tmp_path,
        '#include "rope.h"\n#include "util.h"\n'
        "typedef enum { KITE_SUCCESS } kiteStatus; kiteStatus kiteFly(void);",
    )
    assert {each.name for each in api.functions} == {"utilClock", "kiteFly"}
    assert (api.library.status, api.constants) == ("kiteStatus", [])
    assert {each.name for each in api.enums} == {"ropeStatus", "kiteStatus"}
    assert "rope.h" in api.findings[0].message
