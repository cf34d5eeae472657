"""Two invented APIs in three releases: `loom` weaves, and `gauge` borrows its types."""

from msgspec.structs import replace

from apigen.schema import (
    Api,
    Array,
    Chapter,
    Code,
    CodeBlock,
    Constant,
    Enum,
    Enumerator,
    Field,
    Finding,
    Function,
    FunctionType,
    Group,
    InlineRecord,
    Named,
    Note,
    Paragraph,
    Param,
    Pointer,
    Provenance,
    Reference,
    ReturnValue,
    Struct,
    Typedef,
)

INT, CHAR, SIZE = Named("int"), Named("char"), Named("size_t")
STATUS, SHUTTLE = Named("LoomStatus"), Named("LoomShuttle")
SHUTTLE_TYPE = Pointer(Named("LoomShuttle_st", keyword="struct"))


def says(*content):
    return [Paragraph(list(content))]


def function(name, *params, **facts):
    facts = {"symbol": name, "group": "LOOM_YARN", "returns": STATUS, **facts}
    return Function(name=name, params=list(params), **facts)


def status():
    members = [
        Enumerator("LOOM_OK", 0),
        Enumerator("LOOM_TANGLED", 700, text=says("The warp is in a knot.")),
        Enumerator("LOOM_WIDE", 2**63 + 1),
    ]
    return Enum(name="LoomStatus", group="LOOM_TYPES", underlying="unsigned long", members=members)


def pattern():
    """As gcc lays it out: struct { char tag; double width; unsigned a:3, b:7; union {...} u; }"""
    views = [Field("count", INT, 0, 4), Field("label", Array(CHAR, 6), 0, 6)]
    return Struct(
        name="LoomPattern",
        tag="LoomPattern_st",
        brief="How to weave one cloth.",
        group="LOOM_TYPES",
        size=32,
        align=8,
        fields=[
            Field("tag", CHAR, 0, 1),
            Field("width", Named("double"), 8, 8, text=says("Across the reed.")),
            Field("a", Named("unsigned int"), 16, 4, bits=3),
            Field("b", Named("unsigned int"), 16, 4, bits=7, bit_offset=3, deprecated=True),
            Field("u", InlineRecord("union", views, 8, 4), 20, 8),
        ],
    )


def yarn_alloc():
    return function(
        "loomYarnAlloc",
        Param("yarn", Pointer(Pointer(Named("void"))), "out", text=says("The new yarn.")),
        Param("length", SIZE, "in"),
        symbol="loomYarnAlloc_v2",
        per_thread_symbol="loomYarnAlloc_v2_ptsz",
        brief="Spins a fresh skein.",
        header="loom.h",
        body=[
            *says("Give it back with ", Reference("loomYarnFree", "loomYarnFree()"), "."),
            *says("See ", Reference("LoomPattern_v1::width", "width"), " and ", Code("length")),
            CodeBlock("if (loomYarnAlloc(&y, 16) == LOOM_TANGLED) // retry\n    return;"),
        ],
        notes=[Note(says("Wool shrinks."))],
        thread_safe=True,
        return_values=[ReturnValue("LOOM_OK"), ReturnValue("LOOM_TANGLED")],
        see_also=["loomYarnFree", "gaugeRead", "nowhereToBeFound"],
    )


def loom(version="1.0"):
    """2.0 adds loomDye and an error, and changes loomWeave; 3.0 removes loomCard."""
    major = int(version[0])
    weave = [Param("pattern", Pointer(Named("LoomPattern_v1"))), Param("shuttle", SHUTTLE)]
    overload = function("loomYarnFree", Param("yarn", Pointer(Named("T"))), symbol=None)
    api = Api(
        api="loom",
        version=version,
        title="Loom API",
        provenance=Provenance(headers=True, layouts=["dita"], prose="pages"),
        groups=[Group("LOOM_TYPES", "Data Types"), Group("LOOM_YARN", "Yarn Management")],
        chapters=[Chapter("threading", "Threading the loom", says("Start with loomYarnAlloc."))],
        functions=[
            yarn_alloc(),
            function("loomYarnAllocAsync", Param("shuttle", SHUTTLE, default="0")),
            function(
                "loomYarnFree",
                Param("yarn", Pointer(Named("void"))),
                overloads=[replace(overload, template="class T", cpp_only=True, brief="Typed.")],
            ),
            function("loomWeave", *weave, *[Param("flags", INT)] * (major >= 2)),
        ],
        structs=[pattern()],
        enums=[status()],
        typedefs=[
            Typedef(name="LoomShuttle", type=SHUTTLE_TYPE, group="LOOM_TYPES"),
            Typedef(name="LoomPattern_v1", type=Named("LoomPattern"), group="LOOM_TYPES"),
            Typedef(name="LoomHook", type=Pointer(FunctionType(INT, [Param("by", SHUTTLE)]))),
        ],
        constants=[Constant(name="LOOM_MAX_PICKS", value=700, text="700", group="LOOM_TYPES")],
        findings=[Finding("field-undocumented", "LoomPattern", "No page has the field.", "tag")],
    )
    if major >= 2:
        api.functions.append(function("loomDye", brief="Colours a skein."))
        api.enums[0].members.append(Enumerator("LOOM_FADED", 701))
    if major < 3:
        advice = says("Use loomWeave.")
        api.functions.append(function("loomCard", deprecated=True, deprecation=advice))
    return api


def gauge(version="1.0"):
    read = function(
        "gaugeRead",
        Param("shuttle", SHUTTLE),
        group=None,
        return_values=[ReturnValue("LOOM_TANGLED")],
    )
    return Api(
        api="gauge",
        version=version,
        title="Gauge API",
        provenance=Provenance(headers=True),
        functions=[read],
        enums=[replace(status(), owner="loom")],
        typedefs=[
            Typedef(name="LoomShuttle", type=SHUTTLE_TYPE, owner="loom"),
            Typedef(name="GaugeShuttle", type=SHUTTLE_TYPE),
        ],
    )


def release(version="1.0"):
    return {"loom": loom(version), "gauge": gauge(version)}


def from_pages(api, complete=True):
    """The same API as pages alone would give it."""
    api.provenance = Provenance(layouts=["dita"], prose="pages", complete=complete)
    for each in api.functions:
        each.symbol = each.per_thread_symbol = None
    for struct in api.structs:
        struct.size = struct.align = None
        struct.fields = [Field(field.name, INT) for field in reversed(struct.fields)]
    for member in api.enums[0].members:
        member.value = None
    return api
