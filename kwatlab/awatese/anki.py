"""The words as an Anki deck. Its ids never change, so importing it again updates it."""

import io
import json
import sqlite3
import time
import zipfile
from contextlib import closing
from html import escape
from itertools import count

import genanki

from kwatlab.awatese import sources
from kwatlab.awatese.lexicon import Entry, entry, side_of
from kwatlab.awatese.path import WORDS
from kwatlab.core.text import fold

_DECK_ID, _MODEL_ID = 1_764_203_911, 1_764_203_912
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
        guid = genanki.guid_for("kwatlab-awatese", word)
        deck.add_note(genanki.Note(model, _fields(known), tags=tags, guid=guid, due=place))
    pictures = {_picture_name(word): side.picture.svg for word in WORDS if (side := side_of(word))}
    return _package(deck, pictures)


def _fields(known: Entry) -> list[str]:
    face = ""
    if side := side_of(known.word):
        face = f'<img src="{_picture_name(known.word)}" alt="{escape(side.mark)}">'
    source = f"{'Second-hand, from ' if known.source.second_hand else ''}{known.source.title}"
    link = f'<a href="{escape(known.source.url)}">{escape(source)}</a>'
    return [escape(known.word), escape(known.gloss), escape(known.effect or ""), face, link]


def _picture_name(word: str) -> str:
    return f"kwatlab-{fold(word)}.svg"


def _package(deck: genanki.Deck, pictures: dict[str, str]) -> bytes:
    # In memory, because genanki's write_to_file leaves its database behind in the temp folder.
    now, package = time.time(), io.BytesIO()
    with closing(sqlite3.connect(":memory:")) as database, zipfile.ZipFile(package, "w") as archive:
        genanki.Package(deck).write_to_db(database.cursor(), now, count(int(now * 1000)))
        database.commit()
        archive.writestr("collection.anki2", database.serialize(), zipfile.ZIP_DEFLATED)
        archive.writestr("media", json.dumps(dict(enumerate(pictures))))
        for number, svg in enumerate(pictures.values()):
            archive.writestr(str(number), svg)
    return package.getvalue()
