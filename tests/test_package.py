import subprocess
import sys
from pathlib import Path

import pytest

import kwatlab

ROOT = Path(__file__).parent.parent


def test_importing_loads_only_the_standard_library():
    code = (
        "import sys; before = set(sys.modules); import kwatlab;"
        "print({name.split('.')[0] for name in set(sys.modules) - before}"
        " - set(sys.stdlib_module_names))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "{'kwatlab'}\n"


@pytest.mark.parametrize("name", kwatlab.__all__)
def test_every_public_name_is_in_the_reference(name):
    assert getattr(kwatlab, name) is not None
    assert f"`{name}" in (ROOT / "docs/python/python.md").read_text()
