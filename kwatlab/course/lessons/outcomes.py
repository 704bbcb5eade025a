"""Lesson 3: events as squares on the grid, and why overlapping ones cannot just be added."""

from fractions import Fraction

from kwatlab.course.activities.grid import Paint, SampleSpace
from kwatlab.course.activities.trials import LongRun, Trials
from kwatlab.course.guide.kwat_rules import KwatRules
from kwatlab.course.lesson import Lesson, Step
from kwatlab.course.numbers import average, both_ways, nearest_wholes, out_of
from kwatlab.course.questions import Choice, Option, Prediction, Question, Verdict
from kwatlab.course.tables import (
    SQUARES,
    USUAL_TABLE,
    KwatEvent,
    grid_note,
    require,
    someone_out,
    ways,
)
from kwatlab.games.kwat.dice import Acting, Counting
from kwatlab.games.kwat.rules import Kwat

TITLE = "The 36 outcomes"
ROLLS = len(SQUARES)
SOME, NONE = "At least one blank", "No blank"


def _blanks(acting: Acting, counting: Counting) -> int:
    return (acting is Acting.ZERA) + (counting is Counting.PELINAT)


def build(table: Kwat = USUAL_TABLE) -> Lesson:
    events: dict[str, KwatEvent] = {
        "Acting die blank": lambda acting, counting: acting is Acting.ZERA,
        "Counting die blank": lambda acting, counting: counting is Counting.PELINAT,
        "nanarą": lambda acting, counting: counting is Counting.NANARA,
        "Someone is out on turn one": someone_out(table),
    }
    row, column = (ways(table, event) for event in list(events.values())[:2])
    either, total = ways(table, _blanks), ways(table)
    both, chance = row + column - either, Fraction(either, total)
    require(
        both and chance < 1,
        TITLE,
        f"With these weights, one of the dice is {'always' if both else 'never'} blank.",
        "On each die, give the blank (zerą or pełinat) and another face a weight above 0.",
    )
    mean, added = ROLLS * chance, Fraction(row + column, total)
    sum_rule = f"{row} + {column} − {both} = {either}"
    steps = [
        Step(
            "Two blanks",
            [
                KwatRules("rules", "The dice of Kwąt", table, ["blanks"]),
                f"The acting die is blank with a chance of {Fraction(row, total)}. The counting "
                f"die is blank with a chance of {Fraction(column, total)}. How often is at "
                "least one of them blank? That means one, or the other, or both.",
            ],
            minutes=4,
            teacher="Show the two blank faces. Check that “at least one” includes both.",
        ),
        Step(
            "Predict",
            [
                Prediction(
                    "prediction",
                    f"You roll both dice {ROLLS} times. On average, how many rolls will have at "
                    "least one blank?",
                    out_of=ROLLS,
                )
            ],
            minutes=4,
            teacher=f"Expect many to add the two chances, and say {round(ROLLS * added)}.",
        ),
        Step(
            "Try it",
            [
                Trials(
                    "tries",
                    f"Roll both dice {ROLLS} times.",
                    table,
                    lambda *roll: SOME if _blanks(*roll) else NONE,
                    [SOME, NONE],
                    ROLLS,
                )
            ],
            minutes=7,
            teacher="Results shows the counts. They spread too widely for any one pupil to "
            "settle it, so we must count the ways.",
        ),
        Step(
            "Paint it",
            [
                f"This grid is the sample space. {grid_note(table)}",
                Paint(
                    "squares",
                    "Tap to paint every roll with at least one blank.",
                    table,
                    _blanks,
                    "You need zerą, or pełinat, or both.",
                ),
                Question(
                    "chance",
                    "What is the chance of at least one blank?",
                    chance,
                    f"The row and the column share a square, so {sum_rule}. "
                    f"The chance is {out_of(either, total)}.",
                    f"Count the ways that you painted, out of {total}.",
                    {
                        added: "You added the row and the column. Which square counted twice?",
                        Fraction(either - both, total): "That is exactly one blank. Two blanks "
                        "count as well.",
                        Fraction(both, total): "That is both blank. One blank is enough.",
                    },
                ),
            ],
            minutes=10,
            teacher="Results lays everyone’s first try over each other. Have a pupil count the "
            f"row, then the column, aloud. Write {sum_rule}.",
            reveals=True,
        ),
        Step(
            "And, or, not",
            [
                "An event is a group of squares. The grid shows two events, called A and B. P(A) "
                "is short for “the chance of A”.",
                "“A and B” is the squares in both. “A or B” is those in one or both. “Not A” is "
                "those outside A. “A given B” means that B happened, so only its squares are left.",
                SampleSpace("explore", "Combine two events, or paint your own.", table, events),
                Question(
                    "both",
                    "What is the chance that both dice are blank?",
                    Fraction(both, total),
                    f"“And” keeps only the overlap: {out_of(both, total)}.",
                    "Pick the two blanks as A and B. Then press “A and B”.",
                    {
                        added: "“And” does not mean add. Both must happen on the same roll.",
                        chance: "That is “A or B”. Now both must happen.",
                    },
                ),
                Question(
                    "neither",
                    "What is the chance of no blank at all?",
                    1 - chance,
                    f"It is all the other squares: {out_of(total - either, total)}.",
                    "This is the opposite of at least one blank.",
                    {
                        1 - added: "You took the shared square away twice.",
                        1 - Fraction(both, total): "That is “not both”, which allows one blank.",
                    },
                ),
            ],
            minutes=11,
            teacher="Challenge pairs to paint two events whose chances can simply be added.",
        ),
        Step(
            "10,000 rolls",
            [
                "The line is the share of rolls with a blank. Luck usually keeps it in the band.",
                LongRun("many", "Do the dice agree with the grid?", table, _blanks, SOME),
            ],
            minutes=4,
            teacher="Ask how many rolls it takes to rule out the answer that adding gives.",
        ),
        Step(
            "Look back",
            [
                Verdict(
                    "verdict",
                    f"{both_ways(chance)}, or {average(mean)} out of {ROLLS} on average",
                    "prediction",
                    nearest_wholes(mean),
                    {count: _reply(count, mean, ROLLS * added) for count in range(ROLLS + 1)},
                    "tries",
                ),
                Choice(
                    "exit",
                    "You roll six ordinary dice. What is the chance of at least one six?",
                    [
                        Option(
                            "1, because six lots of 1/6 make 1.",
                            "Then it would be certain, but all six dice can miss. Adding counts "
                            "the overlaps more than once.",
                        ),
                        Option(
                            "1/6, because each die has the same chance.",
                            "That is for one die. More dice give more ways to get a six.",
                        ),
                        Option(
                            "More than 1/6, but less than 1.",
                            "You can add chances only when the events cannot happen together.",
                            right=True,
                        ),
                    ],
                ),
            ],
            teacher="Collect the exit question. For a stretch, find its exact answer by way of "
            "“no six at all”.",
        ),
    ]
    return Lesson(
        TITLE,
        steps,
        key="outcomes",
        number=3,
        level="Ages 12–15",
        aim="Use a sample space to find the chances of events joined by and, or and not.",
        misconception="The chances of overlapping events can be added.",
        common_core=["7.SP.C.8", "HSS-CP.A.1", "HSS-CP.B.7"],
        gcse=["P6", "P7"],
        table=table,
    )


def _reply(count: int, mean: Fraction, added: Fraction) -> str:
    if count in nearest_wholes(mean):
        return "The roll with two blanks counts only once."
    if count == round(added):
        return "That is what adding the two chances gives. It counts the double blank twice."
    return f"The average is {'higher' if mean > count else 'lower'}. The grid shows why."
