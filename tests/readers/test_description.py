"""A comment and a page that say the same thing are read alike."""

import pytest

from tests.readers.headers.reading import named, read_header
from tests.readers.pages.gizmo import group_page, read_one, save


@pytest.mark.parametrize(
    ("statement", "is_safe"),
    [
        ("thread safe; the driver will serialize calls", True),
        ("this function is thread-safe", True),
        ("this function isn't thread safe", False),
        ("a caller must serialize access to the gizmo", False),
        ("thread safe, but calls on one gizmo have to be serialised", False),
        ("see the guide", None),
    ],
)
def test_thread_safety_is_read_alike_from_a_comment_and_a_page(statement, is_safe, tmp_path):
    header = f"/** \\note \\b Thread-safety: {statement}. */\nint gizmoOpen(void);"
    page = group_page("doxygen").replace("this function is thread safe", statement)
    for api in (read_header(tmp_path / "gizmo.h", header), read_one(save(tmp_path, page))):
        assert named(api.functions)["gizmoOpen"].thread_safe is is_safe
