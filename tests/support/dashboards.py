"""Every dashboard, by name, so that a new notebook is tested without being listed."""

import shutil
from pathlib import Path

import nbformat

from kwatlab.server.notebooks import read_dashboards

REPOSITORY = Path(__file__).parents[2]
NOTEBOOKS = REPOSITORY / "notebooks"
WIDGET_DASHBOARDS = [dashboard.path.stem for dashboard in read_dashboards(NOTEBOOKS / "dashboards")]
DASHBOARDS = ["home", *WIDGET_DASHBOARDS]

# The least that keeps our widgets' promises: a root, a main button and a scene that changes.
BARE_WIDGET = '''
import anywidget, traitlets

class Bare(anywidget.AnyWidget):
    _esm = """
    export default { render({ model, el }) {
      const button = Object.assign(document.createElement("button"), { className: "kw-primary" });
      const draw = () => { button.textContent = el.dataset.scene = model.get("clicks"); };
      button.onclick = () => model.send({});
      model.on("change:clicks", draw);
      el.classList.add("kwatlab");
      el.append(button);
      draw();
    } };
    """
    clicks = traitlets.Int().tag(sync=True)

bare = Bare()
bare.on_msg(lambda *_: setattr(bare, "clicks", bare.clicks + 1))
bare
'''


def write_notebook(path, *code_cells, **metadata):
    cells = [nbformat.v4.new_code_cell(code) for code in code_cells]
    path.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=metadata), path)


def make_notebooks(folder, **code_by_name):
    """A folder for `--notebooks`: our home page, `bare`, and a one-cell dashboard per keyword."""
    for name, code in {"bare": BARE_WIDGET, **code_by_name}.items():
        write_notebook(folder / "dashboards" / f"{name}.ipynb", code)
    shutil.copy(NOTEBOOKS / "dashboards/home.ipynb", folder / "dashboards")
    return folder
