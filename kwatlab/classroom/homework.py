"""Whose a handed-in result is, and which of a pupil's results counts.

A pupil counts once. Whatever else they handed in is kept beside that result, and the teacher can
count it instead, so a wrong judgement here loses nothing.
"""

import json
import re
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

from kwatlab.classroom.results import Result, check_room
from kwatlab.classroom.tallies import tallies_of
from kwatlab.core.errors import BadSetting
from kwatlab.core.text import counted, listing, quote
from kwatlab.course.lesson import Lesson

MOST_VERSIONS = 20
NEW_PUPIL = 0


class WhoseWork(BadSetting):
    """Only the teacher can say whether this is from one of these pupils, or from a new one."""

    def __init__(self, message: str, pupils: Sequence[Result]) -> None:
        super().__init__(message)
        self.pupils = [one.pupil for one in pupils if one.source != "live"]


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
        owner = _owner(result, results)
    else:
        owner = _handed_in_by(whose, results) if whose != NEW_PUPIL else None
    if owner:
        return _beside(lesson, result, owner)
    check_room(len(results))
    return Placing([*_withdrawn(result, results), result], "counted")


def versions_of(result: Result) -> list[Result]:
    """All that a pupil has handed in, without their name. The one that counts is first."""
    own = replace(result, left_out=False, pupil=0, name="", nickname="", others=[])
    return [own, *(Result(**other) for other in result.others)]


def key_of(version: Result) -> int:
    """Names a version for a page, which may be showing an older list of them."""
    return zlib.crc32(json.dumps(version.work, sort_keys=True).encode())


def count_instead(results: Sequence[Result], pupil: int, key: int) -> Result:
    """That pupil's result, with another of their versions counted."""
    owner = _handed_in_by(pupil, results)
    versions = versions_of(owner)
    if not (chosen := [one for one in versions if key_of(one) == key]):
        raise BadSetting("That work is not in this round. Add its code or file again.")
    return _holding(owner, chosen[0], versions)


def describe(lesson: Lesson, version: Result) -> str:
    """A version in a few words, such as “a code with 20 tries”."""
    tally = next(iter(tallies_of(lesson)), None)
    has = [counted(len(version.answers), "answer")] if version.source == "file" else []
    if tally and tally.layout != "number":
        has.append(counted(sum(version.counts.get(tally.key, ())), "try", "tries"))
    attempt = f" from attempt {version.attempt}" if version.attempt > 1 else ""
    return f"a {version.source}{attempt}" + (f" with {listing(has)}" if has else "")


def _handed_in_by(pupil: int, results: Sequence[Result]) -> Result:
    for result in results:
        if result.pupil == pupil and result.source != "live":
            return result
    raise BadSetting(f"Pupil {pupil} has handed nothing in for this round.")


def _owner(result: Result, results: Sequence[Result]) -> Result | None:
    marked = [one for one in results if result.mark in _marks(one)]
    if agreed := [one for one in marked if _may_be_one_name(one.name, result.name)]:
        holders = [one for one in agreed if _holder(result, versions_of(one))] or agreed
        holders = [one for one in holders if is_one_name(one.name, result.name)] or holders
        if len(holders) == 1:
            return holders[0]
        raise WhoseWork(f"It could be from {_called(holders, 'or')}. Whose is it?", holders)
    if marked:
        raise WhoseWork(
            f"It comes from the same lesson page as the work of {_called(marked)}. It may be a "
            "copy, a shared computer, or one pupil under two names. Whose is it?",
            marked,
        )
    named = [one for one in results if is_one_name(one.name, result.name) and any(one.size)]
    if len(named) == 1 and named[0].source != "live" and named[0].attempt != result.attempt:
        return named[0]
    if named and all(one.source == "live" for one in named):
        raise WhoseWork(
            f"Pupil {named[0].pupil} has this name and has worked live in this round. Live work "
            "is never replaced, so if this is theirs, add it to a new round.",
            named,
        )
    if named:
        raise WhoseWork(f"Other work has this name: that of {_called(named)}. Whose is it?", named)
    return None


def _marks(result: Result) -> set[int]:
    return {result.mark, *(other["mark"] for other in result.others)}


def _called(pupils: Sequence[Result], conjunction: str = "and") -> str:
    names = (f"pupil {one.pupil}" + (f", {quote(one.name)}" if one.name else "") for one in pupils)
    return listing(names, conjunction)


def _words(name: str) -> set[str]:
    return set(re.findall(r"\w+", name.casefold())) or set(name)


def is_one_name(one: str, other: str) -> bool:
    """Whether two names are the same in any case and order, as a register may turn them."""
    return bool(one) and _words(one) == _words(other)


def _may_be_one_name(one: str, other: str) -> bool:
    """As “Anna” and “Anna K” may be, or a name and none."""
    return _words(one) <= _words(other) or _words(other) <= _words(one)


def _beside(lesson: Lesson, result: Result, owner: Result) -> Placing:
    who = f"Pupil {owner.pupil}"
    if owner.source == "live":
        return Placing([], "repeated", f"{who} did this live, and is already counted.")
    new, versions = versions_of(result)[0], versions_of(owner)
    old = versions[0]
    name = max(owner.name, result.name, key=lambda name: (bool(name), "@" not in name, len(name)))
    owner = replace(owner, name=name)
    if (holder := _holder(new, versions)) is old:
        return Placing([owner], "repeated", f"{who} is already counted with this work.")
    if holder:
        text = f"{who} handed this in before, and {describe(lesson, old)} counts in its place."
        return Placing([owner], "set aside", text, holder)
    versions = [one for one in versions if not _holder(one, [new])]
    if len(versions) >= MOST_VERSIONS:
        raise BadSetting(f"{who} has handed in {MOST_VERSIONS} versions, and no more can be kept.")
    is_older = old in versions and _is_older(lesson, new, old)
    earlier, later = (new, old) if is_older else (old, new)
    counting = _with_answers(lesson, later, [new, *versions])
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
        [_holding(owner, counting, others)],
        "set aside" if is_older else "replaced",
        text,
        earlier if earlier in others else None,
        may_be_another=started_again,
    )


def _holder(version: Result, versions: Sequence[Result]) -> Result | None:
    """The first of these that says all that a version says, as a file does of its own code."""
    for one in versions:
        if version.source == "code" and _is_of_one_attempt(version, one):
            said = all(one.counts.get(key) == counts for key, counts in version.counts.items())
            if said and version.answers.keys() <= one.answers.keys():
                return one
        elif one.work == version.work:
            return one
    return None


def _is_of_one_attempt(code: Result, other: Result) -> bool:
    """A prediction is locked, so another one means another attempt."""
    return (code.mark, code.attempt) == (other.mark, other.attempt) and all(
        said.get("prediction") == other.answers.get(key, said).get("prediction")
        for key, said in code.answers.items()
    )


def _is_older(lesson: Lesson, new: Result, old: Result) -> bool:
    """Whether the work itself shows that it came first. If not, what is added last counts."""
    if new.attempt != old.attempt:
        return new.attempt < old.attempt
    if new.mark != old.mark:
        return False
    if 0 < new.moves < old.moves:
        return True
    if new.moves and old.moves and not old.amended:
        return False
    return _on_screen(lesson, new) < _on_screen(lesson, old)


def _on_screen(lesson: Lesson, result: Result) -> int:
    """A measure of the tries on the screen, which unlike real ones cannot be taken back."""
    tally = next(iter(tallies_of(lesson)), None)
    shares = tally.shares(result.counts[tally.key]) if tally and tally.key in result.counts else []
    return sum(share.tries - share.real_tries for share in shares)


def _with_answers(lesson: Lesson, latest: Result, versions: Sequence[Result]) -> Result:
    """A code knows nothing of reasons and questions, so it has those of its attempt's last file."""
    files = [one for one in versions if one.source == "file" and _is_of_one_attempt(latest, one)]
    if not files or not (latest.source == "code" or latest.amended):
        return latest
    file, first = max(files, key=lambda one: one.moves), tallies_of(lesson)[0].key
    counts = file.counts | {key: one for key, one in latest.counts.items() if key == first}
    return replace(file, answers=latest.answers | file.answers, counts=counts, amended=True)


def _holding(owner: Result, counting: Result, versions: Sequence[Result]) -> Result:
    others = [one.work for one in versions if one != counting]
    return replace(owner, **counting.work, others=others)


def _withdrawn(result: Result, results: Sequence[Result]) -> list[Result]:
    """The pupil who was taken for this result's owner, as they are without it."""
    for owner in results:
        rest = [one for one in versions_of(owner) if one.work != result.work]
        if 0 < len(rest) <= len(owner.others) and _may_be_one_name(owner.name, result.name):
            counting = rest[0] if owner.work != result.work else rest[-1]
            return [_holding(owner, counting, rest)]
    return []
