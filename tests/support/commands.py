"""Running commands to their end, as a user would."""

import os
import subprocess

from tests.support.servers import KWATLAB


def run_kwatlab(*arguments, env=None, **options):
    """The finished `kwatlab` process. Whatever it was asked, it may not show a traceback."""
    result = subprocess.run(
        [*KWATLAB, *arguments],
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, **(env or {})},
        timeout=120,
        **options,
    )
    assert "Traceback" not in result.stderr, result.stderr
    return result


def run_to_success(*command, **options):
    """The output of a command that must work."""
    result = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=900, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout + result.stderr
