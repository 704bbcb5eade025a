"""Lesson 5: dice have no memory, and cards do."""

from fractions import Fraction
from itertools import cycle, islice

from kwatlab.course.activities.streaks import (
    LONGEST_WAIT,
    STRIP,
    AfterAGap,
    DiceAndCards,
    Streaks,
)
from kwatlab.course.activities.turns import OnShow
from kwatlab.course.guide.kwat_rules import KwatRules
from kwatlab.course.guide.lesson_terms import WAIT_TERMS
from kwatlab.course.lesson import Lesson, Step
from kwatlab.course.numbers import both_ways
from kwatlab.course.questions import Choice, Option, Prediction, Question, Verdict
from kwatlab.course.tables import USUAL_TABLE, require
from kwatlab.games.kwat.dice import Counting
from kwatlab.games.kwat.rules import Kwat

TITLE = "Is nanarą due?"
MISSES = 3


def build(table: Kwat = USUAL_TABLE) -> Lesson:
    die, face = table.counting_die, Counting.NANARA
    chance = die[face]
    require(
        Fraction(1, 20) <= chance <= Fraction(1, 2),
        TITLE,
        f"With these weights, nanarą has a chance of {chance}, so waits for it are too "
        f"{'short' if 2 * chance > 1 else 'long'}.",
        "Change the counting die’s weights to give it a chance from 1/20 to 1/2.",
    )
    cards = len(die.faces)
    next_card, dry = Fraction(1, cards - MISSES), (1 - chance) ** MISSES
    waiting = islice(cycle(side for side in die if side is not face), 0, 2 * LONGEST_WAIT, 2)
    steps = [
        Step(
            "A long wait",
            [
                KwatRules("rules", "One die from Kwąt", table, ["counting die"]),
                f"The counting die shows nanarą, the triangle, with a chance of {chance}.",
                f"Now suppose that it has not come up for {LONGEST_WAIT} rolls. One player says: "
                "“It is due. It has to come soon.” Another says: “This die has gone cold. It "
                "will keep missing.”",
                OnShow("picture", "Still no triangle", [("counting", side) for side in waiting]),
            ],
            minutes=3,
            teacher="Roll a real die until the class has waited a while. Ask who feels it coming."
            if len(set(die.face_weights)) == 1
            else "Say that this die is weighted. Point to the wait, and ask who feels it coming.",
        ),
        Step(
            "Predict",
            [
                Prediction(
                    "prediction",
                    f"After {LONGEST_WAIT} rolls with no nanarą, what is its chance on the next?",
                    {
                        "higher": "Higher than usual",
                        "same": "The same as usual",
                        "lower": "Lower than usual",
                    },
                )
            ],
            minutes=3,
            teacher="Some will give the school answer without believing it. The next step tells.",
        ),
        Step(
            "Fake it",
            [
                f"Pretend to roll the die {STRIP} times. Make it look as real as you can. "
                "Then the computer compares your strip of rolls with strips that it really rolled.",
                Streaks("streaks", "Tap the rolls where nanarą comes up.", die, face),
            ],
            minutes=10,
            teacher="Results sets the invented gaps above the rolled ones. Invented gaps tend to "
            "be too short, because people put in a nanarą when it feels due.",
        ),
        Step(
            "After a gap",
            [
                "If nanarą were ever due, it would come up more often after a long wait. If the "
                f"wait makes no difference, every bar will be near {both_ways(chance)}.",
                AfterAGap("many", "How often is the next roll nanarą?", die, face),
            ],
            minutes=6,
            teacher="Before anyone presses, sketch the bars that “due” and “cold” would each give.",
        ),
        Step(
            "Dice and cards",
            [
                f"Here are {cards} shuffled cards, one for each face. Drawn cards stay out.",
                DiceAndCards(
                    "cards", f"Draw all {cards} cards, and watch the two chances.", die, face
                ),
                Question(
                    "card",
                    f"In a new deck, the first {MISSES} cards are not nanarą. What is the chance "
                    "that the next one is?",
                    next_card,
                    f"{cards - MISSES} cards are left, and one is nanarą: {both_ways(next_card)}.",
                    "How many cards are left?",
                    {Fraction(1, cards): "That was the chance at the start. Some cards have gone."},
                ),
                Question(
                    "die",
                    f"The first {MISSES} rolls are not nanarą. What is its chance next roll?",
                    chance,
                    f"It is still {chance}. The die keeps all its faces: rolls are independent.",
                    "Has anything about the die changed?",
                    {
                        next_card: "That is for cards. A die does not use up its faces.",
                        dry * chance: "That is the chance of all four rolls, before you start. "
                        "The misses have already happened.",
                    },
                ),
            ],
            minutes=12,
            teacher="Use real cards if you have them. Ask what a die could remember with.",
            reveals=True,
        ),
        Step(
            "How likely is a gap?",
            [
                "Rolls are independent: one does not change the chance of the next. For "
                "independent events, multiply the chances to find the chance of them all.",
                Question(
                    "gap",
                    f"What is the chance of {MISSES} rolls in a row with no nanarą?",
                    dry,
                    f"{' × '.join([str(1 - chance)] * MISSES)} = {both_ways(dry)}.",
                    f"Each roll misses with a chance of {1 - chance}.",
                    {
                        1
                        - MISSES * chance: "You took the chance away each time. Multiply instead.",
                        chance**MISSES: "That is nanarą every time. You want a miss every time.",
                        1 - chance: "That is for one roll.",
                    },
                ),
            ],
            minutes=6,
            teacher="Stress the difference: a long gap is unlikely before it starts, but once it "
            "has happened it changes nothing.",
        ),
        Step(
            "Look back",
            [
                Verdict(
                    "verdict",
                    f"The same as usual: {both_ways(chance)}",
                    "prediction",
                    ["same"],
                    {
                        "higher": "The chance rises with cards, which run out. A die is never due.",
                        "same": "The die does not know what it showed before.",
                        "lower": "Long gaps happen by chance. They do not make the die cold.",
                    },
                    "many",
                ),
                Choice(
                    "exit",
                    "A fair coin lands heads five times running. Why will it still be near 50% "
                    "heads after 10,000 throws?",
                    [
                        Option(
                            "Extra tails will come, to make up for the heads.",
                            "Nothing makes up for them. The coin has no memory.",
                        ),
                        Option(
                            "Five heads hardly matter among so many throws.",
                            "A streak is not undone. It is outnumbered.",
                            right=True,
                        ),
                        Option(
                            "It will not: the coin is on a streak.",
                            "A fair coin has the same chance on every throw, streak or not.",
                        ),
                    ],
                ),
            ],
            teacher="Collect the exit question, and name the mistake: thinking that a face is due.",
        ),
    ]
    return Lesson(
        TITLE,
        steps,
        key="streaks",
        number=5,
        level="Ages 13–16",
        aim="Tell independent events from dependent ones, and see what real streaks look like.",
        misconception="A face that has not come up for a while is due.",
        common_core=["HSS-CP.A.2", "HSS-CP.A.5"],
        words={term.name: term.meaning for term in WAIT_TERMS},
        gcse=["P8"],
        table=table,
    )
