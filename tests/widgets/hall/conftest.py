import pytest

from kwatlab.classroom.hall import expected, standings
from kwatlab.classroom.store import Store
from kwatlab.widgets.classroom.kinds import plan_for
from tests.support.hall import Class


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
