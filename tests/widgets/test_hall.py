"""Rounds of games, through their boards: tables, a tournament and a challenge."""

import base64
import csv
import gzip
import io
import json
import time
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from kwatlab import Kwat, solve
from kwatlab.classroom.hall import expected, standings
from kwatlab.classroom.hall.challenge import Verdict
from kwatlab.classroom.hall.place import AWAY_SECONDS, REMATCH_SECONDS
from kwatlab.classroom.store import Store
from kwatlab.coach.review import review
from kwatlab.core.errors import BadSetting
from kwatlab.games.kwat.state import Passed
from kwatlab.widgets.classroom.kinds import Classroom, kind_of, plan_for
from kwatlab.widgets.classroom.teacher import TeacherPage
from kwatlab.widgets.hall import challenge
from kwatlab.widgets.shared.entrance import Entrance

SAMPLE = Path(__file__).parents[1] / "samples" / "class-copy-games-v1.json"
ENTRANCE = Entrance("http://127.0.0.1:1/")


class Class:
    """The round as a server holds it. Making another on the same store is a restart."""

    def __init__(self, store, page, pupils=0):
        self.store, self.page, self.woken, self.pages = store, page, set(), {}
        room = Classroom(store, ENTRANCE, self.woken.update, self.pages.keys)
        self.live = kind_of(store.playing().plan)(room, store.playing())
        self.hall, self.rng = self.live.hall, Random(1)
        self.hall._rng = Random(2)
        self.teacher = page(self.live.teacher())
        for pupil in range(1, pupils + 1):
            self.join(pupil)

    def join(self, number):
        token = f"token {number}"
        pupil = self.store.enrol(token).id
        self.pages[pupil] = self.page(self.live.pupil(pupil, token))

    def seen(self, pupil=None):
        page = self.pages[pupil] if pupil else self.teacher
        page.send("catch up")
        return page.scene

    def press(self, action, **arguments):
        self.seen()
        reply = self.teacher.send(action, **arguments)
        self.live.tick(self.store.playing())
        return reply

    def move(self, pupil, text=None):
        table = self.hall.place_of(pupil).table
        seat = self.seen(pupil)["seat"]
        text = text or table.game.write_move(self.rng.choice(table.choices(seat)))
        return self.pages[pupil].send("move", text=text)

    def movers(self):
        tables = (place.table for place in self.hall.places)
        keys = (table.players[seat].key for table in tables for seat in table.waiting_for)
        return [int(key) for key in keys if key and int(key) in self.pages]

    def play_out(self):
        while self.hall.under_way:
            for pupil in self.movers():
                assert "error" not in self.move(pupil)
            self.live.run(2)

    def screen(self, key, is_ready=lambda screen: True):
        """One of the screens under Results, once the thread has done its part."""
        for _ in range(3000):
            self.live.run(0)
            screen = next(one for one in self.seen()["results"] if one["key"] == key)
            if is_ready(screen):
                return screen
            time.sleep(0.02)
        raise AssertionError(screen)

    def rows(self):
        sheet = self.press("download")["download"]["text"].removeprefix("\ufeff")
        return list(csv.DictReader(io.StringIO(sheet)))

    def restore(self, copy):
        file = base64.b64encode(gzip.compress(json.dumps(copy).encode())).decode()
        return self.teacher.send("restore", file=file)


@pytest.fixture
def dealt(tmp_path, page, monkeypatch):
    monkeypatch.setattr(expected, "_QWINTO_GAMES", 2)
    monkeypatch.setattr(standings, "LUCKY_TOURNAMENTS", 2000)
    store = Store(tmp_path / "classes.sqlite")

    def deal(pupils, kind="tables", **rules):
        store.start_class(plan_for(kind, rules))
        room = Class(store, page, pupils)
        assert "error" not in room.press("deal")
        return room

    yield deal
    store.close()


def has_odds(screen):
    return "chance" in screen["panels"][0]["rows"][0]


def test_pupils_are_dealt_with_bots_spread_over_the_odd_seats(dealt):
    room = dealt(10)
    tables = [[seat["name"] for seat in table["seats"]] for table in room.seen()["tables"]]
    assert sorted(sum(name.startswith("Bot") for name in names) for names in tables) == [0, 1, 1]
    for pupil in room.store.pupils():
        scene = room.seen(pupil.id)
        assert scene["names"] == tables[scene["tableNumber"] - 1]
        assert scene["names"][scene["seat"]] == pupil.nickname


def test_nothing_is_dealt_to_an_empty_room_or_played_before_the_deal(tmp_path, page):
    store = Store(tmp_path / "classes.sqlite")
    store.start_class(plan_for("tables"))
    room = Class(store, page)
    assert "Nobody is here yet" in room.press("deal")["error"]
    room.join(1)
    assert room.seen(1)["tableNumber"] is None
    assert "no seat yet" in room.pages[1].send("move", text="roll")["error"]


def test_a_move_wakes_and_stores_its_own_table_alone(dealt):
    room = dealt(12)
    mover, before = room.movers()[0], room.store.kept(room.live.id)
    place = room.hall.place_of(mover)
    room.woken.clear()
    room.move(mover, "pass")
    after = room.store.kept(room.live.id)
    assert room.woken == set(place.pupils) - {mover}
    assert [key for key in after if after[key] != before[key]] == [f"table {place.number}"]


def test_latecomers_take_bots_seats_and_then_get_a_table(dealt):
    room = dealt(3, tokens=20)
    while room.hall.places[0].table.record.turns < 4:
        room.move(room.movers()[0], "pass") if room.movers() else room.live.run(2)
    moves = room.hall.places[0].table.record.moves
    for late in (4, 5, 6):
        room.join(late)
        room.live.run(0)
    assert [room.seen(late)["tableNumber"] for late in (4, 5, 6)] == [1, 2, 2]
    assert room.hall.places[0].table.record.moves == moves != ()
    assert room.seen(4)["presence"] == ["here"] * 4
    assert room.hall.places[0].table.players[room.seen(4)["seat"]].stand_in_moves == 1


def test_a_bot_plays_for_someone_who_has_gone_until_they_are_back(dealt):
    room = dealt(2, players=2, clock=None)
    [gone] = room.movers()
    del room.pages[gone]
    room.live.run(AWAY_SECONDS - 1)
    assert room.seen(3 - gone)["presence"] == ["away", "here"]
    room.live.run(2)
    assert room.hall.places[0].table.record.turns == 1
    room.join(gone)
    room.live.run(0)
    assert room.seen(gone)["presence"] == ["here", "here"]


def test_time_stands_still_in_a_pause_and_at_an_empty_table(dealt):
    room = dealt(4)
    mover = room.movers()[0]
    room.press("pause", on=True)
    room.live.run(600)
    assert room.seen(mover)["paused"]
    assert "paused" in room.move(mover)["error"]
    room.press("pause", on=False)
    room.pages.clear()
    room.live.run(600)
    room.join(mover)
    room.live.run(1)
    assert room.seen(mover)["clock"]["left"] >= 42
    assert room.hall.places[0].table.record.moves == ()


@pytest.mark.parametrize("game", ["kwat", "qwinto", "qwinto-cards"])
def test_a_restarted_server_puts_everyone_back_and_counts_each_game_once(dealt, game):
    room = dealt(3, game=game, players=2)
    for _ in range(3):
        room.live.run(2)
        for pupil in room.movers()[:1]:
            room.move(pupil)
    again = Class(room.store, room.page, 3)
    again.live.run(0)
    for pupil in room.pages:
        assert again.seen(pupil) | {"clock": None} == room.seen(pupil) | {"clock": None}
    again.play_out()
    last = Class(room.store, room.page, 3)
    last.live.run(0)
    assert last.hall.games == again.hall.games
    assert last.screen("seats")["figures"][0]["value"] == "2"


def test_games_go_on_while_the_store_fails_and_are_stored_afterwards(dealt):
    room = dealt(4)
    room.store._db.execute("PRAGMA query_only=1")
    assert "error" not in room.move(room.movers()[0], "pass")
    assert "not stored" in room.seen()["trouble"]
    room.store._db.execute("PRAGMA query_only=0")
    room.live.run(0)
    assert not room.seen()["trouble"]
    assert Class(room.store, room.page).hall.places[0].table.record.turns == 1


def test_one_pupil_cannot_keep_a_table_from_playing_again(dealt):
    room = dealt(2, players=2, tokens=1)
    room.play_out()
    room.seen(1)
    room.pages[1].send("play again")
    room.live.run(REMATCH_SECONDS + 1)
    assert room.seen(2)["winners"] is None


def test_bots_finish_the_games_so_that_long_ones_count_and_then_new_tables_are_dealt(dealt):
    room = dealt(8)
    assert "moved on" in room.press("deal")["error"]
    room.press("finish")
    while room.hall.under_way:
        room.live.run(0)
    assert len(room.hall.games) == 2
    assert room.seen(1)["again"] is None
    assert "ended these games" in room.pages[1].send("play again")["error"]
    room.press("deal")
    assert room.seen(1)["winners"] is None
    assert room.seen(1)["presence"] == ["here"] * 4


def test_bots_finish_a_few_tables_at_a_time_so_that_no_page_waits_long(dealt):
    room = dealt(24, players=2)
    places = room.hall.places
    room.press("finish")
    before = [place.table.revision for place in places]
    room.live.run(0)
    assert 0 < sum(one.table.revision != was for one, was in zip(places, before, strict=True)) <= 8
    while room.hall.under_way:
        room.live.run(0)
    assert len(room.hall.games) == 12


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
    teacher = room.page(TeacherPage(room.store, ENTRANCE))

    def rows():
        [played] = [one for one in teacher.scene["pooled"]["pictures"] if one["key"] == "played"]
        return played["panels"][0]["rows"]

    assert all(row["name"].startswith(title) and "chance" not in row for row in rows())
    assert sum(row["share"][0] for row in rows()) == 2
    teacher.send("reveal", on=True)
    assert ("chance" in rows()[0]) == (lesson == "seats")


def test_a_tournament_ranks_by_wins_and_ends_with_what_luck_gives(dealt):
    room, wins = dealt(7, "tournament", games=2, tokens=2), Counter()
    for game in (1, 2):
        assert room.seen(1)["note"].startswith(f"Game {game} of 2.")
        assert all(one["key"] != "luck" for one in room.seen()["results"])
        room.play_out()
        for place in room.hall.places:
            wins[place.table.players[place.table.record.result.winners[0]].name] += 1
        assert room.seen(1)["again"] is None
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
    room.play_out()
    records = [place.table.record for place in room.hall.places]
    screen = room.screen("rankings", lambda one: len(one["rankings"][1]["rows"]) == 3)
    by_score, by_decisions = ([row["total"] for row in one["rows"]] for one in screen["rankings"])
    scores = sorted((record.result.scores[0] for record in records), reverse=True)
    costs = sorted(abs(review(record).decisions) for record in records)
    assert [int(score.replace("−", "-")) for score in by_score] == scores
    assert by_decisions == [f"{cost} lost" for cost in costs]
    assert "by decisions" in room.seen(1)["note"]
    assert sum(row["question"] == "points lost by decisions" for row in room.rows()) == 3


def test_each_challenge_has_dice_of_its_own(dealt):
    secrets = {(room := dealt(1, "challenge")).store.kept(room.live.id)["secret"] for _ in "ab"}
    assert len(secrets) == 2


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
