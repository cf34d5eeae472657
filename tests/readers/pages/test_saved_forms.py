"""However a page was saved, it gives the clean page's schema."""

import errno
import gzip
import html
import quopri
import re
import shutil
from pathlib import Path

import lxml.html
import pytest
from bs4 import BeautifulSoup

from apigen import ApigenError, Reporter, load
from apigen.schema import spell, spell_function
from tests.readers.pages.gizmo import (
    FIXTURES,
    FORMATS,
    GROUP_PAGE,
    ONE_PAGE_FORMATS,
    group_page,
    listing,
    read_one,
    save,
)

ADDRESS = "https://docs.example.com/gizmo/"


def outside_code(page, change):
    pieces = re.split(r'(<pre.*?</pre>|<div class="line">.*?</div>)', page, flags=re.DOTALL)
    return "".join(piece if index % 2 else change(piece) for index, piece in enumerate(pieces))


def minified(page):
    page = outside_code(page, lambda text: re.sub(r"\s*\n\s*", " ", text))
    page = re.sub(r"<!--.*?-->|</(?:li|td|tr|body|html)>", "", page)
    return re.sub(r'="([\w-]+)"(?=[ >])', r"=\1", page)


def reindented(page):
    """Every tag on a line of its own. Stock Doxygen's lines of code are left alone, as `pre` is."""
    page = re.sub(r'<div class="line">(.*?)</div>', r'<pre class="line">\1</pre>', page)
    page = BeautifulSoup(page, "lxml").prettify(formatter="html5")
    return re.sub(r'<pre class="line">(.*?)</pre>', r'<div class="line">\1</div>', page)


def saved_by_a_browser(page):
    root = lxml.html.fromstring(page)
    root.make_links_absolute(ADDRESS + GROUP_PAGE)
    for table in root.xpath("//table[tr]"):
        body = table.makeelement("tbody")
        body.extend(list(table))
        table.append(body)
    markup = lxml.html.tostring(root, encoding="unicode")
    return f"<!DOCTYPE html>\n<!-- saved from url=(0054){ADDRESS}{GROUP_PAGE} -->\n{markup}"


def web_archive(page):
    return (
        b"From: <Saved by Blink>\r\nMIME-Version: 1.0\r\n"
        b'Content-Type: multipart/related; type="text/html"; boundary="edge"\r\n\r\n'
        b"--edge\r\nContent-Type: text/html\r\nContent-Transfer-Encoding: quoted-printable\r\n\r\n"
        + quopri.encodestring(page.encode())
        + b"\r\n--edge--\r\n"
    )


def charset(page, name):
    return re.sub(r'(charset="?)utf-8', rf"\g<1>{name}", page, flags=re.IGNORECASE)


def numbered(page, gutter):
    return "".join(f"{gutter.format(n)}{line}\n" for n, line in enumerate(page.split("\n"), 1))


FORMS = {
    "numbered lines": lambda page: numbered(page, "{:6}\t"),
    "numbers and colons": lambda page: numbered(page, "{}: "),
    "numbers between the lines": lambda page: numbered(page, "{}\n"),
    "no-break spaces": lambda page: page.replace(" ", "\xa0"),
    "terminal colours": lambda page: re.sub(r"<\w+", "\x1b[32m\\g<0>\x1b[0m", page),
    "package browser": lambda x: f"Packages > gizmo-doc 9.9 > files\n1\n2\n{x}\nPerl :: RPM <3",
    "source viewer": lambda x: (
        f"<html><body><h1>File</h1><pre>{html.escape(x)}</pre></body></html>"
    ),
    "crlf": lambda page: page.replace("\n", "\r\n"),
    "cr": lambda page: page.replace("\n", "\r"),
    "utf-8 with a mark": lambda page: page.encode("utf-8-sig"),
    "utf-16": lambda page: page.encode("utf-16"),
    "utf-32": lambda page: page.encode("utf-32"),
    "latin-1": lambda page: charset(page, "iso-8859-1").encode("latin-1", "xmlcharrefreplace"),
    "windows-1252 that says utf-8": lambda page: page.replace("\u200e", "").encode(
        "cp1252", "replace"
    ),
    "utf-8 that says latin-1": lambda page: charset(page, "iso-8859-1"),
    "utf-8 that says utf-16": lambda page: charset(page, "utf-16"),
    "an unknown charset": lambda x: charset(x, "klingon").encode("cp1252", "xmlcharrefreplace"),
    "utf-8 read as latin-1": lambda page: page.encode().decode("latin-1"),
    "an xml declaration": lambda page: f'<?xml version="1.0" encoding="latin-1"?>\n{page}',
    "upper-case tags": lambda page: re.sub(r"</?\w+", lambda tag: tag[0].upper(), page),
    "minified": minified,
    "reindented": reindented,
    "saved by a browser": saved_by_a_browser,
    "web archive": web_archive,
}


@pytest.mark.parametrize("page_format", ONE_PAGE_FORMATS)
@pytest.mark.parametrize("form", FORMS)
def test_a_saved_form_gives_the_clean_schema(form, page_format, tmp_path):
    reporter = Reporter()
    saved = read_one(save(tmp_path, FORMS[form](group_page(page_format))), reporter=reporter)
    assert saved == read_one(FIXTURES / page_format / GROUP_PAGE)
    assert reporter.warnings == []


@pytest.mark.parametrize("page_format", ONE_PAGE_FORMATS)
@pytest.mark.parametrize("name", ["page.txt", "Core calls (1).htm", "download", "structure.php"])
def test_the_file_name_does_not_matter(name, page_format, tmp_path):
    saved = read_one(save(tmp_path, group_page(page_format), name))
    assert saved == read_one(FIXTURES / page_format / GROUP_PAGE)


TEXT_FORMS = {
    "utf-16 with crlf": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "dashes": lambda text: text.replace(" - ", " \u2013 "),
    "colours": lambda text: re.sub(".+", "\x1b[32m\\g<0>\x1b[0m", text),
    "markdown": lambda text: re.sub(r"(?m)^(Functions|Parameters|2\.1\.)", r"## \1", text),
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "permalinks": lambda text: re.sub(r"(?m)^(Functions|enum \w+)$", r"\1#", text),
    "links to more": lambda text: text.replace("How a call went", "How a call went More..."),
    "a stray zero": lambda text: text.replace("Opens", "Op\0ens"),
}


@pytest.mark.parametrize("form", TEXT_FORMS)
def test_a_text_capture_is_read_in_any_form(form, tmp_path):
    clean = FIXTURES / "text" / "core.txt"
    saved = save(tmp_path, TEXT_FORMS[form](clean.read_text(encoding="utf-8")))
    assert read_one(saved) == read_one(clean)


@pytest.mark.parametrize("page_format", FORMATS)
def test_copies_and_clutter_in_a_folder_change_nothing(page_format, tmp_path):
    folder = shutil.copytree(FIXTURES / page_format, tmp_path / "kit" / "doc" / "html")
    page = group_page(page_format)
    save(folder, page, "group__GIZMO__CORE (1).html")
    save(folder, saved_by_a_browser(page), "Core calls.htm")
    save(folder, "function f(a) { return '<div>'; }", "Core calls_files/jquery.js")
    save(folder, "struct gizmoSample {\n    int x;\n};", "sample.c")
    save(folder, b"\x89PNG\r\n\x1a\n\0\0", "logo.png")
    save(folder, "<html><body><p>Under construction</p></body></html>", "other.html")
    save(folder, "{% macro banner() %}<div>New</div>{% endmacro %}", "_static/macros.html")
    save(folder, '<html><body><div id="SRResults"></div></body></html>', "search/groups_0.html")
    reporter = Reporter()
    assert read_one(tmp_path, reporter=reporter) == read_one(FIXTURES / page_format)
    assert reporter.warnings == []


@pytest.mark.parametrize("page_format", ONE_PAGE_FORMATS)
def test_a_cut_page_gives_what_it_holds_and_a_warning(page_format, tmp_path):
    page = group_page(page_format)
    reporter = Reporter()
    path = save(tmp_path, page[: page.index("Right ones")])
    api = read_one(path, reporter=reporter)
    assert {function.name for function in api.functions} == {"gizmoOpen", "gizmoClose"}
    assert reporter.warnings == [f"{path} was cut short; only what it still holds was read"]
    assert [finding.kind for finding in api.findings] == ["cut-page"]


def facts(api):
    values = [*api.constants, *(member for enum in api.enums for member in enum.members)]
    return {
        *(symbol.name.removesuffix("_v1") for symbol in api.symbols()),
        *(spell_function(function) for function in api.functions),
        *((each.name, each.value) for each in values if each.value is not None),
    }


@pytest.mark.parametrize("page_format", ONE_PAGE_FORMATS)
def test_a_cut_never_invents_a_name_a_signature_or_a_value(page_format, tmp_path):
    page = group_page(page_format)
    true = facts(read_one(FIXTURES / page_format / GROUP_PAGE))
    for end in range(0, page.index("Right ones"), 61):
        reporter = Reporter()
        path = save(tmp_path, page[:end])
        try:
            api = read_one(path, reporter=reporter)
        except ApigenError as error:
            assert str(path) in str(error)
        else:
            assert facts(api) <= true, end
            assert "cut short" in reporter.warnings[0], end


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "is empty"),
        (b" \r\n", "is empty"),
        (gzip.compress(b"<html>", mtime=0), "is a binary file"),
        ("<html>".encode("utf-16-be"), "is a binary file, or UTF-16 with no byte order mark"),
        (b"Dear diary (again),\nnothing happened.", "is text with no declaration"),
        (b"<html><body><h1>Kites</h1></body></html>", "is HTML, but not in a format"),
        (b"<html><head><title>Gizmo</title></head><body><div", "was cut short"),
        ((FIXTURES / "dita" / "start.html").read_bytes(), "declares no function"),
    ],
    ids=["empty", "blank", "binary", "unmarked", "prose", "unrelated", "cut", "chapter"],
)
def test_a_file_that_is_no_reference_page_is_refused_with_its_cause(content, cause, tmp_path):
    path = save(tmp_path, content)
    with pytest.raises(ApigenError, match=re.escape(f"{path} {cause}")):
        read_one(path)


def test_a_folder_with_no_reference_page_is_named(tmp_path):
    save(tmp_path, "nothing", "a.txt")
    save(tmp_path, "nothing", "b.txt")
    with pytest.raises(ApigenError, match=re.escape(f"{tmp_path} declares no function")):
        read_one(tmp_path)


def test_a_damaged_page_in_a_folder_is_skipped_with_a_warning(tmp_path):
    folder = shutil.copytree(FIXTURES / "dita", tmp_path / "pages")
    path = save(folder, b"", "structgizmoOther.html")
    reporter = Reporter()
    assert read_one(folder, reporter=reporter).functions
    assert reporter.warnings == [f"skipped {path}, which is empty"]


def test_a_file_that_cannot_be_opened_is_named(tmp_path, monkeypatch):
    folder = shutil.copytree(FIXTURES / "dita", tmp_path / "pages")
    opened = Path.open

    def refusing(path, *arguments, **options):
        if path.name == GROUP_PAGE:
            raise PermissionError(errno.EACCES, "Permission denied", path)
        return opened(path, *arguments, **options)

    monkeypatch.setattr(Path, "open", refusing)
    with pytest.raises(ApigenError, match=f"cannot read .*{GROUP_PAGE}: Permission denied"):
        load(str(folder))


def test_a_minified_page_that_ends_with_its_footer_is_not_cut(tmp_path):
    page = listing("int gizmoRun ()").replace("</div></body></html>", "<address>Doxygen</address>")
    reporter = Reporter()
    assert read_one(save(tmp_path, page), reporter=reporter).functions[0].name == "gizmoRun"
    assert reporter.warnings == []


@pytest.mark.parametrize("end", ["\n", "\n\n"])
def test_text_is_read_through_ditas_line_breaks_and_keywords(end, tmp_path):
    lines = ["Classes", "struct", "gizmoInfo", "Typedefs", "typedef enumgizmoMode gizmoMode_t"]
    lines += ["void(GIZMO_CB* gizmoHook )( int code )", "A hook"]
    api = read_one(save(tmp_path, end.join(lines), "copy.txt"))
    assert [struct.name for struct in api.structs] == ["gizmoInfo"]
    assert [(spell(each.type, each.name), each.brief) for each in api.typedefs] == [
        ("enum gizmoMode gizmoMode_t", None),
        ("void (*gizmoHook)(int code)", "A hook"),
    ]


def test_a_markdown_scrape_that_misread_its_no_break_spaces_keeps_its_types(tmp_path):
    link = "[gizmoStatus](<group__GIZMO.html#status>)"
    text = f"### Functions\n\n{link}\xa0gizmoOpen ( char*\xa0name, int \xa0size )\n"
    text = f"### Classes\n\nstruct\xa0\n\ngizmoInfo\n\n{text}".encode().decode("latin-1")
    api = read_one(save(tmp_path, "\n".join(map(str.rstrip, text.split("\n"))), "core.md"))
    assert spell_function(api.functions[0]) == "gizmoStatus gizmoOpen(char *name, int size)"
    assert [struct.name for struct in api.structs] == ["gizmoInfo"]
