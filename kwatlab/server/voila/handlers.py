"""What the stand-alone server answers in place of Voilà's own handlers."""

from http import HTTPStatus
from pathlib import Path
from typing import Any

from tornado.web import HTTPError, authenticated
from voila.handler import BaseVoilaHandler, VoilaHandler
from voila.shutdown_kernel_handler import VoilaShutdownKernelHandler

from kwatlab.server.notebooks import HOME, served_paths
from kwatlab.server.voila.kernels import kernel_of_request

# The template writes this in a finished page that has no use for its kernel.
_STILL_PAGE = '<div id="kw-still" hidden>'


class DashboardHandler(VoilaHandler):
    """Runs a notebook from the dashboards or lessons folder, and no other file."""

    _visitor_left = False

    def initialize(self, home_cache: dict[object, str], **options: Any) -> None:
        super().initialize(**options)
        self._home_cache = home_cache

    def on_connection_close(self) -> None:
        self._visitor_left = True

    @authenticated
    async def get(self, path: str) -> None:
        root = Path(self.contents_manager.root_dir)
        dashboards = served_paths(root)
        if path not in (dashboard.relative_to(root).as_posix() for dashboard in dashboards):
            raise HTTPError(HTTPStatus.NOT_FOUND)
        if path != HOME:
            await self._run(path)
            return
        # Everyone passes through the home page, so it runs again only after an edit.
        edition = tuple((dashboard, dashboard.stat().st_mtime_ns) for dashboard in dashboards)
        if edition in self._home_cache:
            self.write(self._home_cache[edition])
        elif _STILL_PAGE in (page := await self._run(path)):
            self._home_cache.clear()
            self._home_cache[edition] = page

    async def _run(self, path: str) -> str:
        """Stream the page as its cells run, and free the kernel if no browser is going to."""
        page = ""
        async for piece in self.get_generator(path):
            page += piece
            if not self._visitor_left:
                self.write(piece)
                self.flush()
            elif "window.voila_heartbeat()" in piece:
                break  # Voilà sends these for ever if a cell hangs or the kernel never starts.
        if self._visitor_left or _STILL_PAGE in page:
            await self.kernel_manager.release(kernel_of_request.get())
        return page


class ReleaseKernelHandler(VoilaShutdownKernelHandler):
    """Answers a closing page, whose kernel may well have gone before it."""

    @authenticated
    async def post(self, kernel_id: str) -> None:
        await self.kernel_manager.release(kernel_id)
        self.set_status(HTTPStatus.NO_CONTENT)


class NotFoundHandler(BaseVoilaHandler):
    def get(self) -> None:
        raise HTTPError(HTTPStatus.NOT_FOUND)
