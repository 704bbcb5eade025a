"""A pupil who works through any lesson without a page."""

from kwatlab import course
from kwatlab.course.activities import coach, games, qwinto, streaks
from kwatlab.course.workbook import Workbook

VERSION_1_IS_REPLAYED = (
    "Version 1 of the answers holds a seed and no outcomes, so opening it runs the simulators. "
    "If you tuned one, or changed how a part rolls, keep the earlier way for version 1: pupils' "
    "files and classes would open to other figures. If you reworded an option, give it stored_as."
)

MOVES = {
    course.Balance: lambda part: [next(n for n in range(101) if part.is_done(n))],
    course.Choice: lambda part: [[option.right for option in part.options].index(True)],
    course.HiddenDie: lambda part: ["roll", "simulate", ["judge", "carved"]],
    course.LongRun: lambda part: ["more"] * 3,
    course.ManyTrials: lambda part: ["more"] * 3,
    course.Paint: lambda part: [["check", sorted(part.target)]],
    course.Prediction: lambda part: [[next(iter(part.options), 7), "a hunch"]],
    course.ProbabilityLine: lambda part: [[50] * len(part.events)],
    course.Question: lambda part: [["try", str(part.answer)]],
    course.SampleSpace: lambda part: [[[0, 1], [1, 2], "A given B"]],
    course.Streaks: lambda part: [[5, 13, 21, 29]],
    course.TreeAndTable: lambda part: [1],
    course.Trials: lambda part: [["real", *map(str, part.dice_set.rolls[0])], ["roll", 100]],
    coach.AskTheCoach: lambda part: [0],
    games.Match: lambda part: [*games.PLANS] * len(games.MATCH_SIZES),
    games.Redesign: lambda part: [[1, 1, False], [2, 3, True]],
    games.SeatWins: lambda part: ["more"] * len(part.sizes),
    qwinto.DiceRace: lambda part: ["roll"],
    qwinto.Orders: lambda part: [[row, len(orders)] for row, orders in enumerate(part.sets)],
    qwinto.PickDice: lambda part: [1, 2, 3] * 4,
    streaks.AfterAGap: lambda part: ["roll"],
    streaks.DiceAndCards: lambda part: ["draw"] * 6,
}


def right_moves(part):
    return MOVES.get(type(part), lambda part: [])(part)


def completed(lesson, seed=1):
    book = Workbook.blank(lesson, seed)
    for part in (part for step in lesson.steps if step.is_ready for part in step.parts):
        for move in right_moves(part):
            book = book.do(part.key, move)
    return book
