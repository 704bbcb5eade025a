"""Lesson 8: what a roll is worth on average, and whether a choice can beat luck."""

from dataclasses import replace
from fractions import Fraction
from functools import partial

from kwatlab.core.distribution import Distribution
from kwatlab.core.text import percent
from kwatlab.core.work import Work, part
from kwatlab.course.activities.bars import Bars
from kwatlab.course.activities.games import PLANS, Match
from kwatlab.course.activities.line import Balance
from kwatlab.course.activities.trials import Trials
from kwatlab.course.guide.kwat_rules import KwatRules
from kwatlab.course.lesson import Body, Later, Lesson, Step
from kwatlab.course.numbers import signed
from kwatlab.course.questions import Choice, Option, Prediction, Question, Verdict
from kwatlab.course.tables import (
    SQUARES,
    USUAL_TABLE,
    first_turn,
    require,
    require_usual_design,
    square_ways,
)
from kwatlab.course.whole_games import looks_equal, require_whole_games, win_chances
from kwatlab.games.kwat.dice import Acting, Counting
from kwatlab.games.kwat.rules import Kwat

TITLE = "Roll or pass?"
_RULES = ("turn", "shapes", "right", "pot", "winning", "passing")


def _change(table: Kwat, acting: Acting, counting: Counting) -> int:
    return first_turn(table, acting, counting).state.hands[0] - table.tokens


def changes(table: Kwat) -> Distribution[int]:
    """What the first roll does to the roller's tokens."""
    squares = Distribution(dict(zip(SQUARES, square_ways(table), strict=True)))
    return squares.map(lambda roll: _change(table, *roll))


def build(table: Kwat = USUAL_TABLE) -> Lesson:
    require_usual_design(table, TITLE)
    require(table.pass_limit != 0, TITLE, "Nobody may pass.", "Allow 1 or more passes in a row.")
    require_whole_games(table, TITLE)
    change = changes(table)
    require(
        len(change) > 1,
        TITLE,
        "With these weights, every first roll does the same to your tokens.",
        "Give more faces a weight above 0.",
    )
    mean, richer = change.mean(), changes(replace(table, tokens=2 * table.tokens)).mean()
    gains = sum(value * ways for value, ways in change.weights.items() if value > 0)
    losses = -sum(value * ways for value, ways in change.weights.items() if value < 0)
    piles = sorted({_change(table, *roll) for roll in SQUARES})
    beam = Balance("beam", "Slide the pivot until the beam is level. An estimate will do.", change)
    steps = [
        Step(
            "A choice",
            [
                KwatRules("rules", "How Kwąt is played", table, _RULES),
                "In a new game, you are Player 1, and go first. You may roll or pass. The others "
                "always roll.",
                Prediction(
                    "prediction",
                    "Which plan wins more games?",
                    {**PLANS, "same": "Neither: it is all luck"},
                ),
            ],
            teacher="Go through the rules on the projector. Then everyone predicts alone.",
        ),
        Step(
            "What does a roll do?",
            [
                Trials(
                    "tries",
                    "Play 20 first turns. How do your tokens change?",
                    table,
                    lambda *roll: signed(_change(table, *roll)),
                    list(map(signed, piles)),
                    watch="0" if 0 in piles else None,
                    shows_table=True,
                    amounts={signed(pile): pile for pile in piles},
                )
            ],
            minutes=6,
            teacher="Have each pupil find the mean of their 20 changes. Then show Results, with "
            "each pupil’s mean and the class’s. Some gain, and some lose.",
        ),
        Step(
            "Try both plans",
            [
                "The computer plays whole games for you, with each plan.",
                Match("many", "How often do you win? Play more games until you are sure.", table),
            ],
            minutes=7,
            teacher="Stop after 10 games of each: Results shows which plan is ahead for each "
            "pupil. Look again after 1,000. To add games of their own, first run a round of “Games "
            "at tables” in which each pupil keeps to one plan. Results then has “Our own games”.",
        ),
        Step(
            "The mean",
            [
                f"Here are all {change.total:,} ways for a first roll to go, stacked by what they "
                "do to your tokens. They sit on a beam, like a see-saw. It balances at the mean, "
                "which is the average change. If you empty the pot, you pay 1 back.",
                beam,
                Question(
                    "mean",
                    "Exactly what is the mean change? Multiply each change by its ways, add them "
                    "up, and divide by all the ways.",
                    mean,
                    f"({gains} − {losses}) ÷ {change.total} = {signed(mean)}. "
                    "This mean is called the expected value of a roll.",
                    f"The gains add up to {gains}. Now add up the losses.",
                    {
                        gains - losses: f"That is the total. Divide it by {change.total}.",
                        0: f"The beam balances {beam.whereabouts}, so the gains and losses do not "
                        "cancel exactly. Add them up separately.",
                        Fraction(sum(change), len(change)): "That gives each change the same "
                        "weight. Some have more ways than others.",
                    },
                    is_mean=True,
                    near=beam.near,
                ),
                f"The mean depends on the tokens. With {2 * table.tokens} tokens each and the same "
                f"pot, it is {signed(richer)}.",
            ],
            minutes=14,
            teacher=f"The mean is {signed(mean)}. Ask which faces make it change to "
            f"{signed(richer)} when hands are doubled.",
            reveals=True,
            shows="tries",
        ),
        Step(
            "Look back",
            Later(partial(_look_back, table)),
            minutes=8,
            teacher="Ask whether the mean change alone explains the result. Bring out the risk: a "
            "player who is out cannot wait for the average.",
        ),
        Step(
            "Exit question",
            [
                Choice(
                    "exit",
                    "In another game, the mean change on a roll is −1/2 token. What does that say?",
                    [
                        Option(
                            "Each roll loses half a token.",
                            "No roll does that. A mean need not be something that can happen.",
                        ),
                        Option(
                            "Most rolls lose.",
                            "Not always. Most rolls could win a little, and a few lose a lot.",
                        ),
                        Option(
                            "In many rolls, you lose about one token for every two.",
                            "A mean tells you about the long run, not about the next roll.",
                            right=True,
                        ),
                        Option(
                            "Nothing, because it is all luck.",
                            "One roll is luck. The average of many is very predictable.",
                        ),
                    ],
                )
            ],
            teacher="Collect the exit question.",
        ),
    ]
    return Lesson(
        TITLE,
        steps,
        key="roll-or-pass",
        number=8,
        level="Ages 15–18",
        aim="Find an expected value, and compare two ways to play.",
        misconception="The mean is what happens; and it is all luck.",
        common_core=["HSS-MD.A.2", "HSS-MD.A.3", "HSS-MD.B.5a"],
        table=table,
    )


def _look_back(table: Kwat) -> Work[Body]:
    rolling = yield from part(win_chances(table), 0, 0.25)
    passing = yield from part(win_chances(table, "passer"), 0.25, 1)
    roller, passer = rolling.by_seat[0], passing.by_seat[0]
    rougher = max(rolling, passing, key=lambda chances: chances.margin)
    if looks_equal(roller, passer, rougher.margin):
        best, why = "same", "At this table the two plans are too close to tell apart."
    elif passer > roller:
        best = "passer"
        why = "Passing wins more. Each roll risks all that you have, so let others take the risk."
    elif changes(table).mean() > 0:
        best, why = "roller", "At this table a roll gains enough to be worth its risk."
    else:
        best = "roller"
        why = "The first roll gains nothing on average, but a roll can also put a rival out."
    by_name = {PLANS["roller"]: roller, PLANS["passer"]: passer}
    return [
        Verdict(
            "verdict",
            f"Rolling wins {percent(roller)}. Passing wins {percent(passer)}.",
            "prediction",
            [best],
            dict.fromkeys((*PLANS, "same"), why),
            "many",
        ),
        Bars("exact", "Your chance to win", by_name, rougher.margin),
        rougher.method,
    ]
