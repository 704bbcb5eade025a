"""What browser tests ask of a page."""

from contextlib import contextmanager

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

READY_WIDGET = '.kwatlab:not([aria-busy="true"])'
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]


def wait_until_ready(page):
    """Wait until a widget can be clicked, or until the home page has finished."""
    page.locator(f"{READY_WIDGET}, #kw-still").first.wait_for(state="attached", timeout=90_000)


def run_all_cells(page):
    """Run the notebook that JupyterLab is opening, to its end."""
    page.wait_for_function(
        """() => window.jupyterapp?.shell.currentWidget
            ?.sessionContext?.session?.kernel?.status === "idle" """,
        timeout=90_000,
    )
    page.evaluate("async () => { await jupyterapp.commands.execute('notebook:run-all-cells') }")


@contextmanager
def new_scene(widget):
    """Wait, after the block, until Python has answered and the widget has drawn another scene."""
    root = widget.element_handle()
    scene = root.get_attribute("data-scene")
    yield
    # This looks at every frame, where `expect` would soon look only twice a second.
    widget.page.wait_for_function(
        "([{ dataset }, scene]) => dataset.scene !== scene && !Number(dataset.unanswered)",
        arg=[root, scene],
    )


def press_main_button(page, widget=None):
    """Click a widget's main button, and wait for Python's answer to be drawn."""
    widget = widget or page.locator(READY_WIDGET).first
    with new_scene(widget):
        widget.locator(".kw-primary:visible").first.click()


def wait_for_answers(page):
    """Wait until Python has answered all that the user has asked for."""
    page.wait_for_function(
        """() => !document.querySelector('[data-unanswered]:not([data-unanswered="0"])')"""
    )


def type_into(field, text):
    """Replace what a field holds by pressing keys, and check that every one arrived."""
    field.press("ControlOrMeta+a")
    field.press("Backspace")
    field.press_sequentially(text)
    expect(field).to_have_value(text)


def slide_to(slider, value):
    """Move a slider whose steps are 1 with the arrow keys."""
    distance = value - int(slider.input_value())
    for _ in range(abs(distance)):
        slider.press("ArrowRight" if distance > 0 else "ArrowLeft")
    expect(slider).to_have_value(str(value))


def set_look(page, width, scheme):
    """Give an open dashboard another width, and the "light" or "dark" theme."""
    page.set_viewport_size({"width": width, "height": page.viewport_size["height"]})
    page.emulate_media(color_scheme=scheme)
    is_light = str(scheme == "light").lower()
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", is_light)


def assert_accessible(page, within=None):
    """Fail on any WCAG 2.2 AA violation in the page, or in the part that a selector names."""
    # Colours caught halfway through a fade would fail the contrast rule.
    page.wait_for_function(
        """() => document.getAnimations().every((animation) =>
            animation.playState !== "running"
            || animation.effect.getComputedTiming().endTime === Infinity)"""
    )
    options = {"runOnly": {"type": "tag", "values": WCAG_22_AA}, "resultTypes": ["violations"]}
    results = Axe().run(page, context=within, options=options)
    assert results.violations_count == 0, results.generate_report()


def assert_no_sideways_scroll(page):
    spare = page.evaluate(
        "(({ clientWidth: c, scrollWidth: s }) => c - s)(document.documentElement)"
    )
    assert spare >= 0, f"The page is {-spare} px wider than the window"


def record_connection_events(page):
    """From now on, list "lost" and "back" in the page's `heard` as the template announces them."""
    page.evaluate(
        """() => {
            window.heard = [];
            for (const name of ["lost", "back"]) {
                addEventListener(`kwatlab:${name}`, () => heard.push(name));
            }
        }"""
    )


def wait_to_hear(page, *events):
    page.wait_for_function("(events) => heard.join() === events", arg=",".join(events))
