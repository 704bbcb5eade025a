import pytest

from tests.support.dashboards import make_notebooks, write_notebook


@pytest.fixture(scope="session")
def notebooks(tmp_path_factory):
    """Dashboards that each misbehave in one way, among files that must stay private."""
    folder = make_notebooks(
        tmp_path_factory.mktemp("notebooks"),
        python="import sys; print(sys.executable)",
        failing="raise RuntimeError('a private detail')",
        slow="import time; time.sleep(2); 1",
    )
    write_notebook(folder / "private.ipynb", "1")
    (folder / "dashboards/photo.png").write_bytes(b"private")
    (folder / "dashboards/damaged.ipynb").write_text('{"cells": [')
    return folder
