"""The checks on JavaScript in `make lint` fail when they should."""

import json
import os
import re
import shutil
import subprocess

import pytest

from tests.support.scene_keys import PACKAGE, mismatches

ROOT = PACKAGE.parent
TSC = ROOT / "node_modules/.bin/tsc"

pytestmark = pytest.mark.skipif(
    not TSC.exists() and not os.environ.get("CI"), reason="`make lint` installs TypeScript."
)

# A scene's key, one nested two deep, and one in a kit: each with its writer and its reader.
KEYS = [
    ("passesLeft", "kwat/stepper.py", "kwat/tray.js"),
    ("leg", "kwat/scene.py", "kwat/table.js"),
    ("mostWeight", "roller/roller.py", "roller/tools.js"),
]


@pytest.fixture
def widgets(tmp_path):
    """The widgets in a copy of the package."""
    shutil.copytree(PACKAGE, tmp_path / "kwatlab", ignore=shutil.ignore_patterns("__pycache__"))
    return tmp_path / "kwatlab/widgets"


def rewrite(path, pattern, replacement):
    text, count = re.subn(pattern, replacement, path.read_text(encoding="utf-8"))
    assert count
    path.write_text(text, encoding="utf-8")


def reported(widgets):
    lines = mismatches(widgets.parent)
    return {re.match(r"kwatlab/widgets/(.+?):\d+: `(.+?)`", line).groups() for line in lines}


def test_a_key_renamed_in_python_is_reported_on_both_sides(widgets):
    for key, writer, _ in KEYS:
        rewrite(widgets / writer, f'"{key}"', f'"{key}2"')
    # A seat at a table draws the same tray.
    rewrite(widgets / "table/kwat.py", '"passesLeft"', '"passesLeft2"')
    # This field reaches the view through `asdict`.
    rewrite(widgets.parent / "awatese/sources.py", r"\bsecond_hand\b", "hearsay")
    found = reported(widgets)
    assert found >= {(writer, f"{key}2") for key, writer, _ in KEYS}
    assert found >= {(reader, key) for key, _, reader in KEYS}
    assert ("words/evidence.js", "second_hand") in found


def test_a_key_renamed_in_a_view_is_reported_and_so_is_a_stray_one_in_any_board(widgets):
    for key, _, reader in KEYS:
        rewrite(widgets / reader, rf"\b{key}\b", f"{key}2")
    expected = {(reader, f"{key}2") for key, _, reader in KEYS}
    for module in widgets.rglob("*.py"):
        for entry in re.findall(r'\b_entry = "(.+)"', module.read_text(encoding="utf-8")):
            rewrite(module, r"\Z", 'def draw(): return {"outer": {"unasked": 1}}\n')
            rewrite(widgets / entry, r"\Z", "const { unwritten } = scene.outer;")
            expected |= {(module.relative_to(widgets).as_posix(), "unasked"), (entry, "unwritten")}
    # Another board's key is no excuse.
    rewrite(widgets / "words/main.js", r"\Z", "kit.mostWeight;")
    assert len(expected) > 20
    assert reported(widgets) >= {*expected, ("words/main.js", "mostWeight")}


def test_tsc_checks_a_file_that_no_list_names_but_not_a_listed_one_that_it_imports(tmp_path):
    for folder in (".ci", "kwatlab"):
        (tmp_path / folder).mkdir()
    for settings in ("tsconfig.json", ".ci/tsconfig.unchecked.json"):
        shutil.copy(ROOT / settings, tmp_path / settings)
    only_old = f'"files": {json.dumps(["../kwatlab/old.js"])}'
    rewrite(tmp_path / ".ci/tsconfig.unchecked.json", r'"files": \[[^]]*]', only_old)
    (tmp_path / "kwatlab/old.js").write_text("export const old = (untyped) => `${untyped}`;")
    (tmp_path / "kwatlab/new.js").write_text('import { old } from "./old.js";\nold(1).lenght;')
    run = subprocess.run([TSC, "--build"], cwd=tmp_path, capture_output=True, text=True)
    assert run.returncode
    assert re.findall(r"(\S+)\((\d+),\d+\): error", run.stdout) == [("kwatlab/new.js", "2")]
