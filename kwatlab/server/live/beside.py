"""A class beside `kwatlab serve`, whose dashboards stay on loopback."""

from typing import TYPE_CHECKING

from kwatlab.classroom.folder import data_folder
from kwatlab.core.errors import BadSetting
from kwatlab.server.live.addresses import local_addresses

if TYPE_CHECKING:
    from kwatlab.server.live.app import ThreadedClass

_PORT = 8900
_REHEARSAL = "127.0.0.1"


class ClassBeside:
    """Opens the local network for the class alone."""

    def __init__(self) -> None:
        self._running: ThreadedClass | None = None

    @property
    def teachers_link(self) -> str | None:
        return self._running.room.links.teacher if self._running else None

    def addresses(self) -> list[str]:
        return local_addresses()

    def open(self, address: str, origin: str) -> None:
        from kwatlab.server.live.app import ThreadedClass

        if address not in (*local_addresses(), _REHEARSAL):
            raise BadSetting("This computer has left that network. Choose again.")
        self._running = ThreadedClass(data_folder(), ip=address, port=_PORT)

    def close(self) -> None:
        if self._running:
            self._running.call(self._running.room.dismiss)
        self.stop()

    def stop(self) -> None:
        """Stop serving. Pupils' pages come back by themselves if the class is started again."""
        if self._running:
            self._running.close()
            self._running = None
