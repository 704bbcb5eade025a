"""The rules of Qwinto with dice. docs/playing/qwinto.md gives them in words."""

from __future__ import annotations

import itertools
import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import ClassVar, NamedTuple, TypeAlias

from kwatlab.core.distribution import Distribution
from kwatlab.core.errors import IllegalMove
from kwatlab.core.game import Step
from kwatlab.core.text import counted, fold, listing, quote
from kwatlab.games.qwinto.challenge import face
from kwatlab.games.qwinto.layout import ALL_CELLS, COLOURS, Cell
from kwatlab.games.qwinto.sheet import Sheet
from kwatlab.games.qwinto.state import Call, Decline, Entry, Phase, Thrown
from kwatlab.games.qwinto.writing import COLOUR_WORDS, SheetGame, ending


@dataclass(frozen=True, slots=True)
class Pick:
    """The choice of which dice to roll."""

    colours: tuple[str, ...]

    def __str__(self) -> str:
        return f"roll {' '.join(self.colours)}"


@dataclass(frozen=True, slots=True)
class Throw:
    """What the chosen dice show, in the order red, yellow, purple."""

    faces: tuple[int, ...]

    def __str__(self) -> str:
        return " ".join(map(str, self.faces))


class KeepOrReroll(StrEnum):
    """What the active player does with a first roll."""

    KEEP = "keep"
    REROLL = "reroll"


DiceMove: TypeAlias = Pick | Throw | KeepOrReroll | Entry

PICKS = tuple(Pick(dice) for n in (1, 2, 3) for dice in itertools.combinations(COLOURS, n))
THROWS = {n: Distribution(map(Throw, itertools.product(range(1, 7), repeat=n))) for n in (1, 2, 3)}
_KEEP_OR_REROLL = tuple(KeepOrReroll)


class DiceTable(NamedTuple):
    """The dice game's state. `faces` are those of the `dice` chosen, once they have landed."""

    sheets: tuple[Sheet, ...]
    active: int = 0
    phase: Phase = Phase.CHOOSE
    dice: tuple[str, ...] = ()
    faces: tuple[int, ...] = ()
    entries: tuple[Entry, ...] = ()

    @property
    def call(self) -> Call | None:
        """The total and colours that the dice show."""
        return Call(sum(self.faces), self.dice) if self.faces else None

    def __str__(self) -> str:
        return f"scores {[sheet.score for sheet in self.sheets]}"


@dataclass(frozen=True)
class Qwinto(SheetGame[DiceTable, DiceMove]):
    """Qwinto with dice, for 1 to 6 players.

    With `must_write`, the active player may not choose a miss while a cell allows the total.
    A `challenge` is a number that fixes every roll of a solo game.
    """

    name: ClassVar[str] = "qwinto"
    most_players: ClassVar[int] = 6

    def start(self) -> DiceTable:
        return DiceTable((Sheet(),) * self.players)

    def choices(self, state: DiceTable) -> Sequence[DiceMove]:
        if state.phase is Phase.WRITE:
            return self._entry_choices(state)
        return PICKS if state.phase is Phase.CHOOSE else _KEEP_OR_REROLL

    def chances(self, state: DiceTable) -> Distribution[DiceMove]:
        if self.challenge is None:
            return THROWS[len(state.dice)]
        # Alone, every turn leaves one number or one miss.
        [sheet] = state.sheets
        turn = 1 + sheet.misses + sum(sheet[cell] is not None for cell in ALL_CELLS)
        faces = (face(self.challenge, turn, colour, bool(state.faces)) for colour in state.dice)
        return Distribution([Throw(tuple(faces))])

    def advance(self, state: DiceTable, move: DiceMove) -> Step[DiceTable]:
        sheets, active, _, dice, faces, _ = state
        match move:
            case Pick():
                return Step(DiceTable(sheets, active, Phase.CHANCE, move.colours))
            case Throw():
                phase = Phase.WRITE if faces else Phase.DECIDE
                thrown = Thrown(active, dice, move.faces, again=bool(faces))
                return Step(DiceTable(sheets, active, phase, dice, move.faces), (thrown,))
            case KeepOrReroll():
                phase = Phase.WRITE if move is KeepOrReroll.KEEP else Phase.CHANCE
                return Step(DiceTable(sheets, active, phase, dice, faces))
            case Cell() | Decline():
                return self._enter(state, (*state.entries, move))
        raise IllegalMove(f"{quote(move)} is text. Turn it into a move with read_moves first.")

    def view(self, state: DiceTable, seat: int) -> DiceTable:
        """The table without this turn's entries."""
        return DiceTable(*state[:-1]) if state.entries else state

    def _enter(self, state: DiceTable, entries: tuple[Entry, ...]) -> Step[DiceTable]:
        if len(entries) < self.players:
            return Step(DiceTable(*state[:-1], entries))
        sheets, events = self._reveal(state, Call(sum(state.faces), state.dice), entries)
        if any(sheet.ends_game for sheet in sheets):
            over = DiceTable(sheets, state.active, Phase.OVER)
            return Step(over, (*events, ending(sheets)), ends_turn=True)
        return Step(DiceTable(sheets, (state.active + 1) % self.players), events, ends_turn=True)

    def read_moves(self, state: DiceTable, text: str) -> Sequence[DiceMove]:
        """Also reads real dice: "red 3 yellow 5" chooses them and throws them.

        After a first roll, an entry implies keeping it, and faces imply rolling again.
        """
        words = re.findall(r"[a-z]+|\d+|[^\s+]", fold(text).replace("re-roll", "reroll"))
        if state.phase is Phase.OVER:
            raise IllegalMove(self._suggestion(state))
        if state.phase is Phase.CHOOSE:
            return _read_pick(words[words[:1] == ["roll"] :], text)
        if state.phase is Phase.CHANCE:
            return [_read_throw(words, state.dice, text)]
        if state.phase is Phase.WRITE:
            return [self._read_entry(state, text)]
        if len(words) == 1 and words[0] in _KEEP_OR_REROLL:
            return [KeepOrReroll(words[0])]
        if words and (words[0].isdecimal() or words[0] == KeepOrReroll.REROLL):
            faces = words[words[0] == KeepOrReroll.REROLL :]
            return [KeepOrReroll.REROLL, _read_throw(faces, state.dice, text)]
        try:
            return [KeepOrReroll.KEEP, self._read_entry(state, text)]
        except IllegalMove as error:
            raise IllegalMove(f"{error} You can also keep or reroll.") from None

    def objection(self, state: DiceTable, move: DiceMove) -> str:
        if self.challenge and state.phase is Phase.CHANCE:
            return "A challenge's rolls are fixed. Choose the dice, and let them fall."
        return self._entry_objection(state, move) or super().objection(state, move)


def _read_pick(words: Sequence[str], text: str) -> list[DiceMove]:
    named = [COLOUR_WORDS[word] for word in words if word in COLOUR_WORDS]
    faces = [word for word in words if word not in COLOUR_WORDS]
    if not named or len(set(named)) < len(named) or not all(map(str.isdecimal, faces)):
        raise IllegalMove(
            f"{quote(text)} is not a choice of dice. Name one to three colours, such as "
            "“roll red purple”, or give your real dice: “red 3 purple 5”."
        )
    pick = Pick(tuple(colour for colour in COLOURS if colour in named))
    if not faces:
        return [pick]
    shown = dict(zip(named, _read_throw(faces, named, text).faces, strict=True))
    return [pick, Throw(tuple(shown[colour] for colour in pick.colours))]


def _read_throw(words: Sequence[str], dice: Sequence[str], text: str) -> Throw:
    if len(words) != len(dice) or not set(words) <= set("123456"):
        raise IllegalMove(
            f"{quote(text)} is not a roll of {listing(dice)}. "
            f"Give {counted(len(dice), 'number')} from 1 to 6."
        )
    return Throw(tuple(map(int, words)))
