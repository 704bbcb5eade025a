"""The step on screen. No other step's text, and no unearned answer, leaves Python."""

from typing import Any

from kwatlab.course.activities.samplers import SamplerTrials
from kwatlab.course.activities.trials import Trials
from kwatlab.course.guide.kwat_rules import KwatRules
from kwatlab.course.guide.qwinto_rules import QwintoRules
from kwatlab.course.lesson import Later, Step
from kwatlab.course.parts import Part
from kwatlab.course.questions import (
    LONGEST_REASON,
    TRIES_BEFORE_HELP,
    Choice,
    Prediction,
    Question,
    Verdict,
)
from kwatlab.course.workbook import Workbook
from kwatlab.widgets.lesson import roll_scenes, run_scenes  # noqa: F401 - these register scenes.
from kwatlab.widgets.lesson.activities import activity_scene


def lesson_scene(book: Workbook, *, paused: bool, revealed: bool) -> dict[str, Any]:
    """The step that the pupil is at, or why it is held back."""
    lesson, at = book.lesson, book.shown_step
    held = "paused" if paused else "unrevealed" if at >= lesson.reveal_step and not revealed else ""
    slow = lesson.steps[at].body
    if not held and not lesson.steps[at].is_ready:
        held = "working"
    body = [] if held else [_block(book, item, revealed) for item in lesson.steps[at].content]
    judged = any(block["kind"] == "Verdict" for block in body)
    return {
        "steps": [{"title": step.title, "done": _is_done(book, step)} for step in lesson.steps],
        "step": at,
        "lastOpen": book.last_open_step,
        "held": held,
        "progress": slow.progress if isinstance(slow, Later) else 1,
        "body": body,
        "done": all(block.get("done", True) for block in body),
        "predictions": [
            part.summary(book.state(part))
            for place, part in lesson.predictions
            if place < at and not judged
        ],
        "counted": _counted(book, lesson.steps[at - 1]) if at and not judged else [],
        "announce": f"Step {at + 1} of {len(lesson.steps)}: {lesson.steps[at].title}",
    }


def _counted(book: Workbook, before: Step) -> list[str]:
    """What was counted one step before, since this is where pupils compare their counts."""
    parts = before.parts if before.is_ready else []
    trials = (
        one for one in parts if isinstance(one, Trials | SamplerTrials) and len(one.chances) == 2
    )
    return [part.summary(state) for part in trials if (state := book.state(part))]


def _is_done(book: Workbook, step: Step) -> bool:
    if not step.is_ready:
        return False
    started = any(part.key in book.states for part in step.parts)
    passed = book.lesson.steps.index(step) < book.shown_step
    return (started or passed) and book.has_done(step)


def _block(book: Workbook, item: str | Part[Any], revealed: bool) -> dict[str, Any]:
    if isinstance(item, str):
        return {"kind": "Text", "text": item}
    state = book.state(item)
    return {
        "kind": type(item).__name__,
        "key": item.key,
        "prompt": item.prompt,
        "done": item.is_done(state),
        **_details(book, item, state, revealed),
    }


def _details(book: Workbook, part: Part[Any], state: Any, revealed: bool) -> dict[str, Any]:
    match part:
        case Prediction():
            return {
                "options": list(part.options.items()),
                "outOf": part.out_of,
                "longest": LONGEST_REASON,
                "said": part.summary(state),
                "reason": state and state.reason,
            }
        case KwatRules() | QwintoRules():
            return {}  # They never change, so they travel in the guide.
        case Verdict():
            return _verdict(book, part)
        case Choice():
            return {
                "options": [one.text for one in part.options],
                "picked": state,
                "feedback": part.options[state[-1]].feedback if state else "",
            }
        case Question():
            right, feedback = part.mark(state.typed[-1]) if state.typed else (False, "")
            return {
                "isChance": part.is_chance,
                "typed": state.typed[-1] if state.typed else "",
                "tries": len(state.typed),
                "right": right,
                "feedback": part.solution if state.shown else feedback,
                "mayShow": len(state.typed) >= TRIES_BEFORE_HELP,
            }
    return activity_scene(part, state, revealed)


def _verdict(book: Workbook, verdict: Verdict) -> dict[str, Any]:
    prediction = book.lesson.find(verdict.of)[1]
    guess = book.state(prediction)
    if guess is None:
        return {"prompt": "", "said": None}
    experiment = book.lesson.find(verdict.experiment)[1] if verdict.experiment else None
    return {
        "question": prediction.prompt,
        "said": prediction.summary(guess),
        "reason": guess.reason,
        "seen": experiment and experiment.summary(book.state(experiment)),
        "right": guess.answer in verdict.right,
        "reply": verdict.replies.get(guess.answer, ""),
    }
