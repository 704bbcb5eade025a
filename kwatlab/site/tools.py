"""The programs that a build runs, and what to say when one is missing or fails."""

import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

from kwatlab.core.errors import KwatlabError

_SITE_EXTRA = ("jupyterlite_core", "jupyterlite_pyodide_kernel", "pip", "wheel")
_LONGEST_SECONDS = 900
_LINES_QUOTED = 8


def require_tools() -> None:
    if missing := [module for module in _SITE_EXTRA if not find_spec(module)]:
        raise KwatlabError(
            f"Building the site needs {', '.join(missing)}. "
            'In a clone of kwatlab, install its site extra: pip install ".[site]"'
        )
    if not shutil.which("npm"):
        raise KwatlabError(
            "Building the site needs npm, to download Pyodide. Install Node.js, which includes it."
        )


def npm(*arguments: str, folder: Path, failure: str) -> None:
    # Windows finds npm.cmd only by its full path.
    _run([shutil.which("npm") or "npm", *arguments], folder, failure)


def node(*arguments: str, folder: Path, failure: str) -> None:
    _run(["node", *arguments], folder, failure)


def python(module: str, *arguments: str, folder: Path, failure: str) -> None:
    _run([sys.executable, "-m", module, *arguments], folder, failure)


def _run(command: list[str], folder: Path, failure: str) -> None:
    try:
        done = subprocess.run(
            command,
            cwd=folder,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            errors="replace",
            timeout=_LONGEST_SECONDS,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        raise KwatlabError(f"{failure}\n{error}") from None
    if done.returncode:
        said = done.stdout.strip().splitlines()[-_LINES_QUOTED:]
        raise KwatlabError("\n".join([f"{failure} It ended with:", *said]))
