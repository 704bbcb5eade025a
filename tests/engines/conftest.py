import os
from contextlib import ExitStack

import pytest

from tests.engines.launching import PROGRAMS, launch, missing_programs
from tests.engines.window import Window


@pytest.fixture(params=PROGRAMS)
def engine(request):
    if missing := missing_programs(request.param):
        reason = f"To test in {request.param}, install {' and '.join(missing)}."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
    return request.param


@pytest.fixture
def new_window(engine, tmp_path_factory, monkeypatch):
    """Starts a browser of its own for each person. A script error in one fails the test."""
    # Selenium would otherwise download drivers, and report its use.
    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    windows = []
    with ExitStack() as browsers:

        def open_window(width=1280, height=900):
            driver = browsers.enter_context(launch(engine, tmp_path_factory.mktemp(engine)))
            driver.set_window_size(width, height)
            windows.append(Window(driver))
            return windows[-1]

        yield open_window
        assert [error for window in windows for error in window.leave()] == []
