"""A pupil who works through any lesson on its page, getting each question wrong first."""

from fractions import Fraction

from playwright.sync_api import expect

from kwatlab import course


def press(part, name, **options):
    """Press a button, and wait for Python's answer to be drawn."""
    widget = part.page.locator(".kwatlab").first
    scene = widget.get_attribute("data-scene")
    part.get_by_role("button", name=name, **options).first.click()
    expect(widget).not_to_have_attribute("data-scene", scene)


def is_done(part):
    return part.get_attribute("data-done") is not None


def press_until_done(part, name):
    while not is_done(part):
        press(part, name)


def predict(part, model):
    if model.options:
        part.get_by_role("button", name=next(iter(model.options.values()))).click()
    else:
        part.get_by_role("slider").fill("7")
    part.get_by_label("Why do you think so?").fill("<b>a hunch</b>")
    press(part, "Lock my prediction")


def judge(part, model):
    expect(part).to_contain_text("<b>a hunch</b>")
    expect(part).to_contain_text(model.prompt)


def choose(part, model):
    for option in sorted(model.options, key=lambda option: option.right)[-2:]:
        press(part, option.text, exact=True)
        expect(part).to_contain_text(option.feedback)


def answer(part, model):
    slip = next((slip for slip in model.slips if slip != model.answer), None)
    if slip is not None:
        part.get_by_role("textbox").fill(str(slip))
        press(part, "Check")
        expect(part).to_contain_text(model.slips[slip])
    part.get_by_role("textbox").fill(f"{float(Fraction(model.answer)):.4f}".replace(".", ","))
    press(part, "Check")
    expect(part).to_contain_text(f"Right. {model.solution}")


def see_examples(part, model):
    part.get_by_role("button", name="Roll 2").click()
    expect(part).to_contain_text(f"Seat 1 rolls {model.rolls[1]}")


def make_trials(part, model):
    part.get_by_role("button", name="I have real dice").click()
    for die in part.locator(".kw-face-picker").all():
        die.get_by_role("button").nth(1).click()
    expect(part).to_contain_text("Squares are real dice: 1 roll.")
    press_until_done(part, "Roll 5")


def run_long(part, model):
    press_until_done(part, "Roll on to")
    expect(part).to_contain_text("of 10,000")


def paint(part, model):
    # Many small clicks are slow, and are not what is being tested.
    part.locator("td button").evaluate_all(
        "(squares, places) => places.forEach((place) => squares[place].click())",
        sorted(model.target),
    )
    press(part, "Check my squares")


def combine(part, model):
    press(part, "A or B")
    expect(part).to_contain_text("P(A or B) = ")


PUPIL = {
    course.Choice: choose,
    course.Examples: see_examples,
    course.LongRun: run_long,
    course.Paint: paint,
    course.Prediction: predict,
    course.Question: answer,
    course.SampleSpace: combine,
    course.Trials: make_trials,
    course.Verdict: judge,
}


def work_through(page, lesson, after_step):
    """Do every part of every step. `after_step` is called with the place of each."""
    for place, step in enumerate(lesson.steps):
        expect(page.get_by_role("heading", level=2)).to_have_text(step.title)
        for model in step.parts:
            part = page.locator(f'[data-part="{model.key}"]')
            part.wait_for(timeout=120_000)
            PUPIL[type(model)](part, model)
            expect(part).to_have_attribute("data-done", "")
        after_step(place)
        if step is not lesson.steps[-1]:
            press(page.locator(".kw-way-on"), "Next")
