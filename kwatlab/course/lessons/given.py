"""Lesson 7: the chance of A given B is not the chance of B given A."""

from dataclasses import replace
from fractions import Fraction

from kwatlab.core.text import counted
from kwatlab.course.activities.trials import ManyTrials, Trials
from kwatlab.course.activities.two_ways import TreeAndTable
from kwatlab.course.guide.kwat_rules import KwatRules
from kwatlab.course.lesson import Lesson, Step
from kwatlab.course.numbers import out_of
from kwatlab.course.questions import Choice, Option, Prediction, Question, Verdict
from kwatlab.course.tables import (
    USUAL_TABLE,
    is_fair,
    require,
    require_usual_design,
    someone_out,
    ways,
)
from kwatlab.games.kwat.dice import Acting, Counting
from kwatlab.games.kwat.rules import Kwat

TITLE = "Someone is out: what was rolled?"
_TOKENS_TO_SUGGEST = (5, 4, 3, 2, 1)
PILES = {
    (True, True): "nanarą, someone out",
    (True, False): "nanarą, nobody out",
    (False, True): "Other face, someone out",
    (False, False): "Other face, nobody out",
}


def _nanara(acting: Acting, counting: Counting) -> bool:
    return counting is Counting.NANARA


def _counts(table: Kwat) -> tuple[int, int, int]:
    """The ways with someone out, with nanarą, and with both."""
    out = someone_out(table)
    both = ways(table, lambda *roll: out(*roll) and _nanara(*roll))
    return ways(table, out), ways(table, _nanara), both


def _require_two_answers(table: Kwat) -> None:
    outs, nanaras, both = _counts(table)
    require(
        both,
        TITLE,
        "With these weights, nanarą never puts anyone out on turn one.",
        "Give rahi and nanarą a weight above 0.",
    )
    if outs == nanaras:
        others = (n for n in _TOKENS_TO_SUGGEST if _counts(replace(table, tokens=n))[0] != nanaras)
        tokens = next(others, None)
        require(
            False,
            TITLE,
            f"With {counted(table.tokens, 'token')} each, someone is out on turn one exactly as "
            "often as nanarą comes up, so both clues give the same answer.",
            f"Try {counted(tokens, 'token')} each." if tokens else "Give zerą more weight.",
        )


def build(table: Kwat = USUAL_TABLE) -> Lesson:
    require_usual_design(table, TITLE)
    _require_two_answers(table)
    out, total = someone_out(table), ways(table)
    outs, nanaras, both = _counts(table)
    forwards, backwards = Fraction(both, nanaras), Fraction(both, outs)
    overlap, of_all = Fraction(both, total), "That is out of all the rolls. Keep those that fit."
    why = (
        f"Both fractions have {both} on top. But nanarą has {nanaras} of the ways, "
        f"and someone being out has {outs}."
    )
    answers = {
        forwards: f"that someone is out, given nanarą: {out_of(both, nanaras)}",
        backwards: f"that it was nanarą, given that someone is out: {out_of(both, outs)}",
    }
    likelier, rarer = answers[max(answers)], answers[min(answers)]
    tries = Trials(
        "tries",
        "Play 40 first turns. Both dice are always rolled.",
        table,
        lambda *roll: PILES[_nanara(*roll), bool(out(*roll))],
        list(PILES.values()),
        40,
        givens={
            "Someone out, given nanarą": [PILES[True, True], PILES[True, False]],
            "nanarą, given someone out": [PILES[True, True], PILES[False, True]],
        },
    )
    steps = [
        Step(
            "Two clues",
            [
                KwatRules(
                    "rules", "How Kwąt is played", table, ["turn", "shapes", "pot", "winning"]
                ),
                "A new game starts. You do not see the first turn. A friend gives you one clue.",
                "Clue A: “The counting die showed nanarą.” Is someone out?",
                "Clue B: “Someone is out.” Did the counting die show nanarą?",
            ],
            teacher="Go through the rules. Read both clues aloud. Ask whether they "
            "are the same question.",
        ),
        Step(
            "Predict",
            [
                Prediction(
                    "prediction",
                    "Which is more likely?",
                    {
                        "out": "That someone is out, if you know that it was nanarą",
                        "nanara": "That it was nanarą, if you know that someone is out",
                        "same": "They are equally likely",
                    },
                )
            ],
            minutes=4,
            teacher="Everyone predicts alone.",
        ),
        Step(
            "Try it",
            [
                tries,
                "Clue A was “nanarą”, and clue B was “someone is out”. As the computer rolls, find "
                "the two bars that fit each clue. Are the two about the same length?",
                ManyTrials("many", "Now play many more first turns.", tries),
            ],
            minutes=10,
            teacher="Results has the class’s share for each clue. Both count the same rolls on "
            "top. Ask which two of the four bars make up each bottom number.",
        ),
        Step(
            "Tree and table",
            [
                f"The tree and the table sort the same {total:,} equally likely ways"
                f"{'' if is_fair(table) else ' for these weighted dice'} to land. "
                "“Given” means that you know it, so you throw away the ways that do not fit.",
                TreeAndTable(
                    "tree",
                    "Switch what you know, and watch the tree turn round.",
                    table,
                    [("nanarą", "Other face", _nanara), ("Someone out", "Nobody out", out)],
                ),
            ],
            minutes=10,
            teacher="Have pupils find each number of the tree in the table. Multiplying along the "
            "top branches gives the same answer in both trees.",
            reveals=True,
        ),
        Step(
            "Both ways round",
            [
                "The numbers that you need are in the table, one step back. You may go and look.",
                Question(
                    "forwards",
                    "Given nanarą, what is the chance that someone is out?",
                    forwards,
                    f"Keep only the ways with nanarą: {out_of(both, nanaras)}.",
                    "Go back one step. In the table, look only at the nanarą row.",
                    {
                        overlap: of_all,
                        backwards: "That is the other way round. Here you know that it was nanarą.",
                        Fraction(outs, total): "That is the chance with no clue. Use the clue.",
                    },
                ),
                Question(
                    "backwards",
                    "Given that someone is out, what is the chance that it was nanarą?",
                    backwards,
                    f"Keep only the ways with someone out: {out_of(both, outs)}.",
                    "Go back one step. In the table, look only at the column where someone is out.",
                    {
                        overlap: of_all,
                        forwards: "You swapped them. Divide by the ways that fit what you know.",
                        Fraction(nanaras, total): "That is the chance with no clue. Use the clue.",
                    },
                ),
            ],
            minutes=10,
            teacher=f"Write P(out | nanarą) = {both}/{nanaras} and "
            f"P(nanarą | out) = {both}/{outs}. {why}",
            shows="many",
        ),
        Step(
            "Look back",
            [
                Verdict(
                    "verdict",
                    f"It is more likely {likelier}. It is less likely {rarer}.",
                    "prediction",
                    ["out" if forwards > backwards else "nanara"],
                    dict.fromkeys(("out", "nanara", "same"), why),
                    "tries",
                ),
                Choice(
                    "exit",
                    "Nearly everyone with flu has a cough. You have a cough. What follows?",
                    [
                        Option(
                            "I almost certainly have flu.",
                            "You were told cough given flu. That is not flu given cough.",
                        ),
                        Option(
                            "It is fifty-fifty: flu or not.",
                            "Two possibilities need not be equally likely.",
                        ),
                        Option(
                            "It depends on how many people cough without having flu.",
                            "To turn a “given” round, you need the rest of the table.",
                            right=True,
                        ),
                    ],
                ),
            ],
            minutes=6,
            teacher="Collect the exit question. Ask for other pairs that people swap.",
        ),
    ]
    return Lesson(
        TITLE,
        steps,
        key="given",
        number=7,
        level="Ages 14–17",
        aim="Read a conditional chance from a tree or a two-way table, in both directions.",
        misconception="A given B is the same as B given A.",
        common_core=["HSS-CP.A.3", "HSS-CP.A.4", "HSS-CP.B.6"],
        gcse=["P9"],
        table=table,
    )
