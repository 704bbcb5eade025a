"""The versions of their work that one pupil has handed in, and how they compare."""

import json
import zlib
from collections.abc import Sequence
from dataclasses import replace

from kwatlab.classroom.results import Result
from kwatlab.classroom.tallies import tallies_of
from kwatlab.core.text import counted, listing
from kwatlab.course.lesson import Lesson


def versions_of(result: Result) -> list[Result]:
    """All that a pupil has handed in, without their name. The one that counts is first."""
    own = replace(result, left_out=False, pupil=0, name="", nickname="", others=[])
    return [own, *(Result(**other) for other in result.others)]


def key_of(version: Result) -> int:
    """Names a version for a page, which may be showing an older list of them."""
    return zlib.crc32(json.dumps(version.work, sort_keys=True).encode())


def describe(lesson: Lesson, version: Result) -> str:
    """A version in a few words, such as “a code with 20 tries”."""
    tally = next(iter(tallies_of(lesson)), None)
    has = [counted(len(version.answers), "answer")] if version.source == "file" else []
    if tally and tally.layout != "number":
        has.append(counted(sum(version.counts.get(tally.key, ())), "try", "tries"))
    attempt = f" from attempt {version.attempt}" if version.attempt > 1 else ""
    source = "file and a later code" if version.amended else version.source
    return f"a {source}{attempt}" + (f" with {listing(has)}" if has else "")


def with_counted(owner: Result, counting: Result, versions: Sequence[Result]) -> Result:
    others = [one.work for one in versions if one != counting]
    return replace(owner, **counting.work, others=others)


def first_containing(version: Result, versions: Sequence[Result]) -> Result | None:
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


def came_first(lesson: Lesson, new: Result, old: Result) -> bool:
    """Whether the work itself shows that it came first. If not, what is added last counts."""
    if new.attempt != old.attempt:
        return new.attempt < old.attempt
    if new.mark != old.mark:
        return False
    if 0 < new.moves < old.moves:
        return True
    if new.moves and old.moves and not old.amended:
        return False
    return _tries_on_screen(lesson, new) < _tries_on_screen(lesson, old)


def _tries_on_screen(lesson: Lesson, result: Result) -> int:
    """A measure of the tries on the screen, which unlike real ones cannot be taken back."""
    tally = next(iter(tallies_of(lesson)), None)
    shares = tally.shares(result.counts[tally.key]) if tally and tally.key in result.counts else []
    return sum(share.tries - share.real_tries for share in shares)


def with_answers(lesson: Lesson, latest: Result, versions: Sequence[Result]) -> Result:
    """A code knows nothing of reasons and questions, so it has those of its attempt's last file."""
    files = [one for one in versions if one.source == "file" and _is_of_one_attempt(latest, one)]
    if not files or not (latest.source == "code" or latest.amended):
        return latest
    file, first = max(files, key=lambda one: one.moves), tallies_of(lesson)[0].key
    counts = file.counts | {key: one for key, one in latest.counts.items() if key == first}
    return replace(file, answers=latest.answers | file.answers, counts=counts, amended=True)
