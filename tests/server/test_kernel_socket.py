import json
import re
from contextlib import closing

import pytest
import requests
import websocket
from jupyter_client.session import Session

from tests.support.dashboards import make_notebooks
from tests.support.servers import start_kwatlab

V1 = "v1.kernel.websocket.jupyter.org"
ANSWERS_IN_BINARY = """
import ipywidgets
widget = ipywidgets.Button()
widget.on_msg(lambda *_: widget.send({}, buffers=[b"some bytes"]))
widget
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = make_notebooks(tmp_path_factory.mktemp("socket"), binary=ANSWERS_IN_BINARY)
    with start_kwatlab("--notebooks", folder) as server:
        yield server


@pytest.fixture(scope="module")
def ids(server):
    page = requests.get(server.dashboard_url("binary"), timeout=60).text
    return dict(re.findall(r'"(kernelId|model_id)": "(.*?)"', page))


def connect(server, ids, subprotocols=None):
    url = f"ws{server.url.removeprefix('http')}api/kernels/{ids['kernelId']}/channels"
    return closing(websocket.create_connection(url, timeout=20, subprotocols=subprotocols))


def send(socket, kind, content):
    socket.send(json.dumps({**Session().msg(kind, content), "channel": "shell"}, default=str))


def press_and_wait_for_binary(socket, ids):
    data = {"method": "custom", "content": {}}
    send(socket, "comm_msg", {"comm_id": ids["model_id"], "data": data})
    while not isinstance(message := socket.recv(), bytes):
        assert message, "The socket closed"
    return message


def test_a_binary_answer_to_an_old_client_does_not_stall_the_server(server, ids):
    with connect(server, ids) as socket:
        assert press_and_wait_for_binary(socket, ids).endswith(b"some bytes")


@pytest.mark.parametrize("subprotocols", [None, [V1]])
def test_a_message_with_an_absurd_count_of_parts_closes_only_its_socket(server, ids, subprotocols):
    with connect(server, ids, subprotocols) as socket:
        socket.send_binary(b"\x7f" * 16)
        while socket.recv():
            pass
    assert requests.get(f"{server.url}api/kernels/{ids['kernelId']}", timeout=10).ok


def test_a_page_cannot_run_code(server, ids, tmp_path):
    with connect(server, ids) as socket:
        code = f"open({str(tmp_path / 'ran')!r}, 'w')"
        send(socket, "execute_request", {"code": code, "silent": True})
        press_and_wait_for_binary(socket, ids)  # The kernel takes messages in order.
    assert not (tmp_path / "ran").exists()
