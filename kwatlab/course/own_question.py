"""A teacher's own question about a set-up, as a lesson whose key holds all of it."""

import math
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from kwatlab.core.checks import whole_number
from kwatlab.core.errors import BadSetting
from kwatlab.core.formats import Format
from kwatlab.core.text import counted, listing
from kwatlab.course.activities.samplers import SamplerTrials
from kwatlab.course.activities.trials import MOST_TRIES
from kwatlab.course.lesson import Lesson, Step
from kwatlab.course.numbers import average, both_ways, nearest_wholes, out_of
from kwatlab.course.questions import Prediction, Question, Verdict
from kwatlab.experiments.conditions import Condition
from kwatlab.experiments.devices import Device
from kwatlab.experiments.samplers import Sampler, sampler_for
from kwatlab.experiments.setups import Setup, read_setup

QUESTION = "question"
"""The name of the setting in a link, and of this choice of round."""
OWN_QUESTION = Format("kwatlab-question", 1, "question", most_bytes=10**6)
LONGEST_QUESTION = 120
# More than this is too much to count by hand, so pupils are only shown the answer.
_MOST_WAYS = 216
_MOST_FACES_NAMED = 12
_VERBS = {
    "coin": "toss",
    "die": "roll",
    "spinner": "spin",
    "bag": "draw from",
    "cards": "draw from",
}
# Controls, halves of emoji, and the marks that turn the rest of a line round.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\u202a-\u202e\u2066-\u2069\ufffe\uffff]")

NO_QUESTION = Lesson(
    "Your teacher’s question",
    [
        Step(
            "No question yet", ["Open the whole link that your teacher gave you, and it will show."]
        )
    ],
    key=QUESTION,
)


@dataclass(frozen=True)
class OwnQuestion:
    """What is asked, the set-up whose event it is about, and how many trials each pupil makes."""

    text: str
    setup: Setup
    tries: int

    def __post_init__(self) -> None:
        words = _UNPRINTABLE.sub(" ", unicodedata.normalize("NFC", self.text)).split()
        object.__setattr__(self, "text", " ".join(words))
        if not self.text:
            raise BadSetting("Type your question first.")
        if len(self.text) > LONGEST_QUESTION:
            raise BadSetting(f"Shorten your question to {LONGEST_QUESTION} characters.")
        whole_number("Each pupil's tries", self.tries, 1, MOST_TRIES)
        require_usable(self.setup)

    @property
    def key(self) -> str:
        """Its lesson's key, which is also its setting in a link."""
        code = OWN_QUESTION.pack(text=self.text, setup=self.setup.form(), tries=self.tries)
        return f"{QUESTION}={code}"


def require_usable(setup: Setup) -> None:
    """Refuse a set-up that a class cannot try, or whose secret the lesson would give away."""
    SamplerTrials("", "", setup)
    if setup.is_hidden:
        raise BadSetting("That set-up’s contents are hidden. Reveal them in the roller first.")


def is_question(key: str) -> bool:
    """Whether a lesson's key is that of a teacher's own question."""
    return key.startswith(f"{QUESTION}=")


def question_settings(key: str) -> dict[str, object]:
    """The settings that a link needs for a lesson's key. Only a question has any."""
    return {QUESTION: key.partition("=")[2]} if is_question(key) else {}


def key_in_link(text: str) -> str | None:
    """The key in a question's link, whichever page that leads to. Other text has none."""
    found = re.search(rf"(?:^|[?&])({QUESTION}=[\w-]*)", text.strip(), re.ASCII)
    return found[1] if found else None


def read_question(key: str) -> OwnQuestion:
    """The question in a key, which is not trusted."""
    content = OWN_QUESTION.unpack(key.removeprefix(f"{QUESTION}="))
    match content:
        case {"text": str(text), "setup": dict(form), "tries": tries}:
            return OwnQuestion(text, read_setup(form), tries)
    raise BadSetting("Part of this question is missing. Copy the whole link again.")


@lru_cache(maxsize=8)
def question_lesson(key: str) -> Lesson:
    """The lesson that predicts, tries, pools and reveals. The key is kept as it was given."""
    asked = read_question(key)
    counting = SamplerTrials("tries", "", asked.setup, asked.tries)
    sampler, tries = counting.sampler, asked.tries
    # Nobody throws a bag, and the teacher's form asks for tries.
    is_once = asked.setup.trial == "once"
    made = counted(tries, "try", "tries") if is_once else counted(tries, sampler.noun)
    event = f"“{sampler.event_name}”"
    task = f"{'Make' if is_once else 'Do'} {made}, and count {event}."
    working = _working(sampler, event)
    chance = sampler.chance or Fraction()
    given = " Only those that fit what is given will count." if asked.setup.given.clauses else ""
    truth = f"{average(tries * chance)} out of {tries}, on average"
    steps = [
        Step(
            "Predict",
            [
                f"{_in_words(sampler)}{given}",
                Prediction(
                    "prediction",
                    f"{asked.text} Predict how many of your {made} will give {event}.",
                    out_of=tries,
                ),
            ],
            teacher="Read the question out. Pupils predict alone, and then give their reasons.",
        ),
        Step(
            "Try it",
            [SamplerTrials("tries", task, asked.setup, tries)],
            teacher="Ask who has the most and who has the fewest. Did anyone do it wrong?",
        ),
        Step(
            "Pool",
            [
                "Compare your count with your neighbours’. Then add up everyone’s, and see what "
                "share of all the tries that is. Would you change your prediction now?"
            ],
            teacher="Show the pooled results. Pupils differ, but the class’s share settles down.",
        ),
        *working,
        Step(
            "The answer",
            [
                Verdict(
                    "verdict",
                    truth,
                    "prediction",
                    nearest_wholes(tries * chance),
                    experiment="tries",
                ),
                f"The exact chance of {event} is {both_ways(chance)}.",
                f"Think back to the question. What would you say now? {asked.text}",
            ],
            teacher=f"The exact chance is {both_ways(chance)}. Set it beside the class’s share, "
            "and go back to the question.",
            reveals=not working,
        ),
    ]
    aim = f"Predict how often {event} happens, try it, and compare with the exact chance."
    return Lesson(asked.text, steps, key=key, aim=aim)


def _working(sampler: Sampler, event: str) -> list[Step]:
    """A step in which pupils count the equally likely ways, if there are few enough."""
    every = math.prod(map(_ways, sampler.setup.in_play))
    if sampler.setup.trial != "once" or every > _MOST_WAYS:
        return []
    ways = int(every * sampler.chance_of_given)
    hits = int(ways * (sampler.chance or 0))
    which = "fit what is given" if ways < every else "a try can go"
    among = f"equally likely {'ways that' if ways > 1 else 'way that'} {which}"
    question = Question(
        "chance",
        f"What is the exact chance of {event}?",
        Fraction(hits, ways),
        f"It happens in {hits} of the {ways} {among}: {out_of(hits, ways)}.",
        f"Start from the {ways} {among}. In how many does it happen?",
        _slips(sampler),
    )
    teacher = "Have pairs list or draw the equally likely ways, and count those in the event."
    return [Step("Work it out", [question], minutes=10, teacher=teacher, reveals=True)]


def _slips(sampler: Sampler) -> dict[Fraction | int, str]:
    """The chances that the usual mistakes lead to, and what to say about each."""
    setup = sampler.setup
    put_back = tuple(replace(device, replace=True) for device in setup.devices)
    mistakes = {
        replace(setup, devices=put_back): "That is the chance if each one is put back. Here it "
        "stays out, so what is left for the next draw?",
        replace(setup, given=Condition()): "That is the chance among all the ways. Count only "
        "those that fit what is given.",
    }
    slips: dict[Fraction | int, str] = {
        1 - (sampler.chance or 0): "That is the chance that it does not happen."
    }
    for mistaken, reply in mistakes.items():
        if mistaken != setup:
            slips[sampler_for(mistaken).chance or 0] = reply
    return slips


def _ways(device: Device) -> int:
    pieces = sum(device.weights)
    return int(pieces**device.draws) if device.replace else math.perm(pieces, device.draws)


def _in_words(sampler: Sampler) -> str:
    """The experiment, for a pupil who has not seen it yet."""
    setup = sampler.setup
    each = "try" if setup.trial == "once" else "throw"
    text = f"In each {each}, you {_devices_in_words(setup.in_play)}."
    if setup.trial == "tries":
        return f"{text} A run goes on until {setup.until.words(sampler.throws.subjects)}."
    if setup.trial == "race":
        steps = counted(setup.steps, "step")
        return f"{text} In a race, {sampler.throws.name} moves its horse, and {steps} win."
    return text


def _devices_in_words(devices: Sequence[Device]) -> str:
    if all(map(_is_ordinary_die, devices)):
        return f"roll {counted(sum(one.draws for one in devices), 'ordinary die', 'ordinary dice')}"
    return listing(map(_device_in_words, devices))


def _is_ordinary_die(device: Device) -> bool:
    """One with a name of its own, such as “Red”, must be introduced by it."""
    is_fair = (device.kind, device.faces, device.weights) == ("die", (1, 2, 3, 4, 5, 6), (1,) * 6)
    return is_fair and device.name.rstrip(" 0123456789") == "Die"


def _device_in_words(device: Device) -> str:
    faces = [
        f"{face} ×{weight}" if weight > 1 else str(face)
        for face, weight in zip(device.faces, device.weights, strict=True)
    ]
    if len(faces) > _MOST_FACES_NAMED:
        faces = [*faces[:3], "…", f"{faces[-1]}: {sum(device.weights)} in all"]
    times = {1: "", 2: " twice"}.get(device.draws, f" {device.draws} times")
    if device.draws > 1 and device.kind in ("bag", "cards"):
        times += ", putting each one back" if device.replace else ", with nothing put back"
    is_plain = device.name.lower() == device.kind
    name = f"the {device.kind}" if is_plain else f"“{device.name}”"
    return f"{_VERBS[device.kind]} {name} ({', '.join(faces)}){times}"
