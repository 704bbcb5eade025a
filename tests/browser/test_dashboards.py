"""What every dashboard promises. A new notebook in notebooks/dashboards is checked here too."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.support.dashboards import DASHBOARDS, NOTEBOOKS, WIDGET_DASHBOARDS
from tests.support.pages import (
    READY_WIDGET,
    assert_accessible,
    assert_no_sideways_scroll,
    press_main_button,
    wait_until_ready,
)


@pytest.mark.parametrize("name", DASHBOARDS)
def test_is_accessible_light_and_dark_on_a_phone_and_a_projector(open_dashboard, name):
    page = open_dashboard(name)
    for width, height in ((360, 740), (1920, 1080)):
        page.set_viewport_size({"width": width, "height": height})
        for scheme, is_light in (("light", "true"), ("dark", "false")):
            page.emulate_media(color_scheme=scheme)
            expect(page.locator("body")).to_have_attribute("data-jp-theme-light", is_light)
            assert_accessible(page)
            assert_no_sideways_scroll(page)
    expect(page.get_by_role("main").get_by_role("heading", level=1)).to_have_count(1)


@pytest.mark.parametrize("name", WIDGET_DASHBOARDS)
def test_is_one_tap_from_home_and_fills_a_phone(open_dashboard, name):
    page = open_dashboard("home", width=360, height=740)
    page.locator(f'a[href="{name}.ipynb"]').click()
    page.wait_for_url(f"**/{name}.ipynb")
    wait_until_ready(page)
    expect(page.locator("#kw-loading")).to_be_hidden()
    box = page.locator(READY_WIDGET).first.bounding_box()
    assert box["width"] >= 360 - 2 * 8
    assert box["y"] < 160
    press_main_button(page)
    assert_no_sideways_scroll(page)
    page.get_by_role("link", name="kwatlab home").click()
    expect(page).to_have_title("Home · kwatlab")


@pytest.mark.parametrize("name", WIDGET_DASHBOARDS)
def test_works_in_jupyterlab(open_in_lab, name):
    notebook = nbformat.read(NOTEBOOKS / f"dashboards/{name}.ipynb", as_version=4)
    page = open_in_lab(*(cell.source for cell in notebook.cells if cell.cell_type == "code"))
    press_main_button(page)
    assert_accessible(page, within=".kwatlab")
