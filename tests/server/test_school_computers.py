"""The servers on a computer with a locked home folder, Windows' registry and macOS's limits."""

import sys

import psutil
import pytest
import requests

from tests.support.class_client import Visitor
from tests.support.commands import run_kwatlab
from tests.support.servers import start_kwatlab, start_server, wait_until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Linux stands in for the others")

KWATLAB_AT_SCHOOL = """
import mimetypes, os, resource
for name in list(os.environ):
    if name.startswith(("JUPYTER", "IPYTHON", "XDG_")):
        del os.environ[name]
for suffix in (".js", ".css"):
    mimetypes.add_type("text/plain", suffix)
resource.setrlimit(resource.RLIMIT_NOFILE, (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))

from kwatlab.cli import main
main()
"""
KWATLAB = (sys.executable, "-c", KWATLAB_AT_SCHOOL)


@pytest.fixture(scope="module")
def locked_home(tmp_path_factory):
    """Beneath a file, where not even root can write."""
    file = tmp_path_factory.mktemp("locked") / "file"
    file.touch()
    return {"HOME": str(file / "home"), "XDG_DATA_HOME": ""}


@pytest.fixture(scope="module")
def server(notebooks, locked_home):
    with start_kwatlab("--notebooks", notebooks, kwatlab=KWATLAB, env=locked_home) as server:
        yield server


def test_dashboards_need_no_home_folder(server):
    assert "kw-home-card" in requests.get(server.url, timeout=60).text
    assert sys.executable in requests.get(server.dashboard_url("python"), timeout=60).text
    assert server.log == f"kwatlab is ready at {server.url}\nPress Ctrl+C to stop.\n"


@pytest.mark.parametrize("encoding", ["gzip", "identity"])
@pytest.mark.parametrize(
    ("name", "media_type"), [("voila.js", "text/javascript"), ("labvariables.css", "text/css")]
)
def test_files_have_their_true_media_types(server, name, media_type, encoding):
    url = f"{server.url}voila/static/{name}"
    response = requests.get(url, headers={"Accept-Encoding": encoding}, timeout=60)
    assert response.headers["Content-Type"] == media_type


def test_there_is_room_for_every_kernels_sockets(server):
    soft, hard = psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_NOFILE)
    assert soft == min(hard, 8192)


def test_a_class_with_nowhere_for_its_results_is_refused_at_once(locked_home):
    result = run_kwatlab("class", "--ip=127.0.0.1", "--port=0", "--no-browser", env=locked_home)
    assert (result.returncode, result.stdout) == (1, "")
    assert f"cannot be kept in {locked_home['HOME']}" in result.stderr
    assert "--data FOLDER" in result.stderr


def test_a_class_with_a_data_folder_needs_no_home_folder(locked_home, tmp_path):
    options = ("--ip=127.0.0.1", "--port=0", "--no-browser", "--pupils=1", f"--data={tmp_path}")
    with start_server([*KWATLAB, "class", *options], env=locked_home) as server:
        wait_until(lambda: "Ctrl+C" in server.log, "the links")
        greeting = server.log
        pupil = Visitor(greeting.partition("Pupils:")[2].split()[0])
        assert "error" not in pupil.send("catch up")
        assert server.log == greeting
        assert psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_NOFILE)[0] > 256
