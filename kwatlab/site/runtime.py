"""Python for the browser: Pyodide, every wheel that it may load, and the lock file listing them."""

import hashlib
import json
import tarfile
from collections.abc import Collection
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from jupyterlite_pyodide_kernel.constants import PYODIDE_LOCK, PYODIDE_VERSION
from packaging.utils import parse_wheel_filename

from kwatlab.core.files import write_file
from kwatlab.site import bytecode, tools, wheels

_BULK = ("pyodide.asm.wasm", "python_stdlib.zip")
INTERPRETER = ("pyodide.mjs", "pyodide.asm.mjs", *_BULK)
# numpy's first build for this Pyodide is a release candidate.
_DOWNLOADED = {"numpy": ">=2.6.0rc1,<2.7", "micropip": ">=0.11.1,<0.12"}
# The rest of what kwatlab requires serves pages or a terminal.
_KWATLAB_NEEDS = [
    "anywidget",
    "charset-normalizer",
    "fsrs",
    "genanki",
    "jinja2",
    "numpy",
    "openpyxl",
]
_ONLY_JAVASCRIPT = {"jupyterlab-widgets", "widgetsnbextension"}
# What every page imports. These load beside Pyodide, and any other library when it is first used.
_LOADED_FIRST = ("kwatlab", "traitlets")
_ONLY_FOR_JUPYTER = {"jedi", "micropip", "parso"}
_TRY_AGAIN = "Check the network and the package index's settings, then build again."


def make_runtime(folder: Path, scratch: Path) -> None:
    """Fill a new folder with all that Pyodide will ask for."""
    folder.mkdir(parents=True)
    info = _download_pyodide(folder, scratch)
    _download_wheels(folder, info)
    needs = _needs()
    for name in needs.keys() - _DOWNLOADED.keys():
        wheels.pack(name, folder)
    entries = (_entry(wheel, needs) for wheel in sorted(folder.glob("*.whl")))
    lock: dict[str, Any] = {"info": info, "packages": {entry["name"]: entry for entry in entries}}
    write_file(folder / PYODIDE_LOCK, json.dumps(lock))
    first = [lock["packages"][name]["file_name"] for name in _LOADED_FIRST]
    bytecode.compile_for_pages(folder, first)


def _read_packages(folder: Path) -> dict[str, Any]:
    """The lock file's entries, by name."""
    packages: dict[str, Any] = json.loads((folder / PYODIDE_LOCK).read_bytes())["packages"]
    return packages


def plan_for_pages(folder: Path) -> dict[str, Any]:
    """What a page's worker needs to know of the runtime."""
    on_demand = {
        module: package["file_name"]
        for package in _read_packages(folder).values()
        for module in package["imports"]
    }
    return {
        "first": bytecode.FIRST,
        "bytes": sum((folder / name).stat().st_size for name in (*_BULK, bytecode.FIRST)),
        "wheelOfModule": {**on_demand, bytecode.COACH_MODULE: bytecode.COACH},
    }


def files_for_pages(folder: Path, modules: Collection[str]) -> set[str]:
    """All that pages may fetch from the runtime, if their cells import those modules."""
    packages = _read_packages(folder)
    waiting = [name for name in _KWATLAB_NEEDS if name != "anywidget" or "ipywidgets" in modules]
    waiting += [name for name, one in packages.items() if set(one["imports"]) & set(modules)]
    seen = {*_LOADED_FIRST, *_ONLY_FOR_JUPYTER}
    files = {*INTERPRETER, PYODIDE_LOCK, bytecode.FIRST, bytecode.COACH}
    while waiting:
        if (name := waiting.pop()) not in seen:
            seen.add(name)
            files.add(packages[name]["file_name"])
            waiting += packages[name]["depends"]
    return files


def _download_pyodide(folder: Path, scratch: Path) -> dict[str, str]:
    """Returns what its own lock file says of its Python and platform."""
    failure = f"npm could not download Pyodide {PYODIDE_VERSION}. {_TRY_AGAIN}"
    tools.npm("pack", f"pyodide@{PYODIDE_VERSION}", folder=scratch, failure=failure)
    with tarfile.open(scratch / f"pyodide-{PYODIDE_VERSION}.tgz") as archive:
        for name in (*INTERPRETER, PYODIDE_LOCK):
            member = archive.extractfile(f"package/{name}")
            assert member
            write_file(folder / name, member.read())
    info: dict[str, str] = json.loads((folder / PYODIDE_LOCK).read_bytes())["info"]
    return info


def _download_wheels(folder: Path, info: dict[str, str]) -> None:
    tools.python(
        *("pip", "download", "--no-deps", "--only-binary=:all:"),
        f"--python-version={info['python']}",
        f"--platform=pyemscripten_{info['abi_version']}_{info['arch']}",
        *(name + versions for name, versions in _DOWNLOADED.items()),
        folder=folder,
        failure=f"pip could not download {' and '.join(_DOWNLOADED)} for Pyodide. {_TRY_AGAIN}",
    )


def _needs() -> dict[str, list[str]]:
    """Each library that kwatlab leads to, with those that it needs itself."""
    needs = {"kwatlab": _KWATLAB_NEEDS, **{name: [] for name in _DOWNLOADED}}
    waiting = list(_KWATLAB_NEEDS)
    while waiting:
        if (name := waiting.pop()) not in needs:
            needs[name] = sorted(set(wheels.requirements(name)) - _ONLY_JAVASCRIPT)
            waiting += needs[name]
    return needs


def _entry(wheel: Path, needs: dict[str, list[str]]) -> dict[str, Any]:
    name, version, *_ = parse_wheel_filename(wheel.name)
    with ZipFile(wheel) as archive:
        tops = {inner.split("/")[0] for inner in archive.namelist() if inner.endswith(".py")}
    return {
        "name": name,
        "version": str(version),
        "file_name": wheel.name,
        "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
        "imports": sorted(top.removesuffix(".py") for top in tops),
        "depends": needs[name],
        "install_dir": "site",
        "package_type": "package",
    }
