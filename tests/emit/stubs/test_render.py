"""What the stubs of cuda.bindings say for partial, unusual and unfriendly schemas."""

import ast
import re
from fnmatch import fnmatchcase

import pytest
from msgspec.structs import replace

from apigen.emit import stubs
from apigen.emit.stubs.departures import package
from apigen.pipeline import load
from apigen.schema import (
    Api,
    Enum,
    Enumerator,
    Field,
    Function,
    Library,
    Named,
    Paragraph,
    Param,
    Pointer,
    Provenance,
    Role,
    Struct,
    Typedef,
    UnknownType,
    walk_fields,
)
from tests.emit.stubs.checkers import CHECKERS, is_about_missing_source, write

DRIVER, RUNTIME = (f"cuda-stubs/bindings/{api}.pyi" for api in ("driver", "runtime"))


def invented(version="13.0", headers=True, **symbols):
    status = Enum(name="Status", members=[Enumerator("FINE", 0)])
    provenance = Provenance(headers=headers, prose="pages")
    return Api(
        api="driver",
        title="Invented",
        version=version,
        provenance=provenance,
        library=Library(status="Status"),
        enums=[status],
        **symbols,
    )


def function(*params, **details):
    return Function(name="cuWiden", returns=Named("Status"), params=list(params), **details)


def declared(api, name):
    body = ast.parse(stubs.render([api])[DRIVER]).body
    return next(each for each in body if getattr(each, "name", None) == name)


def signature(api):
    found = declared(api, "cuWiden")
    return f"({ast.unparse(found.args)}) -> {ast.unparse(found.returns)}"


def assert_checkers_pass(files, folder):
    sources = {
        name.removeprefix("cuda-stubs/"): text for name, text in files.items() if ".pyi" in name
    }
    write(folder, sources)
    for checker in CHECKERS.values():
        assert [each for each in checker(folder) if not is_about_missing_source(each)] == []


def test_a_function_of_a_later_release_needs_no_data():
    width = Param("width", Pointer(Named("size_t")), role=Role("out"))
    api = invented("14.2", functions=[function(width, Param("type", Named("float")))])
    assert signature(api) == "(typename: float) -> tuple[Status, int | MaybeNone]"


@pytest.mark.parametrize(
    "param",
    [Param("widths", Pointer(Named("int")), role=Role("unsure")), Param(None, Named("int"))],
    ids=["unsure", "unnamed"],
)
def test_nothing_is_stated_of_a_signature_that_is_not_certain(param):
    stated = signature(invented(functions=[function(param)]))
    assert stated == "(*args: Incomplete, **kwargs: Incomplete) -> Incomplete"


def test_prose_stays_text_and_reaches_the_hover():
    text = 'Ends """ with \\n and\x1b a quote"'
    param = Param("lambda", Named("int"), text=[Paragraph(["How wide"])])
    widen = function(param, brief=text, deprecated=True, deprecation=[Paragraph([text])])
    found = declared(invented(functions=[widen]), "cuWiden")
    harmless = text.replace("\x1b", "\ufffd")
    assert ast.get_docstring(found).startswith(harmless)
    assert "lambda_: How wide" in ast.get_docstring(found)
    assert found.decorator_list[0].args[0].value == harmless


def test_fields_that_a_page_may_have_flattened_are_not_stated():
    fields = [Field("kind", Named("int")), Field("res", UnknownType()), Field("x", Named("int"))]
    structs = [Struct(name="Flat", fields=fields), Struct(name="Plain", fields=fields[:1])]
    api = invented(headers=False, structs=structs)
    assert "def kind(self) -> int" in ast.unparse(declared(api, "Plain"))
    assert "kind" not in ast.unparse(declared(api, "Flat"))
    assert "__getattr__" in ast.unparse(declared(api, "Flat"))


def test_a_typedef_of_a_type_that_no_page_shows_has_no_class():
    hidden = Typedef(name="Hidden", type=Named("Hidden_st", keyword="struct"))
    api = invented(
        headers=False, typedefs=[hidden], functions=[function(Param("it", Named("Hidden")))]
    )
    assert signature(api) == "(it: Incomplete) -> tuple[Status]"


@pytest.mark.parametrize("headers", [True, False])
def test_only_stubs_from_pages_allow_names_that_they_do_not_list(headers):
    assert ("\ndef __getattr__" in stubs.render([invented(headers=headers)])[DRIVER]) != headers


def test_the_metadata_has_the_name_the_release_and_whose_text_it_is(apis):
    files = stubs.render(apis, name="types-cuda")
    assert 'name = "types-cuda"\nversion = "13.0.3"' in files["pyproject.toml"]
    assert "none of NVIDIA's prose" in files["README.md"]
    assert "That text is NVIDIA Corporation's" in stubs.render([invented()])["README.md"]
    assert 'version = "0"' in stubs.render([invented(None)])["pyproject.toml"]


def test_an_api_that_cuda_bindings_lacks_gets_no_stub(apis):
    others = [api for api in apis if api.api != "sanitizer"]
    assert len(others) < len(apis)
    assert stubs.render(apis).keys() == stubs.render(others).keys()


def test_the_runtime_alone_does_not_refer_to_the_driver(apis):
    files = stubs.render([api for api in apis if api.api == "runtime"])
    assert DRIVER not in files
    assert "class cudaStream_t(_Handle):" in files[RUNTIME]
    assert "import driver" not in files[RUNTIME]


def test_prose_changes_no_signature(apis):
    def signatures(text):
        return re.sub(r'(?s)""".*?"""', "", text).split()

    driver = next(api for api in apis if api.api == "driver")
    told = replace(driver, functions=[replace(each, brief="Text.") for each in driver.functions])
    assert signatures(stubs.render([told])[DRIVER]) == signatures(stubs.render([driver])[DRIVER])


@pytest.mark.slow
@pytest.mark.parametrize("api", ["driver", "runtime"])
def test_the_stubs_of_one_api_pass_both_checkers(apis, api, tmp_path):
    assert_checkers_pass(stubs.render([each for each in apis if each.api == api]), tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("version", ["11.8", "12.9", "latest"])
def test_the_stubs_of_other_releases_pass_both_checkers(release, version, tmp_path):
    assert_checkers_pass(stubs.render(list(release(version).values())), tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize(
    "sources",
    [
        ["driver-11.5", "runtime-11.5"],
        ["cuda-4.1"],
        ["captures/runtime-4.2-event-management.txt"],
        ["captures/lwjgl-wait-node-params.txt"],
    ],
    ids=lambda sources: sources[0],
)
def test_stubs_from_pages_alone_pass_both_checkers(corpus, sources, tmp_path):
    apis = [api for source in sources for api in load(str(corpus(source))).values()]
    assert_checkers_pass(stubs.render(apis), tmp_path)


def names_of(api):
    yield from (each.name for each in api.symbols())
    yield from (each.tag for each in api.structs if each.tag)
    for each in api.functions:
        yield from (f"{each.name}.{param.name}" for param in each.params)
    for each in api.enums:
        yield from (f"{each.name}.{member.name}" for member in each.members)
    for each in api.structs:
        yield from (f"{each.name}.{found.path}" for found in walk_fields(each.fields))


@pytest.mark.slow
def test_every_recorded_departure_matches_something(release):
    stubbed = ("driver", "runtime", "nvrtc")
    releases = ("11.8", "12.9", "13.0", "13.1", "13.5")
    apis = [api for each in releases for api in release(each, apis=stubbed).values()]
    for period in package().releases:
        names = {name for api in apis if period.holds_for(api.version) for name in names_of(api)}
        patterns = [*period.lacks, *period.views, *period.read_only, *period.roles, *period.classes]
        patterns += period.members_only
        patterns += [*period.bases, *period.stand_ins, *(f"*.{e}" for e in period.parameter_names)]
        patterns += [extra.owner for extra in period.extras if extra.owner]
        assert [e for e in patterns if not any(fnmatchcase(name, e) for name in names)] == []
