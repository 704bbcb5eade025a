"""Whose a handed-in result is, judged by its name and by the mark of its lesson page."""

import re
from collections.abc import Sequence

from kwatlab.classroom.homework.versions import first_containing, versions_of
from kwatlab.classroom.results import Result
from kwatlab.core.errors import BadSetting
from kwatlab.core.text import listing, quote


class WhoseWork(BadSetting):
    """Only the teacher can say whether this is from one of these pupils, or from a new one."""

    def __init__(self, message: str, pupils: Sequence[Result]) -> None:
        super().__init__(message)
        self.pupils = [one.pupil for one in pupils if one.source != "live"]


def owner_of(result: Result, results: Sequence[Result]) -> Result | None:
    marked = [one for one in results if result.mark in _marks(one)]
    if agreed := [one for one in marked if may_be_one_name(one.name, result.name)]:
        holders = [one for one in agreed if first_containing(result, versions_of(one))] or agreed
        holders = [one for one in holders if is_one_name(one.name, result.name)] or holders
        if len(holders) == 1:
            return holders[0]
        raise WhoseWork(f"It could be from {_named(holders, 'or')}. Whose is it?", holders)
    if marked:
        raise WhoseWork(
            f"It comes from the same lesson page as the work of {_named(marked)}. It may be a "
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
        raise WhoseWork(f"Other work has this name: that of {_named(named)}. Whose is it?", named)
    return None


def handed_in_by(pupil: int, results: Sequence[Result]) -> Result:
    for result in results:
        if result.pupil == pupil and result.source != "live":
            return result
    raise BadSetting(f"Pupil {pupil} has handed nothing in for this round.")


def is_one_name(one: str, other: str) -> bool:
    """Whether two names are the same in any case and order, as a register may turn them."""
    return bool(one) and _words(one) == _words(other)


def may_be_one_name(one: str, other: str) -> bool:
    """As “Anna” and “Anna K” may be, or a name and none."""
    return _words(one) <= _words(other) or _words(other) <= _words(one)


def _words(name: str) -> set[str]:
    return set(re.findall(r"\w+", name.casefold())) or set(name)


def _marks(result: Result) -> set[int]:
    return {result.mark, *(other["mark"] for other in result.others)}


def _named(pupils: Sequence[Result], conjunction: str = "and") -> str:
    names = (f"pupil {one.pupil}" + (f", {quote(one.name)}" if one.name else "") for one in pupils)
    return listing(names, conjunction)
