import os
import uuid
from urllib.parse import urlsplit

import pytest
import requests
from playwright.sync_api import expect, sync_playwright

from tests.support.chromium import MISSING, find_chromium, launch_chromium
from tests.support.dashboards import NOTEBOOKS, write_notebook
from tests.support.pages import run_all_cells, wait_until_ready
from tests.support.servers import TOKEN, start_jupyterlab

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        if not find_chromium(playwright):
            (pytest.fail if os.environ.get("CI") else pytest.skip)(MISSING)
        with launch_chromium(playwright) as chromium:
            yield chromium


@pytest.fixture
def page_problems():
    """Script errors and outside requests. Any still listed when the test ends fail it."""
    problems = []
    yield problems
    assert not problems


@pytest.fixture
def new_page(browser, page_problems):
    """Opens a blank, watched page with storage of its own. Other options go to `new_context`."""
    contexts = []

    def note_console(message):
        # The browser also logs each failed request, as tests of a lost server intend.
        from_network = message.text.startswith(("Failed to load resource", "WebSocket connection"))
        # The site extra installs JupyterLite's kernel, which real JupyterLab then fails to load.
        from_lite = "/lab/extensions/@jupyterlite/" in message.text
        if message.type == "error" and not (from_network or from_lite):
            page_problems.append(f"console.error: {message.text}")

    def note_request(request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https") and url.hostname != "127.0.0.1":
            page_problems.append(f"outside request: {request.url}")

    def open_page(width=1280, height=800, dark=False, reduced_motion=False, **options):
        context = browser.new_context(
            viewport={"width": width, "height": height},
            color_scheme="dark" if dark else "light",
            reduced_motion="reduce" if reduced_motion else "no-preference",
            **options,
        )
        context.on("weberror", lambda error: page_problems.append(f"uncaught: {error.error}"))
        context.on("console", note_console)
        context.on("request", note_request)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        for page in context.pages:
            page.goto("about:blank")  # Leaving frees the kernel; closing a context may not.
        context.close()


@pytest.fixture
def open_dashboard(new_page, request):
    """Opens a dashboard by name, ready for a click: `open_dashboard("dice", "a=1", width=360)`.

    Takes `new_page`'s options, and `server` for a test that has started its own.
    """

    def open_page(name, query="", *, server=None, **options):
        server = server or request.getfixturevalue("voila_server")
        page = new_page(**options)
        page.goto(server.dashboard_url(name) + (f"?{query.removeprefix('?')}" if query else ""))
        wait_until_ready(page)
        return page

    return open_page


@pytest.fixture
def open_lesson(new_page, voila_server):
    """Opens a lesson by number, ready for a click. Takes `new_page`'s options."""

    def open_page(number, **options):
        [notebook] = NOTEBOOKS.glob(f"lessons/{number:02}-*.ipynb")
        page = new_page(**options)
        page.goto(f"{voila_server.url}voila/render/lessons/{notebook.name}")
        wait_until_ready(page)
        return page

    return open_page


@pytest.fixture(scope="session")
def lab_folder(tmp_path_factory):
    return tmp_path_factory.mktemp("lab")


@pytest.fixture(scope="session")
def lab_server(lab_folder):
    with start_jupyterlab(lab_folder) as server:
        yield server


@pytest.fixture
def lab_kernels_freed(lab_server):
    yield
    sessions, login = f"{lab_server.url}api/sessions", {"token": TOKEN}
    for session in requests.get(sessions, params=login, timeout=30).json():
        requests.delete(f"{sessions}/{session['id']}", params=login, timeout=30)


@pytest.fixture
def open_in_lab(lab_kernels_freed, new_page, lab_server, lab_folder):
    """Runs code cells in a new JupyterLab notebook, and waits for a widget to be ready."""

    def open_page(*code_cells, **options):
        name = uuid.uuid4().hex
        kernelspec = {"name": "python3", "display_name": "Python 3"}
        write_notebook(lab_folder / f"{name}.ipynb", *code_cells, kernelspec=kernelspec)
        page = new_page(**options)
        page.goto(f"{lab_server.url}lab/workspaces/{name}/tree/{name}.ipynb?token={TOKEN}")
        run_all_cells(page)
        wait_until_ready(page)
        return page

    return open_page
