"""What the lobby and the game's pages share: who is looking, and whether they are the host."""

from typing import Any, NamedTuple

from kwatlab.classroom.friends.lobby import Lobby
from kwatlab.core.errors import IllegalMove
from kwatlab.widgets.shared.entrance import Entrance


class Visit(NamedTuple):
    """One browser at a table for friends."""

    lobby: Lobby
    key: str
    entrance: Entrance

    @property
    def as_host(self) -> Lobby:
        """The lobby, for something that only a host may do."""
        if self.key not in self.lobby.hosts:
            raise IllegalMove("Only the host can do that. Ask whoever opened the table.")
        return self.lobby

    def scene(self) -> dict[str, Any]:
        lobby, is_host = self.lobby, self.key in self.lobby.hosts
        return {
            "isHost": is_host,
            "door": self.entrance.scene(lobby.code, lobby.invitation) if is_host else None,
            "trouble": lobby.trouble if is_host else "",
        }
