"""What every dashboard promises. A new notebook in notebooks/dashboards is checked here too."""

import nbformat
import pytest
from playwright.sync_api import expect

from tests.support.dashboards import NOTEBOOKS, WIDGET_DASHBOARDS
from tests.support.pages import (
    READY_WIDGET,
    assert_accessible,
    assert_no_sideways_scroll,
    press_main_button,
    set_look,
)


def assert_accessible_in_every_look(page):
    # Contrast depends on the theme and the rest on the width, so two looks cover all four.
    for width, scheme in ((1920, "light"), (360, "dark")):
        set_look(page, width, scheme)
        assert_accessible(page)
        assert_no_sideways_scroll(page)
    expect(page.get_by_role("main").get_by_role("heading", level=1)).to_have_count(1)


STILL = "[class^=kwatlab-still-]"


def test_home_is_accessible_and_has_a_plain_link_to_each_dashboard(open_dashboard):
    page = open_dashboard("home")
    assert_accessible_in_every_look(page)
    for name in WIDGET_DASHBOARDS:
        expect(page.locator(f'a[href="{name}.ipynb"]').first).to_be_visible()


@pytest.mark.parametrize("name", WIDGET_DASHBOARDS)
def test_is_accessible_and_fills_a_phone(open_dashboard, name):
    page = open_dashboard(name)
    assert_accessible_in_every_look(page)
    expect(page.locator("#kw-loading")).to_be_hidden()
    expect(page.locator(STILL)).to_have_count(0)
    box = page.locator(READY_WIDGET).first.bounding_box()
    assert box["width"] >= 360 - 2 * 8
    assert box["y"] < 160
    press_main_button(page)
    assert_no_sideways_scroll(page)


def test_all_work_side_by_side_in_jupyterlab(open_in_lab):
    """One notebook holds them all, which also shows that their styles do not clash."""
    paths = [NOTEBOOKS / f"dashboards/{name}.ipynb" for name in WIDGET_DASHBOARDS]
    cells = [cell for path in paths for cell in nbformat.read(path, as_version=4).cells]
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    # All in one cell, since JupyterLab does not draw cells that are off screen.
    page = open_in_lab('get_ipython().ast_node_interactivity = "all"', code)
    expect(page.locator(READY_WIDGET)).to_have_count(len(paths), timeout=60_000)
    for widget in page.locator(READY_WIDGET).all():
        press_main_button(page, widget)
    assert_accessible(page, within=".kwatlab")
    # A still picture stands in for a widget only once that has nothing to show.
    expect(page.locator(STILL)).to_have_count(len(paths))
    expect(page.locator(f"{STILL}:visible")).to_have_count(0)
    output = page.locator(".jp-OutputArea-output", has=page.locator(READY_WIDGET)).first
    output.evaluate("node => node.textContent = 'Error displaying widget: model not found'")
    expect(page.locator(f"{STILL}:visible")).to_have_count(1)
    expect(page.get_by_text("model not found")).to_be_hidden()
