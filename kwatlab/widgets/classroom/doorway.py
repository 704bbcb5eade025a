"""What the projector's page and the private view both decide: who comes in, and when they work."""

from kwatlab.classroom.store import Round, Store
from kwatlab.widgets.shared.actions import action
from kwatlab.widgets.shared.live import LiveBoard


class Doorway(LiveBoard):
    """The actions of `doorway.js`."""

    _store: Store

    def _doorway(self, now: Round) -> dict[str, bool]:
        return {
            "doorOpen": bool(now.door_open),
            "asksNames": bool(now.asks_names),
            "paused": bool(now.paused),
        }

    @action("pause")
    def _pause(self, on: bool) -> None:
        self._store.pause(self._store.playing().id, on)

    @action("open door")
    def _open_door(self, on: bool) -> None:
        self._store.open_door(on)

    @action("ask names")
    def _ask_names(self, on: bool) -> None:
        self._store.ask_names(on)
