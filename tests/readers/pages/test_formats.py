"""Every format's pages of the invented API give the facts that a person reads in them."""

import re

import pytest

from apigen.schema import (
    Array,
    Code,
    CodeBlock,
    ItemList,
    Named,
    Note,
    Paragraph,
    Pointer,
    Reference,
    Table,
    decode,
    encode,
    plain_text,
    spell,
    spell_function,
)
from tests.readers.pages.gizmo import (
    FIXTURES,
    FORMATS,
    GROUP_PAGE,
    group_page,
    named,
    read_one,
    save,
)


@pytest.fixture(scope="module", params=FORMATS)
def api(request):
    return read_one(FIXTURES / request.param)


def is_sphinx(api):
    return api.provenance.layouts == ["sphinx"]


def words(text):
    return [Paragraph([text])]


@pytest.mark.parametrize(
    ("folder", "page_format"),
    list(zip(FORMATS, ["classic", "classic", "dita", "doxygen", "sphinx", "sphinx"], strict=True)),
)
def test_the_format_is_detected(folder, page_format):
    assert read_one(FIXTURES / folder).provenance.layouts == [page_format]


def test_an_api_with_no_profile_is_named_after_its_title(api):
    assert (api.api, api.title, api.version) == ("gizmo", "Gizmo API", "2.1")
    assert (api.provenance.headers, api.provenance.prose) == (False, "pages")
    assert api.provenance.complete
    assert api.findings == []


def test_the_schema_is_valid(api):
    assert decode(encode(api)) == api


def test_a_function_has_its_signature_and_defaults_but_no_symbol(api):
    function = named(api.functions, "gizmoOpen")
    assert spell_function(function) == (
        "gizmoStatus gizmoOpen(gizmoDevice *device, const char *name, unsigned int flags = 0)"
    )
    assert (function.symbol, function.cpp_only, function.group) == (None, False, "GIZMO_CORE")
    assert {each.name for each in api.functions} == {"gizmoOpen", "gizmoClose"}


def test_a_template_nests_under_the_c_declaration(api):
    (overload,) = named(api.functions, "gizmoOpen").overloads
    assert spell_function(overload) == "template <class T> gizmoStatus gizmoOpen(T &holder)"
    assert (overload.cpp_only, overload.brief) == (True, "Opens a gizmo into a holder.")


def test_the_body_keeps_links_lists_code_and_tables(api):
    function = named(api.functions, "gizmoOpen")
    assert function.brief == "Opens a gizmo."
    link = Reference("gizmoClose", "gizmoClose()")
    assert function.body == [
        Paragraph(["Finds the café gizmo called ", Code("name"), ", until ", link, " ends it."]),
        ItemList([words("Left ones hum."), words("Right ones buzz.")]),
        CodeBlock(
            'gizmoDevice device;\nif (gizmoOpen(&device, "left") != GIZMO_OK)\n    return 1;'
        ),
        Table([[words("Flag"), words("Effect")], [words("1"), words("Quiet")]], has_header=True),
    ]


def test_parameters_have_their_text_and_any_direction_that_the_format_prints(api):
    params = named(api.functions, "gizmoOpen").params
    assert [plain_text(x.text) for x in params] == [
        "The open gizmo.",
        "Its name.",
        "How to open it.",
    ]
    printed = [None] * 3 if api.provenance.layouts == ["dita"] else ["out", "in", "inout"]
    assert [param.direction for param in params] == printed


def test_returned_statuses_come_from_tables_and_from_plain_lists(api):
    opening, closing = (named(api.functions, name) for name in ("gizmoOpen", "gizmoClose"))
    assert [(value.name, plain_text(value.text)) for value in opening.return_values] == [
        ("GIZMO_OK", "when it opened."),
        ("GIZMO_BUSY", "when it is in use."),
    ]
    assert [value.name for value in closing.return_values] == ["GIZMO_OK", "GIZMO_BROKEN"]
    assert closing.returns_text == []


def test_notes_thread_safety_and_see_also_are_kept_apart(api):
    function = named(api.functions, "gizmoOpen")
    assert function.notes == [Note(words("Gizmos get warm."))]
    assert function.thread_safe is True
    assert function.see_also == ["gizmoClose"]
    assert named(api.functions, "gizmoClose").thread_safe is None


def test_deprecation_has_its_reason(api):
    function = named(api.functions, "gizmoClose")
    assert (function.deprecated, function.deprecation) == (True, words("Gizmos close themselves."))
    assert not named(api.functions, "gizmoOpen").deprecated


def test_enumerators_have_values_only_where_the_page_settles_them(api):
    members = named(api.enums, "gizmoStatus").members
    assert [(member.name, plain_text(member.text)) for member in members] == [
        ("GIZMO_OK", "All is well."),
        ("GIZMO_BUSY", "Try again."),
        ("GIZMO_BROKEN", "Buy another."),
    ]
    assert [member.value for member in members] == ([None] * 3 if is_sphinx(api) else [0, 1, 16])


def test_a_constant_keeps_its_cast(api):
    constant = named(api.constants, "GIZMO_DEFAULT_DEVICE")
    expected = (None, None) if is_sphinx(api) else (1, Named("gizmoDevice"))
    assert (constant.value, constant.type) == expected
    assert constant.brief == "The nearest gizmo"


def test_handles_and_callbacks_are_typedefs(api):
    handle, callback = (named(api.typedefs, name) for name in ("gizmoDevice", "gizmoCallback"))
    assert handle.type == Pointer(Named("gizmoDevice_st", keyword="struct"))
    assert spell(callback.type) == "void (*)(gizmoDevice device, void *data)"
    assert callback.type.to.params[1].text == words("Yours to use.")


def test_a_struct_has_fields_but_no_layout(api):
    (struct,) = api.structs
    assert (struct.name, struct.group) == ("gizmoInfo", "GIZMO_CORE")
    assert struct.brief == "Facts about a gizmo."
    assert (struct.size, struct.ordered) == (None, False)
    length = None if is_sphinx(api) else 32
    assert [(x.name, x.type, x.offset, plain_text(x.text)) for x in struct.fields] == [
        ("name", Array(Named("char"), length, "GIZMO_NAME_SIZE"), None, "What it is called"),
        ("speed", Named("unsigned int"), None, "Turns a second"),
    ]


def test_groups_and_chapters_have_their_text(api):
    assert [(x.name, x.title, x.body) for x in api.groups] == [
        ("GIZMO_CORE", "Core calls", words("All that a gizmo can do."))
    ]
    assert [(x.name, x.title, x.body) for x in api.chapters] == [
        ("start", "Getting started", words("Plug the gizmo in before you call anything."))
    ]


def test_a_summary_without_its_member_pages_gives_signatures_briefs_and_values():
    api = read_one(FIXTURES / "classic-members" / GROUP_PAGE)
    assert named(api.functions, "gizmoOpen").brief == "Opens a gizmo."
    assert named(api.functions, "gizmoOpen").params[2].default == "0"
    assert [member.value for member in api.enums[0].members] == [0, 1, 16]
    assert not api.provenance.complete


def test_a_member_page_declares_nothing_from_its_list_of_siblings():
    (page,) = (FIXTURES / "classic-members").glob("*_g3333*")
    api = read_one(page)
    assert [(x.name, x.brief, x.group) for x in api.symbols()] == [
        ("gizmoDevice", "An open gizmo", "GIZMO_CORE")
    ]


def test_a_text_capture_of_a_module_gives_its_declarations():
    api = read_one(FIXTURES / "text" / "core.txt")
    assert (api.api, api.version, api.groups[0].title) == ("gizmo", "2.1", "Core calls")
    assert [function.name for function in api.functions] == ["gizmoClose", "gizmoOpen"]
    function = api.functions[1]
    assert (function.brief, function.params[2].default) == ("Opens a gizmo.", "0")
    assert function.params[1].text == words("Its name.")
    assert [value.name for value in function.return_values] == ["GIZMO_OK", "GIZMO_BUSY"]
    assert (function.body, function.see_also) == (
        words("Call gizmoClose (or nothing)"),
        ["gizmoClose"],
    )
    assert [(x.name, x.value) for x in api.enums[0].members] == [
        ("GIZMO_OK", 0),
        ("GIZMO_BUSY", None),
    ]
    assert api.constants[0].value == 32


def test_a_text_capture_of_a_struct_gives_its_brief_group_and_fields():
    api = read_one(FIXTURES / "text" / "info.txt")
    (struct,) = api.structs
    assert (struct.name, struct.brief) == ("gizmoInfo", "Facts about a gizmo.")
    assert named(api.groups, struct.group).title == "Core calls"
    assert [(spell(x.type, x.name), plain_text(x.text)) for x in struct.fields] == [
        ("char name[32]", "What it is called"),
        ("unsigned int speed", "Turns a second"),
    ]


def test_a_c_definition_in_any_text_gives_fields_in_their_true_order():
    (struct,) = read_one(FIXTURES / "text" / "definition.txt").symbols()
    assert (struct.name, struct.ordered, struct.size) == ("gizmoJob", True, None)
    assert [spell(field.type, field.name) for field in struct.fields] == [
        "const gizmoInfo *info",
        "unsigned int width",
        "unsigned int *heights",
        "union {...} amount",
        "unsigned int urgent",
    ]
    assert [field.name for field in struct.fields[3].type.fields] == ["count", "share"]
    assert struct.fields[4].bits == 1


def test_the_newest_doxygens_pages_for_unnamed_unions_belong_to_their_struct(tmp_path):
    page = (FIXTURES / "doxygen" / "structgizmoInfo.html").read_text(encoding="utf-8")
    rows = "".join(
        f'<tr><td class="memItemLeft">union</td><td class="memItemRight">{name}</td></tr>'
        for name in ("[union].extra", "extra")
    )
    save(tmp_path, page.replace("</table>", f"{rows}</table>", 1), "structgizmoInfo.html")
    inner = page.replace("gizmoInfo Struct", "gizmoInfo::[union].extra Union")
    inner = inner.replace("gizmoInfo::speed", "gizmoInfo::[union].extra speed")
    save(tmp_path, inner.replace("speed", "spin"), "uniongizmoInfo_1_1_0funion_0e_8extra.html")
    (struct,) = read_one(tmp_path).symbols()
    assert (struct.name, struct.kind) == ("gizmoInfo", "struct")
    assert {field.name for field in struct.fields} == {"name", "speed", "extra", "spin"}


def test_a_dita_code_sample_loses_the_indentation_of_its_markup(tmp_path):
    sample = "struct gizmoJob {\n        <a>gizmoInfo</a>\n                <a>info</a>;\n      };"
    page = re.sub(r"(?s)<pre.*</pre>", f"<pre>{sample}</pre>", group_page("dita"))
    function = named(read_one(save(tmp_path, page)).functions, "gizmoOpen")
    assert function.body[2] == CodeBlock("struct gizmoJob {\n  gizmoInfo info;\n};")
