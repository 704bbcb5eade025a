"""A class that plays a round of games through its boards, with no server."""

import base64
import csv
import gzip
import io
import json
import time
from random import Random

from kwatlab.widgets.classroom.kinds import Classroom, kind_of
from kwatlab.widgets.shared.entrance import Entrance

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


def has_odds(screen):
    return "chance" in screen["panels"][0]["rows"][0]
