"""A pupil who works through any lesson on its page, getting each question wrong first."""

import re
from fractions import Fraction

from playwright.sync_api import expect

from kwatlab import course
from kwatlab.course.activities import coach, games, qwinto, streaks, turns
from tests.support.pages import new_scene, slide_to, type_into
from tests.support.sweep import sweep_fields


def press(part, name, **options):
    """Press a button, and wait for Python's answer to be drawn."""
    with new_scene(part.page.locator(".kwatlab").first):
        part.get_by_role("button", name=name, **options).and_(part.locator("button")).first.click()


def is_done(part):
    return part.get_attribute("data-done") is not None


def press_until_done(part, name):
    while not is_done(part):
        press(part, name)


def predict(part, model):
    if model.options:
        part.get_by_role("button", name=next(iter(model.options.values()))).click()
    else:
        slide_to(part.get_by_role("slider"), 7)
    type_into(part.get_by_label("Why do you think so?"), "<b>a hunch</b>")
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
        type_into(part.get_by_role("textbox"), str(slip))
        press(part, "Check")
        expect(part).to_contain_text(model.slips[slip])
    type_into(part.get_by_role("textbox"), f"{float(Fraction(model.answer)):.4f}".replace(".", ","))
    press(part, "Check")
    expect(part).to_contain_text(f"Right. {model.solution}")


def learn_rules(part, model):
    """With one button: roll, write if there is a sheet, and go on."""
    on = part.locator(".kw-rule-on")
    for rule in model.rules:
        expect(part).to_contain_text(rule.text)
        expect(part).not_to_contain_text(rule.story)
        on.press("Enter")
        expect(part).to_contain_text(rule.story)
        if isinstance(model, course.QwintoRules):
            cells = part.locator("button.kw-q-cell")
            expect(cells).to_have_count(len(rule.places))
            (cells.last if rule.places else on).click()
            expect(part).to_contain_text(f"You wrote {rule.total}." if rule.places else "one miss")
        if rule is not model.rules[-1]:
            on.press("Enter")


def make_trials(part, model):
    part.get_by_role("button", name="I have real dice").click()
    for die in part.locator(".kw-face-picker").all():
        die.get_by_role("button").nth(1).click()
    expect(part).to_contain_text("Squares are real dice: 1 roll.")
    press_until_done(part, re.compile(r"Roll \d+"))


def run_long(part, model):
    play_on(part, model)
    expect(part).to_contain_text("of 10,000")


def paint(part, model):
    for place in sorted(model.target):
        part.locator("td button").nth(place).press("Space")
    press(part, "Check my squares")


def combine(part, model):
    press(part, "A or B")
    expect(part).to_contain_text("P(A or B) = ")


def play_on(part, model):
    while not is_done(part):
        name = part.locator(".kw-primary").first.inner_text()
        press(part, name)


def look_at_bars(part, model):
    expect(part.get_by_role("row")).to_have_count(len(model.chances))


def look_at_dice(part, model):
    expect(part.locator("figcaption .kw-word")).to_have_text([str(face) for _, face in model.dice])


def place_events(part, model):
    for name in model.events:
        slide_to(part.get_by_role("slider", name=name, exact=True), 52)
    press(part, "Check my line")
    expect(part).to_contain_text("that does not make it fifty-fifty")


def balance(part, model):
    press(part, "It balances here")
    expect(part).to_contain_text("Move the pivot to the left")
    slide_to(part.get_by_role("slider"), next(n for n in range(101) if model.is_done(n)))
    press(part, "It balances here")


def turn_the_tree(part, model):
    press(part, f"Given: {model.named[1].name}")
    expect(part.locator(".kw-tree > li > p").first).to_contain_text(model.named[1].name)


def invent_streaks(part, model):
    for roll in (6, 14, 22, 30):
        part.get_by_role("button", name=f"Roll {roll}", exact=True).click()
    press(part, "Compare")
    expect(part).to_contain_text("Your longest gap is 7 rolls")


def judge_the_die(part, model):
    play_on(part, model)
    expect(part).to_contain_text(re.compile("The die is (fair|unfair)"))


def count_orders(part, model):
    for orders in model.sets:
        row = part.get_by_role("group", name=" + ".join(map(str, orders[0])))
        press(row, str(len(orders)))
    expect(part).to_contain_text(f"= {sum(map(len, model.sets))} ways")


def ask_the_coach(part, model):
    play_on(part, model)
    expect(part.get_by_role("listitem").first).to_contain_text(model.advice()[0].reason)


def redesign(part, model):
    for tokens in ("1", "3"):
        part.get_by_label("Tokens each").select_option(tokens)
        press(part, "Test with")
    expect(part.get_by_role("group", name="Your designs").get_by_role("row")).to_have_count(3)


PUPIL = {
    turns.OnShow: look_at_dice,
    course.Balance: balance,
    course.Bars: look_at_bars,
    course.HiddenDie: judge_the_die,
    course.ManyTrials: play_on,
    course.ProbabilityLine: place_events,
    course.Streaks: invent_streaks,
    course.TreeAndTable: turn_the_tree,
    coach.AskTheCoach: ask_the_coach,
    games.Match: play_on,
    games.Redesign: redesign,
    games.SeatWins: play_on,
    qwinto.DiceRace: play_on,
    qwinto.Orders: count_orders,
    qwinto.PickDice: play_on,
    streaks.AfterAGap: play_on,
    streaks.DiceAndCards: play_on,
    course.Choice: choose,
    course.KwatRules: learn_rules,
    course.QwintoRules: learn_rules,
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
            sweep_fields(page)
            PUPIL[type(model)](part, model)
            expect(part).to_have_attribute("data-done", "")
        sweep_fields(page)
        after_step(place)
        if step is not lesson.steps[-1]:
            press(page.locator(".kw-way-on"), "Next")
