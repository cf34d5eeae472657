"""`--uses` finds the lines that a change touches. Each line that should be found says `HIT`."""

import re
import textwrap
from pathlib import Path

import pytest

from apigen.diagnostics import ApigenError, Reporter
from apigen.diff.uses import find_uses
from apigen.usercode.files import source_files
from tests.helpers.files import write_tree

from .helpers import changes, headers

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
        # gzGone()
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
    found = find_uses(changes(OLD, NEW), [root], [headers(OLD)], [headers(NEW)], Reporter())
    return {(use.file, use.line) for change in found for use in change.uses}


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


def test_a_generated_package_among_the_code_is_not_the_users(tmp_path):
    generated = "# Written by apigen. Do not edit.\ndef gzGone(): ..."
    write_tree(tmp_path, {"mine.py": "gzGone()", "gz/__init__.py": generated})
    old, new = headers(OLD), headers(NEW)

    def found(root):
        touched = find_uses(changes(old, new), [root], [old], [new], Reporter())
        return [(Path(use.file).name, use.certain) for each in touched for use in each.uses]

    assert found(tmp_path) == [("mine.py", True)]
    assert found(tmp_path / "gz") == [("__init__.py", False)]


def test_a_folder_without_source_files_is_refused_and_does_not_pass(tmp_path):
    (tmp_path / "main.rs").write_text("gzGone()")
    with pytest.raises(ApigenError, match="holds no C"):
        scan(tmp_path)


# From here on, a line says which hit it is: CERTAIN, POSSIBLE or PORTED.
CALLS = "struct Place { int id; }; struct Props { int clockRate; }; int gzGone(void);"
BEFORE = CALLS + "int gzPut(int to); int gzOpen(int *out, int a);\n#define CUDA_VERSION 12000"
AFTER = (
    CALLS.replace("int clockRate", "int reserved").replace("int gzGone(void);", "")
    + "int gzPut(struct Place to); int gzOpen(int *out, int a, int b);\n#define CUDA_VERSION 13000"
)
DOUBTS = {
    "unknown_types.cpp": """
        template <class T> void put(T to) { gzPut(to); } // POSSIBLE
        void put() {
            gzPut(somewhere()); // POSSIBLE
            gzPut(1); // CERTAIN
            Place place;
            gzPut(place); // PORTED
            auto pointer = &gzOpen; // POSSIBLE
            int rate = framework::properties()->clockRate; // POSSIBLE
            dlsym(library, "gzGone"); // POSSIBLE
            table->gzGone(); // POSSIBLE
        }
        #define OPEN(...) gzOpen(__VA_ARGS__) // POSSIBLE
        #define NEVER_USED gzGone() // POSSIBLE
    """,
    "unknown_macros.c": """
        void f(void) {
        #if defined(USE_FP16) || NEVER
            gzGone(); // CERTAIN
        #else
            gzGone(); // CERTAIN
        #endif
        #if CUDA_VERSION < OLDEST
            gzGone(); // POSSIBLE
        #else
            gzGone(); // POSSIBLE
        #endif
        #if BUILD_CUDA_MAJOR < 13
            gzGone(); // POSSIBLE
        #endif
        #if CUDA_VERSION >= 13000
            gzPut(somewhere()); // PORTED
            gzGone(); // CERTAIN
        #endif
        }
    """,
    "another_backend.c": """
        #ifdef USE_OTHER
        #define gzGone otherGone
        #define Properties OtherProps
        #else
        #define Properties Props
        #endif
        int f(Properties p) {
            gzGone(); // CERTAIN
            return p.clockRate; // CERTAIN
        }
    """,
    "wrappers.cpp": """
        #if defined(USE_OTHER) && OTHER_VERSION >= 5
        #define gzOpen otherOpen
        #endif
        namespace mine {
        int gzGone() { // POSSIBLE
            gzOpen(0, 1); // POSSIBLE
            return ::gzGone(); // CERTAIN
        }
        }
        #define LOADED(call) pointer_##call
        int a = LOADED(gzGone()); // POSSIBLE
    """,
    "garbled.c": "}} if (( ; gzGone() @ {{ // CERTAIN",
    "circles.h": """
        #include "circles.h"
        #define A B + A
        #define B (A + A) * (A + A)
        #if A / 0 || ((
        typedef One Two; typedef Two One;
        int f(One one) { return one.clockRate; } // POSSIBLE
        #endif
    """,
    "script.py": """
        gz.gzGone()  # CERTAIN
        if version < 13000:
            gz.gzGone()  # POSSIBLE
        gz.gzOpen(byref(out), 1)  # CERTAIN
        gz.gzOpen(byref(out), 1, 2)  # PORTED
        gz.gzOpen(*arguments)  # POSSIBLE
        gz.gzPut(place)  # POSSIBLE
        mine = gz.Props()
        print(mine.clockRate)  # CERTAIN
        print(theirs.clockRate)  # POSSIBLE
    """,
}


def verdicts(root):
    old, new = headers(BEFORE), headers(AFTER)
    found = find_uses(changes(old, new), [root], [old], [new], Reporter())
    return {
        (Path(use.file).name, use.line): (
            "PORTED" if change.breaks == "binary" else "CERTAIN" if use.certain else "POSSIBLE"
        )
        for change in found
        for use in change.uses
        if change.breaks
    }


@pytest.mark.parametrize("name", DOUBTS)
def test_what_cannot_be_told_is_possible(tmp_path, name):
    (tmp_path / name).write_text(text := textwrap.dedent(DOUBTS[name]))
    marks = (re.search("CERTAIN|POSSIBLE|PORTED", line) for line in text.split("\n"))
    assert verdicts(tmp_path) == {(name, n): mark[0] for n, mark in enumerate(marks, 1) if mark}


def test_a_header_outside_the_paths_is_read_and_not_reported(tmp_path):
    write_tree(
        tmp_path,
        {
            "include/device.h": "struct Props *current(void);\nint a = gzGone();",
            "src/rate.c": '#include "../include/device.h"\nint b = current()->clockRate;',
        },
    )
    assert verdicts(tmp_path / "src") == {("rate.c", 2): "CERTAIN"}


def test_a_header_sees_what_its_includer_defined(tmp_path):
    write_tree(
        tmp_path,
        {
            "config/config.h": "#define OLD_API (CUDA_VERSION < 13000)",
            "main.c": '#include <config.h>\n#include "part.h"',
            "part.h": "#if OLD_API\nint a = gzGone();\n#else\nint b = gzGone();\n#endif",
        },
    )
    assert verdicts(tmp_path) == {("part.h", 4): "CERTAIN"}


def test_links_to_folders_are_followed_once_and_a_broken_one_is_named(tmp_path):
    write_tree(tmp_path, {"src/own/a.c": "gzGone();", "elsewhere/b.c": "gzGone();"})
    root = tmp_path / "src"
    links = {"again": root / "own", "shared": tmp_path / "elsewhere", "own/up": root, "lost": "no"}
    for name, target in links.items():
        (root / name).symlink_to(target)
    reporter = Reporter()
    found = [path.relative_to(root).as_posix() for path in source_files([root], reporter)]
    assert found == ["own/a.c", "shared/b.c"]
    assert [warning for warning in reporter.warnings if "lost" in warning]


def test_a_huge_literal_hides_no_declaration_and_a_long_line_shows_its_name(tmp_path):
    literal = '"' + r"\x41 \" " * 200_000 + '"'
    code = f"void f(Props p) {{ puts({literal}); use(p.clockRate, {literal}); }}"
    (tmp_path / "a.cpp").write_text(code)
    old, new = headers(BEFORE), headers(AFTER)
    (change,) = find_uses(changes(old, new), [tmp_path], [old], [new], Reporter())
    assert change.uses[0].certain
    assert "use(p.clockRate," in change.uses[0].text
    assert len(change.uses[0].text) <= 160


def test_a_file_too_large_to_parse_at_once_keeps_its_globals(tmp_path):
    filler = "int filler(int a) {\n  return a + 1 ;\n}\n" * 4000
    (tmp_path / "a.c").write_text(f"struct Props all;\n{filler}int rate = all.clockRate;")
    assert verdicts(tmp_path) == {("a.c", 12002): "CERTAIN"}
