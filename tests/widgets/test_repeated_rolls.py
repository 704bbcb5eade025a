"""Taps sent before Python has answered the first all carry the same revision."""

import pytest

from kwatlab import Activity, Kwat, KwatStepper, MarkovExplorer, course


def tap(view, times, action, **arguments):
    seen = view.scene["revision"]
    replies = [view.send(action, seen, **arguments) for _ in range(times)]
    assert not [reply for reply in replies if "error" in reply or "stale" in reply]


def test_a_lessons_rolls_all_count_and_stop_quietly_at_the_last(page):
    view = page(Activity(course.Trials("tries", "Roll", "1d6", lambda face: "any", ["any"])))
    for total in (12, 20):
        tap(view, 12, "repeat", key="tries", move=["roll", 1])
        assert view.widget.answers["tries"]["simulated"] == {"any": total}


@pytest.mark.parametrize("together", [True, False])
def test_a_lone_player_taps_to_the_end_of_a_game_and_no_further(page, together):
    game = Kwat(2, 2, 1, together=together)
    view = page(KwatStepper(game, bots=[None, "passer"], seed=1))
    tap(view, 200, "play on")
    assert view.widget.winner is not None


def test_a_tap_on_its_way_does_not_drop_the_turns_after_a_step_back(page):
    view = page(stepper := KwatStepper(bots=[None, "passer", "passer"], seed=1))
    tap(view, 2, "play on")
    view.send("go", turn=0)
    tap(view, 1, "play on")
    assert (stepper.turn, stepper.record.turns) == (0, 2)


def test_each_roll_along_the_chain_is_a_new_throw(page):
    view, revisions = page(MarkovExplorer(Kwat(2, 2, 1), seed=4)), set()
    for _ in range(12):
        assert "stale" not in view.send("roll", 0)
        revisions.add(view.scene["revision"])
    assert len(revisions) == 12
