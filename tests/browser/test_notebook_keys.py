"""No key pressed in a widget reaches the notebook around it."""

from playwright.sync_api import expect

from tests.support.pages import READY_WIDGET, wait_for_answers

CODE = """
from IPython.display import display
from kwatlab import KwatStepper, WordTrainer
stepper = KwatStepper(seed=1)
stepper.play("pass, pass, pass")
display(stepper, WordTrainer())
"""
# Cut, add, turn into Markdown, select another cell, and run.
SHORTCUTS = ("x", "b", "m", "j", "Shift+Enter")
# Views are free to use any of these, so the test adds one of each.
OTHER_CONTROLS = """
<details><summary class="probe">More</summary></details>
<svg width="20" height="20"><circle class="probe" tabindex="0" r="9"/></svg>
<div class="probe" tabindex="0">A table</div>
<input class="probe" aria-label="Text">
"""


def test_keys_stay_in_the_widget_and_tab_moves_on(open_in_lab):
    page = open_in_lab(CODE, "1", height=2400)
    expect(page.locator(READY_WIDGET)).to_have_count(2)
    stepper, trainer = page.locator(READY_WIDGET).all()
    page.evaluate(
        """() => {
            window.heard = [];
            jupyterapp.commands.commandExecuted.connect((_, { id }) => heard.push(id));
            addEventListener("keydown", ({ key }) => heard.push(key));
        }"""
    )

    def press_shortcuts():
        for key in SHORTCUTS:
            page.keyboard.press(key)
        assert page.evaluate("heard") == []

    scrubber = stepper.get_by_role("slider")
    scrubber.click()
    for key, turn in (("End", 3), ("ArrowLeft", 2), ("ArrowDown", 1), ("ArrowUp", 2)):
        page.keyboard.press(key)
        expect(stepper.locator(".kw-turn")).to_have_text(f"Turn {turn} of 3")
        wait_for_answers(page)
    press_shortcuts()
    page.keyboard.press("Tab")
    expect(stepper.get_by_role("button", name="First turn")).to_be_focused()
    page.keyboard.press("Shift+Tab")
    expect(scrubber).to_be_focused()

    stepper.get_by_label("Speed").focus()
    press_shortcuts()
    stepper.locator(".kw-story").click()
    press_shortcuts()
    trainer.locator(".kw-primary").focus()
    press_shortcuts()
    wait_for_answers(page)

    stepper.evaluate("(root, html) => root.insertAdjacentHTML('beforeend', html)", OTHER_CONTROLS)
    expect(stepper.locator(".probe")).to_have_count(4)
    for control in stepper.locator(".probe").all():
        control.focus()
        press_shortcuts()
    cells = page.locator(".jp-Notebook .jp-CodeCell")
    expect(cells).to_have_count(2)

    # The notebook still has its own keys.
    cells.last.locator(".jp-InputPrompt").click()
    page.keyboard.press("b")
    expect(cells).to_have_count(3)
