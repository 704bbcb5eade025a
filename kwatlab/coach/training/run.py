"""A training run: rounds of self-play and study, which can stop and go on with the same result."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from kwatlab.coach.player.layout import SLOTS
from kwatlab.coach.player.network import (
    Network,
    read_arrays,
    read_network,
    write_arrays,
    write_network,
)
from kwatlab.coach.player.plans import TrainingPlan
from kwatlab.coach.training import card_game, dice_game
from kwatlab.coach.training.habits import Habits, habits_for
from kwatlab.coach.training.learning import Learner, untrained
from kwatlab.coach.training.sheets import lean
from kwatlab.coach.training.table import new_diary, remainders
from kwatlab.coach.training.valuing import new_judge
from kwatlab.core.errors import BadFile, BadSetting

_ROUND = 64
"""The games between two spells of study."""
_MEMORY = 40_000
"""The replay buffer: the latest positions, from which batches are drawn."""
_BATCH = 512
_LAST_RATE_SHARE = 0.01
_ROUNDS_BETWEEN_SAVES = 100
_MOST_CHECKPOINT_BYTES = 10**8


@lean
def seed_compiled_code(seed: int) -> None:
    np.random.seed(seed)


class Run:
    """One network's training, taken up from the folder's checkpoint if it has one."""

    def __init__(self, plan: TrainingPlan, folder: Path, seed: int) -> None:
        self.plan, self.seed = plan, seed
        self.played = 0
        self._weights = folder / f"{plan.name}.npz"
        self._checkpoint = folder / f"{plan.name}.checkpoint.npz"
        self._inputs = np.zeros((0, SLOTS), np.uint16)
        self._points = np.zeros(0, np.float32)
        self._learner = Learner(untrained(np.random.default_rng(seed)))
        try:
            if self._checkpoint.exists():
                self._restore()
            elif plan.starts_from:
                self._learner = Learner(read_network(folder / f"{plan.starts_from}.npz"))
        except BadFile as error:
            resuming = self._checkpoint.exists()
            fix = "Start again in a new folder" if resuming else f"Train {plan.starts_from} first"
            raise BadFile(f"Cannot train {plan.name}: {error} {fix}.") from None

    def rounds(self) -> Iterator[list[float]]:
        """Trains to the end of the plan, giving the scores of each round's earnest games."""
        while self.played < self.plan.games:
            rng = np.random.default_rng([self.seed, self.played])
            seed_compiled_code(int(rng.integers(2**32)))
            positions, scores = self._play(rng)
            self._study(positions, rng)
            if (
                self.played % (_ROUND * _ROUNDS_BETWEEN_SAVES) == 0
                or self.played == self.plan.games
            ):
                self.save()
            yield scores

    def save(self) -> None:
        """Writes the checkpoint, and the weights as they stand."""
        progress = {"seed": np.array(self.seed), "played": np.array(self.played)}
        memory: dict[str, np.ndarray] = {"inputs": self._inputs, "points": self._points}
        write_network(self._learner.network, self._weights)
        write_arrays({**progress, **memory, **self._layers()}, self._checkpoint)

    def _play(self, rng: np.random.Generator) -> tuple[int, list[float]]:
        play = card_game.play if self.plan.cards else dice_game.play
        diary, inputs, points, scores = new_diary(), [self._inputs], [self._points], []
        last = min(self.played + _ROUND, self.plan.games)
        for game in range(self.played, last):
            players = self.plan.players[game % len(self.plan.players)]
            habits = habits_for(game, game >= self.plan.novices_from, rng)
            seated = habits._replace(novice_rivals=self.plan.novice_rivals)
            turns = play(new_judge(self._learner.network), players, seated, diary)
            judged = diary.judged[:turns, :players]
            inputs.append(diary.inputs[:turns, :players][judged])
            points.append(remainders(diary, turns, players, self.plan.trace)[judged])
            if habits == Habits():
                scores.append(diary.scores[turns - 1, :players].mean())
        self.played = last
        self._inputs = np.concatenate(inputs)[-_MEMORY:]
        self._points = np.concatenate(points)[-_MEMORY:]
        return sum(map(len, points[1:])), scores

    def _study(self, positions: int, rng: np.random.Generator) -> None:
        # The rate holds for half of the run, and then falls linearly to almost nothing.
        rate = self.plan.rate * min(1, 2 * (1 - self.played / self.plan.games) + _LAST_RATE_SHARE)
        for _ in range(1 + positions * self.plan.passes // _BATCH):
            batch = rng.integers(len(self._points), size=_BATCH)
            self._learner.study(self._inputs[batch], self._points[batch], rate)

    def _layers(self) -> dict[str, np.ndarray]:
        return {
            f"{part}_{name}": layer
            for part, network in vars(self._learner).items()
            for name, layer in zip(Network._fields, network, strict=True)
        }

    def _restore(self) -> None:
        saved = read_arrays(self._checkpoint, _MOST_CHECKPOINT_BYTES)
        try:
            seed, self.played = int(saved["seed"]), int(saved["played"])
            self._inputs, self._points = saved["inputs"], saved["points"]
            for name, layer in self._layers().items():
                layer[:] = saved[name]
        except (KeyError, TypeError, ValueError):
            raise BadFile(f"the file {self._checkpoint.name} is for another version.") from None
        if seed != self.seed:
            raise BadSetting(
                f"This folder's run began with seed {seed}. Use that seed, or a new folder."
            )
