"""A class's pictures of activities in which pupils invent, place, paint, judge or design."""

from collections import Counter
from collections.abc import Iterator
from statistics import fmean

from kwatlab.core.text import counted, listing
from kwatlab.course.activities.coach import AskTheCoach
from kwatlab.course.activities.games import Redesign
from kwatlab.course.activities.grid import Paint
from kwatlab.course.activities.hidden_die import JUDGEMENTS, HiddenDie
from kwatlab.course.activities.line import ProbabilityLine
from kwatlab.course.activities.qwinto import dice_name
from kwatlab.course.activities.streaks import STRIP, Streaks
from kwatlab.course.numbers import fraction
from kwatlab.widgets.classroom import panels
from kwatlab.widgets.classroom.panels import Pooled, Scene, figure
from kwatlab.widgets.classroom.roll_pictures import View, views_of

_LINE_COLUMNS = 21
_MOST_DOTS_ON_A_LINE = 60
_DESIGNS_AT_EACH_END = 3
# By whether the die was unfair, and then by judgement.
_OUTCOMES = {
    False: {"carved": "False alarms", "unproven": "Rightly left alone"},
    True: {"carved": "Caught", "unproven": "Missed"},
}


@views_of.register
def _line(part: ProbabilityLine, pooled: Pooled) -> Iterator[View]:
    placed, last = pooled.said("placed"), _LINE_COLUMNS - 1
    rows, has_dots = [], len(placed) <= _MOST_DOTS_ON_A_LINE
    for name, chance in part.events.items():
        places = {pupil: round(last * one[name]) for pupil, one in placed.items() if one}
        exact = [panels.mark(last * chance, fraction(chance), exact=True)] * pooled.revealed
        stacks = panels.stacked(places, last + 1)
        drawn: Scene = {"stacks": stacks} if has_dots else {"heights": list(map(len, stacks))}
        rows.append({"name": name, "marks": exact, **drawn})
    columns = ({0: "0", last // 2: "½", last: "1"}.get(n, f"{n / last:g}") for n in range(last + 1))
    caption = "Where the pupils placed each event, from impossible to certain."
    yield View("", [], [panels.dots(caption, columns, *rows, isMarkedOnRequest=True)])


@views_of.register
def _paint(part: Paint, pooled: Pooled) -> Iterator[View]:
    grid = part.grid
    places = {name: place for place, name in enumerate(grid.names)}
    # Older classes kept only each pupil's last try.
    paintings = {
        pupil: [places[name] for name in names] for pupil, names in pooled.said("painted").items()
    } | pooled.said("first_painted")
    times = Counter(place for painting in paintings.values() for place in painting)
    right = sum(set(painting) == part.target for painting in paintings.values())
    panel = {
        "kind": "grid",
        "caption": "How many pupils painted each square at their first try.",
        "looks": grid.dice.columns if grid.dice.kind == "kwat" else [],
        "axes": [list(map(str, die.faces)) for die in grid.dice.dice],
        "times": [times[place] for place in range(len(places))],
        "most": len(paintings),
        "right": sorted(part.target) if pooled.revealed else [],
        "isMarkedOnRequest": True,
    }
    figures = [figure(f"{right} of {len(paintings)}", "pupils had every square right at once")]
    yield View("", figures if pooled.revealed else [], [panel])


@views_of.register
def _streaks(part: Streaks, pooled: Pooled) -> Iterator[View]:
    invented = {pupil: share.hits for pupil, share in pooled.own(0).items()}
    each = pooled.said("strips_by_gap").values()
    strips = list(map(sum, zip([0] * (STRIP + 1), *each, strict=True)))
    rows: list[Scene] = [
        {"name": "Invented", "stacks": panels.stacked(invented, STRIP + 1), "marks": []},
        {"name": "Rolled", "heights": strips, "marks": []},
    ]
    means = (
        fmean(invented.values()) if invented else None,
        fmean(range(STRIP + 1), strips) if any(strips) else None,
    )
    figures = []
    for row, mean, size in zip(rows, means, (len(invented), sum(strips)), strict=True):
        meaning = f"mean of {counted(size, row['name'].lower() + ' strip')}"
        figures.append(figure("–" if mean is None else f"{mean:.1f}", meaning))
        row["marks"] += [] if mean is None else [panels.mark(mean, "Mean")]
    if pooled.revealed:
        figures.append(figure(f"{float(part.mean_gap):.1f}", "exact mean, if rolled"))
        rows[1]["marks"].append(panels.mark(part.mean_gap, "Exact", exact=True))
    caption = f"The longest gap with no {part.face} in {STRIP} rolls. A dot is one pupil’s strip."
    yield View("", figures, [panels.dots(caption, range(STRIP + 1), *rows)])


@views_of.register
def _hidden_die(part: HiddenDie, pooled: Pooled) -> Iterator[View]:
    judged, unfair = pooled.said("judgement"), pooled.said("unfair")
    caption, names = "A dot for each pupil: what they said of their die.", [*JUDGEMENTS.values()]
    if not pooled.revealed or not unfair:
        plot = panels.votes(caption, names, {p: JUDGEMENTS[one] for p, one in judged.items()})
        unknown = [figure("?", "false alarms"), figure("?", "unfair dice missed")]
        yield View("", [] if pooled.revealed else unknown, [plot])
        return
    rows, cells = [], {}
    for truth, name in ((False, "The die was fair"), (True, "The die was unfair")):
        said = {pupil: one for pupil, one in judged.items() if unfair.get(pupil) is truth}
        stacks = [[pupil for pupil in said if said[pupil] == one] for one in JUDGEMENTS]
        notes = [_OUTCOMES[truth][one] for one in JUDGEMENTS]
        rows.append({"name": name, "stacks": stacks, "notes": notes, "wrong": int(truth)})
        cells[truth] = f"{len(stacks[truth])} of {len(said)}"
    figures = [
        figure(cells[False], "fair dice were blamed: false alarms"),
        figure(cells[True], "unfair dice were missed"),
    ]
    if unknown_dice := len(judged) - len(unfair):
        figures.append(figure(unknown_dice, "judged a die that was not recorded"))
    yield View("", figures, [panels.dots(caption, names, *rows, isWorded=True)])


@views_of.register
def _ask_the_coach(part: AskTheCoach, pooled: Pooled) -> Iterator[View]:
    names = {
        str(pick): f"{dice_name(len(pick.colours))}: {listing(pick.colours)}" for pick in part.picks
    }
    chosen = {pupil: names[pick] for pupil, pick in pooled.said("answer").items()}
    caption = "A dot for each pupil: the dice that they chose for the best final score."
    yield View("", [], [panels.votes(caption, list(names.values()), chosen)])


@views_of.register
def _redesign(part: Redesign, pooled: Pooled) -> Iterator[View]:
    """Tests of the same design are added up, so that a lucky one does not stay the fairest."""
    tests: dict[str, list[Scene]] = {}
    for designs in pooled.said("designs").values():
        for design in designs:
            rules = [entry for entry in design.items() if entry[0] not in ("games", "wins")]
            tests.setdefault(repr(rules), []).append(design)
    ranked = []
    for tested in tests.values():
        games = sum(design["games"] for design in tested)
        wins = list(map(sum, zip(*(design["wins"] for design in tested), strict=True)))
        ranked.append((100 * (max(wins) - min(wins)) / games, games, tested[0]))
    ranked.sort(key=lambda one: -one[0])
    del ranked[_DESIGNS_AT_EACH_END:-_DESIGNS_AT_EACH_END]
    rows = [{"name": part.name(one), "gap": gap, "games": games} for gap, games, one in ranked]
    total = figure(len(tests), "different designs tested")
    caption = "The least fair and the fairest: the best seat’s wins less the worst’s, estimated."
    yield View("", [total], [{"kind": "gaps", "caption": caption, "rows": rows}])
