"""How a SOURCE and its options combine into schemas."""

import gzip
import json
from pathlib import Path

import pytest

from apigen import ApigenError, Reporter, load
from apigen.schema import encode
from tests.helpers.command import apigen, assert_refused
from tests.helpers.files import tar_of, under, write_tree, zip_of
from tests.helpers.kites import DRIVER_H, DRIVER_PAGE, SANITIZER_H, SANITIZER_PAGE, page
from tests.helpers.server import CUT, DROP

pytestmark = pytest.mark.usefixtures("isolated")


@pytest.fixture
def pages(tmp_path):
    return write_tree(tmp_path / "pages", DRIVER_PAGE)


def origins(found):
    """For each API, whether it has headers, and where its prose is from."""
    return {name: (api.provenance.headers, api.provenance.prose) for name, api in found.items()}


def test_with_docs_the_apis_are_those_of_the_source(toolkit, pages):
    found = load(str(toolkit), docs=[str(pages)])
    assert origins(found) == {"driver": (True, "pages"), "sanitizer": (True, "headers")}


def test_with_headers_the_apis_are_those_of_the_pages(toolkit, pages):
    found = load(str(pages), headers=str(toolkit))
    assert origins(found) == {"driver": (True, "pages")}
    assert found["driver"].functions[0].symbol == "cuKiteFly"


def test_a_path_is_a_source_and_never_a_release(toolkit, pages, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    found = load(pages.rename(Path("12.4")), headers=toolkit, docs=[Path("12.4")])
    assert origins(found) == {"driver": (True, "pages")}


def test_a_toolkits_own_pages_fill_in_where_docs_gives_none(toolkit, pages):
    write_tree(toolkit, under("compute-sanitizer/docs", SANITIZER_PAGE))
    found = load(str(toolkit), docs=[str(pages)])
    assert origins(found) == {"driver": (True, "pages"), "sanitizer": (True, "pages")}


def test_repeated_docs_for_one_api_are_read_together(tmp_path, pages):
    more = {
        "group__CUDA__WIND.html": page("CUDA Driver API", "CUDA_WIND", "CUresult", "cuWindBlow")
    }
    found = load(str(pages), docs=[str(write_tree(tmp_path / "more", more))])
    assert {function.name for function in found["driver"].functions} == {"cuKiteFly", "cuWindBlow"}


def test_docs_of_another_api_are_refused(toolkit, pages):
    with pytest.raises(ApigenError, match="has nothing for sanitizer"):
        load(str(toolkit), docs=[str(pages)], apis=["sanitizer"])


def test_docs_of_another_api_are_refused_when_the_source_is_pages_too(tmp_path, pages):
    with pytest.raises(ApigenError, match="has nothing for driver"):
        load(str(pages), docs=[str(write_tree(tmp_path / "other", SANITIZER_PAGE))])


def test_another_librarys_pages_and_header_are_paired_whatever_their_names(tmp_path):
    files = {"doc/group__fly.html": page("Wind Toys", "fly", "int", "fly"), "k.h": "int fly(int);"}
    write_tree(tmp_path / "lib", files)
    (api,) = load(str(tmp_path / "lib/doc"), headers=str(tmp_path / "lib/k.h")).values()
    assert (api.functions[0].symbol, api.provenance.prose) == ("fly", "pages")


def test_another_projects_cuda_h_is_not_taken_for_the_driver(tmp_path):
    write_tree(tmp_path, {"linux/cuda.h": "#define CUDA_WARM_START 0"})
    with pytest.raises(ApigenError, match="declares nothing"):
        load(str(tmp_path))


def test_one_header_gives_only_the_api_that_owns_it(toolkit):
    assert list(load(str(toolkit / "compute-sanitizer/include/sanitizer.h"))) == ["sanitizer"]


def test_headers_that_lack_cuda_h_take_it_from_the_option_or_give_way_to_pages(tmp_path, toolkit):
    lone = str(write_tree(tmp_path / "far/away/lone", {"sanitizer.h": SANITIZER_H}))
    with pytest.raises(ApigenError, match=r"include cuda\.h.*Pass --headers"):
        load(lone)
    assert origins(load(lone, headers=str(toolkit / "include"))) == {"sanitizer": (True, "headers")}
    write_tree(tmp_path / "far/away/lone", SANITIZER_PAGE)
    reporter = Reporter()
    assert origins(load(lone, reporter=reporter)) == {"sanitizer": (False, "pages")}
    assert "reading only the pages" in reporter.warnings[0]


def test_schemas_read_back_the_same_from_a_file_a_folder_an_output_and_an_archive(toolkit, out):
    found = load(str(toolkit))
    files = under("schema", {f"{name}.json": encode(api) for name, api in found.items()})
    write_tree(out, files | {"all.tgz": tar_of(under("out", files), "gz")})
    for source in (out, out / "schema", out / "all.tgz"):
        assert load(str(source)) == found
    assert load(str(out / "schema/driver.json")) == {"driver": found["driver"]}
    assert load(str(out), prose=False) == load(str(toolkit), prose=False)


def test_a_schema_made_from_pages_can_be_given_headers_later(toolkit, pages, out):
    write_tree(out, {"driver.json": encode(load(str(pages))["driver"])})
    assert origins(load(str(out), headers=str(toolkit))) == {"driver": (True, "pages")}


def test_a_name_that_the_schema_forbids_never_reaches_the_output(tmp_path, out):
    header = write_tree(tmp_path, {"cuda.h": DRIVER_H + f"int {'x' * 300}(void);"}) / "cuda.h"
    assert_refused(apigen("extract", header, "-o", out), header, "functions[1].name")


def test_a_partial_crawl_is_marked_in_the_schema(server):
    links = '<html><a href="group__CUDA__KITE.html">a</a><a href="lost.html">b</a></html>'
    server.files = under("/docs", {"index.html": links} | DRIVER_PAGE)
    assert not load(f"{server.url}/docs/")["driver"].provenance.complete


def test_the_real_pages_crawled_through_faults_give_what_their_folder_gives(corpus, server):
    folder = corpus("driver-11.5")
    server.files = {f"/api/{file.name}": file.read_bytes() for file in folder.iterdir()}
    for number, path in enumerate(sorted(server.files)):
        server.faults[path] = [[CUT], [DROP, (503, {"Retry-After": "0"})], []][number % 3]
    crawled, read = load(f"{server.url}/api/")["driver"], load(str(folder))["driver"]
    assert len(crawled.functions) == 380
    assert crawled.symbols() == read.symbols()


(KITE_PAGE,) = DRIVER_PAGE.values()
WRAPPED = {
    "an archive in a folder": {"docs.tar.xz": tar_of(DRIVER_PAGE, "xz")},
    "compressed pages": {"html/kites.html.gz": gzip.compress(KITE_PAGE.encode())},
    "wheels in a folder": {"runtime.whl": zip_of({"nvidia/include/cuda.h": DRIVER_H})},
}


@pytest.mark.parametrize("form", WRAPPED)
def test_archives_are_opened_in_a_folder_or_an_archive_that_holds_nothing_else(form, tmp_path):
    folder = write_tree(tmp_path / "folder", WRAPPED[form])
    outer = write_tree(tmp_path, {"outer.zip": zip_of(WRAPPED[form])}) / "outer.zip"
    for source in (folder, outer):
        assert [each.name for each in load(str(source))["driver"].functions] == ["cuKiteFly"]


def test_archives_are_not_opened_without_end(tmp_path):
    nested = zip_of({"b.zip": zip_of({"c.zip": zip_of(DRIVER_PAGE)})})
    with pytest.raises(ApigenError, match="holds no headers, reference pages or schema"):
        load(str(write_tree(tmp_path, {"a.zip": nested}) / "a.zip"))


def test_a_json_record_before_a_page_does_not_make_it_a_schema(tmp_path):
    write_tree(tmp_path, {"saved": f'{{"status": 200}}\n{KITE_PAGE}'})
    assert list(load(str(tmp_path / "saved"))) == ["driver"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_schema_survives_an_editors_layout_and_encoding(encoding, toolkit, tmp_path):
    api = load(str(toolkit))["driver"]
    text = json.dumps(json.loads(encode(api)), indent=4, sort_keys=True)
    folder = write_tree(tmp_path / "edited", {"mine.json": text.encode(encoding)})
    assert load(str(folder)) == load(str(folder / "mine.json")) == {"driver": api}


def test_an_error_in_an_archive_names_its_member_and_the_way_out(tmp_path):
    write_tree(tmp_path, {"kite.whl": zip_of({"include/kite.h": "#include <cuda.h>"})})
    result = apigen("extract", tmp_path / "kite.whl", "-o", tmp_path / "out")
    assert_refused(result, "kite.whl: include/kite.h:1", "'cuda.h' file not found", "--headers")
