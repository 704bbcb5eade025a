"""Fresh environments, and a copy of the repository to install into them."""

import shutil
import sys

from tests.support.commands import run_to_success
from tests.support.dashboards import REPOSITORY

UV = (sys.executable, "-m", "uv", "--quiet")


def snapshot_repository(folder):
    """A git repository of the working tree as it is now, uncommitted changes included."""
    listing = ("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    for name in run_to_success(*listing, cwd=REPOSITORY).split("\0"):
        if (REPOSITORY / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(REPOSITORY / name, folder / name)
    settings = ("-c", "user.name=Test", "-c", "user.email=", "-c", "commit.gpgsign=false")
    for step in (["init"], ["add", "."], ["commit", "--message=Snapshot"]):
        run_to_success("git", *settings, *step, cwd=folder)
    return folder


def make_environment(folder, *requirements, python=sys.executable):
    """A new virtual environment holding these alone. Returns its folder of commands."""
    run_to_success(*UV, "venv", "--python", python, folder)
    run_to_success(*UV, "pip", "install", "--python", folder, *requirements)
    return folder / ("Scripts" if sys.platform == "win32" else "bin")
