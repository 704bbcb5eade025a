"""A pupil's prediction and first experiment, as a code short enough to read out.

In Crockford's base 32: three characters for the version and the plan, four for the pupil's mark,
the result, and two check characters. As in ISO 7064, those make the whole 1 modulo a prime, which
catches every wrong character and every swap of two. Version 2 is for an attempt after the first,
and has one more character, for the attempt, after the mark.
"""

import hashlib
import math
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from kwatlab.classroom.plan import lesson_of, plan_of
from kwatlab.classroom.results import Result
from kwatlab.classroom.tallies import tallies_of
from kwatlab.core.errors import BadSetting
from kwatlab.course.lesson import Lesson
from kwatlab.course.questions import Prediction

VERSION = 2
_MISTYPED = "Mistyped. Check it against the pupil’s screen."
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
_PRIME = 1021
_PLANS = 2**13
_SHORTEST, _LONGEST = 10, 200


def write_code(lesson: Lesson, result: Result) -> str:
    """The code for a result in a lesson of the course."""
    tally = tallies_of(lesson)[0]
    number = _rank(result.counts.get(tally.key, [0] * tally.size))
    for _, prediction in lesson.predictions:
        options = _options(prediction)
        said = result.answers.get(prediction.key, {}).get("prediction")
        number = number * len(options) + options.index(said)
    is_first = result.attempt == 1
    body = _start(1 if is_first else VERSION, plan_of(lesson)) + _write(result.mark, 4)
    body += "" if is_first else _DIGITS[min(result.attempt, len(_DIGITS) - 1)]
    body += _write(number, _width(lesson))
    code = body + _write((1 - _read(body + "00")) % _PRIME, 2)
    groups = math.ceil(len(code) / 5)
    ends = [math.ceil(len(code) * group / groups) for group in range(groups + 1)]
    return "-".join(code[ends[group] : ends[group + 1]] for group in range(groups))


def read_code(plan: str, typed: str) -> Result:
    """The result in a code, in any case and spacing."""
    code, lesson = squeezed(typed), lesson_of(plan)
    if not is_whole_code(code):
        raise BadSetting(_MISTYPED)
    version, fingerprint = divmod(_read(code[:3]), _PLANS)
    if version > VERSION:
        raise BadSetting("It comes from a newer kwatlab. Update this one to read it.")
    if not (version and tallies_of(lesson)) or fingerprint != _fingerprint(plan):
        raise BadSetting("It is from another experiment: a different lesson, or different rules.")
    attempt, rest = (1, code[7:-2]) if version == 1 else (_read(code[7]), code[8:-2])
    tally, number, answers = tallies_of(lesson)[0], _read(rest), {}
    for _, prediction in reversed(lesson.predictions):
        options = _options(prediction)
        number, place = divmod(number, len(options))
        if place:
            answers[prediction.key] = {"prediction": options[place]}
    if len(rest) != _width(lesson) or number >= math.comb(tally.most + tally.size, tally.size):
        raise BadSetting(_MISTYPED)
    counts = {tally.key: _unrank(number, tally.size)} if number else {}
    return Result(_read(code[3:7]), "code", answers, counts, attempt=attempt)


@lru_cache(maxsize=8)
def shapes_of(plan: str) -> list[tuple[str, int]]:
    """How a plan's codes start, and how long they are, in each version."""
    lesson = lesson_of(plan)
    length = 3 + 4 + (_width(lesson) if tallies_of(lesson) else 0) + 2
    return [(_start(1, plan), length), (_start(2, plan), length + 1)]


def squeezed(typed: str) -> str:
    """Text as a code is read: in capitals, with no spacing, and with O, I and L as digits."""
    plain = unicodedata.normalize("NFKC", typed).upper().translate(_LOOKALIKES)
    return "".join(filter(str.isalnum, plain))


def is_whole_code(typed: str) -> bool:
    """Whether the check characters fit, whatever the code is for."""
    code = squeezed(typed)
    readable = _SHORTEST <= len(code) <= _LONGEST and set(code) <= set(_DIGITS)
    return readable and _read(code) % _PRIME == 1


def _start(version: int, plan: str) -> str:
    return _write(version * _PLANS + _fingerprint(plan), 3)


def _fingerprint(plan: str) -> int:
    return int.from_bytes(hashlib.sha256(plan.encode()).digest()) % _PLANS


def _options(prediction: Prediction) -> list[object]:
    return [None, *(prediction.options or range(prediction.out_of + 1))]


def _width(lesson: Lesson) -> int:
    tally = tallies_of(lesson)[0]
    results = math.comb(tally.most + tally.size, tally.size)
    results *= math.prod(len(_options(prediction)) for _, prediction in lesson.predictions)
    return math.ceil((results - 1).bit_length() / 5)


def _write(number: int, width: int) -> str:
    return "".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(width)))


def _read(code: str) -> int:
    return sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(reversed(code)))


def _rank(counts: Sequence[int]) -> int:
    """The counts' place among all such lists, smallest totals first: stars and bars."""
    return sum(math.comb(sum(counts[:k]) + k - 1, k) for k in range(1, len(counts) + 1))


def _unrank(rank: int, size: int) -> list[int]:
    totals = [0] * (size + 1)
    for k in range(size, 0, -1):
        while math.comb(totals[k] + k, k) <= rank:
            totals[k] += 1
        rank -= math.comb(totals[k] + k - 1, k)
    return [totals[k + 1] - totals[k] for k in range(size)]
