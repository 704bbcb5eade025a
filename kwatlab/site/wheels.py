"""Wheels for the browser, packed from the libraries that are installed here.

So the site runs the very versions that its builder has tried. Compiled speed-ups are left out:
each of these libraries falls back on plain Python.
"""

from collections.abc import Iterable, Iterator, Mapping
from importlib import metadata
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from wheel.wheelfile import WheelFile

from kwatlab.core.errors import KwatlabError

_PACKAGE = Path(__file__).parents[1]
_NOT_FOR_BROWSERS = ("cli", "notebooks", "server")
_NEVER_RUN = {"..", "__pycache__", "tests", "labextension", "nbextension"}
_COMPILED = {".so", ".pyd", ".dll", ".dylib"}
_PYODIDE = {"sys_platform": "emscripten", "platform_system": "Emscripten", "os_name": "posix"}
_TAG = "py3-none-any"


def requirements(name: str) -> list[str]:
    """What an installed library needs when it runs in Pyodide."""
    wanted = map(Requirement, _installed(name).requires or [])
    return [
        canonicalize_name(need.name)
        for need in wanted
        if not need.marker or need.marker.evaluate({**_PYODIDE, "extra": ""})
    ]


def pack(name: str, folder: Path) -> Path:
    """Write an installed library's wheel into the folder."""
    library = _installed(name)
    stem = f"{name.replace('-', '_')}-{library.version}"
    files = dict(_own_files() if name == "kwatlab" else _files_of(library))
    for file in library.files or []:
        if file.parts[0].endswith(".dist-info") and _describes(file.name):
            files["/".join([f"{stem}.dist-info", *file.parts[1:]])] = file.read_binary()
    about = f"Wheel-Version: 1.0\nGenerator: kwatlab\nRoot-Is-Purelib: true\nTag: {_TAG}\n"
    files[f"{stem}.dist-info/WHEEL"] = about.encode()
    path = folder / f"{stem}-{_TAG}.whl"
    with WheelFile(path, "w") as wheel:
        write_undated(wheel, files)
    return path


def write_undated(archive: ZipFile, files: Mapping[str, bytes]) -> None:
    """Entries with no date keep an unchanged archive's hash, and so its place in caches."""
    for inner, content in sorted(files.items()):
        entry = ZipInfo(inner)
        entry.external_attr = 0o100644 << 16
        archive.writestr(entry, content, ZIP_DEFLATED)


def _installed(name: str) -> metadata.Distribution:
    try:
        library = metadata.distribution(name)
    except metadata.PackageNotFoundError:
        library = None
    if library is None or not library.files:
        raise KwatlabError(
            f"The site needs {name} as pip installs it, and it is not so here. "
            "Install kwatlab in a fresh virtual environment, and build from there."
        )
    return library


def _describes(file_name: str) -> bool:
    """Whether a file of a library's metadata is about the library, not about this machine."""
    return file_name not in ("RECORD", "INSTALLER", "REQUESTED") and ".json" not in file_name


def _own_files() -> Iterator[tuple[str, bytes]]:
    # An editable install lists none of its files.
    for path in _PACKAGE.rglob("*"):
        inner = path.relative_to(_PACKAGE.parent)
        if path.is_file() and inner.parts[1] not in _NOT_FOR_BROWSERS and _runs(inner.parts):
            yield inner.as_posix(), path.read_bytes()


def _files_of(library: metadata.Distribution) -> Iterator[tuple[str, bytes]]:
    for file in library.files or []:
        is_code = not file.parts[0].endswith(".dist-info") and file.suffix not in _COMPILED
        if is_code and _runs(file.parts):
            yield file.as_posix(), file.read_binary()


def _runs(parts: Iterable[str]) -> bool:
    return _NEVER_RUN.isdisjoint(parts)
