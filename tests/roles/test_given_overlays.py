"""A user's overlay adds to apigen's own, and no entry of it is passed over in silence."""

from pathlib import Path

import pytest

from apigen import ApigenError, load
from apigen.schema import encode

SCHEMAS = Path(__file__).parents[2] / "generated/schema"
HEADER = """
typedef enum { LAMP_SUCCESS, LAMP_BROKEN } lampStatus;
typedef enum { LAMP_WATTS, LAMP_HOURS } lampFact;
typedef struct lamp_st *lamp;
typedef int lampId;
typedef struct { int count; int *levels; lamp owner; } lampInfo;
typedef void (*lampWatcher)(int domain, int id, void *data);
lampStatus lampGet(lamp l, lampFact fact, void *value);
lampStatus lampUse(lampId id, void *to, int n, float m);
lampStatus lampList(lamp l, int *ids, int n);
lampStatus lampWatch(lampWatcher watcher, int when);
void lampOff(void);
"""


@pytest.fixture(scope="module")
def lamp(tmp_path_factory):
    header = tmp_path_factory.mktemp("lamp") / "lamp.h"
    header.write_text(HEADER)
    header.with_suffix(".json").write_bytes(encode(load(str(header))["lamp"]))
    return header.with_suffix(".json")


@pytest.fixture
def overlaid(tmp_path):
    def read(schema, text):
        (tmp_path / "mine.toml").write_text(text)
        return load(str(schema), overlays=[tmp_path / "mine.toml"])[schema.stem]

    return read


def param(key, role):
    return f'params."{key}" = {{ {role} }}'


def dispatch(domain="domain", case="LAMP_WATTS = {}"):
    names = f'domain = "{domain}", id = "id", data = "data"'
    return f"dispatch.lampWatcher = {{ {names}, domains = {{ {case} }} }}"


KERNELS = 'handles = ["lamp"], parameter = "lampUse", name = "lampWatch", past_the_last = 1'
SYMBOLS = (
    'page_corrections.symbols = [{{ first = "{}", last = "2", suffix = "", functions = ["f"] }}]'
)
MISTAKES = {
    'queries.capturing = "lampWatc"': "queries.capturing: lampWatc is no .*mean lampWatch",
    'queries.capturing = "lampOff"': "lampOff is no function of 2 parameters",
    'queries.last_error = { take = "lampOff", peek = "lampGet" }': "lampGet is no function of 0",
    'queries.pointer = { function = "lampGet" }': "queries.pointer: lampGet is no function",
    f"queries.kernels = [{{ {KERNELS}, symbls = true }}]": "queries.kernels.symbls: there is no",
    'variants.lampFact.LAMP_WATTS = "itn[]"': "variants.lampFact.LAMP_WATTS: itn is no type",
    'variants.lampFact.LAMP_BROKEN = "int"': "LAMP_BROKEN is no enumerator of lampFact",
    'variants.lampInfo.LAMP_WATTS = "int"': "lampInfo is no enum",
    dispatch(domain="domian"): "domian is no parameter of lampWatcher",
    dispatch(case="LAMP_VOLTS = {}"): "LAMP_VOLTS is no enumerator",
    dispatch(case='LAMP_WATTS.data = "lampInf"'): "lampInf is no struct",
    dispatch(case='LAMP_WATTS.ids = ["lampId"]'): "lampId is no enum",
    dispatch(case='LAMP_WATTS.data_by_id.lampInfo = ["*_V"]'): r"\*_V is no enumerator",
    'addresses = ["lampId"]': "lampId is no 64-bit integer",
    'negative_on_error = ["lampOff"]': "lampOff is no function with a signed result",
    'destroys = ["lampOff"]': "lampOff is no function that takes an argument",
    'undo.lampWatch = "lampOff"': "lampWatch is no function that makes a handle",
    'logs.lampGet = "ids"': "ids is no function or output",
    'library.status = "lampId"': "library.status: lampId is no enum or struct",
    'library.version_function = "lampVersion"': "lampVersion is no symbol",
    SYMBOLS.format("1.0"): "page_corrections.symbols: f is no function",
    SYMBOLS.format("one"): "page_corrections.symbols.first",
    param("lampUse.to", 'kind = "memory", count = "n"'): "the role memory takes no `count`",
    param("lampUse.to", 'kind = "memory", retained = true'): "no handle to keep to with",
    param("lampUse.to", 'kind = "memory", length = { param = "n", rows = "n" }'): "and a pitch",
    param("lampUse.to", 'kind = "memory", length = { param = "n", per = "m" }'): "m is no integer",
    param("lampUse.to", 'kind = "variant_in", selector = "n"'): "n that is an enum",
    param("lampList.ids", 'kind = "fill", length = { param = "n" }'): "through a pointer",
    param("lampList.ids", 'kind = "out", length = { param = "n" }'): "takes no length",
    param("lampList.ids", 'kind = "borrowed_array", length = { param = "n" }'): "type int \\*",
    param("lampWatch.watcher", 'kind = "callback", once_on = "when"'): "when is no stream",
    param("lampWatcher.data", 'kind = "array"'): "no role for a callback's parameter",
    param("lampWatcher.data", 'kind = "out", length = { param = "n" }'): "has no parameter n",
    'fields."lampInfo.levels" = { kind = "out" }': "out is no role for a field",
    'fields."lampInfo.count" = { kind = "array" }': "array is no role for the type int",
    'fields."*.levels" = { kind = "array", length = { param = "owner" } }': "owner is no integer",
}


@pytest.mark.parametrize(("text", "message"), MISTAKES.items())
def test_an_entry_that_could_not_do_what_it_says_is_refused(lamp, overlaid, text, message):
    with pytest.raises(ApigenError, match=f"mine.toml: .*{message}"):
        overlaid(lamp, text)


def test_a_query_leaves_the_others_and_a_variant_keeps_its_types(overlaid):
    variant = param("cuMemPoolGetAttribute.value", 'kind = "variant_out", selector = "attr"')
    pointer = 'queries.pointer = { function = "cuPointerGetAttributes", attributes = [2, 4] }'
    driver = overlaid(SCHEMAS / "driver.json", f"{variant}\n{pointer}")
    queries = driver.library.queries
    assert (queries.pointer.attributes, queries.capturing) == ([2, 4], "cuStreamIsCapturing")
    getter = next(each for each in driver.functions if each.name == "cuMemPoolGetAttribute")
    types = {each.when: each.type for each in getter.params[-1].role.variants}
    assert types["CU_MEMPOOL_ATTR_RELEASE_THRESHOLD"] == "uint64_t"


def test_a_domain_leaves_the_others(overlaid):
    text = """[dispatch.Sanitizer_CallbackFunc]
    domain = "domain"
    id = "cbid"
    data = "cbdata"
    domains.SANITIZER_CB_DOMAIN_UVM.data = "Sanitizer_EventData"
    """
    typedefs = overlaid(SCHEMAS / "sanitizer.json", text).typedefs
    data = {case.domain: case.data for t in typedefs if t.dispatch for case in t.dispatch.cases}
    assert data["SANITIZER_CB_DOMAIN_UVM"] == "Sanitizer_EventData"
    assert data["SANITIZER_CB_DOMAIN_LAUNCH"] == "Sanitizer_LaunchData"
