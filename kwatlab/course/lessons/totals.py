"""Lesson 4: the totals of three dice are not equally likely, because orders count."""

from fractions import Fraction

from kwatlab.course.activities.bars import Bars
from kwatlab.course.activities.qwinto import Orders
from kwatlab.course.activities.trials import ManyTrials, Trials
from kwatlab.course.guide.lesson_terms import SET_TERMS
from kwatlab.course.guide.qwinto_rules import QwintoRules
from kwatlab.course.lesson import Lesson, Step
from kwatlab.course.numbers import out_of
from kwatlab.course.questions import Choice, Option, Prediction, Question, Verdict
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.qwinto.odds import totals

TITLE = "Which Qwinto totals come up?"


def build(table: Kwat | None = None) -> Lesson:
    three = totals(3)
    ways, every = three.weights, three.total
    nine = Orders("nine", "In how many orders can each set come up? These make 9.", 9)
    ten = Orders("ten", "And these make 10.", 10)
    tries = Trials(
        "tries",
        "Roll three dice 30 times.",
        "red,yellow,purple",
        lambda *faces: f"Total {sum(faces)}",
        [f"Total {total}" for total in sorted(three)],
        30,
        watch="Total 10",
    )
    steps = [
        Step(
            "Three dice",
            [
                QwintoRules("rules", "The dice of Qwinto", ["total"]),
                f"The total of three dice can be anything from {min(three)} to {max(three)}.",
                f"There are {len(nine.sets)} sets of numbers that make 9, such as 1 + 2 + 6. "
                f"There are also {len(ten.sets)} sets that make 10. Only 1 + 1 + 1 makes 3.",
            ],
            teacher="Have pairs list the sets for 9 and for 10.",
        ),
        Step(
            "Predict",
            [
                Prediction(
                    "prediction",
                    "Which total comes up most often: 3, 9 or 10?",
                    {
                        "same": "They all come up equally often",
                        "tie": "9 and 10 tie, and 3 is rarer",
                        "nine": "9",
                        "ten": "10",
                    },
                )
            ],
            minutes=4,
            teacher="Everyone predicts alone. The tie is the tempting answer.",
        ),
        Step(
            "Try it",
            [tries, ManyTrials("many", "Let the computer roll. What shape appears?", tries)],
            minutes=10,
            teacher="Results shows the class’s hill, and “by computer” a smoother one. Ask whose "
            "10 beat their 9: even in 10,000 rolls, not everyone’s.",
        ),
        Step(
            "Orders count",
            [
                "The dice have colours. Red 1, yellow 2, purple 6 is a different roll from red 6, "
                "yellow 2, purple 1. Every such roll is equally likely. The sets are not.",
                "An order says which colour shows which number. The set 1 + 1 + 2 has three "
                "orders, because the 2 can be red, yellow or purple.",
                nine,
                ten,
            ],
            minutes=13,
            teacher=f"Act out one set with real dice. 9 has {ways[9]} ways, and 10 has {ways[10]}.",
            reveals=True,
        ),
        Step(
            "Every total",
            [
                Question(
                    "rolls",
                    "In how many ways can three dice land?",
                    every,
                    f"Each red face goes with each yellow and each purple: 6 × 6 × 6 = {every}.",
                    "Two dice have 6 × 6 ways. Each of those goes with any purple face.",
                    {
                        6 + 6 + 6: "Multiply, do not add: each red face goes with each yellow one.",
                        len(three): "That counts the totals. Most totals have many ways.",
                    },
                ),
                Question(
                    "chance",
                    "What is the chance of a total of 10?",
                    three[10],
                    f"It is {out_of(ways[10], every)}. For 9 it is {out_of(ways[9], every)}.",
                    "Put the ways to make 10 over all the ways.",
                    {
                        Fraction(1, len(three)): "The totals are not equally likely. Count rolls.",
                        Fraction(len(ten.sets), every): "That counts sets. Count their orders.",
                        three[9]: "That is the chance of 9.",
                    },
                ),
            ],
            minutes=8,
            teacher="Ask why the hill is symmetrical. Hint: turn all three dice upside down.",
            shows="many",
        ),
        Step(
            "Look back",
            [
                Verdict(
                    "verdict",
                    f"10 has {ways[10]} ways, 9 has {ways[9]}, and 3 has {ways[3]}",
                    "prediction",
                    ["ten"],
                    {
                        "same": "Rolls are equally likely. Totals are not.",
                        "tie": "They have the same number of sets, but 3 + 3 + 3 has one order.",
                        "nine": "It is close, but 3 + 3 + 3 has only one order.",
                        "ten": "It is close: it takes thousands of rolls to see it.",
                    },
                    "tries",
                ),
                Bars("exact", "The exact chances with three dice", tries.chances),
                Choice(
                    "exit",
                    "With two dice, which is more likely: a total of 11, or of 12?",
                    [
                        Option(
                            "11, because 5 + 6 has two orders.",
                            "Count equally likely rolls, not totals or sets.",
                            right=True,
                        ),
                        Option(
                            "Neither: each has one set of numbers.",
                            "Red 5, yellow 6 and red 6, yellow 5 are two different rolls.",
                        ),
                        Option(
                            "Neither: every total has the same chance.",
                            "Each face of one die has the same chance. Totals do not.",
                        ),
                    ],
                ),
            ],
            teacher="Collect the exit question. Ask which Qwinto cells are hard to fill.",
        ),
    ]
    return Lesson(
        TITLE,
        steps,
        key="totals",
        number=4,
        level="Ages 12–15",
        aim="Build the distribution of a total by counting equally likely rolls.",
        misconception="All totals are equally likely.",
        common_core=["7.SP.C.8", "HSS-MD.A.1"],
        words={term.name: term.meaning for term in SET_TERMS},
        gcse=["P7"],
    )
