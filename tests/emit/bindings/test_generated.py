"""The committed output, and what does and does not shape a signature."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

from apigen.emit.bindings import python_signatures
from apigen.pipeline import load
from tests.helpers.packages import write_package

GENERATED = Path(__file__).parents[3] / "generated"


def files_in(folder):
    paths = (path for path in folder.rglob("*") if path.is_file())
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in paths
        if not any(
            part.endswith(("__pycache__", "_cache")) for part in path.relative_to(folder).parts
        )
    }


def test_generated_is_what_the_generator_writes(tmp_path):
    parts = ["--only", "schema", "--only", "bindings", "--only", "speedups", "--only", "stubs"]
    parts += [f"--api={name}" for name in ("driver", "runtime", "sanitizer", "nvrtc")]
    command = [sys.executable, "-m", "apigen", "generate", "13.0.3", "--no-prose", *parts]
    subprocess.run([*command, "-o", tmp_path], check=True, capture_output=True)
    fresh, committed = files_in(tmp_path), files_in(GENERATED)
    differing = [path for path in fresh | committed if fresh.get(path) != committed.get(path)]
    assert differing == [], "run `make generated`"


def test_generated_quotes_none_of_the_headers_prose(release):
    committed = " ".join(b" ".join(files_in(GENERATED).values()).decode().split())
    titles = " ".join(group.title for api in release("13.0").values() for group in api.groups)
    briefs = [
        each.brief for api in release("13.0").values() for each in api.symbols() if each.brief
    ]
    sentences = [brief for brief in briefs if brief.count(" ") >= 4 and brief not in titles]
    assert len(sentences) > 500
    assert [sentence for sentence in sentences[::5] if sentence in committed] == []


@pytest.mark.parametrize("name", ["driver", "runtime"])
def test_docs_and_no_prose_change_no_signature(release, corpus, name):
    plain = python_signatures(release("11.8")[name])
    with_docs = load("11.8", docs=[str(corpus(f"{name}-11.5"))], apis=[name])[name]
    assert with_docs.provenance.prose == "pages"
    assert python_signatures(with_docs) == plain
    assert python_signatures(load("11.8", apis=[name], prose=False)[name]) == plain


def test_the_sanitizers_own_pages_change_no_signature(release):
    with_pages = release("12.9")["sanitizer"]
    without = load("12.9", apis=["sanitizer"], prose=False)["sanitizer"]
    assert (with_pages.provenance.prose, without.provenance.prose) == ("pages", None)
    assert python_signatures(with_pages) == python_signatures(without)


def test_help_gives_the_brief_parameters_errors_signature_and_link(release, cu):
    function = next(
        each for each in release("13.0")["driver"].functions if each.name == "cuMemAlloc"
    )
    expected = [
        function.brief,
        "bytesize: ",
        "CUDA_ERROR_OUT_OF_MEMORY",
        "CUresult cuMemAlloc(CUdeviceptr *dptr, size_t bytesize)",
        "Symbol: cuMemAlloc_v2",
        "/cuda-driver-api/group__CUDA__MEM.html",
    ]
    stub = ast.parse(Path(cu.__file__).with_suffix(".pyi").read_text(encoding="utf-8"))
    hover = next(ast.get_docstring(n) for n in stub.body if getattr(n, "name", "") == "cuMemAlloc")
    for text in (cu.cuMemAlloc.__doc__, hover):
        assert [part for part in expected if part not in text] == []


IMPORT_ALL = """
import cuda_ctypes
for api in ("driver", "runtime", "sanitizer"):
    exec(f"from cuda_ctypes.{api} import *", {})
"""


@pytest.mark.parametrize(
    "version",
    ["13.0", *(pytest.param(v, marks=pytest.mark.slow) for v in ("11.8", "12.4", "12.9", "13.5"))],
)
def test_every_name_of_a_release_imports_without_a_warning(release, tmp_path, version):
    write_package(release(version).values(), tmp_path)
    command = [sys.executable, "-S", "-W", "error", "-c", IMPORT_ALL]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
