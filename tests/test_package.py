import doctest
import subprocess
import sys
from pathlib import Path

import pytest

import kwatlab

ROOT = Path(__file__).parent.parent
PAGES = [
    page for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")] if ">>>" in page.read_text()
]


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
    assert f"`{name}" in (ROOT / "docs/python.md").read_text()


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)
def test_examples_in_the_docs_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = page.read_text().replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    assert doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples).failed == 0
