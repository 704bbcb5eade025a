"""The stepper for the Qwinto card game."""

from collections.abc import Callable, Sequence
from typing import Any, cast

from kwatlab.core.bots import HUMAN, Bots
from kwatlab.core.checks import read_setting, true_or_false
from kwatlab.core.errors import IllegalMove
from kwatlab.core.game import Game
from kwatlab.core.record import Record
from kwatlab.games.qwinto.card_game import CardTable, CardView, QwintoCards
from kwatlab.games.qwinto.state import Phase
from kwatlab.widgets.qwinto.coached import CoachedStepper
from kwatlab.widgets.qwinto.odds import card_odds
from kwatlab.widgets.qwinto.scene import cards_scene, deck_kit, plays_scene
from kwatlab.widgets.shared.actions import Reply, action
from kwatlab.widgets.shared.links import Query, take


class QwintoCardsStepper(CoachedStepper):
    """Play the Qwinto card game, and step through it. Its traits are those of `QwintoStepper`.

    A hand reaches the screen only when its owner asks, and a bot's never does.
    """

    _entry = "qwinto/card-game.js"
    _game_type = QwintoCards
    _hand_shown = False
    _stops_for_draws = False

    def __init__(
        self,
        game: Game[Any, Any] | Record[Any, Any] | None = None,
        names: Sequence[str] | None = None,
        *,
        bots: Bots = HUMAN,
        seed: int | None = None,
        remember: bool = True,
        dashboard: bool = False,
        counts_cards: bool = False,
        **widget_options: Any,
    ) -> None:
        """With `counts_cards`, the players are shown what may still be drawn.

        That gives away other hands as the pile runs out. Alone, cards are always counted.
        """
        self._counts_cards = true_or_false("counts_cards", counts_cards)
        widget_options |= {"remember": remember, "dashboard": dashboard}  # No view reads this.
        super().__init__(game, names, bots=bots, seed=seed, **widget_options)

    def _game_kit(self) -> dict[str, Any]:
        return {**super()._game_kit(), **deck_kit()}

    def _publish(self, shown: Record[Any, Any]) -> None:
        # Where the device changes hands, any move or step may bring another person to it.
        self._hand_shown &= len(self._people) == 1
        super()._publish(shown)

    @property
    def _may_look(self) -> bool:
        """Whether the hand in front can be asked for. Stepping back must not open a rival's."""
        past_rival = len(self._people) > 1 and self._earlier_turn is not None
        return self._seat in self._people and not past_rival

    @property
    def _may_hint(self) -> bool:
        """Even advice on a cell depends on the hand, so it waits until the hand is open."""
        return self._hand_shown and super()._may_hint

    def _seek_slip(self, made: int) -> None:
        super()._seek_slip(made)
        self._hand_shown = True

    def _waits_for_a_click(self, state: CardTable) -> bool:
        fixed = self.record.game.challenge
        return self._stops_for_draws and state.phase is Phase.CHANCE and not fixed

    def _view(self, shown: Record[Any, Any], seat: int) -> CardView:
        return cast(QwintoCards, shown.game).view(shown.state, seat if self._hand_shown else None)

    def _draw_table(self, view: CardView, seat: int, events: Sequence[object]) -> dict[str, Any]:
        is_counted = self._counts_cards or len(view.sheets) == 1
        return {
            "rules": {**self.record.game.rules(), "counts_cards": self._counts_cards},
            **cards_scene(view, events),
            "plays": plays_scene(view) if self._to_move(seat) else [],
            "dealt": self._shown.state.dealt,
            "stopsForDraws": self._stops_for_draws,
            "held": view.hand_sizes[seat],
            "mayLook": self._may_look,
            "hand": view.hand if self._hand_shown else None,
            "odds": card_odds(view) if is_counted else None,
        }

    @action("set up")
    def _set_up(
        self, rules: dict[str, str], names: list[str], bots: list[str], custom: str, starter: int
    ) -> Reply:
        """The form lists counting among the rules, though the game does not know of it."""
        counts = _read_counting(rules.pop("counts_cards", "false"))
        reply = super()._set_up(rules, names, bots, custom, starter)
        self._counts_cards = counts
        return reply

    def _undoable(self, notice: str, undo: Callable[[], None], **how: bool) -> Reply:
        counted = self._counts_cards

        def restore() -> None:
            self._counts_cards = counted
            undo()

        return super()._undoable(notice, restore, **how)

    def _link_settings(self) -> dict[str, object]:
        return super()._link_settings() | ({"counts_cards": True} if self._counts_cards else {})

    def _follow_link(self, query: Query) -> None:
        counts = _read_counting(take(query, "counts_cards", "false"))
        super()._follow_link(query)
        self._counts_cards = counts

    def _place(self) -> dict[str, Any]:
        return {**super()._place(), "counts_cards": self._counts_cards}

    def _return_to(self, place: dict[str, Any]) -> None:
        self._counts_cards = place.get("counts_cards") is True
        super()._return_to(place)

    @action("hand", once=True)
    def _show_hand(self, shown: bool) -> None:
        if shown and not self._may_look:
            raise IllegalMove("This hand stays hidden. Ask for yours when you are to move.")
        self._hand_shown, self._hint = shown, None

    @action("stop for draws")
    def _stop_for_draws(self, stop: bool) -> None:
        self._stops_for_draws = stop


def _read_counting(text: str) -> bool:
    return true_or_false("counts_cards", read_setting(text))
