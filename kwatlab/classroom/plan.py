"""What a class does in one round: a lesson at some table, or free rolling."""

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import Any
from urllib.parse import parse_qs

from kwatlab.classroom.own_lessons import is_own, own_lesson, plan_key
from kwatlab.core.checks import one_of, read_settings, whole_number
from kwatlab.core.errors import BadSetting
from kwatlab.course.activities.samplers import SamplerTrials
from kwatlab.course.activities.trials import MOST_TRIES, ManyTrials, Trials
from kwatlab.course.catalogue import KEYS, get_lesson, is_ready_made
from kwatlab.course.lesson import Lesson, Step
from kwatlab.course.own_question import QUESTION, is_question, key_in_link
from kwatlab.course.tables import first_turn, require_known_rules
from kwatlab.experiments.classics import dice_in_link, setup_in_link, setup_watching
from kwatlab.experiments.dice_sets import named_dice
from kwatlab.experiments.events import events_for, find_event
from kwatlab.experiments.samplers import RAREST, sampler_for
from kwatlab.experiments.setups import Setup, read_code
from kwatlab.games.kwat.rules import Kwat

FREE = "free"
FREE_RULES = {"dice": "2d6", "event": None, "tries": 50}
_OTHERWISE = "Anything else"


def make_plan(key: str = "first-turn", rules: Mapping[str, Any] | None = None) -> str:
    """A plan as JSON, checked and with every rule spelt out, so that equal plans are equal text."""
    if is_own(key):
        return plan_of(own_lesson(key))
    if key == QUESTION:
        if not (asked := key_in_link(str(dict(rules or {}).get("link")))):
            raise BadSetting("That has no question in it. Paste a link from Ask your own question.")
        return plan_of(get_lesson(asked))
    if one_of("The lesson", key, (*KEYS, FREE)) == FREE:
        chosen = _free_rules(FREE_RULES | dict(rules or {}))
        return json.dumps({"lesson": FREE, "rules": chosen}, sort_keys=True)
    lesson = get_lesson(key)
    if rules and lesson.table:
        lesson = get_lesson(key, Kwat.from_rules(lesson.table.rules() | dict(rules)))
    return plan_of(lesson)


def read_rules(typed: Mapping[str, str]) -> dict[str, Any]:
    """A round's rules, from its form. A link's commas do not make it a list."""
    return read_settings(typed) | ({"link": typed["link"]} if "link" in typed else {})


def plan_of(lesson: Lesson) -> str:
    """The plan for any lesson. One written in Python must be offered before it can be played."""
    if lesson.table:
        require_known_rules(lesson.table, "A class")
    key, rules = lesson.key, lesson.table.rules() if lesson.table else None
    if is_question(key):
        key, rules = QUESTION, {"link": key, "question": lesson.title}
    elif not is_ready_made(lesson):
        key, rules = plan_key(lesson), None
    return json.dumps({"lesson": key, "rules": rules}, sort_keys=True)


def lesson_of(plan: str) -> Lesson:
    """What the pupils' pages play."""
    key = json.loads(plan)["lesson"]
    return own_lesson(key) if is_own(key) else _made_for(plan)


@lru_cache(maxsize=8)
def _made_for(plan: str) -> Lesson:
    content = json.loads(plan)
    key, rules = content["lesson"], content["rules"]
    if key == QUESTION:
        return get_lesson(rules["link"])
    if key == FREE:
        return (
            _sampling(rules["link"], rules["tries"]) if "link" in rules else _free_rolling(**rules)
        )
    return get_lesson(key, Kwat.from_rules(rules) if rules else None)


def _free_rules(asked: dict[str, Any]) -> dict[str, Any]:
    """The dice, the event and the rolls each; and with Kwąt's dice, the table's rules."""
    tries = whole_number("Each pupil's rolls", asked["tries"], 1, MOST_TRIES)
    if setup := setup_in_link(str(asked.get("link" if asked["dice"] == "link" else "dice"))):
        return _setup_rules(setup, tries)
    if asked["dice"] == "link":
        return _dice_link_rules(str(asked.get("link")), tries)
    dice = named_dice(asked["dice"])
    events = events_for(dice)
    chosen = {
        "dice": dice.key,
        "event": find_event(asked["event"] or next(iter(events)), events).key,
        "tries": tries,
    }
    if dice.kind == "kwat":
        table = {rule: value for rule, value in asked.items() if rule not in (*FREE_RULES, "link")}
        chosen |= Kwat.from_rules(table).rules()
    return chosen


def _setup_rules(setup: Setup, tries: int) -> dict[str, Any]:
    if sampler_for(setup).chance_of_given < RAREST:
        raise BadSetting("What is given is too rare for a class. Choose something likelier.")
    return {"dice": "link", "link": f"setup={setup.code}", "tries": tries}


def _dice_link_rules(link: str, tries: int) -> dict[str, Any]:
    """The round for a link to the roller's own dice, with their weights and event."""
    query = parse_qs(link.strip().partition("#")[0].rpartition("?")[2])
    if "dice" not in query:
        raise BadSetting("That has no set-up in it. Paste what Share link gives in the roller.")
    dice, event = dice_in_link(query)
    rules = {"dice": dice.key, "event": event, "tries": tries}
    if dice.kind == "kwat":
        rules |= zip(("acting_weights", "counting_weights"), dice.weights, strict=True)
    elif dice.is_weighted:
        return _setup_rules(setup_watching(dice, event), tries)
    return _free_rules(rules)


def _sampling(link: str, tries: int) -> Lesson:
    setup = read_code(link.removeprefix("setup="))
    prompt = f"The class is counting: {sampler_for(setup).event_name}."
    trials = SamplerTrials("rolls", prompt, setup, tries)
    return Lesson("Free rolling", [Step("Try it", [trials])], key=FREE)


def _free_rolling(dice: str, event: str, tries: int, **rules: Any) -> Lesson:
    watched, table = events_for(named_dice(dice))[event], Kwat.from_rules(rules) if rules else None

    def sort(*roll: Any) -> str:
        # The roller's own tests of these two are for the usual table.
        if table and event in ("out", "roller-out"):
            hands = first_turn(table, *roll).state.hands
            return watched.name if 0 in hands[: None if event == "out" else 1] else _OTHERWISE
        return watched.name if watched.test(roll) else _OTHERWISE

    prompt = f"Roll on the screen, or with real dice. The class is counting: {watched.name}."
    piles = [watched.name, _OTHERWISE]
    trials = Trials("rolls", prompt, table or dice, sort, piles, tries, shows_table=bool(table))
    many = ManyTrials("many", "Let the computer roll the same dice for you.", trials)
    return Lesson("Free rolling", [Step("Roll", [trials]), Step("Many more", [many])], key=FREE)
