"""The Kwąt dice as every widget draws them."""

from typing import Any

from kwatlab.awatese.lexicon import entry
from kwatlab.core.pictures import Picture
from kwatlab.games.kwat.dice import ACTING_DIE, COUNTING_DIE
from kwatlab.widgets.shared import stills


def kwat_dice_kit() -> dict[str, Any]:
    """Each die's faces in order, with their words, glosses and pictures."""
    return {
        name: [
            {"name": str(side), "gloss": entry(side).gloss, "svg": picture.svg}
            for side, picture in die.faces.items()
        ]
        for name, die in (("acting", ACTING_DIE), ("counting", COUNTING_DIE))
    }


def kwat_dice_stills() -> list[Picture | None]:
    """Each die's faces in a row."""
    return [stills.row(list(die.faces.values())) for die in (ACTING_DIE, COUNTING_DIE)]


def face_still(word: str) -> Picture | None:
    """The face that a word names, if it is on the Kwąt dice."""
    faces = (*ACTING_DIE.faces.items(), *COUNTING_DIE.faces.items())
    return next((picture for side, picture in faces if side == word), None)
