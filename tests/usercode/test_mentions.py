"""`--uses` finds the lines that a change touches. Each line that should be found says `HIT`."""

import pytest

from tests.diff.helpers import uses_in

SHARED = "int gzGetProps(struct Props *props);\n#define CUDA_VERSION 13000"
OLD = "struct Props { int rate, size; }; enum Mode { FAST, SLOW }; int gzGone(void);" + SHARED
NEW = "struct Props { int reserved, size; }; enum Mode { FAST };" + SHARED

SOURCES = {
    "calls.cu": """
        int a = gzGone(); // HIT
        int b = gzGoneAway() + my_gzGone;
        // gzGone() \\
           gzGone()
        /* gzGone()
           gzGone() */ enum Mode mode = FAST;
        puts("gzGone failed // here"); gzGone(); // HIT
        puts("call gzGone");
        void *p = dlsym(library, "gzGone"); // HIT
        char quote = '"'; int big = 1'000; mode = SLOW; // HIT
        if (line[0] == '#') gzGone(); // HIT
        auto text = R"x(gzGone() )" gzGone()
          )x"; gzGone(); // HIT
    """,
    "guards.cpp": """
        #if 0
        gzGone();
        #elif defined(CUDA_VERSION) && (CUDA_VERSION < 13000)
        gzGone();
        #else
        gzGone(); // HIT
        #endif
        #if CUDART_VERSION >= 12000 || OTHER
        #  ifdef OTHER
        gzGone(); // HIT
        #  endif
        #else
        gzGone();
        #endif
        #if (CUDA_VERSION < 13000 && OTHER) || ANOTHER
        gzGone(); // HIT
        #else
        gzGone(); // HIT
        #endif
    """,
    "by_struct.c": """
        struct Props props;
        int rate = 3;
        int a = props.rate; // HIT
        int b = pointer -> rate; // HIT
        int c = offsetof(struct Props, rate); // HIT
    """,
    "by_function.hpp": "gzGetProps(&p);\nreturn p.rate; // HIT",
    "another_struct.c": "// struct Props\nreturn audio.rate;",
    "calls.py": '''
        """Wraps gzGone;
        gzGone();
        """
        # gzGone() \\
        gz.gzGone()  # HIT
        print("# no comment", gz.gzGone())  # HIT
        print(f"gzGone is {1}")
        print(f"it is {gz.gzGetProps().rate}")  # HIT
        rate = props["rate"]  # HIT
        rate = 3
        gz.Props(rate=rate)  # HIT
        ffi.cdef("""
            int gzGone(void); // HIT
            /* gzGone */
        """)
    ''',
    "extern.pyx.in": """
        cdef extern from *:
            ctypedef struct P 'Props':
                int rate  # HIT
        cdef int rate
    """,
    "barrier": "#include <gizmo.h>\nint a = gzGone(); // HIT",
    "notes.txt": "gzGone()",
    "NEWS": "gzGone()",
    ".git/hook.py": "gzGone()",
    "env/pyvenv.cfg": "",
    "env/other.py": "gzGone()",
}


def scan(root):
    return {(use.file, use.line) for change in uses_in(root, OLD, NEW) for use in change.uses}


def test_just_the_marked_lines_are_found(tmp_path):
    expected = set()
    for name, text in SOURCES.items():
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text)
        lines = enumerate(text.split("\n"), 1)
        expected |= {(path.as_posix(), number) for number, line in lines if "HIT" in line}
    assert scan(tmp_path) == expected


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "latin-1"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_lines_are_counted_in_any_encoding(tmp_path, encoding, newline):
    path = tmp_path / "named.anything"
    path.write_bytes(f"// caf\xe9 \f{newline}{newline}gzGone();".encode(encoding))
    assert scan(path) == {(path.as_posix(), 3)}


@pytest.mark.parametrize("opening", ["/* ", '"', 'R"( ', "#endif\n#else\n//"])
def test_text_that_never_closes_is_no_code(tmp_path, opening):
    (tmp_path / "cut.c").write_text(opening + "call gzGone()")
    assert scan(tmp_path) == set()


def test_a_line_goes_on_though_spaces_follow_its_backslash(tmp_path):
    (tmp_path / "a.c").write_text("#if 1 \\  \n && 0\ngzGone();\n#endif")
    assert scan(tmp_path) == set()
