"""The bots `best` and `good`."""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import add

from kwatlab.core.distribution import Distribution
from kwatlab.core.policy import Decision
from kwatlab.games.qwinto.cards import Play


@dataclass(frozen=True)
class Searcher:
    """Makes any choice that costs less than `leeway` points, or with no leeway, the best.

    One that `hinders` plays its cards for the lead, and not for its own score alone.
    """

    leeway: float = 0
    hinders: bool = False

    def __call__(self, decision: Decision) -> Distribution[object]:
        return self.decide_many([decision])[0]

    def decide_many(self, decisions: Sequence[Decision]) -> list[Distribution[object]]:
        # Imported here, so that naming a bot costs neither numpy nor the weights.
        from kwatlab.coach.player.search import appraise

        worths = iter(appraise([decision for decision in decisions if len(decision.choices) > 1]))
        return [
            Distribution(self._liked(one, next(worths).points) if one.choices[1:] else one.choices)
            for one in decisions
        ]

    def _liked(self, decision: Decision, points: Sequence[float]) -> Sequence[object]:
        if self.hinders and isinstance(decision.choices[0], Play) and decision.game.players > 1:
            from kwatlab.coach.player.hindering import hindrances

            points = list(map(add, points, hindrances(decision)))
        choices, most = decision.choices, max(points)
        if not self.leeway:
            return [choices[points.index(most)]]
        return [c for c, worth in zip(choices, points, strict=True) if most - worth < self.leeway]


best = Searcher(hinders=True)
good = Searcher(leeway=2.0)
