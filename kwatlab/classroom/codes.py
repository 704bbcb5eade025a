"""A pupil's prediction and first experiment, as a code short enough to read out.

In Crockford's base 32: three characters for the version and the plan, four for the pupil's mark,
the result, and two check characters. As in ISO 7064, those make the whole 1 modulo a prime, which
catches every wrong character and every swap of two.
"""

import hashlib
import math
import re
import unicodedata
from collections.abc import Iterator, Sequence

from kwatlab.classroom.plan import lesson_of, plan_of
from kwatlab.classroom.results import Result
from kwatlab.classroom.tallies import tallies_of
from kwatlab.core.errors import BadSetting
from kwatlab.course.lesson import Lesson
from kwatlab.course.questions import Prediction

VERSION = 1
LONGEST_PASTE = 50_000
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
    body = _write(VERSION * _PLANS + _fingerprint(plan_of(lesson)), 3) + _write(result.mark, 4)
    body += _write(number, _width(lesson))
    code = body + _write((1 - _read(body + "00")) % _PRIME, 2)
    groups = math.ceil(len(code) / 5)
    ends = [math.ceil(len(code) * group / groups) for group in range(groups + 1)]
    return "-".join(code[ends[group] : ends[group + 1]] for group in range(groups))


def read_code(plan: str, typed: str) -> Result:
    """The result in a code, in any case and spacing."""
    code, lesson = _squeezed(typed), lesson_of(plan)
    mistyped = BadSetting("Mistyped. Check it against the pupil’s screen.")
    if not _checks(code):
        raise mistyped if re.search(r"[-\d]", typed) else BadSetting("There is no code in this.")
    version, fingerprint = divmod(_read(code[:3]), _PLANS)
    if version > VERSION:
        raise BadSetting("It comes from a newer kwatlab. Update this one to read it.")
    if (version, fingerprint) != (VERSION, _fingerprint(plan)):
        raise BadSetting("It is from another experiment: a different lesson, or different rules.")
    tally, number, answers = tallies_of(lesson)[0], _read(code[7:-2]), {}
    for _, prediction in reversed(lesson.predictions):
        options = _options(prediction)
        number, place = divmod(number, len(options))
        if place:
            answers[prediction.key] = {"prediction": options[place]}
    if len(code[7:-2]) != _width(lesson) or number >= math.comb(
        tally.most + tally.size, tally.size
    ):
        raise mistyped
    counts = {tally.key: _unrank(number, tally.size)} if number else {}
    return Result(_read(code[3:7]), "code", answers, counts)


def find_codes(text: str) -> Iterator[str]:
    """What was meant as a code in typed or pasted text, which may have names among the codes."""
    if len(text) > LONGEST_PASTE:
        raise BadSetting(f"Paste up to {LONGEST_PASTE:,} characters at a time.")
    for line in text.splitlines():
        pieces = [piece.strip() for piece in re.split(r"[,;:\t]", line)]
        found = []
        for piece in pieces:
            words = [word for word in piece.split() if _is_like_a_code(word)]
            if words and not _checks(_squeezed(piece)):
                found += words
            elif _is_like_a_code(piece):
                found.append(piece)
        # A line with nothing like a code is named too, so that no pupil is dropped in silence.
        yield from found or ([line.strip()] if any(pieces) else [])


def _is_like_a_code(text: str) -> bool:
    code = _squeezed(text)
    return _checks(code) or (len(code) >= _SHORTEST and any(map(str.isdigit, text)))


def _squeezed(typed: str) -> str:
    plain = unicodedata.normalize("NFKC", typed).upper().translate(_LOOKALIKES)
    return "".join(filter(str.isalnum, plain))


def _checks(code: str) -> bool:
    readable = _SHORTEST <= len(code) <= _LONGEST and set(code) <= set(_DIGITS)
    return readable and _read(code) % _PRIME == 1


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
