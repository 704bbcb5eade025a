"""The path and the exercises as the browser draws them."""

from dataclasses import asdict, replace
from datetime import timedelta
from typing import Any

from kwatlab.awatese import planning, sources
from kwatlab.awatese.acting import GAME, Scenario
from kwatlab.awatese.learner import Learner
from kwatlab.awatese.lexicon import Entry, entry, side_of
from kwatlab.awatese.path import MEMORY_AIDS, UNITS, WORDS
from kwatlab.awatese.progress import PROGRESS_FILE
from kwatlab.awatese.rounds import Exercise, ExerciseRound
from kwatlab.awatese.sounds import pronounce
from kwatlab.core.text import counted
from kwatlab.games.kwat.dice import Roll
from kwatlab.widgets.kwat.scene import table_scene
from kwatlab.widgets.shared.faces import kwat_dice_kit

_NAMES = ("You", "Your left", "Your right")
# Safari may clear a site's storage after seven days without a visit, and learners come late.
_LONG_BREAK = timedelta(days=5)


def trainer_kit() -> dict[str, Any]:
    """Every word on the path, so that a scene need only name them."""
    return {
        "dice": kwat_dice_kit(),
        "words": {word: _described(entry(word)) for word in WORDS},
        "units": [
            {"title": unit.title, "words": unit.words, "secondHand": unit.second_hand}
            for unit in UNITS
        ],
        "sources": [asdict(source) for source in (sources.LANGUAGE, sources.GAME, sources.NUMBERS)],
        "file": PROGRESS_FILE.stamp(),
        "mostBytes": PROGRESS_FILE.most_bytes,
    }


def _described(known: Entry) -> dict[str, Any]:
    side, said = side_of(known.word), pronounce(known)
    return {
        "gloss": known.gloss,
        "effect": known.effect,
        "number": known.number,
        "die": {"action": "acting", "amount": "counting"}.get(known.topic),
        "mark": side.mark if side else None,
        "said": said and {"ipa": said.ipa, "certainty": said.certainty},
        "aid": MEMORY_AIDS.get(known.word),
        "secondHand": known.source.second_hand,
    }


def path_scene(learner: Learner) -> dict[str, Any]:
    """What is known, what is due, and what to do next."""
    now, schedule = learner.now(), learner.schedule()
    onward = planning.next_on_path(learner)
    return {
        "stages": {word: memory.stage for word, memory in learner.memories.items()},
        "waits": {word: _wait(date - now) for word, date in schedule.items()},
        "due": learner.due(),
        "longBreak": min(schedule.values(), default=now) - now >= _LONG_BREAK,
        "unitsDone": [planning.next_in_unit(learner, unit) is None for unit in UNITS],
        "suggestion": asdict(planning.suggestion(learner)),
        "onward": onward and asdict(onward),
    }


def _wait(time: timedelta) -> str:
    if time <= timedelta(0):
        return "now"
    if time < timedelta(hours=1):
        return "soon"
    hours = round(time / timedelta(hours=1))
    return f"in {counted(hours, 'hour') if hours < 24 else counted(round(hours / 24), 'day')}"


def round_scene(current: ExerciseRound) -> dict[str, Any]:
    """How far the round has got, and the exercise on screen."""
    return {
        **asdict(current.plan),
        "done": current.done,
        "length": current.length,
        "missed": sorted(current.missed),
        "exercise": None if current.finished else _exercise_scene(current.exercise),
    }


def _exercise_scene(exercise: Exercise) -> dict[str, Any]:
    scene: dict[str, Any] = {
        "kind": exercise.kind,
        "word": exercise.word,
        "options": exercise.options,
        "partners": exercise.partners,
        "matched": list(exercise.matched),
        "verdict": _verdict(exercise),
        "mistaken": exercise.mistaken,
        "letters": exercise.letters,
    }
    if scenario := exercise.scenario:
        scene["roll"] = _words(scenario.roll)
        scene["unmet"] = scenario.unmet
        scene["acted"] = exercise.acted and _words(exercise.acted)
        scene["table"] = _table(scenario, played=exercise.verdict is not None)
    return scene


def _verdict(exercise: Exercise) -> str | None:
    """Asking to be shown counts as a wrong answer, but it is no mistake to be told off for."""
    return "shown" if exercise.gave_up else exercise.verdict


def _words(roll: Roll) -> list[str]:
    return str(roll).split()


def _table(scenario: Scenario, played: bool) -> dict[str, Any]:
    if not played:
        return table_scene(GAME, scenario.before, (), _NAMES)
    *hands, pot = scenario.piles_after(scenario.roll)
    after = replace(scenario.before, hands=tuple(hands), pot=pot)
    return table_scene(GAME, after, scenario.moves(scenario.roll), _NAMES)


def announcement(current: ExerciseRound | None) -> str:
    """The verdict, for screen readers. A question is read out when it takes the focus."""
    if current is None or current.finished:
        return ""
    exercise = current.exercise
    slips = [letter for letter, slipped in exercise.letters if slipped]
    verdicts = {
        "right": "Right.",
        "accents": f"Right but for accents, on {', '.join(slips)}.",
        "wrong": "Not quite.",
        "shown": "Here it is.",
    }
    sentences = [verdicts[verdict]] if (verdict := _verdict(exercise)) else []
    if exercise.kind == "match":
        sentences.append(f"{len(exercise.matched)} of {len(exercise.options)} matched.")
    elif exercise.verdict:
        answer = _words(exercise.scenario.roll) if exercise.scenario else [exercise.word]
        sentences += map(_meaning, answer)
    if exercise.mistaken:
        sentences.append(f"You chose {exercise.mistaken}. {_meaning(exercise.mistaken)}")
    return " ".join(sentences)


def _meaning(word: str) -> str:
    known = entry(word)
    effect = f" In the game: {known.effect}" if known.effect else ""
    return f"{word} means “{known.gloss}”.{effect}"
