"""Windows' own CPython under Wine, with kwatlab installed. It is kept in the user's cache."""

import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from platformdirs import user_cache_path

from tests.support.commands import run_to_success
from tests.support.dashboards import REPOSITORY
from tests.support.installs import UV

COMPILER = "x86_64-w64-mingw32-gcc"
PROGRAMS = {
    "wine": "Debian's wine and wine64",
    COMPILER: "Debian's gcc-mingw-w64-x86-64-win32",
    "micromamba": "micromamba",
}
# Later ones ask WMI for the version of Windows, and Wine 8 never answers.
PYTHON_VERSION = "3.11"
CACHE = user_cache_path("kwatlab-wine")
PREFIX = CACHE / "prefix"
PYTHON_FOLDER = PREFIX / "drive_c/Python"
PYTHON = ("wine", str(PYTHON_FOLDER / "python.exe"))
KWATLAB = ("wine", str(PYTHON_FOLDER / "Scripts/kwatlab.exe"))
ENVIRONMENT = {
    "WINEPREFIX": str(PREFIX),
    "WINEDEBUG": "-all",
    # numpy needs Microsoft's C library. The rest would download .NET and Gecko, and add menus.
    "WINEDLLOVERRIDES": "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe=",
    "WINEPATH": r"C:\Python;C:\Python\Scripts;C:\Python\Library\bin",
    # Wine turns this into American Windows, with the code pages 1252 and 437.
    "LC_ALL": "C.UTF-8",
}


@contextmanager
def running():
    """Make what is missing, and install the working tree. `ENVIRONMENT` must be in force."""
    finished = CACHE / f"python-{PYTHON_VERSION}-is-ready"
    if not finished.exists():
        _install_python()
        finished.touch()
    # Wine shuts down with its last program and is slow to start, so a prompt is left open.
    with subprocess.Popen(["wine", "cmd"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as prompt:
        prompt.stdout.readline()
        _install_libraries()
        _install_kwatlab()
        yield
        prompt.communicate(b"exit\r\n")


def _install_python():
    shutil.rmtree(CACHE, ignore_errors=True)
    PREFIX.mkdir(parents=True)
    run_to_success("wine", "wineboot", "--init")
    run_to_success("wine", "winecfg", "-v", "win10")
    run_to_success(
        *("micromamba", "create", "--yes", "--quiet", "--prefix", PYTHON_FOLDER),
        *("--platform=win-64", "--channel=conda-forge", f"python={PYTHON_VERSION}"),
    )
    # micromamba puts pip where Linux would, and to Windows this folder is the same as Lib.
    shutil.rmtree(PYTHON_FOLDER / "lib")
    source, library = Path(__file__).with_name("process_prng.c"), "bcryptprimitives.dll"
    run_to_success(COMPILER, "-shared", source, "-o", PYTHON_FOLDER / library)


def _install_libraries():
    """uv is far quicker at this than pip under Wine."""
    packages = PYTHON_FOLDER / "Lib/site-packages"
    version = run_to_success(*PYTHON, "--version").split()[1]
    run_to_success(
        *(*UV, "pip", "install", "--system-certs", "--target", packages),
        *("--python-platform=windows", f"--python-version={version}"),
        *("--constraints=constraints.txt", "--requirements=pyproject.toml", "pip"),
        cwd=REPOSITORY,
    )
    for jupyter_files in ("etc", "share"):
        shutil.copytree(packages / jupyter_files, PYTHON_FOLDER / jupyter_files, dirs_exist_ok=True)


def _install_kwatlab():
    """Windows' pip installs the wheel, so that kwatlab.exe is the one that users get."""
    with tempfile.TemporaryDirectory() as folder:
        run_to_success(*UV, "build", "--system-certs", "--wheel", "--out-dir", folder, REPOSITORY)
        (wheel,) = Path(folder).glob("*.whl")
        run_to_success(
            *(*PYTHON, "-m", "pip", "--isolated", "install", "--disable-pip-version-check"),
            *("--no-index", "--no-deps", "--no-compile", "--force-reinstall", wheel.name),
            cwd=folder,
        )
