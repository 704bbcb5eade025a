import json
import signal
import socket
import sys
from urllib.parse import urlsplit

import psutil
import pytest
import requests

from tests.support.servers import start_kwatlab


def test_takes_another_port_on_loopback_when_its_own_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with start_kwatlab("--port", str(port)) as server:
            sockets = psutil.Process(server.process.pid).net_connections()
            listening = [tuple(each.laddr) for each in sockets if each.status == "LISTEN"]
    assert listening == [("127.0.0.1", urlsplit(server.url).port)]
    assert urlsplit(server.url).port != port


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send these to a child")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_stops_quietly_and_leaves_nothing_behind(notebooks, tmp_path, stop):
    with start_kwatlab("--notebooks", notebooks, env={"TMPDIR": str(tmp_path)}) as server:
        requests.get(server.dashboard_url("bare"), timeout=60)
        requests.get(server.dashboard_url("missing"), timeout=60)
        [kernel] = server.kernels()
        server.process.send_signal(stop)
        assert server.process.wait(20) == 0
        assert server.log == f"kwatlab is ready at {server.url}\nPress Ctrl+C to stop.\n"
    assert not kernel.is_running()
    assert not list(tmp_path.iterdir())


def test_a_users_kernelspec_and_voila_settings_are_ignored(notebooks, tmp_path):
    spec = {"argv": ["no-such-python"], "display_name": "Other", "language": "python"}
    (tmp_path / "kernels/python3").mkdir(parents=True)
    (tmp_path / "kernels/python3/kernel.json").write_text(json.dumps(spec))
    (tmp_path / "voila.json").write_text('{"VoilaConfiguration": {"template": "missing"}}')
    env = {"JUPYTER_PATH": str(tmp_path)}
    with start_kwatlab("--notebooks", notebooks, cwd=tmp_path, env=env) as server:
        assert sys.executable in requests.get(server.dashboard_url("python"), timeout=60).text
