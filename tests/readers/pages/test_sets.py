"""Many pages together: merging accounts, telling APIs and releases apart, and noticing gaps."""

import shutil

import pytest

from apigen.diagnostics import ApigenError, Reporter
from apigen.schema import Link, Paragraph, plain_text, spell
from tests.readers.pages.gizmo import (
    FIXTURES,
    FORMATS,
    group_page,
    listing,
    named,
    read,
    read_one,
    save,
)


def test_a_symbol_in_every_format_becomes_one_record_with_the_most_said():
    api = read_one(*(FIXTURES / page_format for page_format in FORMATS))
    assert api.provenance.layouts == ["classic", "dita", "doxygen", "sphinx"]
    function = named(api.functions, "gizmoOpen")
    assert (len(api.functions), len(function.overloads), len(function.notes)) == (2, 1, 1)
    assert function.qualifiers == ["__host__"]  # only DITA prints it
    assert function.params[0].direction == "out"  # and only DITA does not print this
    assert [member.value for member in api.enums[0].members] == [0, 1, 16]


def test_the_sounder_format_gives_the_type_and_the_richer_page_the_text(tmp_path):
    flawed = group_page("dita").replace("const char*", "const char**")
    save(tmp_path, flawed.replace("Its name.", "Its name, in full."), "a.html")
    save(tmp_path, group_page("classic"), "b.html")
    function = named(read_one(tmp_path).functions, "gizmoOpen")
    assert spell(function.params[1].type) == "const char *"
    assert plain_text(function.params[1].text) == "Its name, in full."
    assert len(function.overloads) == 1


def test_one_folder_gives_a_schema_for_each_api_and_skips_device_math(tmp_path):
    for group, name in [("CUDA__X", "cuHum"), ("CUDART__X", "cudaHum"), ("CUDA__MATH", "humf")]:
        save(tmp_path, listing(f"int {name}(void)", title="Kit", group=group), f"{name}.html")
    reporter = Reporter()
    apis = read(tmp_path, reporter=reporter)
    assert {name: [x.name for x in api.symbols()] for name, api in apis.items()} == {
        "driver": ["cuHum"],
        "runtime": ["cudaHum"],
    }
    assert reporter.warnings == ["skipped 1 page of device code (Calls), which no host library has"]


def test_in_text_a_name_with_no_prefix_or_anothers_goes_with_its_page(tmp_path):
    save(tmp_path, "Functions\nint cuHum ( )\nint cuBuzz ( )\nint cuWhirr ( )", "driver.md")
    lists = "Classes\nstruct CUhum\nDefines\n#define CU_HUMS 2\nFunctions\n"
    save(tmp_path, f"{lists}int cudaHum ( )\nint make_hum ( )", "runtime.md")
    assert {name: {x.name for x in api.symbols()} for name, api in read(tmp_path).items()} == {
        "driver": {"cuHum", "cuBuzz", "cuWhirr"},
        "runtime": {"cudaHum", "make_hum", "CUhum", "CU_HUMS"},
    }


def test_device_math_alone_is_refused(tmp_path):
    with pytest.raises(ApigenError, match="holds only 1 page of device code"):
        read(save(tmp_path, listing("float humf(float x)", group="CUDA__MATH")))


@pytest.mark.parametrize(
    ("title", "declaration", "name"),
    [
        ("CUDA Runtime API", "int hum(void)", "runtime"),
        ("Some Manual", "int cudaHum(void)", "runtime"),
        ("Some Manual", "enum CUFileMode { ON = 1 }", "cufile"),
        ("cuWidget API Reference", "int cuWidgetHum(void)", "cuwidget"),
        ("Some Manual", "int nvthingHum(void)", "nvthing"),
        ("../Odd & Ends", "int F(void)", "odd_ends"),
    ],
)
def test_without_a_known_group_the_title_or_the_prefix_tells_the_api(
    title, declaration, name, tmp_path
):
    assert list(read(save(tmp_path, listing(declaration, title=title)))) == [name]


def test_the_version_macro_tells_the_release(tmp_path):
    page = listing("#define CUDA_VERSION 7050", group="CUDA__TYPES")
    assert read_one(save(tmp_path, page)).version == "7.5"


def test_sphinx_options_tell_the_release_when_no_page_does(tmp_path):
    save(tmp_path, group_page("sphinx-pydata").replace(" 2.1 documentation", ""))
    assert read_one(tmp_path).version is None
    save(tmp_path, "const OPTIONS = {\n  VERSION: '3.4.1',", "_static/documentation_options.js")
    assert read_one(tmp_path).version == "3.4"


def test_pages_of_two_releases_are_not_mixed(tmp_path):
    save(tmp_path, group_page("dita"), "old/page.html")
    save(tmp_path, group_page("dita").replace("v2.1.0", "v3.0.0"), "new/page.html")
    with pytest.raises(ApigenError, match=r"release 3\.0 .* describes 2\.1"):
        read(tmp_path)


def test_a_set_that_links_to_a_missing_group_is_partial(tmp_path):
    folder = shutil.copytree(FIXTURES / "dita", tmp_path / "pages")
    link = '<a href="group__GIZMO__MORE.html">More</a></nav>'
    save(folder, group_page("dita").replace("</nav>", link))
    reporter = Reporter()
    assert not read_one(folder, reporter=reporter).provenance.complete
    assert "GIZMO_MORE" in reporter.warnings[0]


def test_a_set_that_lacks_a_listed_struct_is_still_whole_in_its_names(tmp_path):
    folder = shutil.copytree(FIXTURES / "dita", tmp_path / "pages")
    (folder / "structgizmoInfo__v1.html").unlink()
    assert named(read_one(folder).structs, "gizmoInfo").fields == []


def test_only_web_links_leave_the_reference_and_markup_stays_text(tmp_path):
    text = (
        '<a href="https://example.com/a">web</a> <a href="javascript:alert(1)">code</a>'
        "<script>alert(2)</script> &lt;script&gt;"
    )
    page = group_page("classic").replace("Gizmos close themselves.", text)
    function = named(read_one(save(tmp_path, page)).functions, "gizmoClose")
    assert function.deprecation == [
        Paragraph([Link("https://example.com/a", "web"), " code <script>"])
    ]


def test_a_release_on_a_title_page_keeps_its_manual_apart_from_another(tmp_path):
    for number, title in enumerate(["Gizmo API", "Gizmo Library"], 1):
        save(tmp_path / title, listing("int gizmoRun ()", title=title))
        front = f"<h1>{title} Documentation</h1><h3>{number}.0</h3>"
        frame = f'<div class="tabs"></div><div class="contents">{front}</div>'
        save(tmp_path / title, f"<html><title>{title}: Main</title>{frame}</html>", "index.html")
    with pytest.raises(ApigenError, match=r"describes release 1\.0 .* describes 2\.0"):
        read(tmp_path)
