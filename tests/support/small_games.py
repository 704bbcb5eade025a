"""Games of a user's own, small enough to work out by hand."""

from dataclasses import dataclass

from kwatlab import CHANCE, D6, Game, Result, Step


@dataclass(frozen=True)
class FirstSix(Game):
    """The first to roll a six wins. A five, if it is listed in `also`, is a win for those seats."""

    name = "first-six"
    players: int = 2
    also: tuple[int, ...] | None = None
    marks_turns: bool = True

    def start(self):
        return (0, None)

    def mover(self, state):
        return CHANCE if state[1] is None else None

    def choices(self, state):
        return ()

    def chances(self, state):
        return D6

    def advance(self, state, face):
        winners = {6: (state[0],), 5: self.also}.get(face)
        return Step(((state[0] + 1) % self.players, winners), ends_turn=self.marks_turns)

    def result(self, state):
        return None if state[1] is None else Result(state[1])


@dataclass(frozen=True)
class Walk(Game):
    """A step up or down on each turn, until `top` or 0 is reached. With no top, it is unbounded."""

    name = "walk"
    players: int = 2
    first: int = 1
    top: int | None = 10
    trap: int | None = None

    def start(self):
        return self.first

    def mover(self, state):
        return None if state in (0, self.top) else CHANCE

    def choices(self, state):
        return ()

    def chances(self, state):
        return D6.map(lambda face: 1 if face > 3 else -1)

    def advance(self, state, step):
        return Step(state if state == self.trap else state + step, ends_turn=True)

    def result(self, state):
        return None if self.mover(state) else Result((int(state == 0),))


@dataclass(frozen=True)
class Pig(Game):
    """Roll for points until you hold. A 1 loses the turn's points. The first to `goal` wins."""

    name = "pig"
    players: int = 2
    goal: int = 100

    def start(self):
        return ((0,) * self.players, 0, 0, False)  # scores, seat, the turn's points, rolling

    def mover(self, state):
        scores, seat, _, rolling = state
        return None if max(scores) >= self.goal else CHANCE if rolling else seat

    def choices(self, state):
        return ("roll", "hold")

    def chances(self, state):
        return D6

    def advance(self, state, move):
        scores, seat, points, _ = state
        if move == "roll":
            return Step((scores, seat, points, True))
        points = 0 if move == 1 else points if move == "hold" else points + move
        if move not in (1, "hold") and scores[seat] + points < self.goal:
            return Step((scores, seat, points, False))
        scores = (*scores[:seat], scores[seat] + points, *scores[seat + 1 :])
        return Step((scores, (seat + 1) % self.players, 0, False), ends_turn=True)

    def result(self, state):
        scores = state[0]
        return Result((scores.index(max(scores)),), scores) if max(scores) >= self.goal else None
