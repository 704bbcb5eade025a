"""Kwąt with any bots and house rules. A state is a seating and a layout."""

import itertools
from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from kwatlab.core.errors import IllegalMove
from kwatlab.core.policy import Decision, Policy, ask_many
from kwatlab.core.work import Work, part
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.kwat.state import Choice, Position
from kwatlab.odds.chains.limits import MOST_RANKED, TooLarge
from kwatlab.odds.chains.stages import Floats, Integers, Stage, row_blocks
from kwatlab.odds.chains.values import absorption_values
from kwatlab.odds.kwat.layouts import Layouts, Moves
from kwatlab.odds.kwat.seatings import Habit, Seating, Seatings

_MOST_SEATINGS = 5000
_BOTH = (Choice.ROLL, Choice.PASS)


class SeatedChain:
    """The first states are the seats' wins. Then each seating has a run of layouts.

    With `any_play` the chain holds what any legal moves lead to, and not only the bots' own.
    `passing` is each state's chance of a pass; a seat with no bot starts out never passing.
    """

    def __init__(
        self,
        game: Kwat,
        start: Position,
        habits: Sequence[Habit],
        bots: Sequence[Policy | None],
        any_play: bool,
    ) -> None:
        self.game, self.stages = game, list[Stage]()
        self.passing = np.zeros(0)
        self._bots, self._any_play = bots, any_play
        self._seatings = Seatings(game, tuple(habits))
        self._start, tokens = start, sum(start.hands) + start.pot
        self._counts = self._seatings.counts(self._seatings.of(start).seats)
        self._layouts = {players: Layouts(game, players, tokens) for players in self._counts}

    @cached_property
    def size(self) -> int:
        """The number of states. It takes no real work to find."""
        if self._any_play or self._reached is None:
            return sum(count * self._layouts[n].size for n, count in self._counts.items())
        return sum(self._layouts[len(seating.seats)].size for seating in self._reached)

    def index(self, position: Position) -> int:
        """The number of a position between turns."""
        if self.game.result(position):
            return position.seat
        seating = self._seatings.of(position)
        hands = [position.hands[seat] for seat in seating.seats]
        return self._first[seating] + self._layouts[len(hands)].rank(hands)

    def by_seat(self, values: Floats, position: Position) -> Floats:
        """A position's row of `values`."""
        return np.asarray(values[self.index(position)])

    def runs(self) -> Iterator[tuple[Seating, tuple[Choice, ...], slice]]:
        """Each seating, with what its roller might do and the numbers of its states."""
        for seating, first in self._first.items():
            states = slice(first, first + self._layouts[len(seating.seats)].size)
            yield seating, self._seatings.choices(seating), states

    def build(self) -> Work[None]:
        """Makes the stages as if everybody rolled. The last column of each is the pass."""
        runs = list(self.runs())
        self.passing = np.zeros(runs[-1][2].stop)
        for players, group in itertools.groupby(runs, lambda run: len(run[0].seats)):
            own = list(group)
            start, stop = own[0][2].start, own[-1][2].stop
            moves = yield from part(
                self._layouts[players].moves(), *[start / len(self.passing)] * 2
            )
            targets = np.zeros((stop - start, len(moves.chances) + 1), np.int32)
            for seating, choices, states in own:
                self._link(seating, moves, targets[states.start - start : states.stop - start])
                if self._seatings.habits[seating.seats[0]] is Habit.VARIES:
                    yield from part(self._ask(seating, choices, self.passing[states]), 0, 0)
                else:
                    self.passing[states] = Choice.PASS in choices
                yield states.stop / len(self.passing)
            chances = np.broadcast_to(np.append(moves.chances, 0), targets.shape)
            self.stages.append(Stage(start, targets, chances))

    def solve(self) -> Work[Floats]:
        """Mixes the passes into the stages, and finds each state's chances to win."""
        if not self.stages:
            yield from part(self.build(), 0, 0.2)
        for place, stage in enumerate(self.stages):
            if (passing := self.passing[stage.states]).any():
                chances = stage.chances * (1 - passing[:, None])
                chances[:, -1] = passing
                self.stages[place] = Stage(stage.start, stage.targets, chances)
                yield 0.2
        return (yield from part(absorption_values(self.stages, np.eye(self.game.players)), 0.2, 1))

    def _followed(self, seating: Seating) -> Sequence[Choice]:
        if self._any_play and seating.passes[0] != self.game.pass_limit:
            return _BOTH
        return self._seatings.choices(seating)

    @cached_property
    def _reached(self) -> list[Seating] | None:
        """The seatings that can follow the start, or None once they prove too many."""
        found, states = [self._seatings.of(self._start)], 0
        seen = set(found)
        for seating in found:
            states += self._layouts[len(seating.seats)].size
            if states > MOST_RANKED or len(found) > _MOST_SEATINGS:
                return None
            under_way = self._start.rolling and seating is found[0]
            for choice in _BOTH if under_way else self._followed(seating):
                for after in self._seatings.after(seating, choice).values():
                    if len(after.seats) > 1 and after not in seen:
                        seen.add(after)
                        found.append(after)
        return sorted(found, key=lambda seating: len(seating.seats))

    @cached_property
    def _first(self) -> dict[Seating, int]:
        if self._reached is None:
            raise TooLarge(
                f"This table's seats and passes combine in over {_MOST_SEATINGS:,} ways, "
                "which is the limit."
            )
        sizes = (self._layouts[len(seating.seats)].size for seating in self._reached)
        starts = itertools.accumulate(sizes, initial=self.game.players)
        return dict(zip(self._reached, starts, strict=False))

    def _link(self, seating: Seating, moves: Moves, targets: Integers) -> None:
        for choice in self._followed(seating):
            first = np.zeros(1 << len(seating.seats), np.int32)
            for bits, after in self._seatings.after(seating, choice).items():
                first[bits] = self._first[after] if len(after.seats) > 1 else after.seats[0]
            if choice is Choice.ROLL:
                targets[:, :-1] = first.take(moves.standing) + moves.ranks
            else:
                targets[:, -1] = first.take(moves.standing[:, 0]) + moves.ranks[:, 0]

    def _ask(self, seating: Seating, choices: Sequence[Choice], passing: Floats) -> Work[None]:
        """Fills in the chance that the roller's bot passes, in each layout."""
        seat, layouts = seating.seats[0], self._layouts[len(seating.seats)]
        if (bot := self._bots[seat]) is None:
            return
        passes = np.zeros(self.game.players, int)
        passes[list(seating.seats)] = seating.passes
        made = tuple(passes.tolist())
        for rows in row_blocks(layouts.size):
            hands = np.zeros((self.game.players, rows.stop - rows.start), int)
            hands[list(seating.seats)] = layouts.hands(rows)
            live = np.flatnonzero((hands[seat] > 0) & (hands[seat] < hands.sum(axis=0)))
            tables = map(tuple, hands.T[live].tolist())
            views = (Position(held, layouts.tokens - sum(held), seat, made) for held in tables)
            decisions = [Decision(self.game, seat, view, choices) for view in views]
            answers = ask_many(bot, decisions)
            for decision, answer in zip(decisions, answers, strict=True):
                if illegal := [move for move in answer if move not in choices]:
                    raise IllegalMove(self.game.objection(decision.view, illegal[0]))
            chances = [answer.weights.get(Choice.PASS, 0) / answer.total for answer in answers]
            passing[rows.start + live] = chances
            yield 0
