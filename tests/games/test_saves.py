import json
from pathlib import Path

import pytest

from kwatlab import Kwat, KwatlabError, Record, load, play, save
from kwatlab.games import saves

SAMPLE = Path(__file__).parent.parent / "samples/kwat-save-v1.json"
TEXT = SAMPLE.read_text(encoding="utf-8")


def changed(**parts):
    return json.dumps({**json.loads(TEXT), **parts})


def test_version_1_opens_whole():
    record, shown = saves.loads(SAMPLE.read_bytes())
    assert record.game == Kwat(
        tokens=6, pass_limit=2, revive=True, together=False, acting_weights=[2, 1, 1, 1, 1, 1]
    )
    assert record.lineup.names == ("Zoë", "<b>Ann</b>", "美咲")
    assert (record.lineup.bots, record.lineup.custom) == ((None, "passer", "roller"), "youngest")
    assert (record.state.hands, record.state.pot, record.state.acting) == ((6, 2, 6), 9, "poryą")
    assert shown == 2


def test_a_file_reads_back(tmp_path):
    record = play(Kwat(), seed=3)
    save(record, tmp_path / "game.json")
    assert load(tmp_path / "game.json") == record


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_survives_a_windows_editor(encoding):
    assert saves.loads(TEXT.replace("\n", "\r\n").encode(encoding)) == saves.loads(TEXT)


def test_every_truncation_is_refused():
    data = TEXT.strip().encode()
    for length in range(len(data)):
        with pytest.raises(KwatlabError):
            saves.loads(data[:length])


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (TEXT[:90], "cut short"),
        ('{"cells": []}', "not a saved game"),
        ("[" * 100_000, "not a saved game"),
        (b"\x89PNG\r\n\x1a\n\xff", "not whole UTF-8"),
        (" " * 4_000_001, "limit is 4 MB"),
        (changed(version=2), "newer kwatlab"),
        (changed(version="1"), "version number"),
        (changed(game="chess"), "“chess”"),
        (changed(rules={"players": 99}), "from 2 to 40"),
        (changed(rules=[]), "“rules” part"),
        (changed(names=["A"]), "3 names"),
        (changed(moves=["zerą", "oyo banana"]), "Turn 2"),
        (changed(moves=[7]), "must be text"),
        (changed(shown=50), "turn on screen"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_save_is_named(data, cause):
    with pytest.raises(KwatlabError, match=cause):
        saves.loads(data)


def test_a_bad_path_is_named(tmp_path):
    with pytest.raises(KwatlabError, match="Cannot read"):
        load(tmp_path / "missing.json")
    with pytest.raises(KwatlabError, match="Cannot write"):
        save(play(Kwat(), seed=3), tmp_path)


@pytest.mark.parametrize(
    ("mistake", "advice"),
    [
        (lambda: save("game.json", Record(Kwat())), "a record first"),
        (lambda: save(Kwat(), "game.json"), "a record first"),
        (lambda: save(Record(Kwat()), None), "a file's name"),
        (lambda: load(None), "a file's name"),
        (lambda: saves.loads(Path("game.json")), "the text of a saved game"),
    ],
)
def test_a_wrong_argument_is_told_its_fix(mistake, advice):
    with pytest.raises(KwatlabError, match=advice):
        mistake()
