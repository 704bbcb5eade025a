"""Rolls of real dice, as people type them."""

import re
from functools import cache
from typing import Any

from kwatlab.core.dice import Die
from kwatlab.core.errors import IllegalMove
from kwatlab.core.text import counted, fold, listing, quote, tidy
from kwatlab.experiments.dice_sets import DiceSet, Faces
from kwatlab.games.kwat.dice import read_faces

LONGEST_TEXT = 200_000


def read_rolls(text: str, dice: DiceSet) -> list[Faces]:
    """Rolls with commas, semicolons or new lines between them, and spaces between their faces."""
    if not isinstance(text, str):
        raise IllegalMove(f"Give the rolls as text, such as “{example(dice)}”, not {quote(text)}.")
    if len(text) > LONGEST_TEXT:
        raise IllegalMove(
            f"That is more than {LONGEST_TEXT:,} characters. Add the rolls in smaller lots."
        )
    pieces = [piece.strip() for piece in re.split(r"[,;\r\n]", text) if piece.strip()]
    if len(dice.dice) == 1 and not any(" " in str(side) for side in dice.dice[0].faces):
        pieces = [word for piece in pieces for word in piece.split()]
    if not pieces:
        raise IllegalMove(f"Type at least one roll, such as “{example(dice)}”.")
    read = cache(_kwat_roll if dice.kind == "kwat" else lambda piece: _roll(piece, dice))
    rolls = []
    for number, piece in enumerate(pieces, 1):
        try:
            rolls.append(read(piece))
        except IllegalMove as error:
            raise IllegalMove(
                f"Nothing was added, because of roll {number:,}, {quote(piece)}. {error}"
            ) from None
    return rolls


def example(dice: DiceSet) -> str:
    """Two rolls of these dice, as they are typed."""
    rolls = dice.rolls[len(dice.whole_rolls) * 2 // 5], dice.rolls[-2 % len(dice.rolls)]
    return ", ".join(" ".join(map(str, roll)) for roll in rolls)


def _kwat_roll(text: str) -> Faces:
    acting, counting = read_faces(text)
    if acting is None:
        raise IllegalMove("Its acting face is missing. Write that first, as in “oyo łam”.")
    if counting is None and acting.needs_amount:
        raise IllegalMove(f"{acting} needs a counting face after it, as in “{acting} łam”.")
    return (acting, counting) if counting else (acting,)


def _roll(text: str, dice: DiceSet) -> Faces:
    words, sides = text.split(), []
    for die in dice.dice:
        if words:
            side, words = _take_face(words, die)
            sides.append(side)
    if words or len(sides) < len(dice.dice):
        raise IllegalMove(
            f"A roll is {counted(len(dice.dice), 'face')}, with a comma before the next roll: "
            f"“{example(dice)}”."
        )
    return tuple(sides)


def _take_face(words: list[str], die: Die[Any]) -> tuple[Any, list[str]]:
    """The face that the first words name, and the words left. A face's name may be several."""
    longest = max(len(str(side).split()) for side in die.faces)
    for length in range(longest, 0, -1):
        typed = " ".join(words[:length])
        for even_out in (str, tidy, fold):
            matches = [side for side in die.faces if even_out(str(side)) == even_out(typed)]
            if len(matches) == 1:
                return matches[0], words[length:]
    raise IllegalMove(
        f"{quote(words[0])} is not on the {die.name}, which has {listing(die.faces)}."
    )
