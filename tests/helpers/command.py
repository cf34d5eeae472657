"""Ways to run the command."""

import subprocess
import sys

from click.testing import CliRunner

from apigen.cli import main


def apigen(*arguments, **options):
    """Run the command line in this process."""
    return CliRunner().invoke(main, list(map(str, arguments)), **options)


def apigen_process(*arguments, **options):
    """Run the command line in a process of its own."""
    command = [sys.executable, "-m", "apigen", *map(str, arguments)]
    options.setdefault("stdout", subprocess.PIPE)
    return subprocess.run(command, stderr=subprocess.PIPE, text=True, timeout=120, **options)


def assert_refused(result, *words):
    """Exit status 2, and one line of error that has each of the words."""
    status = result.returncode if hasattr(result, "returncode") else result.exit_code
    errors = [line for line in result.stderr.splitlines() if not line.startswith("warning: ")]
    assert status == 2, result.stderr
    assert len(errors) == 1, result.stderr
    assert "a bug in apigen" not in errors[0]
    assert not result.stdout
    for word in words:
        assert str(word) in errors[0]
