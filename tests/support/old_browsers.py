"""Making Chromium answer as a browser does that is too old for kwatlab."""

from playwright.sync_api import expect

_NO_CSS = (
    "CSS.supports = ((supports) => (...asked) => !`${asked}`.includes(%r) && supports(...asked))"
    "(CSS.supports)"
)
OLD_BROWSERS = {
    "Safari 16.3": """window.RegExp = new Proxy(RegExp, {
        construct: (Real, [source, flags]) => new Real(`${source}`.replace("(?<=", "(?"), flags),
    })""",
    "Chrome 110": _NO_CSS % "color-mix",
    "Firefox 120": _NO_CSS % ":has",
}


def assert_turned_away(page, url, browser="Chrome 110"):
    """The page shows one sentence, and nothing else."""
    page.add_init_script(OLD_BROWSERS[browser])
    page.goto(url, wait_until="commit")
    sentence = page.get_by_role("alert")
    expect(sentence).to_contain_text("This browser is too old")
    page.wait_for_function("document.readyState === 'complete'")
    assert page.locator("body").inner_text().strip() == sentence.inner_text()
