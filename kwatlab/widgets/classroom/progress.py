"""The pupil-by-step grid and the class's mistakes, as `progress.js` draws them."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any

from kwatlab.classroom import marks
from kwatlab.classroom.homework.versions import describe, key_of, versions_of
from kwatlab.classroom.marks import Mark, Marked
from kwatlab.classroom.results import Result
from kwatlab.classroom.unlikely import Count, unlikely_counts
from kwatlab.course.lesson import Lesson

_LAST_TRIES = 3
_PLAIN_DIGITS = 9


def progress_scene(lesson: Lesson | None, results: Sequence[Result]) -> dict[str, Any]:
    """It holds names and answers, so it is not for the projector. With no lesson, it is a list."""
    results = sorted(results, key=lambda one: one.sort_key)
    if not lesson:
        return {"steps": [], "pupils": [_who(one, "") for one in results], "questions": []}
    counted = [result for result in results if not result.left_out]
    wild, questions = unlikely_counts(lesson, results), marks.questions_of(lesson)
    return {
        "steps": [step.title for step in lesson.steps],
        "pupils": [_pupil(lesson, result, wild.get(result.pupil)) for result in results],
        "questions": [
            question for step, part in questions if (question := _question(step, part, counted))
        ],
    }


def _who(result: Result, row: str) -> dict[str, Any]:
    pupil = {"id": result.pupil, "label": result.label, "marks": row}
    return pupil | {"leftOut": True} if result.left_out else pupil


def _pupil(lesson: Lesson, result: Result, wild: Count | None) -> dict[str, Any]:
    row = "".join(marks.mark_steps(lesson, result))
    pupil = _who(result, row)
    if result.source == "live":
        pupil["step"] = result.step
    if result.others:
        counting, *others = versions_of(result)
        pupil["versions"] = {
            "counting": describe(lesson, counting),
            "others": [{"key": key_of(one), "text": describe(lesson, one)} for one in others],
        }
    if result.attempt > 1:
        pupil["attempt"] = result.attempt
    if wild:
        pupil["unlikely"] = _in_words(wild)
    if Mark.STUCK in row:
        step, part = [
            (step, part)
            for step, part in marks.questions_of(lesson)
            if marks.mark_question(part, result) == Mark.STUCK
        ][-1]
        tried = marks.wrong_answers(part, result)[-_LAST_TRIES:]
        pupil["stuck"] = {"step": step, "prompt": part.prompt, "tried": tried}
    return pupil


def _in_words(count: Count) -> str:
    expected = count.tries * count.chance
    return (
        f"“{count.name}” {count.hits:,} times in {count.tries:,} "
        f"{'with real dice' if count.is_real else 'on the screen'}, where {expected:,.1f} is "
        f"expected. The exact chance of so {'many' if count.hits > expected else 'few'} is "
        f"{_one_in(count.tail)}."
    )


def _one_in(chance: float) -> str:
    if not chance or -math.log10(chance) > _PLAIN_DIGITS:
        return "less than 1 in a billion"
    return f"1 in {float(f'{1 / chance:.2g}'):,.0f}, to two figures"


def _question(step: int, part: Marked, results: Sequence[Result]) -> dict[str, Any] | None:
    found = Counter(marks.mark_question(part, result) for result in results)
    if not (answered := len(results) - found[Mark.NOT_STARTED]):
        return None
    question = {"step": step, "prompt": part.prompt, "answered": answered}
    if commonest := marks.commonest_mistake(part, results):
        (answer, feedback, _), pupils = commonest
        question["mistake"] = {"answer": answer, "feedback": feedback, "pupils": pupils}
    return question | {"firstTime": found[Mark.FIRST_TIME]}
