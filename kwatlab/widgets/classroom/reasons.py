"""Pupils' reasons are free text, so a scene holds only those that the teacher has chosen."""

import hashlib
from collections.abc import Collection, Iterator, Sequence
from typing import Any

from kwatlab.classroom.results import Result
from kwatlab.classroom.store import Store
from kwatlab.core.errors import BadSetting
from kwatlab.course.lesson import Lesson
from kwatlab.course.questions import Guess, Prediction

MOST_PROJECTED = 4


def _reasons_for(part: Prediction, results: Sequence[Result]) -> Iterator[dict[str, Any]]:
    """Each different reason once, beside its prediction, in the order of the predictions.

    Its id comes from its words, so that what was not read can never take a chosen one's place.
    """
    guesses = (one.answers.get(part.key, {}) for one in results if not one.left_out)
    said = {(one["prediction"], one["reason"]): None for one in guesses if one.get("reason")}
    order: list[object] = [*(part.options or range(part.out_of + 1))]
    for answer, why in sorted(said, key=lambda pair: order.index(pair[0])):
        yield {
            "id": hashlib.sha256(ascii((part.key, answer, why)).encode()).hexdigest()[:16],
            "said": part.summary(Guess(answer, why)),
            "why": why,
        }


def all_reasons(lesson: Lesson, results: Sequence[Result]) -> list[dict[str, Any]]:
    """The reasons for all of a lesson's predictions, for the teacher to choose from."""
    return [reason for _, part in lesson.predictions for reason in _reasons_for(part, results)]


def projected(store: Store, round_id: int) -> list[str]:
    """The ids of the reasons that are on a class's projector."""
    return list(store.kept(round_id, "reasons").get("reasons", ()))


def project(store: Store, round_id: int, ids: list[str]) -> None:
    """Put those reasons on a class's projector, and no others."""
    store.keep(round_id, "reasons", ids or None)


def chosen_reasons(
    part: Prediction, results: Sequence[Result], chosen: Collection[str]
) -> list[dict[str, Any]]:
    """Those for the projector."""
    return [one for one in _reasons_for(part, results) if one["id"] in chosen] if chosen else []


def choose_reason(
    reasons: Sequence[dict[str, Any]], chosen: Collection[str], reason: str, on: bool
) -> list[str]:
    """The ids that are chosen after one is ticked or cleared. Any that has gone is dropped."""
    wanted = {*chosen, reason} if on else {*chosen} - {reason}
    kept = [one["id"] for one in reasons if one["id"] in wanted]
    if on and len(kept) > MOST_PROJECTED:
        raise BadSetting(f"The screen has room for {MOST_PROJECTED} reasons. Take one off first.")
    return kept
