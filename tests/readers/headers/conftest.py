import pytest

from tests.readers.headers.reading import read_header


@pytest.fixture
def read(tmp_path):
    """read("int f(void);") is the schema of a header with that text."""
    return lambda text, name="widget.h": read_header(tmp_path / name, text)
