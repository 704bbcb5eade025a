"""What the live server asks of a board that shows something which others can change."""

from kwatlab.widgets.shared.actions import action
from kwatlab.widgets.shared.board import Board


class LiveBoard(Board):
    """A board in a class, or at a table for friends. It can be mixed into any other."""

    # The teacher or the host sets the rules and the dice, so a link has no say.
    _follows_links = False

    def _begin(self, remember_as: str | None = None) -> None:
        self._kit = {**self._kit, "live": True}
        super()._begin(remember_as)

    @action("catch up")
    def _catch_up(self) -> None:
        """Asks for nothing, since every action ends by drawing things as they now are."""
