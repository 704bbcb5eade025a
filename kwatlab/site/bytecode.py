"""What pages load in place of wheels: the same files, compiled once and not on every visit."""

import io
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from kwatlab.core.files import write_file
from kwatlab.site import tools, wheels
from kwatlab.site.layout import STATIC

FIRST = "pages-first.zip"
COACH = "pages-coach.zip"
COACH_MODULE = "kwatlab.coach.player.network"
"""It reads the weights, which are most of kwatlab's size. They come when it is first imported."""
_COACH_FILES = (COACH_MODULE.replace(".", "/"), "kwatlab/coach/player/weights/")


def compile_for_pages(runtime: Path, first_wheels: list[str]) -> None:
    """Write both archives into the runtime's folder."""
    with TemporaryDirectory() as scratch:
        # Bytecode belongs to one version of Python, so Pyodide has to write it.
        tools.node(
            *(str(STATIC / "compile.mjs"), str(runtime.resolve()), *first_wheels),
            folder=Path(scratch),
            failure="Node.js could not run Pyodide. Install a current Node.js, then build again.",
        )
        paths = (path for path in Path(scratch).rglob("*") if path.is_file())
        files = {path.relative_to(scratch).as_posix(): path.read_bytes() for path in paths}
    coach = {name: files.pop(name) for name in list(files) if name.startswith(_COACH_FILES)}
    for name, content in {FIRST: files, COACH: coach}.items():
        buffer = io.BytesIO()
        with ZipFile(buffer, "w") as archive:
            wheels.write_undated(archive, content)
        write_file(runtime / name, buffer.getvalue())
