"""What every game promises, as checks that say in plain words which promise is broken."""

import copy
import dataclasses
import inspect
import traceback
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from numbers import Integral, Real
from pathlib import Path
from typing import Any, TypeAlias

from kwatlab.core.distribution import Distribution
from kwatlab.core.errors import KwatlabError
from kwatlab.core.game import CHANCE, Game, Result, Step
from kwatlab.core.pictures import Picture
from kwatlab.core.record import checked_game
from kwatlab.core.text import quote

AnyGame: TypeAlias = Game[Any, Any]

_OURS = Path(__file__).parent.parent
_REPEATS_OF_START = 8
_METHODS = {
    "start": (),
    "advance": ("state", "move"),
    **dict.fromkeys(("mover", "choices", "chances", "result"), ("state",)),
}
NO_DICE = (
    "Do not use random, or keep anything outside the state. To throw dice, have mover() return "
    "CHANCE and chances() return them; advance() is then given the outcome as its move."
)


class BadGame(KwatlabError):
    """A mistake in the code of a game."""


@contextmanager
def explained() -> Iterator[None]:
    """Turn a crash in a game's code into a BadGame that names the line."""
    try:
        yield
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        theirs = [frame for frame in frames if _is_the_users(frame.filename)]
        if isinstance(error, KwatlabError) and (isinstance(error, BadGame) or not theirs):
            raise
        cause = f"{type(error).__name__}: {error}".rstrip(".")
        if not theirs:
            raise BadGame(f"The game gave something that kwatlab cannot use ({cause}).") from error
        last = theirs[-1]
        line = f", at line {last.lineno}" + (f": {last.line}" if last.line else ".")
        raise BadGame(f"{last.name}() stopped with {cause}{line}") from error


def _is_the_users(filename: str) -> bool:
    folders = Path(filename).parents
    return (
        _OURS not in folders
        and Path(traceback.__file__).parent not in folders
        and not (filename.startswith("<frozen") or filename == "<string>")
    )


def check_class(game: AnyGame) -> None:
    """The game is a frozen value, and always starts alike."""
    kind = type(checked_game(game))
    # Without a decorator of its own, a subclass's new fields are not house rules.
    has_fields = any("ClassVar" not in str(hint) for hint in kind.__annotations__.values())
    if (
        not dataclasses.is_dataclass(kind)
        or (has_fields and "__dataclass_fields__" not in vars(kind))
        or not getattr(kind, "__dataclass_params__").frozen  # noqa: B009 - unknown to mypy.
    ):
        raise BadGame(
            f"Put @dataclass(frozen=True) on the line above class {kind.__name__}, "
            "so that its house rules can be set and saved."
        )
    for name, parameters in _METHODS.items():
        try:
            inspect.signature(getattr(game, name)).bind(*parameters)
        except (TypeError, ValueError):
            heading = f"def {name}({', '.join(['self', *parameters])}):"
            raise BadGame(f"{name}() has the wrong parameters. Begin it with {heading}") from None
    for name, value in game.rules().items():
        _check_frozen(f"The house rule {name}", value)
    if not isinstance(game.name, str) or not game.name:
        raise BadGame(f'The name must be text, as in name = "pig", not {quote(game.name)}.')
    first = game.start()
    _check_state("start()", first)
    if any(game.start() != first for _ in range(_REPEATS_OF_START)):
        raise BadGame(f"start() gives a different state each time. {NO_DICE}")


def check_position(game: AnyGame, state: Any) -> Sequence[Any]:
    """Either someone has moves or there is a result. Returns the moves."""
    _check_state("start() or advance()", state)
    mover, result = game.mover(state), game.result(state)
    if mover is not None and mover is not CHANCE and not _is_seat(game, mover):
        raise BadGame(
            f"mover() gives {mover!r}. It must give CHANCE, None or a seat. {_seats(game)}"
        )
    if result is not None:
        _check_result(game, result)
    if (mover is None) != (result is not None):
        said = "that the game is over" if mover is None else "that play goes on"
        raise BadGame(
            f"mover() says {said}, but result() gives {result}. When the game is over, mover() "
            "must give None and result() a Result. Until then, result() must give None."
        )
    if mover is None:
        return ()
    if mover is CHANCE:
        chances = game.chances(state)
        if not isinstance(chances, Distribution):
            raise BadGame(
                f"chances() gives {_kind(chances)}. It must give a Distribution, such as D6 or "
                "Distribution([1, 2, 3])."
            )
        return tuple(chances)
    choices: object = game.choices(state)
    if not isinstance(choices, Sequence) or isinstance(choices, str):
        raise BadGame(
            f'choices() gives {_kind(choices)}. It must give a tuple, such as ("roll", "hold"). '
            'A single move needs its comma: ("roll",).'
        )
    if not choices:
        raise BadGame(
            f"Seat {mover} is to move, but choices() gives no moves. Give it one such as "
            '"pass", or have mover() give CHANCE if dice come next.'
        )
    _check_frozen("A move from choices()", tuple(choices))
    if len(set(choices)) < len(choices):
        raise BadGame("choices() lists a move twice. List each once.")
    return choices


def check_move(game: AnyGame, state: Any, move: Any) -> Step[Any]:
    """A move can be written down, always leads to one place, and leaves the old state alone."""
    text = game.write_move(move)
    if not isinstance(text, str) or not text.strip():
        raise BadGame(f"The move {move!r} is written as {text!r}. Give it a name.")
    for written in (text, move if isinstance(move, str) else ""):
        if any(mark in written for mark in ",;\n"):
            raise BadGame(
                f"The move {quote(written)} has a comma, a semicolon or a line break, which "
                "separate one move from the next. Write it with spaces."
            )
    if list(game.read_moves(state, text)) != [move]:
        raise BadGame(
            f"The move {move!r} is written {quote(text)}, which reads back as another move. "
            "Give each move a text of its own."
        )
    before = copy.deepcopy(state)
    if before != state:
        raise BadGame(
            "A copy of the state is not equal to it. Make the state a tuple, a NamedTuple or a "
            "class with @dataclass(frozen=True), and likewise everything in it."
        )
    step: object = game.advance(state, move)
    if not isinstance(step, Step):
        raise BadGame(f"advance() gives {_kind(step)}. Every way out must return Step(new_state).")
    if state != before:
        raise BadGame("advance() changes the state that it is given. Build a new one instead.")
    _check_state("advance()", step.state)
    if not isinstance(step.events, tuple | list):
        raise BadGame(
            f"A Step's events are {_kind(step.events)}. Give a tuple, as in "
            'Step(state, events=("A six!",), ends_turn=True).'
        )
    again = game.apply(state, move)
    if (again.state, again.ends_turn) != (step.state, step.ends_turn):
        raise BadGame(f"advance() gives different answers for the same state and move. {NO_DICE}")
    if not step.ends_turn and game.mover(step.state) is None:
        raise BadGame(
            "The game ends in the middle of a turn. Have advance() return "
            "Step(..., ends_turn=True) wherever a turn is over, the last included."
        )
    return step


def check_showing(game: AnyGame, state: Any, names: Sequence[str]) -> None:
    """The optional views, picture and measures are of the right kinds."""
    for seat in range(game.players if game.hides else 0):
        _check_frozen("What view() gives", game.view(state, seat))
    picture: object = game.picture(state, names)
    if picture is not None and not isinstance(picture, Picture):
        raise BadGame(
            f"picture() gives {_kind(picture)}. It must give None or "
            "Picture(description, shapes, width, height)."
        )
    measures: object = game.measures(state)
    if not isinstance(measures, Mapping) or not all(
        isinstance(name, str) and isinstance(value, Real) for name, value in measures.items()
    ):
        raise BadGame('measures() must give numbers by name, such as {"pot": 3}.')


def _check_state(source: str, state: object) -> None:
    if state is None:
        raise BadGame(f"{source} gives None as the state. Is a return missing?")
    _check_frozen(f"The state from {source}", state)


def _check_frozen(what: str, value: object) -> None:
    try:
        hash(value)
    except TypeError as error:
        raise BadGame(
            f"{what} is or holds something that can be changed ({error}). Use tuples in place of "
            "lists and dicts, frozenset in place of set, and frozen=True on a dataclass."
        ) from None


def _check_result(game: AnyGame, result: object) -> None:
    if not isinstance(result, Result):
        raise BadGame(f"result() gives {_kind(result)}. It must give None or Result(winners=(0,)).")
    winners: object = result.winners
    if not isinstance(winners, tuple):
        raise BadGame(f"The winners are {_kind(winners)}. Give a tuple, as in Result((seat,)).")
    if not all(_is_seat(game, seat) for seat in winners) or len(set(winners)) < len(winners):
        raise BadGame(f"The winners {winners} must be different seats. {_seats(game)}")
    scores: object = result.scores
    if scores is not None and (not isinstance(scores, tuple) or len(scores) != game.players):
        raise BadGame(f"The scores {scores} must be a tuple with one number for each seat.")


def _is_seat(game: AnyGame, seat: object) -> bool:
    return isinstance(seat, Integral) and 0 <= int(seat) < game.players


def _seats(game: AnyGame) -> str:
    return f"Seats are numbered from 0, so the last is {game.players - 1}."


def _kind(value: object) -> str:
    return "None" if value is None else f"the {type(value).__name__} {quote(value)}"
