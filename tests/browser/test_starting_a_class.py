"""Start a class, from the home page of `kwatlab serve` and inside a Jupyter server."""

import base64
import gzip
import json
import re
from contextlib import contextmanager
from urllib.parse import urlsplit

import requests
from playwright.sync_api import expect

from kwatlab.server.live import limits
from tests.support.class_client import Visitor
from tests.support.dashboards import REPOSITORY
from tests.support.pages import assert_accessible, assert_no_sideways_scroll
from tests.support.servers import (
    TOKEN,
    free_port,
    is_listening,
    start_jupyterlab,
    start_kwatlab,
    wait_until,
)


def click(page, name):
    page.get_by_role("button", name=name).first.click()


def pupils_link(teacher):
    click(teacher, "Copy the pupils’ link")
    return teacher.get_by_label("Link", exact=True).input_value()


def predict_and_roll(pupil, times):
    pupil.send("do", key="prediction", move=[3, "a hunch"])
    assert "error" not in pupil.send("do", key="tries", move=["roll", times])


def test_the_home_page_asks_then_opens_a_class_and_no_dashboard(new_page, tmp_path):
    with start_kwatlab(env={"XDG_DATA_HOME": str(tmp_path)}) as server:
        teacher, pupil = new_page(), new_page(360, 740)
        teacher.goto(server.url)
        teacher.get_by_role("link", name="Start a class").click()
        expect(teacher.get_by_text("local network")).to_be_visible()
        assert_accessible(teacher)
        start = teacher.url
        assert requests.post(start, {"address": "127.0.0.1"}, timeout=30).status_code == 403
        assert not (tmp_path / "kwatlab").exists(), "nothing opens until the teacher says so"
        click(teacher, "Rehearse on this computer only")
        expect(teacher.get_by_role("img", name="QR code to join")).to_be_visible()
        link = pupils_link(teacher)
        pupil.goto(link)
        expect(teacher.get_by_text("1 joined")).to_be_visible()
        assert_no_sideways_scroll(pupil)
        dashboard = re.sub(r"\d+$", "voila/render/dashboards/home.ipynb", link)
        assert requests.get(dashboard, timeout=30).status_code == 404

        teacher.goto(start)
        click(teacher, "Close the class")
        expect(pupil.get_by_text("The class is closed")).to_be_visible()
        assert not is_listening(link)
        click(teacher, "Rehearse on this computer only")
        expect(pupil.get_by_text("How Kwąt is played")).to_be_visible(timeout=30_000)
        assert "Traceback" not in server.log, server.log


@contextmanager
def launch(tmp_path, name, port):
    """As on Binder: a token, a base URL, and no file from any earlier launch."""
    (tmp_path / name).mkdir()
    env = {
        "XDG_DATA_HOME": str(tmp_path / name),
        "JUPYTER_CONFIG_PATH": str(REPOSITORY / "binder"),
    }
    with start_jupyterlab(REPOSITORY, base_url=f"/user/{name}/", env=env, port=port) as server:
        yield server
        assert "Traceback" not in server.log, server.log


def start_from_home(teacher, server):
    teacher.goto(f"{server.url}?token={TOKEN}")
    teacher.get_by_role("link", name="Start a class").click(timeout=60_000)
    click(teacher, "Start the class")
    expect(teacher.get_by_role("img", name="QR code to join")).to_be_visible()


def last_activity(server):
    status = requests.get(f"{server.url}api/status", {"token": TOKEN}, timeout=30)
    return status.json()["last_activity"]


def browsers_copy(page):
    kept = page.evaluate("Object.entries(localStorage).find(([key]) => /class-copy/.test(key))")
    return gzip.decompress(base64.b64decode(json.loads(kept[1])["file"])).decode() if kept else ""


def test_one_launch_serves_a_class_and_the_next_restores_it(new_page, tmp_path):
    teacher, phone, port = new_page(), new_page(360, 740), free_port()
    total = teacher.locator(".kw-pooled-total")
    with launch(tmp_path, "first", port) as server:
        stranger = requests.Session()
        assert "No class is open" in stranger.get(f"{server.url}class/123456", timeout=30).text
        assert "/login" in stranger.get(f"{server.url}class/start", timeout=30).url
        forged = {"_xsrf": stranger.cookies["_xsrf"]}
        assert stranger.post(f"{server.url}class/start", forged, timeout=30).status_code == 403
        start_from_home(teacher, server)
        link = pupils_link(teacher)
        assert TOKEN not in link

        for _ in range(limits.WRONG_CODES_AT_ONCE + 1):
            answer = stranger.get(f"{server.url}class/1", timeout=30)
        assert answer.status_code == 429
        typed = Visitor(link.partition("?")[0])
        while requests.get(f"{server.url}class/1", timeout=30).status_code == 404:
            pass
        phone.goto(link)
        expect(teacher.get_by_text("2 joined")).to_be_visible()

        assert TOKEN not in typed.page.text + "".join(typed.heard)
        for path in ("api/contents", "api/kernels", "api/status", "class/teacher"):
            assert typed.http.get(server.url + path, timeout=30).status_code == 403
        for path in ("lab", "files/README.md", "voila/render/notebooks/dashboards/dice.ipynb"):
            assert "/login" in typed.http.get(server.url + path, timeout=30).url
        before = last_activity(server)
        predict_and_roll(typed, 7)
        assert last_activity(server) > before

        click(teacher, "Results")
        expect(total).to_contain_text("of 7")
        wait_until(lambda: '"counts": {"tries"' in browsers_copy(teacher), "the copy")
        click(teacher, "Set up")
        with teacher.expect_download() as download:
            click(teacher, "Download a copy")
        click(teacher, "Results")
        server.process.kill()
        with teacher.expect_download() as rescued:
            click(teacher, "Download the copy")
        assert teacher.evaluate("document.documentElement.scrollHeight <= innerHeight")
        copies = [json.loads(one.value.path().read_bytes()) for one in (download, rescued)]
        assert copies[0] == copies[1]
        for page in (teacher, phone):
            page.goto("about:blank")

    with launch(tmp_path, "second", port) as server:
        start_from_home(teacher, server)
        expect(teacher.get_by_text("This browser keeps your class")).to_contain_text("2 pupils")
        click(teacher, "Restore")
        expect(teacher.get_by_text("The class is restored")).to_be_visible()
        again = pupils_link(teacher)
        assert urlsplit(again).path == urlsplit(link).path.replace("first", "second")
        predict_and_roll(Visitor(again, typed.http), 2)
        click(teacher, "Results")
        expect(total).to_contain_text("of 9")
        expect(teacher.get_by_text("From 1 pupil")).to_be_visible()

        click(teacher, "Set up")
        teacher.get_by_label("Restore from a file").set_input_files(rescued.value.path())
        expect(teacher.get_by_text("That class is here already")).to_be_visible()
        click(teacher, "Results")
        expect(total).to_contain_text("of 7")
        teacher.goto("about:blank")
