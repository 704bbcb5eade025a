"""The Awatese words to take away: flash cards, a one-page reference and an Anki deck."""

from collections.abc import Callable
from dataclasses import dataclass

from kwatlab.awatese import sources
from kwatlab.awatese.lexicon import ENTRIES, entry, side_of
from kwatlab.awatese.path import WORDS
from kwatlab.awatese.sounds import SPECIAL_LETTERS
from kwatlab.printing.pages import render_page


@dataclass(frozen=True)
class Takeaway:
    """A file that can be made on request."""

    name: str
    media_type: str
    make: Callable[[], bytes]


def _flash_cards() -> bytes:
    cards = [entry(word) for word in WORDS]
    return render_page("flash-cards.html", cards=cards, side_of=side_of, sources=sources).encode()


def _reference() -> bytes:
    return render_page(
        "reference.html", entries=ENTRIES, side_of=side_of, sounds=SPECIAL_LETTERS, sources=sources
    ).encode()


def _anki_deck() -> bytes:
    from kwatlab.awatese.anki import anki_deck

    return anki_deck()


TAKEAWAYS = {
    "cards": Takeaway("awatese-flash-cards.html", "text/html", _flash_cards),
    "reference": Takeaway("awatese-reference.html", "text/html", _reference),
    "anki": Takeaway("awatese.apkg", "application/octet-stream", _anki_deck),
}
