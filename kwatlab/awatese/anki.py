"""The words as an Anki deck. Importing it again updates only the notes that have changed."""

import io
import json
import sqlite3
import time
import zipfile
from contextlib import closing
from datetime import UTC, datetime
from html import escape
from itertools import count

import genanki

from kwatlab.awatese import sources
from kwatlab.awatese.lexicon import Entry, entry, side_of
from kwatlab.awatese.path import WORDS
from kwatlab.core.text import fold
from kwatlab.games.kwat.dice import Acting

_DECK_ID, _MODEL_ID = 1_764_203_911, 1_764_203_912
# Anki keeps whichever note is the newer, so a note is dated by its last change and not by the
# export. The first date is before any deck was made, and so before any learner's edit.
_FIRST_WRITTEN = datetime(2025, 1, 1, tzinfo=UTC)
_REVISED = dict.fromkeys(("zerą", "pełinat"), datetime(2026, 12, 25, 17, tzinfo=UTC))
_BACK = """{{FrontSide}}<hr id="answer">%s
{{#Effect}}<p><small>In the game</small>{{Effect}}</p>{{/Effect}}
<p><small>{{Source}}</small></p>"""
_WORD = '<p class="word">{{Word}}</p>'
_GLOSS = "<p><small>Meaning</small>“{{Gloss}}”</p>"
_STYLE = """.card { font: 22px system-ui, sans-serif; text-align: center; }
.word { font: 700 44px Georgia, serif; margin: 0.3em; }
small { display: block; font-size: 14px; opacity: 0.75; }
img { width: 140px; height: 140px; }"""
# Anki refuses to update a note whose fields or cards have changed, so these lists must stay.
_FIELDS = ("Word", "Gloss", "Effect", "Face", "Source")
_CARDS = (
    ("Word to meaning", _WORD, _BACK % (_GLOSS + "{{Face}}")),
    ("Meaning to word", _GLOSS, _BACK % (_WORD + "{{Face}}")),
    ("Face to word", "{{Face}}", _BACK % (_WORD + _GLOSS)),
)


def anki_deck() -> bytes:
    """An .apkg file: a note for each word on the path, with a picture if it is a face."""
    model = genanki.Model(
        _MODEL_ID,
        "kwatlab Awatese word",
        fields=[{"name": name} for name in _FIELDS],
        templates=[{"name": name, "qfmt": front, "afmt": back} for name, front, back in _CARDS],
        css=_STYLE,
    )
    deck = genanki.Deck(_DECK_ID, "Awatese dice words", escape(sources.CREDIT))
    for place, word in enumerate(WORDS):
        known = entry(word)
        tags = [known.topic, *(["second-hand"] if known.source.second_hand else [])]
        deck.add_note(genanki.Note(model, _fields(known), tags=tags, guid=_guid(word), due=place))
    pictures = {_picture_name(word): side.picture.svg for word in WORDS if (side := side_of(word))}
    return _package(deck, pictures)


def _guid(word: str) -> str:
    return str(genanki.guid_for("kwatlab-awatese", word))


def _fields(known: Entry) -> list[str]:
    face = ""
    if side := side_of(known.word):
        face = f'<img src="{_picture_name(known.word)}" alt="{escape(side.mark)}">'
        if side.mark == "blank":
            die = "acting" if isinstance(side, Acting) else "counting"
            face += f"<small>On the {die} die</small>"
    source = f"{'Second-hand, from ' if known.source.second_hand else ''}{known.source.title}"
    link = f'<a href="{escape(known.source.url)}">{escape(source)}</a>'
    return [escape(known.word), escape(known.gloss), escape(known.effect or ""), face, link]


def _picture_name(word: str) -> str:
    return f"kwatlab-{fold(word)}.svg"


def _package(deck: genanki.Deck, pictures: dict[str, str]) -> bytes:
    # In memory, because genanki's write_to_file leaves its database behind in the temp folder.
    ids, buffer = count(int(time.time() * 1000)), io.BytesIO()
    revised = [(int(date.timestamp()), _guid(word)) for word, date in _REVISED.items()]
    with closing(sqlite3.connect(":memory:")) as database, zipfile.ZipFile(buffer, "w") as archive:
        genanki.Package(deck).write_to_db(database.cursor(), _FIRST_WRITTEN.timestamp(), ids)
        database.executemany("update notes set mod = ? where guid = ?", revised)
        database.commit()
        archive.writestr("collection.anki2", database.serialize(), zipfile.ZIP_DEFLATED)
        archive.writestr("media", json.dumps(dict(enumerate(pictures))))
        for number, svg in enumerate(pictures.values()):
            archive.writestr(str(number), svg)
    return buffer.getvalue()
