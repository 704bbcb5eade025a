"""Pooled results, for a projector. Until the reveal they hold no exact value and no marking."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from kwatlab.classroom.results import Result
from kwatlab.classroom.tallies import tallies_of
from kwatlab.course.activities.bars import Bars
from kwatlab.course.lesson import Lesson
from kwatlab.course.parts import Part
from kwatlab.course.questions import Choice, Prediction, Verdict
from kwatlab.course.tallies import Share, Tally
from kwatlab.widgets.classroom import idea_pictures  # noqa: F401 - it registers views.
from kwatlab.widgets.classroom.panels import Pooled, Scene, chance_scene, stacked
from kwatlab.widgets.classroom.reasons import chosen_reasons
from kwatlab.widgets.classroom.roll_pictures import views_of


def pooled_scene(
    lesson: Lesson, results: Sequence[Result], revealed: bool, chosen: Collection[str] = ()
) -> Scene:
    """Everything that the results add up to, with the reasons whose ids are `chosen`."""
    counted = {place: result for place, result in enumerate(results) if not result.left_out}
    parts = [(at, p) for at, step in enumerate(lesson.steps) if step.is_ready for p in step.parts]
    truths = {part.of: part for _, part in parts if isinstance(part, Verdict) and revealed}
    bars = {tuple(part.chances): part for _, part in parts if isinstance(part, Bars)}
    tallies = {tally.key: tally for tally in tallies_of(lesson)}
    pools = {
        part.key: _pooled(part.key, tallies.get(part.key), counted, bars, revealed)
        for _, part in parts
    }
    pictures = [
        picture
        for at, part in parts
        # Pupils' work on a later step, such as their painted squares, would give the answer away.
        if revealed or at < lesson.reveal_step
        for picture in _pictures(lesson, at, part, pools[part.key])
    ]
    first = next(iter(tallies.values()), None)
    return {
        "title": lesson.title,
        "revealed": revealed,
        "working": revealed and not all(step.is_ready for step in lesson.steps),
        "pupils": [_pupil(first, place, result) for place, result in enumerate(results)],
        "guesses": [
            _guesses(part, pools[part.key], truths.get(part.key))
            | {"reasons": chosen_reasons(part, results, chosen)}
            for _, part in lesson.predictions
        ],
        "tallies": [
            {"key": key, "pupils": len(pools[key].counts), "rows": pools[key].rows}
            for key in tallies
        ],
        "pictures": pictures,
        "keyAt": _keys_by_step(lesson, pictures),
        "questions": [
            question | {"step": at, "title": f"{at + 1}. {lesson.steps[at].title}"}
            for at, part in parts
            if (question := _question(part, list(pools[part.key].answers.values()), revealed))
        ],
    }


def _pooled(
    key: str,
    tally: Tally | None,
    counted: Mapping[int, Result],
    bars: Mapping[tuple[str, ...], Bars],
    revealed: bool,
) -> Pooled:
    answers = {place: one.answers[key] for place, one in counted.items() if key in one.answers}
    if not tally:
        return Pooled(answers, {}, None, revealed, [])
    counts = {p: one.counts[key] for p, one in counted.items() if any(one.counts.get(key, ()))}
    return Pooled(answers, counts, tally, revealed, _chances(tally, bars) if revealed else [])


def _chances(tally: Tally, bars: Mapping[tuple[str, ...], Bars]) -> list[Scene]:
    """Each row's chance: the experiment's own, or that of the lesson's bars with the same names."""
    if not tally.chances and (shown := bars.get(tuple(tally.names))):
        return [chance_scene(chance, shown.margin) for chance in shown.chances.values()]
    return [chance_scene(chance) for chance in tally.chances]


def _pictures(lesson: Lesson, at: int, part: Part[Any], pooled: Pooled) -> list[Scene]:
    return [
        {
            "key": f"{part.key} {place}",
            "part": part.key,
            "step": at,
            "title": f"{at + 1}. {lesson.steps[at].title}",
            "name": view.name,
            "prompt": part.prompt,
            "pupils": len(pooled.counts if pooled.tally else pooled.answers),
            "figures": view.figures,
            "panels": view.panels,
        }
        for place, view in enumerate(views_of(part, pooled))
    ]


def _keys_by_step(lesson: Lesson, pictures: Sequence[Scene]) -> list[str | None]:
    """Each step's picture: the one that it names, its own, its verdict's, or else the last."""
    by_part = {picture["part"]: picture["key"] for picture in reversed(pictures)}
    keys, key = [], pictures[0]["key"] if pictures else None
    for step in lesson.steps:
        parts = step.parts if step.is_ready else []
        judged = (part.experiment for part in parts if isinstance(part, Verdict))
        wanted = (step.shows, *(part.key for part in parts), *judged)
        key = next((by_part[part] for part in wanted if part in by_part), key)
        keys.append(key)
    return keys


def _pupil(tally: Tally | None, place: int, result: Result) -> Scene:
    counts = result.counts.get(tally.key, ()) if tally else ()
    return {
        "label": f"Pupil {result.pupil or place + 1}",
        "source": result.source,
        "leftOut": result.left_out,
        "share": tally.share(counts, tally.watched or 0) if tally and any(counts) else Share(0, 0),
    }


def _guesses(part: Prediction, pooled: Pooled, truth: Verdict | None) -> Scene:
    values: list[Any] = [*(part.options or range(part.out_of + 1))]
    places = {pupil: values.index(said) for pupil, said in pooled.said("prediction").items()}
    return {
        "prompt": part.prompt,
        "columns": [part.options.get(value, value) for value in values],
        "rows": [{"stacks": stacked(places, len(values))}],
        "isWorded": bool(part.options),
        "pupils": len(places),
        "right": [at for at, value in enumerate(values) if truth and value in truth.right],
        "truth": truth and truth.prompt,
    }


def _question(part: Part[Any], answers: list[dict[str, Any]], revealed: bool) -> Scene | None:
    if isinstance(part, Choice) and answers:
        first = Counter(answer["tries"][0] for answer in answers)
        rows = [[one.text, first[one.name], revealed and one.right] for one in part.options]
    elif answers and "right" in answers[0]:
        right = sum(answer["right"] for answer in answers)
        rows = [["Got it", right, False], ["Not yet, or was shown", len(answers) - right, False]]
    else:
        return None
    return {"prompt": part.prompt, "rows": rows, "answered": len(answers)}
