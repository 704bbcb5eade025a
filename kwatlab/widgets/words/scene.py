"""The lexicon as the browser draws it."""

from dataclasses import asdict
from typing import Any

from kwatlab.awatese import sources
from kwatlab.awatese.lexicon import ENTRIES, LOOK_ALIKES, Entry, side_of
from kwatlab.awatese.sounds import SPECIAL_LETTERS, pronounce
from kwatlab.widgets.shared.faces import kwat_dice_kit
from kwatlab.widgets.words.example import example_turn


def lexicon_kit() -> dict[str, Any]:
    """What it takes to list every word, and to say where the words come from."""
    return {
        "dice": kwat_dice_kit(),
        "entries": [_listed(known) for known in ENTRIES],
        "letters": [asdict(sound) for sound in SPECIAL_LETTERS],
        "sources": {
            "language": asdict(sources.LANGUAGE),
            "game": asdict(sources.GAME),
            "sounds": asdict(sources.SOUNDS),
            "numbers": asdict(sources.NUMBERS),
        },
    }


def word_card(known: Entry) -> dict[str, Any]:
    """All that is known of one word."""
    side, said = side_of(known.word), pronounce(known)
    alike = next((group for group in LOOK_ALIKES if known.word in group), ())
    return {
        **_listed(known),
        "effect": known.effect,
        "mark": side.mark if side else None,
        "example": example_turn(side) if side else None,
        "said": asdict(said) if said else None,
        "lookAlikes": [word for word in alike if word != known.word],
        "source": asdict(known.source),
    }


def _listed(known: Entry) -> dict[str, Any]:
    return {
        "word": known.word,
        "gloss": known.gloss,
        "topic": known.topic,
        "language": known.language,
        "number": known.number,
    }
