import nbformat
import pytest

from tests.support.dashboards import NOTEBOOKS

PATHS = sorted(path for path in NOTEBOOKS.rglob("*.ipynb") if path.parent.name[0] != ".")


@pytest.mark.parametrize("path", PATHS, ids=lambda path: path.relative_to(NOTEBOOKS).as_posix())
def test_every_cell_has_an_output_for_nbval_to_compare(path):
    # nbval passes a cell that was never run, whatever it shows.
    notebook = nbformat.read(path, as_version=4)
    for cell in notebook.cells:
        if cell.cell_type == "code" and "nbval-ignore-output" not in cell.metadata.get("tags", ()):
            assert cell.execution_count, "Run `make notebooks`"
    assert "widgets" not in notebook.metadata, "Saved widget state holds a copy of the JavaScript"
