"""A class that works through any lesson with no page, and makes the usual mistakes."""

from dataclasses import replace
from random import Random

from kwatlab import course
from kwatlab.classroom.results import result_of
from kwatlab.course.activities import coach, games, qwinto
from kwatlab.course.questions import LONGEST_REASON
from kwatlab.course.workbook import Workbook
from tests.support.workbooks import right_moves

REASONS = ("it can happen or not", "<b>a hunch</b>", ("I tried it at home " * 20)[:LONGEST_REASON])


def moves(part, rng):
    """One pupil's moves. Long runs stop early, which keeps a test quick."""
    match part:
        case course.Prediction():
            numbers = range(part.out_of // 5, part.out_of // 2)
            return [[rng.choice([*(part.options or numbers)]), rng.choice(REASONS)]]
        case course.Choice():
            return [rng.randrange(len(part.options))]
        case course.Paint():
            first = sorted(
                {place for place in part.target if rng.random() < 0.85} | {rng.randrange(4)}
            )
            return [["check", first], *(right_moves(part) if set(first) != part.target else ())]
        case course.ProbabilityLine():
            near = (round(100 * chance) + rng.randint(-12, 12) for chance in part.events.values())
            return [[50 if rng.random() < 0.3 else min(100, max(0, at)) for at in near]]
        case course.Streaks():
            return [[*range(rng.randrange(6), 36, rng.randint(5, 9))]]
        case course.HiddenDie():
            return ["roll", "simulate", ["judge", rng.choice(["carved", "unproven"])]]
        case course.Trials():
            return right_moves(part)[rng.random() < 0.8 :]
        case course.SamplerTrials():
            return [["roll", 100]]
        case course.ManyTrials() | course.LongRun() | games.SeatWins() | games.Match():
            return right_moves(part)[:2]
        case qwinto.PickDice():
            return [rng.choice(qwinto.DICE) for _ in range(part.turns)]
        case coach.AskTheCoach():
            return [rng.randrange(len(part.picks))]
        case games.Redesign():
            return [[1, rng.randint(1, 9), rng.random() < 0.5]]
    return right_moves(part)


def results_by_step(lesson, pupils):
    """The class's results at the end of each step."""
    books = [Workbook.blank(lesson, seed) for seed in range(pupils)]
    for at, step in enumerate(lesson.steps):
        for seed, book in enumerate(books):
            for part in step.parts if step.is_ready else ():
                for move in moves(part, Random(f"{seed} {part.key}")):
                    book = book.do(part.key, move)
            books[seed] = book.turn_to(at)
        yield [result_of(book, book.answers, "live") for book in books]


def crowd(results, pupils):
    """So many pupils, who repeat those results."""
    return [replace(results[n % len(results)], mark=n, pupil=n + 1) for n in range(pupils)]
