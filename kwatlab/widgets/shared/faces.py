"""The Kwąt dice as every widget draws them."""

from typing import Any

from kwatlab.awatese.lexicon import entry
from kwatlab.games.kwat.dice import ACTING_DIE, COUNTING_DIE


def kwat_dice_kit() -> dict[str, Any]:
    """Each die's faces in order, with their words, glosses and pictures."""
    return {
        name: [
            {"name": str(side), "gloss": entry(side).gloss, "svg": picture.svg}
            for side, picture in die.faces.items()
        ]
        for name, die in (("acting", ACTING_DIE), ("counting", COUNTING_DIE))
    }
