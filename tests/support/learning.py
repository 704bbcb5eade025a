"""A learner who knows the answers, and plays the word trainer by keyboard."""

from playwright.sync_api import expect

from kwatlab import awatese
from kwatlab.awatese.lexicon import side_of
from tests.support.pages import new_scene

YOU, LEFT, RIGHT, POT = range(4)
# Written out here, so that the trainer's judging is checked against something else.
_ROUTES = {"oyo": (POT, YOU), "rahi": (YOU, POT), "řąha": (YOU, RIGHT), "poryą": (RIGHT, YOU)}
_PILE_NAMES = ("You,", "Your left,", "Your right,", "The pot,")


def piles_after(roll, piles):
    """The piles, by seat and then the pot, after seat 0 has rolled these words."""
    after = list(piles)
    if roll[0] == "xahąx":
        after[RIGHT], after[YOU], after[LEFT] = piles[YOU], piles[LEFT], piles[RIGHT]
    elif roll[0] in _ROUTES:
        source, target = _ROUTES[roll[0]]
        amounts = {"łam": piles[source] // 2, "nanarą": piles[source], "pełinat": 0}
        amount = amounts.get(roll[1], awatese.entry(roll[1]).number)
        after[source] -= amount
        after[target] += amount
    return after


def tab_to(page, control):
    for _ in range(40):
        if control.evaluate("(element) => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError("Tab does not reach the control")


def press(page, key):
    """Press a key, and wait for Python's answer to be drawn."""
    with new_scene(page.locator(".kwatlab")):
        page.keyboard.press(key)


def on_screen(page):
    """The kind of exercise, or None between rounds."""
    return page.locator(".kw-learn-stage").get_attribute("data-kind")


def asked_word(page):
    """The word that the felt shows, or shows the face or meaning of."""
    spoken = page.locator(".kw-learn-stage .kw-unseen").first.text_content()
    spoken = spoken.removeprefix("In Awatese:").strip()
    for known in awatese.ENTRIES:
        side, die = side_of(known.word), "acting" if known.topic == "action" else "counting"
        if spoken in (known.word, known.gloss, side and f"{side.mark}, on the {die} die"):
            return known
    raise AssertionError(f"No word fits {spoken}")


def answer(page):
    """Give the right answer to the exercise on screen."""
    kind = on_screen(page)
    if kind in ("type", "name"):
        for letter in asked_word(page).word:
            page.keyboard.press({"ą": "1", "ř": "2", "ł": "3"}.get(letter, letter))
        press(page, "Enter")
    elif kind == "match":
        _match(page)
    elif kind == "act":
        _act(page)
    elif kind != "meet":
        known = asked_word(page)
        options = [text[1:] for text in page.locator("[data-key]").all_text_contents()]
        wanted = {"meaning": known.gloss, "effect": known.effect}.get(kind, known.word)
        press(page, str(options.index(wanted) + 1))


def _match(page):
    pairs = page.locator(".kw-learn-pairs")
    for word in pairs.locator(".kw-word").all_text_contents():
        pairs.get_by_role("button", name=word, exact=True).press("Enter")
        pairs.get_by_role("button", name=awatese.entry(word).gloss, exact=True).focus()
        press(page, "Enter")


def _act(page):
    roll = page.locator(".kw-learn-roll").text_content().split()
    buttons = [page.get_by_role("button", name=name) for name in _PILE_NAMES]
    piles = [int(pile.get_attribute("aria-label").split(", ")[1].split()[0]) for pile in buttons]
    if roll[0] == "xahąx":
        page.get_by_role("button", name="All hands ↺ right").press("Enter")
    elif roll[0] in _ROUTES:
        source, target = _ROUTES[roll[0]]
        amount = piles[source] - piles_after(roll, piles)[source]
        for pile in [source] * amount + [target] * bool(amount):
            buttons[pile].press("Enter")
    tab_to(page, page.get_by_role("button", name="Check"))
    press(page, "Enter")


def finish_round(page):
    """Answer everything rightly until the round's summary."""
    while on_screen(page):
        answer(page)
        expect(page.locator('[data-verdict]:not([data-verdict="right"])')).to_have_count(0)
        press(page, "Enter")
