"""Games of a user's own that have a story, a picture or a secret."""

from dataclasses import dataclass
from typing import NamedTuple

from kwatlab import CHANCE, D6, Die, Distribution, Game, Picture, Result, Step


class Track(NamedTuple):
    places: tuple[int, ...]
    seat: int = 0
    dice: tuple[int, int] | None = None


@dataclass(frozen=True)
class Race(Game):
    """Throw two dice, and move by one of them. Land exactly on the last square to win."""

    players: int = 3
    squares: int = 12
    die: Die = D6

    def start(self):
        return Track((0,) * self.players)

    def mover(self, state):
        return None if self.result(state) else state.seat if state.dice else CHANCE

    def choices(self, state):
        return sorted(set(state.dice))

    def chances(self, state):
        return self.die.joint(self.die)

    def advance(self, state, move):
        if state.dice is None:
            return Step(state._replace(dice=move))
        places = list(state.places)
        places[state.seat] = self.squares - abs(self.squares - places[state.seat] - move)
        after = Track(tuple(places), (state.seat + 1) % self.players)
        return Step(after, ((state.seat, places[state.seat]),), ends_turn=True)

    def result(self, state):
        return Result((state.places.index(self.squares),)) if self.squares in state.places else None

    def narrate(self, events, names):
        return " ".join(f"{names[seat]} moves to square {place}." for seat, place in events)

    def picture(self, state, names):
        lanes = "".join(
            f'<path d="M15 {20 + 30 * seat}h{25 * self.squares}" stroke="tan" stroke-width="4"/>'
            f'<circle cx="{15 + 25 * place}" cy="{20 + 30 * seat}" r="10" fill="teal"/>'
            for seat, place in enumerate(state.places)
        )
        width, height = 30 + 25 * self.squares, 10 + 30 * self.players
        return Picture(f"On squares {state.places}", lanes, width, height)


class Hand(NamedTuple):
    card: str | None
    bets: int


@dataclass(frozen=True)
class Bluff(Game):
    """Each is dealt a secret animal and makes a secret bet. The later in the alphabet wins."""

    name = "bluff"
    players = 2

    def start(self):
        return (), ()

    def mover(self, state):
        cards, bets = state
        return CHANCE if len(cards) < 2 else len(bets) if len(bets) < 2 else None

    def choices(self, state):
        return [f"{size} on {state[0][len(state[1])]}" for size in ("little", "much")]

    def chances(self, state):
        return Distribution([card for card in ("emu", "gnu", "yak") if card not in state[0]])

    def advance(self, state, move):
        cards, bets = state
        if len(cards) < 2:
            return Step(((*cards, move), bets), (f"Dealt {move}.",))
        return Step((cards, (*bets, move)), (f"Bet {move}.",), ends_turn=True)

    def result(self, state):
        return Result((state[0].index(max(state[0])),)) if len(state[1]) == 2 else None

    def view(self, state, seat):
        return Hand(state[0][seat] if seat < len(state[0]) else None, len(state[1]))

    def picture(self, state, names):
        return Picture(f"The cards {state[0]}", "")
