"""The plainest static host, on loopback: no compression and no special headers."""

import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

SUB_PATH = "/school/maths/"


class Host(ThreadingHTTPServer):
    """Serves `folder` under a sub-path. Paths that end in one of `refused` are cut off."""

    request_queue_size = 64

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder = folder
        self.refused = ()
        self.sent = []
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"

    def go_offline(self):
        self.refused = ("",)

    def handle_error(self, *_):
        """A browser drops what it no longer wants."""


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        self.directory = str(self.server.folder)
        inside = path.startswith(SUB_PATH)
        return super().translate_path(path.removeprefix(SUB_PATH) if inside else "/outside")

    def do_GET(self):
        if not self.path.split("?")[0].endswith(self.server.refused):
            super().do_GET()

    def copyfile(self, source, output):
        self.server.sent.append(Path(source.name))
        super().copyfile(source, output)

    def log_message(self, *_):
        pass


@contextmanager
def static_host(folder):
    with Host(folder) as host:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
