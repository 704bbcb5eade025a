"""A pupil who does a lesson's steps in a `Window`, with clicks and key presses."""

from selenium.webdriver import Keys

from kwatlab import course

# In JupyterLab's front end, which Voilà shares, several of these letters are shortcuts.
REASON = "a box of xahąx"


def predict(window, part, model):
    window.click(f"{part} button", "One more")
    window.click(f"{part} input", "Why do you think so?")
    window.type(REASON, "?", Keys.BACKSPACE, Keys.TAB)
    assert window.driver.switch_to.active_element.text == "Lock my prediction"
    window.type(Keys.ENTER)
    window.find(f"{part}[data-done]")
    assert window.text(f"{part} q") == REASON


def answer(window, part, model):
    window.click(f"{part} input")
    window.type(str(model.answer), Keys.ENTER)
    window.find(part, "Right. ")


def choose(window, part, model):
    right = next(option for option in model.options if option.right)
    window.press(f"{part} button", right.text)


def paint(window, part, model):
    for place in model.target:
        row, column = divmod(place, 6)
        window.click(f"{part} tbody tr:nth-of-type({row + 1}) td:nth-of-type({column + 1}) button")
    window.press(f"{part} button", "Check my squares")


def learn_rules(window, part, model):
    """One button rolls each rule's example, and then leads to the next rule."""
    window.find(f"{part} .kw-rule-on").send_keys(Keys.ENTER)
    for rule in model.rules[:-1]:
        window.find(part, rule.story)
        window.type(Keys.ENTER, Keys.ENTER)
    window.find(part, model.rules[-1].story)


def make_trials(window, part, model):
    while not window.shown(f"{part}[data-done]"):
        window.press(f"{part} button", "Roll 5")


def play_on(window, part, model):
    while not window.shown(f"{part}[data-done]"):
        window.press(f"{part} .kw-primary")


WAYS = {
    course.Choice: choose,
    course.KwatRules: learn_rules,
    course.Paint: paint,
    course.Prediction: predict,
    course.Question: answer,
    course.Trials: make_trials,
}


def do_step(window, step):
    window.find("h2", step.title)
    for model in step.parts:
        part = f'[data-part="{model.key}"]'
        window.find(part)
        WAYS.get(type(model), play_on)(window, part, model)
        window.find(f"{part}[data-done]")
    window.assert_no_sideways_scroll()
