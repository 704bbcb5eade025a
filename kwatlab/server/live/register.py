"""Keeping pupils' open pages in step with the roster, in every kind of round."""

import json
from collections.abc import Mapping
from weakref import WeakKeyDictionary

from kwatlab.classroom.store import Store
from kwatlab.server.live.relay import Page, Relay


class Register:
    """Tells each page whose it is, and sends to the door those who are wanted there."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._told: WeakKeyDictionary[Page, dict[str, object]] = WeakKeyDictionary()

    def call(self, relays: Mapping[int, Relay], *, asks_names: bool) -> list[int]:
        """Go through the relays, by pupil, and return the pupils who have been removed."""
        seated = [pupil for pupil in self._store.pupils() if pupil.id in relays]
        for pupil in seated:
            you = {"name": pupil.name or pupil.nickname, "mayChange": asks_names}
            for page in list(relays[pupil.id].pages):
                if pupil.removed or (asks_names and not pupil.name):
                    relays[pupil.id].remove(page, for_good=False)
                    page.send_away()
                elif self._told.get(page) != you:
                    self._told[page] = you
                    page.post(json.dumps({"you": you}))
        return [pupil.id for pupil in seated if pupil.removed]
