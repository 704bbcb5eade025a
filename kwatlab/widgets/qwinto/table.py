"""What the two Qwinto steppers share: the sheets, the call and the writing."""

from collections.abc import Sequence
from typing import Any, ClassVar, cast

import traitlets

from kwatlab.core.lineup import BY_LOT
from kwatlab.core.record import Record
from kwatlab.core.text import counted
from kwatlab.games.qwinto.writing import SheetGame
from kwatlab.widgets.learn.immersion import number_words
from kwatlab.widgets.qwinto.scene import entry_scene, papers_scene
from kwatlab.widgets.qwinto.sheets import cell_numbered, explain, sheet_kit
from kwatlab.widgets.shared.actions import Reply, action
from kwatlab.widgets.stepper.stepper import Stepper


class SheetStepper(Stepper):
    """A stepper whose scene is drawn from one seat's view, and so cannot hold another's secrets."""

    _game_type: ClassVar[type[SheetGame[Any, Any]]]
    _secret_work = True

    sheets = traitlets.Tuple(read_only=True)
    scores = traitlets.Tuple(read_only=True)
    winners = traitlets.Tuple(read_only=True)

    def _view(self, shown: Record[Any, Any], seat: int) -> Any:
        """What the screen may show while this seat's sheet is in front."""
        return shown.game.view(shown.state, seat)

    def _draw_table(self, view: Any, seat: int, events: Sequence[object]) -> dict[str, Any]:
        """The dice or the cards, and their odds. `events` are those of the turn on screen."""
        raise NotImplementedError

    def _game_kit(self) -> dict[str, Any]:
        return {
            **sheet_kit(),
            "numberWords": number_words(),
            "seats": [1, self._game_type.most_players],
            "usualCustom": BY_LOT,
        }

    def _publish(self, shown: Record[Any, Any]) -> None:
        with self.hold_trait_notifications():
            self.set_trait("sheets", shown.state.sheets)
            self.set_trait("scores", tuple(sheet.score for sheet in shown.state.sheets))
            self.set_trait("winners", shown.result.winners if shown.result else ())

    @property
    def _people(self) -> list[int]:
        return [seat for seat, bot in enumerate(self._shown.lineup.bots) if bot is None]

    @property
    def _seat(self) -> int:
        """Whose sheet is in front: the only person's, or else that of the player to move."""
        if len(self._people) == 1:
            return self._people[0]
        shown = self._shown
        mover = shown.result.winners[0] if shown.result else shown.game.mover(shown.state)
        return mover if isinstance(mover, int) else int(shown.state.active)

    def _draw(self) -> dict[str, Any]:
        scene = super()._draw()
        if scene["entry"]:
            name, places = (
                scene["names"][scene["seat"]],
                counted(len(scene["entry"]["cells"]), "cell"),
            )
            scene["announce"] += f" {name} can write it in {places}."
        return scene

    def _draw_game(self, shown: Record[Any, Any]) -> dict[str, Any]:
        seat = self._seat
        view, events = self._view(shown, seat), shown.turn(self.turn).events if self.turn else ()
        game = cast(SheetGame[Any, Any], shown.game)
        return {
            "seat": seat,
            **papers_scene(shown, view),
            "entry": entry_scene(game, view, seat) if self._to_move(seat) else None,
            **self._draw_table(view, seat, events),
        }

    def _to_move(self, seat: int) -> bool:
        """Whether the seat is a person's, and is waited for."""
        return seat in self._people and self._shown.game.mover(self._shown.state) == seat

    @action("why")
    def _why(self, cell: int) -> Reply:
        view = self._view(self._shown, self._seat)
        return explain(view.sheets[self._seat], cell_numbered(cell), view.call)
