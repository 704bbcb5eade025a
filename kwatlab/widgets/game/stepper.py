"""The stepper for a game of one's own, with its chances, its hint and its best bot."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from kwatlab.core.errors import IllegalMove
from kwatlab.core.policy import Policy
from kwatlab.core.record import Record
from kwatlab.core.registry import BOTS
from kwatlab.core.work import Work
from kwatlab.widgets.game.board import AnyGameStepper
from kwatlab.widgets.game.question import Question
from kwatlab.widgets.shared.actions import action

if TYPE_CHECKING:
    from kwatlab.widgets.game.outlook import Outlook


class GameStepper(AnyGameStepper):
    """Play any `Game`, and step through it: `GameStepper(MyGame(), bots="human,random")`.

    `record` is the whole game and `turn` the turn on screen. Both are traits, and can be set.
    """

    _table: object = None
    _outlook: "Outlook | None" = None
    _thinking: Question | None = None
    _chances: Question | None = None
    _hint: Question | None = None
    _shows_chances = False

    def _publish(self, shown: Record[Any, Any]) -> None:
        if self._table != (table := (shown.game, shown.lineup.bots)):
            self._table, self._outlook = table, None
            seats_best = any(map(self._is_solved_here, shown.lineup.bots))
            self._thinking = Question(self._finding_best_bot) if seats_best else None
        self._hint = None
        self._ask_chances()

    def _is_solved_here(self, bot: str | None) -> bool:
        """By its name, the best bot would solve the game in one go, and freeze the page."""
        return bot == "best" and self.record.game.name not in BOTS

    def _odds(self) -> "Outlook":
        # Imported here, so that a game whose odds nobody asks for never loads numpy.
        from kwatlab.widgets.game.outlook import Outlook

        if self._outlook is None:
            game, bots = self.record.game, self.record.lineup.bots
            known = self._known_bots(game)
            seated = [bot if not bot or self._is_solved_here(bot) else known[bot] for bot in bots]
            self._outlook = Outlook(game, seated)
        return self._outlook

    def _finding_best_bot(self) -> Work[None]:
        yield from self._odds().finding_best_bot()

    def _policies(self, bots: Sequence[str | None]) -> list[Policy | None]:
        """Until it has solved the game, the best bot is waited for like a person."""
        return [
            self._odds().best_bot if self._is_solved_here(bot) else policy
            for bot, policy in zip(bots, super()._policies(bots), strict=True)
        ]

    def _ask_chances(self) -> None:
        wanted = self._shows_chances and not self._shown.game.hides
        self._chances = Question(partial(self._odds().chances, self._shown)) if wanted else None

    @property
    def _open_question(self) -> Question | None:
        questions = self._thinking, self._hint, self._chances
        return next((question for question in questions if question and question.is_open), None)

    def _draw_game(self, shown: Record[Any, Any]) -> dict[str, Any]:
        scene = super()._draw_game(shown)
        thinking = None if not self._thinking or self._odds().best_bot else self._thinking.scene()
        return {
            **scene,
            "botToMove": scene["botToMove"] and not thinking,
            "thinking": thinking,
            "chances": self._chances and self._chances.scene(),
            "hint": self._hint and self._hint.scene(),
            "working": self._open_question is not None,
        }

    @action("chances")
    def _show_chances(self, on: bool) -> None:
        self._shows_chances = on
        self._ask_chances()

    @action("hint")
    def _ask_for_a_hint(self) -> None:
        if self._shown.game.hides or self._seat is None:
            raise IllegalMove("A hint is for a person's choice, in a game with nothing hidden.")
        self._hint = Question(partial(self._odds().hint, self._shown, self._seat))

    @action("work")
    def _work_on_the_odds(self) -> None:
        if question := self._open_question:
            question.work()
            if question is self._hint and not question.is_open:
                # The hint may have solved what the chances could only estimate.
                self._ask_chances()
