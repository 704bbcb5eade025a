"""JupyterLite, for the notebooks that are meant to be edited."""

import json
from pathlib import Path

from jupyter_core.paths import jupyter_path

from kwatlab.core.errors import KwatlabError
from kwatlab.core.files import write_file
from kwatlab.site import tools

CONTENTS = "files"

_KERNEL = "@jupyterlite/pyodide-kernel-extension"
_EXTENSIONS = (_KERNEL, "@jupyter-widgets/jupyterlab-manager", "anywidget")
_PAGE_SETTINGS = {
    "appName": "kwatlab",
    "exposeAppInBrowser": True,
    # Its service worker would displace ours, which keeps the site for use offline.
    "disabledExtensions": ["@jupyterlite/application-extension:service-worker-manager"],
    "litePluginSettings": {f"{_KERNEL}:kernel": {"disablePyPIFallback": True}},
}


def build_lite(sources: Path, output: Path) -> None:
    """Build from a folder that holds the runtime and the `CONTENTS`."""
    build = {
        "apps": ["lab"],
        "federated_extensions": [str(_extension(name)) for name in _EXTENSIONS],
        "ignore_sys_prefix": True,
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "output_dir": str(output),
    }
    page = {"jupyter-lite-schema-version": 0, "jupyter-config-data": _PAGE_SETTINGS}
    write_file(sources / "jupyter_lite_config.json", json.dumps({"LiteBuildConfig": build}))
    write_file(sources / "jupyter-lite.json", json.dumps(page))
    tools.python("jupyterlite_core", "build", folder=sources, failure="JupyterLite's build failed.")


def _extension(name: str) -> Path:
    for folder in jupyter_path("labextensions", name):
        if Path(folder).is_dir():
            return Path(folder)
    raise KwatlabError(
        f"The JupyterLab extension {name} is missing. "
        "Install kwatlab and its site extra in a fresh virtual environment, and build from there."
    )
