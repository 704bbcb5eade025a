"""What the coach adds to both Qwinto steppers: hints, the review, challenges and opponents."""

from collections.abc import Sequence
from typing import Any

from kwatlab.core.errors import BadFile, IllegalMove
from kwatlab.core.guard import has_rules_of
from kwatlab.core.playing import play
from kwatlab.core.record import Record
from kwatlab.games.qwinto.challenge import MOST_CHALLENGES
from kwatlab.widgets.qwinto.table import SheetStepper
from kwatlab.widgets.shared.actions import Reply, action

_OPPONENTS = {
    "simple": ("Easy bot", "Follows a rule of thumb that you could follow too."),
    "good": ("Medium bot", "Knows what each choice is worth, but often settles for a bit less."),
    "best": (
        "Hard bot",
        "Plays as the coach would. With cards, it also keeps good totals from you.",
    ),
    "random": ("Random bot", "Makes any legal move."),
}
_TRAINED, _STAND_IN = ("good", "best"), "simple"


class CoachedStepper(SheetStepper):
    """The coach is imported only when asked, so that a game without it needs no numpy."""

    _hint: list[dict[str, Any]] | None = None
    """Advice on the position on screen."""

    _judged: Record[Any, Any] | None = None
    """The record that `_review` and `_bot_score` are about."""
    _review: dict[str, Any] | None = None
    _reviewed_seat: int | None = None
    _bot_score: int | None = None

    _weights_fault = ""

    def _game_kit(self) -> dict[str, Any]:
        bots = {name: {"label": label, "does": does} for name, (label, does) in _OPPONENTS.items()}
        return {**super()._game_kit(), "bots": bots}

    def _publish(self, shown: Record[Any, Any]) -> None:
        self._hint = None
        if self._judged is not self.record:
            self._judged, self._review, self._bot_score = self.record, None, None
        super()._publish(shown)

    @property
    def _seat(self) -> int:
        """At the end, the sheet in front is the one that the review is about."""
        if self._review and self._shown.result and self._reviewed_seat is not None:
            return self._reviewed_seat
        return super()._seat

    @property
    def _may_hint(self) -> bool:
        return self._to_move(self._seat)

    def _draw(self) -> dict[str, Any]:
        scene, later = super()._draw(), self.record.moves[len(self._shown.moves) :]
        stands_in = self._weights_fault and any(bot in _TRAINED for bot in scene["bots"])
        return {
            **scene,
            # The odds panel, like the coach, knows only the shipped rules.
            "ownRules": not has_rules_of(self.record.game, self._game_type),
            "mayHint": self._may_hint,
            "hint": self._hint,
            "chosen": str(later[0]) if later and self._hint else None,
            "review": self._review,
            "botScore": self._bot_score,
            "standIn": self._weights_fault if stands_in else None,
        }

    @action("hint", once=True)
    def _show_hint(self, shown: bool = True) -> None:
        if not shown:
            self._hint = None
            return
        if not self._may_hint:
            raise IllegalMove("Ask for a hint when you have a choice, with any cards face up.")
        from kwatlab.widgets.qwinto.coach_scenes import hint_scene

        self._hint = hint_scene(self._shown)

    @action("review")
    def _show_review(self, seat: int) -> None:
        if seat not in self._people:
            raise IllegalMove("The coach reviews people's games. Choose a person's seat.")
        from kwatlab.widgets.qwinto.coach_scenes import review_scene

        self._review, self._reviewed_seat = review_scene(self.record, seat), seat

    @action("slip")
    def _show_slip(self, moves: int) -> None:
        """Go back to a choice that the review lists, with the hint for it."""
        if not self._review or all(slip["moves"] != moves for slip in self._review["slips"]):
            raise IllegalMove("That choice is not in the review. Ask for the review again.")
        self._seek_slip(moves)
        self._show_hint()

    def _seek_slip(self, made: int) -> None:
        self._seek_move(made)

    def _place(self) -> dict[str, Any]:
        at_a_slip = self._review and self._inside_turn
        return {**super()._place(), "reviewed": self._reviewed_seat if at_a_slip else None}

    def _return_to(self, place: dict[str, Any]) -> None:
        super()._return_to(place)
        if self._inside_turn and place.get("reviewed") is not None:
            self._show_review(place["reviewed"])
            self._show_slip(place["made"])

    @action("challenge", once=True)
    def _start_challenge(self) -> Reply:
        number = self._rng.randint(1, MOST_CHALLENGES)
        game = self._game_type(must_write=self.record.game.must_write, challenge=number)
        names = [self.record.lineup.names[self._seat]] if len(self._people) == 1 else None
        return self._replace_undoably(Record(game, names), "A new challenge has started.")

    @action("bot score")
    def _play_the_challenge(self) -> None:
        if self.record.game.challenge and self.record.result:
            self._bot_score = play(self.record.game, "best").state.sheets[0].score

    def _link_settings(self) -> dict[str, object]:
        """A challenge is for others to play, so its link leaves out who is playing here."""
        game = self.record.game
        return dict(game.rules()) if game.challenge else super()._link_settings()

    def _play_on(self, record: Record[Any, Any], bots: Sequence[str | None]) -> Record[Any, Any]:
        try:
            return super()._play_on(record, bots)
        except BadFile as error:
            self._weights_fault = f"{error} The easy bot, “{_STAND_IN}”, is standing in."
        seated = [_STAND_IN if bot in _TRAINED else bot for bot in bots]
        return super()._play_on(record, seated)
