"""Scripts and stylesheets, compressed once and off the event loop, not for every visitor."""

import asyncio
import gzip
from functools import lru_cache
from http import HTTPStatus
from pathlib import Path

from jupyter_server.base.handlers import FileFindHandler
from tornado.web import StaticFileHandler
from voila.static_file_handler import MultiStaticFileHandler


@lru_cache(maxsize=512)
def _packed(path: str, modified: object) -> asyncio.Future[bytes]:
    return asyncio.ensure_future(
        asyncio.to_thread(lambda: gzip.compress(Path(path).read_bytes(), 6))
    )


class _Packed(StaticFileHandler):
    async def get(self, path: str, include_body: bool = True) -> None:
        accepted = self.request.headers.get("Accept-Encoding", "")
        if not (include_body and "gzip" in accepted and path.endswith((".js", ".css"))):
            await super().get(path, include_body)
            return
        self.path = self.parse_url_path(path)
        found = self.get_absolute_path(self.root, self.path)
        self.absolute_path = self.validate_absolute_path(self.root, found)
        if self.absolute_path is None:
            return
        self.modified = self.get_modified_time()
        self.set_headers()
        if self.should_return_304():
            self.set_status(HTTPStatus.NOT_MODIFIED)
            return
        self.set_header("Content-Encoding", "gzip")
        self.write(await _packed(self.absolute_path, self.modified))


class _PackedVoilaFiles(MultiStaticFileHandler, _Packed):
    pass


class _PackedExtensionFiles(FileFindHandler, _Packed):
    # Jupyter's error page needs settings that Voilà does not have.
    write_error = StaticFileHandler.write_error


PACKED = {MultiStaticFileHandler: _PackedVoilaFiles, FileFindHandler: _PackedExtensionFiles}
"""Our handler for each of Voilà's."""
