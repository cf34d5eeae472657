"""The pages here are schemas made from a second, altered header, so each case is a line of C."""

import re
from pathlib import Path

import pytest

import apigen
from apigen.diagnostics import Reporter
from apigen.reconcile import reconcile
from apigen.schema import (
    Chapter,
    Field,
    Function,
    Group,
    Named,
    Provenance,
    UnknownType,
    encode,
    plain_text,
)
from tests.readers.headers.reading import named, read_header

HEADER = r"""
#include <stddef.h>
/** \defgroup LOOM Looms
 * @{ */
/** How many */
#define LIMIT 8
typedef unsigned long long Address_v2;
typedef Address_v2 Address;
/** Fibres */
typedef enum { WOOL = 1, /**< Warm */ SILK = 2 /**< Smooth */ } Fibre;
/** A loom */
typedef struct Loom_st { int width; union { int a; float b; } choice; int reserved[2]; } Loom_v1;
typedef Loom_v1 Loom;
#define weave weave_v2
/** \brief Weaves
 *
 * Slowly.
 * \param[in] count Rows */
int weave(Fibre *fibre, size_t count, Address at);
/** @} */
"""


@pytest.fixture
def headers(tmp_path):
    return read_header(tmp_path / "loom.h", HEADER)


@pytest.fixture
def pages(tmp_path):
    def make(old="", new=""):
        assert old in HEADER
        api = read_header(tmp_path / "pages.h", HEADER.replace(old, new) if old else HEADER)
        api.provenance = Provenance(layouts=["dita"], prose="pages")
        return api

    return make


def findings(headers, pages):
    return [(f.kind, f.symbol, f.member) for f in reconcile(headers, pages, Reporter()).findings]


DISAGREEMENTS = [
    ("LIMIT 8", "LIMIT 9", "value-differs", "LIMIT", None),
    ("SILK = 2", "SILK = 3", "value-differs", "Fibre", "SILK"),
    ("unsigned long long", "unsigned int", "typedef-differs", "Address_v2", None),
    ("int weave(", "long weave(", "return-type-differs", "weave", None),
    ("*fibre", "**fibre", "parameter-type-differs", "weave", "fibre"),
    ("(Fibre *", "(const Fibre *", "parameter-type-differs", "weave", "fibre"),
    ("Address at", "Address to", "parameters-differ", "weave", None),
    (", Address at", "", "parameters-differ", "weave", None),
    ("[in]", "[out]", "direction-differs", "weave", "count"),
    ("Slowly.", r"\deprecated", "deprecation-differs", "weave", None),
    ("float b", "double b", "field-type-differs", "Loom", "b"),
    ("reserved[2]", "reserved[3]", "field-type-differs", "Loom", "reserved"),
    ("int width;", "", "field-not-documented", "Loom", "width"),
    ("int width;", "int width, depth;", "field-not-declared", "Loom", "depth"),
    ("WOOL = 1, /**< Warm */", "", "enumerator-not-documented", "Fibre", "WOOL"),
    ("WOOL = 1,", "JUTE, WOOL = 1,", "enumerator-not-declared", "Fibre", "JUTE"),
    ("#define LIMIT 8", ";", "not-documented", "LIMIT", None),
    ("#define weave", "int knit(void);\n#define weave", "not-declared", "knit", None),
]


@pytest.mark.parametrize(("old", "new", "kind", "symbol", "member"), DISAGREEMENTS)
def test_one_disagreement_is_one_finding(headers, pages, old, new, kind, symbol, member):
    assert findings(headers, pages(old, new)) == [(kind, symbol, member)]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("size_t count", "const unsigned long count"),
        ("Address at", "Address_v2 at"),
        ("typedef Loom_v1 Loom;", ""),
        ("union { int a; float b; } choice; int reserved[2];", "float b; int a;"),
        (
            "#define weave weave_v2",
            "#define weave weave_v2\nint weave(Fibre *, size_t, Address);//",
        ),
        ("[in]", ""),
    ],
)
def test_another_spelling_is_no_finding(headers, pages, old, new):
    assert findings(headers, pages(old, new)) == []


@pytest.mark.parametrize(
    ("field", "missed"),
    [("rsvd1", False), ("unused", False), ("Pad_2", False), ("reservedBytes", True)],
)
def test_a_page_may_leave_out_padding_and_nothing_else(tmp_path, pages, field, missed):
    declared = read_header(tmp_path / "loom.h", HEADER.replace("reserved[2]", field))
    documented = pages("int reserved[2];", "")
    assert findings(declared, documented) == [("field-not-documented", "Loom", field)] * missed


def test_what_a_page_does_not_know_is_no_finding(headers, pages):
    partial = pages()
    partial.provenance.complete = False
    partial.constants, partial.structs[0].fields = [], []
    partial.enums[0].members[0].value = None
    partial.functions[0].params[0].type = UnknownType()
    assert findings(headers, partial) == []


def test_defaults_are_carried_over_or_compared(headers, pages):
    documented = pages()
    documented.functions[0].params[2].default = "0"
    assert reconcile(headers, documented, Reporter()).functions[0].params[2].default == "0"
    headers.functions[0].params[2].default = "1"
    assert findings(headers, documented) == [("default-differs", "weave", "at")]


def test_the_pages_words_win_and_the_headers_abi_stays(headers, pages):
    documented = pages("(Fibre *fibre, size_t count,", "(Fibre **yarn, int count,")
    function = documented.functions[0]
    function.brief, function.body, function.symbol = "Makes cloth", [], None
    function.params[0].direction = "out"
    struct = documented.structs[0]
    struct.name, struct.size, struct.brief = "Loom_v1", None, "A frame"
    struct.fields = [Field("b", Named("float"), text=function.params[1].text)]
    before = encode(headers), encode(documented)

    api = reconcile(headers, documented, Reporter())

    assert (encode(headers), encode(documented)) == before
    weave = api.functions[0]
    assert (weave.brief, plain_text(weave.body), weave.symbol) == (
        "Makes cloth",
        "Slowly.",
        "weave_v2",
    )
    assert [(p.name, p.type) for p in weave.params] == [
        (p.name, p.type) for p in headers.functions[0].params
    ]
    assert weave.params[0].direction == "out"
    loom = named(api.structs)["Loom"]
    assert (loom.brief, loom.size) == ("A frame", 16)
    assert plain_text(loom.fields[1].type.fields[1].text) == "Rows"
    assert (api.provenance.headers, api.provenance.prose) == (True, "pages")


def test_cpp_functions_chapters_and_groups_are_carried_over(headers, pages):
    documented = pages()
    cpp = {"returns": Named("int"), "cpp_only": True, "group": "CPP"}
    documented.functions[0].overloads = [Function(name="weave", **cpp)]
    documented.functions += [
        Function(name="knit", **cpp),
        Function(name="onWindows", returns=Named("int"), group="WINDOWS"),
    ]
    documented.groups += [Group("CPP", "C++"), Group("WINDOWS", "Windows"), Group("TEXT", "Text")]
    documented.groups[0].url = "https://example.org/loom.html"
    documented.chapters = [Chapter("intro", "Introduction")]

    api = reconcile(headers, documented, Reporter())

    assert [(f.name, f.cpp_only, len(f.overloads)) for f in api.functions] == [
        ("weave", False, 1),
        ("knit", True, 0),
    ]
    assert [group.name for group in api.groups] == ["LOOM", "CPP", "TEXT"]
    assert (api.groups[0].url, api.chapters) == (documented.groups[0].url, documented.chapters)


@pytest.mark.parametrize(("version", "deprecated"), [("12.4", True), (None, True), ("12.9", False)])
def test_pages_of_another_release_warn_and_deprecate_nothing(headers, pages, version, deprecated):
    documented, reporter = pages("Slowly.", r"\deprecated"), Reporter()
    headers.version, documented.version = "12.4", version
    api = reconcile(headers, documented, reporter)
    assert api.functions[0].deprecated is deprecated
    assert ["12.9" in each and "12.4" in each for each in reporter.warnings] == [True] * (
        not deprecated
    )


def test_every_kind_of_finding_is_documented():
    sources = "".join(path.read_text() for path in Path(apigen.__file__).parent.rglob("*.py"))
    kinds = {*re.findall(r'Finding\(\s*"([a-z-]+)"', sources), *(row[2] for row in DISAGREEMENTS)}
    manual = (Path(__file__).parents[2] / "docs/findings.md").read_text()
    assert sorted(kind for kind in kinds if f"`{kind}`" not in manual) == []
