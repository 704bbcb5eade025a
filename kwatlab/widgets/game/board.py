"""Stepping through any game: its moves, its secrets, and its author's mistakes."""

import re
from collections.abc import Mapping, Sequence
from itertools import islice
from random import Random
from typing import Any

from kwatlab.core.bots import HUMAN, Bots, at_random, named_bots, seat_bots
from kwatlab.core.checks import write_setting
from kwatlab.core.errors import BadSetting, IllegalMove, KwatlabError
from kwatlab.core.game import CHANCE, Game
from kwatlab.core.pictures import Picture
from kwatlab.core.playing import unfold
from kwatlab.core.policy import Policy
from kwatlab.core.record import Record, Turn, checked_game
from kwatlab.core.text import percent, quote
from kwatlab.games.checking import checked_walk
from kwatlab.games.contract import BadGame, check_position, check_showing, explained
from kwatlab.games.own_games import digest, saved_name, saved_rules, with_rules
from kwatlab.widgets.game.position import (
    MOST_CHOICES,
    active_seat,
    dice_of,
    position_kit,
    position_scene,
    seen_picture,
    turn_story,
)
from kwatlab.widgets.shared import stills
from kwatlab.widgets.shared.actions import BadMessage, Reply, action
from kwatlab.widgets.stepper.stepper import Stepper

_MOST_PLAYERS = 40
_MOVES_IN_A_TRIAL = 100


class AnyGameStepper(Stepper):
    """A stepper that knows only the protocol. `GameStepper` adds the odds."""

    _entry = "game/main.js"
    _game_type = Game
    _secret_work = True

    def __init__(
        self,
        game: Game[Any, Any] | Record[Any, Any],
        names: Sequence[str] | None = None,
        *,
        bots: Bots = HUMAN,
        seed: int | None = None,
        remember: bool = True,
        **widget_options: Any,
    ) -> None:
        """Start a game, or show a record. A bot may be a name or a function of your own.

        With `remember`, the game is kept in the browser, and resumed by a stepper made alike.
        """
        self._made_with = table = game.game if isinstance(game, Record) else checked_game(game)
        self._own_bots: dict[str, Policy] = {}
        for bot in seat_bots(table, bots):
            if callable(bot) and bot not in self._own_bots.values():
                self._own_bots[self._name_for(bot)] = bot
        self._looking: int | None = None
        self._forcing = False
        self._mistake = _first_mistake(table)
        super().__init__(game, names, bots=bots, seed=seed, remember=remember, **widget_options)

    def _name_for(self, bot: Policy) -> str:
        name = re.sub(r"[\W_]+", " ", getattr(bot, "__name__", type(bot).__name__)).strip()
        name = name.lower()[:30]
        taken = [HUMAN, *named_bots(self._made_with), *self._own_bots]
        return name if name and name not in taken else f"{name} {len(taken)}".strip()

    def _known_bots(self, game: Game[Any, Any]) -> Mapping[str, Policy]:
        return {**named_bots(game), **self._own_bots}

    def _bot_names(self, game: Game[Any, Any], bots: Bots) -> list[str | None]:
        names, own = list(self._own_bots), list(self._own_bots.values())
        seated = seat_bots(game, bots, self._known_bots(game))
        return [names[own.index(bot)] if callable(bot) else bot for bot in seated]

    def _shelf_name(self) -> str:
        """A class that is edited so that it plays otherwise starts on a shelf of its own."""
        game = self._made_with
        try:
            trial = unfold(Record(game), [at_random] * game.players, Random(0))
            played = [step.state for _, step in islice(trial, _MOVES_IN_A_TRIAL)]
        except Exception:
            played = []
        return f"{saved_name(game)}-{digest([saved_rules(game), played])[:8]}"

    def _game_kit(self) -> dict[str, Any]:
        players = self._made_with.players
        seats = [1, max(players, _MOST_PLAYERS)] if "players" in self._made_with.rules() else None
        return {**position_kit(), "seats": seats or [players, players]}

    def _game_with(self, rules: Mapping[str, Any]) -> Game[Any, Any]:
        game, given = self.record.game, dict(rules)
        now = saved_rules(game)
        if "players" not in now:
            given.pop("players", None)
        for name, value in given.items():
            if name in now:
                given[name] = _like(name, value, now[name])
        return with_rules(game, now | given)

    def _link_settings(self) -> dict[str, object]:
        game = self.record.game
        settings = super()._link_settings().items()
        return {name: value for name, value in settings if name not in game.rules()} | _editable(
            game
        )

    def _check(self, record: object) -> None:
        """A position that cannot be drawn is refused, so the one on screen always can be."""
        if not isinstance(record, Record) or type(record.game) is not type(self._made_with):
            given = saved_name(record.game) if isinstance(record, Record) else record
            raise BadSetting(f"This board plays {saved_name(self._made_with)}, not {quote(given)}.")
        super()._check(record)
        with explained():
            check_position(record.game, record.state)
            check_showing(record.game, record.state, record.lineup.names)
            for seat in range(record.game.players if record.game.hides else 1):
                position_scene(record, seat)

    def _answer(self, request: dict[str, Any]) -> Reply:
        try:
            with explained():
                return super()._answer(request)
        except BadGame as error:
            raise BadGame(f"There is a mistake in the game. {error}") from None

    def _waits_for_a_click(self, state: Any) -> bool:
        return self._forcing and self.record.game.mover(state) is CHANCE

    @property
    def _seat(self) -> int | None:
        """Whose eyes the screen has. People who share it take turns to look at their secrets."""
        shown = self._shown
        people = [seat for seat, bot in enumerate(shown.lineup.bots) if bot is None]
        if shown.game.hides:
            return self._looking if len(people) > 1 else next(iter(people), 0)
        mover = shown.game.mover(shown.state)
        return mover if isinstance(mover, int) and mover in people else None

    def _new_piece(self) -> None:
        self._looking = None
        super()._new_piece()

    def _log_line(self, turn: Turn[Any]) -> dict[str, Any]:
        return {"turn": turn.number, "story": turn_story(self._shown, turn.number, self._seat)}

    def _draw_game(self, shown: Record[Any, Any]) -> dict[str, Any]:
        game, bots = shown.game, shown.lineup.bots
        active, is_forced = active_seat(shown), self._waits_for_a_click(shown.state)
        return {
            "title": game.name,
            "about": _about(game),
            "rules": _editable(game),
            "position": position_scene(shown, self._seat),
            "botToMove": active is not None and bots[active] is not None and not is_forced,
            "hides": game.hides,
            "takesTurnsToLook": game.hides and bots.count(None) > 1,
            "seat": self._seat,
            "forcing": self._forcing,
            "outcomes": _outcomes(game, shown.state) if is_forced else [],
            "mistake": self._mistake,
        }

    def _still(self) -> Picture:
        shown = self._shown
        title = f"{shown.game.name}: {f'turn {self.turn}' if self.turn else 'ready to play'}"
        table = seen_picture(shown, self._seat) or self._seen_state()
        return stills.card(title, table, turn_story(shown, self.turn, self._seat))

    def _summary(self) -> str:
        return (
            f"{self._shown.game.name}, turn {self.turn} of {self._last_turn}, {self._seen_state()}"
        )

    def _seen_state(self) -> str:
        game, state, seat = self._shown.game, self._shown.state, self._seat
        if not game.hides:
            return str(state)
        return "hidden" if seat is None else str(game.view(state, seat))

    def _move(self, text: str) -> Reply:
        game = self._shown.game
        # Even the refusal of a move would list the secret ones.
        if game.hides and (self._seat is None or game.mover(self._shown.state) != self._seat):
            raise IllegalMove("It is not your move.")
        return super()._move(text)

    @action("look")
    def _look(self, seat: int | None) -> None:
        people = [seat for seat, bot in enumerate(self._shown.lineup.bots) if bot is None]
        if seat not in (None, *people):
            raise BadMessage
        self._looking, self._stepped_on = seat, False

    @action("force")
    def _force(self, on: bool) -> None:
        """Have chance wait, so that its outcome can be chosen."""
        self._forcing = on and not self._shown.game.hides


def _first_mistake(game: Game[Any, Any]) -> str | None:
    try:
        with explained():
            checked_walk(game, Random(0), _MOVES_IN_A_TRIAL, [])
    except KwatlabError as error:
        return str(error)
    return None


def _about(game: Game[Any, Any]) -> str:
    """The class's docstring, unless it is only the signature that `dataclass` writes."""
    text = type(game).__doc__ or ""
    return "" if text.startswith(f"{type(game).__name__}(") else text


def _outcomes(game: Game[Any, Any], state: Any) -> list[dict[str, Any]]:
    chances = game.chances(state)
    return [
        {"text": game.write_move(move), "dice": dice_of(game, chances, move), "chance": percent(p)}
        for move, p in islice(chances.items(), MOST_CHOICES + 1)
    ]


def _editable(game: Game[Any, Any]) -> dict[str, Any]:
    """The house rules that can be typed: single values, and not dice or lists."""
    return {
        name: v for name, v in saved_rules(game).items() if not isinstance(v, dict | tuple | list)
    }


def _like(name: str, typed: object, now: object) -> object:
    """A typed rule as the kind of value that it has now, since the game may not check it."""
    if isinstance(now, str):
        return write_setting(typed)
    if isinstance(now, float) and re.fullmatch(r"-?\d*\.?\d+", str(typed).strip()):
        return float(str(typed))
    if now is None or type(typed) is type(now):
        return typed
    wanted = "true or false" if isinstance(now, bool) else f"a number like {now}"
    raise BadSetting(f"The rule {quote(name)} must be {wanted}, not {quote(typed)}.")
