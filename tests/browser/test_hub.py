"""The recipe in docs/python/class-server.md, under a real JupyterHub on loopback."""

import os
import re
import sys
from pathlib import Path

import pytest
import requests
from playwright.sync_api import expect

from tests.support.dashboards import REPOSITORY
from tests.support.pages import press_main_button, run_all_cells, type_into, wait_until_ready
from tests.support.servers import free_port, keep_lab_offline, start_server, wait_until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="JupyterHub needs Unix")

# In place of a school's accounts: anyone may log in, and all run as this user in a scratch home.
FOR_THE_TEST = """
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[0]}/"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[1]}/"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[2]}"
c.JupyterHub.authenticator_class = "dummy"
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = "{folder}/{{username}}"
c.Spawner.env_keep = ["PATH", "PYTHONPATH", "PYTHONHASHSEED", "LUCK"]
c.Spawner.http_timeout = 120
c.JupyterHub.tornado_settings = {{"slow_spawn_timeout": 0}}
c.Spawner.args += [
    "--allow-root",
    "--LabApp.expose_app_in_browser=True",
    "--LabApp.extension_manager=readonly",
    "--LabApp.user_settings_dir={folder}/settings",
]
"""


@pytest.fixture
def hub(tmp_path):
    manual = (REPOSITORY / "docs/python/class-server.md").read_text(encoding="utf-8")
    [recipe] = re.findall(r"```python\n(# jupyterhub_config\.py\n.*?)```", manual, re.DOTALL)
    ports = [free_port() for _ in range(3)]
    local = FOR_THE_TEST.format(ports=ports, folder=tmp_path)
    (tmp_path / "jupyterhub_config.py").write_text(recipe + local)
    keep_lab_offline(tmp_path / "settings")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    command = [sys.executable, "-m", "jupyterhub"]
    with start_server(command, cwd=tmp_path, env={"PATH": path}) as server:
        wait_until(lambda: "JupyterHub is now running" in server.log, "the hub", seconds=90)
        server.url = f"http://127.0.0.1:{ports[0]}/"
        yield server


def test_a_user_opens_dashboards_runs_a_lesson_notebook_and_starts_a_class(hub, new_page):
    page = new_page()
    page.goto(hub.url)
    type_into(page.get_by_label("Username"), "pupil")
    page.get_by_role("button", name="Sign in").click()
    # The proxy written in Python spares us Node, but does not stream the hub's progress bar.
    page.wait_for_url("**/spawn-pending/**")
    page.goto("about:blank")
    wait_until(lambda: "User pupil took" in hub.log, "the pupil's server", seconds=90)
    page.goto(hub.url)
    expect(page).to_have_title("Home · kwatlab")
    page.locator('a[href="dice.ipynb"]').click()
    page.wait_for_url(f"{hub.url}user/pupil/voila/render/**/dice.ipynb")
    wait_until_ready(page)
    press_main_button(page)
    assert "/hub/login" in requests.get(page.url, timeout=30).url, "others must log in"

    page.goto(f"{hub.url}user/pupil/lab/tree/kwatlab-notebooks/lessons/02-first-turn.ipynb")
    run_all_cells(page)
    wait_until_ready(page)
    page.get_by_role("button", name="Next: Predict").click()
    expect(page.locator(".kwatlab h2").first).to_have_text("Predict")

    page.goto(hub.url)
    page.get_by_role("link", name="Start a class").click()
    page.get_by_role("button", name="Start the class").click()
    page.get_by_role("button", name="Copy the pupils’ link").click()
    guest = new_page(360, 740)
    guest.goto(page.get_by_label("Link", exact=True).input_value())
    expect(page.get_by_text("1 joined")).to_be_visible()
    page.get_by_role("button", name="Move everyone to step 2").click()
    expect(guest.locator("h2")).to_have_text("Predict")
    assert guest.request.get(f"{hub.url}user/pupil/api/contents").status == 403
    for one in (page, guest):
        one.goto("about:blank")
