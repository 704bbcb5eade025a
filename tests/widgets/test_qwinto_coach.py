import subprocess
import sys
from decimal import Decimal
from pathlib import Path

import pytest

from kwatlab import Qwinto, QwintoCards, QwintoCardsStepper, QwintoStepper, Record, advise, play
from kwatlab.coach.advice import decision_at
from kwatlab.coach.player import network, search
from kwatlab.core.bots import named_bots

LINK = (Path(__file__).parents[1] / "samples/qwinto-challenge-link-v1.txt").read_text().strip()
OWN = "r1, g0, g2, p5, g3, r3, p6"
KINDS = [(QwintoStepper, Qwinto), (QwintoCardsStepper, QwintoCards)]


def played_by_people(game):
    return Record(game).extend(play(game, "simple", seed=1).moves)


def test_a_hint_covers_every_choice_and_lasts_for_one(page):
    browser = page(QwintoStepper(Record(Qwinto()).play("red 3")))
    assert browser.scene["hint"] is None
    browser.send("hint")
    hint = {advice["move"]: advice for advice in browser.scene["hint"]}
    assert set(hint) == {"keep", "reroll", "miss", *(f"red cell {n}" for n in range(1, 10))}
    for advice in advise(browser.widget.record):
        told = hint[str(advice.move)]
        assert float(told["worth"]) == round(advice.expected, 1)
        assert (told["exact"], told["reason"]) == (advice.exact, advice.reason)
    assert browser.scene["hint"][0]["best"]
    assert hint["keep"]["worth"] == max(hint[f"red cell {n}"]["worth"] for n in range(1, 10))
    assert not hint["red cell 9"]["best"]
    browser.send("move", text="red cell 1")
    assert browser.scene["hint"] is None


def test_a_hint_waits_for_the_hand_and_tells_nothing_of_another(page):
    def hinted(rival):
        browser = page(QwintoCardsStepper(Record(QwintoCards(2)).play(OWN, rival)))
        assert "face up" in browser.send("hint")["error"]
        browser.send("hand", shown=True)
        browser.send("hint")
        hint = browser.scene["hint"]
        browser.send("hand", shown=False)
        assert browser.scene["hint"] is None
        return hint

    hint = hinted("y1, y2, y3")
    assert len(hint) == 28
    assert hint == hinted("r6, y6, g6")


def test_with_cards_a_hint_gives_costs_and_no_expected_score(page):
    record = Record(QwintoCards()).play(OWN)
    browser = page(QwintoCardsStepper(record))
    browser.send("hand", shown=True)
    browser.send("hint")
    advice = advise(record)
    worths = [float(one["worth"]) for one in browser.scene["hint"]]
    assert worths == [-round(one.cost, 1) for one in advice]
    assert f": {advice[-1].cost:.1f} behind the best (estimated)." in str(advice[-1])


def test_advice_is_the_same_whichever_unseen_cards_are_in_the_rivals_hand():
    """With the pile empty, only someone who remembers the covered cards could tell."""
    game = QwintoCards(2)
    states = (step.state for step in play(game, "simple", seed=1).steps)
    state = next(one for one in states if not one.pile and one.phase == "choose")
    rival = 1 - state.active
    hands = [state.covered[:3] if seat == rival else hand for seat, hand in enumerate(state.hands)]
    other = state._replace(hands=tuple(hands), covered=(*state.hands[rival], *state.covered[3:]))
    assert advise(decision_at(game, state)) == advise(decision_at(game, other))


def test_a_bot_is_neither_hinted_at_nor_reviewed(page):
    browser = page(QwintoCardsStepper(play(QwintoCards(2), seed=1)))
    assert "person" in browser.send("review", seat=0)["error"]
    browser.send("go", turn=3)
    assert "error" in browser.send("hint")
    assert "error" in browser.send("slip", moves=10)


def test_a_game_without_the_coach_needs_no_numpy():
    script = (
        "import sys, kwatlab as k\n"
        "k.QwintoStepper(k.play(k.Qwinto(challenge=1)))\n"
        "k.QwintoCardsStepper(k.QwintoCards(2), bots='human,best')\n"
        "sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0


@pytest.mark.parametrize(("kind", "game"), KINDS)
@pytest.mark.parametrize("players", [1, 2])
def test_the_review_adds_up_and_jumps_to_each_choice(page, kind, game, players):
    record, seat = played_by_people(game(players)), players - 1
    browser = page(kind(record))
    for reviewed in range(players):
        browser.send("review", seat=reviewed)
        assert browser.scene["seat"] == reviewed, "the reviewed sheet comes to the front"
    review = browser.scene["review"]
    if game is Qwinto:
        told = review | review["forecast"]
        parts = (Decimal(told[part]) for part in ("expected", "luck", "decisions", "rest"))
        assert sum(parts) == record.result.scores[seat]
    else:
        assert review["forecast"] is None
    assert len(review["slips"]) == 5
    for slip in review["slips"]:
        assert "error" not in browser.send("slip", moves=slip["moves"])
        scene = browser.scene
        assert (scene["turn"], scene["seat"], scene["past"]) == (slip["turn"], seat, True)
        assert scene["chosen"] == slip["chosen"]
        assert slip["total"] == (scene["call"]["total"] if scene["phase"] == "write" else None)
        assert slip["best"] in [one["move"] for one in scene["hint"] if one["best"]]
    browser.send("go", by=1)
    assert browser.widget.sheets == record.after(slip["turn"]).state.sheets
    browser.send("slip", moves=slip["moves"])
    assert "set aside" in browser.send("move", text=slip["best"])["notice"]
    assert browser.widget.record.moves[: slip["moves"]] == record.moves[: slip["moves"]]
    assert (browser.scene["review"], browser.scene["past"]) == (None, False)
    assert "not over" in browser.send("review", seat=seat)["error"]
    browser.send("undo")
    assert browser.widget.record == record


def test_a_choice_in_the_last_turn_can_be_left_again(page):
    browser = page(QwintoStepper(Record(Qwinto()).play(*["red 3, miss"] * 4)))
    browser.send("review", seat=0)
    last = max(slip["moves"] for slip in browser.scene["review"]["slips"])
    browser.send("slip", moves=last)
    assert (browser.scene["turn"], browser.scene["winners"]) == (4, None)
    browser.send("advance")
    assert (browser.scene["winners"], browser.scene["past"]) == ([0], False)


def test_a_version_1_challenge_link_gives_the_dice_and_cards_that_it_always_did(page):
    dice = page(QwintoStepper(Qwinto(2), dashboard=True), link=LINK)
    dice.send("move", text="roll red yellow purple")
    dice.send("move", text="reroll")
    assert list(map(str, dice.widget.record.moves[1::2])) == ["2 1 5", "6 6 2"]
    assert dice.send("link")["query"] == LINK
    cards = page(QwintoCardsStepper(dashboard=True), link=LINK)
    cards.send("advance")
    assert list(map(str, cards.widget.record.moves[:3])) == ["grey 4", "purple -2", "purple 0"]


@pytest.mark.parametrize(("kind", "game"), KINDS)
def test_a_challenge_survives_reloading_and_stepping_back_and_ends_with_the_bots_score(
    page, kind, game
):
    first = page(kind(game(2), ["Ann", "Bo"], bots="human,simple"))
    first.send("challenge")
    assert "Ann" not in first.send("link")["query"]
    challenge = first.widget.record.game
    for _turn in range(4):
        first.send("advance", for_people=True)
    first.send("bot score")
    assert first.scene["botScore"] is None
    second = page(kind())
    second.upload("load", first.send("save")["download"]["text"])
    second.send("go", turn=2)
    second.send("branch")
    while not second.scene["winners"]:
        second.send("advance", for_people=True)
    assert second.widget.record.moves == play(challenge, "simple").moves
    second.send("bot score")
    assert second.scene["botScore"] == play(challenge, "best").result.scores[0]


@pytest.mark.parametrize("content", [None, b"not weights"])
def test_the_game_goes_on_without_weights(page, monkeypatch, tmp_path, content):
    if content:
        (tmp_path / "table.npz").write_bytes(content)
    monkeypatch.setattr(network, "FOLDER", tmp_path)
    monkeypatch.setattr(search, "shipped", network.shipped.__wrapped__)
    monkeypatch.setattr(search, "_recent", {})
    cause = f"table.npz is {'damaged' if content else 'missing'}"
    browser = page(QwintoStepper(Qwinto(2), bots="human,best", seed=1))
    assert cause in browser.send("hint")["error"]
    browser.send("move", text="red 3")
    assert "error" not in browser.send("move", text="red cell 1")
    assert browser.widget.scores == (1, 1)
    assert cause in browser.scene["standIn"]


def test_every_opponent_has_a_plain_name():
    assert list(QwintoStepper()._kit["bots"]) == list(named_bots(Qwinto()))


def test_a_draw_can_be_forced(page):
    browser = page(QwintoCardsStepper(Record(QwintoCards()).play(OWN)))
    browser.send("stop for draws", stop=True)
    browser.send("move", text="r3 a")
    browser.send("move", text="red cell 1")
    assert browser.scene["phase"] == "chance"
    assert "not in the pile" in browser.send("move", text="draw red 3")["error"]
    browser.send("move", text="draw yellow 6")
    browser.send("hand", shown=True)
    assert ["yellow", 6] in browser.scene["hand"]
