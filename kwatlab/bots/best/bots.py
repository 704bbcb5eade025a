"""The bots `best` and `good`."""

from collections.abc import Sequence
from dataclasses import dataclass

from kwatlab.core.distribution import Distribution
from kwatlab.core.policy import Decision


@dataclass(frozen=True)
class Searcher:
    """Makes any choice that costs less than `leeway` points, or with no leeway, the best."""

    leeway: float = 0

    def __call__(self, decision: Decision) -> Distribution[object]:
        return self.decide_many([decision])[0]

    def decide_many(self, decisions: Sequence[Decision]) -> list[Distribution[object]]:
        # Imported here, so that naming a bot costs neither numpy nor the weights.
        from kwatlab.bots.best.search import appraise

        worths = iter(appraise([decision for decision in decisions if len(decision.choices) > 1]))
        return [
            Distribution(self._liked(choices, next(worths).points) if len(choices) > 1 else choices)
            for choices in (decision.choices for decision in decisions)
        ]

    def _liked(self, choices: Sequence[object], points: Sequence[float]) -> Sequence[object]:
        most = max(points)
        if not self.leeway:
            return [choices[points.index(most)]]
        return [c for c, worth in zip(choices, points, strict=True) if most - worth < self.leeway]


best = Searcher()
good = Searcher(leeway=2.0)
