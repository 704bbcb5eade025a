"""Finding the lessons in a teacher's notebooks, by running their cells once with no kernel."""

import json
import sys
from collections.abc import Iterator
from contextlib import chdir, redirect_stdout
from io import StringIO
from pathlib import Path
from typing import Any

from kwatlab.classroom.own_lessons import offer, withdraw_all
from kwatlab.core.errors import BadFile, BadSetting, KwatlabError
from kwatlab.core.text import quote
from kwatlab.course.catalogue import is_ready_made
from kwatlab.course.lesson import Lesson
from kwatlab.server.notebooks import LESSONS, bundled_notebooks, dashboard_paths
from kwatlab.site.cells import run_cell
from kwatlab.widgets.lesson.player import Activity, LessonPlayer


def offer_notebooks(folder: Path) -> list[str]:
    """Offer a folder's own lessons to classes. Returns a line on each, and on each left out."""
    if not folder.is_dir():
        raise BadSetting(f"There is no folder {folder}. Name the one that holds your notebooks.")
    folder = folder / LESSONS if (folder / LESSONS).is_dir() else folder
    by_key: dict[str, list[tuple[Path, Lesson]]] = {}
    lines = []
    for path in dashboard_paths(folder):
        try:
            for lesson in [] if _is_ours(path) else lessons_in(path):
                by_key.setdefault(lesson.key, []).append((path, lesson))
        except BadFile as error:
            lines.append(f"Left out: {error}")
    withdraw_all()
    for key, ((path, lesson), *others) in by_key.items():
        if others:
            lines.append(
                f"Left out: {path.name} and {others[0][0].name} both have a lesson with the key "
                f'{quote(key)}. Give each its own, as in Lesson(..., key="doubles").'
            )
        else:
            offer(lesson)
            lines.append(f"Your lesson {quote(lesson.title)} is under Set up.")
    return lines or [f"No notebook in {folder} has a lesson of your own."]


def lessons_in(path: Path) -> list[Lesson]:
    """The lessons that a notebook plays, or if it plays none, those that it names."""
    names: dict[str, Any] = {"__name__": "__main__"}
    shown = []
    cells, folder = list(_cells(path)), path.parent.resolve()
    # As in Jupyter, a notebook finds the files and modules beside it.
    sys.path.insert(0, str(folder))
    try:
        with chdir(folder), redirect_stdout(StringIO()):
            for number, source in cells:
                try:
                    shown.append(run_cell(source, names))
                except (Exception, SystemExit) as error:
                    raise BadFile(
                        f"{path.name} stops at cell {number}. {_cause(error)} "
                        "Mend the cell, or tag it notebook-only."
                    ) from None
    finally:
        sys.path.remove(str(folder))
    values = [*shown, *names.values()]
    played = [
        one.lesson
        for one in values
        if isinstance(one, LessonPlayer) and not isinstance(one, Activity)
    ]
    found = played or [one for one in values if isinstance(one, Lesson)]
    return [lesson for lesson in dict.fromkeys(found) if not is_ready_made(lesson)]


def _cause(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        return f"{quote((error.text or '').strip())} is not plain Python ({error.msg})."
    return str(error) if isinstance(error, KwatlabError) else f"{type(error).__name__}: {error}."


def _cells(path: Path) -> Iterator[tuple[int, str]]:
    """The code that a page would run, with each cell's number among all the cells."""
    try:
        for number, cell in enumerate(json.loads(path.read_bytes())["cells"], 1):
            tags = cell.get("metadata", {}).get("tags", ())
            if cell["cell_type"] == "code" and "notebook-only" not in tags:
                yield number, "".join(cell["source"])
    except OSError as error:
        raise BadFile(f"{path} cannot be read: {error.strerror}.") from None
    except (ValueError, LookupError, TypeError, AttributeError):
        raise BadFile(f"{path.name} is not a notebook. Save it again from JupyterLab.") from None


def _is_ours(path: Path) -> bool:
    """Whether it is one of the ten as `kwatlab copy` left it, which need not be run."""
    ours = bundled_notebooks() / LESSONS / path.name
    return ours.is_file() and list(_cells(ours)) == list(_cells(path))
