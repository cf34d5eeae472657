"""Which comment describes a field or an enumerator, and where it ends."""

import string

from hypothesis import given, settings
from hypothesis import strategies as st

from apigen.readers.headers.comments import parse_comment
from apigen.schema import plain_text


def member_texts(api):
    members = [x for enum in api.enums for x in enum.members]
    members += [x for struct in api.structs for x in struct.fields]
    return {member.name: plain_text(member.text) for member in members}


def test_a_trailing_comment_goes_on_in_the_lines_set_under_it(read):
    api = read("""
    struct Loom {
        int width;  //!< In inches,
                    //! or zero
        int depth;  //!< In feet,
                    //  or less */
        int shafts; //!< How many
        //! Of the weft
        int picks;
        int reed;   /**< Its dents, */
                    /*  per inch */
        int beam;   /*! < @The last */
    };
    """)
    assert member_texts(api) == {
        "width": "In inches, or zero",
        "depth": "In feet, or less",
        "shafts": "How many",
        "picks": "Of the weft",
        "reed": "Its dents, per inch",
        "beam": "The last",
    }


def test_plain_comments_describe_the_members_that_have_no_other(read):
    api = read("""
    enum Fibre { // of every kind
        HEMP,
        WOOL = 1, /* warm */
        LINEN,    // cool, and
                  // creases
        /* smooth */
        SILK,
        // NYLON = 9,
        JUTE,
        // Made by people

        RAYON,
        // Rare ones
        VICUNA /* costly */,
        QIVIUT, // from an ox
    #if 1
    #endif /* 1 */
        RAMIE,
        /* not this */
        SISAL, /**< but this */
    };
    struct Loom {
        int width; // in inches
        // --------
        int depth;
    };
    // Not a function's
    int wind(void);
    """)
    assert {name: text for name, text in member_texts(api).items() if text} == {
        "WOOL": "warm",
        "LINEN": "cool, and creases",
        "SILK": "smooth",
        "VICUNA": "costly",
        "QIVIUT": "from an ox",
        "SISAL": "but this",
        "width": "in inches",
    }
    assert api.functions[0].brief is None


def test_enumerators_that_a_list_of_macro_calls_declares_have_the_words_beside_them(read):
    api = read("""
    #define BASE 10
    #define FAULTS \\
        FAULT(BASE + 1, TORN, the warp is torn (again)) \\
        FAULT(BASE + 2, TORN_TWICE, "torn, twice") \\
        FAULT((unsigned int)13, SLACK, 0)
    enum Fault {
    #define FAULT(code, name, text) name = code,
        FAULTS
    };
    """)
    assert member_texts(api) == {
        "TORN": "the warp is torn (again)",
        "TORN_TWICE": "torn, twice",
        "SLACK": "",
    }


def test_a_member_keeps_the_words_after_a_param_command(read):
    api = read("struct Loom { /** As given to \\param wind once */ int width; };")
    assert member_texts(api) == {"width": "As given to wind once"}


@settings(max_examples=300, derandomize=True, database=None)
@given(st.text(string.punctuation + " \t\naeZé_1", max_size=12))
def test_a_comment_means_the_same_with_a_line_end_after_it(rest):
    """Without one, a line of plain words is not searched for markup."""
    for text in (f" Size {rest}", f"n{rest}"):
        assert parse_comment(text) == parse_comment(text + "\n")
