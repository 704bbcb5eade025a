"""What a class's games add up to, on the projector and in later lessons."""

import json
from collections import Counter

import pytest

from kwatlab import Kwat, solve
from kwatlab.games.kwat.state import Passed
from kwatlab.widgets.classroom.kinds import Classroom, plan_for
from kwatlab.widgets.classroom.teacher import TeacherPage
from tests.support.hall import ENTRANCE, has_odds


def test_the_pooled_games_agree_with_the_records_and_the_solver(dealt):
    room = dealt(18, players=3)
    room.play_out()
    records, odds = [place.table.record for place in room.hall.places], solve(Kwat(players=3))
    [bars] = room.screen("seats", has_odds)["panels"]
    wins = Counter(record.result.winners[0] for record in records)
    assert [row["share"][:2] for row in bars["rows"]] == [[wins[seat], 6] for seat in range(3)]
    assert [row["exact"] for row in bars["rows"]] == pytest.approx(odds.win)
    assert "The solved odds assume that nobody passes." in bars["caption"]
    events = [event for record in records for step in record.steps for event in step.events]
    rolls = sum(record.turns for record in records) - sum(isinstance(e, Passed) for e in events)
    means = [figure["value"] for figure in room.screen("lengths")["figures"][:2]]
    assert means == [f"{rolls / 6:.1f}", f"{odds.mean_turns:.1f}"]
    rows = room.rows()
    assert sum(int(row["answer"]) for row in rows if row["question"] == "rolls") == rolls
    assert len({row["nickname"] for row in rows if row["question"] == "won"}) == 18


def test_qwintos_odds_say_that_they_are_estimated(dealt):
    [bars] = dealt(2, game="qwinto", players=2).screen("seats", has_odds)["panels"]
    assert bars["rows"][0]["how"] == "Estimated chance"
    assert "2 games in which everyone plays like the simple bot" in bars["caption"]


def test_typed_names_reach_neither_the_projector_nor_a_table(dealt):
    room = dealt(4, "tournament", games=1)
    room.store.rename(1, "Zofia")
    room.play_out()
    shown = [room.seen(), room.seen(2), room.store.kept(room.live.id)]
    assert "Zofia" not in json.dumps(shown)


@pytest.mark.parametrize(("lesson", "title"), [("roll-or-pass", "Mostly"), ("seats", "Seat")])
def test_lessons_8_and_10_show_the_classs_own_games(dealt, lesson, title):
    room = dealt(8)
    room.play_out()
    room.screen("seats", has_odds)
    room.store.start_round(plan_for(lesson))
    teacher = room.page(TeacherPage(Classroom(room.store, ENTRANCE)))

    def rows():
        [played] = [one for one in teacher.scene["pooled"]["pictures"] if one["key"] == "played"]
        return played["panels"][0]["rows"]

    assert all(row["name"].startswith(title) and "chance" not in row for row in rows())
    assert sum(row["share"][0] for row in rows()) == 2
    teacher.send("reveal", on=True)
    assert ("chance" in rows()[0]) == (lesson == "seats")
