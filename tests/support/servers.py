"""Real servers in child processes, on loopback, kept apart from the user's Jupyter settings."""

import json
import os
import re
import secrets
import socket
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import psutil

KWATLAB = (sys.executable, "-m", "kwatlab")
TOKEN = "only-for-tests"
_servers_by_test = Counter()


def wait_until(condition, what, seconds=30):
    """Poll until `condition()` is truthy, and return its value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Waited {seconds} s for {what}"
        time.sleep(0.05)
    return value


def free_port():
    """Below the ports that the system hands out, so that it stays free until a server starts."""
    while True:
        port = 20_000 + secrets.randbelow(12_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def is_listening(url):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", urlsplit(url).port)) == 0


@dataclass
class Server:
    process: subprocess.Popen
    log_file: Path
    url: str = ""

    @property
    def log(self):
        """Standard output and standard error so far."""
        return self.log_file.read_text(encoding="utf-8")

    def dashboard_url(self, name):
        return f"{self.url}voila/render/dashboards/{name}.ipynb"

    def kernels(self):
        """The live kernels, as psutil processes."""
        kernels = []
        for child in psutil.Process(self.process.pid).children():
            with suppress(psutil.NoSuchProcess):
                if "ipykernel_launcher" in child.cmdline():
                    kernels.append(child)
        return kernels

    def wait_for_kernels(self, count):
        wait_until(lambda: len(self.kernels()) == count, f"{count} kernels")


def next_luck():
    """Each of a test's servers has its own, or a restart would seem to keep what it drew again."""
    test = os.environ.get("PYTEST_CURRENT_TEST")
    _servers_by_test[test] += 1
    return f"{os.environ.get('LUCK', '0')}.{_servers_by_test[test]}"


@contextmanager
def start_server(command, *, cwd=None, env=None):
    """Run `command` until the block ends. The server's URL is the first loopback one it prints."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR")
        own = {name: f"{scratch}/{name}" for name in folders} | {"LUCK": next_luck()}
        env = {**os.environ, **own, **(env or {})}
        log_file = Path(scratch, "log")
        with log_file.open("wb") as log:
            process = subprocess.Popen(
                command, cwd=cwd or scratch, env=env, stdout=log, stderr=subprocess.STDOUT
            )
        server = Server(process, log_file)

        def printed_url():
            assert process.poll() is None, f"The server stopped:\n{server.log}"
            return re.search(r"http://127\.0\.0\.1:\d+/", server.log)

        try:
            server.url = wait_until(printed_url, "the server's URL", seconds=90)[0]
            yield server
        finally:
            process.terminate()
            try:
                process.wait(20)
            except subprocess.TimeoutExpired:
                process.kill()
                process.wait()


def start_kwatlab(*options, kwatlab=KWATLAB, **where):
    """`kwatlab serve` on a free port, unless the options name another."""
    return start_server([*kwatlab, "serve", "--no-browser", "--port=0", *options], **where)


def keep_lab_offline(settings):
    """Write settings in that folder which stop JupyterLab from asking for news."""
    quiet = Path(settings, "@jupyterlab/apputils-extension/notification.jupyterlab-settings")
    quiet.parent.mkdir(parents=True)
    quiet.write_text(json.dumps({"fetchNews": "false", "checkForUpdates": False}))


@contextmanager
def start_jupyterlab(root, *, python=sys.executable, base_url="/", env=None, port=None):
    """JupyterLab, with Voilà as its server extension. Log in with `?token=TOKEN`."""
    port = port or free_port()
    with tempfile.TemporaryDirectory() as settings:
        keep_lab_offline(settings)
        command = [
            *(
                python,
                "-m",
                "jupyterlab",
                "--no-browser",
                "--allow-root",
                "--expose-app-in-browser",
            ),
            *("--ip=127.0.0.1", f"--port={port}", f"--ServerApp.base_url={base_url}"),
            f"--IdentityProvider.token={TOKEN}",
            f"--LabApp.user_settings_dir={settings}",
            "--LabApp.extension_manager=readonly",
        ]
        with start_server(command, cwd=root, env=env) as server:
            # Jupyter prints its address before it listens there.
            wait_until(lambda: is_listening(server.url), "JupyterLab to listen", seconds=90)
            server.url += base_url.removeprefix("/")
            yield server
