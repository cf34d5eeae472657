"""What one side does not know is never a change, and the report says so."""

import pytest

from apigen.diagnostics import ApigenError
from apigen.diff import compare, compare_sources
from apigen.schema import Finding, Named, Typedef, UnknownType, without_prose

from .helpers import changes, headers, outline, pages

API = """
#define f f_v2
/** \\brief Runs. */ int f(int a);
/** \\brief Holds. */ struct S { int z; /**< Last. */ long a; /**< First. */ };
/** \\brief Lists. */ enum E { A, /**< One. */ B /**< Two. */ };
"""


def gaps(old, new, **options):
    """What was not compared, between two schemas that must give no change either way."""
    forward, backward = compare(old, new, **options), compare(new, old, **options)
    assert (forward.changes, backward.changes) == ([], [])
    return "\n".join(forward.not_compared)


def test_pages_have_no_symbols_or_layouts_to_compare():
    assert "symbols and struct layouts" in gaps(pages(API), headers(API))


def test_two_sets_of_headers_leave_nothing_uncompared():
    assert gaps(headers(API), headers(API)) == ""


def test_values_that_pages_do_not_give_are_not_compared():
    valueless = pages(API, layout="sphinx")
    for member in valueless.enums[0].members:
        member.value = None
    assert "values that a source does not give, in: E" in gaps(valueless, headers(API))


def test_what_has_no_comment_may_be_missing_from_pages():
    fuller = API.replace("long a;", "int bare; long a;").replace("Two. */", "Two. */, BARE")
    said = gaps(pages(API), headers(fuller + "int bare(void);"))
    assert all(name in said for name in ("bare", "BARE", "in: S"))


def test_one_page_is_not_a_whole_api():
    page = pages("int f(int a);", complete=False)
    assert "only a part of the API: S and E" in gaps(headers(API), page)


def test_text_proves_no_absence_though_an_old_schema_calls_it_complete():
    text = pages("int f(int a);", layout="text", complete=True)
    assert "only a part of the API: S and E" in gaps(pages(API, layout="text"), text)


def test_statuses_that_were_read_from_text_are_not_compared():
    old, new = (f"/** \\retval {each} why */ int f(void);" for each in ("OK", "OKBAD"))
    assert outline(pages(old), pages(new)) == [("f", "errors-changed")]
    assert outline(pages(old), pages(new, layout="text")) == []


def test_what_one_page_does_show_is_compared():
    page = pages("int f(int a, int b);", complete=False)
    assert outline(API, page) == [("f", "parameters-changed")]


def test_pages_show_what_came_and_went_between_them():
    old = pages(API + "int gone(void);")
    new = pages(API.replace("int z; /**< Last. */", "").replace("A, ", "C, "))
    assert sorted(outline(old, new)) == [
        ("E.A", "enumerator-removed"),
        ("E.C", "enumerator-added"),
        ("S.z", "field-removed"),
        ("gone", "removed"),
    ]


def test_headers_show_that_a_documented_function_is_gone():
    old = pages(API + "int gone(void);", version="1.0")
    assert outline(old, headers(API, version="2.0")) == [("gone", "removed")]


def test_one_releases_pages_and_headers_differ_by_flaws_and_not_by_changes():
    assert "gone" in gaps(
        pages(API + "int gone(void);", version="1.0"), headers(API, version="1.0")
    )


def test_a_page_that_lists_no_fields_removes_none():
    empty = pages(API)
    empty.structs[0].fields = []
    assert "in: S" in gaps(empty, pages(API))


def test_a_module_whose_page_is_missing_is_not_removed():
    old = pages(API + "int g(void);")
    old.functions[-1].group = "OTHER"
    comparison = compare(old, pages(API))
    assert comparison.changes == []
    assert "whole modules that the new pages lack: g" in comparison.not_compared[-1]


def test_linux_headers_say_nothing_of_windows_or_cpp_functions():
    old = pages(API + "int gzD3D9Map(void); int helper(void);")
    old.functions[-1].cpp_only = True
    said = gaps(old, headers(API))
    assert "gzD3D9Map" in said
    assert "helper" in said


def test_an_optional_header_that_is_missing_removes_nothing():
    old = headers(API + "int cuGLInit(void);", api="driver")
    old.functions[-1].header = "cudaGL.h"
    assert "cudaGL.h" in gaps(old, headers(API, api="driver"))


@pytest.mark.parametrize(("printed", "true"), [("enum E **", "enum E *"), ("T *", "const T *")])
def test_the_known_misprints_of_dita_pages_are_not_changes(printed, true):
    printed, true = (f"{API} typedef int T; int g({each} a);" for each in (printed, true))
    assert "in: g" in gaps(pages(printed, layout="dita"), headers(true))
    assert "in: g" in gaps(pages(printed, layout="text"), pages(true, layout="text"))
    assert changes(pages(printed), headers(true))


def test_a_garbled_type_is_not_a_changed_type():
    garbled = pages(API)
    garbled.functions[-1].params[0].type = UnknownType("::@19")
    assert "in: f" in gaps(garbled, headers(API))


def test_pages_cannot_show_that_only_an_attribute_deprecates():
    marked = headers(API.replace("int f(", "__attribute__((deprecated)) int f("))
    assert changes(pages(API), marked) == []


def test_prose_is_not_compared_with_none():
    assert "prose" in gaps(headers(API), without_prose(headers(API)), prose=True)


def test_an_api_that_only_one_source_holds_is_not_removed():
    driver, runtime = headers(API, api="driver"), headers(API, api="runtime")
    comparison = compare_sources({"driver": driver, "runtime": runtime}, {"driver": driver})
    assert comparison.changes == []
    assert comparison.not_compared == ["runtime: all of it, as only the old source holds it"]


def test_sources_with_no_api_in_common_are_refused():
    with pytest.raises(ApigenError, match=r"no API in common.*driver.*runtime"):
        compare_sources({"driver": headers(API)}, {"runtime": headers(API)})


def test_two_lone_headers_are_compared_whatever_their_files_are_called():
    comparison = compare_sources({"gz_old": headers("int f(void);")}, {"gz_new": headers("")})
    assert [change.rule for change in comparison.changes] == ["removed"]


def test_an_unknown_offset_is_no_move():
    edited = headers(API)
    edited.structs[0].fields[1].offset = None
    assert "offsets that a source does not give, in: S" in gaps(headers(API), edited)


def test_one_header_does_not_remove_the_other_modules_of_its_librarys_manual():
    manual = pages("int f(int a); int gone(void); int elsewhere(void);")
    manual.functions[-1].group = "EXTRAS"
    header = headers("int f(int a);")
    assert outline(manual, header) == [("gone", "removed")]


@pytest.mark.parametrize("mention", ["type", "text", "unreadable"])
def test_a_name_that_pages_mention_is_neither_added_nor_removed(mention):
    declared = "/** \\brief Names. */ struct GzId { int a; };"
    old = pages(API + declared + "int g(struct GzId *id);" * (mention == "type"), version="1.0")
    new = headers(API + declared + "int g(struct GzId *id);" * (mention == "type"), version="2.0")
    old.structs = [each for each in old.structs if each.name != "GzId"]
    new.structs[-1].group = "GIZMO"
    if mention == "text":
        old.functions[0].brief = "Needs a GzId."
    elif mention == "unreadable":
        old.findings.append(Finding("unparsed", None, "`struct GzId @` could not be read."))
    assert "could be read: GzId" in gaps(old, new)
    assert "could be read: GzId" in gaps(without_prose(old), new)


def test_removing_the_prose_changes_no_fact():
    fuller = API.replace("Two. */", "Two. */, C, /**< Three. */ BARE").replace(
        "long a;", "int bare; int y; /**< More. */ long a;"
    )
    old = pages(API)
    new = pages(fuller + "/** \\brief More. */ int g(void); int bare(void);", layout="dita")
    expected = [("E.C", "enumerator-added"), ("S.y", "field-added"), ("g", "added")]
    assert sorted(outline(old, new)) == expected
    assert sorted(outline(without_prose(old), without_prose(without_prose(new)))) == expected


def test_what_headers_hold_and_the_schema_cannot_is_named():
    helper = headers(API + "static inline int gzTwice(int a) { return 2 * a; }")
    assert "inline functions, variables and macros with arguments: gzTwice" in gaps(helper, helper)


def with_typedefs(code, *typedefs):
    api = headers(code)
    api.provenance.companions = ["gizmoTypedefs.h"]
    api.unbound_typedefs = [
        Typedef(name=name, type=Named("int"), header="gizmoTypedefs.h") for name in typedefs
    ]
    return api


def test_one_change_covers_a_family_of_typedefs():
    old, new = with_typedefs(API, "PFN_a", "PFN_b", "PFN_c"), with_typedefs(API, "PFN_c")
    (change,) = changes(old, new)
    assert (change.symbol, change.rule, change.breaks) == ("PFN_*", "removed", "source")
    assert change.aliases == ["PFN_a", "PFN_b"]


def test_a_schema_from_before_the_typedefs_were_read_removes_none():
    said = gaps(with_typedefs(API, "PFN_a"), headers(API))
    assert "gizmoTypedefs.h, which the new source lacks: PFN_a" in said
