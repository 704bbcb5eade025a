"""Start a class: the page on which a Jupyter or Voilà server's owner opens and closes one."""

from typing import Any, Protocol
from urllib.parse import urlsplit

from jupyter_server.auth.decorator import authorized
from jupyter_server.base.handlers import JupyterHandler
from tornado.web import authenticated

from kwatlab.core.errors import KwatlabError
from kwatlab.server.live.pages import render

START = "class/start"
"""Its path under the server's base URL."""

_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class Opener(Protocol):
    """Runs the class, on a port of its own or inside the server that shows the page."""

    @property
    def teachers_link(self) -> str | None:
        """None while no class is open."""

    def addresses(self) -> list[str] | None:
        """The local networks to choose from, or None if the class has the server's address."""

    def open(self, address: str, origin: str) -> None:
        """Open at the chosen `address`, for a teacher whose page came from `origin`."""

    def close(self) -> None:
        """Send everyone away. Their work is kept."""


class StartPage(JupyterHandler):
    """Only for someone who may start kernels on this server."""

    auth_resource = "kernels"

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
            if not self._opener.teachers_link:
                self._opener.open(self.get_argument("address", ""), origin)
        except KwatlabError as error:
            self._show(error=str(error))
        else:
            self.redirect(str(self._opener.teachers_link), status=303)

    def write_error(self, status_code: int, **_: Any) -> None:
        advice = "Only this server’s owner can start a class. If that is you, try again."
        words = {"heading": "The class was not started", "advice": advice}
        self.finish(render("class-door.html", home=self.base_url, again=True, **words))

    def _show(self, **news: Any) -> None:
        self.set_header("Cache-Control", "no-store")
        page = render(
            "class-start.html",
            home=self.base_url,
            is_open=bool(self._opener.teachers_link),
            addresses=self._opener.addresses(),
            is_local=urlsplit(f"//{self.request.host}").hostname in _LOOPBACK,
            xsrf=self.xsrf_token.decode(),
            **news,
        )
        self.finish(page)
