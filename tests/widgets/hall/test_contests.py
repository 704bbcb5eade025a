"""Rounds that rank the pupils: a tournament and a challenge."""

import json
from collections import Counter
from random import Random

import pytest

from kwatlab.classroom.hall.challenge import Verdict
from kwatlab.coach.review import review
from kwatlab.widgets.hall import challenge
from tests.support.hall import Class


def test_a_tournament_ranks_by_wins_and_ends_with_what_luck_gives(dealt):
    room, wins = dealt(7, "tournament", games=2, tokens=2), Counter()
    for game in (1, 2):
        assert room.seen(1)["note"].startswith(f"Game {game} of 2.")
        assert all(one["key"] != "luck" for one in room.seen()["results"])
        room.play_out()
        for place in room.hall.places:
            wins[place.table.players[place.table.record.result.winners[0]].name] += 1
        assert room.seen(1)["again"] is None
        assert ("will deal the next game" in room.seen(1)["note"]) == (game == 1)
        assert ("error" in room.press("deal")) == (game == 2)
    rows = room.screen("standings")["rankings"][0]["rows"]
    assert len(rows) == 7
    for row in rows:
        assert int(row["total"].split()[0]) == wins[row["name"]]
        assert row["rank"] == 1 + sum(wins[one["name"]] > wins[row["name"]] for one in rows)
    assert "in place" in room.seen(1)["note"]
    assert "Luck alone" in room.screen("luck", lambda one: one["panels"])["figures"][0]["meaning"]
    room.store.leave_out(room.live.id, 1, True)
    assert len(room.screen("standings")["rankings"][0]["rows"]) == 6


def test_someone_who_comes_as_a_tournaments_game_ends_waits_for_the_next(dealt):
    room = dealt(4, "tournament", tokens=1)
    room.play_out()
    room.join(5)
    room.live.run(1)
    assert room.seen(5)["tableNumber"] is None
    room.press("deal")
    assert room.seen(5)["tableNumber"]


@pytest.mark.parametrize("game", ["qwinto", "qwinto-cards"])
def test_a_challenge_gives_everyone_the_same_luck_and_nobody_its_secret(dealt, game, monkeypatch):
    monkeypatch.setattr(challenge, "judge", lambda record: Verdict(0, ""))
    room, sent = dealt(2, "challenge", game=game), []
    for pupil in (1, 2, 3):
        if pupil == 3:
            room = Class(room.store, room.page, 3)
            room.live.run(0)
        place, room.rng = room.hall.place_of(pupil), Random(pupil == 2)
        while not place.is_over:
            sent.append(room.move(pupil) if pupil in room.movers() else room.live.run(2))
            sent += [room.seen(pupil), room.pages[pupil].widget.kit]
        sent += [room.seen(), room.pages[pupil].send("save"), room.pages[pupil].send("journal")]
    first, other, late = (room.hall.place_of(pupil).table.record for pupil in (1, 2, 3))
    assert first.moves == late.moves != other.moves
    secret = room.store.kept(room.live.id)["secret"]
    assert len(secret) == 32
    assert not any(form in json.dumps(sent) for form in (secret, str(int(secret, 16))))


def test_a_challenge_ranks_by_score_and_by_the_coachs_review(dealt):
    room = dealt(3, "challenge")
    assert "with 3 still playing" in room.screen("rankings")["rankings"][0]["title"]
    room.play_out()
    assert room.seen()["next"]["status"].startswith("Everyone has finished")
    records = [place.table.record for place in room.hall.places]
    screen = room.screen("rankings", lambda one: len(one["rankings"][1]["rows"]) == 3)
    by_score, by_decisions = ([row["total"] for row in one["rows"]] for one in screen["rankings"])
    scores = sorted((record.result.scores[0] for record in records), reverse=True)
    costs = sorted(abs(review(record).decisions) for record in records)
    assert [int(score.replace("−", "-")) for score in by_score] == scores
    assert by_decisions == [f"{cost} lost" for cost in costs]
    assert "by decisions." in room.seen(1)["note"]
    assert review(room.hall.place_of(1).table.record).slips[0].why in room.seen(1)["note"]
    assert sum(row["question"] == "points lost by decisions" for row in room.rows()) == 3


def test_a_challenges_places_wait_for_all_who_are_there(dealt):
    room = dealt(2, "challenge")
    while not room.hall.place_of(1).is_over:
        room.move(1) if 1 in room.movers() else room.live.run(2)
    room.screen("rankings", lambda one: one["rankings"][1]["rows"])
    assert "when everyone has finished" in room.seen(1)["note"]
    del room.pages[2]
    room.woken.clear()
    room.live.run(0)
    assert 1 in room.woken
    assert "in place 1 of 1" in room.seen(1)["note"]


def test_each_challenge_has_dice_of_its_own(dealt):
    secrets = {(room := dealt(1, "challenge")).store.kept(room.live.id)["secret"] for _ in "ab"}
    assert len(secrets) == 2
