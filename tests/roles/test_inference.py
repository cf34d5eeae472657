"""Roles for declarations that no overlay knows."""

import pytest

from apigen.pipeline import load
from apigen.roles import provisional

PRELUDE = """
#include <stddef.h>
typedef struct node_st *node;
typedef struct { int x; } shape;
typedef struct { float x, y; } complex;
typedef struct { unsigned count; int ids[]; } roster;
typedef struct { unsigned count; int ids[1]; } oldRoster;
typedef struct { unsigned version; int watts; } power;
typedef struct { unsigned version; int bytes; } memory_v2_t;
#define memory_v2 0x2000008
typedef struct { int fan; /**< [in] Which. */ int speed; } fanInfo;
typedef enum { FLOATS, INTS } dataType;
typedef int planHandle;
typedef struct { int sType; void *pNext; int limit; } chained;
typedef struct { unsigned size; int limit; } sized;
typedef struct { unsigned room; char *buffer; } report;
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
    # A struct may be one of many too, or longer than its type.
    ("int scale(node h, const complex *alpha, complex *x);", "unsure unsure"),
    ("int draw(const shape *vertex, int n);", "unsure"),
    ("int decode(node h, shape *destinations);", "unsure"),
    ("int itemGetFans(node item, shape *fans);", "unsure"),
    ("int update(node n, const shape *options);", "in"),
    ("int itemGetRoster(roster *r);", "unsure"),
    ("int itemGetRoster(oldRoster *r);", "unsure"),
    ("int fill(roster *r);", "unsure"),
    # A getter's struct may hold inputs. A version is one, unless a macro gives it.
    ("int itemGetPower(node item, power *p);", "inout"),
    ("int itemGetMemory(node item, memory_v2_t *m);", "out"),
    ("int itemGetFan(node item, fanInfo *info);", "inout"),
    # Coming first is evidence for a handle, and for a number only if the name agrees.
    ("int joinTeam(node *team, int nranks, int rank);", "out"),
    ("int joinAll(node *team, int ndev, const int *devlist);", "unsure unsure"),
    ("int plan1d(planHandle *made, int nx, int batch);", "out"),
    ("int normalize(float *v);", "unsure"),
    ("int lib_get_temperature(int *celsius);", "out"),
    ("int setCountPointer(node h, int *count);", "unsure"),
    ("int destroyItem(node *item);", "in"),
    ("int matrixGetRow(node a, int lda, float *row);", "unsure"),
    ("int solve(int m, float *ds, int batchCount);", "unsure"),
    ("int itemGetData(node item, void *to, size_t *size);", "memory unsure"),
    ("int openSome(node *made, int howMany);", "unsure"),
    ("int itemGetParts(node item, shape *part, int max);", "unsure"),
    ("/** \\param[out] to Them. */ int draw(int width, int height, float *to);", "unsure"),
    ("int imageGetLayout(int width, int height, size_t *pitch);", "out"),
    ("int blit(const shape *src, shape *dst, int width, int height);", "unsure unsure"),
    ("int itemGetUuid(node item, unsigned char *uuid);", "unsure"),
    ("/** \\param v Receives three floats. */ int itemGetPlace(node item, float *v);", "unsure"),
    ("/** \\param[in,out] x The matrix. */ int invert(node item, float *x);", "unsure"),
    ("int itemGetSum(node item, float *d_sum);", "unsure"),
    ("int itemGetNames(node item, const char **names);", "unsure"),
    ("int load(const char *buf, size_t size);", "image[size]"),
    ("int make(const char *name, size_t size);", "string"),
    # A count beside a data type is not one of bytes.
    ("int reduce(const void *in, void *to, size_t count, dataType datatype);", "unsure unsure"),
    ("int fetch(void *to, size_t size, size_t nmemb);", "unsure"),
    ("int fetch(void *to, size_t elem_size, size_t count);", "unsure"),
    # Characters that are no text, or that the call reads.
    ("int itemReceive(node item, char *buf, size_t len);", "unsure"),
    ("int itemReadLine(node item, char *buf, size_t len);", "string_buffer[len]"),
    ("/** \\param[in,out] s It. */ int upper(char *s, size_t len);", "unsure"),
    # Room that only a comment, a byte's type or a Hungarian name tells of.
    ("/** \\param[out] p Has room for 3. */ int itemGetCorner(node item, float *p);", "unsure"),
    ("/** \\param[out] p At least N long. */ int itemGetTag(node item, int *p);", "unsure"),
    ("/** Fills range[0] and range[1]. */ int itemGetRange(node item, int *range);", "unsure"),
    ("int itemGetSerial(node item, unsigned char *serial);", "unsure"),
    ("int itemGetPower(node item, unsigned char *isOn);", "out"),
    ("int itemGetRow(node item, unsigned cch, short *pwsz);", "unsure"),
    ("int itemGetId(node item, unsigned cElem, int *rgId);", "unsure"),
    ("int itemGetCache(node item, size_t *pDataSize, void *pData);", "unsure memory"),
    # The caller has a field to set in these.
    ("int itemGetLimits(node item, chained *limit);", "inout"),
    ("int itemGetLimits(node item, sized *limit);", "inout"),
    ("int itemGetReport(node item, report *to);", "inout"),
    # C forgets the bounds of these, and the bindings do not.
    ("int itemGetColor(node item, float rgb[3]);", "out_array[3]"),
    ("int itemSetColor(node item, const float rgb[3]);", "array[3]"),
    ("int itemGetColor(node item, float rgb[]);", "unsure"),
    ("int itemGetRoom(int level[3], size_t *roomSize);", "unsure unsure"),
]


@pytest.mark.parametrize(("declaration", "expected"), CASES)
def test_a_pointers_role_follows_from_its_type_name_and_comment(tmp_path, declaration, expected):
    (tmp_path / "gadget.h").write_text(PRELUDE + declaration)
    api = load(str(tmp_path / "gadget.h"))["gadget"]
    roles = [param.role for param in api.functions[0].params if param.role]
    described = [
        role.kind + (f"[{role.length.param or role.length.plus}]" if role.length else "")
        for role in roles
    ]
    assert " ".join(described) == expected
    assert bool(provisional(api)) == ("unsure" in expected)


def test_a_result_is_a_status_only_if_it_is_the_librarys_own_enum(tmp_path):
    (tmp_path / "gadget.h").write_text("""
        typedef enum { OTHER_SUCCESS } otherStatus;
        typedef enum { GADGET_SUCCESS, GADGET_BROKEN } gadgetStatus;
        otherStatus otherOne(void);
        otherStatus otherTwo(void);
        gadgetStatus gadgetRun(void);
        const char *gadgetGetErrorString(gadgetStatus status);
    """)
    api = load(str(tmp_path / "gadget.h"))["gadget"]
    assert [each.name for each in api.functions if each.result.kind == "status"] == ["gadgetRun"]
    assert api.library.message_function == "gadgetGetErrorString"


def test_without_a_status_enum_a_tagless_result_is_a_value(tmp_path):
    (tmp_path / "gadget.h").write_text("""
        typedef enum { DOT, LINE } Kind;
        typedef struct { int w, h; } Size;
        Kind kindOf(int i);
        Size sizeOf(int i);
    """)
    api = load(str(tmp_path / "gadget.h"))["gadget"]
    assert [each.result.kind for each in api.functions] == ["value", "value"]
