import pytest

from apigen.emit import site
from tests.emit.site import invented


@pytest.fixture(scope="session")
def one():
    """The site of the invented release 1.0."""
    return site.render([invented.release()])


@pytest.fixture(scope="session")
def three():
    """The site of three invented releases, given out of order."""
    return site.render([invented.release(version) for version in ("3.0", "1.0", "2.0")])
