"""NVIDIA's own pages, against the figures and facts that a person reads in them."""

import functools
import re
import shutil
import subprocess

import lxml.html
import pytest

from apigen.diagnostics import Reporter
from apigen.schema import Named, Pointer, UnknownType, spell, spell_function
from tests.helpers.releases import include_folders
from tests.readers.pages.gizmo import named, read, read_one

SETS = ["cuda-4.1", "driver-11.5", "runtime-11.5", "sanitizer-11.2"]
SUMMARY_NAMES = (
    "//td[contains(@class, 'ItemRight')]/a[1] | //span[starts-with(@class, 'member_name')]/a[1]"
    " | //span[starts-with(@class, 'member_name')]/div/a"
)


@pytest.fixture(scope="module")
def real(corpus):
    """real(name) is that set's schemas, and real.reporter has the warnings of all so far."""
    reader = functools.cache(lambda name: read(corpus(name), reporter=reader.reporter))
    reader.reporter = Reporter()
    return reader


@pytest.fixture
def capture(corpus):
    return lambda name: read_one(corpus("captures") / f"{name}.txt")


def test_the_event_management_capture(capture):
    api = capture("runtime-4.2-event-management")
    assert (api.api, len(api.functions)) == ("runtime", 7)
    assert all(function.brief for function in api.functions)
    assert {named(api.groups, x.group).title for x in api.functions} == {"Event Management"}
    assert named(named(api.functions, "cudaEventRecord").params, "stream").default == "0"


def test_the_stream_typedef_capture(capture):
    (typedef,) = capture("runtime-4.2-stream-typedef").symbols()
    assert (typedef.name, typedef.brief) == ("cudaStream_t", "CUDA stream")
    assert typedef.type == Pointer(Named("CUstream_st", keyword="struct"))


def test_the_sanitizer_stream_capture(capture):
    api = capture("sanitizer-12.4-stream-api")
    assert (api.api, [x.thread_safe for x in api.functions]) == ("sanitizer", [True] * 3)
    function = named(api.functions, "sanitizerGetStreamHandle")
    assert [param.direction for param in function.params] == ["in", "in", "out"]
    assert len(function.return_values) == 2


def test_the_signal_node_capture(capture):
    api = capture("driver-11.2-signal-node-params")
    (struct,) = api.symbols()
    assert (api.api, api.version) == ("driver", "11.2")
    assert (struct.name, struct.fields, struct.size) == (
        "CUDA_EXT_SEM_SIGNAL_NODE_PARAMS",
        [],
        None,
    )
    assert struct.brief.endswith("parameters")
    assert named(api.groups, struct.group).title.endswith("CUDA driver")


def test_the_wait_node_capture(capture):
    (struct,) = capture("lwjgl-wait-node-params").symbols()
    assert struct.name == "CUDA_EXT_SEM_WAIT_NODE_PARAMS"
    assert [field.name for field in struct.fields] == ["extSemArray", "paramsArray", "numExtSems"]


@pytest.mark.parametrize(
    ("api", "names", "declarations", "structs", "unions"),
    [("driver", 380, 380, 36, 3), ("runtime", 355, 393, 40, 2)],
)
def test_11_5_is_read_whole(api, names, declarations, structs, unions, real):
    api = real(f"{api}-11.5")[api]
    assert (api.version, api.provenance.complete, len(api.chapters)) == ("11.5", True, 5)
    assert len(api.functions) == names
    assert sum(1 + len(function.overloads) for function in api.functions) == declarations
    kinds = [struct.kind for struct in api.structs]
    assert (kinds.count("struct"), kinds.count("union")) == (structs, unions)


@pytest.mark.parametrize("name", SETS)
def test_every_name_in_a_summary_table_is_in_a_schema(name, real, corpus):
    printed = set()
    for path in corpus(name).glob("*.html"):
        if not re.search(r"MATH|[0-9a-f]{32}", path.name):
            links = lxml.html.parse(path).xpath(SUMMARY_NAMES)
            is_group = re.compile(r"(group__\w+)\.html(#\1)?").fullmatch
            printed |= {x.text_content() for x in links if not is_group(x.get("href", ""))}
    held = set()
    for api in real(name).values():
        assert "unparsed" not in {finding.kind for finding in api.findings}
        held |= {symbol.name for symbol in api.symbols()}
        held |= {record.tag for record in (*api.structs, *api.enums)}
        held |= {field.name for struct in api.structs for field in struct.fields}
        held |= {finding.symbol for finding in api.findings if finding.kind == "left-out"}
    assert len(printed) > 100
    assert {each.rpartition("::")[2] for each in printed} <= held


def test_4_1_is_two_apis_less_the_device_math(real):
    apis = real("cuda-4.1")
    assert {name: api.version for name, api in apis.items()} == {"driver": "4.1", "runtime": "4.1"}
    assert [warning[:17] for warning in real.reporter.warnings] == ["skipped 434 pages"]
    target = named(named(apis["driver"].enums, "CUjit_target").members, "CU_TARGET_COMPUTE_20")
    assert (target.value, bool(target.text)) == (4, True)
    extent = named(named(apis["runtime"].structs, "cudaMemcpy3DParms").fields, "extent")
    assert spell(extent.type) == "struct cudaExtent"


def test_misprints_are_kept_as_printed_and_garbled_types_are_unknown(real):
    driver, runtime = real("driver-11.5")["driver"], real("runtime-11.5")["runtime"]
    assert named(driver.typedefs, "CUdeviceptr_v2").type == Named("unsigned int")
    assert spell_function(named(runtime.functions, "cudaDeviceGetCacheConfig")) == (
        "cudaError_t cudaDeviceGetCacheConfig(cudaFuncCache **pCacheConfig)"
    )
    fields = named(driver.structs, "CUDA_KERNEL_NODE_PARAMS").fields
    assert named(fields, "kernelParams").type == UnknownType("*")
    fields = named(runtime.structs, "cudaResourceDesc").fields
    assert spell(named(fields, "resType").type) == "enum cudaResourceType"
    assert named(runtime.constants, "cudaDevicePropDontCare").value is None


def account(api):
    """Names, parameters and briefs. Doxygen adds a full stop to a brief that has none."""
    return {
        symbol.name: (
            (symbol.brief or "").rstrip("."),
            [(x.name, spell(x.type)) for x in getattr(symbol, "params", [])],
        )
        for symbol in api.symbols()
    }


def test_the_sanitizers_two_formats_agree(corpus):
    folder = corpus("sanitizer-11.2")
    classic = read_one(*folder.glob("group*"), *folder.glob("struct*"))
    dita = read_one(folder / "modules.html", folder / "annotated.html")
    assert (classic.provenance.layouts, dita.provenance.layouts) == (["classic"], ["dita"])
    assert (len(classic.functions), dita.version) == (24, "11.2")
    assert account(classic) == account(dita)


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("doxygen"), reason="needs doxygen")
def test_stock_doxygen_over_the_headers_agrees_with_them(release, tmp_path):
    patterns = ("cuda.h", "sanitizer_[bcmprs]*.h")
    folders = include_folders("13.0")
    headers = [x for folder in folders for p in patterns for x in folder.glob(p)]
    options = f"INPUT={' '.join(map(str, headers))}\nGENERATE_LATEX=NO\nHAVE_DOT=NO\nQUIET=YES"
    subprocess.run(
        ["doxygen", "-"], input=options.encode(), cwd=tmp_path, check=True, capture_output=True
    )
    pages = read(tmp_path / "html")
    assert list(pages) == ["driver", "sanitizer"]
    for name, api in pages.items():
        true = release("13.0")[name]
        assert "unparsed" not in {finding.kind for finding in api.findings}
        printed, declared = account(api), account(true)
        shared = [function.name for function in true.functions if function.name in printed]
        assert len(shared) == {"driver": 449, "sanitizer": 29}[name]
        assert [each for each in shared if printed[each] != declared[each]] == []
        values = {x.name: x.value for enum in true.enums for x in enum.members}
        printed = {x.name: x.value for e in api.enums for x in e.members if x.value is not None}
        assert len(printed) > 200
        assert printed.items() <= values.items()
