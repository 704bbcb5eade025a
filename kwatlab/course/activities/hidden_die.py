"""A hidden die that may be unfair, judged by simulating fair ones."""

import math
from collections import Counter
from dataclasses import dataclass, replace
from fractions import Fraction
from random import Random
from typing import Any

from kwatlab.core.checks import one_of, take_ints, whole_number
from kwatlab.core.dice import Die
from kwatlab.core.distribution import Distribution
from kwatlab.core.text import percent
from kwatlab.course.numbers import both_ways
from kwatlab.course.outcomes import Chance, ChancePart, check_total, list_of, whole_numbers
from kwatlab.games.kwat.dice import COUNTING_DIE, Counting

FAIR_DICE = 200
RARE = Fraction(1, 20)
JUDGEMENTS = {"carved": "It is unfair", "unproven": "No good evidence"}
# The suspect face's weight, when each other face has 2. Half of the dice are fair.
_CARVINGS = Distribution({2: 3, 3: 1, 5: 2})


def fair_chance_of_at_least(hits: int, rolls: int) -> Fraction:
    """How often a fair die shows one chosen face that many times or more."""
    sides = len(Counting)
    ways = (math.comb(rolls, n) * (sides - 1) ** (rolls - n) for n in range(hits, rolls + 1))
    return Fraction(sum(ways), sides**rolls)


@dataclass(frozen=True)
class Inquiry:
    """The secret die, and the evidence so far."""

    die: Die[Counting]
    seen: Counter[Counting]
    fair_counts: tuple[int, ...] = ()
    judgement: str = ""


@dataclass(frozen=True, eq=False)
class HiddenDie(ChancePart[Inquiry]):
    """Each pupil's own counting die, which may favour the `face`. It is rolled so many times."""

    face: str = Counting.NANARA
    rolls: int = 60

    def __post_init__(self) -> None:
        take_ints(self)
        one_of("The face", self.face, list(Counting))
        whole_number("The number of rolls", self.rolls, 6, 300)

    def start(self, rng: Random) -> Inquiry:
        weight = _CARVINGS.sample(rng)
        weights = [weight if side == self.face else 2 for side in Counting]
        return Inquiry(COUNTING_DIE.weighted(weights), Counter())

    def play(self, state: Inquiry, move: Any, chance: Chance) -> Inquiry:
        match move:
            case "roll" if not state.seen:
                return self._inquiry(chance(lambda rng: self._roll_hidden(state.die, rng)))
            case "simulate" if state.seen and not state.fair_counts:
                counts = chance(self._roll_fair_dice)
                fair = whole_numbers("The fair dice's counts", counts, FAIR_DICE, self.rolls)
                return replace(state, fair_counts=fair)
            case ["judge", judgement] if state.fair_counts and not state.judgement:
                return replace(state, judgement=one_of("A judgement", judgement, JUDGEMENTS))
        raise self.refusal()

    def _roll_hidden(self, die: Die[Counting], rng: Random) -> list[list[int]]:
        """Which die it is, as each face's weight, and how often each face came up."""
        seen = self._rolled(die, rng)
        return [list(die.face_weights), [seen[side] for side in Counting]]

    def _roll_fair_dice(self, rng: Random) -> list[int]:
        return [self._rolled(COUNTING_DIE, rng)[Counting(self.face)] for _ in range(FAIR_DICE)]

    def _inquiry(self, outcome: object) -> Inquiry:
        weights, counts = list_of("The hidden die and its rolls", outcome, 2)
        die = COUNTING_DIE.weighted(list_of("The hidden die's weights", weights, len(Counting)))
        seen = whole_numbers("The hidden die's counts", counts, len(Counting), self.rolls)
        check_total(f"The counts of {self.rolls} rolls", seen, [self.rolls])
        return Inquiry(die, Counter(dict(zip(Counting, seen, strict=True))))

    def _rolled(self, die: Die[Counting], rng: Random) -> Counter[Counting]:
        return Counter(die.sample(rng) for _ in range(self.rolls))

    def hits(self, state: Inquiry) -> int:
        """How often the hidden die showed the face."""
        return state.seen[Counting(self.face)]

    def as_many(self, state: Inquiry) -> int:
        """How many of the fair dice showed it as often, or more."""
        return sum(count >= self.hits(state) for count in state.fair_counts)

    def is_carved(self, state: Inquiry) -> bool:
        """The secret."""
        return state.die != COUNTING_DIE

    def unveiling(self, state: Inquiry) -> str:
        """The truth, and whether the judgement followed the evidence, which is another matter."""
        strong, carved = Fraction(self.as_many(state), FAIR_DICE) <= RARE, self.is_carved(state)
        chance = both_ways(state.die[self.face])
        truth = (
            f"The die is {'unfair' if carved else 'fair'}: {self.face} has a chance of {chance}."
        )
        if strong == (state.judgement == "carved"):
            reasoning = "Your judgement followed the evidence."
        elif strong:
            reasoning = "Fair dice rarely give so many, so you had good evidence that it is unfair."
        else:
            reasoning = "Fair dice give that many too often for it to be good evidence."
        exact = fair_chance_of_at_least(self.hits(state), self.rolls)
        if strong != (exact <= RARE):
            truth += (
                f" It was a close call. Of all fair dice, {percent(exact)} give that many: "
                f"{'over' if strong else 'under'} {percent(RARE)}. You could only go by your "
                f"{FAIR_DICE}, and they fell on the other side."
            )
            if strong != (state.judgement == "carved"):
                reasoning = f"Your judgement did not follow your {FAIR_DICE}."
        if strong == carved:
            return f"{truth} {reasoning}"
        luck = "This fair die had a rare run." if strong else "These rolls did not give it away."
        return f"{truth} {reasoning} {luck} Evidence can mislead."

    def is_done(self, state: Inquiry) -> bool:
        return bool(state.judgement)

    def value(self, state: Inquiry) -> dict[str, Any]:
        return {
            "simulated": {str(side): state.seen[side] for side in Counting},
            "fair_dice_with_as_many": self.as_many(state) if state.fair_counts else None,
            "judgement": state.judgement or None,
        }

    def noted(self, state: Inquiry) -> dict[str, Any]:
        return {"unfair": self.is_carved(state)} if state.judgement else {}

    def summary(self, state: Inquiry) -> str:
        return f"Your die: {self.hits(state)} out of {self.rolls}" if state.seen else ""
