"""binder/, as near to the real service as one can get without Docker."""

import os
import re
import sys
from importlib.resources import files
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from kwatlab.server.binder import binder_links
from tests.support.commands import run_to_success
from tests.support.dashboards import REPOSITORY, WIDGET_DASHBOARDS
from tests.support.installs import make_environment, snapshot_repository
from tests.support.pages import (
    press_main_button,
    record_connection_events,
    wait_to_hear,
    wait_until_ready,
)
from tests.support.servers import TOKEN, start_jupyterlab

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="Binder runs on Linux")
LINKS = binder_links("github.com/OWNER/REPOSITORY", "HEAD")


def base_image_packages():
    """Jupyter at the versions in Binder's image, some of which kwatlab has to upgrade."""
    lock = files("repo2docker") / "buildpacks/conda/environment.py-3.11-linux-64.lock"
    names = "ipykernel|ipywidgets|jupyter_server|jupyterlab|nbconvert|tornado"
    found = re.findall(rf"/({names})(?:-core)?-([\d.]+)-", lock.read_text())
    assert {name for name, _ in found} == set(names.split("|"))
    return [f"{name}=={version}" for name, version in found]


@pytest.fixture(scope="module")
def binder(tmp_path_factory):
    """Jupyter under a base URL, after the Dockerfile's install steps in a clean environment."""
    home = snapshot_repository(tmp_path_factory.mktemp("jovyan"))
    commands = make_environment(tmp_path_factory.mktemp("image"), "pip", *base_image_packages())
    run_to_success(
        commands / "pip", "install", "--no-compile", "-r", "binder/requirements.txt", cwd=home
    )
    run_to_success("./binder/postBuild", cwd=home, env={**os.environ, "HOME": str(home)})
    env = {"JUPYTER_CONFIG_DIR": str(home / ".jupyter")}
    with start_jupyterlab(home, python=commands / "python", base_url="/user/x/", env=env) as server:
        yield server


def launch(page, server, link):
    """Go where Binder sends the browser once a link's server is up."""
    [path] = parse_qs(urlsplit(link).query)["urlpath"]
    page.goto(f"{server.url}{path}?token={TOKEN}")


def test_repo2docker_uses_python_311_and_installs_after_copying_the_repository():
    options = ("--no-build", "--user-name=jovyan", "--user-id=1000")
    dockerfile = run_to_success(sys.executable, "-m", "repo2docker", *options, REPOSITORY)
    steps = [
        "2epy-2d3-2e11",  # ".py-3.11", escaped, in the name of the base image's lock file
        "src/ ${REPO_DIR}/",
        'pip install --no-cache-dir -r "binder/requirements.txt"',
        "RUN ./binder/postBuild",
    ]
    assert sorted(steps, key=dockerfile.index) == steps


@pytest.mark.installs
def test_the_first_link_opens_home_and_dashboards_work_and_free_their_kernels(binder, new_page):
    page = new_page()
    launch(page, binder, LINKS.dashboards)
    wait_until_ready(page)
    cards = [page.locator(f'a[href="{name}.ipynb"]').first for name in WIDGET_DASHBOARDS]
    addresses = [card.evaluate("(link) => link.href") for card in cards]
    assert all(address.startswith(f"{binder.url}voila/render/") for address in addresses)
    # test_installs.py opens the other two thirds.
    for address in addresses[2::3]:
        page.goto(address)
        wait_until_ready(page)
        press_main_button(page)
    page.get_by_role("link", name="kwatlab home").click()
    expect(page).to_have_title("Home · kwatlab")
    wait_until_ready(page)
    binder.wait_for_kernels(0)


@pytest.mark.installs
def test_the_servers_own_address_leads_home(binder, new_page):
    page = new_page()
    page.goto(f"{binder.url}?token={TOKEN}")
    wait_until_ready(page)
    expect(page).to_have_title("Home · kwatlab")


@pytest.mark.installs
def test_the_second_link_opens_jupyterlab_on_the_notebooks(binder, new_page):
    page = new_page()
    launch(page, binder, LINKS.jupyterlab)
    expect(page.locator(".jp-DirListing").get_by_text("dashboards")).to_be_visible(timeout=60_000)


@pytest.mark.installs
def test_a_kernel_that_jupyter_restarts_stays_lost(binder, new_page):
    page = new_page()
    page.goto(f"{binder.url}voila/render/notebooks/dashboards/dice.ipynb?token={TOKEN}")
    wait_until_ready(page)
    record_connection_events(page)
    for kernel in binder.kernels():
        kernel.kill()
    wait_to_hear(page, "lost")
    # Jupyter reconnects by itself, but drops requests made while the kernel is still starting.
    page.wait_for_function(
        """() => {
            const asked = jupyterapp.widgetManager.kernel.requestKernelInfo();
            asked.then(() => { window.answered = true; }, () => {});
            return window.answered;
        }""",
        polling=1000,
        timeout=60_000,
    )
    page.wait_for_timeout(500)
    assert page.evaluate("heard") == ["lost"]
