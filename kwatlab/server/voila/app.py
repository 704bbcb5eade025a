"""Stand-alone Voilà, cut down to our dashboards and dressed in our template."""

import logging
import secrets
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tornado.httpserver import HTTPServer
from tornado.web import RedirectHandler
from traitlets.config import Config
from voila.app import Voila

from kwatlab.server.listening import bind_near
from kwatlab.server.live.beside import Beside, class_at, table_at
from kwatlab.server.live.starting import StartClass, StartTable
from kwatlab.server.notebooks import HOME
from kwatlab.server.templates import TEMPLATE_FOLDERS
from kwatlab.server.voila.handlers import DashboardHandler, NotFoundHandler, ReleaseKernelHandler
from kwatlab.server.voila.kernel_socket import KernelSocket
from kwatlab.server.voila.kernels import CappedKernels, OwnPythonOnly
from kwatlab.server.voila.packed import PACKED

if TYPE_CHECKING:
    from kwatlab.server.live.app import LiveServer
    from kwatlab.server.live.room import Room


class DashboardServer(Voila):
    def __init__(
        self,
        notebooks: Path,
        *,
        port: int,
        max_kernels: int,
        idle_seconds: int,
    ) -> None:
        config = Config(
            VoilaConfiguration={
                "template": "base",
                "allow_template_override": "NO",
                "allow_theme_override": "NO",
                "kernel_spec_manager_class": OwnPythonOnly,
                "multi_kernel_manager_class": CappedKernels,
            },
            CappedKernels={
                "max_kernels": max_kernels,
                "cull_idle_timeout": idle_seconds,
                "cull_interval": max(1, idle_seconds // 10),
                "cull_busy": True,
                "cull_connected": False,
            },
            # A restarted kernel has no widgets, so it would only take up a place.
            KernelRestarter={"restart_limit": 0},
            # Jupyter would keep these in the home folder, which a school's computer may lock.
            NotebookNotary={"db_file": ":memory:", "secret": secrets.token_bytes()},
        )
        self.before_class: Callable[[], None] = lambda: None
        self._class, self._table = Beside(self._class_at), Beside(table_at)
        super().__init__(
            config=config,
            config_file_paths=[],  # A user's voila.json could undo any of this.
            root_dir=str(notebooks),
            ip="127.0.0.1",
            port=port,
            log_level=logging.ERROR,
        )

    def _class_at(self, ip: str) -> "LiveServer[Room]":
        self.before_class()
        return class_at(ip)

    def setup_template_dirs(self) -> None:
        super().setup_template_dirs()
        self.template_paths[:0] = map(str, TEMPLATE_FOLDERS)

    def init_settings(self) -> dict[str, Any]:
        return {
            **super().init_settings(),
            "compress_response": True,
            # A request for any other host name comes from some other site's page.
            "allow_remote_access": False,
            "log_function": lambda handler: None,
        }

    def init_handlers(self) -> list[tuple[Any, ...]]:
        """List what is served, so that Voilà's file, folder and contents routes are not."""
        base = self.server_url
        voila = {"voila_configuration": self.voila_configuration}
        page = {**voila, "template_paths": self.template_paths, "config": self.config}
        return [
            (base, RedirectHandler, {"url": f"{base}voila/render/{HOME}", "permanent": False}),
            (f"{base}voila/render/(.*)", DashboardHandler, {**page, "home_cache": {}}),
            StartClass.route(base, self._class),
            StartTable.route(base, self._table),
            (f"{base}voila/api/shutdown/(.*)", ReleaseKernelHandler),
            (f"{base}api/kernels/(?P<kernel_id>[^/]+)/channels", KernelSocket),
            *(route for route in super().init_handlers() if "/api/kernels/" in route[0]),
            *self.script_routes(),
            (".*", NotFoundHandler, voila),
        ]

    def script_routes(self) -> list[tuple[Any, ...]]:
        """The routes to the scripts of Voilà and of the widget libraries."""
        routes = super().init_handlers()
        return [(path, PACKED[kind], *rest) for path, kind, *rest in routes if kind in PACKED]

    async def close(self) -> None:
        self.http_server.stop()
        # Pages still loading are about to fail, as they should.
        logging.disable(logging.CRITICAL)
        self._class.stop()
        self._table.stop()
        await self.kernel_manager.shutdown_all(now=True)

    def listen(self) -> None:
        """Take the wanted port or one near it, and leave the event loop to the caller."""
        sockets = bind_near(self.ip, self.port)
        self.port: int = sockets[0].getsockname()[1]
        self.http_server = HTTPServer(self.app)
        self.http_server.add_sockets(sockets)
