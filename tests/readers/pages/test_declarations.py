"""Printed declarations, values and names, with the flaws that real pages have."""

import html
import shutil
import subprocess

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from apigen import Reporter, load
from apigen.readers.pages.declarations import parse_declaration
from apigen.schema import (
    BUILTINS,
    Array,
    Function,
    FunctionType,
    Named,
    Param,
    Pointer,
    UnknownType,
    spell,
    spell_function,
)
from tests.readers.pages.gizmo import group_page, listing, named, read_one, save


@pytest.fixture
def declare(tmp_path):
    def read(*declarations, reporter=None):
        page = listing(*map(html.escape, declarations))
        return read_one(save(tmp_path, page), reporter=reporter)

    return read


@pytest.mark.parametrize(
    ("printed", "meant"),
    [
        ("gizmoStatus GIZMOAPI gizmoF ( void )", "gizmoStatus gizmoF(void)"),
        ("const DECLDIR char * gizmoF(long unsigned int n)", "const char *gizmoF(unsigned long n)"),
        ("EXPORTED gizmoStatus gizmoF(unsigned, ...)", "gizmoStatus gizmoF(unsigned int, ...)"),
        ("BOOL WINAPI gizmoF(char const * const * s)", "BOOL gizmoF(const char *const *s)"),
        ("extern __host__ int gizmoF(int n __dv(-1))", "int gizmoF(int n = -1)"),
        (
            "void gizmoF(void (GIZMO_CB *f)(int, int), int a[2])",
            "void gizmoF(void (*f)(int, int), int a[2])",
        ),
        (
            "void gizmoF(const tex< T, 2 > & t, dim d=dim(1, 2))",
            "void gizmoF(const tex<T, 2> &t, dim d = dim(1,2))",
        ),
        ("void gizmoF(gizmoMode * * mode)", "void gizmoF(gizmoMode **mode)"),
    ],
)
def test_a_signature_is_read_through_its_macros(printed, meant, declare):
    assert spell_function(declare(printed).functions[0]) == meant


@pytest.mark.parametrize(
    ("printed", "cpp_only"),
    [
        ("__host__ __device__ int gizmoF(void)", False),
        ("__device__ int gizmoF(void)", True),
        ("static __inline__ int gizmoF(void)", True),
        ("int gizmoF(void) [inline]", True),
        ("int gizmoF(int &n)", True),
        ("int tools::gizmoF(void)", True),
    ],
)
def test_what_a_c_library_cannot_export_is_cpp_only(printed, cpp_only, declare):
    assert declare(printed).functions[0].cpp_only is cpp_only


@pytest.mark.parametrize("printed", ["void(GIZMO_CB * gizmoF )(int n)", "void(*) gizmoF (int n)"])
def test_a_callback_type_is_read_wherever_its_name_is_printed(printed, declare):
    (typedef,) = declare(f"typedef {printed}").typedefs
    assert spell(typedef.type, typedef.name) == "void (*gizmoF)(int n)"


def test_a_deprecation_macro_deprecates(declare):
    api = declare("__GIZMO_DEPRECATED int gizmoF(void)", "DEPRECATED(2.0) int gizmoG(void)")
    assert [function.deprecated for function in api.functions] == [True, True]


def test_two_c_declarations_of_a_name_are_both_left_unbound(declare):
    api = declare("int gizmoF(int n)", "int gizmoF(long n)")
    assert [x.cpp_only for x in (api.functions[0], *api.functions[0].overloads)] == [True, True]
    assert [finding.kind for finding in api.findings] == ["ambiguous-declaration"]


@pytest.mark.parametrize("printed", ["*", "void [PLANES] *", "gizmoJob::@1::@2"])
def test_a_garbled_field_type_is_unknown_and_a_finding(printed, declare):
    api = declare(f"{printed} gizmoJob::extra [inherited]")
    assert isinstance(named(api.structs[0].fields, "extra").type, UnknownType)
    assert [(x.kind, x.symbol, x.member) for x in api.findings] == [
        ("unknown-type", "gizmoJob", "extra")
    ]


def test_a_garbled_parameter_spoils_only_itself(declare):
    api = declare("int gizmoF(int good, * bad)")
    assert [param.type for param in api.functions[0].params] == [Named("int"), UnknownType("*")]
    assert [(finding.kind, finding.member) for finding in api.findings] == [("unknown-type", "bad")]


def test_the_extra_star_that_newer_driver_pages_print_is_not_bound(tmp_path):
    declarations = "enum CUhum { CU_HUM = 1 }", "int cuHum(const CUhum **hums)"
    page = save(tmp_path, listing(*declarations, group="CUDA__HUM"))
    (function,) = load(str(page))["driver"].functions
    assert spell(function.params[0].type) == "const CUhum *"


def test_a_keyword_that_ran_into_its_type_is_parted(tmp_path):
    page = group_page("dita").replace("typedef gizmoDevice_st * ", "typedef enumgizmoMode ")
    typedef = named(read_one(save(tmp_path, page)).typedefs, "gizmoDevice")
    assert typedef.type == Named("gizmoMode", keyword="enum")


@pytest.mark.parametrize(
    "printed",
    [
        "int gizmoé(void)",
        f"int {'g' * 201}(void)",
        "#define 9lives 9",
        "enum ../up",
        "int gizmoG(int",
    ],
)
def test_an_unusable_name_is_reported_and_never_kept(printed, declare):
    reporter = Reporter()
    api = declare("int gizmoF(void)", printed, reporter=reporter)
    assert [symbol.name for symbol in api.symbols()] == ["gizmoF"]
    assert [finding.kind for finding in api.findings] == ["unparsed"]
    assert "could not be read" in reporter.warnings[0]


def test_what_the_schema_cannot_hold_is_a_finding(declare):
    api = declare("int gizmoF(void)", "class gizmoHelper", "extern int gizmoCount")
    assert [(x.kind, x.symbol) for x in api.findings] == [
        ("left-out", "gizmoHelper"),
        ("left-out", "gizmoCount"),
    ]


EXPRESSIONS = [
    *("1<<0", "1<<31", "1U<<31", "1ULL<<40", "~0", "~0U", "0xFFFFFFFF", "-1", "010", "0b101"),
    *("(int)0xFFFFFFFF", "((unsigned int)-1)", "(unsigned char)300", "((gizmoId)-2)", "-7/2"),
    *("-7%2", "1|2&6^8", "2+3*4", "(GIZMO_0)+1", "GIZMO_0|GIZMO_3", "0xFFFFFFFF+1", "1-2U"),
    *("4294967296>>1", "-8>>1", "(GIZMO_0 - 3) * (2)"),
]


@pytest.mark.skipif(not shutil.which("gcc"), reason="needs gcc")
def test_values_are_those_that_the_c_compiler_gives(declare, tmp_path):
    lines = ["typedef int gizmoId"]
    lines += [f"#define GIZMO_{index} ({text})" for index, text in enumerate(EXPRESSIONS)]
    prints = "".join(f'printf("%lld ", (long long)GIZMO_{i});' for i in range(len(EXPRESSIONS)))
    source = "\n".join(
        ["#include <stdio.h>", f"{lines[0]};", *lines[1:], f"int main(){{{prints}}}"]
    )
    program = tmp_path / "values"
    subprocess.run(["gcc", "-w", "-xc", "-", "-o", program], input=source.encode(), check=True)
    expected = map(int, subprocess.check_output([program]).split())
    assert [constant.value for constant in declare(*lines).constants] == list(expected)


@pytest.mark.parametrize(
    "text",
    [
        *("", "{0, 0}", "sizeof(int)", "GIZMO_UNSEEN + 1", "GIZMO_X", "1/0", "1<<99", "09", "1 2"),
        *("((gizmoUnseen)-1)", "(x) 5", "((GIZMO_UNSEEN) + 1)", "9**9**9", "__import__('os')"),
        "(" * 400 + "1" + ")" * 400,
    ],
)
def test_a_value_that_the_page_does_not_settle_is_unknown(text, declare):
    assert declare(f"#define GIZMO_X {text}").constants[0].value is None


def test_floats_and_strings_are_values(declare):
    api = declare("#define GIZMO_HALF 0.5f", r'#define GIZMO_NAME "a \"b\""')
    assert [constant.value for constant in api.constants] == [0.5, 'a "b"']


def test_a_macro_may_name_a_type_or_an_enumerator(declare):
    api = declare("enum gizmoMode { ON = 3 }", "#define gizmoKind gizmoMode", "#define GIZMO_ON ON")
    assert [(x.name, x.type, x.macro) for x in api.typedefs] == [
        ("gizmoKind", Named("gizmoMode"), True)
    ]
    assert [(x.name, x.value, x.type) for x in api.constants] == [
        ("GIZMO_ON", 3, Named("gizmoMode"))
    ]


@pytest.mark.parametrize(
    ("enums", "values"),
    [
        (["enum gizmoA { A, B }"], [None, None]),
        (["enum gizmoA { A, B }", "enum gizmoB { C = 1 }"], [0, 1]),
        (["enum gizmoA { A = 5, B, C = B, D }"], [5, 6, 6, 7]),
        (["enum gizmoA { A = UNSEEN, B, C = 1 }"], [None, None, 1]),
        (["enum gizmoA { A = 1 << 0, B = 1 << 1, BOTH }"], [1, 2, None]),
    ],
    ids=["no initialiser anywhere", "one elsewhere", "counting on", "unsettled", "after a flag"],
)
def test_a_value_is_implied_only_where_every_initialiser_is_printed(enums, values, declare):
    assert [member.value for member in declare(*enums).enums[0].members] == values


def test_an_unnamed_enum_gives_constants(declare):
    api = declare("enum { GIZMO_LOW = 2 }")
    assert [(constant.name, constant.value) for constant in api.symbols()] == [("GIZMO_LOW", 2)]


def test_a_record_takes_the_name_that_users_write(declare):
    api = declare(
        "struct gizmoJob_st",
        "typedef struct gizmoJob_st gizmoJob_v2",
        "typedef gizmoJob_v2 gizmoJob",
        "enum gizmoMode_enum { ON = 1 }",
        "typedef enum gizmoMode_enum gizmoMode",
    )
    assert [(x.name, x.tag) for x in (*api.structs, *api.enums)] == [
        ("gizmoJob", "gizmoJob_st"),
        ("gizmoMode", "gizmoMode_enum"),
    ]
    assert [(x.name, x.type) for x in api.typedefs] == [("gizmoJob_v2", Named("gizmoJob"))]


def test_a_version_suffix_stays_when_the_plain_name_is_taken_or_unsure(declare):
    names = ["gizmoA", "gizmoA_v1", "gizmoB_v1", "gizmoB_v2"]
    api = declare(*(f"struct {name}" for name in names))
    assert [struct.name for struct in api.structs] == names
    assert [finding.symbol for finding in api.findings] == ["gizmoB_v1", "gizmoB_v2"]


def test_a_link_tells_which_version_a_plain_name_stands_for(tmp_path):
    struct = '<a class="link" href="structgizmoInfo__v2.html">gizmoInfo_v2</a>'
    more = f'<dt>struct {struct}</dt><dt>int gizmoF(<a href="structgizmoInfo__v1.html">gizmoInfo</a> i)</dt>'  # noqa: E501
    page = group_page("dita").replace('<dl class="members">', f'<dl class="members">{more}', 1)
    api = read_one(save(tmp_path, page))
    assert {struct.name for struct in api.structs} == {"gizmoInfo", "gizmoInfo_v2"}
    assert named(api.typedefs, "gizmoInfo_v1").type == Named("gizmoInfo")


NAMES = st.sampled_from(["gizmoA", "GIZMO_B2", "_g", "structure", "read", "gizmo_v1"])
LEAVES = st.one_of(
    st.builds(Named, st.sampled_from(sorted(BUILTINS.keys() - {"void"})), st.booleans()),
    st.builds(Named, NAMES, st.booleans(), st.sampled_from([None, "struct", "union", "enum"])),
)
POINTERS = st.recursive(LEAVES, lambda x: st.builds(Pointer, x, st.booleans()), max_leaves=3)
PARAMS = st.lists(st.builds(Param, st.none() | NAMES, POINTERS), min_size=1, max_size=3)
TYPES = st.one_of(
    POINTERS,
    st.builds(Array, POINTERS | st.builds(Array, LEAVES, st.just(2)), st.integers(1, 999)),
    st.builds(Pointer, st.builds(FunctionType, POINTERS, PARAMS, st.booleans())),
)
SEEDED = settings(derandomize=True, deadline=None, max_examples=100, database=None)


@SEEDED
@given(NAMES, POINTERS, st.lists(st.builds(Param, NAMES, TYPES), max_size=4))
def test_a_function_round_trips_through_its_spelling(name, returns, params):
    function = Function(name=name, returns=returns, params=params)
    assert parse_declaration(spell_function(function)) == function


@SEEDED
@given(NAMES, TYPES)
def test_a_typedef_round_trips_through_its_spelling(name, ctype):
    typedef = parse_declaration(f"typedef {spell(ctype, name)}")
    assert (typedef.name, typedef.type) == (name, ctype)


@pytest.mark.parametrize(
    ("members", "values"),
    [
        ("A = 0, B, C, LAST = 99", [0, 1, 2, 99]),
        ("A = 5, B = 6, C", [5, 6, 7]),
        ("A = 5, B, C = 7", [5, 6, 7]),
        ("A = 1, B = 2, C = 4, ALL", [1, 2, 4, None]),
        ("A = 10, B, C = 30", [10, None, 30]),
        ("A = 0x1, B = 0x2, ALL", [1, 2, None]),
    ],
)
def test_a_bare_enumerator_counts_on_only_where_its_neighbours_do(members, values, tmp_path):
    """Doxygen prints a bare name for an initialiser of several lines too."""
    (enum,) = read_one(save(tmp_path, listing(f"enum gizmoMode {{ {members} }}"))).enums
    assert [member.value for member in enum.members] == values
