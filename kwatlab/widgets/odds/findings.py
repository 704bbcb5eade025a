"""The question that a set-up asks, and what its odds answer."""

from typing import NamedTuple

from kwatlab.core.text import percent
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
        return Finding("Who wins?", "Nobody.", trial.problem)
    if trial.game.pass_limit == 0 or all(bot == trial.bots[0] for bot in trial.bots):
        question, answer = "Are the seats fair?", _seats(trial.win) if trial.win else ()
    else:
        question, answer = "Is it all luck?", _choices(trial, other) if trial.win else ()
    return Finding(question, *answer)


def _seats(win: list[Figure]) -> tuple[str, str]:
    best, worst = (pick(range(len(win)), key=lambda s: win[s]["value"]) for pick in (max, min))
    gap = win[best]["value"] - win[worst]["value"]
    because = (
        f"When all play alike, Player {best + 1} wins {_share(win[best])} of games "
        f"and Player {worst + 1} only {_share(win[worst])}."
    )
    if _differ(win[best], win[worst]):
        return "Not quite." if gap < _SMALL_GAP else "No.", because
    if win[best]["kind"] == "estimated":
        return "Too close to tell.", "The gaps could be luck: simulate more games to find out."
    return "Yes.", f"Every seat wins {_share(win[best])} of games."


def _choices(trial: Trial, other: Trial | None) -> tuple[str, str]:
    """Compare the seat whose bot is rarest with the same seat when nobody passes."""
    names = trial.bot_names
    seat = min(range(len(names)), key=lambda s: (names[s] == "roller", names.count(names[s])))
    mine = trial.win[seat]
    said = f"As a {names[seat]}, Player {seat + 1} wins {_share(mine)} of games"
    if not (other and other.game == trial.game and other.nobody_passes and other.win):
        return "Compare to see.", f"{said}. Set it beside the same table with rollers alone."
    plain = other.win[seat]
    because = f"{said}, against {_share(plain)} when everyone rolls."
    if _differ(mine, plain):
        return "No.", because
    estimated = "estimated" in (mine["kind"], plain["kind"])
    return "Too close to tell." if estimated else "Here it is.", because


def _differ(one: Figure, other: Figure) -> bool:
    return bool(one["low"] > other["high"] + _EQUAL or other["low"] > one["high"] + _EQUAL)


def _share(chance: Figure) -> str:
    return f"{'an estimated ' * (chance['kind'] == 'estimated')}{percent(chance['value'], 1)}"
