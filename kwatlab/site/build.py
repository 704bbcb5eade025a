"""Building the site: Python, JupyterLite, the pages and the service worker, in that order."""

import hashlib
import json
import shutil
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from kwatlab.labs.students import SUFFIX
from kwatlab.server.notebooks import HOME, require_home
from kwatlab.site import lite, pages
from kwatlab.site.folder import files_in, publish, require_room
from kwatlab.site.runtime import INTERPRETER, PYODIDE_LOCK, make_runtime, read_packages

_JUPYTER = "jupyter"
_RUNTIME = f"{_JUPYTER}/{lite.RUNTIME}/"
_LAB = f"{_JUPYTER}/lab/index.html"
_SCRIPTS = ("page.js", "model.js", "worker.js", "offline.js")
# What every page imports. These load beside Pyodide, and any other library when it is first used.
_FIRST_WHEELS = (
    *("anywidget", "comm", "ipython", "ipywidgets", "kwatlab"),
    *("psygnal", "pygments", "traitlets", "typing-extensions"),
)
_ONLY_FOR_JUPYTER = ("jedi", "micropip", "parso")


def build_site(target: Path, notebooks: Path, report: Callable[[str], None]) -> None:
    """Build in a scratch folder, so that a failure leaves `target` as it was."""
    require_home(notebooks)
    dashboards = pages.read_pages(notebooks)
    home = pages.home_page(notebooks, f"{_LAB}?path=tour.ipynb")
    require_room(target, ["index.html", "service-worker.js", _LAB, *dashboards])
    with TemporaryDirectory() as scratch:
        sources, site = Path(scratch, "sources"), Path(scratch, "site")
        report("Downloading Pyodide, and packing the libraries")
        make_runtime(sources / lite.RUNTIME, Path(scratch))
        report("Building JupyterLite")
        _copy_notebooks(notebooks, sources / lite.CONTENTS)
        lite.build_lite(sources, site / _JUPYTER)
        report("Writing the pages")
        python = _python_for_pages(site / _RUNTIME)
        for name, notebook in dashboards.items():
            _write(site / name, pages.dashboard_page(notebook, python))
        _write(site / "index.html", home)
        _add_scripts(site)
        publish(site, target)


def _copy_notebooks(notebooks: Path, contents: Path) -> None:
    """Leaves out the labs' solutions, since pupils can read all that is on the site."""
    left_out = shutil.ignore_patterns(".*", "__pycache__", f"*{SUFFIX}.ipynb", Path(HOME).name)
    for path in notebooks.rglob("*.ipynb"):
        inner = path.relative_to(notebooks)
        if not left_out(notebooks, list(inner.parts)):
            (contents / inner).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(path, contents / inner)


def _python_for_pages(runtime: Path) -> dict[str, Any]:
    packages = read_packages(runtime)
    first = [packages[name]["file_name"] for name in _FIRST_WHEELS if name in packages]
    return {
        "runtime": f"../{_RUNTIME}",
        "firstWheels": first,
        "bytes": sum((runtime / name).stat().st_size for name in (*INTERPRETER[2:], *first)),
        "wheelOfModule": {
            module: package["file_name"]
            for package in packages.values()
            for module in package["imports"]
        },
    }


def _add_scripts(site: Path) -> None:
    for name in _SCRIPTS:
        _write(site / "scripts" / name, (pages.STATIC / name).read_text(encoding="utf-8"))
    lab = (site / _LAB).read_text(encoding="utf-8")
    script = '<script type="module" src="../../scripts/offline.js"></script>'
    _write(site / _LAB, lab.replace("</head>", f"{script}</head>"))
    worker = (pages.STATIC / "service-worker.js").read_text(encoding="utf-8")
    _write(
        site / "service-worker.js", f"self.FILES = {json.dumps(_files_to_keep(site))};\n{worker}"
    )


def _files_to_keep(site: Path) -> dict[str, dict[str, str]]:
    """Every file's hash, in two groups: what the pages need, and what only JupyterLite does."""
    packages = read_packages(site / _RUNTIME)
    wheels = (packages[name]["file_name"] for name in packages if name not in _ONLY_FOR_JUPYTER)
    shared = {_RUNTIME + name for name in (*INTERPRETER, PYODIDE_LOCK, *wheels)}
    groups: dict[str, dict[str, str]] = {"pages": {}, "jupyter": {}}
    for name in files_in(site):
        group = "jupyter" if name.startswith(f"{_JUPYTER}/") and name not in shared else "pages"
        groups[group][name] = hashlib.sha256((site / name).read_bytes()).hexdigest()[:16]
    return groups


def _write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
