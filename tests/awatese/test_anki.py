import io
import json
import re
import sqlite3
import time
import zipfile
import zlib
from contextlib import closing

from kwatlab.awatese.anki import anki_deck
from kwatlab.awatese.lexicon import side_of
from kwatlab.awatese.path import WORDS


def read_deck(query):
    archive = zipfile.ZipFile(io.BytesIO(anki_deck()))
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(archive.read("collection.anki2"))
        return archive, database.execute(query).fetchall()


def test_every_word_is_a_note_and_every_face_has_its_picture_and_a_third_card():
    archive, notes = read_deck(
        "select flds, tags, (select count(*) from cards where nid = notes.id) from notes"
    )
    media = {
        name: archive.read(n).decode() for n, name in json.loads(archive.read("media")).items()
    }
    assert [fields.split("\x1f")[0] for fields, _, _ in notes] == list(WORDS)
    for fields, tags, cards in notes:
        word, _, effect, face, source = fields.split("\x1f")
        side = side_of(word)
        assert (cards, bool(effect)) == ((3, True) if side else (2, False))
        assert ("second-hand" in tags) == ("ngupnamer" in source)
        if side:
            assert media[re.search('src="(.+?)"', face)[1]] == side.picture.svg


def test_the_ids_are_those_of_the_first_release():
    _, rows = read_deck("select distinct guid, mid, did from notes join cards on nid = notes.id")
    assert len({guid for guid, _, _ in rows}) == len(WORDS)
    assert rows[0] == ("H|3Yg5-m`N", 1_764_203_912, 1_764_203_911)


def test_a_later_export_dates_its_notes_the_same_so_anki_keeps_a_learners_edits(monkeypatch):
    query = "select guid, mod, flds, tags from notes"
    _, first = read_deck(query)
    later = time.time() + 10**7
    monkeypatch.setattr(time, "time", lambda: later)
    assert read_deck(query)[1] == first
    assert zlib.crc32(json.dumps(first).encode()) == 1_517_475_328, (
        "A note has changed. Date it in anki._REVISED, or Anki will not update it; then put the "
        "new checksum here."
    )


def test_only_the_blank_faces_are_newer_than_the_first_deck_and_they_name_their_die():
    _, notes = read_deck("select sfld, flds from notes where mod > (select min(mod) from notes)")
    assert {word: re.findall(r"On the (\w+) die", fields) for word, fields in notes} == {
        "zerą": ["acting"],
        "pełinat": ["counting"],
    }
