"""`apigen site`, and a user's own templates."""

import pytest

from apigen.schema import encode
from tests.emit.site import invented
from tests.helpers.command import apigen

ALLOC = "loom/functions/loomYarnAlloc.html"


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs `apigen site ... -o site` in a folder that holds the schemas old/ and new/."""
    monkeypatch.chdir(tmp_path)
    for folder, version in [("old", "1.0"), ("new", "3.0")]:
        (tmp_path / folder).mkdir()
        for name, api in invented.release(version).items():
            (tmp_path / folder / f"{name}.json").write_bytes(encode(api))
    (tmp_path / "theme/assets").mkdir(parents=True)
    return lambda *arguments: apigen("site", *arguments, "-o", "site")


def test_a_second_run_removes_stale_pages_and_keeps_the_users_files(run, tmp_path):
    assert run("old", "new").exit_code == 0
    assert (tmp_path / "site/1.0" / ALLOC).exists()
    (tmp_path / "site/CNAME").write_text("mine")
    result = run("new")
    assert (result.exit_code, result.stdout) == (0, "")
    assert "index.html" in result.stderr
    assert not (tmp_path / "site/1.0").exists()
    assert (tmp_path / "site/CNAME").read_text() == "mine"


def test_options_choose_the_apis_and_drop_the_prose(run, tmp_path):
    assert run("old", "--api", "loom", "--no-prose").exit_code == 0
    files = [path for path in (tmp_path / "site").rglob("*") if path.is_file()]
    assert tmp_path / "site" / ALLOC in files
    assert not (tmp_path / "site/gauge").exists()
    assert not any(b"skein" in path.read_bytes() for path in files)


def test_a_source_that_does_not_exist_writes_nothing(run, tmp_path):
    result = run("old", "absent")
    assert result.exit_code == 2
    assert "absent" in result.stderr
    assert not (tmp_path / "site").exists()


def test_a_template_can_extend_the_one_it_replaces_and_bring_assets(run, tmp_path):
    (tmp_path / "theme/base.html").write_text(
        '{% extends "default/base.html" %}{% block brand %}Mill {{ page.title }}{% endblock %}'
    )
    (tmp_path / "theme/assets/site.css").write_text("body {}")
    assert run("old", "--templates", "theme").exit_code == 0
    html = (tmp_path / "site" / ALLOC).read_text(encoding="utf-8")
    assert "Mill loomYarnAlloc" in html
    assert "Spins a fresh skein." in html
    assert (tmp_path / "site/site-assets/site.css").read_text() == "body {}"
    assert (tmp_path / "site/site-assets/site.js").exists()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_template_is_read_as_an_editor_saved_it(run, tmp_path, encoding):
    (tmp_path / "theme/sidebar.html").write_text("<nav>Caf\xe9</nav>", encoding=encoding)
    assert run("old", "--templates", "theme").exit_code == 0
    assert "\n<nav>Caf\xe9</nav>" in (tmp_path / "site" / ALLOC).read_text(encoding="utf-8")


@pytest.mark.parametrize("mistake", ["{% if %}", "{{ symbol.nmae }}", "{{ 1 // 0 }}"])
def test_a_faulty_template_is_named_with_its_line(run, tmp_path, mistake):
    (tmp_path / "theme/enum.html").write_text(f"fine\n{mistake}")
    result = run("old", "--templates", "theme")
    assert result.exit_code == 2
    assert "enum.html, line 2" in result.stderr
    assert not (tmp_path / "site").exists()
