"""Who sits at a table."""

from dataclasses import dataclass


@dataclass(eq=False)
class Player:
    """A person, or with `bot` the bot of that name. A player keeps their `key` from game to game.

    The key is how the table's owner knows a person, and no page is ever sent it.
    """

    name: str
    key: str = ""
    bot: str | None = None
    here: bool = False
    stood_in_for: bool = False
    """Whether a bot is playing for this person until they are back."""
    stand_in_moves: int = 0
    """How many of their moves in this game a bot has made."""
    wants_again: bool = False

    @property
    def is_automatic(self) -> bool:
        """Whether a bot makes this seat's moves now."""
        return self.bot is not None or self.stood_in_for
