"""Lesson 6: a difference is evidence only if chance alone rarely gives one as large."""

from fractions import Fraction

from kwatlab.core.text import percent
from kwatlab.course.activities.bars import Bars
from kwatlab.course.activities.hidden_die import RARE, HiddenDie, fair_chance_of_at_least
from kwatlab.course.activities.trials import Trials
from kwatlab.course.guide.kwat_rules import KwatRules
from kwatlab.course.lesson import Lesson, Step
from kwatlab.course.questions import Choice, Option, Prediction, Question, Verdict
from kwatlab.course.tables import USUAL_TABLE
from kwatlab.games.kwat.dice import COUNTING_DIE, Counting
from kwatlab.games.kwat.rules import Kwat

TITLE = "Is the carved die fair?"
ROLLS = 60
CHANCE = COUNTING_DIE[Counting.NANARA]


def build(table: Kwat | None = None) -> Lesson:
    tails = [fair_chance_of_at_least(hits, ROLLS) for hits in range(ROLLS + 1)]
    line = next(hits for hits, tail in enumerate(tails) if tail <= RARE)
    mean = int(ROLLS * CHANCE)
    steps = [
        Step(
            "A suspect die",
            [
                KwatRules("rules", "One die from Kwąt", USUAL_TABLE, ["counting die"]),
                "On a fair die, every face has the same chance. A die that is carved by hand may "
                "be fair, or it may not. Someone says that one such die is unfair: it shows "
                f"nanarą too often. You may roll it {ROLLS} times.",
                Question(
                    "expected",
                    f"On average, how often does a fair die show nanarą in {ROLLS} rolls?",
                    mean,
                    f"{CHANCE} of {ROLLS} is {mean}.",
                    f"One face in six is nanarą. Find {CHANCE} of {ROLLS}.",
                    {CHANCE: f"That is the chance on one roll. How many times in {ROLLS}?"},
                    out_of=ROLLS,
                ),
            ],
            teacher="Show a lopsided paper die. Ask how you could tell without looking at it.",
        ),
        Step(
            "Predict",
            [
                Prediction(
                    "prediction",
                    f"How many nanarą in {ROLLS} rolls would it take for you to say “unfair”?",
                    out_of=ROLLS,
                )
            ],
            minutes=4,
            teacher="Everyone draws a line before seeing data. Say that scientists do this too.",
        ),
        Step(
            "Roll a fair die",
            [
                "First see what a fair die does. This one is fair for certain. In Kwąt a white die "
                "is always rolled beside it.",
                Trials(
                    "tries",
                    f"Roll {ROLLS} times, and watch the blue counting die. Ignore the white one.",
                    "kwat",
                    lambda acting, counting: str(counting),
                    list(map(str, Counting)),
                    ROLLS,
                    watch=str(Counting.NANARA),
                ),
            ],
            minutes=8,
            teacher=f"Ask who got exactly {mean} of each face. Set the dots under Results beside "
            "those under Predictions: whose own rule convicts a fair die?",
        ),
        Step(
            "Judge your die",
            [
                "Everyone has a different die under the cup. Some are fair, and some are unfair.",
                "Ask: how often does a fair die show as many nanarą as mine did? If the answer is "
                f"{percent(RARE)} of the time or less, that is usually called good evidence "
                "that yours is unfair.",
                HiddenDie("die", "Roll it, test it, then judge it.", Counting.NANARA, ROLLS),
            ],
            minutes=14,
            teacher="Results shows how many said “unfair”. Once all have judged, reveal the "
            "answer: it counts the false alarms, and the unfair dice that were missed.",
        ),
        Step(
            "Draw the line",
            [
                "To draw a line is to pick the count from which you say “unfair”. A fair die that "
                "reaches your line by luck gets the blame, so that should be rare.",
                Bars(
                    "tails",
                    f"How often a fair die shows that many nanarą in {ROLLS} rolls",
                    {f"{hits} or more": tails[hits] for hits in range(mean, line + 3)},
                ),
                Question(
                    "line",
                    f"What is the lowest count that a fair die reaches {percent(RARE)} of the time "
                    "or less?",
                    line,
                    f"A fair die gives {line} or more only {percent(tails[line])} of the time.",
                    f"Find the first bar that is under {percent(RARE)}.",
                    {
                        mean + 1: f"That is above average, but a fair die does it "
                        f"{percent(tails[mean + 1])} of the time.",
                        line - 1: f"Nearly: that happens {percent(tails[line - 1])} of the time.",
                        line + 1: "That is rare enough, but so is a lower count.",
                    },
                    out_of=ROLLS,
                    or_more=True,
                ),
            ],
            minutes=8,
            teacher=f"The {percent(RARE)} is a custom, not a law. A stricter line gives fewer "
            "false alarms, and misses more unfair dice. More rolls help with both.",
            reveals=True,
        ),
        Step(
            "Look back",
            [
                Verdict(
                    "verdict",
                    f"The usual line is {line} or more",
                    "prediction",
                    [line],
                    {hits: _reply(hits, tail, line) for hits, tail in enumerate(tails)},
                    "die",
                ),
                Choice(
                    "exit",
                    f"A die shows nanarą {mean + 2} times in {ROLLS} rolls. What can you say?",
                    [
                        Option(
                            f"It is unfair, because {mean + 2} is more than {mean}.",
                            f"A fair die does that or more {percent(tails[mean + 2])} of the time.",
                            stored_as=f"It is carved, because {mean + 2} is more than {mean}.",
                        ),
                        Option(
                            "It is fair, because the result is not rare.",
                            "A slightly unfair die could give this too. No evidence is not proof.",
                        ),
                        Option(
                            "There is no good evidence that it is unfair.",
                            "Chance alone often gives a difference like this. To know more, roll "
                            "more.",
                            right=True,
                            stored_as="There is no good evidence that it is carved.",
                        ),
                    ],
                ),
            ],
            minutes=6,
            teacher="Collect the exit question. For homework, test a paper die.",
        ),
    ]
    return Lesson(
        TITLE,
        steps,
        key="carved-die",
        number=6,
        level="Ages 14–17",
        aim="Judge a claim by simulating what chance alone would do.",
        misconception="Any difference proves bias.",
        common_core=["7.SP.C.7b", "HSS-IC.A.2"],
        gcse=["P5"],
    )


def _reply(hits: int, tail: Fraction, line: int) -> str:
    blames = f"Your line would blame {percent(tail)} of fair dice"
    if hits < line:
        return f"{blames}, which is more than the usual {percent(RARE)}."
    if hits > line:
        return f"{blames}. It is stricter than usual, so it lets more unfair dice through."
    return f"{blames}. It is the lowest line that keeps within {percent(RARE)}."
