import shutil

import pytest
from click.testing import CliRunner

from apigen.cli import main


@pytest.fixture
def apigen():
    """Runs a command line, and returns its result."""
    if not shutil.which("cc"):
        pytest.skip("verify needs a C compiler")
    return lambda *arguments: CliRunner().invoke(main, list(map(str, arguments)))
