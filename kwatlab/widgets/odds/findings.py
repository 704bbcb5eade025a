"""The question that a set-up asks, and what its odds answer."""

from typing import NamedTuple

from kwatlab.core.text import percent
from kwatlab.odds.simulation.fairness import Winners, seat_differs, seats_differ
from kwatlab.widgets.odds.figures import Figure
from kwatlab.widgets.odds.trial import Trial

_EQUAL = 1e-9
_SMALL_GAP = 0.03


class Finding(NamedTuple):
    """A question, its answer in a word or two, and the figures behind that."""

    question: str
    answer: str = ""
    because: str = ""


def finding(trial: Trial, other: Trial | None) -> Finding:
    """Like bots test the seats, and unlike bots test whether choices matter."""
    if trial.problem:
        return Finding("Who wins?", "No answer.", trial.problem)
    if trial.no_game_ends and not trial.odds:
        advice = "Change the rules or the bots so that games end sooner."
        return Finding("Who wins?", "No answer.", f"These games go on too long. {advice}")
    if trial.game.players == 1:
        question, answer = "How often is it won?", _alone(trial.win[0]) if trial.win else ()
    elif trial.play_alike:
        question, answer = "Are the seats fair?", _seats(trial) if trial.win else ()
    else:
        question, answer = "Is it all luck?", _choices(trial, other) if trial.win else ()
    return Finding(question, *answer)


def _alone(win: Figure) -> tuple[str, str]:
    fraction = f", or exactly {win['fraction']}" if win.get("fraction") else ""
    return f"{percent(win['value'], 1)}.", f"The player wins {_share(win)} of games{fraction}."


def _seats(trial: Trial) -> tuple[str, str]:
    win, played = trial.win, None if trial.odds else trial.simulation
    best, worst = (pick(range(len(win)), key=lambda s: win[s]["value"]) for pick in (max, min))
    gap = win[best]["value"] - win[worst]["value"]
    if played and not seats_differ(played.winners, len(win)):
        return "Too close to tell.", "The gaps could be luck: simulate more games to find out."
    if gap <= _EQUAL:
        return "Yes.", f"Every seat wins {_share(win[best])} of games."
    return "Not quite." if gap < _SMALL_GAP else "No.", (
        f"{'When all play alike, ' * trial.has_choices}Player {best + 1} wins "
        f"{_share(win[best])} of games and Player {worst + 1} only {_share(win[worst])}."
    )


def _choices(trial: Trial, other: Trial | None) -> tuple[str, str]:
    """Compare the seat whose bot is rarest with the same seat when all play the plain way."""
    plain = other if other and other.game == trial.game and other.play_alike else None
    if plain and trial.is_kwat and not plain.nobody_passes:
        plain = None
    names, usual = trial.bot_names, plain.bots[0] if plain else next(iter(trial.offered))
    seat = min(range(len(names)), key=lambda s: (trial.bots[s] == usual, names.count(names[s])))
    mine, bot = trial.win[seat], f"As a {names[seat]}" if trial.is_kwat else f"As “{names[seat]}”"
    said = f"{bot}, Player {seat + 1} wins {_share(mine)} of games"
    if not (plain and plain.win):
        alike = "rollers alone" if trial.is_kwat else "the same bot in every seat"
        return "Compare to see.", f"{said}. Set it beside the same table with {alike}."
    theirs, way = plain.win[seat], "rolls" if trial.is_kwat else f"is “{plain.bot_names[0]}”"
    because = f"{said}, against {_share(theirs)} when everyone {way}."
    if trial.odds and plain.odds:
        return "No." if abs(mine["value"] - theirs["value"]) > _EQUAL else "Here it is.", because
    differs = seat_differs(seat, _evidence(trial, seat), _evidence(plain, seat))
    return "No." if differs else "Too close to tell.", because


def _evidence(trial: Trial, seat: int) -> Winners | float:
    played = None if trial.odds else trial.simulation
    return played.winners if played else trial.win[seat]["value"]


def _share(chance: Figure) -> str:
    return f"{'an estimated ' * (chance['kind'] == 'estimated')}{percent(chance['value'], 1)}"
