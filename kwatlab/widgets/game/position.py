"""Any game's position as one seat may see it, for `position.js` to draw."""

from contextlib import suppress
from itertools import islice
from typing import Any

from kwatlab.core.dice import D6, Die, lettered
from kwatlab.core.distribution import Distribution
from kwatlab.core.game import CHANCE, Game
from kwatlab.core.pictures import Picture
from kwatlab.core.record import Record
from kwatlab.widgets.game.facts import by_seat, facts, named_parts, shortened

MOST_CHOICES = 60
_MOST_DICE, _MOST_OUTCOMES_TRIED = 12, 36
_LONGEST_STORY, _LONGEST_FACE = 600, 7


def position_kit() -> dict[str, Any]:
    """What the drawing needs once."""
    return {"pips": [{"name": str(side), "svg": face.svg} for side, face in D6.faces.items()]}


def position_scene(record: Record[Any, Any], seat: int | None) -> dict[str, Any]:
    """The end of a record from one seat, or for an onlooker. Only that seat's moves are offered.

    Of a game that hides something, it holds the seat's view and its own moves. Events, dice and
    the others' moves may all give a secret away, so they are left out.
    """
    game, state, result = record.game, record.state, record.result
    mover = game.mover(state)
    choices = game.choices(state) if seat is not None and mover == seat else ()
    turn = record.turns + (record.turn_ends[-1] < len(record.moves))
    return {
        "names": record.lineup.names,
        "bots": record.lineup.bots,
        "active": active_seat(record),
        "byChance": mover is CHANCE,
        "winners": list(map(int, result.winners)) if result else None,
        "scores": list(map(str, result.scores)) if result and result.scores else None,
        "choices": [game.write_move(move) for move in islice(choices, MOST_CHOICES)],
        "moreChoices": len(choices) > MOST_CHOICES,
        "dice": [] if game.hides else _dice(record, turn),
        "story": turn_story(record, turn, seat),
        **_table(record, seat),
    }


def active_seat(record: Record[Any, Any]) -> int | None:
    """Whose turn it is. Chance throws for the seat that has moved in the turn, or is about to."""
    game, state = record.game, record.state
    mover = game.mover(state)
    if mover is not CHANCE:
        return None if mover is None else int(mover)
    movers = [game.mover(before) for before, _ in _moves_in(record, record.turns + 1)]
    if seats := [seat for seat in movers if isinstance(seat, int)]:
        return seats[-1]
    if game.hides:
        return None
    steps = (game.advance(state, m) for m in islice(game.chances(state), _MOST_OUTCOMES_TRIED))
    following = {game.mover(step.state) for step in steps if not step.ends_turn}
    only = following.pop() if len(following) == 1 else None
    return only if isinstance(only, int) else None


def turn_story(record: Record[Any, Any], turn: int, seat: int | None) -> str:
    """A turn in the game's own words. Failing those, its moves, as far as the seat may know."""
    game = record.game
    if turn and not game.hides and (story := record.turn(turn).story):
        return shortened(story, _LONGEST_STORY)
    told, last = "", None
    for state, move in _moves_in(record, turn):
        mover, text = game.mover(state), game.write_move(move)
        if game.hides and mover is CHANCE:
            continue
        if game.hides and mover != seat:
            text = "a move"
        if isinstance(mover, int) and mover != last:
            told, last = f"{told}{'. ' * bool(told)}{record.lineup.names[mover]}: {text}", mover
        elif told:
            told += f"{' →' if mover is CHANCE else ','} {text}"
        else:
            told = f"Chance gives {text}"
    return shortened(told and f"{told}.", _LONGEST_STORY)


def dice_of(game: Game[Any, Any], chances: Distribution[Any], move: Any) -> list[dict[str, Any]]:
    """An outcome as dice. One with no `svg` has pips, and one that fits no face gives none."""
    if isinstance(chances, Die) and chances.faces != D6.faces:
        return [{"name": str(move), "svg": chances.faces[move].svg}]
    sides = {side for outcome in chances for side in _sides(outcome)}
    if sides == set(D6):
        return [{"name": str(side), "svg": None} for side in _sides(move)]
    texts = [game.write_move(side) for side in _sides(move)] if type(move) is tuple else []
    texts = texts or [game.write_move(move)]
    fits = all(len(text) <= _LONGEST_FACE for text in texts)
    return [{"name": text, "svg": lettered(text).svg} for text in texts if fits]


def _sides(outcome: object) -> tuple[object, ...]:
    return outcome if isinstance(outcome, tuple) else (outcome,)


def _moves_in(record: Record[Any, Any], turn: int) -> list[tuple[Any, Any]]:
    """Each move of a turn, after the state that it was made in."""
    if not turn:
        return []
    end = record.turn_ends[turn] if turn <= record.turns else len(record.moves)
    return [
        (record.steps[made - 1].state if made else record.game.start(), record.moves[made])
        for made in range(record.turn_ends[turn - 1], end)
    ]


def _dice(record: Record[Any, Any], turn: int) -> list[dict[str, Any]]:
    """The turn's dice. Those of the last move are `fresh`."""
    game, moves = record.game, _moves_in(record, turn)[-2 * _MOST_DICE :]
    return [
        {**die, "fresh": place == len(moves)}
        for place, (state, move) in enumerate(moves, 1)
        if game.mover(state) is CHANCE
        for die in dice_of(game, game.chances(state), move)
    ][-_MOST_DICE:]


def seen_picture(record: Record[Any, Any], seat: int | None) -> Picture | None:
    """The game's picture of what the seat may see."""
    game, state, names = record.game, record.state, record.lineup.names
    if not game.hides:
        return game.picture(state, names)
    # It is written for states. A view may be enough like one, and cannot give a secret away.
    if seat is not None and type(view := game.view(state, seat)) is type(state):
        with suppress(Exception):
            return game.picture(view, names)
    return None


def _table(record: Record[Any, Any], seat: int | None) -> dict[str, Any]:
    """The game's picture and measures, or else the parts of its state."""
    game, picture = record.game, seen_picture(record, seat)
    parts = first = {} if game.hides else by_seat(game.measures(record.state), game.players)
    if not game.hides and not (parts or picture):
        parts, first = named_parts(record.state), named_parts(game.start())
    elif game.hides and seat is not None:
        parts, first = (named_parts(game.view(s, seat)) for s in (record.state, game.start()))
    return {
        # As an image, an SVG can run no script and fetch nothing.
        "picture": picture and {"address": picture.address, "description": picture.description},
        **facts(parts, first, game.players),
    }
