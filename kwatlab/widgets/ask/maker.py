"""Choosing an experiment and an event, and typing a question about them."""

from dataclasses import replace
from fractions import Fraction
from typing import Any

from kwatlab.core.checks import one_of, read_setting
from kwatlab.core.errors import BadSetting
from kwatlab.core.pictures import Picture
from kwatlab.core.text import fold
from kwatlab.course.catalogue import get_lesson
from kwatlab.course.lesson import Lesson
from kwatlab.course.numbers import both_ways
from kwatlab.course.own_question import (
    LONGEST_QUESTION,
    QUESTION,
    OwnQuestion,
    question_settings,
    read_question,
    require_usable,
)
from kwatlab.experiments.classics import (
    CLASSICS,
    TITLES,
    dice_in_link,
    named_setup,
    setup_of,
    setup_watching,
)
from kwatlab.experiments.conditions import MOST_CLAUSES, Clause, Condition
from kwatlab.experiments.dice_sets import DiceSet, named_dice
from kwatlab.experiments.samplers import fitted, sampler_for
from kwatlab.experiments.setups import Setup, read_setup
from kwatlab.widgets.roller.sampler_scene import menus_of, table_scene
from kwatlab.widgets.roller.scene import faces_kit
from kwatlab.widgets.shared import stills
from kwatlab.widgets.shared.actions import action
from kwatlab.widgets.shared.board import Board
from kwatlab.widgets.shared.links import Query, take, write_link

_PLAIN_QUESTION = "How often will it happen?"
_DICE = {"1d6": "One die", "2d6": "Two dice", "3d6": "Three dice"}
_EXPERIMENTS = {key: setup_watching(named_dice(key), "six") for key in _DICE} | CLASSICS


class QuestionMaker(Board):
    """Makes a lesson from an experiment, an event and a question, with no code."""

    _entry = "ask/main.js"

    def __init__(self, *, dashboard: bool = False, **widget_options: Any) -> None:
        self._setup, self._text, self._tries = _EXPERIMENTS["2d6"], "", 20
        self._key: str | None = None
        self._lost_event = False
        kit = {
            "faces": faces_kit(None),
            "experiments": [*_DICE.items(), *TITLES.items()],
            "mostClauses": MOST_CLAUSES,
            "plainQuestion": _PLAIN_QUESTION,
            "longest": LONGEST_QUESTION,
        }
        super().__init__(dashboard=dashboard, kit=kit, **widget_options)
        self._begin()

    @property
    def lesson(self) -> Lesson | None:
        """The lesson that has been made, for LessonPlayer, Printouts or ResultPool."""
        return get_lesson(self._key) if self._key else None

    def _take_up(self, setup: Setup) -> None:
        """The question was about something else, so its lesson must be made again."""
        require_usable(setup)
        self._setup, self._key, self._lost_event = setup, None, False

    def _draw(self) -> dict[str, Any]:
        setup, sampler, lesson = self._setup, sampler_for(self._setup), self.lesson
        alike = (
            key
            for key, one in _EXPERIMENTS.items()
            if replace(one, event=setup.event, given=setup.given) == setup
        )
        return {
            "experiment": next(alike, ""),
            "table": table_scene(sampler, None, (), 0, hidden=False),
            "sampler": {
                "menus": menus_of(sampler.subjects, None),
                "conditions": {"event": setup.event.form(), "given": setup.given.form()},
            },
            "event": sampler.event_name,
            "chance": both_ways(sampler.chance or Fraction()),
            "lostEvent": self._lost_event,
            "inRoller": write_link({"setup": setup.code}),  # No view reads this.
            "text": self._text,
            "tries": str(self._tries),
            "made": lesson
            and {
                "query": self._link,
                "steps": [step.title for step in lesson.steps],
                "minutes": lesson.minutes,
            },
            "announce": "Your lesson is ready." if lesson else sampler.event_name,
        }

    def _still(self) -> Picture:
        return stills.card("Ask your own question", self._summary())

    def _summary(self) -> str:
        return self._text or sampler_for(self._setup).event_name

    @action("choose experiment")
    def _choose_experiment(self, key: str) -> None:
        self._take_up(_EXPERIMENTS[one_of("The experiment", key, _EXPERIMENTS)])

    @action("build event")
    def _build_event(self, event: dict[str, Any], given: dict[str, Any]) -> None:
        self._take_up(read_setup(self._setup.form() | {"event": event, "given": given}))

    @action("make")
    def _make(self, text: str, tries: str) -> None:
        self._show(
            OwnQuestion(text.strip() or _PLAIN_QUESTION, self._setup, read_setting(tries)).key
        )

    def _show(self, key: str) -> None:
        asked = read_question(key)
        self._setup, self._text, self._tries, self._key = asked.setup, asked.text, asked.tries, key

    def _link_settings(self) -> dict[str, object]:
        return question_settings(self._key) if self._key else {"setup": self._setup.code}

    def _follow_link(self, query: Query) -> None:
        """The roller's links serve too. Their other settings mean nothing here."""
        if QUESTION in query:
            self._show(f"{QUESTION}={take(query, QUESTION)}")
        elif "setup" in query:
            self._take_up(named_setup(take(query, "setup")))
        elif "dice" in query:
            dice, event = dice_in_link(query)
            setup = _watching(dice, event)
            self._take_up(setup or fitted(setup_of(dice)))
            self._lost_event = setup is None
        else:
            raise BadSetting("It has no question or experiment in it.")


def _watching(dice: DiceSet, event: str) -> Setup | None:
    """The roller's dice as a set-up, if the menus can say its event."""
    if dice.kind != "kwat":
        return setup_watching(dice, event)
    for place, die in enumerate(dice.dice, 1):
        for face in die:
            if fold(face) == event:
                shows = Condition((Clause(str(place), "is", str(face)),))
                return replace(setup_of(dice), event=shows)
    return None
