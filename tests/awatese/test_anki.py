import io
import json
import re
import sqlite3
import zipfile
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
