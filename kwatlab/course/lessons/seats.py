"""Lesson 10: fair dice do not make a fair game, and a small difference needs many games."""

from fractions import Fraction
from functools import partial

from kwatlab.core.text import percent
from kwatlab.core.work import Work
from kwatlab.course.activities.bars import Bars
from kwatlab.course.activities.games import DESIGN_GAMES, Redesign, SeatWins
from kwatlab.course.guide.kwat_rules import KwatRules
from kwatlab.course.lesson import Body, Later, Lesson, Step
from kwatlab.course.numbers import both_ways
from kwatlab.course.questions import Choice, Option, Prediction, Question, Verdict
from kwatlab.course.tables import player_names
from kwatlab.course.whole_games import ESTIMATE_GAMES, looks_equal, require_whole_games, win_chances
from kwatlab.games.kwat.rules import Kwat
from kwatlab.odds.simulation.fairness import luck_gap

TITLE = "Are the seats fair?"
FOUR_PLAYERS = Kwat(players=4)


def build(table: Kwat = FOUR_PLAYERS) -> Lesson:
    require_whole_games(table, TITLE)
    even = Fraction(1, table.players)
    # Games at a large table are long, and a click should be answered at once.
    sizes = [100, 1000, 10_000, *([100_000] if table.players <= 5 else [])]
    steps = [
        Step(
            "Pick a seat",
            [
                KwatRules("rules", "How Kwąt is played", table),
                f"There are {table.players} seats. Player 1 starts, and everyone rolls the same "
                "two dice on every turn."
                + f" They start with {table.starting_tokens()}."
                * bool(table.seat_tokens),
                Question(
                    "even",
                    "In a fair game, what would each seat’s chance to win be?",
                    even,
                    f"One winner among {table.players} equal seats: {both_ways(even)}.",
                    "The seats’ chances must be equal, and add up to 1.",
                    {Fraction(1, 2): "You win or lose, but there is more than one rival."},
                ),
                Prediction(
                    "prediction",
                    "Which seat has the best chance?",
                    {
                        "first": "The seat that starts",
                        "later": "A later seat",
                        "same": "None: they are all the same",
                    },
                ),
            ],
            minutes=6,
            teacher="Ask how families decide who starts a game, and why they bother.",
        ),
        Step(
            "An evening of games",
            [SeatWins("tries", "Which seat wins most in 20 games?", table, [20])],
            minutes=4,
            teacher="Results shows each pupil’s best seat. Expect every seat to be somebody’s. "
            "If the class has played Kwąt in a round of “Games at tables”, choose “Our own "
            "games” under Results: does the best seat there hold up?",
        ),
        Step(
            "Many games",
            [
                "Each seat’s true chance is very likely inside its bracket. While two brackets "
                "overlap, the difference between those seats may be only luck. With many seats, "
                "two brackets can part by luck too, so trust only a gap that stays as you play on.",
                SeatWins(
                    "many",
                    "Play on until the brackets part and stay apart, if they ever do.",
                    table,
                    sizes,
                ),
            ],
            minutes=7,
            teacher="A hundred times the games makes each bracket a tenth as wide. When does the "
            "class agree on the worst seat?",
        ),
        Step(
            "Look back",
            Later(partial(_look_back, table)),
            minutes=8,
            teacher="Ask what is not the same for every seat: who risks a roll first, and who sits "
            "beside whom. Is the gap large enough to matter in one evening?",
            reveals=True,
        ),
        Step(
            "Redesign the game",
            [
                "You are the designer. Make the seats as unfair as you can. Then make them as fair "
                "as you can. In one test, a gap between the best and worst seats of under "
                f"{100 * luck_gap(table.players, DESIGN_GAMES):.1f} percentage points may be only "
                "luck.",
                Redesign("designs", "Test at least two designs.", table),
            ],
            minutes=15,
            teacher="Results keeps the fairest and the least fair. Test the fairest again: was "
            "it lucky? Under “Redesign the game”, pupils can change what a face does, or give "
            "seats unequal tokens. Ask what a fairer game costs in length.",
        ),
        Step(
            "Exit question",
            [
                Choice(
                    "exit",
                    "Players take turns with a fair die. The first to roll a six wins. Is that a "
                    "fair game?",
                    [
                        Option(
                            "Yes, because the die is fair.",
                            "The rules matter too. Player 1 can win before the others roll.",
                        ),
                        Option(
                            "No: the seats have different chances.",
                            "Going first is best here. Drawing lots for seats makes it fair again.",
                            right=True,
                        ),
                        Option(
                            "Play ten games: if the wins are not equal, it is unfair.",
                            "Ten games are often uneven, even when a game is fair.",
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
        key="seats",
        number=10,
        level="Ages 14–18",
        aim="Use simulation to test whether a game is fair, and to design a fairer one.",
        misconception="Fair dice make a fair game.",
        common_core=["7.SP.C.8c", "HSS-MD.A.4", "HSS-MD.B.6"],
        gcse=["P2"],
        table=table,
    )


def _look_back(table: Kwat) -> Work[Body]:
    chances = yield from win_chances(table)
    by_name = dict(zip(player_names(table), chances.by_seat, strict=True))
    best, worst = max(by_name, key=by_name.__getitem__), min(by_name, key=by_name.__getitem__)
    # The gap is between the figures as they are printed.
    gap = round(by_name[best], 3) - round(by_name[worst], 3)
    first, *later = chances.by_seat
    # The best and worst of many estimates lie further apart than any two chosen beforehand.
    margin = chances.margin and luck_gap(table.players, ESTIMATE_GAMES) / 2
    if looks_equal(by_name[best], by_name[worst], margin):
        right, truth = ["same"], "The seats are too close to tell apart"
    else:
        rivals = {"first": first, "later": max(later)}
        right = [
            key for key, chance in rivals.items() if looks_equal(chance, by_name[best], margin)
        ]
        truth = f"{best} has {percent(by_name[best])}, and {worst} has {percent(by_name[worst])}"
    cause = "the order of play"
    if table.seat_tokens:
        cause += ", or from the tokens that each seat starts with"
    why = (
        f"The best and worst seats are {100 * gap:.1f} percentage points apart. Everyone has "
        f"the same dice, so any real gap comes from {cause}."
    )
    return [
        Verdict(
            "verdict",
            truth,
            "prediction",
            right,
            dict.fromkeys(("first", "later", "same"), why),
            "many",
        ),
        Bars("exact", "Each seat’s chance to win", by_name, chances.margin),
        chances.method,
    ]
