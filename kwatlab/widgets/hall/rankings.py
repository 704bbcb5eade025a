"""Who is ahead in a tournament or a challenge, and how much of that may be luck."""

from collections import Counter
from collections.abc import Mapping
from itertools import islice

from kwatlab.classroom.hall.challenge import Verdict
from kwatlab.classroom.hall.standings import Lead
from kwatlab.core.text import counted, percent
from kwatlab.course.numbers import fraction
from kwatlab.odds.simulation.estimates import estimate_chance
from kwatlab.widgets.classroom import panels
from kwatlab.widgets.classroom.panels import Scene, figure, picture

_MOST_LISTED = 36
_POINTS_IN_A_COLUMN = 5


def rankings_screen(title: str, *rankings: Scene) -> Scene:
    """Rankings side by side."""
    return {"key": title.lower(), "title": title, "rankings": rankings}


def ranking(
    title: str, ranks: Mapping[int, int], nicknames: Mapping[int, str], said: Mapping[int, str]
) -> Scene:
    """The first of some ranked pupils, each with what is `said` of them."""
    rows = [
        {"rank": rank, "name": nicknames[pupil], "total": said[pupil]}
        for pupil, rank in islice(ranks.items(), _MOST_LISTED)
    ]
    return {"title": title, "rows": rows, "more": len(ranks) - len(rows)}


def wins_picture(wins: Mapping[int, int]) -> Scene:
    """Every pupil's wins, without names."""
    most = max(wins.values(), default=0)
    stacks = {"stacks": panels.stacked(wins, most + 1)}
    plot = panels.dots("A dot for each pupil: their wins.", range(most + 1), stacks)
    return picture("wins", "Wins", len(wins), [figure(most, "wins for the leader")], plot)


def luck_picture(lead: Lead, lucky: Counter[Lead] | None, pupils: int) -> Scene:
    """The class's lead among those that luck gave, once they have been worked out."""
    if not lucky:
        working = figure("…", "Playing the tournament again, with winners drawn by lot")
        return picture("luck", "Was it luck?", pupils, [working])
    runs, wins, gaps = lucky.total(), Counter[int](), Counter[int]()
    for one, times in lucky.items():
        wins[one.wins] += times
        gaps[one.gap] += times
    figures = [_how_often(wins, lead.wins, f"gives someone {counted(lead.wins, 'win')} or more")]
    if lead.gap:
        figures.append(_how_often(gaps, lead.gap, f"gives a lead of {lead.gap} or more"))
    else:
        figures.append(
            _how_often(Counter({0: runs - gaps[0], 1: gaps[0]}), 1, "gives a tie for first")
        )
    how = f"in {runs:,} tournaments decided by lot"
    return picture(
        *("luck", "Was it luck?", pupils, figures),
        _spread(f"The leader’s wins {how}.", wins, lead.wins),
        _spread("The lead over the runner-up in those tournaments.", gaps, lead.gap),
    )


def _how_often(counts: Counter[int], least: int, what: str) -> Scene:
    share = estimate_chance(sum(n for value, n in counts.items() if value >= least), counts.total())
    interval = f"estimated: {percent(share.low)} to {percent(share.high)}"
    return figure(percent(share.value), f"Luck alone {what} ({interval})")


def _spread(caption: str, counts: Counter[int], ours: int) -> Scene:
    columns = range(max(ours, *counts) + 1)
    row = {"heights": [counts[n] for n in columns], "marks": [panels.mark(ours, "Our class")]}
    return panels.dots(caption, columns, row)


def challenge_picture(scores: Mapping[int, int], verdicts: Mapping[int, Verdict]) -> Scene:
    """How far apart the same dice left the class."""
    costs = {pupil: round(verdicts[pupil].cost) for pupil in scores if pupil in verdicts}
    ends = [fraction(end(scores.values(), default=0)) for end in (min, max)]
    return picture(
        *("spread", "The same dice", len(scores)),
        [figure(" to ".join(ends) if scores else "–", "The scores, all from the same luck")],
        _by_points("their score", scores),
        _by_points("points lost by decisions", costs),
    )


def _by_points(meaning: str, values: Mapping[int, int]) -> Scene:
    steps = {pupil: round(value / _POINTS_IN_A_COLUMN) for pupil, value in values.items()}
    first, last = 5 * (min([0, *steps.values()]) // 5), max([10, *steps.values()])
    stacks = panels.stacked(
        {pupil: step - first for pupil, step in steps.items()}, last - first + 1
    )
    return panels.dots(
        f"A dot for each pupil: {meaning}, to the nearest {_POINTS_IN_A_COLUMN}.",
        (fraction(_POINTS_IN_A_COLUMN * step) for step in range(first, last + 1)),
        {"stacks": stacks},
    )
