"""The rules of Kwąt, one at a time, each with a turn that the game itself plays out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import NamedTuple

from kwatlab.core.checks import one_of
from kwatlab.core.errors import BadSetting
from kwatlab.core.game import Step
from kwatlab.core.guard import has_rules_of
from kwatlab.core.text import counted
from kwatlab.course.parts import Part
from kwatlab.course.tables import changed_faces, meanings, player_names, setting
from kwatlab.games.kwat.dice import Acting, Counting
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.kwat.state import Choice, Position, Refilled, Revived, Won


class KwatRule(NamedTuple):
    """A rule and its example. One about the dice alone has no `before` and no `turn`."""

    text: str
    dice: Sequence[tuple[str, str]]
    story: str
    before: Position | None = None
    turn: Step[Position] | None = None


HALF = (
    "Half is measured on the pile that gives, and it rounds down: "
    f"half of 5 is {Counting.LAM.amount(5)}, and half of 1 is {Counting.LAM.amount(1)}."
)
ALL_PILES_MOVE = (
    "Every player gives all their tokens to the player on their right, at the same moment. "
    "The pot stays, and the counting die does not matter."
)
EMPTY_POT = "Whenever the pot is emptied, every player still in pays 1 token to it, the taker too."
_DETAILS = {
    "give-right": "Give tokens to the player on your right.",
    "get-right": "Get tokens from the player on your right.",
    "piles-right": ALL_PILES_MOVE,
    "give-left": "Give tokens to the player on your left, who plays just after you.",
    "get-left": "Get tokens from the player on your left, who plays just after you.",
    "collect": "Get tokens from every other player. The counting die says how many from each.",
    "swap": "Swap piles with the player on your right. The counting die does not matter.",
    "put-all": "Put all your tokens in the pot. The counting die does not matter.",
    "half": f"It means half. {HALF}",
    "all": "It means all of the pile that gives.",
}


def explain(table: Kwat, side: Acting | Counting) -> str:
    """What a face does at the table, in sentences."""
    if not has_rules_of(table, Kwat):
        return "This table has rules of its own, so roll it to see what it does."
    does = table.effects[side] if isinstance(side, Acting) else table.amounts[side]
    return _DETAILS.get(str(does), f"It means “{meanings(table)[side]}”.")


def revival(table: Kwat) -> str:
    """The revival rule, whether or not the table has it."""
    faces = "a roll" if table.acting_effects else f"{Acting.RAHA} or {Acting.XAHAX}"
    return f"A player who is out keeps their seat, and comes back in if {faces} gives them tokens."


def passing(table: Kwat) -> str:
    """The table's rule for passing."""
    if table.pass_limit == 0:
        return "To pass is to skip your roll. Nobody may pass at this table."
    limit = "as often as you like"
    if table.pass_limit:
        limit = f"up to {counted(table.pass_limit, 'time')} in a row, and then you must roll"
    return f"You may pass instead of rolling, and then no tokens move. You may do that {limit}."


def _rolls(table: Kwat, acting: Acting, counting: Counting) -> list[tuple[Acting, Counting]]:
    """Every roll that the table's dice can show, the most like this one first."""
    rolls = [(first, second) for first in table.acting_die for second in table.counting_die]
    return sorted(rolls, key=lambda roll: (roll[1] is not counting, roll[0] is not acting))


def _played(
    table: Kwat,
    text: str,
    before: Position,
    rolls: Sequence[tuple[Acting, Counting]],
    showing: type = object,
) -> Iterator[KwatRule]:
    """The rule with the first roll that shows it. If no roll can, the table does not need it."""
    for acting, counting in rolls:
        turn = table.turn(before, table.roll(acting, counting))
        if any(isinstance(event, showing) for event in turn.events):
            story = table.narrate(turn.events, player_names(table))
            yield KwatRule(text, [("acting", acting), ("counting", counting)], story, before, turn)
            return


def _later(table: Kwat, first: int, middle: int, last: int) -> Position:
    """A position later in a game. The last seat is on the right of the first, who is to roll."""
    return replace(table.start(), hands=(first, *[middle] * (table.players - 2), last))


def _blanks(table: Kwat) -> Iterator[KwatRule]:
    texts = (
        "Kwąt is a game with two dice, and each has six faces. The white acting die has letters. "
        "The blue counting die has dots and shapes. A roll is one throw of both.",
        f"Each die has one blank face. On the acting die it is called {Acting.ZERA}. On the "
        f"counting die it is called {Counting.PELINAT}.",
    )
    wanted = ((Acting.OYO, Counting.RA), (Acting.ZERA, Counting.PELINAT))
    for text, roll in zip(texts, wanted, strict=True):
        acting, counting = _rolls(table, *roll)[0]
        story = f"You rolled {acting} ({acting.mark}) and {counting} ({counting.mark})."
        yield KwatRule(text, [("acting", acting), ("counting", counting)], story)


def _counting_die(table: Kwat) -> Iterator[KwatRule]:
    texts = (
        "This lesson needs one die from the game Kwąt: the blue counting die. It has six faces, "
        "and each face has a name.",
        f"The face to watch for is the {Counting.NANARA.mark}. Its name is {Counting.NANARA}.",
    )
    for text, wanted in zip(texts, (Counting.RA, Counting.NANARA), strict=True):
        counting = _rolls(table, Acting.OYO, wanted)[0][1]
        yield KwatRule(text, [("counting", counting)], f"You rolled {counting} ({counting.mark}).")


def _turn(table: Kwat) -> Iterator[KwatRule]:
    text = (
        f"In the game of Kwąt, {setting(table)} Players take turns to roll two dice. The "
        "white acting die says what happens. The blue counting die says how many tokens move."
    )
    yield from _played(table, text, table.start(), _rolls(table, Acting.OYO, Counting.RA))
    yield from _redesigned(table)


def _redesigned(table: Kwat) -> Iterator[KwatRule]:
    counts = next(filter(table.needs_amount, table.acting_die), Acting.OYO)
    for side in changed_faces(table):
        if isinstance(side, Acting):
            rolls = _rolls(table, side, Counting.RA)
        else:
            rolls = _rolls(table, counts, side)
        if has_rules_of(table, Kwat):
            text = f"At this table, {side} is different. {explain(table, side)}"
        elif isinstance(side, Acting):
            text = f"This table has rules of its own. Roll to see what {side} does."
        else:
            continue
        yield from _played(table, text, table.start(), [roll for roll in rolls if side in roll])


def _shapes(table: Kwat) -> Iterator[KwatRule]:
    if table.counting_amounts:
        amounts = "; ".join(f"{side} ({side.mark}) is {meanings(table)[side]}" for side in Counting)
        text = f"On the counting die at this table, {amounts}."
        text += f" {HALF}" * ("half" in table.counting_amounts)
    else:
        text = (
            f"Dots mean 1, 2 or 3 tokens. A shape or a blank counts as no dots. The "
            f"{Counting.NANARA.mark} means all, and the {Counting.LAM.mark} means half. {HALF}"
        )
    return _played(table, text, table.start(), _rolls(table, Acting.RAHA, Counting.LAM))


def _right(table: Kwat) -> Iterator[KwatRule]:
    if Acting.XAHAX not in changed_faces(table):
        text = f"The face “{Acting.XAHAX.mark}” is {Acting.XAHAX}. {ALL_PILES_MOVE}"
        rolls = [roll for roll in _rolls(table, Acting.XAHAX, Counting.MWI) if Acting.XAHAX in roll]
        yield from _played(table, text, _later(table, table.tokens + 3, table.tokens, 2), rolls)


def _pot(table: Kwat) -> Iterator[KwatRule]:
    rolls = _rolls(table, Acting.OYO, Counting.NANARA)
    return _played(table, EMPTY_POT, table.start(), rolls, Refilled)


def _winning(table: Kwat) -> Iterator[KwatRule]:
    text = (
        "A pile that is too small gives what it has. A player with no tokens is out, and the last "
        "player with tokens wins."
    )
    before = _later(table, 2, 0, max(1, sum(table.start().hands) - 2))
    yield from _played(table, text, before, _rolls(table, Acting.RAHA, Counting.LI), Won)
    if table.revive and table.players > 2:
        before = _later(table, table.tokens + 2, table.tokens, 0)
        rolls = _rolls(table, Acting.RAHA, Counting.MWI)
        yield from _played(
            table, f"This table has revival. {revival(table)}", before, rolls, Revived
        )


def _passing(table: Kwat) -> Iterator[KwatRule]:
    if table.pass_limit != 0:
        turn = table.advance(table.start(), Choice.PASS)
        story = table.narrate(turn.events, player_names(table))
        yield KwatRule(passing(table), [], story, table.start(), turn)


_TOPICS: dict[str, Callable[[Kwat], Iterator[KwatRule]]] = {
    "turn": _turn,
    "shapes": _shapes,
    "right": _right,
    "pot": _pot,
    "winning": _winning,
    "passing": _passing,
    "blanks": _blanks,
    "counting die": _counting_die,
}


@dataclass(frozen=True, eq=False)
class KwatRules(Part[None]):
    """The rules on those `topics`, as they are at the `table`. The pupil rolls each one's example.

    The topics are "turn", "shapes", "right", "pot", "winning" and "passing", and for a lesson
    about the dice alone, "blanks" and "counting die".
    """

    table: Kwat
    topics: Sequence[str] = ("turn", "shapes", "right", "pot", "winning")

    def __post_init__(self) -> None:
        for topic in self.topics:
            one_of("A topic of the rules", topic, list(_TOPICS))
        if not self.rules:
            raise BadSetting("None of these topics has a rule at this table. Add “turn”.")

    @cached_property
    def rules(self) -> list[KwatRule]:
        """The rules in order."""
        # A subclass may have changed whatever the other topics say.
        known = _TOPICS if has_rules_of(self.table, Kwat) else ("turn", "blanks", "counting die")
        topics = (topic for topic in self.topics if topic in known)
        return [rule for topic in topics for rule in _TOPICS[topic](self.table)]

    @property
    def dice(self) -> list[str]:
        """Which dice the examples use."""
        return list(dict.fromkeys(die for rule in self.rules for die, _ in rule.dice))

    def start(self, rng: Random) -> None:
        return None
