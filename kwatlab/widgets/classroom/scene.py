"""Pooled results, for a projector. Until the reveal they hold no exact value and no marking."""

from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from functools import cache
from itertools import accumulate
from typing import Any

from kwatlab.classroom.plan import FREE, FREE_RULES
from kwatlab.classroom.results import Result
from kwatlab.classroom.tallies import Share, Tally, tallies_of
from kwatlab.core.checks import write_setting
from kwatlab.core.text import percent
from kwatlab.course.activities.bars import Bars
from kwatlab.course.activities.hidden_die import JUDGEMENTS
from kwatlab.course.catalogue import KEYS, get_lesson
from kwatlab.course.lesson import Lesson
from kwatlab.course.numbers import both_ways
from kwatlab.course.questions import Choice, Prediction, Verdict
from kwatlab.experiments.band import band
from kwatlab.experiments.classics import TITLES
from kwatlab.experiments.dice_sets import named_dice
from kwatlab.experiments.events import events_for
from kwatlab.games.kwat.rules import Kwat

Scene = dict[str, Any]
Counted = Sequence[tuple[int, Result]]

_FREE_DICE = {"kwat": "Kwąt’s two dice", "1d6": "One die", "2d6": "Two dice", "3d6": "Three dice"}
_MOST_DOT_COLUMNS = 101
_ROUND_DIGITS = 2


@cache
def choices_kit() -> Scene:
    """What a round can be: each lesson with its usual rules, and the dice for free rolling."""
    lessons: list[tuple[str, str, Any]] = [
        (lesson.key, f"{lesson.number}. {lesson.title}", lesson.table and lesson.table.rules())
        for lesson in map(get_lesson, KEYS)
    ]
    return {
        "lessons": [
            {"key": key, "title": title, "rules": as_typed(rules)}
            for key, title, rules in (*lessons, (FREE, "Free rolling", FREE_RULES))
        ],
        "freeTable": as_typed(Kwat().rules()),
        "freeDice": [*_FREE_DICE.items(), *TITLES.items(), ("link", "A set-up’s link")],
        "freeEvents": {
            key: [[event.key, event.name] for event in events_for(named_dice(key)).values()]
            for key in _FREE_DICE
        },
    }


def as_typed(rules: Any) -> dict[str, str] | None:
    """Rules as a form holds them."""
    return {name: write_setting(value) for name, value in rules.items()} if rules else None


def pooled_scene(lesson: Lesson, results: Sequence[Result], revealed: bool) -> Scene:
    """Everything that the results add up to."""
    counted = [(place, result) for place, result in enumerate(results) if not result.left_out]
    parts = [p for step in lesson.steps if step.is_ready for p in step.parts]
    truths = {part.of: part for part in parts if isinstance(part, Verdict) and revealed}
    bars = {tuple(part.chances): part for part in parts if isinstance(part, Bars)}
    first = tallies_of(lesson)[0]
    return {
        "title": lesson.title,
        "revealed": revealed,
        "working": revealed and not all(step.is_ready for step in lesson.steps),
        "pupils": [_pupil(first, result) for result in results],
        "guesses": [
            _guesses(part, counted, truths.get(part.key)) for _, part in lesson.predictions
        ],
        "tallies": [
            _tally(tally, counted, _answers(tally, bars) if revealed else [])
            for tally in tallies_of(lesson)
        ],
        "questions": [
            question
            for part in parts
            if (answers := [r.answers[part.key] for _, r in counted if part.key in r.answers])
            and (question := _question(part, answers, revealed))
        ],
    }


def _pupil(tally: Tally, result: Result) -> Scene:
    counts = result.counts.get(tally.key, [0] * tally.size)
    share = tally.shares(counts)[tally.watched or 0] if any(counts) else Share(0, 0)
    return {"source": result.source, "leftOut": result.left_out, "share": share}


def _guesses(part: Prediction, counted: Counted, truth: Verdict | None) -> Scene:
    said = [(place, one.answers[part.key]) for place, one in counted if part.key in one.answers]
    values: list[Any] = [*(part.options or range(part.out_of + 1))]
    return {
        "prompt": part.prompt,
        "columns": [part.options.get(value, value) for value in values],
        "dots": [
            {"pupil": place, "at": values.index(guess["prediction"]), "why": guess.get("reason")}
            for place, guess in said
        ],
        "right": [at for at, value in enumerate(values) if truth and value in truth.right],
        "truth": truth and truth.prompt,
    }


def _answers(tally: Tally, bars: Mapping[tuple[str, ...], Bars]) -> list[Scene]:
    """Each row's chance: the experiment's own, or that of the lesson's bars with the same names."""
    if not tally.chances and (shown := bars.get(tuple(tally.names))):
        return [_answer(chance, shown.margin) for chance in shown.chances.values()]
    return [_answer(chance) for chance in tally.chances]


def _answer(chance: Fraction | float, margin: float = 0) -> Scene:
    if isinstance(chance, Fraction):
        return {"exact": float(chance), "chance": both_ways(chance), "how": "Exact chance"}
    if margin:
        text = f"{percent(chance)} ± {100 * margin:.1f}"
        return {"exact": chance, "chance": text, "how": "Estimated chance"}
    return {"exact": chance, "chance": percent(chance), "how": "Worked-out chance"}


def _tally(tally: Tally, counted: Counted, answers: list[Scene]) -> Scene:
    counts = {p: one.counts[tally.key] for p, one in counted if any(one.counts.get(tally.key, ()))}
    scene: Scene = {"key": tally.key, "title": tally.title, "prompt": tally.prompt}
    scene |= {"pupils": len(counts), "rows": []}
    if tally.layout != "number":
        total = [sum(one[cell] for one in counts.values()) for cell in range(tally.size)]
        scene["rows"] = [
            {
                "name": name,
                "share": share,
                "percent": percent(Fraction(share.hits, share.tries)) if share.tries else "–",
                **(answers[n] if answers else {}),
            }
            for n, (name, share) in enumerate(zip(tally.names, tally.shares(total), strict=True))
        ]
    if tally.watched is None:
        return scene
    own = {place: tally.shares(one)[tally.watched] for place, one in counts.items()}
    scene |= {"watched": tally.watched, "name": tally.names[tally.watched]}
    if tally.most < _MOST_DOT_COLUMNS or tally.layout == "number":
        scene["most"] = tally.most - (tally.layout == "number")
        scene["dots"] = [
            {"pupil": place, "at": one.hits, "tries": one.tries, "real": one.real_tries}
            for place, one in own.items()
        ]
    if tally.layout != "number":
        stops = list(accumulate(one.tries for one in own.values()))
        scene["running"] = {
            "stops": stops,
            "hits": list(accumulate(one.hits for one in own.values())),
            "band": [_band_through(stop, tally.chances[tally.watched]) for stop in stops]
            if answers
            else None,
        }
    return scene


def _band_through(rolls: int, chance: Fraction) -> tuple[float, float]:
    """The band's lines, drawn straight between round numbers of rolls, whose bands are cached."""
    gap = 10 ** max(0, len(str(rolls)) - _ROUND_DIGITS)
    before, part = rolls - rolls % gap, rolls % gap / gap
    (low, high), (next_low, next_high) = band(before, chance), band(before + gap, chance)
    return round(low + part * (next_low - low), 1), round(high + part * (next_high - high), 1)


def _question(part: Any, answers: list[dict[str, Any]], revealed: bool) -> Scene | None:
    if isinstance(part, Choice):
        first = Counter(answer["tries"][0] for answer in answers)
        rows = [[one.text, first[one.name], revealed and one.right] for one in part.options]
    elif "right" in answers[0]:
        right = sum(answer["right"] for answer in answers)
        rows = [["Got it", right, False], ["Not yet, or was shown", len(answers) - right, False]]
    elif "judgement" in answers[0]:
        judged = Counter(answer["judgement"] for answer in answers if answer["judgement"])
        rows = [[JUDGEMENTS[name], count, False] for name, count in sorted(judged.items())]
    else:
        return None
    return {"prompt": part.prompt, "rows": rows, "answered": len(answers)}
