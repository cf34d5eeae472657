"""One cause is one entry, and each entry says truly what it breaks."""

import pytest

from apigen.diff.report import sections

from .helpers import changes, headers, outline


def test_a_grown_struct_lists_the_functions_that_take_it_however_indirectly():
    users = """
        typedef struct S *Handle; struct Outer { struct S *s; };
        int direct(struct S s); int handled(Handle h); int nested(struct Outer *o); int no(int a);
    """
    grown, added = changes("struct S { int a; };" + users, "struct S { int a, b; };" + users)
    assert (grown.rule, grown.breaks, added.member) == ("size-changed", "binary", "b")
    assert "from 4 to 8 bytes" in grown.message
    assert grown.affects == ["direct", "handled", "nested"]


def test_fields_that_move_with_a_new_size_are_part_of_its_entry():
    found = changes("struct S { int a, b, c; };", "struct S { int b, c; };")
    assert [(each.member, each.rule) for each in found] == [
        ("a", "field-removed"),
        (None, "size-changed"),
    ]
    assert found[1].details == ["b: 4 -> 0", "c: 8 -> 4"]


def test_a_struct_that_grows_by_holding_another_shares_its_entry():
    outer = "struct Outer { struct Inner inner[2]; int last; };"
    found = changes("struct Inner { int a; };" + outer, "struct Inner { long a; };" + outer)
    ((entry,),) = (section.entries for section in sections(found))
    assert entry.symbol == "Inner"
    assert any(line.subject == "Outer" and "12 to 24" in line.message for line in entry.lines)


def test_a_nested_field_is_named_by_itself_and_by_its_path():
    old = "struct S { int a; union { struct { int x, y; } point; } as; };"
    found = changes(old, old.replace("x, y", "y, x"))
    assert [(each.symbol, each.member, each.path, each.message) for each in found] == [
        ("S", "x", "as.point.x", "moves from offset 4 to 8"),
        ("S", "y", "as.point.y", "moves from offset 8 to 4"),
    ]


def test_fields_that_move_or_go_with_their_parent_are_not_repeated():
    old = "struct S { int a; struct { int x, y; } p; };"
    assert outline(old, "struct S { struct { int x, y; } p; int a; };") == [
        ("S.a", "field-moved"),
        ("S.p", "field-moved"),
    ]
    assert outline(old, "struct S { int a, reserved[2]; };") == [("S.p", "field-removed")]


def test_bit_fields_are_compared_to_the_bit():
    assert outline("struct S { int a:1, b:1; };", "struct S { int a:2, b:1; };") == [
        ("S.a", "field-type-changed"),
        ("S.b", "field-moved"),
    ]


def test_a_changed_typedef_is_reported_once_and_not_at_each_use():
    rest = "typedef T U; int f(U a); struct S { T *p; };"
    (change,) = changes("typedef int T;" + rest, "typedef long T;" + rest)
    assert (change.symbol, change.affects) == ("T", ["f"])


def test_a_struct_that_moves_on_to_a_new_version_changes_only_under_its_plain_name():
    first = "typedef struct A_st { int a; } A_v1;"
    old = first + "typedef A_v1 A;"
    new = first + "typedef struct A_v2_st { int a, b; } A_v2; typedef A_v2 A;"
    breaking = [each.symbol for each in changes(old, new) if each.breaks]
    assert breaking == ["A"]


def test_a_macro_for_an_enumerator_is_listed_in_the_enumerators_entry():
    (change,) = changes("enum E { A = 1 };\n#define B A", "enum E { A = 2 };\n#define B A")
    assert (change.member, change.aliases) == ("A", ["B"])


def test_a_removed_type_takes_its_other_names_and_members_along():
    (change,) = changes("typedef enum E_enum { A } E; typedef E F;", "")
    assert (change.symbol, change.aliases) == ("E", ["E_enum", "F", "A"])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("typedef enum { A, B } E;", "typedef enum { A, B } F;"),
        ("typedef struct S_st { int a; } E;", "typedef struct S_st { int a; } F;"),
    ],
)
def test_a_type_under_a_new_name_is_a_rename(old, new):
    assert outline(old, new) == [("E", "renamed")]


def test_a_version_folded_into_its_plain_name_shares_that_entry():
    found = changes("int f(int a); int f_v2(int a, int b);", "int f(int a, int b);")
    assert [(each.symbol, each.rule) for each in found] == [
        ("f", "symbol-reused"),
        ("f_v2", "renamed"),
    ]
    assert [entry.symbol for each in sections(found) for entry in each.entries] == ["f"]


def test_an_enum_merged_into_another_under_an_alias_breaks_nothing():
    old = "typedef enum { A } Old; int f(Old a);"
    new = "typedef enum { A, B } New; typedef New Old; int f(New a);"
    assert [each for each in changes(old, new) if each.breaks] == []


def test_types_that_refer_to_themselves_can_be_compared():
    old = "struct A { struct A *next; }; int f(struct A *a);"
    assert ("f", "parameters-changed") in outline(old, old.replace(" A", " B"))


@pytest.mark.parametrize(
    ("old", "new", "breaks"),
    [
        ("size_t a", "unsigned long a", None),
        ("uint64_t a", "unsigned long long a", None),
        ("uint64_t *a", "unsigned long long *a", "source"),
        ("int *a", "void *a", None),
        ("void *a", "int *a", "source"),
        ("enum E a", "unsigned a", None),
        ("unsigned a", "enum E a", "source"),
        ("int a", "float a", "both"),
        ("int *a", "long *a", "both"),
        ("int *a", "int **a", "both"),
        ("struct X *a", "struct Y *a", "both"),
        ("int a", "int a, ...", "both"),
        ("void (*a)(int)", "void (*a)(int, int)", "both"),
    ],
)
def test_a_parameter_type_breaks_what_it_must(old, new, breaks):
    found = changes(*(f"enum E {{ A }}; struct X; struct Y; int f({p});" for p in (old, new)))
    assert [each.breaks for each in found if each.breaks] == ([breaks] if breaks else [])


@pytest.mark.parametrize("new", ["", "#define f f_v2\nint f(int a, int b);"])
@pytest.mark.parametrize(("api", "breaks"), [("driver", "source"), ("runtime", "both")])
def test_old_binaries_survive_only_where_the_library_keeps_its_exports(api, breaks, new):
    (change,) = changes(headers("int f(int a);", api=api), headers(new, api=api))
    assert change.breaks == breaks


def test_the_same_symbol_with_other_arguments_comes_first():
    found = outline("int a(void); int z(int x);", "int b(void); int z(long x);")
    assert found == [("z", "symbol-reused"), ("a", "removed"), ("b", "added")]


def test_prose_is_hidden_unless_asked_for():
    old, new = (f"/** \\brief {verb} a gizmo. */ int f(void);" for verb in ("Starts", "Stops"))
    assert changes(old, new) == []
    (change,) = changes(old, new, prose=True)
    assert change.details == ["the description: [-Starts-] {+Stops+} a gizmo."]


def test_copies_of_another_apis_types_are_skipped():
    old, new = headers("struct S { int a; }; enum E { A };"), headers("struct S { long a; };")
    for symbol in (*old.structs, *old.enums, *new.structs):
        symbol.owner = "driver"
    assert changes(old, new) == []


@pytest.mark.parametrize(
    ("old", "new", "breaks"),
    [
        ("int x, y;", "int y, x;", "both"),
        ("int x:1, y:1;", "int y:1, x:1;", "both"),
        ("int x, y;", "int x, z;", "source"),
    ],
)
def test_fields_that_trade_places_in_an_array_break_binaries(old, new, breaks):
    (change,) = changes(*(f"struct S {{ struct {{ {each} }} p[2]; }};" for each in (old, new)))
    assert (change.subject, change.breaks) == ("S.p", breaks)
    assert change.message.startswith("has other fields")


def test_a_struct_that_becomes_opaque_breaks_source():
    (change,) = changes("typedef struct S_st { int a; } S;", "typedef struct S_st S;")
    assert (change.symbol, change.rule, change.breaks) == ("S", "typedef-changed", "source")


def test_a_pointer_to_a_function_that_becomes_the_functions_type_is_no_changed_callback():
    assert outline("typedef int (*C)(int);", "typedef int C(int);") == [("C", "typedef-changed")]


@pytest.mark.parametrize("new", ["#define f(a) (a)", "static inline int f(int a) { return a; }"])
def test_a_function_that_goes_on_in_the_header_breaks_only_binaries(new):
    (change,) = changes("int f(int a);", new)
    assert (change.rule, change.breaks) == ("removed", "binary")


@pytest.mark.parametrize(
    "code", ["enum E {{ BUFFER_MIN = 1, BUFFER_SIZE = 64 + {} }};", "#define DEFAULT_FLAGS {}"]
)
def test_a_length_is_no_sentinel_and_zero_no_mask(code):
    assert [rule for _, rule in outline(code.format(0), code.format(4))] == ["value-changed"]
