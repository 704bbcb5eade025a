"""What pyproject.toml declares, and what constraints.txt pins."""

import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.support.commands import run_to_success
from tests.support.dashboards import REPOSITORY
from tests.support.installs import UV

PROJECT = tomllib.loads((REPOSITORY / "pyproject.toml").read_text(encoding="utf-8"))["project"]
PINS = (REPOSITORY / "constraints.txt").read_text(encoding="utf-8").splitlines()[1:]
# The first release of each, since a library may ask for a later patch.
PYTHONS = [f"{version}.0" for version in re.findall(r"3\.\d+", " ".join(PROJECT["classifiers"]))]
PLATFORMS = ["x86_64-manylinux_2_28", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"]
EXTRA_OF_FOLDER = {"kwatlab/site": "site", "kwatlab/coach/training": "science"}


def imported_libraries(path):
    """The top-level names that a module imports, at any depth, from outside Python and kwatlab."""
    modules = []
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and not node.level:
            modules.append(node.module)
    return {name.partition(".")[0] for name in modules} - {"kwatlab", *sys.stdlib_module_names}


def requirements_for(path):
    extras = [extra for folder, extra in EXTRA_OF_FOLDER.items() if path.is_relative_to(folder)]
    lines = [line for extra in extras for line in PROJECT["optional-dependencies"][extra]]
    return map(Requirement, PROJECT["dependencies"] + lines)


def is_capped(requirement):
    return any(bound.operator in ("<", "==") for bound in requirement.specifier)


def test_every_import_is_declared_and_capped():
    providers = packages_distributions()
    wanting = []
    for path in (REPOSITORY / "kwatlab").rglob("*.py"):
        declared = requirements_for(path.relative_to(REPOSITORY))
        capped = {canonicalize_name(one.name) for one in declared if is_capped(one)}
        for module in imported_libraries(path):
            if capped.isdisjoint(map(canonicalize_name, providers.get(module, []))):
                wanting.append(f"{module} in {path}")
    assert not wanting


def test_the_pins_are_a_plain_list():
    for pin in map(Requirement, PINS):
        assert [bound.operator for bound in pin.specifier] == ["=="], pin


def test_the_oldest_python_that_installs_is_one_that_is_checked():
    assert f"{PROJECT['requires-python']}.0" == f">={PYTHONS[0]}"


@pytest.fixture(scope="module")
def lock(tmp_path_factory):
    """The pins resolved for every system at once, so that the index is asked only once."""
    path = tmp_path_factory.mktemp("pins") / "pylock.toml"
    run_to_success(
        *(*UV, "pip", "compile", "pyproject.toml", "--all-extras", "--constraint=constraints.txt"),
        *("--universal", f"--python-version={PYTHONS[0]}", f"--output-file={path}"),
        cwd=REPOSITORY,
    )
    return path


@pytest.mark.installs
@pytest.mark.parametrize("platform", PLATFORMS)
@pytest.mark.parametrize("python", PYTHONS)
def test_the_pins_resolve_to_wheels(lock, tmp_path, python, platform):
    """A teacher has no compiler."""
    plan = run_to_success(
        *(sys.executable, "-m", "uv", "pip", "install", "--dry-run", "--offline", "--color=never"),
        *(f"--requirements={lock}", f"--target={tmp_path}", "--only-binary=:all:"),
        *(f"--python-version={python}", f"--python-platform={platform}"),
    )
    names = set(re.findall(r"^ \+ (\S+)==", plan, re.MULTILINE))
    assert "voila" in names
    assert names - {canonicalize_name(Requirement(pin).name) for pin in PINS} <= {"pip"}
