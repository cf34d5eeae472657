import pytest

from apigen.schema import spell
from tests.readers.headers.reading import named

PRELUDE = """
typedef struct Yarn_st *Yarn;
typedef enum { WOOL = 7 } Fibre;
struct Loom { int a; };
#define BASE 0x10
"""


@pytest.mark.parametrize(
    ("body", "value", "ctype"),
    [
        ("(BASE << 1 | 1)", 33, None),
        ("-1", -1, None),
        ("(~0u)", 2**32 - 1, None),
        ("0xFFFFFFFFFFFFFFFFull", 2**64 - 1, None),
        ("'}'", 125, None),
        ("1.5e3f", 1500.0, None),
        ('"a{" "/*b"', "a{/*b", None),
        ("sizeof(struct Loom)", 4, None),
        ("((int)-2)", -2, "int"),
        ("((Yarn)0x2)", 2, "Yarn"),
        ("((void *)BASE)", 16, "void *"),
        ("WOOL", 7, "Fibre"),
        ("1 + \\\n 2 /* three */", 3, None),
    ],
)
def test_a_constant_has_the_compilers_value(read, body, value, ctype):
    api = read(f"{PRELUDE}#define IT {body}\n")
    constant = named(api.constants)["IT"]
    assert (constant.value, constant.type and spell(constant.type)) == (value, ctype)
    assert api.findings == []


@pytest.mark.parametrize(
    ("body", "ctype"),
    [
        ("Fibre", "Fibre"),
        ("Loom", "Loom"),
        ("unsigned long", "unsigned long"),
        ("Yarn *", "Yarn *"),
    ],
)
def test_a_macro_for_a_type_is_a_typedef(read, body, ctype):
    typedef = named(read(f"{PRELUDE}#define IT {body}\n").typedefs)["IT"]
    assert (spell(typedef.type), typedef.macro) == (ctype, True)


def test_guards_and_decorations_go_unremarked(read):
    api = read("""
    #ifndef WIDGET_H
    #define WIDGET_H
    #define CALL
    #define EXPORT extern __attribute__((visibility("default")))
    #define CONST const
    #define OLD(why) __attribute__((deprecated(why)))
    #define GONE 1
    #undef GONE
    EXPORT int CALL spin(void);
    #endif
    """)
    assert (api.constants, api.typedefs, api.findings) == ([], [], [])


def test_other_macros_are_reported_and_spoil_no_later_one(read):
    api = read("""
    #define TWICE(x) (2 * (x))
    #define BEGIN do {
    #define AGAIN BEGIN
    #define EMPTY_LOOM { {0}, 0 }
    #define HUGE (1e308 * 10)
    #define BUILT __DATE__
    #define STAMP "on " BUILT
    #define CALLER __func__
    #define GCC (__GNUC__ * 100)
    #define LAST 5
    """)
    assert {each.symbol: each.kind for each in api.findings} == {
        **dict.fromkeys(["TWICE", "BEGIN", "AGAIN", "BUILT", "STAMP", "CALLER", "GCC"], "left-out"),
        "EMPTY_LOOM": "unknown-value",
        "HUGE": "unknown-value",
    }
    assert named(api.constants)["LAST"].value == 5
