"""Tabs, reloads, links, loads and new games in seeded order, against a list of what was played."""

from random import Random
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from kwatlab import Kwat, play
from kwatlab.games import saves
from kwatlab.widgets.kwat.stepper import KwatStepper
from tests.support.plain_host import (
    Device,
    earlier_work,
    press,
    reload,
    reopen,
    set_hidden,
    settled,
    storage,
)

STEPS = 45
LINKS = ("", "players=2", "players=4&tokens=9", "seed=7")


class Visitor:
    """Acts in one tab at a time. The others are hidden, so they go stale."""

    def __init__(self, device, rng):
        self.device, self.rng = device, rng
        self.tab = device.open("kwat")
        self.others = []

    @property
    def record(self):
        return self.device.boards[self.tab].record

    def move(self):
        self.tab.locator(".kw-primary").click()

    def branch(self):
        if self.record.moves:
            press(self.tab, "Step back")
            press(self.tab, "Play on from here")

    def new_game(self):
        press(self.tab, "New game")
        self.tab.locator(".kw-setup .kw-primary").click()

    def load(self):
        game = play(Kwat(players=self.rng.choice((2, 3))), seed=self.rng.randrange(99)).after(2)
        text = saves.dumps(game).replace('"roller"', "null")
        file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
        scene = self.tab.locator(".kwatlab").get_attribute("data-scene")
        self.tab.get_by_label("Load").set_input_files(file)
        expect(self.tab.locator(".kwatlab")).not_to_have_attribute("data-scene", scene)

    def undo(self):
        if self.tab.get_by_role("button", name="Undo").count():
            press(self.tab, "Undo")

    def reload(self):
        before = storage(self.tab)
        assert storage(reload(self.tab)) == before

    def follow_link(self):
        link = self.rng.choice(LINKS)
        self.device.open("kwat", link, self.tab)
        assert not link or settings_at(link) == self.device.boards[self.tab]._link

    def switch_tab(self):
        """Half of the time, the tab acts before it has caught up."""
        self.others.append(set_hidden(self.tab, True))
        if len(self.others) < 3:
            self.tab = self.device.open("kwat", urlsplit(self.tab.url).query)
        else:
            self.tab = set_hidden(self.others.pop(0), self.rng.random() < 0.5)


def settings_at(query):
    board = KwatStepper(dashboard=True)
    board._open(query, None)
    return board._link


def is_within(record, longer):
    same_table = (record.game, record.lineup) == (longer.game, longer.lineup)
    return same_table and longer.moves[: len(record.moves)] == record.moves


@pytest.mark.parametrize("seed", [1, 2])
def test_every_acknowledged_move_can_still_be_reached(new_page, seed):
    device, rng = Device(new_page(reduced_motion=True).context), Random(seed)
    visitor, acknowledged, done = Visitor(device, rng), [], []
    acts = ["move"] * 5 + ["switch_tab"] * 3
    acts += ["branch", "new_game", "load", "undo", "reload", "follow_link"]
    for act in rng.choices(acts, k=STEPS):
        done.append(act)
        getattr(visitor, act)()
        tab = settled(visitor.tab)
        assert settings_at(urlsplit(tab.url).query) == device.boards[tab]._link, done
        if visitor.record.moves:
            acknowledged.append(visitor.record)

    tab = device.open("kwat")
    reached = [device.boards[tab].record]
    # Reopening moves a piece to the top, so the last line is always one that is yet to be seen.
    for _ in storage(tab):
        earlier_work(tab)
        if tab.get_by_role("button", name="Show all").count():
            press(tab, "Show all")
        closed = earlier_work(tab).filter(has=tab.locator("button.kw-earlier-piece"))
        reached.append(device.boards[reopen(tab, closed.last)].record)
    assert len(acknowledged) > STEPS / 3
    assert [one for one in acknowledged if not any(is_within(one, at) for at in reached)] == []
