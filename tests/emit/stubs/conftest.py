import pytest

from apigen.emit import bindings, stubs
from apigen.schema import decode
from tests.emit.stubs.checkers import CHECKOUT, write


@pytest.fixture(scope="session")
def apis():
    """The committed schemas of CUDA 13.0."""
    return [decode(path.read_bytes()) for path in sorted(CHECKOUT.glob("generated/schema/*.json"))]


@pytest.fixture(scope="session")
def out(apis, tmp_path_factory):
    """An output folder with both distributions."""
    folder = write(tmp_path_factory.mktemp("out"), bindings.render(apis))
    write(folder / "stubs", stubs.render(apis))
    return folder
