"""Old and slow phones, each imposed on Chromium."""

import pytest
from playwright.sync_api import expect

from tests.support.classes import start_class
from tests.support.old_browsers import OLD_BROWSERS, assert_turned_away
from tests.support.pages import press_main_button, wait_until_ready

# anywidget imports a widget's module from a blob, and this one then takes 2.5 s to run.
SLOW_MODULES = """
window.Blob = class extends Blob {
  constructor(parts, options) {
    const isModule = options?.type === "text/javascript";
    window.slowed ||= isModule;
    const wait = "await new Promise((done) => setTimeout(done, 2500));";
    super(isModule ? [wait, ...parts] : parts, options);
  }
};
"""


def test_a_slow_phone_without_abortsignal_any_rolls_the_dice(new_page, voila_server):
    page = new_page(width=360)
    page.add_init_script("delete AbortSignal.any;" + SLOW_MODULES)
    page.goto(voila_server.dashboard_url("dice"))
    wait_until_ready(page)
    assert page.evaluate("slowed")
    press_main_button(page)
    expect(page.locator("#kw-old-browser")).to_be_hidden()

    reasons = page.evaluate(
        """async () => {
            const late = AbortSignal.any([new AbortController().signal, AbortSignal.timeout(1)]);
            await new Promise((done) => late.addEventListener("abort", done));
            return [AbortSignal.any([AbortSignal.abort("early")]).reason, late.reason.name];
        }"""
    )
    assert reasons == ["early", "TimeoutError"]


@pytest.mark.parametrize("old", OLD_BROWSERS)
def test_an_older_browser_is_told_so_on_the_home_page(new_page, voila_server, old):
    assert_turned_away(new_page(width=360), voila_server.url, old)


def test_an_older_browser_is_told_so_on_a_dashboard(new_page, voila_server):
    assert_turned_away(new_page(width=360), voila_server.dashboard_url("dice"))


def test_an_older_browser_is_told_so_in_a_class(new_page, tmp_path):
    with start_class(tmp_path, pupils=1) as server:
        for url in (server.url, server.pupils_url, server.teacher_url):
            assert_turned_away(new_page(width=360), url)
