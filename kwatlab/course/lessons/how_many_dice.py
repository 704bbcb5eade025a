"""Lesson 9: choosing by the chances, and judging a choice apart from its result."""

from fractions import Fraction

from kwatlab.core.text import listing, percent
from kwatlab.course.activities.bars import Bars
from kwatlab.course.activities.coach import AskTheCoach
from kwatlab.course.activities.qwinto import DICE, DiceRace, PickDice, dice_name
from kwatlab.course.guide.qwinto_rules import QwintoRules
from kwatlab.course.lesson import Lesson, Step
from kwatlab.course.numbers import both_ways, out_of
from kwatlab.course.questions import Choice, Option, Prediction, Question, Verdict
from kwatlab.games.kwat.rules import Kwat
from kwatlab.games.qwinto.dice_game import Pick
from kwatlab.games.qwinto.layout import CELLS, COLOURS
from kwatlab.games.qwinto.odds import chance_of, totals
from kwatlab.games.qwinto.sheet import Sheet

TITLE = "How many dice for a 5 or 6?"
WANTED = (5, 6)
# Here the choice that fits least often is worth the most.
LAST_TURNS = Sheet(
    red=[2, 4, None, 7, 9, 10, 12, 14, 16],
    yellow=[1, 3, 6, 8, 10, 11, 12, 13, 17],
    purple=[1, 2, 5, 7, 8, 9, 10, 11, None],
    misses=1,
)


def _with_reroll(dice: int) -> Question:
    once, twice = chance_of(WANTED, dice), chance_of(WANTED, dice, reroll=True)
    return Question(
        f"reroll-{dice}",
        f"{dice_name(dice)}, with the re-roll: what is the chance of a 5 or 6?",
        twice,
        f"Failing twice has a chance of {1 - once} × {1 - once} = {1 - twice}. "
        f"So it is 1 − {1 - twice} = {both_ways(twice)}.",
        "Find the chance that both rolls fail to fit, and take it from 1.",
        {
            2 * once: "Doubling is too much: you re-roll only if the first roll does not fit.",
            once: "That is for one roll. If it does not fit, you get a second try.",
            once**2: "That is for both rolls fitting. One is enough.",
            1 - twice: "That is the chance of failing twice. You want the opposite.",
        },
    )


def build(table: Kwat | None = None) -> Lesson:
    chances = {dice: chance_of(WANTED, dice, reroll=True) for dice in DICE}
    best, worst = max(DICE, key=chances.__getitem__), min(DICE, key=chances.__getitem__)
    two = totals(2)
    hits = sum(two.weights[total] for total in WANTED)
    upset = (1 - chances[best]) * chances[worst]
    least_purple = min(LAST_TURNS.values(CELLS["purple"][-1]))
    barred = listing(range(max(filter(None, LAST_TURNS.purple)) + 1, least_purple))
    steps = [
        Step(
            "One gap left",
            [
                QwintoRules("rules", "How Qwinto is played", ["colours", "rows", "misses"]),
                "Your red row has one gap, between a 4 and a 7. Only a 5 or a 6 fits. You roll the "
                "red die alone, or with one or two others. If the total does not fit, you re-roll.",
                Prediction(
                    "prediction",
                    "Which choice gives the best chance of a 5 or 6?",
                    {str(dice): dice_name(dice) for dice in DICE},
                ),
            ],
            minutes=6,
            teacher="Go through the rules, and draw the row on the board. Listen for "
            "“more dice, more chances”.",
        ),
        Step(
            "Play 12 turns",
            [PickDice("tries", "Choose your dice for each turn. You need a 5 or 6.", WANTED)],
            minutes=7,
            teacher="Results shows which choice worked best for each pupil. They will not agree.",
        ),
        Step(
            "Many turns",
            [DiceRace("many", "How often does each choice give a 5 or 6?", WANTED)],
            minutes=4,
            teacher="Now the class agrees. Ask why 12 turns were not enough.",
        ),
        Step(
            "Work it out",
            [
                Question(
                    "once",
                    "Start with no re-roll. What is the chance that two dice total 5 or 6?",
                    chance_of(WANTED, 2),
                    f"5 has {two.weights[5]} ways and 6 has {two.weights[6]}: "
                    f"{out_of(hits, two.total)}.",
                    f"Of the {two.total} rolls, list those that make 5, and those that make 6.",
                    {
                        Fraction(len(WANTED), len(two)): "The totals are not equally likely.",
                        chance_of(WANTED, 1): "That is for one die.",
                    },
                ),
                "With the re-roll, you miss only if both rolls fail to fit. The two rolls are "
                "independent: one does not change the other. So multiply their chances of failing "
                "to find the chance of a miss. The rest of the time, a number fits.",
                _with_reroll(1),
                _with_reroll(2),
            ],
            minutes=12,
            teacher="Draw the tree: fit; fail then fit; fail then fail. Quick pupils can do three "
            f"dice, which gives {chances[3]}.",
            reveals=True,
        ),
        Step(
            "Look back",
            [
                Verdict(
                    "verdict",
                    " ".join(f"{dice_name(dice)}: {chances[dice]}." for dice in DICE),
                    "prediction",
                    [str(best)],
                    {
                        str(dice): f"Your choice works {percent(chances[dice])} of the time. "
                        "More dice make bigger totals, not more tries."
                        for dice in DICE
                    },
                    "tries",
                ),
                Bars("exact", "With the re-roll", {dice_name(d): chances[d] for d in DICE}),
                "So far you only wanted a number to fit. In a real game you want a high score, and "
                "other cells count too. That takes two more rules.",
                QwintoRules("scoring", "How Qwinto is scored", ["columns", "scoring"]),
                "On the sheet below, filling either empty cell gives you a second full row, and so "
                "ends the game. Choose your dice. "
                "Then the coach, a computer player, works out each choice and stars the best.",
                AskTheCoach(
                    "coach",
                    f"Red needs a 5 or 6. Purple needs {least_purple} or more, as its column has "
                    f"{barred}. How many dice give the best final score, on average?",
                    LAST_TURNS,
                    [Pick(COLOURS[:dice]) for dice in DICE],
                    "One die is still the likeliest to fit. But this question is about points, and "
                    f"only three dice can reach {least_purple}. That number scores twice: as the "
                    "last in its row, and in its pentagon. The bigger prize makes up for the "
                    "smaller chance.",
                ),
            ],
            minutes=10,
            teacher="Ask for a gap for which two dice are best, and one for three. Results shows "
            "what the class chose for the sheet. Ask how the coach can prefer a choice that fits "
            "less often.",
        ),
        Step(
            "Exit question",
            [
                Choice(
                    "exit",
                    f"Two players need a 5 or 6. The first picks {dice_name(best).lower()}, and "
                    f"misses. The second picks {dice_name(worst).lower()}, and it fits. "
                    "Who chose better?",
                    [
                        Option(
                            "The second, because it worked.",
                            f"The worse choice beats the better one {percent(upset)} of the time. "
                            "One result does not tell you which was better.",
                        ),
                        Option(
                            "The first, who had the better chance.",
                            "Judge a choice by what was known when it was made.",
                            right=True,
                        ),
                        Option(
                            "Neither, because dice are just luck.",
                            f"The result is luck, but the chances are not the same: "
                            f"{percent(chances[best])} against {percent(chances[worst])}.",
                        ),
                    ],
                )
            ],
            minutes=6,
            teacher="Collect the exit question. Ask for a good decision that turned out badly.",
        ),
    ]
    return Lesson(
        TITLE,
        steps,
        key="how-many-dice",
        number=9,
        level="Ages 15–18",
        aim="Compare choices by their chances, using the complement and independent events.",
        misconception="More dice are better; and a choice is as good as its result.",
        common_core=["HSS-MD.B.5b", "HSS-MD.B.7", "HSS-CP.B.8"],
        gcse=["P8"],
    )
