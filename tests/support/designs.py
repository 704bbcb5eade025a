"""Redesigns of Kwąt, by house rules and by subclassing."""

from contextlib import suppress
from random import Random

from kwatlab import Kwat
from kwatlab.core.errors import BadSetting
from kwatlab.games.kwat.design import AMOUNTS, EFFECTS, USUAL_EFFECTS
from kwatlab.games.kwat.dice import Acting, Counting, Roll


class AllInOnBlank(Kwat):
    """zerą puts all one's tokens in the pot. Only the protocol shows it."""

    def advance(self, state, move):
        if move in (Roll(Acting.ZERA), Acting.ZERA):
            move = Roll(Acting.RAHI, Counting.NANARA)
        return super().advance(state, move)


def with_effects(**changes):
    """The usual table, with some faces' effects or other rules changed."""
    effects = [changes.pop(side.name, usual) for side, usual in USUAL_EFFECTS.items()]
    return Kwat(acting_effects=effects, **changes)


ALL_IN = with_effects(ZERA="put-all")


def random_designs(count, seed, players, most_tokens=6):
    """Tables with every face and every seat's tokens drawn at random."""
    rng, designs = Random(seed), []
    while len(designs) < count:
        with suppress(BadSetting):
            design = Kwat(
                players,
                pot=rng.randint(1, 2),
                pass_limit=1,
                revive=len(designs) % 2 == 1,
                acting_effects=rng.sample(sorted(EFFECTS), 6),
                counting_amounts=rng.sample(list(AMOUNTS), 6),
                seat_tokens=[rng.randint(1, most_tokens) for _ in range(players)],
            )
            designs.append(design)
    return designs
