"""Which of a pupil's handed-in results counts.

A pupil counts once. Whatever else they handed in is kept beside that result, and the teacher can
count it instead, so a wrong judgement here loses nothing.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from kwatlab.classroom.homework.owners import handed_in_by, may_be_one_name, owner_of
from kwatlab.classroom.homework.versions import (
    came_first,
    describe,
    first_containing,
    key_of,
    versions_of,
    with_answers,
    with_counted,
)
from kwatlab.classroom.results import Result, check_room
from kwatlab.core.errors import BadSetting
from kwatlab.core.text import quote
from kwatlab.course.lesson import Lesson

MOST_VERSIONS = 20
NEW_PUPIL = 0


@dataclass(frozen=True)
class Placing:
    """What handing in comes to. The last of `changed` is the pupil's; a new pupil's has no id."""

    changed: Sequence[Result]
    outcome: str
    """One of "counted", "replaced", "set aside" and "repeated"."""
    text: str = ""
    instead: Result | None = None
    """The version that the teacher may prefer."""
    may_be_another: bool = False


def place(
    lesson: Lesson, result: Result, results: Sequence[Result], whose: int | None = None
) -> Placing:
    """Where a result belongs. `whose` is the teacher's answer to `WhoseWork`."""
    if whose is None:
        owner = owner_of(result, results)
    else:
        owner = handed_in_by(whose, results) if whose != NEW_PUPIL else None
    if owner:
        return _add_version(lesson, result, owner)
    check_room(len(results))
    return Placing([*_withdrawn(result, results), result], "counted")


def count_instead(results: Sequence[Result], pupil: int, key: int) -> Result:
    """That pupil's result, with another of their versions counted."""
    owner = handed_in_by(pupil, results)
    versions = versions_of(owner)
    if not (chosen := [one for one in versions if key_of(one) == key]):
        raise BadSetting("That work is not in this round. Add its code or file again.")
    return with_counted(owner, chosen[0], versions)


def _add_version(lesson: Lesson, result: Result, owner: Result) -> Placing:
    who = f"Pupil {owner.pupil}" + (f" ({quote(owner.name)})" if owner.name else "")
    if owner.source == "live":
        return Placing([], "repeated", f"{who} did this live, and is already counted.")
    new, versions = versions_of(result)[0], versions_of(owner)
    old = versions[0]
    name = max(owner.name, result.name, key=lambda name: (bool(name), "@" not in name, len(name)))
    owner = replace(owner, name=name)
    if (holder := first_containing(new, versions)) is old:
        return Placing([owner], "repeated", f"{who} is already counted with this work.")
    if holder:
        text = f"{who} handed this in before, and {describe(lesson, old)} counts in its place."
        return Placing([owner], "set aside", text, holder)
    versions = [one for one in versions if not first_containing(one, [new])]
    if len(versions) >= MOST_VERSIONS:
        raise BadSetting(f"{who} has handed in {MOST_VERSIONS} versions, and no more can be kept.")
    is_older = old in versions and came_first(lesson, new, old)
    earlier, later = (new, old) if is_older else (old, new)
    counting = with_answers(lesson, later, [new, *versions])
    if is_older:
        text = f"{who} has later work, which still counts: {describe(lesson, old)}."
        text += " This file adds its answers." if counting != old else ""
    else:
        text = f"{who}: {describe(lesson, new)} replaces {describe(lesson, old)}."
        text += " The file’s reasons and other answers stay." if counting != new else ""
    if started_again := new.attempt != old.attempt:
        text += " They pressed Start again, and the latest attempt counts."
    others = [one for one in (*versions, new) if one != later]
    return Placing(
        [with_counted(owner, counting, others)],
        "set aside" if is_older else "replaced",
        text,
        earlier if earlier in others else None,
        may_be_another=started_again,
    )


def _withdrawn(result: Result, results: Sequence[Result]) -> list[Result]:
    """The pupil who was taken for this result's owner, as they are without it."""
    for owner in results:
        rest = [one for one in versions_of(owner) if one.work != result.work]
        if 0 < len(rest) <= len(owner.others) and may_be_one_name(owner.name, result.name):
            counting = rest[0] if owner.work != result.work else rest[-1]
            return [with_counted(owner, counting, rest)]
    return []
