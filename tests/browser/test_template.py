"""The page round a widget, tried with a bare one."""

import pytest
from playwright.sync_api import expect

from tests.support.dashboards import BARE_WIDGET, make_notebooks
from tests.support.pages import (
    assert_accessible,
    assert_no_sideways_scroll,
    press_main_button,
    record_connection_events,
    wait_to_hear,
    wait_until_ready,
)
from tests.support.servers import start_kwatlab

BLOCK_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw new Error() } })"
SLOW_TO_ARRIVE = """
import time, ipywidgets
answer = ipywidgets.Widget._handle_control_comm_msg
ipywidgets.Widget._handle_control_comm_msg = lambda message: time.sleep(2) or answer(message)
"""


@pytest.fixture(scope="module")
def notebooks(tmp_path_factory):
    return make_notebooks(
        tmp_path_factory.mktemp("template"),
        tall=f"{BARE_WIDGET}\nimport ipywidgets as w\nw.VBox([bare, w.HTML('<br>' * 200)])",
        slow=SLOW_TO_ARRIVE + BARE_WIDGET,
        maths=r"from IPython.display import Math; Math(r'\frac{1}{18}')",
    )


@pytest.fixture(scope="module")
def shared_server(notebooks):
    with start_kwatlab("--notebooks", notebooks) as server:
        yield server


@pytest.fixture
def server(shared_server):
    shared_server.wait_for_kernels(0)
    return shared_server


def test_reloading_and_closing_a_tab_free_its_kernel(open_dashboard, server):
    page = open_dashboard("bare", server=server)
    [first] = server.kernels()
    page.reload()
    wait_until_ready(page)
    press_main_button(page)
    server.wait_for_kernels(1)
    assert server.kernels() != [first]
    with page.expect_event("close"):
        page.close(run_before_unload=True)
    server.wait_for_kernels(0)
    assert "Traceback" not in server.log, server.log


def test_leaving_before_the_scripts_arrive_frees_the_kernel(new_page, server):
    page = new_page()
    page.route("**/voila.js", lambda route: route.abort())
    page.goto(server.dashboard_url("bare"))
    expect(page.get_by_role("status").get_by_role("link", name="try again")).to_be_visible()
    assert_accessible(page)
    assert len(server.kernels()) == 1
    page.goto("about:blank")
    server.wait_for_kernels(0)


def test_an_open_tab_is_not_culled_and_hears_when_the_server_stops(open_dashboard, notebooks):
    with start_kwatlab("--notebooks", notebooks, "--idle-seconds=8") as server:
        page = open_dashboard("bare", server=server)
        record_connection_events(page)
        page.wait_for_timeout(10_000)
        press_main_button(page)
        assert page.evaluate("heard") == []
    wait_to_hear(page, "lost")


def test_a_dead_kernel_is_announced_and_gives_up_its_place(open_dashboard, server):
    page = open_dashboard("bare", server=server)
    record_connection_events(page)
    server.kernels()[0].kill()
    wait_to_hear(page, "lost")
    page.wait_for_timeout(1000)
    assert (page.evaluate("heard"), server.kernels()) == (["lost"], [])


def test_a_dropped_socket_is_announced_and_so_is_its_return(open_dashboard, server):
    page = open_dashboard("bare", server=server)
    record_connection_events(page)
    page.evaluate("jupyterapp.widgetManager.kernel._ws.close()")
    wait_to_hear(page, "lost", "back")
    press_main_button(page)


def test_the_theme_follows_the_system_until_it_is_chosen(open_dashboard, server):
    page = open_dashboard("home", server=server, dark=True)
    toggle = page.get_by_role("button", name="Dark theme")
    expect(toggle).to_have_attribute("aria-pressed", "true")
    toggle.click()
    page.goto(server.dashboard_url("bare"))
    wait_until_ready(page)
    expect(page.locator("body.kwatlab-page")).to_have_attribute("data-jp-theme-light", "true")


def test_the_theme_can_be_chosen_with_storage_blocked(new_page, server):
    page = new_page()
    page.add_init_script(BLOCK_STORAGE)
    page.goto(server.url)
    page.get_by_role("button", name="Dark theme").click()
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")


def test_a_tall_widget_scrolls_the_page_and_no_box_inside_it(open_dashboard, server):
    page = open_dashboard("tall", server=server)
    page.mouse.move(600, 400)
    page.mouse.wheel(0, 1000)
    page.wait_for_function("scrollY === 1000")
    expect(page.get_by_role("banner")).not_to_be_in_viewport()


def test_maths_is_typeset_with_no_outside_request(new_page, server):
    page = new_page()
    page.goto(server.dashboard_url("maths"))
    expect(page.locator("mjx-mfrac").first).to_be_visible(timeout=60_000)


def test_the_error_page_is_accessible_and_leads_home(new_page, server):
    page = new_page(width=360, dark=True)
    page.goto(server.url + "no/such/page")
    assert_accessible(page)
    assert_no_sideways_scroll(page)
    page.get_by_role("link", name="Go to the home page").click()
    expect(page).to_have_title("Home · kwatlab")


def test_a_widget_is_not_looked_for_until_it_has_arrived(new_page, server):
    page = new_page()
    page.goto(server.dashboard_url("slow"))
    page.wait_for_function("window.jupyterapp?.widgetManager")
    assert page.evaluate(
        """jupyterapp.widgetManager.restoredStatus
        || !document.querySelector(".jp-OutputArea-output")"""
    )
    wait_until_ready(page)
    press_main_button(page)
    expect(page.locator("#kw-loading")).to_be_hidden()
