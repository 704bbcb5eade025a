"""The rules that a round of games accepts, and the copies that it is restored from."""

import json
from pathlib import Path

import pytest

from kwatlab.core.errors import BadSetting
from kwatlab.widgets.classroom.kinds import kind_of, plan_for

SAMPLE = Path(__file__).parents[2] / "samples" / "class-copy-games-v1.json"


@pytest.mark.parametrize(
    ("kind", "rules", "words"),
    [
        ("tables", {"players": 7}, "seats at a table"),
        ("tables", {"game": "qwinto-cards", "players": 5}, "number of players"),
        ("tables", {"game": "pig"}, "The game"),
        ("tables", {"clock": 1}, "clock"),
        ("tables", {"tokens": 500}, "at most 20 tokens"),
        ("tables", {"challenge": 5}, "A rule of this round"),
        ("tournament", {"games": 0}, "number of games"),
        ("challenge", {"game": "kwat"}, "The game"),
    ],
)
def test_bad_rules_are_refused_by_name(kind, rules, words):
    with pytest.raises(BadSetting, match=words):
        plan_for(kind, rules)


@pytest.mark.parametrize("rules", [{"game": "qwinto"}, {"seat_tokens": "3,5", "players": 2}])
def test_a_plan_passes_its_check_again(rules):
    plan = plan_for("tournament", rules)
    assert plan_for("tournament", json.loads(plan)["rules"]) == plan


def test_a_stored_copy_opens_with_all_three_kinds_of_round(dealt):
    room = dealt(1)
    assert "error" not in room.restore(json.loads(SAMPLE.read_text(encoding="utf-8")))
    rounds = room.store.rounds()
    assert [kind_of(one.plan).pictures(room.store, one)[0]["pupils"] for one in rounds] == [2] * 3
    assert {row["lesson"] for row in room.rows()} == {"tables", "tournament", "challenge"}


@pytest.mark.parametrize(
    ("key", "change"),
    [
        ("hall", {"deals": "many"}),
        ("table 1", {"players": [{"name": "A", "key": "x"}] * 2}),
        ("game 1 1 1", {"length": 10**12}),
        ("game 1 1 1", {"seats": []}),
        ("expected", {"win": ["half", 0.5]}),
    ],
)
def test_a_damaged_copy_is_refused(dealt, key, change):
    room, copy = dealt(1), json.loads(SAMPLE.read_text(encoding="utf-8"))
    copy["rounds"][0]["kept"][key] |= change
    assert "damaged" in room.restore(copy)["error"]
    assert len(room.store.classes()) == 1
