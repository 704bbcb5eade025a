"""The pages on which a Jupyter or Voilà server's owner opens and closes a class or a table."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, ClassVar, Protocol
from urllib.parse import urlsplit

from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import JupyterHandler
from tornado.web import authenticated

from kwatlab.core.errors import KwatlabError
from kwatlab.server.live.pages import render

if TYPE_CHECKING:
    from kwatlab.server.live.friends.parlour import Parlour

_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class Opener(Protocol):
    """Runs a class or a table, on a port of its own or inside the server that shows the page."""

    @property
    def is_open(self) -> bool: ...

    def addresses(self) -> list[str] | None:
        """The local networks to choose from, or None if it has the server's address."""

    def open(self, address: str, origin: str) -> None:
        """Open at the chosen `address`, for an owner whose page came from `origin`."""

    def enter(self, way_in: Callable[[Any], str]) -> str:
        """Ask the open venue, on its own event loop, for its owner's link."""

    def close(self) -> None:
        """Send everyone away."""


class _StartPage(JupyterHandler):
    """Only for someone who may start kernels on this server."""

    auth_resource = "kernels"
    noun: ClassVar[str]

    @classmethod
    def route(cls, base_url: str, opener: Opener) -> tuple[Any, ...]:
        return re.escape(f"{base_url}{cls.noun}/start"), cls, {"opener": opener}

    def way_in(self) -> Callable[[Any], str]:
        """What gives the owner's link. A request that makes no sense is refused here."""
        raise NotImplementedError

    def initialize(self, opener: Opener) -> None:
        self._opener = opener

    @authenticated
    @authorized
    def get(self) -> None:
        self._show()

    @authenticated
    @authorized
    def post(self) -> None:
        if self.get_argument("close", ""):
            self._opener.close()
            self._show(closed=True)
            return
        # Behind a proxy, only the browser knows by what address it came.
        origin = self.request.headers.get("Origin", "null")
        if origin == "null":
            origin = f"{self.request.protocol}://{self.request.host}"
        try:
            way_in = self.way_in()
            if not self._opener.is_open:
                self._opener.open(self.get_argument("address", ""), origin)
            link = self._opener.enter(way_in)
        except KwatlabError as error:
            self._show(error=str(error))
        else:
            self.redirect(link, status=303)

    def write_error(self, status_code: int, **_: Any) -> None:
        advice = f"Only this server’s owner can start a {self.noun}. If that is you, try again."
        words = {"heading": f"The {self.noun} was not started", "advice": advice}
        self.finish(render("class-door.html", home=self.base_url, again=True, **words))

    def _show(self, **news: Any) -> None:
        self.set_header("Cache-Control", "no-store")
        page = render(
            f"{self.noun}-start.html",
            noun=self.noun,
            home=self.base_url,
            is_open=self._opener.is_open,
            addresses=self._opener.addresses(),
            is_local=urlsplit(f"//{self.request.host}").hostname in _LOOPBACK,
            xsrf=self.xsrf_token.decode(),
            **news,
        )
        self.finish(page)


class StartClass(_StartPage):
    noun = "class"

    def way_in(self) -> Callable[[Any], str]:
        return lambda room: room.links.teacher


class StartTable(_StartPage):
    """A game's page names its `game`, and passes on its house `rules` as a query."""

    noun = "table"

    def way_in(self) -> Callable[[Any], str]:
        from kwatlab.server.live.friends.opening import linked_game

        name = self.get_argument("game", "")
        game = linked_game(name, self.get_argument("rules", "")) if name else None

        def enter(parlour: Parlour) -> str:
            if game:
                parlour.suggest(game)
            return parlour.hosts_link

        return enter
