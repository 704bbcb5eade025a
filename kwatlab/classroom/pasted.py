"""Finding result codes, and whose they are, in a list, a spreadsheet's rows or a chat."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import accumulate

from kwatlab.classroom.codes import is_whole_code, read_code, shapes_of, squeezed
from kwatlab.classroom.nicknames import LONGEST_NAME, tidy_name
from kwatlab.classroom.results import Result
from kwatlab.core.errors import BadSetting

LONGEST_PASTE = 50_000
_MOST_WORDS = 20

_WORD = re.compile(r"[^\W_]+")
_GROUPED = re.compile(r"\b[A-Za-z\d]{4,6}(?:[-–][A-Za-z\d]{3,6}){2,40}\b")
_ADDRESS = re.compile(r"(?<![\w.+'-])[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
_TIME = re.compile(
    r"(?i)\b(?:(?:today|yesterday)(?: at)? )?\d\d?(?::\d\d){1,2}(?: ?[ap]\.?m\b\.?)?"
)
_MONTH = "(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*"
_DATE = re.compile(
    r"\b\d{1,4}([-/.])\d\d?\1\d{2,4}(?:\b|T(?=\d))"
    rf"|\b(?:\d\d?[- ])?{_MONTH}(?: \d\d?,)?[- ]20\d\d\b|\b\d\d?-{_MONTH}-\d\d\b"
)
_LIST_NUMBER = re.compile(r"^\W*\d+(?:[.)]|\s)")
_ZOOM = re.compile(r"^\s*From\s+(.+?)\s+[Tt]o\s[^:]+:")
_SMALL_TALK = re.compile(
    r"(?i)\b(?:(?:here|this|it)(?: is|['’]s) )?(?:(?:my|the) )?(?:(?:new|result|corrected) )?"
    r"code\b(?: is)?|\b(?:here it is|mine is|hello|sorry|thanks|thank you)\b"
)
_EDGES = " \"'“”‘’`*_•·-–—.!?#/\\"


@dataclass(frozen=True)
class Pasted:
    """One pupil's part of the pasted text. If no code was found, `code` is all of it."""

    text: str
    code: str
    name: str = ""

    def read(self, plan: str) -> Result:
        """The result under its name, or an error that says what is wrong with the code."""
        is_like_one = any(map(_has_digits_and_letters, _WORD.findall(self.code)))
        if not (is_like_one or is_whole_code(self.code) or _starts_like(plan, self.code)):
            raise BadSetting("There is no code in this.")
        return replace(read_code(plan, _last_whole_run(plan, self.code)), name=self.name)


def find_codes(plan: str, text: str) -> Iterator[Pasted]:
    """All that was meant as a code. A line with none comes too, so no pupil is lost in silence."""
    if len(text) > LONGEST_PASTE:
        raise BadSetting(f"Paste up to {LONGEST_PASTE:,} characters at a time.")
    lines = [line.strip(" \ufeff") for line in unicodedata.normalize("NFKC", text).splitlines()]
    heading = ""
    for line in filter(_WORD.search, lines):
        found = list(_in_line(plan, line))
        # Some chats put the sender and the time on a line of their own.
        if heading and found and not found[0].name:
            name = _name_in(heading)
            found[0] = Pasted(f"{name}: {found[0].text}", found[0].code, name)
        elif heading:
            yield Pasted(heading, "")
        heading = line if not found and _TIME.search(line) else ""
        yield from found or ([] if heading else [Pasted(line, _masked(line))])
    if heading:
        yield Pasted(heading, "")


def _in_line(plan: str, line: str) -> Iterator[Pasted]:
    """Names stand before their codes, unless the line starts with a code."""
    if not (spans := list(_spans(plan, _masked(line)))):
        return
    starts, ends = zip(*spans, strict=True)
    cuts = ends[:-1] if _name_in(line[: starts[0]]) else starts[1:]
    for left, (start, end), right in zip((0, *cuts), spans, (*cuts, len(line)), strict=True):
        names = _name_in(line[left:start]), _name_in(line[end:right])
        name = min(names, key=lambda name: (not name, "@" in name))
        yield Pasted(line[left:right].strip(" ,;\t"), line[start:end], name)


def _masked(line: str) -> str:
    """The line, at the same length, without what has digits in it and is plainly no code."""
    for pattern in (_ADDRESS, _DATE, _TIME):
        line = pattern.sub(lambda found: "|" * len(found[0]), line)
    return line


def _spans(plan: str, line: str) -> list[tuple[int, int]]:
    """Where the line's codes are. Those that are sure are found first, and then blanked out."""
    words = list(_WORD.finditer(line))
    plain = [squeezed(word[0]) for word in words]
    spans = []
    for start, length in shapes_of(plan):
        for at in (at for at, word in enumerate(plain) if word[:1] == start[0]):
            # One run of words in 1,021 passes the check by chance, so its shape must fit too.
            for last, run in enumerate(accumulate(plain[at : at + length]), at):
                if len(run) == length and run.startswith(start) and is_whole_code(run):
                    spans.append((words[at].start(), words[last].end()))
                    break
    for first, end in spans:
        line = line[:first] + "|" * (end - first) + line[end:]
    for found in _GROUPED.finditer(line):
        if any(map(_has_digits_and_letters, _WORD.findall(found[0]))):
            spans.append(found.span())
    return sorted(spans)


def _last_whole_run(plan: str, text: str) -> str:
    """Another experiment's code without the name before it, so that it is not called mistyped."""
    words = _WORD.findall(text)[-_MOST_WORDS:]
    if not any(_starts_like(plan, word) for word in words):
        for run in ("".join(words[at:]) for at in range(len(words))):
            if is_whole_code(run):
                return run
    return text


def _starts_like(plan: str, text: str) -> bool:
    """Whether it starts as this plan's codes do."""
    return squeezed(text).startswith(tuple(start for start, _ in shapes_of(plan)))


def _has_digits_and_letters(word: str) -> bool:
    return len(word) > 3 and not word.isalpha() and not word.isdigit()


def _name_in(text: str) -> str:
    """The name among numbers, dates and small talk, or failing that an e-mail address."""
    addresses = _ADDRESS.findall(text)
    text = _ZOOM.sub(r"\1:", _TIME.sub("", _DATE.sub("", _ADDRESS.sub("", text))))
    said = (_cells(part) for part in _SMALL_TALK.sub(",", text).split(":"))
    name = next(filter(None, said), "") or next(iter(addresses), "")
    return tidy_name(name)[:LONGEST_NAME].strip()


def _cells(text: str) -> str:
    cells = re.split(r"[,;\t|\[\]]|<>|\(\)", _LIST_NUMBER.sub("", text))
    cells = [cell.lstrip(_EDGES + ")>").rstrip(_EDGES + "(<=") for cell in cells]
    return " ".join(cell for cell in cells if any(map(str.isalpha, cell)))
