"""The rules of Kwąt. docs/playing/rules.md gives them in words, with our readings of them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any, ClassVar, TypeAlias

from kwatlab.core.checks import take_ints, true_or_false, whole_number
from kwatlab.core.dice import Die
from kwatlab.core.distribution import Distribution
from kwatlab.core.errors import IllegalMove
from kwatlab.core.game import CHANCE, Chance, Game, Result, Step
from kwatlab.core.guard import has_rules_of
from kwatlab.core.pictures import Picture
from kwatlab.core.text import counted, listing, quote
from kwatlab.games.kwat import design, typed_moves
from kwatlab.games.kwat.design import EFFECTS, USUAL_AMOUNTS, USUAL_EFFECTS, Amount, share_of
from kwatlab.games.kwat.dice import ACTING_DIE, COUNTING_DIE, Acting, Counting, Roll
from kwatlab.games.kwat.endings import refuse_if_endless
from kwatlab.games.kwat.narration import narrate
from kwatlab.games.kwat.picture import table_picture
from kwatlab.games.kwat.routes import routes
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
DESIGN_RULES = ("acting_effects", "counting_amounts", "seat_tokens")


@dataclass(frozen=True)
class Kwat(Game[Position, KwatMove]):
    """A Kwąt table and its house rules.

    `pass_limit` is the most passes in a row by one player: 0 forbids passing, None is no limit.
    With `revive`, řąha and xahąx can bring a player back. With `together` off, the counting die is
    thrown after the acting die. The weights run in the order of each die's faces.

    To redesign the game, `acting_effects` and `counting_amounts` say what each face does, from the
    menus in design.py, and `seat_tokens` gives each seat its own number in place of `tokens`.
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
    _: KW_ONLY
    acting_effects: Sequence[str] | None = None
    counting_amounts: Sequence[Amount] | None = None
    seat_tokens: Sequence[int] | None = None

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
        self._take_design()

    def _take_design(self) -> None:
        """Check the design. What is as usual becomes None, so that equal tables are equal."""
        hands = None
        if self.seat_tokens is not None:
            hands = design.checked_tokens(self.seat_tokens, self.players, MOST_TOKENS)
            if len(set(hands)) == 1:
                object.__setattr__(self, "tokens", hands[0])
                hands = None
        object.__setattr__(self, "seat_tokens", hands)
        object.__setattr__(self, "acting_effects", design.checked_effects(self.acting_effects))
        object.__setattr__(self, "counting_amounts", design.checked_amounts(self.counting_amounts))
        if self.changes_faces and has_rules_of(self, Kwat):
            deeds = {
                (self.effects[roll.acting], roll.counting and self.amounts[roll.counting]): roll
                for roll in self.rolls
            }
            refuse_if_endless(
                deeds,
                self.start(),
                lambda state: (self.outcome(state, roll).state for roll in deeds.values()),
            )

    def rules(self) -> dict[str, Any]:
        """A design's rules are left out unless they are set: stored plans are compared as text."""
        every = super().rules().items()
        return {rule: value for rule, value in every if value or rule not in DESIGN_RULES}

    def __repr__(self) -> str:
        rules = ", ".join(f"{rule}={value!r}" for rule, value in self.rules().items())
        return f"{type(self).__qualname__}({rules})"

    @property
    def changes_faces(self) -> bool:
        """Whether the house rules change what any face does."""
        return bool(self.acting_effects or self.counting_amounts)

    @cached_property
    def effects(self) -> Mapping[Acting, str]:
        """What each acting face does under the house rules."""
        return USUAL_EFFECTS | dict(zip(Acting, self.acting_effects or (), strict=False))

    @cached_property
    def amounts(self) -> Mapping[Counting, Amount]:
        """How many tokens each counting face moves under the house rules."""
        return USUAL_AMOUNTS | dict(zip(Counting, self.counting_amounts or (), strict=False))

    def starting_tokens(self) -> str:
        """What the players start with, in words: "5 tokens each", or "3, 5 and 7 tokens"."""
        hands = self.start().hands
        if len(set(hands)) == 1:
            return f"{counted(hands[0], 'token')} each"
        return f"{listing(hands)} tokens"

    def needs_amount(self, acting: Acting) -> bool:
        """Whether the counting die matters after this face."""
        return EFFECTS[self.effects[acting]].counts

    def roll(self, acting: Acting, counting: Counting | None) -> Roll:
        """The roll that two faces make, leaving out a counting face that does not matter."""
        return Roll(acting, counting if self.needs_amount(acting) else None)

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
        return self.acting_die.joint(self.counting_die).map(lambda faces: self.roll(*faces))

    def start(self) -> Position:
        hands = tuple(self.seat_tokens or (self.tokens,) * self.players)
        return Position(hands, self.pot, 0, (0,) * self.players)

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
            case Acting() if self.needs_amount(move):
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

    def left_of(self, state: Position, seat: int) -> int:
        """The player on the left, who is the one that plays next."""
        return (seat + 1) % self.players if self.revive else _nearest_in(state.hands, seat, +1)

    def turn(self, state: Position, roll: Roll) -> Step[Position]:
        """What the roll does for the player whose turn it is, under any subclass's rules too."""
        if has_rules_of(self, Kwat):
            return self.outcome(state, roll)
        events: tuple[object, ...] = ()
        step = Step(state)
        for move in self.read_moves(state, str(roll)):
            step = self.advance(step.state, move)
            events += step.events
            if step.ends_turn:
                break
        return replace(step, events=events)

    def outcome(self, state: Position, roll: Roll) -> Step[Position]:
        """The end of a turn, for `advance`. A subclass may go round it, so others ask `turn`."""
        transfers = self._transfers(state, roll)
        piles = [*state.hands, state.pot]
        for moved in transfers:
            piles[-1 if moved.source is POT else moved.source] -= moved.amount
            piles[-1 if moved.target is POT else moved.target] += moved.amount
        events: list[object] = [self._rolled(state.seat, roll), *transfers]

        pot = piles.pop()
        hands = tuple(piles)
        if not pot:
            payers = tuple(seat for seat, hand in enumerate(hands) if hand)
            hands, pot = tuple(max(hand - 1, 0) for hand in hands), len(payers)
            events.append(Refilled(payers))

        if 0 in hands or self.revive:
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
        hands = self._hands_after(self.advance(self.start(), Choice.ROLL))
        return {
            "roller_out": hands.probability(lambda after: after[0] == 0),
            "anyone_out": hands.probability(lambda after: 0 in after),
        }

    def _hands_after(self, step: Step[Position]) -> Distribution[tuple[int, ...]]:
        """The hands once the dice have landed, by the protocol alone, which a subclass keeps."""
        if step.ends_turn or self.mover(step.state) is not CHANCE:
            return Distribution([step.state.hands])
        chances = defaultdict[tuple[int, ...], Fraction](Fraction)
        for move, chance in self.chances(step.state).items():
            for hands, given in self._hands_after(self.advance(step.state, move)).items():
                chances[hands] += chance * given
        return Distribution(chances)

    def _rolled(self, seat: int, roll: Roll) -> Rolled:
        acting, counting = roll.acting, roll.counting
        effect = amount = None
        if self.acting_effects and self.effects[acting] != USUAL_EFFECTS[acting]:
            effect = self.effects[acting]
        if self.counting_amounts and counting and self.amounts[counting] != USUAL_AMOUNTS[counting]:
            amount = self.amounts[counting]
        return Rolled(seat, acting, counting, effect, amount)

    def _transfers(self, state: Position, roll: Roll) -> list[Moved]:
        amount = self.amounts[roll.counting] if roll.counting else "all"
        return [
            Moved(
                source,
                target,
                share_of(state.pot if source is POT else state.hands[source], amount),
            )
            for source, target in routes(
                self.effects[roll.acting], state, self.right_of, self.left_of
            )
        ]

    def _pass(self, state: Position) -> Step[Position]:
        seat, passes = state.seat, state.passes
        # Without a limit, counting passes would only make the number of states endless.
        if self.pass_limit is not None:
            passes = _changed(passes, seat, passes[seat] + 1)
        after = Position(state.hands, state.pot, _nearest_in(state.hands, seat, +1), passes)
        return Step(after, (Passed(seat, self.passes_left(after, seat)),), ends_turn=True)

    def read_moves(self, state: Position, text: str) -> Sequence[KwatMove]:
        return typed_moves.read_moves(self, state, text)

    def objection(self, state: Position, move: KwatMove) -> str:
        return typed_moves.objection(self, state, move) or super().objection(state, move)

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
