"""Roles for declarations that no overlay knows."""

import pytest

from apigen.pipeline import load
from apigen.roles import provisional

PRELUDE = """
#include <stddef.h>
typedef struct node_st *node;
typedef struct { int x; } shape;
"""

# The declaration, with its comment, and the role of each pointer.
CASES = [
    ("int getCount(int *count);", "out"),
    ("int makeIt(int kind, /** */ node *phNode);", "out"),
    ("/** \\param[in,out] mode The mode. */ int swap(int kind, int *mode);", "inout"),
    ("int add(const node *nodes, size_t numNodes, const shape *params);", "array[numNodes] in"),
    ("int map(unsigned count, node *resources);", "array[count]"),
    (
        "int batch(size_t count, int *sizes, shape *attrs, int *attrsIdxs, size_t numAttrs);",
        "array[count] array[numAttrs] array[numAttrs]",
    ),
    ("int itemGetName(char *name, int len);", "string_buffer[len]"),
    ("int open(const char *path);", "string"),
    ("int copy(void *dst, const void *src, size_t count);", "memory[count] memory[count]"),
    ("int itemGetShape(node n, shape *s);", "out"),
    ("int update(node n, shape *s);", "in"),
    (
        "/** Lists.\n\n \\p nodes may be NULL, in which case it counts. */"
        " int treeGetNodes(node *nodes, size_t *numNodes);",
        "fill[numNodes] fill_count",
    ),
    (
        "/** \\param items Returns the items. */ int list(node *items, int numItems);",
        "out_array[numItems]",
    ),
    # Each of these may be several values, so none is taken for one.
    ("int treeGetNodes(node *nodes);", "unsure"),
    ("/** \\param where_out Array to store places. */ int placeGet(shape *where_out);", "unsure"),
    ("int scale(int axis, float *factor);", "unsure"),
    ("int stride(int axis, const int *by);", "unsure"),
    ("int levels(const shape *desc, int numLevels);", "unsure"),
    ("int itemGetAttribute(void *value, int which);", "unsure"),
    ("int describe(char *text);", "unsure"),
    ("/** \\param to Stores the output. */ int draw(node from, float *to, size_t n);", "unsure"),
    ("int imageGetInfo(node image, int *widths);", "unsure"),
    ("int itemGetAffinity(node item, unsigned long *cpuSet);", "unsure"),
    ("/** \\param rate Returns the array. */ int itemGetRate(node item, int *rate);", "unsure"),
    ("/** \\param rate The rate of each fan. */ int itemGetRate(node item, int *rate);", "unsure"),
    ("int itemGetChild(unsigned nr, node *child);", "unsure"),
    # The count may say how much room there is, so the caller passes that too.
    ("/** \\param[out] info Them. */ int list(unsigned *infoCount, shape *info);", "unsure unsure"),
    ("int itemGetClock(node item, unsigned *count, unsigned *clockMHz);", "unsure unsure"),
    # A size beside a pointer is that of the block, and two counts are not each other's.
    ("int allocate(void **block, size_t size);", "out"),
    ("int itemGetLimits(int *numBlocks, int *blockSize);", "out out"),
]


@pytest.mark.parametrize(("declaration", "expected"), CASES)
def test_a_pointers_role_follows_from_its_type_name_and_comment(tmp_path, declaration, expected):
    (tmp_path / "gadget.h").write_text(PRELUDE + declaration)
    api = load(str(tmp_path / "gadget.h"))["gadget"]
    roles = [param.role for param in api.functions[0].params if param.role]
    described = [role.kind + (f"[{role.length.param}]" if role.length else "") for role in roles]
    assert " ".join(described) == expected
    assert bool(provisional(api)) == ("unsure" in expected)
