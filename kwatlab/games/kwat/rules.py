"""The rules of Kwąt. docs/rules.md gives them in words, with our readings of the open points."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import ClassVar, TypeAlias

from kwatlab.core.checks import take_ints, true_or_false, whole_number
from kwatlab.core.dice import Die
from kwatlab.core.distribution import Distribution
from kwatlab.core.errors import IllegalMove
from kwatlab.core.game import CHANCE, Chance, Game, Result, Step
from kwatlab.core.pictures import Picture
from kwatlab.core.text import counted, fold, listing, quote
from kwatlab.games.kwat.dice import ACTING_DIE, COUNTING_DIE, Acting, Counting, Roll, read_faces
from kwatlab.games.kwat.narration import narrate
from kwatlab.games.kwat.picture import table_picture
from kwatlab.games.kwat.state import (
    POT,
    ActingThrown,
    Choice,
    Moved,
    Passed,
    Position,
    Refilled,
    Revived,
    Rolled,
    WentOut,
    Won,
)

KwatMove: TypeAlias = Choice | Roll | Acting | Counting

FEWEST_PLAYERS = 2
MOST_PLAYERS = 40
MOST_TOKENS = 1000
MOST_PASSES = 100
FAIR = (1, 1, 1, 1, 1, 1)


@dataclass(frozen=True)
class Kwat(Game[Position, KwatMove]):
    """A Kwąt table and its house rules.

    `pass_limit` is the most passes in a row by one player: 0 forbids passing, None is no limit.
    With `revive`, řąha and xahąx can bring a player back. With `together` off, the counting die is
    thrown after the acting die. The weights run in the order of each die's faces.
    """

    name: ClassVar[str] = "kwat"

    players: int = 3
    tokens: int = 5
    pot: int = 5
    pass_limit: int | None = 3
    revive: bool = False
    together: bool = True
    acting_weights: Sequence[int] = FAIR
    counting_weights: Sequence[int] = FAIR

    def __post_init__(self) -> None:
        take_ints(self)
        whole_number("The number of players", self.players, FEWEST_PLAYERS, MOST_PLAYERS)
        whole_number("Each player's tokens", self.tokens, 1, MOST_TOKENS)
        whole_number("The pot", self.pot, 1, MOST_TOKENS)
        if self.pass_limit is not None:
            whole_number("The pass limit, unless it is none,", self.pass_limit, 0, MOST_PASSES)
        true_or_false("The revive rule", self.revive)
        true_or_false("The together rule", self.together)
        # Making the dice checks the weights, and tuples keep the game hashable.
        object.__setattr__(self, "acting_weights", self.acting_die.face_weights)
        object.__setattr__(self, "counting_weights", self.counting_die.face_weights)

    @cached_property
    def acting_die(self) -> Die[Acting]:
        """The acting die at this table."""
        return ACTING_DIE.weighted(self.acting_weights)

    @cached_property
    def counting_die(self) -> Die[Counting]:
        """The counting die at this table."""
        return COUNTING_DIE.weighted(self.counting_weights)

    @cached_property
    def rolls(self) -> Distribution[Roll]:
        """Every roll of the two dice, with its chance."""
        return self.acting_die.joint(self.counting_die).map(lambda faces: Roll.of(*faces))

    def start(self) -> Position:
        return Position((self.tokens,) * self.players, self.pot, 0, (0,) * self.players)

    def mover(self, state: Position) -> int | Chance | None:
        if state.rolling:
            return CHANCE
        return None if state.hands.count(0) == self.players - 1 else state.seat

    def choices(self, state: Position) -> Sequence[KwatMove]:
        if self.passes_left(state, state.seat) == 0:
            return (Choice.ROLL,)
        return (Choice.ROLL, Choice.PASS)

    def chances(self, state: Position) -> Distribution[KwatMove]:
        if self.together:
            return self.rolls
        return self.counting_die if state.acting else self.acting_die

    def advance(self, state: Position, move: KwatMove) -> Step[Position]:
        match move:
            case Roll():
                return self.outcome(state, move)
            case Acting() if move.needs_amount:
                return Step(replace(state, acting=move), (ActingThrown(state.seat, move),))
            case Acting():
                return self.outcome(state, Roll(move))
            case Counting() if state.acting:
                return self.outcome(state, Roll(state.acting, move))
            case Choice.ROLL:
                return Step(Position(state.hands, state.pot, state.seat, state.passes, True))
            case Choice.PASS:
                return self._pass(state)
        raise IllegalMove(f"{quote(move)} is text. Turn it into a move with read_moves first.")

    def result(self, state: Position) -> Result | None:
        return Result(winners=(state.seat,)) if self.mover(state) is None else None

    def passes_left(self, state: Position, seat: int) -> int | None:
        """How many more times in a row the seat may pass; None for no limit."""
        return None if self.pass_limit is None else self.pass_limit - state.passes[seat]

    def right_of(self, state: Position, seat: int) -> int:
        """The player on the right, who is the one that plays before."""
        return (seat - 1) % self.players if self.revive else _nearest_in(state.hands, seat, -1)

    def outcome(self, state: Position, roll: Roll) -> Step[Position]:
        """What the roll does for the player whose turn it is, however the dice were thrown."""
        transfers = self._transfers(state, roll)
        piles: dict[int | None, int] = {**dict(enumerate(state.hands)), POT: state.pot}
        for moved in transfers:
            piles[moved.source] -= moved.amount
            piles[moved.target] += moved.amount
        events: list[object] = [Rolled(state.seat, roll.acting, roll.counting), *transfers]

        pot = piles.pop(POT)
        hands = tuple(piles.values())
        if not pot:
            payers = tuple(seat for seat, hand in enumerate(hands) if hand)
            hands, pot = tuple(max(hand - 1, 0) for hand in hands), len(payers)
            events.append(Refilled(payers))

        for seat, (before, after) in enumerate(zip(state.hands, hands, strict=True)):
            if bool(before) != bool(after):
                events.append(Revived(seat) if after else WentOut(seat))
        following = _nearest_in(hands, state.seat, +1)
        if hands.count(0) == self.players - 1:
            events.append(Won(following))
        passes = _changed(state.passes, state.seat, 0)
        return Step(Position(hands, pot, following, passes), tuple(events), ends_turn=True)

    def first_turn_odds(self) -> dict[str, Fraction]:
        """The exact chances that a first roll puts out the roller, and that it puts out anyone."""
        hands = self.rolls.map(lambda roll: self.outcome(self.start(), roll).state.hands)
        return {
            "roller_out": hands.probability(lambda after: after[0] == 0),
            "anyone_out": hands.probability(lambda after: 0 in after),
        }

    def _transfers(self, state: Position, roll: Roll) -> list[Moved]:
        if roll.acting is Acting.XAHAX:
            return [
                Moved(seat, self.right_of(state, seat), hand)
                for seat, hand in enumerate(state.hands)
                if hand
            ]
        if roll.counting is None:
            return []
        roller, right = state.seat, self.right_of(state, state.seat)
        source, target = {
            Acting.OYO: (POT, roller),
            Acting.RAHI: (roller, POT),
            Acting.RAHA: (roller, right),
            Acting.PORYA: (right, roller),
        }[roll.acting]
        pile = state.pot if source is POT else state.hands[source]
        return [Moved(source, target, roll.counting.amount(pile))]

    def _pass(self, state: Position) -> Step[Position]:
        seat, passes = state.seat, state.passes
        # Without a limit, counting passes would only make the number of states endless.
        if self.pass_limit is not None:
            passes = _changed(passes, seat, passes[seat] + 1)
        after = Position(state.hands, state.pot, _nearest_in(state.hands, seat, +1), passes)
        return Step(after, (Passed(seat, self.passes_left(after, seat)),), ends_turn=True)

    def read_moves(self, state: Position, text: str) -> Sequence[KwatMove]:
        """Reads "roll", "pass" or faces. Faces such as "oyo łam" imply the choice to roll."""
        if fold(text) in tuple(Choice):
            return [Choice(fold(text))]
        acting, counting = read_faces(text)
        if state.acting:
            if counting is None or acting not in (None, state.acting):
                raise IllegalMove(self._counting_die_is_due(state.acting))
            return [counting]
        if acting is None:
            raise IllegalMove(f"The acting die is read first: write, say, “oyo {counting}”.")
        moves: list[KwatMove] = [] if state.rolling else [Choice.ROLL]
        roll = Roll.of(acting, counting)
        if not self.together:
            return [*moves, acting, *([roll.counting] if roll.counting else [])]
        if acting.needs_amount and counting is None:
            raise IllegalMove(f"{acting} needs an amount too: write, say, “{acting} mwi”.")
        return [*moves, roll]

    def objection(self, state: Position, move: KwatMove) -> str:
        if move is Choice.PASS and not state.rolling:
            if not self.pass_limit:
                return "Passing is not allowed at this table. Roll instead."
            passes = counted(self.pass_limit, "pass", "passes")
            return f"The limit is {passes} in a row, so this player must roll."
        faces = (move.acting, move.counting) if isinstance(move, Roll) else (move,)
        for side in faces:
            possible = side in self.acting_die or side in self.counting_die
            if isinstance(side, Acting | Counting) and not possible:
                return f"{side} has weight 0 at this table, so it never comes up. Try another face."
        if state.acting:
            return self._counting_die_is_due(state.acting)
        return super().objection(state, move)

    def _counting_die_is_due(self, acting: Acting) -> str:
        faces = listing(self.counting_die, "or")
        return f"The acting die already shows {acting}. The counting die is next: {faces}."

    def narrate(self, events: Sequence[object], names: Sequence[str]) -> str:
        return narrate(events, names)

    def measures(self, state: Position) -> dict[str, int]:
        return {**{f"hand_{seat}": hand for seat, hand in enumerate(state.hands)}, "pot": state.pot}

    def picture(self, state: Position, names: Sequence[str]) -> Picture:
        return table_picture(state.hands, state.pot, state.seat, names)


def _nearest_in(hands: Sequence[int], seat: int, direction: int) -> int:
    """The first seat with tokens, going round from this one: +1 is clockwise."""
    seat = (seat + direction) % len(hands)
    while not hands[seat]:
        seat = (seat + direction) % len(hands)
    return seat


def _changed(values: tuple[int, ...], place: int, value: int) -> tuple[int, ...]:
    return (*values[:place], value, *values[place + 1 :])
