"""A Qwinto challenge for a class: the same dice for all, and the coach's verdict on each game."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from kwatlab.coach.review import Slip, review
from kwatlab.core.checks import whole_number
from kwatlab.core.record import Record
from kwatlab.games.qwinto.card_game import CardTable
from kwatlab.games.qwinto.challenge import face, top_card
from kwatlab.games.qwinto.dice_game import Throw

SECRET_BITS = 128
"""A shared challenge's number has six digits, which a few rolls would give away to a search."""
VERDICT = "verdict "
"""What the keys of verdicts start with, among a round's kept values."""

_MOST_TENTHS = 100_000


class Verdict(NamedTuple):
    """What a pupil's choices cost, in tenths of a point, and the costliest of them in words."""

    tenths: int
    slip: str

    @property
    def cost(self) -> float:
        """In points, as the coach estimates them."""
        return self.tenths / 10


def same_chance(secret: int, record: Record[Any, Any]) -> object:
    """The throw or the card that comes next in a solo game, for everyone with that secret."""
    state = record.state
    if isinstance(state, CardTable):
        return top_card(secret, state.pile)
    turn, again = record.turns + 1, bool(state.faces)
    return Throw(tuple(face(secret, turn, colour, again) for colour in state.dice))


def judge(record: Record[Any, Any]) -> Verdict:
    """The coach's verdict on a finished game. It takes a moment, so it is a job for a thread."""
    found = review(record)
    return Verdict(int(-10 * found.decisions), _told(found.slips[0]) if found.slips else "")


def _told(slip: Slip) -> str:
    return (
        f"The costliest was “{slip.chosen.move}” on turn {slip.turn}, which lost {slip.cost}. "
        f"The coach prefers “{slip.best.move}”. {slip.why}"
    )


def read_verdicts(kept: Mapping[str, Any]) -> dict[int, Verdict]:
    """Each pupil's verdict, from a round's kept values."""
    found = {key: Verdict(*value) for key, value in kept.items() if key.startswith(VERDICT)}
    return {
        int(key.removeprefix(VERDICT)): Verdict(
            whole_number("A cost", tenths, 0, _MOST_TENTHS), str(slip)
        )
        for key, (tenths, slip) in found.items()
    }
