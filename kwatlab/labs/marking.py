"""Running a student's notebook without a browser, and collecting its checks."""

from pathlib import Path
from typing import Any

from kwatlab.core.errors import BadFile
from kwatlab.core.files import read_file
from kwatlab.labs import LABS
from kwatlab.labs.feedback import Feedback

MOST_BYTES = 20 * 10**6
CELL_SECONDS = 300


def mark(path: Path) -> list[Feedback]:
    """The verdict on each task of the lab, from running the notebook afresh. It is not changed."""
    from nbclient.exceptions import CellTimeoutError, DeadKernelError

    from kwatlab.labs.running import run_notebook

    notebook, tasks = _open(path)
    for cell in notebook.cells:
        cell.update({"outputs": []} if cell.cell_type == "code" else {})
    missing = "Its check never ran."
    try:
        run_notebook(notebook, path.parent, CELL_SECONDS)
    except CellTimeoutError:
        missing += f" A cell took over {CELL_SECONDS} seconds."
    except DeadKernelError:
        missing += " Python stopped part of the way through."
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    if error := next((output for output in outputs if output.output_type == "error"), None):
        missing += f" The first error was {error.ename}: {error.evalue}"
    marks = (output.get("metadata", {}).get("kwatlab") for output in outputs)
    found = {one["task"]: Feedback(**one) for one in marks if one}
    return [found.get(task, Feedback(task, False, missing)) for task in tasks]


def _open(path: Path) -> tuple[Any, list[str]]:
    from nbformat import reader, validator

    data = read_file(path, MOST_BYTES)
    if len(data) > MOST_BYTES:
        raise BadFile(f"{path} is over {MOST_BYTES // 10**6} MB. Clear its outputs, and save it.")
    try:
        notebook = reader.reads(data)  # type: ignore[no-untyped-call]
        validator.validate(notebook)
        return notebook, list(LABS[notebook.metadata["kwatlab"]["lab"]])
    except (ValueError, LookupError, TypeError, AttributeError, validator.ValidationError):
        raise BadFile(
            f"{path} is not one of kwatlab's labs, or it is damaged. "
            "Start from a notebook in the labs folder that `kwatlab copy` makes."
        ) from None
