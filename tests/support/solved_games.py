"""Games for the solver: classics with known odds, and random ones to try by brute force."""

from dataclasses import dataclass
from random import Random

from kwatlab import CHANCE, D6, Distribution, Game, Result, Step
from tests.support.small_games import Pig


def hold_at(target):
    """A bot for Pig."""
    moves = Distribution(["roll"]), Distribution(["hold"])
    return lambda decision: moves[decision.view[2] >= target]


@dataclass(frozen=True)
class PigTurn(Pig):
    """One turn of Pig, which is won by scoring anything."""

    def mover(self, state):
        return None if state[1] else super().mover(state)

    def result(self, state):
        return Result((0,) * bool(state[0][0]), state[0]) if state[1] else None


@dataclass(frozen=True)
class OneThrow(Game):
    """A game whose state is None until chance has moved once."""

    def start(self):
        return None

    def mover(self, state):
        return CHANCE if state is None else None

    def choices(self, state):
        return ()

    def advance(self, state, move):
        return Step(move, ends_turn=True)


@dataclass(frozen=True)
class ChuckALuck(OneThrow):
    """Three dice pay 1 for each six, and with none the stake of 1 is lost."""

    players: int = 1

    def chances(self, state):
        return D6.joint(D6, D6)

    def result(self, state):
        return state and Result((0,) * (6 in state), (state.count(6) or -1,))


@dataclass(frozen=True)
class Lottery(OneThrow):
    """A perfectly fair game."""

    players: int = 20

    def chances(self, state):
        return Distribution(range(self.players))

    def result(self, state):
        return None if state is None else Result((state,))


@dataclass(frozen=True)
class Maze(Game):
    """Rooms, each with its mover and the rooms that it leads to. A tuple of winners is an exit."""

    rooms: tuple
    players: int = 2
    marks_turns: bool = True

    @classmethod
    def random(cls, seed, players=2):
        """Eight rooms with circles among them, draws and shared wins."""
        rng = Random(seed)
        places = [*range(8), *range(8), (0,), (1,), (players - 1,), (0, 1), ()]
        movers = [*(rng.randrange(players) for _ in range(5)), *[CHANCE] * 3]
        rooms = [(who, tuple(rng.choices(places, k=2 + 2 * (who is CHANCE)))) for who in movers]
        return cls(tuple(rooms), players, seed % 2 == 0)

    def start(self):
        return 0

    def mover(self, state):
        return None if isinstance(state, tuple) else self.rooms[state][0]

    def choices(self, state):
        return range(len(self.rooms[state][1]))

    def chances(self, state):
        return Distribution({door: door + 1 for door in self.choices(state)})

    def advance(self, state, door):
        return Step(self.rooms[state][1][door], ends_turn=self.marks_turns and door > 0)

    def result(self, state):
        return Result(state) if isinstance(state, tuple) else None
