"""Acting a roll out: the learner moves the tokens, and the rules say whether that was it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from random import Random

from kwatlab.awatese.lexicon import side_of
from kwatlab.games.kwat.dice import Acting, Counting, Roll
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.kwat.state import POT, Moved, Position

GAME = Kwat(players=3)
# From piles this large, half is never also one, two or three.
_PILES = (8, 9, 10, 11)
_PLAIN_AMOUNTS = (Counting.MWI, Counting.RA, Counting.LI)


@dataclass(frozen=True)
class Scenario:
    """A table where seat 0 has just rolled. Its `unmet` words have yet to be taught.

    Piles are listed by seat, with the pot last.
    """

    before: Position
    roll: Roll
    unmet: Sequence[str]

    @property
    def piles(self) -> list[int]:
        """The piles before any token moves."""
        return [*self.before.hands, self.before.pot]

    def moves(self, roll: Roll) -> list[Moved]:
        """What a roll itself moves. Refilling the pot is a rule, not part of any word."""
        events = GAME.outcome(self.before, roll).events
        return [event for event in events if isinstance(event, Moved)]

    def piles_after(self, roll: Roll) -> list[int]:
        """The piles once those tokens have moved."""
        piles = self.piles
        for moved in self.moves(roll):
            piles[-1 if moved.source is POT else moved.source] -= moved.amount
            piles[-1 if moved.target is POT else moved.target] += moved.amount
        return piles

    def read(self, piles: Sequence[int]) -> Roll | None:
        """The roll that leaves these piles, if any does: for choice, the one that was rolled."""
        rolls = (self.roll, Roll(Acting.ZERA), *GAME.rolls)
        return next((roll for roll in rolls if self.piles_after(roll) == list(piles)), None)


def scenario(word: str, met: Collection[str], rng: Random) -> Scenario:
    """A roll with this face in it, and on the other die one already met if possible."""
    side = side_of(word)
    if isinstance(side, Acting):
        # With pełinat, every action looks the same.
        amounts = [other for other in Counting if other in met and other is not Counting.PELINAT]
        roll = Roll.of(side, rng.choice(amounts or _PLAIN_AMOUNTS))
    else:
        actions = [other for other in Acting if other.needs_amount and other in met]
        roll = Roll(rng.choice(actions or [Acting.OYO]), side)
    *hands, pot = rng.sample(_PILES, len(_PILES))
    unmet = [face for face in str(roll).split() if face not in met]
    return Scenario(replace(GAME.start(), hands=tuple(hands), pot=pot), roll, unmet)
