import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from apigen.diagnostics import ApigenError
from apigen.pipeline import load
from tests.helpers.command import apigen_process
from tests.readers.headers.reading import read_header

MARKUP = [
    *(
        "\\brief ",
        "\\param",
        "\\param[in] a ",
        "\\return ",
        "\\retval ",
        "\\sa ",
        "\\note ",
        "\\p ",
    ),
    *("\\code", "\\endcode", "\\ref ", "\\defgroup g ", "\\ingroup g", "\\page p ", "\\par"),
    *("<table>", "</table>", "<tr>", "<td>", "<ul>", "<li>", "</ul>", "<b>", "</b>", "|", "|---|"),
    *("\n", "\n\n", "- ", "1. ", "# ", "  ", "::", "a", "é", "`", '"', "\\", ".", "&#0;"),
    *("@{", "@}"),
]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("int a(void);\n\nMystery b(void);\n", r"widget\.h:3: .*unknown type name 'Mystery'"),
        ('\n#include "absent.h"\n', r"widget\.h:2: .*'absent\.h' file not found"),
        ("struct Cut { int a;\n", r"widget\.h.*does not compile"),
        ("/** cut", r"widget\.h:1: .*unterminated"),
        ("// nothing\n", r"widget\.h declares nothing"),
        pytest.param(f"int a(int {'*' * 5000}p);", r"widget\.h .*limit of 64", id="pointers"),
        (b"\x7fELF\x00\xff\xfe", r"widget\.h is a binary file"),
    ],
)
def test_a_bad_header_is_an_error_that_names_it(read, text, expected):
    with pytest.raises(ApigenError, match=expected):
        read(text)


def test_long_expressions_do_not_overflow_the_compilers_stack(tmp_path):
    terms = 20_000
    (tmp_path / "widget.h").write_text(
        f"#define SUM {'+'.join('1' * terms)}\n"
        "static const int WHOLE = SUM;\n"
        f"static const double REAL = {'+'.join(['0.5'] * terms)};\n"
        f"static const int FLIPPED = {'~' * terms}7;\n"
        f"static inline int times(int a) {{ return {'+'.join('a' * terms)}; }}\n"
    )
    result = apigen_process("extract", tmp_path / "widget.h", "-o", tmp_path / "out")
    assert result.returncode == 0, result.stderr
    values = {each.name: each.value for each in load(str(tmp_path / "out"))["widget"].constants}
    assert values == {"WHOLE": terms, "REAL": terms / 2, "FLIPPED": 7}


@pytest.mark.parametrize(
    ("file", "api"), [("nvJit-Link.h", "nvjit_link"), ("3d.h", "lib3d"), ("driver.h", "libdriver")]
)
def test_an_unknown_header_is_an_api_named_after_it(read, file, api):
    assert read("int a(void);", file).api == api


@settings(max_examples=150, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(MARKUP), max_size=25).map("".join))
def test_any_comment_leaves_the_declaration_readable(tmp_path_factory, comment):
    path = tmp_path_factory.getbasetemp() / "garbled.h"
    api = read_header(path, f"/** {comment} */\nint wind(int a);")
    assert [each.name for each in api.functions] == ["wind"]
