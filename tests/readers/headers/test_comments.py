import pytest

from apigen.schema import (
    Code,
    CodeBlock,
    Emphasis,
    Heading,
    ItemList,
    Link,
    Paragraph,
    Reference,
    Table,
    plain_text,
)
from tests.readers.headers.reading import named

FUNCTION = r"""
typedef enum { OK, BUSY, TORN } Status;
/**
 * \brief Winds a
 * bobbin
 *
 * \deprecated Use ::spool.
 *
 * Winds a bobbin. It takes a while.
 * \note \b Thread-safety: this function is thread safe.
 * \warning Mind the needle.
 *
 * \param[out] turns - Turns made
 * \param[in,out] yarn What is left
 * of the yarn
 * \param speed - How fast
 *
 * \return
 * ::OK,
 * ::BUSY
 * \retval TORN if it tears
 * \notefnerr
 * \note_brand_new
 *
 * \sa ::spool,
 * \ref unwind(int) "unwind (C API)", and_more
 */
#if 1
Status wind(int *turns, float *yarn, int speed);
#endif
"""


def paragraph(*content):
    return Paragraph(list(content))


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_each_section_lands_in_its_key(read, newline):
    (wind,) = read(FUNCTION.replace("\n", newline)).functions
    assert (wind.brief, plain_text(wind.body)) == ("Winds a bobbin", "It takes a while.")
    assert (wind.deprecated, plain_text(wind.deprecation)) == (True, "Use spool.")
    assert [(each.direction, plain_text(each.text)) for each in wind.params] == [
        ("out", "Turns made"),
        ("inout", "What is left of the yarn"),
        (None, "How fast"),
    ]
    assert [(each.name, plain_text(each.text)) for each in wind.return_values] == [
        ("OK", ""),
        ("BUSY", ""),
        ("TORN", "if it tears"),
    ]
    assert (wind.returns_text, wind.thread_safe) == ([], True)
    assert wind.see_also == ["spool", "unwind", "and_more"]
    warning, stock, unknown = wind.notes
    assert (warning.kind, plain_text(warning.body)) == ("warning", "Mind the needle.")
    assert "asynchronous" in plain_text(stock.body)
    assert "brand new" in plain_text(unknown.body)


def test_a_return_section_in_words_is_kept(read):
    header = "typedef enum { OK } S;\n/** \\return ::OK, unless ::spool runs */ S wind(void);"
    (wind,) = read(header).functions
    assert [each.name for each in wind.return_values] == ["OK"]
    assert plain_text(wind.returns_text) == "OK, unless spool runs"


def test_comments_attach_to_what_doxygen_attaches_them_to(read):
    api = read("""
    /** A macro */
    #define ONE 1
    #define TWO 2 /**< Another
                       macro */
    #define BARE 3
    /// Two
    /// lines
    enum Fibre {
        WOOL, /**< Warm */
        LINEN,
        /** Smooth */
        SILK = (1 << 4)
        /** Deprecated, cheap */
        , NYLON
    };
    struct Loom { //!< A loom
        int width, depth; ///< Deep
        /** Either */
        union { int a; } choice;
        void (*done)(int a, int b); /**< Called last */
    };
    #ifdef _WIN32
    /** For Windows */
    int other(void);
    #endif
    /* Not Doxygen's */
    int bare(int turns /**< [in] How many */, int speed);
    """)
    briefs = {each.name: each.brief for each in api.symbols()}
    assert briefs == {
        **{"ONE": "A macro", "TWO": "Another macro", "BARE": None},
        **{"Fibre": "Two lines", "Loom": "A loom", "bare": None},
    }
    members = [*api.enums[0].members, *api.structs[0].fields, *api.functions[0].params]
    assert [plain_text(each.text) for each in members] == [
        *("Warm", "", "Smooth", "Deprecated, cheap"),
        *("", "Deep", "Either", "Called last"),
        *("How many", ""),
    ]
    assert [each.deprecated for each in api.enums[0].members] == [False, False, False, True]


def test_a_callback_has_its_parameters_names_and_text(read):
    (typedef,) = read("/** Done\n\\param code Why */\ntypedef void (*Done)(int code);").typedefs
    assert [(p.name, plain_text(p.text)) for p in typedef.type.to.params] == [("code", "Why")]


def test_groups_nest_and_reopen(read):
    api = read(r"""
    /** \page intro Before you start
     * Oil it. */
    /** \defgroup LOOM Looms
     * \ingroup UNPUBLISHED
     * ___MANBRIEF___ looms ___ENDMANBRIEF___
     * About looms.
     * @{ */
    struct Loom { /** @{ Sizes */ int a, b; /** @} */ };
    /** \defgroup OLD Old looms */
    /** @{ */
    int old(void);
    /** @} */
    int weave(void);
    /** @} */
    int loose(void);
    /** \ingroup OLD */
    int moved(void);
    /** \addtogroup LOOM
     * @{ */
    int later(void);
    /** @} */
    """)
    assert [(g.name, g.title, g.parent, plain_text(g.body)) for g in api.groups] == [
        ("LOOM", "Looms", None, "About looms."),
        ("OLD", "Old looms", "LOOM", ""),
    ]
    groups = {each.name: each.group for each in api.functions}
    assert groups == {"old": "OLD", "weave": "LOOM", "loose": None, "moved": "OLD", "later": "LOOM"}
    assert [(each.title, plain_text(each.body)) for each in api.chapters] == [
        ("Before you start", "Oil it.")
    ]
    assert [each.brief for each in api.functions] == [None] * 5


@pytest.mark.parametrize(
    ("markup", "blocks"),
    [
        (
            r"Set \p *out, (see ::spool()) or Loom::width.",
            [
                paragraph(
                    *("Set ", Code("*out"), ", (see ", Reference("spool", "spool()"), ") or "),
                    *(Reference("Loom::width", "Loom::width"), "."),
                )
            ],
        ),
        (
            r"\e very <b>bold \p x</b> &lt;a&gt;<br> \@ `y` at https://example.org/a.",
            [
                paragraph(
                    *(Emphasis("very"), " ", Emphasis("bold x", strong=True), " <a> @ ", Code("y")),
                    *(" at ", Link("https://example.org/a", "https://example.org/a"), "."),
                )
            ],
        ),
        ("a <script> b", [paragraph("a <script> b")]),
        (
            "Like:\n\\code\n  if (a)\n\n    b(); // \\param c\n\\endcode\nso.",
            [paragraph("Like:"), CodeBlock("if (a)\n\n  b(); // \\param c"), paragraph("so.")],
        ),
        (
            "- one\n  more\n  - inner\n\n- two\n\nAfter",
            [
                ItemList(
                    [[paragraph("one more"), ItemList([[paragraph("inner")]])], [paragraph("two")]]
                ),
                paragraph("After"),
            ],
        ),
        ("<ol><li>a\n\n<li>b</li></ol>", [ItemList([[paragraph("a")], [paragraph("b")]], True)]),
        (
            '<table><tr><th rowspan="2">a</th><th>b</th></tr><tr><td>c</td></tr></table>',
            [Table([[[paragraph("a")], [paragraph("b")]], [[], [paragraph("c")]]], True)],
        ),
        (
            "| a | b |\n|---|---|\n| c | d |",
            [
                Table(
                    [[[paragraph("a")], [paragraph("b")]], [[paragraph("c")], [paragraph("d")]]],
                    True,
                )
            ],
        ),
        (
            "\\section id Title\nText\n\\par\nMore\n\\latexonly \\hline \\endlatexonly",
            [Heading("Title"), paragraph("Text"), paragraph("More")],
        ),
    ],
)
def test_markup_becomes_prose(read, markup, blocks):
    lines = "".join(f" * {line}\n" for line in markup.split("\n"))
    api = read(f"/**\n * \\brief Winds\n *\n{lines} */\nint wind(void);")
    assert api.functions[0].body == blocks


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_text_outside_ascii_keeps_later_comments_in_place(read, encoding):
    api = read("/** 5 µm */\nint a(void);\n/** B */\nint b(void);".encode(encoding))
    assert {name: each.brief for name, each in named(api.functions).items()} == {
        "a": "5 µm",
        "b": "B",
    }
