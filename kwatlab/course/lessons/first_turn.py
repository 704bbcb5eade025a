"""Lesson 2: one pupil's 20 tries prove little, and a class's 600 prove more."""

from fractions import Fraction
from functools import partial

from kwatlab.core.text import counted, percent
from kwatlab.course.activities.grid import Paint
from kwatlab.course.activities.trials import LongRun, Trials
from kwatlab.course.guide.kwat_rules import KwatRules
from kwatlab.course.lesson import Lesson, Step
from kwatlab.course.numbers import average, both_ways, nearest_wholes, out_of
from kwatlab.course.questions import Choice, Option, Prediction, Question, Verdict
from kwatlab.course.tables import (
    SQUARES,
    USUAL_TABLE,
    chance_of,
    changed_faces,
    grid_note,
    is_fair,
    require,
    someone_out,
    story,
    ways,
)
from kwatlab.experiments.band import band
from kwatlab.games.kwat.rules import Kwat

TITLE = "Can someone be out on turn one?"
TRIES = 20
OUT, SAFE = "Someone is out", "Nobody is out"


def build(table: Kwat = USUAL_TABLE) -> Lesson:
    out = someone_out(table)
    chance, hits, total = chance_of(table, out), ways(table, out), ways(table)
    hands, is_usual = table.start().hands, not changed_faces(table)
    require(
        0 < chance < 1,
        TITLE,
        f"With {table.starting_tokens()} and these {'weights' if is_usual else 'rules'}, "
        f"{'someone is always' if chance else 'nobody is ever'} out on turn one.",
        "Give rahi, nanarą and zerą a weight above 0."
        if is_usual
        else "Let some rolls, but not all, take a player’s last token.",
    )
    never = (1 - chance) ** TRIES
    fewest, most = band(TRIES, chance)
    usual = f"{fewest} to {most}" if fewest < most else str(most)
    mean = TRIES * chance
    steps = [
        Step(
            "One turn of Kwąt",
            [
                KwatRules(
                    "rules", "How Kwąt is played", table, ["turn", "shapes", "pot", "winning"]
                ),
                "A player with no tokens is out. Could that happen on the very first turn?",
            ],
            minutes=9,
            teacher="Let everyone open the lesson. Show the example turns on the projector, and "
            "ask what each will do before you roll it.",
        ),
        Step(
            "Predict",
            [
                Prediction(
                    "prediction",
                    f"You start {TRIES} new games, and play only the first turn of each. "
                    "In how many will someone be out?",
                    out_of=TRIES,
                )
            ],
            minutes=4,
            teacher="Everyone predicts alone. Give no hints, and no verdicts.",
        ),
        Step(
            f"Try it {TRIES} times",
            [
                Trials(
                    "tries",
                    "Every roll is the first turn of a new game.",
                    table,
                    lambda *roll: OUT if out(*roll) else SAFE,
                    [OUT, SAFE],
                    TRIES,
                    shows_table=True,
                )
            ],
            minutes=7,
            teacher="Give real dice to some pupils. They tap the faces that they roll."
            if is_fair(table)
            else "Everyone rolls on screen, because these dice are weighted.",
        ),
        Step(
            "Compare",
            [
                "Ask the people near you what they got. You all had the same rules and dice. On "
                "your own? Think what a friend might get.",
                Choice(
                    "compare",
                    "Two pupils get different counts. What is the best way to find the chance?",
                    [
                        Option(
                            "Trust the count that is nearer to my prediction.",
                            "The dice do not know your prediction. Both counts are equally good.",
                        ),
                        Option(
                            "Put everyone’s tries together.",
                            "In more tries, good luck and bad luck matter less.",
                            right=True,
                        ),
                        Option(
                            "Find out who made a mistake.",
                            f"Nobody needs to be wrong. {TRIES} tries can differ by luck alone.",
                        ),
                    ],
                ),
            ],
            teacher="Results has a dot for each pupil, and the class total. Expect counts of "
            f"{usual}, and {percent(never)} of pupils never to see anyone out.",
        ),
        Step(
            "Count the ways",
            [
                f"You can find the chance without rolling at all. {grid_note(table)}",
                f"On turn one, each player has {counted(hands[0], 'token')}."
                if len(set(hands)) == 1
                else f"On turn one, the players have {table.starting_tokens()}. Player 1 rolls.",
                Paint(
                    "squares",
                    "Tap to paint every roll that puts someone out on turn one.",
                    table,
                    out,
                    "Who can lose everything: only the roller? And if the pot is emptied, "
                    "everyone pays 1."
                    if is_usual
                    else "Go back to what each face does at this table. Who can lose everything?",
                    partial(story, table),
                ),
                Question(
                    "chance",
                    "What is the chance that someone is out on turn one?",
                    chance,
                    f"{counted(hits, 'way')} out of {total}: {out_of(hits, total)}.",
                    "Put the ways that you painted over all the ways.",
                    {
                        Fraction(1, 2): "Out or not out is two results, but they need not be "
                        "equally likely. Count the ways.",
                        table.first_turn_odds()["roller_out"]: "That is the chance that the roller "
                        f"is out. {'The player on the right' if is_usual else 'Someone else'} can "
                        "lose everything too.",
                        Fraction(hits, total - hits): "That compares painted with unpainted. "
                        "Divide by all the ways, painted ones too.",
                        Fraction(
                            sum(bool(out(*roll)) for roll in SQUARES), len(SQUARES)
                        ): "These squares are not equally likely. Add up the numbers on them.",
                        1 - chance: "That is the chance that nobody is out.",
                    },
                ),
            ],
            minutes=11,
            teacher="Phones down. Ask which rolls did it, and whether there could be others. Then "
            f"reveal the grid. Results shows which squares were missed. "
            f"The chance is {out_of(hits, total)}.",
            reveals=True,
        ),
        Step(
            "10,000 turns",
            [
                "Now the computer rolls. The line shows the share of turns so far that put "
                "someone out. The shaded band shows where luck usually keeps that line.",
                LongRun(
                    "many",
                    "Watch the line. It jumps about at first. Where does it settle?",
                    table,
                    out,
                    OUT,
                ),
            ],
            minutes=4,
            teacher="Point to where one pupil’s tries and the class’s tries would stand. Ask why "
            "the band narrows.",
        ),
        Step(
            "Look back",
            [
                Verdict(
                    "verdict",
                    f"{both_ways(chance)}, or {average(mean)} out of {TRIES} on average",
                    "prediction",
                    nearest_wholes(mean),
                    {count: _reply(count, mean, fewest, most) for count in range(TRIES + 1)},
                    "tries",
                ),
                f"In {TRIES} tries, nearly everyone gets {usual}. "
                f"And {percent(never)} of pupils never see it happen at all.",
                Choice(
                    "exit",
                    f"A pupil tries {TRIES} first turns, and nobody is ever out. "
                    "What does that show?",
                    [
                        Option(
                            "It cannot happen with those dice.",
                            "You painted the rolls that do it. Not seen does not mean impossible.",
                        ),
                        Option(
                            "It is more likely on the next try.",
                            f"Dice have no memory. The next try has the same chance, {chance}.",
                        ),
                        Option(
                            f"The real chance is 0 out of {TRIES}.",
                            "That is the result of one small experiment. The chance comes from "
                            "the dice and the rules.",
                        ),
                        Option(
                            f"{TRIES} tries can give a result that is not the real chance.",
                            "A small sample need not look like the long run.",
                            right=True,
                        ),
                    ],
                ),
            ],
            teacher="Each prediction stands beside the result. Collect the exit question.",
        ),
    ]
    return Lesson(
        TITLE,
        steps,
        key="first-turn",
        number=2,
        level="Ages 12–14",
        aim="Estimate a chance by experiment, and see why more tries give a better estimate.",
        misconception="Small samples are typical.",
        common_core=["7.SP.C.6"],
        gcse=["P1", "P2", "P5"],
        table=table,
    )


def _reply(count: int, mean: Fraction, fewest: int, most: int) -> str:
    if count in nearest_wholes(mean):
        return "You were as close to the average as a whole number can be."
    if fewest <= count <= most:
        side = "higher" if mean > count else "lower"
        return f"The count that you predicted does come up, but the average is {side}."
    if count > mean:
        return "It is rarer than you thought. Being possible does not make it common."
    return "It is more common than you thought."
