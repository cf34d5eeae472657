"""Files that an editor saved in a form that cannot be read."""

import pytest

from tests.helpers.command import apigen

FILES = {
    "kite.h": "#include <stddef.h>\nint fly(void);\n",
    "mine.toml": "[params]\n",
    "ok": "fly\n",
}


@pytest.mark.parametrize("unmarked", FILES)
def test_utf_16_with_no_mark_is_refused_with_that_cause(tmp_path, monkeypatch, unmarked):
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        (tmp_path / name).write_text(text, encoding="utf-16-le" if name == unmarked else "utf-8")
    result = apigen("diff", "kite.h", "kite.h", "--overlay", "mine.toml", "--accept", "ok")
    assert result.exit_code == 2
    assert f"{unmarked} is a binary file, or UTF-16 with no byte order mark" in result.stderr
