"""The static site, built by the command and served under a sub-path."""

import json
import os
import shutil
import time
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from kwatlab.course import get_lesson
from kwatlab.site.folder import LISTING
from kwatlab.site.layout import RUNTIME
from kwatlab.site.offline import write_service_worker
from kwatlab.site.pages import read_pages, write_pages
from kwatlab.site.runtime import files_for_pages
from tests.support.commands import run_to_success
from tests.support.dashboards import WIDGET_DASHBOARDS, write_notebook
from tests.support.lessons import press, work_through
from tests.support.old_browsers import assert_turned_away
from tests.support.pages import (
    assert_accessible,
    assert_no_sideways_scroll,
    press_main_button,
    run_all_cells,
    type_into,
    wait_until_ready,
)
from tests.support.servers import KWATLAB, wait_until
from tests.support.static_host import static_host

pytestmark = pytest.mark.installs
SIZE_OF_PICTURE = """async (url) => {
    const { width, height } = await createImageBitmap(await (await fetch(url)).blob());
    return `${width}x${height}`;
}"""
COUNT_KEPT = "async (site) => (await (await caches.open(`kwatlab:${site}`)).keys()).length"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    if not shutil.which("npm") and not os.environ.get("CI"):
        pytest.skip("Building the site needs npm")
    folder = tmp_path_factory.mktemp("site")
    (folder / "CNAME").write_text("mine")
    run_to_success(*KWATLAB, "site", folder)
    return folder


@pytest.fixture
def host(site):
    with static_host(site) as host:
        yield host


def visit(page, url):
    page.goto(url)
    expect(page.get_by_text("now work offline")).to_be_visible(timeout=90_000)


def test_it_can_be_installed_from_any_page(host, new_page):
    page = new_page()
    devtools = page.context.new_cdp_session(page)
    for path in ("", "dashboards/learn.html"):
        page.goto(host.url + path)
        found = devtools.send("Page.getAppManifest")
        assert not found["errors"]
        assert found["manifest"]["startUrl"] == found["manifest"]["scope"] == host.url
        for icon in json.loads(found["data"])["icons"]:
            size = page.evaluate(SIZE_OF_PICTURE, urljoin(found["url"], icon["src"]))
            assert size == icon["sizes"]


def test_it_has_every_page_and_the_labs_without_their_solutions(site):
    assert {page.stem for page in site.glob("dashboards/*.html")} == {
        *WIDGET_DASHBOARDS,
        "question",
    }
    assert len(list(site.glob("lessons/*.html"))) == 10
    labs = {lab.stem for lab in site.glob("jupyter/files/labs/*")}
    assert labs == {"game-and-bot", "markov-chains"}
    assert '"jupyter/lab/index.html?path=tour.ipynb"><span>' in (site / "index.html").read_text(
        "utf-8"
    )
    assert (site / "CNAME").read_text() == "mine"
    assert "To run a live class" in (site / "index.html").read_text("utf-8")


def test_a_copy_that_imports_ipywidgets_keeps_it_for_use_offline(site):
    def kept(*modules):
        return {name.split("-")[0] for name in files_for_pages(site / RUNTIME, modules)}

    assert {"anywidget", "ipywidgets", "ipython", "comm"} <= kept("ipywidgets") - kept("kwatlab")


def test_a_copy_may_use_ipywidgets_and_ipython_and_the_coach(site, tmp_path, new_page):
    write_notebook(
        tmp_path / "notebooks/dashboards/mine.ipynb",
        "from kwatlab import DiceRoller\nimport ipywidgets\nipywidgets.VBox([DiceRoller()])",
        "from IPython.display import HTML\nHTML('<h2>Made by IPython</h2>')",
        "from kwatlab import Qwinto, play\nplay(Qwinto(players=1), 'best', seed=1).turns > 5",
        "DiceRoller()",
    )
    (tmp_path / "site").mkdir()
    (tmp_path / "site/jupyter").symlink_to(site / "jupyter")
    write_pages(tmp_path / "site", "", read_pages(tmp_path / "notebooks"))
    (tmp_path / "site/service-worker.js").touch()
    with static_host(tmp_path / "site") as host:
        page = new_page()
        page.goto(f"{host.url}dashboards/mine.html")
        wait_until_ready(page)
        press_main_button(page)
        outputs = page.locator(".kw-page-output").all_inner_texts()
    assert outputs[0].startswith("Only kwatlab’s own widgets show here.")
    assert outputs[1:3] == ["Made by IPython", "True"]


@pytest.mark.parametrize("path", ["index.html", "dashboards/dice.html", "jupyter/lab/index.html"])
def test_an_older_browser_is_told_so(host, new_page, page_problems, path):
    page = new_page(width=360)
    assert_turned_away(page, host.url + path)
    page.close()
    # Stopping the page cancels the first import of JupyterLab's loader.
    page_problems[:] = [problem for problem in page_problems if "config-utils.js" not in problem]


def test_after_one_visit_a_game_and_a_lesson_are_played_offline(host, new_page):
    page = new_page(width=360, reduced_motion=True)
    visit(page, f"{host.url}dashboards/kwat.html?players=2&tokens=2&seed=4")
    assert [path.suffix for path in host.sent].count(".wasm") == 1
    assert not [path for path in host.sent if path.name.startswith(("ipy", "anywidget"))]
    host.go_offline()

    while "wins" not in page.locator(".kw-tray h2").inner_text():
        press_main_button(page)
    last_turn = page.locator(".kw-turn").inner_text()
    page.reload()
    wait_until_ready(page)
    expect(page.locator(".kw-turn")).to_have_text(last_turn)

    lesson = get_lesson(2)
    page.get_by_role("link", name="kwatlab home").click()
    page.get_by_role("link", name=lesson.title).click()
    wait_until_ready(page)
    work_through(page, lesson, lambda _: assert_no_sideways_scroll(page))
    onward = page.get_by_role("link", name="Next lesson: The 36 outcomes")
    expect(onward).to_have_attribute("href", f"{host.url}lessons/03-outcomes.html")
    expect(page.get_by_role("main")).not_to_contain_text("import", use_inner_text=True)
    code = page.locator(".kw-result-code").first.inner_text()

    page.goto(f"{host.url}dashboards/pool.html")
    wait_until_ready(page)
    type_into(page.get_by_label("Codes, one on each line"), code)
    press(page.locator(".kwatlab"), "Add codes")
    expect(page.locator(".kw-receipts")).to_contain_text("1 counted")
    link = page.get_by_role("link", name="This link opens it").get_attribute("href")
    assert link.startswith(f"{host.url}lessons/02-first-turn.html?")

    page.goto(f"{host.url}jupyter/lab/")
    expect(page.get_by_text("Go online, and open it once.")).to_be_visible()


def test_a_lab_and_a_widget_run_offline_once_jupyterlab_has_been_opened(site, host, new_page):
    page = new_page()
    page.add_init_script("delete AbortSignal.any")
    page.goto(f"{host.url}jupyter/lab/")
    files = len(json.loads((site / LISTING).read_bytes())["files"])
    # All but the service worker itself.
    wait_until(lambda: page.evaluate(COUNT_KEPT, host.url) == files - 1, "JupyterLab's files", 90)
    host.go_offline()
    page.goto(f"{host.url}jupyter/lab/index.html?path=labs/markov-chains.ipynb")
    run_all_cells(page)
    cells = page.evaluate("jupyterapp.shell.currentWidget.model.toJSON().cells")
    outputs = [output for cell in cells for output in cell.get("outputs", ())]
    assert [output for output in outputs if output["output_type"] == "error"] == []
    assert "100,000 games: 0.4" in json.dumps(outputs)

    page.evaluate("jupyterapp.commands.execute('notebook:insert-cell-below')")
    cell = page.locator(".jp-Cell.jp-mod-active .cm-content")
    cell.click()
    cell.press_sequentially("__import__('kwatlab').DiceRoller()")
    page.keyboard.press("Control+Enter")
    wait_until_ready(page)
    press_main_button(page)
    expect(page.locator(".kw-error")).to_have_count(0)


def test_a_newer_build_replaces_the_kept_one_and_sends_only_what_changed(site, tmp_path, new_page):
    with static_host(site) as host:
        page = new_page()
        visit(page, host.url)
        newer = shutil.copytree(
            site, tmp_path / "newer", ignore=shutil.ignore_patterns("CNAME", LISTING)
        )
        home = newer / "index.html"
        home.write_bytes(home.read_bytes().replace(b"What are the chances?", b"A newer title"))
        write_service_worker(newer)
        # The host dates files to the second.
        for changed in (home, newer / "service-worker.js"):
            os.utime(changed, (time.time() + 2,) * 2)
        host.folder, host.sent = newer, []

        page.reload()
        page.get_by_role("link", name="Reload").click()
        expect(page.get_by_role("heading", level=1)).to_have_text("A newer title")
        assert {path.name for path in host.sent} == {"index.html", "service-worker.js"}


@pytest.mark.parametrize("lost", ["page.js", "worker.js", "pyodide.mjs", ".wasm", "-first.zip"])
def test_a_failed_download_says_what_to_do(host, new_page, page_problems, lost):
    host.refused = (lost,)
    page = new_page(width=360)
    page.goto(f"{host.url}dashboards/dice.html")
    expect(page.get_by_text("Check your connection")).to_be_visible()
    expect(page.get_by_role("link", name="Try again")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_be_hidden()
    if lost == "page.js":
        assert_accessible(page)
    page.close()
    page_problems.clear()  # The failure is logged too.


def test_opened_as_a_file_it_says_to_use_a_host(site, new_page, page_problems):
    page = new_page()
    page.goto((site / "dashboards/dice.html").as_uri())
    expect(page.get_by_text("Put the folder on a web host")).to_be_visible()
    page_problems.clear()  # The browser logs its refusal.
