"""Building the site: Python, JupyterLite, the pages and the service worker, in that order."""

from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

from kwatlab.core.files import write_file
from kwatlab.labs.students import SUFFIX
from kwatlab.server.notebooks import HOME, require_home
from kwatlab.site import lite, offline, pages
from kwatlab.site.cells import imported_by
from kwatlab.site.folder import publish, require_room, require_writable
from kwatlab.site.layout import HOME_PAGE, JUPYTER, LAB, LITE_RUNTIME, SERVICE_WORKER
from kwatlab.site.runtime import make_runtime


def build_site(target: Path, notebooks: Path, report: Callable[[str], None]) -> None:
    """Build in a scratch folder, so that a failure leaves `target` as it was."""
    require_home(notebooks)
    dashboards = pages.read_pages(notebooks)
    home = pages.home_page(notebooks)
    require_room(target, [HOME_PAGE, SERVICE_WORKER, LAB, *dashboards])
    require_writable(target)
    with TemporaryDirectory() as scratch:
        sources, site = Path(scratch, "sources"), Path(scratch, "site")
        report("Downloading Pyodide, and packing the libraries")
        make_runtime(sources / LITE_RUNTIME, Path(scratch))
        report("Building JupyterLite")
        _copy_notebooks(notebooks, sources / lite.CONTENTS)
        lite.build_lite(sources, site / JUPYTER)
        report("Writing the pages")
        pages.write_pages(site, home, dashboards)
        offline.start_from_lab(site)
        cells = (cell for notebook in dashboards.values() for cell in pages.code_of(notebook))
        offline.write_service_worker(site, imported_by(cells))
        publish(site, target)


def _copy_notebooks(notebooks: Path, contents: Path) -> None:
    """Leaves out the labs' solutions, since pupils can read all that is on the site."""
    for path in notebooks.rglob("*.ipynb"):
        inner = path.relative_to(notebooks)
        hidden = any(part.startswith(".") for part in inner.parts)
        if not (hidden or path.stem.endswith(SUFFIX) or inner == Path(HOME)):
            (contents / inner).parent.mkdir(parents=True, exist_ok=True)
            write_file(contents / inner, path.read_bytes())
