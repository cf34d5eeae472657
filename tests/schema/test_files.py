"""The schema's files: they round-trip, meet the published JSON Schema, or are refused."""

import json
from pathlib import Path

import jsonschema
import msgspec
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from apigen import schema

ROOT = Path(__file__).parents[2]
FORMAT_1 = Path(__file__).with_name("format-1.json")

texts = st.text(max_size=8)
names = st.from_regex(r"[A-Za-z_][A-Za-z0-9_]{0,6}", fullmatch=True)
paragraphs = st.builds(
    schema.Paragraph,
    st.lists(
        texts | st.builds(schema.Code, texts) | st.builds(schema.Link, texts, texts), max_size=3
    ),
)
prose = st.lists(
    st.recursive(
        paragraphs | st.builds(schema.CodeBlock, texts),
        lambda inner: (
            st.builds(schema.ItemList, st.lists(st.lists(inner, max_size=2), max_size=2))
            | st.builds(schema.Note, st.lists(inner, max_size=2))
        ),
        max_leaves=4,
    ),
    max_size=2,
)
types = st.recursive(
    st.builds(schema.Named, names, st.booleans()),
    lambda inner: (
        st.builds(schema.Pointer, inner, st.booleans())
        | st.builds(schema.Array, inner, st.none() | st.integers(0, 99))
        | st.builds(
            schema.FunctionType, inner, st.lists(st.builds(schema.Param, names, inner), max_size=2)
        )
    ),
    max_leaves=4,
)
apis = st.builds(
    lambda functions, values: schema.Api(
        api="gadget",
        title="Gadget",
        provenance=schema.Provenance(),
        functions=[
            schema.Function(name=name, returns=ctype, brief=brief, body=body)
            for name, ctype, brief, body in functions
        ],
        constants=[schema.Constant(name="K", value=value) for value in values],
    ),
    st.lists(st.tuples(names, types, st.none() | texts, prose), max_size=3),
    st.lists(
        st.integers(-(2**63), 2**64 - 1) | st.floats(allow_nan=False, allow_infinity=False) | texts,
        max_size=3,
    ),
)


@settings(derandomize=True, max_examples=60, deadline=None, suppress_health_check=list(HealthCheck))
@given(apis)
def test_any_schema_survives_its_file(api):
    assert schema.decode(schema.encode(api)) == api


def test_a_real_release_survives_its_file_and_meets_the_published_json_schema(release):
    published = json.loads((ROOT / "docs/schema.json").read_text())
    assert published == schema.json_schema(), "run `make generated`"
    for api in release("13.0").values():
        assert schema.decode(schema.encode(api)) == api
    jsonschema.validate(json.loads(schema.encode(release("13.0")["sanitizer"])), published)


def test_the_contracts_keys_are_there_even_when_unknown():
    void = schema.Named("void")
    api = schema.Api(
        api="gadget",
        title="Gadget",
        provenance=schema.Provenance(),
        functions=[schema.Function(name="f", returns=void, params=[schema.Param("p", void)])],
        structs=[schema.Struct(name="s", fields=[schema.Field("x", void)])],
        enums=[schema.Enum(name="e", members=[schema.Enumerator("m")])],
    )
    file = json.loads(schema.encode(api))
    (function,), (struct,), (enum,) = file["functions"], file["structs"], file["enums"]
    assert (file["format"], file["version"], file["findings"], file["groups"]) == (1, None, [], [])
    assert [function[key] for key in ("symbol", "brief", "group")] == [None] * 3
    assert function["deprecated"] is False
    assert [function["params"][0][key] for key in ("direction", "default")] == [None, None]
    assert [struct["size"], struct["align"], struct["fields"][0]["offset"]] == [None] * 3
    assert enum["members"] == [{"name": "m", "value": None}]


def test_a_file_of_format_1_opens_whole():
    """The fixture is frozen: it stands for the files that users hold."""
    assert json.loads(schema.encode(schema.decode(FORMAT_1.read_bytes()))) == json.loads(
        FORMAT_1.read_bytes()
    )


def edited(edit):
    file = json.loads(FORMAT_1.read_bytes())
    edit(file)
    return json.dumps(file).encode()


def hold_itself(file):
    struct = file["structs"][0]
    struct["fields"][0]["type"] = {"type": "named", "name": struct["name"]}


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a valid"),
        (b"[" * 100_000, "not a valid"),
        (edited(lambda file: file.update(format=2)), "Upgrade apigen"),
        (edited(lambda file: file.update(api="../up")), r"\$\.api"),
        (edited(lambda file: file["functions"][0].update(name="f()\n")), r"functions\[0\]\.name"),
        (edited(lambda file: file["functions"][0].update(symbol="f\n")), r"functions\[0\]\.symbol"),
        (edited(lambda file: file["functions"][0]["params"].pop()), "refers to"),
        (edited(hold_itself), "contains itself"),
    ],
    ids=range(8),
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    with pytest.raises(schema.SchemaError, match=cause):
        schema.decode(data)


def test_redacting_leaves_no_sentence():
    api = schema.decode(FORMAT_1.read_bytes())
    assert b"SENTENCE" in msgspec.json.encode(api)
    assert b"SENTENCE" not in msgspec.json.encode(schema.without_prose(api))
