"""What the page draws for activities about runs of rolls, turns and games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from kwatlab.core.errors import BadFile
from kwatlab.core.text import counted
from kwatlab.course.activities import coach, games, hidden_die, qwinto, streaks
from kwatlab.course.activities.trials import LONG_RUN
from kwatlab.course.tables import player_names
from kwatlab.course.whole_games import MOST_TOKENS
from kwatlab.games.qwinto.picture import sheets_picture
from kwatlab.widgets.lesson.activities import Scene, activity_scene, counted_bar

_STRIPS_SHOWN = 2


def _histogram(counts: Sequence[int], mark: int) -> Scene:
    heights = Counter(counts)
    values = range(min(mark, *counts), max(mark, *counts) + 1)
    return {"columns": [[value, heights[value]] for value in values], "mark": mark}


@activity_scene.register
def _streaks(part: streaks.Streaks, state: tuple[streaks.Strip, ...], revealed: bool) -> Scene:
    scene: Scene = {"face": str(part.face), "length": streaks.STRIP}
    if not state:
        return scene
    invented, rolled = part.value(state).values()
    strips = [{"hits": one, "gap": streaks.longest_gap(one)} for one in state[: 1 + _STRIPS_SHOWN]]
    return scene | {
        "strips": strips,
        "summary": part.summary(state),
        **_histogram(rolled, invented),
    }


@activity_scene.register
def _after_a_gap(
    part: streaks.AfterAGap, state: tuple[tuple[int, int], ...], revealed: bool
) -> Scene:
    names = [f"After {counted(wait, 'miss', 'misses')}" for wait in range(streaks.LONGEST_WAIT)]
    names = [f"Just after {part.face}", *names[1:], f"After {streaks.LONGEST_WAIT} or more"]
    counts = state or [(0, 0)] * len(names)
    bars = [counted_bar(name, *count) for name, count in zip(names, counts, strict=True)]
    return {"bars": bars, "label": f"Roll {LONG_RUN:,} times", "move": "roll"}


@activity_scene.register
def _dice_and_cards(part: streaks.DiceAndCards, state: streaks.Draws, revealed: bool) -> Scene:
    turns = range(len(part.die.faces))
    return {
        "face": str(part.face),
        **part.value(state),
        "dieChances": [str(part.die[part.face]) for turn in turns if turn <= len(state)],
        "cardChances": [str(part.card_chance(state[:t])) for t in turns if t <= len(state)],
    }


@activity_scene.register
def _hidden_die(part: hidden_die.HiddenDie, state: hidden_die.Inquiry, revealed: bool) -> Scene:
    rolls, seen = state.seen.total(), part.value(state)["simulated"]
    scene: Scene = {
        "face": part.face,
        "rolls": part.rolls,
        "rolled": rolls > 0,
        "fairDice": hidden_die.FAIR_DICE,
        "bars": [counted_bar(side, hits, rolls, interval=False) for side, hits in seen.items()],
        "judgements": list(hidden_die.JUDGEMENTS.items()),
        "judgement": hidden_die.JUDGEMENTS.get(state.judgement),
    }
    if state.fair_counts:
        scene |= _histogram(state.fair_counts, part.hits(state)) | {"asMany": part.as_many(state)}
    if state.judgement and revealed:
        scene |= {"carved": part.is_carved(state), "truth": part.unveiling(state)}
    return scene


@activity_scene.register
def _orders(part: qwinto.Orders, state: qwinto.Guesses, revealed: bool) -> Scene:
    rows = [
        {
            "numbers": orders[0],
            "orders": orders if part.is_solved(state, row) else None,
            "tried": [count for tried, count in state if tried == row],
        }
        for row, orders in enumerate(part.sets)
    ]
    return {
        "rows": rows,
        "most": qwinto.MOST_ORDERS,
        "total": part.total,
        "lastRow": state[-1][0] if state else None,
        "feedback": part.feedback(state),
    }


@activity_scene.register
def _pick_dice(part: qwinto.PickDice, state: tuple[qwinto.Turn, ...], revealed: bool) -> Scene:
    return {
        "choices": [
            {
                "name": qwinto.dice_name(dice),
                "dice": dice,
                "hits": [turn.hit for turn in state if turn.dice == dice],
            }
            for dice in qwinto.DICE
        ],
        "last": state[-1]._asdict() if state else None,
        "made": len(state),
        "turns": part.turns,
    }


@activity_scene.register
def _ask_the_coach(part: coach.AskTheCoach, state: int | None, revealed: bool) -> Scene:
    picture = sheets_picture([("Your sheet", part.sheet.rows, part.sheet.misses)])
    picks = list(map(str, part.picks))
    scene: Scene = {"sheet": {"svg": picture.svg, "description": picture.description}}
    if state is None or not revealed:
        return {**scene, "picks": picks}
    from kwatlab.widgets.qwinto.coach_scenes import ranked_scene

    try:
        advice = part.advice()
        worked = [
            replace(one, reason=f"{one.reason} {part.working(pick)}")
            for one in advice
            for pick in part.picks
            if pick == one.move
        ]
        scene |= {"advice": ranked_scene(worked), "stakes": part.stakes(), "moral": part.moral}
    except BadFile as error:
        scene["fault"] = str(error)
    return {**scene, "picks": picks, "chosen": picks[state]}


@activity_scene.register
def _dice_race(part: qwinto.DiceRace, state: dict[str, Any], revealed: bool) -> Scene:
    return {
        "bars": [counted_bar(name, one["hits"], one["turns"]) for name, one in state.items()],
        "label": f"Play {qwinto.RACE_TURNS:,} turns of each",
        "move": "roll",
    }


@activity_scene.register
def _match(part: games.Match, state: dict[str, games.Played], revealed: bool) -> Scene:
    return {
        "bars": [counted_bar(games.PLANS[p], one.wins[0], one.games) for p, one in state.items()],
        "unfinished": sum(played.unfinished for played in state.values()),
        "plans": [
            [plan, games.PLANS[plan], games.next_size(games.MATCH_SIZES, played)]
            for plan, played in state.items()
        ],
    }


def _seat_bars(played: games.Played) -> Scene:
    seats = zip(player_names(played.table), played.wins, strict=True)
    bars = [counted_bar(name, wins, played.games) for name, wins in seats]
    return {"bars": bars, "even": 1 / played.table.players, "unfinished": played.unfinished}


@activity_scene.register
def _seat_wins(part: games.SeatWins, state: games.Played, revealed: bool) -> Scene:
    size = games.next_size(part.sizes, state) or 0
    label = f"Play on to {size:,} games" if state.games else f"Play {size:,} games"
    return _seat_bars(state) | {"label": label, "move": "more"}


@activity_scene.register
def _redesign(part: games.Redesign, state: tuple[games.Played, ...], revealed: bool) -> Scene:
    return {
        "design": (state[-1].table if state else part.table).rules(),
        "tested": [
            {"rules": one.table.rules(), "gap": one.gap, "unfinished": one.unfinished}
            for one in state
        ],
        "left": games.MOST_DESIGNS - len(state),
        "mostTokens": MOST_TOKENS,
        "games": games.DESIGN_GAMES,
        **(_seat_bars(state[-1]) if state else {}),
    }
