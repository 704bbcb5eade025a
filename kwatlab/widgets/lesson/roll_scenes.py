"""What the page draws for activities about one roll."""

from collections import Counter
from fractions import Fraction
from functools import lru_cache

from kwatlab.core.text import percent
from kwatlab.course.activities.bars import Bars
from kwatlab.course.activities.grid import (
    COMBINATIONS,
    Paint,
    Painting,
    SampleSpace,
    TwoEvents,
)
from kwatlab.course.activities.line import BEAM_NOTCHES, Balance, ProbabilityLine
from kwatlab.course.activities.samplers import SamplerTrials
from kwatlab.course.activities.trials import LongRun, ManyTrials, Run, Trials, Try, next_total
from kwatlab.course.activities.turns import Examples, OnShow
from kwatlab.course.activities.two_ways import TreeAndTable
from kwatlab.course.numbers import both_ways, signed
from kwatlab.course.questions import TRIES_BEFORE_HELP
from kwatlab.course.tables import first_turn, player_names, story
from kwatlab.experiments.dice_sets import DiceSet, Faces
from kwatlab.experiments.samplers import Trial
from kwatlab.games.kwat.rules import Kwat
from kwatlab.widgets.kwat.scene import table_scene
from kwatlab.widgets.lesson.activities import Scene, activity_scene, counted_bar
from kwatlab.widgets.roller.running import running_chart
from kwatlab.widgets.roller.sampler_scene import table_scene as devices_scene


# A whole class throws the same few dozen rolls.
@lru_cache(maxsize=256)
def _turn(table: Kwat, roll: Faces | None) -> Scene:
    names = player_names(table)
    if roll is None:
        return {"table": table_scene(table, table.start(), (), names), "story": ""}
    step = first_turn(table, *roll)
    return {
        # The roller stays marked, since no second turn follows.
        "table": table_scene(table, step.state, step.events, names) | {"seat": 0, "won": False},
        "story": story(table, *roll),
    }


def _looks(dice: DiceSet) -> Scene:
    """Each die's name in the kit. Dice that the kit lacks bring their own faces."""
    if dice.kind != "own":
        return {"looks": ["ordinary"] * len(dice.dice) if dice.kind == "ordinary" else dice.columns}
    faces = [
        [{"name": str(side), "svg": picture.svg} for side, picture in die.faces.items()]
        for die in dice.dice
    ]
    return {"looks": dice.columns, "ownFaces": dict(zip(dice.columns, faces, strict=True))}


@activity_scene.register
def _examples(part: Examples, state: None, revealed: bool) -> Scene:
    return {"turns": [{"faces": roll, **_turn(part.table, roll)} for roll in (None, *part.faces)]}


@activity_scene.register
def _on_show(part: OnShow, state: None, revealed: bool) -> Scene:
    return {"looks": [look for look, _ in part.dice], "faces": [str(face) for _, face in part.dice]}


@activity_scene.register
def _trials(part: Trials, state: tuple[Try, ...], revealed: bool) -> Scene:
    last, dice = state[-1] if state else None, part.dice_set
    scene: Scene = {
        **_looks(dice),
        "faces": last and list(map(str, last.faces)),
        # What a face does in a game is only noise where no game is being played.
        "glossed": isinstance(part.dice, Kwat),
        "landedOn": last and part.pile_of(last),
        "lastIsReal": bool(last and last.real),
        "mayUseRealDice": part.has_fair_dice,
        "made": len(state),
        "tries": part.tries,
        "piles": [
            {"name": pile, "real": [one.real for one in state if part.pile_of(one) == pile]}
            for pile in part.piles
        ],
    }
    if part.shows_table and isinstance(part.dice, Kwat):
        scene |= _turn(part.dice, last.faces if last else None)
    return scene


@activity_scene.register
def _sampler_trials(part: SamplerTrials, state: tuple[Trial, ...], revealed: bool) -> Scene:
    sampler, last = part.sampler, state[-1] if state else None
    showing = sampler.last_throw(last.outcome) if last else ()
    hidden = sampler.setup.is_hidden and not revealed
    return {
        "table": devices_scene(sampler, last, showing, len(state), hidden),
        "made": len(state),
        "tries": part.tries,
        "piles": [[count, name] for name, count in part.value(state)["simulated"].items()],
    }


@activity_scene.register
def _long_run(part: LongRun, state: Run, revealed: bool) -> Scene:
    chart = running_chart(part.name, part.exact, state.count, state.hits_after)
    return {"event": chart, "next": next_total(state.count)}


@activity_scene.register
def _paint(part: Paint, state: Painting, revealed: bool) -> Scene:
    return {
        **_looks(part.grid.dice),
        "ways": part.grid.ways,
        "squares": sorted(state.squares),
        "tries": state.tries,
        "right": part.value(state)["right"],
        "feedback": part.feedback(state),
        "mayShow": state.tries >= TRIES_BEFORE_HELP,
    }


@activity_scene.register
def _sample_space(part: SampleSpace, state: TwoEvents, revealed: bool) -> Scene:
    counted, among = part.combined(state)
    return {
        **_looks(part.grid.dice),
        "ways": part.grid.ways,
        "events": [[name, sorted(squares)] for name, squares in part.squares.items()],
        "painted": {"A": sorted(state.a), "B": sorted(state.b), "how": state.combination},
        "combinations": list(COMBINATIONS),
        "counted": sorted(counted),
        "among": sorted(among),
        "sum": part.summary(state),
    }


@activity_scene.register
def _many_trials(part: ManyTrials, state: Counter[str], revealed: bool) -> Scene:
    rolls = state.total()
    bars = [counted_bar(pile, state[pile], rolls, interval=False) for pile in part.trials.piles]
    return {"bars": bars, "label": f"Roll on to {next_total(rolls):,}", "move": "more"}


@activity_scene.register
def _bars(part: Bars, state: None, revealed: bool) -> Scene:
    bars = [
        {"name": name, "share": float(chance), "text": percent(chance)}
        for name, chance in part.chances.items()
    ]
    return {"bars": bars}


@activity_scene.register
def _line(part: ProbabilityLine, state: tuple[int, ...], revealed: bool) -> Scene:
    checked = [
        {
            "place": place,
            "exact": float(100 * chance),
            "chance": both_ways(Fraction(chance)),
            "remark": part.remark(name, place),
        }
        for (name, chance), place in zip(part.events.items(), state, strict=False)
    ]
    return {"events": list(part.events), "checked": checked}


@activity_scene.register
def _balance(part: Balance, state: int | None, revealed: bool) -> Scene:
    values = part.values
    return {
        "weights": [[value, signed(value), values.weights[value]] for value in sorted(values)],
        "notches": BEAM_NOTCHES,
        "notch": state,
        "feedback": part.feedback(state),
    }


@activity_scene.register
def _tree_and_table(part: TreeAndTable, state: int | None, revealed: bool) -> Scene:
    return {"names": [one[:2] for one in part.named], "counts": part.counts, "given": state or 0}
