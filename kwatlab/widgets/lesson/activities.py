"""What the page draws for each activity. A module of the same kind in static/lesson reads it."""

from functools import singledispatch
from typing import Any

from kwatlab.core.errors import BadSetting
from kwatlab.course.activities.grid import (
    COMBINATIONS,
    Paint,
    Painting,
    SampleSpace,
    TwoEvents,
    squares_in,
)
from kwatlab.course.activities.trials import LongRun, Trials, Try
from kwatlab.course.activities.turns import Examples
from kwatlab.course.questions import TRIES_BEFORE_HELP
from kwatlab.course.tables import first_turn, seat_names, square_ways, story
from kwatlab.experiments.dice_sets import Faces
from kwatlab.experiments.experiment import Simulated
from kwatlab.games.kwat.rules import Kwat
from kwatlab.widgets.kwat.scene import table_scene
from kwatlab.widgets.roller.scene import event_scene

Scene = dict[str, Any]


@singledispatch
def activity_scene(part: object, state: Any, revealed: bool) -> Scene:
    """An activity as it stands. Until `revealed`, it holds nothing that settles the lesson."""
    raise BadSetting(f"A lesson page cannot draw a {type(part).__name__}.")


def _turn(table: Kwat, roll: Faces | None) -> Scene:
    names = seat_names(table)
    if roll is None:
        return {"table": table_scene(table, table.start(), (), names), "story": ""}
    step = first_turn(table, *roll)
    return {
        # The roller stays marked, since no second turn follows.
        "table": table_scene(table, step.state, step.events, names) | {"seat": 0, "won": False},
        "story": story(table, *roll),
    }


@activity_scene.register
def _examples(part: Examples, state: None, revealed: bool) -> Scene:
    return {"turns": [{"faces": roll, **_turn(part.table, roll)} for roll in (None, *part.faces)]}


@activity_scene.register
def _trials(part: Trials, state: tuple[Try, ...], revealed: bool) -> Scene:
    last, dice = state[-1] if state else None, part.dice_set
    scene: Scene = {
        "looks": ["ordinary"] * len(dice.dice) if dice.kind == "ordinary" else dice.columns,
        "faces": last and list(map(str, last.faces)),
        "landedOn": last and part.pile_of(last),
        "lastIsReal": bool(last and last.real),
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
def _long_run(part: LongRun, state: Simulated, revealed: bool) -> Scene:
    return {"event": event_scene(*part.run(state))}


@activity_scene.register
def _paint(part: Paint, state: Painting, revealed: bool) -> Scene:
    return {
        "ways": square_ways(part.table),
        "squares": sorted(state.squares),
        "tries": state.tries,
        "right": part.value(state)["right"],
        "feedback": part.feedback(state),
        "mayShow": state.tries >= TRIES_BEFORE_HELP,
    }


@activity_scene.register
def _sample_space(part: SampleSpace, state: TwoEvents, revealed: bool) -> Scene:
    counted, among = COMBINATIONS[state.combination](state.a, state.b)
    return {
        "ways": square_ways(part.table),
        "events": [[name, sorted(squares_in(event))] for name, event in part.events.items()],
        "painted": {"A": sorted(state.a), "B": sorted(state.b), "how": state.combination},
        "combinations": list(COMBINATIONS),
        "counted": sorted(counted),
        "among": sorted(among),
        "sum": part.summary(state),
    }
