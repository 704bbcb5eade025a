"""Lesson 1: chances run from 0 to 1, and possible does not mean fifty-fifty."""

from fractions import Fraction

from kwatlab.course.activities.line import NEAR, ProbabilityLine
from kwatlab.course.activities.trials import ManyTrials, Trials
from kwatlab.course.guide.kwat_rules import KwatRules
from kwatlab.course.lesson import Lesson, Step
from kwatlab.course.numbers import both_ways, out_of
from kwatlab.course.questions import Choice, Option, Prediction, Question, Verdict
from kwatlab.course.tables import (
    USUAL_TABLE,
    chance_of,
    is_fair,
    meanings,
    require,
    require_known_rules,
    uneven_dice,
)
from kwatlab.games.kwat.dice import Acting, Counting
from kwatlab.games.kwat.rules import Kwat

TITLE = "What can these dice do?"
HALF = Fraction(1, 2)
DOTS = (Counting.MWI, Counting.RA, Counting.LI)


def build(table: Kwat = USUAL_TABLE) -> Lesson:
    require_known_rules(table, TITLE)
    die = table.counting_die
    chance = die[Counting.NANARA]
    require(
        0 < chance < 1,
        TITLE,
        f"With these weights, the counting die {'always' if chance else 'never'} shows nanarą.",
        "Give nanarą and at least one other face a weight above 0.",
    )
    uneven = len(set(die.face_weights)) > 1
    truth = "half" if chance == HALF else "less" if chance < HALF else "more"
    hits, total = (die.weights[Counting.NANARA], die.total) if uneven else (1, len(die))
    share = f"nanarą has {hits} of the {total} equally likely ways for this die to land."
    amount = meanings(table)[Counting.NANARA]
    means = "means “all”" if amount == "all" else f"at this table counts as “{amount}”"
    tries = Trials(
        "tries",
        "Roll 12 times. Watch the blue counting die.",
        table,
        lambda acting, counting: "nanarą" if counting is Counting.NANARA else "Another face",
        ["nanarą", "Another face"],
        12,
    )
    steps = [
        Step(
            "Meet the dice",
            [
                KwatRules("rules", "How Kwąt is played", table),
            ],
            minutes=8,
            teacher=f"{'Pass the dice round' if is_fair(table) else 'Show the dice on screen'}. "
            "Ask for one thing they can do, one they cannot, and one they always do.",
        ),
        Step(
            "Predict",
            [
                f"The triangle on the counting die is nanarą, which {means}.",
                Prediction(
                    "prediction",
                    "On each roll, nanarą comes up or it does not. How often will it come up?",
                    {
                        "less": "Less than half the time",
                        "half": "Half the time",
                        "more": "More than half the time",
                    },
                ),
            ],
            minutes=4,
            teacher="Everyone predicts alone. Under Predictions, look for the reason “it can "
            "happen or not, so fifty-fifty”.",
        ),
        Step(
            "Try it",
            [tries, ManyTrials("many", "Now let the computer roll.", tries)],
            minutes=9,
            teacher="Results shows the counts out of 12. Then choose the picture “by computer”: "
            "the shares in 10,000 rolls are much closer together.",
        ),
        Step(
            "From 0 to 1",
            [
                "A chance is a number from 0 to 1. It is 0 for something impossible, and 1 for "
                "something certain. Something that happens half the time has a chance of ½.",
                "An event is something that may happen. Here are six, about one roll of the dice. "
                "Remember that a shape or a blank counts as no dots.",
                *_weights_note(table),
                ProbabilityLine("line", "Slide each event to its chance.", _events(table)),
            ],
            minutes=11,
            teacher="Let pairs argue for a place before they check. Results lays everyone’s "
            "lines over each other. Ask about the widest spread, then mark what is right.",
            reveals=True,
        ),
        Step(
            "Count the ways",
            [
                "Each face is one way for a die to land. When all the ways are equally likely, "
                "count the ways that you want. Then divide by all the ways.",
                *_weights_note(table),
                Question(
                    "chance",
                    "What is the chance that the counting die shows nanarą?",
                    chance,
                    f"{share} So it is {out_of(hits, total)}.",
                    "How many ways can the die land? How many of them are nanarą?",
                    {
                        HALF: "There are two results, but they are not equally likely. "
                        "“Another face” can happen in several ways.",
                        Fraction(hits, total - hits): "Count all the ways, nanarą too.",
                    },
                    near=NEAR,
                ),
                Question(
                    "opposite",
                    "What is the chance that it does not show nanarą?",
                    1 - chance,
                    f"The two chances add up to 1, so it is {both_ways(1 - chance)}.",
                    "It must do one or the other, so the two chances add up to 1.",
                    {chance: "That is the chance that it does. Count the other ways."},
                ),
            ],
            minutes=8,
            teacher=f"Write {both_ways(chance)} as a fraction, a decimal and a percentage.",
        ),
        Step(
            "Look back",
            [
                Verdict(
                    "verdict",
                    f"The chance is {both_ways(chance)}",
                    "prediction",
                    [truth],
                    dict.fromkeys(("less", "half", "more"), share),
                    "tries",
                ),
                Choice(
                    "exit",
                    "An ordinary die shows a 3, or it does not. Is the chance of a 3 one half?",
                    [
                        Option(
                            "Yes: there are two things that can happen.",
                            "Two results need not be equally likely. “Not a 3” has five faces.",
                        ),
                        Option(
                            "No: one face is a 3, and five faces are not.",
                            "Possible does not mean fifty-fifty. Count equally likely ways.",
                            right=True,
                        ),
                        Option(
                            "Nobody can say: dice are random.",
                            "Nobody can tell one roll. But you can tell how often, in many rolls.",
                        ),
                    ],
                ),
            ],
            teacher="Collect the exit question. Ask for an everyday event that is possible, but "
            "far from fifty-fifty.",
        ),
    ]
    return Lesson(
        TITLE,
        steps,
        key="chance-line",
        number=1,
        level="Ages 11–13",
        aim="Place events from 0 to 1, and find a chance by counting equally likely ways.",
        misconception="Possible means fifty-fifty.",
        common_core=["7.SP.C.5", "7.SP.C.7a"],
        gcse=["P3", "P4"],
        table=table,
    )


def _events(table: Kwat) -> dict[str, Fraction]:
    return {
        "The counting die shows dots": table.counting_die.probability(DOTS.__contains__),
        "The counting die shows five dots": Fraction(0),
        "The acting die shows a letter": 1 - table.acting_die[Acting.ZERA],
        "The counting die shows nanarą": table.counting_die[Counting.NANARA],
        "The counting die shows fewer than four dots": Fraction(1),
        "Both dice are blank": chance_of(table, lambda *roll: {s.mark for s in roll} == {"blank"}),
    }


def _weights_note(table: Kwat) -> list[str]:
    return [
        f"The {die} is weighted, so each face counts for this many ways: {ways}."
        for die, ways in uneven_dice(table).items()
    ]
